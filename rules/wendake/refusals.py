"""The rules that a step must meet, each with its reason for refusing. Components go by their id.

`legal` decides what is legal. A step is in its list exactly when `check_step` lets it pass.
"""

from collections import Counter
from collections.abc import Callable, Mapping
from typing import NoReturn

from rules.kit.steps import require, require_readable
from rules.kit.tuples import Words
from rules.steps import IllegalStep, Step
from rules.wendake.actions import ACTION_RULES, abilities, grid, masks, movement, trade
from rules.wendake.legal import BINDING_STAGES
from rules.wendake.notation import MAX_TEXT, parse
from rules.wendake.pack.components import Area
from rules.wendake.position import Player, Position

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
_FREE_ACTS = ("swap", "replace", "use")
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
    """Raise the IllegalStep that names the first rule broken by a step that is not legal."""
    check_step(position, step)
    raise AssertionError(f"'{step}' is not listed as legal, yet breaks no rule")


def check_step(position: Position, step: Step) -> None:
    """Raise IllegalStep if the step breaks a rule."""
    require(not position.over, "game-over")
    require_readable(step, parse, MAX_TEXT)
    require(_PHASE_OF.get(step.verb, "turns") == position.phase, "wrong-phase", phase=position.phase)
    if position.phase == "turns":
        _moment(position, step.verb)
    if rules := _RULES.get(step.verb):
        rules(position, position.mover, step.args)


def _moment(position: Position, verb: str) -> None:
    """Refuse a step whose time it is not, whatever its words."""
    task = position.task
    if task and verb in _VERBS_IN_STAGE[task.stage]:
        return
    if task:
        require(task.stage not in BINDING_STAGES, "lose-first" if task.stage == "lose" else "smallpox-first")
        require(verb in ("done", "end"), "action-under-way", stage=task.stage)
    if verb == "done":
        require(task, "nothing-under-way")
    elif verb in ("mark", "order"):
        require(not position.placed, "marker-placed")
    elif verb not in _FREE_ACTS:
        require(position.placed, "marker-first")
    if verb == "skip":
        require(position.pending, "nothing-to-skip")
    if verb in ACTION_RULES:
        action = _ACTION_OF.get(verb, verb)
        pending = [offered.name for offered in position.pending]
        # `recruit` belongs to an ability: a Ritual recruits with its own step.
        require(action in pending and verb != "recruit", "action-not-offered", action=action)
        require(action == pending[0], "action-not-next", action=action, next=pending[0])


def _stage(position: Position) -> str:
    return position.task.stage if position.task else position.pending[0].name


def _tribe(position: Position, player: Player, words: Words) -> None:
    offered = position.tribes_offered
    require(words[0] in offered, "tribe-not-offered", tribe=words[0], tribes=list(offered))


def _take(position: Position, player: Player, words: Words) -> None:
    require(words[0] in position.display + player.set_aside, "tile-not-offered", tile=words[0])
    require(words[1] in player.departed, "tile-not-departed", tile=words[1])


def _free_cell(player: Player, word: str) -> int:
    cell = int(word)
    require(cell not in player.markers and cell != player.fire, "cell-taken", cell=cell)
    return cell


def _mark(position: Position, player: Player, words: Words) -> None:
    require(len(player.markers) < 3, "grid-full")
    cell = _free_cell(player, words[0])
    cells = list(grid.open_cells(player.markers, player.fire))
    require(cell in grid.open_cells(player.markers, None), "not-in-line", cell=cell, cells=cells)
    require(cell in cells, "line-closed", cell=cell, fire=player.fire)


def _order(position: Position, player: Player, words: Words) -> None:
    require(player.seat not in position.next_order, "order-taken")


def _fire(position: Position, player: Player, words: Words) -> None:
    require(player.fire is None, "fire-used")
    cell = _free_cell(player, words[0])
    require(cell in grid.fire_targets(player.markers), "fire-barred", cell=cell)


def _swap(position: Position, player: Player, words: Words) -> None:
    require(player.swap_token, "swap-used")
    for word in words:
        _free_cell(player, word)
    require(words[0] != words[1], "same-cell")


def _territory(position: Position, territory: str) -> None:
    require(territory.lower() not in position.map.lakes, "lake", lake=territory.lower())
    require(territory in position.map.territories, "unknown-territory", territory=territory)


def _area(position: Position, territory: str, number: str) -> Area:
    areas = position.map.territories[territory].areas
    require(int(number) <= len(areas), "unknown-area", territory=territory, area=int(number))
    return areas[int(number) - 1]


def _guard(position: Position, player: Player, territory: str) -> None:
    _territory(position, territory)
    require(territory in movement.guard_posts(position, player), "no-guard", territory=territory)


def _move(position: Position, player: Player, words: Words) -> None:
    here, there = words[:2]
    _guard(position, player, here)
    _territory(position, there)
    require(there in position.map.adjacent[here], "not-adjacent", origin=here, territory=there)
    require(there in position.map.exits(player.seat, here), "foreign-village", territory=there)
    if deed := words[2:]:
        _deed(position, player, there, deed)


def _act(position: Position, player: Player, words: Words) -> None:
    _guard(position, player, words[0])
    _deed(position, player, words[0], words[1:])


def _deed(position: Position, player: Player, territory: str, deed: Words) -> None:
    require(territory in position.map.wild, "deed-in-village")
    if deed[1] == "guard":
        guarding = [
            rival.seat for rival in position.seats if territory in rival.guards and rival is not player
        ]
        require(int(deed[2]) - 1 in guarding, "no-target", territory=territory)
        return
    area = _area(position, territory, deed[-1])
    piece = position.pieces[area.slot]
    if deed[0] == "scout":
        require(piece is None, "area-taken", territory=territory, area=area.number)
        return
    target = "scout" if deed[0] == "fight" else area.worker
    if piece is None or piece.seat == player.seat or piece.kind != target:
        raise IllegalStep("no-target", territory=territory)
    require(
        not movement.protected(position, piece, territory), "protected", territory=territory, owner=piece.seat
    )


def _replace(position: Position, player: Player, words: Words) -> None:
    _territory(position, words[0])
    area = _area(position, *words)
    mine = position.pieces[area.slot] == (player.seat, "scout")
    require(mine, "no-scout", territory=area.territory, area=area.number)
    require(player.village[area.worker], "not-in-village", native=area.worker)


def _recruit(position: Position, player: Player, words: Words) -> None:
    most = position.task.left if position.task else position.pack.figures.ritual_recruits
    require(len(words) <= most, "too-many-natives", most=most)
    for native in words:
        have = player.longhouse[native]
        require(words.count(native) <= have, "not-in-longhouse", native=native, have=have)


def _draw(position: Position, player: Player, words: Words) -> None:
    require(_stage(position) == "mask", "already-drawn")
    can_give = masks.deck_can_give(position) if words[0] == "deck" else position.discard
    require(can_give, "no-card", source=words[0])


def _show(position: Position, player: Player, words: Words) -> None:
    if position.deck or position.discard:  # else there is nothing to draw (WK-11.6)
        require(_stage(position) == "show", "draw-first")
    label, kinds = words[0], Counter(words[1:])
    require(label in position.pack.ceremony, "unknown-combination", combination=label)
    combination = position.pack.ceremony[label]
    require(label != player.combination, "own-combination", combination=label)
    require(combination in masks.available(position, player), "combination-taken", combination=label)
    require(sorted(kinds.values()) == sorted(combination.pattern), "wrong-pattern", combination=label)
    missing = kinds - Counter(masks.kinds_held(position, player))
    require(not missing, "cards-missing", kinds=list(missing))


def _afford(player: Player, goods: Mapping[str, int]) -> None:
    missing = Counter(goods) - Counter(player.goods)
    require(not missing, "goods-missing", goods=dict(missing))


def _barter(position: Position, player: Player, words: Words) -> None:
    require(_stage(position) not in ("buy", "pay"), "trade-part-over", part="barter")
    require(position.task.left if position.task else player.canoes, "no-exchange-left")
    require("beaver" not in words, "not-a-resource")
    require(words[0] != words[1], "same-resource", good=words[0])
    _afford(player, {words[0]: 1})


def _smallpox(position: Position, player: Player, words: Words) -> None:
    require(_stage(position) != "trade", "no-barter")
    require(_stage(position) == "barter", "trade-part-over", part="smallpox")


def _lose(position: Position, player: Player, words: Words) -> None:
    require(_stage(position) == "lose", "no-skull")
    require(player.village[words[0]], "not-in-village", native=words[0])


def _buy(position: Position, player: Player, words: Words) -> None:
    require(_stage(position) != "barter", "smallpox-first")
    require(_stage(position) != "pay", "trade-part-over", part="progress")
    require(words[0] in position.progress, "not-for-sale", tile=words[0])
    level = position.pack.levels[position.pack.progress[words[0]].level]
    count = level.cost.get("vegetable", 0)
    require(len(words) - 1 == count, "wrong-vegetables", tile=words[0], count=count)
    _afford(player, trade.price(level, words[1:]))


def _pay(position: Position, player: Player, words: Words) -> None:
    require(_stage(position) != "barter", "smallpox-first")
    require("beaver" not in words, "not-a-resource")
    for good in words:
        require(words.count(good) == 1, "same-resource", good=good)
    most = position.pack.figures.economy_max
    require(len(words) <= most, "too-many-resources", most=most)
    _afford(player, Counter(words))


def _use(position: Position, player: Player, words: Words) -> None:
    owner = words[0]
    require(owner in player.abilities, "ability-not-owned", ability=owner)
    ability = position.pack.abilities[owner]
    require(ability.active, "ability-automatic", ability=owner)
    require(owner not in player.used, "ability-used", ability=owner)
    require(abilities.has_effect(position, player, ability.does), "ability-no-effect", ability=owner)


# A verb that is not here needs only the right moment.
_RULES: dict[str, Callable[[Position, Player, Words], None]] = {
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
