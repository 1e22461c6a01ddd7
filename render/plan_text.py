"""Plans in words, for their author alone."""

from collections.abc import Sequence

from render.markdown import escape
from render.registry import guide, narrator, plan_words
from render.voice import Voice
from rules.kit.planning import ASK, Obstacle, Part, Rehearsal


def rule_key(game: str, rule: str) -> str:
    """The message that states a rule, with its `.label` and the `.name` by which it is typed."""
    return "plan-rule-ask" if rule == ASK else f"{game}-plan-rule-{rule}"


def why_not(obstacle: Obstacle, voice: Voice) -> str:
    view = obstacle.view
    if obstacle.error:
        return narrator(view.game).refusal(obstacle.error, view, voice)
    if obstacle.kind == "draw":
        return voice("plan-new-draw")
    changes = (
        voice(
            "plan-shortfall",
            item=plan_words(view.game).item(view, item, voice),
            promised=_signed(promised),
            found=_signed(found),
        )
        for item, promised, found in obstacle.shortfalls
    )
    return voice("plan-worse", changes=", ".join(changes))


def _signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−") if amount else "0"


def story(rehearsal: Rehearsal, voice: Voice) -> str:
    """What a plan would do, and its rules for the draws."""
    view, last = rehearsal.view, rehearsal.parts[-1]
    told = list(narrator(view.game).narrate(rehearsal.events, view, voice)) if rehearsal.events else []
    if not told and not last.rule:
        told.append(escape(guide(view.game).held(view, last.steps[-1], voice).name))
    return " ".join([*told, *rules_of(view.game, rehearsal.parts, voice)]).replace("\n", " ")


def rules_of(game: str, parts: Sequence[Part], voice: Voice) -> list[str]:
    return [f"🎲 {voice(rule_key(game, part.rule) + '.label')}" for part in parts if part.rule]


def as_typed(game: str, parts: Sequence[Part], voice: Voice) -> str:
    """For a plan that cannot be tried on the present position."""
    pieces: list[str] = []
    for part in parts:
        pieces += map(str, part.steps)
        pieces += [voice(rule_key(game, part.rule) + ".name")] if part.rule else []
    return f"`{'; '.join(pieces)}`"
