"""Making, changing and cancelling plans, and the seat's note. None of it shows at the table."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.model import Person
from bot.model.errors import Refusal, Stale
from bot.model.plans import Note, PlannedTurn, Plans, SavedPart
from bot.tables import access, plans
from bot.tables.change import Change, Opened
from render.draft import Tap
from render.plan_draft import DraftedPart, PlanDraft
from rules import View
from rules.kit.planning import Obstacle, Rehearsal, check, planner_of

LONGEST_NOTE = 200

# A planned turn's place among the seat's, and a rank among its alternatives, both from 0.
Target = tuple[int, int]


class TurnAhead(NamedTuple):
    """A turn to come, and what each alternative saved for it would do as things stand."""

    start: View
    most_ranked: int
    results: Sequence[Rehearsal | Obstacle]


@dataclass(frozen=True)
class Outlook:
    """A seat's plans against the present position."""

    plans: Plans
    # As far as the plans hold, and then the first turn without one, if it can be planned.
    turns: Sequence[TurnAhead]

    def has_room_at(self, target: Target) -> bool:
        index, rank = target
        if index >= len(self.turns):
            return False
        return rank <= len(self.turns[index].results) and rank < self.turns[index].most_ranked

    @property
    def first_free(self) -> Target | None:
        if not self.turns:
            return None
        target = len(self.turns) - 1, len(self.turns[-1].results)
        return target if self.has_room_at(target) else None

    @property
    def target(self) -> Target | None:
        """What the plan in the making is for."""
        saved = self.plans.target
        return saved if saved and self.has_room_at(saved) else self.first_free


def plans_of(opened: Opened, person: Person) -> Plans:
    opened.require("running")
    return opened.table.seats[opened.seat_held_by(person)].plans


def require_plannable(opened: Opened) -> None:
    if not plans.can_plan(opened):
        raise Refusal("cannot-plan", game=opened.game.title, kind=opened.table.kind)


def is_waiting(opened: Opened, person: Person) -> bool:
    """Whether this person has a seat at a running game, and it is someone else's turn."""
    table = opened.table
    seat = table.held_by(person.id)
    return table.kind == "game" and table.status == "running" and seat not in (None, table.to_move)


def outlook(opened: Opened, person: Person) -> Outlook:
    """On the seat's own turn, the later ones cannot be foreseen."""
    own, game = plans_of(opened, person), opened.game
    if not (plans.can_plan(opened) and is_waiting(opened, person)):
        return Outlook(own, ())
    planner, turns = planner_of(game), []
    start = planner.next_turn(access.view_for(opened, person.id))
    for planned in (*own.turns, PlannedTurn()):
        if start is None:
            break
        results = [check(game, start, plans.parts_of(game, saved)) for saved in planned.ranked]
        turns.append(TurnAhead(start, planner.most_ranked(start), results))
        played = next((result for result in results if isinstance(result, Rehearsal)), None)
        start = planner.turn_after(played.view) if played else None
    return Outlook(own, turns)


def draft_of(opened: Opened, ahead: Outlook) -> PlanDraft:
    """The plan in the making, as far as it still holds."""
    if ahead.target is None:
        raise Refusal("nothing-to-plan")
    own, start = ahead.plans, ahead.turns[ahead.target[0]].start
    if own.target != ahead.target:
        return PlanDraft.of(start)
    parts = [
        DraftedPart(part, [Tap.from_json(start.game, tap) for tap in saved.taps])
        for part, saved in zip(plans.parts_of(opened.game, own.parts), own.parts, strict=True)
    ]
    return PlanDraft.of(start, parts, [Tap.from_json(start.game, tap) for tap in own.taps])


def require_unchanged(opened: Opened, person: Person, seen: int | None) -> None:
    """`seen` is the revision of the seat's plans that a control was drawn for."""
    if seen is not None and seen != plans_of(opened, person).revision:
        raise Stale


def keep_draft(ahead: Outlook, draft: PlanDraft) -> None:
    own = ahead.plans
    own.target, own.parts = ahead.target, _saved(draft.parts)
    own.taps = [tap.to_json() for tap in draft.rest.taps]
    own.revision += 1


def save(change: Change, ahead: Outlook, draft: PlanDraft) -> None:
    """Save a complete plan, with what it gives as things stand as its promise."""
    assert ahead.target
    own, (index, rank) = ahead.plans, ahead.target
    if index == len(own.turns):
        own.turns.append(PlannedTurn())
    planned = own.turns[index]
    saved = _saved(draft.completed())
    if any(_terms(other) == _terms(saved) for other in planned.ranked[:rank]):
        raise Refusal("plan-repeated")
    planned.ranked[rank : rank + 1] = [saved]
    if len(planned.ranked) == 1:
        _approve(change, planned)
    planned.saved_at = _turns_begun(change)
    own.drop_draft()


def _saved(parts: Sequence[DraftedPart]) -> list[SavedPart]:
    return [
        SavedPart(
            steps=[str(step) for step in part.steps],
            rule=part.rule,
            promise=dict(part.promise),
            taps=[tap.to_json() for tap in taps],
        )
        for part, taps in parts
    ]


def _terms(saved: Sequence[SavedPart]) -> list[object]:
    """Two alternatives with the same terms hold or fail together."""
    return [(part.steps, part.rule, part.promise) for part in saved]


def _turns_begun(opened: Opened) -> int:
    return opened.table.turn + opened.table.mid_turn


def _approve(change: Change, planned: PlannedTurn) -> None:
    planned.hold, planned.attacked_at, planned.saved_at = None, None, _turns_begun(change)


def _require_saved(own: Plans, target: Target) -> PlannedTurn:
    index, rank = target
    if index >= len(own.turns) or rank >= max(1, len(own.turns[index].ranked)):
        raise Refusal("no-such-plan")
    return own.turns[index]


def reopen(change: Change, person: Person, target: Target) -> None:
    """Make a saved plan the one in the making. It stands until another is saved in its place."""
    ahead = outlook(change, person)
    own = ahead.plans
    ranked = _require_saved(own, target).ranked
    if not ahead.has_room_at(target):
        raise Refusal("plan-out-of-sight")
    own.drop_draft()
    own.target = target
    if ranked:
        *own.parts, last = ranked[target[1]]
        own.taps = last.taps


def cancel(change: Change, person: Person, target: Target | None = None) -> None:
    """Cancel one alternative, or all plans. A turn that has no other takes the later turns with it."""
    own = plans_of(change, person)
    if target is None:
        if not (own.turns or own.target):
            raise Refusal("no-plans")
        own.turns = []
    elif len((planned := _require_saved(own, target)).ranked) > 1:
        del planned.ranked[target[1]]
    else:
        del own.turns[target[0] :]
    own.drop_draft()


def rank_first(change: Change, person: Person, target: Target) -> None:
    own = plans_of(change, person)
    ranked = _require_saved(own, target).ranked
    if target[1] == 0:
        raise Refusal("plan-already-first")
    ranked.insert(0, ranked.pop(target[1]))
    own.drop_draft()


def is_held(own: Plans, planned: PlannedTurn) -> bool:
    return bool(planned.hold) or (planned.attacked_at is not None and not own.despite_attacks)


def has_held(own: Plans) -> bool:
    return any(is_held(own, planned) for planned in own.turns)


def resume(change: Change, person: Person) -> None:
    """Let the plans that an undo, an attack or a stopped plan has held be played after all."""
    own = plans_of(change, person)
    if not has_held(own):
        raise Refusal("no-plan-held")
    for planned in own.turns:
        _approve(change, planned)
    own.revision += 1


def set_despite_attacks(change: Change, person: Person, despite_attacks: bool) -> None:
    own = plans_of(change, person)
    require_plannable(change)
    if not planner_of(change.game).has_attacks:
        raise Refusal("no-attacks", game=change.game.title)
    own.despite_attacks = despite_attacks
    own.revision += 1


def note_of(opened: Opened, person: Person) -> str:
    note = plans_of(opened, person).note
    return note.text if note and note.by == person.id else ""


def write_note(change: Change, person: Person, text: str) -> None:
    """An empty text deletes the note."""
    text = " ".join(text.split())
    if len(text) > LONGEST_NOTE:
        raise Refusal("note-too-long", most=LONGEST_NOTE)
    plans_of(change, person).note = Note(by=person.id, text=text) if text else None
