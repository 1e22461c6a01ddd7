"""A scene, made ready for Glen More's drawing code."""

from render.glenmore.picture.changes import changes_of
from render.glenmore.picture.formulas import word
from render.kit import Box, Canvas, leaders, score_chip, seat_names
from render.presentation import Scene
from rules.glenmore import View


class Table:
    def __init__(self, scene: Scene) -> None:
        if not isinstance(scene.view, View):
            raise ValueError(f"this is a view of {scene.view.game}, not of Glen More")
        self.scene = scene
        self.view = scene.view
        self.locale = scene.locale
        self.names = seat_names(scene.names, self.view.players, scene.locale)
        self.changes = changes_of(scene.events)

    def word(self, key: str, **args: object) -> str:
        return word(self.locale, key, **args)

    def marks(self, kind: str) -> dict[str, str]:
        """The labels to pin on each `tile` or each `cell`."""
        targets = ((target.partition(":"), label) for target, label in self.scene.marks.items())
        return {name: label for (prefix, _, name), label in targets if prefix == kind}

    def chip(self, canvas: Canvas, box: Box, seat: int) -> None:
        scores = self.view.scores
        ahead = self.view.winners if self.view.over else leaders(scores)
        score_chip(canvas, box, seat, self.names[seat], scores[seat], leads=seat in ahead)
