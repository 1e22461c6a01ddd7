"""Keeps other people's text (names, packs, typing) as text inside a Discord message."""

import re
import textwrap
import unicodedata
from collections.abc import Sequence

from render.emoji import kept

_SPECIAL = re.compile(r"([\\*_~`|>#\[\]<]|^[-+](?=\s)|(?<=\d)\.(?=\s))")
_JOINER = "\u200d"
_BREAK = "\u200b"


def plain(text: str) -> str:
    """Put text on one line, without control or direction characters."""
    line = " ".join(text.split())
    if line.isprintable():
        return line
    visible = (c for c in line if c == _JOINER or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    return "".join(visible).strip()


def escape(text: str) -> str:
    """Make text show as typed: no formatting, link, mention or emoji of ours."""
    escaped = kept(_SPECIAL.sub(lambda found: "\\" + found[0], plain(text)))
    return escaped.replace("@", "@" + _BREAK).replace("://", ":" + _BREAK + "//")


def unformatted(markdown: str, keep: Sequence[str] = ()) -> str:
    """Our own markdown as plain text, for alt text and files. Names in `keep` stay as they are."""
    names = "|".join(map(re.escape, sorted(keep, key=len, reverse=True))) or "(?!)"
    pattern = rf"({names})|\\(.)|\*+|__|`|^(?:-#|#+|>) |{_BREAK}"
    return re.sub(pattern, lambda found: found[1] or found[2] or "", markdown, flags=re.MULTILINE)


def pages(text: str, limit: int) -> list[str]:
    """Cut text into pieces of at most `limit` characters, between lines where it can."""
    pieces = [""]
    for whole in text.split("\n"):
        for line in textwrap.wrap(whole, limit) if len(whole) > limit else [whole]:
            if len(pieces[-1]) + len(line) > limit:
                pieces.append("")
            pieces[-1] += line + "\n"
    return [piece.strip("\n") for piece in pieces if piece.strip()]


def timestamp(seconds: float, style: str = "R") -> str:
    """A moment that Discord shows in each reader's own time: `R` is relative, `d` a date."""
    return f"<t:{round(seconds)}:{style}>"
