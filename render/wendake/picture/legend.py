"""The key to every icon and mark."""

from collections.abc import Mapping

from PIL.Image import Image

from render.kit import SHAPES, Canvas, badge, highlight
from render.kit.legends import Entry, legend_page
from render.kit.theme import (
    GOLD,
    HIGHLIGHT,
    INK,
    MEADOW,
    MUTED,
    ORANGE,
    PAPER,
    ROSE,
    SAND,
    SEATS,
    SKY,
    SLATE,
    WHITE,
    Colour,
)
from render.wendake.picture.cards import ability_formula
from render.wendake.picture.hexes import Hex, draw_village
from render.wendake.picture.icons import (
    ARROW,
    SPACE,
    Formula,
    Icon,
    action_icon,
    formula,
    icon,
    points,
    put_formula,
)
from render.wendake.picture.map import Plot, plot_sprite, troop
from render.wendake.picture.tiles import Face, tile_sprite
from render.wendake.vocabulary import Vocabulary
from rules.wendake import ACTIONS, GOODS, NATIVES, RITUAL, TRACKS, Ability, Action, Piece

ICON = 56
LARGE_ICON = 84
VILLAGE = 78
# The pages in order, each with its number of columns.
PAGES = {"things": 3, "actions": 3, "tracks": 2, "map": 2, "grid": 2, "supply": 2, "abilities": 2, "marks": 2}


def _ring() -> Image:
    canvas = Canvas(2 * ICON, ICON + 8, None)
    highlight(canvas, canvas.box.split_x(ICON + 8)[0].inset(8))
    canvas.put(SHAPES("arrow", 40, HIGHLIGHT), ICON * 1.6, canvas.box.cy)
    return canvas.image


def _order() -> Image:
    canvas = Canvas(2 * ICON, ICON, None)
    canvas.put(icon(Icon("seat", seat=1), 44), ICON / 2, ICON / 2)
    canvas.disc(ICON * 1.5, ICON / 2, 38, MUTED, 3)
    return canvas.image


def _cell(face: Face) -> Image:
    canvas = Canvas(116, 72, None)
    canvas.panel(canvas.box, INK, 12)
    canvas.put(tile_sprite(face, 112, 68), 58, 36)
    return canvas.image


def _village() -> Image:
    canvas = Canvas(VILLAGE, VILLAGE, None)
    draw_village(canvas, Hex(canvas.box.cx, canvas.box.cy, 68), 0)
    canvas.text("V1", canvas.box, 30)
    return canvas.image


def _band(colour: Colour, items: Formula) -> Image:
    canvas = Canvas(124, ICON, None)
    canvas.panel(canvas.box, colour, 12)
    put_formula(canvas, items, canvas.box.inset(5))
    return canvas.image


def _marks() -> dict[str, Mapping[str, Image]]:
    """By section, the pictures whose meaning is our own message."""
    hunt = (Action("hunt"),)
    abilities = (
        Ability("gain", {"corn": 1}),
        Ability("exchange", {}, count=2),
        Ability("recruit", {}, count=1),
        Ability("draw_mask", {}, count=1),
        Ability("bonus", {}, on="war", points=1),
        Ability("ward", {}),
    )
    return {
        "map": {
            "field": plot_sprite(Plot("corn", "1"), 76, 72),
            "hunting": plot_sprite(Plot("beaver", "2"), 76, 72),
            "worker": plot_sprite(Plot("beans", "1", Piece(0, "woman")), 76, 72),
            "scout": plot_sprite(Plot("beaver", "2", Piece(1, "scout")), 76, 72),
            "village": _village(),
            "villagers": plot_sprite(Plot("corn", piece=Piece(0, "woman"), natives=3), 76, 72),
            "guards": troop("warrior", 2, 2, ICON, False),
            "canoes": troop("boat", 3, 3, ICON + 8, False),
        },
        "grid": {
            "open": _cell(Face(hunt, PAPER, "1", open=True)),
            "closed": _cell(Face(hunt, SLATE, "2")),
            "marked": _cell(Face(hunt, SEATS[0].colour, "3", marker=0)),
            "fire": _cell(Face(hunt, ORANGE, "4", fire=True)),
            "ritual": _cell(Face((RITUAL,), ROSE, "5", open=True)),
            "actions": _cell(Face((Action("move", 2), *hunt), SKY, "6", open=True)),
            "level": _cell(Face((Action("war"), Action("trade"), *hunt), MEADOW, "7", open=True)),
        },
        "supply": {
            "price": _band(MEADOW, ("1", Icon("fish"), ARROW, Icon("economy"))),
            "offer": _band(SAND, ("p11", SPACE, "+1", Icon("war"))),
            "need": formula((Icon("woman"), "3+"), 48, 124),
            "order": _order(),
        },
        "abilities": {
            **{ability.effect: formula(ability_formula(ability), 48, 124) for ability in abilities},
            "action": icon(Icon("tan"), ICON),
            "used": SHAPES("check", 48, WHITE, INK),
        },
        "marks": {
            "points": icon(points(3), 48),
            **{name: icon(Icon(name), ICON) for name in ("card", "skull", "turtle", "progress")},
            "swap": formula((Icon("swap"), points(1)), 48, 124),
            "longhouse": icon(Icon("longhouse"), ICON),
            "leader": SHAPES("crown", ICON, GOLD, INK),
            "changed": _ring(),
            "choice": badge("1", ICON),
        },
    }


def _sections(words: Vocabulary) -> dict[str, list[Entry]]:
    things = [(Icon(good), words.good(good)) for good in (*GOODS, "vegetable")]
    named = {
        "things": things + [(Icon(term), words.term(term)) for term in (*NATIVES, "village")],
        "actions": [(action_icon(Action(name)), words.action(name)) for name in (*ACTIONS, "ritual")],
        "tracks": [(Icon(track), words.track(track)) for track in TRACKS],
    }
    sections = {key: [(icon(item, LARGE_ICON), name) for item, name in items] for key, items in named.items()}
    for section, pictures in _marks().items():
        sections[section] = [(picture, words.caption(f"legend.{key}")) for key, picture in pictures.items()]
    return sections


def legend_titles(words: Vocabulary) -> list[str]:
    return [words.caption(f"legend-title.{key}") for key in PAGES]


def legend(words: Vocabulary, page: int) -> Image:
    key = list(PAGES)[page]
    return legend_page(legend_titles(words)[page], _sections(words)[key], PAGES[key])
