"""What the pickers of battles and of campaigns share: a list, and the chosen one's details."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

import pygame
from pygame import Rect

from engine.storage.cautions import Caution
from engine.storage.faults import BadFile
from ui.kit import theme
from ui.kit.column import Column, measured, scrolled
from ui.kit.controls import Action
from ui.kit.gui import BAR, Button, Gui
from ui.kit.stationery import fitted
from ui.shell.screen import Message, Shell
from ui.words.language import _

_CAUTIONS_SHOWN = 5  # More would push the briefing out of sight.


def distinct_names(paths: Iterable[Path]) -> dict[Path, str]:
    """What tells a player's files apart: the name, or the whole path if another has that name."""
    names: dict[Path, str] = {}
    used: set[str] = set()
    for path in paths:
        names.setdefault(path, str(path) if path.name in used else path.name)
        used.add(path.name)
    return names


def show_cautions(app: Shell, cautions: Sequence[Caution]) -> None:
    """Open a message with the warnings about some files, if there are any."""
    if cautions:
        app.open(Message(app, _("Warnings"), "\n\n".join(map(app.caution_text, cautions))))


def draw_cautions(app: Shell, column: Column, cautions: Sequence[Caution]) -> None:
    if not cautions:
        return
    column.heading(_("Warnings"))
    for caution in cautions[:_CAUTIONS_SHOWN]:
        column.note(app.caution_text(caution), theme.WARNING)
    if more := len(cautions[_CAUTIONS_SHOWN:]):
        column.note(_("Not shown here: {count}.").format(count=more), theme.WARNING)
    column.gap()


def draw_header(
    gui: Gui, title: str, way_back: str, back: Action, room: Rect | None = None
) -> Rect:
    """Draw a screen's title and the way back, named for where it goes. Return the room beneath."""
    room = room or gui.area
    button = Button("back", way_back, back, tip="Esc", icon="back")
    place = Rect(room.left + 20, room.top + 12, gui.button_width(button) + 10, theme.ROW)
    gui.button(place, button)
    gui.shortcut(pygame.K_ESCAPE, back)
    line = Rect(place.right + 18, place.top, room.right - place.right - 26, place.height)
    gui.text(
        title.upper(), line, fitted(gui, title.upper(), line.width, "display", 26, 10), theme.PAPER
    )
    return Rect(room.left, place.bottom + 12, room.width, room.bottom - place.bottom - 12)


def draw_panel(
    gui: Gui, choices: Callable[[Column], object], lesser: Sequence[Button], start: Button
) -> Rect:
    """Draw the panel of choices with its buttons at the foot, and return the room beside it."""
    area = gui.area
    width = min(348, area.width * 9 // 20)
    panel = Rect(area.width - width, 0, width + 1, area.height + 1)
    gui.shadow(panel, 14)
    gui.steel(panel)
    gui.box(Rect(panel.topleft, (1, panel.height)), theme.LINE)

    def actions(column: Column) -> None:
        column.buttons(*lesser, height=28)
        column.buttons(start, height=46 if area.height > 480 else 34)

    inner = width - 2 * theme.MARGIN
    left, foot = panel.left + theme.MARGIN, area.height - measured(gui, inner, actions) - 8
    with scrolled(gui, "choices", Rect(left, 6, inner + BAR, foot - 10)) as column:
        choices(column)
        column.gap(-4)  # The gap under the last choice is not worth a scroll bar.
    actions(Column(gui, Rect(left, foot, inner, 0)))
    return Rect(0, 0, panel.left, area.height)


def draw_faults(
    app: Shell, gui: Gui, rect: Rect, title: str, error: BadFile, cautions: Sequence[Caution]
) -> None:
    with scrolled(gui, "faults", rect) as column:
        column.text(title, theme.HEADING)
        draw_cautions(app, column, cautions)
        column.text(error.text(_), colour=theme.DANGER)
