"""The rules by topic, then an entry for each sort of tile, written from the pack."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from render.glenmore.vocabulary import Vocabulary, capital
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
    words = Vocabulary(Voice(locale))
    chapters = [
        Topic(
            topic,
            words(f"topic-{topic}.title"),
            words(f"topic-{topic}", rules=rules),
            keywords=words.keywords(topic),
        )
        for topic in _RULES
    ]
    sorts: dict[Tile, list[Tile]] = {}
    for tile in pack.tiles_under(rules).values():
        sorts.setdefault(replace(tile, id="", stack="", cost=(), road=False, river=False), []).append(tile)
    names = Counter(sort.name(locale) for sort in sorts)
    entries = [_entry(alike, rules, names[alike[0].name(locale)] > 1, words) for alike in sorts.values()]
    return (*chapters, *sorted(entries, key=lambda entry: fold(entry.title)))


def _entry(alike: Sequence[Tile], rules: str, has_namesake: bool, words: Vocabulary) -> Topic:
    """Tiles that differ only in their stack, cost, road and river share an entry."""
    first = alike[0]
    title = words.title(first) + (f" ({words.summary(first)})" if has_namesake else "")
    one_cost = len({tile.cost for tile in alike}) == 1
    lines = [f"{capital(words('sort', sort=first.colour))}."]
    cost, *facts = words.facts(first, rules)
    lines += [cost, *facts] if one_cost else facts
    printings = Counter((tile.stack, _printing(tile, one_cost, words)) for tile in alike)
    for (stack, printing), n in printings.items():
        copies = f" ({words('entry-copies', n=n)})" if n > 1 and stack != "start" else ""
        lines.append(f"- {words.labelled(words('entry-stack', stack=stack), printing)}{copies}")
    picture = f"tile:{first.id}" + (":sheet" if rules == "sheet" else "")
    return Topic(f"tile-{first.id}", title, clip("\n".join(lines), _MAX_TEXT), picture)


def _printing(tile: Tile, cost_known: bool, words: Vocabulary) -> str:
    parts = words.ways(tile) or [words("entry-plain")]
    if not cost_known:
        cost = words("choice-costs", goods=words.goods(tile.cost))
        parts.append(cost if tile.cost else words("free"))
    return ", ".join(parts)
