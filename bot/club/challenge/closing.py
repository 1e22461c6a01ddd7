"""Closes each challenge once its week is over, however late the host comes to it."""

from contextlib import suppress

from bot import store
from bot.model.bulletin import Bulletin
from bot.model.challenge import Challenge, end_of, week_of
from bot.model.errors import Refusal
from bot.runtime.tasks import KeyedTasks
from bot.store import Transaction
from bot.tables import Tables, clocks, stopping

# The kinds of bulletin, in the order in which they are posted.
RANKING, WINNING_GAME = "challenge-ranking", "challenge-game"
# Someone who has played their last turn has finished, though the computer has yet to play its own.
# It has this much uptime to do so, and is looked at this often.
COMPUTER_GRACE, LOOK_AGAIN = clocks.HOUR, 10


class Closing:
    """One challenge closes at a time, beside the timers, so that a week's end holds up no table."""

    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        # By challenge, the uptime at which it stops waiting for the computer.
        self._waits_until: dict[int, float] = {}
        self.tasks = KeyedTasks("challenges", self._close_due)

    async def run_due(self) -> float:
        wall, steady, _ = self._tables.uptime.read()
        if await store.challenges.open_before(self._tables.db, week_of(wall)):
            self.tasks.wake(0)
        return steady + end_of(week_of(wall)) - wall

    async def _close_due(self, _: int) -> float | None:
        db, week = self._tables.db, week_of(self._tables.uptime.read().wall)
        closed = [await self._close(each) for each in await store.challenges.open_before(db, week)]
        if any(closed):
            await db.purge_journal()
        return None if all(closed) else LOOK_AGAIN

    async def _close(self, challenge_id: int) -> bool:
        """Return whether it is closed. After a crash it starts again, and does nothing twice."""
        db, uptime = self._tables.db, self._tables.uptime.reading
        challenge = await store.challenges.read(db, challenge_id)
        assert challenge
        attempts = await store.challenges.attempts(db, challenge_id)
        is_patient = uptime < self._waits_until.setdefault(challenge_id, uptime + COMPUTER_GRACE)
        if is_patient and set(attempts) & set(await store.tables.waiting_for_computer(db)):
            return False
        for table_id in attempts:
            await self._unseal(table_id)
        async with db.transaction() as tx:
            # One may have been dealt in the week's last moment.
            if set(await store.challenges.attempts(tx, challenge_id)) - set(attempts):
                return False
            await store.challenges.close(tx, challenge)
            await _announce(tx, challenge)
        del self._waits_until[challenge_id]
        return True

    async def _unseal(self, table_id: int) -> None:
        # A table that cannot be read keeps whatever result it had.
        with suppress(Refusal):
            async with self._tables.change(table_id) as change:
                if not change.table.ended:
                    await stopping.abandon(change)
                change.table.sealed_until = None
                change.advance()


async def _announce(tx: Transaction, challenge: Challenge) -> None:
    if channel_id := (await store.preferences.of_server(tx, challenge.guild_id)).challenge_channel:
        for kind in (RANKING, WINNING_GAME):
            bulletin = Bulletin(kind=kind, subject=challenge.id, channel_id=channel_id, lasting=False)
            await store.bulletins.put(tx, bulletin)
