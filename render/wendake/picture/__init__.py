"""Wendake's pictures. PAINTER is all that it offers.

`board` composes the post. `map`, `player`, `supply` and `score` are the close-ups, and `reference`
and `legend` need no game. All of them draw with `icons`, `tiles` and `cards`, on a `page`.
"""

from render.wendake.picture.painter import WendakePainter

PAINTER = WendakePainter()

__all__ = ["PAINTER"]
