"""The key to every icon and mark."""

from PIL.Image import Image

from render.glenmore.picture import formulas
from render.glenmore.picture.icons import ARROW, BORDERS, DIVIDER, Icon, cube, figure, formula, icon, members
from render.glenmore.picture.tiles import ground, scenery
from render.glenmore.vocabulary import GIFTS, Vocabulary, capital
from render.kit import SHAPES, Canvas, badge, highlight, pill, seat_symbol
from render.kit.legends import Entry, legend_page
from render.kit.theme import GOLD, HIGHLIGHT, INK, RAISED, SAND, WHITE
from rules.glenmore import GAME, RESOURCES

ICON = 52
# The pages in order, each with its number of columns.
PAGES = {"goods": 3, "kinds": 3, "tiles": 2, "table": 2, "cards": 1}


def _row(*items: Icon | str) -> Image:
    return formula(items, 44, 124)


def _figure() -> Image:
    canvas = Canvas(2 * ICON, ICON, None)
    canvas.put(figure(0, ICON), ICON / 2, ICON / 2)
    canvas.put(seat_symbol(0, ICON - 8), ICON * 1.5, ICON / 2)
    return canvas.image


def _members() -> Image:
    canvas = Canvas(2 * ICON, ICON, None)
    group = members(0, 1, ICON)
    canvas.put(group, ICON / 2, group.height / 2)
    canvas.put(pill("×2", 38, WHITE), ICON * 1.5, ICON / 2)
    return canvas.image


def _ring() -> Image:
    canvas = Canvas(2 * ICON + 8, ICON + 8, None)
    highlight(canvas, canvas.box.split_x(ICON + 8)[0].inset(10))
    canvas.put(SHAPES("arrow", 40, HIGHLIGHT), ICON * 1.7, canvas.box.cy)
    return canvas.image


def _foot() -> Image:
    canvas = Canvas(2 * ICON, ICON, None)
    canvas.panel(canvas.box, SAND, 8)
    canvas.put(icon("member", 44), ICON, ICON / 2)
    return canvas.image


def _stack(words: Vocabulary) -> Image:
    canvas = Canvas(2 * ICON, ICON, None)
    canvas.panel(canvas.box, SAND, 8)
    canvas.text(words.caption("stack", number=1), canvas.box.inset(4), 28, bold=False)
    return canvas.image


def _sections(words: Vocabulary) -> dict[str, list[Entry]]:
    def named(pictures: dict[str, Image]) -> list[Entry]:
        return [(picture, words.caption(f"legend.{key}")) for key, picture in pictures.items()]

    things = ("coin", "whisky", "member", "chieftain", "tam", "card", "move", "tile", "any", "different")
    goods = [(icon(name, ICON), capital(words.good(name))) for name in RESOURCES]
    goods += named({name: icon(name, ICON) for name in things} | {"points": icon("points", 46, 3)})
    colours = {tile.kind: tile.colour for tile in GAME.default_pack.tiles}
    kinds = [
        (scenery(kind, colour, False, False, (), 72), words("sort", sort=kind).capitalize())
        for colour in BORDERS
        for kind in colours
        if colours[kind] == colour
    ]
    kinds += [(icon(colour, 56), words("sort", sort=colour).capitalize()) for colour in BORDERS]
    tiles = named(
        {
            "home": scenery("home", "grey", True, True, (), 72),
            "cell": pill("n1e2", 40, SAND),
            "road": ground("grey", True, False, 64),
            "river": ground("grey", False, True, 64),
            "cube": cube("wood", ICON),
            "gives": _row("+", Icon("stone")),
            "trade": _row(Icon("grain"), ARROW, Icon("whisky")),
            "up-to": _row("≤", "3", Icon("different")),
            "members": _members(),
            "used": SHAPES("check", 48, WHITE, INK),
        }
    )
    track = named(
        {
            "letter": pill("A", 48, RAISED),
            "drawn": pill("J", 48, HIGHLIGHT),
            "cost": _row(Icon("stone"), Icon("wood")),
            "foot": _foot(),
            "card-foot": _row(Icon("card"), DIVIDER, "+3", Icon("coin")),
            "figure": _figure(),
            "die": icon("die", ICON),
            "price": _row("2", Icon("coin")),
            "stack": _stack(words),
            "changed": _ring(),
            "leader": SHAPES("crown", ICON, GOLD, INK),
            "choice": badge("1", ICON),
        }
    )
    # The cards whose formula is more than a number of goods, one of each kind.
    special = {}
    for card in (tile.card for tile in GAME.default_pack.tiles):
        if card and card.effect and card.effect not in GIFTS:
            kind = "end" if card.when == "end" else card.effect
            special[kind] = card._replace(tams=0)
    cards = [(_row(*formulas.card_effect(card)), capital(words.card(card))) for card in special.values()]
    return {"goods": goods, "kinds": kinds, "tiles": tiles, "table": track, "cards": cards}


def legend_titles(words: Vocabulary) -> list[str]:
    return [words.caption(f"legend-title.{key}") for key in PAGES]


def legend(words: Vocabulary, page: int) -> Image:
    key = list(PAGES)[page]
    return legend_page(legend_titles(words)[page], _sections(words)[key], PAGES[key])
