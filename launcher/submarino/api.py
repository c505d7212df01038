"""The Python API, for people who write their own players. `docs/reference/api.md` describes it.

The names in `__all__` keep working in every later release. Nothing else in the package is public.
"""

import os
from collections.abc import Iterable
from typing import NamedTuple, Protocol

from engine.core.errors import IllegalOrder, SubmarinoError
from engine.core.session import Session
from engine.games.catalogue import GAMES
from engine.games.ons5.model import Allot, Call, Muster
from engine.games.submarino.aids import aiming
from engine.games.submarino.board.codes import hex_code, parse_hex
from engine.games.submarino.board.hexes import Hex
from engine.games.submarino.board.plots import steps_of
from engine.games.submarino.board.poses import Pose
from engine.games.submarino.files.scenarios import read_rules
from engine.games.submarino.game import SUBMARINO
from engine.games.submarino.legality import check_order, default_order
from engine.games.submarino.model.events.published import Event
from engine.games.submarino.model.orders import (
    AirAttack,
    BoatPlot,
    Concede,
    Deploy,
    Launch,
    MoveEscort,
    Order,
    Pattern,
    Placement,
    PlotBoats,
    PlotConvoy,
    Prolong,
    Reinforce,
    SetDepths,
    Shot,
)
from engine.games.submarino.model.views import View
from engine.games.submarino.model.vocabulary import SIDES, Side, Weapon, Winner
from engine.games.submarino.rules import asw, boats, movement
from engine.host.bots import make_player, play_out
from engine.host.set_ups import find_set_up_of

__all__ = [
    "AirAttack",
    "Allot",
    "BoatPlot",
    "Call",
    "Concede",
    "Deploy",
    "Event",
    "Hex",
    "IllegalOrder",
    "Launch",
    "MoveEscort",
    "Muster",
    "Order",
    "Pattern",
    "Placement",
    "Player",
    "PlotBoats",
    "PlotConvoy",
    "Pose",
    "Prolong",
    "Reinforce",
    "Result",
    "SetDepths",
    "Shot",
    "SubmarinoError",
    "View",
    "check_order",
    "default_order",
    "firing_points",
    "hex_code",
    "launches",
    "moves",
    "parse_hex",
    "play",
]


class Player(Protocol):
    """One that also has `hear(events)` is told its side's new events before each decision."""

    def decide(self, view: View) -> Order:
        """Answer `view.decision`."""


class Result(NamedTuple):
    winner: Winner
    score: dict[Side, int]
    faults: list[str]


def moves(view: View, ship: str) -> dict[Pose, str]:
    """A legal plot to every pose that one of the viewer's ships can reach this turn."""
    return movement.routes(view, view.ships[ship])


def launches(view: View, boat: str, target: str) -> list[tuple[Launch, float]]:
    """For each loaded tube that bears, the best launch at a target, and its chance of a hit."""
    ship, own = boats.own_boat(view, boat)
    found = (
        aiming.solutions(view, ship, tube, view.ships[target])
        for tube in own.tubes
        if tube.ready and boats.may_launch(view, boat)
    )
    return [(best[0].launch, best[0].evading.hit) for best in found if best]


def firing_points(view: View, ship: str, move: str, weapon: Weapon) -> dict[Hex, int]:
    """Each hex that a weapon can reach during an escort's move, and the `after` of that shot."""
    escort = view.ships[ship]
    if weapon not in asw.weapons_of(view, escort):
        return {}
    points = asw.firing_points(view, escort, steps_of(move), (), weapon)
    return {at: steps[-1] for at, steps in points.items()}


def play(
    scenario: str | os.PathLike[str],
    submarine: Player | str = "captain",
    escort: Player | str = "captain",
    *,
    seed: int = 0,
    rules: Iterable[str] | None = None,
    variant: str | None = None,
) -> Result:
    """Play one whole game. A player is an object, or a name as `simulate` takes it."""
    chosen = None if rules is None else read_rules(rules)
    found = find_set_up_of(SUBMARINO, GAMES, os.fspath(scenario))
    set_up = SUBMARINO.configured(found.set_up, rules=chosen, variant=variant)
    players: dict[str, Player] = {
        side: make_player(SUBMARINO, player, seed, side) if isinstance(player, str) else player
        for side, player in zip(SIDES, (submarine, escort), strict=True)
    }
    outcome = play_out(Session.start(SUBMARINO, set_up, seed % 2**63), players)
    winner = next((side for side in SIDES if side in outcome.winners), None)
    return Result(winner or "draw", {side: outcome.score[side] for side in SIDES}, outcome.faults)
