"""A form opens, and what is filled in comes back, even after a restart."""

from bot.model.errors import Refusal
from bot.model.form import ChoiceField, Form, IdField, TextField
from bot.model.message import Option
from cogs.kit import AreaCog, control, form_opener
from tests.rig.trouble import Trouble
from tests.rig.world import said


class SurveyCog(AreaCog):
    @form_opener("survey")
    async def on_open(self, ctx, click):
        if click.detail:
            raise Refusal("not-manager")
        fields = [
            TextField("name", "Name"),
            TextField("note", "Note", required=False, is_long=True),
            ChoiceField("size", "Size", options=[Option("Two", 2), Option("Three", 3)], chosen=2),
            IdField("where", "Where", kind="channel", chosen=ctx.actor.place.channel_id),
            IdField("role", "Role", kind="role", required=False),
        ]
        return Form("Survey", fields, "surveyed", 0, "kept")

    @control("surveyed")
    async def on_filled(self, ctx, click):
        await ctx.show(" ".join([click.detail, *(f"{name}={value}" for name, value in click.fields.items())]))


async def test_a_form_needs_nothing_from_memory(world, monkeypatch):
    await world.env.bot.add_cog(SurveyCog())
    trouble, message = Trouble(world, monkeypatch), await world.ann.send(world.channel, "A button")
    shown, refused = (trouble.click(world.ann, message, f"ltb:survey:0:{detail}") for detail in ("", "x"))
    await world.env.settle()
    assert "Manage Server" in said(refused)

    await world.restart()
    await world.env.bot.add_cog(SurveyCog())
    answer = await world.ann.submit_modal(shown, {"name": "Zoé", "size": ["3"], "where": [world.channel]})
    assert said(answer) == f"kept name=Zoé note= size=3 where={world.channel.id} role="
