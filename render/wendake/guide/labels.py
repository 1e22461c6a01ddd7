"""What a control says of a step: its label, and what it costs and gives."""

from collections import Counter

from render.wendake.guide.proposals import ranked
from render.wendake.guide.trial import Trial
from render.wendake.guide.walks import Walk, steps_left
from render.wendake.words.lexicon import EMOJI, Lexicon, letter
from rules.steps import Step
from rules.wendake import (
    GOODS,
    INSTANT,
    SKIP,
    TRACKS,
    Position,
    area_at,
    available,
    kinds_held,
    perform,
    resources_held,
    show_steps,
    step,
    visible_actions,
    ways_to_pay,
    ways_to_show,
)

Text = tuple[str, str]  # label, detail


def joined(*parts: str) -> str:
    return " · ".join(filter(None, parts))


class Labeller:
    """Describes the steps that are legal in `now`. Played `by_hand`, they bring no free gains with them."""

    def __init__(self, now: Trial, words: Lexicon, *, by_hand: bool = False) -> None:
        self.now = now
        self.by_hand = by_hand
        self.position = now.position
        self.player = now.player
        self.words = words

    def text(self, legal: Step) -> Text:
        verb, args = legal
        if verb in INSTANT:
            return self.words.action(verb), self.outcome(legal)
        text: Text = getattr(self, f"_{verb}")(legal, *args)
        return text

    def emoji(self, legal: Step) -> str | None:
        if legal.verb in ("mark", "fire"):
            return EMOJI[visible_actions(self.position, self.player, int(legal.args[0]))[0].name]
        return EMOJI.get(legal.verb) if legal.verb in (*INSTANT, "order") else None

    def change(self, after: Position) -> str:
        """What the mover has paid and gained by then."""
        words, old, new = self.words, self.player, after.seats[self.player.seat]
        goods = {good: new.goods[good] - old.goods[good] for good in GOODS}
        parts = [
            words.goods({good: n for good, n in goods.items() if n < 0}, "+"),
            words.goods({good: n for good, n in goods.items() if n > 0}, "+"),
            f"+{new.canoes - old.canoes}🛶" if new.canoes > old.canoes else "",
            words.points({track: new.tracks[track] - old.tracks[track] for track in TRACKS}),
            f"+{len(new.turtles) - len(old.turtles)}🐢" if new.turtles != old.turtles else "",
        ]
        return " ".join(filter(None, parts))

    def outcome(self, legal: Step) -> str:
        after = self.position.copy()
        perform(after, legal)
        return self.change(after) or self.words("gives-nothing")

    def offer_letter(self, tile: str) -> str:
        return letter((self.position.display + self.player.set_aside).index(tile))

    def cell(self, cell: str) -> str:
        return f"{cell} · {self.words.actions(visible_actions(self.position, self.player, int(cell)))}"

    def walk(self, walk: Walk) -> Text:
        words, position = self.words, self.position
        here, there, deed = walk.path[0], walk.path[-1], walk.deed
        route = " → ".join(walk.path) if len(walk.path) > 1 else words("walk-in-place")
        cost = words("walk-cost", route=route, count=walk.cost, left=steps_left(position))
        if not deed:
            return words("walk-guard", origin=here, territory=there), joined(
                cost, self._majority(here, there)
            )
        if deed[1] == "guard":
            label = words("walk-fight", place=there, piece="guard", victim=words.seat(int(deed[2]) - 1))
            return label, joined(cost, words("walk-fight-gives"))
        area = area_at(position, there, deed[-1])
        place, piece = words.area(there, area.number, area.yields), position.pieces[area.slot]
        if piece is None:
            return words("walk-scout", area=place, good=words.good(area.yields)), cost
        label = words(f"walk-{deed[0]}", place=place, piece=piece.kind, victim=words.seat(piece.seat))
        return label, joined(cost, words(f"walk-{deed[0]}-gives"))

    def _majority(self, here: str, there: str) -> str:
        """How many territories the walk wins or loses for War."""
        change = self._holds(there, 1) - self._holds(there, 0) + self._holds(here, -1) - self._holds(here, 0)
        return self.words("walk-majority", change=change) if change else ""

    def _holds(self, territory: str, more: int) -> bool:
        if territory not in self.position.map.wild:
            return self.player.village["warrior"] + more > 0
        rivals = (rival.guards.get(territory, 0) for rival in self.position.seats if rival is not self.player)
        return self.player.guards.get(territory, 0) + more > max(rivals)

    def _move(self, legal: Step, *args: str) -> Text:
        return self.walk(Walk.of(legal))

    _act = _move

    def _mark(self, legal: Step, cell: str) -> Text:
        """Go through the tile's actions, playing those that ask for nothing."""
        trial = self.now.then(legal)
        if not self.by_hand:
            trial.collect()
        start = Labeller(trial.then(), self.words)
        notes = []
        while (name := trial.stage) != "end":
            if name in INSTANT or name == "ritual":
                perform(
                    trial.position, step(name) if name in INSTANT else ranked(trial, trial.legal(name))[0]
                )
            else:
                notes.append(Labeller(trial, self.words).prospect(name))
                perform(trial.position, SKIP)
        return self.cell(cell), joined(start.change(trial.position), *notes) or self.words("gives-nothing")

    _fire = _mark

    def prospect(self, action: str) -> str:
        """What the first pending action, which asks for choices, holds out."""
        words, position, player = self.words, self.position, self.player
        if action == "move":
            return words("prospect-move", count=steps_left(position))
        if action == "mask":
            held = kinds_held(position, player)
            made = (c.points for c in available(position, player) if ways_to_show(c.pattern, held))
            points = words.points({"mask": max(made, default=0)})
            return words("prospect-mask", points=points) if points else words("prospect-card")
        if action == "trade":
            kinds = min(len(resources_held(player)), position.pack.figures.economy_max)
            levels = [
                level.level for level in position.pack.levels.values() if ways_to_pay(level, player.goods)
            ]
            if not kinds:
                return words("prospect-no-trade")
            return words(
                "prospect-trade", points=words.points({"economy": kinds}), level=max(levels, default=0)
            )
        return words("prospect-fire" if player.fire is None else "gives-nothing")

    def _order(self, legal: Step) -> Text:
        last = self.position.year == self.position.pack.figures.years
        place = len(self.position.next_order) + 1
        return self.words("label-order"), self.words(
            "gives-order-last" if last else "gives-order", place=place
        )

    def _tribe(self, legal: Step, tribe: str) -> Text:
        words, found = self.words, self.position.pack.tribes[tribe]
        ability = words("each-year", ability=words.ability(found.ability)) if found.ability else ""
        number = self.position.tribes_offered.index(tribe) + 1
        return f"{number} · {words.name(found.name)}", joined(words.goods(found.start), ability)

    def _take(self, legal: Step, new: str, old: str) -> Text:
        label = f"{self.offer_letter(new)} · {self.words.tile(new)}"
        return self.words("label-take", new=label, old=self.words.tile(old)), ""

    def _keep(self, legal: Step) -> Text:
        return self.words("label-keep"), " / ".join(map(self.words.tile, self.player.departed))

    def _ritual(self, legal: Step, *natives: str) -> Text:
        label = self.words.natives(natives) or self.words("label-nobody")
        after = self.now.then(legal).position
        return label[0].upper() + label[1:], joined(self.change(after), self._village(after))

    _recruit = _lose = _ritual

    def _village(self, after: Position) -> str:
        return self.words("gives-village", natives=self.words.census(after.mover.village))

    def _replace(self, legal: Step, territory: str, number: str) -> Text:
        words, area = self.words, area_at(self.position, territory, number)
        place = words.area(territory, number, area.yields)
        label = words("label-replace", area=place, native=words.natives([area.worker]))
        return label, self._village(self.now.then(legal).position)

    def _draw(self, legal: Step, source: str) -> Text:
        if source == "deck":
            return self.words("label-draw-deck"), ""
        top = self.position.discard[-1]
        after = self.position.copy()
        after.mover.known_cards += (top,)
        best = max((after.pack.ceremony[s.args[0]].points for s in show_steps(after, after.mover)), default=0)
        detail = self.words("gives-discard", points=self.words.points({"mask": best})) if best else ""
        return self.words("label-draw-discard", card=self.words.card(top)), detail

    def _show(self, legal: Step, combination: str, *kinds: str) -> Text:
        label = f"+{self.position.pack.ceremony[combination].points} · {self.words.combination(combination)}"
        return label, joined(self.words.kinds(kinds), self.outcome(legal))

    def _barter(self, legal: Step, give: str, get: str) -> Text:
        words, goods = self.words, Counter(self.player.goods)
        goods.update({give: -1, get: 1})
        label = f"{EMOJI[give]} {words.good(give)} → {EMOJI[get]} {words.good(get)}"
        return label, words("gives-stock", goods=words.goods(goods))

    def _smallpox(self, legal: Step) -> Text:
        return self.words("label-smallpox"), ""

    def _buy(self, legal: Step, tile: str, *vegetables: str) -> Text:
        words, ability = self.words, self.position.pack.abilities[tile]
        does = words.ability(ability)
        if ability.effect == "bonus":  # in full, it would not fit a suggestion after the price
            does = words("gives-bonus", action=words.action(ability.on), points=ability.points)
        return f"{tile} · {words.owner(tile)}", joined(self.outcome(legal), does)

    def _pay(self, legal: Step, *resources: str) -> Text:
        return ", ".join(map(self.words.good, resources)), self.outcome(legal)

    def _swap(self, legal: Step, one: str, other: str) -> Text:
        vp = self.words("vp", count=self.position.pack.figures.unused_swap_vp)
        return f"{self.cell(one)} ⇄ {self.cell(other)}", self.words("gives-swap", vp=vp)

    def _use(self, legal: Step, owner: str) -> Text:
        ability = self.position.pack.abilities[owner]
        yields = self.outcome(legal) if ability.action and ability.action.name in INSTANT else ""
        return self.words.owner(owner), joined(self.words.ability(ability), yields)

    def _skip(self, legal: Step) -> Text:
        return self.words("label-skip", action=self.words.action(self.position.pending[0])), ""

    def _done(self, legal: Step) -> Text:
        return self.words("label-done", stage=self.now.stage), ""

    def _end(self, legal: Step) -> Text:
        return self.words("label-end"), ""
