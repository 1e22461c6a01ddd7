"""Simulated people who plan their turns."""

from bot.tables import planning
from render.draft import Tap
from render.plan_text import rule_key
from render.voice import Voice
from tests.rig.players import pick
from tests.rig.world import control, controls, said


async def outlook(world, person):
    opened = await world.opened()
    return planning.outlook(opened, opened.table.seats[opened.table.seat_of(person.id)].person)


def plan_line(opened, ahead, level="easy"):
    """What a computer level would plan next, crossing each draw by its first rule, as `/plan` reads it."""
    draft, pieces = planning.draft_of(opened, ahead), []
    while True:
        steps = tuple(opened.game.plan(draft.rest.start, level, opened.table.turn))
        draft = draft.going_on(draft.rest.then(Tap(steps, afresh=True)))
        pieces += map(str, steps)
        if draft.is_complete:
            return "; ".join([*pieces, "confirm"])
        pieces.append(Voice("en")(f"{rule_key(opened.table.game, draft.rules[0])}.name"))
        draft = draft.crossed(draft.rules[0])


async def plan_by_typing(world, person, turns=5):
    """Give each turn that can be foreseen one plan."""
    for _ in range(turns):
        ahead = await outlook(world, person)
        if ahead.target is None or ahead.target[1] or ahead.plans.target:
            return
        result = await person.slash(world.channel, "plan", turn=plan_line(await world.opened(), ahead))
        assert said(result).startswith("✅ Plan"), said(result)


async def plan_by_buttons(world, person, panel, dice, seen=lambda message: None):
    """Plan one turn at random, from a planning panel. `seen` is given the message before each tap."""
    for _ in range(200):
        seen(panel)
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
