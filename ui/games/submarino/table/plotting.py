"""The plotting table: it joins the pencil, the hunt and the docked papers to the screen."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property, partial
from typing import Protocol

import pygame
from pygame import Rect

from engine.core.errors import Malformed
from engine.games.submarino.board.hexes import Hex
from engine.games.submarino.model.views import View
from engine.games.submarino.model.vocabulary import SIDES
from ui.games.submarino.board.legend import Entry
from ui.games.submarino.board.painter import Painter
from ui.games.submarino.board.recordings import Lasting
from ui.games.submarino.board.sketch import INKS, draw_sketch
from ui.games.submarino.panels.sounding import Sounding
from ui.games.submarino.panels.watch import WatchPanel
from ui.games.submarino.seat import Seat
from ui.games.submarino.table.hunt import Hunt, Moment
from ui.games.submarino.table.instruments import InstrumentTable, Key
from ui.games.submarino.table.layout import Layout
from ui.games.submarino.table.papers import Papers
from ui.games.submarino.table.pencil import Pencil
from ui.games.submarino.table.pencil_case import PencilCase
from ui.games.submarino.words.names import capitalised
from ui.kit import theme
from ui.kit.gui import Button, Gui
from ui.words.language import _


class PlottedTable(InstrumentTable, Protocol):
    seat: Seat
    layout: Layout


class Plotting:
    """While the pencil is in hand or the board shows the past, the board gives no order."""

    def __init__(self, table: PlottedTable) -> None:
        self._table = table
        self.pencil = Pencil(table.seat, self._turn, self._refuse)
        self.case = PencilCase(self.pencil, table.board)
        self.papers = Papers(table.app)
        self._sketched = Lasting()
        self._hunt: Hunt | None = None
        self._strip = Rect()

    def _refuse(self, why: Malformed) -> None:
        self._table.app.gui.notify(f"{capitalised(_(why.template).format(**why.values))}.")

    def bring_up_to(self, view: View) -> None:
        self._hunt = Hunt(self._table.seat, view, self._table.app.settings, self._hunt)

    def sounding(self, boats: Iterable[str], hexes: Collection[Hex]) -> Sounding:
        return self._hunt.sounding(boats, hexes) if self._hunt else Sounding()

    def stand_down(self) -> None:
        """Return to the orders, as the table takes up another panel."""
        self.pencil.let_go()
        self.pencil.in_hand = False
        if self._hunt:
            self._hunt.come_back()

    @property
    def _at_rest(self) -> bool:
        return self._table.panel.at_leisure

    @property
    def hunt(self) -> Hunt | None:
        """The hunt, unless a playback is moving the ships or the screen is a shared one."""
        playing = isinstance(self._table.panel, WatchPanel)
        return None if playing or self._table.seat.viewer not in SIDES else self._hunt

    @property
    def in_the_past(self) -> bool:
        return bool(self.hunt and self.hunt.in_the_past)

    @property
    def has_the_board(self) -> bool:
        return self.pencil.in_hand or self.in_the_past

    @property
    def view_shown(self) -> View:
        return self.hunt.moment.view if self.hunt and self.in_the_past else self._table.view

    def _obey_switches(self) -> None:
        aid = self._table.app.settings.aid
        if self.pencil.in_hand and not aid("pencil"):
            self.pencil.toggle()
        if self._hunt and self._hunt.open and not aid("history"):
            self._hunt.toggle()

    @contextmanager
    def on_board(self) -> Iterator[None]:
        """While the board is drawn, give it the ships as they lay in the chosen turn."""
        self._obey_switches()
        board, scene = self._table.board, self._table.board.scene
        board.scene = self.hunt.moment.scene if self.hunt and self.in_the_past else scene
        try:
            yield
        finally:
            board.scene = scene

    @property
    def with_papers(self) -> bool:
        return bool(self._table.app.settings.docked) and not self._table.coached

    def prompt(self) -> str:
        if self.pencil.in_hand:
            return self.case.prompt()
        return _("This is an earlier turn. Click the board to come back.") * self.has_the_board

    def click(self, at: Hex) -> bool:
        if self.pencil.in_hand:
            self.pencil.click(at)
            return True
        return bool(self.hunt and self.hunt.come_back())

    def cancel(self) -> bool:
        if self.pencil.in_hand:
            self.pencil.in_hand = self.pencil.let_go()
            return True
        return bool(self.hunt and self.hunt.come_back())

    def typed(self, text: str) -> bool:
        """Take a key that is meant for the pencil. Any other brings back the present turn."""
        if self.pencil.in_hand:
            self.case.typed(text)
        elif self.hunt:
            self.hunt.come_back()
        return self.pencil.in_hand

    def _turn(self) -> int:
        return self.hunt.moment.turn if self.hunt else self._table.view.turn

    def hint(self, at: Hex) -> str:
        return "\n".join(self.hunt.hint(at)) if self.hunt else ""

    def under(self, painter: Painter) -> None:
        if self.hunt:
            self.hunt.under(painter, self._table.board.scene, self._ahead)

    @property
    def _ahead(self) -> bool:
        return self._table.panel.aims_ahead and not self.in_the_past

    def legend(self) -> list[Entry]:
        return self.hunt.legend(self._ahead) if self.hunt else []

    def over(self, painter: Painter) -> None:
        if self.pencil.marks and self._table.app.settings.aid("pencil"):
            marks = self.pencil.marks
            painter.keeping_while(marks, self._sketched, partial(draw_sketch, marks=marks))
        if self.pencil.in_hand:
            self.case.over(painter)

    def _toggle_history(self) -> None:
        """Open or shut the slider. It opens on a view of all the water where a boat can be."""
        if hunt := self.hunt:
            hunt.toggle()
            if hunt.open and (corners := hunt.extent()):
                self._table.board.frame([*corners, *self._table.board.scene.hexes()])

    def _toggle_papers(self) -> None:
        self.papers.toggle()
        self._table.panel.frame()  # The board has changed its width.

    def buttons(self) -> list[tuple[Key, Button]]:
        table, hunt, pencil = self._table, self.hunt, self.pencil
        own, aid = table.seat.viewer in SIDES, table.app.settings.aid
        draw = Button(
            "pencil",
            _("Pencil"),
            pencil.toggle,
            pencil.in_hand,
            self._at_rest,
            tip=_("Draw your own markers, lines, rings and notes (F9)"),
            icon="pencil",
        )
        history = Button(
            "history",
            _("History"),
            self._toggle_history,
            bool(hunt and hunt.open),
            bool(hunt),
            tip=_("Go back through the turns, and see how deep a boat can be (F10)"),
            icon="clock",
        )
        papers = Button(
            "dock papers",
            _("Papers"),
            self._toggle_papers,
            self.with_papers,
            tip=_("Keep the log, a ship's card and the chart in use beside the board (Ctrl+D)"),
            icon="papers",
        )
        offers = (
            (own and aid("pencil"), (pygame.K_F9, False), draw),
            (own and aid("history"), (pygame.K_F10, False), history),
            (table.layout.fits_papers, (pygame.K_d, True), papers),
        )
        return [(key, button) for offered, key, button in offers if offered and not table.coached]

    def make_room(self, gui: Gui, places: Layout) -> Layout:
        """The layout with the top of the board given up to the history's strip, if that is open."""
        board, hunt = places.board, self.hunt
        height = hunt.strip_height(gui, board.width) if hunt and hunt.open else 0
        self._strip = Rect(board.topleft, (board.width, height))
        rest = Rect(self._strip.bottomleft, (board.width, board.height - height))
        return places._replace(board=rest)

    def draw(self, gui: Gui, places: Layout) -> None:
        """Draw what lies on the board and beside it. Call it after the panel."""
        hunt = self.hunt
        if self.has_the_board:
            ink = INKS[self.pencil.ink] if self.pencil.in_hand else theme.WARNING
            gui.box(places.board, ink, 0, 2)
        if self.pencil.in_hand:
            gui.shortcut(pygame.K_z, self.pencil.undo, ctrl=True)
        elif hunt and hunt.in_the_past:
            gui.controls.default = hunt.come_back  # Enter must not commit an order that is unseen.
        if hunt and hunt.open:
            gui.keeping("history", partial(hunt.draw, gui, self._strip))
        if places.papers:
            gui.keeping("papers", partial(self._draw_papers, gui, places.papers))

    @cached_property
    def _opening(self) -> Moment:
        """What the papers show while a new table opens on a playback, which they must not spoil."""
        view = self._table.view
        return Moment(view, [e for e in self._table.seat.events() if e.turn < view.turn], view.turn)

    def _draw_papers(self, gui: Gui, rect: Rect) -> None:
        table = self._table
        moment = self._hunt.moment if self._hunt else self._opening
        self.papers.draw(gui, rect, moment, table.view, table.panel.ship_in_hand())
