"""Large sets of hexes, held so that those in view are quickly found."""

from collections.abc import Iterable, Iterator

from pygame import Rect

Cell = tuple[int, int]  # A hex. A plain pair is quicker to unpack, where there are thousands.


class Cells:
    def __init__(self, hexes: Iterable[Cell]) -> None:
        self.all = [(c, y) for c, y in hexes]
        self._boxes = [Rect(at, (1, 1)) for at in self.all]

    def within(self, box: Rect) -> Iterator[Cell]:
        """Those in a box of columns and doubled rows."""
        return map(self.all.__getitem__, box.collidelistall(self._boxes))


Sides = dict[int, Cells]  # For each heading, the hexes whose side that way is meant.
