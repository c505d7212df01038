"""The captain's reasons for an order, in words."""

from engine.games.submarino.players.reasons import Reason, Why
from ui.games.submarino.words.names import depth_text, ship_name
from ui.words.language import N_, _

SENTENCES = {
    Why.FORMING_UP: N_(
        "The ships take their usual stations, with the escorts round them as guards."
    ),
    Why.LYING_IN_WAIT: N_("She starts where the enemy is likely to pass."),
    Why.STARTING_FOR_THE_EXIT: N_("She starts well placed to reach her exit."),
    Why.REINFORCING: N_("She joins now, while she has time to earn the points that she costs."),
    Why.FIRING: N_("She fires at {other} now, since a better shot is unlikely to come."),
    Why.TAKING_AIM: N_("She takes aim at {other}, for a better shot next turn."),
    Why.EVADING: N_("{other} can attack her this turn, so she dodges."),
    Why.DIVING: N_("She dives to {depth}, where she is safer."),
    Why.CHASING: N_("She runs on the surface, to get into position against {other}."),
    Why.STALKING: N_("She holds her fire, and moves to get a better shot at {other}."),
    Why.RELOADING: N_("She has no tube ready, and stalks {other} while she reloads."),
    Why.MAKING_FOR_THE_EXIT: N_("She heads for her exit."),
    Why.BIDING_HER_TIME: N_(
        "She puts off her run for the exit, since this turn another move serves her better."
    ),
    Why.KEEPING_THE_WIN: N_("Her side wins as things stand, so she only has to stay safe."),
    Why.OUT_OF_TORPEDOES: N_("She has no torpedoes left, so she keeps out of danger."),
    Why.WATCHING: N_("She has no target, so she waits where the enemy is likely to pass."),
    Why.FORCED_UP: N_(
        "She must rise to the surface, so she can choose her course but not her depth."
    ),
    Why.DECOYING: N_(
        "She is sunk, but the enemy does not know it, so her counter moves on as a decoy."
    ),
    Why.GIVING_UP: N_("She is sunk, and a decoy would help nobody now, so she tells the enemy."),
    Why.STAYING_TO_HUNT: N_("She stays behind to hunt {other}, which cannot outrun her."),
    Why.STAYING_WITH_THE_CONVOY: N_(
        "No escort is both free to stay behind and fast enough to hunt a boat."
    ),
    Why.ATTACKING_AHEAD: N_("She attacks a place where the boat may end her move."),
    Why.ATTACKING_THE_CONTACT: N_("She attacks the place where the boat was last thought to be."),
    Why.LINING_UP: N_("She holds her fire, and lines up to attack {other} next turn."),
    Why.STANDING_OFF: N_("Enough ships are over the boat already, so she keeps out of their way."),
    Why.CLOSING_IN: N_("She steers for where {other} is expected to be."),
    Why.SEARCHING: N_("She searches where a hidden boat is likeliest to be."),
    Why.BARRING_THE_EXIT: N_("She takes her place in a line between the boat and the exit."),
    Why.SCREENING: N_("She is not needed for a hunt, so she guards {other}."),
    Why.PATROLLING: N_("She has no boat to hunt and no ship to guard, so she patrols."),
    Why.RAMMING: N_("She tries to ram {other}."),
    Why.DODGING_A_TORPEDO: N_("She gives up her best course to keep clear of a torpedo."),
    Why.KEEPING_CLEAR: N_("She keeps up her speed, and her distance from any boat in sight."),
    Why.LYING_STOPPED: N_("She is dead in the water, and has no attack worth making."),
    Why.SHELLING: N_("She fires on {other}, the best target for her guns."),
    Why.LIGHTING: N_("She fires a star shell where it is likeliest to show a boat."),
    Why.NOTHING_TO_FIRE_AT: N_("No gun has a target, and no star shell is likely to show a boat."),
    Why.CONVOY_EVADING: N_("The convoy steers to keep its distance from where the boats may be."),
    Why.CONVOY_WEAVING: N_("A boat may be in range, so the convoy weaves to spoil her aim."),
    Why.CONVOY_LEAVING: N_(
        "The convoy heads for the exit, and steers round the submarines as far as time allows."
    ),
    Why.CONVOY_BY_THE_CLOCK: N_("The convoy keeps to a regular zigzag, as far as it safely can."),
    Why.LIKELIEST_DEPTHS: N_(
        "The charges are set for the boat's likeliest depths, most of them for {depth}."
    ),
    Why.HABITUAL_DEPTH: N_("The charges over a boat are set for the usual depth, about {depth}."),
    Why.NO_BOAT_BENEATH: N_(
        "No boat seems to be under the charges, so their depths are left as they are."
    ),
    Why.BOMBING: N_("An attack on {other} has a good enough chance to be worth the charges."),
    Why.SAVING_BOMBS: N_("No attack has a good enough chance, so the charges are saved for later."),
}
_LONG_ATTACK = N_("This is a long shot: the boat will probably end her move elsewhere.")
LONG_SHOTS = {
    Why.FIRING: N_("She takes a long shot at {other}, since a better one is unlikely to come."),
    Why.ATTACKING_AHEAD: _LONG_ATTACK,
    Why.ATTACKING_THE_CONTACT: _LONG_ATTACK,
}


def gun_text(target: str) -> str:
    """The captain gives one reason for a boat's plot, which leaves out her gun."""
    return _("Her deck gun fires at {other}, which is in range.").format(other=ship_name(target))


def reason_text(reason: Reason, long_shot: bool = False) -> str:
    """One line, which begins with the name of the ship whose order it explains."""
    sentences = SENTENCES | LONG_SHOTS if long_shot else SENTENCES
    said = _(sentences[reason.why]).format(
        other=ship_name(reason.other), depth=depth_text(reason.depth)
    )
    if not reason.ship:
        return said
    return _("{ship}: {reason}").format(ship=ship_name(reason.ship), reason=said)
