"""Drives a draft as the host does."""

from render.draft import Draft, Tap
from render.glenmore.guide import GUIDE
from render.glenmore.words import NARRATOR
from render.voice import Voice
from tests.rules.glenmore.scenes import clan, scene

NAMES = ("Ann", "Bob", "Cat", "Dan", "Eve")
EN, FR = Voice("en", NAMES), Voice("fr", NAMES)


def farm(track="1-field", coins=4, **settings):
    """A full forest, a meadow and a sheep butcher around n1e1, a quarry further off, and two members."""
    display = "e1 0-forest-road wood wood wood, n1 0-meadow-river sheep, w1 0-quarry-road stone, "
    display += "n2 0-pasture-river, n2e1 1-butcher-sheep"
    settings = {"levels": {"wood": 2, "sheep": 1}} | settings
    return scene(clan(display, "home n1", coins=coins), track=f"0 1 2 3 {track}", **settings)


def spaced(text):
    """Text with its no-break spaces made plain, to compare with what a test spells out."""
    return text.replace("\u00a0", " ").replace("\u202f", " ")


def choices(prompt):
    return {choice.key: choice for menu in prompt.menus for choice in menu.choices}


def tapped(state, *keys):
    draft = Draft(state.view(state.to_move))
    for key in keys:
        prompt = draft.prompt(EN)
        draft.add(Tap.of((choices(prompt) | {confirm.key: confirm for confirm in prompt.confirms})[key]))
    return draft


def played(draft):
    return "; ".join(map(str, draft.steps))


def typed(draft, text, voice=EN):
    command, _, rest = text.partition(" ")
    return GUIDE.read(draft.view, command, rest, voice)


def told(events, view, voice=EN):
    return [spaced(line) for line in NARRATOR.narrate(events, view, voice)]
