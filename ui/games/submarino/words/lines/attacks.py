"""Attacks on submarines, and gunfire, in words."""

from typing import assert_never

from engine.games.submarino.model.events import attacks
from engine.games.submarino.model.vocabulary import DEPTH_CHARGES
from ui.games.submarino.words.lines.line import Line, roll_text
from ui.games.submarino.words.names import damage_text, ship_name, term
from ui.words.language import _

REACH_OF_A_CHARGE = 50  # In feet (§43.9.4).


def line(event: attacks.Event) -> Line:
    match event:
        case attacks.Fired() if event.depth:
            return Line(
                _("{ship} attacks {hex} with {weapon} ×{count}, set to {depth} ft."),
                weapon=term(event.weapon),
                count=event.count,
                depth=event.depth,
            )
        case attacks.Fired():
            return Line(
                _("{ship} attacks {hex} with {weapon} ×{count}."),
                weapon=term(event.weapon),
                count=event.count,
            )
        case attacks.FiredHeavy() if event.depth:
            return Line(
                _("{ship} drops her one-ton charge in {hex}, set to {depth} ft."), depth=event.depth
            )
        case attacks.FiredHeavy():
            return Line(_("{ship} drops her one-ton charge in {hex}."))
        case attacks.ChargeReset():
            return Line(_("A charge in {hex} is now set to {depth} ft."), depth=event.depth)
        case attacks.AttackVoid():
            return Line(
                _("The attack by {ship} is spoilt: a ship crossed its course or its charges.")
            )
        case attacks.ThrownEarly():
            return Line(
                _("{ship} throws on a sonar contact, so it lands before the boat can move.")
            )
        case attacks.AirTarget():
            return Line(
                _("{ship} is at {depth} ft or less, within reach of aircraft."), depth=event.depth
            )
        case attacks.AirAttacked():
            return Line(
                _("Aircraft attack {ship} in {hex} with depth charges ×{count}."), count=event.count
            )
        case attacks.WeaponsBurst() if event.secret:
            return Line(_("The attacks go off. Only a boat's own side learns her damage."))
        case attacks.WeaponsBurst():
            return Line(_("The attacks go off."))
        case attacks.ProximityRolled():
            return Line(
                _("A charge in {hex} bursts {gap} ft from the boat."),
                _("rolled {roll}"),
                roll=event.roll,
                gap=event.gap,
            )
        case attacks.AswRoll() if event.weapon in DEPTH_CHARGES and event.column:
            return Line(
                _("A charge bursts {gap} ft from {ship}: {harm}."),
                _("column {column}, rolled {roll}"),
                gap=event.gap,
                column=event.column,
                roll=event.roll,
                harm=damage_text(event.points),
            )
        case attacks.AswRoll() if event.weapon in DEPTH_CHARGES:
            return Line(
                _("A charge bursts {gap} ft from {ship} in {hex}, too far to harm her."),
                gap=event.gap,
            )
        case attacks.AswRoll():
            return Line(
                _("{ship} is under {weapon} fire in {hex}: {harm}."),
                _("column {column}, rolled {roll}"),
                weapon=term(event.weapon),
                column=event.column,
                roll=event.roll,
                harm=damage_text(event.points),
            )
        case attacks.AswHits(weapon="hedgehog"):
            return Line(
                _("{ship} is under {weapon} fire in {hex}: {hits} hit points."),
                _("rolled {roll}"),
                weapon=term(event.weapon),
                roll=roll_text(event.roll, event.steps),
                hits=event.hits,
            )
        case attacks.AswHits() if event.gap > REACH_OF_A_CHARGE:
            return Line(
                _("A charge bursts {gap} ft from {ship} in {hex}, too far to harm her."),
                gap=event.gap,
            )
        case attacks.AswHits():
            return Line(
                _("A charge bursts {gap} ft from {ship}: {hits} hit points."),
                _("rolled {roll}"),
                gap=event.gap,
                roll=roll_text(event.roll, event.steps),
                hits=event.hits,
            )
        case attacks.AswHarmless():
            return Line(
                _("The attack in {hex} does nothing, since {ship} is on the surface."),
                _("rolled {roll}"),
                roll=event.roll,
            )
        case attacks.Immune():
            return Line(
                _("{ship} was attacked last turn, so the {weapon} in {hex} cannot harm her."),
                weapon=term(event.weapon),
            )
        case attacks.HedgehogHit():
            return Line(_("The hedgehog from {ship} strikes a submarine in {hex} and damages her."))
        case attacks.Wreckage():
            return Line(
                _("Oil and wreckage come up in {hex}."), _("rolled {roll}"), roll=event.roll
            )
        case attacks.NoWreckage():
            return Line(
                _("The lookouts can tell that no boat has been sunk in {hex}."),
                _("rolled {roll}"),
                roll=event.roll,
            )
        case attacks.Outran():
            return Line(
                _("At speed {speed}, {ship} outruns the escorts that stayed to hunt her."),
                speed=event.speed,
            )
        case attacks.HuntSurvived():
            return Line(
                _("{ship} escapes the hunt, but drains her battery by {lost}."),
                _("{attack} against {defence}, rolled {roll}"),
                attack=event.attack,
                defence=event.defence,
                roll=event.roll,
                lost=event.lost,
            )
        case attacks.HuntedDown():
            return Line(
                _("{ship} is hunted down: she needed {lost} in her battery to escape."),
                _("{attack} against {defence}, rolled {roll}"),
                attack=event.attack,
                defence=event.defence,
                roll=event.roll,
                lost=event.lost,
            )
        case attacks.Gunfire(hits=None):
            return Line(
                _("{ship} shells {target}: {harm}."),
                _("range {range}, column {column}, rolled {roll}"),
                target=ship_name(event.target),
                range=event.range,
                column=event.column,
                roll=event.roll,
                harm=damage_text(event.points or 0),
            )
        case attacks.Gunfire(column=0):
            return Line(
                _("{ship} shells {target} and misses."),
                _("range {range}, rolled {aim}"),
                target=ship_name(event.target),
                range=event.range,
                aim=event.aim,
            )
        case attacks.Gunfire():
            return Line(
                _("{ship} shells {target}: {hits} hit points."),
                _("range {range}, {aim} gives column {column}, rolled {roll}"),
                target=ship_name(event.target),
                range=event.range,
                aim=event.aim,
                column=event.column,
                roll=event.roll,
                hits=event.hits,
            )
        case attacks.Shelled(hits=None):
            return Line(
                _("An unseen submarine shells {ship}: {harm}."),
                harm=damage_text(event.points or 0),
            )
        case attacks.Shelled():
            return Line(_("An unseen submarine shells {ship}: {hits} hit points."), hits=event.hits)
    assert_never(event)
