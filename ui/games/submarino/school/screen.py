"""Choosing a lesson from its card."""

from functools import partial

import pygame
from pygame import Rect

from ui.games.submarino.places import LessonStart
from ui.games.submarino.school.start import position
from ui.games.submarino.school.syllabus import LESSONS, next_lesson
from ui.games.submarino.screens.battle_card import draw_ribbon, draw_tick
from ui.games.submarino.screens.illustration import illustration
from ui.kit import stationery, theme
from ui.kit.column import Column, scrolled
from ui.kit.gui import BAR, Gui
from ui.kit.theme import Style
from ui.shell import chooser
from ui.shell.screen import Screen, Shell
from ui.words.language import _

_LEAST_WIDTH, _LEAST_HEIGHT = 460, 96
_MOST_LINES = 2
_MOST_ACROSS = 2
_WIDEST = 1640
_GUTTER = 16
_BETWEEN = 14
_BORDER = 5
_WORDS = 72  # The height of a title and the lines under it.


class School(Screen):
    """`name` is the lesson that Enter starts: at first, the next one that has not been done."""

    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        self._next = next_lesson(app.settings.lessons_done)
        self.name = self._next or next(iter(LESSONS))
        self._across, self._reveal = 1, True

    def _step(self, cards: int) -> None:
        names = [*LESSONS]
        self.name, self._reveal = names[(names.index(self.name) + cards) % len(names)], True
        self.app.gui.controls.focus = ""

    def draw(self, gui: Gui) -> None:
        stationery.desk(gui)
        room = chooser.draw_header(gui, _("School"), _("Main menu"), self.app.main_menu)
        width = min(_WIDEST, room.width - 2 * _GUTTER)
        place = Rect(room.centerx - width // 2, room.top, width + BAR, room.height)
        if self._reveal:
            gui.reveal, self._reveal = f"lesson {self.name}", False
        with scrolled(gui, "lessons", place) as column:
            self._cards(column, place.height)
        gui.controls.default = partial(self.app.go, LessonStart(self.name))
        gui.shortcut(pygame.K_LEFT, partial(self._step, -1))
        gui.shortcut(pygame.K_RIGHT, partial(self._step, 1))
        gui.shortcut(pygame.K_UP, partial(self._step, -self._across))
        gui.shortcut(pygame.K_DOWN, partial(self._step, self._across))

    def _cards(self, column: Column, room: int) -> None:
        """Lay out the cards. Their pictures grow to fill the height of the `room`."""
        gui, names, style = column.gui, [*LESSONS], Style("chart", 15)
        text = _(
            "Each lesson is a short puzzle with one idea, and its dice are loaded so that the right"
            " answer wins. The first two are enough for your first battle, and the fifth will help"
            " your boat to survive it."
        )
        lines = len(gui.wrap(text, column.width - _GUTTER, style))
        words = column.take(lines * style.line, _GUTTER).inflate(-_GUTTER, 0)
        gui.paragraph(text, words, style, theme.MUTED)
        across = self._across = max(1, min(_MOST_ACROSS, column.width // (_LEAST_WIDTH + _GUTTER)))
        width = column.width // across - _GUTTER
        share = (room - words.height - _GUTTER) // -(-len(names) // across) - _BETWEEN - 1
        height = max(_LEAST_HEIGHT, min(width // 4, share))
        for first in range(0, len(names), across):
            row = column.take(height, _BETWEEN)
            for number, name in enumerate(names[first : first + across]):
                left = words.left + number * (width + _GUTTER)
                self._card(gui, Rect(left, row.top, width, row.height), name)

    def _card(self, gui: Gui, place: Rect, name: str) -> None:
        """The picture has the painting's own shape, so that no ship is cut."""
        key, lesson = f"lesson {name}", LESSONS[name]
        gui.control(key, place, partial(self.app.go, LessonStart(name)))
        if not gui.visible(place):
            return
        stationery.sheet(gui, place)
        picture = place.inflate(-2 * _BORDER, -2 * _BORDER)
        picture.width = 2 * picture.height
        pixels, title, teaches = gui.pixels(picture), _(lesson.title), _(lesson.teaches)
        gui.surface.blit(illustration(position(name), pixels.size), pixels)
        row = Rect(picture.right + 14, place.top, place.right - picture.right - 26, 24)
        row.top += (place.height - _WORDS) // 2
        gui.text(
            title, row, stationery.fitted(gui, title, row.width, "display", 19, 10), theme.PRINT
        )
        gui.box(Rect(row.left, row.bottom + 1, row.width, 1), theme.RULING)
        fits = len(gui.wrap(teaches, row.width, theme.BODY)) <= _MOST_LINES
        style = theme.BODY if fits else theme.SMALL
        gui.paragraph(teaches, row.move(0, row.height + 6), style, theme.PRINT)
        if name in self.app.settings.lessons_done:
            draw_tick(gui, picture)
        elif name == self._next:
            draw_ribbon(gui, place.inflate(-2 * _BORDER, -2 * _BORDER), _("Next lesson"))
        if name == self.name or gui.hovering(key):
            gui.box(place.inflate(10, 10), theme.BRASS if name == self.name else theme.TEXT, 5, 3)
