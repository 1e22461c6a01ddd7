"""A hint says what `normal` would play and why, and its button prepares just that."""

import pytest

from render import advice
from render.voice import Voice
from tests.rig.players import draft_of
from tests.rig.tables import Ear, refused, seated, table

pytestmark = pytest.mark.usefixtures("quick_host")


@pytest.mark.parametrize("locale", ["en", "fr"])
@pytest.mark.parametrize("game", ["glenmore", "wendake"])
async def test_a_hint_explains_the_turn_that_its_button_prepares(world, game, locale):
    if locale == "fr":
        world.speak_french()
    await world.begin(game, world.people[:2], computers=["easy"])
    before, people, ear = await table(world), await seated(world), Ear(world)
    person = people[before.to_move]
    other = world.bob if person is world.ann else world.ann
    await refused(world, other.slash(world.channel, "hint"), "turn" if locale == "en" else "tour")

    answer = (await person.slash(world.channel, "hint")).response
    text = answer.content
    assert answer.ephemeral and "\n> " in text and "%" not in text and not ear()
    await world.press(person, answer, "use-hint")
    draft = await draft_of(world)
    assert advice.why(draft.start, [*draft.steps, draft.held], Voice(locale)) in text.splitlines()
    assert ("it gains" if locale == "en" else "rapporte") in text
    assert (await table(world)).revision == before.revision
