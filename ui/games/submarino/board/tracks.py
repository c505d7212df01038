"""The track chart: every ship's course and every torpedo's run."""

import io
from collections.abc import Mapping, Sequence
from datetime import datetime
from itertools import cycle
from pathlib import Path

import pygame
from pygame import Rect

from engine.games.submarino.board.hexes import Hex
from engine.games.submarino.model.charts import Card
from engine.games.submarino.model.events import Event
from engine.games.submarino.model.events.attacks import AirAttacked, WeaponsLaid
from engine.games.submarino.model.events.battle import Placed
from engine.games.submarino.model.events.moves import Moved, Sailed
from engine.games.submarino.model.events.torpedoes import TorpedoExploded, TorpedoHit, TorpedoTrack
from engine.games.submarino.model.views import View
from engine.storage import folders
from engine.storage.writing import file_stem, write_new
from ui.games.submarino.board.board_view import BoardView
from ui.games.submarino.board.painter import Painter
from ui.games.submarino.board.runs import place_of
from ui.games.submarino.board.scene import Scene, scene_of
from ui.games.submarino.words.victory import verdict_text
from ui.kit import theme
from ui.kit.gui import Gui
from ui.kit.theme import Colour
from ui.words.language import N_, _, from_data

EXPORT_SIZE = (2400, 1600)
TRACK_KEY = N_(
    "Thick: submarines. Medium: warships. Thin: merchants. Dashed: torpedoes. Crosses:"
    " attacks and hits."
)
_BOAT_INKS = (255, 232, 120), (120, 232, 200), (255, 156, 196), (176, 190, 255), (255, 176, 96)
_INK = {
    "submarine": _BOAT_INKS[0],
    "escort": theme.WHITE,
    "capital": theme.WHITE,
    "merchant": (150, 186, 212),
}


def track_hexes(log: Sequence[Event]) -> list[Hex]:
    return [pose.bow for event in log if isinstance(event, (Sailed, Placed)) for pose in event.path]


def boat_inks(cards: Mapping[str, Card]) -> dict[str, Colour]:
    """Each boat's own colour, for her track and for the line of her depths."""
    boats = sorted(name for name, card in cards.items() if card.role == "submarine")
    return dict(zip(boats, cycle(_BOAT_INKS)))


def draw_tracks(painter: Painter, log: Sequence[Event], scene: Scene) -> None:
    inks = boat_inks({name: card for name, (_nation, card) in scene.known.items()})
    for event in log:
        spots = [pose.bow for pose in event.path]
        role = scene.known[event.ship][1].role if event.ship in scene.known else "escort"
        ink = inks.get(event.ship, _INK[role])
        if isinstance(event, Sailed):
            painter.path(spots, ink, {"submarine": 3, "merchant": 1}.get(role, 2))
        elif isinstance(event, TorpedoTrack):
            painter.path([*map(place_of, event.spots)], theme.DANGER, 1, dashed=True)
        elif isinstance(event, Moved) and role != "merchant":
            painter.dot(event.at, ink)
            if role == "submarine" and event.turn % 5 == 0:
                painter.tag(event.at, str(event.turn), ink, below=-0.5)
        elif isinstance(event, (WeaponsLaid, AirAttacked, TorpedoHit, TorpedoExploded)):
            painter.hatch([event.at], theme.WARNING)


def draw_key(gui: Gui, corner: tuple[int, int]) -> None:
    """Draw the key to the tracks, with its bottom right at a corner."""
    kinds = (
        (_("Submarines"), _INK["submarine"], 3, 1),
        (_("Warships"), _INK["escort"], 2, 1),
        (_("Merchants"), _INK["merchant"], 1, 1),
        (_("Torpedoes"), theme.DANGER, 1, 3),
    )
    words = max(gui.measure(kind[0], theme.CAPTION) for kind in kinds)
    place = Rect(0, 0, words + 52, 17 * len(kinds) + 10)
    place.bottomright = corner
    gui.plate(place)
    for number, (label, ink, stroke, dashes) in enumerate(kinds):
        row, pitch = Rect(place.left + 9, place.top + 5 + 17 * number, 30, 17), 30 // dashes
        for left in range(row.left, row.right, pitch):
            gui.box(Rect(left, row.centery - stroke // 2, pitch - 4, stroke), ink)
        gui.text(label, Rect(row.right + 4, row.top, words, row.height), theme.CAPTION)


def export_tracks(view: View, log: Sequence[Event]) -> Path:
    gui = Gui(pygame.Surface(EXPORT_SIZE), 1.75)
    area, board = gui.area, BoardView(scene_of(view))
    board.frame(track_hexes(log))
    gui.surface.fill(theme.NAVY)
    board.draw(
        gui,
        Rect(0, 56, area.width, area.height - 56),
        lambda painter: draw_tracks(painter, log, board.scene),
    )
    outcome = f" · {verdict_text(view.verdict)}" if view.verdict else ""
    gui.text(from_data(view.terms.title) + outcome, Rect(16, 4, area.width - 32, 28), theme.HEADING)
    gui.text(_(TRACK_KEY), Rect(16, 32, area.width - 32, 18), theme.SMALL, theme.MUTED)
    data = io.BytesIO()
    pygame.image.save(gui.surface, data, "png")
    name = f"tracks-{file_stem(view.terms.title) or 'battle'}-{view.viewer}"
    path = folders.exports() / f"{name}-{datetime.now():%Y%m%d-%H%M%S}.png"
    return write_new(path, data.getvalue())
