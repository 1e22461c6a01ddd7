"""The meaning of a pack's files: what each holds, its limits, and how they must agree."""

import json
from collections.abc import Mapping

from rules.kit.fields import Fields, Name, quote
from rules.packs import Fault, PackError
from rules.steps import Json
from rules.wendake.options import GAME_ID
from rules.wendake.pack.components import (
    ACTIONS,
    COUNTS,
    EFFECTS,
    GOODS,
    NATIVES,
    RESOURCES,
    SCORING_ACTIONS,
    TRACKS,
    Ability,
    Action,
    Card,
    Combination,
    Figures,
    Level,
    MaskKind,
    Pack,
    Progress,
    Stack,
    Tile,
    Tribe,
    Turtle,
)
from rules.wendake.pack.maps import MAX_PLAYERS, MIN_PLAYERS, read_maps

FORMAT = 1
FILES = ("game", "maps", "actions", "progress", "masks", "turtles", "tribes")
MAX_MOVE = 9
MAX_AMOUNT = 9
MAX_TILES = 40
TERMS = (
    *NATIVES,
    *("guard", "scout", "native", "village", "longhouse", "territory", "lake", "field", "hunting_ground"),
    *("year", "turn_order", "swap_token", "turtle", "progress", "advanced", "barter", "smallpox"),
    *("restore", "tribe"),
)
_WORDS = {"tracks": TRACKS, "goods": (*GOODS, "vegetable"), "actions": (*ACTIONS, "ritual"), "terms": TERMS}


def build(tables: Mapping[str, Json | None], faults: list[Fault]) -> Pack:
    """Return the pack, or raise PackError with every fault. None is a file whose fault is in `faults`."""
    files = {stem: Fields(tables.get(stem), f"{stem}.toml", faults) for stem in FILES}
    pack_id, name = _header(files["game"].table("pack"))
    maps = read_maps(files["maps"])
    most = max(maps, default=MIN_PLAYERS)
    figures = _figures(files["game"], tuple(maps))
    names = _names(files["game"].table("names"))
    tiles, centre = _tiles(files["actions"], max(figures.advanced_tiles.values(), default=0))
    # A step names an ability by the id of its tile or tribe, so those share one set of ids.
    owners: set[str] = set()
    levels = _levels(files["progress"])
    progress = _progress(files["progress"], owners, figures.progress_per_player * most)
    common = _tribe(files["tribes"].table("common"), owners, unique=False)
    tribes = [_tribe(item, owners, unique=True) for item in files["tribes"].tables("tribe", most + 1, 20)]
    abilities = {tile.id: tile.ability for tile in progress.values()}
    abilities |= {tribe.id: tribe.ability for tribe in tribes if tribe.ability}
    kinds = _mask_kinds(files["masks"])
    deck = [
        Card(f"{kind.id}+skull", kind.id, True) if copy < kind.skulls else Card(kind.id, kind.id, False)
        for kind in kinds.values()
        for copy in range(kind.cards)
    ]
    ceremony = _ceremony(files["masks"], kinds)
    stacks = _stacks(files["turtles"], most)
    for file in files.values():
        file.close()
    if faults:
        raise PackError(sorted(faults, key=lambda fault: fault.file))
    return Pack(
        id=pack_id,
        name=name,
        figures=figures,
        names=names,
        maps=maps,
        tiles=tiles,
        centre_tile=centre,
        levels=levels,
        progress=progress,
        common_tribe=common,
        tribes={tribe.id: tribe for tribe in tribes},
        abilities=abilities,
        mask_kinds=kinds,
        cards={card.id: card for card in deck},
        deck=tuple(sorted(card.id for card in deck)),
        ceremony=ceremony,
        stacks=stacks,
        source=json.dumps({stem: file.tidy for stem, file in files.items()}),
    )


def _header(table: Fields) -> tuple[str, Name]:
    table.tidy["game"] = GAME_ID
    if table.has("game"):
        table.expect_game(GAME_ID)
    table.expect_format(FORMAT)
    return table.id(set()), table.name()


def _figures(file: Fields, player_counts: tuple[int, ...]) -> Figures:
    game, start = file.table("game"), file.table("start")
    years = game.number("years", 1, 12)
    piles = game.table("advanced_tiles")
    village, longhouse = start.table("village"), start.table("longhouse")
    return Figures(
        years=years,
        last_level1_year=game.number("last_level1_year", 1, 12 if "years" in game.wrong else years),
        track_max=game.number("track_max", 5, 60),
        advanced_display=game.number("advanced_display", 1, 8),
        advanced_tiles={
            players: piles.number(str(players), 1, MAX_TILES)
            for players in range(MIN_PLAYERS, MAX_PLAYERS + 1)
            if piles.has(str(players)) or players in player_counts
        },
        progress_per_player=game.number("progress_per_player", 1, 3),
        economy_max=game.number("economy_max", 1, len(RESOURCES)),
        ritual_recruits=game.number("ritual_recruits", 0, 4),
        unused_swap_vp=game.number("unused_swap_vp", 0, MAX_AMOUNT),
        village={native: village.number(native, 0, MAX_AMOUNT) for native in NATIVES},
        longhouse={native: longhouse.number(native, 0, MAX_AMOUNT) for native in NATIVES},
        canoes_on_lakes=start.number("canoes_on_lakes", 0, 5),
        canoes_in_reserve=start.number("canoes_in_reserve", 0, MAX_AMOUNT),
    )


def _names(table: Fields) -> dict[str, dict[str, Name]]:
    groups = {group: table.table(group) for group in _WORDS}
    return {group: {key: groups[group].name(key) for key in keys} for group, keys in _WORDS.items()}


def _action(fields: Fields, key: str | int) -> Action:
    text = fields.text(key)
    name, colon, steps = text.partition(":")
    if name == "move" and steps in [str(count) for count in range(1, MAX_MOVE + 1)]:
        return Action(name, int(steps))
    if name == "move":
        fields.fault(key, f"{quote(text)} needs its steps, from move:1 to move:{MAX_MOVE}")
    elif (colon or name not in ACTIONS) and key not in fields.wrong:
        choices = ", ".join(ACTIONS).replace("move", "move:N")
        fields.fault(key, f"unknown action {quote(text)}: choose from {choices}")
    return Action(name)


def _tiles(file: Fields, pile: int) -> tuple[dict[str, Tile], str]:
    ids: set[str] = set()
    tiles: dict[str, Tile] = {}
    centres = []
    for level, key in enumerate(("starting", "level1", "level2")):
        items = file.tables(key, 0, MAX_TILES)
        if level == 0 and len(items) != 9 and key not in file.wrong:
            file.fault(key, f"a grid needs exactly 9 tiles, not {len(items)}")
        elif level and len(items) < pile and key not in file.wrong:
            file.fault(key, f"too few tiles: {len(items)}, and advanced_tiles in game.toml needs {pile}")
        for item in items:
            label = item.id(ids)
            listed = item.items("actions", 1, 4)
            tiles[label] = Tile(label, level, tuple(_action(listed, n) for n in range(len(listed))))
            if level == 0 and item.flag("centre"):
                centres.append(label)
    if len(centres) != 1 and "starting" not in file.wrong:
        file.fault("starting", f"exactly one tile must have centre = true, not {len(centres)}")
    return tiles, centres[0] if centres else ""


def _ability(owner: Fields) -> Ability:
    table = owner.table("ability")
    effect = table.word("effect", EFFECTS, "effect")
    match effect:
        case "gain":
            return Ability(effect, table.amounts("goods", GOODS, MAX_AMOUNT, may_be_empty=False))
        case "exchange" | "recruit" | "draw_mask":
            return Ability(effect, {}, count=table.number("count", 1, 4))
        case "action":
            action = _action(table, "action")
            if action.name == "fire":
                table.fault("action", "an ability cannot be fire, which could leave no legal line")
            return Ability(effect, {}, action=action)
        case "bonus":
            on = table.word("on", tuple(SCORING_ACTIONS), "scoring action")
            return Ability(effect, {}, on=on, points=table.number("points", 1, MAX_AMOUNT))
        case "":
            table.ignore_rest()
    return Ability(effect, {})


def _levels(file: Fields) -> dict[int, Level]:
    levels: dict[int, Level] = {}
    for item in file.tables("levels", 3, 3):
        level = item.number("level", 1, 3)
        if level in levels and "level" not in item.wrong:
            item.fault("level", f"level {level} is given twice")
        cost = item.amounts("cost", (*RESOURCES, "vegetable"), 6)
        if sum(cost.values()) > 15:
            item.fault("cost", f"a price is at most 15 resources, not {sum(cost.values())}")
        points = (item.number(key, 0, MAX_AMOUNT) for key in ("economy_points", "track_points"))
        levels[level] = Level(level, cost, *points)
    return dict(sorted(levels.items()))


def _progress(file: Fields, ids: set[str], needed: int) -> dict[str, Progress]:
    tiles = [
        Progress(
            item.id(ids),
            item.number("level", 1, 3),
            item.name(),
            item.word("track", TRACKS, "track"),
            _ability(item),
        )
        for item in file.tables("tile", 0, 60)
    ]
    if "tile" not in file.wrong:
        for level in (1, 2, 3):
            if (count := sum(tile.level == level for tile in tiles)) < needed:
                file.fault(
                    "tile", f"too few tiles of level {level}: {count}, and a full table needs {needed}"
                )
    return {tile.id: tile for tile in tiles}


def _tribe(item: Fields, ids: set[str], *, unique: bool) -> Tribe:
    label, name, start = item.id(ids), item.name(), item.amounts("start", GOODS, MAX_AMOUNT)
    return Tribe(label, name, start, _ability(item) if unique else None)


def _mask_kinds(file: Fields) -> dict[str, MaskKind]:
    ids: set[str] = set()
    kinds = {}
    for item in file.tables("kinds", 1, 8):
        label, cards = item.id(ids), item.number("cards", 1, 20)
        skulls = item.number("skulls", 0, 20 if "cards" in item.wrong else cards)
        kinds[label] = MaskKind(label, item.name(), cards, skulls)
    return kinds


def _ceremony(file: Fields, kinds: Mapping[str, MaskKind]) -> dict[str, Combination]:
    ids: set[str] = set()
    ceremony = {}
    for item in file.tables("ceremony", 1, 16):
        label, sizes = item.id(ids), item.items("pattern", 1, 6)
        pattern = tuple(sorted((sizes.number(n, 1, 6) for n in range(len(sizes))), reverse=True))
        if sum(pattern) > 6:
            item.fault("pattern", f"a combination has at most 6 cards, not {sum(pattern)}")
        elif kinds and len(pattern) > len(kinds):
            item.fault("pattern", f"needs {len(pattern)} kinds of mask, and there are {len(kinds)}")
        points, spaces = item.number("points", 1, 20), item.number("spaces", 1, MAX_PLAYERS)
        ceremony[label] = Combination(label, item.name(), pattern, points, spaces)
    return ceremony


def _stacks(file: Fields, players: int) -> dict[str, Stack]:
    ids: set[str] = set()
    stacks = {}
    for item in file.tables("stack", 1, 12):
        label, name = item.id(ids), item.name()
        stacks[label] = Stack(
            label,
            name,
            item.name("sheet_name") if item.has("sheet_name") else name,
            item.word("counts", COUNTS, "count"),
            item.number("needs", 1, 18),
            tuple(map(_turtle, item.tables("tiles", players, 12))),
        )
    return stacks


def _turtle(item: Fields) -> Turtle:
    vp = item.number("vp", 0, MAX_AMOUNT)
    tracks = item.amounts("tracks", TRACKS, MAX_AMOUNT) if item.has("tracks") else {}
    return Turtle("+".join([f"{vp}vp", *(f"{n}{track}" for track, n in tracks.items())]), vp, tracks)
