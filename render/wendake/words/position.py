"""The position in words: how far the game is, the whole board, and a player's secrets."""

from collections.abc import Iterator

from render.wendake.vocabulary import Vocabulary, letter
from rules.wendake import TRACKS, Cell, Ground, PlayerView, View


def status(view: View, words: Vocabulary) -> str:
    return words(f"status-{view.phase}", year=view.year, years=view.pack.figures.years)


def secrets(view: View, words: Vocabulary) -> str:
    if view.seat is None:
        return words("hand-spectator")
    player = view.seats[view.seat]
    lines = [words("hand-cards", cards=words.some(words.card(card.id) for card in player.hand or ()))]
    if player.known_cards:
        lines.append(words("hand-known", cards=words.kinds(card.kind for card in player.known_cards)))
    if player.shown_cards:
        lines.append(words("hand-shown", cards=words.kinds(card.kind for card in player.shown_cards)))
    lines.append(words("hand-turtles", count=len(player.turtles)))
    return "\n".join([*lines, *(f"- {turtle}" for turtle in _turtles(view, player, words))])


def describe(view: View, words: Vocabulary) -> str:
    sections = [
        _turn(view, words),
        *(_player(view, player, words) for player in view.seats),
        _map(view, words),
        _market(view, words),
        _ceremony(view, words),
    ]
    return "\n".join(line for section in sections for line in section)


def _turn(view: View, words: Vocabulary) -> Iterator[str]:
    yield f"## {status(view, words)}"
    if not view.over:
        yield words("board-mover", name=words.seat(view.to_move), order=words.seats(view.order))
    if view.phase == "turns":
        yield words("board-round", round=view.round, order=words.seats(view.next_order))
    if view.task:
        yield words("board-task", task=words("stage", stage=view.task.stage))
    if view.task and view.task.left:
        yield words("board-left", count=view.task.left)
    if view.pending:
        yield words("board-pending", actions=words.actions(view.pending))
    yield words("board-pairs", pairs=" / ".join(words.all(map(words.track, pair)) for pair in view.pairs))
    for tribe in view.tribes_offered:
        ability = words.ability(tribe.ability) if tribe.ability else words("nothing")
        yield words(
            "board-tribe", tribe=words.name(tribe.name), goods=words.stock(tribe.start), ability=ability
        )


def _player(view: View, player: PlayerView, words: Vocabulary) -> Iterator[str]:
    tribe = f", {words.name(player.tribe.name)}" if player.tribe else ""
    yield f"### {words.seat(player.seat)}{tribe}"
    yield words(
        "board-player",
        score=words("vp", count=player.score.total),
        tracks=", ".join(f"{words.track(track)} {player.tracks[track]}" for track in TRACKS),
        goods=words.stock(player.goods),
        home=words.text(player.home.id),
        field=words.good(player.home.field),
        village=words.census(player.village),
        longhouse=words.census(player.longhouse),
        canoes=player.canoes,
        reserve=player.canoes_in_reserve,
        swap="yes" if player.swap_token else "no",
    )
    for row in range(3):
        cells = player.grid[3 * row : 3 * row + 3]
        yield words("board-row", row=row + 1, cells=" / ".join(_cell(cell, words) for cell in cells))
    for key, tiles in (("departed", player.departed), ("set-aside", player.set_aside)):
        if tiles:
            yield words(f"board-{key}", tiles=words.tiles(tiles))
    for owner in player.abilities:
        ability = words.ability(view.pack.abilities[owner])
        used = "yes" if owner in player.used else "no"
        yield words("board-ability", name=words.owner(owner), ability=ability, used=used)
    seen = player.known_cards if player.hand is None else player.hand
    yield words(
        "board-masks",
        count=player.hand_size,
        seen=words.kinds(card.kind for card in seen),
        shown=words.kinds(card.kind for card in player.shown_cards),
    )
    yield words("board-turtles", turtles=words.some(_turtles(view, player, words), " / "))


def _turtles(view: View, player: PlayerView, words: Vocabulary) -> Iterator[str]:
    for stack, reward in player.turtles:
        name = words.stack(stack.id, view.rules)
        yield words("pair", name=name, value=words.reward(reward.vp, reward.tracks)) if reward else name


def _cell(cell: Cell, words: Vocabulary) -> str:
    if cell.tile is None:
        return words("board-cell-empty", cell=cell.number)
    notes = [words("board-cell-front", tile=words.tile(cell.tile.id))] if cell.ritual else []
    flags = {"marker": cell.marker, "fire": cell.fire, "open": cell.open}
    notes += [words(f"board-cell-{flag}") for flag, holds in flags.items() if holds]
    named = words("pair", name=words("what-cell", cell=cell.number), value=words.actions(cell.actions))
    return named + (f" ({', '.join(notes)})" if notes else "")


def _map(view: View, words: Vocabulary) -> Iterator[str]:
    yield words("board-map", name=words.name(view.map.name))
    for land in view.map.territories.values():
        ground = view.grounds.get(land.id)
        owner = next((player.seat for player in view.seats if player.home == land), 0)
        yield words(
            "board-territory",
            id=words.text(land.id),
            name=words.name(land.name),
            neighbours=words.some(map(words.text, view.map.adjacent[land.id])),
            contents=_ground(ground, words) if ground else words("board-village", name=words.seat(owner)),
        )


def _ground(ground: Ground, words: Vocabulary) -> str:
    parts = []
    for area, piece in ground.areas:
        held = words("board-piece", piece=piece.kind, name=words.seat(piece.seat)) if piece else None
        parts.append(f"{words.area(area.territory, area.number, area.yields)} {held or words('board-free')}")
    parts += [
        words("board-guards", count=n, name=words.seat(seat)) for seat, n in enumerate(ground.guards) if n
    ]
    return ", ".join(parts)


def _market(view: View, words: Vocabulary) -> Iterator[str]:
    for level in view.pack.levels.values():
        economy = words.points({"economy": level.economy_points}) or words("nothing")
        yield words("board-level", level=level.level, price=words.stock(level.cost), points=economy)
        for tile in view.progress:
            if tile.level == level.level:
                gives = filter(
                    None, (words.points({tile.track: level.track_points}), words.ability(tile.ability))
                )
                name = f"{words.text(tile.id)} {words.name(tile.name)}"
                yield "- " + words("pair", name=name, value=", ".join(gives))
    yield words("board-display", level=view.display_level, count=view.pile)
    for n, offered in enumerate(view.display):
        yield "- " + words("pair", name=letter(n), value=words.tile(offered.id))


def _ceremony(view: View, words: Vocabulary) -> Iterator[str]:
    top = words.card(view.discard[-1].id) if view.discard else words("nothing")
    yield words("board-ceremony", deck=view.deck, discard=len(view.discard), top=top)
    for combination, spaces, seats in view.ceremony:
        points = words.points({"mask": combination.points})
        line = words(
            "board-combination", name=words.name(combination.name), points=points, free=spaces - len(seats)
        )
        yield line + (f" ({words.seats(seats)})" if seats else "")
    stacks = (f"{words.stack(row.stack.id, view.rules)} ({row.left})" for row in view.stacks)
    yield words("board-stacks", stacks=words.some(stacks))
