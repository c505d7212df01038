"""The menu of a game in progress."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from engine.games.submarino.model.orders import Concede, Order
from engine.games.submarino.model.views import View
from engine.games.submarino.model.vocabulary import SIDES, Side
from engine.games.submarino.rules.victory import standing_winner
from ui.games.submarino.panels.panel import Panel
from ui.games.submarino.screens.keys import KeySheet
from ui.games.submarino.screens.restart import restart_button
from ui.games.submarino.seat import Seat
from ui.games.submarino.words.briefing import briefing_text
from ui.kit import theme
from ui.kit.button_grid import button_grid
from ui.kit.column import Column
from ui.kit.gui import Button, Gui
from ui.shell.preferences import Preferences
from ui.shell.screen import Dialog, Message, Shell
from ui.shell.sitting import Sitting
from ui.words.language import _, from_data
from ui.words.players import LEVEL_TITLES


class MenuTable(Protocol):
    """What the menu, and the bar that opens it, need of the table."""

    app: Shell
    sitting: Sitting
    seat: Seat
    view: View
    panel: Panel

    def commit(self, order: Order) -> None:
        """Give the viewer's order."""


def _prospect(view: View, side: Side) -> str:
    """Who would win by stopping. The verdict may differ, since it counts what is secret too."""
    winner = standing_winner(view)
    if winner == side:
        return _("As far as you know, you would win.")
    if winner in SIDES:
        return _("As far as you know, you would lose.")
    return _("As far as you know, it would be a draw.")


class GameMenu(Dialog):
    width = 500

    def __init__(self, table: MenuTable, tools: Callable[[], list[Button]]) -> None:
        super().__init__(table.app)
        self._table, self._tools = table, tools
        self._sitting = table.sitting
        self._side = next((side for side in SIDES if side == table.seat.viewer), None)

    def draw(self, gui: Gui) -> None:
        self.title = _("Menu")  # The language can change while it is open.
        super().draw(gui)

    def contents(self, column: Column) -> None:
        app, table = self.app, self._table
        column.buttons(Button("resume", _("Back to the game"), self.close, primary=True), height=36)
        column.heading(_("Look up"))
        button_grid(column, self._papers(), 3)
        column.heading(_("This game"))
        button_grid(column, [*self._sitting.outer_buttons(), *self._steps()], 2)
        if table.panel.begun and not self._sitting.elsewhere:
            column.note(_("An order is saved only once you commit it."), theme.WARNING)
        column.gap(10)
        leave = _("Back to the editor") if table.sitting.is_trial else _("Save and leave")
        last = (
            Button("settings", _("Settings"), lambda: app.open(Preferences(app)), icon="spanner"),
            Button("leave", leave, table.sitting.exit, icon="back"),
        )
        button_grid(column, last, 2, height=36)

    def _papers(self) -> list[Button]:
        app, view = self.app, self._table.view
        briefing = Message(app, from_data(view.terms.title), briefing_text(view))
        return [
            Button("briefing", _("Briefing"), partial(app.open, briefing), icon="flag"),
            *self._tools(),
            Button("keys", _("Keys"), lambda: app.open(KeySheet(app)), icon="keyboard"),
        ]

    def _steps(self) -> list[Button]:
        """What may be done to the game itself."""
        sitting, panel = self._sitting, self._table.panel
        buttons = [*sitting.save_and_pin_buttons(self._side)]
        if self._side and (panel.takes_orders or (sitting.in_touch and not panel.in_motion)):
            buttons += [
                Button("concede", _("Concede…"), partial(self._concede, self._side)),
                Button("stop", _("Stop and score…"), partial(self._stop, self._side)),
            ]
        if not sitting.elsewhere:
            buttons += [*self._command(), restart_button(self.app, sitting)]
        return buttons

    def _command(self) -> list[Button]:
        sitting, side = self._sitting, self._side
        if side and side in sitting.computers:
            take_back = self.then(partial(sitting.take_back, side))
            return [Button("take over", _("Take command again"), take_back)]
        if side and self._table.panel.takes_orders and not sitting.lesson:
            levels = [
                Button(f"level {name}", _(title), partial(sitting.hand_over, side, name))
                for name, title in LEVEL_TITLES.items()
            ]
            text = _("The computer plays your side from here on. Choose its level.")
            ask = Message(self.app, _("Let the computer play"), text, *levels)
            return [Button("hand over", _("Let the computer play…"), partial(self.app.open, ask))]
        return []

    def _concede(self, side: Side) -> None:
        give_up = self.then(partial(self._table.commit, Concede(side)))
        text = _("The game ends now, and you lose it.")
        if self._table.view.terms.stage:
            text = _("The whole campaign ends now, and you lose it.")
        elif self._sitting.is_staged:
            text = self._sitting.conceding_text()
        self.app.open(Message(self.app, _("Concede"), text, Button("yes", _("Concede"), give_up)))

    def _stop(self, side: Side) -> None:
        text = self._sitting.stopping_text()
        if not self._sitting.is_staged:  # A larger game judges its battles in its own way.
            text += " " + _prospect(self._table.view, side)
        label = _("Stop and score")
        if len(self._sitting.humans) > 1 or self._sitting.elsewhere:
            text += " " + _("The other player must agree.")
            label = _("Ask the other player")
        propose = Button("yes", label, self.then(partial(self._table.sitting.propose_stop, side)))
        self.app.open(Message(self.app, _("Stop and score"), text, propose))
