"""Reads the table documents of schema 1.

They are upgraded when read, not by a migration, so that a damaged one stays as it was found.
"""

from typing import Any

from rules.steps import Json

_RENAMED = {
    "customs": "table_options",
    "votes": "questions",
    "votes_held": "questions_asked",
    "held_back": "held_calls",
}


def table(document: Any) -> Any:
    """Return a document in today's shape, or raise ValueError."""
    if not isinstance(document, dict) or "place" in document:
        return document
    try:
        return _from_schema_1(document)
    except (LookupError, TypeError, AttributeError) as error:
        raise ValueError("this is not a table of schema 1") from error


def _from_schema_1(old: Json) -> Json:
    new = {_RENAMED.get(name, name): value for name, value in old.items()}
    new["place"] = _place(old)
    if old["channel_id"] is None:
        new["kind"] = "tutorial" if old["tutorial"] else "record"
    has_begun = old["channel_id"] is not None and old["status"] not in ("lobby", "closed")
    new["seats"] = [_seat(old, index, has_begun) for index in range(len(old["seats"]))]
    expected = len(old["seats"]) + len(old.get("invited", ()))
    if old.get("rematch_of") is not None and old["status"] == "lobby" and expected > 1:
        new["size"] = expected
    for question in new.get("questions", ()):
        question["channel_id"] = old["channel_id"] or 0
        if question["seat"] is not None:
            question["holder"] = old["seats"][question["seat"]]["person"]
            question["as_moderator"] = all(
                _id(seat["person"]) != question["by"]["id"] for seat in old["seats"]
            )
    for call in new["held_calls"]:
        call["about"] = call["about"].replace("vote", "question")
    return new


def _place(old: Json) -> Json:
    if old["channel_id"] is None:
        return {"kind": "nowhere"}
    return {
        "kind": "thread" if old["parent_id"] else "channel",
        "channel_id": old["channel_id"],
        "parent_id": old["parent_id"] or 0,
        "private": old["private_thread"],
    }


def _seat(old: Json, index: int, has_begun: bool) -> Json:
    """The table's one clock and one draft were the mover's."""
    seat: Json = old["seats"][index]
    is_mover = index == old["to_move"]
    earlier = _earlier(seat) if has_begun else []
    wait = old["wait"] | {"held_back": old["wait"].get("notice_owed", False)}
    clock = {"bank": seat["bank"], "granted": seat["bank"], "missed": seat["missed"]}
    return seat | {
        "earlier": earlier,
        "left_to_computer": seat.get("forfeited", False) and not earlier,
        "clock": clock | (wait if is_mover else {}),
        # Posted panels carry this revision.
        "draft": {"taps": old["draft"] if is_mover else [], "revision": old["draft_revision"]},
    }


def _id(person: Json | None) -> int | None:
    return person["id"] if person else None


def _earlier(seat: Json) -> list[Json]:
    """Schema 1 named the first holder and the present one, and had only the ids of those in between."""
    first_id, present_id = _id(seat["first"]), _id(seat["person"])
    if first_id == present_id and not seat["former"]:
        return []
    between = [{"person": {"id": user_id, "name": ""}} for user_id in seat["former"] if user_id != first_id]
    # Nor is it known when they played, so those turns are credited to nobody.
    unknown: list[Json] = [{}] if between else []
    return [{"person": seat["first"]}, *between, *unknown]
