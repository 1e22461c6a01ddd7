"""The whole position in words alone, for a screen reader."""

from collections.abc import Iterator

from render.glenmore.vocabulary import Vocabulary, capital, letters, shape
from render.markdown import escape
from rules.glenmore import Clan, Plot, View


def status(view: View, words: Vocabulary) -> str:
    if view.over:
        return words("status-over")
    tiles = words.count("tile", view.draws_to_scoring)
    return words("status", round=len(view.scorings) + 1, tiles=tiles)


def describe(view: View, words: Vocabulary) -> str:
    sections = [[" ".join(_situation(view, words))]]
    if not view.over:
        sections += [list(_track(view, words)), list(_warehouse(view, words))]
    sections += [list(_clan(view, clan, words)) for clan in view.clans]
    return "\n\n".join([*("\n- ".join(section) for section in sections), words("board-cells")])


def _situation(view: View, words: Vocabulary) -> Iterator[str]:
    yield f"{status(view, words)}."
    yield words("board-rules", rules=view.rules)
    if view.over:
        return
    turn = view.current
    yield words("board-stacks", counts=words.all(map(str, view.stacks[1:])))
    yield words("board-to-play", name=words.seat(view.to_move))
    if turn.tile and not turn.cell and turn.phase != "discarded":
        yield words("board-holding", tile=escape(words.full_title(turn.tile)))
    if turn.owed:
        yield words("board-owed", goods=words.goods(turn.owed))
    if turn.points:
        yield f"{words.count('movement', turn.points)}."


def _track(view: View, words: Vocabulary) -> Iterator[str]:
    yield words("board-track")
    letter_of = letters(view)
    for space in view.track:
        if tile := space.tile:
            head = words.labelled(letter_of[tile.id], escape(words.full_title(tile)))
            yield " ".join([f"{head}.", *words.facts(tile, view.rules)])
        elif space.die:
            yield words("board-die")
        elif space.seat is not None:
            yield words("board-figure", name=words.seat(space.seat))


def _warehouse(view: View, words: Vocabulary) -> Iterator[str]:
    yield words("board-warehouse")
    for resource, row in view.warehouse.items():
        prices = [
            words(f"board-{deal}", coins=words.count("coins", price)) if price else words(f"board-no-{deal}")
            for deal, price in (("buy", row.buy), ("sell", row.sell))
        ]
        yield words.labelled(capital(words.good(resource)), ", ".join(prices))


def _clan(view: View, clan: Clan, words: Vocabulary) -> Iterator[str]:
    held = {
        "vp": clan.vp,
        "coins": clan.coins,
        "whisky": clan.whisky,
        "chieftain": clan.chieftains,
        "tam": clan.tams,
        "card": len(clan.cards),
        "tile": len(clan.plots),
    }
    yield words.labelled(words.seat(clan.seat), ", ".join(words.count(*entry) for entry in held.items()))
    for plot in sorted(clan.plots.values(), key=lambda plot: (-plot.y, plot.x)):
        yield _plot(view, plot, words)
    for tile in clan.cards:
        assert tile.card
        label = f"{words('fact-card')} {words.named(tile)}"
        yield words.labelled(label, words.card(tile.card))
    if not view.over:
        yield from _open_cells(view, clan.seat, words)


def _open_cells(view: View, seat: int, words: Vocabulary) -> Iterator[str]:
    examples = {shape(*tile.shape): tile for tile in view.tiles.values()}
    for kind in ("plain", "road", "river"):
        if kind in examples and (cells := view.cells_for(examples[kind], seat)):
            yield words.labelled(words("board-open", shape=kind), ", ".join(map(words.code, cells)))


def _plot(view: View, plot: Plot, words: Vocabulary) -> str:
    parts = [escape(words.full_title(plot.tile))]
    if plot.tile.activation and plot.tile.activation.kind != "move":
        parts.append(words.does(plot.tile.activation, view.rules))
    if things := [*plot.cubes, *["member"] * plot.members]:
        parts.append(words("board-holds", goods=words.goods(things)))
    return words.labelled(words.code(plot.cell), ", ".join(parts))
