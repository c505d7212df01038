"""The panel while events play out on the board."""

import math
from typing import Protocol

import pygame
from pygame import Rect

from engine.games.submarino.board.hexes import Hex
from engine.games.submarino.model.events import Event
from engine.games.submarino.model.events.attacks import WeaponsBurst, WeaponsLaid
from engine.games.submarino.model.events.moves import Moved, Sailed
from engine.games.submarino.model.views import View
from engine.games.submarino.model.vocabulary import Phase
from ui.games.submarino.board.legend import Entry
from ui.games.submarino.board.painter import Painter
from ui.games.submarino.board.playback import Playback
from ui.games.submarino.moments.choosing import moments_of
from ui.games.submarino.moments.director import Director
from ui.games.submarino.moments.sequence import draw_sequence
from ui.games.submarino.moments.targets import targets_of
from ui.games.submarino.panels.arsenal import weapon_key
from ui.games.submarino.panels.gauge import idle_gauge
from ui.games.submarino.panels.panel import Panel, Tabletop
from ui.games.submarino.panels.portrait import Sitter, portrait, sitter
from ui.games.submarino.screens.charts import ChartsBrowser
from ui.games.submarino.seat import events_of
from ui.games.submarino.words.events import routine
from ui.games.submarino.words.readings import Reading
from ui.kit import theme
from ui.kit.column import Column
from ui.kit.controls import Action
from ui.kit.gui import Button, Gui
from ui.words.language import Label, _

_LOOK_AHEAD = 44  # The points of the panel that stay in sight under its latest line.
_CLOSE = 16  # With ships this near a boat, those farther off are left out of the picture.


class PlaybackTable(Tabletop, Protocol):
    """What a playback needs of the table, beyond what every panel does."""

    last_motion: float  # The time on the controls' clock when a counter last moved.

    def play(
        self, start: View, events: list[Event], then: Action, *, onward: Label | None = None
    ) -> None:
        """Play events out from a view."""

    def hear(self, event: Event, name: str = "") -> None:
        """Make an event's sound, or a named one that goes with it."""


class WaitPanel(Panel):
    def __init__(self, table: Tabletop, why: Label) -> None:
        super().__init__(table)
        self._why = why

    def prompt(self) -> str:
        return self._why()

    def heading(self) -> tuple[int, Phase, str]:
        return self.view.turn, self.view.phase, _("Computer")

    def contents(self, column: Column) -> None:
        """It looks like the playback that follows, so that the panel does not blink."""
        view = self.view
        for ship in [s for s in view.ships.values() if s.side == view.viewer and s.in_play][:1]:
            portrait(column, view, sitter(ship.name, ship.card, ship.nation, not ship.surfaced))
        draw_sequence(column, (), (view.turn, view.phase), view, lambda _used: None)


class StandByPanel(WaitPanel):
    """The wait for a player elsewhere, which may be long."""

    at_leisure = True

    def frame(self) -> None:
        self.table.board.frame(self.table.board.scene.hexes())

    def contents(self, column: Column) -> None:
        column.text(_("Stand by"), theme.HEADING)
        column.text(self.prompt(), gap=10)
        column.heading(_("Meanwhile"))
        if self.view.turns_done >= self.view.terms.first_turn:
            column.remark("repeat", _("Watch the last turn again (F5)"))
        column.remark("list", _("All that has happened, with the dice (F3)"))
        column.remark("clock", _("You can leave, and come back to the game later."))


class WatchPanel(Panel):
    """Plays events out. With `gate` it waits to be started; with `onward` it waits at the end."""

    in_motion = True
    table: PlaybackTable

    def __init__(
        self,
        table: PlaybackTable,
        events: list[Event],
        then: Action,
        gate: bool,
        onward: Label | None,
    ) -> None:
        super().__init__(table)
        self.events = events
        self.playback = Playback(table.board.scene, events, table.hear)
        settings = table.app.settings
        wanted = settings.moments and settings.animation
        targets = targets_of(self.view, events, table.seat.view()) if wanted else {}
        shown = moments_of(events, self.view.viewer, targets) if wanted else []
        self.director = Director(self.playback, shown, table.board, table.hear, table.app.gui.scale)
        self.waiting = gate
        self._then, self._onward = then, onward
        self._scrolled_for = 0, 0  # Where the latest line ended, and the height then in sight.
        whole = events_of(table.seat, self.view.turn)
        played = sum(event.turn == self.view.turn for event in events)
        self.earlier = whole[: max(0, len(whole) - played)]

    @property
    def finished(self) -> bool:
        return self.playback.current is None

    @property
    def runs_on(self) -> bool:
        """Whether the game goes on from this playback without the player pressing anything."""
        return not (self.waiting or self._onward)

    def heading(self) -> tuple[int, Phase, str]:
        shown = self.playback.current or (self.events[-1] if self.events else None)
        who = _("Both players") if self.table.seat.viewer == "public" else _("The turn plays out")
        return (shown.turn, shown.phase, who) if shown else (self.view.turn, self.view.phase, who)

    def prompt(self) -> str:
        if self.waiting:
            return _(
                "No secret is on screen now. Call the other player, and watch the turn together."
            )
        return (
            _("That was the turn. Go on when you have seen enough.")
            if self.finished
            else _("Watch. A click skips ahead, and Enter skips it all.")
        )

    def frame(self) -> None:
        """Show the whole turn, unless it is about to be followed take by take."""
        if self.waiting or not self.table.app.settings.animation:
            self._frame_the_turn()

    def _frame_the_turn(self) -> None:
        board = self.table.board
        hexes = [at for cut in self.director.cuts if cut.eventful for at in cut.take.spots]
        moved = [event.path[-1].bow for event in self.events if isinstance(event, Sailed)]
        if self.table.seat.viewer == "public":
            boats = [c.pose.bow for c in self.view.contacts if c.on_board]
            ships = [*board.scene.hexes(), *moved]
            near = [at for at in ships if any(at.distance(boat) <= _CLOSE for boat in boats)]
            fight = len({*near}) > 4 * len(boats) + 2
            board.frame([*(near if fight else ships), *hexes])
        else:
            board.frame(hexes)

    def tick(self, seconds: float) -> bool:
        if self.waiting or (self.finished and self._onward):
            return False
        speed = self.table.app.settings.animation
        if speed:
            self.director.advance(seconds * speed / 100)
            if seconds:
                self.table.last_motion = self.table.app.gui.controls.clock
        else:
            self.playback.skip()
        self._check_finished()
        return True

    def _check_finished(self) -> None:
        if self.finished and self._onward:
            self.table.view = self.table.seat.view()
            self._frame_the_turn()
        elif self.finished:
            self._then()

    def _start(self) -> None:
        self.waiting = False

    def skip(self) -> None:
        """Jump to the end of the playback."""
        self.table.last_motion = -math.inf
        self.playback.skip()
        self._check_finished()

    def _hurry(self) -> None:
        if not (self.waiting or self.finished):
            self.director.skip()
            self._check_finished()

    def click(self, at: Hex) -> None:
        self._hurry()

    def cut_in(self, gui: Gui, board: Rect, dock: Rect) -> None:
        """Draw the moment in hand, over the board and the dock."""
        if not (self.waiting or self.finished):
            self.director.draw(gui, board, dock, self.view.charts, self._hurry)

    def _open_chart(self, used: list[Reading]) -> None:
        self.table.app.open(ChartsBrowser(self.table.app, self.view.charts, used))

    def _again(self) -> None:
        seat, turn = self.table.seat, self.view.turn
        events = events_of(seat, turn) if seat.viewer == "public" else self.events
        self.table.play(seat.view_at(turn), events, self._then, onward=self._onward)

    def contents(self, column: Column) -> None:
        if actor := self._actor():
            portrait(column, self.view, actor)
        if self.waiting:
            column.note(
                _(
                    "The orders are in. This is the position as the turn began, showing only what"
                    " both sides know."
                )
            )
        told = [*self.earlier, *self.playback.told]
        foot = draw_sequence(column, told, self._reached(), self.view, self._open_chart)
        gui, area = column.gui, column.gui.controls.find("orders area")
        if area and (foot, area.rect.height) != self._scrolled_for:
            self._scrolled_for, gui.again = (foot, area.rect.height), True
            gui.scrolls["orders"].y = max(0, foot + _LOOK_AHEAD - area.rect.height / gui.scale)

    def _reached(self) -> tuple[int, Phase] | None:
        """The turn and phase in hand, unless the playback has come to the end of a turn."""
        turn, phase, _who = self.heading()
        if not self.finished:
            return turn, phase
        present = self.table.view
        part_played = present.turn == turn and present.phase not in ("plot", "end")
        return (turn, present.phase) if part_played else None

    def _subject(self, event: Event) -> str:
        """The ship that an event is about. An attack is about the viewer's nearest boat, if any."""
        scene = self.playback.scene
        if not isinstance(event, WeaponsLaid | WeaponsBurst):
            return event.ship
        boats = [piece for name, piece in scene.pieces.items() if name in scene.own_boats]
        if boats and (at := self._last_laid()):
            return min((boat.pose.bow.distance(at), boat.name) for boat in boats)[1]
        return event.ship

    def _actor(self) -> Sitter | None:
        """The ship of the cut-in in hand, or else the last on the board to act or to suffer."""
        pieces, showing = self.playback.scene.pieces, self.director.showing
        told = [*self.earlier, *self.playback.told]
        last = next((e for e in reversed(told) if self._subject(e) in pieces), None)
        names = [self._subject(last)] if last else []
        if showing and showing.setting:
            names[:0] = showing.moment.ship, showing.setting.attacker
        if not (
            piece := next((pieces[name] for name in (*names, *pieces) if name in pieces), None)
        ):
            return None
        shown = sitter(piece.name, piece.card, piece.nation, not piece.surfaced)
        if isinstance(last, Sailed | Moved) and last.phase == "convoy" and not showing:
            return shown._replace(title=_("The convoy"), subtitle="")
        return shown

    def gauges(self, gui: Gui, room: Rect) -> None:
        """Show the depth of the viewer's boat that last acted, or was last attacked."""
        pieces, ships = self.playback.scene.pieces, self.view.ships
        boats = {name: pieces[name] for name in ships if ships[name].boat and name in pieces}
        for event in reversed(self.playback.told if boats else ()):
            name = self._subject(event)
            if name in boats and not routine(event) and (boat := ships[name].boat):
                idle_gauge(gui, room, ships[name], boats[name].depth or 0, boat.launch_depth)
                return

    def legend(self) -> list[Entry]:
        markers = () if self.director.showing else self.playback.scene.markers
        return weapon_key(marker.weapon for marker in markers)

    def _last_laid(self) -> Hex | None:
        laid = (e.at for e in reversed(self.playback.told) if isinstance(e, WeaponsLaid))
        return next(laid, None)

    def actions(self) -> list[Button]:
        if self.waiting:
            return [
                Button(
                    "watch", _("Watch the turn"), self._start, primary=True, tip=_("Or press Enter")
                )
            ]
        if not self.finished:
            return [Button("skip", _("Skip"), self.skip, primary=True, tip=_("Or press Enter"))]
        onward = self._onward() if self._onward else ""
        return [
            Button("again", _("Again"), self._again, tip="F5"),
            Button("onward", onward, self._then, primary=True, tip=_("Or press Enter")),
        ]

    def shortcuts(self, gui: Gui) -> None:
        if self.finished:
            gui.shortcut(pygame.K_F5, self._again)

    def over(self, painter: Painter) -> None:
        if not self.waiting:
            self.playback.draw(painter)
