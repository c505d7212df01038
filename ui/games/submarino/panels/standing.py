"""Standing orders: which escorts keep station without being asked, and their moves."""

from collections.abc import Collection
from functools import cached_property, partial

from msgspec.structs import replace

from engine.games.submarino.aids import station
from engine.games.submarino.aids.fairway import first_to_move
from engine.games.submarino.model.orders import MoveEscort, Order
from engine.games.submarino.model.views import View
from ui.games.submarino.panels.clearance import endangers, safe_move
from ui.games.submarino.panels.panel import Tabletop
from ui.kit.column import Column
from ui.kit.gui import Button
from ui.words.language import _


class StandingOrders:
    def __init__(self, table: Tabletop) -> None:
        self._table, self._view, self._names = table, table.view, table.standing_orders

    def unasked(self, view: View, name: str, ignored: Collection[str] = ()) -> bool:
        """Whether an escort keeps station unasked: by her orders, and with no boat in her reach."""
        boats = (boat for boat in view.afloat("submarine") if boat.name not in ignored)
        ship = view.ships[name]
        return name in self._names and not any(station.can_act(view, ship, b) for b in boats)

    @cached_property
    def nothing_to_hunt(self) -> bool:
        """Whether several escorts of a convoy have yet to move, and none can act on a boat."""
        view = self._view
        waiting = [view.ships[name] for name in (view.decision.ships if view.decision else ())]
        boats = view.afloat("submarine")
        return (
            len(waiting) > 1
            and any(ship.in_convoy for ship in view.afloat("escort"))
            and not any(station.can_act(view, ship, boat) for boat in boats for ship in waiting)
        )

    def commit(self, order: MoveEscort) -> None:
        """Give an order, and then the moves of those that keep station."""
        self._table.commit(order, self._next_move)

    def all_keep_station(self, drafted: MoveEscort) -> None:
        waiting = self._view.decision.ships if self._view.decision else ()
        self._names[:] = dict.fromkeys((*self._names, *waiting))
        if order := self._clear_move(self._view, drafted.ship, drafted):
            self._table.commit(order, partial(self._next_move, drafted=drafted))

    def _clear_move(self, view: View, wanted: str, drafted: MoveEscort | None) -> Order | None:
        """The next move on station. One that collides or spoils an attack is left to the player."""
        order = safe_move(view, first_to_move(view, wanted))
        if drafted and drafted.ship == order.ship:
            order = replace(order, foxer=drafted.foxer, evasion=drafted.evasion)
        return None if endangers(view, order) else order

    def _next_move(self, view: View, drafted: MoveEscort | None = None) -> Order | None:
        """The next move by standing orders. They wait while any ship needs the player.

        If all were told to keep station while one was `drafted`, no boat known then stops them.
        """
        decision = view.decision
        if not decision or decision.kind != "move-escort" or view.turn != self._view.turn:
            return None
        known = {boat.name for boat in self._view.afloat("submarine")} if drafted else set()
        if not all(self.unasked(view, name, known) for name in decision.ships):
            return None
        return self._clear_move(view, decision.ships[0], drafted)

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
        column.buttons(self.all_button(drafted))

    def all_button(self, drafted: MoveEscort) -> Button:
        everyone, label = partial(self.all_keep_station, drafted), _("All keep station now")
        return Button("all on station", label, everyone, tip="Ctrl+K", icon="anchor")
