"""Text files as editors and spreadsheets save them."""

import codecs
import re

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_STRAY_BYTE = re.compile(r"[\udc80-\udcff]")
_BEYOND_ASCII = re.compile(r"[^\x00-\x7f\udc80-\udcff]")
_END_OF_FILE = "\x1a"


def decode(data: bytes) -> str:
    """Return the text with `\\n` ending its lines, or raise ValueError if it is not text."""
    try:
        text = _characters(data)
    except UnicodeDecodeError:
        text = None
    if text is None or "\0" in text:
        raise ValueError("this is not a text file: save it as plain text in UTF-8")
    text = text.lstrip("\ufeff").rstrip(_END_OF_FILE)
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _characters(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding)
    if b"\0" in data:
        # Unmarked UTF-16: Latin letters leave every other byte empty.
        return data.decode("utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le")
    text = data.decode("utf-8", "surrogateescape")
    if len(_STRAY_BYTE.findall(text)) > len(_BEYOND_ASCII.findall(text)):
        return data.decode("cp1252")
    # A line pasted in from another editor must not garble the accents of all the others.
    return _STRAY_BYTE.sub(lambda found: found[0].encode("utf-8", "surrogateescape").decode("cp1252"), text)
