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
        changes.update(_changes(event), _counters(event))
    return changes


def _reached(events: Sequence[Event]) -> list[str]:
    """The territories where Guards stopped or did a deed, rather than only passed through."""
    stops: list[tuple[int | None, str]] = []
    deeds: list[tuple[int | None, str]] = []
    for _, seat, move, _ in (event for event in events if event.kind == "move"):
        if (seat, move["from"]) in stops:
            stops.remove((seat, move["from"]))
        (deeds if move["deed"] else stops).append((seat, move["to"]))
    return [land for _, land in stops + deeds]


def _counters(event: Event) -> Iterator[Change]:
    """The counts beside a player's goods, by their icons."""
    seat, data = event.seat, event.data
    match event.kind:
        case "draw":
            yield "counter", seat, "card"
        case "buy":
            yield "counter", seat, "progress"
        case "turtle" | "swap":
            yield "counter", seat, event.kind
        case "ritual" | "recruit" if data["natives"]:
            yield from (("counter", seat, name) for name in ("longhouse", *data["natives"]))
        case "lose":
            yield from (("counter", seat, name) for name in ("longhouse", data["native"]))
        case "move" if data["deed"] == "fight":
            yield from (
                ("counter", each, name)
                for each in (seat, data["victim"])
                for name in ("longhouse", "warrior")
            )
        case "move" if data["deed"] == "drive":
            yield from (("counter", data["victim"], name) for name in ("longhouse", data["piece"]))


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
            yield from (("territory", data["territory"]), ("village", seat))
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
