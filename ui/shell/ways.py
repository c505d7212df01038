"""What a way of playing a friend elsewhere provides, and how it has a game chosen."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple, Protocol

from pygame import Rect

from ui.kit import stationery, theme
from ui.kit.column import Column
from ui.kit.controls import Action
from ui.kit.gui import Button, Gui
from ui.kit.stationery import FADED, fitted
from ui.shell.front import MenuEntry
from ui.shell.screen import Choice, Dialog, Shell, Venue
from ui.shell.shelf import draw_lid
from ui.words.language import _

_LEAST_CARD = 210
_GUTTER = 12
_CAPTION = 86  # The height of the words under a card's picture.


class UnderWay(NamedTuple):
    """A row in the list of games. `due` lights its `state`, and `when` is its file's time."""

    title: str
    detail: str
    state: str
    due: bool
    when: float
    icon: str
    open: Action
    remove: Action
    over: bool = False


class Way(Protocol):
    """Live play, or play by e-mail. `text` says in a sentence or two how it works."""

    title: str
    text: str
    icon: str
    picture: str

    def buttons(self) -> Sequence[Button]: ...

    def under_way(self) -> Sequence[UnderWay]: ...


class ChooseGame(Dialog):
    """Leads to each game's own picker, whose choice then goes to `venue`."""

    width = 1000

    def __init__(self, app: Shell, venue: Venue) -> None:
        super().__init__(app)
        self.title, self._venue = _("What will you play?"), venue

    def _entries(self) -> list[MenuEntry]:
        """A game that has no picker is played in its usual set-up."""
        app, entries = self.app, []
        for front in app.fronts.values():
            own = front.menu_entries(app)
            usual = partial(self._usual, front.game_id)
            plain = [e._replace(button=replace(e.button, action=usual)) for e in own[:1]]
            entries += [entry for entry in own if entry.picker] or plain
        return entries

    def _usual(self, game_id: str) -> None:
        game = self.app.games[game_id]
        set_up = game.usual_set_up()
        self._venue.take(Choice(game, set_up, game.seats(set_up)[0]))

    def _pick(self, entry: MenuEntry) -> None:
        self.close()
        self.app.venue = self._venue
        entry.button.action()

    def contents(self, column: Column) -> None:
        entries, across = self._entries(), max(1, column.width // _LEAST_CARD)
        pitch = (column.width + _GUTTER) // across
        for first in range(0, len(entries), across):
            row = column.take(pitch * 2 // 5 + _CAPTION, _GUTTER)
            for number, entry in enumerate(entries[first : first + across]):
                place = Rect(row.left + number * pitch, row.top, pitch - _GUTTER, row.height)
                self._card(column.gui, place, entry)

    def _card(self, gui: Gui, place: Rect, entry: MenuEntry) -> None:
        key, title = entry.button.key, entry.button.label
        gui.control(key, place, partial(self._pick, entry))
        stationery.sheet(gui, place)
        picture = Rect(place.left + 5, place.top + 5, place.width - 10, place.height - _CAPTION)
        if entry.picture:
            draw_lid(gui, entry.picture, picture)
        line = Rect(place.left + 10, picture.bottom + 4, place.width - 20, 24)
        gui.text(title, line, fitted(gui, title, line.width, "display", 19, 11), theme.PRINT)
        gui.paragraph(entry.picker, line.move(0, line.height), theme.SMALL, FADED)
        if gui.hovering(key):
            gui.box(place, theme.BRASS_LIT, 2, 3)
