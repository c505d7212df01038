"""A moment's headline, and its one plain sentence."""

from collections.abc import Sequence
from typing import assert_never

from engine.games.submarino.model.events import (
    Event,
    attacks,
    battle,
    damage,
    moves,
    searches,
    torpedoes,
)
from ui.games.submarino.moments.causes import Causes
from ui.games.submarino.moments.choosing import GUNS, Kind, Moment, is_declared
from ui.games.submarino.moments.setting import Setting
from ui.games.submarino.moments.telling import a_torpedo, sighting_text
from ui.games.submarino.words.lines.attacks import REACH_OF_A_CHARGE
from ui.games.submarino.words.names import depth_text, listed, ship_name, the_ships
from ui.games.submarino.words.report.falls import fall_of
from ui.words.language import N_, _, ngettext, pgettext

Words = tuple[str, str]  # The sentence may use {ship} and {torpedo}, which need not be given.
_NEAR = 2  # In hexes.
_TORPEDOED = torpedoes.TorpedoHit | torpedoes.TorpedoExploded
_CHARGED = attacks.AswRoll | attacks.AswHits
_ALSO: dict[Kind, str] = {
    "hit": N_("Also hit this turn: {ships}"),
    "dud": N_("Also struck by a dud: {ships}"),
    "charges": N_("Also attacked this turn: {ships}"),
    "contact": N_("Also found this turn: {ships}"),
    "forced up": N_("Also forced up this turn: {ships}"),
    "goal": N_("Also clear away this turn: {ships}"),
}


def harm_of(event: Event) -> int:
    """The damage that an attack under water did, in hit points (§38)."""
    return event.harm if isinstance(event, _CHARGED) else 0


def depth_words(submerged: bool, depth: int | None) -> str:
    """How deep a boat is, so far as it is known."""
    if not submerged:
        return pgettext("depth", "On the surface")
    return depth_text(depth) if depth else pgettext("depth", "Submerged")


def torpedoes_seen(moment: Moment) -> set[int]:
    shown = (e for e in moment.story if isinstance(e, torpedoes.TorpedoShown))
    assert isinstance(moment.lead, torpedoes.TorpedoShown)
    return {e.torpedo for e in shown if (e.torpedo < 0) == (moment.lead.torpedo < 0)}


def _sinking(moment: Moment) -> Words:
    headline = pgettext("headline", "Sunk")
    if is_declared(moment.lead):
        return _("Sunk, and confirmed"), _("{ship} has gone to the bottom.")
    if isinstance(moment.lead, damage.LostSecretly):
        return _("Lost in the deep"), _("{ship} is sunk, but the enemy does not know it.")
    for event in reversed(moment.events):
        if isinstance(event, _TORPEDOED):
            return headline, _("{torpedo} sends {ship} to the bottom.")
        if isinstance(event, GUNS):
            return headline, _("Gunfire sends {ship} to the bottom.")
        if isinstance(event, damage.Crushed):
            return _("Crushed"), _("{ship} went too deep, and her hull has given way.")
        if isinstance(event, _CHARGED | attacks.HuntedDown):
            return headline, _("The attack breaks the hull of {ship}.")
    return headline, _("{ship} goes to the bottom.")


def _hit(moment: Moment) -> Words:
    lead, stopped = moment.lead, any(isinstance(e, damage.Stopped) for e in moment.events)
    if isinstance(lead, damage.Collision):
        return _("Collision!"), _("{ship} collides with {other}.")
    if isinstance(lead, attacks.HedgehogHit):
        return _("Hedgehog hit"), _("{ship} hits a submarine with her hedgehog.")
    if isinstance(lead, GUNS):
        if stopped:
            return _("Shelled"), _("Shells leave {ship} dead in the water.")
        return _("Shelled"), _("Shells strike {ship}.")
    count = sum(isinstance(event, _TORPEDOED) for event in moment.story)
    if stopped:
        return _("Torpedo hit"), ngettext(
            "{torpedo} leaves {ship} dead in the water.",
            "Torpedoes leave {ship} dead in the water.",
            count,
        )
    return _("Torpedo hit"), ngettext(
        "{torpedo} strikes {ship}, but she stays afloat.",
        "Torpedoes strike {ship}, but she stays afloat.",
        count,
    )


def _dud(moment: Moment) -> Words:
    if isinstance(moment.lead, torpedoes.TorpedoDud | torpedoes.TorpedoUnarmed):
        return _("A dud"), _("{torpedo} strikes {ship} before it has run far enough to arm.")
    return _("A dud"), _("{torpedo} strikes {ship} and fails to explode.")


def _charges(moment: Moment) -> Words:
    lead = moment.lead
    if not isinstance(lead, _CHARGED):
        return _("Hunted"), _("{ship} outlasts the hunt, and escapes.")
    thrown = {"hedgehog": _("Hedgehog attack"), "squid": _("Squid attack")}
    headline = thrown.get(lead.weapon, _("Depth charges"))
    if any(map(harm_of, moment.story)):
        return headline, _("The sea explodes round {ship}, and she is damaged.")
    return headline, _("{ship} is shaken, but comes through unharmed.")


def _contact(moment: Moment, own: bool) -> Words:
    """A sighting's sentence is left to `sighting_text`."""
    if not isinstance(moment.lead, searches.ContactLost):
        return _("We are found") if own else _("Contact!"), ""
    if own:
        return _("Shaken off"), _("The enemy has lost track of {ship}.")
    return _("Contact lost"), _("{ship} slips away, and is hidden again.")


def _goal(moment: Moment) -> Words:
    if not isinstance(moment.lead, battle.GameOver):
        return _("Clear away"), _("{ship} reaches the exit and leaves the battle.")
    if moment.lead.winner == "submarine":
        return _("Goal reached"), _("The submarine side has done what it came to do.")
    return _("Goal reached"), _("The escort side has done what it came to do.")


def _roll(moment: Moment) -> Words:
    match moment.lead:
        case torpedoes.TorpedoFoxed():
            return _("Decoyed"), _("{torpedo} bursts on the foxer of {ship}.")
        case moves.Evaded():
            return _("Evades"), _("{ship} turns away from the torpedo.")
        case damage.HullHeld():
            return _("The hull holds"), _("{ship} survives a dive below her safe depth.")
    return _("Miss"), _("{torpedo} runs past {ship}.")


def _how_near(gap: int, depth: int | None, settings: Sequence[int]) -> str:
    """A miss is near only if it is so both on the chart and in depth."""
    errors = [setting - depth for setting in settings] if depth else []
    if abs(error := min(errors, key=abs, default=0)) > REACH_OF_A_CHARGE:
        return _("Set too deep") if error > 0 else _("Set too shallow")
    return _("Near miss") if gap <= _NEAR else _("Wide of the mark")


def _wide(moment: Moment, setting: Setting, causes: Causes) -> Words:
    """An attack that harms no boat that the viewer knows of."""
    attack, headline = setting.attack, pgettext("headline", "Attack!")
    if not attack:
        return headline, _("The sea heaves as the charges burst.")
    if setting.felt:
        settings = causes.settings(moment.lead.turn, attack.gap.ship)
        headline = _how_near(attack.gap.hexes, setting.depth, settings)
    elif attack.gap.hexes:
        headline = _how_near(attack.gap.hexes, None, ())
    if attack.silent:
        text = _("{ship} fires her hedgehog, but no bomb explodes.")
        return headline, text.format(ship=ship_name(attack.gap.ship))
    return headline, fall_of(attack)


def _words(moment: Moment, setting: Setting, causes: Causes) -> Words:
    match moment.kind:
        case "sinking":
            return _sinking(moment)
        case "hit":
            return _hit(moment)
        case "dud":
            return _dud(moment)
        case "charges":
            return _charges(moment)
        case "contact":
            return _contact(moment, setting.own)
        case "forced up":
            return _("Forced up"), _("{ship} is too badly hurt to stay down, and must surface.")
        case "wakes":
            count = len(torpedoes_seen(moment))
            return _("Torpedo!"), ngettext(
                "The lookouts sight the wake of a torpedo.",
                "The lookouts sight the wakes of {count} torpedoes.",
                count,
            ).format(count=count)
        case "goal":
            return _goal(moment)
        case "pattern" if moment.targets:
            return _("On target!"), ngettext(
                "The charges burst over {ships}. She may be unhurt, damaged or sunk:"
                " only her own side knows.",
                "The charges burst over {ships}. They may be unhurt, damaged or sunk:"
                " only their own side knows.",
                len(moment.targets),
            )
        case "pattern":
            return _wide(moment, setting, causes)
        case "roll":
            return _roll(moment)
    assert_never(moment.kind)


def words_of(moment: Moment, causes: Causes, setting: Setting) -> Words:
    (headline, sentence), lead = _words(moment, setting, causes), moment.lead
    if moment.kind == "pattern" and not moment.targets:
        return headline, sentence
    if isinstance(lead, searches.Sighted):
        return headline, sighting_text(lead, causes.finder(lead))
    runs = (e for e in reversed(moment.events) if isinstance(e, torpedoes.TorpedoEvent))
    return headline, sentence.format(
        ship=ship_name(moment.ship),
        ships=listed(the_ships(moment.targets)),
        other=ship_name(lead.other if isinstance(lead, damage.Collision) else ""),
        torpedo=a_torpedo(next(map(causes.agent, runs), "")),
    )


def aside_of(moment: Moment) -> str:
    if not (moment.others and moment.kind in _ALSO):
        return ""
    lost = isinstance(moment.lead, searches.ContactLost)
    text = _("Also hidden again: {ships}") if lost else _(_ALSO[moment.kind])
    return text.format(ships=listed([*map(ship_name, moment.others)]))
