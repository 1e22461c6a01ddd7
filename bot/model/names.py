"""What the seats are called, in messages and in pictures."""

from bot.model.people import Person
from bot.model.table import Table
from render.markdown import escape, plain
from render.text import say
from render.voice import SEAT_EMOJI, Voice


def _tried(table: Table, locale: str) -> list[tuple[str, ...]]:
    """For each seat, its names from best to last resort."""
    names: list[tuple[str, ...]] = []
    for index, seat in enumerate(table.seats):
        if seat.person:
            own = [name for name in map(plain, (seat.person.name, seat.person.account)) if name]
        else:
            own = [say(locale, "computer-name", level=seat.computer)] if seat.computer else []
        names.append((*own, say(locale, f"seat-{index}")))
    return names


def picture_names(table: Table, locale: str) -> tuple[tuple[str, ...], ...]:
    return tuple(_tried(table, locale))


def plain_names(table: Table, locale: str) -> tuple[str, ...]:
    return tuple(names[0] for names in _tried(table, locale))


def plain_voice(table: Table, locale: str) -> Voice:
    """For alt text and files. The colour tells two people of one name apart."""
    tried = _tried(table, locale)
    return Voice(locale, tuple(f"{names[0]} ({names[-1]})" if names[1:] else names[0] for names in tried))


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
        seat.person = seat.person and Person(id=seat.person.id, name="")
    return blank


def link(table: Table) -> str:
    server = "@me" if table.place.kind == "direct" else table.guild_id
    return f"https://discord.com/channels/{server}/{table.place.channel_id}"
