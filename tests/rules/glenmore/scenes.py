"""Positions written by hand. Every one is checked against the game's invariants."""

from random import Random

import pytest

from rules import IllegalStep
from rules.glenmore import GAME, HOME, REASONS, RESOURCES, Tile
from rules.glenmore.pack.components import STACKS
from rules.glenmore.position import DIE, VACATED
from rules.glenmore.track import TRACK_LENGTH, pieces

# Tiles that a bare starting village cannot place, to fill the track with.
FILLERS = (
    *("1-butcher-cattle", "1-forest-a", "1-forest-b", "1-pasture", "1-quarry-b", "2-field-a", "2-field-b"),
    *("2-quarry", "3-field", "3-forest", "3-meadow", "3-pasture", "2-village-wood", "3-village-stone"),
)
WITH_EVERY_CUBE = "e1 0-quarry-road stone, n1 0-forest-river wood wood, w1 0-field-road grain, " + (
    "s1 0-meadow-river sheep sheep sheep, s2 0-pasture-river cattle cattle"
)


def clan(display="", members=HOME, **holdings):
    """`display` reads "CELL TILE CUBE..., ...", and `members` has a cell for each member."""
    return {"display": display, "members": members, "coins": 0} | holdings


def scene(*clans, track="", players=4, rules="published", levels=None, stacks=None):
    """`track` lists tiles, seats and "die" from the rear. What it leaves out is added."""
    state = GAME.start(players, 1, {"rules": rules})
    tiles = state.position.pack.tiles_under(rules)
    for player, settings in zip(state.position.seats, clans, strict=False):
        _furnish(player, tiles, **settings)
    named = [DIE if word == "die" else int(word) if word.isdigit() else tiles[word] for word in track.split()]
    entries = [piece for piece in pieces(players) if piece not in named] + named
    used = {tile.id for player in state.position.seats for tile in player.display.tiles.values()}
    used |= {*track.split(), *(stacks or "").split()}
    entries += [tiles[filler] for filler in FILLERS if filler not in used][: TRACK_LENGTH - len(entries)]
    used |= {entry.id for entry in entries if isinstance(entry, Tile)}
    spare = [tile.id for tile in tiles.values() if tile.id not in used and tile.stack != "start"]
    undrawn = stacks.split() if stacks else [tile for tile in spare if tiles[tile].stack != "0"]
    state.position.track, state.position.to_move = entries, entries[0]
    state.position.stacks = [tuple(tile for tile in undrawn if tiles[tile].stack == name) for name in STACKS]
    state.position.discarded = tuple(tile for tile in spare if tile not in undrawn)
    state.position.scorings = (((0, 0, 0),) * players,) * sum(
        not stack for stack in state.position.stacks[1:]
    )
    state.position.levels = dict.fromkeys(RESOURCES, 0) | (levels or {})
    state.check()
    return state


def _furnish(player, tiles, display, members, vp=0, **holdings):
    for plot in filter(None, display.split(",")):
        cell, tile, *cubes = plot.split()
        player.lay(cell, tiles[tile])
        for resource in cubes:
            player.add_cube(resource, cell)
    player.members = {cell: members.split().count(cell) for cell in player.members}
    player.vp["trades"] = vp
    for name, value in holdings.items():
        setattr(player, name, value)


def play(state, steps):
    """Play steps separated by commas, and return their events."""
    events = []
    for text in steps.split(","):
        events += state.apply(GAME.parse(text))
        state.check()
    return events


def refused(state, text, reason, **details):
    before = state.to_json(with_pack=False)
    with pytest.raises(IllegalStep) as error:
        state.apply(GAME.parse(text))
    assert error.value.reason == reason
    assert tuple(error.value.details) == dict(REASONS)[reason]
    assert error.value.details | details == error.value.details
    assert state.to_json(with_pack=False) == before


def listed(state, verb):
    return {" ".join(step.args) for step in state.legal_steps() if step.verb == verb}


def mine(state, seat=0):
    return state.view(seat).clans[seat]


def cubes(state, seat=0):
    return {cell: " ".join(plot.cubes) for cell, plot in mine(state, seat).plots.items() if plot.cubes}


def told(events, kind):
    return [event.data for event in events if event.kind == kind]


def track_text(state):
    names = {DIE: "die", VACATED: "-"}
    return [
        entry.id if isinstance(entry, Tile) else names.get(entry, str(entry))
        for entry in state.position.track
    ]


def random_game(players, rules, pack=None):
    """Each position with the events that led to it. Ending a turn is made rare, so that more happens."""
    random, state = Random(players), GAME.start(players, players, {"rules": rules}, pack=pack)
    history = [(state.copy(), [])]
    while not state.over:
        legal = state.legal_steps()
        (step,) = random.choices(legal, [0.1 if step.verb in ("end", "sell") else 1 for step in legal])
        events = state.apply(step)
        history.append((state.copy(), events))
    return history


def shuffled_pack(random):
    """Deals the columns out afresh, so that costs, activations and cards meet as they never do in the box."""
    data = GAME.default_pack.to_json()
    rows = [row for row in data["tiles"] if row["stack"] != "start"]
    effects = [row["card_effect"] for row in rows if row["card"]]
    activations = [row["activation"] for row in rows]
    for row in rows:
        row.update(card=row["id"], card_effect=random.choice(effects), activation=random.choice(activations))
        row["cost"] = random.choice(["", "", "wood+wood", "person+stone", "whisky+grain", "two_different"])
        row["colour"] = random.choice(["grey", "green"])
    return GAME.load_pack(data)
