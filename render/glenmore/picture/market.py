"""The warehouse: as a strip of prices, beside a player's goods, and as a close-up."""

from PIL.Image import Image

from render.glenmore.picture.drawing import Drawing
from render.glenmore.picture.icons import ART
from render.glenmore.vocabulary import capital
from render.kit import CLOSE_UP_WIDTH, MARGIN, Box, Canvas, seat_symbol, strip, underline
from render.kit.theme import INK, MUTED, PAPER, SAND, WHITE
from rules.glenmore import FULL

PURSE_HEIGHT = 140
ROW_HEIGHT = 108


def _draw_price(canvas: Canvas, box: Box, price: int | None, size: int) -> None:
    strip(canvas, ["–"] if price is None else [str(price), ART("coin", size * 4 // 5)], box, size)


def _draw_captions(canvas: Canvas, box: Box, drawing: Drawing, size: int) -> None:
    for key, row in zip(("buy", "sell"), box.rows(2), strict=True):
        canvas.text(drawing.words.caption(key), row, size, MUTED, align="right")


def draw_prices(canvas: Canvas, box: Box, drawing: Drawing) -> None:
    canvas.panel(box, PAPER)
    head, rest = box.inset(14, 5).split_x(290, 14)
    title, captions = head.split_x(-96, 8)
    canvas.text(drawing.words.caption("warehouse"), title, 34, align="left")
    _draw_captions(canvas, captions, drawing, 28)
    for (resource, row), cell in zip(drawing.view.warehouse.items(), rest.columns(5, 8), strict=True):
        canvas.panel(cell, SAND, 10)
        picture, prices = cell.inset(4, 1).split_x(58)
        canvas.put(ART(resource, 54), picture.cx, picture.cy)
        for price, line in zip((row.buy, row.sell), prices.rows(2), strict=True):
            _draw_price(canvas, line, price, 33)
        if drawing.changes.warehouse[resource]:
            underline(canvas, cell.inset(6, 0))


def draw_purse(canvas: Canvas, box: Box, drawing: Drawing, seat: int, *, whisky: bool = True) -> None:
    """A player's coins, perhaps barrels, and resources, each resource above its prices."""
    clan = drawing.view.clans[seat]
    canvas.panel(box, PAPER)
    head, rest = box.inset(12, 6).split_x(290, 12)
    owned, captions = head.split_y(54)
    goods: list[Image | str] = [seat_symbol(seat, 46), ART("coin", 46), str(clan.coins)]
    if whisky:
        goods += [ART("whisky", 46), str(clan.whisky)]
    strip(canvas, goods, owned, 44, align="left")
    _draw_captions(canvas, captions, drawing, 34)
    for (resource, row), cell in zip(drawing.view.warehouse.items(), rest.columns(5, 8), strict=True):
        owned, prices = cell.split_y(54)
        strip(canvas, [ART(resource, 50), str(clan.stock[resource])], owned, 46)
        canvas.panel(prices, SAND, 10)
        for price, line in zip((row.buy, row.sell), prices.rows(2), strict=True):
            _draw_price(canvas, line, price, 36)


def draw_purse_column(canvas: Canvas, box: Box, drawing: Drawing, seat: int) -> None:
    """A player's coins, then a line for each resource: how many they own, and its prices."""
    clan, warehouse = drawing.view.clans[seat], drawing.view.warehouse
    canvas.panel(box, PAPER)
    head, *lines = (line.split_x(96, 4) for line in box.inset(8).rows(len(warehouse) + 1, 4))
    strip(canvas, [ART("coin", 44), str(clan.coins)], head[0], 40, align="left")
    for key, cell in zip(("buy", "sell"), head[1].columns(2, 4), strict=True):
        canvas.text(drawing.words.caption(key), cell, 30, MUTED)
    for (resource, row), (owned, prices) in zip(warehouse.items(), lines, strict=True):
        strip(canvas, [ART(resource, 44), str(clan.stock[resource])], owned, 40, align="left")
        for price, cell in zip((row.buy, row.sell), prices.columns(2, 4), strict=True):
            canvas.panel(cell, SAND, 10)
            _draw_price(canvas, cell, price, 34)


def market_close_up(drawing: Drawing) -> Image:
    view = drawing.view
    clan = view.clans[view.to_move]
    canvas = Canvas(CLOSE_UP_WIDTH, 5 * ROW_HEIGHT + 200)
    head, card = canvas.box.inset(MARGIN).split_y(76, 8)
    title, purse = head.inset(8, 0).split_x(330, 12)
    canvas.text(drawing.words.caption("warehouse"), title, 56, WHITE, align="left")
    mover: list[Image | str] = [
        seat_symbol(clan.seat, 52, WHITE),
        drawing.names[clan.seat],
        ART("coin", 52),
        str(clan.coins),
    ]
    strip(canvas, mover, purse, 46, WHITE, "right")
    canvas.panel(card, PAPER)
    captions, rows = card.inset(12).split_y(60)
    for key, cell in zip(("spaces", "buy", "sell", "owned"), _market_columns(captions)[1:], strict=True):
        canvas.text(drawing.words.caption(key), cell, 36, MUTED)
    for (resource, row), box in zip(view.warehouse.items(), rows.rows(5, 8), strict=True):
        canvas.panel(box, SAND)
        name, spaces, buy, sell, owned = _market_columns(box)
        strip(
            canvas,
            [ART(resource, 80), capital(drawing.words.good(resource))],
            name.inset(8),
            40,
            align="left",
        )
        for level, space in enumerate(spaces.columns(FULL), 1):
            if level <= row.level:
                canvas.put(ART("coin", 70), space.cx, space.cy)
            else:
                canvas.disc(space.cx, space.cy, 62, PAPER)
                canvas.text(str(level), space, 34, MUTED, bold=False)
        _draw_price(canvas, buy, row.buy, 56)
        _draw_price(canvas, sell, row.sell, 56)
        canvas.text(str(clan.stock[resource]), owned, 56, INK)
    return canvas.image


def _market_columns(row: Box) -> list[Box]:
    name, rest = row.split_x(260)
    spaces, rest = rest.split_x(228, 10)
    return [name, spaces, *rest.columns(3, 6)]
