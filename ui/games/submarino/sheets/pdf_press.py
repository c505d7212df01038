"""The PDF as a press, so that it prints the window's own sheets and cards."""

from functools import lru_cache

from fpdf.drawing_primitives import Transform
from fpdf.svg import SVGObject
from pygame import Rect

from ui.games.submarino.sheets.pages import Pages
from ui.kit import art, theme, wrapping
from ui.kit.canvas import Align
from ui.kit.press import CAPTION, FAINT_PRINT, INK, Flow, double_rule, fitted
from ui.kit.theme import Colour, Face, Style

POINT = 0.25  # One of the window's points, in millimetres.
_WIDTH, _ABOVE, _BELOW = 752, 68, 60  # The width of the print, and the margins, on any paper.
# From the middle of a line down to its baseline, as a share of the type's size.
_DROPS: dict[Face, float] = {"pen": 0.24, "book": 0.27, "chart": 0.27}


@lru_cache(maxsize=64)
def _parsed(name: str) -> SVGObject:
    return SVGObject(art.source(name))


class PdfPress:
    def __init__(self, pdf: Pages) -> None:
        self.pdf = pdf
        self._widths: dict[tuple[str, Style], float] = {}

    def _size(self, style: Style) -> float:
        return style.size * POINT * self.pdf.k

    def _width(self, text: str, style: Style) -> float:
        if (text, style) not in self._widths:
            width = self.pdf.width_of(text, style.face, self._size(style))
            self._widths[text, style] = width / POINT
        return self._widths[text, style]

    def measure(self, text: str, style: Style) -> int:
        return int(self._width(text, style)) + 2

    def wrap(self, text: str, width: int, style: Style) -> tuple[str, ...]:
        return tuple(wrapping.lines(text, lambda part: self._width(part, style), width))

    def visible(self, rect: Rect) -> bool:
        return True

    def box(self, rect: Rect, colour: Colour, radius: int = 0, stroke: int = 0) -> None:
        if rect.width <= 0 or rect.height <= 0:
            return
        pdf, (x, y, width, height) = self.pdf, (side * POINT for side in rect)
        if stroke:
            edge = stroke * POINT
            pdf.set_draw_color(*colour[:3])
            pdf.set_line_width(edge)
            pdf.rect(x + edge / 2, y + edge / 2, width - edge, height - edge, "D")
            return
        pdf.set_fill_color(*colour[:3])
        if 2 * radius == rect.width == rect.height:
            pdf.ellipse(x, y, width, height, "F")
        else:
            pdf.rect(x, y, width, height, "F", radius > 0, radius * POINT)

    def line(self, colour: Colour, *points: tuple[float, float], stroke: float = 1) -> None:
        self.pdf.set_draw_color(*colour[:3])
        self.pdf.set_line_width(stroke * POINT)
        self.pdf.polyline([(x * POINT, y * POINT) for x, y in points])

    def text(
        self, text: str, rect: Rect, style: Style, colour: Colour, align: Align = "left"
    ) -> None:
        spare = rect.width - self._width(text, style)
        left = rect.left + {"left": 0, "centre": spare / 2, "right": spare}[align]
        baseline = rect.top + rect.height / 2 + style.size * _DROPS.get(style.face, 0.36)
        self.pdf.set_text_color(*colour[:3])
        self.pdf.put(text, left * POINT, baseline * POINT, style.face, self._size(style))

    def picture(self, name: str, rect: Rect) -> None:
        parsed = _parsed(name)
        _left, _top, width, height = parsed.viewbox or (0, 0, 1, 1)
        scale = min(rect.width / width, rect.height / height)
        left = rect.left + (rect.width - width * scale) / 2
        top = rect.top + (rect.height - height * scale) / 2
        paths = parsed.base_group
        paths.transform = Transform.scaling(scale * POINT).translate(left * POINT, top * POINT)
        self.pdf.draw_path(paths, copy=False)

    def explain(self, rect: Rect, tip: str) -> None:
        """Paper has no tooltips."""


class DryPress(PdfPress):
    """A press without ink, which finds how much room something will take."""

    def visible(self, rect: Rect) -> bool:
        return False

    def box(self, rect: Rect, colour: Colour, radius: int = 0, stroke: int = 0) -> None:
        pass

    def line(self, colour: Colour, *points: tuple[float, float], stroke: float = 1) -> None:
        pass

    def text(
        self, text: str, rect: Rect, style: Style, colour: Colour, align: Align = "left"
    ) -> None:
        pass

    def picture(self, name: str, rect: Rect) -> None:
        pass


class Booklet(Flow):
    """A flow over as many pages as it needs, each with a running head and a number."""

    def __init__(self, pdf: Pages, title: str) -> None:
        width, height = round(pdf.w / POINT), round(pdf.h / POINT)
        self._page = Rect((width - _WIDTH) // 2, _ABOVE, _WIDTH, height - _ABOVE - _BELOW)
        super().__init__(PdfPress(pdf), Rect(self._page.topleft, (_WIDTH, 0)))
        self.pdf, self._title = pdf, title
        self._part = self._foot = ""
        self.contents: dict[str, int] = {}  # The page on which each part begins.

    def begin(self, part: str, foot: str = "", listed: bool = True) -> None:
        """Start a part on a new page. `foot` is printed at the foot of each of its pages."""
        self._part, self._foot = part, foot
        self._turn()
        if listed:
            self.contents.setdefault(part, self.pdf.page)

    def go_back_to_cover(self) -> None:
        """Go to the top of the first page, which must have been left blank."""
        pdf, self.rect.height = self.pdf, 0
        # fpdf2 leaves out a font or a colour that it believes to be in use on the page.
        pdf.page, pdf.current_font_is_set_on_page = 1, False
        pdf.set_fill_color(*theme.WHITE)

    @property
    def room(self) -> int:
        return self._page.bottom - self.rect.bottom

    def title(self, text: str) -> None:
        fitted(self.press, text.upper(), self.take(32, 2), Style("display", 24), INK)
        double_rule(self.press, self.take(5, 8))

    def make_room(self, height: int) -> bool:
        full = self.rect.height > 0 and self.rect.bottom + height > self._page.bottom
        if full:
            self._turn()
        return full

    def _turn(self) -> None:
        self.pdf.add_page()
        self.rect.height = 0
        press, half = self.press, self._page.width // 2
        head = Rect(self._page.left, self._page.top - 34, half, 16)
        fitted(press, f"Submarino · {self._title}".upper(), head, CAPTION, INK)
        fitted(press, self._part.upper(), head.move(half, 0), CAPTION, INK, "right")
        foot = Rect(self._page.left, self._page.bottom + 12, self._page.width - 30, 16)
        for level in (head.bottom + 2, foot.top - 3):
            press.box(Rect(self._page.left, level, self._page.width, 1), theme.RULING)
        fitted(press, self._foot, foot, Style("chart", 11), FAINT_PRINT)
        press.text(str(self.pdf.page), foot.move(30, 0), Style("display", 13), INK, "right")
