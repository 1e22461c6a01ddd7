"""Glen More in pictures. `PAINTER` is all that is offered.

Its parts are `track`, `market`, `display-<seat>` and `score`. `Scene.marks` can name `tile:<id>` on
the track and `cell:<notation>` on a display's close-up. `component` takes `tile:<id>`, or
`tile:<id>:sheet` for the tile as the `sheet` rules read it.
"""

from render.glenmore.picture.painter import GlenMorePainter
from render.presentation import Painter

PAINTER: Painter = GlenMorePainter()

__all__ = ["PAINTER"]
