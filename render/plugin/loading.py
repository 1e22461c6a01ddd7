"""Makes a plug-in's presentation, after checking its messages, and tries it once in each language."""

from collections.abc import Mapping
from functools import cache
from importlib import import_module
from importlib.util import find_spec

from render.plugin.checks import check_messages
from render.plugin.guide import PluginGuide
from render.plugin.manual import PluginManual
from render.plugin.picture import PluginPainter
from render.plugin.words import PluginNarrator
from render.presentation import Guide, Manual, Narrator, Painter
from render.text import LOCALES
from render.voice import Voice
from rules.plugin.errors import PluginError
from rules.plugin.game import PluginGame

MAX_TOPIC_ID, MAX_TOPIC_TEXT = 60, 1500


@cache
def load(game: PluginGame) -> Mapping[str, object]:
    """Return what a built-in game's modules offer. Raise PluginError, or whatever the plug-in's code does."""
    check_messages(game)
    name = f"{game.package}.presentation"
    module = import_module(name) if find_spec(name) else None
    narrator = PluginNarrator(game, getattr(module, "describe", None))
    painter: Painter = PluginPainter(game, narrator, getattr(module, "draw", None))
    guide, manual = PluginGuide(game), PluginManual(game)
    for locale in LOCALES:
        _try_out(game, narrator, guide, manual, Voice(locale))
    return {"PAINTER": painter, "NARRATOR": narrator, "GUIDE": guide, "MANUAL": manual}


def _try_out(game: PluginGame, narrator: Narrator, guide: Guide, manual: Manual, voice: Voice) -> None:
    """A picture that fails costs a table nothing, as words take its place. Words must work."""
    state = game.start(game.default_pack.player_counts[0], 0)
    view = state.view(state.to_move)
    narrator.describe(view, voice)
    guide.prompt(view, "", voice)
    manual.lesson(view, "", 0, voice)
    events = state.apply(state.legal_steps()[0])
    narrator.narrate(events, state.view(None), voice)
    for topic in manual.topics(game.default_pack, {}, voice):
        if len(topic.id) > MAX_TOPIC_ID or len(topic.text) > MAX_TOPIC_TEXT:
            limits = f"{MAX_TOPIC_ID} characters for its id and {MAX_TOPIC_TEXT} for its text"
            raise PluginError(f"the topic '{topic.id}' in {voice.locale} is over the limits of {limits}")
