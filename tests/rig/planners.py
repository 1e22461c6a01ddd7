"""Simulated people who plan their turns."""

from functools import partial

from benchmarks.planning import next_plan
from bot.tables import planning
from render.plan_text import as_typed
from render.voice import Voice
from tests.rig.players import pick
from tests.rig.world import control, controls, said


async def outlook(world, person):
    opened = await world.opened()
    return planning.outlook(opened, opened.table.seats[opened.table.seat_of(person.id)].person)


def line_of(draft):
    """A complete plan, as `/plan` reads it."""
    parts = [each.part for each in draft.completed()]
    return as_typed(draft.start.game, parts, Voice("en")).strip("`") + "; confirm"


async def plan_by_typing(world, person, turns=7, *, direct=False):
    """Plan what `easy` would, as far as can be foreseen, with up to three alternatives."""
    for _ in range(turns):
        ahead = await outlook(world, person)
        if ahead.target is None or ahead.target[1] > 2 or not (draft := next_plan(ahead, "easy")):
            return
        slash = person.user.slash if direct else partial(person.slash, world.channel)
        answer = said(await slash("plan", turn=line_of(draft)))
        assert "✅ Plan" in answer, answer


async def plan_by_buttons(world, person, panel, dice):
    """Plan one turn at random, from a planning panel."""
    for _ in range(200):
        if control(panel, "plan-do"):
            return
        draft = planning.draft_of(await world.opened(), await outlook(world, person))
        rest = draft.rest
        choices = [] if rest.held else [c for menu in rest.prompt(Voice("en")).menus for c in menu.choices]
        confirms = [
            c for c in controls(panel) if ":plan-confirm:" in c["custom_id"] and not c.get("disabled")
        ]
        if draft.rules:
            await world.press(person, panel, "plan-rule", dice.choice(draft.rules))
        elif confirms and (not choices or dice.random() < 0.6):
            await person.click(panel, custom_id=dice.choice(confirms)["custom_id"])
        else:
            await pick(person, panel, dice.choice(choices))
    raise AssertionError("the plan is never saved")
