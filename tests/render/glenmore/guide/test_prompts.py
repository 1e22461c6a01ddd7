import re
from random import Random

import pytest

from render.draft import Draft, Tap
from render.glenmore.guide import GUIDE
from render.glenmore.words import NARRATOR
from render.text import LOCALES, say
from render.voice import Voice
from rules.glenmore import END, GAME
from tests.render.glenmore.playing import EN, FR, choices, farm, played, spaced, tapped
from tests.rules.glenmore.scenes import WITH_EVERY_CUBE, clan, scene

LONG_NAMES = tuple(f"🔴 **{letter * 32}**" for letter in "VWXYZ")
GAMES = [("en", 2, "published"), ("fr", 3, "sheet"), ("fr", 4, "published"), ("en", 5, "sheet")]


def check_choices(offered):
    assert len({choice.key for choice in offered}) == len(offered)
    for choice in offered:
        assert len(choice.key) <= 100 and 0 < len(choice.label) <= 80 and len(choice.detail) <= 100
        assert choice.detail or not choice.steps
        assert not choice.detail.endswith("…"), choice
        assert END not in choice.steps


def check_panel(draft, voice):
    prompt = draft.prompt(voice)
    check_choices([choice for menu in prompt.menus for choice in menu.choices])
    assert sum(-(-len(menu.choices) // 5) if menu.buttons else 1 for menu in prompt.menus) <= 4
    details = [f"{c.label} · {c.detail}" for menu in prompt.menus if menu.buttons for c in menu.choices]
    text = [*NARRATOR.narrate(draft.events, draft.view, voice), prompt.text, *details, *prompt.warnings]
    assert len("\n".join(text)) < 1200
    assert len("\n".join(what + why for what, why in prompt.unavailable)) < 1900
    assert bool(prompt.confirms) == (END in draft.view.legal_steps())
    return prompt


def by_buttons(draft, voice):
    return list(choices(check_panel(draft, voice)).values())


def by_commands(draft, voice):
    found = []
    for command in GUIDE.commands:
        offers = GUIDE.offers(draft.view, command, voice)
        check_choices(offers)
        assert all(len(f"{offer.label} · {offer.detail}") <= 100 for offer in offers), offers
        if offers:
            assert GUIDE.read(draft.view, command, offers[-1].key, voice) == offers[-1]
            assert GUIDE.read(draft.view, command, offers[0].label.upper(), voice) == offers[0]
        found += offers
    return found


@pytest.mark.parametrize("way", [by_buttons, by_commands])
@pytest.mark.parametrize(("locale", "players", "rules"), GAMES)
def test_a_whole_game_can_be_played_one_way_within_the_limits(way, locale, players, rules):
    state, random, voice = (
        GAME.start(players, players, {"rules": rules}),
        Random(1),
        Voice(locale, LONG_NAMES),
    )
    while not state.over:
        draft = Draft(state.view(state.to_move))
        while True:
            offered = way(draft, voice)
            wanted = [c for c in offered if not c.key.startswith("sell") or random.random() < 0.15]
            if END in draft.view.legal_steps() and (not wanted or random.random() < 0.1):
                break
            draft.add(Tap.of(random.choice(wanted or offered)))
        events = [event for step in [*draft.steps, END] for event in state.apply(step)]
        assert len("\n".join(NARRATOR.narrate(events, state.view(None), voice))) < 1800
    assert len(state.view(None).scorings) == 3


def steps_on_buttons(view, focus="", seen=()):
    """The steps that a choice plays alone, on this prompt or one that it opens."""
    prompt = GUIDE.prompt(view, focus, EN)
    found = set()
    for choice in [*choices(prompt).values(), *prompt.confirms]:
        if len(choice.steps) == 1:
            found.add(choice.steps[0])
        elif not choice.steps and choice.focus not in seen:
            found |= steps_on_buttons(view, choice.focus, (*seen, choice.focus))
    return found


def rich(track, **settings):
    display = (
        WITH_EVERY_CUBE + ", n2 loch-ness, n1e1 3-fair, n1w1 3-grocer, w2 iona-abbey, s1e1 1-village-wood"
    )
    return scene(clan(display, "home n2 s2 w2 s1e1", coins=6, chieftains=1), track=track, **settings)


@pytest.mark.parametrize("seed", range(6))
def test_every_legal_step_is_on_a_button_and_in_a_command(seed):
    tile = ("loch-oich", "loch-lochy", "loch-shiel")[seed % 3]
    state, random = rich(f"0 1 2 3 {tile}", rules=("published", "sheet")[seed % 2]), Random(seed)
    step = GAME.parse(f"take {tile}")
    while state.turn < 6:
        view, legal = state.view(state.to_move), state.legal_steps()
        assert steps_on_buttons(view) == set(legal)
        offers = [offer for command in GUIDE.commands for offer in GUIDE.offers(view, command, EN)]
        assert {offer.steps[0] for offer in offers if len(offer.steps) == 1} == set(legal) - {END}
        assert GUIDE.default(view, True) is None or len(legal) == 1
        state.apply(step or random.choice(legal))
        step = None


def test_a_tile_says_how_far_it_is_what_it_costs_and_what_it_gives():
    state = scene(
        clan("e1 0-forest-road wood", coins=3),
        track="0 0-field-road die castle-stalker 1 1-village-stone-road",
        players=2,
        levels={"stone": 1},
    )
    prompt = tapped(state).prompt(EN)
    assert [(c.label, spaced(c.detail)) for c in prompt.menus[0].choices[:3]] == [
        ("A · Wheat Field, road", "1 space, play again · free · produces 1 grain"),
        ("B · Castle Stalker, river", "3 spaces, play again · costs 🪨🪵 (buy 🪨 −2🪙) · +👤👤📜🧢"),
        ("C · Village, road", "5 spaces · costs 🪨 (buy 🪨 −2🪙) · +👤, movement"),
    ]
    assert (prompt.part, prompt.marks["tile:castle-stalker"]) == ("panel-take", "B")


def test_cells_are_numbered_in_the_picture_and_say_what_they_yield():
    prompt = tapped(farm(), "take 1-field").prompt(EN)
    assert [(c.label, c.detail) for c in prompt.menus[0].choices] == [
        ("1 · n2w1", "+🌾🐄🐑"),
        ("2 · n1w1", "+🪨🌾🐄🐑🥾"),
        ("3 · n1e1", "+🌾🐄🐑🥾 · may use Butcher (sheep)"),
        ("4 · s1w1", "+🪨🌾🥾"),
        ("5 · s1e1", "+🌾🥾"),
    ]
    assert (prompt.part, prompt.marks["cell:n1e1"]) == ("panel-display", "3")


def test_free_gains_are_collected_and_a_full_tile_produces_once_it_has_room():
    draft = tapped(farm(), "take 1-field", "place n1e1")
    assert set(draft.view.current.activated) == {"n1e1", "n1", "n2", "home"}
    draft = tapped(farm(), "take 1-field", "place n1e1", "sell wood e1")
    assert played(draft).endswith("sell wood e1; activate e1")


def test_a_payment_uses_owned_cubes_then_sells_the_dearest_spare_one_to_buy():
    state = farm("castle-moil", coins=0, levels={"wood": 1, "sheep": 3, "grain": 2})
    assert played(tapped(state, "take castle-moil")) == (
        "take castle-moil; pay wood e1; pay stone w1; sell sheep n1; buy grain"
    )
    assert "(sell 🐑, buy 🌾 −3🪙)" in choices(tapped(state).prompt(EN))["take castle-moil"].detail


def test_back_gets_before_the_defaults_and_by_hand_adds_none():
    draft = tapped(farm("castle-moil"), "take castle-moil").back()
    assert draft.steps == [] and "manual" in choices(draft.prompt(EN))
    keys = ("manual", "take castle-moil", "buy wood", "pay all", "place n1e1")
    assert played(tapped(farm("castle-moil"), *keys)) == (
        "take castle-moil; buy wood; pay stone w1; buy grain; place n1e1"
    )


def test_a_trade_is_one_choice_and_the_best_comes_first():
    draft = tapped(farm(), "take 1-field", "place n1e1")
    best = draft.prompt(FR).menus[0].choices[0]
    assert spaced(f"{best.label} | {best.detail}") == (
        "n2e1 · 2 moutons → 4 PV | Boucher (moutons) · avec vos ressources"
    )
    draft.add(Tap.of(best))
    assert (draft.view.scores[0], draft.view.current.phase) == (4, "activate")


def test_the_last_trade_can_be_made_by_a_second_confirm():
    keys = ("take 1-field", "place n1e1")
    plain, trade = tapped(farm(), *keys).prompt(EN).confirms
    assert (plain.label, plain.steps, spaced(trade.label)) == ("", (END,), "2 sheep → 4 VP")
    draft = tapped(farm(), *keys, trade.key)
    assert played(draft).endswith("activate n2e1 sheep sheep; pay sheep n1; pay sheep n1") and draft.ends_turn


def test_a_confirm_that_buys_says_what_it_pays():
    # An empty row sells its first sheep for 1 coin, and the next for 2.
    state = scene(clan("e1 0-forest-road", coins=6), track="0 1 2 3 1-butcher-sheep")
    trade = tapped(state, "take 1-butcher-sheep", "place n1e1").prompt(FR).confirms[1]
    assert (spaced(trade.label), trade.cost) == ("🐑🐑 → 4 PV", "−3🪙")


@pytest.mark.parametrize(("cell", "ways"), [("n1e1", 31), ("n1w1", 35)], ids=["fair", "grocer"])
def test_many_payments_are_asked_in_two_short_choices(cell, ways):
    state = rich("0 1 2 3 loch-oich")
    state.position.seats[0].coins = 40
    draft = tapped(state, "take loch-oich")
    while not (
        payments := {s for s in draft.view.legal_steps() if s.args[:1] == (cell,) and s.verb == "activate"}
    ):
        draft.add(Tap(draft.view.legal_steps()[:1]))
    first = choices(GUIDE.prompt(draft.view, f"trade {cell}", EN)).values()
    second = [choices(GUIDE.prompt(draft.view, c.focus, EN)).values() if c.focus else [c] for c in first]
    assert len(payments) == ways and len(first) == 5 and max(map(len, second)) <= 15
    assert {choice.steps[0] for group in second for choice in group} == payments


def test_among_many_walks_the_member_is_chosen_first():
    state = rich("0 1 2 3 loch-oich")
    draft = tapped(state, "take loch-oich")
    while not any(step.verb == "move" for step in draft.view.legal_steps()):
        draft.add(Tap(draft.view.legal_steps()[:1]))
    assert len(GUIDE.offers(draft.view, "move", EN)) >= 20
    listed = choices(draft.prompt(EN))
    assert {key for key in listed if key.startswith(("move", "walk"))} == {
        f"walk {cell}" for cell in ("home", "n2", "s2", "w2", "s1e1")
    }
    assert "move s2 s1" in choices(draft.then(Tap.of(listed["walk s2"])).prompt(EN))


def sheet(state, sheet_id):
    return spaced(next(each for each in tapped(state).prompt(EN).sheets if each.id == sheet_id).write())


def test_a_tile_that_cannot_be_taken_still_says_what_it_costs_and_does():
    tavern, why = sheet(farm("2-tavern-a"), "track-tiles").splitlines()[1:3]
    assert tavern.startswith("**A · Tavern**") and "1 whisky" in tavern and "3 VP" in tavern
    assert "You lack the whisky" in why


def test_the_tiles_to_come_are_listed_by_stack_and_by_name():
    lines = sheet(farm(stacks="1-meadow 2-tavern-a 2-tavern-b 3-tavern 3-fair"), "stacks").splitlines()
    assert lines[:4] == ["**Stack 1: 1 tile**", "Meadow", "**Stack 2: 2 tiles**", "Tavern ×2"]
    assert lines[4] == "**Stack 3: 2 tiles**" and lines[5].endswith("Fair · Tavern")


def test_a_fair_proposes_its_cheapest_payment_of_each_size():
    state = scene(
        clan("e1 0-forest-road wood wood, n1 0-meadow-river", coins=3),
        track="0 1 2 3 1-fair",
        levels={"stone": 2, "grain": 0, "cattle": 1},
    )
    draft = tapped(state, "take 1-fair", "place n1e1")
    assert [choice.key for choice in draft.prompt(EN).menus[0].choices] == [
        *("activate n1e1 wood grain sheep", "activate n1e1 wood sheep", "activate n1e1 wood", "trade n1e1")
    ]


def test_a_walk_is_chosen_by_its_destination():
    draft = tapped(farm("1-village-wood"), "take 1-village-wood", "place n1e1", "walk home", "move home n2")
    assert [step.verb for step in draft.steps[-2:]] == ["move", "move"]
    plots = draft.view.clans[0].plots
    assert (plots["home"].members, plots["n2"].members, draft.view.current.points) == (0, 1, 0)


def test_a_walk_brings_into_reach_only_cells_that_a_tile_could_fill():
    # e2 has the road on one side and a plain tile on the other, so nothing fits it (GM-6.4).
    display = "e1 0-forest-road, s1e1 1-field, n1e1 1-forest-a, n1e2 1-forest-b, n1e3 1-pasture, e3 2-quarry"
    state = scene(clan(display), track="0 1 2 3 0-forest-river")
    walks = choices(tapped(state, "take 0-forest-river", "place s1").prompt(EN))
    assert walks["move home e1"].detail.endswith("brings s1e2 into reach")


def test_the_panel_names_the_emoji_that_its_choices_use():
    assert "🥾 movement point" in spaced(tapped(farm(), "take 1-field").prompt(EN).aids[-1])
    assert "🥾" not in "".join(tapped(farm()).prompt(EN).aids)


def test_resources_that_the_warehouse_will_not_buy_share_a_reason():
    barred = dict(tapped(farm(levels={})).prompt(EN).unavailable)
    assert "no coin left" in barred["Sell wood, Sell sheep, Sell stone"]


def warnings(state, *keys):
    return [spaced(warning) for warning in tapped(state, *keys).prompt(EN).warnings]


def test_confirm_warns_of_what_is_wasted():
    assert warnings(farm(), "take 1-field", "place n1e1") == [
        "Not activated: *Butcher (sheep)* `n2e1` (up to 4 VP).",
        "`e1` is full: sell or spend from it, and it produces again.",
        "Confirming now leaves 1 movement point unspent.",
    ]
    keys = ("activate n2e1 sheep sheep", "sell wood e1", "promote home")
    assert warnings(farm(), "take 1-field", "place n1e1", *keys) == []


@pytest.mark.parametrize(
    ("stacks", "expected"),
    [
        ("1-meadow 1-fair 2-tavern-a 3-fair 3-tavern", []),
        (
            "1-meadow 2-tavern-a 2-tavern-b 3-fair 3-tavern",
            ["Confirming sets off scoring 1, which gives you 0 VP."],
        ),
        ("3-fair 3-tavern", ["This is your final turn."]),
        ("3-fair", ["This is your final turn.", "Confirming ends the game."]),
    ],
)
def test_confirm_warns_of_a_scoring_the_final_turn_and_the_end(stacks, expected):
    state = farm(stacks=stacks, levels={})
    assert warnings(state, "take 1-field", "place n2w1") == expected


def test_the_draws_after_the_dies_move_count_towards_a_warning():
    stacks = "1-meadow 1-fair 2-tavern-a 3-fair 3-tavern"
    state = scene(clan(), track="0 die 1 0-forest-road", players=2, stacks=stacks)
    assert "sets off scoring 1" in warnings(state, "take 0-forest-road", "place e1")[-1]


def test_what_is_unavailable_says_why():
    why = dict(tapped(farm("2-tavern-a")).prompt(EN).unavailable)
    assert why["A · Tavern"] == "You lack the whisky that *Tavern* costs. Distilleries make it."
    why = dict(tapped(farm(), "take 1-field").prompt(EN).unavailable)
    assert why["s1, n3"] == "The tile would block your river."


@pytest.mark.parametrize("locale", LOCALES)
def test_commands_obey_discords_rules(locale):
    names = [say(locale, f"glenmore-command-{command}.name") for command in GUIDE.commands]
    assert len(set(names)) == len(names)
    for key in (f"glenmore-command-{command}" for command in GUIDE.commands):
        for name in (say(locale, f"{key}.name"), say(locale, f"{key}.argument")):
            assert re.fullmatch(r"[-\w']{1,32}", name) and name == name.lower()
        assert len(say(locale, key)) <= 100 and len(say(locale, f"{key}.argument-description")) <= 100
    assert len(say(locale, "glenmore-description")) <= 100
