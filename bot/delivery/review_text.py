"""A review in words, and its chart."""

from bot.model import Table
from bot.model.message import Attachment
from bot.model.names import picture_names
from bot.model.review import Review
from bot.workers.renderer import Renderer
from render.chart import chances_chart_png
from render.voice import Voice
from rules import GAMES
from rules.review import Turn, accuracy, turning_point

BAR = 12


def progress(review: Review, voice: Voice) -> str:
    filled = BAR * len(review.turns) // review.total
    bar = "▰" * filled + "▱" * (BAR - filled)
    return voice("review-progress", done=len(review.turns), total=review.total, bar=bar)


def summary(table: Table, review: Review, voice: Voice) -> list[str]:
    """What anyone may be shown."""
    figures = (
        f"{voice.name(seat)} {voice('percent', value=round(each))}"
        for seat, each in enumerate(_accuracies(review))
    )
    lines = [
        voice("review-heading", game=GAMES[table.game].title),
        voice("review-accuracy", players=" · ".join(figures)),
    ]
    if swing := turning_point(review.start, review.turns):
        before, after = (voice("percent", value=round(100 * each)) for each in (swing.before, swing.after))
        names = {"mover": voice.name(swing.turn.seat), "player": voice.name(swing.seat)}
        lines.append(
            voice("review-turning-point", turn=swing.turn.turn + 1, before=before, after=after, **names)
        )
    return lines if review.learned else [*lines, voice("review-rough")]


def cost_line(turn: Turn, voice: Voice) -> str:
    """People count turns from 1."""
    facts = {"points": round(turn.points), "loss": round(100 * turn.loss)}
    return voice("review-line", turn=turn.turn + 1, mark=turn.mark or "none", **facts)


async def chart(renderer: Renderer, table: Table, review: Review, voice: Voice) -> Attachment | None:
    swing = turning_point(review.start, review.turns)
    png = await renderer.chart(
        chances_chart_png,
        [review.start, *(turn.chances for turn in review.turns)],
        _accuracies(review),
        swing and swing.turn.turn + 1,
        picture_names(table, voice.locale),
        voice.locale,
    )
    return Attachment("review.png", png, voice("alt-review")) if png else None


def _accuracies(review: Review) -> list[float]:
    return [accuracy(review.turns, seat) for seat in range(len(review.start))]
