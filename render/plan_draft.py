"""A planned turn in the making: a draft that can go on past a draw, by a rule chosen for it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from render.draft import Draft, Tap
from rules import GAMES, Event, View
from rules.kit.planning import ASK, Obstacle, Part, planner_of, rehearse


class DraftedPart(NamedTuple):
    part: Part
    taps: Sequence[Tap]


@dataclass(frozen=True)
class PlanDraft:
    start: View
    # Each ends in a draw, with its rule.
    parts: Sequence[DraftedPart]
    # What the parts are sure to do.
    events: Sequence[Event]
    # The taps since the last draw.
    rest: Draft
    # Whether some choices were left out, because the position has changed under them.
    was_cut: bool = False

    @classmethod
    def of(cls, start: View, parts: Sequence[DraftedPart] = (), taps: Sequence[Tap] = ()) -> "PlanDraft":
        try:
            tried = rehearse(GAMES[start.game], start, [each.part for each in parts])
        except Obstacle:
            return replace(cls.of(start, parts[:-1], parts[-1].taps), was_cut=True)
        rest = Draft.as_far_as_legal(tried.view, taps)
        promising = [each._replace(part=part) for each, part in zip(parts, tried.parts, strict=True)]
        return cls(start, promising, tried.events, rest, rest.taps != list(taps))

    @property
    def rules(self) -> Sequence[str]:
        """Those to choose from, if the draft has come to a draw."""
        rest = self.rest
        if rest.held is None or rest.ends_turn:
            return ()
        return planner_of(GAMES[self.start.game]).rules(rest.view, rest.held)

    @property
    def stops_to_ask(self) -> bool:
        return bool(self.parts) and self.parts[-1].part.rule == ASK

    @property
    def is_complete(self) -> bool:
        return self.stops_to_ask or self.rest.ends_turn

    def going_on(self, rest: Draft) -> "PlanDraft":
        return replace(self, rest=rest, was_cut=False)

    def crossed(self, rule: str) -> "PlanDraft":
        """Go past the draw that is held, by one of `rules`."""
        return PlanDraft.of(self.start, [*self.parts, self._closed(rule)])

    def back(self) -> "PlanDraft":
        if self.rest.taps or not self.parts:
            return self.going_on(self.rest.back())
        return PlanDraft.of(self.start, self.parts[:-1], self.parts[-1].taps)

    def completed(self) -> Sequence[DraftedPart]:
        """Every part of a complete plan, each with its promise."""
        if not self.rest.ends_turn:
            return self.parts
        last = self._closed("")
        (part,) = rehearse(GAMES[self.start.game], self.rest.start, [last.part]).parts
        return [*self.parts, last._replace(part=part)]

    def _closed(self, rule: str) -> DraftedPart:
        assert self.rest.held
        return DraftedPart(Part((*self.rest.steps, self.rest.held), rule), self.rest.taps)
