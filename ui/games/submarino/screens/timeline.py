"""The battle in section: the sinkings on the surface, and the boats and the charges beneath."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

import pygame
from pygame import Rect

from engine.games.submarino.model.events import Event
from engine.games.submarino.model.events.torpedoes import Launched
from engine.games.submarino.model.views import View
from ui.games.submarino.board.hulls import hull_of
from ui.games.submarino.board.tracks import boat_inks
from ui.games.submarino.screens.depth_profile import dives_of, draw_bursts
from ui.games.submarino.screens.hindsight import Loss
from ui.games.submarino.words.names import depth_text, ship_name
from ui.kit import art, plates, shapes, theme
from ui.kit.gui import Gui
from ui.words.language import _

HEIGHT = 120
_SKY = plates.Finish((16, 28, 48), (72, 84, 104), theme.NAVY, (10, 18, 32), sunk=True)
_SEA = plates.Finish((47, 100, 132), (14, 34, 56), theme.NAVY, (150, 190, 206), sunk=True)
_SIDE_BY_SIDE = 5
_FIRE = (255, 140, 50)
_ABOVE = 46
_LENGTH = 80


@lru_cache(maxsize=16)
def _going_down(hull: str, length: int) -> pygame.Surface:
    """A ship with her bow in the air. She is drawn large and shrunk, to keep her edges smooth."""
    return pygame.transform.rotozoom(
        art.drawn(art.source(f"profiles/{hull}"), (2 * length, length)), 24, 0.5
    )


class Timeline:
    """Time runs from the start of the first turn, at the left, to the end of the last."""

    def __init__(
        self, view: View, story: Sequence[Event], losses: Sequence[Loss], turns: range
    ) -> None:
        self._view, self._losses, self._turns = view, losses, turns
        self._dives = dives_of(view, story)
        self._inks = boat_inks({name: ship.card for name, ship in view.ships.items()})
        self._salvos = {(e.ship, e.turn) for e in story if isinstance(e, Launched)}
        self._deepest = max((dive.deepest for dive in self._dives.values()), default=100)

    def draw(self, gui: Gui, rect: Rect, played: int) -> None:
        """Draw it with a line after the turn `played`."""
        turns = self._turns
        sky = Rect(rect.topleft, (rect.width, _ABOVE))
        sea = Rect(rect.left, sky.bottom - 1, rect.width, rect.height - _ABOVE - 15)
        step = rect.width / max(1, len(turns))

        def point(turn: float, depth: int = 0) -> tuple[float, float]:
            down = 3 + (sea.height - 6) * depth / self._deepest
            return rect.left + step * (turn - turns.start + 1), sea.top + down

        gui.plate(sky, _SKY, 0)
        groups = [(turn, [*each]) for turn, each in groupby(self._losses, lambda loss: loss.turn)]
        marks = [Rect(point(turn - 0.5)[0] - 16, sky.top, 32, _ABOVE) for turn, _each in groups]
        with gui.clip(sky):
            for place, (_turn, losses) in zip(marks, groups, strict=True):
                self._draw_losses(gui, place, losses)
        gui.plate(sea, _SEA, 0)
        gui.explain(sea, _("Each line is a boat's depth. A dot on it is a salvo of torpedoes."))
        for depth, level in ((0, sea.top), (self._deepest, sea.bottom - 14)):
            place = Rect(rect.left - 64, level, 58, 14)
            gui.text(depth_text(depth), place, theme.CAPTION, theme.MUTED, "right")
        for turn in turns[:: int(24 / step) + 1]:
            middle = round(point(turn - 0.5)[0])
            gui.box(
                Rect(round(point(turn - 1)[0]), sea.top + 2, 1, sea.height - 3), (255, 255, 255, 20)
            )
            ink: theme.Colour = theme.TEXT if turn == played else theme.MUTED
            gui.text(
                str(turn), Rect(middle - 16, sea.bottom + 1, 32, 14), theme.CAPTION, ink, "centre"
            )
        self._draw_key(gui, sky)
        for number, (name, dive) in enumerate(self._dives.items()):
            ink = self._inks[name]
            # Boats at one depth are drawn side by side, so that none is hidden.
            trace = (point(*each) for each in dive.depths.items())
            gui.line(ink, *((x, y + 2 * (number % _SIDE_BY_SIDE)) for x, y in trace), stroke=1.5)
            draw_bursts(gui, dive.bursts, lambda turn, depth: point(turn - 0.15, depth), 11)
            for turn in (turn for ship, turn in self._salvos if ship == name):
                x, y = point(
                    turn - 0.5, (dive.depths.get(turn - 1, 0) + dive.depths.get(turn, 0)) // 2
                )
                place = Rect(round(x) - 4, round(y) - 4, 8, 8)
                gui.box(place, theme.NAVY, 4)
                gui.box(place.inflate(-2, -2), theme.WHITE, 3)
                said = _("Turn {turn}: {ship} fires torpedoes")
                gui.explain(place, said.format(turn=turn, ship=ship_name(name)))
        gui.box(
            Rect(round(point(played)[0]) - 1, rect.top, 2, sea.bottom - rect.top), theme.SELECTED
        )

    def _draw_key(self, gui: Gui, sky: Rect) -> None:
        """Name each boat in the colour of her line, as far as there is room."""
        left = sky.left + 6
        for name, ink in ((ship_name(boat), self._inks[boat]) for boat in self._dives):
            words = Rect(left + 16, sky.top + 2, gui.measure(name, theme.LABEL), 14)
            if words.right < sky.right:
                gui.box(words.inflate(4, 0), (*theme.NAVY[:3], 170), 3)
                gui.box(Rect(left, words.centery - 1, 12, 2), ink)
                gui.text(name, words, theme.LABEL, ink)
            left = words.right + 10

    def _draw_losses(self, gui: Gui, place: Rect, losses: Sequence[Loss]) -> None:
        ship, foot = self._view.ships[losses[0].ship], gui.pixels(place).midbottom
        shapes.centred(gui.surface, shapes.glow(gui.px(38), _FIRE, 230), foot)
        going = _going_down(hull_of(ship.card, ship.nation), gui.px(_LENGTH))
        shapes.centred(gui.surface, going, (foot[0] - gui.px(6), foot[1] - gui.px(14)))
        if len(losses) > 1:
            count = Rect(place.left - 8, place.top + 3, 28, 14)
            gui.text(f"×{len(losses)}", count, theme.LABEL, theme.WHITE)
        said = _("Turn {turn}: {ship} is sunk")
        gui.explain(
            place,
            "\n".join(said.format(turn=each.turn, ship=ship_name(each.ship)) for each in losses),
        )
