"""What just happened, in the few words that fit the headline."""

from render.glenmore.picture.drawing import Drawing
from render.glenmore.picture.tiles import face
from render.kit import News


def news(drawing: Drawing) -> News:
    view, turn = drawing.view, drawing.turn
    if not turn.tile:
        number = view.turn if view.over else view.turn + 1
        return News(drawing.words.caption("turn", number=number))
    tile = view.tiles[turn.tile]
    told = [drawing.words.caption("discarded" if turn.discarded else "took", tile=tile.name(drawing.locale))]
    if turn.vp:
        told.append(drawing.words.caption("gained", vp=turn.vp))
    if turn.scoring and not view.over:
        told.append(drawing.words.caption("scoring", number=turn.scoring))
    return News(" · ".join(told), turn.seat, face(tile, 68, bare=True))
