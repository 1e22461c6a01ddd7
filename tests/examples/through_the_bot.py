"""Plays the installed plug-ins through the bot. test_nim.py runs this, in a process that has them."""

import random

import pytest

from rules import records
from tests.rig.players import turn_by_buttons, turn_by_commands
from tests.rig.world import control, said


async def play_out(world, take_turn):
    """Play to the end, with a restart at the first tap, and check the result against the exported record."""
    dice, restarts = random.Random(1), []

    async def restart_once():
        if not restarts:
            restarts.append(await world.restart())

    while not (await world.opened()).state.over:
        await take_turn(world, dice, between=restart_once)
    assert restarts
    exported = (await world.fay.slash(world.channel, "game export")).response
    state = records.replay(records.loads(await exported.attachments[0].read()))
    assert state.over and state.scores == (await world.opened()).state.scores
    *pictures, podium = world.posts()[-4:]
    assert [len(post.attachments) for post in pictures] == [1, 1, 1] and control(podium, "rematch")
    return state


def channel_text(world):
    return "\n".join(post.content for post in world.posts())


async def test_nim_by_buttons(world):
    await world.begin("nim", world.people[:2])
    state = await play_out(world, turn_by_buttons)
    # Seat 0 takes the odd turns, and the last counter wins.
    assert state.winners == ((state.turn - 1) % 2,)
    assert channel_text(world).count(" from heap ") == state.turn


@pytest.mark.usefixtures("blank_pictures")
async def test_misere_nim_by_commands_in_french(world):
    world.speak_french()
    await world.ann.slash(world.channel, "game new", game="nim")
    await world.press(world.ann, world.last_post(), "set", "rules:misere")
    await world.bob.slash(world.channel, "game join")
    assert "le dernier jeton perd" in channel_text(world)
    await world.ann.slash(world.channel, "game start")
    mover = await world.mover()
    assert "Il en reste 3 dans le tas a" in said(await mover.slash(world.channel, "play", turn="prendre a 4"))
    assert "dernier jeton perd." in said(await mover.slash(world.channel, "rules"))
    state = await play_out(world, turn_by_commands)
    assert state.winners == (state.turn % 2,)
    assert channel_text(world).count(" dans le tas ") == state.turn


@pytest.mark.usefixtures("blank_pictures")
@pytest.mark.parametrize(("game", "computers"), [("nim", ["hard"]), ("cards", ["easy", "normal"])])
async def test_against_the_computer(world, caplog, game, computers):
    await world.begin(game, [world.ann], computers=computers)
    state = await play_out(world, turn_by_buttons)
    assert state.players == 1 + len(computers)
    # The host plays at random for a worker that fails, and says so only in its log.
    assert not [record.message for record in caplog.records if record.levelname == "WARNING"]


async def test_looking_and_learning(world):
    async def ask(command, **arguments):
        return await world.ann.slash(world.channel, command, **arguments)

    assert "Make a choice below" in said(await ask("tutorial", game="nim"))
    await world.begin("nim", world.people[:2])
    assert "Heap b: 4" in said(await ask("board", text=True))
    for command in ("board", "score", "legend"):
        assert (await ask(command)).response.attachments


async def test_only_its_holder_sees_a_card(world):
    await world.begin("cards", world.people[:2])
    mover = await world.mover()
    await mover.slash(world.channel, "cards draw")
    panel = said(await mover.slash(world.channel, "cards confirm"))
    state = (await world.opened()).state
    card = str(state.position.hands[state.to_move][-1])
    other = world.bob if mover is world.ann else world.ann
    assert f"draws {card}." in panel and card in said(await mover.slash(world.channel, "cards hand"))
    assert f"{card})" not in said(await other.slash(world.channel, "cards hand"))
    assert f"draws {card}" not in channel_text(world)
