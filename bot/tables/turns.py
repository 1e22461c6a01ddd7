"""Playing: the draft, and confirming it."""

from collections.abc import Callable, Iterable

from bot.model import Move, Person, Post
from bot.model.actor import Actor
from bot.model.errors import NotYourTurn, Refusal, Stale, StepRefusal
from bot.model.move import Unattended
from bot.tables import access, clocks, notices, plans, question_states, undo
from bot.tables.change import Change, Opened
from render.draft import Draft, Tap
from render.registry import narrator
from rules import Event, IllegalStep, State, Step
from rules.log import play

# The revisions of the table and of the seat's draft that a control was drawn for.
Stamp = tuple[int, int]


def stamp_of(opened: Opened, person: Person) -> Stamp:
    return opened.table.revision, opened.table.seats[opened.seat_of(person)].draft.revision


def require_turn(opened: Opened, person: Person) -> int:
    opened.require("running")
    table = opened.table
    seat = opened.seat_held_by(person)
    if seat != table.to_move:
        raise NotYourTurn(table)
    if table.paused:
        raise Refusal("paused")
    if table.computer_level:
        raise Refusal("timed-out")
    return seat


def draft_of(opened: Opened, person: Person) -> Draft:
    """The mover's draft; anyone else is refused."""
    seat = opened.table.seats[require_turn(opened, person)]
    view = access.view_for(opened, person.id)
    try:
        return Draft.replayed(view, (Tap.from_json(opened.table.game, tap) for tap in seat.draft.taps))
    except IllegalStep:
        # An upgrade changed the default steps. Nothing in a draft was confirmed.
        return Draft(view)


def edit_draft(change: Change, person: Person, seen: Stamp | None, edit: Callable[[Draft], Draft]) -> Draft:
    """Replace the draft with `edit`'s result. A slash command has `seen` no revision."""
    if seen is not None and seen != stamp_of(change, person):
        raise Stale
    draft = draft_of(change, person)
    try:
        draft = edit(draft)
    except IllegalStep as error:
        raise StepRefusal(error, draft.view) from error
    seat = change.table.seats[change.seat_of(person)]
    seat.draft.replace([tap.to_json() for tap in draft.taps])
    seat.person, seat.clock.excused = person, False
    return draft


async def confirm(change: Change, actor: Actor, draft: Draft, seen: Stamp | None = None) -> list[Event]:
    """Commit a draft that ends in a held step, and return the turn's events as the mover may see them."""
    if draft.held is None:
        raise Refusal("nothing-to-confirm")
    if change.table.place.gets_posts:
        actor.require_posting()
    change.table.mover.draft.confirmed = (*seen, change.table.turn) if seen else None
    earlier = list(change.table.events) if change.table.mid_turn else []
    return earlier + await commit(change, [*draft.steps, draft.held], by_person=True)


def turn_confirmed_on(opened: Opened, person: Person, seen: Stamp | None) -> int | None:
    """The turn that this person's Confirm played, if that is what outdated these revisions."""
    seat = opened.table.held_by(person.id)
    confirmed = None if seat is None else opened.table.seats[seat].draft.confirmed
    return confirmed[2] if confirmed and confirmed[:2] == seen else None


def played(state: State, steps: Iterable[Step], *, by_person: bool) -> tuple[Move, list[Event]]:
    """Apply steps of one turn. Return them as a move of the log, and their events as the mover sees them."""
    own: list[Event] = []
    move = Move(turn=state.turn, seat=state.to_move, by_person=by_person, steps=[], events=[], scores=[])
    for step in steps:
        if state.turn != move.turn:
            raise IllegalStep("confirm-first")
        reveals = step in state.legal_steps() and state.reveals(step)
        entry, events = play(state, step)
        move.steps.append((str(step), list(entry.draws)))
        move.events += [event.seen_by(None) for event in events]
        own += [event.seen_by(move.seat) for event in events]
        if reveals and move.seen is None:
            move.seen = "draw" if state.turn == move.turn else "refill"
    move.ends_turn = state.turn != move.turn
    move.scores = list(state.scores)
    return move, own


async def commit(
    change: Change, steps: Iterable[Step], *, by_person: bool, unattended: Unattended | None = None
) -> list[Event]:
    """Play the mover's steps for good, with the planned turns that follow, or raise and change nothing."""
    table, state = change.table, change.state
    move, own_events = played(state, steps, by_person=by_person)
    move.unattended = unattended
    move.clock = table.mover.clock.model_copy()
    clocks.stop(move.clock, change.uptime)
    change.moves.append(move)
    if not table.mid_turn:
        table.events, table.told = [], 0
    table.events += move.events
    table.mid_turn = not move.ends_turn
    if by_person and not unattended:
        notices.note_presence(change, move.seat)
    _follow_in_questions(change, move)
    plans.follow(change, move)
    if move.ends_turn:
        await _pass_turn(change, move)
    elif unattended:
        change.set_position(state)
        await _await_mover(change, change.board("post-planned-part", seat=move.seat))
    else:
        change.set_position(state)
        table.tell_at = table.tell_at or change.steady + clocks.TELL_AFTER
    return own_events


def _follow_in_questions(change: Change, move: Move) -> None:
    """An undo is agreed on what people have played so far, and whoever plays is not absent."""
    for question in list(change.table.questions):
        by_its_author = change.table.seat_of(question.by.id) == move.seat
        if question.kind == "undo" and (move.by_person or by_its_author):
            question_states.close(change, question, "dropped", "played")
        elif question.kind == "undo":
            # Schema 1 kept no count.
            if question.erases:
                question.erases[move.turn] = move.seat
            question.seen = [kind for kind in undo.KINDS if kind in (*question.seen, "computer")]
            question_states.show(change, question)
        elif move.by_person and question.seat == move.seat and not question.is_offer:
            reason = "played" if question.as_moderator else "not-absent"
            question_states.close(change, question, "dropped", reason)


async def _pass_turn(change: Change, move: Move) -> None:
    table, state = change.table, change.state
    stood_in = not move.by_person and table.mover.holder is not None
    clocks.close_turn(table, change.uptime)
    clocks.add_increment(table, move.seat)
    table.mover.clock.missed = table.mover.clock.missed + 1 if stood_in else 0
    change.set_position(state)
    if stood_in:
        table.last_person_seat = None
    post = change.board(f"post-{move.unattended}", seat=move.seat) if move.unattended else change.board()
    if state.over:
        table.status = "finished"
        for kind in ("chart", "replay", "podium"):
            change.post(Post(kind=kind))
        await notices.tell_followers(change, "end")
        return
    if any(map(narrator(table.game).is_scoring, move.events)):
        await notices.tell_followers(change, "scoring")
    clocks.open_turn(table)
    if ready := await plans.take_ready(change):
        post.silent = True
        await commit(change, ready.steps, by_person=True, unattended=ready.kind)
    else:
        post.silent = table.computer_level is not None
        await _await_mover(change, post)


async def _await_mover(change: Change, post: Post) -> None:
    plans.leave_to_player(change)
    await notices.await_mover(change, post, silently=notices.is_still_looking(change))
