"""The moving picture of each moment. Places are in a stage's units, and times in seconds."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import pygame

from ui.games.submarino.board.hulls import Hull
from ui.kit import theme
from ui.kit.shapes import Point
from ui.kit.stage import CORNER, FOOT, Stage, swell
from ui.kit.theme import Colour

_WATERLINE = 166
_AFLOAT = (0.5, 0.8)  # Where a profile meets the water.
_LENGTH = 440
_MOONLIT = (62, 76, 108)
_FIRELIT = (136, 92, 92)
_SPRAY_BY_NIGHT = (190, 204, 226)
_HAZED = (150, 160, 176)
_DEEP = (40, 72, 100)
_FLASH = (255, 214, 150)
_MOST_WAKES = 10


class Sitter(NamedTuple):
    """The ship in the picture, and the light."""

    hull: Hull
    night: bool

    @property
    def boat(self) -> bool:
        return self.hull.startswith("boat")

    @property
    def light(self) -> str:
        return "night" if self.night else "day"

    def by_night(self, tint: Colour) -> Colour | None:
        return tint if self.night else None


def _jolt(time: float, *blows: float) -> Point:
    """How far the picture is shaken by blows at those times."""
    force = min(1.0, sum(math.exp(-5 * (time - blow)) for blow in blows if time >= blow))
    return 7 * force * math.sin(61 * time), 4 * force * math.cos(47 * time)


def _fading(time: float, start: float, seconds: float) -> float:
    """A share that is 0 until `start`, jumps to 1 and then falls away."""
    return max(0.0, 1 - (time - start) / seconds) if time >= start else 0.0


def _ship(
    stage: Stage, ship: Sitter, at: Point, angle: float, tint: Colour | None, length: int = _LENGTH
) -> None:
    stage.put(f"profiles/{ship.hull}", at, length, _AFLOAT, angle=angle, tint=tint)


def _submerged(stage: Stage, ship: Sitter, at: Point, angle: float, length: int = _LENGTH) -> None:
    """A dark boat against brighter water, with the light from above along her deck."""
    stage.put("moments/halo", at, 240, grown=(2.6, 1), alpha=0.7 if ship.night else 0.9)
    _ship(stage, ship, (at[0], at[1] - 1.4), angle, (200, 255, 255), length)
    _ship(stage, ship, at, angle, _DEEP, length)


def _waves(stage: Stage, light: str, time: float) -> None:
    at = -12 - 10 * time, _WATERLINE - 8 + 1.2 * math.sin(2 * time)
    stage.put(f"moments/swell-{light}", at, 680, CORNER)


def _foam(stage: Stage, ship: Sitter, x: float, width: int, grown: float, alpha: float = 1) -> None:
    at, tint = (x, _WATERLINE + 2), ship.by_night(_SPRAY_BY_NIGHT)
    stage.put("moments/foam", at, width, (0.5, 0.6), grown=(grown, grown), tint=tint, alpha=alpha)


def _plume(stage: Stage, ship: Sitter, x: float, width: int, age: float, lasts: float) -> None:
    """A column of water, which leaps, hangs and falls back."""
    rise, fall = swell(age, 0, 0.6), min(1.0, max(0.0, age / lasts)) ** 3
    grown = rise * (1 + 0.3 * fall), rise * (1 - 0.45 * fall)
    at, tint = (x, _WATERLINE + 7), ship.by_night(_SPRAY_BY_NIGHT)
    stage.put("moments/plume", at, width, FOOT, grown=grown, alpha=1 - fall, tint=tint)


def _smoke(stage: Stage, at: Point, grown: float) -> None:
    stage.put("moments/smoke", at, 270, (0.135, 0.98), grown=(grown, grown))


def _fire(stage: Stage, at: Point, width: int, time: float, grown: float) -> None:
    flicker = 1 + 0.08 * math.sin(17 * time)
    stage.put("moments/glow", (at[0], at[1] - 16), 3 * width, alpha=grown * flicker * 0.8)
    name = f"moments/fire-{int(time * 10) % 3 + 1}"
    stage.put(name, at, width, (0.5, 0.92), grown=(grown, grown * flicker))


def _blast(stage: Stage, at: Point, width: int, age: float) -> None:
    grown = swell(age, 0, 0.4)
    stage.put("moments/blast", at, width, grown=(grown, grown), alpha=2.2 * _fading(age, 0, 0.9))


def _burning(stage: Stage, ship: Sitter, time: float, blow: float) -> None:
    """A ship that is struck at the time `blow`, with the fire that follows."""
    fire = swell(time, blow + 0.15, 0.9)
    stage.fill(f"moments/sky-{ship.light}")
    _smoke(stage, (368, 150), swell(time, blow + 0.1, 3))
    _fire(stage, (368, 154), 92, time, fire)
    at = 318 + 12 * swell(time, 0, 2), _WATERLINE + (-4 if ship.boat else 3 * fire)
    _ship(stage, ship, at, -1.6 * fire, ship.by_night(_FIRELIT if time > blow else _MOONLIT))
    _fire(stage, (384, 160), 52, time + 0.13, fire)
    _waves(stage, ship.light, time)
    stage.put("moments/firelight", (372, _WATERLINE), 190, (0.5, 0), alpha=fire)


def torpedoed(stage: Stage, time: float, ship: Sitter) -> None:
    stage.shift = _jolt(time, 0.3)
    _burning(stage, ship, time, 0.3)
    run = swell(time, -0.3, 0.9)
    stage.put("moments/wake", (200 + 130 * run, 196 - 28 * run), 230, (1, 0), alpha=1.6 - time)
    _plume(stage, ship, 322, 118, time - 0.3, 2.6)
    _blast(stage, (350, 146), 230, time - 0.3)
    stage.flash(_FLASH, 0.55 * _fading(time, 0.3, 0.25))


def shelled(stage: Stage, time: float, ship: Sitter) -> None:
    stage.shift = _jolt(time, 0.45)
    _burning(stage, ship, time, 0.45)
    for x, width, start in ((150, 56, 0.1), (236, 70, 0.28), (520, 62, 0.8), (452, 48, 1.3)):
        _plume(stage, ship, x, width, time - start, 1.7)
    _blast(stage, (372, 146), 150, time - 0.45)
    stage.flash(_FLASH, 0.35 * _fading(time, 0.45, 0.2))


def collision(stage: Stage, time: float, ship: Sitter, other: Sitter) -> None:
    stage.shift = _jolt(time, 0.4)
    stage.fill(f"moments/sky-{ship.light}")
    heel, tint = swell(time, 0.4, 0.8), ship.by_night(_MOONLIT)
    _ship(stage, other, (450 + 8 * heel, _WATERLINE - 3), -5 * heel, tint, 380)
    _ship(stage, ship, (130 + 150 * min(time, 0.4) + 8 * heel, _WATERLINE), 2.5 * heel, tint, 340)
    _waves(stage, ship.light, time)
    _plume(stage, ship, 352, 64, time - 0.4, 2)
    _foam(stage, ship, 350, 200, heel)
    _blast(stage, (352, 152), 100, time - 0.4)


def sinking(stage: Stage, time: float, ship: Sitter) -> None:
    """She goes down by the stern, with her bow in the air."""
    stage.shift = _jolt(time, 0.2)
    stage.fill(f"moments/sky-{ship.light}")
    going = min(1.0, time / 3.4)
    stage.put("moments/glow", (300, 150), 460, alpha=0.8 if ship.night else 0.35)
    stage.put(
        "moments/smoke",
        (296, 168),
        330,
        (0.865, 0.98),
        grown=(0.6 + 0.4 * swell(time, 0, 3),) * 2,
        mirrored=True,
    )
    _fire(stage, (296, 168), 124, time, swell(time, 0, 0.8))
    at = 342 - 26 * going**2, _WATERLINE + 4 + 26 * going**2
    _ship(stage, ship, at, 3 + 25 * swell(time, 0, 4.6), ship.by_night(_FIRELIT))
    stage.put("moments/glow", (320, 156), 240, alpha=0.7)
    _fire(stage, (262, 172), 64, time + 0.17, swell(time, 0.2, 0.8))
    _waves(stage, ship.light, time)
    stage.put("moments/firelight", (286, _WATERLINE), 230, (0.5, 0))
    _foam(stage, ship, 366, 210, 0.6 + 0.4 * going + 0.03 * math.sin(9 * time))
    _blast(stage, (310, 144), 260, time - 0.2)
    stage.flash(_FLASH, 0.5 * _fading(time, 0.2, 0.25))


def _bubbles(stage: Stage, at: Point, width: int, time: float, alpha: float = 1) -> None:
    for phase in (0, 0.5):
        risen = (time / 1.8 + phase) % 1
        place, share = (at[0], at[1] - 34 * risen), alpha * math.sin(math.pi * risen)
        stage.put("moments/bubbles", place, width, FOOT, alpha=share, mirrored=bool(phase))


def _depths(stage: Stage, ship: Sitter) -> None:
    stage.put("moments/deep", (300, 110), 624, tint=ship.by_night((130, 150, 196)))


def _burst(stage: Stage, at: Point, width: int, age: float) -> None:
    grown, place = swell(age, 0, 0.45), (at[0], at[1] - 9 * age)
    stage.put("moments/burst", place, width, grown=(grown, grown), alpha=2 * _fading(age, 0, 2))


def foundering(stage: Stage, time: float, ship: Sitter) -> None:
    """A boat that is lost under water falls away into the dark."""
    stage.shift = _jolt(time, 0.2)
    _depths(stage, ship)
    x, y = 340 + 6 * time, 112 + 13 * time
    _submerged(stage, ship, (x, y), -7 - 4.5 * time)
    for along, width in ((-70, 70), (0, 96), (56, 60)):
        _bubbles(stage, (x + along, y + along / 5), width, time + along / 100)
    _burst(stage, (x + 14, 108), 170, time - 0.2)
    stage.flash(_FLASH, 0.3 * _fading(time, 0.2, 0.2))
    stage.dim(min(0.3, time / 11))


def wreck(stage: Stage, time: float, ship: Sitter) -> None:
    """A boat that was lost some time ago lies still in the dark, with the last of her air."""
    _depths(stage, ship)
    _submerged(stage, ship, (330, 160 + 2 * time), -9, 380)
    _bubbles(stage, (350, 140), 44, time)
    stage.fill("moments/murk", 0.75 - 0.35 * swell(time, 0, 2))


def bracketed(stage: Stage, time: float, ship: Sitter) -> None:
    """A boat among bursting charges, seen from outside."""
    stage.shift = _jolt(time, 0.2, 0.7, 1.3)
    _depths(stage, ship)
    _burst(stage, (200, 84), 130, time - 0.2)
    _submerged(stage, ship, (320 + 8 * time, 136), 2 * math.sin(3 * time) - 2)
    _burst(stage, (452, 96), 170, time - 0.7)
    _burst(stage, (330, 168), 150, time - 1.3)


def control_room(stage: Stage, time: float, harmed: bool) -> None:
    """The crew look up and wait. Each blow rocks the boat and makes the lamp fail."""
    blows = (0.3, 1.0, 1.7)
    stage.shift = right, down = _jolt(time, *blows)
    stage.fill("moments/control-room")
    stage.put("moments/needle", (90, 91.3), 80, angle=5 * right - 48 - 3 * time)
    if harmed:
        for at, width, mirrored in (((226, 34), 170, False), ((470, 36), 130, True)):
            grown = swell(time, 0.35, 0.4) * (1 + 0.06 * math.sin(40 * time + width))
            anchor = (0, 0) if mirrored else (1, 0)
            stage.put("moments/leak", at, width, anchor, grown=(grown, grown), mirrored=mirrored)
    stage.shift = -right, 2 - down / 2
    stage.fill("moments/crew")
    stage.dim(0.55 * max(_fading(time, blow, 0.4) for blow in blows))


def dud(stage: Stage, time: float, ship: Sitter) -> None:
    """Under the hull, a torpedo strikes, rebounds and sinks."""
    stage.shift = _jolt(time + 0.2, 0.75)
    _depths(stage, ship)
    stage.put("moments/keel", (330, -8), 290, CORNER, tint=ship.by_night(_SPRAY_BY_NIGHT))
    after = max(0.0, time - 0.55)
    nose = 372 - 620 * max(0.0, 0.55 - time) - 30 * swell(after, 0, 1), 84 + 22 * after**1.5
    stage.put("moments/trail", (min(nose[0], 372) - 160, 84), 300, (1, 0.5), alpha=1 - after / 1.5)
    stage.put("moments/torpedo", nose, 170, (1, 0.5), angle=-17 * after)
    if after:
        _ring(stage, (372, 84), 70 * swell(after, 0, 0.7), _fading(after, 0, 0.7))
        _bubbles(stage, (366, 96), 44, after, swell(after, 0, 0.3))


def _ring(stage: Stage, at: Point, radius: float, strength: float) -> None:
    if strength > 0:
        grown = (radius / 150,) * 2
        stage.put("moments/echo", at, 300, grown=grown, alpha=strength)


def echo(stage: Stage, time: float, ship: Sitter) -> None:
    """A sonar's pulses spread from above, and find a boat."""
    _depths(stage, ship)
    found = swell(time, 0.45, 0.5)
    at = 372 + 7 * time, 146
    _submerged(stage, ship, at, 0, 380)
    stage.fill("moments/murk", 1 - found)
    for start in (0, 0.45, 0.9, 1.35, 1.8):
        if 0 < (age := time - start) < 1.1:
            radius, colour = 400 * age, theme.blend(theme.GOOD, (40, 120, 144), age / 1.1)
            centre, stroke = stage.pixel((96, 10)), max(1, round(3 * stage.scale * (1.1 - age)))
            pygame.draw.aacircle(stage.surface, colour, centre, radius * stage.scale, stroke)
    for start in (0.65, 1.4):
        _ring(stage, (at[0], 134), 130 * swell(time, start, 1.4), _fading(time, start, 1.1))


def slipping_away(stage: Stage, time: float, ship: Sitter) -> None:
    _depths(stage, ship)
    at = 330 + 22 * time, 122 + 9 * time
    _submerged(stage, ship, at, -4, 380)
    _bubbles(stage, (at[0] - 186, at[1] - 8), 40, time)
    stage.fill("moments/murk", min(0.92, time / 2))


def sighted(stage: Stage, time: float, ship: Sitter) -> None:
    """A boat on the surface, in the lookout's glasses."""
    stage.shift = 8 * (1 - swell(time, 0, 0.7)), 1.5 * math.sin(2.4 * time)
    tint = _MOONLIT if ship.night else _HAZED
    stage.fill(f"moments/sky-{ship.light}")
    _ship(stage, ship, (280 + 14 * time, _WATERLINE - 4), 0, tint, 520)
    _waves(stage, ship.light, time)
    _foam(stage, ship, 510 + 14 * time, 80, 1)
    stage.mask("moments/binoculars")


def periscope(stage: Stage, time: float, ship: Sitter, lit: bool) -> None:
    """A periscope and its feather in the lookout's glasses, under a star shell if it is `lit`."""
    stage.shift = 8 * (1 - swell(time, 0, 0.7)), 1.5 * math.sin(2.4 * time)
    stage.fill(f"moments/sky-{ship.light}")
    x = 330 + 14 * time
    if lit:
        flare = 270 + 3 * time, 52 + 6 * time
        stage.put("moments/glow", flare, 420, alpha=0.9 + 0.1 * math.sin(19 * time))
        stage.put("moments/board/flare", flare, 64)
    stage.put("moments/periscope", (x, _WATERLINE + 4), 24, FOOT)
    _waves(stage, ship.light, time)
    if lit:
        stage.put("moments/firelight", (280, _WATERLINE), 220, (0.5, 0))
    _foam(stage, ship, x - 26, 90, 1)
    stage.mask("moments/binoculars")


def forced_up(stage: Stage, time: float, ship: Sitter) -> None:
    """She climbs with her bow up and air pouring from her. She has not reached the surface yet."""
    _depths(stage, ship)
    x, y = 330 + 10 * time, 160 - 20 * time
    _submerged(stage, ship, (x, y), 8 + 5 * swell(time, 0, 2))
    for along, width in ((-120, 56), (-30, 80), (70, 64), (140, 44)):
        _bubbles(stage, (x + along, y - along / 5), width, time + along / 90)


def wakes(stage: Stage, time: float, night: bool, count: int) -> None:
    light = "night" if night else "day"
    stage.shift = 8 * (1 - swell(time, 0, 0.7)), 0
    stage.put(f"moments/sky-{light}", (300, 56), 900)
    # The more there are, the finer each is drawn, so that they can be counted.
    count = min(count, _MOST_WAKES)
    width = 420 if count <= 2 else 280 if count <= 4 else 190
    for number in range(count):
        share = (number + 0.5) / count
        at = 130 + 350 * share + 30 * time, 128 + 48 * share - 2 * time
        for _coat in range(2):  # One coat is lost among the glints.
            stage.put("moments/wake", at, width, (1, 0.04), angle=-4)
    stage.mask("moments/binoculars")


def near_miss(stage: Stage, time: float, ship: Sitter) -> None:
    stage.fill(f"moments/sky-{ship.light}")
    _ship(stage, ship, (340 + 16 * time, _WATERLINE), 0, ship.by_night(_MOONLIT))
    _waves(stage, ship.light, time)
    stage.put("moments/wake", (380 + 150 * time, 196 - 14 * time), 420, (1, 0.04), angle=-5)


def thrown(stage: Stage, time: float, ship: Sitter) -> None:
    """A hedgehog's bombs fall ahead of an escort, and only splash."""
    stage.fill(f"moments/sky-{ship.light}")
    _ship(stage, ship, (200 + 16 * time, _WATERLINE), 0.6, ship.by_night(_MOONLIT), 320)
    _waves(stage, ship.light, time)
    for number in range(9):
        _plume(stage, ship, 420 + 18 * number, 26, time - 0.2 - 0.07 * (number * 4 % 9), 1.4)


def pattern(stage: Stage, time: float, ship: Sitter) -> None:
    """An escort runs on while the sea heaves up astern of her."""
    stage.shift = _jolt(time, 0.15, 0.55)
    stage.fill(f"moments/sky-{ship.light}")
    _plume(stage, ship, 214, 96, time - 0.4, 2.6)
    _ship(stage, ship, (410 + 16 * time, _WATERLINE), 0.6, ship.by_night(_MOONLIT), 320)
    _waves(stage, ship.light, time)
    _foam(stage, ship, 548 + 16 * time, 70, 1)
    _plume(stage, ship, 128, 116, time - 0.15, 2.6)
    _plume(stage, ship, 52, 80, time - 0.6, 2.6)


def on_target(stage: Stage, time: float, boat: Sitter, escort: Sitter) -> None:
    """The sea heaves, and then the charges burst round a boat, until the murk hides her fate."""
    below = time - 1.2
    if below < 0:
        pattern(stage, time, escort)
        return
    bracketed(stage, below, boat)
    stage.shift = 0, 0
    stage.flash(_FLASH, 0.4 * _fading(below, 0, 0.25))
    stage.fill("moments/murk", 0.85 * swell(below, 1.9, 1.4))


def steaming(stage: Stage, time: float, ship: Sitter) -> None:
    """A ship to which nothing has happened yet."""
    stage.fill(f"moments/sky-{ship.light}")
    at = 306 + 6 * time, _WATERLINE - 4 * ship.boat
    _ship(stage, ship, at, 0.3 * math.sin(2 * time), ship.by_night(_MOONLIT))
    _waves(stage, ship.light, time)


def sitting(stage: Stage, ship: Sitter, *, submerged: bool, convoy: bool) -> None:
    """A still of a ship, bright enough to be known when it is small. A `convoy` sails with her."""
    if submerged:
        _depths(stage, ship)
        stage.put("moments/halo", (300, 130), 240, grown=(2.6, 1))
        _ship(stage, ship, (300, 150), 0, (196, 226, 240))
        return
    stage.fill(f"moments/sky-{ship.light}")
    for x in (70, 540) if convoy else ():
        _ship(stage, ship, (x, 152), 0, _HAZED, 130)
    _ship(stage, ship, (300, _WATERLINE - 4 * ship.boat), 0, ship.by_night(_SPRAY_BY_NIGHT), 400)
    _waves(stage, ship.light, 0)


def running(stage: Stage, ship: Sitter) -> None:
    """A still of a torpedo in open water."""
    _depths(stage, ship)
    stage.put("moments/trail", (210, 126), 300, (1, 0.5))
    stage.put("moments/torpedo", (480, 126), 290, (1, 0.5))


def closing(stage: Stage, time: float, ship: Sitter) -> None:
    """A torpedo's wake reaches out toward a ship."""
    steaming(stage, time, ship)
    run = swell(time, 0, 4)
    at = 470 - 90 * run, 184 - 14 * run
    stage.put("moments/wake", at, 420, (0, 0.04), angle=5, mirrored=True)


def striking(stage: Stage, time: float, ship: Sitter) -> None:
    """Under the hull, a torpedo runs its last few feet."""
    _depths(stage, ship)
    stage.put("moments/keel", (330, -8), 290, CORNER, tint=ship.by_night(_SPRAY_BY_NIGHT))
    nose = 250 + 120 * swell(time, 0, 2.4)
    stage.put("moments/trail", (nose - 160, 84), 300, (1, 0.5))
    stage.put("moments/torpedo", (nose, 84), 170, (1, 0.5))


def lurking(stage: Stage, time: float, ship: Sitter) -> None:
    _depths(stage, ship)
    _submerged(stage, ship, (310 + 5 * time, 136), -2)


def listening(stage: Stage, time: float) -> None:
    """The crew look up, and nothing has struck them yet."""
    stage.fill("moments/control-room")
    stage.put("moments/needle", (90, 91.3), 80, angle=-48 + 2 * math.sin(5 * time))
    stage.shift = 0, 2 + 0.6 * math.sin(2 * time)
    stage.fill("moments/crew")


def searching(stage: Stage, time: float, ship: Sitter, sonar: bool) -> None:
    """An empty sea, under a sonar's pulses or in the lookout's glasses."""
    if sonar:
        _depths(stage, ship)
        stage.fill("moments/murk")
        for start in (0, 0.6, 1.2):
            _ring(stage, (96, 10), 260 * swell(time, start, 2), _fading(time, start, 1.1))
    else:
        stage.fill(f"moments/sky-{ship.light}")
        _waves(stage, ship.light, time)
        stage.mask("moments/binoculars")


def aftermath(stage: Stage, wrecks: Sequence[Sitter]) -> None:
    """A wide still of up to four wrecks, with the first in front. Boats sink under water."""
    first, *others = wrecks
    if first.boat:
        _depths(stage, first)
        for ship, at in zip(others, ((310, 104), (545, 160), (260, 150)), strict=False):
            _submerged(stage, ship, at, -24, 110)
        _submerged(stage, first, (440, 138), -15, 270)
        for along, width in ((-60, 44), (-6, 60), (50, 40)):
            _bubbles(stage, (440 + along, 140 + along / 4), width, 0.6 + along / 100)
        return
    stage.fill(f"moments/sky-{first.light}")
    for ship, x in zip(others, (318, 566, 250), strict=False):
        with stage.above(151):
            _smoke(stage, (x - 6, 151), 0.3)
            _fire(stage, (x - 6, 151), 24, x, 1)
            _ship(stage, ship, (x, 151), 15, ship.by_night(_FIRELIT) or _HAZED, 84)
    _smoke(stage, (424, 166), 0.75)
    _fire(stage, (420, 168), 76, 0, 1)
    with stage.above(_WATERLINE + 2):
        _ship(stage, first, (446, _WATERLINE + 3), 17, first.by_night(_FIRELIT), 250)
    _fire(stage, (402, 170), 36, 0.17, 1)
    _waves(stage, first.light, 0)
    stage.put("moments/firelight", (416, _WATERLINE), 150, (0.5, 0))
    _foam(stage, first, 456, 130, 1)


def homeward(stage: Stage, time: float, ship: Sitter) -> None:
    stage.fill("moments/sky-dawn")
    x = 270 + 18 * time
    _ship(stage, ship, (x, _WATERLINE), 0.4 * math.sin(2 * time), (170, 126, 130), 400)
    _waves(stage, "dawn", time)
    stage.put("moments/foam", (x + 176, _WATERLINE + 2), 80, (0.5, 0.6), tint=(255, 220, 186))
