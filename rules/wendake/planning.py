"""A seat's turns to come, and the fixed rules by which a plan crosses a draw. Offers PLANNER.

best       after a Mask Ceremony's draw, show the combination worth most, which promises no points
sure       the same, but promising what the cards in hand make already
most       after a skull, lose the native of which the village has most
woman...   lose that native, or else as `most`
on         go on after turtles, or an ability's cards
"""

from collections import Counter
from collections.abc import Sequence

from rules import game as protocol
from rules.kit import checks
from rules.kit.planning import ASK
from rules.kit.steps import step
from rules.steps import Event, Step
from rules.wendake import actions, years
from rules.wendake.actions import masks
from rules.wendake.events import net_gains
from rules.wendake.notation import DONE
from rules.wendake.options import TITLE
from rules.wendake.pack.components import NATIVES
from rules.wendake.position import Position
from rules.wendake.sampling import sample
from rules.wendake.view import View, view_of

MOST_RANKED = 5
_LOST_FIRST = ("warrior", "hunter", "woman")
_BY_CHANCE = ("turtle", "reshuffle", "turn-up", "smallpox")


class WendakePlanner:
    has_attacks = True

    def next_turn(self, view: protocol.View) -> View | None:
        assert view.seat is not None
        position = sample(_own(view), 0)
        return view_of(position, view.seat) if _skip_to(position, view.seat) else None

    def turn_after(self, view: protocol.View) -> View | None:
        """A restore deals the top row, so nothing can be planned beyond it."""
        return self.next_turn(view) if _own(view).phase == "turns" else None

    def most_ranked(self, view: protocol.View) -> int:
        return 1 if _own(view).phase == "turns" else MOST_RANKED

    def rules(self, view: protocol.View, draw: Step) -> tuple[str, ...]:
        if draw.verb == "draw":
            _, assured = self.cross(view, draw, "sure")
            return ("best", "sure", ASK) if any(each.kind == "show" for each in assured) else ("best", ASK)
        return ("most", *NATIVES, ASK) if draw.verb == "smallpox" else ("on", ASK)

    def cross(self, view: protocol.View, draw: Step, rule: str) -> tuple[View, list[Event]]:
        position = sample(_own(view), 0)
        player, before = position.mover, position.copy()
        events = [
            each for each in actions.perform(position, draw) if not (each.secret or each.kind in _BY_CHANCE)
        ]
        player.secret_cards, player.turtles = before.mover.secret_cards, before.mover.turtles
        position.deck, position.discard = before.deck, before.discard
        if draw in (step("smallpox"), step("draw", "discard")):
            # A card that nobody knows will cover the pile.
            position.discard = ()
        if draw.verb == "smallpox":
            player.used = before.mover.used
            position.go_on("buy")
        elif draw.verb == "draw":
            events += actions.perform(position, _best_show(position) if rule == "sure" else DONE)
        return view_of(position, view.seat), events

    def answer(self, view: protocol.View, rule: str) -> Step | None:
        own = _own(view)
        if own.stage == "show":
            return _best_show(sample(own, 0))
        if own.stage != "lose":
            return None
        village = own.mover.village
        return step("lose", rule if village.get(rule) else max(_LOST_FIRST, key=village.__getitem__))

    def gains(self, view: protocol.View, events: Sequence[Event]) -> Counter[str]:
        """Also `card:<kind>` for the discard taken, and `turtle:<stack>` for each one held after a War."""
        own, gains = _own(view), net_gains(events)
        del gains["turtle"]
        for kind, _, data, _ in events:
            if kind == "tan":  # beavers have no other use, so tanning more of them costs nothing
                gains["beaver"] += data["goods"].get("leather", 0)
            elif kind == "draw":
                gains[f"card:{own.pack.cards[data['card']].kind}"] += 1
            elif kind == "war":
                for stack in (*data["stacks"], *(taken.stack.id for taken in own.mover.turtles)):
                    gains[f"turtle:{stack}"] = 1
        return gains

    def attacks(self, event: Event, seat: int) -> bool:
        return event.kind == "move" and event.data["victim"] == seat

    def is_idle(self, view: protocol.View, legal_step: Step) -> bool:
        """Once the last year's grid is full a swap only costs points, and nobody meets the last Scouts."""
        own = _own(view)
        if not (own.last_year and own.last_round and len(own.mover.markers) == 3):
            return False
        is_last = own.played == own.players * years.TURNS_A_YEAR - 1
        can_still_score = any(owner not in own.mover.used for owner in own.mover.abilities)
        return legal_step.verb == "swap" or (legal_step.verb == "replace" and is_last and not can_still_score)


def _own(view: protocol.View) -> View:
    return checks.own_view(view, View, TITLE)


def _best_show(position: Position) -> Step:
    """Of combinations worth the same, the first on the ceremony board."""
    shows = masks.show_steps(position, position.mover)
    return max(shows, key=lambda show: position.pack.ceremony[show.args[0]].points, default=DONE)


def _skip_to(position: Position, seat: int) -> bool:
    """Make it the seat's next turn, with nobody else playing. Return whether it can be foreseen."""
    player = position.seats[seat]
    position.placed, position.pending, position.task = None, (), None
    position.to_move = seat
    if position.phase == "tribes" and player.tribe:
        position.phase, position.tribes_offered = "turns", ()
    elif position.phase == "restore" and not player.departed:
        for other in position.seats:
            if other.departed:  # they keep their tiles, if nothing else changes
                other.grid, other.departed = other.departed + other.grid[3:], ()
        if any(each.kind == "display" for each in years.begin_year(position)):
            # The new display is not drawn yet.
            position.pile += len(position.display)
            position.display, position.undrawn = (), position.pack.tiles_of(2)
    taken = len(player.markers) + (seat in position.next_order)
    if position.phase == "turns" and taken == years.TURNS_A_YEAR:
        is_display_unknown = position.pile and not position.display
        if position.year == position.pack.figures.years or is_display_unknown:
            return False
        waiting = tuple(other for other in position.order if other not in position.next_order)
        position.phase, position.order, position.next_order = "restore", position.next_order + waiting, ()
        years.slide(position, player)
    order = position.order[::-1] if position.phase == "tribes" else position.order
    position.played = order.index(seat) + (taken * len(order) if position.phase == "turns" else 0)
    return not position.over


PLANNER: protocol.Planner = WendakePlanner()
