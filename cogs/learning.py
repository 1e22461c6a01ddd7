"""`/help`: what a person can do right now."""

from discord import app_commands

from bot.delivery.wording import pack_note
from bot.model import Table
from bot.model.message import Button, Row
from bot.tables import Opened, looking
from cogs.kit import AreaCog, Context, handled, named
from cogs.kit.contexts import invitation_needed
from cogs.kit.games import for_each_game
from cogs.practice import say_with_ways_on
from cogs.privacy import policy_line, privacy_button
from render.registry import playable_games

# The button that `/help` offers in each situation; More in any other.
NEXT_ACTION = {
    "can-join": "join",
    "in-lobby": "start",
    "your-turn": "play",
    "paused": "resume",
    "shelved": "resume",
    "lent": "take-back",
    "lent-waits": "take-back",
}


def _situation(table: Table, user_id: int) -> str:
    seat = table.seat_of(user_id)
    if table.status == "lobby":
        return "can-join" if seat is None else "in-lobby"
    if table.status == "shelved" or table.paused:
        stopped = "shelved" if table.status == "shelved" else "paused"
        return f"watching-{stopped}" if seat is None else stopped
    if seat is None:
        return "watching"
    if table.seats[seat].computer:
        return "lent" if table.players else "lent-waits"
    return "your-turn" if seat == table.to_move else "waiting"


def _commands(ctx: Context) -> str:
    return ctx.voice("help-commands-direct" if ctx.is_direct else "help-commands")


async def _show(ctx: Context, lines: list[str], *rows: Row) -> None:
    await ctx.show("\n".join([*lines, *policy_line(ctx)]), *rows, [privacy_button(ctx), *ctx.check_button()])


async def _help_without_a_game(ctx: Context) -> None:
    voice, games = ctx.voice, playable_games().values()
    lines = [voice("help-direct" if ctx.is_direct else "help-no-game")]
    if uninvited := invitation_needed(ctx.interaction):
        lines = [uninvited.sentence(voice)]
    lines += [
        voice("help-game", game=game.title, description=voice(f"{game.id}-description")) for game in games
    ]
    lines += ["", _commands(ctx)]
    lines += [f"-# {note}" for game in games if (note := voice(f"{game.id}-components-note"))]
    await _show(ctx, lines, for_each_game(voice, "new", "primary"), for_each_game(voice, "tutorial"))


async def _help_at(ctx: Context, opened: Opened) -> None:
    table, voice = opened.table, ctx.voice
    situation, example = _situation(table, ctx.person.id), voice(f"{table.game}-turn-example")
    text = voice(f"help-{situation}", game=opened.game.title, command=table.game, example=example)
    action = NEXT_ACTION.get(situation, "more")
    row = [Button(voice(f"button-{action}"), action, table.id, style="primary")]
    row += [Button(voice(f"button-{each}"), each, 0, table.game) for each in ("tutorial", "rules", "legend")]
    await _show(ctx, [text, "", _commands(ctx), f"-# {pack_note(opened, voice)}"], row)


async def _help_in_challenge(ctx: Context, opened: Opened) -> None:
    table, voice = opened.table, ctx.voice
    text = voice("challenge-help", command=table.game, example=voice(f"{table.game}-turn-example"))
    row = [Button(voice("button-to-challenge"), "challenge-attempt", table.id, style="primary")]
    row += [Button(voice(f"button-{each}"), each, 0, table.game) for each in ("rules", "legend")]
    await _show(ctx, [text, "", voice("help-commands")], row)


async def _help_in_practice(ctx: Context, opened: Opened) -> None:
    game, voice = opened.table.game, ctx.voice
    text = voice("practice-help", command=game, example=voice(f"{game}-turn-example"))
    await say_with_ways_on(ctx, opened, "\n".join([text, "", _commands(ctx), *policy_line(ctx)]))


class LearningCog(AreaCog):
    @app_commands.command(**named("command-help"))
    @handled
    async def help(self, ctx: Context) -> None:
        opened = None if invitation_needed(ctx.interaction) else await ctx.open_if_any()
        if opened and opened.table.kind != "game" and opened.table.ended:
            # There is nothing left to do in it, so the channel's game is what needs explaining.
            here = await looking.channel_table(ctx.host.db, ctx.actor)
            opened = await ctx.open(here) if here else None
        elif opened:
            opened = await ctx.open()
        if opened and opened.table.sealed:
            await _help_in_challenge(ctx, opened)
        elif opened and opened.table.practice:
            await _help_in_practice(ctx, opened)
        elif opened and opened.table.status in ("lobby", "running", "shelved"):
            await _help_at(ctx, opened)
        else:
            await _help_without_a_game(ctx)
