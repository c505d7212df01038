"""Divides a playback into takes, each of which the camera watches from one place.

Only the viewer's scene and events go in, so no secret can come out.
"""

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import replace
from typing import NamedTuple

from engine.games.submarino.board.hexes import Hex
from engine.games.submarino.model.events import Event, attacks, moves, torpedoes
from engine.games.submarino.model.vocabulary import IN_PLAY
from ui.games.submarino.board.camera import Camera
from ui.games.submarino.board.effects import EFFECTS
from ui.games.submarino.board.framing import Take
from ui.games.submarino.board.playback import Beat
from ui.games.submarino.board.scene import Piece, Scene
from ui.games.submarino.moments.choosing import RADAR, SONAR

_MENACE = 3  # A torpedo is followed only when it passes within so many hexes of a ship.
_PATTERN = 6  # The hexes across one attack.
_CONCERN = 10  # While a boat is in sight, a move is followed only within so many hexes of one.


class Cut(NamedTuple):
    """A take, the beat at which it begins, and whether it shows more than movement."""

    beat: int
    take: Take
    eventful: bool


def _hexes_of(scene: Scene, name: str) -> tuple[Hex, ...]:
    return tuple(piece.pose.hexes) if (piece := scene.pieces.get(name)) else ()


def _boats(scene: Scene) -> list[Piece]:
    afloat = (piece for piece in scene.pieces.values() if piece.status in IN_PLAY)
    return [piece for piece in afloat if piece.card.role == "submarine"]


def _matters(scene: Scene, move: moves.Sailed) -> bool:
    boats, end = _boats(scene), move.path[-1].bow
    near = (b.name == move.ship or b.pose.bow.distance(end) <= _CONCERN for b in boats)
    return not boats or any(near)


def _nearest_attack(scene: Scene) -> list[Hex]:
    """The charges that fall nearest to a boat in sight, and that boat. With none, all of them."""
    charges = [marker.at for marker in scene.bursting()]
    gaps = ((boat.pose.range_from(at), at, boat.pose) for boat in _boats(scene) for at in charges)
    if not (nearest := min(gaps, default=None)):
        return charges
    gap, middle, boat = nearest
    pattern = [at for at in charges if at.distance(middle) <= _PATTERN]
    return [*pattern, *boat.hexes] if gap <= _PATTERN else pattern


def subjects(scene: Scene, event: Event) -> Iterator[Hex]:
    """The hexes of what acts and is acted on in an event, given the scene just before it."""
    if isinstance(event, moves.Sailed):
        if _matters(scene, event):
            yield from (at for pose in event.path for at in pose.hexes)
    elif isinstance(event, torpedoes.TorpedoTrack):
        run = [pose.bow for pose in event.path]
        for ship in (piece.pose for piece in scene.pieces.values() if piece.status in IN_PLAY):
            if any(ship.bow.distance(at) <= _MENACE for at in run):
                yield from (*run, *ship.hexes)
    elif isinstance(event, attacks.WeaponsBurst):
        yield from _nearest_attack(scene)
    elif isinstance(event, SONAR | RADAR):
        if event.found:
            yield from (event.at, *_hexes_of(scene, event.found))
    elif (effect := EFFECTS.get(type(event))) and effect.followed:
        yield from _hexes_of(scene, event.ship)
        yield from [event.at] if event.at else ()


def _rehearsed(scene: Scene, beats: Sequence[Beat]) -> Iterator[list[Hex]]:
    """Each beat's subjects, found by playing the events on a copy of the scene."""
    scene = replace(
        scene,
        pieces={name: copy(piece) for name, piece in scene.pieces.items()},
        runners={},
        markers=[*scene.markers],
        star_shells=[],
        last_seen={},
        wakes={},
        early={*scene.early},
    )
    for beat in beats:
        hexes: list[Hex] = []
        for event in beat.events:
            hexes += subjects(scene, event)
            scene.apply(event)
        yield hexes


def cuts_of(
    scene: Scene, beats: Sequence[Beat], cards: Sequence[range], camera: Camera, scale: float
) -> list[Cut]:
    """As few takes as will do: one still view of the manoeuvres, and close-ups of the rest.

    Charges that burst get a close-up, and so does each cut-in, whose beats are in `cards`.
    """
    shots: list[Cut] = []
    for number, hexes in enumerate(_rehearsed(scene, beats)):
        first = beats[number].events[0]
        close = any(number in span for span in cards) or isinstance(first, attacks.WeaponsBurst)
        shot = Cut(number, Take([*dict.fromkeys(hexes)], close), close or type(first) in EFFECTS)
        if shots and any(number in span[1:] for span in cards):
            shots[-1] = _joined(shots[-1], shot)
        elif hexes or close:
            shots.append(shot)
    cuts: list[Cut] = []
    for shot in shots:
        both = _joined(cuts[-1], shot) if cuts and cuts[-1].take.close == shot.take.close else None
        if both and (
            not shot.take.spots or both.take.zoom(camera, scale) >= both.take.least(scale)
        ):
            cuts[-1] = both
        else:
            cuts.append(shot)
    return [cut for cut in cuts if cut.take.spots]


def _joined(first: Cut, second: Cut) -> Cut:
    spots = [*dict.fromkeys((*first.take.spots, *second.take.spots))]
    return Cut(first.beat, Take(spots, first.take.close), first.eventful or second.eventful)
