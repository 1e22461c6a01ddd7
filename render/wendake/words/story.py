"""Events as sentences: one for a turn or a part of one, with its player named once."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from render.wendake.vocabulary import Vocabulary
from rules.steps import Event, Json
from rules.wendake import View

_UNTOLD = ("slide", "reshuffle", "final")
_LAST_OF_A_LINE = ("end", "restore", "tribe")
# Several of these in a row make one clause.
_MERGED = ("gain", "scout", "guard", "replace", "barter", "turtle")


@dataclass
class _Act:
    """An event with its secret, and the `score` events that it earned."""

    kind: str
    data: Json
    scores: list[Json] = field(default_factory=list)


def tell(events: Sequence[Event], view: View, words: Vocabulary) -> list[str]:
    lines = []
    for run in _runs(events):
        seat = run[0].seat
        if seat is None:
            lines += [_announce(event, words) for event in run]
        elif run[0].kind != "turtles" or run[0].data["turtles"]:
            clauses = _Teller(view, words).clauses(_acts(run)) or [words("told-end")]
            lines.append(words("told", name=words.seat(seat), deeds=_in_turn(clauses, words)))
    return lines


def _in_turn(clauses: Sequence[str], words: Vocabulary) -> str:
    """`a and b`, or `a, b, then c`."""
    if len(clauses) <= 2:
        return words.all(clauses)
    return words("told-then", others=", ".join(clauses[:-1]), last=clauses[-1])


def _runs(events: Sequence[Event]) -> list[list[Event]]:
    runs: list[list[Event]] = []
    for event in events:
        if event.kind in _UNTOLD:
            continue
        if not runs or runs[-1][-1].seat != event.seat or runs[-1][-1].kind in _LAST_OF_A_LINE:
            runs.append([])
        runs[-1].append(event)
    return runs


def _announce(event: Event, words: Vocabulary) -> str:
    data = event.data
    if event.kind == "display":
        return words("told-display", level=data["level"])
    if event.kind == "game-over":
        ranking = sorted(range(len(data["scores"])), key=data["places"].__getitem__)
        scores = ", ".join(f"{words.seat(seat)} {data['scores'][seat]}" for seat in ranking)
        return words("told-game-over", scores=scores)
    key = "last-year" if event.kind == "year" and data["year"] == words.pack.figures.years else event.kind
    return words(f"told-{key}", year=data["year"], order=words.seats(data["order"]))


def _acts(run: Sequence[Event]) -> list[_Act]:
    acts: list[_Act] = []
    for event in run:
        kind, data = event.kind, event.data | (event.secret or {})
        before = acts[-1] if acts else _Act("", {})
        if kind == "score":
            before.scores.append(data)
            continue
        if kind == "gain" and before.kind == "ability":
            data |= acts.pop().data
        if kind == "move":
            kind = data["deed"] or "guard"
            if before.kind == "guard" and before.data["to"] == data["from"]:  # the same Guard walks on
                data["from"] = acts.pop().data["from"]
        acts.append(_Act(kind, data))
    return acts


class _Teller:
    """Each method tells the events of its name, given their data."""

    def __init__(self, view: View, words: Vocabulary) -> None:
        self.view = view
        self.words = words
        self.scouted: set[str] = set()
        self.played = ""  # the tile just named

    def clauses(self, acts: Sequence[_Act]) -> list[str]:
        clauses = []
        for kind, run in groupby(acts, lambda act: act.kind):
            method: Callable[..., str] = getattr(self, kind.replace("-", "_"))
            for group in [list(run)] if kind in _MERGED else [[act] for act in run]:
                clause = method(*(act.data for act in group))
                self.played = self.played if kind in ("mark", "fire") else ""
                clauses.append(clause + self._earned([score for act in group for score in act.scores]))
        return list(filter(None, clauses))

    def _earned(self, scores: Sequence[Json]) -> str:
        words = self.words
        gained: Counter[str] = Counter()
        for score in scores:
            gained[score["track"]] += score["gained"]
        notes = [f"**{words.points(gained)}**"] if gained.total() else []
        if helpers := [words.owner(score["ability"]) for score in scores if score["ability"]]:
            notes.append(words("told-bonus", abilities=words.all(helpers)))
        if any(score["gained"] < score["points"] for score in scores):
            notes.append(words("told-track-full"))
        return f" ({', '.join(notes)})" if notes else ""

    def _area(self, territory: str, data: Json) -> str:
        return self.words.area(territory, data["area"], data["yields"])

    def _produce(self, key: str, data: Json) -> str:
        goods = self.words.goods(data["goods"])
        return self.words(f"told-{key}", goods=goods) if goods else self.words(f"told-{key}-nothing")

    def tribe(self, data: Json) -> str:
        return self.words("told-tribe", tribe=self.words.owner(data["tribe"]))

    def mark(self, data: Json) -> str:
        self.played = self.words.actions(data["actions"])
        return self.words("told-mark", tile=self.played, cell=data["cell"])

    def fire(self, data: Json) -> str:
        self.played = self.words.actions(data["actions"])
        return self.words("told-fire", tile=self.played, cell=data["cell"])

    def order(self, data: Json) -> str:
        return self.words("told-order-last" if self.view.last_year else "told-order", place=data["place"])

    def swap(self, data: Json) -> str:
        return self.words("told-swap", one=data["cells"][0], other=data["cells"][1])

    def ability(self, data: Json) -> str:
        return self.words("told-ability", ability=self.words.owner(data["ability"]))

    def gain(self, *gains: Json) -> str:
        goods = sum((Counter(gain["goods"]) for gain in gains), Counter[str]())
        sources = self.words.all(self.words.owner(gain["ability"]) for gain in gains)
        return self.words("told-gain", goods=self.words.goods(goods), abilities=sources)

    def canoe(self, data: Json) -> str:
        return self.words("told-canoe" if data["lake"] else "told-canoe-nothing", count=data["canoes"])

    def harvest(self, data: Json) -> str:
        return self._produce("harvest", data)

    def hunt(self, data: Json) -> str:
        return self._produce("hunt", data)

    def fish(self, data: Json) -> str:
        return self._produce("fish", data)

    def tan(self, data: Json) -> str:
        return self._produce("tan", data)

    def guard(self, *moves: Json) -> str:
        self.scouted = set()  # "replaces them" would now mean these Guards
        paths = (self.words.text(f"{move['from']} → {move['to']}") for move in moves)
        return self.words("told-guard", count=len(moves), paths=", ".join(paths))

    def scout(self, *moves: Json) -> str:
        areas = [self._area(move["to"], move) for move in moves]
        self.scouted = set(areas)
        return self.words("told-scout", count=len(areas), areas=self.words.all(areas))

    def fight(self, data: Json) -> str:
        words = self.words
        place = self._area(data["to"], data) if data["area"] else words.text(data["to"])
        return words("told-fight", piece=data["piece"], victim=words.seat(data["victim"]), place=place)

    def drive(self, data: Json) -> str:
        victim = self.words.seat(data["victim"])
        return self.words("told-drive", piece=data["piece"], victim=victim, area=self._area(data["to"], data))

    def replace(self, *swaps: Json) -> str:
        areas = [self._area(swap["territory"], swap) for swap in swaps]
        return self.words(
            "told-replace-them" if set(areas) == self.scouted else "told-replace",
            count=len(areas),
            areas=self.words.all(areas),
            natives=self.words.natives(swap["native"] for swap in swaps),
        )

    def war(self, data: Json) -> str:
        return self.words("told-war", count=len(data["territories"]))

    def turtle(self, *turtles: Json) -> str:
        words = self.words
        named = [words.stack(turtle["stack"], self.view.rules) for turtle in turtles]
        if "vp" in turtles[0]:
            rewards = (words.reward(turtle["vp"], turtle["tracks"]) for turtle in turtles)
            named = [words("pair", name=name, value=gift) for name, gift in zip(named, rewards, strict=True)]
        return words("told-turtle", count=len(turtles), stacks=" · ".join(named))

    def draw(self, data: Json) -> str:
        if not data["card"]:
            return self.words("told-draw-unseen")
        return self.words(f"told-draw-{data['source']}", card=self.words.card(data["card"]))

    def turn_up(self, data: Json) -> str:
        return self.words("told-turn-up", card=self.words.card(data["card"]))

    def show(self, data: Json) -> str:
        kinds = self.words.kinds(self.view.pack.cards[card].kind for card in data["cards"])
        return self.words("told-show", combination=self.words.combination(data["combination"]), cards=kinds)

    def barter(self, *barters: Json) -> str:
        give, get = (Counter(barter[side] for barter in barters) for side in ("give", "get"))
        if give != get:  # what was bartered on again is not worth telling
            give, get = give - get, get - give
        return self.words("told-barter", give=self.words.goods(give), get=self.words.goods(get))

    def smallpox(self, data: Json) -> str:
        ward = self.words.owner(data["ward"]) if data["ward"] else ""
        return self.words(f"told-smallpox-{data['outcome']}", ward=ward)

    def lose(self, data: Json) -> str:
        return self.words("told-lose", natives=self.words.natives([data["native"]]))

    def buy(self, data: Json) -> str:
        return self.words(
            "told-buy", tile=self.words.owner(data["tile"]), goods=self.words.stock(data["goods"])
        )

    def pay(self, data: Json) -> str:
        return self.words("told-pay", goods=self.words.goods(data["goods"]))

    def ritual(self, data: Json) -> str:
        return self.recruit(data) if data["natives"] else self.words("told-ritual", count=data["sets"])

    def recruit(self, data: Json) -> str:
        return self.words("told-recruit", natives=self.words.natives(data["natives"]))

    def _declined(self, actions: str) -> str:
        return self.words("told-unused" if actions == self.played else "told-skip", actions=actions)

    def skip(self, data: Json) -> str:
        return self._declined(self.words.action(data["action"]))

    def end(self, data: Json) -> str:
        return self._declined(self.words.actions(data["declined"])) if data["declined"] else ""

    def restore(self, data: Json) -> str:
        if not data["taken"]:
            return self.words("told-keep")
        key = "told-take" if data["source"] == "display" else "told-take-back"
        return self.words(key, new=self.words.tile(data["taken"]), old=self.words.tile(data["set_aside"]))

    def turtles(self, data: Json) -> str:
        vp = sum(turtle["vp"] for turtle in data["turtles"])
        return self.words("told-turtles", count=len(data["turtles"]), vp=self.words("vp", count=vp))
