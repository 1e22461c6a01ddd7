"""Spectators who hear of a game's scorings and of its end."""

from bot.model import Person
from bot.model.errors import Refusal
from bot.tables.change import Change

MOST_FOLLOWERS = 50


def follow(change: Change, person: Person) -> None:
    change.require("running", "shelved")
    if change.table.owner is not None:
        raise Refusal("outdated")
    followers = change.table.followers
    if person.id in followers:
        return
    if len(followers) >= MOST_FOLLOWERS:
        raise Refusal("too-many-followers", most=MOST_FOLLOWERS)
    followers.append(person.id)


def unfollow(change: Change, user_id: int) -> None:
    change.table.followers = [other for other in change.table.followers if other != user_id]
