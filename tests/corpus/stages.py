"""The stages at which the corpus's database leaves a game, each reached through the real bot."""

from tests.rig.players import turn_by_typing


async def _play(world, game, channel, turns, **options):
    await world.begin(game, world.people[:3], channel=channel, **options)
    for _ in range(turns):
        if (await world.opened(channel)).table.status == "running":
            await turn_by_typing(world, channel)


async def _type_a_plan(world, channel, *, confirm=False):
    opened = await world.opened(channel)
    steps = opened.game.plan(opened.state.view(opened.table.to_move), "easy", 1)
    typed = [*map(str, steps), *["confirm"] * confirm]
    await (await world.mover(channel)).slash(channel, "play", turn="; ".join(typed))


async def lobby(world, game, channel):
    await world.ann.slash(channel, "game new", game=game, language="fr", invite=world.bob)
    await world.ann.slash(channel, "game computer", level="easy")


async def draft(world, game, channel):
    await _play(world, game, channel, 3, rules="sheet", pace="daily")
    await _type_a_plan(world, channel)


async def mid_turn(world, game, channel):
    """Stops after a draw, in a game that has any."""
    await _play(world, game, channel, 12)
    for _ in range(20):
        if not (await world.opened(channel)).table.mid_turn:
            await _type_a_plan(world, channel, confirm=True)


async def vote(world, game, channel):
    await _play(world, game, channel, 12)
    await world.end(world.bob, channel=channel)


async def paused(world, game, channel):
    await _play(world, game, channel, 5, pace="live")
    for person in world.people[:3]:
        await person.slash(channel, "game pause")


async def shelved(world, game, channel):
    await _play(world, game, channel, 5)
    world.env.inject_error("POST", f"/channels/{channel.id}/messages", status=403, code=160005)
    await turn_by_typing(world, channel)


async def lent_and_undone(world, game, channel):
    await _play(world, game, channel, 6)
    await world.cat.slash(channel, "game seat", action="lend")
    await turn_by_typing(world, channel)
    await world.ann.slash(channel, "game undo")
    if (await world.opened(channel)).table.questions:
        await world.press(world.bob, world.last_post(channel, having="agree"), "agree")


async def post_pending(world, game, channel):
    await _play(world, game, channel, 32)
    world.env.inject_error("POST", f"/channels/{channel.id}/messages", status=403, code=50013, times=99)
    await turn_by_typing(world, channel)


async def abandoned(world, game, channel):
    await _play(world, game, channel, 4)
    await world.end(channel=channel)


async def finished(world, game, channel):
    await _play(world, game, channel, 200)
    await world.ann.slash(channel, "tutorial", game=game)


STAGES = {
    stage.__name__.replace("_", "-"): stage
    for stage in (
        lobby,
        draft,
        mid_turn,
        vote,
        paused,
        shelved,
        lent_and_undone,
        post_pending,
        abandoned,
        finished,
    )
}
