"""The payload check must be able to fail."""

from types import SimpleNamespace

import pytest

from tests.rig.payloads import check

POST, SYNC = ("POST", "/channels/1/messages"), ("PUT", "/applications/1/commands")


def row(**button):
    return {"components": [{"type": 1, "components": [{"type": 2, "style": 1, "custom_id": "a", **button}]}]}


@pytest.mark.parametrize(
    ("route", "body"),
    [
        (POST, {"content": "a", "nonce": "n" * 26}),
        (POST, row(label="l" * 81)),
        (POST, row(label="l", emoji={"name": "ab"})),
        (POST, row(label="l", emoji={"name": "two words", "id": "1"})),
        (POST, row(label="2 <:lt_wood_0123abcd:1>")),
        (("POST", "/applications/1/emojis"), {"name": "a-b", "image": "data:image/png;base64,"}),
        (POST, {"content": "a", "allowed_mentions": {"parse": ["roles"]}}),
        (SYNC, [{"name": "a", "description": "d", "name_localizations": {"fr": "Deux mots"}}]),
    ],
)
def test_a_bad_payload_is_caught(route, body):
    check(SimpleNamespace(method="POST", path=POST[1], json=row(label="fine", emoji={"name": "💡"})))
    with pytest.raises((AssertionError, ValueError)):
        check(SimpleNamespace(method=route[0], path=route[1], json=body))
