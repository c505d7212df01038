"""Keeping an escort clear of her friends: of the convoy's next move, and of those yet to move."""

from collections.abc import Iterator
from itertools import islice

from msgspec.structs import replace

from engine.core.errors import Refusal
from engine.games.submarino.aids import station
from engine.games.submarino.aids.fairway import usual_move
from engine.games.submarino.aids.threats import torpedo_tracks
from engine.games.submarino.board.plots import steps_of
from engine.games.submarino.board.poses import Pose
from engine.games.submarino.model.orders import MoveEscort
from engine.games.submarino.model.state import Course, Marker
from engine.games.submarino.model.views import View
from engine.games.submarino.rules import asw, hazards, movement

_FOULS = ("will-collide", "will-be-run-down", "will-void")
_WORST_FIRST = (*_FOULS, "will-exit", "will-meet-torpedo")
_SWING = 2  # How far beyond her shortest move something can still be in a ship's way.
_MOST_TRIED = 12


def _fouls(view: View, order: MoveEscort) -> list[Refusal]:
    return [each for each in hazards.escort_hazards(view, order) if each.kind in _FOULS]


def _moves(view: View, name: str) -> Iterator[MoveEscort]:
    """Her moves, the best first. A move can come twice."""
    if not _fouls(view, usual := usual_move(view, name)):
        yield usual
    ship = view.ships[name]
    post, tracks = station.station_of(view, ship), torpedo_tracks(view, ship)
    solid = {*hazards.obstacles(view, ship)}
    closed = {*solid, *asw.closed_hexes(view.courses, view.markers)}

    def cost(route: tuple[Pose, str]) -> tuple[list[bool], bool, int, int]:
        end, plot = route
        kinds = {each.kind for each in hazards.escort_hazards(view, MoveEscort(name, plot))}
        exposed = not tracks.isdisjoint(end.hexes)
        return [k in kinds for k in _WORST_FIRST], exposed, station.astray(end, post), len(plot)

    searches = hazards.hexes_to_avoid(view, ship), closed, solid
    routes = [way for avoid in searches for way in movement.routes(view, ship, avoid=avoid).items()]
    for _end, plot in sorted(dict.fromkeys(routes), key=cost):
        yield station.searching(view, ship, plot)


def _course(view: View, order: MoveEscort) -> Course:
    start = view.ships[order.ship].pose
    return asw.course_of(order.ship, start, steps_of(order.move), bool(order.shots))


def _without(view: View, gone: set[str]) -> View:
    return replace(view, ships={n: ship for n, ship in view.ships.items() if n not in gone})


def traps(view: View, order: MoveEscort) -> list[Refusal]:
    """Warn of each escort that has yet to move, and that an order would leave no clear course."""
    ship, waiting = view.ships[order.ship], {*(view.decision.ships if view.decision else ())}
    course, end = _course(view, order), ship.pose.track(steps_of(order.move))[-1]
    laid = [Marker(s.weapon, ship.name, at, s.depth) for s in order.shots for at in s.hexes]
    after = replace(
        view,
        ships={**view.ships, ship.name: replace(ship, pose=end)},
        courses=(*view.courses, course),
        markers=(*view.markers, *laid),
    )
    taken, found = {*end.hexes, *asw.closed_hexes([course], laid)}, []
    for name in sorted(waiting - {ship.name}):
        friend = view.ships[name]
        if min(map(friend.pose.range_from, taken)) > movement.speeds(view, friend)[0] + _SWING:
            continue
        # The others that wait can make room for her.
        then, now = _without(after, waiting - {name, ship.name}), _without(view, waiting - {name})
        fouls = _fouls(then, next(_moves(then, name)))
        if fouls and not _fouls(now, next(_moves(now, name))):
            kind, rule = ("will-trap", "10.1")
            if all(each.kind == "will-void" for each in fouls):
                kind, rule = "will-be-spoilt", fouls[0].rule
            found.append(Refusal(kind, rule, ship.name, {"other": name}))
    return found


def endangers(view: View, order: MoveEscort) -> bool:
    """Whether a move brings on a collision or spoils an attack, at once or by a later move."""
    return bool(_fouls(view, order) or traps(view, order))


def safe_move(view: View, name: str) -> MoveEscort:
    """The move to offer an escort. It keeps her station as well as her friends' safety allows."""
    moves = _moves(view, name)
    best = next(moves)
    if _fouls(view, best) or not traps(view, best):
        return best
    others = (m for m in islice(moves, _MOST_TRIED) if not hazards.escort_hazards(view, m))
    return next((move for move in others if not traps(view, move)), best)


def ways_out(view: View, name: str) -> list[Course]:
    """The shortest clear courses of an escort that has yet to move."""
    ship = view.ships[name]
    plots = movement.routes(view, ship, avoid=hazards.hexes_to_avoid(view, ship)).values()
    moves = (MoveEscort(name, plot) for plot in sorted(plots, key=lambda p: len(steps_of(p))))
    return [_course(view, move) for move in islice((m for m in moves if not _fouls(view, m)), 3)]
