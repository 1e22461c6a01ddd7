"""Each game's own slash commands, such as `/glenmore take`, built from what its guide declares."""

from collections.abc import Iterable
from functools import partial

from discord import app_commands

from bot.refusal import Refusal
from bot.tables import Opened, turns
from cogs import look, play
from cogs.kit import Argument, Ask, command, group
from cogs.kit.slash import Command
from render.registry import guide
from rules import GAMES


async def _table_of(ask: Ask, game: str) -> Opened:
    opened = await ask.open_here()
    if opened.table.game != game:
        raise Refusal("other-game", game=opened.game.title, command=opened.table.game)
    return opened


def _action(game: str, name: str) -> Command:
    async def run(ask: Ask, choice: str = "") -> None:
        table = (await _table_of(ask, game)).table
        edit = play.adding(lambda draft: guide(game).read(draft.view, name, choice, ask.voice))
        await play.edit_draft(ask, table.id, edit)

    async def suggest(ask: Ask, typed: str) -> Iterable[tuple[str, str]]:
        draft = turns.draft_of(await _table_of(ask, game), ask.person)
        offers = () if draft.held else guide(game).offers(draft.view, name, ask.voice)
        return [(" · ".join(filter(None, (offer.label, offer.detail))), offer.key) for offer in offers]

    key = f"{game}-command-{name}"
    keys = (f"{key}.argument", f"{key}.argument-description")
    return command(name, run, Argument("choice", required=True, suggest=suggest, keys=keys), key=key)


async def _back(game: str, ask: Ask) -> None:
    await play.edit_draft(ask, (await _table_of(ask, game)).table.id, play.going_back)


async def _confirm(game: str, ask: Ask) -> None:
    await play.confirm(ask, (await _table_of(ask, game)).table.id, play.finishing(ask))


async def _hand(game: str, ask: Ask) -> None:
    await look.show_hand(ask, await _table_of(ask, game))


def _group(game: str) -> app_commands.Group:
    commands = [_action(game, name) for name in guide(game).commands]
    commands += [command("back", partial(_back, game)), command("confirm", partial(_confirm, game))]
    if guide(game).has_secrets:
        commands.append(command("hand", partial(_hand, game)))
    return group(game, commands, description=f"{game}-description")


COMMANDS = [_group(game) for game in GAMES]
