"""Submarine against submarine (§54): torpedoes hit boats, and the escort side may have its own."""

from collections.abc import Callable
from dataclasses import replace as amended
from functools import partial

from engine.board.hexes import Hex
from engine.model.events import Audience
from engine.model.state import Ship
from engine.rules import boats, sighting
from engine.rules.advanced import detonation, hidden_torpedoes
from engine.rules.detonation import within_reach
from engine.rules.procedures import Ruleset
from engine.rules.referee import Referee
from engine.rules.torpedoes import Run


def bring_in(rules: Ruleset) -> Ruleset:
    def arrive(run: Run) -> bool:
        return rules.arrive(run) or any(_strike(run, ship, run.pause) for ship in run.ships_met())

    def enter(ref: Referee, ship: Ship, at: Hex, pause: Callable[[], None]) -> None:
        live = [t for t in ref.torpedoes_at(at) if ref.state.in_sight(t)]  # §40.4
        rules.enter(ref, ship, at, pause)
        for torpedo in live:
            _strike(Run(ref, torpedo), ship, pause)

    ask = partial(boats.ask_plots, side="escort")
    opposed = rules.with_figures(boat_targets=True).after("plot-boats", "plot-escort-boats", ask)
    return amended(opposed, arrive=arrive, enter=enter)


def _strike(run: Run, ship: Ship, pause: Callable[[], None]) -> bool:
    ref, torpedo, boat = run.ref, run.torpedo, ship.boat
    if not boat or boat.lost or not ship.in_play or not within_reach(boat.depth, torpedo.shallow):
        return False
    guidance = ref.state.guidance_of(torpedo)
    if ship.name in guidance.boats_tried or not ref.rules.armed(ref, torpedo):
        return False
    guidance.boats_tried += (ship.name,)
    hit, figures = detonation.roll_to_hit(run, ship)
    told = "all" if hit else _hears_of_a_miss(run, ship)
    if told == "all":
        pause()
        hidden_torpedoes.reveal(run)
        sighting.glimpse(ref, ship)
        run.audience = "all"
    kind = "torpedo-struck" if hit else "torpedo-passed"
    run.tell(told, kind, "54.3", ship.name, torpedo.at, (), **figures)
    if hit:
        detonation.explode(run, ship, ref.charts.torpedoes[torpedo.type].column)
    return hit


def _hears_of_a_miss(run: Run, ship: Ship) -> Audience:
    """It would tell the firer her place and depth, and her own side of an unseen torpedo."""
    ref, torpedo = run.ref, run.torpedo
    if torpedo.side == ship.side:
        return ship.side
    if hidden_torpedoes.in_plain_sight(ref, ship):
        return run.audience if ref.state.in_sight(torpedo) else "all"  # §40.5
    return ship.side if ref.state.in_sight(torpedo) and run.audience == "all" else "referee"
