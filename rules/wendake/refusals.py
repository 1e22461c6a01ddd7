"""Why a step that is not legal is refused. `turns.legal_steps` alone decides that it is."""

from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any, NoReturn

from rules.steps import IllegalStep, Step
from rules.wendake.actions import grid, masks, movement, trade
from rules.wendake.notation import MAX_TEXT, parse
from rules.wendake.pack.components import Area
from rules.wendake.position import Player, Position, Words
from rules.wendake.turns import ACTION_RULES, BINDING_STAGES

# Each reason with the keys of its details. Components are ids; `cells`, `tribes` and `kinds` are lists.
REASONS: tuple[tuple[str, tuple[str, ...]], ...] = (
    ("unreadable", ("text",)),
    ("game-over", ()),
    ("wrong-phase", ("phase",)),  # the present one: tribes, turns or restore
    ("tribe-not-offered", ("tribe", "tribes")),
    ("tile-not-offered", ("tile",)),
    ("tile-not-departed", ("tile",)),
    ("marker-first", ()),
    ("marker-placed", ()),
    ("order-taken", ()),
    ("grid-full", ()),  # only the turn order action is left
    ("cell-taken", ("cell",)),  # by an action marker or the fire marker
    ("not-in-line", ("cell", "cells")),  # the open ones
    ("line-closed", ("cell", "fire")),
    ("fire-used", ()),
    ("fire-barred", ("cell",)),  # the last cell of the line
    ("swap-used", ()),
    ("same-cell", ()),
    ("action-under-way", ("stage",)),  # see position.Task
    ("smallpox-first", ()),
    ("lose-first", ()),
    ("nothing-to-skip", ()),
    ("nothing-under-way", ()),
    ("action-not-offered", ("action",)),  # not on the tile, or already over
    ("action-not-next", ("action", "next")),
    ("unknown-territory", ("territory",)),
    ("unknown-area", ("territory", "area")),
    ("lake", ("lake",)),
    ("no-guard", ("territory",)),
    ("not-adjacent", ("origin", "territory")),
    ("foreign-village", ("territory",)),
    ("deed-in-village", ()),
    ("area-taken", ("territory", "area")),
    ("no-target", ("territory",)),
    ("protected", ("territory", "owner")),  # a seat
    ("no-scout", ("territory", "area")),
    ("not-in-village", ("native",)),
    ("not-in-longhouse", ("native", "have")),
    ("too-many-natives", ("most",)),
    ("draw-first", ()),
    ("already-drawn", ()),
    ("no-card", ("source",)),
    ("unknown-combination", ("combination",)),
    ("own-combination", ("combination",)),
    ("combination-taken", ("combination",)),
    ("wrong-pattern", ("combination",)),
    ("cards-missing", ("kinds",)),
    ("not-a-resource", ()),  # a beaver
    ("same-resource", ("good",)),
    ("goods-missing", ("goods",)),  # {good: how many more are needed}
    ("no-exchange-left", ()),
    ("trade-part-over", ("part",)),  # barter, smallpox or progress
    ("no-barter", ()),
    ("no-skull", ()),
    ("not-for-sale", ("tile",)),
    ("wrong-vegetables", ("tile", "count")),  # how many the step must name
    ("too-many-resources", ("most",)),
    ("ability-not-owned", ("ability",)),
    ("ability-automatic", ("ability",)),
    ("ability-used", ("ability",)),
    ("ability-no-effect", ("ability",)),
)

_PHASE_OF = {"tribe": "tribes", "keep": "restore", "take": "restore"}
_ACTION_OF = {
    "act": "move",
    "recruit": "ritual",
    **dict.fromkeys(("draw", "show"), "mask"),
    **dict.fromkeys(("barter", "smallpox", "lose", "buy", "pay"), "trade"),
}
_TRADE_VERBS = ("barter", "smallpox", "lose", "buy", "pay")
_VERBS_IN_STAGE = {
    "move": ("move", "act"),
    **dict.fromkeys(("mask", "show"), ("draw", "show")),
    **dict.fromkeys(("trade", "barter", "buy", "pay"), _TRADE_VERBS),
    "lose": ("lose",),
    "exchange": ("barter",),
    "recruit": ("recruit",),
}


def refuse(position: Position, step: Step) -> NoReturn:
    """Raise the IllegalStep that names the cause."""
    _check(position.phase != "over", "game-over")
    text = str(step)[:MAX_TEXT]
    _check(parse(text) == step, "unreadable", text=text)
    _check(_PHASE_OF.get(step.verb, "turns") == position.phase, "wrong-phase", phase=position.phase)
    if position.phase == "turns":
        _moment(position, step.verb)
    _CAUSES[step.verb](position, position.mover, step.args)
    raise AssertionError(f"no cause found for refusing '{text}'")


def _check(holds: object, reason: str, /, **details: Any) -> None:
    if not holds:
        raise IllegalStep(reason, **details)


def _moment(position: Position, verb: str) -> None:
    """Refuse a step whose time it is not, whatever its words."""
    if task := position.task:
        if verb in _VERBS_IN_STAGE[task.stage]:
            return
        if task.stage in BINDING_STAGES:
            raise IllegalStep("lose-first" if task.stage == "lose" else "smallpox-first")
        _check(verb == "end", "action-under-way", stage=task.stage)
    _check(verb != "done", "nothing-under-way")
    if verb in ("mark", "order"):
        _check(not position.placed, "marker-placed")
    elif verb not in ("swap", "replace", "use"):
        _check(position.placed, "marker-first")
    _check(verb != "skip", "nothing-to-skip")
    if verb in ACTION_RULES:
        action, pending = _ACTION_OF.get(verb, verb), [action.name for action in position.pending]
        _check(action in pending and verb != "recruit", "action-not-offered", action=action)
        _check(action == pending[0], "action-not-next", action=action, next=pending[0])


def _stage(position: Position) -> str:
    return position.task.stage if position.task else position.pending[0].name


def _tribe(position: Position, player: Player, words: Words) -> None:
    raise IllegalStep("tribe-not-offered", tribe=words[0], tribes=list(position.tribes_offered))


def _take(position: Position, player: Player, words: Words) -> None:
    _check(words[0] in position.display + player.set_aside, "tile-not-offered", tile=words[0])
    raise IllegalStep("tile-not-departed", tile=words[1])


def _free_cell(player: Player, word: str) -> int:
    cell = int(word)
    _check(cell not in player.markers and cell != player.fire, "cell-taken", cell=cell)
    return cell


def _mark(position: Position, player: Player, words: Words) -> None:
    _check(len(player.markers) < 3, "grid-full")
    cell = _free_cell(player, words[0])
    cells = list(grid.open_cells(player.markers, player.fire))
    _check(cell in grid.open_cells(player.markers, None), "not-in-line", cell=cell, cells=cells)
    raise IllegalStep("line-closed", cell=cell, fire=player.fire)


def _order(position: Position, player: Player, words: Words) -> None:
    raise IllegalStep("order-taken")


def _fire(position: Position, player: Player, words: Words) -> None:
    _check(player.fire is None, "fire-used")
    raise IllegalStep("fire-barred", cell=_free_cell(player, words[0]))


def _swap(position: Position, player: Player, words: Words) -> None:
    _check(player.swap_token, "swap-used")
    for word in words:
        _free_cell(player, word)
    raise IllegalStep("same-cell")


def _territory(position: Position, territory: str) -> None:
    _check(territory.lower() not in position.map.lakes, "lake", lake=territory.lower())
    _check(territory in position.map.territories, "unknown-territory", territory=territory)


def _area(position: Position, territory: str, number: str) -> Area:
    areas = position.map.territories[territory].areas
    _check(int(number) <= len(areas), "unknown-area", territory=territory, area=int(number))
    return areas[int(number) - 1]


def _guard(position: Position, player: Player, territory: str) -> None:
    _territory(position, territory)
    _check(territory in movement.guard_posts(position, player), "no-guard", territory=territory)


def _move(position: Position, player: Player, words: Words) -> None:
    here, there = words[:2]
    _guard(position, player, here)
    _territory(position, there)
    _check(there in position.map.adjacent[here], "not-adjacent", origin=here, territory=there)
    allowed = there in position.map.wild or there == position.map.villages[player.seat].id
    _check(allowed, "foreign-village", territory=there)
    _deed(position, player, there, words[2:])


def _act(position: Position, player: Player, words: Words) -> None:
    _guard(position, player, words[0])
    _deed(position, player, words[0], words[1:])


def _deed(position: Position, player: Player, territory: str, deed: Words) -> None:
    _check(territory in position.map.wild, "deed-in-village")
    _check(deed[1] != "guard", "no-target", territory=territory)
    area = _area(position, territory, deed[-1])
    _check(deed[0] != "scout", "area-taken", territory=territory, area=area.number)
    piece = position.pieces[area.slot]
    if piece is None or piece.seat == player.seat or (piece.kind == "scout") != (deed[0] == "fight"):
        raise IllegalStep("no-target", territory=territory)
    raise IllegalStep("protected", territory=territory, owner=piece.seat)


def _replace(position: Position, player: Player, words: Words) -> None:
    _territory(position, words[0])
    area = _area(position, *words)
    mine = position.pieces[area.slot] == (player.seat, "scout")
    _check(mine, "no-scout", territory=area.territory, area=area.number)
    raise IllegalStep("not-in-village", native=area.worker)


def _recruit(position: Position, player: Player, words: Words) -> None:
    most = position.task.left if position.task else position.pack.figures.ritual_recruits
    _check(len(words) <= most, "too-many-natives", most=most)
    for native in words:
        have = player.longhouse[native]
        _check(words.count(native) <= have, "not-in-longhouse", native=native, have=have)


def _draw(position: Position, player: Player, words: Words) -> None:
    _check(_stage(position) == "mask", "already-drawn")
    raise IllegalStep("no-card", source=words[0])


def _show(position: Position, player: Player, words: Words) -> None:
    _check(_stage(position) == "show" or not (position.deck or position.discard), "draw-first")
    label, kinds = words[0], Counter(words[1:])
    _check(label in position.pack.ceremony, "unknown-combination", combination=label)
    combination = position.pack.ceremony[label]
    _check(label != player.combination, "own-combination", combination=label)
    _check(combination in masks.available(position, player), "combination-taken", combination=label)
    _check(sorted(kinds.values()) == sorted(combination.pattern), "wrong-pattern", combination=label)
    raise IllegalStep("cards-missing", kinds=list(kinds - Counter(masks.kinds_held(position, player))))


def _afford(player: Player, goods: Mapping[str, int]) -> None:
    missing = Counter(goods) - Counter(player.goods)
    _check(not missing, "goods-missing", goods=dict(missing))


def _barter(position: Position, player: Player, words: Words) -> None:
    _check(_stage(position) not in ("buy", "pay"), "trade-part-over", part="barter")
    _check(position.task.left if position.task else player.canoes, "no-exchange-left")
    _check("beaver" not in words, "not-a-resource")
    _check(words[0] != words[1], "same-resource", good=words[0])
    _afford(player, {words[0]: 1})


def _smallpox(position: Position, player: Player, words: Words) -> None:
    _check(_stage(position) != "trade", "no-barter")
    raise IllegalStep("trade-part-over", part="smallpox")


def _lose(position: Position, player: Player, words: Words) -> None:
    _check(_stage(position) == "lose", "no-skull")
    raise IllegalStep("not-in-village", native=words[0])


def _buy(position: Position, player: Player, words: Words) -> None:
    _check(_stage(position) != "barter", "smallpox-first")
    _check(_stage(position) != "pay", "trade-part-over", part="progress")
    _check(words[0] in position.progress, "not-for-sale", tile=words[0])
    level = position.pack.levels[position.pack.progress[words[0]].level]
    count = level.cost.get("vegetable", 0)
    _check(len(words) - 1 == count, "wrong-vegetables", tile=words[0], count=count)
    _afford(player, trade.price(level, words[1:]))


def _pay(position: Position, player: Player, words: Words) -> None:
    _check(_stage(position) != "barter", "smallpox-first")
    _check("beaver" not in words, "not-a-resource")
    for good in words:
        _check(words.count(good) == 1, "same-resource", good=good)
    most = position.pack.figures.economy_max
    _check(len(words) <= most, "too-many-resources", most=most)
    _afford(player, Counter(words))


def _use(position: Position, player: Player, words: Words) -> None:
    owner = words[0]
    _check(owner in player.abilities, "ability-not-owned", ability=owner)
    _check(position.pack.abilities[owner].active, "ability-automatic", ability=owner)
    _check(owner not in player.used, "ability-used", ability=owner)
    raise IllegalStep("ability-no-effect", ability=owner)


_CAUSES: dict[str, Callable[[Position, Player, Words], None]] = {
    "tribe": _tribe,
    "take": _take,
    "mark": _mark,
    "order": _order,
    "fire": _fire,
    "swap": _swap,
    "move": _move,
    "act": _act,
    "replace": _replace,
    "ritual": _recruit,
    "recruit": _recruit,
    "draw": _draw,
    "show": _show,
    "barter": _barter,
    "smallpox": _smallpox,
    "lose": _lose,
    "buy": _buy,
    "pay": _pay,
    "use": _use,
}
