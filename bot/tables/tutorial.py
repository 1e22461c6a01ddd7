"""How far someone is in a tutorial, and skipping ahead in it."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.model import Move
from bot.model.errors import Refusal
from bot.tables import access, turns
from bot.tables.change import Change, Opened
from bot.tables.computer import Computer
from render.presentation import Screen
from render.registry import manual
from render.voice import Voice

LEARNER = 0
# The quickest level, since someone is waiting for dozens of its turns.
LEVEL = "easy"


class Progress(NamedTuple):
    # The screens that are due and have not been read.
    unread: Sequence[Screen]
    # Whether the lessons are over though the game is not.
    can_skip: bool


def turns_played(log: Sequence[Move]) -> int:
    return sum(move.by_person and move.ends_turn for move in log)


def progress(opened: Opened, played: int, voice: Voice) -> Progress:
    table, coach = opened.table, manual(opened.table.game)
    if table.kind != "tutorial":
        raise Refusal("outdated")
    view = access.view_for(opened, table.owner)
    can_skip = not view.over and coach.lesson(view, "", played, voice) is None
    due = list(coach.screens(view, played, voice))
    if can_skip:
        due.append(Screen("own-way", voice("tutorial-own-way")))
    return Progress([screen for screen in due if screen.id not in table.screens_read], can_skip)


async def mark_read(change: Change, screen_id: str, voice: Voice) -> None:
    """A second click on the same button changes nothing."""
    unread = progress(change, turns_played(await change.log()), voice).unread
    change.table.screens_read += [screen.id for screen in unread if screen.id == screen_id]
    change.table.active_at = change.uptime


async def skip_ahead(change: Change, computer: Computer, voice: Voice) -> None:
    """Play both sides, until the learner is to move and has a screen to read, or the game is over."""
    table, played = change.table, turns_played(await change.log())

    def goes_on() -> bool:
        unread, can_skip = progress(change, played, voice)
        return can_skip and not unread

    if not goes_on():
        return
    while not change.state.over and (table.to_move != LEARNER or table.mid_turn or goes_on()):
        await turns.commit(change, await computer.choose(table, change.state, LEVEL), by_person=False)
