"""The table of a solo battle's grades, with its par."""

from pygame import Rect

from engine.games.submarino.grading import Grade
from engine.games.submarino.model.scenario import Grades
from ui.games.submarino.words.standards import GRADES, grade_needs, par_line
from ui.kit import paperwork, theme
from ui.kit.column import Column
from ui.kit.gui import Gui
from ui.kit.theme import Colour
from ui.words.language import _

STARS: dict[Grade, int] = {"defeat": 0, "draw": 0, "marginal": 1, "clear": 2, "decisive": 3}
_MOST_STARS = max(STARS.values())


def draw_stars(gui: Gui, row: Rect, earned: int, size: int, ink: Colour) -> int:
    """Draw a grade's stars at the left of a row, and return their width."""
    for number in range(_MOST_STARS):
        star = Rect(row.left + number * size, row.centery - size // 2, size, size)
        gui.icon("star" if number < earned else "star-outline", star, ink)
    return _MOST_STARS * size


def draw_grades(
    column: Column, grades: Grades, earned: Grade | None = None, on_paper: bool = False
) -> None:
    """The grade that was `earned` stands out."""
    gui, needs = column.gui, grade_needs(grades)
    strong, faint = (theme.PRINT, paperwork.FADED) if on_paper else (theme.TEXT, theme.MUTED)
    origin = _("We added these grades. The rulebook does not have them.")
    if on_paper:
        paperwork.heading(column, _("Grades"))
    else:
        column.heading(_("Grades"), tip=origin)
    indent = max(gui.measure(_(GRADES[grade]), theme.READING) for grade in needs) + 54
    for grade, need in needs.items():
        ink = strong if earned in (None, grade) else faint
        lines = gui.wrap(need, column.width - indent, theme.SMALL)
        row = column.take(len(lines) * theme.SMALL.line, 3)
        if grade == earned:
            gui.box(row.inflate(0, 3), (*theme.RULING[:3], 130), 3)
        first = Rect(row.left + 2, row.top, indent, theme.SMALL.line)
        first.left += draw_stars(gui, first, STARS[grade], 13, ink) + 5
        gui.text(_(GRADES[grade]), first, theme.READING, ink)
        gui.paragraph(
            need, Rect(row.left + indent, row.top, row.width - indent, 0), theme.SMALL, ink
        )
        gui.explain(row, origin)
    if grades.par:
        column.gap(3)
        column.note(par_line(grades.by, grades.par), strong)
