"""The ways to play a friend elsewhere, and the games that are under way."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from ui.kit import paperwork, plates, stationery, theme
from ui.kit.column import Column, measured, scrolled
from ui.kit.gui import BAR, Button, Gui
from ui.kit.stationery import FADED, fitted
from ui.shell import chooser
from ui.shell.live.way import Live
from ui.shell.mail.way import ByEmail
from ui.shell.screen import Screen, Shell
from ui.shell.shelf import draw_lid
from ui.shell.ways import UnderWay, Way
from ui.words.language import _

_WIDEST = 1040
_NARROWEST_SHEET = 330
_PADDING = 22
_GUTTER = 20


def _ways(app: Shell) -> list[Way]:
    return [Live(app), ByEmail(app)]


class Elsewhere(Screen):
    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        self._ways = _ways(app)
        games = (game for way in self._ways for game in way.under_way())
        self._games = sorted(games, key=lambda game: (game.over, -game.when))

    def draw(self, gui: Gui) -> None:
        stationery.desk(gui)
        title, back = _("Play a friend elsewhere"), self.app.main_menu
        room = chooser.draw_header(gui, title, _("Main menu"), back)
        width = min(_WIDEST, room.width - 2 * _GUTTER)
        top = room.top + max(0, room.height - measured(gui, width, self._contents)) // 4
        place = Rect(room.centerx - width // 2, top, width + BAR, room.bottom - top - 8)
        with scrolled(gui, "elsewhere", place) as column:
            self._contents(column)

    def _contents(self, column: Column) -> None:
        across = max(1, column.width // _NARROWEST_SHEET)
        for first in range(0, len(self._ways), across):
            _sheets(column, self._ways[first : first + across])
        column.heading(_("Games under way"))
        going = sum(not game.over for game in self._games)
        if not going:
            column.note(_("There are none. A game that you start or join will wait here."))
        for number, game in enumerate(self._games):
            if number == going:
                column.heading(_("Finished games"))
            _row(column, number, game)


def _sheets(column: Column, ways: Sequence[Way]) -> None:
    """Lay a sheet for each way side by side, with their buttons in line."""
    gui, pitch = column.gui, (column.width + _GUTTER) // len(ways)
    inner = pitch - _GUTTER - 2 * _PADDING
    words = max(measured(gui, inner, partial(_describe, way=way)) for way in ways)
    foot = max(measured(gui, inner, partial(_buttons, way=way)) for way in ways)
    row = column.take(words + foot + 2 * _PADDING - 6, 16)
    for number, way in enumerate(ways):
        place = Rect(row.left + number * pitch, row.top, pitch - _GUTTER, row.height)
        stationery.sheet(gui, place)
        page = Rect(place.left + _PADDING, place.top + _PADDING, inner, 0)
        _buttons(Column(gui, page.move(0, words)), way)
        _describe(Column(gui, page), way)


def _describe(column: Column, way: Way) -> None:
    gui, title = column.gui, way.title.upper()
    picture = column.take(min(column.width * 2 // 5, gui.area.height // 5), 12)
    if gui.visible(picture):
        draw_lid(gui, way.picture, picture)
    row = column.take(40, 6)
    gui.icon(way.icon, Rect(row.right - 36, row.top, 36, 36), FADED)
    gui.text(title, row, fitted(gui, title, row.width - 44, "display", 32, 16), theme.PRINT)
    gui.box(column.take(2, 2), theme.PRINT)
    gui.box(column.take(1, 10), theme.PRINT)
    column.text(way.text, theme.Style("book", 16), theme.PRINT, gap=16)


def _buttons(column: Column, way: Way) -> None:
    column.buttons(*way.buttons(), height=40)


def _row(column: Column, number: int, game: UnderWay) -> None:
    gui, key, row = column.gui, f"game {number}", column.take(54, 4)
    right = row.right - 12 - theme.ROW
    gui.control(key, Rect(row.topleft, (right - 6 - row.left, row.height)), game.open)
    gui.plate(row, plates.CARD.lit() if gui.hovering(key) else plates.CARD)
    gui.icon(game.icon, Rect(row.left + 14, row.centery - 12, 24, 24), theme.MUTED)
    remove = Button(f"remove {number}", "", game.remove, tip=_("Delete…"), icon="cross")
    gui.button(Rect(right, row.centery - theme.ROW // 2, theme.ROW, theme.ROW), remove)
    state = Rect(0, row.top, gui.measure(game.state, theme.STRONG) + 4, row.height)
    state.right = right - 14
    gui.text(game.state, state, theme.STRONG, theme.BRASS_LIT if game.due else theme.MUTED)
    line = Rect(row.left + 52, row.top + 7, state.left - row.left - 64, 22)
    for text, style, ink in (
        (game.title, theme.COMMAND, theme.TEXT),
        (game.detail, theme.SMALL, theme.MUTED),
    ):
        gui.text(paperwork.cut(gui, text, line.width, style), line, style, ink)
        line = line.move(0, 20)
