"""Playing Wendake as a person does: through a draft, by the guide's prompts or its commands."""

from functools import cache
from random import Random

from render.draft import Draft, Tap
from render.voice import Voice
from render.wendake.guide import GUIDE
from rules.wendake import GAME
from tests.rules.wendake.tables import pack_with, pinned

NAMES = ("Ann", "Bob", "Cy", "Di")
EN, FR = Voice("en", NAMES), Voice("fr", NAMES)


def spaced(text):
    """With ordinary spaces, to compare with what a test spells out."""
    return text.replace("\u00a0", " ")


def choices_of(prompt):
    return [choice for menu in prompt.menus for choice in menu.choices]


def texts(steps):
    return [str(step) for step in steps]


class Panel:
    """The mover's draft on an arranged table."""

    def __init__(self, table, voice=EN):
        self.draft = Draft(table.state.view(table.state.to_move))
        self.voice = voice

    @property
    def prompt(self):
        return self.draft.prompt(self.voice)

    @property
    def steps(self):
        return texts(self.draft.steps)

    def choice(self, key):
        return {choice.key: choice for choice in choices_of(self.prompt)}[key]

    def tap(self, *keys):
        for key in keys:
            self.draft.add(Tap.of(self.choice(key)))
        return self

    def read(self, command, text):
        return GUIDE.read(self.draft.view, command, text, self.voice)


@cache
def odd_pack():
    """A valid pack at the limits: long ids, markdown in long names, five masks, rare abilities."""

    def rename(node):
        for key, value in node.items() if isinstance(node, dict) else enumerate(node):
            if isinstance(value, dict) and set(value) == {"en", "fr"}:
                node[key] = {
                    locale: f"{name[:24]} *_@everyone_*".ljust(40, "W") for locale, name in value.items()
                }
            elif isinstance(value, dict | list):
                rename(value)

    def change(data):
        rename(data)
        for kind in data["masks"]["kinds"]:
            kind.update(id=kind["id"].ljust(24, "x"), cards=1, skulls=1)
        data["masks"]["ceremony"] = [row for row in data["masks"]["ceremony"] if max(row["pattern"]) == 1]
        actions = ("mask", "trade", "war", "hunt", "move:9")
        for number, tile in enumerate(data["progress"]["tile"][:10] + data["tribes"]["tribe"]):
            tile["ability"] = {"effect": "action", "action": actions[number % len(actions)]}
        for tile in data["actions"]["level1"][:8]:
            tile["actions"] = ["war", "fire", "harvest"]
        data["game"]["game"].update(years=3, last_level1_year=1, track_max=5, economy_max=3)

    return pack_with(change)


@cache
def positions(seed, odd=False):
    """Every position of a game of random steps, in which turns are seldom cut short."""
    options = {"rules": ("published", "sheet")[seed % 2], "tribes": "unique"}
    state = GAME.start(2 + seed % 3, seed, options, pack=odd_pack() if odd else pinned())
    rng, found = Random(seed), []
    while not state.over:
        found.append(state.copy())
        verbs = sorted({step.verb for step in state.legal_steps()})
        verb = rng.choices(verbs, [0.05 if v in ("skip", "done", "end", "swap") else 1 for v in verbs])[0]
        state.apply(rng.choice([step for step in state.legal_steps() if step.verb == verb]))
    return found


def one_of_each_kind(states):
    """The last position for each set of legal verbs."""
    return list({frozenset(step.verb for step in state.legal_steps()): state for state in states}.values())
