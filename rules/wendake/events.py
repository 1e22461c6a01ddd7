"""Every kind of event. `seat` is who acts or is concerned, or None for the whole table.

Components are given by id (a card's is a key of `pack.cards`), actions as text such as `move:3`,
goods as `{good: amount}` and seats from 0. Every key is always present, as None where it does not
apply. Points come only in `score` events, each right after the event that earned it.

| kind      | data                                                                                  |
|-----------|---------------------------------------------------------------------------------------|
| tribe     | tribe, goods                                                                          |
| mark      | cell, tile, ritual (whether it shows its back), actions                               |
| order     | place (from 1)                                                                        |
| fire      | cell, tile, ritual, actions: the target                                               |
| swap      | cells (two), tiles (those that were in them)                                          |
| replace   | territory, area, yields, native                                                       |
| ability   | ability (a progress tile or a tribe), effect. What it does follows as usual events    |
| gain      | goods: from an ability                                                                |
| canoe     | lake (None if the reserve was empty), canoes (now on lakes)                           |
| harvest   | goods, territories (those that produced, the village included)                        |
| hunt      | goods, territories                                                                    |
| fish      | goods                                                                                 |
| tan       | goods (the leather; as many beavers went)                                             |
| move      | from, to (the same for a deed in place), deed (None, scout, fight or drive), area and |
|           | yields (None unless the deed is on an area), victim (a seat), piece (the victim's:    |
|           | guard, scout, woman or hunter)                                                        |
| war       | territories (the majorities), stacks (whose turtles are taken), counts (by COUNTS)    |
| turtle    | stack. Secret: vp, tracks                                                             |
| draw      | source (deck or discard), card (None from the deck). Secret, from the deck: card      |
| reshuffle | cards (how many make the new deck)                                                    |
| turn-up   | card: turned onto the discard pile after a card was taken from it                     |
| show      | combination, cards, left (the combination that the marker left, or None)              |
| barter    | give, get                                                                             |
| smallpox  | card (None if none could be turned), outcome, ward (the ability used, or None). The   |
|           | outcome is safe, warded, empty (a skull, and an empty village) or struck              |
| lose      | native                                                                                |
| buy       | tile, level, goods (paid)                                                             |
| pay       | goods                                                                                 |
| ritual    | natives (a list), sets                                                                |
| recruit   | natives                                                                               |
| score     | track, points, gained (fewer at the track's end), value (the track now), source (one  |
|           | of SOURCES), ability (the one that gave a bonus, or None)                             |
| skip      | action                                                                                |
| end       | declined (the pending actions given up)                                               |
| year-end  | No seat. year, order (the new one)                                                    |
| slide     | One for each seat. turned (the tiles turned over), departed                           |
| restore   | taken and set_aside (None if all were kept), source (display, set-aside or None),     |
|           | refill (the display's new tile, or None), row (the new top row)                       |
| display   | No seat. level, tiles: the level-2 display is laid out                                |
| year      | No seat. year (the new one), order                                                    |
| turtles   | One for each seat, at the end. turtles (a list of {stack, vp, tracks})                |
| final     | One for each seat. pairs (VP of each), turtles (VP), swap (VP), total, place          |
| game-over | No seat. scores, winners, places                                                      |
"""

from collections import Counter
from collections.abc import Iterable

from rules.steps import Event

SOURCES = ("war", "mask", "ritual", "trade", "progress", "bonus", "turtle")
KINDS = (
    *("tribe", "mark", "order", "fire", "swap", "replace", "ability", "gain", "canoe", "harvest", "hunt"),
    *("fish", "tan", "move", "war", "turtle", "draw", "reshuffle", "turn-up", "show", "barter", "smallpox"),
    *("lose", "buy", "pay", "ritual", "recruit", "score", "skip", "end", "year-end", "slide", "restore"),
    *("display", "year", "turtles", "final", "game-over"),
)


def net_gains(events: Iterable[Event]) -> Counter[str]:
    """What the events give their player, less what they cost.

    The keys are the goods, the tracks, "canoe", "turtle", and the natives, who count in the village.
    Guards who walk in or out of it are left out.
    """
    gains: Counter[str] = Counter()
    for kind, _, data, _ in events:
        match kind:
            case "tribe" | "gain" | "harvest" | "hunt" | "fish":
                gains.update(data["goods"])
            case "buy" | "pay":
                gains.subtract(data["goods"])
            case "tan":
                tanned = data["goods"].get("leather", 0)
                gains.update(leather=tanned, beaver=-tanned)
            case "barter":
                gains.update({data["give"]: -1, data["get"]: 1})
            case "score":
                gains[data["track"]] += data["gained"]
            case "canoe" if data["lake"]:
                gains["canoe"] += 1
            case "turtle":
                gains["turtle"] += 1
            case "ritual" | "recruit":
                gains.update(data["natives"])
            case "lose":
                gains[data["native"]] -= 1
            case "replace":
                gains.update({data["native"]: -1, "warrior": 1})
    return gains
