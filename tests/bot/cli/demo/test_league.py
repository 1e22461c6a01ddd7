"""One person tries a league at 390 px, as two of the demo's players."""

import pytest
from playwright.async_api import expect

from bot.cli.demo.room import open_demo
from bot.model.league import FORFEIT
from tests.rig.browser import visiting

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_league_from_sign_up_to_podium(page, tmp_path, blank_pictures):
    async with open_demo(tmp_path, "en") as demo, visiting(page, demo.url) as visitor:
        await visitor.send("/league new game:Glen More rounds:2")
        await visitor.press(visitor.control("ltb:league-join"))
        await visitor.become("Bruno")
        await visitor.press(visitor.control("ltb:league-join"))
        await visitor.become("Alice")
        await visitor.press(visitor.control("ltb:league-start"))
        await visitor.press(visitor.control("ltb:league-start:1:sure"))
        await expect(page.locator(".message", has_text="round 1 of 2 is open")).to_be_visible()
        await visitor.go_to("round 1")
        await expect(visitor.control("ltb:play")).to_be_visible()
        await visitor.go_to(demo.guild.channel.name)
        await visitor.press(visitor.control("ltb:league-play-out:1:1"))
        await expect(page.locator(".message", has_text="round 2 of 2 is open")).to_be_visible()
        (match, _) = (await demo.bot.host.leagues.open(1)).matches
        assert match.result.ending == "finished" and FORFEIT not in match.result.places
        await visitor.press(visitor.control("ltb:league-play-out:1:1"))
        await expect(visitor.last).to_contain_text("That round is over")
        await visitor.send("/league leave")
        await visitor.press(visitor.control("ltb:league-leave:1:sure"))
        await expect(visitor.last).to_contain_text("🥇")
        await expect(visitor.last.get_by_alt_text("Final standings")).to_be_in_viewport()
