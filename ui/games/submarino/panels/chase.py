"""The course offered to an escort that has a boat to hunt, and no convoy to keep station on."""

from itertools import islice
from typing import NamedTuple

from engine.games.submarino.aids import station
from engine.games.submarino.aids.odds import sonar_reach
from engine.games.submarino.aids.threats import torpedo_tracks
from engine.games.submarino.board.plots import hexes_in
from engine.games.submarino.board.poses import Pose
from engine.games.submarino.model.orders import MoveEscort
from engine.games.submarino.model.views import ShipView, View
from engine.games.submarino.rules import hazards, movement, search
from ui.games.submarino.panels.clearance import traps

_RUN_IN = 2  # She stops this far short, which leaves the water over the boat to her friends.
_MOST_TRIED = 8


class Chase(NamedTuple):
    order: MoveEscort
    boat: str


def chase(view: View, ship: ShipView) -> Chase | None:
    """A safe move that ends just short of the nearest boat and heading for her, if there is one."""
    convoy = any(each.in_convoy and each.status == "under way" for each in view.afloat("escort"))
    boats = view.afloat("submarine")
    if convoy or not boats or ship.status != "under way" or ship.card.role != "escort":
        return None
    boat = min(boats, key=lambda each: each.pose.range_to(ship.pose))
    aim, tracks = boat.pose.after("F").bow, torpedo_tracks(view, ship)
    listens = ship.equipment.sonar and boat.pose.range_to(ship.pose) <= sonar_reach(view, ship)
    quiet = search.listening_speed(view, ship, False)

    def cost(route: tuple[Pose, str]) -> tuple[bool, int, int]:
        end, plot = route
        deaf = bool(listens) and hexes_in(plot) > quiet
        off = abs(end.bow.distance(aim) - _RUN_IN)
        return deaf, off + 2 * end.bow.step(end.heading, _RUN_IN).distance(aim), len(plot)

    routes = movement.routes(view, ship, avoid=hazards.hexes_to_avoid(view, ship))
    plots = (plot for end, plot in sorted(routes.items(), key=cost) if tracks.isdisjoint(end.hexes))
    moves = (station.searching(view, ship, plot) for plot in plots)
    clear = (move for move in moves if not hazards.escort_hazards(view, move))
    safe = (move for move in islice(clear, _MOST_TRIED) if not traps(view, move))
    return Chase(order, boat.name) if (order := next(safe, None)) else None
