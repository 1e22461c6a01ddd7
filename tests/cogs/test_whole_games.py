"""Whole games through the real bot, each with restarts, to a final score that its record repeats."""

import io
import random
import re
import shutil
from itertools import cycle
from pathlib import Path

import pytest
from PIL import Image

from bot.store import moves
from bot.workers.renderer import Renderer
from rules import records
from tests.rig.players import turn_by_buttons, turn_by_commands
from tests.rig.world import control

# What a French table must never show.
ENGLISH = (" to play", "Your turn", " takes ", "Confirm ", " points · the ")


async def play_out(world, take_turn, restart_when, seed, **style):
    """Play to the end, restarting once for each condition, in mid-turn, with the draft kept."""
    dice, pending = random.Random(seed), list(restart_when)

    async def between():
        before = await world.opened()
        if due := next((when for when in pending if before.table.mover.draft.taps and when(before)), None):
            pending.remove(due)
            await world.restart()
            assert (await world.opened()).table.mover.draft.taps == before.table.mover.draft.taps

    while (await world.opened()).table.status == "running":
        await take_turn(world, dice, between=between, haste=0.8, **style)
    assert not pending


async def check_ending(world, players):
    opened = await world.opened()
    assert opened.table.status == "finished"
    exported = (await world.fay.slash(world.channel, "game export")).response
    record = records.loads(await exported.attachments[0].read())
    scores = list(records.replay(record).scores)
    assert len(scores) == players and scores == list(opened.state.scores)

    *boards, chart, replay = [post for post in world.posts() if post.attachments]
    assert len(boards) == opened.table.turn + 1
    assert all(post.attachments[0].description for post in (*boards, chart, replay))
    assert max(post.attachments[0].size for post in boards) <= 250_000
    *ending, last = world.posts()[-4:]
    files = [[file.filename for file in post.attachments] for post in ending]
    assert files == [["board.png"], ["scores.png"], ["replay.gif"]]
    assert Image.open(io.BytesIO(await replay.attachments[0].read())).n_frames > 10
    for seat, points in zip(opened.table.seats, scores, strict=True):
        assert f"**{seat.person.name}** · {points} point" in last.content
        assert seat.person.name in boards[-1].embeds[0].description
    assert control(last, "rematch")


def halfway(turn):
    return lambda opened: opened.table.turn >= turn


def drafting(*verbs):
    """The draft holds one of these steps."""
    return lambda opened: any(
        step.split()[0] in verbs for tap in opened.table.mover.draft.taps for step in tap["steps"]
    )


IN_A_TRADE, IN_A_RESTORE = drafting("barter", "buy"), drafting("take", "keep")
ABILITIES = {
    "gain": "goods = { corn = 1, fish = 1 }",
    "exchange": "count = 1",
    "recruit": "count = 1",
    "draw_mask": "count = 1",
    "action": 'action = "trade"',
    "bonus": 'on = "ritual", points = 1',
    "ward": "",
}
ACTIONS = {
    "canoe",
    "move",
    "harvest",
    "hunt",
    "tan",
    "fish",
    "war",
    "show",
    "barter",
    "buy",
    "pay",
    "fire",
    "ritual",
}


def install_generous_pack(world):
    """Every kind of ability, at a price that people who play at random can pay."""
    folder = world.host.settings.packs_dir / "generous"
    shutil.copytree(Path(__file__).parents[1] / "rules/wendake/pinned", folder)
    abilities = cycle(", ".join(filter(None, (f'effect = "{k}"', v))) for k, v in ABILITIES.items())
    text = (folder / "progress.toml").read_text(encoding="utf-8")
    text = re.sub(r"cost = \{.*?\}", "cost = { vegetable = 1 }", text)
    text = re.sub(r"ability = .*", lambda _: f"ability = {{ {next(abilities)} }}", text)
    (folder / "progress.toml").write_text(text, encoding="utf-8")
    # A ward needs a barter and a skull as well, so everyone has one from the start.
    text = (folder / "tribes.toml").read_text(encoding="utf-8")
    (folder / "tribes.toml").write_text(
        re.sub(r"ability = .*", 'ability = { effect = "ward" }', text), "utf-8"
    )
    return folder


def collector(choice, view):
    """Trade whenever possible, buy a kind of ability that nobody has, and use what is bought."""
    owned = {tile.ability.effect for seat in view.seats for tile in seat.progress}
    for verb, args in choice.steps:
        if verb == "buy" and view.pack.progress[args[0]].ability.effect not in {*owned, "ward"}:
            return 2
    # In the last year, one player sends Scouts, whom natives then replace.
    if view.last_year and view.to_move == 0 and (" scout " in choice.key or "· Move" in choice.label):
        return 2
    if view.to_move == 1 and view.year < 4 and "fire" in f"{choice.key} {choice.label}".lower():
        return 2
    if choice.key.startswith("use ") or (choice.key.startswith("mark ") and "Trade" in choice.label):
        return 1
    return 3 if choice.key.startswith("barter") and view.task is None and view.year > 4 else 0


async def all_events(world):
    return [
        event
        for move in await moves.since(world.host.db, (await world.opened()).table.id)
        for event in move.events
    ]


def only_french(world):
    for person in (world.ann, world.bob):
        for message in world.channel.history(viewer=person):
            assert not [words for words in ENGLISH if words in message.content], message.content


async def seat_by_buttons(world, people, *settings):
    for setting in settings:
        await world.press(people[0], world.last_post(), "set", setting)
    for person in people[1:]:
        await world.press(person, world.last_post(), "join")
    await world.press(people[0], world.last_post(), "start")


@pytest.fixture
def few_previews(monkeypatch):
    """Draw every posted board, but only one preview in fifteen, which is most of the time saved."""
    preview, count = Renderer.preview, iter(range(10**6))

    async def sometimes(self, scene, part):
        return None if next(count) % 15 else await preview(self, scene, part)

    monkeypatch.setattr(Renderer, "preview", sometimes)


@pytest.fixture(autouse=True)
def same_deal(monkeypatch, few_previews):
    monkeypatch.setattr("bot.tables.lobby.new_seed", lambda: 7)


async def test_glen_more_for_two_by_commands_in_french(world):
    world.speak_french()
    await world.begin("glenmore", world.people[:2])
    await play_out(world, turn_by_commands, [halfway(12)], seed=1)
    await check_ending(world, 2)
    only_french(world)


async def test_glen_more_for_five_by_buttons_in_english(world):
    offer = (await world.ann.slash(world.channel, "help")).response
    await world.ann.click(offer, label="Play Glen More")
    await seat_by_buttons(world, world.people[:5])
    await play_out(world, turn_by_buttons, [halfway(20)], seed=2)
    await check_ending(world, 5)


async def test_wendake_for_two_by_commands_in_french(world):
    world.speak_french()
    await world.begin("wendake", world.people[:2])
    await play_out(world, turn_by_commands, [IN_A_TRADE, IN_A_RESTORE], seed=3, keen_on=("barter",))
    await check_ending(world, 2)
    only_french(world)


async def test_wendake_for_four_by_buttons_uses_every_action_and_ability(world):
    """The pack's files go as soon as the game begins, and the table keeps its own copy."""
    folder = install_generous_pack(world)
    await world.ann.slash(world.channel, "game new", game="wendake", pack="generous")
    await seat_by_buttons(world, world.people[:4], "tribes:unique")
    shutil.rmtree(folder)
    await play_out(world, turn_by_buttons, [IN_A_TRADE, IN_A_RESTORE], seed=4, keen_on=collector)
    await check_ending(world, 4)
    events = await all_events(world)
    assert ACTIONS | {"tribe", "order", "swap", "replace", "restore"} <= {event.kind for event in events}
    used = {event.data["effect"] for event in events if event.kind == "ability"}
    used |= {"bonus" for event in events if event.kind == "score" and event.data["source"] == "bonus"}
    used |= {"ward" for event in events if event.kind == "smallpox" and event.data["outcome"] == "warded"}
    assert used == set(ABILITIES)
