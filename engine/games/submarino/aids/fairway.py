"""The course that an escort is offered, and the order in which escorts move to keep clear."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.games.submarino.aids import station
from engine.games.submarino.aids.threats import torpedo_tracks
from engine.games.submarino.board.poses import Pose
from engine.games.submarino.model.orders import MoveEscort
from engine.games.submarino.model.views import View
from engine.games.submarino.rules import asw, hazards, movement

FOULS = ("will-collide", "will-void")
_WORST_FIRST = (*FOULS, "will-exit", "will-meet-torpedo", "will-be-run-down")


def fouls(view: View, order: MoveEscort) -> bool:
    """Whether a move collides or voids an attack."""
    return any(each.kind in FOULS for each in hazards.escort_hazards(view, order))


def usual_move(view: View, name: str) -> MoveEscort:
    """The move that keeps an escort's station, out of the torpedoes' way if it can.

    It collides or voids an attack only if every legal move does one or the other.
    """
    ship = view.ships[name]
    tracks = torpedo_tracks(view, ship)
    usual = station.keep_station(view, ship, tracks)
    if not fouls(view, usual):
        return usual
    post, solid = station.station_of(view, ship), {*hazards.obstacles(view, ship)}
    closed = {*solid, *asw.closed_hexes(view.courses, view.markers)}

    def cost(route: tuple[Pose, str]) -> tuple[list[bool], bool, int, int]:
        end, plot = route
        kinds = {each.kind for each in hazards.escort_hazards(view, MoveEscort(name, plot))}
        exposed = any(at in tracks for at in end.hexes)
        return [k in kinds for k in _WORST_FIRST], exposed, station.astray(end, post), len(plot)

    # A search weighs all that it avoids alike, so each lesser danger is given up in turn.
    searches = hazards.hexes_to_avoid(view, ship), closed, solid
    routes = [way for avoid in searches for way in movement.routes(view, ship, avoid=avoid).items()]
    return station.searching(view, ship, min(dict.fromkeys(routes), key=cost)[1])


def _blocker(view: View, name: str, waiting: Sequence[str]) -> str:
    """An escort that has yet to move, and without which this one would have a clear course."""
    if not fouls(view, usual_move(view, name)):
        return ""
    gone = {*waiting} - {name}
    cleared = replace(view, ships={n: ship for n, ship in view.ships.items() if n not in gone})
    if fouls(cleared, move := usual_move(cleared, name)):
        return ""
    met = (each for each in hazards.escort_hazards(view, move) if each.kind == "will-collide")
    return next((str(each.values["other"]) for each in met), "")


def first_to_move(view: View, wanted: str) -> str:
    """The `wanted` escort, or the one that must move first to give her a clear course."""
    waiting, chain = view.decision.ships if view.decision else (), [wanted]
    while (other := _blocker(view, chain[-1], waiting)) and other not in chain:
        chain.append(other)
    return chain[-1]
