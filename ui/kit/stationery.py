"""Things that lie on the desk before a game: sheets of paper, their stamps and their headings."""

from functools import lru_cache

import pygame
from pygame import Rect

from ui.kit import lettering, painting, shapes, theme, woodwork
from ui.kit.canvas import Canvas
from ui.kit.theme import Colour, Face, Style

FADED = (104, 95, 78)  # Print of less importance.
STAMP_RED = (168, 48, 38)
_AGED = (228, 215, 182)


def desk(canvas: Canvas) -> None:
    canvas.surface.blit(woodwork.table_top(canvas.surface.size, canvas.scale))


@lru_cache(maxsize=12)
def _paper(size: tuple[int, int]) -> pygame.Surface:
    tones = pygame.Surface((7, 7))
    tones.fill(theme.blend(theme.PAPER, _AGED, 0.6))
    tones.fill(theme.PAPER, (1, 1, 5, 5))
    paper = pygame.transform.smoothscale(tones, size)
    painting.add_grain(paper)
    return paper


def sheet(canvas: Canvas, rect: Rect) -> None:
    """A sheet of paper that has yellowed at its edges."""
    place = canvas.pixels(rect)
    canvas.shadow(rect)
    canvas.surface.blit(_paper(place.size), place)


@lru_cache(maxsize=16)
def _stamp(text: str, size: int, ink: Colour) -> pygame.Surface:
    words = lettering.rendered(text, "display", 2 * size, ink)
    words = words.subsurface(words.get_bounding_rect())
    face = shapes.rounded((words.width + 2 * size, 3 * size), size // 3, ink, size // 4).copy()
    shapes.centred(face, words, face.get_rect().center)
    askew = pygame.transform.rotozoom(face, 5, 0.5)
    askew.set_alpha(205)
    return askew


def stamp(canvas: Canvas, text: str, top_right: tuple[int, int], size: int = 15) -> None:
    """A rubber stamp, a little askew."""
    image = _stamp(text.upper(), canvas.px(size), STAMP_RED)
    right, top = map(canvas.px, top_right)
    canvas.surface.blit(image, (right - image.width, top))


def fitted(canvas: Canvas, text: str, width: int, face: Face, most: int, least: int) -> Style:
    """The largest style between two sizes in which a line fits, or else the smallest."""
    styles = (Style(face, size) for size in range(most, least, -1))
    return next((s for s in styles if canvas.measure(text, s) <= width), Style(face, least))
