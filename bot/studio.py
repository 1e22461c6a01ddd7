"""Draws off the event loop. Under load, private previews give way to the channel's boards."""

import asyncio
import logging
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from PIL.Image import Image

from render.pictures import encode, scene_png
from render.presentation import Scene

log = logging.getLogger(__name__)

# A preview is dropped when this many boards are waiting, or this many other previews.
BOARDS_WAITING, PREVIEWS_WAITING = 3, 6
# Pillow and SQLite let go of the interpreter at every call, and by default wait 5 ms to get it back.
SWITCH_SECONDS = 0.001


class Studio:
    def __init__(self) -> None:
        sys.setswitchinterval(SWITCH_SECONDS)
        self._boards = ThreadPoolExecutor(1, "board")
        self._previews = ThreadPoolExecutor(1, "preview")
        self._waiting = {self._boards: 0, self._previews: 0}
        self.previews_dropped = 0

    async def board(self, scene: Scene, part: str) -> bytes | None:
        """Return a PNG, or None if the drawing fails."""
        return await self._draw(self._boards, partial(scene_png, scene, part))

    async def preview(self, scene: Scene, part: str) -> bytes | None:
        """As `board`, but also None when the host is too busy."""
        return await self._draw_if_free(partial(scene_png, scene, part))

    async def sheet(self, paint: Callable[[], Image]) -> bytes | None:
        """As `preview`, for a picture that shows no position."""
        return await self._draw_if_free(lambda: encode(paint()))

    async def _draw_if_free(self, draw: Callable[[], bytes]) -> bytes | None:
        if self._waiting[self._boards] < BOARDS_WAITING and self._waiting[self._previews] < PREVIEWS_WAITING:
            return await self._draw(self._previews, draw)
        self.previews_dropped += 1
        if self.previews_dropped % 100 == 1:
            log.warning("Too busy to draw every preview: %s dropped so far", self.previews_dropped)
        return None

    async def _draw(self, lane: ThreadPoolExecutor, draw: Callable[[], bytes]) -> bytes | None:
        self._waiting[lane] += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(lane, draw)
        except Exception:
            log.exception("A drawing failed")
            return None
        finally:
            self._waiting[lane] -= 1

    def close(self) -> None:
        for lane in (self._boards, self._previews):
            lane.shutdown(wait=False, cancel_futures=True)
