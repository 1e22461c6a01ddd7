"""`/help` leads to the host's policy and contact, wherever it is asked."""

import pytest

from tests.rig.world import running, said

pytestmark = pytest.mark.usefixtures("quick_host")


async def privacy(world, person):
    answer = (await person.slash(world.channel, "help")).response
    return said(await world.press(person, answer, "privacy"))


async def test_help_links_the_policy_and_its_button_gives_the_hosts_own_terms(tmp_path):
    settings = {"privacy_url": "https://example.org/a(b)", "contact": "*me*@example.org", "purge_days": 200}
    link = "(<https://example.org/a%28b%29>)"
    async with running(tmp_path, **settings) as world:
        ann, bob, here = world.ann, world.bob, world.channel
        world.speak_french(bob)
        assert f"[Privacy policy]{link}" in said(await ann.user.slash("help"))
        await world.begin("wendake", [ann, bob])
        assert f"[Politique de confidentialité]{link}" in said(await bob.slash(here, "help"))
        english, french = await privacy(world, ann), await privacy(world, bob)
        assert "after 200 days" in english and link in english and r"\*me\*@" in english
        assert "après 200 jours" in french and link in french
        await world.remove_bot()
        assert link in await privacy(world, ann)


async def test_what_the_host_has_not_given_is_said_to_be_missing(world):
    text = await privacy(world, world.ann)
    assert "no link to a privacy policy" in text and "no contact" in text and "after 90 days" in text
