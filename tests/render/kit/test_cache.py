from concurrent.futures import ThreadPoolExecutor

from PIL import Image

from render.kit.cache import ImageCache


def counting_cache():
    """Room for three of its images."""
    drawn = []

    @ImageCache(max_bytes=3_500_000)
    def square(level):
        drawn.append(level)
        return Image.new("L", (1000, 1000), level)

    return square, drawn


def test_the_least_recently_used_image_makes_room():
    square, drawn = counting_cache()
    for level in (1, 2, 3, 1, 4, 1, 2):
        square(level)
    assert drawn == [1, 2, 3, 4, 2]


def test_threads_get_their_own_image_and_leave_the_bound_intact():
    square, drawn = counting_cache()
    levels = [i * i % 7 for i in range(300)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda level: square(level).getpixel((0, 0)), levels)) == levels
    drawn.clear()
    for level in (10, 11, 12, 10, 13, 11):
        square(level)
    assert drawn == [10, 11, 12, 13, 11]
