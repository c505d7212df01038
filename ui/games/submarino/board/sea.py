"""What the printed chart shows, its colours, and the part of it that is being printed."""

from typing import NamedTuple

from pygame import Rect

from engine.games.submarino.board.hexes import HEADINGS, Hex
from engine.games.submarino.board.sea import Area
from engine.games.submarino.model.charts import Charts
from engine.games.submarino.model.scenario import Board
from engine.games.submarino.rules.placement import compass_hex
from ui.games.submarino.board.camera import pitch
from ui.kit.theme import Colour


class Palette(NamedTuple):
    """The chart's colours. `grid` and `grain` are light that is added to what lies under them."""

    water: Colour  # Midway between `deep` and `bank`.
    deep: Colour
    bank: Colour
    grid: Colour
    grain: int
    print: Colour
    ornament: float  # How strongly the soundings and the roses are printed.
    shoal: Colour
    foreshore: Colour
    coast: Colour
    beach: Colour
    land: Colour
    hills: Colour
    goal: Colour
    margin: Colour
    margin_print: Colour


DAY = Palette(
    water=(58, 113, 141),
    deep=(30, 78, 116),
    bank=(82, 140, 160),
    grid=(22, 22, 19),
    grain=13,
    print=(206, 226, 226),
    ornament=0.85,
    shoal=(112, 162, 174),
    foreshore=(176, 186, 166),
    coast=(62, 50, 34),
    beach=(226, 214, 180),
    land=(220, 205, 164),
    hills=(186, 160, 112),
    goal=(120, 220, 130),
    margin=(232, 222, 194),
    margin_print=(44, 52, 62),
)
NIGHT = Palette(
    water=(21, 43, 68),
    deep=(10, 25, 50),
    bank=(30, 62, 88),
    grid=(18, 23, 28),
    grain=8,
    print=(142, 176, 204),
    ornament=0.55,
    shoal=(44, 82, 104),
    foreshore=(84, 102, 104),
    coast=(14, 18, 24),
    beach=(168, 164, 140),
    land=(152, 147, 122),
    hills=(118, 112, 92),
    goal=(100, 210, 140),
    margin=(24, 38, 57),
    margin_print=(170, 176, 172),
)


class Chart(NamedTuple):
    """All that the printed board depends on."""

    sea: Area
    board: Board
    compasses: tuple[Hex, ...]
    night: bool

    @property
    def palette(self) -> Palette:
        return NIGHT if self.night else DAY


def chart_of(sea: Area, board: Board, charts: Charts, night: bool) -> Chart:
    return Chart(sea, board, tuple(compass_hex(charts, n) for n in HEADINGS), night)


def outline(area: Area, half: int) -> Rect:
    """An area's rectangle, in pixels from the origin."""
    across = pitch(half)
    left, top = area.west * across - across // 2, 2 * area.north * half - half // 2
    return Rect(
        left, top, (area.east - area.west + 1) * across, 2 * (area.south - area.north + 1) * half
    )


class Patch(NamedTuple):
    """A part of the chart to print. `place` is in pixels from the origin.

    A `fleeting` one is seen for a moment only, so what is faint in it may be stretched to size.
    """

    chart: Chart
    place: Rect
    half: int
    density: float
    fleeting: bool = False

    @property
    def across(self) -> int:
        return pitch(self.half)

    @property
    def zoom(self) -> float:
        """How large the hexes look, on any screen."""
        return self.half / self.density

    def local(self, rect: Rect) -> Rect:
        return rect.move(-self.place.left, -self.place.top)

    def hexes(self) -> Area:
        place, across, tall = self.place, self.across, 2 * self.half
        return Area(
            place.left // across,
            place.top // tall - 1,
            place.right // across + 1,
            place.bottom // tall + 1,
        )
