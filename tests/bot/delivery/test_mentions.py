"""What everyone reads, and what goes to a direct message, names a command by a mention."""

import re

from bot.model.message import TEXT_LIMIT, Message
from render.catalogs import catalog_files
from render.markdown import escape
from render.text import LOCALES
from tests.rig.trouble import BUSY

# The messages that the outbox sends, and what a game says of itself in a lobby.
SENT = re.compile(
    r"(post|notice|question|direct|lobby|thread|podium|result)-|\w+-(components-note|description)$"
)
COMMAND = re.compile(r"`/[^`]*`|(?<![\w/])/\w+")


def texts(locale):
    for path in catalog_files(locale):
        source = path.read_text(encoding="utf-8")
        yield from re.findall(r"^([\w-]+) =(.*(?:\n+[ }].*)*)", source, flags=re.MULTILINE)


def id_of(world, name):
    return next(each["id"] for each in world.env.backend.commands[None].values() if each["name"] == name)


async def test_every_command_in_a_sent_message_becomes_a_mention(world):
    mentions = world.env.bot.host.mentions
    named = [
        (key, command)
        for locale in LOCALES
        for key, text in texts(locale)
        if SENT.match(key)
        for command in COMMAND.findall(text)
    ]
    assert named
    for key, command in named:
        sent = mentions.applied(Message(command)).text
        assert re.fullmatch(r"</[a-z ]+:\d+>", sent), f"{key}: name a whole command alone, in backticks"


async def test_a_mention_has_the_english_name_and_other_text_stays(world):
    applied = world.env.bot.host.mentions.applied
    assert applied(Message("`/partie nouvelle`")).text == f"</game new:{id_of(world, 'game')}>"
    for text in ("`/nothing`", escape("`/play`"), "`/play`".ljust(TEXT_LIMIT, ".")):
        assert applied(Message(text)).text == text


async def test_the_ids_outlive_a_start_that_cannot_ask_for_them(world, trouble, caplog):
    trouble.fail("GET /applications/*/commands", BUSY[503])
    await world.restart()
    assert "could not be updated" in caplog.text
    caplog.clear()
    await world.begin("glenmore", world.people[:2])
    assert f"</tutorial:{id_of(world, 'tutorial')}>" in world.last_post().content
