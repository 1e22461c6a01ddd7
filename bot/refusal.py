"""Requests that the host turns down. Each becomes a private sentence, and nothing has changed."""

from bot.model import Table
from bot.names import voice_of
from render.registry import narrator
from render.text import has
from render.voice import Voice
from rules import IllegalStep, View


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
