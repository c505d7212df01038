"""The panels in play (§6.10) and the four edges of the board (§2.1)."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from engine.games.submarino.board.codes import PANEL_COLUMNS, PANEL_ROWS, PRINTED_PANELS, panel_of
from engine.games.submarino.board.hexes import Hex

Edge = Literal["6", "1-2", "3", "4-5"]
EDGES: tuple[Edge, ...] = ("6", "1-2", "3", "4-5")
EXIT_HEADINGS: dict[Edge, tuple[int, ...]] = {"6": (6,), "3": (3,), "1-2": (1, 2), "4-5": (4, 5)}


class Area(NamedTuple):
    """A block of hexes, by first and last column and row."""

    west: int
    north: int
    east: int
    south: int

    @classmethod
    def around(cls, hexes: list[Hex]) -> "Area":
        columns, rows = [at.c for at in hexes], [at.row for at in hexes]
        return cls(min(columns), min(rows), max(columns), max(rows))

    @classmethod
    def panel_at(cls, at: Hex) -> "Area":
        across, down = panel_of(at)
        west, north = across * PANEL_COLUMNS, down * PANEL_ROWS + 1
        return cls(west, north, west + PANEL_COLUMNS - 1, north + PANEL_ROWS - 1)

    @property
    def middle(self) -> Hex:
        return Hex.at((self.west + self.east) // 2, (self.north + self.south) // 2)

    def holds(self, at: Hex) -> bool:
        return self.west <= at.c <= self.east and self.north <= at.y // 2 <= self.south

    def beyond(self, edge: Edge, at: Hex) -> bool:
        if edge == "6":
            return at.row < self.north
        if edge == "3":
            return at.row > self.south
        return at.c > self.east if edge == "1-2" else at.c < self.west

    def joined(self, other: "Area") -> "Area":
        return Area(
            min(self.west, other.west),
            min(self.north, other.north),
            max(self.east, other.east),
            max(self.south, other.south),
        )

    def hexes(self) -> Iterator[Hex]:
        for column in range(self.west, self.east + 1):
            for row in range(self.north, self.south + 1):
                yield Hex.at(column, row)


PRINTED_BOARD = Area(0, 1, len(PRINTED_PANELS) * PANEL_COLUMNS - 1, PANEL_ROWS)
