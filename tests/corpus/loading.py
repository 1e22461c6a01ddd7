"""Puts a database of the corpus under the bot."""

import json
import lzma
import re
import sqlite3
from contextlib import closing


async def start_on_stored_database(world, release, name="database"):
    """Restart the bot on a release's database, with this server's ids for those that it was made with."""
    dump = lzma.decompress((release / f"{name}.sql.xz").read_bytes()).decode()
    stored = json.loads(dump.partition("\n")[0].removeprefix("-- "))
    here = {"server": world.guild} | {person.name: person for person in world.people}
    channels = {}
    for place in (each for each in stored if each not in here):
        parent, _, title = place.rpartition("/")
        if parent:
            backend = world.env.backend
            channels[place] = backend.create_thread(channels[parent].id, title, backend.bot_user.id)
        else:
            channels[place] = world.guild.create_text_channel(place)
    ids = {str(stored[name]): str(thing.id) for name, thing in (here | channels).items()}
    world.data_dir /= "stored"
    world.data_dir.mkdir()
    with closing(sqlite3.connect(world.data_dir / "longtable.db")) as db:
        db.executescript(re.sub("|".join(ids), lambda found: ids[found[0]], dump))
    await world.restart()
    return channels
