"""What a game's slash command suggests, and how suggestions are kept apart on a narrow screen."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import takewhile

from render.common.choices import joined
from render.draft import Draft
from render.markdown import unformatted
from render.presentation import Choice
from render.registry import guide, narrator
from render.text import best_first, clip
from render.voice import Voice
from rules import IllegalStep

# About as much of a suggestion as a phone shows.
VISIBLE = 30
_KEPT_START = 13
# Refusals that say only that the text is not yet a choice.
_UNFINISHED = ("unknown", "unknown-choice", "ambiguous", "ambiguous-choice", "unreadable", "not-legal")


def command_suggestions(draft: Draft, command: str, typed: str, voice: Voice) -> list[tuple[str, str]]:
    """(shown, sent). The first is what the text would do if sent as it is: a choice, or a refusal."""
    if draft.held:
        return []
    game_guide, view = guide(draft.start.game), draft.view
    offers = game_guide.offers(view, command, voice)
    fitting = best_first(typed, offers, lambda offer: (offer.label, offer.detail, offer.key))
    if not typed.strip():
        return [_suggestion(offer) for offer in fitting]
    try:
        meant = game_guide.read(view, command, typed, voice)
    except IllegalStep as error:
        if error.reason in _UNFINISHED:
            return [_suggestion(offer) for offer in fitting]
        # Otherwise the letter of a tile that cannot be taken would suggest another tile first.
        why = unformatted(narrator(view.game).refusal(error, view, voice))
        return [(f"🚫 {why}", typed), *map(_suggestion, fitting)]
    return [_suggestion(meant), *(_suggestion(offer) for offer in fitting if offer.key != meant.key)]


def _suggestion(choice: Choice) -> tuple[str, str]:
    return joined(choice.label, choice.detail), choice.key


def told_apart(texts: Sequence[str]) -> list[str]:
    """Make texts differ in what a phone shows, by leaving out words that they share, or else by numbers."""
    shown = list(texts)
    for alike in _alike(shown):
        columns = zip(*(f"{texts[index]} " for index in alike), strict=False)
        shared = "".join(column[0] for column in takewhile(lambda column: len(set(column)) == 1, columns))
        # The last shared word stays, for it says what the next one is: "instead of: Hunt".
        start, end = shared.rfind(" ", 0, _KEPT_START), shared.rfind(" ", 0, shared.rfind(" "))
        if shared.rfind(" ") - end > VISIBLE - _KEPT_START - 6:
            end = shared.rfind(" ")
        if 0 < start < end:
            for index in alike:
                shown[index] = f"{shared[:start].rstrip(' ·')} …{texts[index][end:]}"
    for alike in _alike(shown):
        for number, index in enumerate(alike, 1):
            shown[index] = f"({number}) {shown[index]}"
    return shown


def _alike(texts: Sequence[str]) -> list[list[int]]:
    """The places of texts that begin the same, in groups."""
    groups = defaultdict(list)
    for index, text in enumerate(texts):
        groups[text[:VISIBLE]].append(index)
    return [group for group in groups.values() if len(group) > 1]


def was_shown_as(shown: str, text: str, limit: int) -> bool:
    """Whether the text is what `told_apart` and a clip to `limit` characters may have made of `shown`."""
    if clip(shown, limit) == text:
        return True
    start, cut, end = text.partition(" …")
    if end.endswith("…"):
        return bool(cut) and shown.startswith(start) and end[:-1] in shown
    return bool(cut) and shown.startswith(start) and shown.endswith(end)
