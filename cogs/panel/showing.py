"""Gathers what the panel has to say about a draft, and shows it."""

from collections.abc import Sequence
from dataclasses import replace

from bot.model.message import ALT_TEXT_LIMIT, TEXT_LIMIT, Attachment, Button, Row
from bot.tables import Opened, clocks, turns
from cogs.kit import Context
from cogs.lesson import lesson_line
from cogs.panel.controls import Controls, Frame
from cogs.panel.layout import Contents, lay_out
from cogs.panel.looks import Look, other_looks, own_look
from cogs.plans.reminders import opening_lines
from render.draft import Draft
from render.markdown import escape, timestamp, unformatted
from render.presentation import Menu, Prompt, Scene
from render.registry import narrator
from render.text import clip
from render.voice import Voice
from rules import Event

RECAP_TURNS = 5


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
    look: str = "",
    frame: Frame | None = None,
) -> None:
    """Show a draft: by default the mover's, and with a `frame` any other.

    `so_far` is the confirmed part of this turn with its secrets; `page` is a menu and its page;
    `look` is the id of what to show in place of the question's picture.
    """
    table, voice = opened.table, ctx.voice_at(opened.table)
    draft = draft or turns.draft_of(opened, ctx.person)
    view, prompt = draft.view, _prompt(draft, voice, frame.wording if frame else "")
    mid_turn = table.mid_turn and frame is None
    events = [*(so_far or (table.events if mid_turn else ())), *draft.events]
    lesson = await lesson_line(ctx, opened, draft, voice)
    reminders = [] if frame else opening_lines(opened, ctx.person, voice)
    frame = frame or _own_frame(ctx, opened, draft, headed=not lesson)
    contents = Contents(
        [line for line in (note, frame.heading, *reminders, lesson) if line],
        prompt,
        _told(opened, events, draft, voice),
        [] if mid_turn else await _recap(ctx, opened, draft, voice),
    )

    own, others = own_look(prompt, voice), list(other_looks(table, view, contents, voice))
    shown = next((each for each in others if each.id == look), own)
    views = [each.option for each in (own, *others) if each is not shown]
    controls = Controls(table.id, replace(frame, stamp=frame.stamp or stamp_text(ctx, opened)), ctx.voice)

    def rows_of(menus: Sequence[Menu]) -> list[Row]:
        return [
            *controls.choices(menus, page),
            controls.finals(draft, prompt),
            controls.views(views, prompt.menus),
        ]

    # Once the player has begun, the recap is only in the menu.
    layout = lay_out(replace(contents, recap=()) if draft.taps else contents, rows_of)
    reading = shown.write()
    lines = [*contents.top, reading, ""] if reading else layout.above
    # The turn in detail has the aids too.
    question = [line for line in layout.question if line.removeprefix("-# ") not in reading.splitlines()]
    text = "\n".join([*lines, *question])
    too_long = bool(reading) and len(text) > TEXT_LIMIT
    if too_long:
        text = "\n".join([*layout.above, *layout.question])
    scene = replace(ctx.scene_of(opened), view=view, events=tuple(events), frame_height=layout.frame_height)
    picture = await _picture(ctx, scene, prompt, shown)
    await ctx.show(clip(text, TEXT_LIMIT), *layout.rows, picture=picture)
    if too_long:
        await ctx.show_aside(reading)


def _prompt(draft: Draft, voice: Voice, wording: str) -> Prompt:
    prompt = draft.prompt(voice)
    if not draft.held:
        return prompt
    warnings = prompt.warnings if draft.ends_turn else ()
    text = _held_text(draft, voice, wording)
    return Prompt(text, warnings=warnings, part=prompt.part, sheets=prompt.sheets)


def _held_text(draft: Draft, voice: Voice, wording: str) -> str:
    key = f"{wording}panel-held-ends" if draft.ends_turn else "panel-held-reveals"
    return voice(key, choice=escape(draft.held_name(voice)))


def _own_frame(ctx: Context, opened: Opened, draft: Draft, *, headed: bool) -> Frame:
    """A lesson takes the heading's place."""
    table, voice = opened.table, ctx.voice
    heading = voice("panel-heading", status=narrator(table.game).status(draft.start, voice))
    if deadline := clocks.deadline(table, ctx.host.uptime.offset):
        heading += " · " + voice("post-deadline", time=timestamp(deadline))
    may_hint = table.table_options["hints"] == "on" and not draft.taps
    hint = [Button(voice("button-hint"), "hint", table.id)] if may_hint else []
    return Frame(f"-# {heading}" if headed else "", finals=lambda confirms: [*confirms, *hint])


def _told(opened: Opened, events: Sequence[Event], draft: Draft, voice: Voice) -> list[str]:
    told = narrator(opened.table.game).narrate(events, draft.view, voice) if events else ()
    return [line for text in told for line in text.splitlines() if line]


async def _recap(ctx: Context, opened: Opened, draft: Draft, voice: Voice) -> list[str]:
    """What the others did since this seat's last turn, under a heading."""
    table = opened.table
    events: list[Event] = []
    for move in await ctx.host.tables.log(table.id, table.turn - RECAP_TURNS):
        is_own = move.seat == draft.start.seat and move.by_person and not move.unattended
        events = [] if is_own else events + move.events
    told = narrator(table.game).narrate(events, ctx.view_of(opened), voice) if events else ()
    lines = [line for text in told for line in text.splitlines() if line]
    return [voice("panel-since"), *lines] if lines else []


async def _picture(ctx: Context, scene: Scene, prompt: Prompt, shown: Look) -> Attachment | None:
    if not shown.part:
        return None
    marks = prompt.marks if shown.part == prompt.part else {}
    png = await ctx.host.renderer.preview(replace(scene, marks=marks), shown.part)
    about = shown.label if shown.id else unformatted(prompt.text)
    alt_text = clip(ctx.voice("alt-preview", prompt=about), ALT_TEXT_LIMIT)
    return Attachment("preview.png", png, alt_text) if png else None
