"""What a sheet of paper is made of."""

from typing import NamedTuple

from engine.games.submarino.model.charts import Origin


class Cell(NamedTuple):
    """One value on a sheet. `tip` explains it, and `marked` draws the eye to it.

    A `rolled` value rests on the set-up's dice, so a printed sheet leaves it blank. A figure from a
    chart or a card has an `origin`. A `tally` is a count that grows, and its limit, as in `3/50`.
    """

    text: str
    tip: str = ""
    marked: bool = False
    rolled: bool = False
    origin: Origin | None = None
    tally: bool = False


class Facts(NamedTuple):
    """Labelled boxes, side by side."""

    items: list[tuple[str, Cell]]


class Boxes(NamedTuple):
    """A row of tick boxes. A bar stands after `divider` of them, and a gap after each `group`."""

    label: str
    crossed: list[bool]
    divider: int = 0
    group: int = 0
    rolled: bool = False
    tip: str = ""


def ticks(count: int, used: int) -> list[bool]:
    return [box < used for box in range(count)]


class Grid(NamedTuple):
    """A table on a form. If it is `numbered`, its first column is printed and not written in."""

    label: str
    header: list[str]
    rows: list[list[Cell | Boxes]]
    numbered: bool = False


class Note(NamedTuple):
    text: str


Block = Facts | Boxes | Grid | Note


class Sheet(NamedTuple):
    """A form. `form` is its printed name, and `title` is written in beside a flag and a hull."""

    title: str
    blocks: list[Block]
    form: str
    nation: str
    hull: str
