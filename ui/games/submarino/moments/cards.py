"""What a moment's cut-in says and shows."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, assert_never

from engine.games.submarino.model.charts import Charts
from engine.games.submarino.model.events import Event, attacks, battle, damage, searches
from engine.games.submarino.model.vocabulary import SIDES
from engine.games.submarino.rules import sighting
from ui.games.submarino.board.hulls import Hull, hull_of
from ui.games.submarino.board.scene import Scene
from ui.games.submarino.moments import pictures, suspense, wording
from ui.games.submarino.moments.causes import Causes
from ui.games.submarino.moments.choosing import GUNS, SONAR, Kind, Moment, is_declared
from ui.games.submarino.moments.pictures import Sitter
from ui.games.submarino.moments.rolls import roll_of
from ui.kit.cut_in import CutIn, Prize, Throw
from ui.kit.stage import Stage
from ui.kit.theme import Colour
from ui.words.language import ngettext

Paint = Callable[[Stage, float], object]
COLOURS: dict[Kind, Colour] = {
    "sinking": (255, 104, 88),
    "hit": (255, 160, 72),
    "dud": (200, 218, 236),
    "charges": (255, 160, 72),
    "contact": (255, 200, 96),
    "forced up": (255, 160, 72),
    "wakes": (255, 104, 88),
    "goal": (255, 200, 96),
    "pattern": (134, 196, 255),
    "roll": (152, 171, 192),
}
GOOD_NEWS, BAD_NEWS = (132, 222, 168), (255, 104, 88)


class Setting(NamedTuple):
    """What the board showed as a moment began."""

    own: bool  # Whether the ship is one of the viewer's boats.
    submerged: bool
    attacker: str  # The escort whose charges are about to go off.
    silent: bool  # Whether they are all hedgehogs, which explode only if they strike.
    damage: int | None  # The hit points that the ship had lost, if the viewer knows.
    unarmed: frozenset[int]  # The torpedoes that are known not to have armed yet.
    lit: bool  # Whether she has been sighted under a star shell.

    @classmethod
    def of(cls, moment: Moment, scene: Scene, damage: int | None = None) -> "Setting":
        piece, lead = scene.pieces.get(moment.ship), moment.lead
        boat = moment.ship in scene.known and scene.known[moment.ship][1].role == "submarine"
        surfaced = lead.surfaced if isinstance(lead, searches.Sighted) else piece and piece.surfaced
        loud = [marker for marker in scene.bursting() if marker.weapon != "hedgehog"]
        nearest = [marker for marker in scene.nearest_attack() if marker in loud]
        attacker = next((marker.ship for marker in nearest or loud or scene.bursting()), "")
        own = moment.ship in scene.own_boats
        tries = (event for event in moment.events if isinstance(event, suspense.TRIES))
        unarmed = frozenset(event.torpedo for event in tries if scene.unarmed(event))
        lit = isinstance(lead, searches.Sighted) and sighting.lit(scene.star_shells, lead.path[-1])
        return cls(own, boat and not surfaced, attacker, not loud, damage, unarmed, lit)


def _sitter(scene: Scene, name: str, otherwise: Hull = "boat-german") -> Sitter:
    nation, card = scene.known.get(name, ("", None))
    return Sitter(hull_of(card, nation) if card else otherwise, scene.chart.night)


def _paint(moment: Moment, setting: Setting, scene: Scene) -> Paint:
    night, lead = scene.chart.night, moment.lead

    sitter = partial(_sitter, scene)

    def of(picture: Callable[[Stage, float, Sitter], None], ship: Sitter | None = None) -> Paint:
        return lambda stage, time: picture(stage, time, ship or sitter(moment.ship))

    match moment.kind:
        case "sinking" if is_declared(lead):
            return partial(pictures.wreck, ship=sitter(moment.ship))
        case "sinking":
            return of(pictures.foundering if setting.submerged else pictures.sinking)
        case "hit" if isinstance(lead, damage.Collision):
            return partial(pictures.collision, ship=sitter(lead.ship), other=sitter(lead.other))
        case "hit" if isinstance(lead, attacks.HedgehogHit):
            return of(pictures.pattern)  # The event names the escort, and not the boat.
        case "hit" if setting.submerged:
            return of(pictures.bracketed)
        case "hit":
            return of(pictures.shelled if isinstance(lead, GUNS) else pictures.torpedoed)
        case "dud":
            return of(pictures.dud)
        case "charges" if setting.own:
            return partial(pictures.control_room, harmed=any(map(wording.harm_of, moment.story)))
        case "charges":
            return of(pictures.bracketed)
        case "contact" if isinstance(lead, searches.ContactLost):
            return of(pictures.slipping_away)
        case "contact" if not setting.submerged:
            return of(pictures.sighted)
        case "contact" if any(isinstance(event, SONAR) for event in moment.events):
            return of(pictures.echo)
        case "contact":
            return partial(pictures.periscope, ship=sitter(moment.ship), lit=setting.lit)
        case "forced up":
            return of(pictures.forced_up)
        case "wakes":
            count = len(wording.torpedoes_seen(moment))
            return partial(pictures.wakes, night=night, count=count)
        case "goal" if isinstance(lead, battle.GameOver):
            boats = lead.winner == "submarine"
            afloat = (p for p in scene.pieces.values() if p.status != "sunk")
            name = next((p.name for p in afloat if (p.card.role == "submarine") == boats), "")
            return of(pictures.homeward, sitter(name, "boat-german" if boats else "destroyer"))
        case "goal":
            return of(pictures.homeward)
        case "pattern" if moment.targets:
            boat, escort = sitter(moment.targets[0]), sitter(setting.attacker, "destroyer")
            return partial(pictures.on_target, boat=boat, escort=escort)
        case "pattern":
            picture = pictures.thrown if setting.silent else pictures.pattern
            return of(picture, sitter(setting.attacker, "destroyer"))
        case "roll":
            return of(pictures.slipping_away if setting.submerged else pictures.near_miss)
    assert_never(moment.kind)


def _waiting(event: Event, setting: Setting, ship: Sitter) -> Paint:
    """The picture while an event's dice are thrown. It is the same however they fall."""
    if isinstance(event, suspense.RUNNING):
        return partial(pictures.closing, ship=ship)
    if isinstance(event, suspense.STRIKING):
        return partial(pictures.striking, ship=ship)
    if isinstance(event, searches.Event):
        return partial(pictures.searching, ship=ship, sonar=isinstance(event, SONAR))
    if setting.submerged and setting.own:
        return pictures.listening
    return partial(pictures.lurking if setting.submerged else pictures.steaming, ship=ship)


def _throws(
    moment: Moment, setting: Setting, scene: Scene, charts: Charts, causes: Causes
) -> list[Throw]:
    ship, throws = _sitter(scene, moment.ship), []
    card = scene.known[moment.ship][1] if moment.ship in scene.known else None
    for event in moment.rolled:
        if roll := roll_of(event, charts):
            left = suspense.strength_left(moment, event, card, setting.damage)
            firer = causes.agent(event)
            headline, sentence = suspense.words_before(moment, event, left, setting.unarmed, firer)
            throws.append(Throw(headline, sentence, _waiting(event, setting, ship), roll))
    return throws


def _prize(moment: Moment, scene: Scene) -> Prize | None:
    """What a ship that sinks is worth (§20.1), where points matter."""
    if moment.kind != "sinking" or moment.ship not in scene.known or not scene.scored:
        return None
    points = scene.known[moment.ship][1].points
    return Prize(points, ngettext("victory point", "victory points", points)) if points else None


def _colour(moment: Moment, scene: Scene) -> Colour:
    """A contact or a goal is good news for one side and bad news for the other."""
    if moment.targets:
        return GOOD_NEWS if scene.viewer == "escort" else COLOURS["charges"]
    if moment.kind not in ("contact", "goal") or scene.viewer not in SIDES:
        return COLOURS[moment.kind]
    if isinstance(moment.lead, battle.GameOver):
        good = moment.lead.winner == scene.viewer
    elif moment.kind == "contact":
        good = (moment.ship in scene.own_boats) == isinstance(moment.lead, searches.ContactLost)
    elif moment.ship in scene.known and scene.known[moment.ship][1].role == "submarine":
        good = moment.ship in scene.own_boats
    else:
        good = scene.viewer == "escort"
    return GOOD_NEWS if good else BAD_NEWS


def card_of(
    moment: Moment, setting: Setting, scene: Scene, charts: Charts, causes: Causes
) -> CutIn:
    """A moment's card, in the present language."""
    headline, sentence = wording.words_of(
        moment, causes, setting.own, setting.attacker, setting.silent
    )
    paint, throws = _paint(moment, setting, scene), _throws(moment, setting, scene, charts, causes)
    aside, prize = wording.aside_of(moment), _prize(moment, scene)
    return CutIn(
        headline, sentence, _colour(moment, scene), paint, throws, aside, prize, steady=True
    )
