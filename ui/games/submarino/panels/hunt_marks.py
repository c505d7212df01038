"""The water round an escort in hand: where a boat may end her move, and where she must not go."""

from collections.abc import Collection, Sequence

from engine.games.submarino.aids import whereabouts
from engine.games.submarino.aids.estimate import estimate
from engine.games.submarino.board.hexes import Hex
from engine.games.submarino.board.poses import Pose
from engine.games.submarino.model.events import Event
from engine.games.submarino.model.orders import MoveEscort
from engine.games.submarino.model.views import View
from engine.games.submarino.rules import asw
from ui.games.submarino.board.cells import Cells
from ui.games.submarino.board.haunts import EDGE
from ui.games.submarino.board.legend import Entry
from ui.games.submarino.board.painter import Painter
from ui.games.submarino.board.patterns import ATTACKED
from ui.games.submarino.words.names import ship_name
from ui.games.submarino.words.odds import percent
from ui.words.language import _

_CLOSED = (255, 120, 104)
_LIKELY = (190, 140, 255)
# The least share of the likeliest hex's chance for each tint, and the tint's opacity.
_TINTS = ((0.6, 150), (0.25, 84), (0, 30))


class HuntMarks:
    """`cover` is the estimated chance that a boat ends her move in each hex.

    `holding` is where each ends if she holds her course and speed.
    """

    def __init__(self, view: View, events: Sequence[Event]) -> None:
        self._view = view
        self.cover: dict[Hex, float] = {}
        self.holding: dict[str, Pose] = {}
        self._waters: dict[str, dict[Hex, float]] = {}
        for boat in view.afloat("submarine"):
            places, holding = estimate(view, events, boat)
            if holding:
                self.holding[boat.name] = holding
            self._waters[boat.name] = whereabouts.by_hex(places)
            for at, chance in self._waters[boat.name].items():
                self.cover[at] = max(chance, self.cover.get(at, 0.0))

    def hint(self, at: Hex) -> list[str]:
        if at not in self.cover:
            return []
        text = (
            _("Chance that the boat ends her move here: {chance}")
            if self._view.terms.solo == "submarine"
            else _("Estimated chance that a boat ends here: {chance}")
        )
        held = _("{ship} ends here if she holds course and speed")
        names = (ship_name(name) for name, pose in self.holding.items() if at in pose.hexes)
        return [text.format(chance=percent(self.cover[at])), *(held.format(ship=n) for n in names)]

    def quarries(self, order: MoveEscort) -> list[str]:
        """The boats whose water is drawn: those that her pattern may catch, or else the nearest."""
        ships, laid = self._view.ships, {at for shot in order.shots for at in shot.hexes}
        known = [name for name, water in self._waters.items() if water]
        nearest = sorted(known, key=lambda name: ships[name].pose.range_to(ships[order.ship].pose))
        return [name for name in known if not laid.isdisjoint(self._waters[name])] or nearest[:1]

    def closed(self, lit: Collection[Hex]) -> list[Hex]:
        """The `lit` hexes that hold no counter, but would void an attack if she entered them."""
        view = self._view
        attacked = {marker.at for marker in view.markers}
        closed = asw.closed_hexes(view.courses, view.markers)
        return [at for at in closed if at in lit and at not in attacked]

    def legend(self, order: MoveEscort, lit: Collection[Hex]) -> list[Entry]:
        boats = self.quarries(order)
        likely = _("Where {ship} is likely to go").format(ship=" / ".join(map(ship_name, boats)))
        water = Cells(at for name in boats for at in self._waters[name])
        attacked = Cells(marker.at for marker in self._view.markers)
        weapon = next((marker.weapon for marker in self._view.markers), "")
        closed = Cells(self.closed(lit))
        return [
            Entry(EDGE, likely, sign="area", where=water),
            Entry(_CLOSED, _("Keep out: it spoils an attack"), sign="cross", where=closed),
            Entry(ATTACKED, _("Attacked this turn"), weapon, where=attacked),
        ]

    def draw(self, painter: Painter, order: MoveEscort, lit: Collection[Hex]) -> None:
        """A boat's water is one patch, which is deepest in colour where she is likeliest to be."""
        for name in self.quarries(order):
            water = self._waters[name]
            most = max(water.values())
            rest = set(water)
            for share, opacity in _TINTS:
                band = {at for at in rest if water[at] >= share * most}
                painter.wash(Cells(band), (*_LIKELY, opacity))
                rest -= band
        painter.hatch(self.closed(lit), _CLOSED)

    def draw_chances(self, painter: Painter, order: MoveEscort, targets: set[Hex]) -> None:
        """Write the boat's chance in each hex that can be attacked, and holds nothing else."""
        laid = {at for shot in order.shots for at in shot.hexes}
        ships = {at for ship in self._view.ships.values() for at in ship.pose.hexes}
        for at in targets & self.cover.keys() - laid - ships:
            painter.tag(at, percent(self.cover[at]))
