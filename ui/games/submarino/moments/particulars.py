"""The facts on a card that has no dice: who, with what, how near, and what came of it."""

from collections import Counter
from collections.abc import Iterator

from engine.games.submarino.model.events import attacks, damage, searches, torpedoes
from engine.games.submarino.model.vocabulary import HITS_PER_POINT, Weapon
from ui.games.submarino.board.scene import Scene
from ui.games.submarino.moments import wording
from ui.games.submarino.moments.causes import Causes
from ui.games.submarino.moments.choosing import Moment, is_declared
from ui.games.submarino.moments.setting import Setting
from ui.games.submarino.moments.suspense import hits_on
from ui.games.submarino.moments.telling import a_torpedo
from ui.games.submarino.words.ending import damage_amount
from ui.games.submarino.words.names import card_name, depth_text, listed, ship_name
from ui.games.submarino.words.report.falls import Attack
from ui.kit.slip import Slip
from ui.words.language import N_, _, ngettext, pgettext

Fact = tuple[str, str]
_MEANS = {
    "sonar": N_("{ship}, by sonar"),
    "radar": N_("{ship}, by radar"),
    "star shell": N_("{ship}, by star shell"),
    "lookouts": N_("{ship}, by eye"),
}


def _weapon(weapon: Weapon, count: int) -> str:
    texts = {
        "charges": ngettext("{count} depth charge", "{count} depth charges", count),
        "kgun": ngettext("{count} K-gun charge", "{count} K-gun charges", count),
        "hedgehog": pgettext("slip", "Hedgehog"),
        "squid": pgettext("slip", "Squid"),
    }
    return texts[weapon].format(count=count)


def _attack_facts(moment: Moment, attack: Attack, setting: Setting, causes: Causes) -> list[Fact]:
    weapons = Counter(marker.weapon for marker in attack.markers)
    facts = [(pgettext("slip", "With"), "\n".join(_weapon(*each) for each in weapons.items()))]
    if depths := causes.settings(moment.lead.turn, attack.gap.ship):
        feet = _("{depth} ft").format(depth=listed([*map(str, depths)]))
        facts.append((pgettext("slip", "Set to"), feet))
    if setting.depth:
        facts.append((pgettext("slip", "Our depth"), depth_text(setting.depth)))
    if gaps := [e.gap for e in moment.events if isinstance(e, attacks.BoatAttacked) and e.gap]:
        facts.append((pgettext("slip", "Nearest burst"), _("{gap} ft off").format(gap=min(gaps))))
    if others := [ship_name(each.gap.ship) for each in setting.attacks if each is not attack]:
        facts.append((pgettext("slip", "Also attacking"), listed(others)))
    return facts


def _attack_result(moment: Moment, attack: Attack, sentence: str) -> str:
    hexes, _escort, boat = attack.gap
    if moment.targets:
        return _("Unhurt, damaged or sunk: only her own side knows.")
    if moment.kind != "pattern":
        return sentence
    if not boat:
        return _("No sign of a hit.")
    wide = ngettext("{n} hex wide: no damage.", "{n} hexes wide: no damage.", hexes)
    return wide.format(n=hexes) if hexes else _("Right over her, but no damage.")


def _weapon_that_struck(moment: Moment, causes: Causes) -> str:
    for event in reversed(moment.events):
        if isinstance(event, attacks.Shelled):
            return _("Shells from a hidden submarine")
        if isinstance(event, attacks.Gunfire):
            return _("Shells from {ship}").format(ship=ship_name(event.ship))
        if isinstance(event, torpedoes.TorpedoHit | torpedoes.TorpedoExploded):
            return a_torpedo(causes.agent(event))
    return ""


def _ship_facts(moment: Moment, setting: Setting, scene: Scene, causes: Causes) -> Iterator[Fact]:
    if finder := causes.finder(moment.lead):
        by = _(_MEANS[finder.means]).format(ship=ship_name(finder.ship))
        yield pgettext("slip", "Found by"), by
    if moment.ship not in scene.known:
        return
    card = scene.known[moment.ship][1]
    if not finder:
        yield pgettext("slip", "Class"), card_name(card.name)
    if isinstance(moment.lead, damage.Collision):
        yield pgettext("slip", "Strikes"), ship_name(moment.lead.other)
    if weapon := _weapon_that_struck(moment, causes):
        yield pgettext("slip", "Hit by"), weapon
    if (hits := hits_on(moment.ship, moment.story)) > 0:
        yield pgettext("slip", "Takes"), damage_amount(hits, in_hit_points=False)
    if moment.kind == "hit" and setting.damage is not None and hits > 0:
        taken = setting.damage + hits_on(moment.ship, moment.events)
        left = max(0, card.strength - taken // HITS_PER_POINT)
        hull = _("{count} of {all}").format(count=left, all=card.strength)
        yield pgettext("slip", "Hull left"), hull
    if moment.kind in ("sinking", "hit", "goal"):
        return
    if card.role == "submarine":
        yield pgettext("slip", "Depth"), wording.depth_words(setting.submerged, setting.depth)
    if gap := setting.gap:
        text = ngettext("{ship} at {n} hex", "{ship} at {n} hexes", gap.hexes)
        label = pgettext("slip", "Nearest ship")
        yield label, text.format(ship=ship_name(gap.enemy), n=gap.hexes)


def _result(moment: Moment, setting: Setting, sentence: str) -> str:
    """What follows from the news, where the sentence would only repeat the facts."""
    stopped = any(isinstance(event, damage.Stopped) for event in moment.story)
    match moment.lead:
        case searches.Sighted():
            own = _("The enemy can hunt her.")
            return own if setting.own else _("She is on the chart while contact holds.")
        case searches.ContactLost():
            own = _("The enemy must search again.")
            return own if setting.own else _("Only her last position is known.")
        case damage.Collision() | attacks.Shelled() if stopped:
            return _("She is dead in the water.")
        case attacks.Shelled():
            return _("She stays afloat.")
        case damage.ForcedUp():
            return _("She must rise 25 ft a turn, and cannot dive again.")
        case damage.Sunk() if is_declared(moment.lead):
            return _("She has gone to the bottom, and both sides now know it.")
    return sentence


def _wakes(moment: Moment, causes: Causes) -> Slip:
    seen = wording.torpedoes_seen(moment)
    shown = [e for e in moment.story if isinstance(e, torpedoes.TorpedoShown) if e.torpedo in seen]
    facts = [(pgettext("slip", "Wakes"), str(len(seen)))]
    if firers := [*dict.fromkeys(filter(None, map(causes.agent, shown)))]:
        facts.append((pgettext("slip", "Fired by"), listed([*map(ship_name, firers)])))
    runs = dict.fromkeys(_("shallow") if event.shallow else _("deep") for event in shown)
    facts.append((pgettext("slip", "Running"), listed([*runs]).capitalize()))
    return Slip(_("Lookouts' report"), facts, _("Any ship in their path is in danger."))


def slip_of(moment: Moment, setting: Setting, scene: Scene, causes: Causes, sentence: str) -> Slip:
    if attack := setting.attack:
        escort, boat = ship_name(attack.gap.ship), ship_name(attack.gap.enemy)
        title = _("{escort} attacks {boat}") if boat else _("{escort} attacks")
        facts = _attack_facts(moment, attack, setting, causes)
        result = _attack_result(moment, attack, sentence)
        return Slip(title.format(escort=escort, boat=boat), facts, result)
    if moment.kind == "wakes":
        return _wakes(moment, causes)
    facts = [*_ship_facts(moment, setting, scene, causes)]
    title = ship_name(moment.ship) or _("Turn {turn}").format(turn=moment.lead.turn)
    return Slip(title, facts, _result(moment, setting, sentence))
