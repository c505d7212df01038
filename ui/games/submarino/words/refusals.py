"""Why an order is refused, or risky, in words."""

from engine.core.errors import Refusal
from ui.games.submarino.words.advanced import refusals as advanced
from ui.games.submarino.words.names import card_name, ship_name, term
from ui.games.submarino.words.plots import plot_text
from ui.words.language import N_, _
from ui.words.refusals import SESSION_REFUSALS

REFUSALS = {
    "air-spent": N_("Air depth charges left for this battle: {count}"),
    "air-no-target": N_("Aircraft attack only a hex that holds a boat within their reach"),
    "air-allotment": N_("Give each battle a share, and {count} charges in all at most"),
    "air-by-night": N_("Aircraft fly only by day"),
    "pool-short": N_("Boats of class {type} left in the pool: {count}"),
    "muster-count": N_("The boats that start a battle must number {count}"),
    "no-more-boats": N_("No more boats may enter: the limit for this battle is {count}"),
    "wrong-phase": N_("That order does not belong to this phase"),
    "game-over": N_("The game is over"),
    "not-yours-to-concede": N_("A side can concede only its own game"),
    "not-yours": N_("That is not one of this side's ships in play"),
    "out-of-play": N_("She is no longer in play"),
    "torpedo-order": N_(
        "Only this side's running torpedoes can be put in order, each of them once"
    ),
    "listed-twice": N_("A boat can have only one place in the order"),
    "ordered-twice": N_("A boat has one plot a turn"),
    "played-by-tables": N_("In a solo scenario the dice play this side"),
    "dead-in-water": N_("A ship dead in the water can neither move nor turn"),
    "in-convoy": N_("She sails by the convoy's plot"),
    "already-moved": N_("She has already moved this turn"),
    "two-turns": N_("A ship may turn only once in each hex"),
    "second-turn": N_(
        "She ended her last move with a turn, so she may begin with one only at speed {top} or less"
    ),
    "too-fast": N_("Her top speed is {top}"),
    "too-fast-submerged": N_("Submerged, her top speed is {top}, even if she drains her battery"),
    "out-of-power": N_("Her battery is flat: she can only turn until she surfaces"),
    "short-of-power": N_("With {left} left in her battery she can move {top} at most"),
    "speeding-up": N_("She moved {last} last turn, so she can speed up to {top} at most"),
    "slowing-down": N_("She moved {last} last turn, so she must still move at least {lowest}"),
    "convoy-plot": N_("The convoy's plot must be one of {plots}"),
    "convoy-plot-count": N_("Convoy plots due this turn: {count}"),
    "depth-step": N_("Depth goes down from 0 in steps of {step} ft"),
    "dive-rate": N_("She can dive {rate} ft in a turn at most"),
    "rise-rate": N_("She can rise {rate} ft in a turn at most"),
    "too-deep": N_("She can never go below {limit} ft"),
    "forced-up": N_("She is forced up, and must end this turn at {depth} ft"),
    "boat-lost": N_("A boat that is secretly sunk can neither fire nor surface"),
    "not-lost": N_("She is not sunk, so there is no loss to declare"),
    "launch-depth": N_("Torpedoes can be fired only from {limit} ft or less"),
    "launch-changing-depth": N_("A boat cannot change depth and fire in one turn"),
    "launch-direction": N_("A torpedo starts in hex A, B, C, X, Y or Z, and may turn once there"),
    "launch-run": N_("In its launch turn this torpedo runs from 1 to {speed} hexes"),
    "no-tube": N_("No {end} tube is left loaded"),
    "no-reload": N_("She carries no {type} to reload"),
    "attacked-last-turn": N_("An escort cannot attack in two turns running"),
    "no-weapon": N_("She has no {weapon} that she can use"),
    "weapon-spent": N_("Her {weapon} can lay only {count} in a turn"),
    "kgun-hex": N_("She may not enter {hex} once a K-gun's charge lies there"),
    "kguns-spent": N_("Her K-guns can fire only {count} to each side in a turn"),
    "squid-count": N_("A squid fires exactly {count} counters"),
    "shot-off-course": N_("A weapon is fired from a hex on the ship's course"),
    "not-in-wake": N_(
        "Charges drop only in a hex that the stern has just left, and {hex} is not one"
    ),
    "out-of-arc": N_("Her {weapon} cannot reach {hex} from there"),
    "friend-in-line": N_("A friendly ship is in {hex}, or in the way"),
    "charge-depth": N_("A charge is set in steps of {step} ft, from {step} to {limit} ft"),
    "no-charge": N_("There is no depth charge there to set"),
    "no-guns": N_("She has no guns"),
    "gun-submerged": N_("A submerged boat cannot use her gun"),
    "gun-diving": N_("A boat cannot use her gun in a turn in which she dives"),
    "gun-star-shell": N_("A ship that fires star shells cannot use her guns this turn or next"),
    "no-target": N_("{target} is not an enemy ship in sight"),
    "target-submerged": N_("Guns cannot hit {target} while she is submerged"),
    "no-gun-bears": N_("She has no {arc} gun to bear on {target}"),
    "out-of-range": N_("At {range} hexes {target} is out of range"),
    "line-blocked": N_("{other} blocks her line of sight to {target}"),
    "no-star-shells": N_("Only escorts fire star shells, at night and with that rule in use"),
    "star-shell-count": N_("An escort fires {count} star shells a turn at most"),
    "off-the-board": N_("That hex is off the board"),
    "no-sonar": N_("She has no sonar"),
    "no-radar": N_("She has no radar"),
    "two-searches": N_("Her sonar can sweep or home, not both"),
    "sonar-speed": N_("Sonar works only at speed {top} or less"),
    "no-sonar-contact": N_(
        "Sonar can home only on a boat that it holds, and it does not hold {target}"
    ),
    "not-arriving": N_("She is not waiting to be placed"),
    "not-placed": N_("She has not been placed yet"),
    "no-room": N_("There is no legal place left for her"),
    "fixed-place": N_("The scenario fixes her hex or her heading"),
    "place-taken": N_("Another ship is already there"),
    "out-of-formation": N_("A merchant takes one of the formation's places"),
    "inside-convoy": N_("An escort starts outside the rectangle round the convoy"),
    "out-of-zone": N_("That is outside her zone, or the zone is full"),
    "too-close": N_("A boat starts more than 7 hexes from every enemy ship"),
    "start-depth": N_("She starts between {least} and {most} ft, in steps of 25"),
    "torpedo-type": N_("She can load only these torpedoes: {types}"),
    "stern-type": N_("Her stern tubes take only the {type}"),
    "mixed-load": N_("All of a boat's torpedoes are of one type"),
    "load-count": N_("Name one type of torpedo, or one for each of her {count}"),
    "no-entry-marker": N_("A reinforcement needs an entry marker from 1 to 6"),
    # Warnings.
    "will-collide": N_("This course runs into {other}, where she lies now"),
    "will-be-run-down": N_("{other} will run her down here next turn"),
    "will-deafen": N_("Above speed {top} her sonar cannot search"),
    "will-mask": N_("Charges within 2 hexes of a boat hide her from sonar next turn"),
    "will-rest": N_("After this attack she cannot attack next turn"),
    "will-be-immune": N_("{other} was attacked last turn: only a hedgehog can harm her now"),
    "will-be-surfaced": N_("{other} is on the surface: the attack harms her only if she dives"),
    "will-dud": N_("A torpedo ({plot}) may reach {other} before it is armed, and be a dud"),
    "will-hit-friend": N_("A torpedo ({plot}) may hit {other}, which is on your own side"),
    "will-meet-torpedo": N_("This course crosses a running torpedo in {hex}"),
    "will-meet-wall": N_("She will stop at the edge of the board"),
    "will-exit": N_("This course takes her off the board for good"),
    "will-void": N_("This course spoils the attack by {other}"),
    "will-be-spoilt": N_("This leaves {other} no course but one that spoils an attack"),
    "will-trap": N_("This leaves {other} no course that avoids a collision"),
    "will-meet-friend": N_("This course runs into {other}, which is on your own side"),
    "will-spend-all": N_("This leaves her battery flat: she will have to surface for good"),
    "may-crush": N_("Below {depth} ft each dive crushes her on a roll of 6"),
    **advanced.REFUSALS,
}
_TERMS = ("end", "weapon", "arc")


def refusal_text(refusal: Refusal, *, named: bool = True) -> str:
    """A refusal as a sentence with its § number."""
    if refusal.kind in SESSION_REFUSALS:
        return f"{_(SESSION_REFUSALS[refusal.kind])}."
    values = {k: term(v) if k in _TERMS else str(v) for k, v in refusal.values.items()}
    values |= {key: plot_text(values[key]) for key in ("plot", "plots") if key in values}
    values |= {key: ship_name(values[key]) for key in ("other", "target") if key in values}
    values |= {key: card_name(values[key]) for key in ("type",) if key in values}
    if "types" in values:
        values["types"] = ", ".join(map(card_name, values["types"].split(", ")))
    exact = refusal.kind == "pace" and refusal.values["least"] == refusal.values["most"]
    kind = "pace exact" if exact else refusal.kind
    text = f"{_(REFUSALS[kind]).format(**values)} (§{refusal.rule})."
    return f"{ship_name(refusal.ship)}: {text}" if named and refusal.ship else text
