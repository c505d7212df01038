"""The set-up, the turns and the end of a battle, in words."""

from typing import assert_never

from engine.games.submarino.model.events import battle
from engine.games.submarino.rules.placement import COMPASSES
from ui.games.submarino.words.lines.line import Line
from ui.games.submarino.words.names import term
from ui.words.language import _


def line(event: battle.Event) -> Line:
    match event:
        case battle.TurnBegan():
            return Line(_("Turn {turn}."), turn=event.turn)
        case battle.Placed():
            return Line(
                _("{ship} starts in {hex}, heading {heading}."), heading=event.path[-1].heading
            )
        case battle.CompassRolled():
            return Line(
                _("The die starts {ship} near compass rose {compass} on the chart."),
                _("rolled {roll}"),
                roll=event.roll,
                compass=COMPASSES[event.roll - 1],
            )
        case battle.Equipped():
            return Line(
                _("{ship} has {model}."),
                _("rolled {roll}, less {age}"),
                roll=event.roll,
                age=event.age,
                model=term(event.model),
            )
        case battle.NotEquipped():
            return Line(
                _("{ship} has no {model}."),
                _("rolled {roll}, less {age}"),
                roll=event.roll,
                age=event.age,
                model=term(event.model),
            )
        case battle.WeatherRolled():
            return Line(
                _("Weather: {weather}."),
                _("rolled {roll}"),
                roll=event.roll,
                weather=term(event.weather),
            )
        case battle.CrewRolled() if event.less:
            return Line(
                _("The crew of {ship}: {crew}."),
                _("rolled {roll}, less {less}"),
                roll=event.roll,
                less=event.less,
                crew=term(event.crew),
            )
        case battle.CrewRolled():
            return Line(
                _("The crew of {ship}: {crew}."),
                _("rolled {roll}"),
                roll=event.roll,
                crew=term(event.crew),
            )
        case battle.CargoRolled():
            return Line(
                _("{ship} carries {cargo}."),
                _("rolled {roll}"),
                roll=event.roll,
                cargo=term(event.cargo),
            )
        case battle.LoadRolled():
            return Line(
                _("{ship} has {count} of her {room} torpedoes."),
                _("rolled {roll}"),
                roll=event.roll,
                count=event.count,
                room=event.room,
            )
        case battle.StockRolled() if event.rounds:
            return Line(
                _("{ship} has {count} depth charges, and {rounds} rounds to throw ahead."),
                _("table {table}, rolled {roll}"),
                roll=event.roll,
                table=event.table,
                count=event.count,
                rounds=event.rounds,
            )
        case battle.StockRolled():
            return Line(
                _("{ship} has {count} depth charges."),
                _("table {table}, rolled {roll}"),
                roll=event.roll,
                table=event.table,
                count=event.count,
            )
        case battle.EntryMarkerDrawn(marker=0):
            return Line(_("You draw entry marker 0: no boat can enter yet."))
        case battle.EntryMarkerDrawn():
            return Line(
                _("You draw entry marker {marker}: a boat may enter near compass rose {compass}."),
                marker=event.marker,
                compass=COMPASSES[event.marker - 1],
            )
        case battle.Reinforced():
            return Line(
                _("Another submarine arrives near compass rose {compass}."),
                compass=COMPASSES[event.marker - 1],
            )
        case battle.GameOver(winner="draw"):
            return Line(_("The game is over: it is a draw."))
        case battle.GameOver():
            return Line(_("The game is over: the {winner} side wins."), winner=term(event.winner))
    assert_never(event)
