"""What the last events changed, for the highlights."""

from collections.abc import Iterator, Sequence

from rules.steps import Event

# A kind of thing, then what tells which one: ("cell", seat, number), ("territory", id).
Change = tuple[str | int | None, ...]


def changes_of(events: Sequence[Event]) -> set[Change]:
    changes: set[Change] = {("territory", land) for land in _reached(events)}
    for event in events:
        if event.kind == "year-end":  # the tiles slide away from the cells that were marked
            changes = {change for change in changes if change[0] != "cell"}
        changes.update(_changes(event))
    return changes


def _reached(events: Sequence[Event]) -> list[str]:
    """The territories where Guards stopped or did a deed, rather than only passed through."""
    stops: list[str] = []
    deeds: list[str] = []
    for move in (event.data for event in events if event.kind == "move"):
        if move["from"] in stops:
            stops.remove(move["from"])
        (deeds if move["deed"] else stops).append(move["to"])
    return stops + deeds


def _changes(event: Event) -> Iterator[Change]:
    seat, data = event.seat, event.data
    match event.kind:
        case "mark" | "fire":
            yield "cell", seat, data["cell"]
        case "swap":
            yield from (("cell", seat, cell) for cell in data["cells"])
        case "restore":
            yield from (("cell", seat, cell) for cell in (1, 2, 3))
            yield "display", data["refill"]
        case "order":
            yield "order", seat
        case "score" if data["source"] != "turtle":  # those move most tracks at once
            yield "track", seat, data["track"]
        case "move":
            yield "path", data["from"], data["to"]
        case "replace":
            yield "territory", data["territory"]
        case "canoe" if data["lake"]:
            yield "lake", data["lake"]
        case "ritual" | "recruit" | "lose" if data.get("natives") or data.get("native"):
            yield "village", seat
        case "show":
            yield "combination", data["combination"]
        case "turtle":
            yield "stack", data["stack"]
        case "buy":
            yield "ability", data["tile"]
        case "ability":
            yield "ability", data["ability"]
        case "barter":
            yield from (("good", seat, data[side]) for side in ("give", "get"))
        case "tan" if any(data["goods"].values()):
            yield "good", seat, "beaver"
    yield from (("good", seat, good) for good, amount in data.get("goods", {}).items() if amount)
