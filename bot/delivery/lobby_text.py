"""The text of a lobby."""

from bot.delivery.wording import mentions, pack_note, settings_line
from bot.model import Table
from bot.model.names import bold, computer_name
from bot.tables import Opened, access, consent, lobby
from render.voice import SEAT_EMOJI, Voice
from rules import View


def lobby_text(opened: Opened) -> str:
    table = opened.table
    voice = Voice(table.locale)
    title = opened.game.title
    if table.status == "closed":
        return voice("lobby-closed", game=title)
    waiting = table.status == "lobby"
    counts = lobby.seat_counts(opened)
    key = _heading(table) if waiting else "lobby-started"
    lines = [voice(key, game=title, least=min(counts), most=table.size or max(counts), turn=table.turn)]
    if view := access.view_in_lobby(opened):
        lines += _seats_to_play_on(table, view, voice)
    elif waiting:
        lines += [f"🪑 {_sitter(table, index, voice)}" for index in range(len(table.seats))]
    else:
        lines += [f"{SEAT_EMOJI[index]} {_sitter(table, index, voice)}" for index in range(len(table.seats))]
    if table.invited:
        lines.append(voice("lobby-invited", people=mentions(table.invited)))
    if waiting and table.creator:
        lines.append(voice("lobby-creator", name=bold(table.creator, voice.locale)))
    if waiting and (awaited := consent.awaited(table)):
        lines.append(voice("lobby-awaited", people=mentions(awaited)))
    lines += ["", settings_line(table, voice), f"-# {pack_note(opened, voice)}"]
    return "\n".join(lines)


def _heading(table: Table) -> str:
    if table.fixed_seats:
        return "lobby-open-fixed"
    if table.place.kind == "direct":
        return "lobby-solo"
    if not table.size:
        return "lobby-open"
    expects_nobody_else = len(table.seats) + len(table.invited) == table.size
    return "lobby-rematch" if table.rematch_of and table.invited and expects_nobody_else else "lobby-sized"


def _sitter(table: Table, index: int, voice: Voice) -> str:
    if index >= len(table.seats):
        return voice("lobby-free-seat")
    seat = table.seats[index]
    if seat.person:
        return bold(seat.person, voice.locale)
    if table.status == "lobby" and not table.fixed_seats:
        # Colours are not drawn yet.
        return voice("computer-name", level=seat.computer)
    return voice("computer-with-level", name=computer_name(index, voice.locale), level=seat.computer)


def _seats_to_play_on(table: Table, view: View, voice: Voice) -> list[str]:
    lines = []
    for index, points in enumerate(view.scores):
        line = voice(
            "post-place", medal=SEAT_EMOJI[index], player=_sitter(table, index, voice), points=points
        )
        lines.append(f"{line} · {voice('lobby-plays-next')}" if index == view.to_move else line)
    return lines
