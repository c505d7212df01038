"""A moving picture, made by laying pictures from `assets/art` one over another."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

import pygame

from ui.kit import art
from ui.kit.shapes import Point
from ui.kit.theme import Colour

WIDTH, HEIGHT = 600, 220  # A stage's own units, which are those of its backdrops.
MIDDLE, FOOT, CORNER = (0.5, 0.5), (0.5, 1.0), (0.0, 0.0)


@lru_cache(maxsize=24)
def _layer(name: str, width: int, tint: Colour | None, mirrored: bool) -> pygame.Surface:
    image = art.drawn(art.source(name), (width, 4 * width))
    if tint:
        image.fill(tint, special_flags=pygame.BLEND_RGB_MULT)
    return pygame.transform.flip(image, mirrored, False)


@lru_cache(maxsize=4)
def _squeezed(name: str, size: tuple[int, int]) -> pygame.Surface:
    return pygame.transform.smoothscale(_layer(name, size[0], None, False), size)


def swell(time: float, start: float, seconds: float) -> float:
    """A share that rises from 0 at `start` to 1, fast at first and then slowly."""
    return 1 - (1 - min(1.0, max(0.0, (time - start) / seconds))) ** 3


class Stage:
    """Draws on a surface that it fills, cropping the sides or the sky if the shapes differ.

    `shift` moves all that is put from then on, as when the picture shakes.
    """

    def __init__(self, surface: pygame.Surface) -> None:
        self.surface = surface
        width, height = surface.get_size()
        self.scale = max(width / WIDTH, height / HEIGHT)
        self._corner = (width - WIDTH * self.scale) / 2, (height - HEIGHT * self.scale) * 0.7
        self.shift: Point = (0, 0)

    def pixel(self, at: Point) -> Point:
        (left, top), (right, down) = self._corner, self.shift
        return left + (at[0] + right) * self.scale, top + (at[1] + down) * self.scale

    @contextmanager
    def above(self, level: float) -> Iterator[None]:
        """Cut off whatever is put below a level, as the sea does a sinking ship."""
        self.surface.set_clip((0, 0, self.surface.width, round(self.pixel((0, level))[1])))
        try:
            yield
        finally:
            self.surface.set_clip(None)

    def fill(self, name: str, alpha: float = 1) -> None:
        """Put a picture over the whole stage, with enough to spare for a shake."""
        self.put(name, (WIDTH / 2, HEIGHT / 2), WIDTH * 1.04, alpha=alpha)

    def mask(self, name: str) -> None:
        """Put a picture over the whole stage, squeezed so that its top and foot are not cropped."""
        image = _squeezed(name, (round(WIDTH * 1.04 * self.scale), self.surface.height))
        self.surface.blit(image, image.get_rect(center=self.surface.get_rect().center))

    def put(
        self,
        name: str,
        at: Point,
        width: float,
        anchor: Point = MIDDLE,
        *,
        grown: Point = (1, 1),
        angle: float = 0,
        alpha: float = 1,
        tint: Colour | None = None,
        mirrored: bool = False,
    ) -> None:
        """Put a picture's `anchor`, given in shares of its size, at a place.

        It is drawn from its file once for each `width`, so animate its size by `grown`. It turns
        anticlockwise about the anchor by `angle`, in degrees.
        """
        image = _layer(name, round(width * self.scale), tint, mirrored)
        size = round(image.get_width() * grown[0]), round(image.get_height() * grown[1])
        if alpha <= 0 or min(size) < 1:
            return
        if size != image.get_size():
            image = pygame.transform.smoothscale(image, size)
        lever = pygame.Vector2((0.5 - anchor[0]) * size[0], (0.5 - anchor[1]) * size[1])
        if angle:
            image, lever = pygame.transform.rotozoom(image, angle, 1), lever.rotate(-angle)
        image.set_alpha(round(255 * min(1.0, alpha)))
        self.surface.blit(image, image.get_rect(center=lever + self.pixel(at)))

    def flash(self, colour: Colour, share: float) -> None:
        """Add light to the whole picture."""
        if share > 0:
            light = [round(part * min(1.0, share)) for part in colour[:3]]
            self.surface.fill(light, special_flags=pygame.BLEND_RGB_ADD)

    def dim(self, share: float) -> None:
        """Take light from the whole picture."""
        if share > 0:
            self.surface.fill([round(255 * (1 - share))] * 3, special_flags=pygame.BLEND_RGB_MULT)
