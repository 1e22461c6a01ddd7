"""Checks what the bot sends against Discord's own schema, and against what the schema cannot say."""

import base64
import io
import json
import re
from functools import cache
from pathlib import Path

from jsonschema_rs import Draft202012Validator
from PIL import Image

COMMAND_NAME = re.compile(r"[-_'\w]{1,32}")
# One pictograph, with an optional presentation selector, or a keycap.
EMOJI = re.compile("[\u2139-\u3299\U0001f000-\U0001faff]\ufe0f?(\u200d.\ufe0f?)*|[0-9#*]\ufe0f\u20e3")
EMOJI_NAME = re.compile(r"[A-Za-z0-9_]{2,32}")
EMOJI_MARKUP = re.compile(r"<:lt_\w+:\d+>")
# Where Discord shows markup as it is.
PLAIN_TEXT = ("label", "placeholder", "name", "filename")


@cache
def _spec():
    return json.loads(Path(__file__).with_name("openapi.json").read_text(encoding="utf-8"))


@cache
def _validator(method, shape):
    routes = [p for p in _spec()["paths"] if re.fullmatch(re.sub(r"\{\w+\}", "[^/]+", p), shape)]
    operation = _spec()["paths"][min(routes, key=lambda p: p.count("{"))][method.lower()]
    schema = operation["requestBody"]["content"]["application/json"]["schema"]
    return Draft202012Validator({**schema, "components": _spec()["components"]})


def _ids_as_text(node, key=""):
    """discord.py sends some ids as numbers, where the schema wants strings."""
    if isinstance(node, dict):
        return {
            k: _ids_as_text(v, "" if k == "id" and type(node.get("type")) is int else k)
            for k, v in node.items()
        }
    if isinstance(node, list):
        return [_ids_as_text(v, key) for v in node]
    is_id = key in ("id", "users", "roles") or key.endswith("_id")
    return str(node) if type(node) is int and is_id else node


def _nodes(node):
    if isinstance(node, dict):
        yield node
    for child in node.values() if isinstance(node, dict) else node if isinstance(node, list) else ():
        yield from _nodes(child)


def _check_names(commands):
    for node in _nodes(commands):
        if "description" in node:
            for name in (node["name"], *(node.get("name_localizations") or {}).values()):
                assert COMMAND_NAME.fullmatch(name) and name == name.lower(), name
            for text in (node["description"], *(node.get("description_localizations") or {}).values()):
                assert 1 <= len(text) <= 100, text
        options = node.get("options") or []
        french = [(option.get("name_localizations") or {}).get("fr", option["name"]) for option in options]
        assert len(set(french)) == len(french), french
        for option, name in zip(options, french, strict=True):
            assert name not in [other["name"] for other in options if other is not option], name


def _check_upload(body):
    assert EMOJI_NAME.fullmatch(body["name"]), body["name"]
    png = base64.b64decode(body["image"].removeprefix("data:image/png;base64,"), validate=True)
    assert len(png) <= 256 * 1024 and Image.open(io.BytesIO(png)).size == (128, 128)


def _check_emoji(node):
    if emoji := node.get("emoji"):
        assert (EMOJI_NAME if emoji.get("id") else EMOJI).fullmatch(emoji["name"]), emoji
    # An embed's description is markdown; an option's and a file's are not.
    plain = (*PLAIN_TEXT, "description") if "label" in node or "filename" in node else PLAIN_TEXT
    assert not [node[key] for key in plain if EMOJI_MARKUP.search(str(node.get(key)))]


def check(request):
    body = request.json
    if body is None:
        return
    shape = re.sub(r"(?<=/)[^/@]*\d[^/]*", "0", request.path)
    _validator(request.method, shape).validate(_ids_as_text(body))
    if request.path.endswith("/commands"):
        _check_names(body)
    if request.path.endswith("/emojis"):
        _check_upload(body)
    for node in _nodes(body):
        _check_emoji(node)
        if "allowed_mentions" in node:
            assert node["allowed_mentions"].get("parse") == []
            # Only the message that offers to opt out of a role may ping one.
            roles = node["allowed_mentions"].get("roles", [])
            assert not roles or (len(roles) == 1 and "ltb:notify:" in json.dumps(node))
