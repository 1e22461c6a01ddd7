"""simcord's preview page, kept up to date by itself and without its developer's tools."""

import io
import re
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any, ClassVar
from unittest.mock import patch

from aiohttp import web
from PIL import Image
from simcord import ChannelHandle, MemberActor
from simcord.preview import Preview, _action_plans, _markdown, _snapshot
from simcord.preview._pages import _Page
from simcord.preview._server import PreviewServer

from bot.cli.demo.live import LiveEnv
from render.text import locale_of
from render.voice import Voice

ADDITIONS = {"/preview.css": "page.css", "/app.js": "page.js"}
# Messages shown at once. simcord's 50, each with a board, make every click slow.
WINDOW = 14
# In Discord a quotation or a list ends with its last line; in common markdown it runs on to an empty one.
_END_OF_BLOCK = re.compile(r"^(?:>|-|\d+\.) .*\n(?![> \n]|- |\d+\. )", re.MULTILINE)
_expand_quotes = _markdown._discord_multiline_quotes


def alterations(locale: str) -> dict[str, dict[str, str]]:
    """What to replace in each of simcord's files."""
    voice = Voice(locale)
    return {
        "/": {
            'lang="en"': f'lang="{locale}"',
            "SimCord Preview": voice("demo-title"),
            "SimCord</strong><small>Preview": f"Longtable</strong><small>{voice('demo-note')}",
            "Viewing as": voice("demo-as"),
        },
        "/messages.js": {
            "Only you can see this": voice("demo-private"),
            # Discord puts a picture above its buttons.
            "root.append(list);": 'root.insertBefore(list, root.querySelector(".message-components"));',
        },
    }


class _Server(PreviewServer):
    async def _static(self, request: web.Request) -> web.Response:
        response: web.Response = await super()._static(request)
        for old, new in alterations(locale_of(self.preview.locale)).get(request.path, {}).items():
            response.text = str(response.text).replace(old, new)
        if name := ADDITIONS.get(request.path):
            response.text = f"{response.text}{Path(__file__).with_name(name).read_text(encoding='utf-8')}"
        return response


def _blocks_as_in_discord(text: str) -> str:
    return _END_OF_BLOCK.sub("\\g<0>\n", _expand_quotes(text))


class _Preview(Preview):
    env: LiveEnv
    # A laptop may sleep in mid-game.
    _PAGE_LEASE_SECONDS: ClassVar[float] = 7 * 86400.0

    def __init__(
        self, env: LiveEnv, channel: ChannelHandle, players: Sequence[MemberActor], port: int
    ) -> None:
        super().__init__(
            env,
            channel,
            tuple(players),
            layout="channel",
            display="responsive",
            width=960,
            height=720,
            locale=env.backend.locale,
            timezone=_time_zone(),
            presentation_time=None,
            assets=None,
            port=port,
        )
        self._server = _Server(self, port)
        self._behind: set[str] = set()

    def _initial_target(self, viewer: Any, channel_id: int) -> None:
        """With no message in focus, the page follows the end of the channel."""

    def _publish(self, page: _Page, **options: Any) -> None:
        self._note_news()
        self._behind.discard(page.id)
        self._advance_presentation_time()
        super()._publish(page, **options)

    def _note_news(self) -> None:
        if self.env.http_requests:
            self._behind = set(self._pages)
            self.env.tidy()

    def _page_payload(self, page: _Page) -> dict[str, Any]:
        """The browser asks twice a second: give it whatever the bot has sent since."""
        self._note_news()
        if page.id in self._behind and page is not self._action_page:
            self._publish(page, reason="refresh")
        return super()._page_payload(page)

    async def _action(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        """As in Discord, a click counts even if a post came just before: the bot judges what is stale."""
        if isinstance(body, Mapping) and "published_revision" in body:
            body = {**body, "published_revision": self._get_page(context_id).revision}
        return await super()._action(context_id, body)

    async def _prepare_asset(
        self, context_id: str | None, asset_id: str, **options: Any
    ) -> tuple[str, bytes, str]:
        """Serve the bot's pictures as they are. simcord would encode each again, a few at a time."""
        _, asset, data = self._authorized_asset(context_id, asset_id)
        if asset.contentType not in ("image/png", "image/gif"):
            return await super()._prepare_asset(context_id, asset_id, **options)
        asset.width, asset.height = Image.open(io.BytesIO(data)).size
        asset.validated, asset.mediaKind = True, "image"
        return asset.contentType, data, asset.filename


@asynccontextmanager
async def serve_page(
    env: LiveEnv, channel: ChannelHandle, players: Sequence[MemberActor], port: int
) -> AsyncIterator[str]:
    """Yield the page's address."""
    with (
        patch.multiple(_markdown, _discord_multiline_quotes=_blocks_as_in_discord),
        patch.multiple(_snapshot, HISTORY_WINDOW_SIZE=WINDOW),
        patch.multiple(_action_plans, HISTORY_WINDOW_SIZE=WINDOW, HISTORY_STEP=WINDOW // 2),
    ):
        async with _Preview(env, channel, players, port) as preview:
            yield preview.url


def _time_zone() -> str:
    """The page wants a zone's name, and Python knows only the offset. These names have its opposite sign."""
    hours, rest = divmod(datetime.now().astimezone().utcoffset() or timedelta(), timedelta(hours=1))
    return "UTC" if rest else f"Etc/GMT{-hours:+}"
