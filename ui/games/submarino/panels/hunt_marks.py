"""The water round an escort in hand: where a boat may end her move, and where she must not go."""

from engine.games.submarino.aids import whereabouts
from engine.games.submarino.board.hexes import Hex
from engine.games.submarino.model.orders import MoveEscort
from engine.games.submarino.model.views import View
from engine.games.submarino.rules import asw, movement
from ui.games.submarino.board.haunts import EDGE
from ui.games.submarino.board.legend import Entry
from ui.games.submarino.board.painter import Painter
from ui.games.submarino.board.patterns import EARLIER
from ui.games.submarino.words.odds import percent
from ui.words.language import _

_SHADE = (40, 6, 70)
# Dark and edged, so that colour is not the only thing that tells it from the lit hexes.
_CLOSED, _CLOSED_EDGE = (52, 8, 14, 150), (255, 120, 104)


class HuntMarks:
    """`cover` is the share of a boat's moves that end in each hex."""

    def __init__(self, view: View) -> None:
        self._view = view
        self.cover: dict[Hex, float] = {}
        for boat in view.afloat("submarine"):
            for at, chance in whereabouts.by_hex(whereabouts.after_move(view, boat)).items():
                self.cover[at] = max(chance, self.cover.get(at, 0.0))

    def closed(self, order: MoveEscort, steering: bool) -> list[Hex]:
        """The hexes within her reach that she cannot enter without voiding an attack."""
        if order.shots or not steering:
            return []  # They would be taken for part of her own attack.
        view, ship = self._view, self._view.ships[order.ship]
        closed = asw.closed_hexes(view.courses, view.markers)
        reach = movement.speeds(view, ship)[-1] + 1 if closed else 0
        return [at for at in closed if ship.pose.range_from(at) <= reach]

    def legend(self, order: MoveEscort, steering: bool) -> list[Entry]:
        closed = self.closed(order, steering)
        entries = (
            (self.cover, Entry(EDGE, _("A boat can be here"))),
            (closed, Entry(_CLOSED_EDGE, _("Entering voids an attack"))),
            (self._view.markers and not closed, Entry(EARLIER, _("Already attacked"))),
        )
        return [entry for shown, entry in entries if shown]

    def draw(self, painter: Painter, order: MoveEscort, steering: bool) -> None:
        """A ship that cannot attack needs only the outline of the boat's water."""
        resting = asw.resting(self._view, self._view.ships[order.ship])
        for at, chance in () if resting else self.cover.items():
            painter.light([at], (*_SHADE, 40 + 20 * min(7, round(chance * 20))))
        painter.border(self.cover, (*EDGE, 130 if order.shots or resting else 255))
        painter.light(closed := self.closed(order, steering), _CLOSED)
        painter.border(closed, (*_CLOSED_EDGE, 220))

    def draw_chances(self, painter: Painter, order: MoveEscort, targets: set[Hex]) -> None:
        """Write the boat's chance in each hex that can be attacked, and holds nothing else."""
        laid = {at for shot in order.shots for at in shot.hexes}
        ships = {at for ship in self._view.ships.values() for at in ship.pose.hexes}
        for at in targets & self.cover.keys() - laid - ships:
            painter.tag(at, percent(self.cover[at]))
