"""The list of saved games. It shows the scenario, the players, the turn and the date: no secret."""

from datetime import date, datetime
from functools import partial

from pygame import Rect

from engine.storage import folders, saved_games
from engine.storage.save_format import Summary
from engine.storage.saved_games import SaveFile
from ui.kit import plates, theme
from ui.kit.column import Column
from ui.kit.gui import Button, Gui
from ui.kit.stationery import FADED
from ui.shell.front import Front
from ui.shell.places import SavedGame
from ui.shell.ready_file import folder_button
from ui.shell.screen import Dialog, Message, Shell
from ui.shell.shelf import draw_lid
from ui.words.language import _, from_data
from ui.words.players import LEVEL_TITLES
from ui.words.progress import battle_of

_ROW = 76
_PICTURE = 140
_ROOMY = 560  # A narrower row has no room for its picture.
_STUB = 120  # The end of a row, which holds its date and how far the game has got.


def _when(save: SaveFile) -> str:
    try:
        summary = save.summary
        when = summary.saved.astimezone() if summary else datetime.fromtimestamp(save.modified)
    except (OverflowError, OSError, ValueError):  # It lies beyond this system's calendar.
        return _("date unknown")
    days = {0: _("Today"), 1: _("Yesterday")}
    return f"{days.get((date.today() - when.date()).days, f'{when:%Y-%m-%d}')} {when:%H:%M}"


def players_line(summary: Summary, front: Front | None) -> str:
    """Who plays a saved game. An old save does not say."""
    people = [seat for seat, computer in summary.players.items() if not computer]
    levels = [_(title) for name, title in LEVEL_TITLES.items() if name in summary.players.values()]
    if len(people) > 1:
        return _("{count} players at this screen").format(count=len(people))
    if not people:
        return _("Played by the computer") if summary.players else ""
    try:
        seat = front.seat_name(people[0]) if front else ""
    except (LookupError, ValueError):  # No checksum covers a summary.
        seat = ""
    against = _("Opponent: {level}").format(level=", ".join(levels)) if levels else ""
    return " · ".join(filter(None, (seat, against)))


def summary_line(save: SaveFile) -> str:
    return f"{progress_line(save)} · {_when(save)}"


def progress_line(save: SaveFile) -> str:
    summary = save.summary
    return f"{from_data(summary.title)} · {_stage(summary)}" if summary else _("Cannot be read")


def _share_played(summary: Summary) -> float:
    share = summary.turn / max(1, summary.turns)
    if summary.battles:
        share = (summary.battle - 1 + share) / summary.battles
    return 1 if summary.over else min(1, max(0, share))


def _stage(summary: Summary) -> str:
    turn = (
        _("finished")
        if summary.over
        else _("Turn {turn} of {turns}").format(turn=summary.turn, turns=summary.turns)
    )
    if summary.battle and not summary.over:
        battle = battle_of(summary.battle, summary.battles, summary.game)
        turn = f"{battle} · {turn}" if summary.turn else battle
    return turn


class SavesBrowser(Dialog):
    width = 760

    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        self.title = _("Saved games")
        self._saves = saved_games.newest_first()
        self._chosen = 0
        self._pictures = {
            game: next((each.picture for each in front.menu_entries(app) if each.picture), "")
            for game, front in app.fronts.items()
        }

    def _choose(self, number: int) -> None:
        self._chosen = number

    def contents(self, column: Column) -> None:
        if not self._saves:
            column.text(_("There are none yet. Every game saves itself as you play."))
        for number, save in enumerate(self._saves):
            self._row(column, number, save)

    def _row(self, column: Column, number: int, save: SaveFile) -> None:
        """Draw one save's row. Its file is opened only if the row is in sight, or nearly so."""
        key, choose = f"save {number}", partial(self._choose, number)
        near = Rect(column.rect.left, column.rect.bottom - _ROW, column.width, 3 * _ROW)
        if not column.gui.visible(near):
            column.gui.control(key, column.take(_ROW, 4), choose)
            return
        gui, summary, chosen = column.gui, save.summary, number == self._chosen
        name = _("Autosave") if save.automatic else (summary and summary.name) or save.path.name
        title, detail = _("Cannot be read"), name
        if summary:
            players = players_line(summary, self.app.fronts.get(summary.game))
            title, detail = from_data(summary.title), f"{_stage(summary)} · {name}\n{players}"
        indent = 14 + (_PICTURE + 5) * (column.width >= _ROOMY)
        room, style = column.width - indent - _STUB - 22, theme.Style("display", 18)
        lines = len(gui.wrap(title, room, style)) * style.line
        details = len(gui.wrap(detail, room, theme.SMALL)) * theme.SMALL.line
        row = column.take(max(_ROW, lines + details + 16), 4)
        gui.control(key, row, choose)
        finish = plates.PAPER if chosen else plates.CARD
        gui.plate(row, finish.lit() if gui.hovering(key) else finish)
        if row.width >= _ROOMY:
            self._picture(gui, Rect(row.left + 5, row.top + 5, _PICTURE, _ROW - 10), summary)
        ink, faint = (theme.PRINT, FADED) if chosen else (theme.TEXT, theme.MUTED)
        words = Rect(row.left + indent, row.top + 9, room, 0)
        gui.paragraph(title, words, style, ink)
        gui.paragraph(detail, words.move(0, lines), theme.SMALL, faint)
        stub = Rect(row.right - _STUB - 14, row.centery - 17, _STUB, 18)
        gui.text(_when(save), stub, theme.SMALL, faint, "right")
        if summary:
            rail = Rect(stub.left, stub.bottom + 7, _STUB, 5)
            gui.box(rail, theme.RULING if chosen else theme.LINE)
            rail.width = round(rail.width * _share_played(summary))
            gui.box(rail, theme.PEN if chosen else theme.GAUGE_BLUE)

    def _picture(self, gui: Gui, place: Rect, summary: Summary | None) -> None:
        """Draw the picture of the save's own set-up, or else its game's."""
        gui.plate(place, plates.WELL)
        if not (summary and gui.visible(place) and (front := self.app.fronts.get(summary.game))):
            return
        pixels = gui.pixels(place)
        if own := front.illustration(summary.title, pixels.size):
            gui.surface.blit(own, pixels)
        elif name := self._pictures[summary.game]:
            draw_lid(gui, name, place)

    def actions(self) -> list[Button]:
        if not self._saves:
            return []
        app, save = self.app, self._saves[self._chosen]
        sure = Message(
            app,
            _("Delete"),
            summary_line(save),
            Button("yes", _("Delete it for good"), partial(self._delete, save)),
        )
        return [
            folder_button(app, folders.saves()),
            Button("delete", _("Delete…"), partial(app.open, sure)),
            Button("open", _("Open"), partial(app.go, SavedGame(save.path)), primary=True),
        ]

    def _delete(self, save: SaveFile) -> None:
        saved_games.discard(save.path)
        self._saves, self._chosen = saved_games.newest_first(), 0
