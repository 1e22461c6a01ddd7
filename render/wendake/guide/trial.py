"""Steps tried out on a position made from the mover's view, and the defaults that follow them."""

from dataclasses import dataclass, field

from rules.steps import Event, Step
from rules.wendake import (
    DONE,
    GAME,
    INSTANT,
    TURN_ENDERS,
    Ability,
    Player,
    Position,
    WendakeView,
    area_at,
    legal_steps,
    perform,
    replace_steps,
    reveals,
    step,
    use_steps,
)


def is_free_gain(ability: Ability) -> bool:
    """Whether it gives the same at any moment, so that nothing is won by waiting."""
    return ability.effect == "gain" or (ability.action is not None and ability.action.name == "canoe")


@dataclass
class Trial:
    """Only legal steps may be played. After one that is `held` for Confirm, nothing more is."""

    position: Position
    steps: list[Step] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    held: bool = False

    @classmethod
    def of(cls, view: WendakeView) -> "Trial":
        return cls(GAME.sample(view, 0).position)

    @property
    def player(self) -> Player:
        return self.position.mover

    @property
    def stage(self) -> str:
        """What the position asks for: a phase, a task's stage, an action, `marker`, or `end`."""
        position = self.position
        if position.phase != "turns":
            return position.phase
        if position.task:
            return position.task.stage
        if not position.placed:
            return "marker"
        return position.pending[0].name if position.pending else "end"

    def legal(self, *verbs: str) -> list[Step]:
        return [legal for legal in legal_steps(self.position) if legal.verb in verbs]

    def needs_confirm(self, legal: Step) -> bool:
        return legal.verb in TURN_ENDERS or reveals(self.position, legal)

    def then(self, *steps: Step) -> "Trial":
        """A copy with these steps played."""
        trial = Trial(self.position.copy(), self.steps.copy(), self.events.copy())
        for each in steps:
            trial.play(each)
        return trial

    def play(self, legal: Step) -> None:
        self.steps.append(legal)
        self.held = self.needs_confirm(legal)
        if not self.held:
            self.events += perform(self.position, legal)

    def settled(self, *steps: Step) -> "Trial":
        """A copy with these steps played, and then all that has one sensible answer."""
        trial = self.then(*steps)
        if trial.held or trial.position.task:
            return trial
        stopped = steps[:1] == (DONE,) and self.stage == "move"
        if stopped or (steps and steps[-1].verb in ("move", "act")):
            trial.replace_scouts()
        trial.collect()
        while (name := trial.stage) in INSTANT and not trial.needs_confirm(step(name)):
            trial.play(step(name))
        return trial

    def replace_scouts(self) -> None:
        """Replace every Scout, short of sending the village's last Woman or Hunter."""
        for legal in replace_steps(self.position, self.player):
            if self.player.village[area_at(self.position, *legal.args).worker] > 1:
                self.play(legal)

    def collect(self) -> None:
        while gains := self.free_gains():
            self.play(gains[0])

    def free_gains(self) -> list[Step]:
        abilities = self.position.pack.abilities
        return [use for use in use_steps(self.position, self.player) if is_free_gain(abilities[use.args[0]])]
