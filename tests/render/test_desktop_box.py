"""A desktop fits a picture into 550×350. Every picture but the post must stay 450 wide there."""

import random
from dataclasses import replace

import pytest

from render.glenmore.picture.display import Extent
from render.kit import labels
from render.presentation import Scene
from render.registry import manual, painter
from render.text import LOCALES
from render.voice import Voice
from rules import GAMES
from rules.game import settle_options
from tests.render.glenmore.picture.scenes import played
from tests.render.glenmore.picture.test_layout import sprawling
from tests.render.wendake.picture.scenes import crowded

PHONE = 302
# In pixels on a phone, for the middle one of a picture's texts. Padding or shrinking would fail it.
LEGIBLE = 7


def faults(pictures):
    found = {}
    for name, image in pictures:
        on_desktop = image.width * min(550 / image.width, 350 / image.height)
        sizes = sorted(label.size * PHONE / image.width for label in labels(image))
        if on_desktop < 450 or sizes[len(sizes) // 2] < LEGIBLE:
            found[name] = (image.size, sizes[len(sizes) // 2])
    return found


def close_ups(view, locale, *private):
    paint = painter(view.game)
    parts = [part.id for part in paint.parts(view, Voice(locale))]
    return [(part, paint.paint(Scene(view, locale), part)) for part in (*parts, *private)]


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_glen_mores_close_ups(players):
    scenes = played(players)
    for stage, scene in enumerate((scenes[0], scenes[len(scenes) // 2], scenes[-2], scenes[-1])):
        assert faults(close_ups(scene.view, LOCALES[(players + stage) % 2])) == {}


def test_a_display_grows_with_the_cells_on_offer_and_keeps_its_shape():
    scene = played(2)[-2]
    extent = Extent.of(scene.view.clans[0].plots)
    marks = {f"cell:n{extent.north + 1}": "1", f"cell:w{1 - extent.west}": "2"}
    assert faults([("marked", painter("glenmore").paint(replace(scene, marks=marks), "display-0"))]) == {}
    for direction in ((1, 0), (0, -1)):
        image = painter("glenmore").paint(sprawling(direction), "display-0")
        assert image.height * 9 <= image.width * 7


@pytest.mark.parametrize("players", [2, 3, 4])
def test_wendakes_close_ups(players):
    state, rng, stages = GAMES["wendake"].start(players, 7, {"tribes": "unique"}), random.Random(players), {}
    while not state.over:
        if rng.random() < 0.2 or state.position.phase not in stages:
            view = state.view(state.to_move)
            stages[view.phase] = view
        state.apply(rng.choice(state.legal_steps()))
    stages["over"] = state.view(0)
    assert set(stages) == {"tribes", "turns", "restore", "over"}
    for stage, view in enumerate(stages.values()):
        private = ["hand", *({view.phase} & {"tribes", "restore"})]
        assert faults(close_ups(view, LOCALES[(players + stage) % 2], *private)) == {}


@pytest.mark.parametrize("part", ["player-1", "hand", "ceremony"])
def test_a_wendake_player_who_has_gathered_everything(part):
    image = painter("wendake").paint(Scene(crowded(GAMES["wendake"].default_pack, seat=1), "fr"), part)
    assert faults([(part, image)]) == {}


@pytest.mark.parametrize("locale", LOCALES)
@pytest.mark.parametrize("game", ["glenmore", "wendake"])
def test_legends_and_the_rulebooks_pictures(game, locale):
    paint, pack = painter(game), GAMES[game].default_pack
    pages = enumerate(paint.legend_titles(locale))
    assert faults((title, paint.legend(locale, page)) for page, title in pages) == {}
    targets = {
        topic.picture
        for rules in ("published", "sheet")
        for topic in manual(game).topics(
            pack, settle_options(GAMES[game].options, {"rules": rules}), Voice(locale)
        )
        if topic.picture
    }
    assert len(targets) > 20
    assert faults((target, paint.component(pack, target, locale)) for target in targets) == {}
