"""A seat's next turn. Only its end draws, so a plan has no draw to cross. Offers PLANNER."""

from collections import Counter
from collections.abc import Sequence

from rules import game as protocol
from rules.glenmore.events import net_gains
from rules.glenmore.options import TITLE
from rules.glenmore.pack.components import Tile
from rules.glenmore.position import VACATED, Turn
from rules.glenmore.sampling import sample
from rules.glenmore.view import View, view_of
from rules.kit import checks
from rules.steps import Event, Step

MOST_RANKED = 3


class GlenMorePlanner:
    has_attacks = False

    def next_turn(self, view: protocol.View) -> View | None:
        """The figures stay where they are. The tiles behind the seat's will be gone (GM-4.5)."""
        assert view.seat is not None
        position = sample(checks.own_view(view, View, TITLE), None)
        if position.over or (index := position.track.index(view.seat)) >= position.undrawn:  # GM-4.7
            return None
        behind = position.track[:index]
        position.track[:index] = [VACATED if isinstance(entry, Tile) else entry for entry in behind]
        position.to_move, position.current = view.seat, Turn()
        return view_of(position, view.seat) if position.tiles_on_track() else None

    def turn_after(self, view: protocol.View) -> None:
        """By then the track has other tiles."""

    def most_ranked(self, view: protocol.View) -> int:
        return MOST_RANKED

    def rules(self, view: protocol.View, draw: Step) -> tuple[str, ...]:
        return ()

    def cross(self, view: protocol.View, draw: Step, rule: str) -> tuple[View, list[Event]]:
        raise ValueError(f"'{draw}' is no draw that a plan can cross")

    def answer(self, view: protocol.View, rule: str) -> None:
        return None

    def gains(self, view: protocol.View, events: Sequence[Event]) -> Counter[str]:
        gains = net_gains(events)
        del gains["movement"]  # what is left over is lost anyway
        return gains

    def attacks(self, event: Event, seat: int) -> bool:
        return False

    def is_idle(self, view: protocol.View, legal_step: Step) -> bool:
        return False


PLANNER: protocol.Planner = GlenMorePlanner()
