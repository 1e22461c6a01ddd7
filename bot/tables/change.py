"""A table as it was read, and a change to it in the making."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from bot.model import Move, Person, Post, Table
from bot.refusal import Refusal
from bot.store import Database, Transaction
from rules import GAMES, Game, State
from rules.game import Pack


@dataclass
class Opened:
    table: Table
    pack: Pack
    position: State | None
    # The lobby, or the latest board, in the channel.
    message_id: int | None = None

    @property
    def game(self) -> Game:
        return GAMES[self.table.game]

    @property
    def state(self) -> State:
        if self.position is None or self.table.status in ("lobby", "closed"):
            raise Refusal(f"table-{self.table.status}")
        return self.position

    def require(self, *statuses: str) -> None:
        if self.table.status not in statuses:
            raise Refusal(f"table-{self.table.status}")

    def seat_of(self, person: Person) -> int:
        seat = self.table.seat_of(person.id)
        if seat is None:
            raise Refusal("not-seated")
        return seat

    def seat_held_by(self, person: Person) -> int:
        seat = self.seat_of(person)
        if self.table.seats[seat].computer:
            raise Refusal("seat-lent")
        return seat


@dataclass(kw_only=True)
class Change(Opened):
    """Everything gathered here is saved in one transaction, or not at all."""

    db: Database
    now: float
    uptime: float
    position_changed: bool = False
    undo_from: int | None = None
    moves: list[Move] = field(default_factory=list)
    posts: list[Post] = field(default_factory=list)
    # Further writes for the same transaction.
    writes: list[Callable[[Transaction], Awaitable[None]]] = field(default_factory=list)

    @property
    def offset(self) -> float:
        return self.now - self.uptime

    def has_come(self, time: float | None) -> bool:
        return time is not None and time <= self.now

    def advance(self) -> None:
        """Outdate every control drawn so far."""
        self.table.revision += 1
        self.table.active_at = self.uptime

    def drop_draft(self) -> None:
        self.table.draft = []
        self.table.draft_revision += 1

    def set_position(self, state: State) -> None:
        self.position, self.position_changed = state, True
        self.table.turn, self.table.to_move = state.turn, state.to_move
        self.drop_draft()
        self.advance()

    def post(self, post: Post) -> Post:
        if self.table.channel_id is not None:
            self.posts.append(post)
        return post

    def notice(self, key: str, **facts: str | int | Person) -> Post:
        """Tell the channel something in a line."""
        return self.post(_post("notice", key, facts))

    def board(self, key: str = "", **facts: str | int | Person) -> Post:
        """Post the position, with what the channel has not yet heard of the latest turn."""
        table = self.table
        post = _post("turn", key, facts)
        post.snapshot = self.state.to_json(with_pack=False)
        post.events, post.told = list(table.events), table.told
        table.told, table.tell_at = len(table.events), None
        return self.post(post)


def _post(kind: str, key: str, facts: dict[str, str | int | Person]) -> Post:
    return Post.model_validate(
        {
            "kind": kind,
            "key": key,
            "people": {name: fact for name, fact in facts.items() if isinstance(fact, Person)},
            "seats": {name: fact for name, fact in facts.items() if name == "seat"},
            "facts": {n: f for n, f in facts.items() if n != "seat" and not isinstance(f, Person)},
        }
    )
