"""The bot uploads its own emoji, uses them, and plays on whatever becomes of them."""

import asyncio
import json
import re

import discord
import pytest
from simcord.http import router

from bot.delivery import emoji
from bot.model.message import Message
from render.emoji import own_emoji
from tests.rig.trouble import BUSY, DROPPED, refusal
from tests.rig.world import controls, running

LIST, UPLOAD = "GET /applications/*/emojis", "POST /applications/*/emojis"
ALL = len(own_emoji())


def held(world):
    return {each.name: each.id for each in world.env.backend.application_emojis.values()}


def changes(world):
    return [r.method for r in world.env.http_requests if "/emojis" in r.path and r.method != "GET"]


def own_on_controls(message):
    items = [each for item in controls(message) for each in (item, *item.get("options", ()))]
    return [item["emoji"]["name"] for item in items if (item.get("emoji") or {}).get("id")]


async def start_with_emoji(world):
    world.settings = world.settings.model_copy(update={"emoji": True})
    await world.restart()
    await world.host.emoji.tasks.finished(0)


@pytest.fixture
async def uploaded(tmp_path):
    async with running(tmp_path, emoji=True) as world:
        await world.host.emoji.tasks.finished(0)
        yield world


async def test_a_start_uploads_them_all_and_a_restart_none(uploaded):
    before = held(uploaded)
    assert len(before) == ALL and all(map(emoji.OUR_NAME.fullmatch, before))
    await uploaded.restart()
    await uploaded.host.emoji.tasks.finished(0)
    assert held(uploaded) == before and changes(uploaded) == ["POST"] * ALL
    legend = (await uploaded.ann.slash(uploaded.channel, "legend", game="wendake")).response.content
    name = next(name for name in before if name.startswith("lt_leather_"))
    assert (
        f"<:{name}:{before[name]}>\u00a0leather" in legend and "🐟\u00a0fish" in legend and "🟫" not in legend
    )


async def test_changed_art_is_replaced_and_other_emoji_are_left(uploaded):
    backend, before = uploaded.env.backend, held(uploaded)
    name = next(name for name in before if name.startswith("lt_wood_"))
    backend.edit_application_emoji(before[name], "lt_wood_00000000")
    others = {other: backend.create_application_emoji(other).id for other in ("party", "lt_logo")}
    await start_with_emoji(uploaded)
    after = held(uploaded)
    assert after == before | others | {name: after[name]} and after[name] != before[name]
    assert uploaded.host.emoji.markup["🪵"] == f"<:{name}:{after[name]}>"


async def test_another_applications_token_gets_its_own(uploaded):
    old = set(held(uploaded).values())
    uploaded.env.backend.application_emojis.clear()
    await uploaded.restart()
    await uploaded.host.emoji.tasks.finished(0)
    used = {int(re.search(r":(\d+)>", markup)[1]) for markup in uploaded.host.emoji.markup.values()}
    assert len(used) == ALL and used == set(held(uploaded).values()) and not used & old


async def test_none_is_uploaded_when_the_setting_is_off(world):
    assert not [request for request in world.env.http_requests if "/emojis" in request.path]


@pytest.mark.parametrize(
    ("stage", "fault", "left", "wait"),
    [
        (LIST, BUSY[503], 0, emoji.RETRY),
        (UPLOAD, BUSY[429], 0, emoji.RETRY),
        (UPLOAD, DROPPED["reset"], 0, emoji.RETRY),
        (UPLOAD, refusal(403), 0, emoji.CHECK_AGAIN),
        (UPLOAD, refusal(400, 30008), 0, emoji.CHECK_AGAIN),
        (UPLOAD, refusal(400, 50035), ALL - 1, emoji.CHECK_AGAIN),
    ],
)
async def test_after_a_failure_play_goes_on_and_the_rest_follow(trouble, stage, fault, left, wait):
    world = trouble.world
    trouble.fail(stage, fault)
    await start_with_emoji(world)
    assert len(world.host.emoji.markup) == left
    await trouble.move()
    assert (await trouble.moves(), await trouble.pending()) == (1, 0)
    await world.env.advance_time(wait + 1)
    await world.host.emoji.tasks.finished(0)
    assert len(world.host.emoji.markup) == len(held(world)) == ALL


async def test_an_upload_that_is_held_up_holds_up_no_move(trouble, monkeypatch):
    world, released = trouble.world, asyncio.Event()
    upload = discord.Client.create_application_emoji

    async def rate_limited(client, **emoji):
        await world.env.external_wait(released.wait(), reason="a rate limit")
        return await upload(client, **emoji)

    monkeypatch.setattr(discord.Client, "create_application_emoji", rate_limited)
    world.settings = world.settings.model_copy(update={"emoji": True})
    await world.restart()
    await trouble.move()
    assert (await trouble.moves(), await trouble.pending(), held(world)) == (1, 0, {})
    released.set()
    await world.host.emoji.tasks.finished(0)
    assert len(held(world)) == ALL


async def test_emoji_deleted_in_the_portal_fail_no_panel_or_post(trouble, monkeypatch):
    world, dispatch, refused = trouble.world, router.dispatch, []

    def as_discord(backend, method, path, **request):
        """Discord refuses a control whose emoji is gone, and simcord does not."""
        sent = json.dumps((request.get("json") or {}).get("components", ()))
        used = {int(found) for found in re.findall(r'"emoji": {[^}]*"id": "?(\d+)', sent)}
        if used - set(backend.application_emojis):
            refused.append(method)
            raise refusal(400, 50035)
        return dispatch(backend, method, path, **request)

    monkeypatch.setattr(router, "dispatch", as_discord)
    await start_with_emoji(world)
    mover = await world.mover()
    assert own_on_controls((await mover.slash(world.channel, "play")).response)

    world.env.backend.application_emojis.clear()
    panel = (await mover.slash(world.channel, "play")).response
    assert refused == ["PATCH"] and controls(panel) and not own_on_controls(panel)
    await world.host.emoji.tasks.finished(0)
    assert len(held(world)) == ALL

    ready = await trouble.ready()
    world.env.backend.application_emojis.clear()
    # The panel's answer could otherwise have them mended before the post goes.
    monkeypatch.setattr(world.host.emoji, "check", lambda: None)
    await trouble.confirm(ready)
    assert "POST" in refused and await trouble.pending() == 0
    assert world.last_post().attachments and not own_on_controls(world.last_post())


async def test_text_with_no_room_for_the_markup_stays_whole(uploaded):
    async def put(message):
        return message

    wood = uploaded.host.emoji.markup["🪵"]
    fits, too_long = ("🪵".ljust(2001 - len(wood) + more, ".") for more in (0, 1))
    assert (await uploaded.host.emoji.send(Message(fits), put)).text == wood.ljust(2000, ".")
    sent = await uploaded.host.emoji.send(Message(too_long, embed_text="🪵"), put)
    assert (sent.text, sent.embed_text) == (too_long, wood)
