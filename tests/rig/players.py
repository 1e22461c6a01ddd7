"""Simulated people who play whole turns, by buttons alone or by slash commands alone."""

from render.registry import guide
from tests.rig.world import control, controls, said

BUTTON = 2


def is_panel(message):
    return message is not None and any(c["custom_id"].startswith("ltb:back:") for c in controls(message))


async def tap_at_random(world, person, panel, dice, haste=0.6):
    """Make one choice in a panel, or confirm; `haste` is how readily."""
    confirms = [
        c for c in controls(panel) if c["custom_id"].startswith("ltb:confirm:") and not c.get("disabled")
    ]
    picks = [c for c in controls(panel) if c["custom_id"].split(":")[1] == "pick"]
    if confirms and (not picks or dice.random() < haste):
        return await person.click(panel, custom_id=dice.choice(confirms)["custom_id"])
    if not picks:
        return await world.press(person, panel, "back")
    item = dice.choice(picks)
    if item["type"] == BUTTON:
        return await person.click(panel, custom_id=item["custom_id"])
    return await person.select(panel, [dice.choice(item["options"])["value"]], custom_id=item["custom_id"])


async def turn_by_buttons(world, dice, channel=None, between=None, haste=0.6):
    """Play the present turn from the latest post. `between` is awaited after every tap."""
    person, turn = await world.mover(channel), (await world.opened(channel)).table.turn
    post = next(post for post in reversed(world.posts(channel)) if control(post, "play"))
    panel = (await world.press(person, post, "play")).response
    for _ in range(200):
        assert is_panel(panel), panel.content
        result = await tap_at_random(world, person, panel, dice, haste)
        assert result.acknowledged and not result.followups, said(result)
        if (await world.opened(channel)).table.turn != turn:
            return panel
        if between:
            await between()
    raise AssertionError("the turn does not end")


async def turn_by_commands(world, dice, channel=None, between=None, haste=0.6):
    """Play the present turn with autocomplete and slash commands, never touching a control."""
    channel = channel or world.channel
    person, table = await world.mover(channel), (await world.opened(channel)).table
    game, can_confirm = table.game, False
    for _ in range(200):
        offer = None
        if not (can_confirm and dice.random() < haste):
            offer = await _any_offer(world, person, channel, game, dice)
        name, arguments = offer or ("confirm", {})
        result = await person.slash(channel, f"{game} {name}", **arguments)
        if (await world.opened(channel)).table.turn != table.turn:
            return
        assert is_panel(result.response), said(result)
        can_confirm = control(result.response, "confirm") is not None
        if between:
            await between()
    raise AssertionError("the turn does not end")


async def _any_offer(world, person, channel, game, dice):
    commands = guide(game).commands
    for name in dice.sample(commands, len(commands)):
        (argument,) = world.env.bot.tree.get_command(game).get_command(name).parameters
        if offers := await person.autocomplete(channel, f"{game} {name}", argument.display_name, ""):
            return name, {argument.display_name: dice.choice(offers)["value"]}
    return None


async def turn_by_typing(world, channel=None, level="easy"):
    """Play the present turn as a computer level would, typed into `/play`. The quickest way through a game."""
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
