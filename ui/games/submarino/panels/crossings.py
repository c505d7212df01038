"""Collisions between friends whose moves are plotted together."""

from collections.abc import Collection, Sequence
from itertools import permutations

from msgspec.structs import replace

from engine.core.errors import Refusal
from engine.games.submarino.board.plots import hexes_in, steps_of
from engine.games.submarino.model.orders import BoatPlot
from engine.games.submarino.model.views import View
from engine.games.submarino.rules import convoy, hazards, movement


def boats_meeting(view: View, plots: Collection[BoatPlot]) -> list[Refusal]:
    """Warn of each boat that runs into a friend on the surface. They move one at a time."""
    ships = [view.ships[plot.ship] for plot in plots]
    poses = {s.name: s.pose for s in ships if s.surfaced and not (s.boat and s.boat.lost)}
    found = []
    for ship in (each for each in view.ships.values() if each.name in poses):
        steps = steps_of(next(plot.move for plot in plots if plot.ship == ship.name))
        solid = {*hazards.obstacles(view, ship).values()}
        lying = {at: n for n, pose in poses.items() if n in solid for at in pose.hexes}
        met = [lying[at] for at in movement.hexes_entered(ship.pose, steps) if at in lying]
        found += [Refusal("will-meet-friend", "10.2", ship.name, {"other": n}) for n in met[:1]]
        poses[ship.name] = ship.pose.track(steps)[-1]
    return found


def kept_apart(view: View, plots: dict[str, BoatPlot]) -> dict[str, BoatPlot]:
    """Some plots, with the least change of move that keeps each boat from running into a friend."""
    for name in [warning.ship for warning in boats_meeting(view, plots.values())]:
        ship, usual, count = view.ships[name], plots[name], len(boats_meeting(view, plots.values()))
        moves = movement.routes(view, ship).values()
        for move in sorted(moves, key=lambda m: (abs(hexes_in(m) - hexes_in(usual.move)), len(m))):
            plot = replace(usual, move=move)
            tried = {**plots, name: plot}
            fewer = len(boats_meeting(view, tried.values())) < count
            if fewer and all(w.kind == "will-collide" for w in hazards.boat_hazards(view, plot)):
                plots = tried
                break
    return plots


def stragglers_met(view: View, written: Sequence[str], drafted: Sequence[str]) -> list[Refusal]:
    """Warn if a drafted plot is the first to take a ship of the convoy into a slower one."""
    plots, before = [*written, *drafted], convoy.tracks(view, [])
    for count in range(1, len(plots) + 1):
        tracks = convoy.tracks(view, plots[:count])
        legs = {name: track[len(before[name]) - 1 :] for name, track in tracks.items()}
        for name, other in permutations(legs, 2):
            if len(legs[name]) > len(legs[other]) and any(
                at in legs[other][-1].hexes for pose in legs[name][1:] for at in pose.hexes
            ):
                warning = Refusal("will-meet-friend", "10.1", name, {"other": other})
                return [warning] if count > len(written) else []
        before = tracks
    return []
