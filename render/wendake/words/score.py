"""The score sheet: where each point came from. Before the end it holds public information only."""

from collections.abc import Iterator

from render.wendake.vocabulary import Vocabulary
from rules.wendake import PlayerView, View


def sheet(view: View, words: Vocabulary) -> str:
    ranking = sorted(view.seats, key=lambda player: player.place)
    lines = [] if view.over else [words("score-running")]
    for player in ranking:
        lines += _lines(view, player, words)
    first, second = ranking[0].score, ranking[1].score
    if view.over and first.total == second.total:
        if first.track_sum != second.track_sum:
            lines.append(words("score-tie-tracks", first=first.track_sum, second=second.track_sum))
        elif first.resources != second.resources:
            lines.append(words("score-tie-resources", first=first.resources, second=second.resources))
    return "\n".join(lines)


def _lines(view: View, player: PlayerView, words: Vocabulary) -> Iterator[str]:
    score = player.score
    yield words("score-player", name=words.seat(player.seat), vp=words("vp", count=score.total))
    for pair, vp in zip(view.pairs, score.pairs, strict=True):
        one, other = (_track(player, track, words) for track in pair)
        yield words("score-pair", vp=vp, one=one, other=other)
    if player.turtles:
        key = "score-turtles" if view.over else "score-turtles-hidden"
        yield words(key, vp=score.turtles, count=len(player.turtles))
    if score.swap:
        yield words("score-swap", vp=score.swap)
    if not view.over:
        to_come = player.to_come._asdict().items()
        parts = ", ".join(words(f"score-projected-{source}", vp=vp) for source, vp in to_come if vp)
        total = words("vp", count=view.projected[player.seat])
        yield words("score-projected", vp=total, parts=parts and f" ({parts})")
        yield words(
            "score-next", war=len(player.majorities), turtles=len(player.stacks_due), sets=player.sets
        )


def _track(player: PlayerView, track: str, words: Vocabulary) -> str:
    """A track's value, with its sources once they are more than its own action."""
    earned = player.earned[track]
    text = f"{words.track(track)} {player.tracks[track]}"
    if not earned.keys() & {"progress", "bonus", "turtle"}:
        return text
    sources = (words("score-source", source=source, count=points) for source, points in earned.items())
    return f"{text} ({', '.join(sources)})"
