"""`/legend`, page by page."""

import pytest

from tests.rig.world import control, controls


def shown(message):
    (picture,) = message.attachments
    return picture.description.partition(". ")[0]


async def test_next_leads_through_every_page_and_previous_comes_back(world):
    message = (await world.ann.slash(world.channel, "legend", game="glenmore")).response
    assert "page 1 of 5" in message.content and controls(message)[0]["disabled"]
    titles = [shown(message)]
    for _ in range(4):
        await world.ann.click(message, label="Next")
        titles.append(shown(message))
    listed = [option["label"] for option in control(message, "legend-page", menu=True)["options"]]
    assert listed == [f"{number} · {title}" for number, title in enumerate(titles, 1)]
    assert "page 5 of 5" in message.content and controls(message)[1]["disabled"]
    await world.ann.click(message, label="Previous")
    assert shown(message) == titles[3]


@pytest.mark.usefixtures("quick_host")
async def test_the_menu_keeps_to_its_game_in_another_games_channel(world):
    await world.begin("glenmore", world.people[:2])
    world.speak_french(world.ann)
    message = (await world.ann.slash(world.channel, "legend", game="wendake")).response
    await world.press(world.ann, message, "legend-page", "wendake.4")
    assert "page 5 sur 8" in message.content and shown(message) == "La grille"
