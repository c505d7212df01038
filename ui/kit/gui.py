"""The widgets. A screen draws itself whole each frame, and declares its controls as it goes."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

import pygame
from pygame import Rect

from ui.kit import lettering, plates, theme
from ui.kit.canvas import Canvas
from ui.kit.controls import Action, Control, Controls, Pixel
from ui.kit.entries import Entry, Field
from ui.kit.shapes import Stamp
from ui.kit.theme import Colour, Style

TIP_DELAY = 0.35
BAR = 10  # The room kept for a scroll bar.
ICON = 16
_TIP_WIDTH = 380
_QUIET = (130, 149, 171)  # A quiet button's ink, which is brighter than a disabled one's.
_COMMANDS = theme.COMMAND, theme.SECTION  # A primary button takes the first that fits.
_SECTION = re.compile(r"§([0-9]+(?:\.[0-9]+)*)")


@dataclass
class Button:
    """A button to draw. A `primary` one is the next thing to do, and Enter presses it.

    `icon` names a file of `assets/art/icons`. It is left out where only the label fits. A
    primary button that is `grave` does harm, and is red in place of brass. A `quiet` button
    works, but is drawn a step duller, because it is of little use just now.
    """

    key: str
    label: str
    action: Action
    selected: bool = False
    enabled: bool = True
    primary: bool = False
    tip: str = ""
    icon: str = ""
    grave: bool = False
    quiet: bool = False


@dataclass
class Scroll:
    """How far a scrolling area is moved, and how large its contents were last drawn."""

    x: float = 0
    y: float = 0
    width: int = 0
    height: int = 0


class _Kept(NamedTuple):
    controls: list[Control]
    shortcuts: dict[tuple[int, bool], Action]
    default: Action | None
    written: list[str]
    laid: list[Stamp]


class Gui(Canvas):
    def __init__(self, surface: pygame.Surface, scale: float) -> None:
        super().__init__(surface, scale)
        self.controls = Controls()
        self.on_rule: Callable[[str], object] | None = None
        self.again = False  # Set when drawing changed something that the frame should show.
        self.reveal = ""  # A control to scroll into view.
        self.asked_for: str | None = None  # While it is set, only a button with this key is brass.
        self.tip = ""
        self.tip_avoids = Rect(0, 0, 0, 0)  # The pixels that a tip at the pointer should not hide.
        self.tip_subject = Rect(0, 0, 0, 0)  # The pixels of what that tip is about, with its name.
        self.tip_home = Rect(0, 0, 0, 0)  # The pixels within which that tip is best kept.
        self.scrolls: dict[str, Scroll] = {}
        self.folds: dict[str, bool] = {}  # The folds that the player has opened or shut.
        self._entries: dict[str, Entry] = {}
        self._scroller = ""
        self._kept: dict[str, _Kept] = {}
        self._overlaid = False  # Whether a tip or a notice lies over the last frame.
        self.board_only = False
        self.unfinished = False  # Set by a board that has more to draw in the next frame.

    def begin(self, board_only: bool = False) -> None:
        """Start a frame. `board_only` says that the player has only pointed at the board."""
        self.board_only, self.unfinished = board_only, False
        if not board_only or self._overlaid:
            self._kept = {}
        self._overlaid = False
        self.controls.clear()
        self.clipped, self.written, self.tip, self.again = [], [], "", False
        self.asked_for = None
        self.tip_avoids = self.tip_subject = self.tip_home = Rect(0, 0, 0, 0)
        self.surface.set_clip(None)

    def end(self) -> None:
        controls = self.controls
        before = controls.hovered, controls.focus
        controls.settle()
        controls.focus_moved, self.reveal = False, ""
        self.again |= before != (controls.hovered, controls.focus)
        for key in [key for key in self._entries if not controls.find(key)]:
            self._entries.pop(key).close()
        focused, hovered = controls.find(controls.focus), controls.find(controls.hovered)
        if focused and not focused.entry:
            pygame.draw.rect(self.surface, theme.WHITE, focused.rect.inflate(4, 4), 2, self.px(6))
        if controls.notice:
            self._draw_notice(controls.notice.text)
        self.tip = self.tip or (hovered.tip if hovered and not controls.resting_on(hovered) else "")
        if self.tip and not controls.pressed and controls.clock - controls.last_input >= TIP_DELAY:
            self._draw_tip(hovered)

    def keeping(self, key: str, draw: Action, *, floating: bool = False) -> None:
        """Draw a part of the screen, or reuse it if the player only pointed at the board.

        A `floating` part lies over the board, so its pictures are laid again in each frame. It
        may draw only with `lay`, as plates, shadows, pictures and text do, and must not clip.
        """
        controls = self.controls
        if kept := self._kept.get(key):
            controls.all += kept.controls
            controls.shortcuts |= kept.shortcuts
            controls.default = kept.default
            self.written += kept.written
            self.surface.fblits(kept.laid)
            return
        count, words, keys = len(controls.all), len(self.written), dict(controls.shortcuts)
        laid: list[Stamp] = []
        self._laid = laid if floating else None
        try:
            draw()
        finally:
            self._laid = None
        added = {k: action for k, action in controls.shortcuts.items() if keys.get(k) is not action}
        written = self.written[words:]
        self._kept[key] = _Kept(controls.all[count:], added, controls.default, written, laid)

    def forget(self) -> None:
        """Drop every trace of the screen before: focus, typed text and scrolling."""
        self.controls.focus = ""
        for entry in self._entries.values():
            entry.close()
        self._entries, self.scrolls, self._kept, self.tip = {}, {}, {}, ""
        self.folds = {}
        self.controls.clear()
        self.controls.pressed = self.controls.hovered = ""
        self.controls.notice = None

    def notify(self, text: str, *, fleeting: bool = False) -> None:
        """Say something briefly at the foot of the window, without stopping the player."""
        self.controls.notify(text, fleeting=fleeting)

    def tick(self, seconds: float) -> None:
        self.controls.clock += seconds
        if entry := self._entries.get(self.controls.focus):
            entry.tick(seconds)

    @property
    def typing(self) -> bool:
        return self.controls.focus in self._entries

    def veil(self) -> None:
        """Dim what is drawn so far, and put it out of reach."""
        self.surface.fill((110, 116, 128), special_flags=pygame.BLEND_RGB_MULT)
        self.controls.clear()
        self.clipped, self.written, self.tip = [], [], ""

    def control(self, key: str, rect: Rect, action: Action | None = None, **more: Any) -> Control:
        return self._control(key, self.pixels(rect), action, **more)

    def _control(self, key: str, place: Rect, action: Action | None, **more: Any) -> Control:
        shown = place.clip(self.surface.get_clip())
        control = Control(key, shown, place, action, scroller=self._scroller, **more)
        self.controls.all.append(control)
        return control

    def cover(self, key: str, rect: Rect, tip: str = "") -> None:
        """Declare an area that does nothing but keep the pointer from what lies under it."""
        self.control(key, rect, focusable=False, tip=tip)

    def explain(self, rect: Rect, tip: str) -> None:
        """Hang a tooltip on a figure. Declare any link or button that lies on it afterwards."""
        if tip:
            self.cover(f"about {rect.left},{rect.top}", rect, tip)

    def shortcut(self, key: int, action: Action, *, ctrl: bool = False) -> None:
        self.controls.shortcuts[key, ctrl] = action

    def focus_on(self, key: str) -> None:
        self.controls.focus, self.controls.focus_moved = key, True

    def next_field(self) -> None:
        self.controls.tab(1)

    def hovering(self, key: str) -> bool:
        return self.controls.hovered == key

    def after_text(self, text: str, drawn: Rect, style: Style) -> None:
        """Turn each § number in the text just drawn into a link to the rules reference."""
        if "§" not in text or not (open_rule := self.on_rule):
            return
        size = self.px(style.size)
        # The pen's line is so tall that its foot lies outside a slip.
        rule = drawn.centery + round(size * 0.4) if style.face == "pen" else drawn.bottom - 1
        for found in _SECTION.finditer(text):
            left, right = (lettering.width(text[:n], style.face, size) for n in found.span())
            place = Rect(drawn.left + left, drawn.top, right - left, drawn.height)
            self.surface.fill(theme.LINK, (place.left, rule, place.width, 1))
            key = f"§{found[1]} {place.topleft}"
            self._control(key, place, partial(open_rule, found[1]), focusable=False)

    def button(self, rect: Rect, button: Button, style: Style = theme.BUTTON) -> None:
        face, ink = self.button_face(rect, button)
        label = button.label
        if button.primary and style == theme.BUTTON:
            roomy = (s for s in _COMMANDS if self.measure(label.upper(), s) <= face.width - 8)
            if command := next(roomy, None):
                label, style = label.upper(), command
        words = self.measure(label, style) if label else 0
        side = min(max(ICON, style.size), face.height - 6)
        both = side + (words + 4 if label else 0)
        place = face.inflate(-6, 0)
        if button.icon and (both <= place.width or not label):
            left = face.centerx - both // 2
            self.icon(button.icon, Rect(left, face.centery - side // 2, side, side), ink)
            place = Rect(left + side + 4, face.top, words, face.height)
        if label:
            on_rule, self.on_rule = self.on_rule, None
            self.text(label, place, style, ink, "centre")
            self.on_rule, self.written[-1] = on_rule, button.label

    def button_face(self, rect: Rect, button: Button) -> tuple[Rect, Colour]:
        """Draw a button with nothing on it, and return the place and the ink for its legend."""
        finish, ink = plates.STEEL, theme.TEXT
        if not button.enabled:
            finish, ink = plates.DULL, theme.FAINT
        elif button.primary:
            due = not button.quiet if self.asked_for is None else button.key == self.asked_for
            if button.grave:
                finish, ink = plates.RED, theme.WHITE
            elif due:
                finish, ink = plates.BRASS, (38, 25, 6)
            self.controls.default = button.action
        elif button.selected:
            finish, ink = plates.IVORY, theme.NAVY
        elif button.quiet:
            finish, ink = plates.DULL, _QUIET
        lit = button.enabled and self.hovering(button.key)
        held = lit and self.controls.pressed == button.key
        self.plate(rect, finish.pressed() if held else finish.lit() if lit else finish)
        action = button.action if button.enabled else None
        self.control(
            button.key, rect, action, tip=button.tip, focusable=button.enabled, is_button=True
        )
        return rect.move(0, held), ink

    def button_width(self, button: Button) -> int:
        if not button.label:
            return ICON + 16
        return self.measure(button.label, theme.BUTTON) + 18 + (ICON + 4 if button.icon else 0)

    def entry(
        self,
        key: str,
        rect: Rect,
        text: str,
        take: Callable[[str], object],
        hint: str = "",
        **more: Any,
    ) -> None:
        """A text field that shows `text`. `Field` explains `take` and the rest."""
        controls, place, field = self.controls, self.pixels(rect), Field(take, **more)
        field.live |= field.secret  # A PIN is only ever tried, whole, by its button.
        if key not in self._entries:
            self._entries[key] = Entry(field, partial(controls.notify, about=key))
        entry, focused = self._entries[key], controls.focus == key
        entry.field = field
        entry.show(text, place, self.scale, focused)
        if focused:
            controls.entry = entry
            # An input method's list of candidates opens beside this, given in window units.
            pygame.key.set_text_input_rect([round(n / controls.density) for n in place])
            if controls.focus_moved and not field.lines:
                entry.select_all()  # Reached by Tab, so that typing replaces it.
        entry.draw(self.surface, place)
        self.box(Rect(rect.left + 2, rect.top + 1, rect.width - 4, 2), (*plates.BLACK, 150))
        if hint and not (entry.text or entry.composition):
            self.text(
                hint,
                Rect(rect.left + 10, rect.top, rect.width - 16, min(rect.height, theme.ROW)),
                theme.SMALL,
                theme.FAINT,
            )
        if controls.notice and controls.notice.about == key:
            self.box(rect, theme.DANGER, theme.RADIUS, 1)
        elif focused:
            self.box(rect, theme.SELECTED, theme.RADIUS, 1)
        self.control(key, rect, entry=entry)

    def slider(
        self, key: str, rect: Rect, share: float, move: Callable[[float], object], step: float
    ) -> None:
        rail = Rect(rect.left + 8, rect.centery - 2, rect.width - 16, 4)
        place = self.pixels(rail)

        def follow(at: Pixel, _: object = None) -> None:
            move(min(1.0, max(0.0, (at[0] - place.left) / place.width)))

        slot, reach = rail.inflate(4, 4), round(rail.width * share)
        self.plate(slot, plates.WELL)
        filled = Rect(slot.left + 1, slot.top + 1, reach + 2, slot.height - 2)
        self.plate(filled, plates.enamel(theme.GAUGE_BLUE), 3)
        knob = plates.enamel(theme.SELECTED)
        self.stud((rail.left + reach, rect.centery), 9, knob.lit() if self.hovering(key) else knob)
        self.control(
            key,
            rect,
            press=follow,
            drag=follow,
            nudge=lambda by: move(min(1.0, max(0.0, share + by * step))),
        )

    @contextmanager
    def scrolling(self, key: str, rect: Rect, least_width: int = 0) -> Iterator[Rect]:
        """Open a scrolling area, and yield its contents' rectangle. The caller sets the height."""
        scroll = self.scrolls.setdefault(key, Scroll())
        width = max(least_width, rect.width - BAR)
        contents = Rect(rect.left - round(scroll.x), rect.top - round(scroll.y), width, 0)

        def wheel(_: Pixel, across: float, down: float) -> None:
            across, down = (across - down, 0) if self.controls.shift else (across, down)
            scroll.x, scroll.y = scroll.x + 48 * across, scroll.y - 48 * down

        self.control(f"{key} area", rect, wheel=wheel, focusable=False)
        outer, self._scroller = self._scroller, key
        first = len(self.controls.all)
        with self.clip(rect):
            yield contents
        self._scroller = outer
        scroll.width, scroll.height = width, contents.height + (BAR if width > rect.width else 0)
        self._keep_in_range(scroll, rect, self.controls.all[first:])
        self._scroll_bars(key, scroll, rect)

    def _keep_in_range(self, scroll: Scroll, rect: Rect, inside: list[Control]) -> None:
        before, frame = (scroll.x, scroll.y), self.pixels(rect)
        wanted = self.reveal or (self.controls.focus if self.controls.focus_moved else "")
        if focused := next((c for c in inside if wanted in (c.key, c.key.split(" ")[0])), None):
            place = focused.whole.inflate(8, 8).clamp(frame)
            scroll.x += (focused.whole.centerx - place.centerx) / self.scale
            scroll.y += (focused.whole.centery - place.centery) / self.scale
        scroll.x = max(0, min(scroll.x, scroll.width - rect.width))
        scroll.y = max(0, min(scroll.y, scroll.height - rect.height))
        self.again |= before != (scroll.x, scroll.y)

    def _scroll_bars(self, key: str, scroll: Scroll, rect: Rect) -> None:
        if scroll.height > rect.height:
            length = max(24, rect.height**2 // scroll.height)
            ratio = (scroll.height - rect.height) / max(1, rect.height - length)
            thumb = Rect(rect.right - 7, rect.top + round(scroll.y / ratio), 7, length)

            def down(_: Pixel, by: Pixel) -> None:
                scroll.y += by[1] / self.scale * ratio

            def page(by: int) -> None:
                scroll.y += by * rect.height * 0.8

            self._thumb(f"{key} bar", thumb, Rect(thumb.left, rect.top, 7, rect.height))
            self.control(f"{key} bar", thumb.inflate(6, 0), drag=down, nudge=page)
            for shortcut, by in ((pygame.K_PAGEUP, -1), (pygame.K_PAGEDOWN, 1)):
                self.shortcut(shortcut, partial(page, by))
        if scroll.width > rect.width:
            length = max(24, rect.width**2 // scroll.width)
            rate = (scroll.width - rect.width) / max(1, rect.width - length)
            thumb = Rect(rect.left + round(scroll.x / rate), rect.bottom - 7, length, 7)

            def across(_: Pixel, by: Pixel) -> None:
                scroll.x += by[0] / self.scale * rate

            self._thumb(f"{key} across", thumb, Rect(rect.left, thumb.top, rect.width, 7))
            self.control(
                f"{key} across",
                thumb.inflate(0, 6),
                drag=across,
                nudge=lambda by: across((0, 0), (40 * by, 0)),
            )

    def _thumb(self, key: str, thumb: Rect, track: Rect) -> None:
        self.box(track, (*plates.BLACK, 110), 3)
        finish = plates.enamel(theme.FAINT)
        lit = key in (self.controls.hovered, self.controls.pressed)
        self.plate(thumb, finish.lit() if lit else finish, 3)

    def _draw_notice(self, text: str) -> None:
        self._overlaid = True
        lines = self.wrap(text, min(520, self.area.width - 64))
        box = Rect(0, 0, max(map(self.measure, lines)) + 28, len(lines) * theme.BODY.line + 20)
        box.midbottom = self.area.centerx, self.area.bottom - 64
        self.shadow(box)
        self.plate(box, plates.CAUTION)
        on_rule, self.on_rule = self.on_rule, None
        self.paragraph("\n".join(lines), box.inflate(-26, -20), colour=theme.WARNING)
        self.on_rule = on_rule

    def tip_place(self, size: tuple[int, int], about: Control | None) -> Rect:
        """Where a tip goes: by the pointer, and clear of whatever it explains."""
        x, y = (round(n / self.scale) for n in self.controls.mouse)
        box, room = Rect((x + 14, y + 20), size), self.area.inflate(-8, -8)
        owner = Rect(x, y, 0, 0)
        if about and (about.action or about.is_button):
            owner = Rect([round(n / self.scale) for n in about.rect])
            box.top = owner.bottom + 6
        if box.bottom > self.area.bottom:
            box.bottom = owner.top - 6
            # What stands over a button at the window's foot is the warning to read before it.
            if box.height <= owner.height + 4:
                box.midright = owner.left - 6, owner.centery
                if box.left < room.left:
                    box.left = owner.right + 6
        if owner.width:
            return box.clamp(room)
        avoided, subject, home = (
            Rect([round(n / self.scale) for n in each])
            for each in (self.tip_avoids, self.tip_subject, self.tip_home)
        )
        left, top = x - 14 - box.width, y - 20 - box.height
        corners = [box.topleft, (left, box.top), (box.left, top), (left, top)]
        if subject:
            level = subject.centery - box.height // 2
            corners += [(subject.right, level), (subject.left - box.width, level)]
            corners += [(box.left, subject.bottom), (box.left, subject.top - box.height)]

        def harm(place: Rect) -> tuple[bool, ...]:
            hides = place.collidepoint(x, y), place.colliderect(subject)
            return *hides, not home.contains(place), place.colliderect(avoided)

        return min((Rect(corner, size).clamp(room) for corner in corners), key=harm)

    def _draw_tip(self, about: Control | None) -> None:
        self._overlaid = True
        # A short first line with more beneath it is the tip's title.
        title, _, rest = self.tip.partition("\n")
        if not rest or title.endswith(".") or self.measure(title, theme.READING) > _TIP_WIDTH:
            title, rest = "", self.tip
        lines = [(title, theme.READING)] if title else []
        lines += [(line, theme.SMALL) for line in self.wrap(rest, _TIP_WIDTH, theme.SMALL)]
        width = max(self.measure(*line) for line in lines) + 20
        box = self.tip_place((width, len(lines) * theme.SMALL.line + 14), about)
        self.shadow(box)
        self.plate(box, plates.PAPER, 3)
        on_rule, self.on_rule = self.on_rule, None
        row = Rect(box.left + 10, box.top + 7, width - 18, theme.SMALL.line)
        for number, (line, style) in enumerate(lines):
            self.text(line, row.move(0, number * row.height), style, theme.PRINT)
        self.on_rule = on_rule
