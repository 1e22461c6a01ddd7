"""The people at one table, who play by tapping what the bot shows them."""

import sqlite3
from contextlib import closing, contextmanager, nullcontext

from bot.store import tables
from cogs.panel import PAGE

# Connections, by database.
KEPT_OPEN = {}


def _connect(database):
    return closing(sqlite3.connect(f"{database.as_uri()}?mode=ro", uri=True, timeout=60))


@contextmanager
def kept_open(database):
    """Opening the database for each query would take CPU that the bot needs."""
    with _connect(database) as KEPT_OPEN[database]:
        try:
            yield
        finally:
            del KEPT_OPEN[database]


def query(database, sql, *values):
    """Read the bot's database from outside."""
    with nullcontext(KEPT_OPEN[database]) if database in KEPT_OPEN else _connect(database) as connection:
        return connection.execute(sql, values).fetchall()


def offered(message, action):
    """A message's enabled controls that have this action."""
    items = (item for row in (message or {}).get("components", ()) for item in row["components"])
    return [item for item in items if item["custom_id"].split(":")[1] == action and not item.get("disabled")]


class Sitting:
    def __init__(self, loopback, database, channel_id, game, people, dice):
        self.loopback = loopback
        self.database = database
        self.channel_id = channel_id
        self.game = game
        self.people = people
        self.dice = dice
        self.mover = people[0]
        self.panel = None

    def table(self):
        rows = query(self.database, "SELECT id, document FROM tables WHERE channel_id = ?", self.channel_id)
        return tables.parse(*rows[-1]) if rows else None

    def slash(self, name, user_id=None, **options):
        return self.loopback.slash(self.channel_id, user_id or self.mover, name, **options)

    def open_panel(self, table):
        """The mover presses Play under the latest post, or else types the command."""
        self.mover = table.mover.holder.id
        for posted in self.loopback.posts[self.channel_id][-1:]:
            for item in offered(posted.message, "play"):
                return self.loopback.click(self.mover, posted.message, item)
        return self.slash("play")

    def choose(self):
        """Make any one of the panel's choices, or go back if it has none."""
        items = offered(self.panel, "pick") or offered(self.panel, "back")
        return self.any_of(self.mover, self.panel, items) if items else self.slash("play")

    def any_of(self, user_id, message, items):
        item = self.dice.choice(items)
        values = [each["value"] for each in item.get("options", ()) if not each["value"].startswith(PAGE)]
        return self.loopback.click(user_id, message, item, self.dice.choice(values or [None]))

    @property
    def can_confirm(self):
        return bool(offered(self.panel, "confirm"))

    def confirm(self):
        return self.loopback.click(self.mover, self.panel, offered(self.panel, "confirm")[0])

    def read(self, answer):
        """Take an answer as the new panel, if it is one."""
        self.panel = answer if "ltb:back:" in str(answer.get("components")) else None
