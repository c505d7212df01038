"""Where a dived boat's counter lies when another ship shares her hexes, so that both show whole."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from engine.games.submarino.board.hexes import Hex
from ui.games.submarino.board.scene import Piece


class Berth(NamedTuple):
    """She is drawn small: in the hex `at` if she is `alone` there, or else between her two hexes.

    If one ship lies over both, she is also slid `aside`.
    """

    at: Hex
    alone: bool
    aside: bool


def berths(pieces: Iterable[Piece]) -> dict[str, Berth]:
    """The boats that must make way. A ship that is on the move neither gives way nor takes room."""
    piles: defaultdict[Hex, list[Piece]] = defaultdict(list)
    for piece in pieces:
        if not piece.glide:
            for at in piece.pose.hexes:
                piles[at].append(piece)
    shared = (piece for pile in piles.values() if len(pile) > 1 for piece in pile)
    found = {}
    for boat in (piece for piece in shared if not piece.surfaced):
        free = [at for at in boat.pose.hexes if len(piles[at]) == 1]
        bow, stern = ({each.name for each in piles[at]} for at in boat.pose.hexes)
        at = free[0] if free else boat.pose.stern
        found[boat.name] = Berth(at, bool(free), len(bow & stern) > 1)
    return found
