"""What each ship of the escort side is for in this turn, and so where she wants to end it."""

from collections.abc import Callable
from typing import NamedTuple

from engine.core.adding import add_up
from engine.games.submarino.aids.odds import chance_within, sonar_ranges
from engine.games.submarino.board.hexes import Hex, heading_toward, progress, sides_between, turned
from engine.games.submarino.board.poses import Pose
from engine.games.submarino.board.sea import EXIT_HEADINGS, Edge
from engine.games.submarino.model.views import ShipView, View
from engine.games.submarino.players.captain.skill import Mind
from engine.games.submarino.players.captain.stakes import Stakes, to_edge
from engine.games.submarino.players.captain.track import Places, Track, centre_of
from engine.games.submarino.players.reasons import Why
from engine.games.submarino.rules import movement

VAGUE = 7  # A map that is spread wider than this is not worth leaving the screen for.
_LEASH = 22  # How far from the convoy an escort will hunt.
_PACK = 3  # The most escorts on one boat, while there are others to think of.
_CROWD = 4  # More ships than this over one boat only get in each other's way.
_SCREEN = 7
_CONTACT = 0.045  # The worth of holding a boat by sonar, against 1 for sinking her.
_WRECK = 0.1  # A boat with less chance than this of being there and afloat is left for any other.
_DOUBT = 12  # The hexes that an escort will sail for a sure boat rather than a doubtful one.


class Duty(NamedTuple):
    """A ship's purpose, and the worth to her of ending in a pose at a speed."""

    why: Why
    worth: Callable[[Pose, int], float]
    other: str = ""


def escorted(view: View) -> list[ShipView]:
    """The ships that the escorts are there to protect."""
    return [ship for ship in view.surface_ships() if ship.card.role != "escort"]


def _escorts(view: View) -> list[ShipView]:
    return [ship for ship in view.afloat("escort") if ship.card.role == "escort"]


def assignments(view: View, mind: Mind, tracks: list[Track]) -> dict[str, Track]:
    """The boat that each escort hunts. Every boat gets one hunter before any gets a pack."""
    guarded, escorts = escorted(view), _escorts(view)
    unseen = view.figures.hidden_boats or view.figures.reinforcements
    careful = mind.skill.keeps_screen and bool(guarded) and (unseen or len(tracks) > 1)
    tracks = [t for t in tracks if t.sounding.alive * t.credit > _WRECK] or tracks
    tracks = [track for track in tracks if track.dashing] or tracks  # The other can wait.
    pairs = []
    for number, track in enumerate(tracks):
        centre, spread = track.centre, track.spread
        near = any(ship.pose.bow.distance(centre) <= _LEASH for ship in guarded)
        if not guarded or (spread <= VAGUE and (near or not careful)):
            doubt = 2 * spread + _DOUBT * (1 - track.credit * track.sounding.alive)
            pairs += [(s.pose.bow.distance(centre) + doubt, number, s.name) for s in escorts]
    everyone = len(escorts) if len(tracks) == 1 or not careful else 0
    quarry: dict[str, Track] = {}
    for most in (1, _PACK, everyone) if mind.skill.keeps_screen else (everyone,):
        for _, number, name in sorted(pairs):
            if name not in quarry and add_up(t is tracks[number] for t in quarry.values()) < most:
                quarry[name] = tracks[number]
    return quarry


def duty_of(
    view: View, ship: ShipView, track: Track | None, tracks: list[Track], later: Places
) -> Duty:
    """`track` is the boat that she hunts, and `later` is where it may be after two moves."""
    stakes = Stakes(view, "escort")
    edge, guard = stakes.way_out(ship.name), ship.card.role == "escort"
    if edge and (not guard or _can_win_by_leaving(view, ship)):
        top = max(1, movement.top_speed(ship))
        slack = stakes.turns_left + 1 - to_edge(view, edge, ship.pose.bow) / top
        if slack < 3 or not (guard and escorted(view)):
            return _leave(view, ship, edge, slack, tracks)
    if track and track.spread > VAGUE / 2 and (edge := stakes.enemy().way_out()):
        return _bar(view, ship, track, edge)
    if track:
        datum = centre_of(later or track.places)
        if edge := stakes.enemy().way_out():
            datum = _interception(view, ship, track, datum, edge)
        distance = ship.pose.bow.distance(datum)
        nearer = (each for each in _escorts(view) if each.pose.bow.distance(datum) < distance)
        if add_up(each.pose.bow.distance(datum) < _SCREEN for each in nearer) >= _CROWD:
            return _stand_off(track, datum)
        return _hunt(view, ship, track, datum)
    if not guard:
        return Duty(Why.KEEPING_CLEAR, lambda pose, hexes: 0.002 * hexes + _clear_of(tracks, pose))
    return _screen(view, ship)


def _can_win_by_leaving(view: View, ship: ShipView) -> bool:
    """Once a ship that must leave has been stopped, only sinking the boat can win."""

    def able(names: tuple[str, ...]) -> int:
        ships = (view.ships[name] for name in names if name in view.ships)
        return add_up(each.status in ("under way", "exited") for each in ships)

    for goal in view.terms.victory.goals:
        needs = [need for need in goal.needs if need.test == "exited" and goal.winner == ship.side]
        hers = any(ship.name in need.ships for need in needs)
        if hers and all(able(need.ships) >= need.at_least for need in needs):
            return True
    return False


def _clear_of(tracks: list[Track], pose: Pose) -> float:
    distances = (pose.bow.distance(t.centre) for t in tracks if t.seen)
    return 0.004 * min([14, *distances])


def _leave(view: View, ship: ShipView, edge: Edge, slack: float, tracks: list[Track]) -> Duty:
    haste = 0.004 if slack > 3 else 0.012 if slack > 1 else 0.04
    wary = ship.card.role != "escort"

    def worth(pose: Pose, hexes: int) -> float:
        togo = max(0.0, to_edge(view, edge, pose.bow))
        onward = max(0.0, to_edge(view, edge, pose.bow.step(pose.heading)))
        return -haste * (0.6 * togo + 0.4 * onward) + (_clear_of(tracks, pose) if wary else 0.0)

    return Duty(Why.MAKING_FOR_THE_EXIT, worth)


def _interception(view: View, ship: ShipView, track: Track, datum: Hex, edge: Edge) -> Hex:
    """Where she can get ahead of a boat that is leaving. From astern she might never catch her."""
    course = min(
        EXIT_HEADINGS[edge], key=lambda h: sides_between(h, next(iter(track.places)).heading)
    )
    pace, top = max(track.pace, track.card.submerged_speed, 1), movement.top_speed(ship)
    datum, turns = datum.step(course, track.card.emergency_speed // 2), 2
    while ship.pose.bow.distance(datum) > top * turns and to_edge(view, edge, datum) > pace + 2:
        datum, turns = datum.step(course, pace), turns + 1
    return datum


def _stand_off(track: Track, datum: Hex) -> Duty:
    def worth(pose: Pose, hexes: int) -> float:
        return -0.006 * abs(pose.bow.distance(datum) - _SCREEN) - 0.004 * abs(hexes - 2)

    return Duty(Why.STANDING_OFF, worth, track.name)


def _hunt(view: View, ship: ShipView, track: Track, datum: Hex) -> Duty:
    """End a short run from where the boat will be, pointing at it, and slow enough to listen."""
    top = movement.top_speed(ship)
    run, hearing = min(4, top), _hearing(view, ship, track)

    def worth(pose: Pose, hexes: int) -> float:
        distance = pose.bow.distance(datum)
        ahead = pose.bow.step(pose.heading, 2).distance(datum)
        handy = -0.002 * abs(hexes - min(top, max(run - 1, distance)))
        return handy - 0.002 * distance - 0.004 * ahead + hearing.get(hexes, 0.0)

    return Duty(Why.CLOSING_IN if track.seen else Why.SEARCHING, worth, track.name)


def _hearing(view: View, ship: ShipView, track: Track) -> dict[int, float]:
    """The worth of each speed for finding a deep boat by sonar, or for holding her (§22.5)."""
    if not ship.equipment.sonar or track.pinged == view.turn or track.masked == view.turn - 1:
        return {}
    distance = ship.pose.bow.distance(track.centre)
    worth = _CONTACT * (1 - track.shallow) * min(1.0, _SCREEN / max(1, distance))
    return {
        hexes: worth * chance_within(sonar_ranges(view, ship, hexes, not track.seen), distance)
        for hexes in movement.speeds(view, ship)
    }


def _bar(view: View, ship: ShipView, track: Track, edge: Edge) -> Duty:
    """Each escort takes her share of a line across the boat's way, ahead of its fastest advance."""
    course = EXIT_HEADINGS[edge][0]

    def across(at: Hex) -> int:
        return at.c if edge in ("6", "3") else at.y

    line = sorted(_escorts(view), key=lambda each: across(each.pose.bow))
    mine, passed = line.index(ship), 0.0
    share: Places = {}
    for pose in sorted(track.places, key=lambda pose: across(pose.bow)):
        if mine <= (passed + track.places[pose] / 2) * len(line) <= mine + 1:
            share[pose] = track.places[pose]
        passed += track.places[pose]
    station = centre_of(share or track.places)
    van = max(progress(pose.bow, course) for pose in track.places)
    while progress(station, course) < van and to_edge(view, edge, station) > _SCREEN:
        station = station.step(course)

    def worth(pose: Pose, hexes: int) -> float:
        deaf = bool(ship.equipment.sonar) and hexes > 2
        return -0.003 * pose.bow.distance(station) - 0.001 * abs(hexes - 2) - 0.004 * deaf

    return Duty(Why.BARRING_THE_EXIT, worth)


def _screen(view: View, ship: ShipView) -> Duty:
    """Each escort takes the corner of the convoy that she is on, ahead of it if she can."""
    guarded = [each for each in escorted(view) if each.status == "under way"] or escorted(view)
    if not guarded:
        return Duty(Why.PATROLLING, lambda pose, hexes: -0.002 * abs(hexes - 2))
    nearest = min(guarded, key=lambda each: each.pose.bow.distance(ship.pose.bow))
    middle = Hex.at(
        add_up(each.pose.bow.c for each in guarded) // len(guarded),
        add_up(each.pose.bow.row for each in guarded) // len(guarded),
    )
    course, pace = nearest.pose.heading, nearest.speed or 0
    outward = heading_toward(middle, ship.pose.bow)
    if outward == turned(course, 3):
        outward = turned(course, 2 if len(ship.name) % 2 else -2)
    station = nearest.pose.bow.step(outward, _SCREEN).step(course, 1)
    others = [
        s.pose.bow for s in view.afloat("escort") if s.card.role == "escort" and s is not ship
    ]

    def worth(pose: Pose, hexes: int) -> float:
        deaf = bool(ship.equipment.sonar) and hexes > view.figures.sweep_speed
        crowding = add_up(max(0, 8 - pose.bow.distance(at)) for at in others)
        ahead = pose.bow.step(pose.heading, 2).distance(station.step(course, 2))
        off = pose.bow.distance(station) + ahead + crowding + abs(hexes - pace)
        return -0.002 * off - 0.01 * deaf

    return Duty(Why.SCREENING, worth, nearest.name)
