"""Which torpedo launches can reach a ship, and with what chance."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from msgspec.structs import replace

from engine.core.errors import Refusal
from engine.games.submarino.aids.forecast import (
    HORIZON,
    Courses,
    Forecast,
    forecast_of,
    free_forecast,
    likely_speed,
    meetings,
    possible_plots,
    steers_freely,
)
from engine.games.submarino.board.codes import hex_code
from engine.games.submarino.board.hexes import Hex
from engine.games.submarino.board.plots import steps_of
from engine.games.submarino.board.poses import Pose
from engine.games.submarino.board.spots import Spot
from engine.games.submarino.model.charts import DIE, TorpedoCard
from engine.games.submarino.model.orders import BoatPlot, Launch
from engine.games.submarino.model.state import Tube
from engine.games.submarino.model.views import ShipView, View
from engine.games.submarino.rules import boats
from engine.games.submarino.rules.advanced import (
    aimed_fire,
    arming,
    detonation,
    hidden_torpedoes,
    patterns,
    two_dice,
)
from engine.games.submarino.rules.advanced.aimed_fire import is_aimed, unaimed_run
from engine.games.submarino.rules.advanced.boat_targets import may_strike
from engine.games.submarino.rules.advanced.detonation import approach
from engine.games.submarino.rules.advanced.foxers import decoyed_on
from engine.games.submarino.rules.advanced.two_dice import ROLLS
from engine.games.submarino.rules.detonation import attitude, can_strike, hit_number
from engine.games.submarino.rules.launches import assign_tubes, launch_options, launch_track
from engine.games.submarino.rules.movement import top_speed


class Prospect(NamedTuple):
    """What one torpedo may do to one ship, if no other ship is in the way.

    `turn`, `attitude` and `at` describe the first armed meeting; `turn` 0 is the launch turn.
    `hit` is the chance that it explodes against her, before any evasion (§40.6).
    """

    hit: float = 0.0
    dud: float = 0.0
    turn: int = 0
    attitude: int = 0
    at: Pose | None = None


class Solution(NamedTuple):
    """A launch and its odds: `steady` if the target holds course, `evading` over all her plots."""

    launch: Launch
    steady: Prospect
    evading: Prospect


class Strike(NamedTuple):
    """One way that a torpedo meets a ship, and the `chance` that it then runs true and strikes."""

    courses: Courses
    chance: float
    armed: bool
    turn: int
    attitude: int
    pose: Pose


class Aim:
    """One ship as a target for a boat's torpedoes of one type and setting.

    A `wary` aim lets a ship that steers freely change her speed and turn where she likes. Any other
    takes her to keep to a merchant's five plots, which is quicker to work out.
    """

    def __init__(
        self,
        view: View,
        boat: ShipView,
        ship: ShipView,
        card: TorpedoCard,
        shallow: bool,
        aimed: bool,
        wary: bool = False,
    ) -> None:
        self._view, self._ship, self._card, self._shallow = view, ship, card, shallow
        bow, targets = ship.pose.bow, boat.boat.targets if boat.boat else ()
        self._start = Pose(boat.pose.bow.seen_from(bow), boat.pose.heading)
        self._rolled = not aimed
        self._unaimed = aimed_fire.in_play(view) and not (aimed and ship.name in targets)
        speed = likely_speed(view, ship)
        self._homes = card.homes and not ship.is_boat
        self._homing = self._homes and speed > 0
        self._steady = forecast_of(ship.pose.heading, (str(speed),), ship.is_boat)
        self._free = wary and steers_freely(view, ship)
        self._odds: dict[tuple[int, ...], tuple[int, float]] = {}

    @cached_property
    def forecast(self) -> Forecast:
        """All the courses that she may sail."""
        view, ship = self._view, self._ship
        if self._free:
            return free_forecast(view, ship)
        return forecast_of(ship.pose.heading, possible_plots(view, ship), ship.is_boat)

    def solve(self, launch: Launch) -> Solution:
        """Work out a launch's odds. An unaimed one's are averaged over the runs it may roll."""
        runs = self._runs(launch)
        steady, evading = (self._prospect(each, runs) for each in (self._steady, self.forecast))
        return Solution(launch, steady, evading)

    def steady(self, launch: Launch) -> Prospect:
        return self._prospect(self._steady, self._runs(launch))

    def hits(self, launch: Launch) -> list[tuple[float, Courses]]:
        """Each chance of a hit, with her courses that give it.

        A course is listed more than once if the run is rolled, and its chances then add up.
        """
        found: list[tuple[float, Courses]] = []
        for run in self._runs(launch):
            by_chance: dict[float, Courses] = {}
            for strike in self._strikes(self.forecast, *run):
                if strike.armed and strike.chance:
                    by_chance[strike.chance] = by_chance.get(strike.chance, 0) | strike.courses
            found += by_chance.items()
        return found

    def places(self, launch: Launch) -> list[tuple[float, Hex]]:
        """Each chance of a hit, with the hex that her bow is then in."""
        return [
            (
                strike.chance * strike.courses.bit_count() / self.forecast.courses,
                strike.pose.shifted(self._ship.pose.bow).bow,
            )
            for run in self._runs(launch)
            for strike in self._strikes(self.forecast, *run)
            if strike.armed
        ]

    def _runs(self, launch: Launch) -> list[tuple[list[list[Spot]], float]]:
        """Each way that a torpedo may run, with its chance."""
        charts, speed = self._view.charts, self._card.speed
        runs = (
            Counter(unaimed_run(charts, speed, r) for r in ROLLS)
            if self._rolled
            else Counter([launch.run])
        )
        return [
            (self._course(replace(launch, run=hexes)), count / runs.total())
            for hexes, count in runs.most_common()
        ]

    def _course(self, launch: Launch) -> list[list[Spot]]:
        """Each turn's spots, from the one in which the turn begins."""
        origin, first, *_ = launch_track(self._view.charts, self._start, launch)
        speed, legs = self._card.speed, patterns.legs_of(launch) if self._card.weaves else None
        legs = legs and replace(legs, hexes=legs.hexes - 1)
        spots = [origin, *patterns.course(first, legs, launch.run - 1 + speed * (HORIZON - 1))]
        ends = [0, *range(launch.run, len(spots), speed)]
        return [spots[start : end + 1] for start, end in pairwise(ends)]

    def _prospect(self, forecast: Forecast, runs: list[tuple[list[list[Spot]], float]]) -> Prospect:
        first, hit, dud = Prospect(), 0.0, 0.0
        for strike in (each for run in runs for each in self._strikes(forecast, *run)):
            chance = strike.chance * strike.courses.bit_count() / forecast.courses
            if not strike.armed:
                dud += chance * (not self._ship.is_boat)
                continue
            hit += chance
            if not first.at:
                at = strike.pose.shifted(self._ship.pose.bow)
                first = Prospect(turn=strike.turn, attitude=strike.attitude, at=at)
        return first._replace(hit=hit, dud=dud)

    def _strikes(
        self, forecast: Forecast, course: list[list[Spot]], share: float
    ) -> Iterator[Strike]:
        unarmed, origin = arming.arming_run(self._view), course[0][0].at

        def armed(turn: int, spot: Spot) -> bool:
            return turn > 1 or origin.distance(spot.at) > unarmed if unarmed else turn > 0

        def field(turn: int, spot: Spot) -> Iterable[Hex]:
            if self._homing and armed(turn, spot):
                return dict.fromkeys(near for at in spot.hexes for near in at.within(1))
            return spot.hexes

        boat = self._ship.is_boat
        sound = 1 - two_dice.chance(self._card.dud) if detonation.in_play(self._view) else 1
        for number, met, pose, spot, behind in meetings(forecast, course, field, self._homes):
            turn = number - (boat and not behind)  # She runs onto it as the turn before ends.
            if behind and self._homing and armed(turn, spot):
                decoyed = decoyed_on(self._view.charts, self._card) if self._ship.foxer else 0
                position, chance = 0, 1 - decoyed / len(DIE)
            else:
                position, chance = self._chance(pose, spot, behind or spot.behind)
            live = armed(turn, spot)
            yield Strike(met, share * chance * (sound if live else 1), live, turn, position, pose)

    def _chance(self, pose: Pose, spot: Spot, behind: Hex) -> tuple[int, float]:
        (c, y), view = pose.bow, self._view
        key = (pose.heading, spot.at.c - c, spot.at.y - y, behind.c - c, behind.y - y, *spot[1:])
        if key not in self._odds:
            self._odds[key] = strike_odds(
                view, self._ship, pose, spot, behind, self._shallow, self._unaimed
            )
        return self._odds[key]


def strike_odds(
    view: View, ship: ShipView, pose: Pose, spot: Spot, behind: Hex, shallow: bool, unaimed: bool
) -> tuple[int, float]:
    """The attitude, and the chance of the roll to hit, by the table that is in play."""
    if detonation.in_play(view):
        stopped = ship.status == "dead in water"
        found = approach(
            view.charts, ship.card, pose, spot, stopped=stopped, shallow=shallow, unaimed=unaimed
        )
        return found.attitude, found.chance
    position = attitude(view.charts, pose, behind)
    return position, hit_number(view.charts, ship.card, position, shallow) / len(DIE)


def needs_shallow(target: ShipView) -> bool:
    return not target.is_boat and not can_strike(target.card, shallow=False)


def may_aim(view: View, boat: ShipView) -> bool:
    """Whether she can choose her torpedoes' runs, if she fires enough of them (§35.2.4)."""
    return not aimed_fire.in_play(view) or bool(boat.boat and boat.boat.targets)


def solutions(
    view: View, boat: ShipView, tube: Tube, target: ShipView, wary: bool = False
) -> list[Solution]:
    """Every launch from a tube that could hit the target, best first. `Aim` explains `wary`."""
    shallow, card = needs_shallow(target), view.charts.torpedoes[tube.torpedo]
    far = boat.pose.range_to(target.pose) > HORIZON * (card.speed + top_speed(target))
    if far or not may_strike(view, target, shallow):
        return []
    aimed, options = may_aim(view, boat), launch_options(view, boat, tube)
    options = options if aimed else [replace(each, run=0) for each in options if each.run == 1]
    aim = Aim(view, boat, target, card, shallow, aimed, wary)
    found = (aim.solve(replace(each, shallow=shallow)) for each in options)
    rank = merit_if_free if wary and steers_freely(view, target) else merit
    return sorted((each for each in found if each.evading.hit), key=rank, reverse=True)


def merit(solution: Solution) -> float:
    return round(solution.steady.hit + 2 * solution.evading.hit, 9)


def merit_if_free(solution: Solution) -> float:
    """A ship that steers freely gives no reason to count on her holding course."""
    return round(3 * solution.evading.hit, 9)


def fan(options: list[Solution], count: int) -> list[Solution]:
    """The best launches on different lines, and then on the same lines again."""
    lines: dict[tuple[str, str], list[Solution]] = {}
    for option in options:
        if merit(option) * 4 >= merit(options[0]):
            lines.setdefault((option.launch.first, option.launch.turn), []).append(option)
    ranks = range(max(map(len, lines.values()), default=0))
    ordered = [line[rank] for rank in ranks for line in lines.values() if rank < len(line)]
    return (ordered * count)[:count]


def launch_warnings(view: View, plot: BoatPlot, aimed: bool = False) -> list[Refusal]:
    """Launches that would strike a friend, or an enemy before they are armed (§13.8), if she
    holds her course. `aimed` says that the launches are only part of an aimed salvo."""
    (boat, own), found = boats.own_boat(view, plot.ship), []
    aimed = aimed or not aimed_fire.in_play(view) or is_aimed(own.targets, len(plot.launches))
    rule = arming.dud_rule(view)
    for launch, tube in zip(
        plot.launches, assign_tubes(boat.name, own.tubes, plot.launches), strict=True
    ):
        card = view.charts.torpedoes[own.tubes[tube].torpedo]
        if at := _overtaken(view, plot, launch):
            found.append(Refusal("will-meet-torpedo", "54.1", plot.ship, {"hex": hex_code(at)}))
        for ship in view.surface_ships():
            friend = ship.side == boat.side
            first = (launch.run or card.speed) + top_speed(ship) + 1
            reach = HORIZON * (card.speed + top_speed(ship)) if friend else first
            if boat.pose.range_to(ship.pose) <= reach and can_strike(ship.card, launch.shallow):
                odds = Aim(view, boat, ship, card, launch.shallow, aimed).steady(launch)
                values: dict[str, int | str] = {"plot": launch.plot, "other": ship.name}
                if friend and odds.hit:
                    found.append(Refusal("will-hit-friend", "13.2", plot.ship, values))
                elif odds.dud:
                    found.append(Refusal("will-dud", rule, plot.ship, values))
    return found


def _overtaken(view: View, plot: BoatPlot, launch: Launch) -> Hex | None:
    """The hex where a fast boat would run onto her own new torpedo, if any (§39.2, §54.1)."""
    ship = view.ships[plot.ship]
    armed = 0 < arming.arming_run(view) < launch.run and not hidden_torpedoes.in_play(view)  # §40.4
    if not armed or not may_strike(view, ship, launch.shallow):
        return None
    lying = launch_track(view.charts, ship.pose, launch)[-1].hexes
    track = ship.pose.track(steps_of(plot.move))
    return next((at for pose in track for at in pose.hexes if at in lying), None)
