"""What the escort side believes of the boats before it has any news of them."""

from engine.games.submarino.board.hexes import HEADINGS, Hex
from engine.games.submarino.board.poses import Pose
from engine.games.submarino.board.sea import EXIT_HEADINGS
from engine.games.submarino.model.charts import Card
from engine.games.submarino.model.views import View
from engine.games.submarino.players.captain.chances import normal, thinned
from engine.games.submarino.players.captain.sounding import Diver, Sounding
from engine.games.submarino.players.captain.stakes import Stakes
from engine.games.submarino.players.captain.track import KEPT, Places, Track
from engine.games.submarino.rules import sea
from engine.games.submarino.rules.placement import COMPASSES, compass_hex

ALWAYS = 10**6  # The date of the suspicion with which a game begins, which never goes stale.
_HUGGING = 4.0  # How much likelier a boat with an exit is to start beside a wall.
UNKNOWN = Card(
    "", "submarine", "SS", defence=3, strength=6, max_speed=3, submerged_speed=1,
    emergency_speed=3, emergency_power=12, dive_rate=50, rise_rate=25, safe_depth=300, forced_up=3,
)  # fmt: skip


def first_sounding(view: View, card: Card, depths: dict[int, float] | None = None) -> Sounding:
    """The belief about the depth of a boat of which nothing is known but her card."""
    diver = Diver(card, view.figures, Stakes(view, "submarine").way_out() is not None)
    return Sounding.unhurt(diver, depths or diver.starting_depths())


def first_suspicions(view: View) -> list[Track]:
    """One of a boat that goes warily and, if she has an exit, one of a boat that dashes for it."""
    places = _starting_places(view)
    wary = first_sounding(view, UNKNOWN, {0: 0.4, 25: 0.4, 75: 0.2})
    tracks = [Track("", places, wary, ALWAYS)]
    if wary.diver.leaving and view.terms.light == "night":
        surfaced = first_sounding(view, UNKNOWN, {0: 1.0})
        tracks.insert(0, Track("", places, surfaced, ALWAYS, dashing=True))
    return tracks


def all_accounted_for(view: View, named: set[str]) -> bool:
    """Whether the boats that have been seen include all that the enemy has to get out."""
    goals = (goal for goal in view.terms.victory.goals if goal.winner == "submarine")
    needs = (need for goal in goals for need in goal.needs if need.test == "exited")
    leaving = {name for need in needs for name in need.ships}
    return bool(leaving) and leaving <= named


def _starting_places(view: View) -> Places:
    """Where a boat may have started: in the scenario's zones, or near a compass (§20.4.2)."""
    radius, board = view.figures.compass_radius, view.terms.board
    compasses = (compass_hex(view.charts, n + 1) for n in range(len(COMPASSES)))
    zones = () if view.terms.stage else view.terms.zones  # A campaign's is for escorts.
    hexes = [at for zone in zones for at in zone.hexes()]
    hexes = hexes or [at for centre in compasses for at in centre.within(radius)]
    edge = Stakes(view, "submarine").way_out()
    headings = EXIT_HEADINGS[edge] if edge else HEADINGS

    def weight(at: Hex) -> float:
        beside = board.walls and any(sea.walled(board, at.step(h)) for h in HEADINGS)
        return _HUGGING if edge and beside else 1.0

    places = {Pose(at, headings[n % len(headings)]): weight(at) for n, at in enumerate(hexes)}
    return normal(thinned(normal(places), KEPT))
