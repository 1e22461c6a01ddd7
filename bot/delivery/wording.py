"""The text of what the channel sees."""

from collections.abc import Iterable

from bot.delivery.podium import footnotes, podium
from bot.model import Post, Table
from bot.model.message import ALT_TEXT_LIMIT
from bot.model.names import bold, link, plain_voice, voice_of
from bot.tables import Opened, lobby
from render.markdown import escape, timestamp, unformatted
from render.registry import narrator, option_key
from render.text import clip
from render.voice import SEAT_EMOJI, Voice
from rules import GAMES, Event, View


def mentions(user_ids: Iterable[int]) -> str:
    return " ".join(f"<@{user_id}>" for user_id in user_ids)


def option_label(voice: Voice, game: str, name: str, value: str | None = None) -> str:
    """Name an option or one of its values, in the game's own words if it has any."""
    return voice(option_key(game, name, value))


def pack_note(opened: Opened, voice: Voice) -> str:
    """What a game has to say about its own components, or else the name of the pack in use."""
    if opened.pack.to_json() == opened.game.default_pack.to_json():
        return voice(f"{opened.table.game}-components-note")
    return voice("lobby-pack", pack=escape(opened.pack.title(voice.locale)))


def pace_label(table: Table, voice: Voice) -> str:
    if table.turn_hours:
        return voice("pace-hours", hours=table.turn_hours)
    return option_label(voice, table.game, "pace", table.table_options["pace"])


def settings_line(table: Table, voice: Voice) -> str:
    chosen = lobby.chosen(table)
    if chosen["pace"] == "relaxed":
        del chosen["timeout"]
    settings = (
        voice(
            "lobby-setting",
            name=option_label(voice, table.game, name),
            value=pace_label(table, voice)
            if name == "pace"
            else option_label(voice, table.game, name, value),
        )
        for name, value in chosen.items()
    )
    marks = {
        "lobby-friendly": table.unrated == "friendly",
        "lobby-with-computer": table.status == "lobby" and table.unrated_at_start == "computer",
        "lobby-private": table.private,
    }
    return " · ".join([*settings, *(voice(key) for key, applies in marks.items() if applies)])


def opening(table: Table, post: Post) -> str:
    """A post's own line, with its seats and people named."""
    voice = voice_of(table, table.locale)
    # Under a board, the last line has the mention.
    ping = [] if post.kind == "turn" else post.ping
    seats = {name: called(table, seat, voice, ping) for name, seat in post.seats.items()}
    people = {name: bold(person, table.locale) for name, person in post.people.items()}
    facts = dict(post.facts)
    if post.key.startswith(("notice-call-", "notice-awaited-")):
        facts["people"] = mentions(post.ping)
    if isinstance(index := facts.get("colour"), int):
        facts["colour"] = f"{SEAT_EMOJI[index]} {voice.colour(index)}"
    line = voice(post.key, game=GAMES[table.game].title, **facts, **seats, **people)
    if post.key == "notice-call-ready":
        line += "\n" + settings_line(table, voice)
    if moderator := people.get("moderator"):
        line += "\n" + voice("post-moderator", moderator=moderator)
    ends_the_game = post.key in ("notice-abandoned", "notice-ended", "notice-league-deadline")
    return "\n".join([line, *(footnotes(table, table.locale) if ends_the_game else ())])


def called(table: Table, seat: int, voice: Voice, ping: list[int]) -> str:
    person = table.seats[seat].holder
    return f"{SEAT_EMOJI[seat]} <@{person.id}>" if person and person.id in ping else voice.name(seat)


def next_line(table: Table, view: View, voice: Voice, deadline: float | None, ping: list[int]) -> str:
    """Whose turn it is, and until when."""
    seat = table.seats[view.to_move]
    key = "post-next-lent" if seat.person and seat.computer else "post-next"
    if table.status == "running" and not table.players:
        key = "post-next-nobody"
    line = voice(key, player=called(table, view.to_move, voice, ping))
    if away := table.away_at(view.to_move):
        line += " · " + voice("post-away", until=timestamp(away.until, "f"))
    if deadline:
        line += " · " + voice("post-deadline", time=timestamp(deadline))
    return f"{line}\n-# {GAMES[table.game].title} · {narrator(table.game).status(view, voice)}"


def alt_text(table: Table, view: View, events: list[Event], locale: str) -> str:
    voice, words = plain_voice(table, locale), narrator(table.game)
    scores = ", ".join(f"{voice.name(seat)} {points}" for seat, points in enumerate(view.scores))
    text = voice(
        "alt-board-over" if view.over else "alt-board",
        game=GAMES[table.game].title,
        status=words.status(view, voice),
        player=voice.name(view.to_move),
        scores=scores,
    )
    if view.projected != view.scores:
        totals = ", ".join(f"{voice.name(seat)} {points}" for seat, points in enumerate(view.projected))
        text += " " + voice("alt-projected", scores=totals)
    told = " ".join(words.narrate(events, view, voice)) if events else ""
    return clip(unformatted(f"{text} {told}", keep=voice.names).strip(), ALT_TEXT_LIMIT)


def direct_text(opened: Opened, post: Post, locale: str) -> str:
    table = opened.table
    voice = voice_of(table, locale)
    lines = [voice(post.key, game=opened.game.title, link=link(table))]
    if post.key == "direct-end":
        lines.append(podium(table, opened.state, locale))
    elif post.key == "direct-scoring":
        scores = enumerate(opened.state.scores)
        lines.append(" · ".join(f"{voice.name(seat)} {points}" for seat, points in scores))
    return "\n".join(lines)
