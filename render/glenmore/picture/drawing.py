"""A scene, made ready for Glen More's drawing code."""

from render.common.narrowing import narrow
from render.glenmore.picture.changes import changes_of
from render.glenmore.vocabulary import Vocabulary
from render.kit import BaseDrawing
from render.presentation import Scene
from rules.glenmore import View


class Drawing(BaseDrawing):
    def __init__(self, scene: Scene) -> None:
        self.view = narrow(scene.view, View)
        super().__init__(scene, self.view.winners)
        self.words = Vocabulary.for_pictures(scene.locale)
        self.changes = changes_of(scene.events)
