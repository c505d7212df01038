"""Follows one side's events, and narrows where each enemy boat can be.

It goes by her set-up zone and her card, by lookouts and searches that would have found her, and by
torpedoes, gunfire and hedgehog hits that only she can account for. It ignores her damage, what
finding one boat says about another, and under recharging her battery.
"""

from collections.abc import Sequence
from copy import copy

from engine.games.submarino.aids import clues
from engine.games.submarino.aids.clues import BOTTOM, SHALLOW, SUBMERGED, SURFACE, Cleared
from engine.games.submarino.aids.haunts import NOWHERE, Haunts, Poses, any_heading, union
from engine.games.submarino.aids.suspects import Suspect, at_the_start, powers_of, waters_of
from engine.games.submarino.board import regions
from engine.games.submarino.board.hexes import Hex
from engine.games.submarino.board.poses import Pose
from engine.games.submarino.board.regions import Region
from engine.games.submarino.model.charts import Card
from engine.games.submarino.model.events import Event, attacks, battle, damage, moves, torpedoes
from engine.games.submarino.model.events.searches import (
    ContactLost,
    Lookout,
    Sighted,
    SonarHoming,
    SonarSearch,
    SonarSweep,
    StarShell,
    StarShellsOut,
)
from engine.games.submarino.model.views import View
from engine.games.submarino.model.vocabulary import DEPTH_CHARGES, PERISCOPE_DEPTH, Phase, knows
from engine.games.submarino.rules.sighting import deepest_seen

AFTER_THE_BOATS: tuple[Phase, ...] = ("asw", "end")


def _enemy_cards(view: View) -> dict[str, Card]:
    """The card of each enemy boat that has been seen, even if she has since left the game."""
    shown = {s.name: s.card for s in view.ships.values() if s.is_boat and s.side != view.viewer}
    return shown | {contact.ship: contact.card for contact in view.enemy_contacts()}


class Reckoner:
    """Reads events in order. Of a view it uses only what never changes, and the ships' cards."""

    def __init__(self, view: View) -> None:
        self._view, self._waters = view, waters_of(view)
        self._listed = [b for b in view.fixed.listed_boats if not knows(view.viewer, b.side)]
        self.suspects: dict[str, Suspect] = {}
        for boat in self._listed:
            start = at_the_start(view, self._waters, boat)
            self.suspects[boat.name] = Suspect(
                boat.card, start.at_depths(()) if boat.reinforcement else start
            )
        self.turn = view.terms.first_turn
        self.moved = False  # Whether the boats have made this turn's move.
        self._cards = _enemy_cards(view)
        self._friends = {
            s.name for s in view.ships.values() if s.side == view.viewer and not s.is_boat
        }
        self._lookouts: dict[str, Hex] = {}
        self._ablaze: set[str] = set()
        self._evading: set[str] = set()
        self._star_shells: list[Hex] = []
        self._charges: list[attacks.WeaponsLaid] = []
        self.noise: Region = 0
        # What lookouts have seen to be empty waits here, since a sighting is told after it.
        self._looked: dict[range, Region] = {}
        self._boats_moves: list[Event] = []
        self._sinking = False

    def fork(self, view: View) -> "Reckoner":
        """A copy that reads on without changing this one, and knows the boats of a later view."""
        other = copy(self)
        other.__dict__ |= {
            name: copy(part) for name, part in vars(self).items() if type(part) in (list, set, dict)
        }
        other.suspects = {name: copy(suspect) for name, suspect in self.suspects.items()}
        other._cards |= _enemy_cards(view)
        return other

    def read(self, events: Sequence[Event]) -> None:
        for event in events:
            if isinstance(event, battle.TurnBegan):
                self._begin_turn(event.turn)
            elif event.phase in AFTER_THE_BOATS:
                self.move_boats()
            self._keep_watch(event)
            if event.phase == "submarines" and event.ship in self.suspects | self._cards:
                self._boats_moves.append(event)
            else:
                self._learn(event)
        self._settle()

    def _begin_turn(self, turn: int) -> None:
        if turn > self.turn:
            self.move_boats()
        noise = self._view.figures.charge_noise
        self.noise = union(self._disc(charge.at, noise) for charge in self._charges)
        self.turn, self.moved, self._sinking = turn, False, False
        self._charges, self._ablaze, self._evading = [], set(), set()
        self._look(SHALLOW, self._in_sight())

    def _disc(self, centre: Hex, radius: int) -> Region:
        return regions.disc(self._waters.grid, centre, radius)

    def _keep_watch(self, event: Event) -> None:
        """Follow the viewer's surface ships, and what they have fired."""
        match event:
            case battle.Placed() | moves.Sailed() if event.ship in self._friends:
                self._lookouts[event.ship] = event.path[-1].bow
                if event.phase in ("convoy", "escorts"):  # §21.4.2: she looks round at each step.
                    sight, bows = self._view.figures.night_sight, {p.bow for p in event.path[1:]}
                    self._look(SHALLOW, union(self._disc(bow, sight) for bow in bows))
            case damage.Sunk() | moves.Exited():
                self._lookouts.pop(event.ship, None)
            case damage.Damaged() if event.phase == "torpedoes":
                self._ablaze.add(event.ship)
            case moves.Evaded():
                self._evading.add(event.ship)
            case StarShell():
                self._star_shells.append(event.at)
                self._look(SHALLOW, self._disc(event.at, 1))
            case StarShellsOut():
                self._star_shells = []
            case Lookout():
                for depth, reach in ((0, event.range), (PERISCOPE_DEPTH, event.periscope)):
                    self._look(range(depth, depth + 1), self._disc(event.at, reach) if reach else 0)
            case attacks.WeaponsLaid() if event.weapon in DEPTH_CHARGES:
                self._charges.append(event)
            case attacks.AttackVoid():
                self._charges = [charge for charge in self._charges if charge.ship != event.ship]

    def _in_sight(self) -> Region:
        """The hexes in which a shallow boat is seen, as the ships now lie (§21.4)."""
        figures = self._view.figures
        if self._view.terms.light == "day":
            return self._waters.afloat if self._lookouts else 0
        return union(self._disc(at, 1) for at in self._star_shells) | union(
            self._disc(bow, figures.blaze_sight if name in self._ablaze else figures.night_sight)
            for name, bow in self._lookouts.items()
            if name not in self._evading  # §40.12 moves her without a look round.
        )

    def _look(self, depths: range, hexes: Region) -> None:
        self._looked[depths] = self._looked.get(depths, 0) | hexes

    def _hidden(self) -> list[Suspect]:
        return [suspect for suspect in self.suspects.values() if not suspect.shown]

    def _settle(self) -> None:
        """Rule out what the lookouts have seen, for each boat that is still hidden."""
        for depths, hexes in self._looked.items():
            self._clear(self._hidden(), Cleared(self._waters.touching(hexes), depths))
        self._looked = {}

    def _clear(self, suspects: list[Suspect], cleared: Cleared) -> None:
        for suspect in suspects:
            suspect.haunts = suspect.haunts.outside(*cleared)

    def _learn(self, event: Event) -> None:
        """Take in an event that finds the boats lying still."""
        suspect = self.suspects.get(event.ship)
        match event:
            case battle.Placed() | Sighted() if suspect or event.ship in self._cards:
                self._show(self._suspect(event.ship), event)
            case ContactLost() if suspect:
                self._settle()
                suspect.shown = False
            case damage.Sunk() | moves.Exited() if suspect:
                del self.suspects[event.ship]
                self._sinking = True
            case battle.Reinforced():
                self._reinforce(event.marker)
            case SonarHoming() if found := self.suspects.get(event.found):
                found.sonar_turn, found.haunts = self.turn, found.haunts.at_depths(SUBMERGED)
            case _ if isinstance(event, clues.Search) and self._view.viewer == "escort":
                self._searched(event)
            case torpedoes.Launched() if suspect:
                self._fired(suspect)
            case torpedoes.TorpedoSeen():
                poses = self._waters.poses(clues.firing_poses(self._view, event))
                if firer := self._only_one(self._hidden(), poses, None):
                    self._fired(firer)
            case attacks.Shelled():
                self._only_one(self._hidden(), any_heading(self._waters.afloat), SURFACE)
            case attacks.HedgehogHit() if self._view.viewer == "escort":
                under = self._waters.touching(self._disc(event.at, 0))
                self._only_one([*self.suspects.values()], under, SUBMERGED)
            case attacks.AirTarget() if suspect:
                suspect.haunts = suspect.haunts.at_depths(range(event.depth + 1))

    def _suspect(self, name: str) -> Suspect:
        """A boat by name. One that was not listed can have been anywhere until now."""
        if name not in self.suspects:
            card, anywhere = self._cards[name], any_heading(self._waters.afloat)
            powers = powers_of(self._view, card)
            haunts = Haunts.starting(self._waters, powers, anywhere, powers.depths)
            self.suspects[name] = Suspect(card, haunts)
        return self.suspects[name]

    def _show(self, suspect: Suspect, event: battle.Placed | Sighted) -> None:
        suspect.shown, suspect.pose, suspect.surfaced = True, event.path[-1], event.surfaced
        self._pin(suspect, event.path[-1])

    def _depths_shown(self, suspect: Suspect, surfaced: bool) -> range:
        """The depths of a boat on the board. Unless sonar holds her, she can be seen (§21.4)."""
        if surfaced:
            return SURFACE
        held = suspect.sonar_turn == self.turn or not self._view.figures.hidden_boats
        return SUBMERGED if held else range(1, deepest_seen(self._view.terms) + 1)

    def _pin(self, suspect: Suspect, pose: Pose) -> None:
        """Put a boat where she is seen. That stands even against all that was reckoned before."""
        here, depths = self._waters.poses([pose]), self._depths_shown(suspect, suspect.surfaced)
        powers = suspect.haunts.powers
        suspect.haunts = suspect.haunts.within(here).at_depths(depths) or Haunts.starting(
            self._waters, powers, here, powers.depths
        ).at_depths(depths)

    def _reinforce(self, compass: int) -> None:
        """Any boat that may still be waiting may be the one that has entered (§26.5)."""
        self._settle()
        for boat in self._listed:
            suspect = self.suspects.get(boat.name)
            if boat.reinforcement and suspect and not suspect.pose:
                entering = at_the_start(self._view, self._waters, boat, compass)
                suspect.haunts = suspect.haunts.joined(entering)

    def _searched(self, event: clues.Search) -> None:
        if event.found:
            found = self._suspect(event.found)
            found.haunts = found.haunts.at_depths(clues.depths_found(self._view, event))
            if isinstance(event, SonarSearch | SonarSweep):
                found.sonar_turn = self.turn
            return
        target = event.target if isinstance(event, SonarSearch) else ""
        sought = [self._suspect(target)] if target else self._hidden()
        for cleared in clues.cleared_by(self._view, self._waters, event, self.noise):
            self._clear(sought, cleared)

    def _launch_depths(self, suspect: Suspect) -> range:
        aiming = suspect.card.aiming_depth * self._view.figures.launch_diving
        return range(max(self._view.figures.launch_depth, aiming) + 1)

    def _fired(self, suspect: Suspect) -> None:
        suspect.haunts = suspect.haunts.at_depths(self._launch_depths(suspect))
        suspect.fired_turn = self.turn

    def _only_one(self, among: list[Suspect], poses: Poses, depths: range | None) -> Suspect | None:
        """Some boat is in one of these poses. If only one can be, narrow her and return her.

        Without `depths` she is shallow enough to fire a torpedo.
        """
        if not self._listed or self._sinking:  # It may have been a boat that is not among them.
            return None
        self._settle()
        narrowed = (
            (each, each.haunts.within(poses).at_depths(depths or self._launch_depths(each)))
            for each in among
        )
        able = [(suspect, haunts) for suspect, haunts in narrowed if haunts]
        if len(able) != 1:
            return None
        suspect, haunts = able[0]
        suspect.haunts = haunts
        return suspect

    def move_boats(self) -> None:
        """Make this turn's move for every boat, once all that was seen of it has been read."""
        if self.moved:
            return
        self._settle()
        watched = self._waters.touching(self._in_sight())
        for name in dict.fromkeys([*self.suspects, *(event.ship for event in self._boats_moves)]):
            seen = [event for event in self._boats_moves if event.ship == name]
            if any(isinstance(event, damage.Sunk | moves.Exited) for event in seen):
                self.suspects.pop(name, None)
            else:
                self._move(self._suspect(name), seen, watched)
        self.moved, self._boats_moves = True, []

    def ahead(self, suspect: Suspect, watched: Poses = NOWHERE) -> Haunts:
        """A boat's haunts after this turn's move. Firing, she keeps her depth (§9.11, §35)."""
        free = suspect.fired_turn != self.turn
        diving = free or self._view.figures.launch_diving
        return suspect.haunts.moved(watched, rises=free, dives=diving)

    def _move(self, suspect: Suspect, seen: list[Event], watched: Poses) -> None:
        unseen = not suspect.shown and not seen
        if unseen:
            suspect.haunts = suspect.haunts.outside(watched, SHALLOW)
        ended, hexes = None, 0
        for event in seen:
            match event:
                case Sighted():
                    suspect.shown, suspect.surfaced = True, event.surfaced
                    suspect.pose = event.path[-1]
                case moves.Sailed():  # She is seen at the depth at which her move began.
                    depths = self._depths_shown(suspect, suspect.surfaced)
                    suspect.haunts, suspect.pose = suspect.haunts.at_depths(depths), event.path[-1]
                    hexes += len({pose.bow for pose in event.path}) - 1
                case moves.Moved():
                    ended = event.path[-1]
                case moves.Surfaced() | moves.Submerged():
                    suspect.surfaced, ended = isinstance(event, moves.Surfaced), suspect.pose
                case ContactLost():
                    suspect.shown, suspect.pose = False, event.path[-1]
        top = max(map(suspect.haunts.powers.top, suspect.haunts.depths), default=0)
        haunts = self.ahead(suspect, watched if unseen else NOWHERE)
        if any(isinstance(event, damage.HullHeld | damage.Crushed) for event in seen):
            haunts = haunts.at_depths(range(suspect.card.safe_depth + 1, BOTTOM))  # §9.8
        if any(isinstance(event, moves.Submerged) for event in seen):
            haunts = haunts.at_depths(SUBMERGED)
        suspect.haunts = haunts
        if suspect.shown and suspect.pose:
            self._pin(suspect, suspect.pose)
            return
        if seen and suspect.pose:  # She has gone on from where she was lost, if she had not ended.
            lost = self._waters.poses([suspect.pose])
            haunts = haunts.within(lost if ended else self._waters.sailed(lost, top - hexes))
        always = range(PERISCOPE_DEPTH + 1, deepest_seen(self._view.terms) + 1)  # §20.10 VII
        haunts = haunts.at_depths({*haunts.depths}.difference(always))
        suspect.haunts = haunts.outside(watched, SHALLOW)
