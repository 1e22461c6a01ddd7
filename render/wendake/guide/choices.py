"""Legal steps as choices, each with the defaults that follow it. Panels and commands share them."""

from collections import Counter
from dataclasses import replace

from render.common.choices import choice, legal, spending
from render.common.walks import Walk
from render.presentation import Choice
from render.voice import Voice
from render.wendake.guide.defaults import free_gain, spare_scout, with_defaults
from render.wendake.guide.holdings import goods_after
from render.wendake.guide.labels import Labeller
from render.wendake.guide.proposals import barters_towards, ranked
from render.wendake.vocabulary import Vocabulary
from rules.kit.trial import Trial
from rules.steps import Step
from rules.wendake import GAME, GOODS, RESOURCES, Level, View, net_gains

BY_HAND = "by-hand"


class Chooser:
    """The mover's position, with `words` for controls and `prose` for the panel's text."""

    def __init__(self, view: View, voice: Voice) -> None:
        self.view = view
        self.now = Trial.of(GAME, view)
        self.words = Vocabulary(voice, view.pack, form="plain")
        self.prose = Vocabulary(voice, view.pack)
        self.labels = Labeller(self.now, self.words)

    def legal(self, *verbs: str) -> list[Step]:
        """The legal steps with these verbs, verb by verb, the proposed ones first."""
        return [step for verb in verbs for step in ranked(self.now, legal(self.view, verb))]

    def every_step(self) -> list[Step]:
        return self.legal(*dict.fromkeys(step.verb for step in self.view.legal_steps()))

    def one(self, step: Step) -> Choice:
        if step.verb == "end":
            return self.by_hand(step)
        steps = with_defaults(self.now, step).steps
        return choice(steps, *self.labels.text(step), emoji=self.labels.emoji(step))

    def each(self, *verbs: str) -> list[Choice]:
        return [self.one(step) for step in self.legal(*verbs)]

    def by_hand(self, step: Step) -> Choice:
        """The step alone, with no default after it."""
        labels = Labeller(self.now, self.words, by_hand=True)
        return choice([step], *labels.text(step), focus=BY_HAND, emoji=labels.emoji(step), manual=True)

    def with_cost(self, button: Choice) -> Choice:
        """With all that its steps spend, even where another of them gives it back."""
        if button.steps and button.steps[0].verb == "lose":
            return replace(button, cost=self.words("cost-native"))
        events = self.now.then(*button.steps).events
        spent = sum((-net_gains([event]) for event in events), Counter[str]())
        return replace(button, cost=spending({self.words.sign(good): spent[good] for good in GOODS}))

    def walk(self, walk: Walk) -> Choice:
        return choice(with_defaults(self.now, *walk.steps).steps, *self.labels.walk(walk), key=walk.key)

    def collections(self) -> list[Choice]:
        """Several free acts in one tap."""
        words, found = self.words, []
        gains = self.now.follow(free_gain)
        if len(gains.steps) > 1:
            found.append(
                choice(gains.steps, words("label-collect"), self.labels.change(gains), key="collect")
            )
        scouts = self.now.follow(spare_scout)
        if len(scouts.steps) > 1:
            label, trial = words("label-replace-all", count=len(scouts.steps)), with_defaults(scouts)
            found.append(choice(trial.steps, label, self.labels.change(trial), key="replace all"))
        return found

    def barter_plans(self) -> list[Choice]:
        """Several barters in one tap: towards each level for sale, dearest first, then the most kinds."""
        view = self.view
        if not self.now.legal("barter"):
            return []
        for_sale = {tile.level for tile in view.progress}
        levels = [level for level in view.pack.levels.values() if level.level in for_sale]
        plans: dict[tuple[Step, ...], Choice] = {}
        for level in (*reversed(levels), None):
            barters = tuple(barters_towards(view.mover.goods, level, view.exchanges_left))
            if barters and barters not in plans:
                plans[barters] = self._barter_plan(with_defaults(self.now, *barters), level)
        return list(plans.values())

    def _barter_plan(self, trial: Trial[View], level: Level | None) -> Choice:
        words, goods = self.words, goods_after(trial)
        if level:
            aim = "keep" if self.view.mover.can_pay(level) else "afford"
            key, label = f"barter for {level.level}", words(f"label-barter-{aim}", level=level.level)
        else:
            kinds = sum(1 for resource in RESOURCES if goods[resource])
            key, label = "barter for kinds", words("label-barter-kinds", count=kinds)
        stock = words("gives-stock", goods=words.goods(goods))
        return choice(trial.steps, label, self.labels.change(trial), stock, key=key, emoji="✨")
