"""A game against the computer in someone's direct messages. Choosing the opponents starts it."""

from bot.model import Person, Seat
from bot.model.errors import Refusal
from bot.tables import lobby
from bot.tables.change import Change, Opened


def opponent_counts(opened: Opened) -> list[int]:
    counts = [opened.table.size] if opened.table.size else lobby.seat_counts(opened)
    return [count - 1 for count in counts if count > 1]


async def begin_against(change: Change, person: Person, count: int, level: str) -> None:
    change.require("lobby")
    if (
        change.table.owner != person.id
        or count not in opponent_counts(change)
        or level not in change.game.levels
    ):
        raise Refusal("outdated")
    change.table.seats = [
        change.table.seats[change.seat_of(person)],
        *(Seat(computer=level) for _ in range(count)),
    ]
    await lobby.begin(change, person)
