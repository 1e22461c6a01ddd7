"""What to type instead, after a step was refused. Nothing is ever played on a guess."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from render.common.choices import first_few
from render.markdown import escape
from render.presentation import Choice
from render.registry import guide
from render.text import clip, respelled, words_of
from render.typed_step import choice_meant, command_of
from render.voice import Voice
from rules import IllegalStep, View

_NOT_UNDERSTOOD = ("unknown", "unknown-choice", "unreadable")
_MOST_LISTED = 10
_MOST_QUOTED = 80


def advice(view: View, text: str, error: IllegalStep, voice: Voice) -> str:
    """A line of markdown, or nothing if the refusal says enough. `text` is a whole step, with its command."""
    word, _, rest = clip(text, _MOST_QUOTED).partition(" ")
    command, is_understood = command_of(view.game, text), error.reason not in _NOT_UNDERSTOOD
    if command and is_understood:
        return ""
    offers = {
        voice(f"{view.game}-command-{name}.name"): offered
        for name in ([command] if command else guide(view.game).commands)
        if (offered := guide(view.game).offers(view, name, voice))
    }
    for guess in _guesses(word, rest, offers, has_command=bool(command)):
        with suppress(IllegalStep):
            choice_meant(view, "", guess, voice)
            return voice("typed-guess", guess=escape(guess))
    if is_understood or not offers:
        return ""
    if command:
        labels = list(dict.fromkeys(escape(each.label) for offered in offers.values() for each in offered))
        return voice("typed-choices", choices=" / ".join(first_few(labels, _MOST_LISTED)))
    commands = ", ".join(f"`{name}`" for name in offers)
    return voice("typed-commands", commands=commands, example=voice(f"{view.game}-turn-example"))


def _guesses(
    word: str, rest: str, offers: Mapping[str, Sequence[Choice]], *, has_command: bool
) -> Iterator[str]:
    """The text with its spelling mended, or else with the command that it lacks."""
    labels = {name: [each.label for each in offered] for name, offered in offers.items()}
    command = next(iter(offers), "") if has_command else respelled(word, offers)
    if command in labels:
        yield f"{command} {respelled(rest, labels[command])}".strip()
    if has_command:
        return
    for name, named in labels.items():
        text = respelled(f"{word} {rest}".strip(), named)
        if (words := set(words_of(text))) and any(words <= set(words_of(label)) for label in named):
            yield f"{name} {text}"
