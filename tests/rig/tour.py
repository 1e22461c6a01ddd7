"""One person tries every command that the bot has, and every control that they meet on the way."""

from discord import AppCommandOptionType as Kind
from discord import app_commands
from simcord.results import ResponseMessage

from tests.rig.tables import more
from tests.rig.world import controls

USER_MENU = 5


def every_command(world):
    found = world.env.bot.tree.walk_commands()
    return sorted((c for c in found if isinstance(c, app_commands.Command)), key=lambda c: c.qualified_name)


async def _argument_sets(world, person, command):
    """The required arguments alone, then with each value that Discord would offer for an optional one."""
    values = {}
    for parameter in command.parameters:
        name = parameter.display_name
        if parameter.autocomplete:
            offers = await person.autocomplete(world.channel, command.qualified_name, name, "")
            values[name] = [offer["value"] for offer in offers[:9]]
        elif parameter.choices:
            values[name] = [choice.value for choice in parameter.choices]
        elif parameter.required and parameter.type is Kind.user:
            values[name] = [person]
        else:
            values[name] = {Kind.boolean: [True], Kind.attachment: [("a.txt", b"")]}.get(parameter.type, [])
    required = {each.display_name: each.type for each in command.parameters if each.required}
    plain = {Kind.integer: 1, Kind.user: person}
    least = {name: next(iter(values[name]), plain.get(kind, "1")) for name, kind in required.items()}
    sets = [least, *(least | {name: value} for name in values for value in values[name])]
    return [each for index, each in enumerate(sets) if each not in sets[:index]]


async def tour(world, person, *, skip=()):
    """Return the commands and actions tried. `skip` has those to leave out."""
    tried, met = set(), set()
    stored = world.env.backend.messages[world.channel.id].values()
    posts = [post for each in stored if not (post := ResponseMessage(world.env, each)).ephemeral]
    tried |= await _follow_controls(person, posts[-3:], met, skip)
    # Most of what More offers takes its place, so it is opened again until it has nothing new.
    while new := await _follow_controls(person, [(await more(world, person)).response], met, skip):
        tried |= new
    for command in every_command(world):
        if command.qualified_name not in skip:
            tried.add(command.qualified_name)
            for arguments in await _argument_sets(world, person, command):
                result = await person.slash(world.channel, command.qualified_name, **arguments)
                tried |= await _follow_controls(person, [result.response, *result.followups], met, skip)
    return tried


async def _follow_controls(person, messages, met, skip):
    tried = set()
    while messages:
        # A tap may redraw its message, so each is looked at afresh.
        message = messages[-1]
        item, value = next(_taps(message, met, skip), (None, None))
        if item is None:
            messages.pop()
        else:
            met.add((item["custom_id"], value))
            tried.add(item["custom_id"].split(":")[1])
            if value is None:
                result = await person.click(message, custom_id=item["custom_id"])
            else:
                result = await person.select(message, [value], custom_id=item["custom_id"])
            messages += [each for each in (result.response, *result.followups) if each]
    return tried


def _taps(message, met, skip):
    for item in controls(message) if message else ():
        if item.get("disabled") or item["type"] == USER_MENU or "custom_id" not in item:
            continue
        action = item["custom_id"].split(":")[1]
        # Stepping through a game or a rulebook has no end in sight.
        if action in skip or sum(each.split(":")[1] == action for each, _ in met) > 9:
            continue
        for value in [option["value"] for option in item.get("options", ())] or [None]:
            if (item["custom_id"], value) not in met:
                yield item, value
