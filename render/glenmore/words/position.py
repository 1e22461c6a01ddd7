"""The whole position in words alone, for a screen reader."""

from collections.abc import Iterator

from render.glenmore import terms
from render.glenmore.terms import capital, code, count, goods, labelled, named
from render.markdown import escape
from render.text import listing
from render.voice import Voice
from rules.glenmore import Clan, Plot, View


def status(view: View, voice: Voice) -> str:
    if view.over:
        return voice("glenmore-status-over")
    tiles = count(voice, "tile", view.draws_to_scoring)
    return voice("glenmore-status", round=len(view.scorings) + 1, tiles=tiles)


def describe(view: View, voice: Voice) -> str:
    sections = [[" ".join(_situation(view, voice))]]
    if not view.over:
        sections += [list(_track(view, voice)), list(_warehouse(view, voice))]
    sections += [list(_clan(view, clan, voice)) for clan in view.clans]
    return "\n\n".join([*("\n- ".join(section) for section in sections), voice("glenmore-board-cells")])


def _situation(view: View, voice: Voice) -> Iterator[str]:
    yield f"{status(view, voice)}."
    yield voice("glenmore-board-rules", rules=view.rules)
    if view.over:
        return
    turn = view.current
    yield voice("glenmore-board-stacks", counts=listing(voice.locale, map(str, view.stacks[1:])))
    yield voice("glenmore-board-to-play", name=voice.name(view.to_move))
    if turn.tile and not turn.cell and turn.phase != "discarded":
        yield voice("glenmore-board-holding", tile=escape(terms.full_title(voice, turn.tile)))
    if turn.owed:
        yield voice("glenmore-board-owed", goods=goods(voice, turn.owed))
    if turn.points:
        yield f"{count(voice, 'movement', turn.points)}."


def _track(view: View, voice: Voice) -> Iterator[str]:
    yield voice("glenmore-board-track")
    letters = terms.letters(view)
    for space in view.track:
        if tile := space.tile:
            head = labelled(voice, letters[tile.id], escape(terms.full_title(voice, tile)))
            yield " ".join([f"{head}.", *terms.facts(voice, tile, view.rules)])
        elif space.die:
            yield voice("glenmore-board-die")
        elif space.seat is not None:
            yield voice("glenmore-board-figure", name=voice.name(space.seat))


def _warehouse(view: View, voice: Voice) -> Iterator[str]:
    yield voice("glenmore-board-warehouse")
    for resource, row in view.warehouse.items():
        prices = [
            voice(f"glenmore-board-{deal}", coins=count(voice, "coins", price))
            if price
            else voice(f"glenmore-board-no-{deal}")
            for deal, price in (("buy", row.buy), ("sell", row.sell))
        ]
        yield labelled(voice, capital(terms.noun(voice, resource)), ", ".join(prices))


def _clan(view: View, clan: Clan, voice: Voice) -> Iterator[str]:
    held = {
        "vp": clan.vp,
        "coins": clan.coins,
        "whisky": clan.whisky,
        "chieftain": clan.chieftains,
        "tam": clan.tams,
        "card": len(clan.cards),
        "tile": len(clan.plots),
    }
    yield labelled(voice, voice.name(clan.seat), ", ".join(count(voice, *entry) for entry in held.items()))
    for plot in sorted(clan.plots.values(), key=lambda plot: (-plot.y, plot.x)):
        yield _plot(view, plot, voice)
    for tile in clan.cards:
        assert tile.card
        label = f"{voice('glenmore-fact-card')} {named(voice, tile)}"
        yield labelled(voice, label, terms.card_text(voice, tile, tile.card))
    by_shape = {terms.shape(*tile.shape): tile for tile in view.tiles.values()}
    for shape in ("plain", "road", "river"):
        if not view.over and shape in by_shape and (cells := view.cells_for(by_shape[shape], clan.seat)):
            yield labelled(voice, voice("glenmore-board-open", shape=shape), ", ".join(map(code, cells)))


def _plot(view: View, plot: Plot, voice: Voice) -> str:
    parts = [escape(terms.full_title(voice, plot.tile))]
    if plot.tile.activation and plot.tile.activation.kind != "move":
        parts.append(terms.does(voice, plot.tile.activation, view.rules))
    if things := [*plot.cubes, *["member"] * plot.members]:
        parts.append(voice("glenmore-board-holds", goods=goods(voice, things)))
    return labelled(voice, code(plot.cell), ", ".join(parts))
