"""Playing from direct messages, other channels and other servers."""

import random

import discord
import pytest
from simcord.backend.models import Overwrite

from tests.rig.players import is_panel, turn_by_typing
from tests.rig.tables import Ear, refused, seated, table
from tests.rig.world import control, controls, said

pytestmark = pytest.mark.usefixtures("quick_host", "virtual_timers")


def deny(world, user_id, **permissions):
    denied = discord.Permissions(**permissions).value
    world.env.backend.set_overwrite(world.channel.id, Overwrite(user_id, 1, deny=denied))


def direct_posts(world, person):
    return world.posts(person.user.dm_channel)


async def whole_turn(world, channel=None):
    opened = await world.opened(channel)
    steps = opened.game.plan(opened.state.view(opened.table.to_move), "easy", 1)
    return "; ".join([*map(str, steps), "confirm"])


async def tap_through(world, user, panel):
    """Confirm as soon as that is offered, and else choose at random."""
    dice = random.Random(1)
    for _ in range(60):
        if not is_panel(panel):
            return
        if control(panel, "confirm"):
            await world.press(user, panel, "confirm")
            continue
        item = dice.choice([each for each in controls(panel) if ":pick:" in each["custom_id"]])
        if "options" in item:
            await user.select(panel, [item["options"][0]["value"]], custom_id=item["custom_id"])
        elif not item.get("disabled"):
            await user.click(panel, custom_id=item["custom_id"])
    raise AssertionError(panel.content)


async def notified(world, game="glenmore", players=2):
    """Return the second player, whose turn has come by direct message, and that message."""
    await world.begin(game, world.people[:players])
    person = (await seated(world))[-1]
    await person.slash(world.channel, "settings me", notices="direct")
    while await world.mover() is not person:
        await turn_by_typing(world)
    (notice,) = direct_posts(world, person)
    return person, notice


@pytest.mark.parametrize("game", ["glenmore", "wendake"])
async def test_a_whole_turn_is_played_from_the_notice_and_the_channel_sees_it(world, game):
    person, notice = await notified(world, game, players=3)
    rivals = [each for each in await seated(world) if each is not person]
    assert notice.attachments and all(f"**{rival.name}**" in notice.content for rival in rivals)
    before = await table(world)
    await world.restart()
    panel = (await world.press(person.user, notice, "play")).response
    assert panel.ephemeral and f"<#{world.channel.id}>" in panel.content
    await tap_through(world, person.user, panel)
    assert "Turn played" in panel.content and (await table(world)).turn > before.turn
    assert f"**{person.name}**" in world.last_post().content and world.last_post().attachments
    assert direct_posts(world, person)[0].content == notice.content


async def test_a_nickname_survives_play_from_a_direct_message(world):
    nicknamed = world.guild.add_member(world.env.create_user("gus"), nick="Laird")
    world.people.append(nicknamed)
    await world.begin("glenmore", [nicknamed, world.ann])
    while await world.mover() is not nicknamed:
        await turn_by_typing(world)
    await tap_through(world, nicknamed.user, (await nicknamed.user.slash("play")).response)
    assert "Laird" in [each.name for each in (await table(world)).players]


@pytest.mark.parametrize("loss", ["hidden", "left", "unknown"])
async def test_without_the_channel_no_control_or_command_shows_or_plays(world, loss):
    person, notice = await notified(world, "wendake")
    user, elsewhere = person.user, world.guild.create_text_channel("elsewhere")
    panel = (await world.press(user, notice, "play")).response
    more = (await world.press(user, notice, "more")).response
    turn, words = await whole_turn(world), "can no longer see"
    if loss == "hidden":
        deny(world, person.id, view_channel=True)
    elif loss == "left":
        world.guild.remove_member(person)
    else:
        world.env.inject_error("GET", f"/guilds/{world.guild.id}/members/{person.id}", status=503, times=None)
        words = "Discord did not say"
    await world.env.settle()
    for message, actions in ((notice, "play look hand more"), (more, "history export pause resign")):
        for action in actions.split():
            await refused(world, world.press(user, message, action), words)
    pick = control(panel, "pick")
    value = pick["options"][0]["value"] if "options" in pick else None
    await refused(world, world.press(user, panel, "pick", value), words)
    for name, options in (("play", {}), ("play", {"turn": turn}), ("board", {}), ("wendake hand", {})):
        await refused(world, user.slash(name, **options), words)
    if loss != "left":
        await refused(world, person.slash(elsewhere, "play"), words)
        await world.env.advance_time(2 * 86400 + 60)
        reminder = direct_posts(world, person)[-1]
        assert words in reminder.content and not reminder.attachments
        assert bool(control(reminder, "play")) == (loss == "unknown")


async def test_confirm_from_elsewhere_names_what_the_bot_lacks_at_the_table(world):
    person, _ = await notified(world)
    deny(world, world.guild.me.id, attach_files=True)
    await world.env.settle()
    await refused(world, person.user.slash("play", turn=await whole_turn(world)), "Attach Files")


async def test_next_game_crosses_servers_and_commands_follow_it(world):
    ann, far = world.ann, world.env.create_guild()
    there, hall = far.create_text_channel("there"), world.guild.create_text_channel("hall")
    ann_there = far.add_member(ann.user)
    await world.env.settle()
    second = world.guild.create_text_channel("second")
    await world.begin("glenmore", [ann_there], computers=["easy"], channel=there)
    await world.env.advance_time(60)
    await world.begin("glenmore", [ann], computers=["easy"], channel=second)
    await world.begin("glenmore", [ann], computers=["easy"])

    assert f"<#{there.id}>" in said(await ann.slash(hall, "play"))
    assert f"<#{there.id}>" in said(await ann.slash(hall, "board"))
    panel = (await ann.slash(world.channel, "play")).response
    await tap_through(world, ann, panel)
    assert control(panel, "next-game")["label"] == "Next game (2 waiting)"
    await world.press(ann, panel, "next-game")
    assert f"<#{there.id}>" in panel.content
    turn = (await table(world, there)).turn
    await tap_through(world, ann, panel)
    assert (await table(world, there)).turn > turn
    # A channel's own game is never hidden from typed commands by one from elsewhere.
    assert "In this channel’s game" in said(await ann.slash(world.channel, "board"))


async def test_an_old_notice_leads_on_and_a_new_one_takes_no_typed_turn_from_another_game(world):
    person, notice = await notified(world)
    user, other = person.user, world.guild.create_text_channel("other")
    await world.begin("glenmore", [person, world.fay], channel=other)
    while await world.mover(other) is not person:
        await turn_by_typing(world, other)
    assert len(direct_posts(world, person)) == 2
    assert f"<#{world.channel.id}>" in said(await user.slash("board"))
    assert "Turn played" in said(await user.slash("play", turn=await whole_turn(world)))
    await world.end()
    panel = (await world.press(user, notice, "play")).response
    assert is_panel(panel) and f"<#{other.id}>" in panel.content
    await world.end(channel=other)
    history = (
        await world.press(user, (await world.press(user, notice, "more")).response, "history")
    ).response
    await refused(world, world.press(user, history, "play-on"), f"Use this button in <#{world.channel.id}>")
    assert "was abandoned" in said(await world.press(user, notice, "play"))


async def test_a_paused_game_is_resumed_where_it_stands(world):
    await world.begin("glenmore", [world.moderator], computers=["easy"])
    user = world.moderator.user
    await user.slash("play")
    await user.slash("game pause")
    assert (await table(world)).paused
    await user.slash("game resume")
    assert not (await table(world)).paused and (await table(world)).place.channel_id == world.channel.id


async def test_direct_messages_offer_what_works_there_and_say_why_the_rest_does_not(world):
    synced = world.env.backend.commands[None].values()
    offered = {command["name"] for command in synced if 1 in command["contexts"]}
    assert {
        "games",
        "help",
        "rules",
        "legend",
        "tutorial",
        "settings",
        "forget",
        "game",
        "wendake",
    } <= offered
    assert not {"stats", "leaderboard"} & offered
    user = world.ann.user
    for name, options in (("settings server", {}), ("game join", {}), ("games", {"server": True})):
        await refused(world, user.slash(name, **options), "cannot work in direct messages")
    await refused(world, user.slash("board"), "No game is open here")
    advice = said(await user.slash("help"))
    assert "against the computer" in advice and "**Learn**" in advice and "only in its channels" in advice
    assert (await user.slash("legend", game="glenmore")).response.attachments
    assert "Great Lakes" in said(await user.slash("rules", game="wendake"))
    assert control((await user.slash("tutorial", game="glenmore")).response, "continue")
    assert "In your Glen More tutorial" in said(await user.slash("board"))


async def test_a_game_against_the_computer_needs_only_its_opponents(world):
    user, direct = world.ann.user, world.ann.user.dm_channel
    await user.slash("settings me", notices="direct")
    await user.slash("game new", game="wendake")
    await world.press(user, world.last_post(direct), "opponents", "2:easy")
    solo = await table(world, direct)
    assert solo.status == "running" and len(solo.seats) == 3 and not solo.rated
    await refused(world, user.slash("game new", game="glenmore"), "one at a time")
    await refused(world, user.slash("game seat", action="replace"), "alone against the computer")
    await world.env.advance_time(600)
    ear = Ear(world)
    panel = (await world.press(user, world.last_post(direct, having="play"), "play")).response
    await tap_through(world, user, panel)
    sent = ear()
    assert sent and not [each for each in sent if "It is your turn" in each.text]
    assert "Wendake against the computer" in said(await user.slash("score"))
    await world.surely(user, user.slash("game end"))
    await world.press(user, world.last_post(direct), "rematch")
    assert (await table(world, direct)).status == "running"
    await world.press(user, (await user.slash("forget")).response, "forget")
    assert not await world.host.db.rows("SELECT * FROM tables")
