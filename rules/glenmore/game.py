"""Glen More as a `rules.game.Game`."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path

from rules import game as contract
from rules.chance import Chance, Draw
from rules.glenmore import computer, notation
from rules.glenmore.pack.files import DEFAULT_FOLDER, GAME_ID, Pack, export_pack, load_pack, read_pack
from rules.glenmore.position import RULE_SETS
from rules.glenmore.saving import restore
from rules.glenmore.state import State
from rules.glenmore.track import set_up
from rules.glenmore.view import View
from rules.steps import Json, Step


class GlenMore:
    id = GAME_ID
    title = "Glen More"
    version = 1
    options = (contract.Option("rules", RULE_SETS),)

    @cached_property
    def default_pack(self) -> Pack:
        return read_pack(DEFAULT_FOLDER)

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
        components = _own_pack(pack or self.default_pack)
        counts = components.player_counts
        if type(players) is not int or players not in counts:
            raise ValueError(f"Glen More is for {counts[0]} to {counts[-1]} players, not {players}")
        rules = contract.settle_options(self.options, options)["rules"]
        state = State.empty(components, rules, Chance(seed, script))
        state.version = contract.settle_version(self.version, version)
        set_up(state, players)
        return state

    def parse(self, text: str) -> Step:
        return notation.parse(text)

    def load(self, data: Json, *, pack: contract.Pack | None = None) -> State:
        if not isinstance(data, dict):
            raise ValueError("this is not a Glen More position")
        if "pack" in data:
            pack = load_pack(data["pack"])
        if pack is None:
            raise ValueError("the position holds no pack, and none was given")
        state = State.empty(_own_pack(pack), RULE_SETS[0], Chance(None))
        restore(state, data)
        contract.settle_version(self.version, state.version)
        state.check()
        return state

    def sample(self, view: contract.View, seed: int) -> State:
        return _own_view(view).sample(seed)

    def plan(
        self, view: contract.View, level: str, seed: int, budget: contract.Budget | None = None
    ) -> Sequence[Step]:
        return computer.plan(_own_view(view), level, seed, budget or contract.Budget())

    def read_pack(self, folder: Path) -> Pack:
        return read_pack(folder)

    def load_pack(self, data: Json) -> Pack:
        return load_pack(data)

    def export_pack(self, folder: Path) -> None:
        export_pack(folder)


def _own_pack(pack: contract.Pack) -> Pack:
    if not isinstance(pack, Pack):
        raise ValueError(f"the pack '{pack.id}' is not one for Glen More")
    return pack


def _own_view(view: contract.View) -> View:
    if not isinstance(view, View):
        raise ValueError(f"this is a view of {view.game}, not of Glen More")
    return view


GAME = GlenMore()
