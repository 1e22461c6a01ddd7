"""The demo's page in the system's Chromium, and someone who presses what it offers."""

import shutil
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright, expect

from tests.rig.world import controls as controls_of

PHONE, DESKTOP = {"width": 390, "height": 844}, {"width": 1280, "height": 900}
# What the phone has left for messages, between the page's header and its composer.
IN_VIEW = 684
NO_BROWSER = "the browser tests need Chromium or Chrome on the PATH (on Debian: apt-get install chromium)"
FLAGS = ["--disable-gpu", "--disable-quic"]
PATIENCE_MS = 60_000
BUTTON, PRIMARY, SUCCESS = 2, 1, 3

expect.set_options(timeout=PATIENCE_MS)


def find_chromium():
    return next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)


@asynccontextmanager
async def open_page(**options):
    """Yield a browser's one page. Visits share it, since a new window costs more than most visits."""
    if not (program := find_chromium()):
        raise RuntimeError(NO_BROWSER)
    async with async_playwright() as playwright:
        # Playwright adds the flags that keep Chromium off the network.
        browser = await playwright.chromium.launch(executable_path=program, args=FLAGS)
        try:
            page = await browser.new_page(reduced_motion="reduce", **options)
            page.set_default_timeout(PATIENCE_MS)
            yield page
        finally:
            await browser.close()


class Visitor:
    """Someone at the page. Each action returns once the bot has answered and the page shows it."""

    def __init__(self, page):
        self.page = page
        self.last = page.locator(".message").last
        self.notice = page.locator("#notice")
        self.suggestions = page.locator("#suggestions .entry .label")

    async def settled(self):
        await self.page.wait_for_function(
            "() => 'ready' in document.body.dataset && !('busy' in document.body.dataset)"
        )

    def message(self, message_id):
        return self.page.locator(f'.message[data-id="{message_id}"]')

    def control(self, start):
        """The latest button or menu whose id starts so."""
        return self.page.locator(f'[data-control^="{start}"]').last

    async def press(self, element):
        await element.click()
        await self.settled()

    async def choose(self, menu, entry):
        """`entry` is a label, or a place in the list."""
        await menu.click()
        entries = self.page.locator(".menu .entry")
        await self.press(
            entries.nth(entry) if isinstance(entry, int) else entries.filter(has_text=entry).first
        )

    async def become(self, name):
        await self.page.select_option(
            "#player", await self.page.locator("#player option", has_text=name).get_attribute("value")
        )
        await self.settled()

    async def go_to(self, channel):
        if await self.page.locator("#show-channels").is_visible():
            await self.page.click("#show-channels")
        await self.press(self.page.locator(".channel", has_text=channel))

    async def type(self, text):
        """Start again, and put text into the composer at once, as when it is pasted."""
        if await self.page.locator(".chip").is_visible():
            await self.page.click(".chip")
        await self.page.fill("#line", text)

    async def send(self, text=None):
        if text:
            await self.type(text)
        await self.press(self.page.locator("#send"))


@asynccontextmanager
async def visiting(page, url, viewport=PHONE):
    """Yield a Visitor. A script's error, or a request to anywhere else, is raised at the end."""
    faults = []
    listeners = {
        "pageerror": lambda error: faults.append(error.stack or error.message),
        "request": lambda request: request.url.startswith(url) or faults.append(request.url),
    }
    for event, listener in listeners.items():
        page.on(event, listener)
    try:
        await page.set_viewport_size(viewport)
        await page.goto(url)
        visitor = Visitor(page)
        await visitor.settled()
        yield visitor
    finally:
        for event, listener in listeners.items():
            page.remove_listener(event, listener)
        # Or it would keep calling a port that another program may take.
        await page.goto("about:blank")
        assert not faults, faults


def offers_a_game(controls):
    return any(control.get("custom_id", "").startswith("ltb:new:") for control in controls)


async def press_next(person, message, dice):
    """Make `next_press` without a browser, and return the label of what was pressed."""
    control, place = next_press(message.content, controls_of(message), dice)
    if place is None:
        await person.click(message, custom_id=control["custom_id"])
        return control["label"]
    await person.select(message, [control["options"][place]["value"]], custom_id=control["custom_id"])
    return control["options"][place]["label"]


def next_press(text, controls, dice):
    """What a newcomer presses on a panel: a control, and for a menu the place of an entry.

    They take a choice that the text names in bold, or else confirm, or else answer at random.
    """
    usable = [control for control in controls if "custom_id" in control and not control.get("disabled")]
    picks = [
        (entry.get("label"), control, None if control["type"] == BUTTON else place)
        for control in usable
        if ":pick:" in control["custom_id"]
        for place, entry in enumerate(control.get("options", [control]))
    ]
    advice = "".join(line for line in text.splitlines() if not line.startswith(("-#", ">")))
    named = [pick for pick in picks if f"**{pick[0]}**" in advice]
    confirms = [("", control, None) for control in usable if control.get("style") == SUCCESS]
    answers = [pick for pick in picks if pick[1].get("style", PRIMARY) == PRIMARY]
    others = [("", control, None) for control in usable if ":back:" in control["custom_id"]]
    # Now and then the advice is ignored, so that following it cannot go round in circles.
    _, control, place = dice.choice((dice.random() < 0.9 and named) or confirms or answers or picks + others)
    return control, place
