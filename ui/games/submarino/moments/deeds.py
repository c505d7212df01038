"""The action in hand: whose it is, what it is in words, and who takes which part in it."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Literal, NamedTuple

from engine.games.submarino.model.events import (
    Event,
    attacks,
    battle,
    damage,
    moves,
    searches,
    torpedoes,
)
from engine.games.submarino.model.views import View
from engine.games.submarino.model.vocabulary import Side, other_side, torpedo_side
from ui.games.submarino.board.camera import Spot
from ui.games.submarino.board.scene import Scene
from ui.games.submarino.moments.causes import Causes
from ui.games.submarino.moments.choosing import RADAR, SONAR
from ui.games.submarino.moments.gaps import closest_pair, enemy_boats, gap_of
from ui.games.submarino.moments.lines import lines_of
from ui.games.submarino.moments.telling import a_torpedo, told
from ui.games.submarino.moments.wording import depth_words
from ui.games.submarino.words.goals import own_side
from ui.games.submarino.words.names import listed, ship_name, the_ships
from ui.games.submarino.words.report.falls import Attack, attacks_on, fall_of, markers_of
from ui.games.submarino.words.report.items import Turn
from ui.games.submarino.words.report.movements import movements
from ui.words.language import N_, _, ngettext

Activity = Literal["convoy", "ships", "boats", "search", "attack", "guns", "torpedoes", "other"]
Role = Literal[
    "plans",
    "stands",
    "moves",
    "attacks",
    "searches",
    "target",
    "found",
    "hunted",
    "lost",
    "concerned",
]
# Each heading, for the viewer's side, for the enemy and for an onlooker.
_HEADINGS: dict[Activity, tuple[str, str, str]] = {
    "convoy": (N_("Your convoy moves"), N_("Enemy convoy moves"), N_("The convoy moves")),
    "ships": (N_("Your escorts move"), N_("Enemy escorts move"), N_("The escorts move")),
    "boats": (N_("Your subs move"), N_("Enemy subs move"), N_("The subs move")),
    "search": (N_("Your ships search"), N_("Enemy ships search"), N_("The escorts search")),
    "attack": (N_("Your side attacks"), N_("The enemy attacks"), N_("The escorts attack")),
    "guns": (N_("Your guns fire"), N_("Enemy guns fire"), N_("The guns fire")),
    "torpedoes": (N_("Your torpedoes run"), N_("Enemy torpedoes run"), N_("The torpedoes run")),
    "other": (N_("The turn plays out"),) * 3,
}
# How a move changes the range, for one ship and for the convoy.
_TRENDS = {
    -1: (N_("She is closing on {other}."), N_("It is closing on {other}.")),
    0: (
        N_("She is holding her distance from {other}."),
        N_("It is holding its distance from {other}."),
    ),
    1: (N_("She is drawing away from {other}."), N_("It is drawing away from {other}.")),
}
_MOST_NAMED = 3
_SUFFERED = (
    attacks.BoatAttacked
    | attacks.AirAttacked
    | attacks.Hunt
    | attacks.Outran
    | attacks.AswHarmless
    | attacks.Immune
)


class Party(NamedTuple):
    """One who takes part: a `ship`, or else the convoy, a torpedo or someone out of sight.

    The convoy's `span` is two corners of the water that it moves in.
    """

    role: Role
    side: Side
    ship: str = ""
    kind: Literal["ship", "convoy", "torpedo", "unseen"] = "ship"
    span: tuple[Spot, ...] = ()
    note: str = ""  # It takes the place of her role's name.


class Deed(NamedTuple):
    """What a `side` is doing. The first of the `parties` does it, and any second suffers it."""

    activity: Activity
    side: Side | None
    parties: tuple[Party, ...]

    def heading(self, viewer: str) -> str:
        me = own_side(viewer)
        return _(_HEADINGS[self.activity][(self.side != me) if me else 2])


def _span(events: Sequence[Event]) -> tuple[Spot, ...]:
    paths = (event.path for event in events if isinstance(event, moves.Sailed))
    if not (water := [at for path in paths for pose in path for at in pose.hexes]):
        return ()
    columns, rows = [at.c for at in water], [at.y for at in water]
    return (min(columns) - 1, min(rows) - 2), (max(columns) + 1, max(rows) + 2)


class Narrator:
    """Reads a playback's events for a viewer, whose `scene` they are played on."""

    def __init__(self, view: View, scene: Scene, events: Sequence[Event], causes: Causes) -> None:
        self._view, self._scene, self._events, self._causes = view, scene, events, causes
        self._side_of = causes.side_of

    def _party(self, role: Role, ship: str) -> Party:
        return Party(role, self._side_of(ship), ship)

    def _by(self, activity: Activity, *cast: tuple[Role, str]) -> Deed:
        """A deed of the first of some ships. One who is not named is an unseen enemy."""
        parties = [self._party(role, ship) for role, ship in cast if ship]
        if not cast[0][1]:
            side = other_side(parties[0].side) if parties else "escort"
            parties.insert(0, Party(cast[0][0], side, kind="unseen"))
        return Deed(activity, parties[0].side, tuple(parties))

    def deed(self, events: Sequence[Event], attacker: str = "") -> Deed:
        """A beat's deed. Of several attacks that burst together, it is the `attacker`'s."""
        event = events[0]
        if isinstance(event, torpedoes.TorpedoEvent):
            return self._torpedo(event, events)
        if isinstance(event, attacks.WeaponsLaid | attacks.WeaponsBurst):
            attack = self._attack(event, attacker)
            _hexes, attacker, boat = attack.gap if attack else (0, "", "")
            return self._by("attack", ("attacks", attacker), ("target", boat))
        if isinstance(event, _SUFFERED):
            return self._by(
                "attack", ("attacks", self._causes.agent(event)), ("target", event.ship)
            )
        match event:
            case attacks.Gunfire():
                return self._by("guns", ("attacks", event.ship), ("target", event.target))
            case attacks.Shelled():
                return self._by("guns", ("attacks", ""), ("target", event.ship))
            case attacks.HedgehogHit() | attacks.AttackVoid():
                return self._by("attack", ("attacks", event.ship))
            case searches.Sighted() if finder := self._causes.agent(event):
                return self._by("search", ("searches", finder), ("found", event.ship))
            case searches.Sighted() | searches.ContactLost():
                role: Role = "found" if isinstance(event, searches.Sighted) else "lost"
                boat_party = self._party(role, event.ship)
                if event.phase == "submarines":
                    return Deed("boats", boat_party.side, (boat_party,))
                return Deed("search", other_side(boat_party.side), (boat_party,))
            case searches.StarShell() | searches.Lookout():
                return self._by("search", ("searches", event.ship))
            case damage.Collision():
                return self._by(
                    self._mover(event.ship), ("moves", event.ship), ("target", event.other)
                )
        if isinstance(event, SONAR | RADAR):
            sought = event.target if isinstance(event, SONAR) else ""
            return self._by("search", ("searches", event.ship), ("hunted", sought or event.found))
        if isinstance(event, damage.Event | moves.EvasionRoll) and (cause := self._cause(event)):
            return self.deed([cause])
        if isinstance(event, moves.Event) and event.phase == "convoy" and not event.at:
            return Deed(
                "convoy", "escort", (Party("moves", "escort", "", "convoy", _span(events)),)
            )
        if isinstance(event, moves.Event) and event.ship:
            return self._by(self._mover(event.ship), ("moves", event.ship))
        return Deed("other", None, (self._party("concerned", event.ship),) if event.ship else ())

    def standing(self) -> tuple[Party, ...]:
        """How things stand when all is over: the boat that has an enemy nearest, and that enemy."""
        if not (gap := closest_pair(self._scene, self._side_of)):
            return (Party("stands", "submarine", kind="unseen"),)
        boat = self._scene.pieces[gap.ship]
        depth = depth_words(not boat.surfaced, boat.depth)
        away = ngettext("{n} hex away", "{n} hexes away", gap.hexes).format(n=gap.hexes)
        return (
            self._party("stands", gap.ship)._replace(note=depth),
            self._party("stands", gap.enemy)._replace(note=away if gap.hexes else _("Overhead")),
        )

    def _mover(self, ship: str) -> Activity:
        role = self._scene.known[ship][1].role if ship in self._scene.known else "submarine"
        return "boats" if role == "submarine" else "convoy" if role == "merchant" else "ships"

    def _cause(self, event: Event) -> Event | None:
        """The blow, earlier in the same phase, of which some damage is the result."""
        number = next(n for n, each in enumerate(self._events) if each is event)
        for each in reversed(self._events[:number]):
            if (each.turn, each.phase) != (event.turn, event.phase):
                break
            struck = each.target if isinstance(each, attacks.Gunfire) else each.ship
            blows = torpedoes.TorpedoEvent | _SUFFERED | attacks.Gunfire | attacks.Shelled
            rammed = isinstance(each, damage.Collision) and event.ship in (each.ship, each.other)
            if rammed or (struck == event.ship and isinstance(each, blows)):
                return None if isinstance(each, torpedoes.Launched) else each
        return None

    def _firers(self, events: Sequence[Event]) -> list[str]:
        runs = (e for e in events if isinstance(e, torpedoes.TorpedoEvent))
        return [*dict.fromkeys(map(self._causes.agent, runs))]

    def _torpedo(self, event: torpedoes.TorpedoEvent, events: Sequence[Event]) -> Deed:
        side, running = torpedo_side(event.torpedo), isinstance(event, torpedoes.TorpedoTrack)
        firer, *more = self._firers(events if running else events[:1])
        alone = firer and not more
        parties = [
            Party("attacks", side, firer) if alone else Party("attacks", side, "", "torpedo")
        ]
        if event.ship and not isinstance(event, torpedoes.Launched):
            parties.append(self._party("target", event.ship))
        return Deed("torpedoes", side, tuple(parties))

    def _attack(
        self, event: attacks.WeaponsLaid | attacks.WeaponsBurst, by: str = ""
    ) -> Attack | None:
        """The attack that lies nearest to a boat in sight."""
        laid = [event] if isinstance(event, attacks.WeaponsLaid) else self._causes.laid(event.turn)
        bursting = {by} if by else {marker.ship for marker in self._scene.bursting()}
        laid = [each for each in laid if each.ship in bursting] or laid
        found = attacks_on(enemy_boats(self._scene, self._side_of), markers_of(laid))
        return found[0] if found else None

    def _prelude(self, event: Event) -> str:
        """What is about to happen, with no word of its result. It is empty if there is none."""
        ship = ship_name(event.ship)
        if isinstance(event, torpedoes.TorpedoCourse):
            return ""
        if isinstance(event, torpedoes.TorpedoEvent) and event.ship:
            torpedo = a_torpedo(self._causes.agent(event))
            return _("{torpedo} closes on {ship}.").format(torpedo=torpedo, ship=ship)
        if isinstance(event, attacks.WeaponsBurst) and (attack := self._attack(event)):
            n = attack.number
            text = ngettext("{weapons} is in the water.", "{weapons} are in the water.", n)
            return text.format(weapons=attack.weapons)
        if isinstance(event, attacks.Gunfire):
            text = _("{ship} opens fire on {target}.")
            return text.format(ship=ship, target=ship_name(event.target))
        if isinstance(event, attacks.Shelled | attacks.BoatAttacked):
            return _("{ship} comes under attack.").format(ship=ship)
        if isinstance(event, SONAR | RADAR):
            return _("{ship} searches.").format(ship=ship)
        return ""

    def caption(self, events: Sequence[Event], *, seen: bool = True) -> str:
        """A beat in one sentence. Until its result can be `seen`, nothing is said of that."""
        event, ship = events[0], ship_name(events[0].ship)
        if not seen and (prelude := self._prelude(event)):
            return prelude
        if isinstance(event, torpedoes.TorpedoTrack):
            return self._runs(events)
        if isinstance(event, moves.Sailed | moves.ConvoyMoves):
            return self._move(event)
        if isinstance(event, attacks.WeaponsBurst) and (attack := self._attack(event)):
            return fall_of(attack)
        if isinstance(event, battle.Placed):
            return _("{ship} takes her station.").format(ship=ship)
        if isinstance(event, searches.StarShell):
            return _("{ship} fires a star shell to light up the sea.").format(ship=ship)
        if isinstance(event, searches.Lookout):
            return _("The lookouts of {ship} search the sea.").format(ship=ship)
        if isinstance(event, attacks.WeaponsLaid | torpedoes.Launched):
            key = type(event), event.turn, event.ship
            # Only those that have been shown are counted, as in the list beside the chart.
            shown = [*takewhile(lambda each: each != event, self._events), *events]
            events = [e for e in shown if (type(e), e.turn, e.ship) == key]
        else:
            events = [event]
        lines = lines_of(self._view, events, self._causes)
        return lines[0][1] if lines else told(event, self._causes)

    def bearing(self, events: Sequence[Event]) -> str:
        """Where a beat's moves are heading. It is empty if no enemy is in sight."""
        moving = {(e.turn, e.phase, e.ship) for e in events if isinstance(e, moves.Sailed)}
        if events[0].phase != "convoy":  # The caption tells only of the first to move.
            moving &= {(events[0].turn, events[0].phase, events[0].ship)}
        sailed = (e for e in self._events if isinstance(e, moves.Sailed))
        legs = [e for e in sailed if (e.turn, e.phase, e.ship) in moving]
        ends = {leg.ship: leg.path[-1] for leg in legs}
        gaps = (gap_of(self._scene, ship, self._side_of, pose) for ship, pose in ends.items())
        if not (gap := min(filter(None, gaps), default=None)):
            return ""
        start = next(leg.path[0] for leg in legs if leg.ship == gap.ship)
        before = start.range_to(self._scene.pieces[gap.enemy].pose)
        if start == ends[gap.ship]:
            return ""
        laid = (e for e in self._events if isinstance(e, attacks.WeaponsLaid))
        if any((e.turn, e.ship) == (events[0].turn, gap.ship) for e in laid):
            return _("She is running in to attack.")
        if events[0].phase == "convoy" and start.heading != ends[gap.ship].heading:
            return ""  # The range may still shrink while it turns away.
        trend = (gap.hexes > before) - (gap.hexes < before)
        text = _TRENDS[trend][events[0].phase == "convoy"]
        return _(text).format(other=ship_name(gap.enemy))

    def _runs(self, events: Sequence[Event]) -> str:
        tracks = [event for event in events if isinstance(event, torpedoes.TorpedoTrack)]
        firers = self._firers(tracks)
        if len(tracks) == 1:
            return _("{torpedo} runs on.").format(torpedo=a_torpedo(firers[0]))
        # No number is given, since the list beside the chart counts only those that meet nothing.
        if all(firers) and len(firers) <= _MOST_NAMED:
            text = _("The torpedoes fired by {ships} run on.")
            return text.format(ships=listed(the_ships(firers)))
        return _("The torpedoes run on.")

    def _move(self, event: Event) -> str:
        """The whole of the move of which an event is a part."""
        ship = "" if event.phase == "convoy" else event.ship
        kinds = moves.Moved | moves.ConvoyMoves | moves.DepthChanged
        whole = [
            each
            for each in self._events
            if isinstance(each, kinds)
            and (each.turn, each.phase, each.ship) == (event.turn, event.phase, ship)
        ]
        unfinished = _("{ship} is under way.").format(ship=ship_name(event.ship))
        return next((item.text for item in movements(Turn(self._view, whole))), unfinished)
