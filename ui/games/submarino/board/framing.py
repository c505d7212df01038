"""Where the camera should stand. It is given only spots that the viewer knows."""

import math
from collections.abc import Sequence
from copy import copy
from typing import NamedTuple

from engine.games.submarino.board.hexes import Hex
from engine.games.submarino.board.poses import Pose
from engine.games.submarino.model.vocabulary import IN_PLAY
from ui.games.submarino.board import exits
from ui.games.submarino.board.camera import Camera, Spot
from ui.games.submarino.board.scene import Scene

# Steps of zoom, in points.
WORKING_ZOOM = 10  # The least at which a hex is comfortable to click.
COMFORTABLE_ZOOM = 14  # For the ship in hand, only her nearest concern is worth going below this.
GOAL_ZOOM = 5  # The least that an overview goes to for the sake of the goal.
OPENING_ZOOM = 6  # The least that a battle opens at, for more than the nearest target.
CLOSEST_FRAMING = 26
_ATTACK_ZOOM = 37  # The closest for a pattern of charges, when nothing else is wanted.
_CROWD_ZOOM = 22
_FIGHT = 5  # Ships of the two sides within so many hexes are in a close fight.
CLOSE_UP = 19  # A close take of a playback moves in from any wider view, if it fits.
_BURST_ZOOM = 31  # The closest for charges that go off.
STEADY_IN_A_CROWD = 16  # A close fight is worth a change from any wider zoom.
_COMPANY_ZOOM = 12
_WORTH_A_ZOOM = 0.8  # A view at this share of the best zoom or more is left as it is.
_AT_HAND = 12  # Beyond so many hexes, only the nearest concern of the ship in hand is framed.
_NEAREST = 2  # The spots that stand for that concern.
_KEY = 30  # The points at the foot of the board that are left for the key, and for a name.
_SEA_ROOM = 3  # The hexes that are kept round a fight when the goal shares the board with it.
_CUT_IN = 132  # The most points that a cut-in takes at the foot of the board.


def margin_of(camera: Camera, scale: float) -> int:
    return min(round(28 * scale), camera.frame.height // 20)


def with_elbow_room(spots: list[Spot], hexes: int) -> list[Spot]:
    """Some spots and some hexes round them, with thrice as many at the sides for the pointers."""
    return [*spots, *_widened(spots, 3 * hexes)[:2], *_widened(spots, hexes)[2:]] if spots else []


def _widened(spots: list[Spot], hexes: int = _SEA_ROOM) -> list[Spot]:
    """Spots that lie a few hexes beyond some others, on each side."""
    by_row = sorted(spots, key=lambda at: at[1])
    west, east, north, south = min(spots), max(spots), by_row[0], by_row[-1]
    return [
        (west[0] - hexes, west[1]),
        (east[0] + hexes, east[1]),
        (north[0], north[1] - 2 * hexes),
        (south[0], south[1] + 2 * hexes),
    ]


class Take(NamedTuple):
    """What a playback needs in sight for a while.

    A `close` one leaves room for a cut-in below, if it is `carded`. A `burst` is seen closest.
    Its edges are kept from cutting through the `counters`, each of which is a bow and a stern.
    """

    spots: list[Spot]
    close: bool = False
    counters: Sequence[tuple[Spot, Spot]] = ()
    carded: bool = True
    burst: bool = False

    def _stage(self, camera: Camera, scale: float) -> tuple[Camera, int]:
        """A copy of the camera that keeps clear of any cut-in, and the margin to leave."""
        stage = copy(camera)
        cut_in = min(round(_CUT_IN * scale), camera.frame.height // 2)
        stage.footroom = cut_in * (self.close and self.carded)
        return stage, margin_of(camera, scale) * (2 if self.close and not self.burst else 1)

    def least(self, scale: float) -> float:
        """The widest zoom at which it is worth watching: a close-up, or else an overview."""
        return (COMFORTABLE_ZOOM if self.close else OPENING_ZOOM) * scale

    def zoom(self, camera: Camera, scale: float) -> int:
        """The closest step of zoom at which it all fits."""
        stage, margin = self._stage(camera, scale)
        return stage.closest(self.spots, margin)

    def aim(self, camera: Camera, scale: float) -> None:
        """Frame the spots, unless they show well already. The zoom changes only if it must."""
        stage, margin = self._stage(camera, scale)
        close_enough = CLOSE_UP * scale if self.close else self.least(scale)
        closest = _CROWD_ZOOM if self.close else COMFORTABLE_ZOOM + 2
        if self.burst:
            close_enough, closest = CLOSEST_FRAMING * scale, _BURST_ZOOM
        too_wide = camera.half < min(close_enough, self.zoom(camera, scale))
        if too_wide or not stage.shows(self.spots, margin):
            most = closest * scale if too_wide else camera.half
            stage.fit(self.spots, margin, most=most)
        if self.close:
            stage.spare(self.counters, self.spots, margin // 2, margin // 4)
        camera.centre, camera.half = stage.centre, stage.half


class Framing(NamedTuple):
    """A request to the camera. If `held`, the zoom is the player's and stays.

    What is `wanted` is added by its nearness to the first spot that is `needed`.
    With `anew` the spots are centred even if they show already. If the ship in hand is `crowded`,
    nothing else is worth making her hard to pick out. The edge of the view is kept from cutting
    through the `counters`, each of which is a bow and a stern. The `threats` are torpedoes
    that run toward her, or the warship that hunts her, and come before all that is wanted. Her
    `company` comes last, and is worth a wider view. Any `steady` zoom, in pixels, is kept unless
    what matters most will not fit, and the camera then stays still if all that is needed shows.
    """

    needed: list[Spot]
    wanted: list[Spot]
    goals: list[Spot]
    close: bool = False
    held: bool = False
    anew: bool = False
    crowded: bool = False
    counters: Sequence[tuple[Spot, Spot]] = ()
    threats: Sequence[Spot] = ()
    company: Sequence[Spot] = ()
    steady: int = 0

    def aim(self, camera: Camera, scale: float) -> None:
        margin = margin_of(camera, scale)
        if self.held and self.anew:
            camera.centre_on(self.needed)
            camera.uncover(self.needed, margin)
            return
        if self.held and camera.uncover(self.needed, margin // 2):
            return
        least = WORKING_ZOOM * scale if self.close else 0
        spots, best = self._chosen(camera, margin, scale), copy(camera)
        if self._aim_steadily(camera, spots, margin, scale):
            return
        alone = self.close and self.anew and not self.wanted
        best.fit(spots, margin, least, (_ATTACK_ZOOM if alone else CLOSEST_FRAMING) * scale)
        enough = max(least, (1 if self.crowded else _WORTH_A_ZOOM) * best.half)
        if not self.anew and enough <= camera.half < best.half:
            best.fit(spots, margin, least, camera.half)  # A pan will do.
        if not best.shows(self.needed) and not best.uncover(self.needed, 0):
            best.centre_on(self.needed)
        if self.anew or camera.half < enough or not camera.shows(spots, margin):
            camera.centre, camera.half = best.centre, best.half
        elif not self.close:
            return
        lesser = () if self.anew else {*sorted(self.wanted, key=self._range)[_NEAREST:]}
        kept = [*self.needed, *(spot for spot in spots if spot not in lesser)]
        foot = round(_KEY * scale)
        if (cut := camera.spare(self.counters, kept, margin, foot)) and camera.half == best.half:
            # One step out often has room for them all, and is still close enough to be left alone.
            wider = copy(camera)
            wider.fit(spots, margin, max(least, enough), camera.half - 1)
            if wider.half < camera.half and wider.spare(self.counters, kept, margin, foot) < cut:
                camera.centre, camera.half = wider.centre, wider.half

    def _aim_steadily(self, camera: Camera, chosen: list[Spot], margin: int, scale: float) -> bool:
        """Show what fits of the `chosen` spots at the steady zoom, and say whether that will do."""
        if self.steady < (STEADY_IN_A_CROWD if self.crowded else WORKING_ZOOM) * scale:
            return False
        if camera.half >= self.steady and camera.shows([*self.needed, *self.threats]):
            return True
        urgent, usual = (
            [*self.threats, *sorted(self.wanted, key=self._range)[:_NEAREST]],
            camera.closest(chosen, margin),
        )
        spots = [
            *self.needed,
            *(s for s in urgent if camera.closest([*chosen, s], margin) >= usual),
        ]
        if camera.closest(spots, margin) < self.steady:
            return False
        kept, trial = [*spots], copy(camera)
        for spot in chosen[len(self.needed) :]:
            if camera.closest([*spots, spot], margin) >= self.steady:
                spots.append(spot)
        if camera.half != self.steady or not camera.shows(spots, margin):
            trial.half = self.steady
            trial.centre_on(spots)
            if not (trial.uncover(spots, margin) or trial.uncover(kept, margin)):
                return False
        trial.spare(self.counters, kept, margin, round(_KEY * scale))
        camera.centre, camera.half = trial.centre, trial.half
        return True

    def _range(self, spot: Spot) -> float:
        """The hexes from the first spot that is needed."""
        c, y = self.needed[0]
        return math.hypot(1.73 * (spot[0] - c), spot[1] - y) / 2

    def _chosen(self, camera: Camera, margin: int, scale: float) -> list[Spot]:
        """What is needed, and as much more as fits, nearest first."""
        spots = list(self.needed)

        def add(more: list[Spot], least: float) -> None:
            if camera.closest([*spots, *more], margin) >= least:
                spots.extend(more)

        crowd = min(_CROWD_ZOOM * scale, camera.closest(spots, margin))
        for spot in sorted(self.threats, key=self._range):
            add(_widened([spot], 1), crowd if self.crowded else WORKING_ZOOM * scale)
        if self.close:
            settled, at_hand = len(spots), _FIGHT + 2 if self.crowded else _AT_HAND
            for rank, spot in enumerate(sorted(self.wanted, key=self._range)):
                if rank < _NEAREST or self._range(spot) <= at_hand:
                    usual = WORKING_ZOOM if rank < _NEAREST else COMFORTABLE_ZOOM
                    add([spot], crowd if self.crowded else usual * scale)
            if (concerns := spots[settled:]) and not self.crowded:
                # A hex of water round the nearest keeps them off the very edge.
                add(_widened(concerns[:_NEAREST], 1), COMFORTABLE_ZOOM * scale)
            for spot in () if self.crowded else sorted(self.company, key=self._range):
                add([spot], _COMPANY_ZOOM * scale)
        else:
            spots += self.wanted
        # A battle opens with its goal in sight. Later the goal neither shrinks a fight, nor pushes
        # it to the edge of the board.
        for goal in self.goals if self.anew or not self.crowded else ():
            if self.anew:
                least = WORKING_ZOOM + 2 if self.close else GOAL_ZOOM
                add([goal], min(least * scale, camera.closest(spots, margin)))
            else:
                add([goal, *_widened(self.needed)], COMFORTABLE_ZOOM * scale)
        return spots


class Hunt:
    """The zoom at which the escorts of one turn are given their orders, or 0 before the first."""

    def __init__(self) -> None:
        self.half = 0
        self._taken: dict[str, Pose] = {}

    def takes(self, scene: Scene, at: Hex | None) -> bool:
        """Note the ship in hand, whose bow is in a hex, and say whether she is an escort."""
        for piece in scene.pieces.values():
            if piece.pose.bow == at and piece.card.role == "escort" and not scene.is_enemy(piece):
                if self._taken.setdefault(piece.name, piece.pose) != piece.pose:
                    # She has moved since she was last in hand, so this is another turn.
                    self.half, self._taken = 0, {piece.name: piece.pose}
                return True
        return False


def is_crowded(scene: Scene, at: Hex | None) -> bool:
    """Whether the ship whose bow is in a hex is in a close fight, or another ship touches her."""
    poses = [piece.pose for piece in scene.pieces.values() if piece.status in IN_PLAY]
    own = next((pose for pose in poses if pose.bow == at), None)
    if own is None:
        return False
    return bool(fight_round(scene, own)) or sum(own.range_to(pose) <= 1 for pose in poses) > 1


def fight_round(scene: Scene, own: Pose) -> list[Spot]:
    """The hexes of the enemy's warships and boats that are in a close fight with a ship."""
    afloat = (piece for piece in scene.pieces.values() if piece.status in IN_PLAY)
    foes = (p.pose for p in afloat if p.card.role != "merchant" and scene.is_enemy(p))
    return [at for pose in foes if own.range_to(pose) <= _FIGHT for at in pose.hexes]


def fights(scene: Scene) -> list[list[Hex]]:
    """The hexes of each boat that is in a close fight, and her hunters'. The thickest is first."""
    afloat = [piece for piece in scene.pieces.values() if piece.status in IN_PLAY]
    found = []
    for boat in scene.boats():
        near = [piece for piece in afloat if piece.pose.range_to(boat.pose) <= _FIGHT]
        if hunters := [piece for piece in near if piece.card.role == "escort"]:
            found.append((-len(near), [at for p in (boat, *hunters) for at in p.pose.hexes]))
    return [hexes for _thickness, hexes in sorted(found)]


def nearest_hunter(scene: Scene, at: Hex | None) -> list[Spot]:
    """The hexes of the nearest escort, if one is at hand and the viewer's boat lies at a hex."""
    afloat = [piece for piece in scene.pieces.values() if piece.status in IN_PLAY]
    own = next((p.pose for p in afloat if p.name in scene.own_boats and p.pose.bow == at), None)
    if own is None:
        return []
    escorts = (piece.pose for piece in afloat if piece.card.role == "escort")
    nearest = min(escorts, key=own.range_to, default=None)
    return [*nearest.hexes] if nearest and own.range_to(nearest) <= _AT_HAND else []


def opening(scene: Scene, needed: list[Spot], camera: Camera, scale: float) -> Framing:
    """The boats' first sight of a battle: all of them, and as many of their targets as fit."""
    afloat = [piece for piece in scene.pieces.values() if piece.status in IN_PLAY]
    boats = [piece.pose for piece in afloat if piece.name in scene.own_boats]
    spots: list[Spot] = [*needed, *(at for pose in boats for at in pose.hexes)]
    targets = [piece.pose for piece in afloat if piece.name in scene.quarry]
    targets.sort(key=lambda pose: min((pose.range_to(boat) for boat in boats), default=0))
    margin, least = margin_of(camera, scale), 0.0
    for pose in targets:
        if (zoom := camera.closest([*spots, *pose.hexes], margin)) >= least:
            spots += pose.hexes
            least = min(zoom, OPENING_ZOOM * scale)
    return Framing(needed, spots, [], anew=True)


def overview(scene: Scene) -> Framing:
    """Every ship and the goal, or the whole sea if there are no ships."""
    sea = scene.chart.sea
    spots: list[Spot] = [*scene.hexes()] or [
        Hex.at(sea.west, sea.north),
        Hex.at(sea.east, sea.south),
    ]
    return Framing(spots, exits.goals(scene.chart.board, spots), [], anew=True)
