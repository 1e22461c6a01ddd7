"""The host's values, with no storage and no Discord. Most are stored as JSON: a new field needs a default."""

from bot.model.move import Move
from bot.model.people import NOBODY, Person, Preferences, ServerSettings
from bot.model.place import NOWHERE, Place
from bot.model.post import Post
from bot.model.question import Question
from bot.model.seat import Clock, Seat, Tenure
from bot.model.table import TABLE_OPTIONS, HeldCall, Table

__all__ = [
    "NOBODY",
    "NOWHERE",
    "TABLE_OPTIONS",
    "Clock",
    "HeldCall",
    "Move",
    "Person",
    "Place",
    "Post",
    "Preferences",
    "Question",
    "Seat",
    "ServerSettings",
    "Table",
    "Tenure",
]
