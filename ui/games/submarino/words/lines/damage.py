"""Collisions, damage and repairs, in words."""

from typing import assert_never

from engine.games.submarino.model.events import damage
from ui.games.submarino.words.lines.line import Line
from ui.games.submarino.words.names import damage_text, ship_name, term
from ui.words.language import _


def line(event: damage.Event) -> Line:
    match event:
        case damage.Collision():
            return Line(_("{ship} collides with {other} in {hex}."), other=ship_name(event.other))
        case damage.Rammed():
            return Line(
                _("{ship} takes {harm}."),
                _("column {column}, rolled {roll}"),
                roll=event.roll,
                column=event.column,
                harm=damage_text(event.points),
            )
        case damage.Holed():
            return Line(
                _("{ship} takes {harm}, half her strength."), harm=damage_text(event.points)
            )
        case damage.Damaged():
            return Line(
                _("{ship} takes {harm}."),
                _("column {column}, rolled {roll}"),
                harm=damage_text(event.points),
                column=event.column,
                roll=event.roll,
            )
        case damage.CargoShown():
            return Line(
                _("{ship} carries {cargo}, and is worth {worth} points."),
                cargo=term(event.cargo),
                worth=event.worth,
            )
        case damage.CargoBurns():
            return Line(
                _("{ship} takes {hits} more hit points because she carries {cargo}."),
                hits=event.hits,
                cargo=term(event.cargo),
            )
        case damage.HullHeld():
            return Line(
                _("{ship} dives below her safe depth, and her hull holds."),
                _("rolled {roll}"),
                roll=event.roll,
            )
        case damage.Crushed():
            return Line(
                _("{ship} dives too deep and is crushed."),
                _("rolled {roll}"),
                roll=event.roll,
            )
        case damage.Stopped():
            return Line(_("{ship} is dead in the water."))
        case damage.ForcedUp():
            return Line(
                _("{ship} is badly hurt: she must rise 25 ft a turn, and cannot dive again.")
            )
        case damage.LostSecretly():
            return Line(
                _(
                    "{ship} is sunk, but the enemy does not know. Go on plotting her,"
                    " or declare the loss."
                )
            )
        case damage.Sunk(phase="plot" | "end"):
            return Line(_("{ship} was sunk earlier, and her loss is now confirmed."))
        case damage.Sunk():
            return Line(_("{ship} is sunk."))
        case damage.Repaired():
            return Line(_("{ship} repairs 1 hit point, leaving {left}."), left=event.left)
        case damage.UnderWay():
            return Line(_("{ship} is repaired and gets under way in {hex}."))
    assert_never(event)
