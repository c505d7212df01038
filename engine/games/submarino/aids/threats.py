"""The water that the torpedoes in sight are about to run through."""

from engine.games.submarino.board.hexes import Hex
from engine.games.submarino.model.views import ShipView, View
from engine.games.submarino.rules.advanced import patterns
from engine.games.submarino.rules.detonation import can_strike


def torpedo_tracks(view: View, ship: ShipView) -> set[Hex]:
    """The hexes on the next run of each known torpedo that can hit a ship, unless it homes away."""
    hexes: set[Hex] = set()
    for torpedo in view.torpedoes:
        if can_strike(ship.card, torpedo.shallow):
            guidance = view.guidance.get(torpedo.number)
            speed = view.charts.torpedoes[torpedo.type].speed
            run = patterns.course(torpedo.spot, guidance.legs if guidance else None, speed)
            hexes.update(at for spot in run[1:] for at in spot.hexes)
    return hexes
