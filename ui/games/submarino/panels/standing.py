"""Standing orders: which escorts keep station without being asked, and their moves."""

from collections.abc import Collection
from functools import partial

from msgspec.structs import replace

from engine.games.submarino.aids import station
from engine.games.submarino.aids.threats import torpedo_tracks
from engine.games.submarino.model.orders import MoveEscort, Order
from engine.games.submarino.model.views import View
from ui.games.submarino.panels.panel import Tabletop
from ui.kit.column import Column
from ui.kit.gui import Button
from ui.words.language import _


def usual_move(view: View, name: str) -> MoveEscort:
    """The move that keeps an escort's station, out of the torpedoes' way if it can."""
    ship = view.ships[name]
    return station.keep_station(view, ship, torpedo_tracks(view, ship))


class StandingOrders:
    def __init__(self, table: Tabletop) -> None:
        self._table, self._view, self._names = table, table.view, table.standing_orders

    def unasked(self, view: View, name: str, ignored: Collection[str] = ()) -> bool:
        """Whether an escort keeps station unasked: by her orders, and with no boat in her reach."""
        boats = (boat for boat in view.afloat("submarine") if boat.name not in ignored)
        ship = view.ships[name]
        return name in self._names and not any(station.can_act(view, ship, b) for b in boats)

    def commit(self, order: MoveEscort) -> None:
        """Give an order, and then the moves of those that keep station."""
        self._table.commit(order, partial(self._next_move, False))

    def all_keep_station(self, drafted: MoveEscort) -> None:
        waiting = self._view.decision.ships if self._view.decision else ()
        self._names[:] = dict.fromkeys((*self._names, *waiting))
        usual = usual_move(self._view, drafted.ship)
        order = replace(usual, foxer=drafted.foxer, evasion=drafted.evasion)
        self._table.commit(order, partial(self._next_move, True))

    def _next_move(self, regardless: bool, view: View) -> Order | None:
        """The next move by standing orders. They wait while any ship needs the player."""
        decision = view.decision
        if not decision or decision.kind != "move-escort" or view.turn != self._view.turn:
            return None
        known = {boat.name for boat in self._view.afloat("submarine")} if regardless else set()
        if not all(self.unasked(view, name, known) for name in decision.ships):
            return None
        return usual_move(view, decision.ships[0])

    def _toggle(self, name: str) -> None:
        if name in self._names:
            self._names.remove(name)
        else:
            self._names.append(name)

    def contents(self, column: Column, drafted: MoveEscort) -> None:
        column.check(
            "standing",
            _("Keep station and search"),
            drafted.ship in self._names,
            partial(self._toggle, drafted.ship),
            _("She moves without being asked, unless a known boat is in her reach"),
        )
        everyone, label = partial(self.all_keep_station, drafted), _("All keep station now")
        column.buttons(Button("all on station", label, everyone, tip="Ctrl+K", icon="anchor"))
