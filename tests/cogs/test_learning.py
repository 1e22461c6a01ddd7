"""Help, the rulebook, the legend and the close-ups."""

import io

import pytest
from PIL import Image

from rules import GAMES
from tests.rig.players import is_panel
from tests.rig.world import control, controls, said


async def picture(message):
    (file,) = message.attachments
    assert file.description
    return Image.open(io.BytesIO(await file.read()))


@pytest.mark.usefixtures("blank_pictures")
async def test_help_starts_from_what_this_person_can_do(world):
    async def help_for(person):
        return (await person.slash(world.channel, "help")).response

    nothing = await help_for(world.ann)
    assert "no game in this channel" in nothing.content and "unofficial" in nothing.content
    await world.ann.click(nothing, label="Play Wendake")
    assert "unofficial" in world.last_post().content
    await world.press(world.bob, await help_for(world.bob), "join")
    await world.press(world.bob, await help_for(world.bob), "start")
    mover = await world.mover()
    other = world.bob if mover is world.ann else world.ann
    assert is_panel((await world.press(mover, await help_for(mover), "play")).response)
    assert "someone else’s turn" in (await help_for(other)).content
    world.speak_french(world.cat)
    assert "Une partie de Wendake se joue ici" in (await help_for(world.cat)).content


async def test_the_rules_are_searched_in_both_languages_and_show_a_tile(world):
    world.speak_french(world.bob)
    tavern = (await world.ann.slash(world.channel, "rules", topic="TAVERN")).response
    assert tavern.content.startswith("### Tavern") and (await picture(tavern)).width >= 300
    offers = await world.bob.autocomplete(world.channel, "rules", "topic", "ceremonie")
    assert offers[0]["name"] == "Cérémonie des masques · Wendake"
    mentions = await world.ann.autocomplete(world.channel, "rules", "topic", "smallpox")
    assert {"name": "Trade · Wendake · mentions “smallpox”", "value": "wendake:trade"} in [
        {key: offer[key] for key in ("name", "value")} for offer in mentions
    ]
    found = (await world.bob.slash(world.channel, "rules", topic=offers[0]["value"])).response
    assert "Cérémonie" in found.content
    following = control(found, "topic")["options"][0]
    await world.press(world.bob, found, "topic", following["value"])
    assert found.content.startswith(f"### {following['label']}")
    assert "say nothing of" in said(await world.ann.slash(world.channel, "rules", topic="zebra"))

    which = (await world.ann.slash(world.channel, "legend")).response
    await world.ann.click(which, label="Wendake")
    assert (await picture(which)).height > 500 and "leather" in which.content


@pytest.mark.parametrize("game", GAMES)
async def test_anyone_calls_up_each_part_in_one_tap(world, game):
    await world.begin(game, world.people[:2])
    post = world.last_post()
    parts = [option["value"] for option in controls(post)[-1]["options"]]
    assert {"score", "market", "board", "text"} <= set(parts)
    for part in parts:
        result = await world.cat.select(post, [part], custom_id=controls(post)[-1]["custom_id"])
        assert said(result)
        assert bool(result.response.attachments) == (part != "text")
    as_text = said(await world.cat.slash(world.channel, "board", text=True))
    assert "ann" in as_text and "bob" in as_text and len(as_text) > 500
    assert "ann" in said(await world.cat.slash(world.channel, "score"))
