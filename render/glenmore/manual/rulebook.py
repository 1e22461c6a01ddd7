"""The rules by topic, then an entry for each sort of tile, written from the pack."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from render.glenmore import terms
from render.presentation import Topic
from render.text import clip, fold
from render.voice import Voice
from rules.glenmore import Pack, Tile

_RULES = (
    *("overview", "turn", "track", "die", "placing", "activation", "warehouse", "movement", "cards"),
    *("scoring", "end", "rule-sets", "notation"),
)
_MAX_TEXT = 1500


@lru_cache(maxsize=16)  # Autocomplete asks at every keystroke.
def topics(pack: Pack, rules: str, locale: str) -> tuple[Topic, ...]:
    voice = Voice(locale)
    chapters = [
        Topic(topic, voice(f"glenmore-topic-{topic}.title"), voice(f"glenmore-topic-{topic}", rules=rules))
        for topic in _RULES
    ]
    sorts: dict[Tile, list[Tile]] = {}
    for tile in pack.tiles_under(rules).values():
        sorts.setdefault(replace(tile, id="", stack="", cost=(), road=False, river=False), []).append(tile)
    names = Counter(sort.name(locale) for sort in sorts)
    entries = [_entry(alike, rules, names[alike[0].name(locale)] > 1, voice) for alike in sorts.values()]
    return (*chapters, *sorted(entries, key=lambda entry: fold(entry.title)))


def _entry(alike: Sequence[Tile], rules: str, has_namesake: bool, voice: Voice) -> Topic:
    """Tiles that differ only in their stack, cost, road and river share an entry."""
    first = alike[0]
    title = terms.title(voice, first) + (f" ({terms.summary(voice.locale, first)})" if has_namesake else "")
    one_cost = len({tile.cost for tile in alike}) == 1
    lines = [f"{terms.capital(voice('glenmore-sort', sort=first.colour))}."]
    lines += terms.facts(voice, first, rules)[0 if one_cost else 1 :]
    for (stack, printing), n in Counter((t.stack, _printing(t, one_cost, voice)) for t in alike).items():
        copies = f" ({voice('glenmore-entry-copies', n=n)})" if n > 1 and stack != "start" else ""
        lines.append(
            f"- {terms.labelled(voice, voice('glenmore-entry-stack', stack=stack), printing)}{copies}"
        )
    picture = f"tile:{first.id}" + (":sheet" if rules == "sheet" else "")
    return Topic(f"tile-{first.id}", title, clip("\n".join(lines), _MAX_TEXT), picture)


def _printing(tile: Tile, cost_known: bool, voice: Voice) -> str:
    parts = terms.ways(voice, tile) or [voice("glenmore-entry-plain")]
    if not cost_known:
        cost = voice("glenmore-choice-costs", goods=terms.goods(voice, tile.cost))
        parts.append(cost if tile.cost else voice("glenmore-free"))
    return ", ".join(parts)
