"""Shows a hint on a card under the orders. It covers nothing, and takes no room from the chart."""

from functools import partial
from typing import Protocol

from pygame import Rect

from engine.games.submarino.model.views import View
from ui.games.submarino.hints.catalogue import Hint, hint_due
from ui.games.submarino.hints.occasions import Occasion
from ui.games.submarino.panels.panel import Panel
from ui.games.submarino.seat import Seat
from ui.kit import paperwork, theme
from ui.kit.column import Column
from ui.kit.gui import Button, Gui
from ui.shell.places import Rules
from ui.shell.screen import Message, Shell
from ui.shell.sitting import Sitting
from ui.words.language import _, current_language

_PADDING, _ROW = 8, 24
_MARGINS = 24  # The height that a card takes besides its title and its text.
_ROOMY = 700  # A window of this height has room for a hint at most decisions.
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
    """Shows one hint while it matters, until it is put away or the turn ends.

    No decision brings more than one.
    """

    def __init__(self, table: HintTable) -> None:
        self._table = table
        self.hint: Hint | None = None
        self._turn = 0
        self._looked: tuple[int, str, str] | None = None  # The decision, the ship and the language.
        self._text = ""  # There is none while the hint does not bear on the ship in hand.
        self._counted = ""  # The hint that was last added to those seen.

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
        self._look()
        return self.hint if self._text else None

    def _look(self) -> None:
        """Choose a hint at each decision, and word it for each ship that is taken in hand."""
        table, ship = self._table, self._table.panel.ship_in_hand()
        revision, name = table.seat.revision, ship.name if ship else ""
        if self._looked == (revision, name, current_language()):
            return
        occasion = Occasion(table.view, table.seat.events(), name)
        if not self._looked or self._looked[0] != revision:
            if not (self.hint and self._turn == table.view.turn and self.hint.matters(occasion)):
                self.hint = hint_due(occasion, self._seen())
            self._turn = table.view.turn
        self._looked = revision, name, current_language()
        self._text = self.hint.text(occasion) if self.hint and self.hint.matters(occasion) else ""

    def _seen(self) -> set[str]:
        prefix, keys = f"{self._reader} ", self._table.app.settings.hints_seen
        return {key.removeprefix(prefix) for key in keys if key.startswith(prefix)}

    def _count_as_seen(self, hint: Hint) -> None:
        table, key = self._table, f"{self._reader} {hint.name}"
        if self._counted != key:
            self._counted = key
            table.app.settings.hints_seen |= {key}
            if not table.sitting.trouble:  # The player already knows that nothing can be saved.
                table.app.keep_settings()

    def _dismiss(self) -> None:
        self.hint = None

    def height(self, gui: Gui, width: int) -> int:
        """The height that any hint that is due needs, to be shown whole."""
        if not self._due():
            return 0
        lines = gui.wrap(self._text, width - 2 * _PADDING, theme.SMALL)
        return _ROW + len(lines) * theme.SMALL.line + _MARGINS

    def draw(self, column: Column, spare: int) -> None:
        """Add any hint that is due. One that is taller than is `spare` waits until there is room.

        A low window may never have the room, so there a button shows its text.
        """
        if not (hint := self._due()):
            return
        gui, app = column.gui, self._table.app
        title, text = _(hint.title), self._text
        words = self.height(gui, column.width) - _ROW - _MARGINS
        if whole := _ROW + words + _MARGINS <= spare:
            rule = _("Rule §{rule}").format(rule=hint.rule)
            tip = f"{rule}\n{_('Open the rules at this section')}"
            read = Button("hint rule", "", partial(app.go, Rules(hint.rule)), tip=tip, icon="book")
        elif gui.area.height >= _ROOMY:
            return
        else:
            show = partial(app.open, Message(app, title, f"{text} (§{hint.rule})"))
            read = Button("hint read", "", show, tip=_("Read this hint"), icon="book")
        self._count_as_seen(hint)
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
