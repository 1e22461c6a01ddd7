"""The demo's first player manages its server, and can check its channel."""

import pytest
from playwright.async_api import expect

from bot.cli.demo.room import open_demo
from tests.rig.browser import visiting

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_the_check_passes_and_its_messages_leave_the_page(page, tmp_path, blank_pictures):
    async with open_demo(tmp_path, "en") as demo, visiting(page, demo.url) as visitor:
        await demo.bot.host.emoji.tasks.finished(0)
        await visitor.send("/help")
        await visitor.press(visitor.control("ltb:check"))
        await expect(visitor.last).to_contain_text("No check failed")
        await expect(page.locator(".message", has_text="This is a test")).to_have_count(0)
