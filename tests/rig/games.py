"""The positions of the plug-in games that `tests.rig.plugins` installs."""

from dataclasses import dataclass

from rules.plugin import Event, Step


@dataclass
class Race:
    """Add 1 or 2 to a total; whoever reaches the goal wins. No chance, no secrets, every default."""

    goal: int
    most: int
    scores: list[int]
    total: int = 0
    to_move: int = 0

    @classmethod
    def start(cls, setup, chance):
        goal = 16 if setup.options.get("rules") == "long" else 10
        most = 3 if setup.options.get("stride") == "wide" else 2
        return cls(goal, most, [0] * setup.players)

    def legal_steps(self):
        return [Step("add", (str(n),)) for n in range(1, min(self.most, self.goal - self.total) + 1)]

    def apply(self, step, chance):
        seat, self.to_move = self.to_move, (self.to_move + 1) % len(self.scores)
        self.total += int(step.args[0])
        self.scores[seat] = int(self.total == self.goal)
        return [Event("add", seat, {"total": self.total})]


CARDS = [str(number) for number in range(100, 1000)]
ROUNDS = 3


@dataclass
class Cards:
    """Draw a secret card, then show one, which scores if it beats the last shown. One turn may count double.

    It has chance, secrets, turns of several steps, and its own `easy` player.
    """

    hands: list[list[int]]  # a hidden card is 0
    scores: list[int]
    doubled: list[bool]
    stake: int = 1
    last: int = 0
    shown: int = 0
    drawn: bool = False
    to_move: int = 0

    @classmethod
    def start(cls, setup, chance):
        hands = [[_draw(chance)] for _ in range(setup.players)]
        return cls(hands, [0] * setup.players, [False] * setup.players)

    def legal_steps(self):
        if self.shown == ROUNDS * len(self.hands):
            return []
        if not self.drawn:
            return [Step("draw")]
        double = [] if self.doubled[self.to_move] else [Step("double")]
        return [*(Step("show", (str(card),)) for card in sorted(set(self.hands[self.to_move]))), *double]

    def apply(self, step, chance):
        seat = self.to_move
        if step.verb == "draw":
            self.hands[seat].append(_draw(chance))
            self.drawn = True
            return [Event("draw", seat, {}, {"card": self.hands[seat][-1]})]
        if step.verb == "double":
            self.doubled[seat], self.stake = True, 2
            return [Event("double", seat, {})]
        card = int(step.args[0])
        self.hands[seat].remove(card)
        self.scores[seat] += self.stake * (card > self.last)
        self.last, self.shown, self.stake, self.drawn = card, self.shown + 1, 1, False
        self.to_move = (seat + 1) % len(self.hands)
        return [Event("show", seat, {"card": card})]

    def ends_turn(self, step):
        return step.verb == "show"

    def reveals(self, step):
        return step.verb == "show"

    def hide(self, seat):
        self.hands = [hand if owner == seat else [0] * len(hand) for owner, hand in enumerate(self.hands)]

    def guess(self, seat, rng):
        self.hands = [[card or int(rng.choice(CARDS)) for card in hand] for hand in self.hands]

    def choose(self, level, rng):
        """`easy` shows its lowest card."""
        return self.legal_steps()[0] if level == "easy" else None


def _draw(chance):
    return int(CARDS[chance.pick("deck", CARDS)])
