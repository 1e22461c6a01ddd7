"""A scene, made ready for Glen More's drawing code."""

from render.glenmore.picture.changes import changes_of, last_turn
from render.glenmore.vocabulary import Vocabulary
from render.kit import BaseDrawing
from render.presentation import Scene
from rules.glenmore import own_view


class Drawing(BaseDrawing):
    def __init__(self, scene: Scene) -> None:
        self.view = own_view(scene.view)
        super().__init__(scene, self.view.winners)
        self.words = Vocabulary.for_pictures(scene.locale)
        self.changes = changes_of(self.events_to_mark, self.view.tiles)
        self.turn = last_turn(scene.events)
