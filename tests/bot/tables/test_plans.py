"""Plans at a table: when they are played, stopped or held, and who hears of it."""

import pytest

from bot.store import moves
from tests.rig.planners import outlook, plan_by_typing
from tests.rig.players import turn_by_typing
from tests.rig.tables import DAY, HOUR, Ear, refused, seated, table, tap, time_left
from tests.rig.trouble import Trouble
from tests.rig.world import control, said

pytestmark = pytest.mark.usefixtures("quick_host", "virtual_timers")

SILENT = 1 << 12


async def begin(world, game="wendake", players=3, **options):
    await world.begin(game, world.people[:players], **options)
    return await seated(world)


async def plan(world, person, turn):
    answer = said(await person.slash(world.channel, "plan", turn=f"{turn}; confirm"))
    assert answer.startswith("✅ Plan saved"), answer
    return answer


async def play(world, person, turn):
    before = (await table(world)).revision
    result = await person.slash(world.channel, "play", turn=f"{turn}; confirm")
    assert (await table(world)).revision > before, said(result)
    return result


async def log(world):
    played = await moves.since(world.host.db, 1)
    return [(move.seat, move.unattended, "; ".join(step for step, _ in move.steps)) for move in played]


async def cell(world, seat, tile):
    return (await world.opened()).state.position.seats[seat].grid.index(tile) + 1


async def arrange(world, change_position):
    with world.env._bot_scope():
        async with world.host.tables.change(1) as change:
            change_position(change.state.position)
            change.set_position(change.state)


async def test_a_run_of_plans_posts_each_board_silently_and_pings_only_the_last(world):
    first, second, third, fourth = await begin(world, players=4, pace="daily")
    for person in (second, third):
        await plan(world, person, "order; end")
    await world.restart()
    await world.env.advance_time(HOUR)
    ear, heard = Ear(world), len(world.env.http_requests)
    await play(world, first, "order; end")

    assert await log(world) == [(0, None, "order; end"), *((n, "planned", "order; end") for n in (1, 2))]
    assert [("Planned" in sent.text, sent.pinged) for sent in ear()] == [
        (False, set()),
        (True, set()),
        (True, {fourth.id}),
    ]
    posts = [r.json for r in world.env.http_requests[heard:] if r.method == "POST" and "/channels/" in r.path]
    assert [bool(post.get("flags", 0) & SILENT) for post in posts] == [True, True, False]
    assert all(move.by_person for move in await moves.since(world.host.db, 1))
    assert await time_left(world, 1) == 3 * DAY


async def test_glen_more_plays_the_first_alternative_that_holds(world):
    first, second, _ = await begin(world, "glenmore")
    view = (await world.opened()).state.view(None)
    one, other, *_ = (space.tile for space in view.track if space.tile and not space.tile.cost)
    for tile in (one, other):
        await plan(world, second, f"take {tile.id}; place {view.cells_for(tile, 1)[0]}")
    await play(world, first, f"take {one.id}; place {view.cells_for(one, 0)[0]}")
    seat, unattended, steps = (await log(world))[1]
    assert (seat, unattended) == (1, "planned") and steps.startswith(f"take {other.id};")


async def test_a_broken_plan_plays_nothing_and_leaves_what_holds_in_the_draft(world):
    first, second = await begin(world, players=2)
    await arrange(world, lambda position: position.seats[1].goods.update(beaver=3))
    await plan(world, second, f"mark {await cell(world, 1, 'tan')}; tan; end")
    await plan(world, second, "order; end")
    await second.slash(world.channel, "plan", note="**fish** @everyone")
    await arrange(world, lambda position: position.seats[1].goods.update(beaver=1))
    ear = Ear(world)
    await play(world, first, "order; end")
    assert "lan" not in ear.one("", second).text and len(await log(world)) == 1

    panel = (await tap(world, second, "play")).response
    assert "Leather +1 instead of +3" in panel.content and r"\*\*fish\*\*" in panel.content
    assert "What still holds is in your draft" in panel.content
    await world.press(second, panel, "confirm")
    assert "Your later plans are on hold" in panel.content
    assert (await log(world))[1][1:] == (None, f"mark {await cell(world, 1, 'tan')}; tan; end")
    # The plan after it was made for another position, and waits for a word.
    await world.press(second, panel, "plan-list")
    assert "on hold" in panel.content
    await second.slash(world.channel, "plan", action="resume")
    await turn_by_typing(world)
    assert (await log(world))[-1] == (1, "planned", "order; end")


@pytest.mark.parametrize("despite_attacks", [False, True])
async def test_an_attack_stops_a_plan_unless_its_author_says_otherwise(world, despite_attacks):
    first, second = await begin(world, players=2)
    territory = next(iter((await world.opened()).state.position.map.wild))

    def face_each_other(position):
        for player in position.seats:
            player.village["warrior"] -= 1
            player.guards[territory] = 1

    await arrange(world, face_each_other)
    await plan(world, second, "order; end")
    if despite_attacks:
        await second.slash(world.channel, "plan", action="despite-attacks")
    await play(world, first, f"mark {await cell(world, 0, 'move')}; act {territory} fight guard 2; end")
    assert len(await log(world)) == 1 + despite_attacks
    assert ("You were attacked" in said(await tap(world, second, "play"))) != despite_attacks


async def test_a_plan_that_asks_is_played_as_far_as_its_draw(world):
    first, second = await begin(world, players=2)
    to_the_draw = f"mark {await cell(world, 1, 'mask')}; draw deck"
    assert "no rule for the draw" in await plan(world, second, to_the_draw)
    ear = Ear(world)
    await play(world, first, "order; end")
    assert (await log(world))[1:] == [(1, "planned", to_the_draw)]
    assert [sent.pinged for sent in ear()] == [set(), {second.id}]
    assert "as you asked" in said(await tap(world, second, "play"))


async def test_an_undo_needs_the_planners_word_and_holds_the_plans_that_it_touches(world):
    first, second, third, fourth = await begin(world, players=4, settings={"undo": "lenient"})
    for person in (second, fourth):
        await plan_by_typing(world, person, turns=2)
    await play(world, first, "order; end")
    await first.slash(world.channel, "game undo")
    assert (await table(world)).turn == 2
    for person in (second, third, fourth):
        await tap(world, person, "agree")
    assert [turn.hold for turn in (await outlook(world, second)).plans.turns] == ["undo", "undo"]
    assert [turn.hold for turn in (await outlook(world, fourth)).plans.turns] == [None, None]

    await play(world, first, "order; end")
    assert len(await log(world)) == 1
    assert "An undo put your plan on hold" in said(await tap(world, second, "play"))
    assert (await table(world)).mover.draft.taps


async def test_a_free_undo_cannot_try_another_move_against_a_plan_that_it_broke(world):
    first, second = await begin(world, "glenmore", 2, settings={"undo": "lenient"})
    view = (await world.opened()).state.view(None)
    one, other, *_ = (space.tile for space in view.track if space.tile and not space.tile.cost)
    await plan(world, second, f"take {one.id}; place {view.cells_for(one, 1)[0]}")
    await play(world, first, f"take {one.id}; place {view.cells_for(one, 0)[0]}")
    # The tile is gone, so nothing of the plan is left.
    told = said(await tap(world, second, "play"))
    assert "Your plan stopped" in told and "your draft" not in told
    await first.slash(world.channel, "game undo")
    await play(world, first, f"take {other.id}; place {view.cells_for(other, 0)[0]}")
    assert [seat for seat, *_ in await log(world)] == [0]


async def test_plans_and_notes_stay_with_their_author(world):
    first, second, third = await begin(world)
    for person in (second, third):
        await plan(world, person, "order; end")
        await person.slash(world.channel, "plan", note=f"secret of {person.id}")
    await world.surely(second, second.slash(world.channel, "game seat", action="hand-over", to=world.fay))
    await tap(world, world.fay, "agree")
    answer = said(await world.fay.slash(world.channel, "plan", action="list"))
    assert "none saved" in answer and "secret" not in answer
    await play(world, first, "order; end")
    assert len(await log(world)) == 1

    await world.end()
    await world.press(third, (await third.slash(world.channel, "forget")).response, "forget")
    assert "secret of" not in await world.host.db.value("SELECT document FROM tables")


@pytest.mark.parametrize("cancel_comes_first", [True, False])
async def test_a_cancel_at_the_moment_of_play_either_counts_or_is_told_that_it_did_not(
    world, monkeypatch, cancel_comes_first
):
    first, second, _ = await begin(world)
    await plan(world, second, "order; end")
    listed = (await second.slash(world.channel, "plan")).response
    panel = (await first.slash(world.channel, "play", turn="order; end")).response
    clicks = [(second, listed, "plan-do"), (first, panel, "confirm")]
    trouble = Trouble(world, monkeypatch)
    with world.together():
        for person, message, action in clicks if cancel_comes_first else reversed(clicks):
            trouble.click(person, message, control(message, action)["custom_id"])
    await world.env.settle()
    was_cancelled = "Cancelled" in listed.content
    assert was_cancelled != ("one was played" in listed.content)
    assert len(await log(world)) == 2 - was_cancelled


async def test_a_plan_waits_through_a_pause_and_a_write_that_fails_plays_neither_turn(world, caplog):
    first, second, third = await begin(world)
    await plan(world, second, "order; end")
    await first.slash(world.channel, "game pause")
    for person in (second, third):
        await tap(world, person, "agree")
    await world.restart(down_for=DAY)
    await first.slash(world.channel, "game resume")
    async with world.host.db.transaction() as tx:
        await tx.run(
            "CREATE TRIGGER full BEFORE INSERT ON moves WHEN NEW.turn BEGIN SELECT RAISE(FAIL, 'full'); END"
        )
    await first.slash(world.channel, "play", turn="order; end; confirm")
    assert await log(world) == []
    caplog.clear()
    async with world.host.db.transaction() as tx:
        await tx.run("DROP TRIGGER full")
    await play(world, first, "order; end")
    assert [unattended for _, unattended, _ in await log(world)] == [None, "planned"]


@pytest.mark.parametrize("wish", ["play", "call"])
async def test_nobody_is_called_for_a_turn_without_a_choice_unless_they_ask(world, wish):
    first, second, _ = await begin(world)

    def last_round(position):
        position.year, position.played, position.turn = position.pack.figures.years, 9, 99
        position.display, position.undrawn, position.pile = (), position.pack.tiles_of(2), 0
        for player in position.seats:
            player.markers = (1, 2, 3)

    await arrange(world, last_round)
    await second.slash(world.channel, "settings me", forced_turns=wish)
    await play(world, first, "order; end")
    assert [each for _, each, _ in await log(world)] == (
        [None, "forced", "forced"] if wish == "play" else [None]
    )


async def test_what_cannot_be_done_says_why(world):
    first, second = await begin(world, "glenmore", 2)
    for options, words in (
        ({"action": "cancel"}, "no plan to cancel"),
        ({"action": "change", "number": 2}, "no plan of that number"),
        ({"action": "resume"}, "None of your plans is on hold"),
        ({"action": "despite-attacks"}, "Nobody can attack you in Glen More"),
        ({"turn": "back"}, "no choice to go back on"),
        ({"turn": "take zz"}, "I stopped at"),
        ({"turn": "ask"}, "A rule comes right after the draw"),
    ):
        await refused(world, second.slash(world.channel, "plan", **options), words)
    await refused(world, world.fay.slash(world.channel, "plan"), "seat")
    assert "your turn already" in said(await first.slash(world.channel, "plan", turn="take A; confirm"))
    assert await log(world) == []


async def test_a_command_does_all_that_it_asks_and_says_so_or_does_nothing(world):
    _, second = await begin(world, players=2)
    assert "first place that is still free" in await plan(world, second, "order; end")
    before = (await outlook(world, second)).plans
    options = {"action": "cancel", "note": "fish"}
    await refused(world, second.slash(world.channel, "plan", turn="zz", **options), "changed nothing")
    assert (await outlook(world, second)).plans == before
    answer = said(await second.slash(world.channel, "plan", turn="order; end; confirm", **options))
    assert all(words in answer for words in ("Plan saved", "Cancelled", "Note saved"))
    assert "Note deleted" in said(await second.slash(world.channel, "plan", note="\u2003"))


async def test_a_typed_line_replaces_a_plan_that_crosses_a_draw(world):
    _, second = await begin(world, players=2)
    await plan(world, second, f"mark {await cell(world, 1, 'mask')}; draw deck; best; end")
    assert "🎲 Show my best combination" in said(await second.slash(world.channel, "plan", number=1))
    await second.slash(world.channel, "plan", number=1, turn="order; end; confirm")
    (turn,) = (await outlook(world, second)).plans.turns
    assert [[part.steps for part in saved] for saved in turn.ranked] == [[["order", "end"]]]


async def test_a_typed_line_asks_for_a_draws_rule_and_can_go_back_over_it(world):
    _, second = await begin(world, players=2)

    async def typed(line):
        return said(await second.slash(world.channel, "plan", turn=line))

    answer = await typed(f"mark {await cell(world, 1, 'mask')}; draw deck; end")
    assert "needs a rule first. Not in the plan yet: end" in answer
    assert "🎲 Show my best" in await typed("best")
    assert "What should it do then?" in await typed("back")
    assert "🎲 Stop and ask me" in await typed("best; back; ask")


async def test_ranking_that_would_change_nothing_is_refused(world):
    _, second = await begin(world, "glenmore", 2)
    view = (await world.opened()).state.view(None)
    tile = next(space.tile for space in view.track if space.tile and not space.tile.cost)
    turn = f"take {tile.id}; place {view.cells_for(tile, 1)[0]}"
    await plan(world, second, turn)
    await refused(world, second.slash(world.channel, "plan", turn=f"{turn}; confirm"), "already saved")
    await refused(world, second.slash(world.channel, "plan", action="first", number=1), "already the first")
