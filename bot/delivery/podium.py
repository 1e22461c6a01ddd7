"""The text of a game's result."""

from bot.model import Table
from bot.model.credit import credit_for
from bot.model.names import bold, voice_of
from render.text import listing
from rules import State

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def podium(table: Table, state: State, locale: str) -> str:
    voice = voice_of(table, locale)
    winners = listing(locale, map(voice.name, state.winners))
    lines = [voice("post-winner", winners=winners, count=len(state.winners))]
    for seat in sorted(range(state.players), key=lambda seat: state.places[seat]):
        medal = MEDALS.get(state.places[seat], "▫️")
        lines.append(voice("post-place", medal=medal, player=voice.name(seat), points=state.scores[seat]))
    return "\n".join([*lines, *footnotes(table, locale)])


def footnotes(table: Table, locale: str) -> list[str]:
    """What an ended game did to ratings, and who had left it."""
    voice = voice_of(table, locale)
    changes: dict[str, list[tuple[int, str]]] = {"post-ratings": [], "post-provisional-ratings": []}
    leavers: dict[str, list[str]] = {"post-forfeits": [], "post-leavers": []}
    for seat in table.seats:
        credit = credit_for(seat)
        left = credit.leavers
        if credit.starter and seat.rating:
            name, (old, new) = bold(credit.starter, locale), seat.rating
            key = "post-provisional-ratings" if seat.provisional else "post-ratings"
            changes[key].append((new - old, f"{name} {new} ({new - old:+})"))
            if credit.forfeited:
                leavers["post-forfeits"].append(name)
                left = [person for person in left if person.id != credit.starter.id]
        leavers["post-leavers"] += [bold(person, locale) for person in left if person.known_as]
    lines = []
    for key, found in changes.items():
        if found:
            best_first = sorted(found, key=lambda change: -change[0])
            lines.append(voice(key, ratings=" · ".join(text for _, text in best_first)))
    return lines + [voice(key, people=listing(locale, names)) for key, names in leavers.items() if names]
