"""Which known boat each attack falls on. It is read from the chart, and never from the dice."""

from collections.abc import Sequence

from engine.games.submarino.model.events import Event
from engine.games.submarino.model.events.attacks import WeaponsBurst
from engine.games.submarino.model.views import View
from ui.games.submarino.board.scene import Scene, scene_of


def _under_charges(scene: Scene) -> list[str]:
    """A hedgehog is left out, since all can hear whether it has struck (§16.4.4)."""
    hexes = {marker.at for marker in scene.bursting() if marker.weapon != "hedgehog"}
    return [
        piece.name
        for piece in scene.boats()
        if not (piece.surfaced or piece.name in scene.own_boats)
        and not hexes.isdisjoint(piece.pose.hexes)
    ]


def targets_of(start: View, events: Sequence[Event], now: View) -> dict[int, list[str]]:
    """The boats that each burst may have harmed in secret, by the burst's place among the events.

    The events follow the viewer's `start`, and the view `now` knows the looks of every ship.
    """
    bursts = [n for n, e in enumerate(events) if isinstance(e, WeaponsBurst) and e.secret]
    if not bursts:
        return {}
    scene, found = scene_of(start), {}
    scene.meet(now)
    for number, event in enumerate(events[: bursts[-1] + 1]):
        if number in bursts:
            safe = {c.ship for c in start.contacts if c.attacked_turn == event.turn - 1}  # §15.9
            found[number] = [name for name in _under_charges(scene) if name not in safe]
        scene.apply(event)
    return found
