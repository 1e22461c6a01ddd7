"""What the corpus's second database holds: plans, reviews, a league, a challenge and settings."""

from rules import GAMES
from tests.rig import leagues
from tests.rig.challenge import move, play_out, start
from tests.rig.planners import plan_by_typing
from tests.rig.players import turn_by_typing
from tests.rig.tables import finish
from tests.rig.world import control


async def plans(world, game):
    await world.begin(game, world.people[:2])
    for _ in range(8):
        await turn_by_typing(world)
    for person in world.people[:2]:
        if person is not await world.mover():
            await plan_by_typing(world, person)


async def review(world, game):
    """With a second try at a costly turn left open."""
    await world.begin(game, world.people[:2])
    await finish(world)
    for person in world.people[:2]:
        answer = (await person.slash(world.channel, "game review")).response
        if control(answer, "review-turn"):
            await world.press(person, answer, "review-turn")
            await world.press(person, answer, "try-again")


async def league(world):
    """In its second round of two."""
    await leagues.start(world, world.people[:4], players=2, rounds=2)
    for thread in leagues.threads(world, 1):
        await leagues.play(world, thread)
    await leagues.play(world, leagues.threads(world, 2)[0], 5)


async def challenge(world):
    """One attempt is finished, and one under way."""
    await world.set_server(challenge=world.channel)
    await play_out(world, world.eve)
    await start(world, world.fay)
    await move(world, world.fay)


async def fill(world):
    """Return the channels and threads that were used, by name."""
    places = {}

    def go_to(name):
        world.channel = places[name] = world.guild.create_text_channel(name)

    for game in GAMES:
        for stage in (plans, review):
            go_to(f"{game}-{stage.__name__}")
            await stage(world, game)
    go_to("challenge")
    await challenge(world)
    await world.eve.slash(world.channel, "settings me", time_zone="Tokyo", quiet_from=1, quiet_until=8)
    go_to("league")
    await league(world)
    return places | {f"league/{thread.name}": thread for thread in world.channel.threads}
