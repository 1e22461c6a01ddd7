"""A server that the bot has left is purged after the delay, and never by mistake."""

import sqlite3
from contextlib import closing

import discord
import pytest

from bot.store.migrate import MIGRATIONS
from tests.rig import leagues
from tests.rig.tables import DAY, table
from tests.rig.world import running

pytestmark = pytest.mark.usefixtures("quick_host", "virtual_timers")

MIGRATION = next(path for path in MIGRATIONS if "memberships" in path.name)


def sql(world, script):
    with closing(sqlite3.connect(world.data_dir / "longtable.db", isolation_level=None)) as db:
        db.executescript(script)
        return "\n".join(db.iterdump())


async def servers_with_tables(world):
    return {guild_id for (guild_id,) in await world.host.db.rows("SELECT guild_id FROM tables")}


async def another_server(world):
    guild = world.env.create_guild("Another")
    channel = guild.create_text_channel("elsewhere")
    people = [guild.add_member(person.user) for person in world.people[:2]]
    await world.env.settle()
    await world.begin("wendake", people, channel=channel)
    return guild, channel


async def test_everything_about_a_departed_server_goes_and_nothing_else(world):
    ann, bob, here = world.ann, world.bob, world.channel
    owners = world.guild.create_role("owners", permissions=discord.Permissions(administrator=True))
    manager = world.guild.add_member(world.env.create_user("owner"), roles=[owners])
    other, other_channel = await another_server(world)
    await ann.slash(here, "settings me", time_zone="Paris")
    role = world.guild.create_role("ping", mentionable=True)
    await world.set_server(manager, list=here, challenge=here, role=role)
    await world.begin("glenmore", [ann, bob])
    await leagues.play(world, here)
    await world.press(ann, (await ann.slash(here, "challenge")).response, "challenge-start")
    await world.press(ann, (await ann.slash(here, "leaderboard")).response, "post-leaderboard")
    await leagues.start(world, [world.cat, world.dan], manager, rounds=1)
    await leagues.play(world, *leagues.threads(world, 1))
    await world.eve.slash(here, "game new", game="wendake", thread=True)
    await world.env.advance_time(180)
    stored = sql(world, "")
    for name in ("results", "ratings", "servers", "leagues", "challenges", "bulletins", "challenge_attempts"):
        assert f'INSERT INTO "{name}"' in stored, name
    assert "role-called" in stored
    assert "leaderboard-posted" in stored
    traces = [world.guild.id, here.id, world.cat.id, world.eve.id, *(thread.id for thread in here.threads)]

    await world.remove_bot()
    await world.env.advance_time(89 * DAY)
    assert world.guild.id in await servers_with_tables(world)
    await world.env.advance_time(2 * DAY)

    files = b"".join(path.read_bytes() for path in world.data_dir.glob("longtable.db*"))
    stored = sql(world, "")
    assert [trace for trace in traces if str(trace) in stored or str(trace).encode() in files] == []
    assert "Europe/Paris" in stored and await servers_with_tables(world) == {other.id}
    assert (await world.opened(other_channel)).state and stored.count('INSERT INTO "packs"') == 1


async def leave_while_down(world, *guilds, down_for=0, before_start=lambda: None):
    await world.stop()
    for guild in guilds:
        del world.env.backend.guilds[guild.id]
    before_start()
    await world.env.advance_time(down_for)
    await world.env.restart_bot(world.new_bot())
    await world.env.settle()


async def test_only_running_time_counts_and_a_restart_does_not_begin_it_again(tmp_path):
    async with running(tmp_path, purge_days=30) as world:
        await world.begin("glenmore", world.people[:2])
        await leave_while_down(world, world.guild, down_for=100 * DAY)
        await world.env.advance_time(20 * DAY)
        await world.restart(down_for=100 * DAY)
        await world.env.advance_time(9 * DAY)
        assert await servers_with_tables(world)
        await world.env.advance_time(2 * DAY)
        assert not await servers_with_tables(world)


async def test_returning_cancels_it_and_an_outage_is_no_departure(tmp_path):
    async with running(tmp_path, purge_days=30) as world:
        await world.begin("glenmore", world.people[:2])
        await world.remove_bot()
        await world.env.advance_time(29 * DAY)
        await world.invite_bot()
        world.env.backend.emit("GUILD_DELETE", {"id": str(world.guild.id), "unavailable": True})
        await another_server(world)
        await world.env.advance_time(40 * DAY)
        await world.invite_bot()
        await world.ann.slash(world.channel, "game resume")
        assert (await table(world)).status == "running"
        await world.remove_bot()
        await world.env.advance_time(29 * DAY)
        assert world.guild.id in await servers_with_tables(world)


async def test_a_host_can_keep_servers_for_ever(tmp_path):
    async with running(tmp_path, purge_days=0) as world:
        await world.begin("glenmore", world.people[:2])
        await world.remove_bot()
        await world.env.advance_time(100 * DAY)
        assert await servers_with_tables(world)


async def test_another_applications_token_purges_nothing(world, caplog):
    backend = world.env.backend
    other, _ = await another_server(world)
    await world.begin("glenmore", world.people[:2])
    await world.remove_bot()
    await world.env.advance_time(89 * DAY)

    def change_token():
        backend.application_id += 1

    await leave_while_down(world, world.guild, other, before_start=change_token)
    await world.env.advance_time(100 * DAY)
    assert await servers_with_tables(world) == {world.guild.id, other.id}
    assert "kept until `longtable purge`" in caplog.text


@pytest.mark.parametrize("same_application", [True, False])
async def test_a_server_left_before_the_upgrade_gets_the_whole_delay(world, same_application):
    other, channel = await another_server(world)
    await world.begin("glenmore", world.people[:2])
    if not same_application:
        # As for a bot that is tried in one of the real one's servers.
        for message in world.env.backend.messages[channel.id].values():
            message.author_id = world.fay.id

    def upgrade():
        sql(world, "DROP TABLE memberships;" + MIGRATION.read_text(encoding="utf-8"))

    await leave_while_down(world, world.guild, down_for=400 * DAY, before_start=upgrade)
    await world.env.advance_time(89 * DAY)
    assert await servers_with_tables(world) == {world.guild.id, other.id}
    await world.env.advance_time(2 * DAY)
    assert await servers_with_tables(world) == (
        {other.id} if same_application else {world.guild.id, other.id}
    )
