"""The calendar: a leaf for each battle, with its date, its sky and its score."""

from functools import lru_cache

import pygame
from pygame import Rect

from engine.games.ons5.model import CampaignView
from engine.games.ons5.rules import air_days
from engine.games.submarino.model.vocabulary import SIDES, Light
from ui.games.ons5.crossing import SIDE_INKS
from ui.games.ons5.words import day_tip, leader
from ui.games.submarino.words.briefing import SIDE_NAMES
from ui.kit import art, paperwork, plates, stationery, theme
from ui.kit.column import Column
from ui.kit.gui import Gui
from ui.kit.theme import GAP, Style
from ui.words.language import _, from_data

_LEAST_WIDTH = 100
_SKY = 34
_HEAD = 60
_LINE = 16
_WEATHERS: dict[Light, tuple[str, ...]] = {
    "day": ("fair", "gale", "tropic"),
    "night": ("moon", "fire"),
}
_HULLS = ("freighter", "corvette", "tanker", "boat-german", "destroyer")
_SHADE = (58, 66, 84)


def calendar(column: Column, view: CampaignView, scored: bool = True, spare: int = 0) -> None:
    """Draw a leaf for each battle, in rows of even length.

    Unless `scored`, draw only the heads, whose skies may share some `spare` height.
    """
    count = len(view.plan.days)
    least = _LEAST_WIDTH if scored else _LEAST_WIDTH * 3 // 4
    rows = -(-count // max(1, (column.width + GAP) // (least + GAP)))
    across = -(-count // rows)
    pitch = min((column.width + GAP) / across, 3 * _LEAST_WIDTH)
    indent = round(column.width + GAP - across * pitch) // 2
    lines = len(SIDES) + bool(view.plan.air)
    taller = min(_SKY, spare // rows)
    for first in range(0, count, across):
        row = column.take(_HEAD + (lines * _LINE + 4 if scored else taller), 10).move(indent, 0)
        for n in range(min(across, count - first)):
            leaf = Rect(row.left + round(n * pitch), row.top, round(pitch) - GAP, row.height)
            _head(column.gui, leaf, view, first + n + 1, _SKY + taller)
            if scored:
                _score(column.gui, leaf, view, first + n + 1)
            column.gui.cover(f"day {first + n + 1}", leaf, day_tip(view, first + n + 1))


@lru_cache(maxsize=16)
def _sky(light: Light, number: int, size: tuple[int, int]) -> pygame.Surface:
    """A ship under a sky. Both change from leaf to leaf, for ornament alone."""
    weather = _WEATHERS[light][number % len(_WEATHERS[light])]
    reach = max(size[0], 4 * size[1]) + 4
    whole = art.drawn(art.source(f"scenes/weather-{weather}"), (reach, reach))
    strip = pygame.Surface(size)
    strip.blit(whole, (-1, min(0, size[1] * 4 // 5 - whole.height * 3 // 5)))
    hull = art.picture(f"profiles/{_HULLS[number % len(_HULLS)]}", (size[0] * 4 // 5,) * 2)
    hull = art.tinted(hull.subsurface(0, 0, hull.width, hull.height * 4 // 5), _SHADE)
    strip.blit(hull, hull.get_rect(right=size[0] - 3, bottom=size[1] * 6 // 7))
    return strip


def _head(gui: Gui, leaf: Rect, view: CampaignView, number: int, sky_height: int) -> None:
    day = view.plan.days[number - 1]
    gui.plate(leaf, plates.PAPER, 2)
    sky = Rect(leaf.left + 3, leaf.top + 3, leaf.width - 6, sky_height)
    if gui.visible(sky):
        gui.surface.blit(_sky(day.light, number, gui.pixels(sky).size), gui.pixels(sky))
    tab = Rect(sky.left, sky.top, 22, 18)
    gui.box(tab, theme.PAPER)
    gui.text(str(number), tab.move(-1, 0), Style("display", 14), theme.PRINT, "centre")
    line, date = Rect(leaf.left + 6, sky.bottom, leaf.width - 12, 22), from_data(day.date)
    style = stationery.fitted(gui, date, line.width, "display", 15, 10)
    gui.text(paperwork.cut(gui, date, line.width, style), line, style, theme.PRINT)


def _score(gui: Gui, leaf: Rect, view: CampaignView, number: int) -> None:
    """Write one battle's score in pen, and ring the leaf of the battle in hand."""
    report = view.reports[number - 1] if number <= len(view.reports) else None
    if number == view.number and not view.verdict:
        gui.box(leaf.inflate(6, 6), theme.BRASS, 4, 2)
    entries = [
        (_(SIDE_NAMES[side]), str(report.points(side)) if report else "", side) for side in SIDES
    ]
    air: list[tuple[str, str, str]] = []
    if number - 1 in air_days(view.plan):
        allotted = str(view.allotment[number - 1]) if view.allotment else "?"
        air = [(_("Aircraft"), f"{report.air_charges}/{allotted}" if report else allotted, "air")]
    for n, (label, figure, whose) in enumerate([*entries, *air]):
        line = Rect(leaf.left + 6, leaf.top + _HEAD + n * _LINE, leaf.width - 12, _LINE)
        gui.box(Rect(line.topleft, (line.width, 1)), theme.RULING)
        won = report is not None and leader(report) == whose
        ink = SIDE_INKS[whose] if won else stationery.FADED
        gui.text(label, line, Style("bold" if won else "text", 10), ink)
        gui.text(figure, line.move(0, 1), Style("pen", 14), theme.PEN, "right")
