"""Move: Guards, Scouts and combat (WK-5)."""

from rules.kit.steps import Events, event, step
from rules.kit.tuples import Words
from rules.steps import Event, Step
from rules.wendake.pack.components import Area
from rules.wendake.position import Piece, Player, Position

Deed = tuple[str | int, ...]


def guard_posts(position: Position, player: Player) -> list[str]:
    """The territories where the player has a Guard."""
    posts = sorted(player.guards)
    if player.village["warrior"]:
        posts.insert(0, position.map.villages[player.seat].id)
    return posts


def protected(position: Position, piece: Piece, territory: str) -> bool:
    """WK-5.7."""
    return territory in position.seats[piece.seat].guards


def area_at(position: Position, territory: str, number: str) -> Area:
    return position.map.wild[territory].areas[int(number) - 1]


def deeds(position: Position, player: Player, territory: str) -> list[Deed]:
    """What a Guard of the player can do in a wild territory (WK-5.4 to WK-5.6)."""
    found: list[Deed] = []
    for area in position.map.wild[territory].areas:
        piece = position.pieces[area.slot]
        if piece is None:
            found.append(("scout", area.number))
        elif piece.seat != player.seat and not protected(position, piece, territory):
            found.append(("fight", "scout", area.number) if piece.kind == "scout" else ("drive", area.number))
    for rival in position.seats:
        if territory in rival.guards and rival is not player:
            found.append(("fight", "guard", rival.seat + 1))
    return found


def move_steps(position: Position, player: Player) -> list[Step]:
    """WK-5.2, WK-5.3."""
    board = position.map
    home = board.villages[player.seat].id
    steps = []
    for here in guard_posts(position, player):
        if here != home:
            steps += [step("act", here, *deed) for deed in deeds(position, player, here)]
        for there in board.adjacent[here]:
            if there in board.wild:
                steps.append(step("move", here, there))
                steps += [step("move", here, there, *deed) for deed in deeds(position, player, there)]
            elif there == home:
                steps.append(step("move", here, there))
    return steps


def move(position: Position, player: Player, words: Words) -> Events:
    here, there, deed = words[0], words[1], words[2:]
    _change_guards(position, player, here, -1)
    area = beaten = None
    if not deed:
        _change_guards(position, player, there, 1)
    elif deed[1] == "guard":
        beaten = Piece(int(deed[2]) - 1, "guard")
        _change_guards(position, position.seats[beaten.seat], there, -1)
    else:
        area = area_at(position, there, deed[-1])
        beaten = position.pieces[area.slot]
        position.pieces[area.slot] = None if deed[0] == "fight" else Piece(player.seat, "scout")
    if beaten and deed[0] == "fight":  # WK-5.5
        position.seats[beaten.seat].longhouse["warrior"] += 1
        player.longhouse["warrior"] += 1
    elif beaten:  # WK-5.6
        position.seats[beaten.seat].longhouse[beaten.kind] += 1
    _spend_step(position, player)
    data = {
        "from": here,
        "to": there,
        "deed": deed[0] if deed else None,
        "victim": beaten.seat if beaten else None,
        "piece": beaten.kind if beaten else None,
        "area": area.number if area else None,
        "yields": area.yields if area else None,
    }
    return [Event("move", player.seat, data)]


def _spend_step(position: Position, player: Player) -> None:
    """The Move goes on while it has a step left, and a Guard to take it."""
    assert position.task
    if position.task.left > 1 and (player.guards or player.village["warrior"]):
        position.go_on("move", position.task.left - 1)
    else:
        position.task = None


def act(position: Position, player: Player, words: Words) -> Events:
    return move(position, player, (words[0], *words))


def _change_guards(position: Position, player: Player, territory: str, change: int) -> None:
    if territory not in position.map.wild:
        player.village["warrior"] += change
    elif count := player.guards.get(territory, 0) + change:
        player.guards[territory] = count
    else:
        del player.guards[territory]


def replace_steps(position: Position, player: Player) -> list[Step]:
    """WK-5.9."""
    scout = (player.seat, "scout")
    if scout not in position.pieces:
        return []
    return [
        step("replace", area.territory, area.number)
        for area, piece in zip(position.map.areas, position.pieces, strict=True)
        if piece == scout and player.village[area.worker]
    ]


def replace(position: Position, player: Player, words: Words) -> Events:
    area = area_at(position, *words)
    position.pieces[area.slot] = Piece(player.seat, area.worker)
    player.village[area.worker] -= 1
    player.village["warrior"] += 1
    data = {"territory": area.territory, "area": area.number, "yields": area.yields, "native": area.worker}
    return [event("replace", player.seat, **data)]
