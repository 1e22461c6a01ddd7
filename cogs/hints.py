"""`/hint`: the turn that the computer would play."""

from discord import app_commands

from bot.model.errors import Refusal
from bot.model.message import Button
from bot.tables import Opened, hints, proposals, questions, turns
from cogs.kit import AreaCog, Click, Context, control, handled, named
from cogs.panel import stamp_text
from cogs.play import edit_draft, redraw, seen_by
from render import advice
from render.draft import Draft


async def _suggestion(ctx: Context, opened: Opened) -> Draft:
    return await hints.suggest(ctx.host.computer, opened, ctx.person, ctx.voice("hint-label"))


async def _hint(ctx: Context, table_id: int | None = None, *, warned: bool) -> None:
    opened = await ctx.open(table_id)
    table, voice, price = opened.table, ctx.voice, hints.price(opened, ctx.person)
    if price == "agreement":
        allow = Button(voice("button-allow-hints"), "allow-hints", table.id, emoji="💡")
        await ctx.show_aside(voice("hint-needs-agreement"), [allow])
        return
    if price == "the-rating" and not warned:
        anyway = Button(voice("button-hint-anyway"), "hint", table.id, "warned", emoji="💡")
        await ctx.show_aside(voice("hint-warning"), [anyway])
        return
    async with ctx.host.throttle.letting_pass(ctx.person.id):
        draft = await _suggestion(ctx, opened)
    if (await ctx.open(table.id)).table.turn != table.turn:
        raise Refusal("hint-too-late")
    if price == "the-rating":
        async with ctx.change(table.id) as change:
            hints.unrate(change, ctx.person)
    use = Button(voice("button-use-hint"), "use-hint", table.id, stamp_text(ctx, opened), style="primary")
    await ctx.show_aside(_in_words(ctx, opened, draft), [use])


def _in_words(ctx: Context, opened: Opened, draft: Draft) -> str:
    assert draft.held
    voice, steps = ctx.voice_at(opened.table), [*draft.steps, draft.held]
    lines = [
        voice("hint-heading"),
        *(f"> {line}" for line in advice.told(draft.start, steps, voice)),
        advice.why(draft.start, steps, voice),
        "" if draft.ends_turn else voice("hint-draws"),
    ]
    return "\n".join(filter(None, lines))


class HintsCog(AreaCog):
    @app_commands.command(**named("command-hint"))
    @handled
    async def hint(self, ctx: Context) -> None:
        await _hint(ctx, warned=False)

    @control("hint")
    async def on_hint(self, ctx: Context, click: Click) -> None:
        await _hint(ctx, click.table_id, warned=click.detail == "warned")

    @control("use-hint")
    async def on_use_hint(self, ctx: Context, click: Click) -> None:
        opened = await ctx.open(click.table_id)
        if seen_by(click)[0] != opened.table.revision:
            await redraw(ctx, click.table_id)
            return
        if hints.price(opened, ctx.person) != "nothing":
            raise Refusal("outdated")
        draft = await _suggestion(ctx, opened)
        await edit_draft(ctx, click.table_id, lambda _: draft, turns.stamp_of(opened, ctx.person))

    @control("allow-hints")
    async def on_allow_hints(self, ctx: Context, click: Click) -> None:
        opened = await ctx.open(click.table_id)
        if not proposals.allowing_hints(opened, ctx.person).awaited and not click.detail:
            sure = Button(
                ctx.voice("button-allow-hints"), "allow-hints", click.table_id, "sure", style="danger"
            )
            await ctx.ask_first(ctx.voice("sure-hints"), sure)
            return
        async with ctx.change(click.table_id) as change:
            outcome = await questions.put(change, proposals.allowing_hints(change, ctx.person))
        await ctx.report(outcome, "done-hints")
