"""Every command and option of a release keeps its name in both languages, its type and its choices."""

import json
from pathlib import Path

RELEASED = json.loads(Path(__file__).with_name("released_commands.json").read_text(encoding="utf-8"))


def flattened(nodes, en=(), fr=()):
    for node in nodes:
        french = (node.get("name_localizations") or {}).get("fr", node["name"])
        names = (*en, node["name"]), (*fr, french)
        yield " ".join(names[0]), node | {"fr": " ".join(names[1])}
        yield from flattened(node.get("options") or (), *names)


async def test_released_commands_are_still_offered(world):
    synced = dict(flattened(world.env.backend.commands[None].values()))
    for released in RELEASED:
        now = synced[released["en"]]
        assert (now["fr"], now["type"]) == (released["fr"], released["type"])
        assert set(released.get("choices", ())) <= {choice["value"] for choice in now.get("choices") or ()}

    # Nor may a released command need an argument that it did not.
    known = {released["en"] for released in RELEASED}
    required = {name for name, node in synced.items() if node.get("required")}
    of_released = {name for name in required if name.rpartition(" ")[0] in known}
    assert of_released <= {released["en"] for released in RELEASED if released.get("required")}
