"""Depth charges from the air (§20.10)."""

from functools import partial

from engine.core.errors import IllegalOrder
from engine.games.submarino.board.hexes import Hex
from engine.games.submarino.model.orders import AirAttack, Order
from engine.games.submarino.rules import air
from ui.games.submarino.board.painter import Painter
from ui.games.submarino.board.patterns import draw_markers
from ui.games.submarino.panels.notes import rule_note
from ui.games.submarino.panels.order_panel import OrderPanel
from ui.games.submarino.panels.panel import Tabletop
from ui.games.submarino.panels.portrait import hunt_portrait
from ui.games.submarino.words.names import listed, ship_name
from ui.kit import theme
from ui.kit.column import Column
from ui.kit.gui import Button
from ui.kit.meters import Meter
from ui.words.language import _


class AirPanel(OrderPanel[tuple[Hex, ...]]):
    def __init__(self, table: Tabletop) -> None:
        super().__init__(table, ())
        self._targets = air.targets(self.view)
        self._names = self.view.decision.ships if self.view.decision else ()

    def order(self) -> AirAttack:
        return AirAttack(self.draft)

    def adopt(self, order: Order) -> None:
        if isinstance(order, AirAttack):
            self.change(order.hexes)

    def prompt(self) -> str:
        if not self.view.air_charges:
            return _("Your aircraft have no depth charges for this battle. Press “No attack”.")
        if self.draft:
            return _("The aircraft have their aim. Press “Drop them”.")
        text = _("Click {ships} to drop a depth charge from the air, or press “No attack”.")
        return text.format(ships=listed([*map(ship_name, self._names)]))

    def frame(self) -> None:
        self.table.board.frame([*self._targets])

    def contents(self, column: Column) -> None:
        cover, spare = air.cover_of(self.view.terms), self.view.air_charges - len(self.draft)
        assert cover
        tip = _("The depth charges that your aircraft have left for this battle.")
        charges = self.view.air_charges
        gauge = Meter(
            _("Charges left"), charges, charges, tip, theme.SELECTED, str(spare), len(self.draft)
        )
        boats = [self.view.ships[name] for name in self._names]
        hunt_portrait(column, self.view, "plane", _("Air attack"), boats, [gauge])
        column.gap(4)
        text = _(
            "The charges burst at {depth} ft, before the boats move. Each one gives the enemy a"
            " point, and those left after this battle are lost (§20.10)."
        )
        rule_note(column, text.format(depth=cover.setting))
        column.heading(_("Within reach"))
        for ship in boats:
            count = sum(at in ship.pose.hexes for at in self.draft)
            depth = (
                _("surfaced")
                if ship.surfaced
                else _("{depth} ft or less").format(depth=cover.deepest)
            )
            label, aim = f"{ship_name(ship.name)} · {depth}", partial(self._aim, ship.pose.hexes)
            counts, tip = range(count + spare + 1), _("How many charges to drop on her.")
            column.stepper(f"air {ship.name}", label, count, counts, aim, tip=tip)

    def _aim(self, hexes: tuple[Hex, ...], count: int) -> None:
        self.change((*(at for at in self.draft if at not in hexes), *hexes[:1] * count))

    def click(self, at: Hex) -> None:
        try:
            air.check_attack(self.view, AirAttack((*self.draft, at)))
        except IllegalOrder as error:
            self.refuse(error)
        else:
            self.change((*self.draft, at))

    def actions(self) -> list[Button]:
        label = _("Drop them") if self.draft else _("No attack")
        return [self.undo_button(), self.commit_button(label)]

    def over(self, painter: Painter) -> None:
        painter.light(self._targets, theme.BRASS_LIT, 2)
        draw_markers(painter, [("charges", at) for at in self.draft])
