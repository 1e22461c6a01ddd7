"""The rulebook: chapters with the pack's own figures, then an entry for each component."""

from collections import Counter
from collections.abc import Iterator

from render.presentation import Topic
from render.text import clip
from render.wendake.vocabulary import EMOJI, Vocabulary
from rules.wendake import ACTIONS, GOODS, Ability, Tribe

MAX_TEXT = 1500
_FIRST = ("overview", "turn", "scoring", "pieces")
_LAST = ("combat", "turtles", "abilities", "restore", "secrets", "controls", "notation", "rule-sets")


class Rulebook:
    def __init__(self, words: Vocabulary, rules: str, version: int) -> None:
        self.words = words
        self.titles = words.in_form("plain")
        self.pack = words.pack
        self.rules = rules
        self.version = version
        self.figures = self._figures()

    def topics(self) -> list[Topic]:
        topics = [
            *map(self._chapter, _FIRST),
            *map(self._action, (*ACTIONS, "ritual")),
            *map(self._chapter, _LAST),
            *self._tiles(),
            *self._progress(),
            *map(self._tribe, (self.pack.common_tribe, *self.pack.tribes.values())),
            *self._combinations(),
            *self._stacks(),
        ]
        return [
            topic._replace(text=clip(topic.text, MAX_TEXT), keywords=self.words.keywords(topic.id))
            for topic in topics
        ]

    def _figures(self) -> dict[str, str | int]:
        words, pack, figures = self.words, self.pack, self.pack.figures
        prices = (
            words(
                "rule-price",
                level=level.level,
                price=words.stock(level.cost),
                economy=level.economy_points,
                points=level.track_points,
            )
            for level in pack.levels.values()
        )
        return {
            "rules": self.rules,
            "version": self.version,
            "years": figures.years,
            "change": figures.last_level1_year,
            "top": figures.track_max,
            "economy": figures.economy_max,
            "recruits": figures.ritual_recruits,
            "swap": words("vp", count=figures.unused_swap_vp),
            "village": words.census(figures.village),
            "longhouse": words.census(figures.longhouse),
            "canoes": figures.canoes_on_lakes + figures.canoes_in_reserve,
            "goods": ", ".join(f"{EMOJI[good]} {words.good(good)}" for good in GOODS),
            "prices": "\n".join(prices),
            "cards": len(pack.deck),
            "skulls": sum(pack.cards[card].skull for card in pack.deck),
            "kinds": words.all(map(words.kind, pack.mask_kinds)),
            "combinations": ", ".join(f"{words.name(c.name)} +{c.points}" for c in pack.ceremony.values()),
            "stacks": words.some(words.stack(stack, self.rules) for stack in pack.stacks),
        }

    def _chapter(self, chapter: str) -> Topic:
        return Topic(
            chapter, self.words(f"rule-{chapter}.title"), self.words(f"rule-{chapter}", **self.figures)
        )

    def _action(self, action: str) -> Topic:
        tiles = [tile for tile in self.pack.tiles.values() if any(a.name == action for a in tile.actions)]
        simplest = min(tiles, key=lambda tile: len(tile.actions), default=None)
        text = self.words(f"rule-{action}", **self.figures)
        return Topic(action, self.titles.action(action), text, f"action:{simplest.id}" if simplest else None)

    def _entry(self, kind: str, id: str, name: str, *lines: str) -> Topic:
        title = self.titles(f"entry-{kind}.title", name=name)
        return Topic(f"{kind}:{id}", title, "\n".join(lines), f"{kind}:{id}")

    def _tiles(self) -> Iterator[Topic]:
        words = self.words
        for tile in self.pack.tiles.values():
            lines = [
                "- "
                + words("pair", name=f"**{words.action(action)}**", value=words(f"rule-{action.name}.brief"))
                for action in tile.actions
            ]
            head = words("entry-action", level=tile.level, count=len(tile.actions))
            yield self._entry("action", tile.id, self.titles.tile(tile.id), head, *lines)

    def _ability(self, ability: Ability) -> str:
        return self.words(
            "entry-ability", ability=self.words.ability(ability), active="yes" if ability.active else "no"
        )

    def _progress(self) -> Iterator[Topic]:
        words = self.words
        for tile in self.pack.progress.values():
            level = self.pack.levels[tile.level]
            points = Counter(economy=level.economy_points) + Counter({tile.track: level.track_points})
            text = words(
                "entry-progress",
                level=tile.level,
                price=words.in_form("spoken").stock(level.cost),
                points=words.points(points) or words("nothing"),
            )
            name = f"{self.titles.name(tile.name)} ({tile.id})"
            yield self._entry("progress", tile.id, name, text, self._ability(tile.ability))

    def _tribe(self, tribe: Tribe) -> Topic:
        side = "common" if tribe is self.pack.common_tribe else "unique"
        text = self.words("entry-tribe", side=side, goods=self.words.in_form("spoken").stock(tribe.start))
        ability = [self._ability(tribe.ability)] if tribe.ability else []
        return self._entry("tribe", tribe.id, self.titles.name(tribe.name), text, *ability)

    def _combinations(self) -> Iterator[Topic]:
        words = self.words
        for row in self.pack.ceremony.values():
            example = [
                kind
                for kind, size in zip(self.pack.mask_kinds, row.pattern, strict=False)
                for _ in range(size)
            ]
            text = words(
                "entry-combination",
                count=sum(row.pattern),
                example=words.kinds(example),
                points=words.points({"mask": row.points}),
                spaces=row.spaces_under(self.rules),
            )
            yield self._entry("combination", row.id, self.titles.name(row.name), text)

    def _stacks(self) -> Iterator[Topic]:
        words = self.words
        for stack in self.pack.stacks.values():
            rewards = dict.fromkeys(words.reward(turtle.vp, turtle.tracks) for turtle in stack.tiles)
            counted = words("entry-counted", what=f"{stack.counts}-{self.rules}")
            text = words("entry-turtle", counted=counted, needs=stack.needs)
            name = self.titles.stack(stack.id, self.rules)
            yield self._entry("turtle", stack.id, name, text, *(f"- {reward}" for reward in rewards))
