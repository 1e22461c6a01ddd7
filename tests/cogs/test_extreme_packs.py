"""Packs at the checker's limits through the real bot, whose every message must be one that Discord takes."""

import os
import random

import pytest

from bot.runtime.packs import PackLibrary
from bot.workers.renderer import Renderer
from render.registry import guide
from tests.rig.extreme_packs import extreme_pack
from tests.rig.players import turn_by_buttons, turn_by_commands
from tests.rig.world import said

pytestmark = pytest.mark.usefixtures("quick_host")
MANY = int(os.environ.get("EXTREME_PACKS", "0"))


async def begin(world, monkeypatch, game, seed, people):
    pack = extreme_pack(game, seed)
    monkeypatch.setattr(PackLibrary, "packs", lambda self, game_id: {pack.id: pack})
    await world.begin(game, people, pack=pack.id)
    assert (await world.opened()).pack.id == pack.id


@pytest.mark.parametrize("seed", range(MANY) or [4])
@pytest.mark.parametrize("game", ["glenmore", "wendake"])
async def test_it_is_played_and_read(world, monkeypatch, game, seed):
    people, dice = world.people[: 2 + seed % 3], random.Random(seed)
    world.speak_french(*people[seed % 2 :: 2])
    await begin(world, monkeypatch, game, seed, people)
    for typed in ("", "00"):
        for offer in (await people[0].autocomplete(world.channel, "rules", "topic", typed))[
            :: 1 if MANY else 8
        ]:
            assert said(await people[0].slash(world.channel, "rules", topic=offer["value"]))
    for turn in range(60 if MANY else 5):
        if (await world.opened()).table.status != "running":
            break
        await (turn_by_buttons, turn_by_commands)[turn // 2 % 2](world, dice)
        if turn % 20 == 4:
            await look_around(world, people[turn % 2])


async def look_around(world, person):
    game = (await world.opened()).table.game
    assert said(await person.slash(world.channel, "board", text=True))
    assert said(await person.slash(world.channel, "score"))
    assert said(await person.slash(world.channel, "game export"))
    if guide(game).has_secrets:
        assert said(await person.slash(world.channel, f"{game} hand"))
    for offer in await person.autocomplete(world.channel, "board", "part", ""):
        assert said(await person.slash(world.channel, "board", part=offer["value"]))


async def test_words_that_replace_a_drawing_say_where_the_rest_is(world, monkeypatch):
    async def no_picture(*_):
        return None

    monkeypatch.setattr(Renderer, "board", no_picture)
    await begin(world, monkeypatch, "wendake", 4, world.people[:2])
    words = "\n".join(embed.description for embed in world.last_post().embeds)
    *shown, pointer = words.splitlines()
    assert "The rest does not fit here" in pointer and "board" in pointer
    whole = said(await world.ann.slash(world.channel, "board", text=True))
    assert len(whole) > len(words) > 3000 and shown[-1][-20:] in whole
