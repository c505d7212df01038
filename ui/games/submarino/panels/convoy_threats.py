"""Where the convoy's plotted moves meet the tracks of the torpedoes in sight."""

from collections.abc import Sequence

from engine.games.submarino.model.views import View
from engine.games.submarino.rules import convoy
from engine.games.submarino.rules.advanced import patterns
from engine.games.submarino.rules.detonation import can_strike


def threatened(view: View, plots: Sequence[str]) -> dict[str, int]:
    """The first turn on which each ship meets a torpedo, by `plots` that begin with this turn's."""
    found: dict[str, int] = {}
    before: dict[str, int] = {}
    for index in range(len(plots) if view.torpedoes else 0):
        tracks = convoy.tracks(view, plots[: index + 1])
        for torpedo in view.torpedoes:
            guidance = view.guidance.get(torpedo.number)
            speed = view.charts.torpedoes[torpedo.type].speed
            legs = guidance.legs if guidance else None
            start, *run = patterns.course(torpedo.spot, legs, speed * (index + 1))[speed * index :]
            swept = {at for spot in run for at in spot.hexes}
            for name, track in tracks.items():
                # She moves first, past where it lies, and then it runs at where she has stopped.
                crossed = {at for pose in track[before.get(name, 1) :] for at in pose.hexes}
                meets = crossed & {*start.hexes} or swept & {*track[-1].hexes}
                if meets and can_strike(view.ships[name].card, torpedo.shallow):
                    found.setdefault(name, view.turn + index)
        before = {name: len(track) for name, track in tracks.items()}
    return found
