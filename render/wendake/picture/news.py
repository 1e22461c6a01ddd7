"""What just happened, in the few words and icons that fit the headline."""

from collections import Counter
from collections.abc import Sequence

from PIL.Image import Image

from render.kit import Canvas, News, sprite
from render.kit.theme import PAPER
from render.wendake.picture.drawing import Drawing
from render.wendake.picture.icons import Formula, Icon, action_icon, amounts, formula
from rules.steps import Event
from rules.wendake import Action

TURN_ENDS = ("end", "restore", "tribe")
GAINS = ("gain", "harvest", "hunt", "fish", "tan")
MOST_GAINS = 3
# Longer news needs the room of its icons to stay readable.
LONG_NEWS = 46


def _last_turn(events: Sequence[Event]) -> Sequence[Event]:
    """The events of the last turn, finished or not, without the end of a year that followed it."""
    ends = [index for index, event in enumerate(events) if event.kind in TURN_ENDS]
    begun = [index for index, event in enumerate(events) if event.kind in ("mark", "order", *TURN_ENDS)]
    if not begun:
        return []
    last = begun[-1]
    start = max((index + 1 for index in ends if index < last), default=0)
    finished = last in ends
    return events[start : last + 1] if finished else events[start:]


def _played(turn: Sequence[Event]) -> list[Action]:
    """The actions of the turn's tiles, but for those declined."""
    shown = [text for event in turn if event.kind in ("mark", "fire") for text in event.data["actions"]]
    declined = [event.data["action"] for event in turn if event.kind == "skip"]
    declined += [text for event in turn if event.kind == "end" for text in event.data["declined"]]
    kept = (Counter(shown) - Counter(declined)).elements()
    return [Action(name, int(steps or 0)) for name, _, steps in (text.partition(":") for text in kept)]


def _gains(turn: Sequence[Event]) -> Formula:
    """Points if there were any, or else goods."""
    scored, goods = Counter[str](), Counter[str]()
    for event in turn:
        if event.kind == "score":
            scored[event.data["track"]] += event.data["gained"]
        elif event.kind in GAINS:
            goods.update(event.data["goods"])
    gains = scored if scored.total() else goods
    largest = {item: amount for item, amount in gains.most_common(MOST_GAINS) if amount}
    return amounts(largest, "+")


def _summary(drawing: Drawing, turn: Sequence[Event]) -> tuple[str, Formula]:
    words, pack = drawing.words, drawing.view.pack
    data = {event.kind: event.data for event in turn}
    if "tribe" in data:
        return words.caption("news.tribe", tribe=words.name(pack.tribe(data["tribe"]["tribe"]).name)), ()
    if "restore" in data:
        if data["restore"]["taken"] is None:
            return words.caption("news.kept"), ()
        actions = pack.tiles[data["restore"]["taken"]].actions
        return words.caption("news.took", tile=words.actions(actions)), tuple(map(action_icon, actions))
    if "order" in data:
        return words.caption("news.order", place=data["order"]["place"]), _gains(turn)
    if played := _played(turn):
        icons: tuple[Icon, ...] = tuple(map(action_icon, played))
        return words.caption("news.played", actions=words.actions(played)), _gains(turn) or icons
    return words.caption("news.marked" if "mark" in data else "news.ended"), _gains(turn)


@sprite
def _plate(icons: Formula) -> Image:
    """On paper, which keeps a gain's `+2` apart from the `+` between actions."""
    image = formula(icons, 58, 420)
    canvas = Canvas(image.width + 40, 66, None)
    canvas.panel(canvas.box.inset(6, 0), PAPER)
    canvas.put(image, canvas.box.cx, canvas.box.cy)
    return canvas.image


def news(drawing: Drawing) -> News:
    view = drawing.view
    if turn := _last_turn(drawing.scene.events):
        text, icons = _summary(drawing, turn)
        return News(text, turn[-1].seat, _plate(icons) if icons and len(text) <= LONG_NEWS else None)
    return News(drawing.words.caption(f"phase.{view.phase}", year=view.year, round=view.round))
