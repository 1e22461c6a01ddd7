"""A small bot that uses whatever the page must show, and notes what it is sent."""

import asyncio
import io

import discord
from discord import app_commands, ui
from PIL import Image

FRENCH = {"order": "commander", "dish": "plat", "Soup": "Soupe", "count": "nombre", "Order food": "À table"}


def png(width, height, colour="teal"):
    data = io.BytesIO()
    Image.new("RGB", (width, height), colour).save(data, "PNG")
    return data.getvalue()


def picture(width, height, name="picture.png"):
    return discord.File(io.BytesIO(png(width, height)), name)


def options(*labels):
    return [discord.SelectOption(label=label) for label in labels]


class French(app_commands.Translator):
    async def translate(self, string, locale, context):
        return FRENCH.get(string.message) if locale is discord.Locale.french else None


class Form(ui.Modal, title="A league"):
    name = ui.Label(text="Name", component=ui.TextInput(min_length=3))
    game = ui.Label(text="Game", component=ui.Select(options=options("Chess", "Go")))
    pace = ui.Label(
        text="Pace",
        component=ui.RadioGroup(options=[discord.RadioGroupOption(label=x) for x in ("Fast", "Slow")]),
    )
    days = ui.Label(
        text="Days",
        component=ui.CheckboxGroup(
            options=[discord.CheckboxGroupOption(label=x) for x in ("Mon", "Tue", "Wed")], max_values=2
        ),
    )
    rated = ui.Label(text="Rated", description="Counts for ratings", component=ui.Checkbox())

    async def on_submit(self, interaction):
        name, game, pace, days, rated = (label.component for label in self.children)
        interaction.client.heard.append((name.value, game.values, pace.value, days.values, rated.value))
        await interaction.response.send_message("Founded")


class StandIn(discord.Client):
    def __init__(self):
        super().__init__(intents=discord.Intents(guilds=True))
        self.tree = app_commands.CommandTree(self)
        self.heard = []
        self.may_suggest = asyncio.Event()

    async def setup_hook(self):
        for command in (order, form, server_only):
            self.tree.add_command(command)
        await self.tree.set_translator(French())
        await self.tree.sync()

    def view(self, *items):
        """Controls that note their use, and leave their message as it is."""
        view = ui.View(timeout=None)
        for item in items:

            async def callback(interaction, item=item):
                self.heard.append(
                    [getattr(each, "name", each) for each in getattr(item, "values", [item.custom_id])]
                )
                await interaction.response.defer()

            item.callback = callback
            view.add_item(item)
        return view


@app_commands.command(description="Order food")
@app_commands.choices(
    dish=[app_commands.Choice(name="Soup", value="s"), app_commands.Choice(name="Pie", value="p")]
)
async def order(
    interaction: discord.Interaction,
    dish: str,
    count: app_commands.Range[int, 1, 9] = 1,
    drink: str = "",
    hot: bool = False,
    guest: discord.User | None = None,
    room: discord.TextChannel | None = None,
    recipe: discord.Attachment | None = None,
):
    file = recipe and (recipe.filename, await recipe.read())
    interaction.client.heard.append((dish, count, drink, hot, guest and guest.name, room and room.name, file))
    await interaction.response.send_message("Ordered", ephemeral=True)


@order.autocomplete("drink")
async def drinks(interaction, typed):
    await interaction.client.may_suggest.wait()
    names = (f"{drink} with {interaction.namespace.dish}" for drink in ("Tea", "Milk"))
    return [app_commands.Choice(name=name, value=name[0]) for name in names if typed in name]


@app_commands.command(description="Fill in a form")
async def form(interaction: discord.Interaction):
    modal = Form()
    await interaction.response.send_modal(modal)
    await modal.wait()


@app_commands.command(name="server-only", description="Not for direct messages")
@app_commands.allowed_contexts(guilds=True, dms=False)
async def server_only(interaction: discord.Interaction):
    await interaction.response.send_message("Here")
