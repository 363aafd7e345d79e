"""One card of a picture."""

from functools import lru_cache
from typing import Any

from PIL import Image, ImageDraw, ImageFont

HEIGHT = 1.4
"""In card widths."""
_IVORY, _DIMMED, _BACK, _EDGE, _RED, _BLACK = "#f7f2e4", "#b5b8aa", "#8a3033", "#0c2a1e", "#b8272d", "#1d1d22"
_DIMMING_MARKS = {"tapped", "fallen"}
_SHOWN_BADGES = ("slot", "strength")

# Circles as x, y and radius, and polygons, in a square from -1 to 1.
_STEM = [(0, 0.1), (0.3, 1), (-0.3, 1)]
_SUITS: dict[str, tuple[list[tuple[float, float, float]], list[list[tuple[float, float]]]]] = {
    "C": ([(0, -0.52, 0.44), (-0.48, 0.2, 0.44), (0.48, 0.2, 0.44), (0, 0, 0.25)], [_STEM]),
    "D": ([], [[(0, -1), (0.78, 0), (0, 1), (-0.78, 0)]]),
    "H": ([(-0.45, -0.42, 0.48), (0.45, -0.42, 0.48)], [[(-0.83, -0.13), (0, -0.42), (0.83, -0.13), (0, 0.95)]]),
    "S": ([(-0.42, 0.22, 0.44), (0.42, 0.22, 0.44)], [[(-0.76, -0.06), (0, 0.3), (0.76, -0.06), (0, -1)], _STEM]),
}


def paste(image: Image.Image, piece: dict[str, Any], centre: tuple[float, float], width: int, angle: float) -> None:
    """Draws a piece of a scene."""
    note = next((badge["text"] for badge in piece.get("badges", ()) if badge["kind"] in _SHOWN_BADGES), "")
    card = _card(piece["face"], note, not _DIMMING_MARKS.isdisjoint(piece.get("marks", ())), width)
    card = card.rotate(angle, Image.Resampling.BICUBIC, expand=True)
    image.paste(card, (round(centre[0] - card.width / 2), round(centre[1] - card.height / 2)), card)


@lru_cache(maxsize=512)
def _card(face: str | None, note: str, is_dimmed: bool, width: int) -> Image.Image:
    card = Image.new("RGBA", (width, round(width * HEIGHT)))
    draw, edge = ImageDraw.Draw(card), max(width // 40, 1)
    ground = _BACK if face is None else _DIMMED if is_dimmed else _IVORY
    draw.rounded_rectangle((0, 0, card.width - 1, card.height - 1), width / 10, ground, _EDGE, edge)

    def write(x: float, y: float, text: str, size: float, colour: str) -> None:
        draw.text((x * width, y * width), text, colour, ImageFont.load_default(size * width), "mm")

    if face is None:
        inset = width / 10
        draw.rounded_rectangle((inset, inset, width - inset, card.height - inset), width / 20, None, _IVORY, edge)
        write(0.5, HEIGHT / 2, note, 0.42, _IVORY)
    elif face[-1] not in _SUITS:
        write(0.5, HEIGHT / 2, "Joker", 0.3, _BLACK)
    else:
        colour = _RED if face[-1] in "DH" else _BLACK
        write(0.31, 0.28, face[:-1], 0.42, colour)
        _draw_suit(draw, face[-1], 0.31 * width, 0.72 * width, 0.2 * width, colour)
        write(0.5, 1.19, note, 0.27, _BLACK)
    return card


def _draw_suit(draw: ImageDraw.ImageDraw, suit: str, x: float, y: float, size: float, colour: str) -> None:
    circles, polygons = _SUITS[suit]
    for across, down, radius in circles:
        left, top = x + (across - radius) * size, y + (down - radius) * size
        draw.ellipse((left, top, left + 2 * radius * size, top + 2 * radius * size), colour)
    for polygon in polygons:
        draw.polygon([(x + across * size, y + down * size) for across, down in polygon], colour)
