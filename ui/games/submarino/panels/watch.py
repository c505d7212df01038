"""The panel while events play out on the board."""

import math
from typing import NamedTuple, Protocol

import pygame
from pygame import Rect

from engine.games.submarino.board.hexes import Hex
from engine.games.submarino.model.events import Event
from engine.games.submarino.model.events.moves import Sailed
from engine.games.submarino.model.views import View
from engine.games.submarino.model.vocabulary import Phase, Side, other_side
from ui.games.submarino.board.legend import Entry
from ui.games.submarino.board.painter import Painter
from ui.games.submarino.board.playback import Playback
from ui.games.submarino.board.scene import scene_of
from ui.games.submarino.moments import cast
from ui.games.submarino.moments.causes import Causes
from ui.games.submarino.moments.choosing import moments_of
from ui.games.submarino.moments.climax import to_the_climax
from ui.games.submarino.moments.deeds import Narrator, Party
from ui.games.submarino.moments.director import Director
from ui.games.submarino.moments.gaps import Survey
from ui.games.submarino.moments.sequence import Account, draw_rows, scroll_for
from ui.games.submarino.moments.targets import targets_of
from ui.games.submarino.panels.arsenal import weapon_key
from ui.games.submarino.panels.gauge import idle_gauge
from ui.games.submarino.panels.panel import Panel, Tabletop
from ui.games.submarino.screens.charts import ChartsBrowser
from ui.games.submarino.seat import events_of
from ui.games.submarino.words.goals import own_side
from ui.games.submarino.words.readings import Reading
from ui.kit import theme
from ui.kit.column import Column, scrolled
from ui.kit.controls import Action
from ui.kit.cut_in import sentence_at
from ui.kit.gui import BAR, Button, Gui
from ui.words.language import Label, _, current_language

_LEAST_ROOM = 44  # The list has this height, however little the panel leaves it.
_LEAST_LIST = 130  # The pictures give way if they would leave the list less height than this.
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


class Live(NamedTuple):
    """What the screen says of the action in hand. The `event` is the first of it."""

    heading: str
    caption: str
    side: Side | None = None
    parties: tuple[Party, ...] = ()
    event: Event | None = None
    bearing: str = ""  # Where a move is heading.


def _room_under(column: Column) -> int:
    """The height of the panel that is left under a column."""
    area = column.gui.controls.find("orders area")
    return (int(area.rect.height / column.gui.scale) if area else 0) - column.rect.height


def _draw_cast(column: Column, parties: tuple[Party, ...], table: Tabletop) -> None:
    if parties and _room_under(column) >= cast.HEIGHT + _LEAST_LIST:
        cast.draw_cast(column.gui, column.take(cast.HEIGHT), parties, table.board.scene)


class WaitPanel(Panel):
    def __init__(self, table: Tabletop, why: Label) -> None:
        super().__init__(table)
        self._why = why
        causes = Causes(self.view, ())
        self._account = Account(self.view, causes, Survey(table.board.scene, (), causes.side_of))

    def prompt(self) -> str:
        return self._why()

    def heading(self) -> tuple[int, Phase, str]:
        return self.view.turn, self.view.phase, _("Computer")

    def contents(self, column: Column) -> None:
        """It looks like the playback that follows, so that the panel does not blink."""
        view = self.view
        me = own_side(view.viewer)
        side = other_side(me) if me else view.waiting_for or "escort"
        _draw_cast(column, (Party("plans", side, kind="unseen"),), self.table)
        rows = self._account.rows(column.gui, column.width, (view.turn, view.phase))
        draw_rows(column, rows, column.gui.area, lambda _used: None)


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
        self.waiting = gate
        self._then, self._onward = then, onward
        self._scrolled_for = 0, 0, 0  # The rows, the scroll that they called for, and the room.
        whole = events_of(table.seat, self.view.turn)
        played = sum(event.turn == self.view.turn for event in events)
        self.earlier = whole[: max(0, len(whole) - played)]
        self._uncut, self.events = events, to_the_climax(events, self.earlier)
        told = [*self.earlier, *self.events]
        self._causes = Causes(self.view, told, table.seat.events())
        self._account = Account(self.view, self._causes, self._survey())
        self._narrator = Narrator(self.view, table.board.scene, told, self._causes)
        self._live: tuple[object, Live] | None = None
        self._gauged = ""  # The viewer's boat that last took part.
        self._direct()

    def _survey(self) -> Survey:
        """The list also tells of the turn's earlier events, so they are measured from its start."""
        seat, earlier = self.table.seat, [e for e in self.earlier if e.phase != "set-up"]
        begun = any(isinstance(event, Sailed) for event in earlier)
        scene = scene_of(seat.view_at(self.view.turn) if begun else self.view)
        scene.known |= self.table.board.scene.known
        return Survey(
            scene, [*earlier, *self.events] if begun else self.events, self._causes.side_of
        )

    def _direct(self) -> None:
        """Plan the cut-ins and the takes, from where the camera stands."""
        table, events, settings = self.table, self.events, self.table.app.settings
        self.playback = Playback(table.board.scene, events, table.hear)
        wanted = settings.moments and settings.animation
        targets = targets_of(self.view, events, table.seat.view()) if wanted else {}
        shown = moments_of(events, self.view.viewer, targets) if wanted else []
        self.director = Director(
            self.playback, shown, self._causes, table.board, table.hear, table.app.gui.scale
        )

    @property
    def finished(self) -> bool:
        return self.playback.current is None

    @property
    def runs_on(self) -> bool:
        """Whether the game goes on from this playback without the player pressing anything."""
        return not (self.waiting or self._onward)

    @property
    def playing(self) -> bool:
        return not (self.waiting or self.finished)

    @property
    def live(self) -> Live:
        if self.waiting:
            call = _(
                "No secret is on screen now. Call the other player, and watch the turn together."
            )
            return Live(_("Ready to watch"), call)
        if self.finished:
            if not self._live or self._live[0] != current_language():
                text = _("That was turn {turn}. Press “{button}” to go on.")
                caption = text.format(turn=self._last_played()[0], button=self._onward_label())
                me, parties = own_side(self.view.viewer), self._narrator.standing()
                due = me and self.table.seat.view().waiting_for == me
                heading = _("Your move is next") if due else _("That was the turn")
                self._live = current_language(), Live(heading, caption, me, parties)
            return self._live[1]
        director, playback = self.director, self.playback
        showing, said = director.showing, ""
        if showing and (card := director.card(showing, self.view.charts)):
            said = sentence_at(card, playback.clock - showing.start)
        seen = director.beat >= len(playback.beats) or playback.has_shown(director.beat)
        key = director.beat, playback.number, id(showing), said, seen, current_language()
        if not self._live or self._live[0] != key:
            events = [showing.moment.deed] if showing else playback.beats[director.beat].events
            setting = showing.setting if showing else None
            deed = self._narrator.deed(events, setting.attacker if setting else "")
            caption = said or self._narrator.caption(events, seen=seen)
            heading = deed.heading(self.view.viewer)
            bearing = self._narrator.bearing(events)
            self._live = key, Live(heading, caption, deed.side, deed.parties, events[0], bearing)
        return self._live[1]

    def _onward_label(self) -> str:
        return self._onward() if self._onward else ""

    def _last_played(self) -> tuple[int, Phase]:
        played = ((e.turn, e.phase) for e in reversed(self.events) if e.phase != "plot")
        return next(played, (self.view.turn, self.view.phase))

    def heading(self) -> tuple[int, Phase, str]:
        shown = self.live.event or self.playback.current
        who = _("Both players") if self.table.seat.viewer == "public" else _("The turn plays out")
        return (shown.turn, shown.phase, who) if shown else (*self._last_played(), who)

    def prompt(self) -> str:
        """The news card tells of the action, unless a cut-in may be lying over it."""
        if self.playing and not self.director.showing:
            return _("Just watch, or click to skip ahead.")
        return self.live.caption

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
        self.playback.scene.foremost = tuple(p.ship for p in self.live.parties if p.ship)
        if self.finished and self._onward:
            self.table.view = self.table.seat.view()
            self._frame_the_turn()
        elif self.finished:
            self._then()

    def _start(self) -> None:
        self.waiting = False
        self._direct()

    def skip(self) -> None:
        """Jump to the end of the playback."""
        self.table.last_motion = -math.inf
        self.playback.skip()
        self._check_finished()

    def _hurry(self) -> None:
        if self.playing:
            self.director.skip()
            self._check_finished()

    def click(self, at: Hex) -> None:
        self._hurry()

    def cut_in(self, gui: Gui, board: Rect, dock: Rect) -> None:
        """Draw the moment in hand, over the board and the dock."""
        if self.playing:
            self.director.draw(gui, board, dock, self.view.charts, self._hurry)

    def _open_chart(self, used: list[Reading]) -> None:
        self.table.app.open(ChartsBrowser(self.table.app, self.view.charts, used))

    def _again(self) -> None:
        seat, turn = self.table.seat, self.view.turn
        events = events_of(seat, turn) if seat.viewer == "public" else self._uncut
        self.table.play(seat.view_at(turn), events, self._then, onward=self._onward)

    def contents(self, column: Column) -> None:
        gui = column.gui
        self._account.follow([*self.earlier, *self.playback.told])
        rows = self._account.rows(gui, column.width, self.reached())
        # Once the turn is over, the pictures take only the room that its lines leave.
        if self.playing or sum(row.height for row in rows) + cast.HEIGHT < _room_under(column):
            _draw_cast(column, self.live.parties, self.table)
        if self.waiting:
            column.note(
                _(
                    "The orders are in. This is the position as the turn began, showing only what"
                    " both sides know."
                )
            )
        place = column.take(max(_LEAST_ROOM, _room_under(column)), 0)
        top, window = scroll_for(rows, place.h), Rect(place.topleft, (place.width + BAR, place.h))
        with scrolled(gui, "account", window) as lines:
            draw_rows(lines, rows, window, self._open_chart)
            if top:  # There is room under the last row for the list to start on a whole one.
                lines.gap(max(0, top + place.height - lines.rect.height))
        if (len(rows), top, place.height) != self._scrolled_for:
            self._scrolled_for, gui.again = (len(rows), top, place.height), True
            gui.scrolls["account"].y = top

    def reached(self) -> tuple[int, Phase] | None:
        """The turn and phase in hand, unless the playback has come to the end of a turn."""
        turn, phase, _who = self.heading()
        if not self.finished:
            return turn, phase
        present = self.table.view
        part_played = present.turn == turn and present.phase not in ("plot", "end")
        return (turn, present.phase) if part_played else None

    def gauges(self, gui: Gui, room: Rect) -> None:
        """Show the depth of the viewer's boat that last acted, or was last attacked."""
        pieces, ships = self.playback.scene.pieces, self.view.ships
        for party in self.live.parties if self.playing else ():
            if party.ship in ships and ships[party.ship].boat:
                self._gauged = party.ship
        if (piece := pieces.get(self._gauged)) and (boat := ships[piece.name].boat):
            idle_gauge(gui, room, ships[piece.name], piece.depth or 0, boat.launch_depth)

    def legend(self) -> list[Entry]:
        markers = () if self.director.showing else self.playback.scene.markers
        return weapon_key(marker.weapon for marker in markers)

    def actions(self) -> list[Button]:
        if self.waiting:
            return [
                Button(
                    "watch", _("Watch the turn"), self._start, primary=True, tip=_("Or press Enter")
                )
            ]
        if not self.finished:
            return [Button("skip", _("Skip"), self.skip, primary=True, tip=_("Or press Enter"))]
        onward = self._onward_label()
        return [
            Button("again", _("Again"), self._again, tip="F5"),
            Button("onward", onward, self._then, primary=True, tip=_("Or press Enter")),
        ]

    def shortcuts(self, gui: Gui) -> None:
        if self.finished:
            gui.shortcut(pygame.K_F5, self._again)

    def over(self, painter: Painter) -> None:
        if self.playing:
            cast.mark_cast(painter, self.live.parties, self.playback.scene)
            self.playback.draw(painter)
