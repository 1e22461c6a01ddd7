"""The panel's question at each moment of a turn.

A focus opens a narrower one: `by-hand`, `swap`, `swap:<cell>`, `from:<territory>`, `every:<verb>`
or `take:<tile>`.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from render.common.choices import Ending, choice, opener
from render.common.walks import Walk, nearest
from render.presentation import BOARD, Choice, Menu, Prompt
from render.wendake.guide import confirms
from render.wendake.guide.choices import BY_HAND, Chooser
from render.wendake.guide.defaults import free_gain
from render.wendake.guide.obstacles import unavailable
from render.wendake.guide.proposals import best_of_each
from render.wendake.guide.walks import walks
from render.wendake.vocabulary import letter
from rules.steps import Step
from rules.wendake import END, INSTANT_ACTIONS

_ROWS = 4
_MOST_BUTTONS = 4  # a button's detail takes a line of the panel, so more than this make a select
_MENU_OF = {"use": "free", "replace": "free", "swap": "swap", "skip": "more", "done": "more"}


class Question(NamedTuple):
    text: str
    menus: Sequence[Menu] = ()
    part: str = ""  # by default, the mover's own area
    marks: Mapping[str, str] = {}


def prompt(chooser: Chooser, focus: str) -> Prompt:
    view = chooser.view
    if not view.legal_steps():
        return Prompt("")
    kind, _, subject = focus.partition(":")
    narrow = _FOCUSED[kind](chooser, subject) if kind in _FOCUSED else None
    if narrow and any(menu.choices for menu in narrow.menus):
        question, menus = narrow, list(narrow.menus)
        ending = confirms.by_hand(chooser) if kind == BY_HAND else Ending()
    else:
        question = _question(chooser)
        menus = _with_extras(chooser, [menu for menu in question.menus if menu.choices])
        ending = confirms.proposed(chooser)
    return Prompt(
        "\n".join(filter(None, (question.text, ending.text))),
        tuple(menu for menu in menus if menu.choices),
        ending.confirms,
        ending.warnings,
        unavailable(chooser),
        question.part or f"player-{view.to_move}",
        question.marks,
    )


def _question(chooser: Chooser) -> Question:
    stage = chooser.view.stage
    return _QUESTIONS.get(stage, _instant)(chooser)


def _menu(chooser: Chooser, title: str, choices: Iterable[Choice], *, select: bool = False) -> Menu:
    listed = tuple(choices)
    return Menu(chooser.words(f"menu-{title}"), listed, not select and len(listed) <= _MOST_BUTTONS)


def _with_extras(chooser: Chooser, menus: list[Menu]) -> list[Menu]:
    """Add the free acts, and the ways to stop, to swap and to play by hand."""
    if chooser.view.phase != "turns":
        return menus
    words = chooser.words
    free = [*chooser.collections(), *chooser.each("use", "replace")]
    tools = chooser.each("skip", "done")
    if chooser.legal("swap"):
        tools.append(opener("swap", words("label-swap"), emoji="🔀"))
    if len(chooser.view.legal_steps()) > 1 and chooser.view.stage != "lose":
        tools.append(opener(BY_HAND, words("label-by-hand"), emoji="✋", manual=True))
    if free and len(menus) + 2 > _ROWS:
        return [*menus, _menu(chooser, "more", free + tools, select=True)]
    return [*menus, _menu(chooser, "free", free, select=True), _menu(chooser, "more", tools)]


def _stock(chooser: Chooser) -> str:
    return chooser.prose("ask-stock", goods=chooser.prose.stock(chooser.view.mover.goods))


def _cells(steps: Iterable[Step]) -> dict[str, str]:
    return {f"cell:{cell}": cell for legal in steps for cell in legal.args}


def _tribes(chooser: Chooser) -> Question:
    marks = {f"tribe:{tribe.id}": str(n) for n, tribe in enumerate(chooser.view.tribes_offered, 1)}
    menu = _menu(chooser, "tribe", chooser.each("tribe"), select=True)
    return Question(chooser.prose("ask-tribe"), [menu], "tribes", marks)


def _restore(chooser: Chooser) -> Question:
    words, player = chooser.words, chooser.view.mover
    offered = [tile.id for tile in chooser.view.display + player.set_aside]
    choices = [
        opener(
            f"take:{tile}",
            f"{letter(n)} · {words.tile(tile)}",
            words("gives-back") if n >= len(chooser.view.display) else "",
        )
        for n, tile in enumerate(offered)
    ]
    text = chooser.prose("ask-restore", tiles=chooser.prose.tiles(player.departed))
    marks = {f"action:{tile}": letter(n) for n, tile in enumerate(offered)}
    return Question(text, [_menu(chooser, "take", choices, select=True)], "restore", marks)


def _set_aside(chooser: Chooser, tile: str) -> Question | None:
    takes = [take for take in chooser.legal("take") if take.args[0] == tile]
    if not takes:
        return None
    words = chooser.words
    choices = [
        choice([take], words("label-set-aside", number=n, tile=words.tile(take.args[1])))
        for n, take in enumerate(takes, 1)
    ]
    marks = {f"action:{take.args[1]}": str(n) for n, take in enumerate(takes, 1)}
    marks[f"action:{tile}"] = chooser.labels.offer_letter(tile)
    text = chooser.prose("ask-set-aside", tile=chooser.prose.tile(tile), rules=chooser.view.rules)
    return Question(text, [_menu(chooser, "set-aside", choices)], "restore", marks)


def _marker(chooser: Chooser) -> Question:
    prose, view, marks = chooser.prose, chooser.view, chooser.legal("mark")
    if not marks:
        return Question(
            prose("ask-order", gives=chooser.labels.text(chooser.legal("order")[0])[1]), part=BOARD
        )
    lines = [prose("ask-marker", round=view.round, markers=len(view.mover.markers)), _stock(chooser)]
    gains = chooser.now.follow(free_gain)
    if gains.steps:
        lines.append(prose("ask-gains", gains=chooser.labels.change(gains)))
    return Question(
        "\n".join(lines), [_menu(chooser, "marker", chooser.each("mark", "order"))], marks=_cells(marks)
    )


def _fire(chooser: Chooser) -> Question:
    targets = chooser.legal("fire")
    text = chooser.prose("ask-fire" if targets else "refused-fire-used")
    return Question(text, [_menu(chooser, "fire", chooser.each("fire"))], marks=_cells(targets))


def _instant(chooser: Chooser) -> Question:
    """An action with no choice in it, met by hand or because it draws turtles."""
    now, prose = chooser.now, chooser.prose
    (action,) = chooser.legal(*INSTANT_ACTIONS)
    if now.needs_confirm(action):
        return Question(prose("ask-turtles"), part="turtles")
    return Question(
        prose("ask-action", action=prose.action(action.verb)),
        [_menu(chooser, "action", [chooser.one(action)])],
    )


def _walk_menus(chooser: Chooser, found: Sequence[Walk]) -> list[Menu]:
    return [
        _menu(chooser, title, (chooser.walk(walk) for walk in found if bool(walk.deed) == deed), select=True)
        for title, deed in (("deed", True), ("guard", False))
    ]


def _walk_marks(chooser: Chooser, found: Sequence[Walk]) -> dict[str, str]:
    marks = {f"territory:{walk.destination}": walk.destination for walk in found}
    for walk in found:
        if walk.deed and walk.deed[1] != "guard":
            marks[f"area:{walk.destination}:{walk.deed[-1]}"] = chooser.words.area(
                walk.destination, walk.deed[-1]
            )
    return marks


def _move(chooser: Chooser) -> Question:
    words, posts = chooser.words, chooser.view.mover.posts
    found = nearest(walks(chooser.now))
    if not found:
        return Question(chooser.prose("ask-no-guard"), part="map")
    origins = [
        opener(f"from:{post}", words("label-from", territory=post)) for post in posts if len(posts) > 1
    ]
    menus = [*_walk_menus(chooser, found), _menu(chooser, "from", origins, select=True)]
    return Question(
        chooser.prose("ask-move", count=chooser.view.steps_left), menus, "map", _walk_marks(chooser, found)
    )


def _move_from(chooser: Chooser, post: str) -> Question | None:
    if chooser.view.stage != "move":
        return None
    prose = chooser.prose
    found = [walk for walk in walks(chooser.now) if walk.origin == post]
    text = prose("ask-move-from", territory=prose.text(post), count=chooser.view.steps_left)
    return Question(text, _walk_menus(chooser, found), "map", _walk_marks(chooser, found))


def _hand(chooser: Chooser) -> str:
    kinds = sorted(card.kind for card in chooser.view.mover.cards)
    return (
        chooser.prose("ask-hand", cards=chooser.prose.kinds(kinds)) if kinds else chooser.prose("ask-no-hand")
    )


def _mask(chooser: Chooser) -> Question:
    if not (draws := chooser.legal("draw")):
        return _show(chooser)
    unheld = [chooser.one(draw) for draw in draws if not chooser.now.needs_confirm(draw)]
    return Question(
        f"{chooser.prose('ask-draw')}\n{_hand(chooser)}", [_menu(chooser, "draw", unheld)], "ceremony"
    )


def _best_ways(chooser: Chooser, verb: str) -> Menu:
    """One way to show each combination or to pay for each tile, and a way to see the others."""
    legal = chooser.legal(verb)
    best = [chooser.one(each) for each in best_of_each(legal)]
    if len(best) < len(legal):
        best.append(opener(f"every:{verb}", chooser.words(f"label-every-{verb}"), emoji="🔎"))
    return _menu(chooser, verb, best, select=True)


def _every_way(chooser: Chooser, verb: str) -> Question | None:
    if verb not in ("show", "buy"):
        return None
    return _question(chooser)._replace(menus=[_menu(chooser, verb, chooser.each(verb), select=True)])


def _show(chooser: Chooser) -> Question:
    shows, ceremony = chooser.legal("show"), chooser.view.pack.ceremony
    marks = {f"combination:{show.args[0]}": f"+{ceremony[show.args[0]].points}" for show in shows}
    text = f"{chooser.prose('ask-show' if shows else 'ask-no-show')}\n{_hand(chooser)}"
    return Question(text, [_best_ways(chooser, "show")], "ceremony", marks)


def _trade(chooser: Chooser) -> Question:
    prose, now, view = chooser.prose, chooser.now, chooser.view
    lines = [prose(f"ask-{view.stage}", count=view.exchanges_left), _stock(chooser)]
    if view.stage in ("trade", "barter") and chooser.legal("barter", "smallpox"):
        ward = view.mover.ward
        lines.append(prose("ask-warded", ward=prose.owner(ward)) if ward else prose("ask-smallpox"))
    barters = [*chooser.barter_plans(), *chooser.each("barter")]
    barters += [chooser.one(card) for card in chooser.legal("smallpox") if not now.needs_confirm(card)]
    menus = [
        _menu(chooser, "barter", barters, select=True),
        _best_ways(chooser, "buy"),
        _menu(chooser, "pay", chooser.each("pay"), select=True),
    ]
    marks = {f"progress:{buy.args[0]}": buy.args[0] for buy in chooser.legal("buy")}
    return Question("\n".join(lines), menus, "market", marks)


def _natives(chooser: Chooser) -> Question:
    prose, player, stage = chooser.prose, chooser.view.mover, chooser.view.stage
    text = prose(
        f"ask-{stage}", village=prose.census(player.village), longhouse=prose.census(player.longhouse)
    )
    choices = chooser.each(stage)
    return Question(text, [_menu(chooser, "natives", choices, select=stage != "lose")])


def _end(chooser: Chooser) -> Question:
    """The picture shows where the turn made its changes."""
    player, part = chooser.view.mover, BOARD
    if chooser.view.placed == "grid":
        actions = player.grid[player.markers[-1] - 1].actions
        if player.fire and any(action.name == "fire" for action in actions):
            actions += player.grid[player.fire - 1].actions
        part = "map" if any(action.name == "move" for action in actions) else ""
    return Question(f"{chooser.prose('ask-end')}\n{_stock(chooser)}", part=part)


def _swap(chooser: Chooser, first: str) -> Question:
    swaps, labels = chooser.legal("swap"), chooser.labels
    if first:
        swaps = [swap for swap in swaps if first in swap.args]
        choices = [chooser.one(swap) for swap in swaps]
    else:
        choices = [opener(f"swap:{cell}", labels.cell(cell)) for cell in _cells(swaps).values()]
    vp = chooser.prose("vp", count=chooser.view.pack.figures.unused_swap_vp)
    text = chooser.prose("ask-swap-with", cell=first) if first else chooser.prose("ask-swap", vp=vp)
    return Question(text, [_menu(chooser, "swap", choices, select=True)], marks=_cells(swaps))


def _by_hand(chooser: Chooser, _: str) -> Question:
    groups: dict[str, list[Choice]] = {"action": [], "free": [], "swap": [], "more": []}
    for legal in chooser.every_step():
        if legal != END:  # which is Confirm
            groups[_MENU_OF.get(legal.verb, "action")].append(chooser.by_hand(legal))
    groups["more"].append(choice((), chooser.words("label-guided"), key="guided", emoji="✨"))
    menus = [_menu(chooser, title, choices, select=title != "more") for title, choices in groups.items()]
    text = f"{chooser.prose('ask-by-hand')}\n{_stock(chooser)}"
    return _question(chooser)._replace(text=text, menus=menus)


_QUESTIONS: dict[str, Callable[[Chooser], Question]] = {
    "tribes": _tribes,
    "restore": _restore,
    "marker": _marker,
    "fire": _fire,
    "move": _move,
    "mask": _mask,
    "show": _show,
    "end": _end,
    **dict.fromkeys(("trade", "barter", "buy", "pay", "exchange"), _trade),
    **dict.fromkeys(("ritual", "recruit", "lose"), _natives),
}
_FOCUSED: dict[str, Callable[[Chooser, str], Question | None]] = {
    BY_HAND: _by_hand,
    "swap": _swap,
    "from": _move_from,
    "every": _every_way,
    "take": _set_aside,
}
