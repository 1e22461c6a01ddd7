"""Wendake as a `rules.game.Game`."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from rules import game as protocol
from rules.chance import Chance, Draw
from rules.kit import checks
from rules.steps import Json, Step
from rules.wendake import assets, computer, notation, planning, sampling, saving
from rules.wendake.options import GAME_ID, OPTIONS, TITLE, VERSION
from rules.wendake.pack import files
from rules.wendake.pack.components import Pack
from rules.wendake.setup import set_up
from rules.wendake.state import State
from rules.wendake.view import View


class Wendake:
    id = GAME_ID
    title = TITLE
    version = VERSION
    options: tuple[protocol.Option, ...] = OPTIONS
    planner = planning.PLANNER
    levels = protocol.LEVELS

    @property
    def coach(self) -> protocol.Coach:
        from rules.wendake.coach import COACH

        return COACH

    @property
    def default_pack(self) -> Pack:
        return files.default_pack()

    def start(
        self,
        players: int,
        seed: int | None,
        options: Mapping[str, str] | None = None,
        *,
        pack: protocol.Pack | None = None,
        script: Iterable[Draw] = (),
        version: int | None = None,
    ) -> State:
        components = own_pack(pack or self.default_pack)
        checks.check_players(players, components, TITLE)
        chosen = protocol.settle_options(OPTIONS, options)
        version = protocol.settle_version(self.version, version)
        return State(
            set_up(components, players, chosen["rules"], chosen["tribes"], Chance(seed, script), version)
        )

    def parse(self, text: str) -> Step:
        return notation.parse(text)

    def load(self, data: Json, *, pack: protocol.Pack | None = None) -> State:
        return State(saving.load(data, own_pack(pack) if pack else None))

    def sample(self, view: protocol.View, seed: int) -> State:
        return State(sampling.sample(own_view(view), seed))

    def plan(
        self, view: protocol.View, level: str, seed: int, budget: protocol.Budget | None = None
    ) -> Sequence[Step]:
        if level == protocol.MASTER:
            return self.coach.plan(view, seed, budget)
        return computer.plan(own_view(view), level, seed, budget)

    def assets(self, view: protocol.View, steps: Sequence[Step]) -> dict[str, int]:
        return assets.assets(own_view(view), steps)

    def read_pack(self, folder: Path) -> Pack:
        return files.read_pack(folder)

    def load_pack(self, data: Json) -> Pack:
        return files.load_pack(data)

    def export_pack(self, folder: Path) -> None:
        files.export_pack(folder)


def own_pack(pack: protocol.Pack) -> Pack:
    return checks.own_pack(pack, Pack, TITLE)


def own_view(view: protocol.View) -> View:
    return checks.own_view(view, View, TITLE)


GAME = Wendake()
