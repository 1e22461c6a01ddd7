"""Someone who opens leagues through a bot that keeps being killed, and then checks their first rounds."""

import asyncio

from benchmarks.hosted.sitting import offered, query
from bot.model.league import League
from tests.rig.loopback import until

ENTRANTS, TABLE_SIZE = 8, 2


class Organiser:
    def __init__(self, loopback, database):
        self.loopback = loopback
        self.database = database
        self.channel_ids = []

    def league(self, channel_id):
        rows = query(self.database, "SELECT document FROM leagues WHERE channel_id = ?", channel_id)
        assert len(rows) <= 1, f"channel {channel_id}: two leagues"
        return League.model_validate_json(rows[0][0]) if rows else None

    def is_opening(self):
        leagues = filter(None, map(self.league, self.channel_ids[-1:]))
        return any(league.status == "running" and not league.announced[0] for league in leagues)

    async def open_one(self, game, should_stop):
        """In a server of its own. Whatever got no answer is done again, if it has not happened."""
        loopback = self.loopback
        guild_id = loopback.backend.create_guild("club").id
        channel_id = loopback.backend.create_channel(guild_id, "league").id
        people = [loopback.new_member(guild_id, f"entrant{guild_id}-{n}") for n in range(ENTRANTS)]
        self.channel_ids.append(channel_id)
        while not should_stop() or self.is_opening():
            await until(lambda: loopback.connected, None)
            league, posts = self.league(channel_id), loopback.posts[channel_id]
            if league is None:
                await loopback.slash(
                    channel_id, people[0], "league new", game=game, players=TABLE_SIZE
                ).answer
            elif league.announced[0]:
                return
            elif league.status == "running" or not posts:
                await asyncio.sleep(0.1)
            elif waiting := [person for person in people if league.index_of(person) is None]:
                card = posts[0].message
                await loopback.click(waiting[0], card, offered(card, "league-join")[0]).answer
            else:
                question = await loopback.slash(channel_id, people[0], "league start").answer
                for start in offered(question, "league-start") if loopback.connected else ():
                    await loopback.click(people[0], question, start).answer

    def audit(self, tally):
        """Each match has one table, in a thread of its own, with its first board."""
        for channel_id in self.channel_ids:
            if (league := self.league(channel_id)) and league.round:
                name, channels = f"league {league.id}", self.loopback.backend.channels.values()
                threads = {each.id for each in channels if each.parent_id == channel_id}
                tables = query(
                    self.database, "SELECT id, channel_id FROM tables WHERE guild_id = ?", league.guild_id
                )
                assert sorted(match.table_id for match in league.matches) == sorted(dict(tables)), name
                assert len(tables) == ENTRANTS // TABLE_SIZE, f"{name} has {len(tables)} tables"
                assert sorted(dict(tables).values()) == sorted(threads), f"{name} has a stray thread"
                assert all(any(post.picture for post in self.loopback.posts[each]) for each in threads), name
                tally["league_rounds_opened"] += 1
