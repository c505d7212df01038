"""Ships at a glance, each by her small profile: the rows of a side's own force."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect

from engine.games.submarino.board.plots import hexes_in
from engine.games.submarino.model.charts import Card
from engine.games.submarino.model.views import ShipView, View
from ui.games.submarino.board.hulls import hull_of
from ui.games.submarino.panels.condition import hull_gauge
from ui.games.submarino.panels.portrait import Badge, livery
from ui.games.submarino.words.names import ship_name
from ui.games.submarino.words.plots import move_in_brief, move_words
from ui.kit import meters, paperwork, plates, theme
from ui.kit.column import Column
from ui.kit.gui import Button, Gui
from ui.kit.theme import Colour

ROW = 36
TALL_ROW = 60
HEADING = 26
_HULL = 44
_SKY = plates.Finish((58, 88, 120), (34, 58, 86), (7, 13, 23), (72, 104, 138))


class Berth(NamedTuple):
    """A ship's row. `order` says what she does this turn, and a `closed` row cannot be chosen."""

    ship: ShipView
    order: str
    done: bool = False
    closed: bool = False
    badges: Sequence[Badge] = ()


def profile_window(gui: Gui, row: Rect, name: str, card: Card, nation: str) -> Rect:
    """Draw a ship at the left of a row, and return the first of the two lines beside her."""
    width = min(row.height * 5 // 2, row.width * (5 if row.height > ROW else 4) // 12)
    window = Rect(row.left + 3, row.top + 3, width, row.height - 6)
    gui.plate(window, _SKY, 3)
    gui.picture(f"profiles/{hull_of(card, nation)}", window.inflate(-4, -2), livery(name, card))
    return Rect(window.right + 7, row.centery - 15, row.right - window.right - 14, 16)


def write_cut(gui: Gui, text: str, line: Rect, style: theme.Style, ink: Colour) -> None:
    gui.text(paperwork.cut(gui, text, line.width, style), line, style, ink)


def move_in_a_row(plot: str) -> str:
    """A move in words that are short enough for a ship's row."""
    return move_in_brief(plot) if hexes_in(plot) and not plot.isdigit() else move_words(plot)


def has_room(spare: int, ships: int) -> bool:
    """Whether a `spare` height lets a row for each ship take the place of their tabs."""
    return ships > 1 and ships * ROW <= spare


def own_force(
    column: Column,
    view: View,
    berths: Sequence[Berth],
    chosen: str,
    choose: Callable[[str], object],
) -> None:
    """Add a row for each ship. A click takes her in hand."""
    gui = column.gui
    for ship, order, done, closed, badges in berths:
        name, hull = ship_name(ship.name), hull_gauge(view, ship.card, ship.hits)
        tip = "\n".join([name, order, *(f"{each.text}. {each.tip}" for each in badges)])
        take, in_hand = partial(choose, ship.name), ship.name == chosen
        button = Button(f"ship {ship.name}", name, take, in_hand, not closed, tip=tip)
        face, ink = gui.button_face(column.take(ROW - 2, 2), button)
        line = profile_window(gui, face, ship.name, ship.card, ship.nation)
        below = line.move(0, 14)
        bar = Rect(line.right - _HULL, line.top + 5, _HULL, 7)
        meters.bar(gui, bar, hull.value, hull.most, hull.colour)
        line.width -= _HULL + 4
        for badge in badges[:1]:
            line.width -= 18
            gui.stud((line.right + 9, line.centery + 1), 7, plates.enamel(badge.colour))
            gui.icon(badge.icon, Rect(line.right + 4, line.centery - 4, 10, 10), theme.NAVY)
        write_cut(gui, name, line, theme.BUTTON, theme.MUTED if closed else ink)
        ink = ink if in_hand else theme.MUTED
        if done:
            gui.icon(
                "tick", Rect(below.left, below.top + 3, 11, 11), ink if in_hand else theme.GOOD
            )
            below.update(below.left + 14, below.top, below.width - 14, below.height)
        write_cut(gui, order, below, theme.CAPTION, ink)
    column.gap(4)
