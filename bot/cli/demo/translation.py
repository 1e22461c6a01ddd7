"""Discord shows commands in the reader's language and sends the bot their default names. simcord does not."""

from collections.abc import Mapping
from typing import Any

from rules.steps import Json

# Each name as shown, with its default name and the same table for its options.
_Names = dict[str, tuple[str, "_Names"]]


class CommandNames:
    def __init__(self, locale: str) -> None:
        self._locale = locale
        self._names: _Names = {}

    def translate(self, commands: dict[tuple[str, int], Json]) -> None:
        """Rewrite simcord's list of commands, which is keyed by name and type."""
        listed = list(commands.values())
        self._names = self._translate(listed)
        commands.clear()
        commands.update({(command["name"], command["type"]): command for command in listed})

    def _translate(self, nodes: list[Json]) -> _Names:
        names: _Names = {}
        for node in nodes:
            default = node["name"]
            for field in ("name", "description"):
                if translated := (node.get(f"{field}_localizations") or {}).get(self._locale):
                    node[field] = translated
            self._translate(node.get("choices") or [])
            names[node["name"]] = (default, self._translate(node.get("options") or []))
        return names

    def as_shown(self, command: str) -> tuple[str, dict[str, str]]:
        """From a command's default name, such as `game new`: its name as shown, and its options' names."""
        words, names = [], self._names
        for word in command.split():
            shown, names = next(
                (shown, inner) for shown, (default, inner) in names.items() if default == word
            )
            words.append(shown)
        return " ".join(words), {default: shown for shown, (default, _) in names.items()}

    def as_sent(self, data: Mapping[str, Any]) -> Json:
        """An interaction's data as the bot would get it."""
        return _by_default_name(data, self._names)


def _by_default_name(node: Mapping[str, Any], names: _Names) -> Json:
    if node.get("name") not in names:
        return dict(node)
    default, inner = names[node["name"]]
    options = [_by_default_name(option, inner) for option in node.get("options") or []]
    return {**node, "name": default, "options": options}
