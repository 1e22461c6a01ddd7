"""The weekly challenge through the bot, on virtual time."""

from datetime import timedelta

from bot import store
from bot.workers import jobs
from rules import GAMES
from tests.rig.tables import HOUR
from tests.rig.world import said


def until_monday(world):
    now = world.env.now()
    monday = (now + timedelta(days=7 - now.weekday())).replace(hour=0, minute=0, second=0, microsecond=0)
    return (monday - now).total_seconds()


async def next_week(world):
    await world.env.advance_time(until_monday(world) + HOUR)


async def week_of(world, game):
    """Go to the start of the next week that has this game."""
    await next_week(world)
    if GAMES[game].title not in said(await ask(world, world.ann)):
        await next_week(world)


async def ask(world, person):
    return await person.slash(world.channel, "challenge")


async def start(world, person):
    return await world.press(person, (await ask(world, person)).response, "challenge-start")


async def attempt(world, person):
    return await world.host.tables.open(max(await store.tables.naming(world.host.db, person.id)))


async def move(world, person, style=0):
    """Type one move. The same style makes the same move in the same position."""
    opened = await attempt(world, person)
    view = opened.state.view(0)
    steps = jobs.quick_move(view, style) if style else jobs.plan_by_nodes(view, "easy", 0)
    result = await person.slash(world.channel, "play", turn="; ".join([*map(str, steps), "confirm"]))
    assert (await attempt(world, person)).table.revision > opened.table.revision, said(result)
    return result


async def play_out(world, person, style=0):
    """Return the margin, worked out from the final scores."""
    await start(world, person)
    while not (state := (await attempt(world, person)).state).over:
        result = await move(world, person, style)
    own, *others = state.scores
    assert f"margin of {shown(own - max(others))}**" in said(result)
    return own - max(others)


def shown(margin):
    return {1: f"+{margin}", 0: "0", -1: f"\N{MINUS SIGN}{-margin}"}[(margin > 0) - (margin < 0)]


def ranked(text):
    return [line.rsplit(" · ", 1)[0] for line in text.splitlines() if line.startswith(tuple("🥇🥈🥉"))]
