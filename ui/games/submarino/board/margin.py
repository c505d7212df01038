"""The graduated margin, from which a hex's column, row and panel can be read at any pan."""

from functools import lru_cache
from itertools import islice
from string import ascii_uppercase

import pygame
from pygame import Rect

from engine.games.submarino.board.codes import (
    PANEL_COLUMNS,
    PANEL_ROWS,
    PRINTED_PANELS,
    panel_name,
    panel_of,
)
from engine.games.submarino.board.hexes import Hex
from ui.games.submarino.board.camera import Camera, pitch
from ui.games.submarino.board.sea import Palette
from ui.kit import lettering, shapes
from ui.kit.gui import Gui
from ui.kit.shapes import Stamp
from ui.kit.theme import Colour, blend
from ui.words.language import _

WIDTH = 20
_BAR = 4  # The chequered scale along its inner side.
_SHADOW = 9
_LABEL_REACH = 6  # Points from a label's middle to its edge.
_NAME_ROOM = 46  # The points that a panel's name takes.
_LEAST_APART = 13  # Points between two labels.


def _label(number: int, level: bool) -> str:
    return ascii_uppercase[number] if level else str(number + 1)


def _lettered(text: str, scale: float, ink: Colour) -> pygame.Surface:
    return lettering.rendered(text, "bold", round(9 * scale), ink)


@lru_cache(maxsize=8)
def _labels(scale: float, ink: Colour, level: bool) -> list[tuple[pygame.Surface, int, int]]:
    """Each column's or row's label, and how far its middle is from its top left corner."""
    numbers = range(PANEL_COLUMNS if level else PANEL_ROWS)
    images = (_lettered(_label(number, level), scale, ink) for number in numbers)
    return [(image, *image.get_rect().center) for image in images]


# Only a board or two is on screen, and a strip is quicker to rule again than to find memory for.
@lru_cache(maxsize=4)
def _scale(half: int, scale: float, palette: Palette, level: bool) -> pygame.Surface:
    """One panel's length of the margin, along the top if `level` and else down the side."""
    step, count = (pitch(half), PANEL_COLUMNS) if level else (2 * half, PANEL_ROWS)
    width, bar, rule = round(WIDTH * scale), round(_BAR * scale), max(1, int(scale))

    def box(along: int, inward: int, length: int, depth: int) -> Rect:
        return Rect(along, inward, length, depth) if level else Rect(inward, along, depth, length)

    pair = pygame.Surface(box(0, 0, 2 * step, width).size)  # The chequers repeat after two hexes.
    pair.fill(palette.margin)
    pair.fill(blend(palette.margin, palette.margin_print, 0.5), box(0, width - bar, 2 * step, bar))
    pair.fill(palette.margin, box(step, width - bar + rule, step, bar - 2 * rule))
    strip = pygame.Surface(box(0, 0, step * count, width).size)
    right, down = (step, 0) if level else (0, step)
    strip.fblits([(pair, (n * right, n * down)) for n in range(0, count, 2)])
    every = next((n for n in (1, 2, 5) if n * step >= _LEAST_APART * scale), 10)
    labels = _labels(scale, palette.margin_print, level)
    x, y = box(0, 0, step, width - bar).center
    shown = islice(enumerate(labels), every - 1, count - (every > 1), every)
    strip.fblits([(image, (x + n * right - w, y + n * down - h)) for n, (image, w, h) in shown])
    strip.fill(palette.margin_print, box(0, 0, rule, width))
    return strip


@lru_cache(maxsize=4)
def _shadow(length: int, depth: int, level: bool) -> pygame.Surface:
    strip = pygame.Surface((1, depth) if level else (depth, 1), pygame.SRCALPHA)
    for step in range(depth):
        shade = (2, 8, 18, round(90 * (1 - step / depth) ** 2))
        strip.set_at((0, step) if level else (step, 0), shade)
    return pygame.transform.scale(strip, (length, depth) if level else (depth, length))


def _label_at(pixel: int, first: int, step: int, reach: int) -> int | None:
    """The middle of the label that lies across a pixel, where hexes begin at `first`."""
    middle = pixel - (pixel - first) % step + step // 2
    return middle if abs(middle - pixel) < reach and step >= 2 * reach else None


def draw(gui: Gui, camera: Camera, palette: Palette, pointed: Hex | None, tools: int) -> None:
    """Draw the margin. The `tools` take so many points at the foot of its side."""
    surface, frame, (x, y), width = gui.surface, camera.frame, camera.origin, camera.border
    half, across, inner = camera.half, camera.across, camera.border - gui.px(_BAR)
    surface.blit(_shadow(frame.width, gui.px(_SHADOW), True), (frame.left, frame.top + width))
    surface.blit(_shadow(frame.height, gui.px(_SHADOW), False), (frame.left + width, frame.top))
    top, side = (_scale(half, gui.scale, palette, level) for level in (True, False))
    x, y = x - across // 2, y + 2 * half - half // 2  # Where column A and row 1 begin.
    for left in range(frame.left - (frame.left - x) % top.width, frame.right, top.width):
        surface.blit(top, (left, frame.top))
    for down in range(frame.top - (frame.top - y) % side.height, frame.bottom, side.height):
        surface.blit(side, (frame.left, down))
    reach = gui.px(_LABEL_REACH)
    for end in (frame.top + width, frame.bottom - gui.px(tools)):  # Half a label is left out.
        if middle := _label_at(end, y, 2 * half, reach):
            surface.fill(palette.margin, (frame.left, middle - reach, inner, 2 * reach))
    for end in (frame.left + width, frame.right):
        if middle := _label_at(end, x, across, reach):
            surface.fill(palette.margin, (middle - reach, frame.top, 2 * reach, inner))
    surface.fill(palette.margin, (frame.topleft, (width, width)))
    surface.fblits(panel_names(camera, gui.scale, palette))
    if pointed:
        column = Rect(x + pointed.c * across, frame.top, across, inner)
        row = Rect(frame.left, y + 2 * (pointed.row - 1) * half, inner, 2 * half)
        for box, text in (
            (column, _label(pointed.c % PANEL_COLUMNS, True)),
            (row, _label((pointed.row - 1) % PANEL_ROWS, False)),
        ):
            box.inflate_ip(max(0, inner - box.width), max(0, inner - box.height))
            surface.fill(palette.margin_print, box.clip(frame))
            shapes.centred(surface, _lettered(text, gui.scale, palette.margin), box.center)


def panel_names(camera: Camera, scale: float, palette: Palette) -> list[Stamp]:
    """Each printed panel's name in the top margin: where it begins, or else in the corner."""
    frame, width, wide = camera.frame, camera.border, PANEL_COLUMNS * camera.across
    first, left = camera.origin[0] - camera.across // 2, frame.left + width
    names: list[Stamp] = []
    down = panel_of(camera.hex_at(frame.center))[1]
    for panel in range((left - first) // wide, (frame.right - first) // wide + 1):
        if (name := panel_name(panel, down)) not in PRINTED_PANELS:
            continue
        if (start := first + panel * wide) <= left:
            names.append((_plate(name, scale, palette, width), frame.topleft))
            continue
        text = _("Panel {name}").format(name=name)
        # It takes whole columns, so that it cuts no label in half.
        columns = -(-round(_NAME_ROOM * scale) // camera.across)
        plate = _plate(text, scale, palette, columns * camera.across)
        if plate.width <= min(wide, frame.right - start):
            names.append((plate, (start, frame.top)))
    return names


@lru_cache(maxsize=16)
def _plate(text: str, scale: float, palette: Palette, length: int) -> pygame.Surface:
    plate = pygame.Surface((length, round(WIDTH * scale)))
    plate.fill(blend(palette.margin, palette.margin_print, 0.2))
    name = lettering.rendered(text, "bold", round(10 * scale), palette.margin_print)
    shapes.centred(plate, name, plate.get_rect().center)
    return plate
