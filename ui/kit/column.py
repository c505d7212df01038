"""Lays widgets out one under another."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any, TypeVar

from pygame import Rect

from ui.kit import lettering, plates, theme
from ui.kit.canvas import Align
from ui.kit.controls import Action
from ui.kit.gui import ICON, Button, Gui
from ui.kit.theme import GAP, ROW, Colour, Style

T = TypeVar("T")
TIGHT = 4
_KEY = 30  # The width of a small key on a heading or a plate.
_TITLE = Style("display", 12)
_SQUEEZE = 8  # How much of its padding a button gives up to stay on its row.


class Column:
    """A stack of widgets. Its `rect` grows downward as they are added."""

    def __init__(self, gui: Gui, rect: Rect) -> None:
        self.gui = gui
        self.rect = rect
        self.rect.height = 0

    @property
    def width(self) -> int:
        return self.rect.width

    def take(self, height: int, gap: int = 6) -> Rect:
        row = Rect(self.rect.left, self.rect.bottom, self.rect.width, height)
        self.rect.height += height + gap
        return row

    def gap(self, height: int = GAP) -> None:
        self.rect.height += height

    def text(
        self,
        text: str,
        style: Style = theme.BODY,
        colour: Colour = theme.TEXT,
        align: Align = "left",
        gap: int = 6,
        tip: str = "",
    ) -> Rect:
        row = self.take(len(self.gui.wrap(text, self.width, style)) * style.line, gap)
        self.gui.explain(row, tip)
        self.gui.paragraph(text, row, style, colour, align)
        return row

    def note(self, text: str, colour: Colour = theme.MUTED, tip: str = "") -> Rect:
        return self.text(text, theme.SMALL, colour, gap=TIGHT, tip=tip)

    def remark(
        self,
        icon: str,
        text: str,
        colour: Colour = theme.MUTED,
        tip: str = "",
        key: Button | None = None,
    ) -> Rect:
        """Add a note with an icon before it, and perhaps a small key after it."""
        gui, room = self.gui, self.width - ICON - 5 - (_KEY + TIGHT if key else 0)
        row = self.take(len(gui.wrap(text, room, theme.SMALL)) * theme.SMALL.line, TIGHT)
        gui.explain(row, tip)
        gui.icon(icon, Rect(row.left, row.top + 1, ICON - 1, ICON - 1), colour)
        gui.paragraph(text, Rect(row.left + ICON + 5, row.top, room, 0), theme.SMALL, colour)
        if key:
            gui.button(Rect(row.right - _KEY, row.bottom - 18, _KEY, 20), key, theme.LABEL)
        return row

    def alert(self, text: str, *, grave: bool, key: Button | None = None, title: str = "") -> None:
        """Add a plate that cannot be missed: red for what is wrong, amber for what is risky."""
        if grave:
            self.notice(plates.ALARM, "forbidden", title, text, (255, 226, 220), key)
        else:
            self.notice(plates.CAUTION, "warning", title, text, theme.WARNING, key)

    def notice(
        self,
        finish: plates.Finish,
        icon: str,
        title: str,
        text: str,
        ink: Colour,
        key: Button | None = None,
    ) -> Rect:
        """Add a plate with an icon and some words, under any title that fits on one line."""
        gui, full = self.gui, self.width - 14 - ICON - 5
        room = full - (_KEY + TIGHT if key else 0)
        head = _TITLE.line + 1 if title and gui.measure(title.upper(), _TITLE) <= room else 0
        lines = len(gui.wrap(text, full if head else room, theme.SMALL))
        place = self.take(head + lines * theme.SMALL.line + 10 + 2 * bool(head), 3)
        gui.plate(place, finish)
        inner = place.inflate(-14, -10)
        if not head:
            Column(gui, inner).remark(icon, text, ink, key=key)
            return place
        row = Rect(inner.left + ICON + 5, inner.top + 1, room, _TITLE.line)
        gui.icon(icon, Rect(inner.left, row.top, ICON - 1, ICON - 1), ink)
        gui.text(title.upper(), row, _TITLE, ink)
        gui.paragraph(text, Rect(row.left, row.top + head, full, 0), theme.SMALL, ink)
        if key:
            gui.button(Rect(inner.right - _KEY + 3, row.top - 3, _KEY, 20), key, theme.LABEL)
        return place

    def heading(self, text: str, aside: str = "", tip: str = "", key: Button | None = None) -> None:
        """Add a section's heading, perhaps with a few words and a small key at its right."""
        self.gap(6)
        row, gui = self.take(16, TIGHT), self.gui
        label = text.upper()
        if key:
            gui.button(Rect(row.right - _KEY, row.top - 4, _KEY, 22), key)
            row.width -= _KEY + 6
        gui.explain(row, tip)
        gui.text(label, row, theme.SECTION, theme.ENGRAVED)
        left, right = row.left + gui.measure(label, theme.SECTION) + 6, row.right
        if aside and gui.measure(aside, theme.SMALL) > right - left:
            self.note(aside, tip=tip)
        elif aside:
            gui.text(aside, row, theme.SMALL, theme.MUTED, "right")
            right -= gui.measure(aside, theme.SMALL) + 6
        gui.groove(left, right, row.centery - 1)

    def fold(self, key: str, label: str, *, opened: bool = False, aside: str = "") -> bool:
        """Add a heading that opens and shuts, and say whether it is open. It starts as `opened`.

        `aside` says what is inside. If it has to be cut, a tooltip gives the whole.
        """
        gui = self.gui
        is_open, row = gui.folds.get(key, opened), self.take(22, 2)
        ink = theme.WHITE if gui.hovering(key) else theme.MUTED
        gui.icon("down" if is_open else "right", Rect(row.left, row.centery - 6, 12, 12), ink)
        words = Rect(row.left + 16, row.top, row.width - 16, row.height)
        gui.text(label.upper(), words, theme.SECTION, ink)
        left = words.left + gui.measure(label.upper(), theme.SECTION) + 6
        right, (face, size) = row.right, theme.CAPTION
        shown = lettering.shortened(aside, face, gui.px(size), gui.px(right - left) - 2)
        if aside and right - left > _KEY:
            gui.text(shown, row, theme.CAPTION, theme.MUTED, "right")
            right = max(left, right - gui.measure(shown, theme.CAPTION) - 6)
        gui.groove(left, right, row.centery - 1)
        toggle = partial(gui.folds.__setitem__, key, not is_open)
        gui.control(key, row, toggle, tip=aside * (shown != aside))
        return is_open

    def pair(
        self,
        label: str,
        value: str,
        colour: Colour = theme.TEXT,
        style: Style = theme.BODY,
        tip: str = "",
    ) -> Rect:
        """Add a label, with a figure at its right."""
        figure = Style("bold", style.size)
        room = self.width - self.gui.measure(value, figure) - GAP
        lines = self.gui.wrap(label, max(40, room), style)
        row = self.take(len(lines) * style.line, 3)
        self.gui.explain(row, tip)
        self.gui.paragraph(label, Rect(row.topleft, (max(40, room), 0)), style, colour)
        self.gui.text(value, Rect(row.topleft, (row.width, style.line)), figure, colour, "right")
        return row

    def buttons(self, *buttons: Button, height: int = ROW, stretch: bool = True) -> None:
        """Add some buttons, with as many to a row as fit."""
        rows = self._rows(buttons, self.width)
        if stretch and len(rows) > 1:  # The same number of rows, but of even length.
            narrower = (self._rows(buttons, self.width * share // 20) for share in range(10, 21))
            rows = next(even for even in narrower if len(even) == len(rows))
        for number, row in enumerate(rows, 1):
            place = self.take(height, 6 if number == len(rows) else TIGHT)
            spare = (self.width - self._span(row)) / len(row)
            left = float(place.left)
            for button in row:
                width = self.gui.button_width(button) + (spare if stretch else min(0, spare))
                self.gui.button(Rect(round(left), place.top, round(width), height), button)
                left += width + TIGHT

    def commands(self, *buttons: Button, height: int = ROW) -> None:
        """Add a row in which the primary button takes all the spare room, and so stands out."""
        spare = self.width - self._span(buttons)
        if spare < 0 or not any(button.primary for button in buttons):
            self.buttons(*buttons, height=height)
            return
        row = self.take(height)
        for button in buttons:
            row.width = self.gui.button_width(button) + spare * button.primary
            self.gui.button(row.copy(), button)
            row.left = row.right + TIGHT

    def _rows(self, buttons: Sequence[Button], width: int) -> list[list[Button]]:
        rows: list[list[Button]] = []
        used = width
        for button in buttons:
            least = self.gui.button_width(button) - _SQUEEZE + TIGHT
            if used + least > width + TIGHT:
                rows.append([])
                used = 0
            rows[-1].append(button)
            used += least
        return rows

    def _span(self, row: Sequence[Button]) -> int:
        return sum(self.gui.button_width(button) + TIGHT for button in row) - TIGHT

    def choice(
        self,
        key: str,
        labels: Mapping[T, str],
        chosen: T | None,
        choose: Callable[[T], object],
        **layout: Any,
    ) -> None:
        buttons = (
            Button(f"{key} {value}", label, partial(choose, value), value == chosen)
            for value, label in labels.items()
        )
        self.buttons(*buttons, **layout)

    def tabs(self, *tabs: Button, height: int = 26) -> None:
        """Add a row of index tabs that stand on a line. Too many for one row become buttons."""
        gui = self.gui
        if not self.fits_tabs(tabs):
            self.buttons(*tabs, height=height)
            return
        row = self.take(height)
        spare, left = (
            (self.width - self._span(tabs) + 2 * (len(tabs) - 1)) / len(tabs),
            float(row.left),
        )
        for tab in tabs:
            width = gui.button_width(tab) + spare
            drop = 0 if tab.selected else 2
            place = Rect(round(left), row.top + drop, round(width), height - drop + 1)
            with gui.clip(row):
                gui.button(place, tab)
            left += width + TIGHT - 2
        gui.box(Rect(row.left, row.bottom - 2, row.width, 2), plates.IVORY.bottom)

    def fits_tabs(self, tabs: Sequence[Button]) -> bool:
        return self._span(tabs) - _SQUEEZE * len(tabs) <= self.width

    def check(self, key: str, label: str, on: bool, toggle: Action, tip: str = "") -> None:
        gui = self.gui
        lines = gui.wrap(label, self.width - 26)
        row = self.take(len(lines) * theme.BODY.line + 4, 3)
        box = Rect(row.left, row.top + 3, 17, 17)
        gui.control(key, row, toggle, tip=tip)
        finish = plates.enamel(theme.SELECTED) if on else plates.WELL._replace(edge=theme.FAINT)
        gui.plate(box, finish.lit() if gui.hovering(key) else finish, 3)
        if on:
            gui.icon("tick", box.inflate(-4, -4), theme.NAVY)
        gui.paragraph(label, Rect(row.left + 26, row.top + 2, row.width - 26, 0))

    def labelled(self, label: str, width: int) -> Rect:
        """Add a label, and return the place for its control: at its right, or else beneath."""
        if self.gui.measure(label) + GAP + width > self.width:
            self.text(label, gap=2)
            return self.take(ROW)
        row = self.take(ROW)
        self.gui.text(label, row)
        return Rect(row.right - width, row.top, width, ROW)

    def stepper(
        self,
        key: str,
        label: str,
        value: T,
        values: Sequence[T],
        choose: Callable[[T], object],
        shown: str = "",
        tip: str = "",
        least: int = 64,
    ) -> None:
        shown = shown or str(value)
        place = self.labelled(
            label, max(least, self.gui.measure(shown, theme.STRONG) + 12) + 2 * ROW
        )
        self.gui.explain(Rect(self.rect.left, place.top, self.width, ROW), tip)
        self.gui.plate(place.inflate(-ROW, -2), plates.WELL)
        now = values.index(value) if value in values else -1
        for name, sign, index, left in (
            ("less", "minus", now - 1, place.left),
            ("more", "plus", now + 1, place.right - ROW),
        ):
            within = 0 <= index < len(values)
            action = partial(choose, values[index] if within else value)
            self.gui.button(
                Rect(left, place.top, ROW, ROW),
                Button(f"{key} {name}", "", action, enabled=within, tip=tip, icon=sign),
            )
        self.gui.text(shown, place.inflate(-2 * ROW, 0), theme.STRONG, align="centre")

    def entry(
        self, key: str, text: str, take: Callable[[str], object], hint: str = "", **more: Any
    ) -> None:
        self.gui.entry(key, self.take(ROW), text, take, hint, **more)

    def item(
        self, key: str, title: str, detail: str, action: Action, selected: bool = False
    ) -> Rect:
        """Add a row of a list: a title, and perhaps a line about it."""
        gui, room = self.gui, self.width - 2 * GAP
        lines, details = (
            gui.wrap(title, room, theme.STRONG),
            gui.wrap(detail, room, theme.SMALL) if detail else (),
        )
        row = self.take(len(lines) * theme.STRONG.line + len(details) * theme.SMALL.line + 10, 2)
        gui.control(key, row, action)
        if selected or gui.hovering(key):
            gui.plate(row, plates.STEEL if selected else plates.DULL.lit())
        if selected:
            gui.box(Rect(row.left + 1, row.top + 6, 3, row.height - 12), theme.SELECTED)
        inner = row.inflate(-2 * GAP, -10)
        inner.top += gui.paragraph(title, inner, theme.STRONG)
        if detail:
            gui.paragraph(detail, inner, theme.SMALL, theme.MUTED)
        return row


@contextmanager
def scrolled(gui: Gui, key: str, rect: Rect, least_width: int = 0) -> Iterator[Column]:
    with gui.scrolling(key, rect, least_width) as contents:
        yield Column(gui, contents)


def measured(gui: Gui, width: int, fill: Callable[[Column], object]) -> int:
    """The height that some widgets take, found by laying them out where nothing shows."""
    controls = gui.controls
    count, default, written, clipped = (
        len(controls.all),
        controls.default,
        len(gui.written),
        len(gui.clipped),
    )
    column = Column(gui, Rect(0, 0, width, 0))
    with gui.clip(Rect(0, 0, 0, 0)):
        fill(column)
    del controls.all[count:], gui.written[written:], gui.clipped[clipped:]
    controls.default = default
    return column.rect.height


def card(gui: Gui, key: str, place: Rect, fill: Callable[[Column], object]) -> Rect:
    """Draw a dark card as tall as its contents, and return its place."""
    place = Rect(place.topleft, (place.width, measured(gui, place.width - 20, fill) + 12))
    gui.shadow(place, 6)
    gui.plate(place, plates.CARD, 6)
    gui.cover(key, place)
    fill(Column(gui, Rect(place.left + 10, place.top + 8, place.width - 20, 0)))
    return place
