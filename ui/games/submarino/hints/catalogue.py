"""The hints, and the choice of the one that is due."""

from collections.abc import Callable, Container
from typing import NamedTuple

from engine.games.submarino.rules.advanced.arming import ARMING_RUN
from ui.games.submarino.hints.occasions import Occasion
from ui.words.language import N_, _


class Hint(NamedTuple):
    """A rule in two sentences. The settings know it by its `name`, so that never changes."""

    name: str
    rule: str
    matters: Callable[[Occasion], bool]
    title: str
    template: str
    by_thrower: tuple[tuple[str, str], ...] = ()  # Other templates, for ships with such a weapon.

    def text(self, occasion: Occasion) -> str:
        """Its sentences, with the weapons at hand and the figures of the rules in play."""
        figures, throwers = occasion.view.figures, occasion.throwers()
        fitting = (template for thrower, template in self.by_thrower if thrower in throwers)
        return _(next(fitting, self.template)).format(
            arming=ARMING_RUN,
            change=figures.speed_change,
            crush=figures.crush_roll,
            launch=figures.launch_depth,
            lead=figures.convoy_lead,
            rise=figures.forced_rise,
            sonar=figures.sonar_speed,
            sweep=figures.sweep_speed,
        )


# What has just happened comes first, since its moment passes. Then come the costliest mistakes.
HINTS = (
    Hint(
        "secret-sinking",
        "16.3.6",
        Occasion.secret_sinking,
        N_("A secret sinking"),
        N_(
            "Your boat is sunk, but she was under water and the enemy has not been told. You may"
            " go on plotting her as a decoy, though she cannot fire, surface or leave."
        ),
    ),
    Hint(
        "forced-up",
        "19.2",
        Occasion.forced_up,
        N_("Forced up"),
        N_(
            "A badly damaged boat must rise {rise} ft each turn, and then stay on the surface."
            " There she is safe from depth charges, but not from guns or ramming."
        ),
    ),
    Hint(
        "collision",
        "10",
        Occasion.collision,
        N_("Collisions"),
        N_(
            "A ship on the surface collides if her bow, or her stern in a turn, enters another's"
            " hex. A surface ship loses half her strength and stops for good, or is slowed if it"
            " was a submarine that she met."
        ),
    ),
    Hint(
        "void-attack",
        "15.4.9",
        Occasion.void_attack,
        N_("Keep clear of an attack"),
        N_(
            "An attack is spoilt if another escort enters any hex of the attacker's course in the"
            " same turn. It makes no difference which of them moves first."
        ),
    ),
    Hint(
        "secret-damage",
        "16",
        Occasion.secret_damage,
        N_("Damage is secret"),
        N_(
            "You are not told what an attack does to a submerged boat. She may be unhurt"
            " or already sunk, so keep hunting until you are sure."
        ),
    ),
    Hint(
        "resting",
        "15.7",
        Occasion.resting,
        N_("A turn between attacks"),
        N_(
            "An escort that attacked last turn cannot attack in this one. Use the turn to bring"
            " her round for another run."
        ),
    ),
    Hint(
        "spared",
        "15.9",
        Occasion.spared,
        N_("A turn's respite"),
        N_(
            "A boat that was attacked last turn is safe from depth charges in this one."
            " They can harm her again next turn."
        ),
        by_thrower=(
            (
                "hedgehog",
                N_(
                    "A boat that was attacked last turn is safe from depth charges in this one."
                    " A hedgehog can still harm her."
                ),
            ),
            (
                "squid",
                N_(
                    "A boat that was attacked last turn is safe from depth charges and squid in"
                    " this one. They can harm her again next turn."
                ),
            ),
        ),
    ),
    Hint(
        "dead-in-water",
        "19.1",
        Occasion.dead_in_water,
        N_("Dead in the water"),
        N_(
            "A surface ship that has lost half her strength is dead in the water, and cannot move"
            " or turn. She can still shoot, and scores only half her points unless she is sunk."
        ),
    ),
    Hint(
        "hunted",
        "16",
        Occasion.hunted,
        N_("An escort is closing"),
        N_(
            "She must guess where your boat will end her move and how deep, so change course."
            " Change depth only if you are not firing (Lesson 5 shows how)."
        ),
    ),
    Hint(
        "convoy-plots",
        "5.1.3",
        Occasion.convoy_plots,
        N_("The convoy plots ahead"),
        N_(
            "The convoy's move is written {lead} turns ahead, and cannot be changed. It cannot"
            " dodge a torpedo that you see, so turn before you need to."
        ),
    ),
    Hint(
        "aimed-fire",
        "35",
        Occasion.aimed_fire,
        N_("Aim first, then fire"),
        N_(
            "To aim, name your targets in one turn, from 25 ft or less, and fire in the next. Any"
            " other salvo is unaimed, and is less likely to hit."
        ),
    ),
    Hint(
        "dud",
        "13.8",
        Occasion.dud,
        N_("Too close is a dud"),
        N_(
            "A torpedo that hits in the turn in which it is fired is a dud. Make its first run"
            " end short of the target, so that it strikes on a later turn."
        ),
    ),
    Hint(
        "arming",
        "39.2",
        Occasion.arming,
        N_("Arming distance"),
        N_(
            "A torpedo is a dud until it is more than {arming} hexes from its tube. Beyond that"
            " it can explode even in the turn in which it is fired."
        ),
    ),
    Hint(
        "hidden-movement",
        "21",
        Occasion.hidden_movement,
        N_("Hidden movement"),
        N_(
            "A boat is on her enemy's chart only while she is seen or held by a search. Below 25"
            " ft, only sonar can find her."
        ),
    ),
    Hint(
        "boats-move-last",
        "16",
        Occasion.boats_move_last,
        N_("Attack where she will be"),
        N_(
            "The boats move after the escorts, and only then do depth charges go off. Lay yours"
            " over the hexes that she can reach, not just the ones that she is in."
        ),
    ),
    Hint(
        "sonar-speed",
        "22.5",
        Occasion.sonar_speed,
        N_("Sonar and speed"),
        N_(
            "An escort can use her sonar only after a move of {sonar} hexes or fewer. The slower"
            " she goes, the better she hears."
        ),
    ),
    Hint(
        "advanced-sonar",
        "44",
        Occasion.advanced_sonar,
        N_("A sweep looks ahead"),
        N_(
            "A sweep covers only the quadrant ahead of an escort, and only at speed {sweep} or"
            " less. Once she has a contact, homing works all round and up to speed {sonar}."
        ),
    ),
    Hint(
        "safe-depth",
        "9.7",
        Occasion.safe_depth,
        N_("The safe depth"),
        N_(
            "Each dive that ends below a boat's safe depth takes a roll, and a {crush} crushes"
            " her. Staying at that depth takes no further roll."
        ),
    ),
    Hint(
        "emergency-power",
        "8.3.3",
        Occasion.emergency_power,
        N_("Her battery"),
        N_(
            "Under water, each hex beyond a boat's normal speed spends one point of her battery."
            " An empty battery forces her to surface, so always leave one point."
        ),
    ),
    Hint(
        "shallow",
        "13.11",
        Occasion.shallow,
        N_("Deep or shallow"),
        N_(
            "A deep torpedo has the better odds, but it passes under escorts. Set it to run"
            " shallow if an escort is your target."
        ),
    ),
    Hint(
        "firing-depth",
        "9.11",
        Occasion.firing_depth,
        N_("Hold your depth to fire"),
        N_(
            "A boat can fire only from {launch} ft or less, and cannot fire and change depth in"
            " one turn. Leave any dive for the turn after you fire."
        ),
    ),
    Hint(
        "star-shells",
        "25",
        Occasion.star_shells,
        N_("Star shells"),
        N_(
            "A star shell lights its hex and those next to it, and shows any boat there at 25 ft"
            " or less. The ship that fires it cannot use her guns in that turn or the next."
        ),
    ),
    Hint(
        "hit-points",
        "38",
        Occasion.hit_points,
        N_("Hit points"),
        N_(
            "Damage is counted in hit points, ten to a point of damage. Only whole points stop a"
            " ship, sink her or score."
        ),
    ),
    Hint(
        "hidden-torpedoes",
        "40",
        Occasion.hidden_torpedoes,
        N_("Hidden torpedoes"),
        N_(
            "The escort side does not see a torpedo until it shares a hex with one of its ships."
            " That ship may then roll to evade it."
        ),
    ),
    Hint(
        "silent-running",
        "32",
        Occasion.silent_running,
        N_("Silent running"),
        N_(
            "A boat that runs silent is harder for sonar to find and to hold. It binds her for"
            " two turns, in which she creeps and cannot reload."
        ),
    ),
    Hint(
        "speed-change",
        "8.2",
        Occasion.speed_change,
        N_("Speed changes slowly"),
        N_(
            "A ship may move at most {change} hexes more, or {change} fewer, than she did last"
            " turn. Begin to slow down before you need to."
        ),
    ),
)


def hint_due(occasion: Occasion, seen: Container[str]) -> Hint | None:
    """The first hint that matters to a seat now, and whose name is not among those `seen`."""
    return next((hint for hint in HINTS if hint.name not in seen and hint.matters(occasion)), None)
