"""The posted board marks what changed, and labels what its sentence names."""

import re
from dataclasses import replace
from itertools import pairwise

import pytest

from render.glenmore.picture import PAINTER
from render.glenmore.picture.changes import changes_of
from render.glenmore.picture.display import holdings
from render.glenmore.words import NARRATOR
from render.kit import theme
from render.presentation import BOARD, Scene
from render.text import LOCALES
from render.voice import Voice
from rules.glenmore import cell_at
from tests.render.glenmore.picture.scenes import GAME, NAMES, played
from tests.render.kit.checks import text_faults, texts


def counts(view, seat):
    clan = view.clans[seat]
    return {"coin": clan.coins, **clan.stock, **holdings(clan), "vp": view.scores[seat]}


@pytest.mark.parametrize(("players", "rules"), [(2, "published"), (3, "sheet"), (5, "published")])
def test_the_marks_of_several_turns_are_what_differs_between_their_ends(players, rules):
    scenes = played(players, rules=rules)
    for start, end in pairwise(range(0, len(scenes), 3)):
        before, after = scenes[start].view, scenes[end].view
        events = [event for scene in scenes[start + 1 : end + 1] for event in scene.events]
        changes = changes_of(events, after.tiles)
        for seat in range(players):
            clan, old, new = changes.clans[seat], counts(before, seat), counts(after, seat)
            assert {name: clan.counts[name] for name in new} == {name: new[name] - old[name] for name in new}
            assert set(clan.placed) == after.clans[seat].plots.keys() - before.clans[seat].plots.keys()
        for resource, row in after.warehouse.items():
            assert changes.warehouse[resource] == row.level - before.warehouse[resource].level


def test_an_earlier_turn_is_marked_but_not_told():
    first, second = played(4)[1:3]
    scene = replace(second, earlier=first.events)

    def is_marked(scene):
        return theme.HIGHLIGHT in {
            colour for _, colour in PAINTER.paint(scene, "display-0").getcolors(1 << 24)
        }

    assert is_marked(scene) and not is_marked(second)
    assert texts(PAINTER.paint(scene, BOARD)) == texts(PAINTER.paint(second, BOARD))


def test_the_cells_that_the_sentence_names_are_labelled_and_no_others():
    walking = [scene for scene in played(5) if any(event.kind == "moved" for event in scene.events)]
    assert walking
    for scene in (played(5)[1], *walking[:2], *walking[-2:]):
        sentence = NARRATOR.narrate(scene.events, scene.view, Voice("en"))[0]
        image = PAINTER.paint(scene, BOARD)
        drawn = {text for text in texts(image) if re.fullmatch(r"home|([nsew]\d+){1,2}", text)}
        assert drawn == set(re.findall(r"`(\w+)`", sentence)) != set()
        assert text_faults(image) == []


@pytest.mark.parametrize("locale", LOCALES)
def test_each_castle_in_a_display_bears_its_name(locale):
    state = GAME.start(2, 1)
    castles = [tile for tile in GAME.default_pack.tiles if tile.kind == "castle"]
    for step, tile in enumerate(castles, 1):
        state.position.seats[0].lay(cell_at(step % 4, step // 4), tile)
    drawn = set(texts(PAINTER.paint(Scene(state.view(None), locale, NAMES), BOARD)))
    assert {"Armadale", "Moil", "Stalker", "Mey", "Duart", "Cawdor", "Donan"} <= drawn
