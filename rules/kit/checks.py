"""Checks on what a game is given. Each raises ValueError with the cause."""

from typing import TypeVar

from rules.game import Pack, View

OwnPack = TypeVar("OwnPack", bound=Pack)
OwnView = TypeVar("OwnView", bound=View)


def own_pack(pack: Pack, kind: type[OwnPack], title: str) -> OwnPack:
    if not isinstance(pack, kind):
        raise ValueError(f"'{pack.id}' is not a pack for {title}")
    return pack


def own_view(view: View, kind: type[OwnView], title: str) -> OwnView:
    if not isinstance(view, kind):
        raise ValueError(f"this is a view of {view.game}, not of {title}")
    return view


def check_players(players: object, pack: Pack, title: str) -> None:
    counts = pack.player_counts
    if type(players) is int and players in counts:
        return
    if len(counts) > 2 and counts[-1] - counts[0] == len(counts) - 1:
        allowed = f"{counts[0]} to {counts[-1]}"
    else:
        allowed = " or ".join(map(str, counts))
    raise ValueError(f"with this pack, {title} is for {allowed} players, not {players!r}")


def check_seat(seat: int | None, players: int) -> None:
    """None, a spectator, passes."""
    if seat is not None and seat not in range(players):
        raise ValueError(f"there is no seat {seat} in a game of {players} players")


def invariant(holds: object, fault: str) -> None:
    """State what is true of every position, and what is wrong with one of which it is not."""
    if not holds:
        raise ValueError(f"impossible position: {fault}")
