"""The sheet of keys."""

from pygame import Rect

from ui.kit import plates, theme
from ui.kit.column import Column
from ui.kit.gui import Gui
from ui.shell.screen import Dialog, Shell
from ui.words.language import N_, _

KEYS = {
    N_("Giving orders"): (
        (N_("Digits, L, R"), N_("Type a move, such as L3")),
        (N_("A, B, C, X, Y, Z"), N_("Type torpedo plots, such as B7, CL6 shallow")),
        (N_("Page Up, Page Down"), N_("Change the boat's depth, or the charges' setting")),
        (N_("Shift+click"), N_("Take the best shot at a ship, or extend an escort's path")),
        (N_("Ctrl+Z"), N_("Undo")),
        (N_("Ctrl+N"), N_("The next ship without orders")),
        (N_("Ctrl+R"), N_("Repeat the ship's last plot")),
        ("Ctrl+T", N_("Take aim for next turn, under aimed fire")),
        (N_("Ctrl+K"), N_("All escorts keep station")),
        ("F8", N_("Suggest a move")),
    ),
    N_("The board"): (
        (N_("Arrows, Space"), N_("Move the cursor on the board, and click its hex")),
        (N_("Shift+arrows"), N_("Pan the board; so does dragging it")),
        (N_("+, −, Home"), N_("Zoom in, zoom out, fit the action")),
        (N_("F5, F6, F7"), N_("The last turn again, the ruler, ranges")),
        ("F9, F10, Ctrl+D", N_("Your pencil, the history, papers beside the board")),
    ),
    N_("Anywhere"): (
        (N_("Enter"), N_("The brass button: commit, skip or go on")),
        (N_("Tab, Shift+Tab"), N_("Move between controls; Space or Enter presses one")),
        (N_("Esc"), N_("Abandon the typing, leave a mode, close a box, or open the menu")),
        (N_("F1, F2, F3, F4"), N_("Rules, log sheet, events, charts")),
        ("F11", N_("Full screen, or a window")),
        (N_("Shift+Esc, F12, Pause"), N_("Drop the curtain at once")),
        ("Ctrl+L", N_("Chat, in a live game")),
    ),
}
_CAP = 24
_GUTTER = 32
_TWO_COLUMNS = 860


def _caps(gui: Gui, keys: str, room: int) -> list[tuple[str, Rect]]:
    """Each key's cap, placed in rows of a given width."""
    placed, left, top = [], 0, 0
    for key in keys.split(", "):
        width = max(_CAP, gui.measure(key, theme.READING) + 12)
        if left and left + width > room:
            left, top = 0, top + _CAP + 3
        placed.append((key, Rect(left, top, width, _CAP)))
        left += width + 3
    return placed


def _draw_group(column: Column, group: str) -> None:
    gui, indent = column.gui, min(176, column.width // 2)
    column.heading(_(group))
    for keys, use in KEYS[group]:
        caps = _caps(gui, _(keys), indent - 8)
        words = len(gui.wrap(_(use), column.width - indent)) * theme.BODY.line
        row = column.take(max(caps[-1][1].bottom, words + 2), 9)
        for key, place in caps:
            cap = place.move(row.topleft)
            gui.box(cap.move(0, 2), (128, 118, 96), 4)
            gui.plate(cap, plates.PAPER, 4)
            gui.text(key, cap, theme.READING, theme.PRINT, "centre")
        gui.paragraph(_(use), Rect(row.left + indent, row.top + 2, row.width - indent, 0))


class KeySheet(Dialog):
    width = 1080

    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        self.title = _("Keys")

    def contents(self, column: Column) -> None:
        first, *others = KEYS
        pages = [[first], others] if column.width >= _TWO_COLUMNS else [[*KEYS]]
        step, tallest = (column.width + _GUTTER) // len(pages), 0
        for number, groups in enumerate(pages):
            left = column.rect.left + number * step
            page = Column(column.gui, Rect(left, column.rect.bottom, step - _GUTTER, 0))
            for group in groups:
                _draw_group(page, group)
            tallest = max(tallest, page.rect.height)
        column.gap(tallest)
        column.note(_("On a Mac, Command does whatever Ctrl does."))
