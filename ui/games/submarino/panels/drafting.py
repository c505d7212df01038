"""What the parts of a panel, such as the periscope or the sonar, may ask of that panel."""

from typing import Protocol

from engine.core.errors import IllegalOrder
from engine.games.submarino.model.orders import BoatPlot, Launch, MoveEscort, Running
from engine.games.submarino.model.views import BoatView, ShipView, View
from ui.games.submarino.panels.helm import Helm
from ui.games.submarino.panels.panel import Tabletop
from ui.kit.column import Column
from ui.kit.gui import Button, Gui
from ui.shell.settings import Aid


class Drafting(Protocol):
    """A panel on which the player is drafting an order. `ship` is the ship in hand."""

    table: Tabletop
    view: View
    ship: ShipView

    def aid(self, name: Aid) -> bool:
        """Whether the player has this aid switched on."""

    def refuse(self, error: IllegalOrder) -> None:
        """Tell the player why a click did nothing."""

    def cancel(self) -> bool:
        """Leave a mode such as aiming, and say whether there was one."""


class Plotting(Protocol):
    """A panel that reads a move back in words, and lets it be typed in the rulebook's code."""

    def spare(self, gui: Gui) -> int:
        """The height above the controls that the panel may spend on more than it must show."""

    def codes_key(self) -> Button:
        """The key that shows and hides the fields for codes."""

    def plot_slip(
        self, column: Column, plot: str, code: str, hint: str, *, illegal: bool, then: str = ""
    ) -> None:
        """Read her move back, and `then` what else she does on the way."""


class BoatDrafting(Drafting, Protocol):
    """A panel on which boats are plotted. `name` and `boat` are those of the boat in hand."""

    name: str
    boat: BoatView

    @property
    def plot(self) -> BoatPlot:
        """The draft plot of the boat in hand."""

    def set(
        self,
        *,
        move: str = ...,
        depth: int = ...,
        launches: tuple[Launch, ...] = ...,
        running: Running = ...,
        repair: bool = ...,
        targets: tuple[str, ...] = ...,
    ) -> None:
        """Change the given parts of her plot, as one step that can be undone."""


class EscortDrafting(Drafting, Protocol):
    """A panel on which an escort's move is made."""

    helm: Helm

    def order(self) -> MoveEscort:
        """The draft move of the escort in hand."""

    def set(
        self, *, sweep: bool = ..., homing: str = ..., radar: bool = ..., foxer: bool | None = ...
    ) -> None:
        """Change the given parts of her search, as one step that can be undone."""
