"""Boats that are lost in secret, when the only person at the screen is their own player.

A wreck is still plotted as if she lived, so the enemy learns nothing. The player need not do it.
"""

from functools import partial
from typing import Protocol

from msgspec.structs import replace

from engine.games.submarino.legality import if_legal
from engine.games.submarino.model.orders import BoatPlot, PlotBoats
from engine.games.submarino.model.views import View
from engine.games.submarino.rules import boats
from engine.games.submarino.rules.advanced.in_play import running_modes
from ui.games.submarino.panels.panel import Tabletop
from ui.games.submarino.panels.running import within_speeds
from ui.shell.sitting import Sitting


class SeatedTable(Tabletop, Protocol):
    """What a panel that can run to the end needs of the table, beyond what every panel does."""

    sitting: Sitting

    def refresh(self) -> None:
        """Show the seat's present view."""

    def wait(self) -> None:
        """Show a panel that takes no orders."""


def cruising(view: View, name: str) -> BoatPlot:
    """A plot that runs straight on at her last speed, but spends no emergency power."""
    (ship, boat), plot = boats.own_boat(view, name), boats.default_plot(view, name)
    mode = boat.running if boat.running in running_modes(view, name) else ""
    easy = ship.card.max_speed if ship.surfaced or mode else ship.card.submerged_speed
    wanted = min(easy, easy if ship.speed is None else ship.speed)
    return within_speeds(view, replace(plot, move=str(wanted), running=mode))


def wreck_plot(view: View, name: str) -> BoatPlot:
    """The plot that she would start with if she lived, unless the rules would refuse it."""
    plot = cruising(view, name)
    return if_legal(view, boats.default_plot(view, name), move=plot.move, running=plot.running)


def wrecks(view: View) -> set[str]:
    """The boats that are to be plotted, although they are lost."""
    names = view.decision.ships if view.decision and view.decision.kind == "plot-boats" else ()
    return {name for name in names if boats.own_boat(view, name)[1].lost}


def only_wrecks(view: View) -> bool:
    """Whether the side is asked only for its wrecks' plots, and has no other ship to order."""
    lost = wrecks(view)
    own = {ship.name for ship in view.ships.values() if ship.side == view.viewer and ship.in_play}
    coming = any(each.entry.side == view.viewer for each in view.arrivals.values())
    return bool(lost) and own == lost and not coming


def run_to_the_end(table: SeatedTable) -> None:
    """Play on unwatched, until the battle ends or the player has something to decide."""
    seat = table.seat
    while only_wrecks(view := seat.view()):
        plots = tuple(wreck_plot(view, name) for name in sorted(wrecks(view)))
        seat.submit(PlotBoats(plots), seat.revision)
    if seat.result() or seat.viewer in seat.asked():
        table.sitting.next_decision()
    else:
        table.refresh()
        table.sitting.let_computers_move(partial(run_to_the_end, table))
