"""Two optional parts of the boats' plot, each of which puts some things in order.

One says which torpedoes run first (§5.5), and the other which boat a tie gives away (§22.4.5).
"""

from collections.abc import Mapping
from functools import partial
from typing import Generic, TypeVar

from engine.games.submarino.model.orders import BoatPlot, PlotBoats
from engine.games.submarino.model.views import View
from ui.games.submarino.board.painter import Painter
from ui.games.submarino.panels.notes import uncited
from ui.games.submarino.words.names import ship_name, torpedo_name
from ui.kit.column import Column
from ui.kit.gui import Button
from ui.words.language import _

T = TypeVar("T")


class Ranking(Generic[T]):
    """A tick box that opens a row of buttons, which the player clicks in order."""

    def __init__(self, key: str, labels: Mapping[T, str], chosen: tuple[T, ...] = ()) -> None:
        self._key = key
        self._labels = labels
        self.offered = len(labels) > 1
        self.take(chosen)

    def take(self, chosen: tuple[T, ...]) -> None:
        """Start again from this order."""
        self.chosen = tuple(each for each in chosen if each in self._labels)
        self.open = bool(self.chosen)

    def _toggle(self) -> None:
        self.open, self.chosen = not self.open, ()

    def _click(self, item: T) -> None:
        others = tuple(each for each in self.chosen if each != item)
        self.chosen = others if item in self.chosen else (*others, item)

    def label(self, item: T) -> str:
        """An item's name, after its place in the order if it has one."""
        name = self._labels[item]
        return f"({self.chosen.index(item) + 1}) {name}" if item in self.chosen else name

    def contents(self, column: Column, title: str, tip: str, advice: str) -> None:
        """Show the control, unless there are too few items to put in order."""
        if not self.offered:
            return
        words, rule = uncited(title)
        column.check(self._key, words, self.open, self._toggle, f"{tip}\n{rule}")
        if self.open:
            column.note(advice)
            buttons = (
                Button(
                    f"{self._key} {item}",
                    self.label(item),
                    partial(self._click, item),
                    item in self.chosen,
                )
                for item in self._labels
            )
            column.buttons(*buttons, height=26)


class Precedence:
    """The order of a side's running torpedoes, and of its boats in a tie."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._running = [each for each in view.torpedoes if each.side == view.viewer]
        self.torpedoes = Ranking(
            "torpedo order",
            {
                t.number: _("Torpedo {number}").format(number=torpedo_name(t.number))
                for t in self._running
            },
        )
        searched = view.viewer == "submarine" and (view.figures.sonar or view.figures.radar)
        boats = view.afloat("submarine") if searched else []
        names = {boat.name: ship_name(boat.name) for boat in boats}
        self.boats = Ranking("reveal order", names, view.reveal_order)

    def take(self, order: PlotBoats) -> None:
        """Adopt whichever of the two parts an order gives."""
        if order.torpedo_order:
            self.torpedoes.take(order.torpedo_order)
        if order.reveal_order is not None:
            self.boats.take(order.reveal_order)

    def order(self, plots: tuple[BoatPlot, ...]) -> PlotBoats:
        """The whole order, with these plots."""
        changed = self.boats.chosen != self._view.reveal_order
        return PlotBoats(plots, self.torpedoes.chosen, self.boats.chosen if changed else None)

    @property
    def used(self) -> bool:
        return self.torpedoes.open or self.boats.open

    def contents(self, column: Column) -> None:
        """Show each control that has something to put in order."""
        self.torpedoes.contents(
            column,
            _("Choose the order of the torpedoes (§5.5)"),
            _("Otherwise they run in the order of their launch"),
            _("Click those that are to run first, in order. The rest follow."),
        )
        self.boats.contents(
            column,
            _("Choose which boat a tie gives away (§22.4.5)"),
            _("Otherwise a draw decides between two boats equally near a sonar or a radar"),
            _("Click the boats in the order in which you would rather have them found."),
        )

    def over(self, painter: Painter) -> None:
        """Name each torpedo on the board while they are being put in order."""
        for torpedo in self._running if self.torpedoes.open else ():
            painter.tag(torpedo.at, self.torpedoes.label(torpedo.number), below=1)
