"""`/settings check` tries a real channel, says what to mend, and leaves nothing behind."""

import discord
import pytest

from bot.delivery import channel_check
from render.text import has
from tests.rig.tables import refused
from tests.rig.trouble import BUSY, POST, TIDYING, Trouble, refusal
from tests.rig.world import control, running, said

pytestmark = pytest.mark.usefixtures("blank_pictures")


async def check(world, channel=None):
    return said(await world.moderator.slash(channel or world.channel, "settings check"))


def marks(report):
    """Permissions, post, picture, edit, emoji, thread, direct message, tidying."""
    return "".join(line[0] for line in report.splitlines()[1:9])


def left_over(world):
    everywhere = world.env.backend.messages.values()
    return [message for messages in everywhere for message in messages.values() if not message.is_ephemeral]


def channel_where(world, **permissions):
    overwrites = {world.guild.me: discord.PermissionOverwrite(**permissions)}
    return world.guild.create_text_channel("other", overwrites=overwrites)


async def test_it_really_tries_everything_in_silence_and_leaves_nothing(tmp_path):
    async with running(tmp_path, emoji=True) as world:
        await world.host.emoji.tasks.finished(0)
        channel = channel_where(world, manage_threads=True)
        report = await check(world, channel)
        assert marks(report) == "✅" * 8 and "No check failed" in report
        assert not left_over(world) and not channel.threads

        requests = [each for each in world.env.http_requests if each.path.startswith("/channels/")]
        posts = [each for each in requests if each.method == "POST" and each.path.endswith("/messages")]
        assert len({each.path for each in posts}) == 3
        assert all(each.json["flags"] & discord.MessageFlags.silent.flag for each in posts)
        assert sum(bool(each.json.get("attachments")) for each in posts) == 1
        assert "<:lt_wood_" in str([each.json for each in requests if each.method == "PATCH"])

        world.env.inject_error("PATCH", "/channels/*/messages/*", status=400, code=10014, times=2)
        assert "uploading what is missing" in await check(world, channel)
        world.host.emoji.markup.popitem()
        assert "stand in for the rest" in await check(world, channel)


async def test_without_manage_threads_its_thread_is_closed_and_named(world):
    world.speak_french(world.moderator)
    channel = channel_where(world, manage_threads=False)
    report = await check(world, channel)
    (thread,) = channel.threads
    assert marks(report) == "✅✅✅✅➖✅✅✅" and f"{thread.mention} est fermé" in report
    assert world.env.backend.get_channel(thread.id).thread_metadata.archived and not left_over(world)


async def test_an_announcement_that_it_cannot_find_is_owned_up_to(world):
    report = await check(world, channel_where(world, read_message_history=False))
    assert marks(report)[-1] == "❌" and len(left_over(world)) == 1


@pytest.mark.parametrize(
    ("permission", "name", "expected"),
    [
        ("view_channel", "View Channel", "❌➖➖➖➖➖✅✅"),
        ("send_messages", "Send Messages", "❌➖➖➖"),
        ("attach_files", "Attach Files", "❌✅➖✅➖❌✅✅"),
        ("create_public_threads", "Create Public Threads", "✅✅✅✅➖❌✅✅"),
    ],
)
async def test_a_missing_permission_is_named(world, permission, name, expected):
    report = await check(world, channel_where(world, **{permission: False}))
    assert marks(report).startswith(expected) and name in report and not left_over(world)


async def test_each_refusal_has_its_step_and_its_remedy(world, monkeypatch):
    trouble, direct = Trouble(world, monkeypatch), world.env.backend.get_dm_channel(world.moderator.id).id
    for stage, error, expected, remedy in (
        (POST, refusal(400, 200000), "✅❌➖➖➖✅✅✅", "AutoMod"),
        (POST, BUSY[503], "✅❌➖➖➖✅✅✅", "Check again in a moment"),
        (TIDYING, refusal(400, 12345), "✅✅✅❌➖✅✅✅", "code 12345"),
        ("POST /channels/*/threads", refusal(400, 160006), "✅✅✅✅➖❌✅✅", "too many active threads"),
        (f"POST /channels/{direct}/messages", refusal(403, 50007), "✅✅✅✅➖✅❌✅", "Privacy Settings"),
    ):
        trouble.fail(stage, error)
        report = await check(world)
        assert marks(report) == expected and remedy in report and "1 check failed" in report
        assert not left_over(world)
    trouble.fail("DELETE /channels/*/messages/*", BUSY[503])
    assert "delete what is left" in await check(world) and len(left_over(world)) == 1


def test_every_cause_has_its_message():
    assert all(has(f"check-cause-{cause}") for cause in channel_check._CAUSES.values())


async def test_a_forum_is_checked_from_a_post_and_a_game_is_left_alone(world):
    forum = world.guild.create_forum_channel("games")
    await world.ann.slash(world.channel, "game new", game="wendake", forum=forum)
    await world.bob.slash(world.channel, "game new", game="glenmore", thread=True)
    (post,), (thread,) = forum.threads, world.channel.threads
    await world.moderator.slash(world.channel, "settings server", channel=forum)
    before = [message.id for message in world.posts(post)]
    assert marks(await check(world, post)) == "✅✅✅✅➖✅✅✅" and len(forum.threads) == 1
    assert sum(each.path == f"/channels/{forum.id}/threads" for each in world.env.http_requests) == 2
    assert [message.id for message in world.posts(post)] == before
    report = await check(world, thread)
    assert marks(report) == "✅✅✅✅➖➖✅✅" and f"keeps its games to {forum.mention}" in report


async def test_only_a_manager_checks_and_is_offered_it_where_the_need_arises(world):
    ann, manager, mute = world.ann, world.moderator, channel_where(world, attach_files=False)
    await refused(world, ann.slash(world.channel, "settings check"), "Manage Server")
    await refused(world, ann.user.slash("settings check"), "cannot work in direct messages")
    assert not control((await ann.slash(mute, "game new", game="glenmore")).response, "check")
    offers = [
        await manager.slash(mute, "game new", game="glenmore"),
        await manager.slash(mute, "settings server"),
        await manager.slash(mute, "help"),
    ]
    await world.restart()
    for offer in offers:
        await world.press(manager, offer.response, "check")
        assert "I lack **Attach Files**" in offer.response.content and control(offer.response, "check")
