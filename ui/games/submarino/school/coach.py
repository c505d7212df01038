"""A lesson's coach. Each prompt is chosen from the table as it stands, so none can stick."""

from functools import partial
from typing import Protocol

import pygame
from pygame import Rect

from engine.games.submarino.board.hexes import Hex
from ui.games.submarino.board.board_view import BoardView
from ui.games.submarino.board.painter import Painter
from ui.games.submarino.panels.panel import Panel
from ui.games.submarino.places import BattlePicker, LessonStart
from ui.games.submarino.school.script import RETRY, Prompt
from ui.games.submarino.school.scripts import SCRIPTS
from ui.games.submarino.school.syllabus import LESSONS
from ui.games.submarino.table.layout import Layout
from ui.games.submarino.words.report.report import Report
from ui.kit import paperwork, theme
from ui.kit.column import Column
from ui.kit.gui import Gui
from ui.kit.theme import Style
from ui.shell.screen import Shell
from ui.words.language import _

_NEWS = Style("chart", 13)


class LessonTable(Protocol):
    """What the coach needs of the table."""

    app: Shell
    board: BoardView
    layout: Layout
    panel: Panel


def coach_for(name: str) -> "Coach | None":
    return Coach(name) if name in LESSONS else None


def _needs_the_board(table: LessonTable, prompt: Prompt) -> bool:
    """Whether the prompt's card must go in the panel, lest it hide a hex on a small board."""
    return isinstance(prompt.target, Hex) and not table.layout.roomy


def _bring_into_sight(gui: Gui, table: LessonTable, hexes: list[Hex], close: bool) -> None:
    # The label over a marked hex needs room too.
    needed, ship = [*hexes, hexes[0].step(6, 2)], table.panel.ship_in_hand()
    if close:
        table.board.close_in([*needed])
        gui.again = True
    elif not table.board.camera.shows(needed):
        own = [ship] if ship else table.panel.view.surface_ships()
        table.board.frame([*needed, *(at for each in own for at in each.pose.hexes)])
        gui.again = True


class Coach:
    """Shows the lesson's prompt on a card, and points at the control or the hex that it means."""

    def __init__(self, name: str) -> None:
        self._name, self.lesson, self.prompt = name, LESSONS[name], SCRIPTS[name].prompt
        self._prompt: Prompt | None = None  # Worked out once a frame, as the board is drawn.
        self._revealed: Prompt | None = None
        self._reveal_next = ""

    @property
    def speaking(self) -> bool:
        return self._prompt is not None

    @property
    def asks_for(self) -> str | None:
        """The key of the control that the prompt points at. It is empty if that is a hex."""
        if not (self._prompt and self._prompt.target):
            return None
        return self._prompt.target if isinstance(self._prompt.target, str) else ""

    def over(self, painter: Painter, table: LessonTable) -> None:
        gui = table.app.gui
        gui.reveal, self._reveal_next = gui.reveal or self._reveal_next, ""
        prompt = self._prompt = self.prompt(table.panel)
        if prompt and isinstance(prompt.target, str):
            table.panel.bring_out(prompt.target)
        if prompt and isinstance(prompt.target, Hex):
            painter.light([prompt.target], theme.BRASS_LIT, 3)
            # Beside a ship, the label stands further off, to be clear of her name.
            ships = table.panel.view.ships.values()
            crowded = any(ship.pose.range_from(prompt.target) == 1 for ship in ships)
            painter.tag(
                prompt.target,
                _("Click here"),
                theme.NAVY,
                theme.BRASS_LIT,
                below=-4 if crowded else -1.6,
                pointer=True,
            )

    def _links(self, gui: Gui, table: LessonTable, row: Rect, worded: bool) -> Rect:
        """Draw the ways out at the right of a row, and return the place of the leftmost."""
        skip, label = (
            partial(table.app.go, BattlePicker(self.lesson.leads_to)),
            _("Skip the lesson"),
        )
        link = paperwork.link(gui, "skip lesson", row, label * worded, "skip", skip, label)
        rest = Rect(row.topleft, (link.left - row.left - 8, row.height))
        retry, label = partial(table.app.go, LessonStart(self._name)), _("Try again")
        return paperwork.link(gui, RETRY, rest, label * worded, "repeat", retry, label)

    def in_dock(self, gui: Gui, table: LessonTable, rect: Rect, report: Report) -> bool:
        """Write the prompt on a form, over the last turn's headline. Say whether there is one."""
        if not (prompt := self._prompt):
            return False
        inner = paperwork.form(gui, rect)
        gui.box(rect.inflate(4, 4), theme.BRASS, 4, 2)
        head = Rect(inner.topleft, (inner.width, 28))
        link = self._links(gui, table, head, worded=inner.width > 600)
        title = Rect(head.topleft, (link.left - head.left, head.height))
        words = paperwork.cut(gui, _(self.lesson.title).upper(), title.width, theme.COMMAND)
        gui.text(words, title, theme.COMMAND, theme.PRINT)
        gui.box(Rect(head.left, head.bottom - 1, head.width, 1), theme.PRINT)
        body = Rect(head.left, head.bottom + 4, head.width, inner.height - head.height - 4)
        styles = (theme.STRONG, theme.SMALL, theme.CAPTION)
        fits = (
            s for s in styles if len(gui.wrap(prompt.text, body.width, s)) * s.line <= body.height
        )
        used = gui.paragraph(prompt.text, body, next(fits, styles[-1]), theme.PEN)
        news = report.headline.text
        room = used + _NEWS.line <= body.height and gui.measure(news, _NEWS) <= body.width
        if report.headline.weight and room:
            line = Rect(body.left, body.bottom - _NEWS.line, body.width, _NEWS.line)
            gui.text(news, line, _NEWS, paperwork.FADED)
        return True

    def _card(self, table: LessonTable, prompt: Prompt, column: Column) -> None:
        """The prompt on a slip of its own, for a window with no room for it in the dock."""

        def write(inner: Column) -> None:
            row = inner.take(16, 2)
            link = self._links(inner.gui, table, row, worded=False)
            row.width = link.left - row.left
            title = paperwork.cut(inner.gui, _(self.lesson.title).upper(), row.width, theme.LABEL)
            inner.gui.text(title, row, theme.LABEL, theme.PRINT)
            inner.text(prompt.text, theme.SMALL, theme.PEN, gap=0)

        paperwork.sheet(column, write, "lesson")

    def in_panel(self, column: Column, table: LessonTable) -> None:
        prompt = self._prompt
        if prompt and _needs_the_board(table, prompt):
            self._card(table, prompt, column)

    def _uncover(self, gui: Gui, table: LessonTable, at: Hex) -> None:
        """Bring the marked hex out from under the board's tools, and the card into sight."""
        camera = table.board.camera
        x, y = map(round, camera.pixel(at))
        reach = 2 * camera.half
        near = (
            gui.controls.under((x + dx, y + dy)) for dx in (-reach, reach) for dy in (-reach, reach)
        )
        if any(not control or control.key != "board" for control in near):
            frame = camera.frame
            camera.pan(x - frame.left - frame.width * 0.4, y - frame.top - frame.height * 0.4)
        gui.scrolls.pop("orders", None)
        gui.again = True

    def draw(self, gui: Gui, table: LessonTable) -> None:
        prompt, board = self._prompt, table.layout.board
        if not prompt:
            return
        if _needs_the_board(table, prompt):
            if prompt != self._revealed and isinstance(prompt.target, Hex):
                self._revealed = prompt
                self._uncover(gui, table, prompt.target)
        elif isinstance(prompt.target, Hex):
            if prompt != self._revealed:
                self._revealed = prompt
                _bring_into_sight(gui, table, [prompt.target, *prompt.about], prompt.close)
        elif not table.layout.roomy:
            self._card(table, prompt, Column(gui, board.inflate(-8, -8)))
        if isinstance(prompt.target, str) and (control := gui.controls.find(prompt.target)):
            pygame.draw.rect(
                gui.surface,
                theme.BRASS_LIT,
                control.rect.inflate(gui.px(10), gui.px(10)),
                gui.px(3),
                gui.px(8),
            )
            if not control.rect.contains(control.whole) and prompt != self._revealed:
                self._revealed, self._reveal_next, gui.again = prompt, prompt.target, True
