"""The pictures in `assets/art`, drawn from their SVG files at the size in use.

docs/contributing.md says what a file may hold.
"""

import math
from functools import cache, lru_cache
from io import BytesIO

import pygame

from engine.storage.folders import ASSETS
from ui.kit.theme import Colour

ART = ASSETS / "art"
# Pairs of a colour as a file spells it, such as "#ff00ff", and the colour to print in its place.
Inks = tuple[tuple[str, Colour], ...]
# SDL draws SVG in an order of bytes that is some 25 times slower to blit than this one's.
_QUICK = pygame.Surface((1, 1), pygame.SRCALPHA)


@cache
def source(name: str) -> str:
    """The SVG text of a picture, named by its path in `assets/art` without the ending."""
    return (ART / f"{name}.svg").read_text(encoding="utf-8")


def inked(name: str, inks: Inks) -> str:
    """A picture's SVG text, with some of its colours replaced."""
    text = source(name)
    for spelling, colour in inks:
        text = text.replace(spelling, spelled(colour))
    return text


def drawn(svg: str, size: tuple[int, int]) -> pygame.Surface:
    """Draw SVG text as large as fits in a size in pixels. It keeps its proportions."""
    size = max(1, size[0]), max(1, size[1])
    return pygame.image.load_sized_svg(BytesIO(svg.encode()), size).convert(_QUICK)


@lru_cache(maxsize=256)
def picture(name: str, size: tuple[int, int], inks: Inks = ()) -> pygame.Surface:
    """A small picture, as large as fits in `size`. It is shared, so copy it before changing it."""
    return drawn(inked(name, inks), size)


@lru_cache(maxsize=4)
def backdrop(name: str, size: tuple[int, int]) -> pygame.Surface:
    """A large opaque picture that fills `size`, cropped about its middle. Few are kept."""
    sample = picture(name, (256, 256)).get_rect()
    grown = 1.01 * max(size[0] / sample.width, size[1] / sample.height)
    whole = drawn(source(name), (round(256 * grown) + 1, round(256 * grown) + 1))
    filled = pygame.Surface(size)
    filled.blit(whole, whole.get_rect(center=filled.get_rect().center))
    return filled


@cache
def layers(name: str) -> dict[str, str]:
    """The SVG text of a picture's top-level elements, by their ids, and of them all under ""."""
    from xml.etree import ElementTree  # Not needed before the first board is drawn.

    root = ElementTree.fromstring(source(name))
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
        element.text = element.tail = None  # It is only white space, which SDL is slow to read.
    parts = [(each.attrib.pop("id", ""), ElementTree.tostring(each, "unicode")) for each in root]
    return {**dict(parts), "": "".join(text for _id, text in parts)}


@cache
def view_box(name: str) -> tuple[float, ...]:
    """A picture's left, top, width and height, in its own units."""
    box = source(name).partition('viewBox="')[2].partition('"')[0]
    return tuple(map(float, box.replace(",", " ").split()))


def spelled(colour: Colour) -> str:
    """A colour as SVG spells it."""
    return "#{:02X}{:02X}{:02X}".format(*colour[:3])


def packed(image: pygame.Surface) -> pygame.Surface:
    """Have a finished picture kept in runs, so that a blit skips what is clear in it."""
    image.set_alpha(255, pygame.RLEACCEL)
    return image


def tinted(white: pygame.Surface, colour: Colour) -> pygame.Surface:
    """A copy of a white picture in a colour, which may be translucent. It is quicker than SVG."""
    image = white.copy()
    image.fill(colour, special_flags=pygame.BLEND_RGBA_MULT)
    return image


def about_origin(content: str, reach: tuple[float, float], scale: float = 1) -> pygame.Surface:
    """Draw SVG elements with their origin in the middle, at `scale` pixels to their unit.

    `reach` is how far they spread across and down from the origin, in their own units.
    """
    across, down = math.ceil(reach[0] * scale) + 1, math.ceil(reach[1] * scale) + 1
    svg = (
        f'<svg width="{2 * across}" height="{2 * down}">'
        f'<g transform="translate({across} {down}) scale({scale:.4f})">{content}</g></svg>'
    )
    return pygame.image.load(BytesIO(svg.encode()), "svg").convert(_QUICK)
