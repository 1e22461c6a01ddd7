"""The page at 390 px, over a stand-in bot that uses all that it must show."""

import io
import time

import discord
import pytest
import pytest_asyncio
from discord import ui
from playwright.async_api import expect

from bot.cli.demo.guild import open_guild
from bot.cli.demo.server import serve_page
from render.markdown import escape
from tests.bot.cli.demo.stand_in import StandIn, options, picture, png
from tests.rig.browser import DESKTOP, IN_VIEW, PHONE, visiting

pytestmark = pytest.mark.asyncio(loop_scope="session")


@pytest_asyncio.fixture(loop_scope="session")
async def guild(request):
    async with open_guild(StandIn(), getattr(request, "param", "en")) as guild:
        yield guild


@pytest.fixture
def bot(guild):
    return guild.env.bot


@pytest.fixture
def channel(guild, bot):
    return bot.get_channel(guild.channel.id)


@pytest_asyncio.fixture(loop_scope="session")
async def alice(page, guild):
    async with serve_page(guild) as url, visiting(page, url) as visitor:
        yield visitor


@pytest.fixture
def post(channel, alice):
    """Send a message as the bot, and return its element."""

    async def post(*text, **details):
        element = alice.message((await channel.send(*text, **details)).id)
        await element.wait_for()
        return element

    return post


async def size(element):
    box = await element.bounding_box()
    return round(box["width"]), round(box["height"])


def font(element):
    return element.evaluate(
        "e => (({fontSize, lineHeight}) => `${fontSize}/${lineHeight}`)(getComputedStyle(e))"
    )


async def test_text_and_controls_keep_the_sizes_that_the_panel_is_measured_at(alice, bot, post):
    """The figures are those of the first release's page."""
    view = bot.view(
        ui.Select(options=options("a"), placeholder="Take a tile"),
        ui.Button(label="Pay and activate by hand", emoji="✋", row=1),
        *(ui.Button(label=label, row=2) for label in ("Back", "Confirm", "Why not?", "Hint")),
    )
    message = await post("**Take a tile.**\n\nTwo\nlines\n-# small", file=picture(604, 400), view=view)
    await alice.page.evaluate("() => document.fonts.ready")
    assert await size(alice.page.locator("#timeline")) == (390, IN_VIEW) == (390, 684)
    text, menu, buttons = (message.locator(part) for part in (".markdown", ".select", ".button"))
    fonts = [await font(each) for each in (text, text.locator("small"), buttons.first, menu)]
    assert fonts == ["16px/22px", "14px/19.25px", "14px/20px", "16px/20px"]
    assert await size(text) == (302, 22 + 4 + 44 + 19)
    assert await size(menu) == (302, 40)
    assert [await size(each) for each in await buttons.all()] == [
        (216, 32),
        (56, 32),
        (78, 32),
        (86, 32),
        (52, 32),
    ]
    back, confirm = [await buttons.nth(index).bounding_box() for index in (1, 2)]
    assert round(confirm["x"] - back["x"] - back["width"]) == 8
    assert await size(message) == (390, 2 + 22 + 89 + 2 + 200 + 10 + 40 + 6 + 32 + 6 + 32 + 3)
    # An answer to a command adds a line above and one below.
    await alice.send("/order dish:Soup")
    assert await size(alice.last) == (390, 2 + 26 + 22 + 22 + 26 + 3)


async def test_markdown_shows_as_in_discord_and_peoples_text_stays_text(alice, guild, channel, post):
    bruno, (_, *roles) = guild.players[1], channel.guild.roles
    soon = round(time.time()) + 7200
    shown = {
        "-# small **print**\nthen -# not": {"p small": ["small print"], "small strong": ["print"]},
        "# One\n### Three\n#### no": {"h2": ["One"], "h4": ["Three"], "p": ["#### no"]},
        "> a\n> -# b\nc": {"blockquote": ["ab"], "blockquote small": ["b"], ".markdown > p": ["c"]},
        "a\n>>> b\nc": {"blockquote": ["b\nc"]},
        "- a\n  - b\n- c\nd\n3. e": {"ul ul li": ["b"], "ol[start='3'] li": ["e"], "p": ["d"]},
        "***a*** __b__ ~~c~~ _d_ e_f_g 2 * 3 * 4": {
            "em": ["a", "d"],
            "p strong": ["a"],
            "u": ["b"],
            "s": ["c"],
        },
        "**a *b*?** *c **d***": {"strong em": ["b"], "em strong": ["d"]},
        "`*a*` ```py\n# b\n```": {"code": ["*a*"], "pre": ["# b"]},
        "[a **b**](https://a.example/x) https://b.example/y.": {
            "a[href='https://a.example/x']": ["a b"],
            "a[href='https://b.example/y']": ["https://b.example/y"],
        },
        f"<@{bruno.id}> <#{channel.id}> <@&{roles[-1].id}>": {
            ".mention": ["@Bruno", "#board-games", f"@{roles[-1].name}"]
        },
        f"<t:{soon}:R> <t:1718452800:D>": {"time": ["in 2 hours", "June 15, 2024"]},
    }
    for text, parts in shown.items():
        message = await post(text)
        assert {part: await message.locator(part).all_text_contents() for part in parts} == parts

    odd = "<img src=x> <b>*a*</b> # [x](y) `z` 1. ||s|| \\"
    assert await (await post(escape(odd))).locator(".markdown").text_content() == odd
    await alice.send(raw := "<img src=x> <b>bold</b> [x](javascript:void)")
    assert await alice.last.locator(".markdown p").all_text_contents() == [raw]
    assert await alice.last.locator(".markdown p *").count() == 0


async def test_messages_show_edits_pings_silence_embeds_and_privacy(alice, guild, channel, bot, post):
    me, other = guild.players[:2]
    mine = await post(f"{me.mention} to play", silent=True)
    theirs = await post(f"{other.mention} to play")
    unpinged = await post(me.mention, allowed_mentions=discord.AllowedMentions.none())
    assert ["pings" in await each.get_attribute("class") for each in (mine, theirs, unpinged)] == [
        True,
        False,
        False,
    ]
    assert [await each.locator(".silent").count() for each in (mine, theirs)] == [1, 0]
    await channel.get_partial_message(int(await mine.get_attribute("data-id"))).edit(content="played")
    await expect(alice.page.locator(".message .markdown").first).to_have_text("played")

    embed = discord.Embed(title="Scores", description="**12** VP").add_field(name="Alice", value="first")
    view = bot.view(ui.Button(label="Off", disabled=True), ui.Button(label="Site", url="https://a.example/"))
    message = await post("text", embed=embed, file=picture(80, 40), view=view)
    tops = [
        (await message.locator(part).bounding_box())["y"]
        for part in ("> .markdown", ".picture", ".embed", ".controls")
    ]
    assert tops == sorted(tops)
    assert (await message.locator(".embed").inner_text()).split() == ["Scores", "12", "VP", "Alice", "first"]
    await expect(message.get_by_role("button", name="Off")).to_be_disabled()
    await expect(message.get_by_role("link", name="Site")).to_have_attribute("href", "https://a.example/")

    await alice.send("/order dish:Soup")
    private = alice.page.locator(".message", has_text="Ordered")
    await alice.become("Bruno")
    assert await private.count() == 0 and "pings" in await theirs.get_attribute("class")
    await alice.become("Alice")
    await alice.press(private.get_by_role("button", name="Dismiss"))
    assert await private.count() == 0


async def test_a_menu_entry_can_be_picked_twice_running_and_every_kind_of_menu_works(alice, bot, post):
    pay = discord.SelectOption(label="Pay", value="pay", description="2 coins", emoji="🪙")
    view = bot.view(
        ui.Select(options=[pay], custom_id="one"),
        ui.UserSelect(custom_id="user"),
        ui.RoleSelect(custom_id="role"),
        ui.ChannelSelect(custom_id="channel"),
        ui.MentionableSelect(custom_id="several", min_values=2, max_values=2),
    )
    await post("Choose", view=view)
    await alice.choose(alice.control("one"), "🪙Pay2 coins")
    await alice.choose(alice.control("one"), "Pay")
    for menu, entry in (("user", "Emma"), ("role", "staff"), ("channel", "board-games")):
        await alice.choose(alice.control(menu), entry)
    await alice.choose(alice.control("several"), "Bruno")
    done = alice.page.get_by_role("button", name="Done")
    await expect(done).to_be_disabled()
    await alice.page.get_by_role("option", name="staff").click()
    await alice.press(done)
    assert bot.heard == [["pay"], ["pay"], ["Emma"], ["staff"], ["board-games"], ["Bruno", "staff"]]


async def test_a_menu_opens_wherever_it_is_and_stays_open_while_posts_arrive(alice, bot, channel, post):
    view = bot.view(ui.Select(options=options(*map(str, range(25))), custom_id="look"))
    message = await post("Look closer", view=view, file=picture(600, 1000))
    await post("\n".join("x" * 40))
    for viewport in (PHONE, DESKTOP):
        await alice.page.set_viewport_size(viewport)
        for edge in ("start", "end"):
            await alice.control("look").evaluate("(menu, block) => menu.scrollIntoView({block})", edge)
            await alice.control("look").click()
            await channel.get_partial_message(int(await message.get_attribute("data-id"))).edit(content=edge)
            await post("another post")
            await expect(alice.page.locator(".menu")).to_be_in_viewport(ratio=1)
            await alice.press(alice.page.get_by_role("option", name="24"))
    assert bot.heard == [["24"]] * 4


async def test_a_command_takes_every_kind_of_option_with_send_on_the_screen(alice, bot):
    page = alice.page
    await page.locator("#line").press_sequentially("/or")
    await page.keyboard.press("Enter")
    await expect(alice.suggestions).to_have_text(["Soup", "Pie"])
    await page.keyboard.type("pi")
    await page.keyboard.press("Enter")

    # Suggestions open on "Loading", never on "nothing matches".
    await page.click("[data-option=drink]")
    await expect(page.locator("#suggestions .note")).to_have_text("Loading…")
    bot.may_suggest.set()
    await expect(alice.suggestions).to_have_text(["Tea with p", "Milk with p"])
    await page.keyboard.type("Mi")
    await expect(alice.suggestions).to_have_text(["Milk with p"])
    await alice.suggestions.click()
    for option, entry in (("hot", "Yes"), ("guest", "Chloé"), ("room", "board-games")):
        await page.click(f"[data-option={option}]")
        await alice.suggestions.filter(has_text=entry).click()
    name = "a recipe with a name that is much wider than a phone.txt"
    await page.set_input_files(
        "[data-option=recipe] input", {"name": name, "mimeType": "text/plain", "buffer": b"salt"}
    )

    for count, mistake in (("two", "count: type a whole number."), ("12", "count: the most is 9.")):
        await page.fill("[data-option=count] input", count)
        await alice.send()
        await expect(alice.notice).to_have_text(mistake)
    await page.fill("[data-option=count] input", "3")
    await expect(page.locator("#send")).to_be_in_viewport(ratio=1)
    await alice.send()
    await expect(alice.last).to_contain_text("Alice used /order")
    assert bot.heard == [("p", 3, "M", True, "Chloé", "board-games", (name, b"salt"))]

    mistakes = {
        "/order": "dish: this is needed.",
        "/order dish:cake": "dish: choose from the list.",
        "/dance": "There is no such command here.",
        "/form now": "/form takes no options.",
    }
    for typed, mistake in mistakes.items():
        await alice.send(typed)
        await expect(alice.notice).to_have_text(mistake)
    await alice.type("/order dish:Soup drink:" + "very long " * 30)
    await expect(page.locator("#send")).to_be_in_viewport(ratio=1)
    assert len(bot.heard) == 1


@pytest.mark.parametrize("guild", ["fr"], indirect=True)
async def test_a_command_and_its_mention_are_in_the_readers_language(alice, bot, post):
    message = await post("Essayez </order:1>")
    await message.get_by_role("link", name="/commander").click()
    await expect(alice.suggestions).to_have_text(["Soupe", "Pie"])
    await alice.page.keyboard.type("soupe nombre:2")
    await alice.page.keyboard.press("Enter")
    await expect(alice.last).to_contain_text("Alice a utilisé /commander")
    assert bot.heard[0][:2] == ("s", 2)


async def test_threads_and_direct_messages(alice, guild, bot, channel, post):
    page, bruno = alice.page, guild.players[1]
    public = await channel.create_thread(name="open table", type=discord.ChannelType.public_thread)
    private = await channel.create_thread(name="closed table")
    await private.add_user(discord.Object(bruno.id))
    first, *_ = [await public.send(f"post {number}") for number in range(45)]
    await (await bot.fetch_user(bruno.id)).send(
        "Your turn", view=bot.view(ui.Button(label="Play", custom_id="play"))
    )
    links = await post(f"{private.mention} {first.jump_url}")
    names, unread = page.locator(".channel .name"), page.locator(".channel.unread .name")
    await expect(names).to_have_text(["board-games", "open table", "Longtable"])
    await expect(unread).to_have_text(["open table"])
    assert "closed table" not in await page.content()

    await alice.press(links.get_by_role("link", name="No access"))
    await expect(alice.notice).to_have_text("You cannot see that channel.")
    await alice.press(links.get_by_role("link", name="open table"))
    await expect(alice.message(first.id)).to_be_in_viewport()
    await expect(unread).to_have_count(0)
    await alice.send("/server-only")
    await expect(alice.last).to_be_in_viewport()
    assert guild.channel.threads[0].history()[-1].content == "Here"

    await expect(page.locator("#player option")).to_have_text(
        ["Alice", "Bruno (1)", "Chloé", "David", "Emma"]
    )
    await alice.become("Bruno")
    await expect(names).to_have_text(["board-games", "open table", "closed table", "Longtable"])
    await alice.type("/server-")
    await alice.suggestions.click()
    await alice.go_to("Longtable")
    await alice.send()
    await expect(alice.notice).to_contain_text("no longer possible here")
    await expect(page.locator(".chip")).to_have_text("/server-only")
    await alice.press(alice.control("play"))
    await alice.type("/")
    await expect(alice.suggestions).to_have_text(["order", "form"])
    await alice.send("/order dish:Pie")
    await expect(alice.last).to_contain_text("Ordered")
    assert [heard[0] for heard in bot.heard] == ["play", "p"]
    await page.reload()
    await expect(page.locator(".message").first).to_contain_text("Your turn")
    await alice.become("Emma")
    assert await page.locator(".message").count() == 0


async def test_a_modal_says_what_is_missing_then_sends_every_field(alice, bot):
    await alice.send("/form")
    modal = alice.page.locator(".modal")

    async def refused(mistake):
        await modal.get_by_role("button", name="Submit").click()
        await expect(modal.locator(".mistake")).to_have_text(mistake)

    await refused("Name: this is needed.")
    await modal.get_by_role("textbox").fill("Wi")
    await refused("Name: type at least 3 characters.")
    await modal.get_by_role("textbox").fill("Winter")
    await alice.choose(modal.locator(".select"), "Go")
    await refused("Pace: this is needed.")
    for label in ("Slow", "Mon", "Tue", "Wed", "Rated"):
        await modal.get_by_label(label).check()
    await refused("Days: choose from 1 to 2.")
    await modal.get_by_label("Tue").uncheck()
    await modal.get_by_role("button", name="Submit").click()
    await expect(alice.last).to_contain_text("Founded")
    await expect(modal).to_have_count(0)
    assert bot.heard == [("Winter", ["Go"], "Slow", ["Mon", "Wed"], True)]


async def test_application_emoji_show_in_text_buttons_and_options(alice, bot, post):
    leather = await bot.create_application_emoji(name="leather", image=png(128, 128))
    menu = ui.Select(options=[discord.SelectOption(label="Sell", emoji=leather)], custom_id="sell")
    message = await post(f"2 {leather} <:gone:1>", view=bot.view(ui.Button(emoji=leather), menu))
    await alice.control("sell").click()
    for place in (".markdown", ".button", ".entry"):
        await expect(alice.page.locator(f"{place} img[alt=':leather:']")).to_have_js_property(
            "naturalWidth", 128
        )
    await expect(message).to_contain_text(":gone:")


async def test_pictures_have_discords_sizes(alice, post):
    tall, wide, small = [
        (await post(file=picture(*sides))).locator(".picture")
        for sides in ((800, 1400), (2200, 800), (60, 40))
    ]
    three = (await post(files=[picture(900, 900, f"{n}.png") for n in range(3)])).locator(".picture")
    assert [await size(each) for each in (tall, wide, small)] == [(302, 528), (302, 110), (60, 40)]
    await alice.page.set_viewport_size(DESKTOP)
    assert [await size(each) for each in (tall, wide, small)] == [(200, 350), (550, 200), (60, 40)]
    assert [await size(each) for each in await three.all()] == [(364, 350), (182, 173), (182, 173)]


async def test_nothing_covers_a_picture_which_enlarges_and_files_download(alice, post):
    record = discord.File(io.BytesIO(b"<p>moves</p>"), "partie d’été #1.html")
    message = await post(files=[picture(1200, 900), record])
    await message.locator(".picture").hover()
    on_top = """image => {
        const box = image.getBoundingClientRect(), steps = [0.04, 0.1, 0.5, 0.9, 0.96];
        const at = (x, y) => document.elementFromPoint(box.x + x * box.width, box.y + y * box.height);
        return steps.every(x => steps.every(y => at(x, y) === image));
    }"""
    assert await message.locator(".picture img").evaluate(on_top)
    async with alice.page.expect_download() as started:
        await message.locator(".file").click()
    assert (await (await started.value).path()).read_bytes() == b"<p>moves</p>"

    await message.locator(".picture").click()
    enlarged = alice.page.locator(".zoom img")
    await expect(enlarged).to_have_js_property("width", 390)
    assert await enlarged.evaluate(on_top)
    await enlarged.click()
    assert await size(enlarged) == (1200, 900)
    await alice.page.get_by_role("button", name="Close").click()
    await expect(enlarged).to_have_count(0)


async def test_a_layout_of_components_v2_shows_and_works(alice, bot, post):
    (button,) = bot.view(ui.Button(label="Go", custom_id="go")).children
    gallery = ui.MediaGallery(discord.MediaGalleryItem("attachment://picture.png"))
    layout = ui.LayoutView().add_item(
        ui.Container(ui.Section("**Choose**", accessory=button), ui.Separator(), gallery)
    )
    message = await post(view=layout, file=picture(100, 50))
    await expect(message.locator(".container strong")).to_have_text("Choose")
    assert await size(message.locator(".picture")) == (100, 50)
    await alice.press(alice.control("go"))
    assert bot.heard == [["go"]]


async def test_the_page_says_when_the_demo_has_stopped(page, guild):
    server = serve_page(guild)
    async with visiting(page, await server.__aenter__()) as visitor:
        await server.__aexit__(None, None, None)
        await expect(visitor.notice).to_contain_text("The demo is not answering")
