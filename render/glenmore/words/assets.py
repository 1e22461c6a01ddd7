"""Differences between two turns, by the keys of `Game.assets`."""

from render.glenmore.vocabulary import Vocabulary


def phrase(key: str, change: int, words: Vocabulary) -> str:
    kind, _, source = key.partition(":")
    if kind == "site" and change < 0:  # the best cell was used, as it should be
        return ""
    if kind == "rivals" and change < 0:
        kind = "rivals-lost"
    if not words.has(f"asset-{kind}"):
        return words.count(kind, abs(change))
    return words(f"asset-{kind}", n=abs(change), source=words(f"source-{source}") if source else "")
