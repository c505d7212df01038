"""Standing orders: an escort keeps station on the convoy and searches as she goes."""

from collections.abc import Collection

from engine.core.errors import Refusal
from engine.games.submarino.aids import whereabouts
from engine.games.submarino.aids.odds import sonar_reach
from engine.games.submarino.board.hexes import HEADINGS, ORIGIN, Hex, sides_between
from engine.games.submarino.board.plots import hexes_in, steps_of
from engine.games.submarino.board.poses import Pose
from engine.games.submarino.model.orders import MoveEscort
from engine.games.submarino.model.views import ShipView, View
from engine.games.submarino.model.vocabulary import DEPTH_CHARGES
from engine.games.submarino.rules import asw, hazards, movement, search


def searching(view: View, ship: ShipView, move: str) -> MoveEscort:
    """A move with every search that it allows: homing on the nearest contact, or else a sweep."""
    sweep, home = (search.may_listen(view, ship, hexes_in(move), kind) for kind in (True, False))
    renewed = {contact.ship for contact in view.contacts if contact.sonar_turn == view.turn}
    held = [name for name in search.homing_targets(view) if home and name not in renewed]
    held = [n for n in held if view.ships[n].pose.range_to(ship.pose) <= sonar_reach(view, ship)]
    homing = min(held, key=lambda name: view.ships[name].pose.range_to(ship.pose), default="")
    return MoveEscort(ship.name, move, (), sweep and not homing, homing, bool(ship.equipment.radar))


def station_of(view: View, ship: ShipView) -> Pose:
    """Where she would be had she sailed this turn as the convoy did; with none, straight on."""
    sailing = [s for s in view.afloat("escort") if s.in_convoy and s.status == "under way"]
    plot = view.convoy.plots.get(view.turn) if view.convoy else None
    if not sailing or plot is None:
        speeds = movement.speeds(view, ship)
        speed = min(speeds, key=lambda n: abs(n - (2 if ship.speed is None else ship.speed)))
        return Pose(ship.pose.bow.step(ship.pose.heading, speed), ship.pose.heading)
    heading = sailing[0].pose.heading
    tracks = (Pose(ORIGIN, start).track(steps_of(plot))[-1] for start in HEADINGS)
    shift = next(end.bow for end in tracks if end.heading == heading)
    return Pose(ship.pose.bow.shifted(shift), heading)


def astray(end: Pose, station: Pose) -> int:
    """How far a move ends from an escort's station, in place and in heading."""
    return 2 * end.bow.distance(station.bow) + 3 * sides_between(end.heading, station.heading)


def keep_station(view: View, ship: ShipView, shunned: Collection[Hex] = ()) -> MoveEscort:
    """The safe move that comes nearest to her station. It ends in no `shunned` hex if it can."""
    station, avoid = station_of(view, ship), hazards.hexes_to_avoid(view, ship)
    lane = hazards.convoy_lane(view, view.turn + 1)

    def cost(route: tuple[Pose, str]) -> tuple[bool, bool, int, int]:
        end, plot = route
        crossed = {at for pose in ship.pose.track(steps_of(plot))[1:] for at in pose.hexes}
        unsafe = not avoid.isdisjoint(crossed - {*ship.pose.hexes}) or any(
            at in lane for at in end.hexes
        )
        exposed = any(at in shunned for at in end.hexes)
        return unsafe, exposed, astray(end, station), len(plot)

    return searching(view, ship, min(movement.routes(view, ship, avoid=avoid).items(), key=cost)[1])


def can_act(view: View, ship: ShipView, boat: ShipView) -> bool:
    """Whether an escort is near enough to a boat to attack her this turn, or to listen for her."""
    speed, distance = movement.speeds(view, ship)[-1], boat.pose.range_from(ship.pose.bow)
    throw = asw.longest_throw(view.charts) + whereabouts.fastest(boat.card)
    if asw.weapons_of(view, ship) and distance <= speed + throw:
        return True
    slow = min(speed, search.listening_speed(view, ship, False))
    return bool(ship.equipment.sonar) and distance <= slow + sonar_reach(view, ship)


def reminders(view: View, order: MoveEscort) -> list[Refusal]:
    """What a move costs besides its dangers."""
    ship, figures = view.ships[order.ship], view.figures
    found = []
    sweep = not search.homing_targets(view)
    top = search.listening_speed(view, ship, sweep)
    if ship.equipment.sonar and hexes_in(order.move) > top:
        rule = search.speed_rule(view, sweep)
        found.append(Refusal("will-deafen", rule, ship.name, {"top": top}))
    weapons = {shot.weapon for shot in order.shots}
    if figures.sonar and not weapons.isdisjoint(DEPTH_CHARGES):
        found.append(Refusal("will-mask", "22.7", ship.name))
    if weapons:
        found.append(Refusal("will-rest", "15.7", ship.name))
    return found
