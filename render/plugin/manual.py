"""A plug-in's `render.presentation.Manual`, from its messages."""

from collections.abc import Mapping, Sequence
from typing import cast

from render.catalogs import plugin_catalog
from render.plugin.facts import fields_of
from render.plugin.words import position_facts
from render.presentation import Screen, Topic
from render.text import LOCALES, has
from render.voice import Voice
from rules import game as contract
from rules.plugin.game import PluginGame
from rules.plugin.pack import Pack


class PluginManual:
    tutorial_seed = 1

    def __init__(self, game: PluginGame) -> None:
        self._game = game

    def topics(
        self, pack: contract.Pack, options: Mapping[str, str], voice: Voice, version: int | None = None
    ) -> Sequence[Topic]:
        prefix = f"{self._game.id}-topic-"
        keys = [key for key in plugin_catalog(self._game, LOCALES[0]).ids if key.startswith(prefix)]
        facts = self._about(voice) | fields_of(cast(Pack, pack).components)
        facts |= contract.settle_options(self._game.options, options)
        return [
            Topic(key.removeprefix(prefix), voice(f"{key}.title"), voice(key, **facts))
            for key in keys or [f"{prefix}overview"]
        ]

    def lesson(self, view: contract.View, focus: str, turns_played: int, voice: Voice) -> str | None:
        key = f"{self._game.id}-lesson-{turns_played + 1}"
        if view.over or not has(key):
            return None
        return voice(key, **self._about(voice) | position_facts(view))

    def screens(self, view: contract.View, turns_played: int, voice: Voice) -> Sequence[Screen]:
        return ()

    def _about(self, voice: Voice) -> dict[str, str | int | float]:
        """What the default topic and lesson are made of."""
        game = self._game.id
        return {"description": voice(f"{game}-description"), "example": voice(f"{game}-turn-example")}
