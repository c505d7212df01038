"""What the board showed as a moment began, which its card goes on telling while the board moves."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.games.submarino.model.events import attacks, searches
from engine.games.submarino.rules import sighting
from ui.games.submarino.board.scene import Scene
from ui.games.submarino.moments import suspense
from ui.games.submarino.moments.causes import Causes
from ui.games.submarino.moments.choosing import Moment
from ui.games.submarino.moments.gaps import attacks_in, gap_of
from ui.games.submarino.words.report.falls import Attack, Gap

_EARSHOT = 4  # An attack within so many hexes of a boat is felt inside her.


class Setting(NamedTuple):
    """The ship is the moment's own, or for a pattern the boat that lies nearest to it."""

    own: bool  # Whether she is one of the viewer's boats.
    submerged: bool
    depth: int | None  # Known only for the viewer's boat.
    gap: Gap | None  # To her nearest enemy.
    attacks: Sequence[Attack]  # Those that burst, with the one that the card is about first.
    damage: int | None  # The hit points that she had lost, if the viewer knows.
    unarmed: frozenset[int]  # The torpedoes that are known not to have armed yet.
    lit: bool  # Whether she has been sighted under a star shell.

    @property
    def attack(self) -> Attack | None:
        return self.attacks[0] if self.attacks else None

    @property
    def attacker(self) -> str:
        return self.attack.gap.ship if self.attack else ""

    @property
    def felt(self) -> bool:
        """Whether the attack bursts near enough to the viewer's boat to shake her."""
        near = self.attack is not None and self.attack.gap.hexes <= _EARSHOT
        return near and self.own and self.submerged

    @classmethod
    def of(
        cls, moment: Moment, scene: Scene, causes: Causes, damage: int | None = None
    ) -> "Setting":
        lead, bursting = moment.lead, _attacks(moment, scene, causes)
        name = moment.ship or next((attack.gap.enemy for attack in bursting), "")
        piece, own = scene.pieces.get(name), name in scene.own_boats
        boat = name in scene.known and scene.known[name][1].role == "submarine"
        surfaced = lead.surfaced if isinstance(lead, searches.Sighted) else piece and piece.surfaced
        tries = (event for event in moment.events if isinstance(event, suspense.TRIES))
        unarmed = frozenset(event.torpedo for event in tries if scene.unarmed(event))
        lit = isinstance(lead, searches.Sighted) and sighting.lit(scene.star_shells, lead.path[-1])
        seen = lead.path[-1] if isinstance(lead, searches.Sighted) else None
        gap = gap_of(scene, moment.ship, causes.side_of, seen)
        depth = piece.depth if piece and own else None
        return cls(own, boat and not surfaced, depth, gap, bursting, damage, unarmed, lit)


def _attacks(moment: Moment, scene: Scene, causes: Causes) -> list[Attack]:
    """A boat's own moment begins after the burst, when the counters have left the board."""
    if moment.kind == "pattern":
        return sorted(attacks_in(scene, causes.side_of), key=lambda attack: attack.silent)
    if not isinstance(moment.lead, attacks.BoatAttacked):
        return []
    escort = causes.agent(moment.lead)
    markers = causes.markers(moment.lead.turn, escort)
    return [Attack(Gap(0, escort, moment.ship), markers)] if markers else []
