"""What the table asks of every panel, and what a panel may ask of the table."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Protocol

from pygame import Rect

from engine.games.submarino.board.hexes import Hex
from engine.games.submarino.model.orders import Order
from engine.games.submarino.model.views import ShipView, View
from engine.games.submarino.model.vocabulary import Phase
from engine.games.submarino.players.reasons import Reason
from ui.games.submarino.board.board_view import BoardView
from ui.games.submarino.board.legend import Entry
from ui.games.submarino.board.painter import Painter
from ui.games.submarino.panels.room import beyond_the_picture
from ui.games.submarino.panels.sounding import Sounding
from ui.games.submarino.seat import Seat
from ui.games.submarino.words.names import PLAYERS
from ui.kit.column import Column
from ui.kit.controls import Action
from ui.kit.gui import Button, Gui
from ui.shell.screen import Shell
from ui.words.language import _


class Tabletop(Protocol):
    """What a panel may ask of the table that it lies on."""

    app: Shell
    seat: Seat
    view: View
    board: BoardView
    charge_setting: int  # The depth that the player last chose for charges.
    set_aside: "Panel | None"  # Half-made plots, while a reinforcement enters.

    @property
    def settled(self) -> bool:
        """Whether a press can be meant for the order, and not for a playback that just ended."""

    @property
    def standing_orders(self) -> list[str]:
        """The escorts that keep station without being asked."""

    def commit(self, order: Order, more: Callable[[View], Order | None] | None = None) -> None:
        """Give the viewer's order, and any `more` that follow from it."""

    def suspect_water(self) -> list[Hex]:
        """The corners of the small areas in which a hidden boat can be."""

    def sounding(self, boats: Iterable[str], hexes: Collection[Hex] = ()) -> Sounding:
        """How deep some boats can be or, if none is named, any that can be in the `hexes`."""

    def take_back(self) -> None:
        """Undo the viewer's last order, if the rules allow it."""

    def use(self, panel: "Panel") -> None:
        """Show another panel."""


class Panel:
    takes_orders = False
    in_motion = False
    at_leisure = False  # Whether the player may replay a turn or use the pencil meanwhile.

    def __init__(self, table: Tabletop) -> None:
        self.table = table
        self.view = table.view
        self.aid = table.app.settings.aid
        self.kept_free = 0  # The height that a hint needs under the controls.

    @classmethod
    def is_plot_key(cls, view: View, text: str) -> bool:
        """Whether a key would begin a plot in such a panel's field, given this view."""
        return False

    @property
    def begun(self) -> bool:
        """Whether the player has made part of an order."""
        return False

    def heading(self) -> tuple[int, Phase, str]:
        """The turn, the phase and whose move it is."""
        side = self.view.waiting_for
        return self.view.turn, self.view.phase, _(PLAYERS[side]) if side else ""

    def prompt(self) -> str:
        return ""

    def contents(self, column: Column) -> None:
        """Draw the controls that make the order."""

    def overview(self, column: Column, spare: int) -> None:
        """Show what is good to know, in the `spare` height under the controls."""

    def spare(self, gui: Gui) -> int:
        """The height above the controls that the panel may spend on more than it must show."""
        return beyond_the_picture(gui, self.view) - self.kept_free

    def first_step(self) -> Action | None:
        """What the prompt asks for before the primary button, if anything. Enter does that."""
        return None

    def confirm(self, button: Button) -> None:
        """Ask whether the player means to press a button that does harm."""

    def remarks(self, column: Column) -> None:
        """Say why the order is illegal or risky."""

    def actions(self) -> list[Button]:
        return []

    def shortcuts(self, gui: Gui) -> None:
        """Declare the panel's own keyboard shortcuts."""

    def gauges(self, gui: Gui, room: Rect) -> None:
        """Draw the panel's controls that lie on the board."""

    def frame(self) -> None:
        """Bring what the order concerns into view."""

    def under(self, painter: Painter) -> None:
        """Draw the panel's marks that lie under the counters."""

    def over(self, painter: Painter) -> None:
        """Draw the panel's marks that lie over the counters."""

    def click(self, at: Hex) -> None:
        """Handle a click on a hex."""

    def adopt(self, order: Order) -> None:
        """Make a suggested order the draft."""

    def illustrate(self, reasons: Sequence[Reason]) -> None:
        """Show what an adopted suggestion is meant to do, as far as its reasons say."""

    def typed(self, text: str) -> None:
        """Handle text that was typed while no field had the focus."""

    def undo(self) -> None:
        """Take back the last change."""

    def cancel(self) -> bool:
        """Leave a mode such as aiming, and say whether there was one."""
        return False

    def hint(self, at: Hex) -> str:
        return ""

    @property
    def aims_ahead(self) -> bool:
        """Whether the player is aiming at where the boats will be after their move."""
        return False

    @property
    def aims_torpedoes(self) -> bool:
        """Whether the player is aiming new torpedoes, or has plotted some."""
        return False

    def legend(self) -> list[Entry]:
        """What the panel's marks on the chart mean."""
        return []

    def bring_out(self, key: str) -> None:
        """Turn to the page that holds a control, for a lesson that points at it."""

    def unplaced(self) -> list[Hex]:
        """Where ships are about to be placed, for the minimap."""
        return []

    def ship_in_hand(self) -> ShipView | None:
        return None

    def tick(self, seconds: float) -> bool:
        return False
