"""Draws off the event loop. Under load, private previews give way to the channel's boards."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from PIL.Image import Image

from bot.workers.pipeline import Pipeline
from render.pictures import encode, scene_png
from render.presentation import Scene

log = logging.getLogger(__name__)

# A preview is dropped when this many boards are waiting, or this many other previews.
# Either is about a third of a second's work.
BOARDS_WAITING, PREVIEWS_WAITING = 8, 20
# Sent ahead, to keep the process busy. A board waits behind no more previews than these.
PREVIEWS_SENT = 4
PATIENCE = 30


class Renderer:
    """`apart` draws positions in a process: in a thread, a busy event loop slows them several times over."""

    def __init__(self, *, apart: bool = False) -> None:
        self._process = Pipeline() if apart else None
        self._thread = ThreadPoolExecutor(1, "renderer")
        self._previews_sent = asyncio.Semaphore(PREVIEWS_SENT)
        self._waiting = Counter[str]()
        self.previews_dropped = 0

    async def board(self, scene: Scene, part: str) -> bytes | None:
        """Return a PNG, or None if the drawing fails."""
        return await self._draw("boards", partial(self._position, scene, part))

    async def preview(self, scene: Scene, part: str) -> bytes | None:
        """As `board`, but also None when the host is too busy."""
        return await self._draw_if_free(partial(self._position, scene, part))

    async def sheet(self, paint: Callable[[], Image]) -> bytes | None:
        """As `preview`, for a picture that shows no position."""
        return await self._draw_if_free(partial(self._in_thread, lambda: encode(paint())))

    async def picture(self, paint: Callable[[], Image]) -> bytes | None:
        """As `board`, for a picture that shows no position."""
        return await self._draw("boards", partial(self._in_thread, lambda: encode(paint())))

    async def chart(self, draw: Callable[..., bytes], *args: object) -> bytes | None:
        """As `board`, for a picklable function that returns a PNG."""
        return await self._draw("boards", partial(self._apart, draw, *args))

    async def _position(self, scene: Scene, part: str) -> bytes:
        return await self._apart(scene_png, scene, part)

    async def _apart(self, draw: Callable[..., bytes], *args: object) -> bytes:
        if self._process:
            return await self._process.run(PATIENCE, draw, *args)
        return await self._in_thread(partial(draw, *args))

    async def _in_thread(self, draw: Callable[[], bytes]) -> bytes:
        return await asyncio.get_running_loop().run_in_executor(self._thread, draw)

    async def _queued(self, draw: Callable[[], Awaitable[bytes]]) -> bytes:
        async with self._previews_sent:
            return await draw()

    async def _draw_if_free(self, draw: Callable[[], Awaitable[bytes]]) -> bytes | None:
        if self._waiting["boards"] < BOARDS_WAITING and self._waiting["previews"] < PREVIEWS_WAITING:
            return await self._draw("previews", partial(self._queued, draw))
        self.previews_dropped += 1
        if self.previews_dropped % 100 == 1:
            log.warning("Too busy to draw every preview: %s dropped so far", self.previews_dropped)
        return None

    async def _draw(self, lane: str, draw: Callable[[], Awaitable[bytes]]) -> bytes | None:
        self._waiting[lane] += 1
        try:
            return await draw()
        except Exception:
            log.exception("A drawing failed")
            return None
        finally:
            self._waiting[lane] -= 1

    async def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)
        if self._process:
            await self._process.close()
