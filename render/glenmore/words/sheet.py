"""The score, point by point."""

from collections.abc import Iterator, Mapping

from render.glenmore.terms import capital, count, labelled, named
from render.voice import Voice
from rules.glenmore import Clan, ScoringLine, View
from rules.steps import Json


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−")


def scoring_sources(line: Json) -> dict[str, int]:
    return {source: line[source]["vp"] for source in ScoringLine._fields}


def final_sources(line: Json) -> dict[str, int]:
    bonuses = sum(bonus["vp"] for bonus in line["bonuses"])
    return {"bonuses": bonuses, "coins": line["coins"], "size": line["penalty"]}


def points_from(voice: Voice, sources: Mapping[str, int]) -> str:
    """` (whisky +2, cards +1)`, or nothing if no source gave any."""
    parts = [f"{voice(f'glenmore-source-{source}')} {signed(vp)}" for source, vp in sources.items() if vp]
    return f" ({', '.join(parts)})" if parts else ""


def score_sheet(view: View, voice: Voice) -> str:
    blocks = []
    for clan in sorted(view.clans, key=lambda clan: view.places[clan.seat]):
        head = voice("glenmore-sheet-player", name=voice.name(clan.seat), vp=str(clan.vp).replace("-", "−"))
        blocks.append("\n- ".join([head, *_earned(view, clan, voice), *_to_come(view, clan, voice)]))
    leaders = [clan for clan in view.clans if clan.vp == max(view.scores)]
    if view.over and len(leaders) > 1:
        stocks = [f"{voice.name(clan.seat)} {view.final_scoring[clan.seat].resources}" for clan in leaders]
        blocks.append(voice("glenmore-sheet-tie", stocks=", ".join(stocks)))
    return "\n\n".join([*blocks, voice("glenmore-sheet-key")])


def _line(voice: Voice, label: str, points: int, why: str = "") -> str:
    return labelled(voice, capital(label), f"**{signed(points)}**{why}")


def _scoring(voice: Voice, label: str, line: ScoringLine) -> str:
    leads = [
        voice("glenmore-sheet-standing", source=voice(f"glenmore-source-{source}"), **standing._asdict())
        for source, standing in line._asdict().items()
        if standing.vp
    ]
    return _line(voice, label, line.total, f" ({' · '.join(leads) or voice('glenmore-sheet-no-lead')})")


def _earned(view: View, clan: Clan, voice: Voice) -> Iterator[str]:
    for source in ("trades", "taverns"):
        if clan.vp_by_source[source]:
            yield _line(voice, voice(f"glenmore-source-{source}"), clan.vp_by_source[source])
    for number, lines in enumerate(view.scorings, 1):
        yield _scoring(voice, voice("glenmore-sheet-scoring", number=number), lines[clan.seat])
    if not view.over:
        return
    final = view.final_scoring[clan.seat]
    for bonus in final.bonuses:
        tile = view.tiles[bonus.tile]
        assert tile.card
        why = voice("glenmore-sheet-bonus", count=bonus.count, each=tile.card.amount)
        yield _line(voice, named(voice, tile), bonus.vp, f" ({why})")
    yield _line(voice, voice("glenmore-source-coins"), final.coins)
    if final.excess:
        why = voice("glenmore-sheet-size", tiles=count(voice, "tile", final.tiles), excess=final.excess)
        yield _line(voice, voice("glenmore-source-size"), final.penalty, f" ({why})")


def _to_come(view: View, clan: Clan, voice: Voice) -> Iterator[str]:
    if not view.over:
        label = voice("glenmore-sheet-next", number=len(view.scorings) + 1)
        yield _scoring(voice, f"*{label}*", view.next_scoring[clan.seat])
        final = view.final_scoring[clan.seat]
        why = points_from(voice, final_sources(final.to_json()))
        yield _line(voice, f"*{voice('glenmore-sheet-end')}*", final.total, why)
