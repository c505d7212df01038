"""The counters and markers to cut out, to the scale of the printed board."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeVar

from engine.games.submarino.model.scenario import Scenario
from ui.games.submarino.board import art
from ui.games.submarino.board.art import Look, look_of
from ui.games.submarino.sheets.pages import Pages
from ui.games.submarino.sheets.pdf_press import POINT, Booklet
from ui.games.submarino.sheets.pdf_shapes import centred, picture, stroke
from ui.kit.art import layers
from ui.kit.press import FAINT_PRINT, SMALL_PRINT
from ui.kit.shapes import Point
from ui.kit.theme import Colour
from ui.words.language import N_, _

T = TypeVar("T")
# In hexes. At these sizes the corners of a counter stay in its two hexes, and a marker's in one.
COUNTER_LENGTH, MARKER_SIDE = 1.73, 0.73
_HEADED = 50  # The room for a heading with its advice, in points.
_DARK, _MID, _PALE = (28, 48, 72), (150, 196, 216), (255, 253, 244)


class Marker(NamedTuple):
    """A kind of marker. It is printed only under its `rule`, if it has one."""

    label: str
    picture: str
    ground: Colour
    copies: int
    rule: str = ""
    span: int = 104  # How many of its picture's units must fit on it.
    numbered: bool = False
    signs: str = ""  # One of these characters is printed over each one's picture, in turn.


# No two share a picture, and those that look most alike differ in shade, for a printer of greys.
MARKERS = (
    Marker(N_("Torpedo"), "torpedo", _DARK, 32, span=60, numbered=True),
    Marker(N_("Shallow"), "shallow", (66, 128, 164), 16, span=64),
    Marker(N_("Charge"), "charges", _PALE, 32, span=80),
    Marker(N_("K-gun"), "kgun", _MID, 16, span=88),
    Marker(N_("Hedgehog"), "hedgehog", (244, 208, 110), 8, span=84),
    Marker(N_("Squid"), "squid", _PALE, 12, span=84),
    Marker(N_("Contact"), "echo", (96, 44, 36), 8, "hidden-movement", 220, signs="?"),
    Marker(N_("Star shell"), "star-shell", _DARK, 12, "star-shells", 116),
    Marker(N_("Foxer"), "foxer", (70, 74, 82), 8, "foxers"),
    Marker(N_("One ton"), "heavy", (184, 53, 42), 4, "one-ton-charge", 72),
    Marker(N_("To draw"), "", _PALE, 14, "variable-entry", signs="0123456"),
)


def markers_for(scenario: Scenario) -> list[Marker]:
    # A hunted boat moves by the same numbers that bring in a reinforcement (§20.7, §26.2).
    hunted = ["variable-entry"] * (scenario.terms.solo == "submarine")
    return [each for each in MARKERS if each.rule in ("", *scenario.terms.rules, *hunted)]


def draw_counter(pdf: Pages, look: Look, middle: Point, hex_size: float) -> None:
    length = COUNTER_LENGTH * hex_size
    picture(pdf, art.on_paper(look), middle, length)
    (x, y), unit, band = middle, length / art.LENGTH, art.NATIONS[look.nation][1]
    stern = x + art.BAND_AT * unit
    picture(pdf, art.paper_flag(look), (stern, y - 15 * unit * bool(look.letters)), length)
    centred(pdf, look.letters, (stern, y + 14 * unit), "bold", 17 * unit, band, 24 * unit)
    at, ink = (x + art.NAME_AT[0] * unit, y + art.NAME_AT[1] * unit), art.printed_colours(look)[1]
    centred(pdf, look.name, at, "bold", 20 * unit, ink, 128 * unit)


def _laid_out(
    booklet: Booklet, pieces: Sequence[T], width: float, height: float
) -> Iterator[tuple[T, Point]]:
    """Each piece with the middle of its place, in rows. Sizes are in millimetres."""
    across = int(booklet.width * POINT / width)
    for start in range(0, len(pieces), across):
        row = booklet.take(round(height / POINT))
        for number, piece in enumerate(pieces[start : start + across]):
            yield piece, (row.left * POINT + (number + 0.5) * width, row.centery * POINT)


def draw_counters(booklet: Booklet, scenario: Scenario, hex_size: float) -> None:
    """Draw each ship's face over her back, so that one fold makes a counter of two sides."""
    booklet.heading(_("Counters"))
    advice = _(
        "Cut out each pair, fold it along the middle and glue it. The back shows a ship dead in the"
        " water, or a boat submerged."
    )
    booklet.paragraph(advice, SMALL_PRINT, FAINT_PRINT)
    pdf, length = booklet.pdf, COUNTER_LENGTH * hex_size
    unit = length / art.LENGTH
    for ship, (x, y) in _laid_out(booklet, scenario.ships, length + 3.5, 2 * art.WIDTH * unit + 4):
        face = look_of(ship.name, ship.nation, ship.card)
        back = face._replace(state="submerged" if ship.card.role == "submarine" else "stopped")
        half = (art.BOAT_WIDTH if face.is_boat else art.WIDTH) * unit / 2
        draw_counter(pdf, face, (x, y - half), hex_size)
        draw_counter(pdf, back, (x, y + half), hex_size)
        for way in (-1, 1):
            end = x + way * length / 2
            stroke(pdf, art.INK, 0.15, (end, y), (end + way * 1.2, y))
    booklet.gap(16)


def draw_markers(booklet: Booklet, scenario: Scenario, hex_size: float) -> None:
    """Draw the markers in unbroken rows, all on one page."""
    side = MARKER_SIDE * hex_size
    pitch = side + 1.6
    pieces = [(each, number) for each in markers_for(scenario) for number in range(each.copies)]
    rows = math.ceil(len(pieces) / int(booklet.width * POINT / pitch))
    booklet.make_room(_HEADED + rows * round(pitch / POINT))
    booklet.heading(_("Markers"))
    advice = _(
        "A torpedo that runs shallow lies on a second marker (§12.4). Print this page again if you"
        " need more."
    )
    booklet.paragraph(advice, SMALL_PRINT, FAINT_PRINT)
    for (marker, number), middle in _laid_out(booklet, pieces, pitch, pitch):
        _draw_marker(booklet.pdf, marker, number, middle, side)


def _draw_marker(pdf: Pages, marker: Marker, number: int, middle: Point, side: float) -> None:
    (x, y), ink = middle, art.INK if sum(marker.ground) > 450 else _PALE
    parts = layers(f"counters/markers/{marker.picture}") if marker.picture else {"": ""}
    # The ground takes the place of a picture's own, which may be a gradient.
    content = parts[""].replace(parts.get("ground", ""), "")
    pdf.set_fill_color(*marker.ground[:3])
    pdf.set_draw_color(*art.INK)
    pdf.set_line_width(0.15)
    pdf.rect(x - side / 2, y - side / 2, side, side, "DF")
    picture(pdf, content, (x, y - side * 0.11), side * 0.72 * 200 / marker.span)
    centred(pdf, _(marker.label), (x, y + side * 0.36), "bold", side / 5, ink, side * 0.9)
    if marker.signs:
        sign = marker.signs[number % len(marker.signs)]
        centred(pdf, sign, (x, y - side * 0.11), "bold", side / 2.2, ink)
    if marker.numbered:
        centred(pdf, str(number + 1), (x, y - side * 0.34), "bold", side / 4.5, ink)
