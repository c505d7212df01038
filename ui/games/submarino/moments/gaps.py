"""How far apart things lie on the viewer's board: a ship and her enemy, an attack and a boat."""

from collections.abc import Callable, Sequence

from engine.games.submarino.board.poses import Pose
from engine.games.submarino.model.events import Event, attacks, moves
from engine.games.submarino.model.vocabulary import IN_PLAY, Side
from ui.games.submarino.board.scene import Scene
from ui.games.submarino.words.report.falls import Attack, Gap, attacks_on

SideOf = Callable[[str], Side]


def gap_of(scene: Scene, name: str, side_of: SideOf, pose: Pose | None = None) -> Gap | None:
    """A ship that is not on the board yet is measured from a given `pose`."""
    if not (at := pose or (scene.pieces[name].pose if name in scene.pieces else None)):
        return None
    side = side_of(name)
    enemies = (p for p in scene.pieces.values() if p.status in IN_PLAY and side_of(p.name) != side)
    return min((Gap(at.range_to(p.pose), name, p.name) for p in enemies), default=None)


def closest_pair(scene: Scene, side_of: SideOf) -> Gap | None:
    """The boat in sight that is nearest to an enemy warship, or else to a merchant."""
    afloat = [piece for piece in scene.pieces.values() if piece.status in IN_PLAY]
    pairs = (
        (ship.card.role == "merchant", Gap(boat.pose.range_to(ship.pose), boat.name, ship.name))
        for boat in scene.boats()
        for ship in afloat
        if side_of(ship.name) != side_of(boat.name)
    )
    return min(pairs, default=(False, None))[1]


def enemy_boats(scene: Scene, side_of: SideOf) -> dict[str, Pose]:
    """The boats in sight that the escorts may attack."""
    return {boat.name: boat.pose for boat in scene.boats() if side_of(boat.name) == "submarine"}


def attacks_in(scene: Scene, side_of: SideOf) -> list[Attack]:
    """The attacks that the next burst sets off, with the nearest to a boat first."""
    return attacks_on(enemy_boats(scene, side_of), scene.bursting())


class Survey:
    """The gaps at each burst and after each move, found by playing events on a spare `scene`."""

    def __init__(self, scene: Scene, events: Sequence[Event], side_of: SideOf) -> None:
        self._attacks: dict[int, list[Attack]] = {}
        self._closed: dict[int, Gap] = {}
        for event in events:
            if isinstance(event, attacks.WeaponsBurst):
                self._attacks[id(event)] = attacks_in(scene, side_of)
            elif isinstance(event, moves.Moved) and event.phase == "escorts":
                gap = gap_of(scene, event.ship, side_of)
                if gap and gap.hexes < event.path[0].range_to(scene.pieces[gap.enemy].pose):
                    self._closed[id(event)] = gap
            scene.apply(event)

    def attacks(self, burst: Event) -> list[Attack]:
        return self._attacks.get(id(burst), [])

    def closed(self, moved: Event) -> Gap | None:
        """The gap after an escort's move, if it brought her nearer to a boat in sight."""
        return self._closed.get(id(moved))
