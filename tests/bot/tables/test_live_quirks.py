"""What live Discord does and the simulator does not, brought about by hand."""

import pytest

from bot.model import Place
from tests.rig.players import turn_by_typing
from tests.rig.tables import DAY
from tests.rig.world import controls, said

pytestmark = pytest.mark.usefixtures("quick_host")


async def test_a_public_menu_is_cleared_so_that_the_same_choice_works_again(world):
    await world.begin("glenmore", world.people[:2])
    post = world.last_post()
    before = len(world.env.http_requests)
    await world.press(world.cat, post, "look", "market")
    edits = [r for r in world.env.http_requests[before:] if r.path.endswith(f"/messages/{post.id}")]
    assert [request.method for request in edits] == ["PATCH"]
    assert controls(world.last_post()) == controls(post) and world.last_post().attachments
    assert said(await world.press(world.cat, world.last_post(), "look", "market"))


async def test_a_private_thread_that_the_bot_has_not_joined_is_named(world, monkeypatch):
    private = Place(kind="thread", channel_id=world.channel.id, parent_id=1, private=True)
    monkeypatch.setattr("cogs.kit.actor.place_of", lambda interaction: private)
    world.env.inject_error("GET", f"/channels/{world.channel.id}", status=403, code=50001)
    assert "Mention me" in said(await world.ann.slash(world.channel, "game new", game="wendake"))
    assert not world.posts()


async def test_a_game_is_shelved_when_the_bot_is_removed_and_moves_by_its_label(world):
    await world.begin("glenmore", world.people[:2])
    moved = (await world.opened()).table.id
    elsewhere = world.guild.create_text_channel("elsewhere")
    await world.begin("wendake", world.people[:2], channel=elsewhere)
    await world.end(channel=elsewhere)
    world.env.backend.emit("GUILD_DELETE", {"id": str(world.guild.id)})
    await world.env.settle()
    assert (await world.opened()).table.status == "shelved"

    await world.restart()
    await world.env.advance_time(60)
    (offer,) = await world.moderator.autocomplete(elsewhere, "game resume", "table", "glen")
    await world.moderator.slash(elsewhere, "game resume", table=offer["name"])
    await turn_by_typing(world, elsewhere)
    await world.end(channel=elsewhere)
    assert (await world.opened(elsewhere)).table.id == moved


async def test_a_pack_goes_with_its_last_table(world):
    async def packs():
        return await world.host.db.value("SELECT count(*) FROM packs")

    await world.begin("glenmore", world.people[:2])
    for game in ("glenmore", "wendake"):
        await world.cat.slash(world.channel, "tutorial", game=game)
    assert await packs() == 2
    await world.env.advance_time(3 * DAY)
    assert await packs() == 1
