"""Finds a game's presentation in `render/<game>/`."""

from importlib import import_module
from typing import Any, cast

from render.presentation import Guide, Manual, Narrator, Painter


def _find(game: str, module: str, name: str) -> Any:
    return getattr(import_module(f"render.{game}.{module}"), name)


def painter(game: str) -> Painter:
    return cast(Painter, _find(game, "picture", "PAINTER"))


def narrator(game: str) -> Narrator:
    return cast(Narrator, _find(game, "words", "NARRATOR"))


def guide(game: str) -> Guide:
    return cast(Guide, _find(game, "guide", "GUIDE"))


def manual(game: str) -> Manual:
    return cast(Manual, _find(game, "manual", "MANUAL"))
