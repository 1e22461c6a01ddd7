"""Wendake as a `rules.game.Game`."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from rules.chance import Chance, Draw
from rules.game import Budget, Option, Pack, View, settle_options, settle_version
from rules.steps import Json, Step
from rules.wendake import computer, notation, sampling, saving
from rules.wendake.options import OPTIONS, VERSION
from rules.wendake.pack import files
from rules.wendake.pack.components import WendakePack
from rules.wendake.setup import set_up
from rules.wendake.state import WendakeState
from rules.wendake.view import WendakeView


class Wendake:
    id = "wendake"
    title = "Wendake"
    version = VERSION
    options: tuple[Option, ...] = OPTIONS

    @property
    def default_pack(self) -> WendakePack:
        return files.house_pack()

    def start(
        self,
        players: int,
        seed: int | None,
        options: Mapping[str, str] | None = None,
        *,
        pack: Pack | None = None,
        script: Iterable[Draw] = (),
        version: int | None = None,
    ) -> WendakeState:
        components = _own_pack(pack or self.default_pack)
        chosen = settle_options(OPTIONS, options)
        if type(players) is not int or players not in components.maps:
            counts = ", ".join(map(str, components.player_counts))
            raise ValueError(
                f"Wendake cannot be played by {players} with this pack: choose from {counts} players"
            )
        chance, version = Chance(seed, script), settle_version(self.version, version)
        return WendakeState(set_up(components, players, chosen["rules"], chosen["tribes"], chance, version))

    def parse(self, text: str) -> Step:
        return notation.parse(text)

    def load(self, data: Json, *, pack: Pack | None = None) -> WendakeState:
        return WendakeState(saving.load(data, _own_pack(pack) if pack else None))

    def sample(self, view: View, seed: int) -> WendakeState:
        return WendakeState(sampling.sample(_own_view(view), seed))

    def plan(self, view: View, level: str, seed: int, budget: Budget | None = None) -> Sequence[Step]:
        return computer.plan(_own_view(view), level, seed, budget)

    def read_pack(self, folder: Path) -> WendakePack:
        return files.read_pack(folder)

    def load_pack(self, data: Json) -> WendakePack:
        return files.load_pack(data)

    def export_pack(self, folder: Path) -> None:
        files.export_pack(folder)


def _own_pack(pack: Pack) -> WendakePack:
    if not isinstance(pack, WendakePack):
        raise ValueError(f"'{pack.id}' is not a pack for Wendake")
    return pack


def _own_view(view: View) -> WendakeView:
    if not isinstance(view, WendakeView):
        raise ValueError(f"this is a view of {view.game}, not of Wendake")
    return view
