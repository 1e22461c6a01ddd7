"""Leagues through the bot, whose games are played at speed through the host."""

import re

from bot.tables import turns
from bot.workers.jobs import quick_move
from tests.rig.tables import post_with, table


async def crowd(world, count):
    """So many members, the world's own first."""
    for number in range(len(world.people), count):
        world.people.append(world.guild.add_member(world.env.create_user(f"player{number}")))
    await world.env.settle()
    return world.people[:count]


async def sign_up(world, people, organiser=None, game="glenmore", **terms):
    await (organiser or world.fay).slash(world.channel, "league new", game=game, **terms)
    card = post_with(world, "league-join")
    for person in people:
        await world.press(person, card, "league-join")


async def start(world, people, organiser=None, **terms):
    await sign_up(world, people, organiser, **terms)
    organiser = organiser or world.fay
    await world.surely(organiser, organiser.slash(world.channel, "league start"))


def threads(world, round_number):
    """By table."""
    found = [
        each for each in world.channel.threads if re.search(rf"(round|ronde) {round_number} ", each.name)
    ]
    return sorted(found, key=lambda thread: int(re.search(r"table (\d+)", thread.name)[1]))


async def players(world, thread):
    by_id = {person.id: person for person in world.people}
    return [by_id[seat.first.id] for seat in (await table(world, thread)).seats]


async def play(world, thread, most_turns=None):
    """Play to the end, or so many turns, in one change. Only the last board and the podium are posted."""
    with world.env._bot_scope():
        async with world.host.tables.change((await table(world, thread)).id) as change:
            until = None if most_turns is None else change.table.turn + most_turns
            while change.table.status == "running" and change.table.turn != until:
                view = change.state.view(change.table.to_move)
                steps = quick_move(view, change.table.id * 1000 + change.table.revision)
                await turns.commit(change, steps, by_person=change.table.mover.holder is not None)
            boards = [post for post in change.posts if post.kind == "turn"]
            change.posts = [boards[-1], *(post for post in change.posts if post.kind == "podium")]
    await world.env.settle()
    return change.state


def standings(world):
    """(rank, name, points) as the channel reads them."""
    post = next(post for post in world.posts() if post.embeds and post.attachments)
    lines = re.findall(r"`(\d+)` \*\*(.+?)\*\* · (\d+) point", post.embeds[0].description)
    return [(int(rank), name, int(points)) for rank, name, points in lines]


def points(world):
    return {name: total for _, name, total in standings(world)}


def channel_text(world, channel=None):
    return "\n".join(post.content for post in world.posts(channel))
