"""What events changed: the last turn for the headline, and every turn for the highlights."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from render.glenmore.words.score import final_sources
from rules.glenmore import Tile
from rules.steps import Event


@dataclass
class Turn:
    """The last player's turn. `scoring` is the last of any turn."""

    seat: int | None = None
    tile: str = ""
    discarded: bool = False
    cell: str = ""
    vp: int = 0
    walks: list[tuple[str, str]] = field(default_factory=list)
    scoring: int = 0


def last_turn(events: Sequence[Event]) -> Turn:
    turn = Turn()
    for kind, seat, data, _ in events:
        if kind in ("took", "discarded"):
            turn = Turn(seat, data["tile"], kind == "discarded", scoring=turn.scoring)
        elif kind == "placed":
            turn.seat, turn.tile, turn.cell = seat, data["tile"], data["cell"]
        elif kind == "moved":
            turn.walks.append((data["origin"], data["target"]))
        elif kind == "traded":
            turn.vp += data["vp"]
        elif kind == "gained" and data["item"] == "vp":
            turn.vp += data["amount"]
        elif kind == "scoring":
            turn.scoring = data["number"]
    return turn


@dataclass
class ClanChanges:
    took: bool = False
    placed: list[str] = field(default_factory=list)
    # By cell, the cubes put there.
    produced: Counter[str] = field(default_factory=Counter)
    walks: list[tuple[str, str]] = field(default_factory=list)
    # By icon, and for "vp", how much a count rose or fell.
    counts: Counter[str] = field(default_factory=Counter)


@dataclass
class Changes:
    clans: defaultdict[int, ClanChanges] = field(default_factory=lambda: defaultdict(ClanChanges))
    drawn: set[str] = field(default_factory=set)
    rolled: bool = False
    # By resource, the spaces of the warehouse that filled or emptied.
    warehouse: Counter[str] = field(default_factory=Counter)


def changes_of(events: Sequence[Event], tiles: Mapping[str, Tile]) -> Changes:
    changes = Changes()
    for event in events:
        kind, seat, data, _ = event
        if seat is not None:
            _note_play(changes.clans[seat], event, tiles)
        if kind in ("bought", "sold"):
            changes.warehouse[data["resource"]] += 1 if kind == "bought" else -1
        elif kind == "drawn":
            changes.drawn.add(data["tile"])
        elif kind == "rolled":
            changes.rolled = True
        elif kind in ("scoring", "final"):
            for scorer, line in enumerate(data["lines"]):
                gained = line["total"] if kind == "scoring" else sum(final_sources(line).values())
                changes.clans[scorer].counts["vp"] += gained
    return changes


def _note_play(clan: ClanChanges, event: Event, tiles: Mapping[str, Tile]) -> None:
    kind, _, data, _ = event
    if kind in ("took", "discarded"):
        clan.took = True
    elif kind == "placed":
        clan.placed.append(data["cell"])
    elif kind == "produced":
        clan.produced[data["cell"]] += 1
    elif kind == "moved":
        clan.walks.append((data["origin"], data["target"]))
    for name, amount in _counted(event, tiles):
        clan.counts["coin" if name == "coins" else name] += amount


def _counted(event: Event, tiles: Mapping[str, Tile]) -> Iterator[tuple[str, int]]:
    data = event.data
    match event.kind:
        case "sold":
            yield from ((data["resource"], -1), ("coins", data["price"]))
        case "bought":
            yield "coins", -data["price"]
        case "paid":
            yield data["item"], -1
        case "placed":
            yield "tile", 1
        case "card" if card := tiles[data["tile"]].card:
            yield from (("card", 1), ("tam", card.tams))
        case "gained":
            yield data["item"], data["amount"]
        case "produced":
            yield data["resource"], 1
        case "traded":
            yield from (("vp", data["vp"]), ("whisky", data["whisky"]))
        case "promoted":
            yield "chieftain", 1
