"""Legal steps as choices, each with the defaults that follow it. Panels and commands share them."""

from collections.abc import Iterable
from zlib import crc32

from render.presentation import Choice
from render.text import clip
from render.voice import Voice
from render.wendake.guide.labels import Labeller, Text, joined
from render.wendake.guide.proposals import barters_towards, ranked
from render.wendake.guide.trial import Trial
from render.wendake.guide.walks import Walk
from render.wendake.words import Lexicon
from rules.steps import Step
from rules.wendake import WendakeView, resources_held, ways_to_pay

BY_HAND = "by-hand"
MAX_KEY, MAX_LABEL, MAX_DETAIL = 100, 80, 100


def choice(
    key: str, text: Text, steps: Iterable[Step] = (), focus: str = "", emoji: str | None = None
) -> Choice:
    """A choice within Discord's limits, whatever the length of a pack's ids and names."""
    if len(key) > MAX_KEY:
        key = f"{key[: MAX_KEY - 9]}~{crc32(key.encode()):08x}"
    label, detail = clip(text[0], MAX_LABEL), clip(text[1], MAX_DETAIL)
    return Choice(key, label, detail, tuple(steps), focus, emoji, manual=focus == BY_HAND)


class Chooser:
    """The mover's position, with `words` for controls and `prose` for the panel's text."""

    def __init__(self, view: WendakeView, voice: Voice) -> None:
        self.view = view
        self.now = Trial.of(view)
        self.words = Lexicon(view.pack, voice, plain=True)
        self.prose = Lexicon(view.pack, voice)
        self.labels = Labeller(self.now, self.words)

    def legal(self, *verbs: str) -> list[Step]:
        """The legal steps with these verbs, verb by verb, the proposed ones first."""
        steps = self.view.legal_steps()
        return [s for verb in verbs for s in ranked(self.now, (s for s in steps if s.verb == verb))]

    def every_step(self) -> list[Step]:
        return self.legal(*dict.fromkeys(legal.verb for legal in self.view.legal_steps()))

    def one(self, legal: Step) -> Choice:
        if legal.verb == "end":
            return self.by_hand(legal)
        steps = self.now.settled(legal).steps
        return choice(str(legal), self.labels.text(legal), steps, emoji=self.labels.emoji(legal))

    def each(self, *verbs: str) -> list[Choice]:
        return [self.one(legal) for legal in self.legal(*verbs)]

    def by_hand(self, legal: Step) -> Choice:
        """The step alone, with no default after it."""
        labels = Labeller(self.now, self.words, by_hand=True)
        return choice(str(legal), labels.text(legal), [legal], BY_HAND, labels.emoji(legal))

    def walk(self, walk: Walk) -> Choice:
        return choice(walk.key, self.labels.walk(walk), self.now.settled(*walk.steps).steps)

    def focus(self, focus: str, label: str, detail: str = "", emoji: str | None = None) -> Choice:
        return choice(focus, (label, detail), focus=focus, emoji=emoji)

    def bundle(self, key: str, label: str, trial: Trial) -> Choice:
        return choice(key, (label, self.labels.change(trial.position)), trial.steps)

    def collections(self) -> list[Choice]:
        """Several free acts in one tap."""
        if self.now.position.task:
            return []
        gains, scouts = self.now.then(), self.now.then()
        gains.collect()
        scouts.replace_scouts()
        found = [self.bundle("collect", self.words("label-collect"), gains)] if gains.steps[1:] else []
        if scouts.steps[1:]:
            label = self.words("label-replace-all", count=len(scouts.steps))
            found.append(self.bundle("replace all", label, scouts.settled()))
        return found

    def barter_plans(self) -> list[Choice]:
        """Several barters in one tap: for the most kinds, and for each price out of reach."""
        if not self.legal("barter"):
            return []
        words, player, task = self.words, self.now.player, self.now.position.task
        plans: dict[tuple[Step, ...], Choice] = {}
        for level in (None, *self.view.pack.levels.values())[::-1]:
            if level and not any(tile.level == level.level for tile in self.view.progress):
                continue
            barters = tuple(barters_towards(player.goods, level, task.left if task else player.canoes))
            if not barters or barters in plans:
                continue
            trial = self.now.settled(*barters)
            if level:
                verb = "keep" if ways_to_pay(level, player.goods) else "afford"
                key, label = f"barter for {level.level}", words(f"label-barter-{verb}", level=level.level)
            else:
                key, label = (
                    "barter for kinds",
                    words("label-barter-kinds", count=len(resources_held(trial.player))),
                )
            stock = words("gives-stock", goods=words.goods(trial.player.goods))
            plans[barters] = choice(
                key, (label, joined(self.labels.change(trial.position), stock)), trial.steps, emoji="✨"
            )
        return list(plans.values())
