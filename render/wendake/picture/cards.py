"""The other components: progress tiles, tribes, mask cards, combinations and turtles."""

from collections.abc import Sequence
from string import ascii_uppercase

from PIL.Image import Image

from render.kit import Box, Canvas, seat_symbol, sprite
from render.kit.theme import (
    BARK,
    DEEP,
    HEATHER,
    INK,
    MEADOW,
    MUTED,
    PAPER,
    PINE,
    ROSE,
    SAND,
    SKY,
    SLATE,
    STRAW,
    WHITE,
    Colour,
    text_on,
)
from render.wendake.picture.icons import (
    ARROW,
    ART,
    SPACE,
    Formula,
    Icon,
    action_icon,
    amounts,
    icon,
    pin,
    points,
    put_formula,
)
from render.wendake.vocabulary import Vocabulary
from rules.wendake import Ability, Card, CeremonyRow, Level, Pack, Progress, Stack, Tribe, Turtle

PROGRESS_HEIGHT = 174
# A progress tile lower than this has its label, ability and points on one line.
LOW_PROGRESS = 150
TRIBE_HEIGHT = 126
COMBINATION_HEIGHT = 140
STACK_HEIGHT = 156
MOTIFS = {
    "sun": STRAW,
    "moon": HEATHER,
    "river": DEEP,
    "wind": SKY,
    "leaf": PINE,
    "hill": BARK,
    "rain": SLATE,
    "snow": ROSE,
}
GROUP_COLOURS = (DEEP, STRAW, PINE, ROSE, HEATHER, SKY)
# What each stack of turtles counts, by rule set (WK-10.2, WK-19.1).
COUNTED = {
    "published": {"fields": "woman", "hunting": "hunter", "canoes": "canoe"},
    "sheet": {"fields": "woman", "hunting": "warrior", "canoes": "canoe"},
}


def ability_formula(ability: Ability) -> Formula:
    if ability.action:
        return (action_icon(ability.action),)
    match ability.effect:
        case "gain" if len(ability.goods) > 1 and set(ability.goods.values()) == {1}:
            return "+", *map(Icon, ability.goods)
        case "gain":
            return amounts(ability.goods, "+")
        case "exchange":
            return f"{ability.count}×", Icon("barter")
        case "recruit":
            return str(ability.count), Icon("longhouse"), ARROW, Icon("village")
        case "draw_mask":
            return f"+{ability.count}", Icon("card")
        case "bonus":
            return Icon(ability.on), ARROW, f"+{ability.points}"
    return (Icon("ward"),)


def draw_level(canvas: Canvas, box: Box, words: Vocabulary, level: Level) -> None:
    """The head of a progress row: its price, and the Economy points that it scores."""
    canvas.panel(box, MEADOW)
    title, rest = box.inset(14, box.h // 10).split_x(180)
    price, reward = rest.split_x(-170)
    canvas.text(words.caption("level", level=level.level), title, 38, align="left")
    put_formula(canvas, amounts(level.cost) or (words.caption("free"),), price)
    put_formula(canvas, (ARROW, *amounts({"economy": level.economy_points}, "+")), reward, align="right")


def draw_progress(
    canvas: Canvas, box: Box, words: Vocabulary, tile: Progress, choice: str | None = None
) -> None:
    if box.h < LOW_PROGRESS:
        _draw_low_progress(canvas, box, words, tile, choice)
        return
    unit = box.h / PROGRESS_HEIGHT
    canvas.panel(box, PAPER, 14)
    head, rest = box.split_y(round(46 * unit))
    canvas.panel(head, SAND, 14)
    label, reward = head.inset(10, 3).columns(2)
    if choice == tile.id:
        pin(canvas, label.inset(-2).moved(-4, 0), choice, "left")
    else:
        canvas.text(tile.id, label, round(34 * unit), align="left", least=12)
        pin(canvas, Box(box.right - 44, rest.y + 6, 42, 42), choice)
    scored = amounts({tile.track: words.pack.levels[tile.level].track_points}, "+")
    put_formula(canvas, scored, reward, align="right")
    ability, name = rest.inset(10, 6).split_y(round(52 * unit), gap=4)
    put_formula(canvas, ability_formula(tile.ability), ability.inset(round(36 * unit), 1))
    canvas.text(words.name(tile.name), name, round(27 * unit), lines=2, least=14)


def _draw_low_progress(
    canvas: Canvas, box: Box, words: Vocabulary, tile: Progress, choice: str | None
) -> None:
    canvas.panel(box, PAPER, 14)
    head, name = box.split_y(46)
    canvas.panel(head, SAND, 14)
    label, rest = head.inset(8, 3).split_x(62, gap=4)
    ability, reward = rest.split_x(-66, gap=10)
    if choice == tile.id:
        pin(canvas, label.inset(-2).moved(-4, 0), choice, "left")
    else:
        canvas.text(tile.id, label, 32, align="left", least=12)
        name, corner = name.split_x(-46 if choice else name.w)
        pin(canvas, corner._replace(h=42), choice)
    put_formula(canvas, ability_formula(tile.ability), ability)
    put_formula(canvas, amounts({tile.track: words.pack.levels[tile.level].track_points}, "+"), reward)
    canvas.text(words.name(tile.name), name.inset(6, 1), 30, lines=2, least=14)


def draw_tribe(canvas: Canvas, box: Box, words: Vocabulary, tribe: Tribe, choice: str | None = None) -> None:
    canvas.panel(box, PAPER)
    head, rest = box.split_y(54)
    canvas.panel(head, SAND)
    name, goods = head.inset(14, 4).split_x(head.w * 13 // 25, gap=12)
    canvas.text(words.name(tribe.name), name, 38, align="left", least=18)
    put_formula(canvas, amounts(tribe.start), goods, align="right")
    rest, room = rest.inset(14, 3).split_x(-64, gap=8)
    if tribe.ability is None:
        canvas.text(words.caption("no-ability"), rest, 32, MUTED, align="left", bold=False)
    else:
        _draw_ability(canvas, rest, words, tribe.ability)
    pin(canvas, Box.around(room.cx, room.cy, room.w, 56), choice)


def _draw_ability(canvas: Canvas, box: Box, words: Vocabulary, ability: Ability) -> None:
    """An ability's icons, and what they mean."""
    icons, text = box.split_x(170, gap=16)
    put_formula(canvas, ability_formula(ability), Box.around(icons.cx, icons.cy, icons.w, 56))
    canvas.text(words.ability(ability), text, 32, align="left", bold=False, lines=2, least=16)


def motif_of(pack: Pack, kind: str) -> str:
    """A kind of mask has the motif of its own name, or else one that no other kind has."""
    strangers = [other for other in pack.mask_kinds if other not in MOTIFS]
    spare = [motif for motif in MOTIFS if motif not in pack.mask_kinds]
    return kind if kind in MOTIFS else spare[strangers.index(kind)]


def mask_formula(pack: Pack, card: Card) -> Formula:
    """A card where there is no room for its name."""
    motif = Icon(f"motif-{motif_of(pack, card.kind)}")
    return (motif, Icon("skull")) if card.skull else (motif,)


def mask_card(words: Vocabulary, card: Card, height: int) -> Image:
    name = words.name(words.pack.mask_kinds[card.kind].name)
    return _mask_card(motif_of(words.pack, card.kind), name, card.skull, height)


@sprite
def _mask_card(motif: str, name: str, skull: bool, height: int) -> Image:
    canvas = Canvas(height * 3 // 4, height, None)
    colour = MOTIFS[motif]
    canvas.panel(canvas.box, INK, height // 10)
    canvas.panel(canvas.box.inset(2), WHITE, height // 10 - 2)
    face, caption = canvas.box.inset(2 + height // 30).split_y(-(height // 4))
    canvas.panel(face, colour, height // 16)
    size = face.w * (11 if skull else 15) // 20
    shift = face.w // 7 if skull else 0
    canvas.put(ART(f"motif-{motif}", size, text_on(colour)), face.cx - shift, face.cy - shift)
    if skull:
        side = face.w * 9 // 20
        canvas.put(icon(Icon("skull"), side), face.right - side / 2, face.bottom - side / 2)
    canvas.text(name, caption, height // 5, least=height // 9)
    return canvas.image


def _spaces(canvas: Canvas, box: Box, seats: Sequence[int], count: int, colour: Colour) -> None:
    """A row of places, from the left, the first ones holding those seats' markers."""
    pitch = min(box.h + 4, box.w // count)
    for place in range(count):
        x = box.x + pitch * (place + 0.5)
        if place < len(seats):
            canvas.put(seat_symbol(seats[place], pitch - 2), x, box.cy)
        else:
            canvas.disc(x, box.cy, pitch - 8, colour, 3)


def draw_combination(
    canvas: Canvas, box: Box, words: Vocabulary, row: CeremonyRow, choice: str | None = None
) -> None:
    combination, spaces, seats = row
    canvas.panel(box, PAPER if len(seats) < spaces else SAND)
    head, rest = box.inset(12, 8).split_y(-50, gap=4)
    name, reward = head.split_x(-108, gap=4)
    reward = Box.around(reward.cx, reward.cy, reward.w, 48)
    if choice == f"+{combination.points}":
        pin(canvas, reward.split_x(-50, gap=4)[0], choice)
        put_formula(canvas, (Icon("mask"),), reward, align="right")
    else:
        name, room = name.split_x(-56 if choice else name.w)
        pin(canvas, room._replace(h=48), choice)
        put_formula(canvas, amounts({"mask": combination.points}, "+"), reward, align="right")
    canvas.text(words.name(combination.name), name, 34, align="left", lines=2, least=16)
    pattern, markers = rest.split_x(-min(4 * 42, spaces * 50), gap=8)
    groups = [group for group, size in enumerate(combination.pattern) for _ in range(size)]
    cards = pattern._replace(w=min(pattern.w, 42 * len(groups)))
    for group, card in zip(groups, cards.columns(len(groups), 4), strict=False):
        canvas.panel(card, INK, 7)
        canvas.panel(card.inset(2), GROUP_COLOURS[group], 5)
        canvas.text(ascii_uppercase[group], card, 32, text_on(GROUP_COLOURS[group]))
    _spaces(canvas, markers, seats, spaces, MUTED)


def turtle_formula(turtle: Turtle) -> Formula:
    return (points(turtle.vp), SPACE, *amounts(turtle.tracks, "+")) if turtle.tracks else (points(turtle.vp),)


def need_formula(stack: Stack, rules: str) -> Formula:
    return Icon(COUNTED[rules][stack.counts]), f"{stack.needs}+"


def _span(values: Sequence[int]) -> str:
    return f"{min(values)}–{max(values)}" if min(values) < max(values) else str(values[0])


def draw_stack(
    canvas: Canvas, box: Box, words: Vocabulary, stack: Stack, rules: str, seats: Sequence[int], size: int
) -> None:
    """A stack of `size` turtles: what it needs, what its turtles may give, and who has taken one."""
    canvas.panel(box, PAPER)
    name, reward, foot = box.inset(12, 8).rows(3, 4)
    canvas.text(words.stack(stack.id, rules), name, 34, lines=2, least=16)
    gives: Formula = (Icon("turtle"), points(_span([turtle.vp for turtle in stack.tiles])))
    if any(turtle.tracks for turtle in stack.tiles):
        gives += (
            SPACE,
            words.caption("on-a-track", points=_span([sum(t.tracks.values()) for t in stack.tiles])),
        )
    put_formula(canvas, gives, reward.inset(0, 4))
    need, takers = foot.split_x(110, gap=8)
    put_formula(canvas, need_formula(stack, rules), need, align="left")
    _spaces(canvas, takers, seats, size, MUTED)
