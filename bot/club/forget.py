"""Removes a person from everything that the host keeps. The log names only seats, so games still replay."""

from contextlib import suppress

from bot import store
from bot.club import old_threads
from bot.club.league import people as league_people
from bot.club.league.storage import Leagues
from bot.model import NOBODY, Person, Post
from bot.model.errors import Refusal
from bot.model.plans import Plans
from bot.store import Transaction
from bot.tables import Change, Tables, following, lobby, question_states, seats


async def forget(tables: Tables, leagues: Leagues, person: Person) -> None:
    # First, so that no league seats them at a new table meanwhile.
    await league_people.forget(leagues, person.id)
    for table_id in await store.tables.naming(tables.db, person.id):
        try:
            async with tables.change(table_id) as change:
                await _unseat(change, person)
            if change.table.owner == person.id:
                await tables.delete(table_id)
        except Refusal:
            async with tables.db.transaction() as tx:
                await store.tables.blank_person(tx, table_id, person.id)
    async with tables.db.transaction() as tx:
        await _scrub_posts(tx, person.id)
        await store.results.forget(tx, person.id)
        await store.preferences.forget(tx, person.id)
    await tables.db.purge_journal()


async def _unseat(change: Change, person: Person) -> None:
    table = change.table
    with suppress(Refusal):
        await seats.resign(change, person)
    with suppress(Refusal):
        await lobby.leave(change, person)
    for seat in table.seats:
        if seat.first and seat.first.id == person.id:
            seat.rating = None
        if seat.person and seat.person.id == person.id:
            seat.plans = Plans()
        seat.replace_person(person.id, NOBODY)
    for post in change.posts:
        _scrub(post, person.id)
    following.unfollow(change, person.id)
    old_threads.forget(change, person.id)
    table.held_calls = [call for call in table.held_calls if call.to != person.id]
    table.invited = [user_id for user_id in table.invited if user_id != person.id]
    table.removed = [user_id for user_id in table.removed if user_id != person.id]
    question_states.drop(change, [each for each in table.questions if person.id in each.user_ids], "seats")
    for question in table.closed_questions:
        question.replace_person(person.id, NOBODY)


def _scrub(post: Post, user_id: int) -> bool:
    """Return whether the post named this person."""
    people = {name: NOBODY if person.id == user_id else person for name, person in post.people.items()}
    named = user_id in post.ping or people != post.people
    post.people, post.ping = people, [other for other in post.ping if other != user_id]
    return named


async def _scrub_posts(tx: Transaction, user_id: int) -> None:
    for table_id in await store.posts.tables_waiting(tx):
        for post in await store.posts.pending(tx, table_id):
            if post.to == user_id:
                await store.posts.remove(tx, post.id)
            elif _scrub(post, user_id):
                await store.posts.rewrite(tx, post)
