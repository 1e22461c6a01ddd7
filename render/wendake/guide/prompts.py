"""The panel's question at each moment of a turn.

A focus opens a narrower one: `by-hand`, `by-hand:<group>`, `swap`, `swap:<cell>`, `from:<territory>`,
`to:<territory>`, `to:<territory>:<origin>`, `every:<verb>`, `among:<group>` or `take:<tile>`.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from render.common.choices import LONG_MENU, Ending, choice, grouped, opener, question_and_aids
from render.common.walks import Walk, nearest
from render.presentation import BOARD, Choice, Menu, Prompt
from render.wendake.guide import confirms
from render.wendake.guide.choices import BY_HAND, Chooser
from render.wendake.guide.defaults import free_gain
from render.wendake.guide.groups import group_of, group_opener, in_group, level_group, level_opener, shortened
from render.wendake.guide.obstacles import unavailable
from render.wendake.guide.proposals import best_of_each
from render.wendake.guide.walks import walks
from render.wendake.vocabulary import letter
from rules.steps import Step
from rules.wendake import END, INSTANT_ACTIONS

_ROWS = 3
_NEAREST_DEEDS = 8  # at most so many stay one tap away in a list that is too long
_MOST_BUTTONS = 4  # a button's detail takes a line of the panel, so more than this make a select
OWN_AREA, TABLE, MAP, MARKET = "panel-area", "panel-table", "panel-map", "panel-market"
_MENU_OF = {"use": "free", "replace": "free", "swap": "swap", "skip": "more", "done": "more"}


class Question(NamedTuple):
    text: str
    menus: Sequence[Menu] = ()
    part: str = OWN_AREA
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
        ending = confirms.proposed(chooser)
        menus = _with_extras(chooser, [menu for menu in question.menus if menu.choices], ending)
    text, aids = question_and_aids(f"{question.text}\n{ending.text}")
    return Prompt(
        text,
        tuple(menu for menu in menus if menu.choices),
        ending.confirms,
        ending.warnings,
        unavailable(chooser),
        question.part,
        question.marks,
        aids,
    )


def _question(chooser: Chooser) -> Question:
    stage = chooser.view.stage
    return _QUESTIONS.get(stage, _instant)(chooser)


def _menu(chooser: Chooser, title: str, choices: Iterable[Choice], *, select: bool = False) -> Menu:
    listed, name = tuple(choices), chooser.words(f"menu-{title}")
    if select or len(listed) > _MOST_BUTTONS:
        return Menu(name, listed)
    return Menu(name, tuple(map(chooser.with_cost, listed)), buttons=True, tools=title == "more")


def _with_extras(chooser: Chooser, menus: list[Menu], ending: Ending) -> list[Menu]:
    """Add the free acts, and the ways to stop, to swap and to play by hand."""
    if chooser.view.phase != "turns":
        return menus
    words = chooser.words
    free = [*chooser.collections(), *chooser.each("use", "replace")]
    tools, seldom = chooser.each("skip", "done"), []
    if ending.confirms and len(menus) + bool(free) > 1:  # Confirm is a way to stop too
        tools, seldom = [], tools
    if chooser.legal("swap"):
        (tools if chooser.legal("mark") else seldom).append(opener("swap", words("label-swap"), emoji="🔀"))
    if len(chooser.view.legal_steps()) > 1 and chooser.view.stage != "lose":
        seldom.append(opener(BY_HAND, words("label-by-hand"), emoji="✋", manual=True))
    aside = replace(_menu(chooser, "more", seldom, select=True), aside=True)
    if free and tools and len(menus) + 2 > _ROWS:
        return [*menus, _menu(chooser, "more", free + tools, select=True), aside]
    return [*menus, _menu(chooser, "free", free, select=True), _menu(chooser, "more", tools), aside]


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
        "\n".join(lines), [_menu(chooser, "marker", chooser.each("mark", "order"))], TABLE, _cells(marks)
    )


def _fire(chooser: Chooser) -> Question:
    targets = chooser.legal("fire")
    text = chooser.prose("ask-fire" if targets else "refused-fire-used")
    return Question(text, [_menu(chooser, "fire", chooser.each("fire"))], TABLE, _cells(targets))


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


def _walk_menus(chooser: Chooser, found: Sequence[Walk], origin: str = "") -> list[Menu]:
    deeds = _deeds(chooser, [walk for walk in found if walk.deed], origin)
    guards = (chooser.walk(walk) for walk in found if not walk.deed)
    return [_menu(chooser, "deed", deeds, select=True), _menu(chooser, "guard", guards, select=True)]


def _deeds(chooser: Chooser, found: Sequence[Walk], origin: str) -> list[Choice]:
    """Of too many, the nearest are listed, and the others are chosen by their territory first."""
    if len(found) < LONG_MENU:
        return [chooser.walk(walk) for walk in found]
    words, choices = chooser.words, list[Choice]()
    territories = grouped(found, lambda walk: walk.destination)
    room = min(_NEAREST_DEEDS, LONG_MENU - 1 - len(territories))
    for territory, there in territories.items():
        room -= len(there)
        if room >= 0 or len(there) == 1:
            choices += map(chooser.walk, there)
        else:
            focus = ":".join(filter(None, ("to", territory, origin)))
            labels = (chooser.labels.walk(walk)[0] for walk in there)
            choices.append(opener(focus, words("group-territory", territory=territory), *labels, emoji="🔎"))
    return choices


def _move_to(chooser: Chooser, subject: str) -> Question | None:
    if chooser.view.stage != "move":
        return None
    territory, _, origin = subject.partition(":")
    every = walks(chooser.now)
    proposed = [walk for walk in every if walk.origin == origin] if origin else nearest(every)
    found = [walk for walk in proposed if walk.destination == territory and walk.deed]
    text = chooser.prose("ask-move-to", territory=chooser.prose.text(territory))
    menu = _menu(chooser, "deed", map(chooser.walk, found), select=True)
    return Question(text, [menu], MAP, _walk_marks(chooser, found))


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
        return Question(chooser.prose("ask-no-guard"), part=MAP)
    origins = [
        opener(f"from:{post}", words("label-from", territory=post)) for post in posts if len(posts) > 1
    ]
    menus = [*_walk_menus(chooser, found), _menu(chooser, "from", origins, select=True)]
    return Question(
        chooser.prose("ask-move", count=chooser.view.steps_left), menus, MAP, _walk_marks(chooser, found)
    )


def _move_from(chooser: Chooser, post: str) -> Question | None:
    if chooser.view.stage != "move":
        return None
    prose = chooser.prose
    found = [walk for walk in walks(chooser.now) if walk.origin == post]
    text = prose("ask-move-from", territory=prose.text(post), count=chooser.view.steps_left)
    return Question(text, _walk_menus(chooser, found, post), MAP, _walk_marks(chooser, found))


def _hand(chooser: Chooser) -> str:
    kinds = sorted(card.kind for card in chooser.view.mover.cards)
    return (
        chooser.prose("ask-hand", cards=chooser.prose.kinds(kinds)) if kinds else chooser.prose("ask-no-hand")
    )


def _mask(chooser: Chooser) -> Question:
    if not (draws := chooser.legal("draw")):
        return _show(chooser)
    unheld = [chooser.one(draw) for draw in draws if not chooser.now.needs_confirm(draw)]
    lines = [chooser.prose("ask-draw"), _hand(chooser)]
    if any(card.skull for card in chooser.view.discard[-1:]):
        lines.append(chooser.prose("ask-skull"))
    return Question("\n".join(lines), [_menu(chooser, "draw", unheld)], "ceremony")


def _best_ways(chooser: Chooser, verb: str) -> Menu:
    """One way to show each combination or to pay for each tile, and a way to see the others."""
    legal = chooser.legal(verb)
    ways = best_of_each(legal)
    best = [chooser.one(each) for each in ways]
    if verb == "buy" and len(ways) + 1 >= LONG_MENU:
        dearest, *cheaper = grouped(ways, partial(level_group, chooser)).values()
        best = [*best[: len(dearest)], *(level_opener(chooser, buys, "among") for buys in cheaper)]
    if len(ways) < len(legal):
        best.append(opener(f"every:{verb}", chooser.words(f"label-every-{verb}"), emoji="🔎"))
    return _menu(chooser, verb, best, select=True)


def _every_way(chooser: Chooser, verb: str) -> Question | None:
    if verb not in ("show", "buy"):
        return None
    choices = shortened(chooser, chooser.legal(verb), chooser.one, "among")
    return _question(chooser)._replace(menus=[_menu(chooser, verb, choices, select=True)])


def _among(chooser: Chooser, group: str) -> Question | None:
    steps = in_group(chooser, group)
    if not steps or steps[0].verb not in ("barter", "buy", "pay", "show"):
        return None
    question, prose, verb = _question(chooser), chooser.prose, steps[0].verb
    aids = [line for line in question.text.splitlines() if line.startswith("-# ")]
    asked = "level" if group == level_group(chooser, steps[0]) else verb
    text = prose(f"ask-among-{asked}", good=prose.good(steps[0].args[0]) if verb == "barter" else "")
    menu = _menu(chooser, verb, shortened(chooser, steps, chooser.one, "among"), select=True)
    return question._replace(text="\n".join([text, *aids]), menus=[menu])


def _payments(chooser: Chooser) -> list[Choice]:
    """Of too many, the proposed one of each size, and a way to see the others of that size."""
    legal = chooser.legal("pay")
    if len(legal) < LONG_MENU:
        return chooser.each("pay")
    sizes = grouped(legal, group_of).values()
    others = [group_opener(chooser, steps, "among") for steps in sizes if len(steps) > 1]
    return [*(chooser.one(steps[0]) for steps in sizes), *others]


def _show(chooser: Chooser) -> Question:
    shows, ceremony = chooser.legal("show"), chooser.view.pack.ceremony
    marks = {f"combination:{show.args[0]}": f"+{ceremony[show.args[0]].points}" for show in shows}
    text = f"{chooser.prose('ask-show' if shows else 'ask-no-show')}\n{_hand(chooser)}"
    return Question(text, [_best_ways(chooser, "show")], "ceremony", marks)


def _trade(chooser: Chooser) -> Question:
    prose, now, view = chooser.prose, chooser.now, chooser.view
    lines = [prose(f"ask-{view.stage}", count=view.exchanges_left)]
    if view.stage in ("trade", "barter") and chooser.legal("barter", "smallpox"):
        ward = view.mover.ward
        lines.append(prose("ask-warded", ward=prose.owner(ward)) if ward else prose("ask-smallpox"))
    lines.append(_stock(chooser))
    plans = chooser.barter_plans()
    barters = [*plans, *shortened(chooser, chooser.legal("barter"), chooser.one, "among", len(plans))]
    barters += [chooser.one(card) for card in chooser.legal("smallpox") if not now.needs_confirm(card)]
    menus = [
        _menu(chooser, "barter", barters, select=True),
        _best_ways(chooser, "buy"),
        _menu(chooser, "pay", _payments(chooser), select=True),
    ]
    marks = {f"progress:{buy.args[0]}": buy.args[0] for buy in chooser.legal("buy")}
    return Question("\n".join(lines), menus, MARKET, marks)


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
        part = MAP if any(action.name == "move" for action in actions) else OWN_AREA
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


def _by_hand(chooser: Chooser, group: str) -> Question:
    if among := in_group(chooser, group):
        menus = [_menu(chooser, "action", shortened(chooser, among, chooser.by_hand, BY_HAND), select=True)]
    else:
        # The end is Confirm.
        steps = [step for step in chooser.every_step() if step != END]
        by_title = grouped(steps, lambda step: _MENU_OF.get(step.verb, "action"))
        listed = {
            title: shortened(chooser, by_title.get(title, ()), chooser.by_hand, BY_HAND)
            for title in ("action", "free", "swap", "more")
        }
        listed["more"].append(choice((), chooser.words("label-guided"), key="guided", emoji="✨"))
        menus = [_menu(chooser, title, choices, select=title != "more") for title, choices in listed.items()]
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
    "to": _move_to,
    "every": _every_way,
    "among": _among,
    "take": _set_aside,
}
