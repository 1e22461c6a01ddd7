"""The real bot, played through the page at 390 px."""

import asyncio
import random
import re
import time

import pytest
from playwright.async_api import expect
from simcord import ResponseMessage

from bot.cli.demo import actors, payloads
from bot.cli.demo.room import open_demo
from bot.runtime.uptime import now
from rules import GAMES
from tests.rig.browser import next_press, offers_a_game, visiting
from tests.rig.world import controls

pytestmark = pytest.mark.asyncio(loop_scope="session")
FIRST, *_ = GAMES


@pytest.mark.parametrize(("game", "locale"), list(zip(GAMES, ("en", "fr"), strict=False)))
async def test_a_tutorial_is_played_to_its_end(page, tmp_path, blank_pictures, game, locale):
    """Its end names the winner, and offers a real game."""
    async with open_demo(tmp_path, locale) as demo, visiting(page, demo.url) as alice:
        dice, guild = random.Random(0), demo.guild

        def latest():
            return ResponseMessage(guild.env, guild.messages_of(guild.players[0], guild.channel.id)[-1])

        await alice.press(alice.control(f"ltb:tutorial:0:{game}"))
        table_id, taps = int(controls(latest())[0]["custom_id"].split(":")[2]), 0
        while not offers_a_game(controls(panel := latest())):
            control, place = next_press(panel.content, controls(panel), dice)
            element = alice.control(control["custom_id"])
            await (alice.press(element) if place is None else alice.choose(element, place))
            assert (taps := taps + 1) < 1000
        assert taps > 10
        assert "🏆" in panel.content and (await actors.opened(demo, table_id)).state.over
        await expect(alice.last.locator(".only-you")).to_be_in_viewport()
        await expect(alice.notice).to_be_hidden()


async def test_a_game_against_two_computers_whose_turns_show_by_themselves(page, tmp_path):
    async with open_demo(tmp_path, "en") as demo, visiting(page, demo.url) as alice:
        thought = asyncio.Event()

        async def think(seconds, function, *arguments, **_):
            await thought.wait()
            return function(*arguments)

        demo.bot.host.workers.run = think
        await alice.press(alice.control(f"ltb:new:0:{FIRST}"))
        for _ in range(2):
            await alice.choose(alice.control("ltm:computer:"), 0)
        await alice.press(alice.control("ltb:start:"))
        assert [seat.computer for seat in (await actors.opened(demo)).table.seats].count("easy") == 2

        # No click has waited for the computer, which cannot think yet.
        while not (await actors.opened(demo)).table.computer_level:
            await actors.play_turn(demo, "easy")
        board = await actors.latest_board(demo)
        await alice.choose(alice.message(board.id).locator(".select"), 0)
        await expect(alice.last.locator(".only-you")).to_be_in_viewport()
        thought.set()
        after = alice.page.locator(f'.message[data-id="{board.id}"] ~ .message:not(.private) .picture img')
        await expect(after.last).not_to_have_js_property("naturalWidth", 0)
        assert (await actors.opened(demo)).table.active_at == pytest.approx(time.time(), abs=600)
        assert now() == pytest.approx(time.time(), abs=600)


async def test_the_french_page_has_no_english(page, tmp_path, blank_pictures, monkeypatch):
    monkeypatch.setenv("LONGTABLE_SHARDS", "not the demo's business")
    async with open_demo(tmp_path, "fr") as demo, visiting(page, demo.url) as alice:
        assert len(demo.guild.players) == max(max(game.default_pack.player_counts) for game in GAMES.values())
        await alice.send(f"/partie nouvelle jeu:{GAMES[FIRST].title}")
        await alice.control("ltb:join:").wait_for()
        table = (await actors.opened(demo)).table
        assert (table.game, table.locale) == (FIRST, "fr")
        await alice.send(f"/tutoriel jeu:{GAMES[FIRST].title}")
        await alice.press(alice.control("ltb:continue:"))
        await alice.type("/règles décompte")
        await expect(alice.suggestions.first).to_contain_text(re.compile("décompte", re.IGNORECASE))
        await alice.type("/partie ")
        await expect(alice.suggestions.filter(has_text="partie abandonner")).to_have_count(1)
        await alice.last.locator(".picture").dispatch_event("click")

        texts = await page.evaluate("""() => [...document.querySelectorAll("*")].flatMap(element => [
            ...["title", "aria-label", "placeholder", "alt"].map(name => element.getAttribute(name) ?? ""),
            ...[...element.childNodes].filter(node => node instanceof Text).map(node => node.data),
        ])""")
        english, french = (
            set(re.findall(r"\w{2,}", " ".join(payloads.words(each).values()).lower()))
            for each in ("en", "fr")
        )
        shown = set(re.findall(r"\w{2,}", " ".join(texts).lower()))
        assert {"télécharger", "masquer", "salons"} <= shown
        assert not shown & (english - french | {"am", "pm", "today", "edited"})
        assert await page.get_attribute("html", "lang") == "fr"


async def test_the_bots_own_emoji_show_in_the_legend(page, tmp_path):
    async with open_demo(tmp_path, "en") as demo, visiting(page, demo.url) as alice:
        await demo.bot.host.emoji.tasks.finished(0)
        await actors.command(demo, demo.guild.players[0], "legend", game="wendake")
        leather = alice.last.locator('img.emoji[alt^=":lt_leather_"]')
        await expect(leather).to_have_js_property("naturalWidth", 128)
