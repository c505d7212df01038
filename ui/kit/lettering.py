"""The window's one way to measure and draw text. It takes any string. Sizes are in pixels."""

import re
from functools import cache, lru_cache, partial
from pathlib import Path

import pygame

from ui.kit import wrapping
from ui.kit.theme import FONT_FILES, Colour, Face
from ui.kit.typefaces import LONGEST_LINE, PLAIN, Run, runs

ELLIPSIS = "…"
_BESIDE_A_FIGURE = re.compile(r"(?<=\d) | (?=\d)")


@cache
def _opened(file: Path, size: int, right_to_left_script: str = "") -> pygame.Font:
    opened = pygame.Font(file, max(1, size))
    if right_to_left_script:
        opened.set_script(right_to_left_script)
        opened.set_direction(pygame.DIRECTION_RTL)
    return opened


@cache
def font(face: Face, size: int) -> pygame.Font:
    """A face's own font, for measuring its height and ascent. Draw text with `rendered`."""
    return _opened(FONT_FILES[face], size, "")


def _plain(text: str) -> bool:
    return len(text) <= LONGEST_LINE and PLAIN.fullmatch(text) is not None


def _spaced(text: str, face: Face) -> str:
    """Widen the spaces that are set so thin that "1 IS" or "A torpedo" would read as one word."""
    if face == "bold":
        return text.replace("A ", "A\u2004")
    if face != "display":
        return text
    return _BESIDE_A_FIGURE.sub("\u2004", text.replace("1 I", "1\u2002I"))


def _font_of(run: Run, size: int) -> pygame.Font:
    return _opened(run.file, size, run.script if run.right_to_left else "")


@lru_cache(maxsize=16384)
def width(text: str, face: Face, size: int) -> int:
    if _plain(text):
        return font(face, size).size(_spaced(text, face))[0]
    return sum(_font_of(run, size).size(run.text)[0] for run in runs(text, face))


def _level(image: pygame.Surface, own: pygame.Font, text: str) -> pygame.Surface:
    """SDL adds room above an accented capital, so as much is added below to keep the baseline."""
    if text.isascii():
        return image
    above = max((each[3] for each in own.metrics(text) if each), default=0) - own.get_ascent()
    if above <= 0:
        return image
    taller = pygame.Surface((image.width, image.height + above), pygame.SRCALPHA)
    taller.blit(image)
    return taller


@lru_cache(maxsize=2048)
def rendered(text: str, face: Face, size: int, colour: Colour) -> pygame.Surface:
    """A picture of one line of text. A taller script adds equal room above and below."""
    own = font(face, size)
    if not (across := width(text, face, size)):
        return pygame.Surface((0, own.get_height()), pygame.SRCALPHA)
    if _plain(text):
        return _level(own.render(_spaced(text, face), True, colour), own, text)
    spare, left = own.get_height(), 0
    image = pygame.Surface((across, own.get_height() + 2 * spare), pygame.SRCALPHA)
    for run in runs(text, face):
        setter = _font_of(run, size)
        if advance := setter.size(run.text)[0]:  # SDL refuses text that has no width.
            top = spare + own.get_ascent() - setter.get_ascent()
            image.blit(setter.render(run.text, True, colour), (left, top))
            left += advance
    ink = image.get_bounding_rect()
    unused = min(spare, ink.top, image.get_height() - ink.bottom) if ink else spare
    return image.subsurface(image.get_rect().inflate(0, -2 * unused)).copy()


@lru_cache(maxsize=4096)
def shortened(text: str, face: Face, size: int, room: int) -> str:
    if width(text, face, size) <= room:
        return text
    measure = partial(_measured, face, size)
    return text[: wrapping.fitting(text, measure, room - measure(ELLIPSIS))].rstrip() + ELLIPSIS


@lru_cache(maxsize=4096)
def wrapped(text: str, face: Face, size: int, room: int) -> tuple[str, ...]:
    return tuple(wrapping.lines(text, partial(_measured, face, size), room))


def _measured(face: Face, size: int, text: str) -> int:
    return width(text, face, size)
