"""Pictures of how a battle ended, painted from the ships that really fought it."""

from collections.abc import Callable, Sequence
from functools import lru_cache

import pygame

from engine.games.submarino.model.views import ShipView, View
from ui.games.submarino.board.hulls import Hull, hull_of
from ui.games.submarino.moments import pictures
from ui.games.submarino.moments.pictures import Sitter
from ui.kit import art
from ui.kit.stage import CORNER, Stage

_MOST_SHIPS = 4
_MOONLIT, _HAZED = (150, 166, 198), (150, 160, 176)
_FAR_BY_NIGHT = (52, 64, 94)
_Still = tuple[Callable[[Stage, float, Sitter], None], float]
# The stills from the cut-ins that the losses take in turn, so that no two neighbours are alike.
_SHIPS_LOST: tuple[_Still, ...] = (
    (pictures.sinking, 3.2),
    (pictures.torpedoed, 0.9),
    (pictures.torpedoed, 3.2),
)
_BOATS_LOST: tuple[_Still, ...] = (
    (pictures.foundering, 0.8),
    (pictures.wreck, 2.0),
    (pictures.foundering, 2.4),
)


def _hulls(ships: Sequence[ShipView]) -> tuple[Hull, ...]:
    greatest = sorted(ships, key=lambda ship: -ship.card.points)
    return tuple(hull_of(ship.card, ship.nation) for ship in greatest)


def wrecks_of(view: View) -> tuple[Hull, ...]:
    """The wrecks in the painting. They are never the winner's, and boats only if no ship is."""
    winner = view.verdict.winner if view.verdict else "draw"
    sunk = [ship for ship in view.ships.values() if ship.fate == "sunk" and ship.side != winner]
    return _hulls([ship for ship in sunk if not ship.is_boat] or sunk)[:_MOST_SHIPS]


def victors_of(view: View) -> tuple[Hull, ...]:
    """The greatest of the winner's ships that came through."""
    winner = view.verdict.winner if view.verdict else "draw"
    left = [ship for ship in view.ships.values() if ship.fate != "sunk" and ship.side == winner]
    return _hulls(left)[:_MOST_SHIPS]


def painting(view: View, size: tuple[int, int]) -> pygame.Surface:
    """The loser's wrecks, or else the winner steaming on. The left is dark, for the headline."""
    wrecks = wrecks_of(view)
    if hulls := wrecks or victors_of(view):
        return _painted(hulls, bool(wrecks), view.terms.light == "night", size)
    return art.backdrop("endings/parting", size)


def _steaming_on(stage: Stage, ships: Sequence[Sitter]) -> None:
    first, *others = ships
    stage.fill(f"moments/sky-{first.light}")
    for ship, x in zip(others, (262, 580, 176), strict=False):
        haze = _FAR_BY_NIGHT if ship.night else _HAZED
        stage.put(f"profiles/{ship.hull}", (x, 152), 72, (0.5, 0.8), tint=haze)
    at, tint = (430, 166), first.by_night(_MOONLIT)
    stage.put(f"profiles/{first.hull}", at, 270, (0.5, 0.8), tint=tint)
    stage.put(f"moments/swell-{first.light}", (-12, 158), 680, CORNER)
    for x, width in ((548, 56), (306, 80)):
        stage.put("moments/foam", (x, 167), width, (0.5, 0.6), tint=tint)


@lru_cache(maxsize=1)
def _painted(
    hulls: tuple[Hull, ...], sunk: bool, night: bool, size: tuple[int, int]
) -> pygame.Surface:
    surface = pygame.Surface(size)
    paint = pictures.aftermath if sunk else _steaming_on
    paint(Stage(surface), [Sitter(hull, night) for hull in hulls])
    shade = pygame.Surface((4, 1), pygame.SRCALPHA)
    for x, alpha in enumerate((215, 150, 0, 0)):
        shade.set_at((x, 0), (6, 12, 24, alpha))
    surface.blit(pygame.transform.smoothscale(shade, size), (0, 0))
    return surface


def vignette(view: View, ship: ShipView, size: tuple[int, int]) -> pygame.Surface:
    """A ship as the battle left her, in its light."""
    sunk = [name for name, each in view.ships.items() if each.fate == "sunk"]
    sitter = Sitter(hull_of(ship.card, ship.nation), view.terms.light == "night")
    return _vignette(sitter, sunk.index(ship.name) if ship.name in sunk else None, size)


@lru_cache(maxsize=32)
def _vignette(ship: Sitter, loss: int | None, size: tuple[int, int]) -> pygame.Surface:
    """`loss` is her place among the ships that were sunk, if she is one."""
    image = pygame.Surface(size)
    if loss is None:
        pictures.sitting(Stage(image), ship, submerged=False, convoy=False)
        return image
    stills = _BOATS_LOST if ship.boat else _SHIPS_LOST
    picture, time = stills[loss % len(stills)]
    picture(Stage(image), time, ship)
    return pygame.transform.flip(image, loss % 2 == 1, False)
