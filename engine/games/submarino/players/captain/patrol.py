"""What a place is worth to a boat that watches for an enemy she cannot see (§54)."""

from engine.games.submarino.board.hexes import Hex, progress
from engine.games.submarino.board.sea import EXIT_HEADINGS
from engine.games.submarino.model.views import View
from engine.games.submarino.model.vocabulary import DEPTH_STEP, PERISCOPE_DEPTH
from engine.games.submarino.players.captain.approach import STAND_OFF, Worth
from engine.games.submarino.players.captain.stakes import Stakes

_STALE = 8  # Turns after which a lost contact says nothing.


def watch(depth: int) -> float:
    """The worth of a depth against enemy boats. Periscope depth is the best (§54)."""
    return -0.06 * abs(depth - PERISCOPE_DEPTH) / DEPTH_STEP


def patrol(view: View, stakes: Stakes) -> Worth:
    """Values places for a boat with no enemy in sight: she waits where one may pass (§54)."""
    datum = _datum(view, stakes)
    return lambda pose, depth, _: (
        watch(depth)
        - 0.002 * pose.bow.distance(datum)
        - 0.001 * pose.bow.step(pose.heading, 2).distance(datum)
    )


def _datum(view: View, stakes: Stakes) -> Hex:
    """The hex to patrol: ahead of the freshest contact, or of her own convoy, or mid-board."""
    fresh = [c for c in view.enemy_contacts() if c.turn >= view.turn - _STALE]
    if contact := max(fresh, key=lambda each: each.turn, default=None):
        edge = stakes.enemy().way_out(contact.ship)
        heading = EXIT_HEADINGS[edge][0] if edge else contact.pose.heading
        return contact.pose.bow.step(heading, STAND_OFF + 2 * (view.turn - contact.turn))
    if friends := view.surface_ships():
        van = max(friends, key=lambda ship: progress(*ship.pose)).pose
        return van.bow.step(van.heading, 2 * STAND_OFF)
    return view.terms.board.area.middle
