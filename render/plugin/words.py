"""A plug-in's `render.presentation.Narrator`."""

from collections.abc import Callable, Sequence
from typing import cast

from render.markdown import escape
from render.plugin.facts import facts, fields_of
from render.presentation import Secrets
from render.text import clip, has
from render.voice import SEAT_EMOJI, Voice
from rules import game as contract
from rules.plugin.declaration import Position
from rules.plugin.game import PluginGame
from rules.plugin.state import View
from rules.steps import Event, IllegalStep

HAND = "hand"
_MAX_QUOTE = 60

Describe = Callable[[Position, Voice], str]


def position_facts(view: contract.View) -> dict[str, str | int | float]:
    """The variables of a message about the position: its fields, and the turn from 1."""
    return {"turn": view.turn + (not view.over)} | fields_of(cast(View, view).position)


class PluginNarrator:
    def __init__(self, game: PluginGame, describe: Describe | None) -> None:
        self._game = game
        self._describe = describe

    def narrate(self, events: Sequence[Event], view: contract.View, voice: Voice) -> Sequence[str]:
        return [self._line(event.seen_by(view.seat), voice) for event in events]

    def _line(self, event: Event, voice: Voice) -> str:
        key = f"{self._game.id}-event-{event.kind}"
        if event.secret and has(f"{key}.secret"):
            key += ".secret"
        known = facts(event.data | (event.secret or {}))
        player = {} if event.seat is None else {"player": voice.name(event.seat)}
        if has(key):
            return voice(key, **known | player)
        return " · ".join(map(str, [*player.values(), escape(event.kind), *known.values()]))

    def is_scoring(self, event: Event) -> bool:
        return event.kind == "scoring"

    def status(self, view: contract.View, voice: Voice) -> str:
        return voice(f"{self._game.id}-status", **position_facts(view))

    def position(self, view: contract.View, voice: Voice) -> str:
        """The position alone: in the plug-in's words, or else field by field."""
        position = cast(View, view).position
        if self._describe:
            return self._describe(position, voice)
        lines = []
        for name, value in fields_of(position).items():
            if name not in ("to_move", "scores"):
                key = f"{self._game.id}-field-{name}"
                lines.append(voice("plugin-line", name=voice(key) if has(key) else escape(name), value=value))
        return "\n".join(lines)

    def describe(self, view: contract.View, voice: Voice) -> str:
        turn = voice("plugin-over") if view.over else voice("post-next", player=voice.name(view.to_move))
        heading = f"**{escape(self._game.title)}** · {self.status(view, voice)}"
        return "\n".join([heading, self.position(view, voice), self.score_sheet(view, voice), turn])

    def score_sheet(self, view: contract.View, voice: Voice) -> str:
        return "\n".join(
            voice("post-place", medal=SEAT_EMOJI[seat], player=voice.name(seat), points=points)
            for seat, points in enumerate(view.scores)
        )

    def asset(self, key: str, change: int, view: contract.View, voice: Voice) -> str:
        return voice("asset-points", n=abs(change))

    def secrets(self, view: contract.View, voice: Voice) -> Secrets | None:
        if not self._game.has_secrets or view.seat is None:
            return None
        return Secrets(self.position(view, voice), HAND)

    def refusal(self, error: IllegalStep, view: contract.View, voice: Voice) -> str:
        key = f"{self._game.id}-no-{error.reason}"
        if not has(key):
            return voice("plugin-no-other", reason=escape(error.reason.replace("-", " ")))
        details = {
            name: clip(value, _MAX_QUOTE) if isinstance(value, str) else value
            for name, value in error.details.items()
        }
        return voice(key, **facts(details))
