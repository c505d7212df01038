"""Small square stills for the news card. Each shows a whole ship, and what befalls her."""

from functools import lru_cache
from typing import Literal

import pygame

from ui.games.submarino.moments.pictures import Sitter
from ui.kit.stage import CORNER, FOOT, Stage

Subject = Literal["ship", "convoy", "fire", "sinking", "splashes", "charges", "torpedo", "search"]
_MIDDLE, _WATERLINE, _LENGTH = 300, 166, 196  # A square shows 220 of the stage's units.
_AFLOAT = (0.5, 0.8)
_RAISED = 0, -26  # The card's label covers the foot of the picture.
# A hull is pale against the night and the deep, and dark against the day's sky.
_MOONLIT, _SUNLESS, _BACKLIT = (236, 242, 255), (214, 236, 246), (120, 134, 158)
_HAZED = (150, 160, 176)


def _under_water(stage: Stage, subject: Subject, ship: Sitter) -> None:
    stage.put("moments/deep", (_MIDDLE, 110), 624, tint=ship.by_night((130, 150, 196)))
    stage.dim(0.25)
    level = 92 if subject == "torpedo" else 124
    if subject in ("charges", "fire", "sinking"):
        for at, width in (((256, 80), 84), ((346, 146), 70)):
            stage.put("moments/burst", at, width)
    if subject == "search":
        stage.put("moments/echo", (_MIDDLE, level - 10), 250, alpha=0.6)
    angle = -24 if subject == "sinking" else 0
    stage.put(
        f"profiles/{ship.hull}", (_MIDDLE, level), _LENGTH, _AFLOAT, angle=angle, tint=_SUNLESS
    )
    if subject == "torpedo":
        stage.put("moments/trail", (260, 148), 120, (1, 0.5))
        stage.put("moments/torpedo", (392, 148), 150, (1, 0.5))


def _afloat(stage: Stage, subject: Subject, ship: Sitter) -> None:
    stage.shift = _RAISED
    stage.fill(f"moments/sky-{ship.light}")
    hull, tint = f"profiles/{ship.hull}", ship.by_night(_MOONLIT)
    if subject in ("fire", "sinking"):
        stage.put("moments/smoke", (292, 156), 170, (0.135, 0.98))
        stage.put("moments/glow", (296, 146), 220)
        stage.put("moments/fire-1", (292, 160), 70, (0.5, 0.92))
    for x in (232, 372) if subject == "convoy" else ():
        stage.put(hull, (x, 150), 84, _AFLOAT, tint=_HAZED)
    x, length = (334, 140) if subject == "charges" else (_MIDDLE, _LENGTH)
    with stage.above(_WATERLINE + 4):
        angle, level = 24 * (subject == "sinking"), _WATERLINE - 3 * (1 + ship.boat)
        stage.put(hull, (x, level), length, _AFLOAT, angle=angle, tint=tint or _BACKLIT)
    stage.put(f"moments/swell-{ship.light}", (-12, _WATERLINE - 8), 680, CORNER)
    plumes = {"charges": ((240, 76),), "splashes": ((222, 36), (376, 44))}
    for x, width in plumes.get(subject, ()):
        stage.put("moments/plume", (x, _WATERLINE + 12), width, FOOT, tint=tint)
    if subject == "torpedo":
        stage.put("moments/trail", (280, 190), 120, (1, 0.5))
        stage.put("moments/torpedo", (384, 190), 120, (1, 0.5))
    if subject == "search":
        stage.put("moments/echo", (_MIDDLE, 144), 250, alpha=0.6)


@lru_cache(maxsize=32)
def thumbnail(subject: Subject, ship: Sitter, under: bool, size: tuple[int, int]) -> pygame.Surface:
    image = pygame.Surface(size)
    (_under_water if under else _afloat)(Stage(image), subject, ship)
    return image
