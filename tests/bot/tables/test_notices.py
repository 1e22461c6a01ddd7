"""People hear what they should."""

import discord
import pytest
from simcord.backend.models import Overwrite

from tests.rig.players import turn_by_typing
from tests.rig.tables import DAY, MINUTE, Ear, finish, more, seated, table, turn_of
from tests.rig.trouble import Trouble
from tests.rig.world import control, said

pytestmark = pytest.mark.usefixtures("quick_host")


async def test_followers_hear_only_while_they_see_the_channel_and_can_stop_from_the_message(world):
    await world.begin("glenmore", world.people[:2])
    shut_out, departed, tired = followers = world.people[3:]
    for person in followers:
        await more(world, person, "follow")
    hidden = Overwrite(shut_out.id, 1, deny=discord.Permissions(view_channel=True).value)
    world.env.backend.set_overwrite(world.channel.id, hidden)
    world.guild.remove_member(departed)
    while not (news := tired.user.dm_channel.history()):
        await turn_by_typing(world)
    answer = await tired.user.click(news[0], custom_id=control(news[0], "unfollow")["custom_id"])
    assert "no longer follow" in said(answer) and not (await table(world)).followers
    ear = Ear(world)
    await finish(world)
    assert {sent.channel_id for sent in ear()} == {world.channel.id}
    assert not shut_out.user.dm_channel.history() and not departed.user.dm_channel.history()


@pytest.mark.parametrize("way", ["mention", "direct"])
async def test_someone_whose_seat_the_computer_takes_is_told(world, way):
    await world.begin("glenmore", world.people[:2], pace="live", settings={"timeout": "computer"})
    away, _ = await seated(world)
    await away.slash(world.channel, "settings me", notices=way)
    ear = Ear(world)
    while (await table(world)).held_by(away.id) is not None:
        await turn_of(world, away)
        await world.env.advance_time((await table(world)).mover.clock.bank + 1)
    (told,) = [sent for sent in ear() if "playing your seat" in sent.text]
    assert told.pinged == {away.id} if way == "mention" else told.channel_id == away.user.dm_channel.id


async def test_ending_quiet_hours_releases_what_was_held(world):
    await world.begin("glenmore", world.people[:2])
    first, sleeper = await seated(world)
    await sleeper.slash(world.channel, "settings me", quiet_from=0, quiet_until=9)
    await turn_by_typing(world)
    await first.slash(world.channel, "game pause")
    ear = Ear(world)
    await sleeper.slash(world.channel, "settings me", quiet_until=10)
    await world.env.advance_time(MINUTE)
    assert not ear()
    await sleeper.slash(world.channel, "settings me", quiet_until=0)
    await world.env.advance_time(1)
    turn, question = ear()
    assert "your turn" in turn.text and turn.pinged == question.pinged == {sleeper.id}


async def test_a_double_tap_on_confirm_ends_on_played(world, monkeypatch):
    await world.begin("glenmore", world.people[:3])
    trouble = Trouble(world, monkeypatch)
    ready = await trouble.ready()
    await trouble.confirm(ready)
    played = ready.panel.content
    trouble.click(ready.person, ready.panel, ready.button)
    await world.env.settle()
    assert "Turn played" in played and ready.panel.content == played and await trouble.moves() == 1


async def test_help_and_games_tell_paused_shelved_and_lent_apart(world):
    async def told():
        return [said(await world.ann.slash(world.channel, command)) for command in ("help", "games")]

    await world.begin("glenmore", world.people[:2])
    await more(world, world.ann, "lend")
    help_text, listed = await told()
    assert "playing your seat" in help_text and "Lent" in listed
    await world.bob.slash(world.channel, "game pause")
    help_text, listed = await told()
    assert "is paused" in help_text and "Paused" in listed
    await world.env.advance_time(31 * DAY)
    help_text, listed = await told()
    assert "is shelved" in help_text and "Shelved" in listed
