"""What a moment's cut-in says and shows."""

from collections.abc import Callable
from functools import partial
from typing import assert_never

from engine.games.submarino.model.charts import Charts
from engine.games.submarino.model.events import (
    Event,
    attacks,
    battle,
    damage,
    moves,
    searches,
    torpedoes,
)
from engine.games.submarino.model.vocabulary import SIDES, Side, other_side, torpedo_side
from ui.games.submarino.board.hulls import Hull, hull_of
from ui.games.submarino.board.scene import Scene
from ui.games.submarino.moments import pictures, suspense, wording
from ui.games.submarino.moments.causes import Causes
from ui.games.submarino.moments.choosing import (
    GUNS,
    RADAR,
    SONAR,
    Kind,
    Moment,
    is_declared,
    kind_of,
)
from ui.games.submarino.moments.particulars import slip_of
from ui.games.submarino.moments.pictures import Sitter
from ui.games.submarino.moments.rolls import Echo, roll_of
from ui.games.submarino.moments.setting import Setting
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


def _sitter(scene: Scene, name: str, otherwise: Hull = "boat-german") -> Sitter:
    nation, card = scene.known.get(name, ("", None))
    return Sitter(hull_of(card, nation) if card else otherwise, scene.chart.night)


def _paint(moment: Moment, setting: Setting, scene: Scene) -> Paint:
    night, lead = scene.chart.night, moment.lead
    silent = bool(setting.attack and setting.attack.silent)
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
        case "hit" if setting.submerged and not isinstance(lead, GUNS):
            return of(pictures.bracketed)
        case "hit":
            return of(pictures.shelled if isinstance(lead, GUNS) else pictures.torpedoed)
        case "dud":
            return of(pictures.dud)
        case "charges" if setting.own:
            return partial(pictures.control_room, harmed=any(map(wording.harm_of, moment.story)))
        case "charges":
            return of(pictures.bracketed)
        case "contact" if isinstance(lead, searches.ContactLost) and setting.submerged:
            return of(pictures.slipping_away)
        case "contact" if isinstance(lead, searches.ContactLost) and not setting.own:
            return partial(pictures.searching, ship=sitter(moment.ship), sonar=False)
        case "contact" if isinstance(lead, searches.ContactLost):
            return of(pictures.steaming)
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
        case "pattern" if setting.felt:
            return pictures.listening if silent else partial(pictures.control_room, harmed=False)
        case "pattern":
            picture = pictures.thrown if silent else pictures.pattern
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


def _echo(moment: Moment, event: Event, scene: Scene, causes: Causes) -> Echo | None:
    """What the viewer knows of a sonar search before its die is thrown."""
    if not (isinstance(event, searches.SonarSearch) and (sonar := causes.sonar_of(event.ship))):
        return None
    known = event.target or moment.ship in scene.own_boats
    boat = scene.pieces.get(moment.ship) if known else None
    return Echo(sonar, boat.name, boat.pose.range_from(event.at)) if boat else Echo(sonar)


def _throws(
    moment: Moment, setting: Setting, scene: Scene, charts: Charts, causes: Causes
) -> list[Throw]:
    ship, throws = _sitter(scene, moment.ship), []
    card = scene.known[moment.ship][1] if moment.ship in scene.known else None
    for event in moment.rolled:
        if roll := roll_of(event, charts, _echo(moment, event, scene, causes)):
            left = suspense.strength_left(moment, event, card, setting.damage)
            left = suspense.within_reach(event, left, roll.strip)
            firer = causes.agent(event)
            headline, sentence = suspense.words_before(moment, event, left, setting.unarmed, firer)
            roll = roll._replace(stake=roll.stake or suspense.stake_of(event, left, roll.strip))
            throws.append(Throw(headline, sentence, _waiting(event, setting, ship), roll))
    return throws


def _prize(moment: Moment, scene: Scene) -> Prize | None:
    """What a ship that sinks is worth (§20.1), where points matter."""
    if moment.kind != "sinking" or moment.ship not in scene.known or not scene.scored:
        return None
    card = scene.known[moment.ship][1]
    words = ngettext("victory point", "victory points", card.points)
    if scene.viewer == ("submarine" if card.role == "submarine" else "escort"):
        words = ngettext("point to the enemy", "points to the enemy", card.points)
    return Prize(card.points, words) if card.points else None


def _favoured(moment: Moment, setting: Setting, causes: Causes) -> Side | None:
    """The side for which a moment is good news, if it is so for either."""
    lead, hers = moment.lead, causes.side_of(moment.ship)
    if isinstance(lead, battle.GameOver):
        return None if lead.winner == "draw" else lead.winner
    if moment.kind == "pattern":
        return "escort" if moment.targets else "submarine" if setting.own else None
    if moment.kind == "charges" and not any(map(wording.harm_of, moment.story)):
        return hers
    return favoured_by(lead, causes)


def favoured_by(event: Event, causes: Causes) -> Side | None:
    """The side for which an event is good news, if it is so for either."""
    if isinstance(event, torpedoes.TorpedoShown):
        return None if isinstance(event, torpedoes.Launched) else torpedo_side(event.torpedo)
    hers = causes.side_of(event.ship)
    if isinstance(event, SONAR | RADAR):
        return hers if event.found else None
    if isinstance(
        event, attacks.Gunfire | attacks.HedgehogHit | searches.ContactLost | moves.Exited
    ):
        return hers
    hurt = kind_of(event, "public") in ("sinking", "hit", "charges", "contact", "forced up")
    hurt |= isinstance(event, damage.Damaged | damage.Stopped)
    return other_side(hers) if hurt and not isinstance(event, damage.Collision) else None


def news_colour(favoured: Side | None, viewer: str, otherwise: Colour) -> Colour:
    """Green for good news and red for bad. To an onlooker it is neither."""
    if favoured is None or viewer not in SIDES:
        return otherwise
    return GOOD_NEWS if favoured == viewer else BAD_NEWS


def card_of(
    moment: Moment, setting: Setting, scene: Scene, charts: Charts, causes: Causes
) -> CutIn:
    """A moment's card, in the present language."""
    headline, sentence = wording.words_of(moment, causes, setting)
    paint, throws = _paint(moment, setting, scene), _throws(moment, setting, scene, charts, causes)
    aside, prize = wording.aside_of(moment), _prize(moment, scene)
    colour = news_colour(_favoured(moment, setting, causes), scene.viewer, COLOURS[moment.kind])
    slip = None if throws else slip_of(moment, setting, scene, causes, sentence)
    return CutIn(headline, sentence, colour, paint, throws, aside, prize, steady=True, slip=slip)
