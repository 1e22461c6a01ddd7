"""Why one turn is better than another, or worth playing: a sentence of real differences."""

from collections.abc import Sequence

from render.markdown import escape
from render.registry import guide, narrator
from render.text import listing
from render.voice import Voice
from rules import GAMES, Step, View
from rules.kit.trial import Trial

MOST_GAINS, MOST_COSTS = 3, 2


def why(view: View, steps: Sequence[Step], voice: Voice, instead_of: Sequence[Step] = ()) -> str:
    """What the mover's steps gain and cost, beside other steps or beside the position as it is."""
    game, words = GAMES[view.game], narrator(view.game)
    after, otherwise = game.assets(view, steps), game.assets(view, instead_of)
    gains: list[str] = []
    costs: list[str] = []
    for key, amount in after.items():
        change = amount - otherwise[key]
        if change and (phrase := words.asset(key, change, view, voice)):
            (gains if change > 0 else costs).append(phrase)
    kind = "better" if instead_of else "hint"
    if gains:
        reason = voice(f"why-{kind}", gains=_first(MOST_GAINS, gains, voice))
    elif list(steps) == list(game.sample(view, 0).legal_steps()) and len(steps) == 1:
        reason = voice("why-forced")
    else:
        reason = voice(f"why-{kind}-later")
    price = voice(f"why-{kind}-costs", costs=_first(MOST_COSTS, costs, voice)) if costs else ""
    return f"{reason} {price}".strip()


def _first(most: int, phrases: Sequence[str], voice: Voice) -> str:
    """A list that is cut short says so. One more item takes no more room than that."""
    shown = phrases if len(phrases) <= most + 1 else [*phrases[:most], voice("why-more")]
    return listing(voice.locale, shown)


def told(view: View, steps: Sequence[Step], voice: Voice) -> list[str]:
    """Steps such as `Game.plan` gives, in sentences. The last is named, unless it only ends the turn."""
    trial = Trial.of(GAMES[view.game], view).then(*steps)
    lines = list(narrator(view.game).narrate(trial.events, trial.view, voice)) if trial.events else []
    if trial.held and not (lines and trial.ends_turn and trial.held.verb == "end"):
        name = guide(view.game).held(trial.view, trial.held, voice).name
        lines.append(voice("advice-then" if lines else "advice-only", step=escape(name)))
    return [line for text in lines for line in text.splitlines() if line]
