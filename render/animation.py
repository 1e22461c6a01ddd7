"""A game's boards as an animated GIF, for any game."""

import io
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TypeVar

from PIL import Image, ImageOps

from render.kit.palette import indexed
from render.kit.theme import BACKGROUND
from render.presentation import BOARD, Scene
from render.registry import painter

Item = TypeVar("Item")

# Frames are held in memory, at about 0.6 MB each.
MOST_FRAMES = 90
FRAME_MS = 700
LAST_FRAME_MS = 5000
# Each try is (how many times smaller than a post, how many frames one stands for), best first.
TRIES = ((2, 1), (3, 1), (3, 2), (4, 2), (4, 4), (6, 4), (6, 8), (6, 16), (6, MOST_FRAMES))


def replay_gif(scenes: Sequence[Scene], max_bytes: int) -> bytes:
    """Animate the scenes' boards in at most `max_bytes`, shrinking and dropping frames as needed.

    The first and last scenes are always kept. Raises ValueError if even they do not fit.
    """
    if not scenes:
        raise ValueError("a replay needs at least one scene")
    first_scale = TRIES[0][0]
    scenes = [replace(scene, is_replay=True) for scene in scenes]
    frames = list(_frames(_spread(scenes, MOST_FRAMES), first_scale))
    for scale, stride in TRIES:
        kept = _spread(frames, max(2, len(frames) // stride))
        data = _gif([_shrunk(frame, first_scale / scale) for frame in kept])
        if len(data) <= max_bytes:
            return data
    raise ValueError(f"the smallest replay takes {len(data)} bytes, and only {max_bytes} are allowed")


def _spread(items: Sequence[Item], most: int) -> Sequence[Item]:
    if len(items) <= most:
        return items
    return [items[round(i * (len(items) - 1) / (most - 1))] for i in range(most)]


def _frames(scenes: Sequence[Scene], scale: int) -> Iterator[Image.Image]:
    """Boards can grow as a game goes on, so each is set in a frame of the last one's size."""
    paint = painter(scenes[0].view.game).paint
    last = paint(scenes[-1], BOARD).reduce(scale)
    for scene in scenes[:-1]:
        board = paint(scene, BOARD).reduce(scale)
        if board.size != last.size:
            board = ImageOps.pad(board, last.size, Image.Resampling.BOX, BACKGROUND, centering=(0.5, 0))
        yield indexed(board)
    yield indexed(last)


def _shrunk(frame: Image.Image, share: float) -> Image.Image:
    if share == 1:
        return frame
    return indexed(ImageOps.scale(frame.convert("RGB"), share, Image.Resampling.BOX))


def _gif(frames: list[Image.Image]) -> bytes:
    data = io.BytesIO()
    durations = [FRAME_MS] * (len(frames) - 1) + [LAST_FRAME_MS]
    frames[0].save(data, "GIF", save_all=True, append_images=frames[1:], duration=durations, loop=0)
    return data.getvalue()
