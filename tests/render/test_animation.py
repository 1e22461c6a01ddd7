import io
from dataclasses import replace

import pytest
from PIL import Image, ImageChops, ImageStat

from render import animation
from render.animation import replay_gif
from render.presentation import BOARD, Scene
from render.registry import painter
from tests.render.glenmore.picture.scenes import NAMES, played
from tests.render.kit.checks import texts
from tests.render.wendake.picture.scenes import random_turns


def opened(data):
    return Image.open(io.BytesIO(data))


def shows(gif, frame, scene):
    gif.seek(frame)
    board = (
        painter(scene.view.game)
        .paint(replace(scene, is_replay=True), BOARD)
        .resize(gif.size, Image.Resampling.BOX)
    )
    return max(ImageStat.Stat(ImageChops.difference(board, gif.convert("RGB"))).mean) < 4


def test_with_room_to_spare_each_scene_is_a_frame():
    scenes = played(2)[:4]
    gif = opened(replay_gif(scenes, 8_000_000))
    assert (gif.n_frames, gif.width) == (4, 900)
    assert all(shows(gif, frame, scene) for frame, scene in enumerate(scenes))
    assert not shows(gif, 0, scenes[-1])


def test_a_tight_limit_is_kept_and_so_are_the_first_and_last_boards():
    scenes = played(2)[::4]
    data = replay_gif(scenes, 90_000)
    gif = opened(data)
    assert len(data) <= 90_000
    assert 2 <= gif.n_frames < len(scenes)
    assert shows(gif, 0, scenes[0]) and shows(gif, gif.n_frames - 1, scenes[-1])


def test_a_long_game_is_thinned_before_it_is_drawn(monkeypatch):
    monkeypatch.setattr(animation, "MOST_FRAMES", 3)
    assert opened(replay_gif(played(2), 8_000_000)).n_frames == 3


def test_no_frame_calls_on_anyone_to_play(monkeypatch):
    drawn = []
    for scenes in (played(2)[:2], [Scene(view, "en", NAMES, events) for view, events in random_turns(2)[:2]]):
        game = painter(scenes[0].view.game)

        def paint(scene, part, paint=game.paint):
            image = paint(scene, part)
            drawn.append(texts(image))
            return image

        monkeypatch.setattr(game, "paint", paint)
        replay_gif(scenes, 8_000_000)
    assert len(drawn) == 4
    assert all("To play" not in words and words[0].startswith("Replay") for words in drawn)


def test_an_impossible_replay_is_refused():
    with pytest.raises(ValueError, match="only 500 are allowed"):
        replay_gif(played(2)[:1], 500)
    with pytest.raises(ValueError, match="at least one scene"):
        replay_gif([], 8_000_000)
