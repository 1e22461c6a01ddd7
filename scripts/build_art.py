"""Rasterise an art folder's drawings into its `png` subfolder, which is all that the bot reads.

    pip install cairosvg
    python scripts/build_art.py render/kit/art

Each `<symbol id viewBox>` in the folder's SVG files is a drawing. Symbols can `<use>` one another,
and name the theme's colours as `var(--grass)`. One whose id starts with `_` is only a part.
"""

import argparse
import io
import re
from collections.abc import Iterator
from pathlib import Path

import cairosvg
from PIL import Image

from render.kit import theme

PIXELS = 320
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}"><defs>{parts}</defs>{body}</svg>'
SYMBOL = re.compile(r'<symbol id="([^"]+)" viewBox="([^"]+)"([^>]*)>(.*?)</symbol>', re.DOTALL)


def theme_colour(match: re.Match[str]) -> str:
    colour = getattr(theme, match[1].upper().replace("-", "_"))
    return "rgb({},{},{})".format(*colour)


def drawings(folder: Path) -> Iterator[tuple[str, str]]:
    source = "".join(path.read_text(encoding="utf-8") for path in sorted(folder.glob("*.svg")))
    symbols = SYMBOL.findall(re.sub(r"var\(--([a-z-]+)\)", theme_colour, source))
    parts = "".join(f'<g id="{name}"{style}>{body}</g>' for name, _, style, body in symbols)
    for name, box, _, _ in symbols:
        if not name.startswith("_"):
            yield name, SVG.format(box=box, parts=parts, body=f'<use href="#{name}"/>')


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    pictures = dict(drawings(folder))
    if not pictures:
        parser.error(f"{folder} has no SVG file with a symbol in it")
    target = folder / "png"
    target.mkdir(exist_ok=True)
    for name, svg in pictures.items():
        png = cairosvg.svg2png(bytestring=svg.encode(), output_width=PIXELS)
        Image.open(io.BytesIO(png)).convert("RGBA").save(target / f"{name}.png", optimize=True)
    for path in target.glob("*.png"):
        if path.stem not in pictures:
            path.unlink()


if __name__ == "__main__":
    main()
