"""`/hint`: the turn that the computer would play."""

from discord import ButtonStyle as Style

from bot.refusal import Refusal
from bot.tables import Opened, turns
from cogs.kit import Ask, button, command, control, layout
from cogs.kit.controls import Click
from cogs.panel import stamp_text
from cogs.play import edit_draft, redraw, seen_by
from render.draft import Draft, Tap
from render.registry import narrator

# Turns for each seat in which anyone may unrate a game by a hint. Later, whoever is losing could abuse it.
FREE_HINT_TURNS = 3


async def _hinted(ask: Ask, opened: Opened) -> Draft:
    """The turn that `normal` would play, as far as it can be seen without a draw."""
    view = opened.state.view(turns.require_turn(opened, ask.person))
    if opened.table.customs["hints"] == "off":
        raise Refusal("hints-off")
    steps = tuple(await ask.host.computer.choose(opened.table, opened.state, "normal"))
    return Draft.replayed(view, [Tap(steps, label=ask.voice("hint-label"), afresh=True)])


async def hint(ask: Ask, table_id: int | None = None, *, warned: bool = True) -> None:
    """A hint unrates a game. A button is easily hit by mistake, so it warns first."""
    opened = await ask.open(table_id or await ask.table_here())
    table, voice = opened.table, ask.voice_at(opened.table)
    turns.require_turn(opened, ask.person)
    rated = table.unrated is None and table.channel_id is not None and table.customs["hints"] == "on"
    if rated and table.turn >= FREE_HINT_TURNS * len(table.seats):
        row = [button(voice("button-allow-hints"), "allow-hints", table.id, emoji="💡")]
        await ask.aside(voice("hint-needs-agreement"), layout(row))
        return
    if rated and not warned:
        row = [button(voice("button-hint-anyway"), "hint", table.id, "warned", emoji="💡")]
        await ask.aside(voice("hint-warning"), layout(row))
        return
    draft = await _hinted(ask, opened)
    if rated:
        async with ask.change(table.id) as change:
            change.table.unrated = "hint"
            change.notice("notice-hint", by=ask.person)
    view = draft.view
    before, after = draft.start.scores[table.to_move], view.scores[table.to_move]
    steps = "; ".join(map(str, [*draft.steps, draft.held]))
    lines = [
        voice("hint-heading"),
        *(f"> {line}" for line in narrator(table.game).narrate(draft.events, view, voice) if draft.events),
        voice("hint-no-gain" if before == after else "hint-gain", before=before, after=after),
        "" if draft.ends_turn else voice("hint-draws"),
        f"-# `{steps}`",
    ]
    row = [button(voice("button-use-hint"), "use-hint", table.id, stamp_text(opened), style=Style.primary)]
    await ask.aside("\n".join(filter(None, lines)), layout(row))


@control("hint")
async def on_hint(ask: Ask, click: Click) -> None:
    await hint(ask, click.table_id, warned=click.detail == "warned")


@control("use-hint")
async def on_use_hint(ask: Ask, click: Click) -> None:
    opened = await ask.open(click.table_id)
    if opened.table.unrated is None and opened.table.channel_id:
        raise Refusal("outdated")
    if seen_by(click)[0] != opened.table.revision:
        await redraw(ask, click.table_id)
        return
    draft = await _hinted(ask, opened)
    await edit_draft(ask, click.table_id, lambda _: draft, turns.stamp_of(opened))


COMMANDS = [command("hint", hint)]
