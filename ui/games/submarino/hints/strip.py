"""Shows a hint on a strip above the chart. It covers nothing, and leaves the report its room."""

from functools import partial
from typing import Protocol

from pygame import Rect

from engine.games.submarino.model.views import View
from ui.games.submarino.board.board_view import BoardView
from ui.games.submarino.hints.catalogue import Hint, hint_due
from ui.games.submarino.panels.panel import Panel
from ui.games.submarino.seat import Seat
from ui.games.submarino.table.layout import Layout
from ui.kit import paperwork, plates, theme
from ui.kit.gui import Button, Gui
from ui.shell.places import Rules
from ui.shell.screen import Message, Shell
from ui.shell.sitting import Sitting
from ui.words.language import _

_BADGE, _PADDING, _BUTTON = 32, 8, 24
_TITLE = 124  # The width in which a title is wrapped.
_BUTTONS = 76
_MOST_LINES = 4
_LONE_PLAYER = "player"


class HintTable(Protocol):
    """What the strip needs of the table."""

    app: Shell
    sitting: Sitting
    seat: Seat
    view: View
    board: BoardView
    panel: Panel

    @property
    def coached(self) -> bool:
        """Whether a lesson is being taught."""


class HintStrip:
    """Shows one hint until it is put away or the turn ends. No decision brings more than one."""

    def __init__(self, table: HintTable) -> None:
        self._table = table
        self.hint: Hint | None = None
        self._turn = self._height = self._lines = 0
        self._revision: int | None = None  # That of the last decision that was looked at.

    @property
    def _reader(self) -> str:
        """Whose list of hints seen is in use.

        Two people at one screen each have their own. With one list, a hint that failed to appear
        would tell a player what had happened to the other.
        """
        table = self._table
        return table.seat.viewer if len(table.sitting.humans) > 1 else _LONE_PLAYER

    def _due(self) -> Hint | None:
        """The hint to show. There is none in a lesson, a playback or the public view."""
        table = self._table
        asked = table.panel.takes_orders and table.seat.viewer in table.sitting.humans
        if table.coached or not (asked and table.app.settings.hints):
            return None
        self._choose()
        return self.hint

    def _choose(self) -> None:
        table, settings = self._table, self._table.app.settings
        if self._turn != table.view.turn:
            self._turn, self.hint = table.view.turn, None
        if self._revision == table.seat.revision:
            return
        self._revision = table.seat.revision
        if self.hint:
            return
        prefix = f"{self._reader} "
        seen = {key.removeprefix(prefix) for key in settings.hints_seen if key.startswith(prefix)}
        self.hint = hint_due(table.view, table.seat.events(), seen)
        if self.hint:
            settings.hints_seen |= {prefix + self.hint.name}
            if not table.sitting.trouble:  # The player already knows that nothing can be saved.
                table.app.keep_settings()

    def _dismiss(self) -> None:
        self.hint = None

    def above(self, gui: Gui, places: Layout) -> Layout:
        """Draw any hint that is due, and return the layout that is left for the rest."""
        board, rect = places.board, Rect(places.board.topleft, (places.board.width, 0))
        if hint := self._due():
            if not (gui.board_only and self._height):
                self._lines = self._count_lines(gui, hint, board.width) * places.roomy
            rect.height = max(_BUTTON, self._lines * theme.SMALL.line) + _PADDING
            gui.keeping(
                "hint", partial(self._draw if self._lines else self._draw_title, gui, rect, hint)
            )
        if rect.height != self._height:  # The ships stay still as the strip comes and goes.
            self._table.board.camera.pan(0, (rect.height - self._height) * gui.scale / 2)
            self._height = rect.height
        rest = Rect(rect.bottomleft, (board.width, board.height - rect.height))
        return places._replace(board=rest)

    def _count_lines(self, gui: Gui, hint: Hint, width: int) -> int:
        """The lines that a hint takes in full, or 0 if the strip is too narrow for it."""
        room = max(1, width - _BADGE - _TITLE - _BUTTONS - 2 * _PADDING)
        text = gui.wrap(hint.text(self._table.view), room, theme.SMALL)
        lines = max(len(text), len(gui.wrap(_(hint.title), _TITLE, theme.READING)))
        return lines if lines <= _MOST_LINES else 0

    def _paper(self, gui: Gui, rect: Rect, tip: str = "") -> Rect:
        """Draw the blank strip with its lamp, and return the row for the title and the buttons."""
        gui.box(rect, theme.PAPER)
        badge = Rect(rect.topleft, (_BADGE, rect.height))
        gui.box(badge, paperwork.GREEN)
        gui.icon("lamp", Rect(0, 0, 20, 20).move_to(center=badge.center), theme.PAPER)
        gui.box(Rect(rect.left, rect.bottom - 2, rect.width, 2), plates.STEEL.edge)
        gui.cover("hint", rect, tip)
        row = Rect(badge.right + _PADDING, 0, rect.width - _BADGE - 12, _BUTTON)
        return row.move_to(centery=rect.centery - 1)

    def _buttons(self, gui: Gui, row: Rect, *buttons: Button) -> None:
        """Draw buttons at the right end of a row, and shorten the row."""
        widths = [gui.button_width(button) + 4 for button in buttons]
        row.width -= sum(widths)
        left = row.right
        for button, width in zip(buttons, widths, strict=True):
            gui.button(Rect(left + 4, row.top, width - 4, row.height), button)
            left += width

    def _close_button(self) -> Button:
        tip = _("Put this hint away. Settings can turn hints off.")
        return Button("hint close", "", self._dismiss, tip=tip, icon="tick")

    def _draw(self, gui: Gui, rect: Rect, hint: Hint) -> None:
        row = self._paper(gui, rect)
        tip = "\n".join(
            (_("Rule §{rule}").format(rule=hint.rule), _("Open the rules at this section"))
        )
        read = Button(
            "hint rule", "", partial(self._table.app.go, Rules(hint.rule)), tip=tip, icon="book"
        )
        self._buttons(gui, row, read, self._close_button())
        left = row.left + _TITLE + _PADDING
        for text, start, width, style, ink in (
            (_(hint.title), row.left, _TITLE, theme.READING, paperwork.GREEN),
            (
                hint.text(self._table.view),
                left,
                rect.right - _BUTTONS - left,
                theme.SMALL,
                theme.PRINT,
            ),
        ):
            top = row.centery - len(gui.wrap(text, width, style)) * style.line // 2
            gui.paragraph(text, Rect(start, top, width, 0), style, ink)

    def _draw_title(self, gui: Gui, rect: Rect, hint: Hint) -> None:
        """Where there is room for the title alone, pointing or a button shows the rest."""
        text = f"{hint.text(self._table.view)} (§{hint.rule})"
        app, row, title = self._table.app, self._paper(gui, rect, text), _(hint.title)
        show = partial(app.open, Message(app, title, text))
        read = Button("hint read", "", show, tip=_("Read this hint"), icon="book")
        self._buttons(gui, row, read, self._close_button())
        shown = paperwork.cut(gui, title, row.width, theme.READING)
        gui.text(shown, row, theme.READING, paperwork.GREEN)
        taken = gui.measure(shown, theme.READING) + _PADDING
        rest = Rect(row.left + taken, row.top, row.width - taken, row.height)
        # Half a sentence teaches nothing, so the line holds all of the hint or says where it is.
        lines = (text, _("Point here to read this hint."))
        if opening := next((s for s in lines if gui.measure(s, theme.SMALL) <= rest.width), ""):
            gui.text(opening, rest, theme.SMALL, paperwork.FADED)
