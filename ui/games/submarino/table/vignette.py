"""The small painting beside the report's headline. It is a still from the cut-in of its kind."""

from collections.abc import Callable
from functools import lru_cache

import pygame

from engine.games.submarino.model.events import attacks, damage, moves, searches, torpedoes
from ui.games.submarino.board.hulls import hull_of
from ui.games.submarino.board.scene import Scene
from ui.games.submarino.moments import pictures
from ui.games.submarino.moments.lines import mark_of
from ui.games.submarino.moments.pictures import Sitter
from ui.games.submarino.words.report.items import Item, Weight
from ui.kit.stage import Stage

Picture = Callable[[Stage, float, Sitter], None]
# By the mark of the news: the picture, and the time at which it is most telling.
_STILLS: dict[str, tuple[Picture, float]] = {
    "sinking": (pictures.sinking, 1.6),
    "hit": (pictures.torpedoed, 0.6),
    "gun": (pictures.shelled, 0.9),
    "dud": (pictures.dud, 0.8),
    "miss": (pictures.near_miss, 1.0),
    "lost": (pictures.slipping_away, 0.6),
    "flag": (pictures.homeward, 1.0),
}


def mark(item: Item) -> str:
    """The name of a sentence's picture in `moments/marks`."""
    if not item.events:
        return "miss" if item.pins else "note"
    last = item.events[-1]
    moved = isinstance(last, moves.Moved | moves.DepthChanged | moves.ConvoyMoves)
    return "ship" if moved else mark_of(last)


def _wakes(stage: Stage, time: float, ship: Sitter) -> None:
    pictures.wakes(stage, time, ship.night, 3)


def _splashes(stage: Stage, time: float, ship: Sitter) -> None:
    """Shells fall in the sea beside a ship. The splashes lie at the right of the whole picture."""
    stage.shift = -70, 0
    pictures.thrown(stage, time, ship)


def _wide(stage: Stage, time: float, ship: Sitter) -> None:
    """A boat runs on unhurt, and the charges burst far above her."""
    pictures.lurking(stage, time, ship)
    for at, width in (((250, 62), 56), ((350, 48), 40)):
        stage.put("moments/burst", at, width, alpha=0.6)


def _periscope(stage: Stage, time: float, ship: Sitter) -> None:
    pictures.periscope(stage, time, ship, lit=False)


def _empty_sea(stage: Stage, time: float, ship: Sitter) -> None:
    pictures.searching(stage, time, ship, sonar=False)


def _silent_sea(stage: Stage, time: float, ship: Sitter) -> None:
    pictures.searching(stage, time, ship, sonar=True)


def _collision(stage: Stage, time: float, ship: Sitter) -> None:
    pictures.collision(stage, time, ship, Sitter("freighter", ship.night))


def _chosen(item: Item, scene: Scene) -> tuple[Picture, float, Sitter]:
    last, night = item.events[-1] if item.events else None, scene.chart.night
    name = item.pins[-1].ship if item.pins else last.ship if last else ""
    piece = scene.pieces.get(name)
    nation, card = scene.known.get(name, ("", None))
    usual = Sitter("boat-german" if scene.viewer == "submarine" else "destroyer", night)
    if not card and (own := [n for n in scene.known if n in scene.own_boats]):
        nation, card = scene.known[own[0]]
        piece = piece if name else scene.pieces.get(own[0])
    ship = Sitter(hull_of(card, nation), night) if card else usual
    under = ship.boat and not (piece and piece.surfaced)
    match last:
        case attacks.Wreckage():
            return pictures.foundering, 0.8, Sitter("boat-german", night)
        case damage.Sunk() | damage.LostSecretly() | damage.Crushed() if under:
            return pictures.foundering, 0.8, ship
        case attacks.BoatAttacked() | attacks.WeaponsBurst() if item.favours == "submarine":
            return _wide, 1.0, ship
        case attacks.BoatAttacked() | attacks.Hunt():
            return pictures.bracketed, 1.6, ship
        case attacks.WeaponsBurst() | attacks.HedgehogHit() if item.favours:
            return pictures.bracketed, 1.6, ship if ship.boat else Sitter("boat-german", night)
        case attacks.WeaponsLaid():
            return pictures.pattern, 1.0, ship
        case attacks.WeaponsBurst():
            return pictures.pattern, 1.0, Sitter("destroyer", night)
        case damage.ForcedUp():
            return pictures.forced_up, 1.0, ship
        case damage.Stopped() | damage.CargoBurns():
            return pictures.torpedoed, 3.2, ship  # The blast is over, and she burns.
        case damage.Collision() | damage.Rammed() | damage.Holed():
            return _collision, 0.8, ship
        case searches.Sighted(surfaced=True) | moves.Surfaced():
            return pictures.sighted, 1.0, ship
        case searches.Sighted() if len(item.events) == 1:
            return _periscope, 1.0, ship
        case searches.Sighted():
            return pictures.echo, 1.6, ship
        case searches.SonarSearch() | searches.TwoDiceSonar() if last.found:
            return pictures.echo, 1.6, Sitter("boat-german", night)
        case searches.SonarSearch() | searches.TwoDiceSonar():
            return _silent_sea, 1.3, ship
        case searches.RadarSearch() | searches.RadarSweep():
            if last.found:
                return pictures.sighted, 1.0, Sitter("boat-german", night)
            return _empty_sea, 1.0, ship
        case searches.ContactLost() if piece and piece.surfaced:
            return pictures.steaming, 1.0, ship
        case searches.ContactLost() if name not in scene.own_boats:
            return _empty_sea, 1.0, usual  # Nothing tells whether she has dived.
        case moves.Submerged():
            return pictures.lurking, 1.0, ship
        case moves.ConvoyMoves():
            return pictures.steaming, 1.0, Sitter("freighter", night)
        case attacks.Gunfire() | attacks.Shelled() if not item.favours:
            return _splashes, 1.0, ship
        case torpedoes.TorpedoShown():
            return _wakes, 1.6, ship
    harmless = mark(item) in ("gun", "hit") and not item.favours
    if item.weight > Weight.MOVE and mark(item) in _STILLS and not harmless:
        return *_STILLS[mark(item)], ship
    return pictures.lurking if under else pictures.steaming, 1.0, ship


def painted(item: Item, scene: Scene, size: tuple[int, int]) -> pygame.Surface:
    return _still(*_chosen(item, scene), size)


@lru_cache(maxsize=12)
def _still(picture: Picture, time: float, ship: Sitter, size: tuple[int, int]) -> pygame.Surface:
    image = pygame.Surface(size)
    picture(Stage(image), time, ship)
    return image
