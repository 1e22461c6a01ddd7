"""Tables opened by the host itself, with no interaction."""

import pytest

from bot.model import Person, Place, Seat
from bot.tables import lobby, opening
from rules import GAMES

pytestmark = pytest.mark.usefixtures("quick_host")


async def test_a_game_can_begin_unasked_in_a_direct_message(world):
    direct, tables = world.ann.user.dm_channel, world.host.tables
    with world.env._bot_scope():
        table = await opening.new_table(tables, "glenmore", 0, "fr")
        table.place = Place(kind="direct", channel_id=direct.id)
        table.seats = [Seat(person=Person(id=world.ann.id, name="ann")), Seat(computer="easy")]
        async with tables.create(table, GAMES["glenmore"].default_pack) as change:
            await lobby.begin(change)
    await world.env.settle()
    last = direct.history()[-1]
    assert last.attachments and f"<@{world.ann.id}> de jouer" in last.content
