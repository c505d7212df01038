"""Which counter makes way where a dived boat shares a hex, so that both ships show whole."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from engine.games.submarino.board.hexes import Hex, turned
from ui.games.submarino.board.scene import Piece


class Berth(NamedTuple):
    """She is drawn smaller: in the hex `at` if she is `alone` there, or else between her two hexes.

    If one ship lies over both, she is also slid `aside`.
    """

    at: Hex
    alone: bool
    aside: bool


def berths(pieces: Iterable[Piece], in_hand: str = "") -> dict[str, Berth]:
    """A dived boat makes way, unless she is `in_hand`: then the ships above her do.

    A ship that is on the move neither gives way nor takes room.
    """
    piles: defaultdict[Hex, list[Piece]] = defaultdict(list)
    for piece in pieces:
        if not piece.glide:
            for at in piece.pose.hexes:
                piles[at].append(piece)
    found = {}
    for pile in (each for each in piles.values() if len(each) > 1):
        held = any(piece.name == in_hand and not piece.surfaced for piece in pile)
        for piece in (p for p in pile if p.name != in_hand and (held or not p.surfaced)):
            free = [at for at in piece.pose.hexes if len(piles[at]) == 1]
            bow, stern = ({each.name for each in piles[at]} for at in piece.pose.hexes)
            at = free[0] if free else piece.pose.stern
            found[piece.name] = Berth(at, bool(free), len(bow & stern) > 1)
    return found


def slides(pieces: Sequence[Piece], making_way: dict[str, Berth]) -> dict[str, int]:
    """The side to which each counter is slid: 1 for starboard and -1 for port.

    One with a counter on both sides stays where she is, and is left out.
    """
    sliding = [p for p in pieces if p.name in making_way and making_way[p.name].aside]
    taken = {at for piece in pieces for at in piece.pose.hexes} if sliding else set()
    found = {}
    for piece in sorted(sliding, key=lambda each: each.name):
        pose = piece.pose
        for side in (1, -1):
            abeam = {at.step(turned(pose.heading, n * side)) for at in pose.hexes for n in (1, 2)}
            if taken.isdisjoint(abeam):
                found[piece.name] = side
                taken |= abeam
                break
    return found
