"""Simulated people who play whole turns, by buttons alone or by slash commands alone."""

from bot.tables import turns
from cogs.panel import PAGE, token
from render.registry import guide
from render.voice import Voice
from tests.rig.world import control, controls, said

BUTTON = 2


def is_panel(message):
    return message is not None and any(c["custom_id"].startswith("ltb:back:") for c in controls(message))


def is_tutorial_screen(message):
    return message is not None and any(control(message, action) for action in ("continue", "tutorial"))


async def pick(person, panel, choice):
    """Tap a choice wherever the panel has it, turning a menu's pages if need be. Return the taps it took."""
    for taps in range(1, 50):
        for item in controls(panel):
            if item["type"] == BUTTON and item["custom_id"].endswith(f":{token(choice)}"):
                await person.click(panel, custom_id=item["custom_id"])
                return taps
            if token(choice) in [option["value"] for option in item.get("options", ())]:
                await person.select(panel, [token(choice)], custom_id=item["custom_id"])
                return taps
        paged = [
            item for item in controls(panel) if item.get("options", [{}])[-1].get("value", "")[:4] == PAGE
        ]
        item = paged[taps // 25 % len(paged)]
        await person.select(panel, [item["options"][-1]["value"]], custom_id=item["custom_id"])
    raise AssertionError(f"the panel does not offer {choice.key}")


async def draft_of(world, channel=None):
    opened = await world.opened(channel)
    return turns.draft_of(opened, opened.table.mover.holder)


async def open_panel(world, channel=None):
    """The mover presses Play on the latest post."""
    person = await world.mover(channel)
    post = world.last_post(channel, having="play")
    return person, (await world.press(person, post, "play")).response


async def turn_by_buttons(world, dice, channel=None, between=None, haste=0.6, keen_on=lambda choice, view: 0):
    """Play the present turn at random from the latest post.

    `between` is awaited after every tap, `haste` is how readily to confirm, and the choice that
    `keen_on` rates highest is always taken, if it rates any above 0.
    """
    turn = (await world.opened(channel)).table.turn
    person, panel = await open_panel(world, channel)
    for _ in range(200):
        assert is_panel(panel), panel.content
        draft = await draft_of(world, channel)
        choices = [] if draft.held else [c for menu in draft.prompt(Voice("en")).menus for c in menu.choices]
        view = draft.view
        best = max([1, *(keen_on(choice, view) for choice in choices)])
        keen = [choice for choice in choices if keen_on(choice, view) == best]
        confirms = [c for c in controls(panel) if ":confirm:" in c["custom_id"] and not c.get("disabled")]
        holder = (await world.opened(channel)).table.mover.holder
        before = turns.stamp_of(await world.opened(channel), holder)
        if confirms and not keen and (not choices or dice.random() < haste):
            await person.click(panel, custom_id=dice.choice(confirms)["custom_id"])
        else:
            await pick(person, panel, dice.choice(keen or choices))
        after = await world.opened(channel)
        assert turns.stamp_of(after, holder) > before, panel.content
        if after.table.turn != turn:
            return panel
        if between:
            await between()
    raise AssertionError("the turn does not end")


async def turn_by_commands(world, dice, channel=None, between=None, haste=0.6, keen_on=()):
    """As `turn_by_buttons`, with autocomplete and slash commands alone. `keen_on` lists commands."""
    channel = channel or world.channel
    person, table = await world.mover(channel), (await world.opened(channel)).table
    game, can_confirm = table.game, False
    commands = guide(game).commands
    for _ in range(200):
        offer = await _any_offer(world, person, channel, game, keen_on, dice)
        if not offer and not (can_confirm and dice.random() < haste):
            offer = await _any_offer(world, person, channel, game, commands, dice)
        name, arguments = offer or ("confirm", {})
        result = await person.slash(channel, f"{game} {name}", **arguments)
        if (await world.opened(channel)).table.turn != table.turn:
            return
        assert is_panel(result.response), said(result)
        can_confirm = control(result.response, "confirm") is not None
        if between:
            await between()
    raise AssertionError("the turn does not end")


async def _any_offer(world, person, channel, game, commands, dice):
    draft = await draft_of(world, channel)
    # Asking only where there is an answer saves most of the requests.
    useful = [
        name for name in commands if not draft.held and guide(game).offers(draft.view, name, Voice("en"))
    ]
    if not useful:
        return None
    name = dice.choice(useful)
    (argument,) = world.env.bot.tree.get_command(game).get_command(name).parameters
    offers = await person.autocomplete(channel, f"{game} {name}", argument.display_name, "")
    return name, {argument.display_name: dice.choice(offers)["value"]}


async def turn_by_typing(world, channel=None, level="easy"):
    """Play the present turn as a computer level would, typed into `/play`: the quickest way."""
    channel = channel or world.channel
    person, opened = await world.mover(channel), await world.opened(channel)
    turn = opened.table.turn
    while opened.table.turn == turn:
        state, revision = opened.state, opened.table.revision
        steps = opened.game.plan(state.view(state.to_move), level, revision)
        result = await person.slash(channel, "play", turn="; ".join([*map(str, steps), "confirm"]))
        opened = await world.opened(channel)
        assert opened.table.revision > revision, said(result)
    return result
