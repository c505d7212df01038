"""Divides a playback into takes, each of which the camera watches from one place.

Only the viewer's scene and events go in, so no secret can come out.
"""

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import replace
from typing import NamedTuple

from engine.games.submarino.board.hexes import Hex
from engine.games.submarino.model.events import Event, attacks, damage, moves, torpedoes
from engine.games.submarino.model.vocabulary import IN_PLAY
from ui.games.submarino.board.camera import Camera, Spot
from ui.games.submarino.board.effects import EFFECTS
from ui.games.submarino.board.framing import Take, with_elbow_room
from ui.games.submarino.board.playback import Beat
from ui.games.submarino.board.scene import Scene
from ui.games.submarino.moments.causes import Causes
from ui.games.submarino.moments.choosing import RADAR, SONAR, Moment, kind_of
from ui.games.submarino.moments.gaps import attacks_in
from ui.games.submarino.moments.wording import torpedoes_seen

_MENACE = 3  # A torpedo is followed only when it passes within so many hexes of a ship.
_BESIDE = 4  # What lies within so many hexes of an attack is shown with it.
_CONCERN = 10  # While a boat is in sight, a move is followed only within so many hexes of one.

Card = tuple[Moment, range]  # A cut-in, and the beats that it plays over.


class Cut(NamedTuple):
    """A take, the beat at which it begins, and whether it shows more than movement."""

    beat: int
    take: Take
    eventful: bool


def _hexes_of(scene: Scene, name: str) -> tuple[Hex, ...]:
    return tuple(piece.pose.hexes) if (piece := scene.pieces.get(name)) else ()


def _matters(scene: Scene, move: moves.Sailed) -> bool:
    boats, end = scene.boats(), move.path[-1].bow
    near = (b.name == move.ship or b.pose.bow.distance(end) <= _CONCERN for b in boats)
    return not boats or any(near)


def _nearest_of_convoy(scene: Scene, sailed: Sequence[moves.Sailed]) -> list[Hex]:
    """A convoy that is far from every boat is still seen to move, at its nearest corner."""
    boats = [boat.pose for boat in scene.boats()]
    move = min(sailed, key=lambda each: min(map(each.path[-1].range_to, boats)))
    return [at for pose in move.path for at in pose.hexes]


def _round_the_burst(scene: Scene, causes: Causes) -> list[Hex]:
    """The attack that comes nearest to a boat, with the charges and the boats that are near it."""
    found = attacks_in(scene, causes.side_of)
    aimed = [attack for attack in found[:1] if attack.gap.enemy] or found
    nearest = [marker.at for attack in aimed for marker in attack.markers]
    boats = (at for boat in scene.boats() for at in boat.pose.hexes)
    others = [*(marker.at for marker in scene.bursting()), *boats]
    return [at for at in others if any(at.distance(each) <= _BESIDE for each in nearest)]


def subjects(scene: Scene, event: Event, causes: Causes) -> Iterator[Hex]:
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
        yield from _round_the_burst(scene, causes)
    elif isinstance(event, attacks.WeaponsLaid):
        yield from (event.at, *_hexes_of(scene, event.ship))
        boats = (boat.pose for boat in scene.boats())
        yield from (at for p in boats if p.range_from(event.at) <= _BESIDE for at in p.hexes)
    elif isinstance(event, SONAR | RADAR):
        if event.found:
            yield from (event.at, *_hexes_of(scene, event.found))
    elif (effect := EFFECTS.get(type(event))) and effect.followed:
        if (finder := causes.finder(event)) and finder.means == "lookouts":
            yield from _hexes_of(scene, finder.ship)
        yield from _hexes_of(scene, event.ship)
        yield from [event.at] if event.at else ()


def _victim(scene: Scene, event: Event) -> list[Spot]:
    """The hexes of a ship that is hit or sunk in an event."""
    if kind_of(event, "public") not in ("hit", "sinking"):
        return []
    hexes = _hexes_of(scene, event.target if isinstance(event, attacks.Gunfire) else event.ship)
    return [*(hexes or (event.path[-1].hexes if isinstance(event, damage.Sunk) else ()))]


def _told_of(scene: Scene, moment: Moment) -> list[Spot]:
    """What a card tells of, so far as it is on the board yet."""
    if moment.kind == "wakes":
        seen = torpedoes_seen(moment)
        return [runner.place for number, runner in scene.runners.items() if number in seen]
    return [at for name in (moment.ship, *moment.targets[:1]) for at in _hexes_of(scene, name)]


def _rehearsed(
    scene: Scene, beats: Sequence[Beat], cards: Sequence[Card], causes: Causes
) -> Iterator[Take]:
    """What each beat needs in sight, found by playing the events on a copy of the scene."""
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
    for number, beat in enumerate(beats):
        moments = [moment for moment, span in cards if number in span]
        hexes: list[Spot] = []
        victims: list[Spot] = []
        told = [at for moment in moments for at in _told_of(scene, moment)]
        sailed = [e for e in beat.events if isinstance(e, moves.Sailed) and e.phase == "convoy"]
        if sailed and not any(_matters(scene, move) for move in sailed):
            hexes += _nearest_of_convoy(scene, sailed)
        for event in beat.events:
            hexes += subjects(scene, event, causes)
            victims += _victim(scene, event)
            scene.apply(event)
        told += (at for moment in moments for at in _told_of(scene, moment))
        counters = [piece.pose.hexes for piece in scene.pieces.values() if piece.status in IN_PLAY]
        hexes += (*with_elbow_room(told, 1), *with_elbow_room(victims, 2))
        burst = isinstance(beat.events[0], attacks.WeaponsBurst)
        yield Take(
            [*dict.fromkeys(hexes)], bool(moments or victims), counters, bool(moments), burst
        )


def cuts_of(
    scene: Scene,
    beats: Sequence[Beat],
    cards: Sequence[Card],
    causes: Causes,
    camera: Camera,
    scale: float,
) -> list[Cut]:
    """As few takes as will do: one still view of the manoeuvres, and close-ups of the rest.

    An attack run gets a close-up, as do its burst, each hit or sinking, and each of the `cards`.
    """
    shots: list[Cut] = []
    events = (event for beat in beats for event in beat.events)
    runs = {(e.turn, e.phase, e.ship) for e in events if isinstance(e, attacks.WeaponsLaid)}
    for number, take in enumerate(_rehearsed(scene, beats, cards, causes)):
        first = beats[number].events[0]
        close = take.close or take.burst or (first.turn, first.phase, first.ship) in runs
        shot = Cut(number, take._replace(close=close), close or type(first) in EFFECTS)
        if shots and any(number in span[1:] for _moment, span in cards):
            shots[-1] = _joined(shots[-1], shot)
        elif take.spots or close:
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


def out_of_shot(beat: Beat, camera: Camera) -> bool:
    """Whether a beat is only moves or a search, of which a camera does not show one whole."""
    first = beat.events[0]
    alike = [event for event in beat.events if type(event) is type(first)]
    if isinstance(first, moves.Sailed):
        return not any(camera.shows([e.path[0].bow, e.path[-1].bow]) for e in alike)
    if isinstance(first, torpedoes.TorpedoTrack):
        return not any(camera.shows([e.path[len(e.path) // 2].bow]) for e in alike)
    effect = EFFECTS.get(type(first))
    return bool(effect and not effect.followed and first.at and not camera.shows([first.at]))


def _joined(first: Cut, second: Cut) -> Cut:
    spots = [*dict.fromkeys((*first.take.spots, *second.take.spots))]
    carded, burst = first.take.carded or second.take.carded, first.take.burst or second.take.burst
    take = Take(spots, first.take.close, second.take.counters, carded, burst)
    return Cut(first.beat, take, first.eventful or second.eventful)
