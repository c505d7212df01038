"""A boat's possible launches this turn, each worked out once."""

from collections.abc import Callable

from msgspec.structs import replace

from engine.games.submarino.aids import aiming
from engine.games.submarino.aids.aiming import Solution
from engine.games.submarino.aids.forecast import steers_freely
from engine.games.submarino.aids.spreads import Odds, Salvoes
from engine.games.submarino.board.hexes import Hex
from engine.games.submarino.board.poses import Pose
from engine.games.submarino.board.spots import ON_EDGE, Spot
from engine.games.submarino.model.orders import Launch
from engine.games.submarino.model.state import Tube
from engine.games.submarino.model.views import BoatView, ShipView, View
from engine.games.submarino.rules import launches

_NEAREST = 8  # The ships that are worth solving for when no target is chosen.
_WORTH_SHOWING = 0.3
_WORTH_SHOWING_IF_FREE = 0.1
_SOON = 3  # Turns: a hit farther off than this is too unlikely to be worth lighting.


def nearest_enemies(view: View, ship: ShipView) -> list[ShipView]:
    return sorted(view.enemies_of(ship), key=lambda other: other.pose.range_to(ship.pose))


class Solutions:
    """A cache of a boat's launches. They leave from where she is, whatever move she plots."""

    def __init__(self, view: View, ship: ShipView, boat: BoatView) -> None:
        self._view, self._ship, self._tubes = view, ship, boat.tubes
        self._chooses_run = aiming.may_aim(view, ship)
        self._against: dict[tuple[str, str, str], list[Solution]] = {}
        self._best: dict[tuple[str, tuple[int, ...]], list[Solution]] = {}
        self._ends: dict[Tube, dict[Hex, list[Launch]]] = {}
        self._promising: dict[Tube, dict[Hex, Solution]] = {}
        self._unsolved: dict[Tube, list[ShipView]] = {}
        self._salvoes: dict[str, Salvoes] = {}
        self._spreads: dict[tuple[str, tuple[Launch, ...]], tuple[Launch, ...]] = {}
        self._odds: dict[tuple[str, tuple[Launch, ...]], Odds] = {}
        self._meetings: dict[tuple[str, tuple[Launch, ...]], Pose | None] = {}

    def against(self, tube: Tube, target: str) -> list[Solution]:
        key = (tube.end, tube.torpedo, target)
        if key not in self._against:
            self._against[key] = aiming.solutions(
                self._view, self._ship, tube, self._view.ships[target], wary=True
            )
        return self._against[key]

    def of(self, target: str, launch: Launch) -> Solution:
        """The odds of a launch that names its tube, and is known to reach a ship."""
        options = self._from_tubes(target, [launch.tube or 0])
        return next(each for each in options if each.launch == launch)

    def knows(self, target: str) -> bool:
        """Whether the launches at a ship have been worked out already."""
        return any(name == target for name, _tubes in self._best)

    def is_free(self, target: str) -> bool:
        return steers_freely(self._view, self._view.ships[target])

    def _merit(self, target: str) -> Callable[[Solution], float]:
        return aiming.merit_if_free if self.is_free(target) else aiming.merit

    def best(self, target: str, free: list[int]) -> list[Solution]:
        """The launches at a ship from some tubes, best first."""
        key = target, tuple(free)
        if key not in self._best:
            self._best[key] = self._ranked(target, free)
        return self._best[key]

    def _ranked(self, target: str, free: list[int]) -> list[Solution]:
        alike: dict[tuple[object, ...], Solution] = {}
        merit = self._merit(target)
        for each in sorted(self._from_tubes(target, free), key=merit, reverse=True):
            line = (each.launch.first, each.launch.turn)
            alike.setdefault((line, each.steady.turn, round(merit(each), 2)), each)
        return [*alike.values()]

    def _from_tubes(self, target: str, free: list[int]) -> list[Solution]:
        """Every launch at a ship, from the first free tube of each end and type."""
        tubes = self._tubes
        kinds = {(tubes[n].end, tubes[n].torpedo): n for n in reversed(free)}
        return [
            each._replace(launch=replace(each.launch, tube=number))
            for number in sorted(kinds.values())
            for each in self.against(tubes[number], target)
        ]

    def _salvoes_at(self, target: str) -> Salvoes:
        if target not in self._salvoes:
            self._salvoes[target] = Salvoes(self._view, self._ship.name, self._view.ships[target])
        return self._salvoes[target]

    def spread(
        self, target: str, plotted: tuple[Launch, ...], free: list[int]
    ) -> tuple[Launch, ...]:
        """The launches worth adding to a legal salvo, from the tubes that it leaves `free`."""
        if (target, plotted) not in self._spreads:
            options = [each.launch for each in self._from_tubes(target, free)]
            self._spreads[target, plotted] = (*self._salvoes_at(target).spread(plotted, options),)
        return self._spreads[target, plotted]

    def odds(self, target: str, salvo: tuple[Launch, ...]) -> Odds:
        if (target, salvo) not in self._odds:
            self._odds[target, salvo] = self._salvoes_at(target).odds(salvo)
        return self._odds[target, salvo]

    def meeting(self, target: str, salvo: tuple[Launch, ...], kinds: list[str]) -> Pose | None:
        """Where a salvo meets a ship if she holds course, or else on some course of hers."""
        if (target, salvo) not in self._meetings:
            view, boat, aimed = self._view, self._ship, self._chooses_run
            ship, cards = view.ships[target], view.charts.torpedoes
            solved = [
                aiming.Aim(view, boat, ship, cards[kind], each.shallow, aimed, True).solve(each)
                for each, kind in zip(salvo, kinds, strict=True)
            ]
            prospects = [each.steady for each in solved] + [each.evading for each in solved]
            self._meetings[target, salvo] = next((p.at for p in prospects if p.hit), None)
        return self._meetings[target, salvo]

    def ends(self, tube: Tube) -> dict[Hex, list[Launch]]:
        """For each hex, the launches from a tube that end there, with those on an edge last.

        An unaimed launch is listed under every hex of its line.
        """
        if tube not in self._ends:
            ends = self._ends[tube] = {}
            options = {
                each: self._last_spot(each)
                for each in launches.launch_options(self._view, self._ship, tube)
            }
            for launch, spot in sorted(options.items(), key=lambda each: each[1].skew == ON_EDGE):
                for at in spot.hexes:
                    ends.setdefault(at, []).append(
                        launch if self._chooses_run else replace(launch, run=0)
                    )
        return self._ends[tube]

    def _last_spot(self, launch: Launch) -> Spot:
        return launches.launch_track(self._view.charts, self._ship.pose, launch)[-1]

    def end_of(self, launch: Launch) -> Hex:
        return self._last_spot(launch).at

    def other_line(self, launch: Launch, kind: str) -> Launch | None:
        """The same launch along the next line that ends in its hex, if there is another."""
        if not self._chooses_run:
            return None
        end, ends = self.end_of(launch), self.ends(Tube(launches.end_of(launch), kind))
        ways = [each for each in ends.get(end, ()) if self.end_of(each) == end]
        plots = [way.plot for way in ways]
        if launch.plot not in plots or len(ways) < 2:
            return None
        other = ways[(plots.index(launch.plot) + 1) % len(ways)]
        return replace(launch, first=other.first, turn=other.turn, run=other.run)

    def promising(self, tube: Tube) -> dict[Hex, Solution]:
        """The end hexes, of those pondered so far, from which a hit is likely."""
        return self._promising.get(tube, {})

    def ponder(self, tube: Tube) -> bool:
        """Work out one more ship's launches, and say if one was left.

        The advanced game has so many that all the ships at once would stall the window.
        """
        if tube not in self._promising:
            self._promising[tube] = {}
            self._unsolved[tube] = nearest_enemies(self._view, self._ship)[:_NEAREST]
        if not self._unsolved[tube]:
            return False
        found, speed = self._promising[tube], self._view.charts.torpedoes[tube.torpedo].speed
        target = self._unsolved[tube].pop(0).name
        free = self.is_free(target)
        for option in self.against(tube, target):
            if free:
                likely = option.evading.hit >= _WORTH_SHOWING_IF_FREE
            else:
                likely = option.steady.hit >= _WORTH_SHOWING and option.steady.turn <= _SOON
            if likely:
                at = self.end_of(replace(option.launch, run=option.launch.run or speed))
                found[at] = max(option, found.get(at, option), key=self._merit(target))
        return True
