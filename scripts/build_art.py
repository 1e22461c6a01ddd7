"""Rasterise an art folder into its `png` subfolder, which is all that the bot reads.

    pip install cairosvg
    npm pack @iconify-json/game-icons  # only for a folder that has an icons.toml
    python scripts/build_art.py render/kit/art --icons iconify-json-game-icons-1.2.4.tgz

A folder may hold either or both of:

- `icons.toml`: lines of `our-name = "name-at-game-icons.net"`.
- `*.svg`: our own drawings, one `<symbol id viewBox>` each. They can `<use>` one another, and
  name the theme's colours as `var(--grass)`. A symbol whose id starts with `_` is only a part.
"""

import argparse
import io
import json
import re
import tarfile
import tomllib
from collections.abc import Iterator
from pathlib import Path

import cairosvg
from PIL import Image

from render.kit import theme

PIXELS = 320
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}"><defs>{parts}</defs>{body}</svg>'
SYMBOL = re.compile(r'<symbol id="([^"]+)" viewBox="([^"]+)"([^>]*)>(.*?)</symbol>', re.DOTALL)


def icons(listing: Path, package: Path) -> Iterator[tuple[str, str]]:
    with tarfile.open(package) as archive:
        known = json.load(archive.extractfile("package/icons.json"))["icons"]
    for name, source in tomllib.loads(listing.read_text(encoding="utf-8")).items():
        if source not in known:
            raise SystemExit(f"{listing}: game-icons.net has no icon '{source}'")
        yield name, SVG.format(box="0 0 512 512", parts="", body=known[source]["body"])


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
    parser.add_argument("--icons", type=Path, help="the npm package @iconify-json/game-icons, as packed")
    arguments = parser.parse_args()
    pictures = dict(drawings(arguments.folder))
    if (listing := arguments.folder / "icons.toml").exists():
        if arguments.icons is None:
            parser.error(f"{listing} needs --icons")
        pictures.update(icons(listing, arguments.icons))
    target = arguments.folder / "png"
    target.mkdir(exist_ok=True)
    for name, svg in pictures.items():
        png = cairosvg.svg2png(bytestring=svg.encode(), output_width=PIXELS)
        Image.open(io.BytesIO(png)).convert("RGBA").save(target / f"{name}.png", optimize=True)
    for path in target.glob("*.png"):
        if path.stem not in pictures:
            path.unlink()


if __name__ == "__main__":
    main()
