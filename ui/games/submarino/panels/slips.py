"""A plot read back: in plain words on a slip of the log, and as a sketch on a button."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from itertools import pairwise
from typing import NamedTuple

import pygame
from pygame import Rect

from engine.games.submarino.board.plots import AHEAD, TURNS, hexes_in, steps_of
from ui.games.submarino.words.plots import coded, move_words, plot_text
from ui.kit import paperwork, plates, shapes, theme
from ui.kit.column import Column
from ui.kit.gui import Button, Gui
from ui.kit.theme import Colour, Style

STEADY = 34
_HAND = Style("pen", 15)
_SMALL_HAND = Style("pen", 12)
_LINE = 18
_MARGIN = 24
_INSET = 4
_RED_RULE = (206, 120, 104)
_FADED = (98, 90, 76)
_MARK = 22
_SKETCH = 27
_LABEL = 54


class Line(NamedTuple):
    """A line of the log. One that is `settled` was written on an earlier turn."""

    words: str
    illegal: bool = False
    settled: bool = False
    margin: str = ""  # The turn, on a slip of several lines.
    tip: str = ""
    brief: str = ""  # What to write instead if the words are too long.
    plot: str = ""  # It is sketched beside the words, on a slip of several lines.


def _paper(gui: Gui, place: Rect, margin: int, *, wrong: bool) -> None:
    gui.plate(place, plates.ALARM if wrong else plates.PAPER, 2)
    gui.box(Rect(place.left + margin, place.top + 1, 1, place.height - 2), _RED_RULE)


def steady_slip(gui: Gui, place: Rect, line: Line, icon: str = "tick") -> None:
    """Write a line on a slip that is `STEADY` high, so that no control moves as its words change.

    Long words take two rows in a smaller hand. Any that are still too long go in the tooltip.
    """
    _paper(gui, place, _MARGIN, wrong=line.illegal)
    ink = theme.WHITE if line.illegal else theme.PEN
    margin = Rect(place.left + 1, place.centery - 7, _MARGIN - 1, 14)
    gui.icon("forbidden" if line.illegal else icon, margin, ink)
    room = place.width - _MARGIN - 10
    hand = _HAND if gui.measure(line.words, _HAND) <= room else _SMALL_HAND
    parts, tip = [*gui.wrap(line.words, room, hand)], line.tip
    if len(parts) > 2:
        parts, tip = (
            [*gui.wrap(line.brief or line.words, room, hand)],
            f"{line.words}\n{tip}".strip(),
        )
    if len(parts) > 2:
        parts[1:] = [paperwork.cut(gui, " ".join(parts[1:]), room, hand)]
    gui.explain(place, tip)
    height = (place.height - 2 * _INSET) // len(parts)
    for number, part in enumerate(parts):
        row = Rect(place.left + _MARGIN + 6, place.top + _INSET + number * height, room + 2, height)
        gui.text(part, row, hand, ink)


def slip(column: Column, *lines: Line) -> None:
    """Add a slip with a line for each turn, which is faded if it can no longer be changed.

    It turns red if a line is illegal.
    """
    gui, width = column.gui, column.width
    margin = max(gui.measure(line.margin, theme.LABEL) for line in lines) + 12
    room = width - margin - 10 - _MARK
    wrapped = [gui.wrap(line.words, room, _HAND) for line in lines]
    row = column.take(sum(len(each) * _LINE + 6 for each in wrapped) + 4)
    wrong = any(line.illegal for line in lines)
    _paper(gui, row, margin, wrong=wrong)
    top = row.top + 2
    for number, (line, parts) in enumerate(zip(lines, wrapped, strict=True)):
        ink: Colour = _FADED if line.settled else theme.PEN
        place = Rect(row.left + 1, top, width - 2, len(parts) * _LINE + 6)
        if wrong:
            ink = theme.WHITE if line.illegal else _RED_RULE
        elif line.settled:
            gui.box(place, (*_FADED, 40))
        if number:
            gui.box(Rect(place.topleft, (place.width, 1)), (*theme.RULING, 150))
        gui.explain(place, line.tip)
        gui.text(line.margin, Rect(row.left, top + 3, margin, _LINE), theme.LABEL, ink, "centre")
        words = Rect(row.left + margin + 6, top + 3, room, _LINE)
        mark = Rect(place.right - _MARK - 3, top + 1, _MARK, _MARK)
        if line.illegal:
            gui.icon("forbidden", mark.inflate(-8, -8), ink)
        elif hexes_in(line.plot) and gui.visible(mark):
            picture = gui.pixels(mark)
            gui.surface.blit(_sketch(line.plot, picture.size, ink), picture)
        for index, part in enumerate(parts):
            gui.text(part, words.move(0, index * _LINE), _HAND, ink)
        top = place.bottom


@lru_cache(maxsize=64)
def _sketch(plot: str, size: tuple[int, int], ink: Colour) -> pygame.Surface:
    """A plot's track, heading up the screen, with an arrow for her last heading."""
    points, angle = [(0.0, 0.7), (0.0, 0.0)], 0
    for step in steps_of(plot):
        if step == AHEAD:
            points.append(shapes.toward(points[-1], angle, 2 / hexes_in(plot)))
        else:
            angle += 60 * TURNS[step]
    points.append(shapes.toward(points[-1], angle, 0.9))
    xs, ys = zip(*points, strict=True)
    across, down = (max(xs) + min(xs)) / 2, (max(ys) + min(ys)) / 2

    def paint(large: pygame.Surface) -> None:
        unit, (middle, centre) = large.get_height() / 4.6, large.get_rect().center
        track = [(middle + (x - across) * unit, centre + (y - down) * unit) for x, y in points]
        for start, end in pairwise(track):
            for n in range(16):
                pygame.draw.circle(large, ink, pygame.Vector2(start).lerp(end, n / 16), unit / 4.5)
        pygame.draw.polygon(large, ink, shapes.arrowhead(track[-1], angle, unit * 0.9))

    return shapes.smooth(size, paint, ink)


def plot_choice(
    column: Column,
    key: str,
    label: str,
    plots: Sequence[str],
    chosen: str,
    choose: Callable[[str], object],
    *,
    codes: bool,
) -> None:
    """Add a label and a button for each plot, with its sketch and, if `codes`, its code."""
    gui, room = column.gui, column.width - _LABEL
    widest = max((gui.measure(plot_text(plot), theme.CAPTION) for plot in plots), default=0)
    rows = -(-len(plots) // max(1, (room + 2) // max(24, (widest + 4) * codes)))
    for number in range(rows):
        across, row = -(-len(plots) // rows), column.take(_SKETCH + 8 + 11 * codes, 2)
        width = (room + 2) / across
        if not number:
            gui.text(label, Rect(row.topleft, (_LABEL, row.height)), theme.LABEL, theme.ENGRAVED)
        for index, plot in enumerate(plots[number * across : (number + 1) * across]):
            tip = coded(move_words(plot), plot)
            button = Button(f"{key} {plot}", "", partial(choose, plot), plot == chosen, tip=tip)
            left = row.left + _LABEL + round(index * width)
            face, ink = gui.button_face(Rect(left, row.top, round(width) - 2, row.height), button)
            picture = gui.pixels(Rect(face.left, face.top + 4, face.width, _SKETCH))
            gui.surface.blit(_sketch(plot, picture.size, ink), picture)
            if codes:
                code = Rect(face.left, face.bottom - 16, face.width, 14)
                gui.text(plot_text(plot), code, theme.CAPTION, ink, "centre")
