"""What is engraved on the chart: compass roses, panel letters and hex codes."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import product
from string import ascii_uppercase

import pygame
from pygame import Rect

from engine.games.submarino.board.codes import (
    PANEL_COLUMNS,
    PANEL_ROWS,
    PRINTED_PANELS,
    panel_name,
    printed_code,
)
from engine.games.submarino.board.hexes import HEADINGS, Hex
from engine.games.submarino.board.sea import Area
from engine.games.submarino.rules.placement import COMPASSES
from ui.games.submarino.board.camera import ZOOMS, Camera
from ui.games.submarino.board.sea import Palette, Patch, outline
from ui.kit import art, lettering, shapes
from ui.kit.theme import Colour, blend

CODES_FIT = 12  # The least zoom at which a code fits in its hex.
CODES_FROM = 44  # The zoom from which every hex shows its code unasked.
_LETTERED_UP_TO = 7
_MASTER_SIZES = (40, 160)
_ROSE_MASTERS = (10, 26)
ROSE = 11  # A rose's width, in half hexes.
_MEDALLIONS = 0.42  # How far out the headings are numbered, as a share of that width.


@lru_cache(maxsize=32)
def _lettered(text: str, size: int, colour: Colour) -> pygame.Surface:
    """Text scaled from one of two master sizes, since setting type at a new size is slow."""
    master = _MASTER_SIZES[size > _MASTER_SIZES[0]]
    image = lettering.rendered(text, "chart", master, colour)
    return pygame.transform.smoothscale_by(
        image.subsurface(image.get_bounding_rect()), size / master
    )


@lru_cache(maxsize=len(ZOOMS))
def _rose(half: int, palette: Palette) -> pygame.Surface:
    """A compass rose, which numbers the six headings (§2.1)."""
    size, inks = ROSE * half, (("#ff00ff", palette.print), ("#00ffff", palette.deep))
    rose = art.drawn(art.inked("chart/rose", inks), (size, size)).convert_alpha()
    # A large rose would vie with the counters.
    strength = round(max(36, min(84, 108 - 3 * half)) * palette.ornament)
    rose.fill((255, 255, 255, strength), special_flags=pygame.BLEND_RGBA_MULT)
    if half >= 7:
        for heading in HEADINGS:
            number = lettering.rendered(str(heading), "display", 40, palette.print)
            number = number.subsurface(number.get_bounding_rect())
            number = pygame.transform.smoothscale_by(number, half / 40)
            number.set_alpha(min(200, 2 * strength))
            at = shapes.toward((size / 2, size / 2), 60 * heading, size * _MEDALLIONS)
            shapes.centred(rose, number, at)
    return rose


@lru_cache(maxsize=1)
def _passing_rose(half: int, palette: Palette) -> pygame.Surface:
    """A rose that is scaled from a master, since drawing it afresh would take a whole frame."""
    master = min(_ROSE_MASTERS, key=lambda size: abs(size - half))
    return pygame.transform.smoothscale(_rose(master, palette), (ROSE * half, ROSE * half))


def rose_places(patch: Patch) -> list[Rect]:
    rose = Rect(0, 0, ROSE * patch.half, ROSE * patch.half)
    centres = ((c * patch.across, y * patch.half) for c, y in patch.chart.compasses)
    return [patch.local(rose.move_to(center=centre)) for centre in centres]


def paint_roses(surface: pygame.Surface, patch: Patch) -> None:
    half, palette = patch.half, patch.chart.palette
    for name, place in zip(COMPASSES, rose_places(patch), strict=False):
        if place.colliderect(surface.get_rect()):
            surface.blit((_passing_rose if patch.fleeting else _rose)(half, palette), place)
            ink = blend(palette.water, palette.print, 0.5 * palette.ornament)
            numeral = _lettered(name, max(5, round(half * 0.8)), ink)
            surface.blit(numeral, numeral.get_rect(center=place.center))


def paint_panel_letters(surface: pygame.Surface, patch: Patch) -> None:
    """Letter the printed panels, but only from so far off that they are seen as panels."""
    if patch.zoom > _LETTERED_UP_TO:
        return
    seen, size = patch.hexes(), 5 * patch.half
    for column, row in product(
        range(seen.west // PANEL_COLUMNS, seen.east // PANEL_COLUMNS + 1),
        range((seen.north - 1) // PANEL_ROWS, (seen.south - 1) // PANEL_ROWS + 1),
    ):
        panel = Area.panel_at(Hex.at(column * PANEL_COLUMNS, row * PANEL_ROWS + 1))
        centre = patch.local(outline(panel, patch.half)).center
        near = surface.get_rect().inflate(4 * size, 2 * size).collidepoint(centre)
        if near and (name := panel_name(column, row)) in PRINTED_PANELS:
            letter = _lettered(name, size, patch.chart.palette.print)
            letter.set_alpha(28)
            surface.blit(letter, letter.get_rect(center=centre))


def _code_size(half: int, density: float) -> int:
    return round(density * (8 if half < 16 * density else 10 if half < 30 * density else 12))


_Glyphs = list[tuple[pygame.Surface, int]]


@lru_cache(maxsize=4)
def _codes(size: int, palette: Palette) -> tuple[_Glyphs, _Glyphs]:
    """Images of the column letters and the row numbers, from which every hex's code is made."""
    ink = blend(palette.water, palette.print, 0.42)

    def glyphs(texts: Iterable[str]) -> _Glyphs:
        images = (lettering.rendered(text, "text", size, ink) for text in texts)
        return [(image, image.get_width()) for image in images]

    return glyphs(ascii_uppercase), glyphs(str(row + 1) for row in range(PANEL_ROWS))


def paint_codes(surface: pygame.Surface, patch: Patch) -> None:
    half, place, seen = patch.half, patch.place, patch.hexes()
    letters, numbers = _codes(_code_size(half, patch.density), patch.chart.palette)
    rows = [
        (2 * row * half, *numbers[(row - 1) % PANEL_ROWS])
        for row in range(seen.north, seen.south + 1)
    ]
    for column in range(seen.west, seen.east + 1):
        letter, wide = letters[column % PANEL_COLUMNS]
        x = column * patch.across - place.left - wide // 2
        y = ((column + 1) % 2) * half - place.top - round(half * 0.9)
        surface.fblits([(letter, (x - width // 2, y + down)) for down, _, width in rows])
        surface.fblits([(row, (x - width // 2 + wide, y + down)) for down, row, width in rows])


def draw_codes_near(surface: pygame.Surface, camera: Camera, palette: Palette, at: Hex) -> None:
    """Write the codes of a hex and those round it, fainter with distance."""
    (x, y), half, across = camera.pixel(at), camera.half, camera.across
    glyphs, y = _codes_near(at, _code_size(half, camera.density), palette), y - round(half * 0.9)
    surface.fblits(
        [(image, (x + c * across + aside, y + row * half)) for image, c, row, aside in glyphs]
    )


@lru_cache(maxsize=1)
def _codes_near(at: Hex, size: int, palette: Palette) -> list[tuple[pygame.Surface, int, int, int]]:
    """The parts of the codes round a hex, which stays the same while the board pans or zooms.

    Each has its columns and doubled rows from that hex, and its pixels right of its own's middle.
    """
    inks, glyphs = [blend(palette.water, palette.print, share) for share in (1, 0.7, 0.35)], []
    for near in at.within(2):
        ink, code = inks[at.distance(near)], printed_code(near)
        # There are few letters and numbers to set, but very many codes.
        letter, row = (lettering.rendered(part, "text", size, ink) for part in (code[0], code[1:]))
        c, y, left = near.c - at.c, near.y - at.y, -(letter.width // 2 + row.width // 2)
        glyphs += [(letter, c, y, left), (row, c, y, left + letter.width)]
    return glyphs
