"""The shelf: a box for each of the games that come with the program's own."""

from functools import lru_cache

import pygame
from pygame import Rect

from ui.kit import art, painting, stationery, theme
from ui.kit.gui import Gui
from ui.kit.stationery import FADED, fitted
from ui.shell import chooser
from ui.shell.front import MenuEntry
from ui.shell.screen import Screen
from ui.words.language import _

_GUTTER = 22
_LEAST = 420, 190  # A smaller box would not hold its words, so the shelf scrolls.
_MOST = 720, 330
_PADDING = 16
_BLURB = theme.Style("book", 15)


@lru_cache(maxsize=16)
def _lid(name: str, size: tuple[int, int]) -> pygame.Surface:
    picture = art.backdrop(name, size).copy()
    painting.add_grain(picture)
    return picture


def draw_lid(gui: Gui, name: str, rect: Rect) -> None:
    """Fill a rectangle with the painting from a game's box."""
    place = gui.pixels(rect)
    gui.surface.blit(_lid(name, place.size), place)
    gui.box(rect, theme.PRINT, stroke=1)


class Shelf(Screen):
    def draw(self, gui: Gui) -> None:
        stationery.desk(gui)
        app = self.app
        room = chooser.draw_header(gui, _("More games"), _("Main menu"), app.main_menu)
        entries = (entry for front in app.fronts.values() for entry in front.menu_entries(app))
        boxes = [entry for entry in entries if entry.section == "shelf"]
        across = 2 if room.width >= 2 * _LEAST[0] + 3 * _GUTTER else 1
        down = -(-len(boxes) // across)
        width = min(_MOST[0], (room.width - _GUTTER) // across - _GUTTER)
        height = min(_MOST[1], max(_LEAST[1], (room.height - 8) // max(1, down) - _GUTTER))
        left = room.centerx - (across * (width + _GUTTER) - _GUTTER) // 2
        with gui.scrolling("shelf", room) as contents:
            contents.height = down * (height + _GUTTER)
            top = contents.top + max(6, (room.height - contents.height) // 3)
            for number, entry in enumerate(boxes):
                row, place = divmod(number, across)
                corner = left + place * (width + _GUTTER), top + row * (height + _GUTTER)
                _draw_box(gui, Rect(corner, (width, height)), entry)


def _draw_box(gui: Gui, rect: Rect, entry: MenuEntry) -> None:
    button = entry.button
    gui.control(button.key, rect, button.action, tip=button.tip)
    stationery.sheet(gui, rect)
    picture = Rect(rect.topleft, (rect.width * 11 // 20, rect.height)).inflate(-16, -16)
    draw_lid(gui, entry.picture, picture)
    left = picture.right + _PADDING
    words = Rect(left, rect.top + _PADDING, rect.right - left - _PADDING, 34)
    title = button.label.upper()
    gui.text(title, words, fitted(gui, title, words.width, "display", 30, 12), theme.PRINT)
    gui.box(Rect(left, words.bottom + 4, 48, 3), stationery.STAMP_RED)
    facts = len(gui.wrap(entry.facts, words.width, theme.SMALL)) * theme.SMALL.line
    foot = Rect(left, rect.bottom - _PADDING - facts, words.width, facts)
    gui.paragraph(entry.facts, foot, theme.SMALL, FADED)
    blurb = Rect(left, words.bottom + 16, words.width, foot.top - words.bottom - 20)
    styles = [_BLURB._replace(size=size) for size in (17, 15, 13, 11)]
    fitting = (
        s for s in styles if len(gui.wrap(entry.detail, blurb.width, s)) * s.line <= blurb.height
    )
    gui.paragraph(entry.detail, blurb, next(fitting, styles[-1]), theme.PRINT)
    if gui.hovering(button.key):
        gui.box(rect.inflate(6, 6), theme.BRASS_LIT, 3, 3)
