import random
from concurrent.futures import ThreadPoolExecutor

from PIL import Image

from render.kit.cache import ImageCache


def noise(seed):
    return random.Random(seed).randbytes(100 * 1000)


def counting_cache():
    """Room for three of its images, and for two more once packed, since noise does not compress."""
    drawn = []

    @ImageCache(max_bytes=550_000)
    def square(seed):
        drawn.append(seed)
        return Image.frombytes("L", (100, 1000), noise(seed))

    return square, drawn


def test_the_least_recently_used_image_is_packed_and_in_the_end_dropped():
    square, drawn = counting_cache()
    for seed in (1, 2, 3, 1, 4, 5, 6, 1, 2):
        assert square(seed).tobytes() == noise(seed)
    assert drawn == [1, 2, 3, 4, 5, 6, 2]


def test_flat_images_come_back_whole_from_a_cache_far_smaller_than_they_are():
    drawn = []

    @ImageCache(max_bytes=300_000)
    def tile(level):
        drawn.append(level)
        image = Image.new("RGBA", (200, 200), (level, 2, 3, 128))
        image.info["labels"] = [level]
        return image

    for level in [*range(20)] * 2:
        assert (tile(level).getpixel((199, 199)), tile(level).info) == (
            (level, 2, 3, 128),
            {"labels": [level]},
        )
    assert drawn == [*range(20)]


def test_threads_get_their_own_image_and_leave_the_bound_intact():
    square, drawn = counting_cache()
    seeds = [i * i % 11 for i in range(100)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda seed: square(seed).tobytes(), seeds)) == list(map(noise, seeds))
    drawn.clear()
    for seed in (20, 21, 22, 23, 24, 25, 21, 20):
        square(seed)
    assert drawn == [20, 21, 22, 23, 24, 25, 20]
