"""What becomes of each piece of a typed line."""

import pytest

from render.draft import Draft, Tap
from render.typed_advice import advice
from render.typed_turn import Mistyped, read_command, read_turn
from rules import IllegalStep
from tests.render.glenmore.playing import farm
from tests.render.wendake.playing import EN, FR, spaced, texts
from tests.rules.wendake.tables import RED, Table

FISH_AND_MASK, HARVEST_AND_TRADE = "a13", "a17"


def wendake(first_tile="harvest"):
    table = Table()
    table.stock(corn=2, beans=1)
    table.lay(1, first_tile)
    table.discard("sun")
    return table.state.view(RED)


def glenmore():
    return farm("1-village-wood 1-field").view(0)


def typed(start, *lines, voice=EN):
    """Lines typed one after the other."""
    taps = ()
    for line in lines:
        turn = read_turn(start, line, voice, taps)
        taps = turn.draft.taps
    return turn


@pytest.mark.parametrize(
    ("start", "lines", "reason"),
    [
        (glenmore, ["sell sheep n1; sell sheep n1"], "no-cube"),
        (glenmore, ["sell sheep n1", "sell sheep n1"], "no-cube"),
        (glenmore, ["take B; place n1w1; place n1w1"], "already-placed"),
        (glenmore, ["take B; place n1w1; activate n1; activate n1"], "already-activated"),
        (wendake, ["mark 8; barter corn fish; barter corn fish"], "no-exchange-left"),
        (wendake, ["mark 2; move V1 A; move A V1; move V1 A; move A V1"], "action-not-offered"),
        (wendake, ["mark 2; move A; move V1; move A", "move V1 A"], "action-not-offered"),
        (wendake, ["poser 1; récolte; harvest"], "action-not-offered"),
        (wendake, ["mark 2; move V1 A", "swap 1 3"], "action-under-way"),
        (wendake, ["back"], "nothing-to-take-back"),
        (wendake, ["mark 7; draw deck", "confirm show"], "no-such-confirm"),
    ],
)
def test_what_cannot_be_played_is_refused(start, lines, reason):
    with pytest.raises(Mistyped) as mistake:
        typed(start(), *lines)
    assert (mistake.value.error.reason, mistake.value.piece) == (reason, lines[-1].split("; ")[-1])


@pytest.mark.parametrize(
    ("start", "line", "default"),
    [
        (glenmore, "take B; place n1w1", "activate n1"),
        (glenmore, "prendre B; poser n1o1", "activer départ"),
        (glenmore, "take B; place n1w1", "activate all"),
        (glenmore, "take A", "pay wood"),
        (wendake, "mark harvest", "harvest"),
        (wendake, "poser 1", "récolte"),
        (wendake, "poser 2; déplacer A1; passer", "remplacer A1"),
    ],
)
def test_a_default_may_be_typed_and_the_player_is_told(start, line, default):
    for lines in ([f"{line}; {default}"], [line, default]):
        turn = typed(start(), *lines, voice=FR)
        assert turn.draft.steps == typed(start(), line).draft.steps
        assert turn.already == (default,) and default in turn.notes(FR)[0]


@pytest.mark.parametrize(
    ("lines", "steps", "replaced"),
    [
        (["mark harvest", "swap 2 3"], ["mark 1", "harvest", "swap 2 3"], False),
        (["swap 2 3", "mark 1"], ["swap 2 3", "mark 1"], False),
        (["swap 2 3", "swap 2 3; mark 1"], ["swap 2 3", "mark 1"], False),
        (["mark 2; move A", "mark 4"], ["mark 4"], True),
        (["mark 1; end", "mark 4"], ["mark 4"], True),
        (["mark 2; move A", "retour; move B"], ["mark 2", "move V1 B"], False),
    ],
)
def test_a_line_goes_on_unless_it_makes_the_main_choice_again(lines, steps, replaced):
    turn = typed(wendake(), *lines)
    assert (texts(turn.draft.steps), turn.replaced) == (steps, replaced)


@pytest.mark.parametrize("rest", ["show single", "confirm; show single", "show single; confirm"])
def test_what_follows_a_draw_is_left_over(rest):
    turn = typed(wendake(), f"mark 7; draw deck; {rest}")
    assert (str(turn.draft.held), turn.left_over, turn.confirmed) == ("draw deck", rest, False)


@pytest.mark.parametrize(
    "line", ["mark 1; draw discard", "mark 1; piocher défausse", "poser 1; draw discard"]
)
def test_the_action_before_a_draw_is_played_first(line):
    draft = typed(wendake(FISH_AND_MASK), line).draft
    assert texts([*draft.steps, draft.held]) == ["mark 1", "fish", "draw discard"]


def test_a_command_after_exact_notation_is_not_taken_for_the_default_before_it():
    line = "mark 1; barter corn for fish"
    start = wendake(HARVEST_AND_TRADE)
    assert texts(typed(start, line).draft.steps) == ["mark 1", "harvest", "barter corn fish"]
    with pytest.raises(Mistyped):
        typed(start, f"{line}; barter corn for fish")


@pytest.mark.parametrize(
    ("start", "line", "held", "confirmed"),
    [
        (glenmore, "prendre B; poser 1; fin", "end", False),
        (wendake, "poser 1; terminer le tour", "end", False),
        (wendake, "poser 7; confirmer défausse", "draw discard", True),
        (wendake, "poser 7; Confirmer : Piocher", "draw deck", True),
    ],
)
def test_a_confirm_button_is_typed_in_french(start, line, held, confirmed):
    turn = typed(start(), line, voice=FR)
    assert (str(turn.draft.held), turn.confirmed) == (held, confirmed)


def test_a_step_or_a_commands_words_are_not_taken_for_another_buttons_label():
    table = Table()
    table.stock(corn=2, fish=1)
    start = table.state.view(RED)
    trading = typed(start, "mark trade").draft
    with pytest.raises(Mistyped):
        typed(start, "mark trade; fish")
    with pytest.raises(IllegalStep, match="ambiguous"):
        read_command(trading, "barter", "corn", EN)


def test_ending_early_warns_of_what_it_wastes():
    (warning,) = typed(wendake(), "mark 1; end").draft.prompt(EN).warnings
    assert "Harvest" in warning
    assert not typed(wendake(), "mark 1; harvest; end").draft.prompt(EN).warnings


def test_a_turn_by_hand_stays_by_hand():
    draft = typed(wendake(), "step by step", "mark harvest").draft
    assert texts(draft.steps) == ["mark 1"] and "Step by step" in draft.prompt(EN).text


def test_a_held_step_is_named_for_what_it_does():
    table = Table()
    table.idle_until(lambda position: position.phase == "restore")
    start = table.state.view(table.state.to_move)
    new, old = start.display[1], start.mover.departed[0]
    by_buttons = Draft(start)
    for index in (1, 0):
        by_buttons = tapped(by_buttons, index)
    exact = typed(start, f"take {new.id} {old.id}").draft
    assert exact.held == by_buttons.held
    assert exact.held_name(EN) == by_buttons.held_name(EN)
    assert exact.held_name(EN).startswith("Take B · ") and exact.held_name(EN).endswith(
        "in place of Mask Ceremony"
    )
    assert spaced(typed(start, "keep").draft.held_name(FR)) == "Garder mes trois tuiles"


@pytest.mark.parametrize(
    ("start", "line", "meant"),
    [
        (glenmore, "prendre B, poser n1o1, confirmer", "take B; place n1w1; confirm"),
        (glenmore, "take B place n1w1 confirm", "take B; place n1w1; confirm"),
        (glenmore, "Prends la B puis pose n1o1 et valider.", "take B; place n1w1; confirm"),
        (glenmore, "take B, undo, take D.", "take D"),
        (wendake, "place move then send A1", "mark 2; move V1 A scout 1"),
        (wendake, "mark move move A1 confirm", "mark 2; move V1 A scout 1; confirm"),
        (wendake, "mark sacred fire", "mark 5"),
        (wendake, "play trade, trade corn for fish", "mark 8; barter corn fish"),
        (wendake, "jouer commerce, dépenser tout", "mark 8; pay corn beans"),
    ],
)
def test_a_line_may_be_typed_as_it_is_spoken(start, line, meant):
    spoken, exact = typed(start(), line), typed(start(), meant)
    assert spoken.draft.steps and (spoken.draft.steps, spoken.confirmed) == (
        exact.draft.steps,
        exact.confirmed,
    )


def test_a_tile_of_two_actions_is_not_taken_for_two_steps():
    with pytest.raises(Mistyped) as mistake:
        typed(wendake(), "mark harvest + move 2")
    assert mistake.value.piece == "mark harvest + move 2"


@pytest.mark.parametrize(
    ("start", "voice", "line", "told"),
    [
        (glenmore, FR, "prendr B", "**prendre B**"),
        (glenmore, FR, "B", "**prendre B**"),
        (glenmore, FR, "prendre B; n1o1", "**poser n1o1**"),
        (glenmore, FR, "prendre Z, poser n1", "A · Village / B · Champ de blé"),
        (glenmore, EN, "take B; place north", "2 · n1w1"),
        (glenmore, EN, "pass", "`take`, `sell`"),
        (wendake, EN, "harvest", "**mark harvest**"),
        (wendake, EN, "trade", "**mark trade**"),
        (wendake, EN, "mrak 1", "**mark 1**"),
        (wendake, FR, "poser recolt3", "9 · Canoë + Pêche"),
        (wendake, FR, "poser recollte", "**poser récolte**"),
    ],
)
def test_a_step_that_is_not_understood_leads_somewhere(start, voice, line, told):
    with pytest.raises(Mistyped) as raised:
        typed(start(), line, voice=voice)
    mistake = raised.value
    assert told in spaced(advice(mistake.view, mistake.piece, mistake.error, voice))


def trading(canoes, **goods):
    table = Table()
    table.stock(**goods)
    table.red.canoes = canoes
    return table.state.view(RED)


@pytest.mark.parametrize(
    ("text", "pairs"),
    [
        ("troquer 2 maïs contre 2 haricots", ["corn beans"] * 2),
        ("troquer deux maïs contre des haricots", ["corn beans"] * 2),
        ("échanger 2 maïs contre 1 poisson et 1 cuir", ["corn fish", "corn leather"]),
        ("barter corn for 2 fish", ["corn fish"] * 2),
        ("barter corn and beans → 2 pumpkins", ["corn pumpkin", "beans pumpkin"]),
        ("barter 2 corn 2 fish", ["corn fish"] * 2),
    ],
)
def test_several_barters_are_typed_at_once(text, pairs):
    start = trading(2, corn=2, beans=1)
    draft = typed(start, f"mark trade; {text}").draft
    assert texts(draft.steps)[1:] == [f"barter {pair}" for pair in pairs]
    # A suggestion sends the choice's key.
    assert read_command(draft.back(), "barter", draft.taps[-1].key, EN).draft.steps == draft.steps


@pytest.mark.parametrize(
    ("canoes", "text", "reason", "details"),
    [
        (2, "2 corn for 1 fish", "barter-uneven", {}),
        (2, "2 corn", "barter-uneven", {}),
        (1, "2 corn for fish", "few-exchanges", {"count": 1}),
        (4, "4 corn for fish", "goods-missing", {"goods": {"corn": 2}}),
    ],
)
def test_barters_that_cannot_all_be_made_get_the_true_reason(canoes, text, reason, details):
    with pytest.raises(Mistyped) as mistake:
        typed(trading(canoes, corn=2), f"mark trade; barter {text}")
    assert (mistake.value.error.reason, mistake.value.error.details) == (reason, details)


def tapped(draft, index):
    return draft.then(Tap.of(draft.prompt(EN).menus[0].choices[index]))
