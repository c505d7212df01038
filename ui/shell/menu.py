"""The main menu: a painting, the name, and one plain thing to press."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pygame import Rect

from engine.storage import saved_games
from ui.kit import art, painting, theme
from ui.kit.column import Column, measured, scrolled
from ui.kit.gui import BAR, Button, Gui
from ui.kit.stationery import fitted
from ui.kit.theme import Style
from ui.shell.front import Front, MenuEntry
from ui.shell.places import FriendsElsewhere, MoreGames, SavedGame
from ui.shell.preferences import Preferences
from ui.shell.saves import SavesBrowser, progress_line
from ui.shell.screen import Screen, Shell
from ui.version import VERSION
from ui.words.language import _

_WIDTH = 350
_LOGOTYPE_WIDTH = 560
_FOOT_ROW = 34
_ROOMY = 560  # In a window less tall than this, the entries lose the lines that explain them.
# The size of the entries, and whether they are explained. The first of these that fits is used.
_SETTINGS = ((23, True), (18, True), (18, False), (16, False), (14, False))
_LESSER = "learn", "saved", "make", "look up"  # The sections in the band along the foot.
_CREAM = (246, 234, 204)
_MIST = (188, 204, 216)
_BAND = (5, 10, 19, 190)


class MainMenu(Screen):
    def __init__(self, app: Shell, fronts: Sequence[Front]) -> None:
        super().__init__(app)
        saved_games.sweep()
        self._fronts = fronts
        self._latest = saved_games.latest_unfinished()

    def _entries(self) -> list[MenuEntry]:
        app = self.app
        entries = [entry for front in self._fronts for entry in front.menu_entries(app)]
        if latest := self._latest:
            go_on = Button("continue", _("Continue"), partial(app.go, SavedGame(latest.path)))
            entries.insert(0, MenuEntry("play", go_on, True, progress_line(latest)))
        if any(entry.section == "shelf" for entry in entries):
            more = Button("more games", _("More games"), partial(app.go, MoreGames()))
            entries.append(MenuEntry("play", more, detail=_("Whole campaigns, and card games")))
        go_elsewhere = partial(app.go, FriendsElsewhere())
        elsewhere = Button("elsewhere", _("Play a friend elsewhere"), go_elsewhere)
        return [
            *entries,
            MenuEntry("play", elsewhere, detail=_("Live, or by e-mail")),
            MenuEntry(
                "saved", Button("saves", _("Saved games"), lambda: app.open(SavesBrowser(app)))
            ),
            MenuEntry(
                "look up", Button("settings", _("Settings"), lambda: app.open(Preferences(app)))
            ),
            MenuEntry("look up", Button("quit", _("Quit"), app.quit)),
        ]

    def draw(self, gui: Gui) -> None:
        area, entries = gui.area, self._entries()
        roomy, left = area.height >= _ROOMY, area.width // 20
        top = self._draw_cover(gui, left, roomy)
        due = _due(entries)
        lesser = [e.button for n in _LESSER for e in entries if e.section == n and e is not due]
        bottom = _draw_foot(gui, lesser, left)
        width = min(_WIDTH, area.width * 9 // 20)
        for size, detailed in _SETTINGS if roomy else _SETTINGS[2:]:
            choices = partial(_choices, entries=entries, size=size, detailed=detailed)
            if (spare := bottom - top - 4 - measured(gui, width, choices)) >= 0:
                break
        top += max(0, spare) // 3
        with scrolled(gui, "menu", Rect(left, top, width + BAR, bottom - top - 4)) as column:
            choices(column)

    def _draw_cover(self, gui: Gui, left: int, roomy: bool) -> int:
        """Draw the painting and the name, and return where the room beneath the name begins."""
        cover, area = self._fronts[0].cover(), gui.area
        if not cover:
            gui.surface.fill(theme.NAVY)
            return theme.MARGIN
        gui.surface.blit(painting.painting(cover.behind, cover.before, gui.surface.size))
        width = min(area.width * 9 // 20, max(_LOGOTYPE_WIDTH, area.height * 3 // 4))
        name, top = art.picture(cover.logotype, (gui.px(width),) * 2), area.height // 24
        gui.surface.blit(name, (gui.px(left - 4), gui.px(top)))
        top += round(name.height / gui.scale)
        if roomy:
            style = fitted(gui, cover.tagline, width, "chart", 21, 12)
            gui.text(cover.tagline, Rect(left, top - 2, width, 28), style, _CREAM)
            top += 32
        return top + 4


def _due(entries: Sequence[MenuEntry]) -> MenuEntry | None:
    return next((entry for entry in entries if entry.due), None)


def _choices(column: Column, entries: Sequence[MenuEntry], size: int, detailed: bool) -> None:
    if first := _due(entries):
        _draw_next(column, first)
    for entry in entries:
        if entry.section == "play" and entry is not first:
            button = entry.button if detailed else replace(entry.button, tip=entry.detail)
            _draw_entry(column, button, entry.detail if detailed else "", size)


def _draw_next(column: Column, entry: MenuEntry) -> None:
    """The one brass plate, which Enter presses."""
    gui, button, room = column.gui, entry.button, column.width - 62
    details = gui.wrap(entry.detail, room, theme.SMALL) if entry.detail else ()
    place = column.take(50 + len(details) * theme.SMALL.line, 14)
    gui.shadow(place, 12)
    face, ink = gui.button_face(place, replace(button, primary=True))
    label, line = button.label.upper(), Rect(face.left + 18, face.top + 9, room, 30)
    gui.text(label, line, fitted(gui, label, room, "display", 23, 12), ink)
    gui.paragraph(entry.detail, line.move(0, 30), theme.SMALL, ink)
    gui.icon("next", Rect(face.right - 38, face.centery - 11, 22, 22), ink)


def _draw_entry(column: Column, button: Button, detail: str, size: int) -> None:
    gui, lit, room = column.gui, column.gui.hovering(button.key), column.width - 24
    details = gui.wrap(detail, room, theme.SMALL) if detail else ()
    place = column.take(size + 14 + len(details) * theme.SMALL.line, 2)
    gui.control(button.key, place, button.action, tip=button.tip)
    if lit:
        gui.box(place, (*_MIST, 34), theme.RADIUS)
        gui.box(Rect(place.left, place.top + 6, 3, place.height - 12), _CREAM)
    label, line = button.label.upper(), Rect(place.left + 18, place.top + 3, room, size + 6)
    gui.text(
        label, line, fitted(gui, label, room, "display", size, 11), theme.WHITE if lit else _CREAM
    )
    gui.paragraph(detail, line.move(0, size + 5), theme.SMALL, _MIST)


def _draw_foot(gui: Gui, buttons: Sequence[Button], left: int) -> int:
    """Draw the lesser entries in a band along the foot, and return the band's top."""
    area, style = gui.area, Style("bold", 13)
    places, x, y = [], left + 4, 0
    for button in buttons:
        width = gui.measure(button.label, style) + 28
        if x + width > area.width:
            x, y = left + 4, y + _FOOT_ROW - 6
        places.append(Rect(x, y + 5, width, _FOOT_ROW - 6))
        x += width
    top = area.height - y - _FOOT_ROW - 4
    gui.box(Rect(0, top, area.width + 1, area.height - top + 1), _BAND)
    for button, place in zip(buttons, places, strict=True):
        place.top += top
        if lit := gui.hovering(button.key):
            gui.box(place, (*_MIST, 34), theme.RADIUS)
        gui.text(button.label, place, style, theme.WHITE if lit else _MIST, "centre")
        gui.control(button.key, place, button.action, tip=button.tip)
    edition = _("Unofficial edition · version {version}").format(version=VERSION)
    rest = Rect(x, top + y + 5, area.width - x - theme.MARGIN, _FOOT_ROW - 6)
    if gui.measure(edition, theme.SMALL) <= rest.width:
        gui.text(edition, rest, theme.SMALL, theme.MUTED, "right")
    return top
