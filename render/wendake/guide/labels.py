"""What a control says of a step: its label, and what trying it costs and gives."""

from collections.abc import Sequence

from render.common.choices import joined
from render.common.walks import Walk
from render.wendake.guide.defaults import free_gain
from render.wendake.guide.holdings import goods_after, village_after
from render.wendake.guide.proposals import ranked
from render.wendake.vocabulary import EMOJI, Vocabulary, letter
from rules.kit.trial import Trial
from rules.steps import Event, Json, Step
from rules.wendake import GOODS, INSTANT_ACTIONS, SKIP, TRACKS, Action, View, net_gains

Text = tuple[str, str]  # label, detail


class Labeller:
    """Describes the steps that are legal in `now`. Played `by_hand`, they bring no free gains with them.

    Each verb has a method of its name, which takes the step and its words.
    """

    def __init__(self, now: Trial[View], words: Vocabulary, *, by_hand: bool = False) -> None:
        self.now = now
        self.view = now.view
        self.pack = now.view.pack
        self.words = words
        self.by_hand = by_hand

    def text(self, step: Step) -> Text:
        if step.verb in INSTANT_ACTIONS:
            return self.words.action(step.verb), self._outcome(step)
        text: Text = getattr(self, f"_{step.verb}")(step, *step.args)
        return text

    def emoji(self, step: Step) -> str | None:
        if step.verb in ("mark", "fire"):
            return EMOJI[self._actions(step.args[0])[0].name]
        if step.verb in ("ritual", "recruit", "lose") and len(set(step.args)) == 1:
            return EMOJI[step.args[0]]
        return EMOJI[step.verb] if step.verb in (*INSTANT_ACTIONS, "order") else None

    def change(self, after: Trial[View]) -> str:
        """What the mover has paid and gained by then."""
        return self._gains(after.events_since(self.now))

    def offer_letter(self, tile: str) -> str:
        offered = [each.id for each in self.view.display + self.view.mover.set_aside]
        return letter(offered.index(tile))

    def cell(self, cell: str) -> str:
        return f"{cell} · {self.words.actions(self._actions(cell))}"

    def walk(self, walk: Walk) -> Text:
        words, arrived = self.words, self.now.then(*walk.steps)
        route = " → ".join(walk.path) if len(walk.path) > 1 else words("walk-in-place")
        cost = words("walk-cost", route=route, count=walk.cost, left=self.view.steps_left)
        move = arrived.events[-1].data
        deed, there = move["deed"], walk.destination
        if deed is None:
            won = len(arrived.view.mover.majorities) - len(self.view.mover.majorities)
            majority = words("walk-majority", change=won) if won else ""
            return words("walk-guard", origin=walk.origin, territory=there), joined(cost, majority)
        place = words.area(there, move["area"], move["yields"]) if move["area"] else there
        if deed == "scout":
            return words("walk-scout", area=place, good=words.good(move["yields"])), cost
        label = words(f"walk-{deed}", place=place, piece=move["piece"], victim=words.seat(move["victim"]))
        return label, joined(cost, words(f"walk-{deed}-gives"))

    def _actions(self, cell: str) -> tuple[Action, ...]:
        return self.view.mover.grid[int(cell) - 1].actions

    def _gains(self, events: Sequence[Event]) -> str:
        words, gains = self.words, net_gains(events)
        parts = [
            words.goods({good: gains[good] for good in GOODS if gains[good] < 0}, "+"),
            words.goods({good: gains[good] for good in GOODS if gains[good] > 0}, "+"),
            f"+{gains['canoe']}{EMOJI['canoe']}" if gains["canoe"] else "",
            words.points({track: gains[track] for track in TRACKS}),
            f"+{gains['turtle']}{EMOJI['turtle']}" if gains["turtle"] else "",
        ]
        return " ".join(filter(None, parts))

    def _outcome(self, step: Step) -> str:
        """A War is imagined: how many turtles it takes does not depend on chance."""
        return self.change(self.now.imagine(step)) or self.words("gives-nothing")

    def _event(self, step: Step) -> Json:
        """The data of a step that has one event."""
        return self.now.then(step).events[-1].data

    def _village(self, step: Step) -> str:
        return self.words("gives-village", natives=self.words.census(village_after(self.now.then(step))))

    def _prospect(self, trial: Trial[View], action: Action) -> str:
        """What an action that asks for choices holds out, when it comes next in the trial."""
        words = self.words
        if action.name == "move":
            return words("prospect-move", count=action.steps)
        if action.name == "mask":
            best = max((combination.points for combination in self.view.showable), default=0)
            return (
                words("prospect-mask", points=words.points({"mask": best}))
                if best
                else words("prospect-card")
            )
        if action.name == "trade":
            kinds = max((len(pay.args) for pay in trial.legal("pay")), default=0)
            if not kinds:
                return words("prospect-no-trade")
            level = max((self.pack.progress[buy.args[0]].level for buy in trial.legal("buy")), default=0)
            return words("prospect-trade", points=words.points({"economy": kinds}), level=level)
        return words("prospect-fire" if trial.legal("fire") else "gives-nothing")

    def _move(self, step: Step, *args: str) -> Text:
        return self.walk(Walk.of(step))

    _act = _move

    def _mark(self, step: Step, cell: str) -> Text:
        """Go through the tile's actions, playing those that ask for nothing."""
        opened = self.now.then(step)
        trial = start = opened if self.by_hand else opened.follow(free_gain)
        after_the_fire = self.view.pending[1:]
        prospects = []
        for action in self._actions(cell) + after_the_fire:
            if action.name in INSTANT_ACTIONS:
                trial = trial.imagine(Step(action.name))
            elif action.name == "ritual":
                trial = trial.then(ranked(trial, trial.legal("ritual"))[0])
            else:
                prospects.append(self._prospect(trial, action))
                trial = trial.then(SKIP)
        detail = joined(self._gains(trial.events_since(start)), *prospects)
        return self.cell(cell), detail or self.words("gives-nothing")

    _fire = _mark

    def _order(self, step: Step) -> Text:
        gives = "gives-order-last" if self.view.last_year else "gives-order"
        return self.words("label-order"), self.words(gives, place=self._event(step)["place"])

    def _tribe(self, step: Step, tribe_id: str) -> Text:
        words, tribe = self.words, self.pack.tribes[tribe_id]
        ability = words("each-year", ability=words.ability(tribe.ability)) if tribe.ability else ""
        number = self.view.tribes_offered.index(tribe) + 1
        return f"{number} · {words.name(tribe.name)}", joined(words.goods(tribe.start), ability)

    def _take(self, step: Step, new: str, old: str) -> Text:
        label = f"{self.offer_letter(new)} · {self.words.tile(new)}"
        return self.words("label-take", new=label, old=self.words.tile(old)), ""

    def _keep(self, step: Step) -> Text:
        return self.words("label-keep"), self.words.tiles(self.view.mover.departed)

    def _ritual(self, step: Step, *natives: str) -> Text:
        label = self.words.natives(natives) or self.words("label-nobody")
        return label[0].upper() + label[1:], joined(self.change(self.now.then(step)), self._village(step))

    _recruit = _lose = _ritual

    def _replace(self, step: Step, territory: str, number: str) -> Text:
        words, replaced = self.words, self._event(step)
        area = words.area(territory, number, replaced["yields"])
        label = words("label-replace", area=area, native=words.natives([replaced["native"]]))
        return label, self._village(step)

    def _draw(self, step: Step, source: str) -> Text:
        words = self.words
        if source == "deck":
            return words("label-draw-deck"), ""
        # The card turned up in its place is made up, and changes nothing in the hand.
        shows = self.now.imagine(step).legal("show")
        best = max((self.pack.ceremony[show.args[0]].points for show in shows), default=0)
        detail = words("gives-discard", points=words.points({"mask": best})) if best else ""
        return words("label-draw-discard", card=words.card(self.view.discard[-1].id)), detail

    def _show(self, step: Step, combination: str, *kinds: str) -> Text:
        label = f"+{self.pack.ceremony[combination].points} · {self.words.combination(combination)}"
        return label, joined(self.words.kinds(kinds), self._outcome(step))

    def _barter(self, step: Step, give: str, get: str) -> Text:
        words = self.words
        label = f"{words.good_with_emoji(give)} → {words.good_with_emoji(get)}"
        return label, words("gives-stock", goods=words.goods(goods_after(self.now.then(step))))

    def _smallpox(self, step: Step) -> Text:
        return self.words("label-smallpox"), ""

    def _buy(self, step: Step, tile: str, *vegetables: str) -> Text:
        words, ability = self.words, self.pack.abilities[tile]
        does = words.ability(ability)
        if ability.effect == "bonus":  # in full, it would not fit a suggestion after the price
            does = words("gives-bonus", action=words.action(ability.on), points=ability.points)
        return f"{tile} · {words.owner(tile)}", joined(self._outcome(step), does)

    def _pay(self, step: Step, *resources: str) -> Text:
        return ", ".join(map(self.words.good, resources)), self._outcome(step)

    def _swap(self, step: Step, one: str, other: str) -> Text:
        vp = self.words("vp", count=self.view.mover.score.swap)
        return f"{self.cell(one)} ⇄ {self.cell(other)}", self.words("gives-swap", vp=vp)

    def _use(self, step: Step, owner: str) -> Text:
        ability = self.pack.abilities[owner]
        yields = self._outcome(step) if ability.action and ability.action.name in INSTANT_ACTIONS else ""
        return self.words.owner(owner), joined(self.words.ability(ability), yields)

    def _skip(self, step: Step) -> Text:
        return self.words("label-skip", action=self.words.action(self.view.pending[0])), ""

    def _done(self, step: Step) -> Text:
        return self.words("label-done", stage=self.view.stage), ""

    def _end(self, step: Step) -> Text:
        return self.words("label-end"), ""
