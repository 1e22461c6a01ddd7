"""One cache for every sprite and mask, bounded in bytes and safe across threads."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

from PIL.Image import Image

P = ParamSpec("P")

# What Python and Pillow spend on an image besides its pixels, roughly.
OVERHEAD = 1500


def _weight(image: Image) -> int:
    return OVERHEAD + image.width * image.height * (1 if image.mode == "L" else 4)


class ImageCache:
    """A decorator for functions that draw an image from hashable arguments. Never draw on the result."""

    def __init__(self, max_bytes: int) -> None:
        self.max_bytes = max_bytes
        self._used = 0
        self._images: OrderedDict[Hashable, Image] = OrderedDict()
        self._lock = threading.Lock()

    def __call__(self, draw: Callable[P, Image]) -> Callable[P, Image]:
        @wraps(draw)
        def cached(*args: P.args, **kwargs: P.kwargs) -> Image:
            key = (draw, args, *kwargs.items())
            with self._lock:
                if (image := self._images.get(key)) is not None:
                    self._images.move_to_end(key)
                    return image
            image = draw(*args, **kwargs)
            self._keep(key, image)
            return image

        return cached

    def _keep(self, key: Hashable, image: Image) -> None:
        with self._lock:
            if key not in self._images:
                self._images[key] = image
                self._used += _weight(image)
            while self._used > self.max_bytes:
                self._used -= _weight(self._images.popitem(last=False)[1])


sprite = ImageCache(max_bytes=80_000_000)
