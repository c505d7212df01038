"""The pictures of the counters (§2.2) and markers, drawn at the size and angle in use."""

import math
from functools import lru_cache
from typing import Literal

import pygame

from engine.games.submarino.model.vocabulary import Weapon
from ui.games.submarino.board import art
from ui.games.submarino.board.art import Look
from ui.games.submarino.board.camera import ZOOMS, hex_corners, pitch
from ui.kit import lettering, shapes, theme
from ui.kit.art import about_origin, layers, picture, spelled, tinted, view_box
from ui.kit.theme import Colour

MarkerKind = Weapon | Literal["heavy"]
HOSTILE_EDGE = (240, 58, 48)
_SPAN = 3.7  # A counter's length, in half hexes.
_FLAGGED_FROM = 10  # Half a hex, in pixels. A smaller stern band is left plain.
_FLAG = (72, 48)  # In pixels: the picture from which a stern band's flag is scaled.
_FLAG_WIDE = 36  # In the units of the counters' files.
# The sizes at which a picture is drawn afresh. One in between is scaled from the next, which is
# far quicker, so that a zoom does not stall. What has no hard edge is drawn at one size only.
_DRAWN_AT = (6, 8, 10, 12, 14, 19, 22, 26, 52, 78, 104)
_ALSO_SHARP = (11, 16)  # Battles often open with counters of these sizes.
_SOFT, _SOFT_AT = {"wake", "bubbles", "smoke", "oil"}, 26
_FIRMER, _WASH = 1.25, 0.56  # A lit hex's edge beside its colour, and its wash beside its edge.
_HEX = 100  # A hex from side to side, in the units of the markers' files.


def _turned_reach(along: float, out: float, angle: float) -> tuple[float, float]:
    """How far a box spreads across and down, when it points `angle` degrees from straight up."""
    sine, cosine = abs(math.sin(math.radians(angle))), abs(math.cos(math.radians(angle)))
    return along * sine + out * cosine, along * cosine + out * sine


def _master(half: float) -> int:
    return next((size for size in _DRAWN_AT if size >= half), math.ceil(half))


def _scaled(image: pygame.Surface, share: float) -> pygame.Surface:
    # Even sides keep the middle of the picture on the corner of a pixel, as it was.
    size = [2 * max(1, round(side * share / 2)) for side in image.size]
    return pygame.transform.smoothscale(image, size)


def _trimmed(image: pygame.Surface) -> pygame.Surface:
    """A picture with the same middle, but without the empty margins that cost time to blit."""
    whole, ink = image.get_rect(), image.get_bounding_rect()
    spare = min(ink.left, whole.right - ink.right), min(ink.top, whole.bottom - ink.bottom)
    # A part of another surface would be slower to blit than a copy.
    return image.subsurface(whole.inflate(-2 * spare[0], -2 * spare[1])).copy()


def ship_counter(look: Look, half: int, angle: int, bare: bool = False) -> pygame.Surface:
    """The picture of a ship's counter. `angle` is in degrees clockwise from heading 6."""
    return _ship_counter(look, half, angle, bare)


# These caches take every argument by position, since a default would be kept under another key.
@lru_cache(maxsize=700)
def _ship_counter(look: Look, half: int, angle: int, bare: bool, /) -> pygame.Surface:
    if half not in _ALSO_SHARP and (master := _master(half)) != half:
        return _scaled(_ship_counter(look, master, angle, bare), half / master)
    scale = _SPAN * half / art.LENGTH
    across, down = _turned_reach(art.LENGTH / 2, art.WIDTH / 2, angle)
    margin = 9 + 2 / scale
    content = art.on_screen(look, angle, 1 / scale, bare)
    image = _trimmed(about_origin(content, (across + margin, down + margin), scale))
    if look.state in art.SOLID and half >= _FLAGGED_FROM:
        flag = _flag(art.flag_of(look), art.NATIONS[look.nation][1], scale, angle)
        band = shapes.toward(image.get_rect().center, angle, art.BAND_AT * scale)
        shapes.centred(image, flag, band)
    return image


@lru_cache(maxsize=128)
def _flag(name: str, edge: Colour, scale: float, angle: int) -> pygame.Surface:
    """A stern band's flag, turned with the counter but never upside down."""
    side = 2 * _FLAG[0]
    patch = pygame.Surface((side, side), pygame.SRCALPHA)
    patch.fill((*edge, 0))
    place = pygame.Rect((0, 0), _FLAG).move_to(center=patch.get_rect().center)
    patch.fill(edge, place.inflate(6, 6))
    patch.blit(picture(name, _FLAG), place)
    twice = 4 * round(_FLAG_WIDE * scale)  # It is turned at twice its size, to stay smooth.
    small = pygame.transform.smoothscale(patch, (twice, twice))
    return _scaled(pygame.transform.rotate(small, 90 - (angle + 90) % 180), 0.5)


@lru_cache(maxsize=256)
def hostile(look: Look, half: int, angle: int) -> pygame.Surface:
    """An enemy's counter, which has a red edge."""
    counter, edge = ship_counter(look, half, angle), _red_edge(look.is_boat, half, angle)
    image = pygame.Surface([*map(max, counter.size, edge.size)], pygame.SRCALPHA)
    for part in (counter, edge):
        shapes.centred(image, part, image.get_rect().center)
    return image


@lru_cache(maxsize=128)
def _red_edge(boat: bool, half: int, angle: int) -> pygame.Surface:
    if half not in _ALSO_SHARP and (master := _master(half)) != half:
        return _scaled(_red_edge(boat, master, angle), half / master)
    scale = _SPAN * half / art.LENGTH
    width = max(7, 1.9 / scale)
    card = layers("counters/card")["boat-outline" if boat else "outline"]
    paint = f'fill="none" stroke="{spelled(HOSTILE_EDGE)}" stroke-width="{width:.2f}"'
    reach = _turned_reach(art.LENGTH / 2 + width, art.WIDTH / 2 + width, angle)
    return _trimmed(
        about_origin(f'<g transform="rotate({angle - 90})" {paint}>{card}</g>', reach, scale)
    )


@lru_cache(maxsize=128)
def glow(boat: bool, half: int, angle: int, colour: Colour) -> pygame.Surface:
    """A line of light that hugs a counter, to mark a ship in the action."""
    if (master := _master(half)) != half:
        return _scaled(glow(boat, master, angle, colour), half / master)
    scale = _SPAN * half / art.LENGTH
    width, card = max(6, 2 / scale), layers("counters/card")["boat-outline" if boat else "outline"]
    along, across = width / art.LENGTH, width / art.WIDTH
    lines = "".join(
        f'<g transform="scale({1 + out * along:.3f} {1 + out * across:.3f})"'
        f' stroke-width="{width:.2f}" stroke-opacity="{opacity}">{card}</g>'
        for out, opacity in ((4.2, 0.16), (2.9, 0.36), (1.5, 1))
    )
    paint = f'fill="none" stroke="{spelled(colour)}" stroke-linejoin="round"'
    reach = _turned_reach(art.LENGTH / 2 + 4 * width, art.WIDTH / 2 + 4 * width, angle)
    return _trimmed(
        about_origin(f'<g transform="rotate({angle - 90})" {paint}>{lines}</g>', reach, scale)
    )


@lru_cache(maxsize=256)
def numbered(
    counter: pygame.Surface, half: int, angle: int, number: str, size: int
) -> pygame.Surface:
    """A counter with her number (§2.2.3) upright at its stern, in type of some `size`."""
    figures = lettering.rendered(number, "bold", size, theme.TEXT)
    figures = figures.subsurface(figures.get_bounding_rect())
    tall = figures.height + size // 2
    plate = shapes.rounded((max(tall, figures.width + size // 2), tall), tall // 3, theme.NAVY)
    image = pygame.Surface(
        counter.get_rect().inflate(3 * plate.width, 3 * tall).size, pygame.SRCALPHA
    )
    middle = image.get_rect().center
    shapes.centred(image, counter, middle)
    x, y = shapes.toward(middle, angle, -_SPAN * half / 2 - tall / 4)
    place = plate.get_rect(center=(round(x), round(y)))
    image.blit(plate, place)
    image.blit(figures, figures.get_rect(center=place.center))
    return _trimmed(image)


@lru_cache(maxsize=128)
def slid_under(ghost: pygame.Surface, ship: pygame.Surface, at: tuple[int, int]) -> pygame.Surface:
    """A ghost without the part that a ship's counter covers, when it lies `at` a place on it."""
    hole, rest = ship.copy(), ghost.copy()
    hole.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
    rest.blit(hole, at, special_flags=pygame.BLEND_RGBA_SUB)
    return rest


def marker(names: tuple[str, ...], half: float, angle: int = 90) -> pygame.Surface:
    """Some pictures of `assets/art/counters/markers`, one on another, turned to an angle."""
    return _marker(names, half, angle)


@lru_cache(maxsize=384)
def _marker(names: tuple[str, ...], half: float, angle: int, /) -> pygame.Surface:
    if (master := _SOFT_AT if _SOFT.issuperset(names) else _master(half)) != half:
        return _scaled(_marker(names, master, angle), half / master)
    content = "".join(layers(f"counters/markers/{name}")[""] for name in names)
    reach = max(view_box(f"counters/markers/{name}")[2] for name in names) / 2
    turned = f'<g transform="rotate({angle - 90})">{content}</g>'
    return _trimmed(about_origin(turned, (reach, reach), 2 * half / _HEX))


def torpedo_counter(
    half: int,
    bearing: int,
    shallow: bool,
    homes: bool = False,
    hidden: bool = False,
    *,
    planned: bool = False,
) -> pygame.Surface:
    """The picture of a torpedo's counter. `bearing` is in twelfths of a circle.

    A shallow runner lies on a second counter (§12.4). A hidden one is dark (§40), and one that
    homes has sound waves at its nose (§51.1). One that is only `planned` is yellow.
    """
    body = "torpedo-planned" if planned else "torpedo-hidden" if hidden else "torpedo"
    names = ("shallow",) * shallow + (body,) + ("homing",) * homes
    return marker(names, half * 1.1, 30 * bearing)


@lru_cache(maxsize=64)
def faded(mark: pygame.Surface) -> pygame.Surface:
    """A mark that is not part of the order in hand."""
    return tinted(mark, (255, 255, 255, 115))


def weapon_marker(weapon: MarkerKind, half: int) -> pygame.Surface:
    """The small mark for one ASW counter. Each weapon has a shape of its own."""
    return marker((f"small/{weapon}",), half)


@lru_cache(maxsize=96)
def hex_tile(half: int, colour: Colour, stroke: int) -> pygame.Surface:
    """A hex ringed in pencil, or with no `stroke` a wash of colour with a firmer edge."""
    opacity = colour[3] if len(colour) == 4 else 255
    edge = opacity if stroke else min(255, round(opacity * _FIRMER))
    return tinted(_white_hex(half, stroke), (*colour[:3], edge))


@lru_cache(maxsize=3 * len(ZOOMS))
def _white_hex(half: int, stroke: int) -> pygame.Surface:
    inset = 1 - min(0.16, (1.2 + stroke / 2) / half)
    corners = hex_corners(half * inset, pitch(half) * inset)
    points = " ".join(f"{x:.2f},{y:.2f}" for x, y in corners)
    return about_origin(
        f'<polygon points="{points}" fill="#FFFFFF" fill-opacity="{0 if stroke else _WASH}"'
        f' stroke="#FFFFFF" stroke-width="{stroke or 1}" stroke-linejoin="round"/>',
        (pitch(half) * 2 / 3 + 1, half + 1),
    )


@lru_cache(maxsize=32)
def selection(half: int, angle: int) -> pygame.Surface:
    """A brass line to go round the counter of the ship in hand."""
    if (master := _master(half)) != half:
        return _scaled(selection(master, angle), half / master)
    scale = _SPAN * half / art.LENGTH
    reach = _turned_reach(art.LENGTH / 2 + 22, art.WIDTH / 2 + 22, angle)
    return about_origin(art.selection(angle, 1 / scale), reach, scale)
