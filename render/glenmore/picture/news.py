"""What just happened, in the few words that fit the headline."""

from render.glenmore.picture.drawing import Drawing
from render.glenmore.picture.tiles import face
from render.kit import News


def news(drawing: Drawing) -> News:
    view, changes = drawing.view, drawing.changes
    if not changes.tile:
        number = view.turn if view.over else view.turn + 1
        return News(drawing.words.caption("turn", number=number))
    tile = view.tiles[changes.tile]
    told = [
        drawing.words.caption("discarded" if changes.discarded else "took", tile=tile.name(drawing.locale))
    ]
    if changes.vp:
        told.append(drawing.words.caption("gained", vp=changes.vp))
    if changes.scoring and not view.over:
        told.append(drawing.words.caption("scoring", number=changes.scoring))
    return News(" · ".join(told), changes.seat, face(tile, 68, bare=True))
