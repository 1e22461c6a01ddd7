"""The tutorial, from its first screen to the real game that it offers."""

import random

import pytest

from rules import GAMES
from tests.rig.browser import offers_a_game, press_next
from tests.rig.players import is_panel
from tests.rig.world import control, controls, said

pytestmark = pytest.mark.usefixtures("quick_host")


async def tutorial(world, game):
    return (await world.ann.slash(world.channel, "tutorial", game=game)).response


async def play_until(world, message, reached):
    """Return every text that was shown on the way."""
    dice, shown = random.Random(1), [message.content]
    while not reached(message):
        await press_next(world.ann, message, dice)
        shown.append(message.content)
        assert len(shown) < 80, message.content
    return shown


def table_of(message):
    return next(filter(None, (int(each["custom_id"].split(":")[2]) for each in controls(message))))


@pytest.mark.parametrize("game", GAMES)
async def test_it_teaches_in_private_names_the_winner_and_offers_a_real_game(world, game):
    message = await tutorial(world, game)
    assert "How to win" in message.content and "only you see it" in message.content
    shown = await play_until(world, message, lambda message: offers_a_game(controls(message)))
    assert len({text.partition("🎓")[2].partition("\n")[0] for text in shown}) > 6
    headings = [text.splitlines()[0] for text in shown if text.startswith("###")]
    assert len(headings) == len(set(headings)) and headings[-2] == "### The final count"
    assert sum("### Scoring" in heading for heading in headings) == (3 if game == "glenmore" else 0)

    state = (await world.host.tables.open(table_of(message))).state
    won = "You win" if state.winners == (0,) else "The computer wins"
    assert state.over and f"{won}, by {max(state.scores)} to {min(state.scores)}" in message.content
    assert world.posts() == [] and await world.host.db.value("SELECT count(*) FROM results") == 0

    await world.press(world.ann, message, "new")
    assert (await world.opened()).table.game == game
    assert "not started yet" in said(await world.ann.slash(world.channel, "play"))
    assert "How to win" in (await tutorial(world, game)).content


async def test_a_screen_has_score_hand_and_close_ups_and_a_way_back(world):
    world.speak_french()
    message = await tutorial(world, "wendake")
    first = message.content
    for action, words in (("look", "PV"), ("hand", "")):
        await world.press(world.ann, message, action)
        assert message.attachments and words in message.content and message.content != first
        if action == "look":
            await world.press(world.ann, message, "look", "map")
            assert message.attachments[0].filename == "map.png"
        await world.press(world.ann, message, "continue")
        assert message.content == first


async def test_it_reopens_where_it_was_left_or_starts_again(world):
    message = await tutorial(world, "glenmore")
    await play_until(world, message, lambda message: control(message, "confirm"))
    left, table_id = message.content, table_of(message)
    await world.restart()
    assert "How to win Wendake" in (await tutorial(world, "wendake")).content

    reopened = await tutorial(world, "glenmore")
    assert "where you left it" in reopened.content and not control(reopened, "skip-ahead")
    await world.press(world.ann, reopened, "continue")
    assert reopened.content == left

    again = await tutorial(world, "glenmore")
    await world.press(world.ann, again, "tutorial")
    assert "How to win Glen More" in again.content and table_of(again) != table_id
    assert "cannot find" in said(await world.press(world.ann, reopened, "confirm"))


async def test_after_the_lessons_one_plays_on_or_skips_and_a_second_click_skips_nothing(world):
    message = await tutorial(world, "glenmore")
    await play_until(world, message, lambda message: control(message, "skip-ahead"))
    await world.press(world.ann, message, "continue")
    assert is_panel(message) and "🎓" not in message.content and "skip ahead" in message.content

    held = len((await world.host.tables.open(table_of(message))).state.view(0).scorings)
    one, twin = await tutorial(world, "glenmore"), await tutorial(world, "glenmore")
    for each in (one, twin):
        await world.press(world.ann, each, "skip-ahead")
        assert each.content.startswith(f"### Scoring {held + 1} of 3")
    assert len((await world.host.tables.open(table_of(one))).state.view(0).scorings) == held + 1
