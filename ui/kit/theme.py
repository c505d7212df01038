"""The look: a naval plotting table. Sizes are in points, which the interface scale multiplies."""

from typing import Literal, NamedTuple

from engine.storage.folders import ASSETS

Colour = tuple[int, int, int] | tuple[int, int, int, int]

NAVY = (12, 22, 36)
PANEL = (19, 33, 52)
RAISED = (35, 56, 82)
HOVERED = (50, 77, 109)
SELECTED = (226, 227, 217)
LINE = (52, 76, 104)
TEXT = (228, 234, 241)
MUTED = (152, 171, 192)
FAINT = (96, 116, 140)
LINK = (134, 196, 255)
BRASS = (219, 175, 88)  # Kept for the next thing to do.
BRASS_LIT = (238, 198, 116)
DANGER = (255, 138, 122)
WARNING = (255, 190, 140)
GOOD = (132, 222, 168)
WHITE = (255, 255, 255)
ENGRAVED = (186, 203, 222)  # The headings of sections.

GAUGE_BLUE = (112, 178, 226)
GAUGE_GREEN = (112, 200, 146)
GAUGE_AMBER = (240, 164, 84)
GAUGE_RED = (232, 92, 76)

PAPER = (245, 238, 217)
RULING = (196, 184, 156)
PRINT = (44, 41, 36)
PEN = (26, 68, 168)

GAP = 8
MARGIN = 16
ROW = 30
RADIUS = 4

# "display" is for titles and headlines, and "chart" for what is engraved on a chart.
# "pen" is handwriting on a form, and "book" is the running text of the rules.
Face = Literal["text", "bold", "figures", "display", "chart", "pen", "book"]
FONT_FILES = {
    "text": ASSETS / "fonts" / "Inter-Regular.ttf",
    "bold": ASSETS / "fonts" / "Inter-SemiBold.ttf",
    "figures": ASSETS / "fonts" / "JetBrainsMono-Medium.ttf",
    "display": ASSETS / "fonts" / "LeagueSpartan-Bold.otf",
    "chart": ASSETS / "fonts" / "Vollkorn-MediumItalic.ttf",
    "pen": ASSETS / "fonts" / "Kalam-Regular.ttf",
    "book": ASSETS / "fonts" / "Vollkorn-Regular.ttf",
}


class Style(NamedTuple):
    face: Face
    size: int

    @property
    def line(self) -> int:
        return round(self.size * 1.36)


BODY = Style("text", 14)
SMALL = Style("text", 12)
STRONG = Style("bold", 14)
LABEL = Style("bold", 11)
BUTTON = Style("bold", 13)
CAPTION = Style("text", 11)
READING = Style("bold", 12)
SECTION = Style("display", 13)
COMMAND = Style("display", 16)
HEADING = Style("display", 20)
TITLE = Style("display", 30)
FIGURES = Style("figures", 14)
SMALL_FIGURES = Style("figures", 12)


def panel_width(window: int) -> int:
    """The width of the panel beside the board, in a window of a given width."""
    return min(324, window * 9 // 20)


def blend(start: Colour, end: Colour, share: float) -> Colour:
    red = round(start[0] + (end[0] - start[0]) * share)
    green = round(start[1] + (end[1] - start[1]) * share)
    blue = round(start[2] + (end[2] - start[2]) * share)
    return red, green, blue
