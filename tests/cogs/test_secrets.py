"""Two games that differ only in one seat's secrets and another's plans look the same to everyone else."""

import asyncio
import json
import random
import re
from collections import defaultdict

import pytest
from simcord.http import router

from benchmarks.planning import next_plan
from bot.delivery.outbox import Outbox
from bot.workers.pool import Workers
from rules import GAMES
from rules.chance import Chance, Draw
from rules.log import play
from tests.rig.planners import line_of, outlook
from tests.rig.tables import DAY, more, seated
from tests.rig.tour import every_command, tour
from tests.rig.world import running, said

GAME, PLAYERS, SEED = GAMES["wendake"], 3, 7
# These would end the game or take the seat, after which its secrets are rightly shown; or leave the table.
UNSAFE = ("end", "game end", "forget", "resign", "game new", "new", "tutorial", "pass-seat", "replace")
UNSAFE += ("league new", "league-new", "challenge-start", "find-game")
# One onlooker is enough for these.
SAME_FOR_ALL = (
    "rules",
    "topic",
    "legend",
    "legend-page",
    "settings me",
    "settings server",
    "game set",
    "game computer",
)


def two_games():
    """Return a set-up, two logs, and the seat to move, which has drawn another card and turtle in each."""
    state, log, secret_draws = GAME.start(PLAYERS, SEED), [], defaultdict(dict)
    setup = state.chance.take_drawn()
    while True:
        seat, turn, variant = state.to_move, state.turn, log
        for index in secret_draws[seat].values():
            variant = variant and with_another_draw(setup, variant, index, seat)
        if variant and len(secret_draws[seat]) == 2:
            return setup, log, variant, seat
        while state.turn == turn:
            for step in GAME.plan(state.view(seat), "easy", turn):
                entry, events = play(state, step)
                if entry.draws and any(event.secret for event in events):
                    secret_draws[seat][entry.draws[0].source.partition("-")[0]] = len(log)
                log.append(entry)


def draws_of(setup, log):
    return [*setup, *(draw for entry in log for draw in entry.draws)]


def position(setup, log):
    """The position after a log, with everything that happened in public."""
    state = GAME.start(PLAYERS, SEED, script=draws_of(setup, log))
    events = [event.seen_by(None) for entry in log for event in state.apply(entry.step)]
    return state, events


def with_another_draw(setup, log, index, seat):
    """The same game, but for what one seat drew in secret at one step; None if that has come to light."""
    source, drawn = log[index].draws[0]
    original, events = position(setup, log)
    others = [None, *(other for other in range(PLAYERS) if other != seat)]
    before = position(setup, log[:index])[0].view(seat)
    outcomes = {play(GAME.sample(before, seed), log[index].step)[0].draws[0] for seed in range(30)}
    for draw in sorted(outcomes - {(source, drawn)}):
        variant = list(log)
        variant[index] = log[index]._replace(draws=(draw, *log[index].draws[1:]))
        try:
            state, its_events = position(setup, variant)
        except ValueError:
            continue
        if its_events == events and all(
            state.view(n).to_json() == original.view(n).to_json() for n in others
        ):
            return variant
    return None


def scene_as_bytes(scene, part):
    """All that a picture is made from, which is stricter than its pixels and much quicker."""
    return json.dumps(
        [part, scene.view.to_json(), scene.events, scene.earlier, scene.names, dict(scene.marks)]
    ).encode()


def deal_as_logged(patch, setup, log):
    """Make the table's chance give the log's outcomes."""
    logged, pick = defaultdict(list), Chance.pick
    for source, outcome in draws_of(setup, log):
        logged[source].append(outcome)

    def pick_as_logged(chance, source, outcomes):
        count = chance.to_json()["counts"].get(source, 0)
        if chance.seed == SEED and not chance.unused and count < len(logged[source]):
            chance.script([Draw(source, logged[source][count])])
        return pick(chance, source, outcomes)

    patch.setattr(Chance, "pick", pick_as_logged)


def record_requests(patch):
    """Return a list that gets each request's address, body and files. Nonces follow the real clock."""
    sent, dispatch = [], router.dispatch

    def recording(backend, method, path, **request):
        body = json.dumps(request.get("json"), default=str)
        files = [file.fp.getvalue() for file in request.get("files") or ()]
        sent.append((method, path, re.sub(r'"nonce": "[\w.]+"', "", body), files))
        return dispatch(backend, method, path, **request)

    patch.setattr(router, "dispatch", recording)
    return sent


def record_tokens(world):
    """Return, by person, the tokens of their interactions, through which only they are answered."""
    tokens, emit = defaultdict(set), world.env.backend.emit

    def recording(name, data):
        if name == "INTERACTION_CREATE":
            tokens[int(data.get("member", data)["user"]["id"])].add(data["token"])
        emit(name, data)

    world.env.backend.emit = recording
    return tokens


async def type_in(world, people, log):
    state, part = GAME.start(PLAYERS, SEED), []
    for entry in log:
        part.append(str(entry.step))
        confirms = state.reveals(entry.step) or state.ends_turn(entry.step)
        state.apply(entry.step)
        if confirms:
            await people[entry.seat].slash(world.channel, "play", turn="; ".join([*part, "confirm"]))
            part = []
    assert (await world.opened()).state.to_json() == state.to_json()


async def think(world, person, *, plans):
    """Two commands either way, since every message moves the simulated ids on."""
    line = line_of(next_plan(await outlook(world, person), "easy"))
    for options in ({"turn": line}, {"note": "Fish first"}):
        await person.slash(world.channel, "plan", **(options if plans else {"action": "list"}))
    assert len((await outlook(world, person)).plans.turns) == plans


async def play_and_look(folder, setup, log, seat, *, plans):
    """Return the seat's hand as its holder sees it, what the others tried, and all that they were sent."""
    with pytest.MonkeyPatch.context() as patch:
        deal_as_logged(patch, setup, log)
        sent = record_requests(patch)
        async with running(folder) as world:
            tokens = record_tokens(world)
            await world.begin(GAME.id, world.people[:PLAYERS], pace="daily", settings={"undo": "lenient"})
            people = await seated(world)
            holder, rival, planner = people[seat], people[seat - 1], people[seat - 2]
            await rival.slash(world.channel, "settings me", notices="direct")
            await more(world, world.fay, "follow")
            await type_in(world, people, log)
            hand = said(await holder.slash(world.channel, "wendake hand"))
            await think(world, planner, plans=plans)

            tried = await tour(world, world.fay, skip=UNSAFE)
            tried |= await tour(world, world.moderator, skip=(*UNSAFE, *SAME_FOR_ALL, "game seat", "board"))
            await world.restart(down_for=DAY)
            await world.env.advance_time(DAY)
            assert await world.mover() is holder
            tried |= await tour(world, rival, skip=(*UNSAFE, *SAME_FOR_ALL))
            commands = {command.qualified_name for command in every_command(world)}
    assert commands - set(UNSAFE) <= tried
    private = tokens[holder.id] | tokens[planner.id]
    for_others = [request for request in sent if not private & set(request[1].split("/"))]
    return hand, tried, for_others


@pytest.fixture(autouse=True)
def same_table(monkeypatch):
    async def run_here(self, seconds, function, *args, **_):
        return function(args[0], "easy", *args[2:])

    deliver = Outbox._deliver

    async def deliver_after_answers(self, table_id):
        """A public post would race the private answer for the next simulated id."""
        if under_way := self._client.host.interactions:
            await asyncio.wait(under_way)
        return await deliver(self, table_id)

    monkeypatch.setattr(Outbox, "_deliver", deliver_after_answers)
    monkeypatch.setattr(Workers, "run", run_here)
    monkeypatch.setattr("bot.workers.renderer.scene_png", scene_as_bytes)
    monkeypatch.setattr("bot.tables.lobby.new_seed", lambda: SEED)
    monkeypatch.setattr("secrets.SystemRandom", lambda: random.Random(1))


async def test_nothing_sent_to_anyone_else_depends_on_a_hand_a_turtle_or_a_plan(tmp_path):
    setup, log, variant, seat = two_games()
    hand, tried, sent = await play_and_look(tmp_path / "one", setup, log, seat, plans=False)
    other_hand, _, other_sent = await play_and_look(tmp_path / "other", setup, variant, seat, plans=True)

    assert hand != other_hand
    assert {"play", "look", "hand", "more", "history", "export", "game undo", "lend", "plan-pick"} <= tried
    assert sum(len(files) for *_, files in sent) > 100
    for request, other in zip(sent, other_sent, strict=True):
        assert request == other
