"""A plug-in's rules as a `rules.game.Game`."""

import json
from collections.abc import Iterable, Mapping, Sequence
from copy import deepcopy
from pathlib import Path
from random import Random

from rules import game as contract
from rules.chance import Chance, Draw
from rules.plugin import computer
from rules.plugin.declaration import Rules, Setup
from rules.plugin.pack import Pack, PackFormat
from rules.plugin.state import State, View, json_adapter, optional
from rules.steps import IllegalStep, Json, Step

# A step's text is sent as the value of a choice, which Discord limits.
MAX_STEP_TEXT = 100


class PluginGame:
    def __init__(self, game_id: str, rules: Rules, package: str) -> None:
        self.id = game_id
        self.title = rules.title
        self.options = tuple(contract.Option(name, tuple(values)) for name, values in rules.options.items())
        self.verbs = tuple(rules.verbs)
        self.has_secrets = optional(rules.position, "hide") is not None
        # Where its messages and its presentation are.
        self.package = package
        self._rules = rules
        self._packs = PackFormat(game_id, rules)
        self.default_pack = self._packs.default

    @property
    def version(self) -> int:
        return self._rules.version

    def start(
        self,
        players: int,
        seed: int | None,
        options: Mapping[str, str] | None = None,
        *,
        pack: contract.Pack | None = None,
        script: Iterable[Draw] = (),
        version: int | None = None,
    ) -> State:
        pack = self._own_pack(pack or self.default_pack)
        if type(players) is not int or players not in pack.player_counts:
            counts = " or ".join(map(str, pack.player_counts))
            raise ValueError(f"{self.title} is for {counts} players, not {players}")
        setup = Setup(
            players=players,
            options=contract.settle_options(self.options, options),
            # Every table shares the pack, so a position must not hold on to its lists.
            components=deepcopy(pack.components),
            version=contract.settle_version(self.version, version),
        )
        chance = Chance(seed, script)
        return State(self.id, setup.version, pack, self._rules.position.start(setup, chance), chance)

    def parse(self, text: str) -> Step:
        words = text.lower().split() if len(text) <= MAX_STEP_TEXT else []
        if not words or words[0] not in self.verbs:
            raise IllegalStep("unreadable", text=text[:MAX_STEP_TEXT])
        return Step(words[0], tuple(words[1:]))

    def load(self, data: Json, *, pack: contract.Pack | None = None) -> State:
        if not isinstance(data, dict) or data.get("game") != self.id:
            raise ValueError(f"this is not a position of {self.title}")
        if "pack" in data:
            pack = self.load_pack(data["pack"])
        if pack is None:
            raise ValueError("the position holds no pack, and none was given")
        own_pack = self._own_pack(pack)
        version = contract.settle_version(self.version, data.get("version"))
        try:
            position = json_adapter(self._rules.position).validate_json(json.dumps(data["position"]))
            chance, turn = Chance.from_json(data["chance"]), int(data["turn"])
        except (KeyError, TypeError, ValueError):
            # Not the error's text, which may quote a secret.
            raise ValueError(f"the position of {self.title} is damaged") from None
        state = State(self.id, version, own_pack, position, chance, turn)
        state.check()
        return state

    def sample(self, view: contract.View, seed: int) -> State:
        view = self._own_view(view)
        position = deepcopy(view.position)
        if guess := optional(position, "guess"):
            guess(view.seat, Random(seed))
        return State(self.id, view.version, view.pack, position, Chance(seed), view.turn)

    def plan(
        self, view: contract.View, level: str, seed: int, budget: contract.Budget | None = None
    ) -> Sequence[Step]:
        return computer.plan(self._own_view(view), self.sample, level, seed, budget or contract.Budget())

    def read_pack(self, folder: Path) -> Pack:
        return self._packs.read(folder)

    def load_pack(self, data: Json) -> Pack:
        return self._packs.load(data)

    def export_pack(self, folder: Path) -> None:
        self._packs.export(folder)

    def _own_pack(self, pack: contract.Pack) -> Pack:
        if not isinstance(pack, Pack) or pack.game != self.id:
            raise ValueError(f"the pack '{pack.id}' is not one for {self.title}")
        return pack

    def _own_view(self, view: contract.View) -> View:
        if not isinstance(view, View) or view.game != self.id:
            raise ValueError(f"this is a view of {view.game}, not of {self.title}")
        return view
