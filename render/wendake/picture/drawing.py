"""A scene, made ready for Wendake's drawing code."""

from render.kit import BaseDrawing, Box, Canvas, highlight, underline
from render.presentation import Scene
from render.voice import Voice
from render.wendake.picture.changes import changes_of
from render.wendake.vocabulary import Vocabulary
from rules.wendake import own_view


class Drawing(BaseDrawing):
    def __init__(self, scene: Scene) -> None:
        self.view = own_view(scene.view)
        super().__init__(scene, self.view.winners)
        self.words = Vocabulary(Voice(scene.locale), self.view.pack, form="picture")
        self.changes = changes_of(self.events_to_mark)

    def changed(self, *change: str | int | None) -> bool:
        return change in self.changes

    def ring(self, canvas: Canvas, box: Box, *change: str | int | None) -> None:
        """Highlight a box if the scene's events changed what it shows."""
        if self.changed(*change):
            highlight(canvas, box, line=5)

    def underline(self, canvas: Canvas, counter: Box, *change: str | int | None) -> None:
        if self.changed(*change):
            underline(canvas, counter._replace(w=counter.w - 6))
