"""One cache for every sprite and mask, bounded in bytes and safe across threads.

Sprites are flat, and compress about tenfold. One that has not been used lately is kept compressed,
since unpacking it is several times quicker than drawing it again.
"""

import threading
import zlib
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, NamedTuple, ParamSpec

import PIL.Image
from PIL.Image import Image

P = ParamSpec("P")

# What Python and Pillow spend on an image besides its pixels, roughly.
OVERHEAD = 1500
# Of the cache's bytes, those for compressed sprites.
PACKED_SHARE = 0.4
NO_CHECKSUM = -zlib.MAX_WBITS


class _Packed(NamedTuple):
    mode: str
    size: tuple[int, int]
    pixels: bytes
    info: dict[Any, Any]

    @classmethod
    def of(cls, image: Image) -> "_Packed":
        return cls(image.mode, image.size, zlib.compress(image.tobytes(), 1, NO_CHECKSUM), image.info)

    def unpacked(self) -> Image:
        # Room for all of it, or zlib grows its buffer piece by piece.
        room = self.size[0] * self.size[1] * PIL.Image.getmodebands(self.mode)
        image = PIL.Image.frombytes(self.mode, self.size, zlib.decompress(self.pixels, NO_CHECKSUM, room))
        image.info = self.info
        return image


def _weight(image: Image | _Packed) -> int:
    if isinstance(image, _Packed):
        return OVERHEAD + len(image.pixels)
    return OVERHEAD + image.width * image.height * (1 if image.mode == "L" else 4)


class ImageCache:
    """A decorator for functions that draw an image from hashable arguments. Never draw on the result."""

    def __init__(self, max_bytes: int) -> None:
        self.max_bytes = max_bytes
        self._images: OrderedDict[Hashable, Image] = OrderedDict()
        self._packed: OrderedDict[Hashable, _Packed] = OrderedDict()
        self._used = self._used_packed = 0
        self._lock = threading.Lock()

    def __call__(self, draw: Callable[P, Image]) -> Callable[P, Image]:
        @wraps(draw)
        def cached(*args: P.args, **kwargs: P.kwargs) -> Image:
            key = (draw, args, *kwargs.items())
            with self._lock:
                if (image := self._images.get(key)) is not None:
                    self._images.move_to_end(key)
                    return image
                packed = self._packed.get(key)
            image = packed.unpacked() if packed else draw(*args, **kwargs)
            self._keep(key, image)
            return image

        return cached

    def _keep(self, key: Hashable, image: Image) -> None:
        with self._lock:
            if key not in self._images:
                self._images[key] = image
                self._used += _weight(image)
            while self._used > self.max_bytes * (1 - PACKED_SHARE):
                self._pack(*self._images.popitem(last=False))
            while self._used_packed > self.max_bytes * PACKED_SHARE:
                self._used_packed -= _weight(self._packed.popitem(last=False)[1])

    def _pack(self, key: Hashable, image: Image) -> None:
        self._used -= _weight(image)
        if key not in self._packed:
            self._packed[key] = packed = _Packed.of(image)
            self._used_packed += _weight(packed)
        self._packed.move_to_end(key)


sprite = ImageCache(max_bytes=90_000_000)
