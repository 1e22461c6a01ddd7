"""What steps report. No event has a secret, and tiles go by their id.

Events of the player whose turn it is, with `seat` set:

    took       tile, index, final     the figure went to track[index]; `final` is GM-4.7
    discarded  tile, index, final     the same, but no tile was legal and this one left the game
    sold       resource, cell, price
    paid       item, cell, tile       `item` is a resource or "member", from `cell`; or "whisky" or
                                      "chieftain", with `cell` None. `tile` is being taken or activated
    bought     resource, price, tile  a cube bought and spent on `tile`
    placed     tile, cell
    card       tile                   the card of that special location was gained
    gained     item, amount, tile, cell, cause
                                      `item` is "member", "whisky", "coins", "vp" or "movement", from `tile`
                                      at `cell`; `cause` is "reward", "card" or "activation"
    activated  tile, cell, extra      comes before what it yields; `extra` if it used Loch Ness. Nothing
                                      follows a second grey tile under the `sheet` rules
    produced   resource, tile, cell, cause
                                      one cube put on `tile`; `cause` is "activation" or "card"
    full       tile, cell             the activated tile had 3 cubes and produced nothing
    traded     tile, cell, payment, vp, whisky
                                      after the last `paid` or `bought` of a brown tile or a distillery;
                                      `payment` lists the resources. No `gained` goes with it
    moved      origin, target         a clan member's step, between two cells
    promoted   cell
    ended      unspent                the movement points lost; the events below follow it

Events of the table, with `seat` None:

    dropped    tile                   left behind the rearmost piece, and discarded (GM-4.5)
    drawn      tile, stack            put on the front of the track; `stack` is 0 to 3
    rolled     roll, tile, index      the die went to track[index], and that tile was discarded
    scoring    number, lines          scoring 1, 2 or 3. `lines[seat]` is {"whisky": L, "chieftains": L,
                                      "cards": L, "total": VP}, each L being {"count", "lead", "vp"}
    final      lines, scores, places, winners
                                      the last event. `lines[seat]` has the fields of `scoring.FinalLine`,
                                      with `bonuses` a list of {"tile", "count", "vp"}
"""

from collections import Counter
from collections.abc import Iterable

from rules.steps import Event

EVENTS: dict[str, tuple[str, ...]] = {
    "took": ("tile", "index", "final"),
    "discarded": ("tile", "index", "final"),
    "sold": ("resource", "cell", "price"),
    "paid": ("item", "cell", "tile"),
    "bought": ("resource", "price", "tile"),
    "placed": ("tile", "cell"),
    "card": ("tile",),
    "gained": ("item", "amount", "tile", "cell", "cause"),
    "activated": ("tile", "cell", "extra"),
    "produced": ("resource", "tile", "cell", "cause"),
    "full": ("tile", "cell"),
    "traded": ("tile", "cell", "payment", "vp", "whisky"),
    "moved": ("origin", "target"),
    "promoted": ("cell",),
    "ended": ("unspent",),
    "dropped": ("tile",),
    "drawn": ("tile", "stack"),
    "rolled": ("roll", "tile", "index"),
    "scoring": ("number", "lines"),
    "final": ("lines", "scores", "places", "winners"),
}


def net_gains(events: Iterable[Event]) -> Counter[str]:
    """What the events give their player, less what they cost. A cube bought and spent counts only in coins.

    The keys are the resources, "coins", "whisky", "vp", "member", "chieftain", "card" and "movement".
    """
    gains: Counter[str] = Counter()
    for kind, _, data, _ in events:
        match kind:
            case "sold":
                gains.update({data["resource"]: -1, "coins": data["price"]})
            case "bought":
                gains["coins"] -= data["price"]
            case "paid":
                gains[data["item"]] -= 1
            case "card":
                gains["card"] += 1
            case "gained":
                gains[data["item"]] += data["amount"]
            case "produced":
                gains[data["resource"]] += 1
            case "traded":
                gains.update(vp=data["vp"], whisky=data["whisky"])
            case "moved":
                gains["movement"] -= 1
            case "promoted":
                gains.update(movement=-1, member=-1, chieftain=1)
    return gains
