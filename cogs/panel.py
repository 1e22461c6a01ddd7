"""Draws the private panel in which a turn is put together."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil
from zlib import crc32

from bot.model.message import (
    ALT_TEXT_LIMIT,
    PER_MENU,
    PER_ROW,
    TEXT_LIMIT,
    Attachment,
    Button,
    Option,
    Row,
    Select,
    Style,
)
from bot.tables import Opened, clocks, turns
from cogs.kit import Context
from cogs.lesson import lesson_line
from render.draft import Draft
from render.markdown import escape, timestamp, unformatted
from render.presentation import Choice, Menu, Prompt
from render.registry import narrator
from render.text import clip
from render.voice import Voice
from rules import Event

# The fifth row is for Back and Confirm.
MENU_ROWS = 4
# The recap goes back this many turns, and keeps to about a dozen lines of a phone.
RECAP_TURNS, RECAP_LENGTH = 5, 600
HELD, PAGE = "held", "page"


def token(choice: Choice) -> str:
    """Stands for a choice in a control's id, whatever the length of its key."""
    return f"{crc32(choice.key.encode()):08x}"


def stamp_text(ctx: Context, opened: Opened) -> str:
    revision, draft_revision = turns.stamp_of(opened, ctx.person)
    return f"{revision}.{draft_revision}"


async def show_panel(
    ctx: Context,
    opened: Opened,
    draft: Draft | None = None,
    *,
    note: str = "",
    so_far: Sequence[Event] | None = None,
    page: tuple[int, int] = (0, 0),
) -> None:
    """`so_far` is the confirmed part of this turn with its secrets; `page` is a menu and its page."""
    table, voice = opened.table, ctx.voice_at(opened.table)
    draft = draft or turns.draft_of(opened, ctx.person)
    view, prompt = draft.view, draft.prompt(voice)
    if draft.held:
        prompt = replace(prompt, text=_held_text(draft, voice), menus=(), marks={})
        prompt = prompt if draft.ends_turn else replace(prompt, warnings=())
    prompt = replace(prompt, menus=_fitted(prompt.menus))
    events = [*(so_far or (table.events if table.mid_turn else ())), *draft.events]

    asked = [*(narrator(table.game).narrate(events, view, voice) if events else ())]
    asked = [f"> {line}" for told in asked for line in told.splitlines()]
    asked += [prompt.text, *_details(prompt), *(f"⚠️ {warning}" for warning in prompt.warnings)]
    top = [note, _heading(ctx, opened, voice), await lesson_line(ctx, opened, draft, voice)]
    recap = [] if draft.taps or table.mid_turn else await _recap(ctx, opened, voice)
    while recap and len("\n".join([*top, *recap, *asked])) >= TEXT_LIMIT:
        # The oldest line goes first, and the heading only with the last.
        recap = [recap[0], *recap[2:]] if len(recap) > 2 else []
    blocks = ("\n".join(filter(None, lines)) for lines in ([*top, *recap], asked))
    text = clip(("\n\n" if recap else "\n").join(blocks), TEXT_LIMIT)

    scene = replace(ctx.scene_of(opened), view=view, events=tuple(events), marks=prompt.marks)
    png = await ctx.host.renderer.preview(scene, prompt.part)
    alt_text = clip(voice("alt-preview", prompt=unformatted(prompt.text)), ALT_TEXT_LIMIT)
    picture = Attachment("preview.png", png, alt_text) if png else None
    await ctx.show(text, *_controls(ctx, opened, draft, prompt, page), picture=picture)


def _held_text(draft: Draft, voice: Voice) -> str:
    key = "panel-held-ends" if draft.ends_turn else "panel-held-reveals"
    return voice(key, choice=escape(draft.taps[-1].label))


def _heading(ctx: Context, opened: Opened, voice: Voice) -> str:
    status = narrator(opened.table.game).status(ctx.view_of(opened), voice)
    heading = voice("panel-heading", status=status)
    if deadline := clocks.deadline(opened.table, ctx.host.uptime.offset):
        heading += " · " + voice("post-deadline", time=timestamp(deadline))
    return heading


async def _recap(ctx: Context, opened: Opened, voice: Voice) -> list[str]:
    """What the others did since this seat's last turn."""
    table = opened.table
    recent = await ctx.host.tables.log(table.id, table.turn - RECAP_TURNS)
    events: list[Event] = []
    for move in recent:
        is_own = move.seat == table.to_move and move.by_person
        events = [] if is_own else events + move.events
    told = narrator(table.game).narrate(events, ctx.view_of(opened), voice) if events else ()
    lines = [line for text in told for line in text.splitlines() if line]
    # Whole lines go, oldest first: a cut inside one would break its markdown.
    kept = list(lines)
    while len("".join(kept)) > RECAP_LENGTH:
        del kept[0]
    heading = voice("panel-since") if kept == lines else f"{voice('panel-since')} …"
    return [f"-# {line}" for line in (heading, *kept)] if kept else []


def _details(prompt: Prompt) -> list[str]:
    """Buttons have no room for what a choice costs and gives."""
    choices = [choice for each in prompt.menus if each.buttons for choice in each.choices]
    detailed = [choice for choice in (*choices, *prompt.confirms) if choice.detail and choice.label]
    return [f"-# **{escape(choice.label)}** · {escape(choice.detail)}" for choice in detailed]


def _fitted(menus: Sequence[Menu]) -> tuple[Menu, ...]:
    """Keep every choice within reach, however many rows a guide asks for."""
    menus = [each for each in menus if each.choices]
    rows_needed = sum(ceil(len(each.choices) / PER_ROW) if each.buttons else 1 for each in menus)
    if rows_needed <= MENU_ROWS:
        return tuple(menus)
    selects = [replace(each, buttons=False) for each in menus]
    if rest := selects[MENU_ROWS - 1 :]:
        merged = Menu(
            " / ".join(each.title for each in rest), tuple(c for each in rest for c in each.choices)
        )
        selects[MENU_ROWS - 1 :] = [merged]
    return tuple(selects)


def _controls(ctx: Context, opened: Opened, draft: Draft, prompt: Prompt, page: tuple[int, int]) -> list[Row]:
    table_id, stamp, voice = opened.table.id, stamp_text(ctx, opened), ctx.voice
    rows: list[Row] = []
    for index, each in enumerate(prompt.menus):
        if each.buttons:
            made = _buttons(each.choices, table_id, stamp)
            rows += [made[start : start + PER_ROW] for start in range(0, len(made), PER_ROW)]
        else:
            rows.append([_select(each, index, page[1] if page[0] == index else 0, table_id, stamp, voice)])

    confirms = [("", HELD)] if draft.held else [(choice.label, token(choice)) for choice in prompt.confirms]
    last = [Button(voice("button-back"), "back", table_id, stamp, disabled=not draft.taps)]
    for label, key in confirms[:2] or [("", "")]:
        text = voice("button-confirm-what", what=label) if label else voice("button-confirm")
        last.append(Button(text, "confirm", table_id, f"{stamp}:{key}", style="success", disabled=not key))
    if prompt.unavailable and not draft.held:
        last.append(Button(voice("button-why-not"), "why", table_id))
    if opened.table.table_options["hints"] == "on" and not draft.taps:
        last.append(Button(voice("button-hint"), "hint", table_id))
    return [*rows, last]


def _buttons(choices: Sequence[Choice], table_id: int, stamp: str) -> list[Button]:
    """Answers to the question stand out. A row of tools does not, even where one of them plays a step."""
    answers = all(choice.steps and not choice.manual for choice in choices)
    style: Style = "primary" if answers else "secondary"
    return [
        Button(choice.label, "pick", table_id, f"{stamp}:{token(choice)}", style=style, emoji=choice.emoji)
        for choice in choices
    ]


def _select(each: Menu, index: int, page: int, table_id: int, stamp: str, voice: Voice) -> Select:
    choices, more = each.choices, []
    if len(choices) > PER_MENU:
        size = PER_MENU - 1
        count = ceil(len(choices) / size)
        page %= count
        choices = choices[page * size : (page + 1) * size]
        label = voice("panel-next-page", page=(page + 1) % count + 1, pages=count)
        more = [Option(label, f"{PAGE}.{index}.{page + 1}", emoji="➡️")]
    options = [Option(choice.label, token(choice), choice.detail, choice.emoji) for choice in choices]
    return Select(each.title, options + more, "pick", table_id, f"{stamp}:{index}")
