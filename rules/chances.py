"""Who is winning."""

import warnings

from rules.game import View
from rules.kit.ranking import shares_of_the_win
from rules.registry import GAMES


def win_chances(view: View) -> list[float]:
    """Each seat's chance of winning, as far as the view's seat can know. They add up to 1.

    Where no trained model fits, a UserWarning says that the chances are rough, and why.
    """
    game = GAMES[view.game]
    if view.over:
        return shares_of_the_win(view.places)
    if game.coach is None:
        warnings.warn(
            f"{game.title} has no value model, so every seat is given the same chance", stacklevel=2
        )
        return [1 / view.players] * view.players
    if not game.coach.knows(view):
        cause = f"the pack '{view.pack.id}' is unlike the one that the value model was trained on"
        warnings.warn(f"{cause}, so the chances come from rules of thumb", stacklevel=2)
    return game.coach.chances(view)
