"""The board as a widget: it pans, zooms, takes clicks, and has a minimap and a keyboard cursor."""

import math
from collections.abc import Callable, Iterable
from copy import copy
from functools import partial
from operator import attrgetter

import pygame
from pygame import Rect

from engine.games.submarino.board.hexes import Hex
from ui.games.submarino.board import (
    callouts,
    engraving,
    exits,
    lights,
    margin,
    minimap,
    pieces,
    pointers,
)
from ui.games.submarino.board.backdrop import Backdrop
from ui.games.submarino.board.camera import Camera, Spot
from ui.games.submarino.board.chart_sheet import ChartSheet
from ui.games.submarino.board.framing import (
    STEADY_IN_A_CROWD,
    Framing,
    Hunt,
    Take,
    is_crowded,
    margin_of,
    nearest_hunter,
    opening,
    overview,
)
from ui.games.submarino.board.glide import Glide
from ui.games.submarino.board.painter import Painter
from ui.games.submarino.board.patterns import Foam
from ui.games.submarino.board.recordings import Recordings
from ui.games.submarino.board.scene import Scene
from ui.games.submarino.board.threats import threats
from ui.kit import theme
from ui.kit.controls import Control, Pixel
from ui.kit.gui import Gui
from ui.kit.shapes import Point
from ui.shell.settings import Settings

Layer = Callable[[Painter], object]
HELD_SECONDS = 6  # For so long after the player moves the camera, it is left where it is.
_WHEEL_PAN = 48  # Points for one notch of a wheel.
_ARROWS = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
}


class BoardView:
    """Draws a scene and handles the player's input on it.

    `pointed` is the hex under the mouse, or under the keyboard's cursor if that moved last.
    An owner that gives the `settings` must call `tick`: the camera then glides, and a chart that
    the player moves is printed over several frames.
    """

    def __init__(self, scene: Scene, settings: Settings | None = None) -> None:
        self.scene = scene
        self.camera = Camera()
        self.pointed: Hex | None = None
        self.cursor: Hex | None = None
        self.home: Hex | None = None
        self.callouts: list[callouts.Callout] = []
        self.on_click: Callable[[Hex], object] = lambda at: None
        self.on_cancel: Callable[[], object] = lambda: None
        self._settings = settings or Settings(animation=0)
        self._sheet, self._backdrop = ChartSheet(), Backdrop()
        self._recordings: Recordings | None = None
        self._plot, self._afloat = minimap.Plot(), pointers.afloat_in(scene)
        self._framing: Framing | Take | None = overview(scene)
        self._unsettled: tuple[Framing | Take, Camera] | None = None
        self._glide: Glide | None = None
        self._hunt, self._foam = Hunt(), Foam()
        self._escorts_framing: Framing | None = None  # The request that sets the hunt's zoom.
        self._clickable: list[Spot] = []  # What the last close framing needed.
        self._opened = False  # Whether the boats have been shown their targets.
        self._seen = False  # Whether the camera has been placed and drawn.
        self._later: tuple[list[Control], int] = [], 0  # The controls declared over the board.
        self._clock, self._moved_at = 0.0, -math.inf
        self._scale = 1.0
        self._corner = Rect()  # The minimap's place, which is kept for it while it is folded away.
        self._mouse: Pixel = (-1, -1)

    def tick(self, seconds: float) -> bool:
        """Move a gliding camera on, and say whether the board needs drawing again."""
        if self._glide and not self._glide.over:
            self._glide.advance(seconds * (self._settings.animation or 400) / 100)
            return True
        self._glide = None
        return self._obstacles() != self.camera.obstacles

    @property
    def gliding(self) -> bool:
        return self._glide is not None and not self._glide.over

    def frame_by_hand(self) -> None:
        """Cancel any automatic framing, so that the caller can place the camera."""
        self._framing = self._unsettled = self._glide = None

    def fit(self) -> None:
        """Move the camera to show every ship and the goal, or the whole sea if it is empty."""
        self._framing, self._moved_at = overview(self.scene), -math.inf

    def frame(
        self,
        needed: Iterable[Spot],
        wanted: Iterable[Spot] = (),
        *,
        close: bool = False,
        company: Iterable[Spot] = (),
    ) -> None:
        """Frame some spots when the board is next drawn, unless they show well already.

        With `close` the hexes stay large enough to click, even if not all that is `wanted` shows.
        A player who has just moved the camera keeps the zoom.
        """
        needed, held = list(dict.fromkeys(needed)), self._held
        self._clickable = needed if close else []
        if needed:
            goals = exits.goals(self.scene.chart.board, needed)
            anew, crowded = not self._seen, close and is_crowded(self.scene, self.home)
            dangers = threats(self.scene, self.home) if close else []
            if self.home in needed:
                dangers = [*dangers, *nearest_hunter(self.scene, self.home)]
            asked = Framing(needed, list(wanted), goals, close, held, anew, crowded)
            self._framing = asked._replace(threats=dangers, company=list(company))
            if close and self._hunt.takes(self.scene, self.home):
                self._escorts_framing = self._framing._replace(steady=self._hunt.half)
                self._framing = self._escorts_framing

    def close_in(self, spots: list[Spot]) -> None:
        """Centre on some spots as closely as they fit, unless the hunt's zoom is close already."""
        self._clickable = spots
        asked = Framing(spots, [], [], close=True, held=self._held, anew=True)
        steady = self._hunt.half if self._hunt.half >= STEADY_IN_A_CROWD * self._scale else 0
        self._framing = asked._replace(steady=steady)

    @property
    def _held(self) -> bool:
        return self._clock - self._moved_at < HELD_SECONDS

    def film(self, take: Take) -> None:
        """Turn to a take of a playback, unless the player has just moved the camera."""
        self._clickable = []
        if not take.close:
            self._foam.hexes = []
        if not self._held:
            self._framing = take

    def look_at(self, spots: list[Spot]) -> None:
        """Centre on some spots at the player's wish, and keep the zoom."""
        self._framing = Framing(spots, [], [], held=True, anew=True)
        self._moved_at = self._clock

    def _by_hand(self) -> None:
        self.frame_by_hand()
        self._moved_at = self._clock

    def _pan(self, right: float, down: float) -> None:
        self._by_hand()
        self.camera.pan(right, down)

    def _zoom(self, steps: float, about: Point | None = None) -> None:
        self._by_hand()
        self.camera.zoom(steps, about)
        self._hunt.half = self._hunt.half and self.camera.half

    def _centre(self, spot: Spot) -> None:
        self._by_hand()
        self.camera.centre = spot

    def _obstacles(self) -> list[Rect]:
        """What lay over the board when it was last drawn, but for anything that hid most of it."""
        (controls, first), frame = self._later, self.camera.frame
        near = frame.collideobjectsall(controls[first:], key=attrgetter("rect"))
        fixed = (c.rect for c in near if not c.key.startswith((pointers.KEY, minimap.KEY)))
        over = (rect.clip(frame) for rect in (self._corner, *fixed))
        return [rect for rect in over if 0 < rect.w * rect.h < frame.w * frame.h / 3]

    def _covers(self) -> list[Rect]:
        """What labels must keep off: obstacles, pointers, the ships pointed at, and the margin."""
        (controls, first), frame, border = self._later, self.camera.frame, self.camera.border
        return [
            *self.camera.obstacles,
            *(control.rect for control in controls[first:] if control.key.startswith(pointers.KEY)),
            *pointers.just_outside(self.camera, self._afloat),
            Rect(frame.topleft, (frame.width, border)),
            Rect(frame.topleft, (border, frame.height)),
        ]

    def _aim(self, gui: Gui) -> None:
        """Carry out a framing. It is done twice, since what covers the board is drawn after it."""
        camera, unsettled = self.camera, self._unsettled
        camera.obstacles, self._unsettled = self._obstacles(), None
        asked = self._framing
        if isinstance(asked, Framing) and asked.close and self.scene.quarry and not self._opened:
            self._framing = opening(self.scene, asked.needed, camera, self._scale)
            self._opened = True
        if self._framing:
            framing, start = self._framing, copy(self._destination)
            self._framing, self._unsettled, gui.again = None, (framing, start), True
        elif unsettled and unsettled[1].frame == camera.frame:
            framing, start = unsettled
        else:
            self._seen = True
            return
        target = copy(camera)
        target.centre, target.half = start.centre, start.half
        hunting = framing is self._escorts_framing
        if isinstance(framing, Framing):
            drawn = *self.scene.pieces.values(), *(was for was, _ in self.scene.last_seen.values())
            framing = framing._replace(counters=[piece.pose.hexes for piece in drawn])
        framing.aim(target, self._scale)
        if hunting:
            self._hunt.half = target.half
        if self._seen and self._settings.animation:
            self._glide_to(target)
        else:
            camera.centre, camera.half, self._glide = target.centre, target.half, None
        self._seen |= not self._unsettled

    @property
    def _destination(self) -> Camera:
        return self._glide.target if self._glide and not self._glide.over else self.camera

    def _glide_to(self, target: Camera) -> None:
        if (target.centre, target.half) != (self._destination.centre, self._destination.half):
            self._glide = Glide(self.camera, target)

    def draw(
        self,
        gui: Gui,
        rect: Rect,
        under: Layer | None = None,
        over: Layer | None = None,
        ground: Layer | None = None,
    ) -> None:
        """Draw the board, with layers `under` and `over` the counters.

        The `ground` lies lowest, and must not depend on the pointer.
        """
        camera, chart = self.camera, self.scene.chart
        camera.frame = gui.pixels(rect).clip(gui.surface.get_rect())
        self._scale, self._clock = gui.scale, gui.controls.clock
        camera.set_density(gui.controls.density)
        west, north, east, south = chart.sea
        camera.sea = (west, 2 * north), (east, 2 * south)
        self._aim(gui)
        self._keep_in_reach()
        if gui.controls.mouse != self._mouse:
            self._mouse, self.cursor = gui.controls.mouse, None
        self.pointed = self.cursor or (
            camera.hex_at(self._mouse) if gui.hovering("board") else None
        )
        with gui.clip(rect):
            kept = self._recordings if gui.board_only else None
            painter = Painter(gui.surface, camera, gui.scale, kept)
            self._recordings = painter.recordings
            legible = painter.zoomed_to(engraving.CODES_FIT)
            coded = painter.zoomed_to(engraving.CODES_FROM) or (
                legible and self._settings.hex_codes
            )
            # A pause in a drag is too short to be worth a picture.
            same = gui.board_only and not (self._sheet.rough or gui.controls.pressed)
            paint = partial(self._draw_ground, painter, coded, ground)
            self._backdrop.draw(gui.surface, camera, same, paint)
            gui.unfinished |= self._sheet.rough
            self._foam.draw(painter, self.scene)
            if under:
                under(painter)
            if self.pointed and legible and not (coded or painter.aiming):
                engraving.draw_codes_near(gui.surface, camera, chart.palette, self.pointed)
            exits.draw_names(painter, self.scene, self._clickable)
            counters = partial(pieces.draw_counters, scene=self.scene, aiming=painter.aiming)
            painter.keeping("counters", counters, place_labels=True)
            if over:
                over(painter)
            if self.pointed:
                painter.light([self.pointed], theme.WHITE, 2 if self.cursor else 1)
            painter.cover(self._covers())
            callouts.draw(painter, self.callouts, self._clickable)
            painter.finish()

    def _draw_ground(self, painter: Painter, coded: bool, ground: Layer | None) -> None:
        if painter.surface.get_clip():
            self._draw_chart(painter.surface, coded)
            lights.draw_lamp(painter)
        lights.draw(painter, self.scene)
        painter.keeping("water", partial(pieces.draw_water, scene=self.scene))
        if ground:
            ground(painter)

    def _draw_chart(self, surface: pygame.Surface, coded: bool) -> None:
        """The chart may be blurred only to keep up with the player's hand, never in a glide."""
        camera, chart, sheet = self.camera, self.scene.chart, self._sheet
        if self._glide and (self._glide.zooms or sheet.rough):
            sheet.draw_in_passing(surface, camera, chart, coded)
        else:
            hurried = (self._held and not self._glide) or sheet.stands_in_for(camera)
            sheet.draw(surface, camera, chart, coded, hurried and bool(self._settings.animation))

    def _keep_in_reach(self) -> None:
        sea, (c, y) = self.scene.chart.sea, self.camera.centre
        self.camera.centre = (
            max(sea.west - 9, min(sea.east + 9, c)),
            max(2 * sea.north - 18, min(2 * sea.south + 18, y)),
        )

    def controls(self, gui: Gui, rect: Rect, marks: Iterable[Hex] = ()) -> Control:
        """Make the board answer to the mouse and the keys, and draw its margin and tools."""
        camera = self.camera
        board = gui.control(
            "board",
            rect,
            focusable=False,
            click=lambda at, button: (
                self.on_click(camera.hex_at(at)) if button == 1 else self.on_cancel()
            ),
            drag=lambda _at, by: self._pan(-by[0], -by[1]),
            wheel=self._wheel,
        )
        self._later = gui.controls.all, len(gui.controls.all)
        for key, way in _ARROWS.items():
            gui.shortcut(key, partial(self._arrow, gui, *way))
        gui.shortcut(pygame.K_HOME, self.fit)
        if cursor := self.cursor:
            gui.shortcut(pygame.K_SPACE, partial(self.on_click, cursor))
        gui.controls.on_text = self.zoom_key
        camera.border = gui.px(margin.WIDTH)
        if not gui.board_only:
            self._plot = minimap.plot_of(self.scene, marks)
            self._afloat = pointers.afloat_in(self.scene)
        with gui.clip(rect):
            margin.draw(gui, camera, self.scene.chart.palette, self.pointed, minimap.TOOLS_HEIGHT)
            afloat, needed = self._afloat, self._clickable
            pointers.draw(gui, camera, self.scene, afloat, needed, self.callouts, self.look_at)
        corner, shown = minimap.draw(
            gui, rect, self.scene, self._plot, camera, self._centre, afloat.bows, needed
        )
        self._corner = gui.pixels(corner)
        minimap.draw_tools(gui, rect, shown, self._zoom, self.fit, self.pointed)
        return board

    def _wheel(self, at: Pixel, across: float, up: float) -> None:
        """Zoom or pan by the wheel's larger movement, since fingers on a trackpad drift."""
        if abs(across) > abs(up):
            self._pan(across * _WHEEL_PAN * self._scale, 0)
        else:
            self._zoom(max(-1, min(1, up)), at)

    def zoom_key(self, text: str) -> bool:
        """Zoom if the typed character is `+`, `=` or `-`, and say whether it was."""
        steps = {"+": 1, "=": 1, "-": -1}.get(text, 0)
        if steps:
            self._zoom(steps, self.camera.pixel(self.cursor) if self.cursor else None)
        return bool(steps)

    def _arrow(self, gui: Gui, right: int, down: int) -> None:
        gui.controls.focus = ""
        if gui.controls.shift:
            self._pan(right * 80 * self._scale, down * 80 * self._scale)
            return
        self._by_hand()
        at = self.cursor
        start = self.home if self.home and self.camera.shows([self.home]) else None
        self.cursor = (
            Hex.at(at.c + right, at.row + down)
            if at
            else start or self.camera.hex_at(self.camera.frame.center)
        )
        self.camera.include(self.cursor, margin_of(self.camera, self._scale))
