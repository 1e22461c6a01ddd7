"""Differences between two turns, by the keys of `Game.assets`."""

from render.wendake.vocabulary import Vocabulary
from rules.wendake import GOODS

# Their loss says nothing: the action was played, or another level is in reach.
_ONLY_AS_GAINS = ("line", "afford")


def phrase(key: str, change: int, words: Vocabulary) -> str:
    kind, _, which = key.partition(":")
    if kind in _ONLY_AS_GAINS and change < 0:
        return ""
    if kind == "rival-majority" and change < 0:
        kind = "rival-majority-lost"
    if kind in GOODS:
        return words("asset-good", n=abs(change), what=words.good(kind))
    if kind in ("low", "high"):
        which = words.track(which)
    elif kind in ("tile", "line"):
        which = words.action(which)
    elif kind in ("harvest", "hunt"):
        kind, which = "yield", words.action(kind)
    return words(f"asset-{kind}", n=abs(change), what=which)
