"""One typed step, as the choice that it means: its notation, a command and its words, or a button's label."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from render.common.choices import joined
from render.presentation import Choice
from render.registry import guide
from render.text import LOCALES, fold, has, say, words_of
from render.voice import Voice
from rules import GAMES, IllegalStep, Step, View
from rules.kit.trial import Trial


def spellings(key: str) -> set[str]:
    """A message, folded, in every language."""
    return {fold(say(locale, key)) for locale in LOCALES}


def synonyms(key: str) -> set[str]:
    """The words that a message lists, folded, in every language."""
    return {word for listed in spellings(key) for word in listed.split(", ")} if has(key) else set()


def command_of(game: str, text: str) -> str | None:
    """The command that the text begins with: by its name in any language, or else by a synonym."""
    commands, (word, _, rest) = guide(game).commands, fold(text).partition(" ")
    named = [name for name in commands if word in spellings(f"{game}-command-{name}.name")]
    # Alone, a synonym may be a button's label, such as Trade.
    if rest and not named:
        named = [name for name in commands if word in synonyms(f"{game}-synonyms-{name}")]
    return named[0] if named else None


def voices(voice: Voice) -> list[Voice]:
    """The reader's, then one for each other language."""
    return [voice, *(Voice(locale) for locale in LOCALES if locale != voice.locale)]


def choice_meant(view: View, focus: str, text: str, voice: Voice, command: str | None = None) -> Choice:
    """Raise IllegalStep if there is none. The text of a slash `command` is only what follows its name."""
    try:
        choice = _read(view, text, voice, command)
    except IllegalStep:
        # `barter corn` and the step `fish` are not the buttons that pay Corn or Fish.
        may_be_label = command is None and not _is_notation(view.game, text)
        labelled = _by_label(view, focus, text, voice) if may_be_label else None
        if button := labelled or _by_confirm(view, focus, text, voice, command):
            return button
        raise
    return _within_focus(view, focus, choice, voice) if focus else choice


def view_after(view: View, steps: Sequence[Step]) -> View:
    return Trial.of(GAMES[view.game], view).then(*steps).view


def _is_notation(game: str, text: str) -> bool:
    try:
        GAMES[game].parse(text)
    except IllegalStep:
        return False
    return True


def _read(view: View, text: str, voice: Voice, command: str | None) -> Choice:
    game = view.game
    if command:
        return _read_command(view, command, text, voice)
    try:
        step = GAMES[game].parse(text)
        Trial.of(GAMES[game], view).then(step)
    except IllegalStep:
        if name := command_of(game, text):
            return _read_command(view, name, text.partition(" ")[2], voice)
        raise
    return Choice(str(step), text, steps=(step,))


def _read_command(view: View, command: str, text: str, voice: Voice) -> Choice:
    try:
        return guide(view.game).read(view, command, text, voice)
    except IllegalStep as error:
        # With nothing after the command, a refusal quotes the command.
        if error.details.get("text") == "":
            error.details["text"] = voice(f"{view.game}-command-{command}.name")
        raise


def _buttons(view: View, focus: str, voice: Voice) -> Iterator[Choice]:
    prompt = guide(view.game).prompt(view, focus, voice)
    yield from (choice for menu in prompt.menus for choice in menu.choices)
    yield from prompt.confirms


def _by_label(view: View, focus: str, text: str, voice: Voice) -> Choice | None:
    """A label may be typed without its signs and emoji, unless they are all that tells it from another."""
    for each in voices(voice):
        buttons = list(_buttons(view, focus, each))
        if fold(text) in map(fold, each("typed-end").split(", ")):
            # The plain Confirm has no label.
            return next((button for button in buttons if not button.label), None)
        buttons = [button for button in buttons if button.label]
        for spelling in (fold, words_of):
            found = [button for button in buttons if spelling(text) in map(spelling, _as_shown(button))]
            if found and spelling(text) and (spelling is fold or len(found) == 1):
                return found[0]
    return None


def _as_shown(button: Choice) -> list[str]:
    return [joined(button.label, more) for more in ("", button.cost, button.detail)]


def _by_confirm(view: View, focus: str, text: str, voice: Voice, command: str | None) -> Choice | None:
    """A Confirm button may play other steps before the one that it is named for."""
    for confirm in guide(view.game).prompt(view, focus, voice).confirms:
        if before := confirm.steps[:-1]:
            with suppress(IllegalStep):
                if _read(view_after(view, before), text, voice, command).steps == confirm.steps[-1:]:
                    return confirm
    return None


def _within_focus(view: View, focus: str, choice: Choice, voice: Voice) -> Choice:
    """What is typed into a turn played by hand stays by hand, as the same choice's button would."""
    for button in _buttons(view, focus, voice):
        if button.key == choice.key and button.steps == choice.steps[: len(button.steps)]:
            return button
    return choice
