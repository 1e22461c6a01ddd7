"""A plug-in's rules as a `rules.game.Game`."""

from collections.abc import Iterable, Mapping, Sequence
from copy import deepcopy
from pathlib import Path
from random import Random

from rules import game as contract
from rules.chance import Chance, Draw
from rules.kit.checks import check_players
from rules.kit.steps import split_words, unreadable
from rules.kit.trial import Trial
from rules.plugin import computer
from rules.plugin.declaration import Rules, Setup
from rules.plugin.pack import Pack, PackFormat
from rules.plugin.saving import saved_format
from rules.plugin.state import State, View, optional
from rules.steps import Json, Step

# A step's text is sent as the value of a choice, which Discord limits.
MAX_STEP_TEXT = 100


class PluginGame:
    # Nothing that a plug-in declares says what a seat's next turn would be.
    planner = None
    levels = contract.PLAIN_LEVELS
    coach = None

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
        self.saved_format = saved_format(game_id, rules, self._packs)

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
        check_players(players, pack, self.title)
        setup = Setup(
            players=players,
            options=contract.settle_options(self.options, options),
            # Every table shares the pack, so a position must not hold on to its lists.
            components=deepcopy(pack.components),
            version=contract.settle_version(self.version, version),
        )
        chance = Chance(seed, script)
        return State(self, setup.version, pack, self._rules.position.start(setup, chance), chance)

    def parse(self, text: str) -> Step:
        words = split_words(text, MAX_STEP_TEXT)
        if words[0] not in self.verbs:
            raise unreadable(text, MAX_STEP_TEXT)
        return Step(words[0], tuple(words[1:]))

    def load(self, data: Json, *, pack: contract.Pack | None = None) -> State:
        saved, chance, pack = self.saved_format.read(data, self._own_pack(pack) if pack else None)
        state = State(self, saved.version, pack, saved.position, chance, saved.turn)
        state.check()
        return state

    def sample(self, view: contract.View, seed: int) -> State:
        view = self._own_view(view)
        position = deepcopy(view.position)
        if guess := optional(position, "guess"):
            guess(view.seat, Random(seed))
        return State(self, view.version, view.pack, position, Chance(seed), view.turn)

    def plan(
        self, view: contract.View, level: str, seed: int, budget: contract.Budget | None = None
    ) -> Sequence[Step]:
        return computer.plan(self._own_view(view), self.sample, level, seed, budget)

    def assets(self, view: contract.View, steps: Sequence[Step]) -> dict[str, int]:
        """Only the score, and only if the last step has no draw that could change it."""
        trial = Trial.of(self, view).then(*steps[:-1])
        for last in steps[-1:]:
            trial = trial if self.sample(trial.view, 0).reveals(last) else trial.imagine(last)
        return {"points": trial.view.scores[view.to_move]}

    def read_pack(self, folder: Path) -> Pack:
        return self._packs.read(folder)

    def load_pack(self, data: Json) -> Pack:
        return self._packs.load(data)

    def export_pack(self, folder: Path) -> None:
        self._packs.export(folder)

    def _own_pack(self, pack: contract.Pack) -> Pack:
        if not isinstance(pack, Pack) or pack.game != self.id:
            raise ValueError(f"'{pack.id}' is not a pack for {self.title}")
        return pack

    def _own_view(self, view: contract.View) -> View:
        if not isinstance(view, View) or view.game != self.id:
            raise ValueError(f"this is a view of {view.game}, not of {self.title}")
        return view
