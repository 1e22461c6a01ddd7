"""The demo's players, playing by themselves through the real commands. For screenshots and checks."""

import asyncio

import discord
from simcord import InteractionResult, MemberActor

from bot.cli.demo.room import Demo
from bot.store import tables
from bot.tables.change import Opened


async def command(demo: Demo, player: MemberActor, name: str, **options: str) -> InteractionResult:
    return await player.slash(demo.guild.channel, name, **options)


async def opened(demo: Demo, table_id: int | None = None) -> Opened:
    """A table, by default the channel's."""
    host = demo.bot.host
    return await host.tables.open(table_id or await tables.latest_in(host.db, demo.guild.channel.id) or 0)


async def begin(demo: Demo, game: str, players: int) -> None:
    await command(demo, demo.guild.players[0], "game new", game=game)
    for player in demo.guild.players[1:players]:
        await command(demo, player, "game join")
    await command(demo, demo.guild.players[0], "game start")


async def mover(demo: Demo) -> MemberActor:
    holder = (await opened(demo)).table.mover.holder
    return next(player for player in demo.guild.players if holder and player.id == holder.id)


async def play_turn(demo: Demo, level: str) -> None:
    """Type into /play the turn that a computer of this level would choose."""
    player, now = await mover(demo), await opened(demo)
    turn = now.table.turn
    while now.table.turn == turn and not now.state.over:
        view, revision = now.state.view(now.state.to_move), now.table.revision
        steps = await asyncio.to_thread(now.game.plan, view, level, revision)
        result = await command(demo, player, "play", turn="; ".join([*map(str, steps), "confirm"]))
        now = await opened(demo)
        if now.table.revision == revision:
            raise RuntimeError(f"the turn was refused: {result.response and result.response.content}")


async def delivered(demo: Demo) -> None:
    """Wait until the channel has all the posts of its table."""
    await demo.bot.host.outbox.tasks.finished((await opened(demo)).table.id)


async def latest_board(demo: Demo) -> discord.Message:
    await delivered(demo)
    posts = (post for post in reversed(demo.guild.channel.history()) if not post.flags.ephemeral)
    if board := next((post for post in posts if post.attachments), None):
        return board
    raise RuntimeError("no board has been posted")
