"""The hunt so far: its marks on the board, where the boats can be, and a slider for its turns."""

from collections.abc import Collection, Iterable, Sequence
from functools import cached_property, partial
from operator import itemgetter

import pygame
from pygame import Rect

from engine.games.submarino.aids import clues
from engine.games.submarino.aids.haunts import Haunts, union
from engine.games.submarino.aids.reckoning import Reckoning, reckon
from engine.games.submarino.aids.traces import Traces, traces_of
from engine.games.submarino.board import regions
from engine.games.submarino.board.hexes import Hex
from engine.games.submarino.board.poses import Pose
from engine.games.submarino.board.regions import Region
from engine.games.submarino.board.sea import Area
from engine.games.submarino.model.events import Event
from engine.games.submarino.model.views import View
from engine.games.submarino.model.vocabulary import PERISCOPE_DEPTH
from ui.games.submarino.board.cells import Cells
from ui.games.submarino.board.haunts import EDGE, draw_haunts, shape_of
from ui.games.submarino.board.history import crowds, draw_fresh_clues, draw_history
from ui.games.submarino.board.labels import Rank
from ui.games.submarino.board.legend import Entry
from ui.games.submarino.board.painter import Painter
from ui.games.submarino.board.recordings import Lasting
from ui.games.submarino.board.scene import Scene, scene_of
from ui.games.submarino.panels.sounding import Sounding, sound
from ui.games.submarino.seat import Seat
from ui.games.submarino.words.names import ship_name
from ui.games.submarino.words.plotting import depths_text, history_at
from ui.kit import plates, theme
from ui.kit.column import Column, measured
from ui.kit.gui import Button, Gui
from ui.shell.settings import Settings
from ui.words.language import N_, _, current_language

BANDS = {
    "any": (N_("Any depth"), range(clues.BOTTOM)),
    "surface": (N_("Surface"), clues.SURFACE),
    "periscope": (N_("Periscope"), range(PERISCOPE_DEPTH, PERISCOPE_DEPTH + 1)),
    "deep": (N_("Deeper"), clues.DEEP),
}
_TWO_COLUMNS = 560  # The least width of a strip that has its buttons beside its slider.
_BUTTONS = 330
_PADDING = 8
_MOST_TAGGED = 200  # A larger area has no one place for a tag.
_MOST_LISTED = 3
_VAST = 0.4  # A share of the charted sea.


class Moment:
    """What a seat knew as a turn ended, or knows now. Each part is worked out when first needed."""

    def __init__(self, view: View, events: Sequence[Event], turn: int) -> None:
        self.view, self.events, self.turn = view, events, turn

    @cached_property
    def traces(self) -> Traces:
        return traces_of(self.view, self.events)

    @cached_property
    def lost(self) -> list[Pose]:
        """Where each lost contact was last seen."""
        view = self.view
        return [each.pose for each in view.enemy_contacts() if each.ship not in view.ships]

    @cached_property
    def scene(self) -> Scene:
        scene = scene_of(self.view)
        scene.trace(event for event in self.events if event.turn == self.turn)
        return scene


class Hunt:
    """It is made anew at each decision, so it never runs ahead of a playback."""

    def __init__(self, seat: Seat, view: View, settings: Settings, before: "Hunt | None") -> None:
        self._seat, self._settings = seat, settings
        self.present = self.moment = Moment(view, seat.events(), view.turn)
        self.open: bool = before.open if before else False
        self.band: str = before.band if before else "any"
        self.boat: str = before.boat if before else ""
        self._drawn = Lasting()
        self._depths: tuple[object, dict[str, str]] = None, {}
        self._haunts: dict[str, Rect] = {}

    @property
    def in_the_past(self) -> bool:
        return self.moment is not self.present

    @cached_property
    def _reckonings(self) -> dict[int, Reckoning]:
        return reckon(self.present.view, self.present.events)

    @property
    def _wanted(self) -> bool:
        """Where no boat can hide, the hunt stays off the board until it is asked for."""
        return self.open or self.present.view.figures.hidden_boats

    @property
    def _reckoning(self) -> Reckoning | None:
        wanted = self._wanted and self._settings.aid("whereabouts")
        return self._reckonings.get(self.moment.turn) if wanted else None

    @property
    def _marked(self) -> bool:
        return self._wanted and self._settings.aid("history")

    def sounding(self, boats: Iterable[str], hexes: Collection[Hex]) -> Sounding:
        found = self._settings.aid("whereabouts") and self._reckonings.get(self.present.turn)
        return sound(found, boats, hexes) if found else Sounding()

    def extent(self) -> list[Hex]:
        """Two corners that take in all the charted water where a hidden boat can be."""
        found, sea = self._reckoning, self.moment.view.sea
        if not (found and found.hidden):
            return []
        grid = found.now[found.hidden[0]].waters.grid
        cover = union(found.now[name].cover for name in found.hidden) & regions.block(grid, sea)
        if not cover:
            return []
        box = Area.around(regions.hexes(grid, cover))
        return [Hex.at(box.west, box.north), Hex.at(box.east, box.south)]

    def _small(self) -> dict[str, Haunts]:
        """The areas that are small enough to be named, of the boats that are under water."""
        found, ships = self._reckoning, self.moment.view.ships
        if not found:
            return {}
        drawn = (n for n in found.now if n not in found.hidden or n in self._hidden(found))
        areas = {
            n: self._in_band(found.now[n]) for n in drawn if not (n in ships and ships[n].surfaced)
        }
        return {n: each for n, each in areas.items() if 0 < each.cover.bit_count() <= _MOST_TAGGED}

    def small_areas(self) -> list[Hex]:
        """Two corners of each small area in which a hidden boat can be."""
        boxes = self._boxes().values()
        return [at for b in boxes for at in (Hex.at(b.west, b.north), Hex.at(b.east, b.south))]

    def _boxes(self) -> dict[str, Area]:
        return {
            name: Area.around(regions.hexes(each.waters.grid, each.cover))
            for name, each in self._small().items()
            if name not in self.moment.view.ships
        }

    def legend(self, ahead: bool) -> list[Entry]:
        found, boats = self._reckoning, self._areas(ahead)
        if not (found and boats):
            return []
        waters = found.now[found.hidden[0]].waters
        edge = Cells(at for area in boats.values() for at in shape_of(waters, area).bands[0].all)
        text = _("Where {ship} can go") if ahead else _("Where {ship} can be")
        text = text.format(ship=ship_name(next(iter(boats))))
        if len(boats) > 1:
            text = _("Where a hidden boat can go") if ahead else _("Where a hidden boat can be")
        return [Entry(EDGE, text, sign="area", where=edge)]

    def _areas(self, ahead: bool) -> dict[str, Region]:
        """Where each hidden boat can be now, or `ahead`, after her move.

        An area is left out if it says no more than the counter that lies on it. One that takes
        in most of the sea says little, and is left out until the history is opened.
        """
        if not (found := self._reckoning):
            return {}
        areas = {}
        poses = {each.ship: each.pose for each in self.moment.view.enemy_contacts()}
        for name in self._hidden(found):
            haunts = self._in_band((found.after_move if ahead else found.now)[name])
            own = regions.of(haunts.waters.grid, poses[name].hexes if name in poses else ())
            sea = haunts.waters.afloat & regions.block(haunts.waters.grid, self.moment.view.sea)
            vast = (haunts.cover & sea).bit_count() > _VAST * sea.bit_count()
            if haunts.cover & ~own and (self.open or not vast):
                areas[name] = haunts.cover
        return areas

    def toggle(self) -> None:
        self.open, self.band, self.boat, self.moment = not self.open, "any", "", self.present

    def go_to(self, turn: int) -> None:
        now = self.present
        turn = max(now.view.terms.first_turn, turn)
        if turn >= now.turn:
            self.moment = now
        elif turn != self.moment.turn:
            events = [event for event in now.events if event.turn <= turn]
            self.moment = Moment(self._seat.view_at(turn + 1), events, turn)

    def come_back(self) -> bool:
        """Return to the present, and say whether the board was in the past."""
        was, self.moment = self.in_the_past, self.present
        return was

    def hint(self, at: Hex) -> list[str]:
        lines = []
        if found := self._reckoning:
            here = self._alike(
                {name: found.now[name].depths_at(at) for name in self._hidden(found)}
            )
            text = _("{ships} can be here, at {depths}")
            lines = [text.format(ships=ships, depths=depths) for ships, depths in here]
        return lines + (history_at(self.moment.traces, at) if self._marked else [])

    def _alike(self, depths: dict[str, list[int]]) -> list[tuple[str, str]]:
        """Some boats' possible depths in words, with the boats that share them named together."""
        groups: dict[str, list[str]] = {}
        for name in filter(depths.get, depths):
            groups.setdefault(depths_text(depths[name]), []).append(ship_name(name))
        return [(" / ".join(names), text) for text, names in groups.items()][:_MOST_LISTED]

    def _in_band(self, haunts: Haunts) -> Haunts:
        return haunts if self.band == "any" else haunts.at_depths(BANDS[self.band][1])

    def _hidden(self, found: Reckoning) -> list[str]:
        """The hidden boats whose areas are drawn: the chosen one, or else all."""
        return [self.boat] if self.boat in found.hidden else found.hidden

    def under(self, painter: Painter, scene: Scene, ahead: bool) -> None:
        """Draw the marks, and tell the scene how deep the boats can be, and whereabouts.

        With `ahead`, the areas are those after the boats' move.
        """
        showing = self.moment, self.band, self.boat, self.open, self._settings.aids_off
        if self._depths[0] != (asked := (showing, current_language())):
            self._depths = asked, self._counters_depths()
            self._haunts = {
                name: Rect(b.west, 2 * b.north, b.east - b.west + 1, 2 * (b.south - b.north + 1))
                for name, b in self._boxes().items()
            }
        scene.depths, scene.haunts = self._depths[1], self._haunts
        if self._wanted:
            draw = partial(self._draw_on_board, ahead=ahead)
            painter.keeping_while((showing, ahead), self._drawn, draw)

    def _counters_depths(self) -> dict[str, str]:
        """The possible depths of each boat whose counter, seen or lost, lies in her area."""
        bows = {each.ship: each.pose.bow for each in self.moment.view.enemy_contacts()}
        return {
            name: depths_text(each.depths)
            for name, each in self._small().items()
            if name in bows and regions.holds(each.waters.grid, each.cover, bows[name])
        }

    def _draw_on_board(self, painter: Painter, ahead: bool) -> None:
        view, found = self.moment.view, self._reckoning
        if found and found.hidden:
            areas = [*self._areas(ahead).values()]
            draw_haunts(painter, found.now[found.hidden[0]].waters, areas)
            self._tag_areas(painter, found)
        if self._marked:
            quadrant = view.charts.tables["sweep-quadrant"].number("forward")
            marked = {contact.pose for contact in view.contacts}
            traces, turn = self.moment.traces, self.moment.turn
            if self.open:
                draw_history(painter, traces, turn, quadrant, marked)
            else:
                draw_fresh_clues(painter, traces, turn, marked)

    def _tag_areas(self, painter: Painter, found: Reckoning) -> None:
        for name, haunts in self._small().items():
            if name in found.hidden and name not in self._depths[1]:
                edge = shape_of(haunts.waters, haunts.cover).bands[0].all
                top = min(edge, key=itemgetter(1), default=None)
                # While the strip is open, it gives the same depths.
                if top and not (self.open and crowds(Hex(*top), self.moment.lost)):
                    text = f"{ship_name(name)}: {depths_text(haunts.depths)}"
                    painter.tag(top, text, EDGE, below=-1.8, rank=Rank.BOAT)

    def strip_height(self, gui: Gui, width: int) -> int:
        return measured(gui, width - 2 * _PADDING, self._contents) + _PADDING

    def draw(self, gui: Gui, strip: Rect) -> None:
        """Draw the slider's strip, which lies above the board."""
        gui.steel(strip)
        gui.box(Rect(strip.left, strip.bottom - 1, strip.width, 1), plates.STEEL.edge)
        gui.cover("hunt", strip)
        self._contents(Column(gui, strip.inflate(-2 * _PADDING, -_PADDING)))
        for key, by in ((pygame.K_LEFT, -1), (pygame.K_RIGHT, 1)):
            gui.shortcut(key, partial(self._step, by), ctrl=True)

    def _step(self, by: int) -> None:
        self.go_to(self.moment.turn + by)

    def _contents(self, column: Column) -> None:
        row = column.take(0, 0)
        if row.width < _TWO_COLUMNS:
            self._slider(column)
            self._choices(column)
            return
        left = Column(column.gui, Rect(row.topleft, (row.width - _BUTTONS - 12, 0)))
        right = Column(column.gui, Rect(row.right - _BUTTONS, row.top, _BUTTONS, 0))
        self._slider(left)
        self._choices(right)
        column.gap(max(left.rect.height, right.rect.height))

    def _slider(self, column: Column) -> None:
        gui, first, turn = column.gui, self.present.view.terms.first_turn, self.moment.turn
        span = max(1, self.present.turn - first)
        row = column.take(24, 4)
        text = _("End of turn {turn}") if self.in_the_past else _("Now, turn {turn}")
        words = gui.measure(_("End of turn {turn}").format(turn=999), theme.READING)
        ink = theme.WARNING if self.in_the_past else theme.TEXT
        gui.text(text.format(turn=turn), row, theme.READING, ink)
        rail = Rect(row.left + words, row.top, row.width - words, row.height)
        share = (turn - first) / span if self.in_the_past else 1
        gui.slider("turns", rail, share, lambda to: self.go_to(first + round(to * span)), 1 / span)
        if found := self._reckoning:
            listed = [self.boat] if self.boat in found.hidden else found.now
            for ships, depths in self._alike({name: found.now[name].depths for name in listed}):
                tip = _("The depths at which she can be")
                column.text(f"{ships}: {depths}", theme.SMALL, EDGE, gap=0, tip=tip)

    def _choices(self, column: Column) -> None:
        if not (found := self._reckoning):
            return
        if found.hidden:
            tip = _("Mark only the water where a boat can be at this depth")
            bands = (
                Button(
                    f"band {key}", _(name), partial(self._choose, key), key == self.band, tip=tip
                )
                for key, (name, _depths) in BANDS.items()
            )
            column.buttons(*bands, height=24)
        if len(found.hidden) > 1:
            boats = {"": _("All boats")} | {name: ship_name(name) for name in found.hidden}
            boat = self.boat if self.boat in boats else ""
            column.stepper("boat", _("Area of"), boat, list(boats), self._follow, boats[boat])

    def _choose(self, band: str) -> None:
        self.band = band

    def _follow(self, boat: str) -> None:
        self.boat = boat
