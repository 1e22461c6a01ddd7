"""The steps of a turn (GM-4.3) and their text.

CELL is a name from `cells`, TILE a tile's id and R a resource. Several resources in one step go
in the order of RESOURCES, which `parse` restores.

    take TILE             move the figure onto a legal tile; a cost in whisky is paid at once
    discard TILE          move it onto any tile and discard that, when none is legal (GM-4.6)
    choose R R            name the two kinds that will pay for Loch Oich, or Loch Lochy's two cubes
    choose R              name the cube that Loch Shiel puts on an empty Iona Abbey
    pay R CELL            hand over an owed cube from that tile
    buy R                 buy an owed cube from the warehouse, and hand it over
    pay member CELL       hand over a clan member for Loch Ness
    pay chieftain         hand over a chieftain for Loch Ness
    place CELL            lay the tile, and collect its reward and card
    activate CELL         activate a producer, a tavern, a village or a castle
    activate CELL R       activate Iona Abbey, naming what it produces
    activate CELL R...    activate a brown tile or a distillery (`grain`), naming the whole payment
    move CELL CELL        move a clan member to a neighbouring tile, for one point
    promote CELL          make a chieftain of a clan member, for one point
    sell R CELL           sell a cube from that tile, at any moment of the turn
    end                   refill the track, with the die's turns and any scoring

A tile's cost, and the payment named by `activate`, become `Turn.owed`. Each item is then settled by
its own `pay` or `buy`, in any order, and until the last one nothing else is legal but selling. A
payment can be begun only if it can be finished (GM-7.5), though that may take sales: a `buy` is
listed once the coins are in hand. A trade's VP or barrel come with its last cube.

Activating a tile outside `Turn.eligible` uses Loch Ness. A full producer may be activated, to no
effect. `end` is the only step that uses chance, and the only one that ends a turn.
"""

from rules.glenmore.cells import is_cell
from rules.glenmore.pack.components import MAX_ID, RESOURCES, bundle
from rules.kit.fields import is_id
from rules.kit.steps import split_words, step, unreadable
from rules.steps import Step

MAX_TEXT = 100
END = step("end")


def parse(text: str) -> Step:
    """Read a step in any letter case."""
    words = split_words(text, MAX_TEXT)
    match words:
        case ["end"] | ["pay", "chieftain"]:
            pass
        case ["take" | "discard", tile] if is_id(tile, MAX_ID):
            pass
        case ["place" | "promote", cell] | ["pay", "member", cell] if is_cell(cell):
            pass
        case ["pay" | "sell", resource, cell] if resource in RESOURCES and is_cell(cell):
            pass
        case ["buy", resource] if resource in RESOURCES:
            pass
        case ["move", origin, target] if is_cell(origin) and is_cell(target):
            pass
        case ["choose", *resources] if resources and set(resources) <= set(RESOURCES):
            words = ["choose", *bundle(resources)]
        case ["activate", cell, *resources] if is_cell(cell) and set(resources) <= set(RESOURCES):
            words = ["activate", cell, *bundle(resources)]
        case _:
            raise unreadable(text, MAX_TEXT)
    return step(*words)
