"""Make the pictures that the bot uploads as emoji, from the drawings that `build_art.py` rasterised.

python -m scripts.build_emoji
"""

from PIL import Image, ImageFilter, ImageOps

from render.emoji import OwnEmoji, own_emoji
from render.kit import Art, theme
from render.kit.art import silhouette

PIXELS = 128
# A drawing's dark line shows it on Discord's light theme, and this pale rim on the dark ones.
RIM = 3
OVERSAMPLING = 2
# The drawings that take a seat's colour on the board.
PIECES = ("member", "woman", "hunter", "warrior")


def draw(emoji: OwnEmoji) -> Image.Image:
    side, rim = PIXELS * OVERSAMPLING, RIM * OVERSAMPLING
    colours = (theme.WHITE, theme.INK) if emoji.drawing in PIECES else ()
    drawing = Art(emoji.art)(emoji.drawing, side, *colours)
    drawing = ImageOps.contain(drawing.crop(drawing.getbbox()), (side - 2 * rim, side - 2 * rim))
    centred = Image.new("RGBA", (side, side))
    centred.paste(drawing, ((side - drawing.width) // 2, (side - drawing.height) // 2))
    # A blur reaches as far in every direction, which keeps the rim round.
    reach = centred.getchannel("A").filter(ImageFilter.GaussianBlur(rim / 2))
    image = silhouette(reach.point(lambda alpha: 255 * (alpha > 8)), theme.PAPER)
    image.alpha_composite(centred)
    return image.reduce(OVERSAMPLING)


def main() -> None:
    for folder in {emoji.path.parent for emoji in own_emoji()}:
        folder.mkdir(exist_ok=True)
        for old in folder.glob("*.png"):
            old.unlink()
    for emoji in own_emoji():
        draw(emoji).save(emoji.path, optimize=True)


if __name__ == "__main__":
    main()
