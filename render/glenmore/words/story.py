"""Events as a story: a sentence for each turn, then the die and any scoring."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from render.glenmore.vocabulary import Vocabulary, whole_walks
from render.glenmore.words.score import final_sources, points_from, scoring_sources, signed
from rules.glenmore import View
from rules.steps import Event, Json


def tell(events: Sequence[Event], view: View, words: Vocabulary) -> list[str]:
    # A player's turns are always parted by the table's events, since each ends with a draw.
    lines: list[str] = []
    for seat, run in groupby(events, key=lambda event: event.seat):
        passage = _Passage(list(run), view, words)
        lines += passage.between_turns() if seat is None else [passage.turn(seat)]
    return list(filter(None, lines))


@dataclass(frozen=True)
class _Passage:
    """A run of events by one player, or by the table."""

    events: Sequence[Event]
    view: View
    words: Vocabulary

    def _all(self, *kinds: str) -> list[Json]:
        return [event.data for event in self.events if event.kind in kinds]

    def _say(self, key: str, /, **args: str | int) -> str:
        return self.words(f"story-{key}", **args)

    def _tiles(self, found: Sequence[Json]) -> str:
        return self.words.all([self.words.named(self.view.tiles[data["tile"]]) for data in found])

    def _cut(self, kind: str) -> tuple["_Passage", "_Passage"]:
        """Part the events before the first of a kind from the others."""
        index = next((i for i, event in enumerate(self.events) if event.kind == kind), len(self.events))
        before, after = self.events[:index], self.events[index:]
        return _Passage(before, self.view, self.words), _Passage(after, self.view, self.words)

    def turn(self, seat: int) -> str:
        before, after = self._cut("placed" if self._all("took", "placed") else "activated")
        first = [*before._sales(), *before._taking(), *after._placing()]
        rest = [*after._sales(), *after._trades(), *self._movement()]
        name = self.words.seat(seat)
        if first and rest:
            return self._say("then", name=name, first=self.words.all(first), rest=self.words.all(rest))
        clauses = first or rest or ([self._say("ends")] if self._all("ended") else [])
        return self.words("story", name=name, first=self.words.all(clauses)) if clauses else ""

    def _sales(self) -> Iterator[str]:
        if sales := self._all("sold"):
            coins = self.words.count("coins", sum(sale["price"] for sale in sales))
            yield self._say(
                "sells", goods=self.words.goods([sale["resource"] for sale in sales]), coins=coins
            )

    def _payment(self) -> str:
        """What was handed over, with the price of whatever had to be bought."""
        owned, purchases = [data["item"] for data in self._all("paid")], self._all("bought")
        bought = [data["resource"] for data in purchases]
        whole = self.words.goods(owned + bought) if owned or bought else ""
        if not bought:
            return whole
        price = self.words.count("coins", sum(data["price"] for data in purchases))
        key = "partly-bought" if owned else "bought"
        return self._say(key, goods=whole, bought=self.words.goods(bought), coins=price)

    def _taking(self) -> Iterator[str]:
        payment = self._payment()
        if taken := self._all("took"):
            yield self._say("takes-for" if payment else "takes", tile=self._tiles(taken), goods=payment)
        elif discarded := self._all("discarded"):
            yield self._say("discards", tile=self._tiles(discarded))
        elif payment:
            yield self._say("pays", goods=payment)

    def _placing(self) -> Iterator[str]:
        for data in self._all("placed"):
            yield self._say("places", cell=self.words.code(data["cell"]))
        items = [data["resource"] for data in self._all("produced")]
        for data in self._all("gained"):
            if data["item"] != "movement":
                items += [data["item"]] * data["amount"]
        gains = self.words.amounts(items, emoji=True) + [self._say("card") for _ in self._all("card")]
        if gains:
            yield self._say("collects", goods=self.words.all(gains))

    def _trades(self) -> Iterator[str]:
        start = 0
        for index, event in enumerate(self.events):
            if event.kind == "traded":
                payment = _Passage(self.events[start:index], self.view, self.words)._payment()
                item, verb = ("whisky", "distils") if event.data["whisky"] else ("vp", "trades")
                payment = payment or self.words.goods(event.data["payment"])
                yield self._say(verb, goods=payment, gain=self.words.count(item, event.data[item]))
                start = index
        if unfinished := _Passage(self.events[start:], self.view, self.words)._payment():
            yield self._say("pays", goods=unfinished)

    def _movement(self) -> Iterator[str]:
        walks = whole_walks((data["origin"], data["target"]) for data in self._all("moved"))
        told = [
            self._say("walk", origin=self.words.code(origin), target=self.words.code(target))
            for origin, target in walks
        ]
        if told:
            yield self._say("moves", n=len(told), walks=self.words.all(told))
        if promoted := self._all("promoted"):
            yield self._say("promotes", n=len(promoted))

    def between_turns(self) -> Iterator[str]:
        track = []
        if rolls := self._all("rolled"):
            faces = self.words.all([str(data["roll"]) for data in rolls])
            track.append(self._say("die", rolls=faces, tiles=self._tiles(rolls), n=len(rolls)))
        if dropped := self._all("dropped"):
            track.append(self._say("dropped", tiles=self._tiles(dropped), n=len(dropped)))
        if track:
            yield " ".join(track)
        for data in self._all("scoring"):
            gains = self._gains([scoring_sources(line) for line in data["lines"]])
            yield self._say("scoring", number=data["number"]) + gains
        for data in self._all("final"):
            yield self._say("final") + self._gains([final_sources(line) for line in data["lines"]])

    def _gains(self, by_seat: Sequence[dict[str, int]]) -> str:
        return "".join(
            f"\n- {self._say('gain', name=self.words.seat(seat), vp=signed(sum(sources.values())))}"
            + points_from(self.words, sources)
            for seat, sources in enumerate(by_seat)
        )
