"""The water round an escort in hand: where a boat may end her move, and where she must not go."""

from collections.abc import Sequence

from engine.games.submarino.aids import whereabouts
from engine.games.submarino.aids.estimate import estimate
from engine.games.submarino.board.hexes import Hex
from engine.games.submarino.board.poses import Pose
from engine.games.submarino.model.events import Event
from engine.games.submarino.model.orders import MoveEscort
from engine.games.submarino.model.views import View
from engine.games.submarino.rules import asw, movement
from ui.games.submarino.board.haunts import EDGE
from ui.games.submarino.board.legend import Entry
from ui.games.submarino.board.painter import Painter
from ui.games.submarino.board.patterns import EARLIER
from ui.games.submarino.words.names import ship_name
from ui.games.submarino.words.odds import percent
from ui.kit import shapes
from ui.words.language import _

_SHADE = (40, 6, 70)
_GHOST = (240, 226, 255)
# One side of a hull from bow to stern, in half hexes ahead of her middle and abeam of it.
_HULL = ((1.75, 0.0), (1.2, 0.28), (0.4, 0.42), (-0.7, 0.4), (-1.4, 0.22), (-1.7, 0.0))
# Dark and edged, so that colour is not the only thing that tells it from the lit hexes.
_CLOSED, _CLOSED_EDGE = (52, 8, 14, 150), (255, 120, 104)


def _draw_ghost(painter: Painter, pose: Pose) -> None:
    """Outline a hull, thinly and with no counter, so that a pattern can be read over it."""
    middle, angle = painter.middle(pose.bow, 60 * pose.heading), 60 * pose.heading
    outline = [*_HULL, *((along, -abeam) for along, abeam in reversed(_HULL))]
    points = [
        shapes.toward(
            shapes.toward(middle, angle, along * painter.half), angle + 90, abeam * painter.half
        )
        for along, abeam in outline
    ]
    painter.line(points, _GHOST, 1.4)


class HuntMarks:
    """`cover` is the estimated chance that a boat ends her move in each hex.

    `holding` is where each ends if she holds her course and speed.
    """

    def __init__(self, view: View, events: Sequence[Event]) -> None:
        self._view = view
        self.cover: dict[Hex, float] = {}
        self.holding: dict[str, Pose] = {}
        for boat in view.afloat("submarine"):
            places, holding = estimate(view, events, boat)
            if holding:
                self.holding[boat.name] = holding
            for at, chance in whereabouts.by_hex(places).items():
                self.cover[at] = max(chance, self.cover.get(at, 0.0))

    def hint(self, at: Hex) -> list[str]:
        if at not in self.cover:
            return []
        text = (
            _("The dice leave a boat here {chance} of the time")
            if self._view.terms.solo == "submarine"
            else _("Estimated chance that a boat ends here: {chance}")
        )
        held = _("{ship} ends here if she holds course and speed")
        names = (ship_name(name) for name, pose in self.holding.items() if at in pose.hexes)
        return [text.format(chance=percent(self.cover[at])), *(held.format(ship=n) for n in names)]

    def ghost(self, order: MoveEscort) -> Pose | None:
        """The one such place to draw: the nearest boat's, if it is clear and she may attack."""
        view, ship = self._view, self._view.ships[order.ship]
        if not self.holding or asw.resting(view, ship):
            return None
        name = min(self.holding, key=lambda name: view.ships[name].pose.range_to(ship.pose))
        others = (s for s in view.ships.values() if s.in_play and s.name != name)
        taken = {at for other in others for at in other.pose.hexes}
        return self.holding[name] if taken.isdisjoint(self.holding[name].hexes) else None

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
            (self.ghost(order), Entry(_GHOST, _("If she holds course"))),
        )
        return [entry for shown, entry in entries if shown]

    def draw(self, painter: Painter, order: MoveEscort, steering: bool) -> None:
        """A ship that cannot attack needs only the outline of the boat's water."""
        resting = asw.resting(self._view, self._view.ships[order.ship])
        for at, chance in () if resting else self.cover.items():
            painter.light([at], (*_SHADE, 40 + 20 * min(7, round(chance * 14))))
        painter.border(self.cover, (*EDGE, 130 if order.shots or resting else 255))
        if ghost := self.ghost(order):
            _draw_ghost(painter, ghost)
        painter.light(closed := self.closed(order, steering), _CLOSED)
        painter.border(closed, (*_CLOSED_EDGE, 220))

    def draw_chances(self, painter: Painter, order: MoveEscort, targets: set[Hex]) -> None:
        """Write the boat's chance in each hex that can be attacked, and holds nothing else."""
        laid = {at for shot in order.shots for at in shot.hexes}
        ships = {at for ship in self._view.ships.values() for at in ship.pose.hexes}
        for at in targets & self.cover.keys() - laid - ships:
            painter.tag(at, percent(self.cover[at]))
