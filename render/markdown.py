"""Keeps other people's text (names, packs, typing) as text inside a Discord message."""

import re
import unicodedata

_SPECIAL = re.compile(r"([\\*_~`|>#\[\]<]|^[-+]|(?<=\d)\.(?=\s))")
_JOINER = "\u200d"
_BREAK = "\u200b"


def plain(text: str) -> str:
    """Put text on one line, without control or direction characters."""
    kept = (
        c for c in " ".join(text.split()) if c == _JOINER or unicodedata.category(c) not in ("Cc", "Cf", "Cs")
    )
    return "".join(kept).strip()


def escape(text: str) -> str:
    """Make text show as typed: no formatting, link or mention."""
    escaped = _SPECIAL.sub(r"\\\1", plain(text))
    return escaped.replace("@", "@" + _BREAK).replace("://", ":" + _BREAK + "//")
