"""Which escorts stay behind to hunt a boat when the battle ends (§34.7)."""

from functools import partial

from engine.core.errors import IllegalOrder
from engine.games.submarino.model.orders import Order, Prolong
from engine.games.submarino.rules.advanced import prolonged_attack
from ui.games.submarino.board.painter import Painter
from ui.games.submarino.panels.guns import draw_aim
from ui.games.submarino.panels.notes import rule_note
from ui.games.submarino.panels.order_panel import OrderPanel
from ui.games.submarino.panels.panel import Tabletop
from ui.games.submarino.panels.portrait import hunt_portrait
from ui.games.submarino.words.names import ship_name
from ui.kit import theme
from ui.kit.column import Column
from ui.kit.gui import Button
from ui.words.language import _


class ProlongPanel(OrderPanel[dict[str, str]]):
    def __init__(self, table: Tabletop) -> None:
        super().__init__(table, {})
        self.fit = self.view.decision.ships if self.view.decision else ()
        self._boats = self.view.afloat("submarine")

    def order(self) -> Prolong:
        return Prolong(self.draft)

    def adopt(self, order: Order) -> None:
        if isinstance(order, Prolong):
            self.change(dict(order.hunts))

    def prompt(self) -> str:
        if self.draft:
            return _("The hunters are chosen. Press “Begin the hunt”.")
        return _("Time is up. Choose escorts to stay and hunt a boat, or press “End the battle”.")

    def frame(self) -> None:
        ships = [*self._boats, *(self.view.ships[name] for name in self.fit)]
        self.table.board.frame([ship.pose.bow for ship in ships])

    def contents(self, column: Column) -> None:
        hunt_portrait(column, self.view, "sonar", _("Prolonged attack"), self._boats)
        column.gap(4)
        text = _(
            "{count} escorts must stay with the convoy. A hunter counts only if she is faster than"
            " the boat, which is sunk if the hunt costs more battery than she has left (§34.7)."
        )
        rule_note(column, text.format(count=prolonged_attack.STAY_WITH_CONVOY))
        for boat in self._boats:
            column.note(
                _("{ship}: surface speed {speed}").format(
                    ship=ship_name(boat.name), speed=boat.card.max_speed
                ),
                theme.TEXT,
            )
        labels = {
            "": _("Convoy"),
            **{b.name: _("Hunt {ship}").format(ship=ship_name(b.name)) for b in self._boats},
        }
        for name in self.fit:
            ship = self.view.ships[name]
            points = prolonged_attack.attack_points(self.view.charts, ship.equipment.sonar)
            facts = _("speed {speed}, attack {points}").format(
                speed=ship.card.max_speed, points=points
            )
            tip = _("Her top speed, and what her sonar adds to the hunt (§34.7).")
            column.heading(ship_name(name), facts, tip)
            column.choice(
                f"hunt {name}",
                labels,
                self.draft.get(name, ""),
                partial(self._send, name),
                height=26,
            )

    def _send(self, name: str, boat: str) -> None:
        hunts = {escort: prey for escort, prey in {**self.draft, name: boat}.items() if prey}
        try:
            prolonged_attack.check_hunts(self.view, Prolong(hunts))
        except IllegalOrder as error:
            self.refuse(error)
        else:
            self.change(hunts)

    def actions(self) -> list[Button]:
        label = _("Begin the hunt") if self.draft else _("End the battle")
        return [self.undo_button(), self.commit_button(label)]

    def over(self, painter: Painter) -> None:
        for name, boat in self.draft.items():
            draw_aim(painter, self.view.ships[name], self.view.ships[boat])
