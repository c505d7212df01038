"""Which events deserve a cut-in. Only the viewer's own events go in, so no secret can come out."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import groupby, pairwise
from typing import Literal, NamedTuple, get_args

from engine.games.submarino.aids.blows import blow_of
from engine.games.submarino.model.events import (
    Event,
    attacks,
    battle,
    damage,
    moves,
    searches,
    torpedoes,
)
from engine.games.submarino.model.vocabulary import DEPTH_CHARGES, Viewer, torpedo_side
from ui.games.submarino.moments.rolls import faces_of
from ui.games.submarino.words.lines.attacks import REACH_OF_A_CHARGE
from ui.kit.cut_in import verdict_time

# From the heaviest down. A "pattern" is an attack seen from above, with its effect unknown, and a
# "roll" is a near thing that is soon over.
Kind = Literal[
    "sinking", "hit", "dud", "charges", "contact", "forced up", "wakes", "goal", "pattern", "roll"
]
KINDS: tuple[Kind, ...] = get_args(Kind)
# How long the verdict stays, once any dice have been thrown.
SECONDS: dict[Kind, float] = {
    "sinking": 3.0,
    "hit": 2.0,
    "dud": 1.9,
    "charges": 2.4,
    "contact": 1.8,
    "forced up": 2.2,
    "wakes": 1.8,
    "goal": 2.4,
    "pattern": 2.0,
    "roll": 1.1,
}
_ON_TARGET_SECONDS = 4.2
MOST_IN_A_TURN = 3
SECONDS_IN_A_TURN = 16.0
_LIGHT: tuple[Kind, ...] = ("contact", "wakes", "roll")
_SECONDS_FOR_THE_LIGHT = 9.0  # Once a turn's cards take so long, light news has only its line.
_MOST_SINKINGS = 2  # So many are shown with their dice. The rest have a card without.
_MOST_ROLLS = 2

_KIND_OF: dict[type[Event], Kind] = {
    damage.Sunk: "sinking",
    damage.LostSecretly: "sinking",
    torpedoes.TorpedoHit: "hit",
    torpedoes.TorpedoExploded: "hit",
    attacks.HedgehogHit: "hit",
    damage.Collision: "hit",
    torpedoes.TorpedoDud: "dud",
    torpedoes.TorpedoUnarmed: "dud",
    torpedoes.TorpedoFailed: "dud",
    torpedoes.DudFelt: "dud",
    attacks.AswRoll: "charges",
    attacks.AswHits: "charges",
    attacks.HuntSurvived: "charges",
    searches.Sighted: "contact",
    searches.ContactLost: "contact",
    damage.ForcedUp: "forced up",
    moves.Exited: "goal",
    torpedoes.TorpedoMissed: "roll",
    torpedoes.TorpedoPassed: "roll",
    torpedoes.TorpedoFoxed: "roll",
    moves.Evaded: "roll",
    damage.HullHeld: "roll",
}
SONAR = searches.SonarSearch | searches.TwoDiceSonar
RADAR = searches.RadarSearch | searches.RadarSweep
GUNS = attacks.Gunfire | attacks.Shelled
# These have no moment of their own, but explain the one beside them.
_CAUSES = (
    torpedoes.TorpedoStruck
    | damage.Damaged
    | damage.Rammed
    | damage.Holed
    | damage.CargoBurns
    | damage.Stopped
    | damage.Crushed
    | attacks.HuntedDown
)


class Moment(NamedTuple):
    """Something that befell one ship, or the sea at large if `ship` is empty.

    `lead` is the event that gives it its kind. `events` are those that it plays over, and `story`
    is all that befell the ship in the turn until then. `others` met the same fate earlier, and
    have no card of their own. `targets` are the known boats under a pattern whose effect the
    viewer is not told.
    """

    kind: Kind
    ship: str
    lead: Event
    events: tuple[Event, ...]
    story: tuple[Event, ...]
    others: tuple[str, ...] = ()
    targets: tuple[str, ...] = ()
    throws: int = _MOST_ROLLS  # The most rolls that it throws, which is fewer in a busy turn.

    @property
    def rolled(self) -> list[Event]:
        """The events whose dice are thrown on its card. Of a pattern, those are the worst."""
        events = [event for event in self.events if faces_of(event) and not _is_too_far(event)]
        if any(isinstance(event, attacks.BoatAttacked) for event in events):
            events.sort(key=lambda event: blow.hits if (blow := blow_of(event)) else 0)
        most = min(1, self.throws) if self.kind == "contact" else self.throws
        return events[-most:] if most else []

    @property
    def deed(self) -> Event:
        """The event that says who acts. A boat may be lost and found again within one contact."""
        return (*self.rolled, self.lead)[0] if self.kind == "contact" else self.events[0]

    @property
    def seconds(self) -> float:
        held = _ON_TARGET_SECONDS if self.targets else SECONDS[self.kind]
        return verdict_time(len(self.rolled)) + held


def _is_too_far(event: Event) -> bool:
    """Whether a charge bursts so far off that no roll could harm the boat."""
    if isinstance(event, attacks.AswHits):
        return event.weapon in DEPTH_CHARGES and event.gap > REACH_OF_A_CHARGE
    return isinstance(event, attacks.AswRoll) and not event.column


def is_declared(event: Event) -> bool:
    """Whether it only makes known a loss that was kept secret (§16.3.6)."""
    return isinstance(event, damage.Sunk) and event.phase in ("plot", "end")


def kind_of(event: Event, viewer: Viewer) -> Kind | None:
    if event.phase == "set-up":
        return None
    if isinstance(event, GUNS):
        return "hit" if event.harm else None
    if isinstance(event, torpedoes.TorpedoShown):
        return "wakes" if torpedo_side(event.torpedo) != viewer else None
    if isinstance(event, battle.GameOver):
        return "goal" if event.ending == "goal" else None
    return _KIND_OF.get(type(event))


def _subject(event: Event) -> str:
    """The ship to which an event happens, which is not always the one that acts."""
    if isinstance(event, attacks.Gunfire):
        return event.target
    if isinstance(event, SONAR):
        return event.found or event.target
    if isinstance(event, RADAR):
        return event.found
    return "" if isinstance(event, torpedoes.TorpedoShown) else event.ship


def _bears_on(kind: Kind, event: Event, viewer: Viewer) -> bool:
    """Whether an event is part of such a moment, and did not only happen to be next to it."""
    if kind == "contact":
        return isinstance(event, searches.Event)
    if isinstance(event, _CAUSES):
        return True
    own = kind_of(event, viewer)
    return own == kind or (kind == "sinking" and own in ("hit", "charges"))


def _moments_of(ship: str, runs: list[list[Event]], viewer: Viewer) -> dict[Kind, Moment]:
    """A ship's latest moment of each kind. A run is of events with nothing else between them."""
    found: dict[Kind, Moment] = {}
    story: list[Event] = []
    for run in runs:
        story += run
        for event in run:
            if kind := kind_of(event, viewer):
                alone = not ship or kind in ("forced up", "goal", "roll")
                events = (event,) if alone else tuple(e for e in run if _bears_on(kind, e, viewer))
                found[kind] = Moment(kind, ship, event, events, tuple(story))
    if "contact" in found and _is_glimpse(found["contact"]):
        del found["contact"]
    return found


def _is_glimpse(moment: Moment) -> bool:
    """Whether a boat is lost in the phase in which she was sighted. Either card would mislead."""
    lost = moment.lead
    seen = ((e.turn, e.phase) for e in moment.story if isinstance(e, searches.Sighted))
    return isinstance(lost, searches.ContactLost) and (lost.turn, lost.phase) in seen


def _is_felt(event: Event) -> bool:
    return isinstance(event, attacks.BoatAttacked | attacks.HedgehogHit)


def _patterns(events: Sequence[Event], targets: Mapping[int, Sequence[str]]) -> list[Moment]:
    """A moment for each burst, unless what it did is told. `targets` go by the burst's id."""
    starts = [n for n, event in enumerate(events) if isinstance(event, attacks.WeaponsBurst)]
    found = []
    for start, end in pairwise([*starts, len(events)]):
        burst = events[start]
        under = tuple(targets.get(id(burst), ()))
        if under or not any(map(_is_felt, events[start:end])):
            found.append(Moment("pattern", "", burst, (burst,), (burst,), targets=under))
    return found


def _is_owed(moment: Moment, viewer: Viewer) -> bool:
    """Whether it is shown however busy the turn is: a sinking, or an answer to one's own attack."""
    answer = moment.kind == "pattern" or any(map(_is_felt, moment.events))
    return moment.kind == "sinking" or bool(moment.targets) or (answer and viewer == "escort")


def _candidates(events: Sequence[Event], viewer: Viewer) -> list[Moment]:
    """The heaviest moment of each ship, and being forced up, which always follows a heavier."""
    runs: defaultdict[str, list[list[Event]]] = defaultdict(list)
    for ship, run in groupby(
        events, lambda e: None if isinstance(e, moves.Sailed) else _subject(e)
    ):
        if ship is not None:
            runs[ship].append([*run])
    moments: list[Moment] = []
    for ship, its in runs.items():
        found = _moments_of(ship, its, viewer)
        kinds = sorted(found, key=KINDS.index)
        lasting = () if "sinking" in found else ("forced up", "goal")
        moments += [found[k] for k in kinds if not ship or k == kinds[0] or k in lasting]
    # A hedgehog's hit is no news to one who is told what it did to the boat.
    felt = {event.at for event in events if isinstance(event, attacks.BoatAttacked)}
    moments = [
        m for m in moments if not (isinstance(m.lead, attacks.HedgehogHit) and m.lead.at in felt)
    ]
    # The exit or the sinking that ends a battle is its climax, so no card follows to say so.
    reached = any(m.kind in ("goal", "sinking") and m.ship for m in moments)
    return [m for m in moments if m.ship or not (reached and m.kind == "goal")]


def _merged(alike: list[Moment]) -> list[Moment]:
    """Fold moments of one kind into the last of them, which then spoils nothing.

    Each pattern and each sinking stays apart.
    """
    if alike[0].kind == "pattern":
        return alike
    if alike[0].kind == "sinking":
        return [m if n < _MOST_SINKINGS else m._replace(throws=0) for n, m in enumerate(alike)]
    *earlier, last = alike
    return [last._replace(others=tuple(m.ship for m in earlier if _same_news(m, last)))]


def _same_news(one: Moment, other: Moment) -> bool:
    return one.kind != "contact" or type(one.lead) is type(other.lead)


def moments_of(
    events: Sequence[Event], viewer: Viewer, targets: Mapping[int, Sequence[str]] | None = None
) -> list[Moment]:
    """The few heaviest moments of each turn, in the order in which they happened.

    The `targets` of the bursts are as `targets_of` gives them.
    """
    under = {id(events[number]): names for number, names in (targets or {}).items()}
    order = {id(event): number for number, event in enumerate(events)}

    def when(moment: Moment) -> tuple[int, bool]:
        # A boat is forced up by an attack that may go on, and that is shown first.
        hers = (m.events for m in candidates if m.ship == moment.ship)
        spans = ((order[id(each[0])], order[id(each[-1])]) for each in hers)
        end = max(last for first, last in spans if first <= order[id(moment.lead)] <= last)
        return end, moment.kind == "forced up"

    chosen: list[Moment] = []
    for _turn, of_turn in groupby(events, lambda event: event.turn):
        its = [*of_turn]
        candidates = [*_candidates(its, viewer), *_patterns(its, under)]
        shown = candidates
        if any(m.kind not in _LIGHT for m in candidates):
            # In a busy turn a lost contact is not worth another zoom in and out.
            shown = [m for m in candidates if not isinstance(m.lead, searches.ContactLost)]
        ranked = sorted(shown, key=lambda m: (KINDS.index(m.kind), when(m)))
        kept: list[Moment] = []
        for _kind, alike in groupby(ranked, lambda moment: moment.kind):
            for moment in _merged([*alike]):
                seconds = sum(m.seconds for m in (*kept, moment))
                most = _SECONDS_FOR_THE_LIGHT if moment.kind in _LIGHT else SECONDS_IN_A_TURN
                fits = len(kept) < MOST_IN_A_TURN and seconds <= most
                if fits or _is_owed(moment, viewer):
                    kept.append(moment)
        long = False
        for moment in sorted(kept, key=when):
            chosen.append(moment._replace(throws=min(1, moment.throws)) if long else moment)
            long |= len(moment.rolled) > 1
    return chosen
