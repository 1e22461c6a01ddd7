"""A turn in the private panel, by controls, by commands and by typing."""

import random

import pytest

from bot.model.message import ROWS, Button
from bot.model.names import voice_of
from bot.store import moves
from cogs.panel import Frame, show_panel, token
from render.draft import Draft
from render.markdown import escape
from render.presentation import Choice, Menu, Prompt
from render.registry import guide, narrator, painter
from render.voice import Voice
from tests.rig.players import draft_of, is_panel, open_panel, pick, turn_by_buttons, turn_by_typing
from tests.rig.world import control, controls, said

pytestmark = pytest.mark.usefixtures("blank_pictures")


@pytest.fixture(autouse=True)
def same_deal(monkeypatch):
    monkeypatch.setattr("bot.tables.lobby.new_seed", lambda: 7)


async def steps(world):
    draft = await draft_of(world)
    return [str(step) for step in (*draft.steps, *filter(None, [draft.held]))]


async def first_offer(world, person, command, typed=""):
    (argument,) = world.env.bot.tree.get_command("glenmore").get_command(command).parameters
    offers = await person.autocomplete(world.channel, f"glenmore {command}", argument.display_name, typed)
    return argument.display_name, offers


async def test_commands_and_controls_edit_one_draft_and_the_channel_sees_nothing_until_confirm(world):
    await world.begin("glenmore", world.people[:4])
    person, posted = await world.mover(), len(world.posts())
    world.speak_french(person)
    name, offers = await first_offer(world, person, "take", "FORET")
    assert len(offers) == 2 and all("Forêt" in offer["name"] for offer in offers)

    panel = (await person.slash(world.channel, "glenmore take", **{name: offers[0]["name"]})).response
    assert (await steps(world))[0].startswith("take 0-forest")
    await world.press(person, panel, "pick")
    assert (await steps(world))[1].startswith("place ")
    await person.slash(world.channel, "glenmore back")
    assert len(await steps(world)) == 1

    stale = await world.press(person, panel, "confirm")
    assert "n’était plus à jour" in panel.content and not stale.followups
    assert (await world.opened()).table.turn == 0 and len(world.posts()) == posted
    await world.press(person, panel, "pick")
    await world.press(person, panel, "confirm")
    assert (await world.opened()).table.turn == 1 and len(world.posts()) == posted + 1
    assert "Forest" in world.last_post().content and "Forêt" in panel.content


async def test_each_mistake_is_named_in_private_and_changes_nothing(world):
    assert "no game in this channel" in said(await world.ann.slash(world.channel, "play"))
    assert "No game is open here" in said(await world.ann.user.slash("play"))
    await world.begin("glenmore", world.people[:2])
    mover = await world.mover()
    other = world.bob if mover is world.ann else world.ann
    before, posted = (await world.opened()).table, len(world.posts())
    name, _ = await first_offer(world, mover, "take")
    assert (await first_offer(world, other, "take"))[1] == []
    for person, command, options, cause in [
        (other, "play", {}, f"**{mover.name}** is to play"),
        (world.cat, "play", {}, "no seat"),
        (mover, "glenmore confirm", {}, "Not confirmed"),
        (mover, "wendake confirm", {}, "looking at a game of Glen More"),
        (mover, "glenmore back", {}, "none to go back on"),
        (mover, "glenmore take", {name: "@everyone"}, "@\u200beveryone"),
        (mover, "play", {"turn": "take 0-quarry-road; place n1; confirm"}, "place n1"),
        (mover, "board", {"part": "moon"}, "no such close-up"),
    ]:
        assert cause in said(await person.slash(world.channel, command, **options)), command
    assert (await world.opened()).table == before and len(world.posts()) == posted


async def test_a_turn_can_be_typed_by_names_in_french(world):
    await world.begin("glenmore", world.people[:4])
    person = await world.mover()
    world.speak_french(person)
    await person.slash(world.channel, "play", turn="prendre paturage")
    await person.slash(world.channel, "play", turn="place n1")
    assert (await steps(world))[:2] == ["take 0-pasture-river", "place n1"]
    assert (await world.opened()).table.turn == 0
    await person.slash(world.channel, "play", turn="TAKE 0-quarry-road ; place e1; activate e1; Confirmer")
    assert (await world.opened()).table.turn == 1
    assert "Stone Quarry" in world.last_post().content and "1 stone" in world.last_post().content


async def test_any_number_of_choices_stays_within_reach(world, monkeypatch):
    await world.begin("glenmore", world.people[:2])
    choices = [Choice(f"key-{n}", f"Choice {n}", focus=f"f{n}") for n in range(90)]
    menus = (
        *(Menu(f"Few {n}", (choices[n],), buttons=True) for n in range(5)),
        Menu("Many", tuple(choices[5:])),
    )
    monkeypatch.setattr(type(guide("glenmore")), "prompt", lambda *_: Prompt("Choose", menus))
    for wanted in (0, 4, 50, 89):
        person, panel = await open_panel(world)
        await pick(person, panel, choices[wanted])
        assert (await draft_of(world)).focus == f"f{wanted}"
    assert len(panel.components) == ROWS


async def test_the_panel_recalls_what_happened_and_says_why_not(world):
    await world.begin("glenmore", world.people[:4])
    await turn_by_buttons(world, random.Random(1))
    told = world.last_post().content.splitlines()[0]
    person, panel = await open_panel(world)
    assert "Since your last turn" in panel.content and told in panel.content
    await world.press(person, panel, "view", "look.why")
    assert "🚫" in panel.content and is_panel(panel)


async def test_the_why_not_button_of_an_older_panel_still_answers(world, trouble):
    await world.begin("glenmore", world.people[:4])
    person, panel = await open_panel(world)
    why = trouble.click(person, world.last_post(), f"ltb:why:{(await world.opened()).table.id}:")
    await world.env.settle()
    assert "🚫" in said(why) and is_panel(panel)


@pytest.mark.parametrize("game", ["glenmore", "wendake"])
async def test_every_view_keeps_the_draft_the_question_and_the_choices(world, monkeypatch, game):
    drawn, preview = [], world.host.renderer.preview
    monkeypatch.setattr(
        world.host.renderer, "preview", lambda s, part: drawn.append(part) or preview(s, part)
    )
    await world.begin(game, world.people[:2])
    person, panel = await open_panel(world)
    await world.press(person, panel, "pick", control(panel, "pick")["options"][0]["value"])
    before, ids = await steps(world), [item["custom_id"] for item in controls(panel)]
    prompt = (await draft_of(world)).prompt(Voice("en"))
    looks = [entry["value"] for entry in control(panel, "view")["options"] if entry["value"][:5] == "look."]
    assert ("look.hand" in looks) == guide(game).has_secrets
    for look in [*looks, "look."]:
        await world.press(person, panel, "view", look)
        assert prompt.text in panel.content and [item["custom_id"] for item in controls(panel)] == ids
        if look == "look.details":
            lines = [line.removeprefix("-# ") for line in panel.content.splitlines() if line]
            assert len(lines) == len(set(lines))
    parts = {part.id for part in painter(game).parts((await draft_of(world)).view, Voice("en"))}
    assert parts | {"board"} <= set(drawn) and drawn[-1] == prompt.part
    assert before and await steps(world) == before


async def test_a_choice_that_an_older_panel_listed_directly_is_still_played(world, trouble, monkeypatch):
    await world.begin("glenmore", world.people[:2])
    nested = Choice("nested", "Nested", focus="chosen")
    prompts = {"": Choice("group", "Group", focus="group"), "group": nested}

    def prompt(self, view, focus, voice):
        return Prompt("Choose", (Menu("Menu", (prompts.get(focus, nested),)),))

    monkeypatch.setattr(type(guide("glenmore")), "prompt", prompt)
    person, panel = await open_panel(world)
    trouble.click(person, world.last_post(), control(panel, "pick")["custom_id"], value=token(nested))
    await world.env.settle()
    assert [tap.focus for tap in (await draft_of(world)).taps] == ["chosen"]


async def test_a_choice_in_the_menu_of_views_is_played(world):
    await world.begin("glenmore", world.people[:2])
    person, panel = await open_panel(world)
    await world.press(person, panel, "view", control(panel, "view")["options"][-1]["value"])
    assert [tap.manual for tap in (await draft_of(world)).taps] == [True]


async def test_a_frame_shows_any_draft_under_its_own_heading_and_buttons(world, monkeypatch):
    await world.begin("glenmore", world.people[:2])
    frame = Frame("Just looking", "other-", "7", lambda confirms: [*confirms, Button("Keep", "keep")])

    async def out_of_turn(ctx, opened):
        await show_panel(ctx, opened, Draft(opened.state.view(opened.table.to_move)), frame=frame)

    monkeypatch.setattr("cogs.play.open_turn", out_of_turn)
    other = world.bob if await world.mover() is world.ann else world.ann
    panel = (await other.slash(world.channel, "play")).response
    assert panel.content.startswith("Just looking") and "Your turn" not in panel.content
    actions = {item["custom_id"].split(":")[1] for item in controls(panel)}
    assert actions == {"other-pick", "other-back", "other-confirm", "keep", "other-view"}


async def test_a_draw_is_private_cannot_be_taken_back_and_is_told_if_the_player_walks_away(world):
    await world.begin("wendake", world.people[:2])
    person, opened = await world.mover(), await world.opened()
    cell = next(
        step for step in opened.state.legal_steps() if _offers(opened.state.copy(), step, "draw deck")
    )
    panel = (await person.slash(world.channel, "play", turn=f"{cell}; draw deck")).response
    assert (
        "no going back" in panel.content and (await world.opened()).state.to_json() == opened.state.to_json()
    )
    posted = len(world.posts())

    await world.press(person, panel, "confirm")
    assert control(panel, "back") is None and len(world.posts()) == posted
    (card,) = [draw.outcome for draw in await _draws(world)]
    kind = opened.pack.to_json()["masks"]["kinds"]
    name = next(each["name"]["en"] for each in kind if card.startswith(each["id"]))
    assert name in panel.content and name in said(await person.slash(world.channel, "wendake hand"))
    assert "no seat" in said(await world.cat.slash(world.channel, "wendake hand"))

    await world.env.advance_time(180)
    assert len(world.posts()) == posted + 1
    assert "draws" in world.last_post().content and name not in world.last_post().content


def _offers(state, step, wanted):
    state.apply(step)
    return wanted in map(str, state.legal_steps())


async def _draws(world):
    log = await moves.since(world.host.db, (await world.opened()).table.id)
    return [draw for move in log for _, draws in move.steps for draw in draws]


async def test_a_hint_warns_unrates_and_can_be_played(world):
    await world.begin("glenmore", world.people[:2])
    person, panel = await open_panel(world)
    (warning,) = (await world.press(person, panel, "hint")).followups
    assert "unrated" in warning.content and (await world.opened()).table.unrated is None
    await world.press(person, warning, "hint")
    assert (await world.opened()).table.unrated == "hint" and "took a hint" in world.last_post().content
    hint = world.channel.history(viewer=person)
    hint = next(message for message in reversed(hint) if control(message, "use-hint"))
    await world.press(person, hint, "use-hint")
    draft, voice = await draft_of(world), voice_of((await world.opened()).table, "en")
    told = narrator(draft.start.game).narrate(draft.events, draft.view, voice)
    assert told and all(line in hint.content for line in told) and draft.held
    # Ending the turn goes without saying.
    assert draft.held.verb == "end" or escape(draft.held_name(voice)) in hint.content


async def test_hints_can_be_switched_off(world):
    await world.begin("glenmore", world.people[:2], settings={"hints": "off"})
    person, panel = await open_panel(world)
    assert control(panel, "hint") is None
    assert "without hints" in said(await person.slash(world.channel, "hint"))


async def test_one_person_plays_the_computer_at_once(world):
    await world.begin("wendake", [world.ann], computers=["easy"])
    for _ in range(3):
        await turn_by_typing(world)
    table = (await world.opened()).table
    assert table.turn >= 5 and table.mover.holder.id == world.ann.id
    assert any(" Bot (easy)" in post.content for post in world.posts()[1:])
    assert [item["label"] for item in controls(world.last_post())[:4]] == ["Play", "Score", "Hand", "More"]


async def test_later_in_a_rated_game_a_hint_needs_agreement(world):
    await world.begin("glenmore", world.people[:2])
    for _ in range(6):
        await turn_by_typing(world)
    person = await world.mover()
    answer = (await person.slash(world.channel, "hint")).response
    assert "must agree" in answer.content and (await world.opened()).table.unrated is None
    await world.press(person, answer, "allow-hints")
    await world.press(world.bob if person is world.ann else world.ann, world.last_post(), "agree")
    assert "would play" in said(await person.slash(world.channel, "hint"))
