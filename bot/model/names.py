"""What the seats are called, in messages and in pictures."""

from collections.abc import Iterable

from bot.model.credit import credit_for
from bot.model.people import Person
from bot.model.seat import Seat, Tenure
from bot.model.table import STAND_IN, Table
from render.markdown import escape, plain
from render.text import say
from render.voice import SEAT_EMOJI, Voice


def computer_name(seat: int, locale: str) -> str:
    """It goes by its seat's colour, which no other has and which never changes."""
    return say(locale, f"computer-seat-{seat}")


def _level(seat: Seat) -> str | None:
    """The computer's level, if the seat goes by the computer's name."""
    if credit_for(seat).finisher:
        return None
    return STAND_IN if seat.person else seat.computer


def picture_names(table: Table, locale: str) -> tuple[tuple[str, ...], ...]:
    """For each seat, its names from best to last resort."""
    names: list[tuple[str, ...]] = []
    for index, seat in enumerate(table.seats):
        if _level(seat):
            own = [computer_name(index, locale)]
        elif seat.person:
            own = [name for name in map(plain, (seat.person.name, seat.person.account)) if name]
        else:
            own = []
        names.append((*own, say(locale, f"seat-{index}")))
    return tuple(names)


def plain_names(table: Table, locale: str) -> tuple[str, ...]:
    """Text has room for a computer player's level."""
    return tuple(
        say(locale, "computer-with-level", name=names[0], level=level)
        if (level := _level(seat))
        else names[0]
        for seat, names in zip(table.seats, picture_names(table, locale), strict=True)
    )


def plain_voice(table: Table, locale: str) -> Voice:
    """For alt text and files. The colour tells two people of one name apart."""
    names = []
    for index, name in enumerate(plain_names(table, locale)):
        colour = say(locale, f"seat-{index}")
        names.append(name if name == colour or _level(table.seats[index]) else f"{name} ({colour})")
    return Voice(locale, tuple(names))


def played_by(table: Table, players: Iterable[Tenure]) -> Table:
    """A copy of the table for naming alone, with these players in its seats."""
    seats = [Seat(person=player.person, computer=player.computer) for player in players]
    return table.model_copy(update={"seats": seats})


def voice_of(table: Table, locale: str) -> Voice:
    """For messages: each name is escaped, in bold, after its seat's shape."""
    names = plain_names(table, locale)
    return Voice(locale, tuple(f"{SEAT_EMOJI[n]} **{escape(name)}**" for n, name in enumerate(names)))


def bold(person: Person, locale: str) -> str:
    return f"**{escape(person.name) or escape(person.account) or say(locale, 'someone')}**"


def anonymous(table: Table) -> Table:
    """The table without any text that people supplied."""
    blank = table.model_copy(deep=True)
    for seat in blank.seats:
        for person in seat.everyone:
            seat.replace_person(person.id, Person(id=person.id, name=""))
    return blank


def link(table: Table) -> str:
    server = "@me" if table.place.kind == "direct" else table.guild_id
    return f"https://discord.com/channels/{server}/{table.place.channel_id}"
