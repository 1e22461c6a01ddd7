import re

import pytest

from render.catalogs import catalog_files
from render.glenmore.words import NARRATOR
from render.text import has
from rules import IllegalStep
from rules.chance import Draw
from rules.glenmore import GAME, REASONS
from rules.kit.trial import Trial
from tests.render.glenmore.playing import EN, FR, farm, spaced, tapped, told
from tests.rules.glenmore.scenes import clan, play, scene

DETAILS = {
    "text": "tak",
    "tile": "1-butcher-sheep",
    "tiles": ["1-field"],
    "count": 2,
    "item": "person",
    "owed": ["wood", "person"],
    "missing": ["stone"],
    "offered": [],
    "resource": "grain",
    "cell": "n1",
    "other": "home",
    "origin": "n1",
    "target": "s2",
    "price": 3,
    "funds": 1,
    "coins": 0,
    "road": True,
    "river": False,
    "extra_used": True,
}


def test_a_turn_is_one_sentence():
    keys = ["take 1-village-stone", "place n1e1", "activate n2e1 sheep sheep"]
    keys += ["walk home", "move home e1", "promote n1"]
    draft = tapped(farm("1-village-stone"), *keys)
    assert told(draft.events, draft.view) == [
        "Ann takes *Village* for 1 stone, places it at `n1e1` and collects 🐄 1 cattle, 🐑 1 sheep and "
        "👤 1 clan member, then trades 2 sheep for 4 VP, moves a clan member from `home` to `e1` and "
        "promotes a clan member to chieftain."
    ]
    assert told(draft.events, draft.view, FR) == [
        "Ann prend la tuile *Village* contre 1 pierre, la pose en `n1e1` et reçoit 🐄 1 tête de bétail, "
        "🐑 1 mouton et 👤 1 membre de clan, puis échange 2 moutons contre 4 PV, déplace un membre de clan "
        "de `départ` à `e1` et nomme un chef de clan."
    ]


def test_half_a_turn_reads_as_a_sentence():
    draft = tapped(farm("castle-moil"), "sell wood e1 2")
    assert told(draft.events, draft.view) == ["Ann sells 2 wood for 3 coins."]
    draft = tapped(farm("castle-moil"), "take castle-moil")
    assert told(draft.events, draft.view) == [
        "Ann takes *Castle Moil* for 1 wood, 1 stone and 1 grain (1 grain bought for 1 coin)."
    ]


def test_the_die_and_a_scoring_follow_the_turn():
    state = scene(
        clan(whisky=4),
        clan(chieftains=1),
        track="0 die 1-meadow 1-field 1 0-forest-road",
        players=2,
        stacks="1-fair 2-tavern-a 2-tavern-b 2-distillery 2-fair-road loch-ness 3-fair 3-tavern",
    )
    state.chance.script([Draw("die", "2"), Draw("die", "1")])
    events = play(state, "take 0-forest-road, place e1, end")
    assert told(events, state.view(None)) == [
        "Ann takes *Forest* and places it at `e1`.",
        "🎲 The die rolls 2 and 1, removing *Wheat Field* and *Butcher (cattle)*. "
        "Left behind and discarded: *Meadow*.",
        "📯 **Scoring 1 of 3**\n- Ann +5 VP (whisky +5)\n- Bob +1 VP (chieftains +1)",
    ]
    assert [event.kind for event in events if NARRATOR.is_scoring(event)] == ["scoring"]


def test_the_final_score_is_explained_line_by_line():
    state = scene(
        clan("n1 loch-morar, e1 0-field-road", coins=5, vp=7),
        clan(whisky=2, coins=1),
        track="0 0-meadow-river 1 die",
        players=2,
        stacks="3-fair",
    )
    assert "- *Scoring 3, if held now*: **+2** (whisky 2, lead 2 → +2)" in NARRATOR.score_sheet(
        state.view(None), EN
    )
    events = play(state, "take 0-meadow-river, place s1, end")
    assert told(events, state.view(None))[-1] == (
        "🏁 **Final scoring**\n- Ann +0 VP (card bonuses +4, coins +5, extra tiles −9)\n"
        "- Bob +1 VP (coins +1)"
    )
    assert spaced(NARRATOR.score_sheet(state.view(None), EN)).split("\n\n")[0].splitlines() == [
        "Ann: **8 VP**",
        "- Trades: **+7**",
        "- Scoring 1: **+0** (no lead)",
        "- Scoring 2: **+0** (no lead)",
        "- Scoring 3: **+1** (cards 1, lead 1 → +1)",
        "- *Loch Morar*: **+4** (2 × 2 VP)",
        "- Coins: **+5**",
        "- Extra tiles: **−9** (4 tiles, 3 more than the smallest display)",
    ]
    assert NARRATOR.status(state.view(None), FR) == "Partie terminée"


def test_the_position_is_told_in_words_alone():
    view = farm("castle-moil").view(None)
    lines = spaced(NARRATOR.describe(view, EN)).splitlines()
    assert {
        "- Figure of Bob",
        "- A: Castle Moil. Cost: 1 wood, 1 stone and 1 grain. When placed: 1 clan member. When activated: "
        "gives 1 movement point. Card: gives 1 whisky at once; 1 tam, counted with your chieftains.",
        "- Wood: buy for 3 coins, sell for 2 coins",
        "- Stone: buy for 1 coin, cannot be sold",
        "Ann: 0 VP, 4 coins, 0 whisky, 0 chieftains, 0 tams, 0 cards, 6 tiles",
        "- `n1`: Meadow, river, produces 1 sheep, holds 1 sheep and 1 clan member",
        "- Free cells for a river tile: `s1`",
    } <= set(lines)
    assert max(NARRATOR.describe(view, FR)) < "\u2100"


@pytest.mark.parametrize("voice", [EN, FR])
def test_every_reason_has_its_own_sentence(voice):
    view = farm().view(0)
    sentences = {
        NARRATOR.refusal(IllegalStep(reason, **{key: DETAILS[key] for key in keys}), view, voice)
        for reason, keys in REASONS
    }
    assert all(has(f"glenmore-no-{reason}") for reason, _ in REASONS)
    assert len(sentences) == len(REASONS)


def test_a_refusal_gives_the_figures():
    view = farm("castle-moil", coins=1, levels={"grain": 2}).view(0)
    assert NARRATOR.refusal(Trial.of(GAME, view).refusal(GAME.parse("take castle-moil")), view, EN) == (
        "For *Castle Moil* you would have to buy 1 grain for 3 coins, and you can raise only 1 coin."
    )


def test_a_packs_names_stay_text():
    data = GAME.default_pack.to_json()
    for tile in data["tiles"]:
        tile["name_en"] = "**@everyone** [a](b)"
    state = GAME.start(2, 87, pack=GAME.load_pack(data))
    draft = tapped(state, "take 0-forest-river")
    texts = [*told(draft.events, draft.view), draft.prompt(EN).text, NARRATOR.describe(draft.view, EN)]
    for text in texts:
        assert "\\*\\*@\u200beveryone" in text and "@everyone" not in text


def test_french_is_set_with_french_typography():
    for path in catalog_files("fr"):
        if "glenmore" in path.parts:
            prose = re.sub(r"`.*?`|^#.*|^glenmore-turn-example.*", "", path.read_text("utf-8"), flags=re.M)
            assert not re.findall(r"'| [:;!?»]|« |\w[:;!?]", prose), path.name
