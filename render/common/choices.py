"""Building the choices of a prompt."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import NamedTuple, TypeVar
from zlib import crc32

from render.presentation import Choice
from render.text import clip
from rules.game import View
from rules.steps import Step

Item = TypeVar("Item")

# Discord's limits.
MAX_KEY = 100
MAX_LABEL = 80
MAX_DETAIL = 100
MAX_MENU = 25
# From so many combinations, a question is asked in two choices.
LONG_MENU = 20
_FEW_KINDS = 2


class Ending(NamedTuple):
    """The Confirm buttons of a prompt."""

    confirms: tuple[Choice, ...] = ()
    text: str = ""  # what the first of them does, if it is more than to end the turn
    warnings: tuple[str, ...] = ()


def legal(view: View, *verbs: str) -> list[Step]:
    """The view's legal steps with one of these verbs."""
    return [step for step in view.legal_steps() if step.verb in verbs]


def joined(*clauses: str) -> str:
    return " · ".join(filter(None, clauses))


def choice(
    steps: Iterable[Step],
    label: str,
    *details: str,
    key: str = "",
    focus: str = "",
    emoji: str | None = None,
    manual: bool = False,
) -> Choice:
    """A choice within the limits, however long a pack's ids and names. The key defaults to the first step."""
    played = tuple(steps)
    key = key or str(played[0])
    if len(key) > MAX_KEY:
        checksum = f"~{crc32(key.encode()):08x}"
        key = key[: MAX_KEY - len(checksum)] + checksum
    detail = clip(joined(*details), MAX_DETAIL)
    return Choice(key, clip(label, MAX_LABEL), detail, played, focus, emoji, manual)


def opener(focus: str, label: str, *details: str, emoji: str | None = None, manual: bool = False) -> Choice:
    """A choice that plays nothing, and opens a narrower prompt."""
    return choice((), label, *details, key=focus, focus=focus, emoji=emoji, manual=manual)


def spending(amounts: Mapping[str, int]) -> str:
    """For `Choice.cost`, from amounts by emoji. Many single ones share a sign, for room."""
    singles = [emoji for emoji, n in amounts.items() if n == 1]
    shared = singles if len(singles) > _FEW_KINDS else []
    others = [f"−{n}{emoji}" for emoji, n in amounts.items() if n > 0 and emoji not in shared]
    return " ".join([*others, f"−{''.join(shared)}"] if shared else others)


def question_and_aids(text: str) -> tuple[str, tuple[str, ...]]:
    """The small lines of a question, which begin with `-#`, are its aids."""
    lines = [line for line in text.splitlines() if line]
    aids = tuple(line.removeprefix("-# ") for line in lines if line.startswith("-# "))
    return "\n".join(line for line in lines if not line.startswith("-# ")), aids


def grouped(items: Iterable[Item], kind: Callable[[Item], str]) -> dict[str, list[Item]]:
    groups: dict[str, list[Item]] = {}
    for item in items:
        groups.setdefault(kind(item), []).append(item)
    return groups


def first_of_each(items: Iterable[Item], kind: Callable[[Item], Hashable]) -> list[Item]:
    """The first item of each kind, in their order."""
    first: dict[Hashable, Item] = {}
    for item in items:
        first.setdefault(kind(item), item)
    return list(first.values())


def first_few(labels: Sequence[str], most: int) -> list[str]:
    """The labels to quote when typed text fits several choices."""
    return [*labels[:most], "…"] if len(labels) > most else list(labels)


def grouped_by_reason(obstacles: Iterable[tuple[str, str]]) -> tuple[tuple[str, str], ...]:
    """For `Prompt.unavailable`: of (what, why not), those with the same reason share a line."""
    barred: dict[str, list[str]] = {}
    for what, why in obstacles:
        barred.setdefault(why, []).append(what)
    return tuple((", ".join(things), why) for why, things in barred.items())
