"""Lobbies, invitations, threads, forums, moving a game and a server's settings."""

import discord
import pytest

from tests.rig.players import turn_by_typing
from tests.rig.tables import HOUR, Ear, refused, seated, table, tap
from tests.rig.world import control, controls, said

pytestmark = pytest.mark.usefixtures("quick_host")


def hidden_channel(world, *people):
    overwrites = {who: discord.PermissionOverwrite(view_channel=True) for who in (*people, world.guild.me)}
    overwrites[world.guild.default_role] = discord.PermissionOverwrite(view_channel=False)
    return world.guild.create_text_channel("hidden", overwrites=overwrites)


async def test_a_lobby_by_buttons(world):
    ann, bob, cat, dan, eve, fay = world.people
    here, ear = world.channel, Ear(world)
    await refused(world, ann.slash(here, "game start"), "no game in this channel")
    crowd = {"invite": bob, "invite2": cat, "invite3": dan, "invite4": eve}
    await refused(world, ann.slash(here, "game new", game="wendake", **crowd), "seats 4 at most")
    await dan.slash(here, "settings me", quiet_from=23, quiet_until=8)
    await ann.slash(here, "game new", game="wendake", invite=bob, invite2=ann, invite3=dan)
    ear.one("A table is open, for 2 to 4 players", bob)
    await refused(world, bob.slash(here, "game new", game="glenmore"), "already has a table")
    await refused(world, tap(world, ann, "join"), "already have a seat")
    await refused(world, tap(world, ann, "start"), "needs 2 players")
    await refused(world, ann.slash(here, "play"), "not started")
    await refused(world, tap(world, cat, "start"), "Join")
    for action, value in (("set", "pace:live"), ("computer", "add:easy")):
        await refused(world, tap(world, cat, action, value), "creator, **ann**")
    await refused(world, tap(world, cat, "leave"), "no seat")

    await tap(world, cat, "join")
    await refused(world, tap(world, eve, "join"), "kept for people who were invited")
    await refused(world, cat.slash(here, "game end"), "Only this table’s creator")
    assert "Your answer is awaited" in said(await bob.slash(here, "games"))
    await tap(world, bob, "leave")
    await world.restart()
    await tap(world, ann, "computer", "add:hard")
    await world.env.advance_time(8.1 * HOUR)
    ear.one("a seat is kept for you", dan)
    await tap(world, dan, "join")
    await refused(world, fay.slash(here, "game join"), "Every seat is taken")
    await tap(world, ann, "computer", "remove:hard")
    await tap(world, ann, "set", "pace:daily")
    await tap(world, ann, "set", "language:fr")
    lobby = world.posts()[0]
    assert "**quotidien**" in lobby.content and "Ordinateur" not in lobby.content
    assert "timeout:computer" in [option["value"] for option in control(lobby, "set")["options"]]
    await tap(world, dan, "start")
    await tap(world, cat, "ready")
    assert set(await seated(world)) == {ann, cat, dan} and not controls(world.posts()[0])
    await refused(world, fay.slash(here, "game join"), "already started")
    await refused(world, ann.slash(here, "game set", pace="live"), "already started")

    other = world.guild.create_text_channel("other")
    for closing in (ann.slash(other, "game leave"), world.end(ann, other), world.end(channel=other)):
        await ann.slash(other, "game new", game="glenmore")
        lobby_id = world.last_post(other).id
        await closing
        assert "was closed" in next(post for post in world.posts(other) if post.id == lobby_id).content
    assert "**mod** used a moderator’s power" in world.last_post(other).content


async def test_a_thread_reopens_and_when_locked_or_deleted_its_game_is_moved(world):
    ann, bob, here, backend = world.ann, world.bob, world.channel, world.env.backend
    answer = said(await ann.slash(here, "game new", game="glenmore", thread=True, invite=bob))
    (thread,) = here.threads
    assert thread.mention in answer and thread.name == "Glen More #1 · ann" and not world.posts(thread)[1:]
    await refused(world, ann.slash(thread, "game new", game="glenmore", thread=True), "from a text channel")
    await tap(world, bob, "join", channel=thread)
    await tap(world, bob, "start", channel=thread)

    backend.edit_channel(thread.id, {}, thread_metadata={"archived": True})
    world.env.inject_error("POST", f"/channels/{thread.id}/messages", status=400, code=50083)
    await turn_by_typing(world, thread)
    assert not backend.get_channel(thread.id).thread_metadata.archived
    older, latest = world.posts(thread)[-2:]
    assert [item["label"] for item in controls(older)] == ["Play"] and control(latest, "more")

    backend.edit_channel(thread.id, {}, thread_metadata={"locked": True})
    await world.env.settle()
    assert (await table(world, thread)).status == "shelved"
    await refused(world, ann.slash(thread, "game resume"), "locked")
    backend.edit_channel(thread.id, {}, thread_metadata={"locked": False})
    await ann.slash(thread, "game resume")
    await turn_by_typing(world, thread)

    backend.delete_channel(thread.id)
    await world.env.settle()
    await world.restart()
    assert "Shelved" in said(await ann.slash(here, "games"))
    await refused(world, ann.slash(here, "game resume", table="1"), "Only a moderator")
    await refused(world, world.fay.slash(here, "game resume", table="1"), "cannot find")
    await refused(world, world.moderator.slash(here, "game resume", table="²"), "cannot find")
    (offer,) = await world.moderator.autocomplete(here, "game resume", "table", "bob")
    ear = Ear(world)
    await world.moderator.slash(here, "game resume", table=offer["value"])
    ear.one("has brought this game", await world.mover())
    await turn_by_typing(world)
    assert (await table(world)).turn == 3


async def test_a_servers_settings_and_forum_posts(world):
    ann, here, manager = world.ann, world.channel, world.moderator
    forum = world.guild.create_forum_channel("games")
    await refused(world, ann.slash(here, "settings server", language="fr"), "Manage Server")
    answer = said(await manager.slash(here, "settings server", language="fr", pace="daily", channel=forum))
    assert forum.mention in answer and "daily" in answer
    await world.restart()
    await refused(world, ann.slash(here, "game new", game="glenmore"), forum.mention)
    await refused(world, ann.slash(here, "game new", game="glenmore", thread=True), forum.mention)
    await ann.slash(here, "game new", game="glenmore", forum=forum)
    (post,) = forum.threads
    assert "Rythme\u00a0: **quotidien**" in world.last_post(post).content
    await ann.slash(post, "game computer")
    await ann.slash(post, "game start")
    await turn_by_typing(world, post)
    await refused(world, manager.slash(here, "game resume", table="1"), forum.mention)

    await manager.slash(here, "settings server", language="auto", anywhere=True)
    await ann.slash(here, "game new", game="glenmore")
    assert "Pace: **daily**" in world.last_post().content


async def test_lists_and_moves_respect_who_can_see_a_channel(world):
    ann, bob, cat, here = world.ann, world.bob, world.cat, world.channel
    hidden = hidden_channel(world, ann, bob)
    assert "no table" in said(await ann.slash(here, "games"))
    await ann.slash(here, "game new", game="wendake")
    await world.begin("glenmore", [ann, bob], channel=hidden, pace="daily")
    if await world.mover(hidden) is bob:
        await turn_by_typing(world, hidden)
    _, waiting, _, lobby, _ = said(await ann.slash(here, "games")).splitlines()
    assert "Your turn" in waiting and f"/{hidden.id}" in waiting and "<t:" in waiting and "Open" in lobby
    assert "Glen More" in said(await bob.slash(here, "games", server=True))
    listed = said(await cat.slash(here, "games", server=True))
    assert "Wendake" in listed and "Glen More" not in listed

    # Moderating one channel gives no power over the games of another.
    own = world.guild.create_text_channel(
        "own", overwrites={who: discord.PermissionOverwrite(manage_messages=True) for who in (bob, cat)}
    )
    assert not await cat.autocomplete(own, "game resume", "table", "")
    await refused(world, cat.slash(own, "game resume", table="2"), "cannot find")
    await refused(world, bob.slash(own, "game resume", table="2"), "Only a moderator")
    await refused(world, world.moderator.slash(here, "game resume", table="2"), "already has a table")
    await world.moderator.slash(own, "game resume", table="#2")
    await refused(world, tap(world, ann, "play", channel=hidden), "another channel")
    await turn_by_typing(world, own)


async def test_a_thread_that_cannot_be_opened_is_refused_with_the_cause(world):
    ann, guild, backend = world.ann, world.guild, world.env.backend

    def new(channel, **where):
        return ann.slash(channel, "game new", game="glenmore", **where)

    barred = {guild.me: discord.PermissionOverwrite(create_public_threads=False)}
    await refused(
        world, new(guild.create_text_channel("flat", overwrites=barred), thread=True), "Create Public"
    )
    world.env.inject_error("POST", "/channels/*/threads", status=400, code=160006)
    await refused(world, new(world.channel, thread=True), "too many active threads")

    forum = guild.create_forum_channel("tagged")
    tags = [
        {"id": str(n), "name": name, "moderated": name == "staff", "emoji_id": None, "emoji_name": None}
        for n, name in enumerate(("staff", "games"), 1)
    ]
    backend.edit_channel(forum.id, {"available_tags": tags})
    await world.env.settle()
    # simcord keeps no channel flags.
    world.env.bot.get_channel(forum.id)._flags = discord.ChannelFlags(require_tag=True).value
    await new(world.channel, forum=forum)
    assert backend.get_channel(forum.threads[0].id).applied_tags == [2]
