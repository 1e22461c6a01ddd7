"""Fluent files as messages: Longtable's own, and those of each plug-in, which are kept apart."""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path
from typing import TYPE_CHECKING, Any

from fluent.runtime import FluentBundle, FluentResource, resolver
from fluent.syntax import FluentParser, ast

from rules.decoding import decode
from rules.plugin.errors import PluginError

if TYPE_CHECKING:
    from rules.plugin.game import PluginGame

# Fluent refuses an argument of over 2500 characters, and a list of a pack's names can be far longer.
resolver.MAX_PART_LENGTH = 1_000_000


class Catalog:
    """The messages of one language."""

    def __init__(self, locale: str, resources: Iterable[ast.Resource]) -> None:
        self.locale = locale
        self._bundle = FluentBundle([locale], use_isolating=False)
        self._with_numbers = lru_cache(maxsize=4096)(lambda key, *args: self._format(key, dict(args)))
        messages = []
        for resource in resources:
            self._bundle.add_resource(resource)
            messages += [entry for entry in resource.body if isinstance(entry, ast.Message)]
        # In the order of the files.
        self.ids = dict.fromkeys(message.id.name for message in messages).keys()
        self.prefixes = {name.partition("-")[0] for name in self.ids}
        # What has text: `id` or `id.attribute`.
        self.keys = {message.id.name for message in messages if message.value}
        self.keys |= {
            f"{message.id.name}.{each.id.name}" for message in messages for each in message.attributes
        }

    def format(self, key: str, args: dict[str, Any]) -> str:
        # Text may be a person's name, so only messages without any are kept.
        if all(type(value) is int for value in args.values()):
            return self._with_numbers(key, *args.items())
        return self._format(key, args)

    def _format(self, key: str, args: dict[str, Any]) -> str:
        name, _, attribute = key.partition(".")
        message = self._bundle.get_message(name)
        pattern = message.attributes[attribute] if attribute else message.value
        assert pattern is not None
        text, errors = self._bundle.format_pattern(pattern, args)
        if errors:
            raise LookupError(f"{key} in {self.locale}: {errors[0]}")
        return str(text)


def catalog_files(locale: str) -> list[Path]:
    return sorted(Path(__file__).parent.glob(f"**/locales/{locale}/*.ftl"))


@cache
def own_catalog(locale: str) -> Catalog:
    # Nothing reads where an entry stood in its file, and keeping that takes memory in every process.
    parser = FluentParser(with_spans=False)
    return Catalog(locale, (parser.parse(path.read_text(encoding="utf-8")) for path in catalog_files(locale)))


@cache
def plugin_catalog(game: "PluginGame", locale: str) -> Catalog:
    return Catalog(locale, plugin_resources(game, locale).values())


def plugin_resources(game: "PluginGame", locale: str) -> Mapping[str, ast.Resource]:
    """A plug-in's files in one language, by their path in its package."""
    folder = files(game.package) / "locales" / locale
    resources = {}
    for file in sorted(folder.iterdir(), key=lambda file: file.name) if folder.is_dir() else ():
        if file.name.endswith(".ftl") and not file.name.startswith("."):
            path = f"locales/{locale}/{file.name}"
            try:
                resources[path] = FluentResource(decode(file.read_bytes()))
            except ValueError as error:
                raise PluginError(f"{path}: {error}") from error
    return resources
