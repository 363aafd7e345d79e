"""A seat's scene as a picture. Each seat has a band of zones, with the viewer's at the bottom."""

import io
import json
import math
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from cardfray import _cards
from cardfray._native import State, describe

Json = dict[str, Any]

WIDTH, HEIGHT = 800, 608
"""The same for every frame, and a multiple of 16, as video needs."""
_OVERSAMPLING = 2
_FELT, _BAND, _INK, _FAINT, _ACCENT = "#14402f", "#1b5039", "#f7f2e4", "#a9c7b6", "#f0b552"
_MARGIN, _HEADING, _PROMPT, _PLATE, _LABEL, _GAP = 12, 38, 30, 22, 16, 22
_CARD_WIDTH_MM = 63.5


@dataclass
class _Zone:
    """Places are the cards' centres, in card widths."""

    label: str
    cards: list[tuple[Json, float, float, float]]
    width: float
    height: float


def pixels(state: State, seat: int | None) -> NDArray[np.uint8]:
    return np.array(_picture(state, seat))


def png(state: State) -> bytes:
    file = io.BytesIO()
    _picture(state, None).save(file, "PNG")
    return file.getvalue()


@cache
def _font(size: int) -> Any:
    return ImageFont.load_default(size * _OVERSAMPLING)


def _write(
    draw: ImageDraw.ImageDraw, x: float, y: float, text: str, size: int, colour: str, anchor: str = "lm"
) -> None:
    # Pillow's own font has little beyond ASCII.
    text = text.replace("\N{MULTIPLICATION SIGN}", "x").replace("\N{MINUS SIGN}", "-")
    while size > 8 and _font(size).getlength(text) > (WIDTH - 2 * _MARGIN) * _OVERSAMPLING:
        size -= 1
    draw.text((x * _OVERSAMPLING, y * _OVERSAMPLING), text, colour, _font(size), anchor)


def _picture(state: State, seat: int | None) -> Image.Image:
    viewer, scene, words, standings = json.loads(state._scene(seat))
    image = Image.new("RGB", (WIDTH * _OVERSAMPLING, HEIGHT * _OVERSAMPLING), _FELT)
    draw = ImageDraw.Draw(image)
    _write(draw, _MARGIN, _HEADING / 2, describe(state.game)["title"], 20, _INK)
    _write(draw, WIDTH - _MARGIN, _HEADING / 2, _noted(scene["phase"], scene), 14, _FAINT, "rm")
    _write(draw, WIDTH / 2, HEIGHT - _PROMPT / 2 - 2, words, 15, _ACCENT, "mm")

    rivals = [(viewer + step) % state.players for step in range(1, state.players)]
    bands = []
    for owner in [*rivals, None, viewer]:
        number = None if owner is None else owner + 1
        zones = [_laid_out(zone, owner != viewer) for zone in scene["zones"] if zone["seat"] == number]
        plate = "" if owner is None else _noted(f"player_{owner}: {standings[owner]}", scene["players"][owner])
        if plate or any(zone.cards for zone in zones):
            bands.append((plate, scene["turn"] == number, [zone for zone in zones if zone.cards]))

    # Rivals' pyramids are tall and narrow, so they stand side by side.
    is_narrow = all(sum(zone.width for zone in zones) < 6 < 2 * _tallest(zones) or not zones for *_, zones in bands)
    rows = [bands[:-1], bands[-1:]] if is_narrow and len(bands) > 2 else [[band] for band in bands]
    height = (HEIGHT - _HEADING - _PROMPT) / len(rows)
    centres: dict[str, tuple[float, float]] = {}
    for row, members in enumerate(rows):
        width = (WIDTH - _MARGIN) / len(members)
        for column, band in enumerate(members):
            box = (_MARGIN + column * width, _HEADING + row * height, width - _MARGIN, height - 6)
            _draw_band(image, box, *band, centres)
    for link in scene["links"]:
        if link["from"] in centres and link["to"] in centres:
            draw.line([centres[link["from"]], centres[link["to"]]], _ACCENT, 2 * _OVERSAMPLING)
    return image.reduce(_OVERSAMPLING)


def _noted(text: str, holder: Json) -> str:
    return ", ".join([text, *(f"{badge['kind'].replace('-', ' ')} {badge['text']}" for badge in holder["badges"])])


def _tallest(zones: list[_Zone]) -> float:
    return max((zone.height for zone in zones), default=1)


def _laid_out(zone: Json, faces_viewer: bool) -> _Zone:
    pieces, label = zone["cards"] + [{"id": "", "face": None}] * zone["hidden"], zone["role"].capitalize()
    if zone["layout"] == "pile":
        cards, label = [(piece, 0.0, 0.0, 0.0) for piece in pieces[:1]], f"{label} {len(pieces)}"
    elif zone["layout"] == "pyramid":
        down = _cards.HEIGHT * (-0.78 if faces_viewer else 0.78)
        cards = [(piece, 0.55 * piece["at"]["x"], down * piece["at"]["y"], 0.0) for piece in reversed(pieces)]
    elif zone["layout"] == "floor":
        spots = [(piece, piece["at"]) for piece in pieces if "at" in piece]
        cards = [(piece, at["x"] / _CARD_WIDTH_MM, -at["y"] / _CARD_WIDTH_MM, at["angle"]) for piece, at in spots]
    else:
        step = 1.08 if len(pieces) <= 6 and not zone["hidden"] else 0.62 if zone["cards"] else 0.25
        cards = [(piece, step * place, 0.0, 0.0) for place, piece in enumerate(pieces)]
    if not cards:
        return _Zone(label, [], 0, 0)
    xs, ys = [card[1] for card in cards], [card[2] for card in cards]
    left, top = min(xs) - 0.5, min(ys) - _cards.HEIGHT / 2
    cards = [(piece, x - left, y - top, angle) for piece, x, y, angle in cards]
    return _Zone(label, cards, max(xs) + 0.5 - left, max(ys) + _cards.HEIGHT / 2 - top)


def _draw_band(
    image: Image.Image,
    box: tuple[float, float, float, float],
    plate: str,
    has_turn: bool,
    zones: list[_Zone],
    centres: dict[str, tuple[float, float]],
) -> None:
    draw, (left, top, width, height) = ImageDraw.Draw(image), box
    corners = [value * _OVERSAMPLING for value in (left, top, left + width, top + height)]
    draw.rounded_rectangle(corners, 8 * _OVERSAMPLING, _BAND)
    _write(draw, left + 10, top + _PLATE / 2 + 2, plate, 14, _ACCENT if has_turn else _INK)

    def widths(card: float) -> list[float]:
        return [max(zone.width * card, _font(11).getlength(zone.label) / _OVERSAMPLING) + _GAP for zone in zones]

    room = height - _PLATE - _LABEL - 8
    card = math.floor(min(76, room / _tallest(zones)))
    while card > 8 and sum(widths(card)) > width - _GAP:
        card -= 1
    x, y = left + (width - sum(widths(card))) / 2, top + _PLATE + 4 + (room - card * _tallest(zones)) / 2
    for zone, share in zip(zones, widths(card), strict=True):
        for piece, across, down, angle in zone.cards:
            centre = (
                (x + share / 2 + (across - zone.width / 2) * card) * _OVERSAMPLING,
                (y + (down + _tallest(zones) - zone.height) * card) * _OVERSAMPLING,
            )
            centres[piece["id"]] = centre
            _cards.paste(image, piece, centre, card * _OVERSAMPLING, angle)
        _write(draw, x + share / 2, y + card * _tallest(zones) + _LABEL / 2 + 2, zone.label, 11, _FAINT, "mm")
        x += share
