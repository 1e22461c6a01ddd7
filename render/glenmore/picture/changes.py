"""What the last events changed, for the highlights and the headline."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from rules.steps import Event


@dataclass
class Changes:
    """Of several turns, only the last player's is kept. `drawn` and `scoring` cover them all."""

    seat: int | None = None
    tile: str = ""
    discarded: bool = False
    cell: str = ""
    vp: int = 0
    produced: Counter[str] = field(default_factory=Counter)
    walks: list[tuple[str, str]] = field(default_factory=list)
    drawn: set[str] = field(default_factory=set)
    scoring: int = 0


def changes_of(events: Sequence[Event]) -> Changes:
    changes = Changes()
    for kind, seat, data, _ in events:
        if kind in ("took", "discarded"):
            changes = Changes(
                seat, data["tile"], kind == "discarded", drawn=changes.drawn, scoring=changes.scoring
            )
        elif kind == "placed":
            changes.seat, changes.tile, changes.cell = seat, data["tile"], data["cell"]
        elif kind == "produced":
            changes.produced[data["cell"]] += 1
        elif kind == "moved":
            changes.walks.append((data["origin"], data["target"]))
        elif kind == "traded":
            changes.vp += data["vp"]
        elif kind == "gained" and data["item"] == "vp":
            changes.vp += data["amount"]
        elif kind == "drawn":
            changes.drawn.add(data["tile"])
        elif kind == "scoring":
            changes.scoring = data["number"]
    return changes
