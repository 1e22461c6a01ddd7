"""Arranging positions with the pinned components, so that tuning the house set breaks no test."""

from functools import cache
from pathlib import Path
from random import Random

import pytest

from rules import IllegalStep
from rules.chance import Draw
from rules.kit.tuples import adding, without
from rules.wendake import GAME, REASONS
from rules.wendake.position import Piece

PINNED = Path(__file__).with_name("pinned")
RED, BLUE, GREEN = 0, 1, 2
GRID = ("harvest", "move", "tan", "hunt", "fire", "war", "mask", "trade", "canoe-fish")


@cache
def pinned():
    return GAME.read_pack(PINNED)


def pack_with(change):
    """The pinned pack, after `change` has edited its data."""
    data = pinned().to_json()
    change(data)
    return GAME.load_pack(data)


def pack_with_ability(**ability):
    """The pinned pack, in which p10 has this ability."""
    return pack_with(lambda data: data["progress"]["tile"][0].update(ability=ability))


def odd_components(data):
    """Few masks, no canoe, a short display, and abilities that the house set lacks."""
    data["game"]["start"].update(canoes_on_lakes=0, village={"woman": 1, "hunter": 0, "warrior": 2})
    data["game"]["game"].update(advanced_tiles={"2": 2, "3": 2, "4": 2}, ritual_recruits=0, track_max=5)
    for kind in data["masks"]["kinds"]:
        kind.update(cards=1, skulls=1)
    for level in data["progress"]["levels"]:
        level["cost"] = {"corn": 1} if level["level"] == 1 else {}
    for tile, action in zip(data["progress"]["tile"], ["war", "mask", "trade", "hunt"] * 8, strict=False):
        tile["ability"] = {"effect": "action", "action": action}
    data["actions"]["starting"][2]["actions"] = ["fire", "mask", "fire", "trade"]


class Table:
    """A game in which every grid is GRID, and Red is to move."""

    def __init__(self, players=2, pack=None, version=None, **options):
        self.state = GAME.start(players, 1, options, pack=pack or pinned(), version=version)
        for player in self.position.seats:
            player.grid = GRID

    @property
    def position(self):
        return self.state.position

    @property
    def red(self):
        return self.position.seats[RED]

    @property
    def blue(self):
        return self.position.seats[BLUE]

    def play(self, *texts):
        return [event for text in texts for event in self.state.apply(GAME.parse(text))]

    def begin(self, tile):
        """Put the mover's marker on a tile."""
        return self.play(f"mark {self.position.mover.grid.index(tile) + 1}")

    def again(self, tile):
        """Give Red another turn in the same year on this tile, wherever the markers were."""
        position = self.position
        position.placed, position.pending, position.task, self.red.markers = None, (), None, ()
        return self.begin(tile)

    def lay(self, cell, tile):
        self.red.grid = (*self.red.grid[: cell - 1], tile, *self.red.grid[cell:])

    def legal(self, verb=None):
        return [str(step) for step in self.state.legal_steps() if verb in (None, step.verb)]

    def cells(self, verb):
        return [int(text.split()[1]) for text in self.legal(verb)]

    def reveals(self, text):
        assert text in self.legal()
        return self.state.reveals(GAME.parse(text))

    def refuses(self, text, reason, **details):
        before = self.state.to_json(with_pack=False)
        with pytest.raises(IllegalStep) as refusal:
            self.play(text)
        assert refusal.value.reason == reason
        assert set(refusal.value.details) == set(dict(REASONS)[reason])
        assert details.items() <= refusal.value.details.items()
        assert self.state.to_json(with_pack=False) == before

    def idle(self):
        """Play a turn that does nothing: the turn order action first, then the first open cell."""
        legal = self.legal()
        if "keep" in legal:
            return self.play("keep")
        return self.play("order" if "order" in legal else legal[0], "end")

    def idle_until(self, reached):
        events = []
        while not reached(self.position):
            events += self.idle()
        return events

    def put(self, seat, kind, *places):
        """Send pieces from the village: Guards to `A`, the others to an area such as `A1`."""
        position = self.position
        player = position.seats[seat]
        for place in places:
            player.village["warrior" if kind in ("guard", "scout") else kind] -= 1
            if kind == "guard":
                player.guards[place] = player.guards.get(place, 0) + 1
            else:
                position.pieces[self._slot(place)] = Piece(seat, kind)

    def piece(self, place):
        return self.position.pieces[self._slot(place)]

    def _slot(self, place):
        return self.position.map.wild[place[0]].areas[int(place[1]) - 1].slot

    def stock(self, **goods):
        self.red.goods = dict.fromkeys(self.red.goods, 0) | goods

    def goods(self):
        return {good: amount for good, amount in self.red.goods.items() if amount}

    def own(self, *tiles):
        self.red.abilities += tiles

    def offer(self, *tiles):
        self.position.progress = tiles

    def deal(self, seat, *cards):
        position = self.position
        for card in cards:
            position.deck = without(position.deck, card)
        position.seats[seat].secret_cards = adding(position.seats[seat].secret_cards, *cards)

    def discard(self, card):
        """Make this the only card of the discard pile."""
        position = self.position
        position.deck, position.discard = without(adding(position.deck, *position.discard), card), (card,)

    def next_cards(self, *cards):
        self.state.chance.script(Draw("mask", card) for card in cards)


def only(events, kind):
    (found,) = [event for event in events if event.kind == kind]
    return found


def natives(woman, hunter, warrior):
    return {"woman": woman, "hunter": hunter, "warrior": warrior}


def random_game(players, seed, pack=None, **options):
    """Yield (state, step) before each step of a random game, in which actions are seldom declined."""
    state, rng = GAME.start(players, seed, options, pack=pack or pinned()), Random(seed)
    while not state.over:
        legal = state.legal_steps()
        verbs = sorted({step.verb for step in legal})
        verb = rng.choices(verbs, [1 if verb in ("end", "skip", "done", "swap") else 8 for verb in verbs])[0]
        step = rng.choice([step for step in legal if step.verb == verb])
        yield state, step
        state.apply(step)
