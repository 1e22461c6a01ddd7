from random import Random

import pytest

from render.draft import Tap
from render.glenmore.guide import GUIDE
from render.glenmore.words import NARRATOR
from render.text import has
from render.typed_turn import read_turn
from rules import IllegalStep
from rules.glenmore import GAME
from tests.render.glenmore.playing import EN, FR, farm, played, spaced, tapped, typed
from tests.rules.glenmore.scenes import WITH_EVERY_CUBE, clan, scene

TRACK = "1-village-wood 1-field 1-village-wood-river 2-tavern-a castle-moil"
START = ()
OWING = ("manual", "take castle-moil")
PLACING = ("take 1-field",)
BY_HAND = ("manual", "take 1-field", "place n1w1")
PLACED = ("take 1-village-wood", "place n1e1")


@pytest.mark.parametrize(
    ("keys", "text", "steps"),
    [
        (START, "take b", "take 1-field"),
        (START, "take 1-field", "take 1-field"),
        (START, "take CHATEAU DE MOIL", "take castle-moil"),
        (START, "take village rivière", "take 1-village-wood-river"),
        (START, "take C village", "take 1-village-wood-river"),
        (START, "take B · Wheat Field · 5 spaces · fr…", "take 1-field"),
        (START, "sell bois", "sell wood e1"),
        (START, "sell 2 wood", "sell wood e1; sell wood e1"),
        (START, "sell all wood", "sell wood e1; sell wood e1"),
        (START, "sell n1", "sell sheep n1"),
        (OWING, "pay pierre", "pay stone w1"),
        (OWING, "pay wood", "pay wood e1"),
        (OWING, "pay grain", "buy grain"),
        (OWING, "buy bois", "buy wood"),
        (OWING, "pay tout", "pay wood e1; pay stone w1; buy grain"),
        (PLACING, "place 3", "place n1e1"),
        (PLACING, "place N1O1", "place n1w1"),
        (BY_HAND, "activate Stone Quarry", "activate w1"),
        (BY_HAND, "activate champ de ble", "activate n1w1"),
        (BY_HAND, "activate village de départ", "activate home"),
        (PLACED, "activate n2e1 mouton", "activate n2e1 sheep"),
        (PLACED, "activate boucher 2 moutons", "activate n2e1 sheep sheep"),
        (PLACED, "move w1", "move home w1"),
        (PLACED, "move de n1 à e1", "move n1 e1"),
        (PLACED, "promote pré", "promote n1"),
        (START, "take la tuile b", "take 1-field"),
        (START, "sell deux bois", "sell wood e1; sell wood e1"),
        (START, "sell wood wood", "sell wood e1; sell wood e1"),
        (START, "sell du bois", "sell wood e1"),
        (PLACED, "activate le boucher avec deux moutons", "activate n2e1 sheep sheep"),
        (PLACED, "move départ o1", "move home w1"),
    ],
)
def test_names_notation_and_french_are_understood(keys, text, steps):
    assert "; ".join(map(str, typed(tapped(farm(TRACK), *keys), text).steps)) == steps


def test_cattle_is_read_as_french_counts_it():
    state = scene(clan(WITH_EVERY_CUBE), track="0 1 2 3 1-field", levels={"cattle": 2})
    assert list(map(str, typed(tapped(state), "sell 2 têtes de bétail", FR).steps)) == ["sell cattle s2"] * 2


@pytest.mark.parametrize(
    ("keys", "text", "reason"),
    [
        (START, "take D", "no-whisky"),
        (START, "take taverne", "no-whisky"),
        (START, "take loch ness", "not-on-track"),
        (START, "take village", "ambiguous"),
        (START, "take Z", "unknown"),
        (START, "take haggis", "unknown"),
        (START, "discard A", "must-take"),
        (START, "place 1", "take-first"),
        (START, "move n1", "take-first"),
        (START, "sell stone", "no-demand"),
        (START, "sell grain", "not-owned"),
        (START, "sell 3 wood", "little-demand"),
        (START, "sell 3 sheep", "few-cubes"),
        (START, "sell tout", "ambiguous"),
        (PLACED, "promote n1 n1", "few-members"),
        (START, "sell 0 wood", "not-a-quantity"),
        (START, "sell -1 wood", "not-a-quantity"),
        (START, "sell 1 2 wood", "unknown"),
        (PLACED, "activate n2e1 0 sheep", "not-a-quantity"),
        (PLACED, "activate n2e1 12 sheep", "wrong-offer"),
        (PLACED, "activate all", "all-collected"),
        (PLACED, "move n1 2", "unknown"),
        (PLACED, "move n1 n1", "already-there"),
        (PLACED, "place n1e1", "already-placed"),
        (PLACED, "activate n1", "already-activated"),
        (START, "sell wood n1", "no-cube"),
        (OWING, "pay sheep", "not-owed"),
        (OWING, "place n1e1", "pay-first"),
        (PLACING, "take A", "already-taken"),
        (PLACING, "place s1", "river-blocked"),
        (PLACING, "place e1", "occupied"),
        (PLACING, "place 9", "unknown"),
        (PLACING, "choose wood", "nothing-to-choose"),
        (PLACED, "place n1w1", "already-placed"),
        (PLACED, "activate quarry", "not-eligible"),
        (PLACED, "activate butcher", "ambiguous"),
        (PLACED, "activate n2e1 wood", "wrong-offer"),
        (PLACED, "move s4", "no-tile"),
        (PLACED, "move e1 w1", "no-member"),
        ((*PLACED, "promote n1"), "move home n2", "too-far"),
        (PLACED, "promote 2 home", "few-members"),
        (PLACED, "pay wood", "nothing-to-pay"),
    ],
)
def test_a_mistake_gets_its_own_reason(keys, text, reason):
    with pytest.raises(IllegalStep) as error:
        typed(tapped(farm(TRACK), *keys), text)
    assert error.value.reason == reason


def test_a_sale_takes_cubes_from_several_tiles_and_says_how_many_there_are():
    display = "e1 0-forest-road wood, n1e1 1-forest-a wood, n1 0-meadow-river"
    draft = tapped(scene(clan(display), track="0 1 2 3 1-field", levels={"wood": 3}))
    for text in ("sell 2 wood", "sell all wood"):
        sale = typed(draft, text)
        assert sorted(map(str, sale.steps)) == ["sell wood e1", "sell wood n1e1"]
        assert typed(draft, sale.key) == sale
    for text, why in [
        ("sell 3 wood", "You have only 2 wood."),
        ("sell 3 wood e1", "Your tile at `e1` holds only 1 wood."),
    ]:
        with pytest.raises(IllegalStep) as error:
            typed(draft, text)
        assert spaced(NARRATOR.refusal(error.value, draft.view, EN)) == why


def test_an_ambiguity_lists_the_meanings():
    draft = tapped(farm(TRACK))
    with pytest.raises(IllegalStep) as error:
        typed(draft, "take village", FR)
    assert spaced(NARRATOR.refusal(error.value, draft.view, FR)).startswith(
        "« village » peut désigner **A · Village** ou **C · Village, rivière**"
    )


def test_any_text_gives_a_playable_choice_or_a_sentence():
    words = ["", "n1", "e1", "home", "n2e1", "wood", "sheep", "2", "0", "99", "all", "member", "chef", "A"]
    words += ["*", "@everyone", "²", "n0", "village", "take", "x" * 300]
    random = Random(0)
    for keys in (START, OWING, PLACING, BY_HAND, PLACED):
        draft = tapped(farm(TRACK), *keys)
        for command in GUIDE.commands * 8:
            text = " ".join(random.choices(words, k=random.randint(1, 3)))
            try:
                choice = GUIDE.read(draft.view, command, text, FR)
            except IllegalStep as error:
                sentence = NARRATOR.refusal(error, draft.view, FR)
                assert has(f"glenmore-no-{error.reason}") and len(sentence) < 400 and "@e" not in sentence
            else:
                tapped(farm(TRACK), *keys).add(Tap.of(choice))


@pytest.mark.parametrize("voice", [EN, FR])
def test_the_example_turn_can_be_typed(voice):
    state = GAME.start(2, 87)
    turn = read_turn(state.view(0), voice("glenmore-turn-example"), voice)
    assert turn.confirmed and "place n1" in played(turn.draft)
