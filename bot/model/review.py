"""A game's review, as far as it has got. It holds no name."""

from pydantic import BaseModel

from rules.review import Turn


class Review(BaseModel):
    # How many turns there are to judge.
    total: int
    # The chances at the set-up.
    start: tuple[float, ...] = ()
    # False if rules of thumb stood in for the trained model.
    learned: bool = True
    turns: list[Turn] = []
    # Whether its chart was posted in the table's channel.
    shared: bool = False

    @property
    def is_done(self) -> bool:
        return len(self.turns) >= self.total


class Practice(BaseModel):
    """What a table at which a turn is tried again goes on from."""

    table_id: int
    turn: int
    # The VP that the turn gave up in that game.
    points: float
