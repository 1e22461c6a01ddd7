"""Servers that have the commands without the bot, take no uploads, or hide a channel from the bot."""

import discord
import pytest
from simcord.backend.models import Overwrite
from simcord.http import router

from tests.rig.players import turn_by_typing
from tests.rig.tables import refused, table
from tests.rig.trouble import refusal
from tests.rig.world import control, said

pytestmark = pytest.mark.usefixtures("quick_host")


@pytest.mark.parametrize("french", [False, True])
async def test_a_server_without_the_bot_is_given_the_invitation(world, french):
    ann, here = world.ann, world.channel
    if french:
        world.speak_french()
    await world.remove_bot()
    link = f"scope=bot+applications.commands&permissions=309237763072&guild_id={world.guild.id}"
    offer = await ann.slash(here, "help")
    assert link in said(offer)
    await refused(world, world.press(ann, offer.response, "new"), link)
    await refused(world, ann.slash(here, "game new", game="wendake"), link)
    for command in ("challenge", "find", "settings server"):
        await refused(world, world.moderator.slash(here, command), link)
    assert link not in said(await ann.slash(here, "rules", game="glenmore"))
    assert link not in said(await ann.slash(here, "forget"))

    await world.invite_bot()
    await ann.slash(here, "game new", game="wendake")
    assert control(world.last_post(), "join")


@pytest.fixture
def no_uploads(world, monkeypatch):
    dispatch = router.dispatch

    def limited(backend, method, path, **request):
        is_direct = (
            path.startswith("/channels/") and not backend.get_channel(int(path.split("/")[2])).guild_id
        )
        if request.get("files") and not is_direct:
            raise refusal(403, 400001)
        return dispatch(backend, method, path, **request)

    monkeypatch.setattr(router, "dispatch", limited)


@pytest.mark.parametrize("game", ["glenmore", "wendake"])
async def test_a_server_that_takes_no_upload_plays_on_in_words(world, no_uploads, game):
    here = world.channel
    await world.begin(game, world.people[:2])
    await turn_by_typing(world)
    post, mover = world.last_post(), await world.mover()
    words = post.embeds[0].description
    assert not post.attachments and "limiting uploads" in words and "**ann**" in words and "**bob**" in words
    assert not (await table(world)).awaiting_post

    panel = (await world.press(mover, post, "play")).response
    assert control(panel, "pick") and "limiting uploads" in panel.content
    as_text = said(await mover.slash(here, "board", text=True))
    assert as_text[:200] in said(await mover.slash(here, "board"))


async def test_an_export_is_the_answer_itself(world):
    await world.begin("glenmore", world.people[:2])
    result = await world.ann.slash(world.channel, "game export")
    assert result.response.ephemeral and len(result.response.attachments) == 1 and not result.followups
    assert world.env.http_requests[-1].path.endswith("/messages/@original")


async def test_where_no_upload_is_taken_an_export_goes_by_direct_message(world, no_uploads):
    ann, backend = world.ann, world.env.backend
    await world.begin("glenmore", world.people[:2])
    assert "sent you the file" in said(await ann.slash(world.channel, "game export"))
    direct = backend.get_dm_channel(ann.id)
    (message,) = backend.messages[direct.id].values()
    assert len(message.attachments) == 1
    world.env.inject_error("POST", f"/channels/{direct.id}/messages", status=403, code=50007)
    assert "cannot send you a direct message" in said(await ann.slash(world.channel, "game export"))


async def test_a_moderator_rescues_the_game_of_a_disguised_channel(world):
    guild, ann, cat = world.guild, world.ann, world.cat
    staff = guild.create_role("helpers", permissions=discord.Permissions(manage_messages=True))
    helper = guild.add_member(world.env.create_user("helper"), roles=[staff])
    other = guild.create_text_channel(
        "other", overwrites={cat: discord.PermissionOverwrite(manage_messages=True)}
    )
    await world.begin("glenmore", world.people[:2])
    # All that Discord says of a channel once the bot cannot see it, whoever else still can.
    made_up = Overwrite(target_id=guild.id, type=0, deny=discord.Permissions(view_channel=True).value)
    world.env.backend.set_overwrite(world.channel.id, made_up)
    await world.env.settle()
    assert (await table(world)).blocked

    await refused(world, ann.slash(other, "game resume", table="1"), "Only a moderator")
    await refused(world, cat.slash(other, "game resume", table="1"), "cannot find")
    assert "Glen More" not in said(await cat.slash(other, "games", server=True))
    mine = (await (await world.mover()).slash(other, "games")).response
    await refused(world, world.press(await world.mover(), mine, "next-game"), "I can no longer see")

    (offer,) = await helper.autocomplete(other, "game resume", "table", "")
    await helper.slash(other, "game resume", table=offer["value"])
    await turn_by_typing(world, other)
