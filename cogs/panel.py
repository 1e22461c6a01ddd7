"""Draws the private panel in which a turn is put together."""

from collections.abc import Sequence
from dataclasses import replace
from zlib import crc32

from discord import ButtonStyle as Style
from discord import ui

from bot.delivery.letter import CONTENT_LIMIT, Picture
from bot.store import moves
from bot.tables import Opened, clocks, turns
from cogs.kit import Ask, button, layout, menu, option
from cogs.kit.controls import Control
from render.draft import Draft
from render.markdown import escape, timestamp, unformatted
from render.presentation import Choice, Menu, Prompt
from render.registry import manual, narrator
from render.text import clip
from render.voice import Voice
from rules import Event

ROWS, PER_ROW, PER_MENU = 4, 5, 25
# The recap goes back this many turns, and keeps to about a dozen lines of a phone.
RECAP_TURNS, RECAP_LENGTH = 5, 600
HELD, PAGE = "held", "page"


def token(choice: Choice) -> str:
    """Stands for a choice in a control's id, whatever the length of its key."""
    return f"{crc32(choice.key.encode()):08x}"


def stamp_text(opened: Opened) -> str:
    return "{}.{}".format(*turns.stamp_of(opened))


async def show_panel(
    ask: Ask,
    opened: Opened,
    draft: Draft | None = None,
    *,
    note: str = "",
    so_far: Sequence[Event] | None = None,
    page: tuple[int, int] = (0, 0),
) -> None:
    """`so_far` is the confirmed part of this turn with its secrets; `page` is a menu and its page."""
    table, voice = opened.table, ask.voice_at(opened.table)
    draft = draft or turns.draft_of(opened, ask.person)
    view, prompt = draft.view, draft.prompt(voice)
    if draft.held:
        prompt = replace(prompt, text=_held_text(draft, voice), menus=(), marks={})
        prompt = prompt if draft.ends_turn else replace(prompt, warnings=())
    prompt = replace(prompt, menus=_fitted(prompt.menus))
    events = [*(so_far or (table.events if table.mid_turn else ())), *draft.events]

    asked = [*(narrator(table.game).narrate(events, view, voice) if events else ())]
    asked = [f"> {line}" for told in asked for line in told.splitlines()]
    asked += [prompt.text, *_details(prompt), *(f"⚠️ {warning}" for warning in prompt.warnings)]
    top = [note, _heading(ask, opened, voice)]
    if table.tutorial:
        top.append(await _lesson(ask, opened, draft, voice))
    recap = [] if draft.taps or table.mid_turn else await _recap(ask, opened, voice)
    while recap and len("\n".join([*top, *recap, *asked])) >= CONTENT_LIMIT:
        del recap[1 if len(recap) > 2 else 0]
    blocks = ("\n".join(filter(None, lines)) for lines in ([*top, *recap], asked))
    text = clip(("\n\n" if recap else "\n").join(blocks), CONTENT_LIMIT)

    scene = replace(ask.scene_of(opened), view=view, events=tuple(events), marks=prompt.marks)
    png = await ask.host.studio.preview(scene, prompt.part)
    alt_text = clip(voice("alt-preview", prompt=unformatted(prompt.text)), 1024)
    picture = Picture("preview.png", png, alt_text) if png else None
    await ask.show(text, _controls(opened, draft, prompt, voice, page), picture)


def _held_text(draft: Draft, voice: Voice) -> str:
    key = "panel-held-ends" if draft.ends_turn else "panel-held-reveals"
    return voice(key, choice=escape(draft.taps[-1].label))


def _heading(ask: Ask, opened: Opened, voice: Voice) -> str:
    status = narrator(opened.table.game).status(opened.state.view(None), voice)
    heading = voice("panel-heading", status=status)
    if deadline := clocks.deadline(opened.table, ask.host.uptime.offset):
        heading += " · " + voice("post-deadline", time=timestamp(deadline))
    return heading


async def _lesson(ask: Ask, opened: Opened, draft: Draft, voice: Voice) -> str:
    played = sum(
        move.by_person and move.ends_turn for move in await moves.since(ask.host.db, opened.table.id)
    )
    coach = manual(opened.table.game)
    lesson = coach.lesson(draft.view, draft.focus, played, voice)
    # The farewell is said once, where the last lesson has just ended.
    if not lesson and not draft.taps and coach.lesson(draft.view, "", played - 1, voice):
        lesson = voice("tutorial-over")
    return f"🎓 {lesson}\n" if lesson else ""


async def _recap(ask: Ask, opened: Opened, voice: Voice) -> list[str]:
    """What the others did since this seat's last turn."""
    table = opened.table
    recent = await moves.since(ask.host.db, table.id, table.turn - RECAP_TURNS)
    own = [index for index, move in enumerate(recent) if move.seat == table.to_move and move.by_person]
    events = [event for move in recent[own[-1] + 1 if own else 0 :] for event in move.events]
    told = narrator(table.game).narrate(events, opened.state.view(None), voice) if events else ()
    lines = [line for text in told for line in text.splitlines() if line]
    # Whole lines go, oldest first: a cut inside one would break its markdown.
    kept = next(lines[n:] for n in range(len(lines) + 1) if len("".join(lines[n:])) <= RECAP_LENGTH)
    heading = voice("panel-since") + " …" * (kept != lines)
    return [f"-# {line}" for line in (heading, *kept)] if kept else []


def _details(prompt: Prompt) -> list[str]:
    """Buttons have no room for what a choice costs and gives."""
    choices = [choice for each in prompt.menus if each.buttons for choice in each.choices]
    detailed = [choice for choice in (*choices, *prompt.confirms) if choice.detail and choice.label]
    return [f"-# **{escape(choice.label)}** · {escape(choice.detail)}" for choice in detailed]


def _fitted(menus: Sequence[Menu]) -> tuple[Menu, ...]:
    """Keep every choice within reach, however many rows a guide asks for."""
    menus = [each for each in menus if each.choices]
    if sum(-(-len(each.choices) // PER_ROW) if each.buttons else 1 for each in menus) <= ROWS:
        return tuple(menus)
    selects = [replace(each, buttons=False) for each in menus]
    if rest := selects[ROWS - 1 :]:
        merged = Menu(
            " / ".join(each.title for each in rest), tuple(c for each in rest for c in each.choices)
        )
        selects[ROWS - 1 :] = [merged]
    return tuple(selects)


def _controls(opened: Opened, draft: Draft, prompt: Prompt, voice: Voice, page: tuple[int, int]) -> ui.View:
    table_id, stamp = opened.table.id, stamp_text(opened)
    rows: list[Sequence[Control]] = []
    for index, each in enumerate(prompt.menus):
        if each.buttons:
            made = _buttons(each.choices, table_id, stamp)
            rows += [made[start : start + PER_ROW] for start in range(0, len(made), PER_ROW)]
        else:
            rows.append([_select(each, index, page[1] if page[0] == index else 0, table_id, stamp, voice)])

    confirms = [("", HELD)] if draft.held else [(choice.label, token(choice)) for choice in prompt.confirms]
    last: list[Control] = [button(voice("button-back"), "back", table_id, stamp, disabled=not draft.taps)]
    for label, key in confirms[:2] or [("", "")]:
        text = voice("button-confirm-what", what=label) if label else voice("button-confirm")
        last.append(
            button(text, "confirm", table_id, f"{stamp}:{key}", style=Style.success, disabled=not key)
        )
    if prompt.unavailable and not draft.held:
        last.append(button(voice("button-why-not"), "why", table_id))
    if opened.table.customs["hints"] == "on" and not draft.taps:
        last.append(button(voice("button-hint"), "hint", table_id))
    return layout(*rows, last)


def _buttons(choices: Sequence[Choice], table_id: int, stamp: str) -> list[Control]:
    """Answers to the question stand out. A row of tools does not, even where one of them plays a step."""
    answers = all(choice.steps and not choice.manual for choice in choices)
    style = Style.primary if answers else Style.secondary
    return [
        button(choice.label, "pick", table_id, f"{stamp}:{token(choice)}", style=style, emoji=choice.emoji)
        for choice in choices
    ]


def _select(each: Menu, index: int, page: int, table_id: int, stamp: str, voice: Voice) -> Control:
    choices, more = each.choices, []
    if len(choices) > PER_MENU:
        size = PER_MENU - 1
        count = -(-len(choices) // size)
        page %= count
        choices = choices[page * size : (page + 1) * size]
        label = voice("panel-next-page", page=(page + 1) % count + 1, pages=count)
        more = [option(label, f"{PAGE}.{index}.{page + 1}", emoji="➡️")]
    options = [option(choice.label, token(choice), choice.detail, choice.emoji) for choice in choices]
    return menu(each.title, options + more, "pick", table_id, f"{stamp}:{index}")
