"""Pictures of how a battle ended, painted from the ships that were really sunk."""

from collections.abc import Sequence
from functools import lru_cache

import pygame

from engine.games.submarino.model.views import ShipView, View
from ui.games.submarino.board.hulls import Hull, hull_of
from ui.games.submarino.moments import pictures
from ui.kit import art
from ui.kit.stage import Stage
from ui.kit.theme import Colour

_MOST_WRECKS = 4
_DUSK = ((58, 78, 112), (150, 124, 128), (240, 178, 112))
_DAYLIGHT = ((132, 176, 206), (186, 212, 224), (230, 234, 226))
_WATER = ((44, 98, 128, 215), (18, 52, 82, 250))
_DEEP = ((72, 150, 172), (34, 98, 132), (14, 44, 76))
_SCORCHED = (150, 132, 128)


def _hulls(ships: Sequence[ShipView]) -> tuple[Hull, ...]:
    greatest = sorted(ships, key=lambda ship: -ship.card.points)
    return tuple(hull_of(ship.card, ship.nation) for ship in greatest)


def wrecks_of(view: View) -> tuple[Hull, ...]:
    """The wrecks in the painting: the loser's if there are any, and boats only if no ship is."""
    winner = view.verdict.winner if view.verdict else "draw"
    sunk = [ship for ship in view.ships.values() if ship.fate == "sunk"]
    sunk = [ship for ship in sunk if ship.side != winner] or sunk
    return _hulls([ship for ship in sunk if not ship.is_boat] or sunk)[:_MOST_WRECKS]


def painting(view: View, me: str | None, size: tuple[int, int]) -> pygame.Surface:
    """The painting over a result. Its left half is dark, for the headline."""
    if wrecks := wrecks_of(view):
        return _painted(wrecks, view.terms.light == "night", size)
    winner = view.verdict.winner if view.verdict else "draw"
    won = winner != "draw" and me in (winner, None)
    return art.backdrop(f"endings/{winner}-won" if won else "endings/parting", size)


@lru_cache(maxsize=1)
def _painted(wrecks: tuple[Hull, ...], night: bool, size: tuple[int, int]) -> pygame.Surface:
    surface = pygame.Surface(size)
    pictures.aftermath(Stage(surface), [pictures.Sitter(hull, night) for hull in wrecks])
    shade = pygame.Surface((4, 1), pygame.SRCALPHA)
    for x, alpha in enumerate((215, 150, 0, 0)):
        shade.set_at((x, 0), (6, 12, 24, alpha))
    surface.blit(pygame.transform.smoothscale(shade, size), (0, 0))
    return surface


def _heeled(hull: Hull, width: int, angle: float) -> pygame.Surface:
    """A wreck, three quarters as long as `width`. She is drawn large and shrunk, to be smooth."""
    ship = art.drawn(art.source(f"profiles/{hull}"), (width * 3 // 2, width))
    ship.fill(_SCORCHED, special_flags=pygame.BLEND_RGB_MULT)
    return pygame.transform.rotozoom(ship, angle, 0.5)


def _wash(colours: Sequence[Colour], size: tuple[int, int]) -> pygame.Surface:
    """Some colours, each of which runs into the one below it."""
    seed = pygame.Surface((1, len(colours)), pygame.SRCALPHA)
    for row, colour in enumerate(colours):
        seed.set_at((0, row), colour)
    return pygame.transform.smoothscale(seed, size)


@lru_cache(maxsize=32)
def vignette(hull: Hull, sunk: bool, size: tuple[int, int]) -> pygame.Surface:
    """A ship at sea. A sunk one goes down in her smoke, or a boat into the deep."""
    (width, height), image = size, pygame.Surface(size)
    level = height * (66 if sunk else 80) // 100
    if sunk and hull.startswith("boat"):
        image.blit(_wash(_DEEP, size))
        bubbles = art.picture("moments/bubbles", (width // 3, height // 2))
        image.blit(bubbles, bubbles.get_rect(midtop=(width // 2, 0)))
        boat = _heeled(hull, width, -14)
        image.blit(boat, boat.get_rect(center=(width // 2, height * 45 // 100)))
        return image
    image.blit(_wash(_DUSK if sunk else _DAYLIGHT, (width, level)))
    image.fill(_WATER[0], (0, level, width, height))
    if sunk:
        smoke = art.picture("moments/smoke", (width // 2, level))
        image.blit(smoke, smoke.get_rect(bottomleft=(width * 44 // 100, level + 2)))
        fire = art.picture("moments/fire-1", (width // 5, level * 3 // 4))
        image.blit(fire, fire.get_rect(midbottom=(width * 46 // 100, level + 3)))
        ship = _heeled(hull, width, 19)
        image.blit(ship, ship.get_rect(center=(width // 2, level - height // 9)))
    else:
        image.blit(art.picture(f"profiles/{hull}", size), (0, 0))
    image.blit(_wash(_WATER, (width, height - level)), (0, level))
    return image
