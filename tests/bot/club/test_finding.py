"""The list of open tables, "Find me a game", and the opt-in role."""

import discord
import pytest
from simcord.backend.models import Overwrite

from bot.club import preferences
from tests.rig.tables import HOUR, MINUTE, refused, seated, table, tap
from tests.rig.trouble import Trouble
from tests.rig.world import control, controls, said

pytestmark = pytest.mark.usefixtures("quick_host", "virtual_timers")

SEES, BLIND = discord.PermissionOverwrite(view_channel=True), discord.PermissionOverwrite(view_channel=False)


def new(person, channel, game="wendake", **options):
    return person.slash(channel, "game new", game=game, **options)


def offered(message):
    return [int(c["custom_id"].split(":")[2]) for c in controls(message) if ":sit:" in c["custom_id"]]


def channel_for(world, name, *who):
    rules = {world.guild.default_role: BLIND} | dict.fromkeys((*who, world.guild.me), SEES)
    return world.guild.create_text_channel(name, overwrites=rules)


def organiser(world):
    rights = discord.Permissions(manage_guild=True, manage_roles=True)
    role = world.guild.create_role("organisers", permissions=rights)
    return world.guild.add_member(world.env.create_user("org"), roles=[role])


async def test_the_list_follows_its_tables_and_seats_people_from_afar(world):
    ann, bob, cat, here = world.ann, world.bob, world.cat, world.channel
    lobby = world.guild.create_text_channel("lobby")
    await world.set_server(list=lobby)

    def listing():
        (post,) = world.posts(lobby)
        return post

    assert "No table is waiting" in listing().content
    await new(ann, here, "glenmore", thread=True, hours=6, rated=False)
    await new(ann, here, players=3)
    await new(ann, here, thread=True, players=2, invite=bob)
    await new(ann, here, private=True)
    assert listing().content.splitlines()[1:] == [
        f"#2 **Wendake** · relaxed · 2 free seats · {here.mention}",
        f"#1 **Glen More** · 6 h a turn · 4 free seats · friendly · {here.threads[0].mention}",
    ]
    assert here.mention in said(await bob.click(listing(), label="Join #2"))
    await world.restart()
    assert "1 free seat ·" in listing().content
    assert "has begun" in said(await cat.click(listing(), label="Join #2"))
    assert set(await seated(world)) == {ann, bob, cat} and offered(listing()) == [1]
    assert f"<@{(await world.mover()).id}>" in world.last_post().content

    assert offered((await bob.slash(lobby, "games", server=True)).response) == [3, 1]
    assert offered((await cat.slash(lobby, "games", server=True)).response) == [1]
    await world.set_server(list=here)
    assert "no longer kept" in listing().content and not controls(listing())
    assert offered(world.last_post()) == [1]


async def test_the_list_holds_only_what_all_its_readers_can_see(world, monkeypatch):
    guild, ann = world.guild, world.ann
    members, muted = guild.create_role("members"), guild.create_role("muted")
    lobby = channel_for(world, "lobby", members, world.moderator)
    places = [
        world.channel,
        channel_for(world, "same", members, world.moderator, ann),
        channel_for(world, "fewer", members, ann),
        guild.create_text_channel("not-the-muted", overwrites={muted: BLIND}),
    ]
    for place in places:
        await new(ann, place)
    await world.set_server(list=lobby)
    assert offered(world.last_post(lobby)) == [1, 2]

    world.env.backend.set_overwrite(world.channel.id, Overwrite(muted.id, 0, deny=BLIND.pair()[1].value))
    await world.env.settle()
    assert offered(world.last_post(lobby)) == [2]

    trouble, message = Trouble(world, monkeypatch), world.last_post()
    forged = trouble.click(world.bob, message, "ltb:sit:3:")
    await world.env.settle()
    assert "channels that you can see" in said(forged) and len((await table(world, places[2])).seats) == 1
    assert offered((await world.bob.slash(world.channel, "games", server=True)).response) == [4, 1]


async def test_the_list_catches_up_as_soon_as_the_bot_may_post_again(world):
    lobby = world.guild.create_text_channel("lobby")
    await world.set_server(list=lobby)
    world.env.inject_error("PATCH", f"/channels/{lobby.id}/messages/*", status=403, code=50001)
    await new(world.ann, world.channel)
    assert not offered(world.last_post(lobby))
    world.env.backend.set_overwrite(lobby.id, Overwrite(world.guild.me.id, 1, allow=SEES.pair()[0].value))
    await world.env.settle()
    assert offered(world.last_post(lobby)) == [1]


async def test_find_me_a_game_opens_a_table_or_joins_one_in_two_taps(world):
    ann, bob, cat, dan, here = *world.people[:4], world.channel
    lobby, hidden = world.guild.create_text_channel("lobby"), channel_for(world, "hidden", dan)
    await new(dan, hidden, pace="daily")
    await world.moderator.slash(here, "settings server", channel=here)
    await world.set_server(list=lobby)

    async def find(person, label="Wendake · daily"):
        return said(
            await person.click((await tap(world, person, "find", channel=lobby)).response, label=label)
        )

    assert "I opened one" in await find(ann)
    assert "already have a seat" in await find(ann)
    assert "I opened one" in await find(cat, "Wendake · live")
    assert "has begun" in await find(bob)
    first, _ = here.threads
    assert set(await seated(world, first)) == {ann, bob}
    assert hidden.mention not in await find(dan, "Wendake · live")

    menus = [(await person.slash(here, "find")).response for person in (world.eve, world.fay)]
    with world.together():
        for person, menu in zip((world.eve, world.fay), menus, strict=True):
            await person.click(menu, label="Glen More · relaxed")
    await world.env.settle()
    assert set(await seated(world, here.threads[-1])) == {world.eve, world.fay}


async def test_a_table_with_its_own_hours_is_found_by_them(world):
    ann, bob, here = world.ann, world.bob, world.channel
    await new(ann, here, players=2, hours=6)
    assert not offered((await ann.slash(here, "find")).response)
    menu = (await world.cat.slash(here, "find")).response
    assert "I opened one of Wendake for 2" in said(await world.cat.click(menu, label="Wendake · daily"))
    menu = (await bob.slash(here, "find")).response
    assert "has begun" in said(await bob.click(menu, label="Wendake · 6 h a turn"))
    assert set(await seated(world)) == {ann, bob}


async def test_join_on_a_list_accepts_only_the_settings_that_it_was_drawn_for(world):
    ann, bob, here = world.ann, world.bob, world.channel
    await world.set_server(list=(lobby := world.guild.create_text_channel("lobby")))
    await new(ann, here, players=3)
    earlier = (await bob.slash(lobby, "games", server=True)).response
    await ann.slash(here, "game computer")
    assert "with a computer, unrated" in world.last_post(lobby).content
    assert "have just changed" in said(await bob.click(earlier, label="Join #1"))
    assert (await table(world)).status == "lobby"
    await tap(world, bob, "ready")
    assert (await table(world)).status == "running"


async def test_without_threads_a_found_game_takes_the_channel_if_it_is_free(world):
    barred = {world.guild.me: discord.PermissionOverwrite(create_public_threads=False)}
    flat = world.guild.create_text_channel("flat", overwrites=barred)
    await world.ann.click((await world.ann.slash(flat, "find")).response, label="Wendake · live")
    assert (await table(world, flat)).size == 2
    menu = (await world.bob.slash(flat, "find")).response
    await refused(world, world.bob.click(menu, label="Wendake · daily"), "Create Public Threads")


async def test_the_role_is_pinged_sparingly(world):
    ann, here = world.ann, world.channel
    manager, role = organiser(world), world.guild.create_role("players", mentionable=True)
    lobby = world.guild.create_text_channel("lobby")
    await world.set_server(manager, list=lobby, role=role)

    async def pings_after(seconds):
        await world.env.advance_time(seconds)
        return [post.content for post in world.posts(lobby) if role.id in post.raw_role_mentions]

    await world.begin("glenmore", [ann], computers=["easy"])
    await new(ann, here, thread=True, invite=world.bob)
    await new(ann, here, private=True)
    await new(ann, channel_for(world, "hidden", ann))
    assert not await pings_after(3 * MINUTE)
    await new(ann, here, thread=True)
    await world.restart()
    assert not await pings_after(MINUTE)
    (call,) = await pings_after(1.1 * MINUTE)
    assert "#5 **Wendake**" in call
    (request,) = (r for r in world.env.http_requests if r.method == "POST" and "<@&" in str(r.json))
    assert list(map(int, request.json["allowed_mentions"]["roles"])) == [role.id]
    await new(ann, here, thread=True)
    assert len(await pings_after(2 * HOUR)) == 1
    await new(ann, here, thread=True)
    assert len(await pings_after(3 * MINUTE)) == 2


async def test_the_role_never_hands_out_a_right(world):
    guild, ann, here = world.guild, world.ann, world.channel
    # A new role ranks lowest.
    above, manager = guild.create_role("above"), organiser(world)
    plain, key, gag = (guild.create_role(name) for name in ("plain", "key", "gag"))
    strong = guild.create_role("strong", permissions=discord.Permissions(kick_members=True))
    channel_for(world, "secret", key)
    guild.create_text_channel("quiet", overwrites={gag: discord.PermissionOverwrite(send_messages=False)})
    await manager.slash(here, "settings server")
    await world.set_server(manager, list=here)
    for role in (key, gag, strong):
        await refused(world, world.set_server(manager, list=here, role=role), "plain one")
    await refused(world, world.set_server(manager, list=here, role=above), "could not give")
    await refused(world, world.set_server(list=here, role=plain), "could not give")

    await world.set_server(manager, list=here, role=plain)
    held = world.env.backend.guilds[guild.id].members[ann.id]
    assert "You now have" in said(await tap(world, ann, "notify")) and plain.id in held.role_ids
    assert "no longer have" in said(await tap(world, ann, "notify")) and plain.id not in held.role_ids
    world.env.inject_error("PUT", "/guilds/*/members/*/roles/*", status=403, code=50013)
    await refused(world, tap(world, ann, "notify"), "Manage Roles")
    channel_for(world, "later", plain)
    await world.env.settle()
    await refused(world, tap(world, ann, "notify"), "now carries permissions")
    assert "I do not hand it out" in said(await manager.slash(here, "settings server"))
    assert plain.id not in held.role_ids and control(world.last_post(), "notify")


async def test_a_refused_field_does_not_lose_the_rest_of_the_form(world):
    manager, here = organiser(world), world.channel
    plain = world.guild.create_role("plain", mentionable=True)
    strong = world.guild.create_role("strong", permissions=discord.Permissions(kick_members=True))

    async def saved(words, **fields):
        assert words in said(await world.set_server(manager, **fields))
        server = await preferences.of_server(world.host.db, world.guild.id)
        return server.threads_only, server.list_channel, server.ping_role, server.challenge_channel

    unchanged = "**Opt-in role** was not changed"
    assert await saved(unchanged, role=plain, challenge=here) == (False, None, None, here.id)
    assert await saved(unchanged, threads="threads", list=here, role=strong) == (True, here.id, None, None)
    assert await saved(plain.mention, list=here, role=plain) == (False, here.id, plain.id, None)
    assert await saved("or clear both", role=plain, challenge=here) == (False, here.id, plain.id, here.id)


async def test_the_form_is_for_managers_and_says_what_cannot_work(world):
    mute = {world.guild.me: discord.PermissionOverwrite(send_messages=False, mention_everyone=False)}
    closed = world.guild.create_text_channel("closed", overwrites=mute)
    await world.moderator.slash(world.channel, "settings server")
    await refused(world, world.set_server(challenge=closed), "Send Messages")
    manager = organiser(world)
    quiet = {world.guild.me: discord.PermissionOverwrite(mention_everyone=False)}
    lobby, role = (
        world.guild.create_text_channel("lobby", overwrites=quiet),
        world.guild.create_role("players"),
    )
    answer = said(await world.set_server(manager, list=lobby, role=role, challenge=world.channel))
    assert "not pinged until" in answer and f"results: {world.channel.mention}" in answer
    await new(world.ann, world.channel)
    await world.env.advance_time(3 * MINUTE)
    assert len(world.posts(lobby)) == 1
