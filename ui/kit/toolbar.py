"""The parts of the bar over a table: its quiet buttons, and the line that says what to do."""

from pygame import Rect

from ui.kit import paperwork, plates, theme
from ui.kit.gui import Button, Gui
from ui.kit.theme import Style

_PROMPT = Style("bold", 13)
_TOOL = Style("text", 10)
_ASIDE = 112


def tools(gui: Gui, row: Rect, buttons: list[Button], captioned: bool) -> int:
    """Draw quiet buttons at the right end of a row, and return where they begin."""
    widths = [max(42, gui.measure(b.label, _TOOL) + 8) if captioned else 32 for b in buttons]
    start = left = row.right - sum(widths)
    for button, width in zip(buttons, widths, strict=True):
        place, lit = Rect(left, row.top, width, row.height), gui.hovering(button.key)
        if lit:
            gui.button_face(place, button)
        ink = theme.WHITE if lit else theme.MUTED
        icon = Rect(place.centerx - 10, place.centery - (17 if captioned else 10), 20, 20)
        gui.icon(button.icon, icon, ink)
        if captioned:
            gui.text(button.label, Rect(left, icon.bottom + 2, width, 14), _TOOL, ink, "centre")
        gui.control(button.key, place, button.action, tip=f"{button.label}\n{button.tip}")
        left += width
    return start


def next_step(gui: Gui, rect: Rect, prompt: str, acting: bool, aside: str = "") -> None:
    """Draw the prompt. An `aside` stands small at its right, if there is room."""
    gui.plate(rect, plates.WELL)
    tab = Rect(rect.left, rect.top, 26, rect.height)
    gui.plate(tab, plates.BRASS if acting else plates.STEEL)
    icon = Rect(tab.centerx - 9, tab.centery - 9, 18, 18)
    gui.icon("next" if acting else "eye", icon, theme.NAVY if acting else theme.TEXT)
    room = Rect(tab.right + 10, rect.top, rect.width - 44, rect.height)
    if aside and room.width >= 3 * _ASIDE:
        room.width -= _ASIDE + 10
        gui.box(Rect(room.right + 6, rect.top + 8, 1, rect.height - 16), theme.LINE)
        note = Rect(room.right + 14, rect.top, _ASIDE, 0)
        note.top += (rect.height - len(gui.wrap(aside, _ASIDE, _TOOL)) * _TOOL.line) // 2
        gui.paragraph(aside, note, _TOOL, theme.MUTED)
    styles = ((_PROMPT, 2), (theme.SMALL, 2), (_TOOL, 3))
    style = next((s for s, most in styles if len(gui.wrap(prompt, room.width, s)) <= most), _TOOL)
    first, second, *rest = *gui.wrap(prompt, room.width, style), "", ""
    last = paperwork.cut(gui, " ".join(rest).strip(), room.width, style)
    lines = [*filter(None, (first, second, last))]
    room.top += (room.height - len(lines) * style.line) // 2
    gui.paragraph("\n".join(lines), room, style, theme.BRASS_LIT if acting else theme.TEXT)
    if last:
        gui.explain(rect, prompt)
