"""The chart of the crossing: the convoy's route, with a pin for each battle."""

import re
from functools import cache, lru_cache
from itertools import pairwise

import pygame
from pygame import Rect, Vector2

from engine.games.ons5.model import CampaignView
from ui.games.ons5.words import day_tip, leader
from ui.games.submarino.board.hulls import hull_of
from ui.games.submarino.screens.battle_card import silhouette
from ui.kit import art, painting, shapes, stationery, theme
from ui.kit.column import Column
from ui.kit.gui import Gui
from ui.kit.theme import Colour, Style
from ui.words.language import N_, _

SIDE_INKS: dict[str, Colour] = {"submarine": (40, 70, 104), "escort": stationery.STAMP_RED}
_WIDTH, _HEIGHT = 1000, 360  # The units of a chart, and of the places below.
_MOUNT = 7
_GAP = 10
_FIRST, _LAST = 0.17, 0.8  # The stretch of the route along which the battles are fought.
_DASHES = 120
_LEAST_LETTERED = 560  # A narrower chart has no room for names.
_ATLANTIC = "campaign/north-atlantic"
_LANDS = {
    N_("Greenland"): (348, 34),
    N_("Iceland"): (636, 47),
    N_("Labrador"): (110, 205),
    N_("France"): (880, 305),
}
_PORTS = {N_("Liverpool"): (884, 182), N_("Halifax"): (84, 322)}


def height_for(width: int) -> int:
    return (width - 2 * _MOUNT) * _HEIGHT // _WIDTH + 2 * _MOUNT


def chart_name(view: CampaignView) -> str:
    """A campaign's file does not say where it is fought, so any but ours crosses an open sea."""
    return _ATLANTIC if view.plan.id == "ons-5" else "campaign/open-sea"


@cache
def _route(name: str) -> list[Vector2]:
    pairs = re.findall(r"(-?[\d.]+),(-?[\d.]+)", art.layers(name)["route"])
    return [Vector2(float(x), float(y)) for x, y in pairs]


@lru_cache(maxsize=1024)
def _along(name: str, share: float) -> Vector2:
    legs = list(pairwise(_route(name)))
    left = share * sum(start.distance_to(end) for start, end in legs)
    for start, end in legs:
        if left <= start.distance_to(end):
            return start.move_towards(end, left)
        left -= start.distance_to(end)
    return legs[-1][1]


def _share(number: float, count: int) -> float:
    return _FIRST + (_LAST - _FIRST) * (number - 0.5) / count


def sailed(view: CampaignView) -> float:
    """The share of the route that lies astern. A campaign given up ends where it stood."""
    count = len(view.plan.days)
    return 1 if len(view.reports) == count else _share(view.number, count)


@lru_cache(maxsize=3)
def _printed(name: str, size: tuple[int, int], astern: float) -> pygame.Surface:
    """The chart with its route: a solid line astern of the convoy, and a broken one ahead."""
    scale = size[0] / _WIDTH
    chart = pygame.Surface(size)
    drawn = art.drawn(art.source(name), (size[0], size[0]))
    chart.blit(pygame.transform.smoothscale(drawn, size))
    stroke = max(1.5, 2.4 * scale)
    for dash in range(_DASHES):
        done = dash / _DASHES < astern
        ends = (_along(name, (dash + part) / _DASHES) * scale for part in (0, 1 if done else 0.5))
        points = [(end.x, end.y) for end in ends]
        shapes.line(chart, theme.PAPER, points, stroke if done else stroke * 0.6)
    for share in (0, 1):
        port = _along(name, share) * scale
        for radius, ink in ((2.4, theme.PRINT), (1.4, theme.PAPER)):
            shapes.centred(chart, shapes.disc(round(radius * stroke), ink), (port.x, port.y))
    painting.add_grain(chart)
    return chart


def crossing(column: Column, view: CampaignView, room: int = 0) -> None:
    """Add the chart. Given a height of `room`, it narrows to fit, but keeps its names."""
    width = column.width
    if room:
        fitting = (room - _GAP - 2 * _MOUNT) * _WIDTH // _HEIGHT
        width = min(width, max(fitting, _LEAST_LETTERED) + 2 * _MOUNT)
    row = column.take(height_for(width), _GAP)
    draw_crossing(column.gui, row.inflate(width - row.width, 0), view)


def draw_crossing(gui: Gui, place: Rect, view: CampaignView) -> None:
    if not gui.visible(place):
        return
    stationery.sheet(gui, place)
    name, inside = chart_name(view), place.inflate(-2 * _MOUNT, -2 * _MOUNT)
    pixels, scale = gui.pixels(inside), inside.width / _WIDTH
    gui.surface.blit(_printed(name, pixels.size, sailed(view)), pixels)
    if name == _ATLANTIC and inside.width >= _LEAST_LETTERED:
        _letter(gui, inside, scale)
    count = len(view.plan.days)
    pitch = scale * _along(name, _share(1, count)).distance_to(_along(name, _share(2, count)))
    radius = max(2, min(13, round(pitch * 0.42)))
    for number in range(1, count + 1):
        at = _along(name, _share(number, count)) * scale + inside.topleft
        _pin(gui, view, number, (round(at.x), round(at.y)), radius)
    if len(view.reports) < count:
        at = _along(name, sailed(view)) * scale + inside.topleft
        ship = next(ship for ship in view.plan.ships if ship.card.role != "escort")
        length = max(44, round(84 * scale))
        eastward = silhouette(hull_of(ship.card, ship.nation), gui.px(length), theme.PAPER)
        keel = gui.px(at.x), gui.px(at.y - radius - 7)
        westward = pygame.transform.flip(eastward, True, False)
        gui.surface.blit(westward, westward.get_rect(midbottom=keel))


def _letter(gui: Gui, chart: Rect, scale: float) -> None:
    def write(text: str, at: tuple[int, int], size: int, ink: Colour) -> None:
        style = Style("chart", max(10, round(size * scale)))
        line = Rect(0, 0, gui.measure(text, style), style.line)
        line.center = chart.left + round(at[0] * scale), chart.top + round(at[1] * scale)
        gui.text(text, line, style, ink)

    for port, at in _PORTS.items():
        write(_(port), at, 15, theme.PRINT if at[0] < _WIDTH / 2 else theme.PAPER)
    for land, at in _LANDS.items():
        write(_(land), at, 14, stationery.FADED)
    write(_("North Atlantic"), (480, 300), 26, (176, 206, 218))


def _pin(gui: Gui, view: CampaignView, number: int, at: tuple[int, int], radius: int) -> None:
    """A battle's pin. Once it is fought, it takes the colour of the side that scored more."""
    centre = gui.px(at[0]), gui.px(at[1])
    face: Colour = theme.PAPER
    ink: Colour = theme.PRINT
    if number <= len(view.reports):
        face, ink = SIDE_INKS.get(leader(view.reports[number - 1]), stationery.FADED), theme.PAPER
    elif number == view.number and not view.verdict:
        face = theme.BRASS_LIT
        glow = shapes.glow(gui.px(3 * radius), (255, 226, 150), 150)
        shapes.centred(gui.surface, glow, centre)
    rim = theme.PAPER if ink == theme.PAPER else theme.PRINT
    for reach, colour in ((radius + 1.5, rim), (radius, face)):
        shapes.centred(gui.surface, shapes.disc(gui.px(reach), colour), centre)
    place = Rect(0, 0, 2 * radius + 2, 2 * radius)
    place.center = at
    if radius >= 6:
        gui.text(str(number), place, Style("bold", radius + 1), ink, "centre")
    gui.explain(place, day_tip(view, number))
