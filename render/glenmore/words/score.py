"""The score, point by point."""

from collections.abc import Iterator, Mapping

from render.glenmore.vocabulary import Vocabulary, capital
from rules.glenmore import Clan, ScoringLine, View
from rules.steps import Json


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−")


def scoring_sources(line: Json) -> dict[str, int]:
    return {source: line[source]["vp"] for source in ScoringLine._fields}


def final_sources(line: Json) -> dict[str, int]:
    bonuses = sum(bonus["vp"] for bonus in line["bonuses"])
    return {"bonuses": bonuses, "coins": line["coins"], "size": line["penalty"]}


def points_from(words: Vocabulary, sources: Mapping[str, int]) -> str:
    """` (whisky +2, cards +1)`, or nothing if no source gave any."""
    parts = [f"{words(f'source-{source}')} {signed(vp)}" for source, vp in sources.items() if vp]
    return f" ({', '.join(parts)})" if parts else ""


def sheet(view: View, words: Vocabulary) -> str:
    blocks = []
    for clan in sorted(view.clans, key=lambda clan: view.places[clan.seat]):
        head = words("sheet-player", name=words.seat(clan.seat), vp=str(clan.vp).replace("-", "−"))
        blocks.append("\n- ".join([head, *_earned(view, clan, words), *_to_come(view, clan, words)]))
    leaders = [clan for clan in view.clans if clan.vp == max(view.scores)]
    if view.over and len(leaders) > 1:
        stocks = [f"{words.seat(clan.seat)} {view.final_scoring[clan.seat].resources}" for clan in leaders]
        blocks.append(words("sheet-tie", stocks=", ".join(stocks)))
    return "\n\n".join([*blocks, words("sheet-key")])


def _line(words: Vocabulary, label: str, points: int, why: str = "") -> str:
    return words.labelled(capital(label), f"**{signed(points)}**{why}")


def _scoring(words: Vocabulary, label: str, line: ScoringLine) -> str:
    leads = [
        words("sheet-standing", source=words(f"source-{source}"), **standing._asdict())
        for source, standing in line._asdict().items()
        if standing.vp
    ]
    return _line(words, label, line.total, f" ({' · '.join(leads) or words('sheet-no-lead')})")


def _earned(view: View, clan: Clan, words: Vocabulary) -> Iterator[str]:
    for source in ("trades", "taverns"):
        if clan.vp_by_source[source]:
            yield _line(words, words(f"source-{source}"), clan.vp_by_source[source])
    for number, lines in enumerate(view.scorings, 1):
        yield _scoring(words, words("sheet-scoring", number=number), lines[clan.seat])
    if not view.over:
        return
    final = view.final_scoring[clan.seat]
    for bonus in final.bonuses:
        tile = view.tiles[bonus.tile]
        assert tile.card
        why = words("sheet-bonus", count=bonus.count, each=tile.card.amount)
        yield _line(words, words.named(tile), bonus.vp, f" ({why})")
    yield _line(words, words("source-coins"), final.coins)
    if final.excess:
        why = words("sheet-size", tiles=words.count("tile", final.tiles), excess=final.excess)
        yield _line(words, words("source-size"), final.penalty, f" ({why})")


def _to_come(view: View, clan: Clan, words: Vocabulary) -> Iterator[str]:
    if not view.over:
        label = words("sheet-next", number=len(view.scorings) + 1)
        yield _scoring(words, f"*{label}*", view.next_scoring[clan.seat])
        final = view.final_scoring[clan.seat]
        why = points_from(words, final_sources(final.to_json()))
        yield _line(words, f"*{words('sheet-end')}*", final.total, why)
        yield words("sheet-projected", vp=str(view.projected[clan.seat]).replace("-", "−"))
