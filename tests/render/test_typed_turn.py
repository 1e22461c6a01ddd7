"""What becomes of each piece of a typed line."""

import pytest

from render.draft import Draft, Tap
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


def tapped(draft, index):
    return draft.then(Tap.of(draft.prompt(EN).menus[0].choices[index]))
