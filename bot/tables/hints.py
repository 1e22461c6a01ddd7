"""The turn that the computer would play, and what seeing it costs a rated game."""

from typing import Literal

from bot.model import Person
from bot.model.errors import Refusal
from bot.tables import turns
from bot.tables.change import Change, Opened
from bot.tables.computer import Computer
from render.draft import Draft, Tap

LEVEL = "normal"
# Turns for each seat in which anyone may unrate a game by a hint. Later, whoever is losing could abuse it.
FREE_TURNS = 3


def price(opened: Opened, person: Person) -> Literal["nothing", "the-rating", "agreement"]:
    """What a hint would take now. Refuses someone who can have none."""
    table = opened.table
    turns.require_turn(opened, person)
    if table.table_options["hints"] == "off":
        raise Refusal("hints-off")
    if not table.rated:
        return "nothing"
    is_early = table.turn < FREE_TURNS * len(table.seats)
    return "the-rating" if is_early or len(table.people) == 1 else "agreement"


async def suggest(computer: Computer, opened: Opened, person: Person, label: str) -> Draft:
    """The turn as a draft, as far as it can be seen without a draw."""
    start = turns.draft_of(opened, person).start
    steps = tuple(await computer.choose(opened.table, opened.state, LEVEL, person))
    return Draft.replayed(start, [Tap(steps, label=label, afresh=True)])


def unrate(change: Change, person: Person) -> None:
    if price(change, person) == "agreement":
        raise Refusal("outdated")
    change.table.unrated = "hint"
    change.notice("notice-hint", by=person)
