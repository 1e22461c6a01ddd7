"""Serves the page on this machine alone, under an address that cannot be guessed."""

import mimetypes
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import simcord
from aiohttp import web
from aiohttp.typedefs import Handler
from simcord.backend.cdn import CDN_BASE

from bot.cli.demo.guild import Guild
from bot.cli.demo.payloads import PICTURE_TYPES
from bot.cli.demo.tab import Tab

HOST = "127.0.0.1"
PAGE = Path(__file__).with_name("page")
# simcord's Noto fonts give text the same size on every machine.
FONTS = Path(simcord.__file__).parent / "preview" / "static" / "fonts"
# Named here, since Windows may know a script as plain text, which a browser refuses to run.
PAGE_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
# Room for an upload of Discord's 10 MiB, in base 64.
LARGEST_REQUEST = 16 << 20


class PortError(Exception):
    """The port is taken, or not allowed."""


@web.middleware
async def _guard(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Refuse other sites, also one whose name has been pointed at this machine."""
    own = f"http://{request.host}"
    if request.url.host not in (HOST, "localhost") or request.headers.get("Origin", own) != own:
        raise web.HTTPForbidden
    return await handler(request)


async def _add_headers(_: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(HEADERS)


class _Routes:
    def __init__(self, guild: Guild) -> None:
        self._guild = guild
        self._page = {path.name: path for path in PAGE.iterdir() if path.suffix in PAGE_TYPES}
        self._sockets: set[web.WebSocketResponse] = set()

    async def page(self, request: web.Request) -> web.Response:
        path = self._page.get(request.match_info["name"] or "index.html")
        if path is None:
            raise web.HTTPNotFound
        return web.Response(text=path.read_text(encoding="utf-8"), content_type=PAGE_TYPES[path.suffix])

    async def file(self, request: web.Request) -> web.Response:
        """Anything but a picture is only ever downloaded."""
        path = request.match_info["path"]
        data, (kind, _) = self._guild.env.backend.cdn.get(f"{CDN_BASE}/{path}"), mimetypes.guess_type(path)
        if data is None:
            raise web.HTTPNotFound
        kind = kind if kind in PICTURE_TYPES else "application/octet-stream"
        return web.Response(body=data, content_type=kind, headers={"Cache-Control": "private, max-age=86400"})

    async def socket(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(max_msg_size=LARGEST_REQUEST, compress=False, timeout=1)
        await socket.prepare(request)
        self._sockets.add(socket)
        try:
            await Tab(self._guild, socket).run()
        finally:
            self._sockets.discard(socket)
        return socket

    async def close(self, _: web.Application) -> None:
        for socket in list(self._sockets):
            await socket.close()


@asynccontextmanager
async def serve_page(guild: Guild, port: int = 0) -> AsyncIterator[str]:
    """Yield the page's address. Port 0 takes any that is free."""
    root, routes = f"/{secrets.token_urlsafe(24)}/", _Routes(guild)
    app = web.Application(middlewares=[_guard])
    app.router.add_get(root + "socket", routes.socket)
    app.router.add_get(root + "files/{path:.+}", routes.file)
    app.router.add_static(root + "fonts", FONTS)
    app.router.add_get(root + "{name:[^/]*}", routes.page)
    app.on_response_prepare.append(_add_headers)
    app.on_shutdown.append(routes.close)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, HOST, port).start()
        except OSError as error:
            raise PortError from error
        yield f"http://{HOST}:{runner.addresses[0][1]}{root}"
    finally:
        await runner.cleanup()
