"""Removes a person from everything that the host keeps. The log names only seats, so games still replay."""

from contextlib import suppress

from bot.model import NOBODY, Person, Post
from bot.refusal import Refusal
from bot.store import Transaction, posts, preferences, results, tables
from bot.tables import lobby, seats
from bot.tables.change import Change
from bot.tables.keeper import Keeper


async def forget(keeper: Keeper, person: Person) -> None:
    for table_id in await tables.naming(keeper.db, person.id):
        try:
            async with keeper.change(table_id) as change:
                await _unseat(change, person)
            if change.table.owner == person.id:
                async with keeper.db.transaction() as tx:
                    await tables.delete(tx, table_id)
        except Refusal:
            async with keeper.db.transaction() as tx:
                await tables.blank_person(tx, table_id, person.id)
    async with keeper.db.transaction() as tx:
        await _scrub_posts(tx, person.id)
        await results.forget(tx, person.id)
        await preferences.forget(tx, person.id)
    await keeper.db.purge_journal()


async def _unseat(change: Change, person: Person) -> None:
    table = change.table
    with suppress(Refusal):
        await seats.resign(change, person)
    with suppress(Refusal):
        lobby.leave(change, person)
    for seat in table.seats:
        if seat.person and seat.person.id == person.id:
            seat.person = NOBODY
        if seat.first and seat.first.id == person.id:
            seat.first, seat.rating = NOBODY, None
        seat.former = [user_id for user_id in seat.former if user_id != person.id]
    for post in change.posts:
        _scrub(post, person.id)
    table.held_back = [call for call in table.held_back if call.to != person.id]
    table.invited = [user_id for user_id in table.invited if user_id != person.id]
    table.followers = [user_id for user_id in table.followers if user_id != person.id]
    table.votes = [
        v for v in table.votes if person.id not in (v.by.id, (v.newcomer or NOBODY).id, *v.awaited)
    ]


def _scrub(post: Post, user_id: int) -> bool:
    """Return whether the post named this person."""
    people = {name: NOBODY if person.id == user_id else person for name, person in post.people.items()}
    named = user_id in post.ping or people != post.people
    post.people, post.ping = people, [other for other in post.ping if other != user_id]
    return named


async def _scrub_posts(tx: Transaction, user_id: int) -> None:
    for table_id in await posts.tables_waiting(tx):
        for post in await posts.pending(tx, table_id):
            if post.to == user_id:
                await posts.remove(tx, post.id)
            elif _scrub(post, user_id):
                await posts.rewrite(tx, post)
