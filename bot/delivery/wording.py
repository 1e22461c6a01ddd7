"""The text of what the channel sees."""

from bot.model import Post, Table, Vote
from bot.names import bold, link, plain_voice, voice_of
from bot.tables import Opened, lobby
from render.markdown import escape, unformatted
from render.registry import narrator
from render.text import clip, has, listing
from render.voice import SEAT_EMOJI, Voice
from rules import GAMES, Event, State, View

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def option_label(voice: Voice, game: str, name: str, value: str | None = None) -> str:
    """Name an option or one of its values, in the game's own words if it has any."""
    key = f"option-{name}" + (f"-{value}" if value else "")
    return voice(f"{game}-{key}" if has(f"{game}-{key}") else key)


def pack_note(opened: Opened, voice: Voice) -> str:
    """What a game has to say about its own components, or else the name of the pack in use."""
    if opened.pack.to_json() == opened.game.default_pack.to_json():
        return voice(f"{opened.table.game}-components-note")
    return voice("lobby-pack", pack=escape(opened.pack.title(voice.locale)))


def lobby_text(opened: Opened) -> str:
    table = opened.table
    voice = Voice(table.locale)
    title = opened.game.title
    if table.status == "closed":
        return voice("lobby-closed", game=title)
    waiting = table.status == "lobby"
    counts = lobby.seat_counts(opened)
    key = "lobby-started" if not waiting else "lobby-open-fixed" if table.fixed_seats else "lobby-open"
    lines = [voice(key, game=title, least=min(counts), most=max(counts), turn=table.turn)]
    for index, seat in enumerate(table.seats):
        name = bold(seat.person, table.locale) if seat.person else voice("computer-name", level=seat.computer)
        lines.append(f"{'🪑' if waiting and not table.fixed_seats else SEAT_EMOJI[index]} {name}")
    if table.invited:
        lines.append(voice("lobby-invited", people=" ".join(f"<@{user_id}>" for user_id in table.invited)))
    chosen = lobby.chosen(table)
    if chosen["pace"] == "relaxed":
        del chosen["timeout"]
    settings = (
        voice(
            "lobby-setting",
            name=option_label(voice, table.game, name),
            value=option_label(voice, table.game, name, value),
        )
        for name, value in chosen.items()
    )
    lines += ["", " · ".join(settings), f"-# {pack_note(opened, voice)}"]
    return "\n".join(lines)


def opening(table: Table, post: Post) -> str:
    """A post's own line, with its seats and people named."""
    voice = voice_of(table, table.locale)
    seats = {name: called(table, seat, voice, post.ping) for name, seat in post.seats.items()}
    people = {name: bold(person, table.locale) for name, person in post.people.items()}
    facts = dict(post.facts)
    if isinstance(index := facts.get("colour"), int):
        facts["colour"] = f"{SEAT_EMOJI[index]} {voice.colour(index)}"
    return voice(post.key, game=GAMES[table.game].title, **facts, **seats, **people)


def called(table: Table, seat: int, voice: Voice, ping: list[int]) -> str:
    person = table.seats[seat].holder
    return f"{SEAT_EMOJI[seat]} <@{person.id}>" if person and person.id in ping else voice.name(seat)


def next_line(table: Table, view: View, voice: Voice, deadline: float | None, ping: list[int]) -> str:
    """Whose turn it is, and until when."""
    line = voice("post-next", player=called(table, view.to_move, voice, ping))
    if deadline:
        line += " · " + voice("post-deadline", time=f"<t:{round(deadline)}:R>")
    return f"{line}\n-# {GAMES[table.game].title} · {narrator(table.game).status(view, voice)}"


def podium(table: Table, state: State, voice: Voice) -> str:
    winners = listing(voice.locale, map(voice.name, state.winners))
    lines = [voice("post-winner", winners=winners, count=len(state.winners))]
    for seat in sorted(range(state.players), key=lambda seat: state.places[seat]):
        medal = MEDALS.get(state.places[seat], "▫️")
        lines.append(voice("post-place", medal=medal, player=voice.name(seat), points=state.scores[seat]))
    return "\n".join(lines)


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
    told = " ".join(words.narrate(events, view, voice)) if events else ""
    return clip(unformatted(f"{text} {told}", keep=voice.names).strip(), 1024)


def vote_text(table: Table, vote: Vote) -> str:
    voice = voice_of(table, table.locale)
    kind: str = vote.kind
    if vote.kind == "seat":
        own = table.seat_of(vote.by.id) == vote.seat
        kind = "hand-over" if own else "replace" if vote.newcomer else "replace-by-computer"
    text = voice(
        f"vote-{kind}",
        by=bold(vote.by, table.locale),
        seat="" if vote.seat is None else voice.name(vote.seat),
        new=bold(vote.newcomer, table.locale) if vote.newcomer else "",
        seen=listing(table.locale, (voice(f"seen-{kind}") for kind in vote.seen)),
    )
    return text + "\n" + voice("vote-awaits", people=" ".join(f"<@{user_id}>" for user_id in vote.awaited))


def direct_text(opened: Opened, post: Post, locale: str) -> str:
    table = opened.table
    voice = voice_of(table, locale)
    lines = [voice(post.key, game=opened.game.title, link=link(table))]
    if post.key == "direct-end":
        lines.append(podium(table, opened.state, voice))
    elif post.key == "direct-scoring":
        scores = enumerate(opened.state.scores)
        lines.append(" · ".join(f"{voice.name(seat)} {points}" for seat, points in scores))
    return "\n".join(lines)
