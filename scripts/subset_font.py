"""Cut WenQuanYi Micro Hei down to the Chinese, Japanese and Korean characters in common use.

pip install fonttools
python scripts/subset_font.py wqy-microhei.ttc  # from Debian's fonts-wqy-microhei
"""

import argparse
from pathlib import Path

from fontTools import subset

TARGET = Path(__file__).parent.parent / "render" / "kit" / "fonts" / "WenQuanYiMicroHei-Subset.ttf"
# The first bytes of the rows that each national encoding keeps for its everyday characters.
COMMON_ROWS = {
    "gb2312": range(0xB0, 0xF8),
    "big5": range(0xA4, 0xC7),
    "euc_jp": range(0xB0, 0xD0),
    "euc_kr": range(0xB0, 0xC9),
}
LATIN_AND_KANA = [*range(0x20, 0x100), 0x2026, *range(0x3000, 0x3100)]


def common_characters() -> set[int]:
    characters = set(LATIN_AND_KANA)
    for encoding, rows in COMMON_ROWS.items():
        for row in rows:
            for column in range(0x40, 0xFF):
                characters.update(map(ord, bytes((row, column)).decode(encoding, errors="ignore")))
    return characters


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("source", help="the whole font")
    options = subset.Options(font_number=0, hinting=False, layout_features=[], notdef_outline=True)
    font = subset.load_font(parser.parse_args().source, options)
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=common_characters())
    subsetter.subset(font)
    subset.save_font(font, TARGET, options)


if __name__ == "__main__":
    main()
