"""A table as it was read, and a change to it in the making."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from bot.model import Move, Person, Post, Table
from bot.model.errors import Refusal
from bot.model.post import PostKind
from bot.store import Database, Transaction
from rules import GAMES, Game, State
from rules.game import Pack


@dataclass
class Opened:
    """A table with its pack and, once dealt, its position."""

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
    # Reads the stored moves that stand, from a turn on.
    read_log: Callable[[int, int], Awaitable[list[Move]]]
    # The three clocks of a `Moment`. Every time that a table stores is in one of the last two.
    now: float
    steady: float
    uptime: float
    # Set when this is done by a moderator's power, which the first notice or board then says.
    moderator: Person | None = None
    position_changed: bool = False
    undo_from: int | None = None
    moves: list[Move] = field(default_factory=list)
    posts: list[Post] = field(default_factory=list)
    # Further writes for the same transaction.
    writes: list[Callable[[Transaction], Awaitable[None]]] = field(default_factory=list)

    @property
    def offset(self) -> float:
        return self.steady - self.uptime

    async def log(self) -> list[Move]:
        """Every move that stands, with those of this change."""
        stored = await self.read_log(self.table.id, 0)
        kept = [move for move in stored if self.undo_from is None or move.turn < self.undo_from]
        return kept + self.moves

    def has_come(self, time: float | None) -> bool:
        return time is not None and time <= self.steady

    def advance(self) -> None:
        """Outdate every control drawn so far."""
        self.table.revision += 1
        self.table.active_at = self.uptime

    def set_position(self, state: State) -> None:
        self.position, self.position_changed = state, True
        self.table.turn, self.table.to_move = state.turn, state.to_move
        for seat in self.table.seats:
            seat.draft.replace([])
        self.advance()

    def post(self, post: Post) -> Post:
        if self.moderator and post.kind in ("notice", "turn"):
            post.people["moderator"], self.moderator = self.moderator, None
        if self.table.place.gets_posts:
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


def _post(kind: PostKind, key: str, facts: dict[str, str | int | Person]) -> Post:
    post = Post(kind=kind, key=key)
    for name, fact in facts.items():
        if isinstance(fact, Person):
            post.people[name] = fact
        elif name == "seat":
            post.seats[name] = int(fact)
        else:
            post.facts[name] = fact
    return post
