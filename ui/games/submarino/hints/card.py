"""Shows a hint on a card under the orders. It covers nothing, and takes no room from the chart."""

from functools import partial
from typing import Protocol

from pygame import Rect

from engine.games.submarino.model.views import View
from ui.games.submarino.hints.catalogue import Hint, hint_due
from ui.games.submarino.panels.panel import Panel
from ui.games.submarino.seat import Seat
from ui.kit import paperwork, theme
from ui.kit.column import Column
from ui.kit.gui import Button, Gui
from ui.shell.places import Rules
from ui.shell.screen import Message, Shell
from ui.shell.sitting import Sitting
from ui.words.language import _

_PADDING, _ROW = 8, 24
_MARGINS = 24  # The height that a card takes besides its title and its text.
_SMALL_TITLE = theme.Style("bold", 10)
_LONE_PLAYER = "player"


class HintTable(Protocol):
    """What the card needs of the table."""

    app: Shell
    sitting: Sitting
    seat: Seat
    view: View
    panel: Panel

    @property
    def coached(self) -> bool:
        """Whether a lesson is being taught."""


class HintCard:
    """Shows one hint until it is put away or the turn ends. No decision brings more than one."""

    def __init__(self, table: HintTable) -> None:
        self._table = table
        self.hint: Hint | None = None
        self._turn = 0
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
        asked = table.view.decision and table.view.decision.kind
        if self.hint and self.hint.during not in (None, asked):
            self.hint = None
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

    def height(self, gui: Gui, width: int) -> int:
        """The height that any hint that is due needs, to be shown whole."""
        if not (hint := self._due()):
            return 0
        lines = gui.wrap(hint.text(self._table.view), width - 2 * _PADDING, theme.SMALL)
        return _ROW + len(lines) * theme.SMALL.line + _MARGINS

    def draw(self, column: Column, spare: int) -> None:
        """Add any hint that is due. If it is taller than is `spare`, a button shows its text."""
        if not (hint := self._due()):
            return
        gui, app = column.gui, self._table.app
        title, text = _(hint.title), hint.text(self._table.view)
        words = self.height(gui, column.width) - _ROW - _MARGINS
        if whole := _ROW + words + _MARGINS <= spare:
            rule = _("Rule §{rule}").format(rule=hint.rule)
            tip = f"{rule}\n{_('Open the rules at this section')}"
            read = Button("hint rule", "", partial(app.go, Rules(hint.rule)), tip=tip, icon="book")
        else:
            show = partial(app.open, Message(app, title, f"{text} (§{hint.rule})"))
            read = Button("hint read", "", show, tip=_("Read this hint"), icon="book")
        column.gap(_PADDING * whole)
        card = column.take(_ROW + (words + 14 if whole else 6), 2)
        gui.box(card, theme.PAPER, theme.RADIUS)
        gui.cover("hint", card, "" if whole else text)
        row = Rect(card.left + _PADDING, card.top + 3, card.width - _PADDING - 3, _ROW)
        if whole:
            below = Rect(row.left, row.bottom + 4, card.width - 2 * _PADDING, 0)
            gui.paragraph(text, below, theme.SMALL, theme.PRINT)
        tip = _("Put this hint away. Settings can turn hints off.")
        _title(gui, row, title, read, Button("hint close", "", self._dismiss, tip=tip, icon="tick"))


def _title(gui: Gui, row: Rect, title: str, *buttons: Button) -> None:
    gui.icon("lamp", Rect(row.left - 2, row.top + 3, 18, 18), paperwork.GREEN)
    words = Rect(row.left + 20, row.top, row.width - 20 - len(buttons) * (_ROW + 7), row.height)
    style = theme.READING if gui.measure(title, theme.READING) <= words.width else _SMALL_TITLE
    gui.text(paperwork.cut(gui, title, words.width, style), words, style, paperwork.GREEN)
    for number, button in enumerate(buttons):
        gui.button(Rect(words.right + 3 + number * (_ROW + 7), row.top, _ROW + 4, _ROW), button)
