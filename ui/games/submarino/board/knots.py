"""Knots: ships that lie so close together that a tag among them could name any of them."""

from collections.abc import Sequence

from pygame import Rect

from ui.games.submarino.board.scene import Piece

Knot = list[Piece]


def knots(pieces: Sequence[Piece], gap: int) -> dict[str, Knot]:
    """The knot of each ship that lies within a `gap` of some hexes from another.

    Merchants in their columns are no knot by themselves.
    """
    boxes = [Rect(p.pose.bow, (1, 1)).union(p.pose.stern, (1, 1)) for p in pieces]
    found: dict[str, Knot] = {}
    for first, piece in enumerate(pieces):
        if piece.card.role == "merchant" or piece.name in found:
            continue
        members = [first]
        for number in members:
            if pieces[number].card.role != "merchant":
                near = boxes[number].inflate(2 * gap, 4 * gap).collidelistall(boxes)
                members += [each for each in near if each not in members]
        if len(members) > 1:
            knot = [pieces[number] for number in members]
            found |= {member.name: knot for member in knot}
    return found
