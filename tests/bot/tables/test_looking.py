"""Commands act on the table that a person is looking at, and say which."""

import pytest

from tests.rig.players import is_panel
from tests.rig.world import control, said

pytestmark = pytest.mark.usefixtures("quick_host")
TUTORIAL, CHANNEL = "-# In your Glen More tutorial\n", "-# In this channel’s game of Glen More\n"
DAY = 24 * 3600


@pytest.fixture
async def learner(world):
    """It is their turn in the channel's game, and they have opened a tutorial."""
    await world.begin("glenmore", world.people[:2])
    person = await world.mover()
    await person.slash(world.channel, "tutorial", game="glenmore")
    return person


async def score(world, person, channel=None):
    return said(await person.slash(channel or world.channel, "score"))


async def test_no_command_in_a_tutorial_touches_the_real_game(world, learner):
    before = (await world.opened()).table
    await world.restart()
    offers = await learner.autocomplete(world.channel, "glenmore take", "tile", "")
    taken = await learner.slash(world.channel, "glenmore take", tile=offers[0]["value"])
    assert said(taken).startswith(TUTORIAL) and is_panel(taken.response)
    # This one is about the channel's game, and leaves the tutorial in view.
    assert "can still go on" in said(await learner.slash(world.channel, "game export"))
    played = await learner.slash(world.channel, "play", turn="take A; place n1; confirm")
    assert said(played).startswith(f"{TUTORIAL}### How to win")
    for command in ("score", "board", "hint", "help", "wendake confirm"):
        assert said(await learner.slash(world.channel, command)).startswith(TUTORIAL), command
    assert (await world.opened()).table == before


async def test_a_click_on_either_table_turns_the_commands_to_it(world, learner):
    in_tutorial = (await learner.slash(world.channel, "play")).response
    answer = (await learner.slash(world.channel, "score")).response
    await learner.click(answer, label="This channel’s game")
    assert answer.content.startswith(CHANNEL) and (await score(world, learner)).startswith(CHANNEL)

    await world.press(learner, in_tutorial, "pick", control(in_tutorial, "pick")["options"][0]["value"])
    assert in_tutorial.content.startswith(TUTORIAL) and (await score(world, learner)).startswith(TUTORIAL)

    await world.press(learner, world.last_post(having="play"), "play")
    offers = await learner.autocomplete(world.channel, "glenmore take", "tile", "")
    assert said(await learner.slash(world.channel, "glenmore take", tile=offers[0]["value"])).startswith(
        CHANNEL
    )
    assert (await world.opened()).table.mover.draft.taps


async def test_a_tutorial_holds_for_one_person_in_one_channel_while_it_lasts(world, learner):
    assert not (await score(world, world.cat)).startswith("-# In")
    assert "no game in this channel" in await score(world, learner, world.guild.create_text_channel("other"))
    await world.env.advance_time(2 * DAY + 3600)
    await world.env.settle()
    real = await score(world, learner)
    assert not real.startswith("-# In") and "ann" in real and "bob" in real


async def test_a_loaded_record_is_looked_at_until_one_sits_at_a_new_table(world):
    await world.begin("wendake", world.people[:2])
    asked = await world.moderator.slash(world.channel, "game end")
    await world.press(world.moderator, asked.response, "end")
    (file,) = (await world.ann.slash(world.channel, "game export")).response.attachments
    await world.cat.slash(world.channel, "game load", record=("game.txt", await file.read()))
    await world.ann.slash(world.channel, "game new", game="glenmore")
    assert (await score(world, world.cat)).startswith("-# In the record of Wendake that you loaded\n")
    assert "A table of Glen More is open" in said(await world.cat.slash(world.channel, "help"))
    await world.cat.slash(world.channel, "game join")
    assert (await score(world, world.cat)).startswith(f"{CHANNEL}The game has not started yet")
