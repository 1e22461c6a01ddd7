"""What every game's drawing code needs of a scene."""

from collections.abc import Sequence

from render.kit.box import Box
from render.kit.canvas import Canvas
from render.kit.pieces import leaders, score_chip
from render.kit.seats import seat_names
from render.presentation import Scene


class BaseDrawing:
    """A picture in the making: its scene, with the players' names and the labels of choices."""

    def __init__(self, scene: Scene, winners: Sequence[int]) -> None:
        self.scene = scene
        self.locale = scene.locale
        self.events_to_mark = (*scene.earlier, *scene.events)
        self.names = seat_names(scene.names, scene.view.players, scene.locale)
        self._scores = scene.view.scores
        self._ahead = winners if scene.view.over else leaders(scene.view.projected)

    def mark(self, kind: str, key: str | int) -> str | None:
        """The label of a choice, if it is on offer."""
        return self.scene.marks.get(f"{kind}:{key}")

    def marks(self, kind: str) -> dict[str, str]:
        """The labels of all the choices of a kind, by key."""
        prefix = f"{kind}:"
        labels = self.scene.marks.items()
        return {target.removeprefix(prefix): label for target, label in labels if target.startswith(prefix)}

    def chip(self, canvas: Canvas, box: Box, seat: int, *, named: bool = True) -> Box:
        name = self.names[seat] if named else ""
        return score_chip(canvas, box, seat, name, self._scores[seat], leads=seat in self._ahead)
