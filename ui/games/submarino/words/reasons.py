"""The captain's reasons for an order, in words."""

from engine.games.submarino.players.reasons import Reason, Why
from ui.games.submarino.words.names import depth_text, ship_name
from ui.words.language import N_, _

SENTENCES = {
    Why.FORMING_UP: N_("The ships take their usual stations, with the escorts as a screen."),
    Why.LYING_IN_WAIT: N_("She starts where she has a good prospect of meeting the enemy."),
    Why.STARTING_FOR_THE_EXIT: N_("She starts well placed to reach her exit."),
    Why.REINFORCING: N_("She enters now, since she can still do more than her entry costs."),
    Why.FIRING: N_("She fires at {other}: this shot is worth more than waiting."),
    Why.TAKING_AIM: N_("She takes aim at {other}, for a better shot next turn."),
    Why.EVADING: N_("{other} can attack her this turn, so her move must be hard to guess."),
    Why.DIVING: N_("She dives to {depth}, where she is safer."),
    Why.CHASING: N_("She runs on the surface, to get into position against {other}."),
    Why.STALKING: N_("She holds her fire, and works for a better shot at {other}."),
    Why.RELOADING: N_("She has no tube ready, and stalks {other} while she reloads."),
    Why.MAKING_FOR_THE_EXIT: N_("She makes for the edge by which she must leave."),
    Why.BIDING_HER_TIME: N_(
        "She comes no nearer to her exit this turn, since that would cost too much."
    ),
    Why.KEEPING_THE_WIN: N_("Her side wins as things stand, so she only has to stay safe."),
    Why.OUT_OF_TORPEDOES: N_("She has no torpedoes left, so she looks to her own safety."),
    Why.WATCHING: N_("She has no target, so she makes ready where the enemy is likely to pass."),
    Why.FORCED_UP: N_("She is forced up, and can choose only her move."),
    Why.DECOYING: N_("She is lost, but goes on as a decoy while the enemy does not know it."),
    Why.GIVING_UP: N_("She is lost and has nobody left to help, so she declares it."),
    Why.STAYING_TO_HUNT: N_("She stays behind to hunt {other}, which cannot outrun her."),
    Why.STAYING_WITH_THE_CONVOY: N_(
        "No escort is both free to stay behind and fast enough to hunt a boat."
    ),
    Why.ATTACKING_AHEAD: N_("She attacks a place where the boat may end her move."),
    Why.ATTACKING_THE_CONTACT: N_("She attacks the place where the boat was last thought to be."),
    Why.LINING_UP: N_("She holds her fire, and lines up to attack {other} next turn."),
    Why.STANDING_OFF: N_("Enough ships are over the boat already, so she stands off."),
    Why.CLOSING_IN: N_("She steers for where {other} is expected to be."),
    Why.SEARCHING: N_("She searches where a hidden boat is likeliest to be."),
    Why.BARRING_THE_EXIT: N_("She takes her place in a line between the boat and the exit."),
    Why.SCREENING: N_("She is not needed for a hunt, so she screens {other}."),
    Why.PATROLLING: N_("She has no boat to hunt and no ship to screen, so she patrols."),
    Why.RAMMING: N_("She tries to ram {other}."),
    Why.DODGING_A_TORPEDO: N_("She gives up her best course to keep clear of a torpedo."),
    Why.KEEPING_CLEAR: N_("She keeps up her speed, and her distance from any boat in sight."),
    Why.LYING_STOPPED: N_("She is dead in the water, and has no attack worth making."),
    Why.SHELLING: N_("She fires on {other}, the best target for her guns."),
    Why.LIGHTING: N_("She lights the likeliest places of a shallow boat."),
    Why.NOTHING_TO_FIRE_AT: N_("No gun has a target, and no star shell is likely to show a boat."),
    Why.CONVOY_EVADING: N_("The convoy steers to keep its distance from where the boats may be."),
    Why.CONVOY_WEAVING: N_("A boat may be in range, so the convoy's course must be hard to guess."),
    Why.CONVOY_LEAVING: N_(
        "The ships weigh the boats' reach against the time left to make the exit."
    ),
    Why.CONVOY_BY_THE_CLOCK: N_("The convoy keeps to a regular zigzag, as far as it safely can."),
    Why.LIKELIEST_DEPTHS: N_(
        "The charges over a boat go where a kill is likeliest, most often to {depth}."
    ),
    Why.HABITUAL_DEPTH: N_("The charges over a boat are set for the usual depth, about {depth}."),
    Why.NO_BOAT_BENEATH: N_("No boat is thought to be under a charge, so the settings stand."),
    Why.BOMBING: N_("An attack on {other} should score more than its charges cost."),
    Why.SAVING_BOMBS: N_("No attack would repay its charges well enough, so they are kept."),
}
_LONG_ATTACK = N_("This is a long shot: the boat will probably end her move elsewhere.")
LONG_SHOTS = {
    Why.FIRING: N_("She takes a long shot at {other}, since waiting promises no better."),
    Why.ATTACKING_AHEAD: _LONG_ATTACK,
    Why.ATTACKING_THE_CONTACT: _LONG_ATTACK,
}


def reason_text(reason: Reason, long_shot: bool = False) -> str:
    """One line, which begins with the name of the ship whose order it explains."""
    sentences = SENTENCES | LONG_SHOTS if long_shot else SENTENCES
    said = _(sentences[reason.why]).format(
        other=ship_name(reason.other), depth=depth_text(reason.depth)
    )
    if not reason.ship:
        return said
    return _("{ship}: {reason}").format(ship=ship_name(reason.ship), reason=said)
