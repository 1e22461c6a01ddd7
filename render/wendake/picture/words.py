"""The words on a picture: our own messages, and a pack's names for things."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from render.text import say
from rules.wendake import SCORING_ACTIONS, Ability, Action, Name, WendakePack


@lru_cache(maxsize=1024)
def _message(locale: str, key: str, **args: int | str) -> str:
    return say(locale, f"wendake-picture-{key}", **args)


@dataclass(frozen=True)
class Words:
    pack: WendakePack
    locale: str

    def __call__(self, key: str, /, **args: int | str) -> str:
        return _message(self.locale, key, **args)

    def of(self, name: Name) -> str:
        return name.text(self.locale)

    def name(self, group: str, key: str) -> str:
        return self.of(self.pack.names[group][key])

    def term(self, key: str) -> str:
        return self.name("terms", key)

    def actions(self, actions: Iterable[Action]) -> str:
        return " + ".join(
            self.name("actions", name) + (f"\u00a0{steps}" if steps else "") for name, steps in actions
        )

    def ability(self, ability: Ability) -> str:
        if ability.action:
            return self("ability.action", action=self.actions([ability.action]))
        if ability.on:
            track = self.name("tracks", SCORING_ACTIONS[ability.on])
            action = self.name("actions", ability.on)
            return self("ability.bonus", action=action, track=track, points=ability.points)
        goods = ", ".join(f"{self.name('goods', good)}\u00a0×{n}" for good, n in ability.goods.items())
        return self(f"ability.{ability.effect}", goods=goods, count=ability.count)
