"""The escort side's probability map of each boat's place and depth, kept from its log.

It is a function of the log alone, so a game that is reloaded gets the same map back.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable

from msgspec.structs import replace

from engine.core.adding import add_up
from engine.games.submarino.board.hexes import Hex, around
from engine.games.submarino.board.poses import Pose
from engine.games.submarino.board.sea import EXIT_HEADINGS
from engine.games.submarino.model.events import Event
from engine.games.submarino.model.events.attacks import (
    AirTarget,
    AttackVoid,
    ChargeReset,
    WeaponsBurst,
    WeaponsLaid,
)
from engine.games.submarino.model.events.battle import Placed, TurnBegan
from engine.games.submarino.model.events.damage import Sunk
from engine.games.submarino.model.events.moves import Exited, Moved, Sailed, Submerged, Surfaced
from engine.games.submarino.model.events.searches import (
    ContactLost,
    RadarSearch,
    Sighted,
    SonarSearch,
    SonarSweep,
    StarShell,
    TwoDiceSonar,
)
from engine.games.submarino.model.events.torpedoes import (
    Launched,
    TorpedoEvent,
    TorpedoRevealed,
    TorpedoSeen,
)
from engine.games.submarino.model.state import Marker
from engine.games.submarino.model.views import View
from engine.games.submarino.model.vocabulary import (
    DEPTH_CHARGES,
    DEPTH_STEP,
    PERISCOPE_DEPTH,
    torpedo_side,
)
from engine.games.submarino.players.captain.chances import normal
from engine.games.submarino.players.captain.charges import columns
from engine.games.submarino.players.captain.sounding import Sounding
from engine.games.submarino.players.captain.stakes import Stakes
from engine.games.submarino.players.captain.suspicions import (
    ALWAYS,
    UNKNOWN,
    all_accounted_for,
    first_sounding,
    first_suspicions,
)
from engine.games.submarino.players.captain.track import Track
from engine.games.submarino.rules.advanced.sonar import in_quadrant
from engine.games.submarino.rules.damage import damage_odds
from engine.games.submarino.rules.sighting import deepest_seen

_ABYSS = 10**4
_DISPROVED = 0.08
_MEMORY = 9  # Turns after which a boat known only by its torpedoes is forgotten.


class Picture:
    def __init__(self) -> None:
        self.tracks: list[Track] = []
        self._unread: list[Event] = []
        self._friends: dict[str, Pose] = {}
        self._named: set[str] = set()
        self._shells: list[Hex] = []
        self._markers: list[Marker] = []
        self._noise: set[Hex] = set()  # Where last turn's charges hide a boat from sonar (§22.7).
        self._turn = self._moved = 0

    def hear(self, events: Iterable[Event]) -> None:
        self._unread += events

    def update(self, view: View) -> None:
        events, self._unread = self._unread, []
        for event in events:
            if isinstance(event, TurnBegan) or event.phase in ("submarines", "asw"):
                self._advance(view)
            self._read(view, event)
        if view.phase == "asw":
            self._advance(view)

    def _track(self, view: View, name: str, pose: Pose) -> Track:
        track = next((track for track in self.tracks if track.name == name), None)
        if track is None:
            card = next((c.card for c in view.contacts if c.ship == name), UNKNOWN)
            track = Track(name, {}, first_sounding(view, card), self._turn)
            nameless = [t for t in self.tracks if not t.name]
            if mine := [t for t in nameless if t.mass_near(pose.bow, 5)][:1]:
                self.tracks.remove(mine[0])
            self.tracks.append(track)
            self._named.add(name)
            if all_accounted_for(view, self._named):
                self.tracks = [each for each in self.tracks if each.name]
        elif not track.seen:
            track.find_again(pose.bow)
            # Torpedoes that were put down to another boat may have been hers.
            ghosts = [t for t in self.tracks if not t.name and t.news != ALWAYS]
            ghosts = [t for t in ghosts if t.mass_near(pose.bow, 5) > 0.3]
            self.tracks = [t for t in self.tracks if all(t is not ghost for ghost in ghosts)]
        track.places, track.news, track.credit = {pose: 1.0}, self._turn, 1.0
        return track

    def _read(self, view: View, event: Event) -> None:
        name = event.ship
        own = name in view.ships and view.ships[name].side == "escort"
        own_torpedo = isinstance(event, TorpedoEvent) and torpedo_side(event.torpedo) == "escort"
        if own_torpedo or (own and view.ships[name].is_boat):
            return  # §54: the side's own boats and torpedoes are no clue.
        track = next((track for track in self.tracks if name and track.name == name), None)
        if isinstance(event, TurnBegan):
            self._begin_turn(view, event.turn)
        elif isinstance(event, (Sunk, Exited)):
            self._friends.pop(name, None)
            self.tracks = [each for each in self.tracks if each is not track]
        elif isinstance(event, (Placed, Moved)) and own:
            self._friends[name] = event.path[-1]
        elif isinstance(event, (Placed, Sighted)):
            track = self._track(view, name, event.path[-1])
            track.seen = True
            track.narrow_depth(*((0, 0) if event.surfaced else (DEPTH_STEP, _ABYSS)))
            if view.figures.hidden_boats and track.pinged != event.turn:
                track.narrow_depth(0, deepest_seen(view.terms))
        elif isinstance(event, (SonarSearch, TwoDiceSonar)):
            self._hear_sonar(view, event)
        elif isinstance(event, (TorpedoSeen, TorpedoRevealed)):
            self._trace_back(view, event)
        elif isinstance(event, StarShell):
            self._shells.append(event.at)
        elif isinstance(event, RadarSearch):
            for each in self.tracks:
                each.on_radar |= bool(each.name) and each.name == event.found
        elif isinstance(event, (WeaponsLaid, ChargeReset, AttackVoid)):
            self._note_counters(event)
        elif isinstance(event, WeaponsBurst):
            self._burst(view)
        elif track:
            self._follow(view, track, event)

    def _note_counters(self, event: WeaponsLaid | ChargeReset | AttackVoid) -> None:
        markers = self._markers
        if isinstance(event, WeaponsLaid):
            markers += [Marker(event.weapon, event.ship, event.at, event.depth)] * event.count
        elif isinstance(event, AttackVoid):
            self._markers = [marker for marker in markers if marker.ship != event.ship]
        else:
            for number, marker in enumerate(markers):
                if (marker.ship, marker.at, marker.depth) == (event.ship, event.at, event.was):
                    markers[number] = replace(marker, depth=event.depth)
                    break

    def _burst(self, view: View) -> None:
        """Allow for an attack. Its dice are secret (§16.3.6), but their odds are not."""
        for track in self.tracks:
            lying = next(iter(track.places)).hexes if track.seen and not track.surfaced else ()
            over = [marker for marker in self._markers if marker.at in lying]
            if track.attacked == self._turn - 1:
                over = [marker for marker in over if marker.weapon == "hedgehog"]  # §15.9
            if over:
                track.attacked = self._turn
            if over and not view.figures.open_damage:
                track.sounding = _attacked(view, track, over)

    def _follow(self, view: View, track: Track, event: Event) -> None:
        if isinstance(event, (Sailed, Moved, ContactLost)):
            track.places, track.news = {event.path[-1]: 1.0}, event.turn
        if isinstance(event, Moved):
            track.saw_move(view, event.path[0], event.path[-1], event.speed)
        elif isinstance(event, ContactLost):
            track.lose(view)
        elif isinstance(event, Launched):
            _fired(view, track, event.turn)
        elif isinstance(event, AirTarget):
            track.narrow_depth(DEPTH_STEP, event.depth)
        elif isinstance(event, Surfaced):
            track.sounding = track.sounding.unharmed_below(track.card.strength).between(0, 0)
        elif isinstance(event, Submerged):
            fit = track.sounding.unharmed_below(track.card.forced_up)
            track.sounding = fit.put(DEPTH_STEP, max(DEPTH_STEP, track.card.dive_rate))

    def _begin_turn(self, view: View, turn: int) -> None:
        if view.figures.hidden_boats and turn == view.terms.first_turn:
            self.tracks += first_suspicions(view)
        self._turn = turn
        self.tracks = [t for t in self.tracks if t.name or turn - t.news < _MEMORY]
        self.tracks = [t for t in self.tracks if not t.dashing or t.credit > _DISPROVED]
        for track in self.tracks:
            track.start = None
            if track.seen and view.figures.hidden_boats and track.pinged < turn - 1:
                track.narrow_depth(0, deepest_seen(view.terms))
            elif not track.seen:
                track.weigh(self._unsighted(view), lambda pose: 1.0)
            track.bound = self._destination(view, track)
            track.pressed = self._presses(view, track)
        self._noise = self._noise_of(view, self._markers)
        for track in self.tracks:
            if add_up(p for pose, p in track.places.items() if self._masks(pose)) > 0.7:
                track.masked = turn - 1
        self._shells, self._markers = [], []

    @staticmethod
    def _noise_of(view: View, markers: list[Marker]) -> set[Hex]:
        bursts = {m.at for m in markers if m.weapon in DEPTH_CHARGES and view.figures.sonar}
        return {at for burst in bursts for at in burst.within(view.figures.charge_noise)}

    def _masks(self, pose: Pose) -> bool:
        return not self._noise.isdisjoint(pose.hexes)

    def _presses(self, view: View, track: Track) -> bool:
        """Whether the boat has reason to fear an attack in this turn."""
        at, cards = track.centre, ((view.ships[n].card, p) for n, p in self._friends.items())
        return track.attacked != self._turn - 1 and any(
            card.role == "escort" and pose.bow.distance(at) <= card.max_speed + 2
            for card, pose in cards
        )

    def _destination(self, view: View, track: Track) -> Hex | None:
        """Where a boat is probably bound: her exit, or else ahead of the nearest prey."""
        at = track.centre
        if edge := Stakes(view, "submarine").way_out():
            return at.step(EXIT_HEADINGS[edge][0], 30)
        prey = (
            pose for name, pose in self._friends.items() if view.ships[name].card.role != "escort"
        )
        return min((pose.bow.step(pose.heading, 6) for pose in prey), key=at.distance, default=None)

    def _unsighted(self, view: View) -> Callable[[Pose], float]:
        """A function that gives 1 where a shallow boat would be unseen, or else 0 (§21.4)."""
        if view.terms.light == "day":
            return lambda pose: 0.0
        sight = view.figures.night_sight
        eyes = [
            *((pose.bow, sight) for pose in self._friends.values()),
            *((at, 1) for at in self._shells),
        ]
        return lambda pose: float(all(pose.bow.distance(at) > reach for at, reach in eyes))

    def _hear_sonar(self, view: View, event: SonarSearch | TwoDiceSonar) -> None:
        at, reach = event.at, event.range
        if not reach:
            return
        if name := event.found:
            known = next((track for track in self.tracks if track.name == name), None)
            track = known or self._track(view, name, Pose(at, 6))
            track.pinged = event.turn
            track.narrow_depth(
                DEPTH_STEP + PERISCOPE_DEPTH * isinstance(event, SonarSearch), _ABYSS
            )
            return

        def covered(pose: Pose) -> bool:
            ahead = not isinstance(event, SonarSweep) or in_quadrant(
                view.charts, event.path[0], pose.bow
            )
            return ahead and pose.range_from(at) <= reach and not self._masks(pose)

        for track in self.tracks:
            if (track.name == event.target) if track.seen else not event.target:
                # The map may be wrong, so silence is not proof.
                track.weigh(lambda _: 1.0, lambda pose: 0.2 if covered(pose) else 1.0)

    def _trace_back(self, view: View, event: TorpedoSeen | TorpedoRevealed) -> None:
        """Update the map from a torpedo: her boat lies somewhere back along its line (§21.6)."""
        (end, heading), speed = event.path[-1], view.charts.torpedoes[event.type].speed
        places: dict[Pose, float] = defaultdict(float)
        for run in range(speed if isinstance(event, TorpedoSeen) else 2 * speed):
            for outward in around(heading):
                bow = end.step(heading, -run).step(outward, -1)
                for facing in around(outward):
                    places[Pose(bow, facing)] += 1.0
        middle = end.step(heading, -speed // 2)
        hidden = [t for t in self.tracks if not t.seen and t.news != ALWAYS]
        track = max(hidden, key=lambda t: t.mass_near(middle, speed), default=None)
        if track and track.mass_near(middle, speed) > 0.1:
            old = track
            fitting = {p: w * old.mass_near(p.bow, 1) for p, w in places.items()}
            track.places = normal(fitting) or normal(places)
        else:
            sounding = first_sounding(view, UNKNOWN, {0: 0.3, 25: 0.5, 50: 0.2})
            track = Track("", normal(places), sounding, event.turn)
            self.tracks.append(track)
        track.news, track.credit = event.turn, 1.0
        _fired(view, track, event.turn)

    def _advance(self, view: View) -> None:
        if self._moved == self._turn:
            return
        self._moved = self._turn
        for track in self.tracks:
            if track.seen:
                track.start = next(iter(track.places))
            else:
                track.drift(view)
            if not track.surfaced and not track.dashing:
                if track.launched != self._turn or view.figures.launch_diving:  # §9.11
                    track.sounding = track.sounding.next
                if track.seen:
                    track.narrow_depth(DEPTH_STEP, _ABYSS)


def _fired(view: View, track: Track, turn: int) -> None:
    """A boat that fires is shallow (§11.5), and is neither sunk nor being forced up (§19.2)."""
    limit = track.card.strength if track.surfaced else track.card.forced_up
    track.launched, track.sounding = turn, track.sounding.unharmed_below(limit)
    track.narrow_depth(0, view.figures.launch_depth)


def _attacked(view: View, track: Track, over: list[Marker]) -> Sounding:
    def results(depth: int) -> list[list[int]]:
        return [damage_odds(view.charts, c) for c in columns(view, track.card, over, depth)]

    return track.sounding.attacked(results)
