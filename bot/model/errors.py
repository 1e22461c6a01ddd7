"""Requests that the host turns down. Each becomes a private sentence, and nothing has changed."""

from collections.abc import Sequence

from bot.model.names import voice_of
from bot.model.table import Table
from render.registry import narrator
from render.text import has, listing
from render.voice import Voice
from rules import IllegalStep, View


class StoreError(Exception):
    """The database could not be read or written. A transaction that raises it changed nothing."""


class Refusal(Exception):
    """`reason` names the message `refused-<reason>`. Text among the facts is already escaped."""

    def __init__(self, reason: str, /, **facts: str | int) -> None:
        super().__init__(reason)
        self.reason = reason
        self.facts = facts

    def sentence(self, voice: Voice) -> str:
        return voice(f"refused-{self.reason}", **self.facts)


class Stale(Refusal):
    """The control was drawn for an earlier revision."""

    def __init__(self) -> None:
        super().__init__("stale")


class NotYourTurn(Refusal):
    def __init__(self, table: Table) -> None:
        super().__init__("not-your-turn")
        self.table = table

    def sentence(self, voice: Voice) -> str:
        return voice(
            "refused-not-your-turn", player=voice_of(self.table, voice.locale).name(self.table.to_move)
        )


class StepRefusal(Refusal):
    """The rules said no to a step in this position."""

    def __init__(self, error: IllegalStep, view: View) -> None:
        super().__init__(error.reason)
        self.error = error
        self.view = view

    def sentence(self, voice: Voice) -> str:
        if has(f"refused-step-{self.reason}"):
            return voice(f"refused-step-{self.reason}")
        return narrator(self.view.game).refusal(self.error, self.view, voice)


class MissingPermissions(Refusal):
    """`names` are discord.py's, such as `attach_files`."""

    def __init__(self, names: Sequence[str]) -> None:
        super().__init__("permission")
        self.names = names

    def sentence(self, voice: Voice) -> str:
        names = (voice(f"permission-{name.replace('_', '-')}") for name in self.names)
        return voice("refused-permission", names=listing(voice.locale, names), count=len(self.names))
