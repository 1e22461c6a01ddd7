"""The planning panel, the list of plans, and whole games that are mostly planned."""

import random
from collections import Counter

import pytest

from bot.store import moves
from bot.tables import turns
from bot.tables.replay import position_after
from render.glenmore.vocabulary import letters
from tests.rig.planners import outlook, plan_by_buttons, plan_by_typing
from tests.rig.players import turn_by_typing
from tests.rig.tables import Ear, seated, table, tap
from tests.rig.world import control, said

pytestmark = pytest.mark.usefixtures("quick_host", "virtual_timers")

each_game = pytest.mark.parametrize("game", ["glenmore", "wendake"])


@pytest.mark.parametrize(
    ("game", "most", "french"), [("glenmore", [3], True), ("wendake", [1, 1, 1, 1, 5], False)]
)
async def test_all_that_can_be_planned_is_planned_by_buttons_and_the_table_sees_nothing(
    world, game, most, french
):
    await world.begin(game, world.people[:3])
    _, person, _ = await seated(world)
    if french:
        world.speak_french()
    before, ear, dice = await table(world), Ear(world), random.Random(3)
    panel = (await tap(world, person, "play")).response
    assert ("si rien ne change" if french else "if nothing else changes") in panel.content
    await plan_by_buttons(world, person, panel, dice)
    while control(panel, "plan-open"):
        await world.press(person, panel, "plan-open")
        await plan_by_buttons(world, person, panel, dice)
    assert [len(turn.ranked) for turn in (await outlook(world, person)).plans.turns] == most
    after = await table(world)
    after.seats[1].plans = before.seats[1].plans
    assert after == before and not ear()


async def test_plans_are_changed_ranked_and_cancelled(world):
    await world.begin("glenmore", world.people[:3])
    *_, person = await seated(world)
    view = (await world.opened()).state.view(None)
    tiles = [space.tile for space in view.track if space.tile and not space.tile.cost][:3]
    lines = [f"take {tile.id}; place {view.cells_for(tile, 2)[0]}; confirm" for tile in tiles]

    async def ranking():
        (turn,) = (await outlook(world, person)).plans.turns
        return [[tile.id for tile in tiles].index(saved[0].steps[0].split()[1]) for saved in turn.ranked]

    for line in lines[:2]:
        listed = (await person.slash(world.channel, "plan", turn=line)).response
    await world.press(person, listed, "plan-do", "first.2")
    assert await ranking() == [1, 0]
    await world.press(person, listed, "plan-do", "change.2")
    assert await ranking() == [1, 0] and control(listed, "plan-back")
    await person.slash(world.channel, "plan", turn=lines[2])
    assert await ranking() == [1, 2]
    await person.slash(world.channel, "plan", action="cancel", number=1)
    assert await ranking() == [2]


async def test_an_unsaved_plan_outlives_the_others_moves_and_becomes_the_draft(world):
    await world.begin("wendake", world.people[:3])
    *_, person = await seated(world)
    panel = (await person.slash(world.channel, "plan", turn="order; end")).response
    await turn_by_typing(world)
    # What is saved must be what was shown.
    await world.press(person, panel, "plan-confirm")
    assert "out of date" in panel.content and not (await outlook(world, person)).plans.turns
    await turn_by_typing(world)
    await world.press(person, panel, "plan-confirm")
    assert "Your turn has come" in panel.content and (await table(world)).turn == 2
    opened = await world.opened()
    assert list(map(str, turns.draft_of(opened, opened.table.mover.person).steps)) == ["order"]


async def test_a_plan_in_glen_more_keeps_the_boards_letters(world):
    await world.begin("glenmore", world.people[:3])
    first, *_ = await seated(world)
    view = (await world.opened()).state.view(None)
    tile = [space.tile for space in view.track if space.tile and not space.tile.cost][2]
    await first.slash(
        world.channel, "play", turn=f"take {tile.id}; place {view.cells_for(tile, 0)[0]}; confirm"
    )
    on_board = letters((await world.opened()).state.view(None))
    in_plan = letters((await outlook(world, first)).turns[0].start)
    assert in_plan.items() < on_board.items() and "A" not in in_plan.values()


async def test_a_confirmed_turn_offers_a_plan_and_explains_it_once(world):
    await world.begin("wendake", world.people[:2])
    answers = [await turn_by_typing(world) for _ in range(4)]
    assert all(control(answer.response, "plan-open") for answer in answers)
    assert ["No need to wait" in said(answer) for answer in answers] == [True, True, False, False]


async def test_a_note_is_written_in_a_form_and_shown_when_the_turn_opens(world):
    await world.begin("glenmore", world.people[:2])
    first, second = await seated(world)
    listed = (await second.slash(world.channel, "plan", action="list")).response
    await second.submit_modal(await world.press(second, listed, "plan-note"), {"note": "Buy\nsheep"})
    assert "sheep" not in said(await first.slash(world.channel, "plan", action="list"))
    await turn_by_typing(world)
    assert "📝 Buy sheep" in said(await tap(world, second, "play"))


async def agree_to_all(world):
    while questions := (await table(world)).questions:
        await tap(world, next(p for p in world.people if p.id == questions[0].awaited[0]), "agree")


async def turn_from_direct(world, user):
    """`/play` there finds the turn that waits."""
    turn = (await table(world)).turn
    await user.slash("play")
    while (opened := await world.opened()).table.turn == turn:
        steps = opened.game.plan(opened.state.view(opened.table.to_move), "easy", turn)
        await user.slash("play", turn="; ".join([*map(str, steps), "confirm"]))
        assert (await table(world)).revision > opened.table.revision


@each_game
async def test_a_whole_game_mostly_by_plans(world, game):
    await world.begin(game, world.people[:3])
    remote = (await seated(world))[-1]
    await remote.slash(world.channel, "settings me", notices="direct")
    told, mishaps, from_direct = Counter(), ["undo", "hand-over", "restart", None, "restart"], 0
    while (now := await table(world)).status == "running":
        mover = await world.mover()
        for person in await seated(world):
            if person is not mover:
                await plan_by_typing(world, person, direct=person is remote and from_direct > 0)
        if stop := now.mover.plans.stop:
            told[stop.reason] += "📋" in said(await mover.slash(world.channel, "play"))
        if mover is remote:
            await turn_from_direct(world, mover.user)
            from_direct += 1
        else:
            await turn_by_typing(world)
        mishap = mishaps.pop(0) if mishaps else None
        if mishap == "restart":
            await world.restart()
        elif mishap == "undo":
            await mover.slash(world.channel, "game undo")
            await agree_to_all(world)
            assert (await table(world)).turn == now.turn
        elif mishap == "hand-over":
            await world.surely(
                mover, mover.slash(world.channel, "game seat", action="hand-over", to=world.fay)
            )
            await agree_to_all(world)

    opened, log = await world.opened(), await moves.since(world.host.db, 1)
    ended = [move for move in log if move.ends_turn]
    assert [move.turn for move in ended] == list(range(opened.table.turn))
    assert position_after(opened.table, opened.pack, log).to_json() == opened.state.to_json()
    assert sum(move.unattended == "planned" for move in ended) > len(ended) / 2
    assert told["undo"] and told["changed"] + told["attacked"]
    assert from_direct and not mishaps
    assert opened.table.rated and all(move.by_person for move in log)
