"""A scene, as the pictures of a game use it: names, the labels of choices, and what just changed."""

from collections.abc import Iterator, Sequence

from render.kit import Box, Canvas, highlight, leaders, score_chip, seat_names
from render.presentation import Scene
from render.wendake.picture.words import Words
from rules.steps import Event
from rules.wendake import WendakeView

Change = tuple[str | int | None, ...]


class Table:
    def __init__(self, scene: Scene) -> None:
        if not isinstance(scene.view, WendakeView):
            raise ValueError(f"this is a view of {scene.view.game}, not of Wendake")
        self.scene = scene
        self.view = view = scene.view
        self.words = Words(view.pack, scene.locale)
        self.names = seat_names(scene.names, view.players, scene.locale)
        self._changes: set[Change] = {("territory", land) for land in _reached(scene.events)}
        for event in scene.events:
            if event.kind == "year-end":  # the tiles slide away from the cells that were marked
                self._changes = {change for change in self._changes if change[0] != "cell"}
            self._changes.update(_changes(event))

    def changed(self, *change: str | int | None) -> bool:
        return change in self._changes

    def ring(self, canvas: Canvas, box: Box, *change: str | int | None) -> None:
        """Highlight a box if the scene's events changed what it shows."""
        if self.changed(*change):
            highlight(canvas, box, line=5)

    def mark(self, kind: str, key: str | int) -> str | None:
        """The label of a choice, if it is on offer."""
        return self.scene.marks.get(f"{kind}:{key}")

    def chip(self, canvas: Canvas, box: Box, seat: int) -> None:
        view = self.view
        ahead = view.winners if view.over else leaders(view.scores)
        score_chip(canvas, box, seat, self.names[seat], view.scores[seat], leads=seat in ahead)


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
