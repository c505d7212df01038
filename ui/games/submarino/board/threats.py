"""The enemy torpedoes that are running toward the viewer's ships."""

import math
from collections.abc import Sequence

from engine.games.submarino.model.vocabulary import IN_PLAY, torpedo_side
from ui.games.submarino.board.camera import Spot
from ui.games.submarino.board.scene import Scene
from ui.kit import shapes

_COLUMN = math.sqrt(3) / 2  # The width of a column, in hexes.
# A ship may sail into a torpedo's way from so many hexes aside, and more for each hex of its run.
_ASIDE, _SPREAD = 2, 0.4


def runs_toward(place: Spot, bearing: int, ships: Sequence[Spot]) -> bool:
    """Whether a torpedo may yet meet any of some ships. Its `bearing` is in twelfths."""
    (c, y), (east, south) = place, shapes.toward((0, 0), 30 * bearing, 1)
    for column, row in ships:
        right, down = (column - c) * _COLUMN, (row - y) / 2
        ahead = right * east + down * south
        if ahead > 0 and abs(right * south - down * east) <= _ASIDE + _SPREAD * ahead:
            return True
    return False


def threats(scene: Scene, to: Spot | None = None) -> list[Spot]:
    """The place of each torpedo that threatens one spot, or else any ship of the viewer's."""
    hostile = [each for n, each in scene.runners.items() if torpedo_side(n) != scene.viewer]
    if not hostile:
        return []
    afloat = (piece for piece in scene.pieces.values() if piece.status in IN_PLAY)
    own = (piece.pose.bow for piece in afloat if not scene.is_enemy(piece))
    ships: list[Spot] = [to] if to else [*own]
    return [each.place for each in hostile if runs_toward(each.place, each.spot.bearing, ships)]
