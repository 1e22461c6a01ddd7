"""What the choices of every kind share."""

from collections.abc import Iterable

from render.glenmore.guide.defaults import Payment
from render.glenmore.terms import icons
from render.presentation import Choice
from render.text import clip
from render.voice import Voice
from rules.steps import Step

LABEL_LENGTH = 80
DETAIL_LENGTH = 100
MENU_LENGTH = 25


def choice(
    steps: Iterable[Step],
    label: str,
    *details: str,
    emoji: str | None = None,
    key: str = "",
    focus: str = "",
) -> Choice:
    """Unless given, the key is the text of the first step."""
    played = tuple(steps)
    detail = clip(" · ".join(filter(None, details)), DETAIL_LENGTH)
    return Choice(key or str(played[0]), clip(label, LABEL_LENGTH), detail, played, focus, emoji)


def dealings(voice: Voice, payment: Payment) -> str:
    """What a payment does at the warehouse, if anything."""
    parts = []
    if payment.sold:
        parts.append(voice("glenmore-choice-selling", goods=icons(payment.sold)))
    if payment.bought:
        parts.append(voice("glenmore-choice-buying", goods=icons(payment.bought), price=payment.price))
    return ", ".join(parts)
