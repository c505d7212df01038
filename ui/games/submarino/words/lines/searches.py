"""Searches and sightings, in words."""

from typing import assert_never

from engine.games.submarino.model.events import searches
from ui.games.submarino.words.lines.line import Line, roll_text
from ui.games.submarino.words.names import ship_name
from ui.words.language import _


def line(event: searches.Event) -> Line | None:
    match event:
        case searches.Sighted():
            return Line(
                _("{ship} is located in {hex}, heading {heading}."), heading=event.path[-1].heading
            )
        case searches.ContactLost():
            return Line(_("Contact with {ship} is lost in {hex}."))
        case searches.StarShell():
            return Line(_("{ship} puts a star shell over {hex}."))
        case searches.SonarSearch() if event.target and event.found:
            return Line(
                _("{ship} holds {found} on her sonar."),
                _("rolled {roll}"),
                roll=event.roll,
                found=ship_name(event.found),
            )
        case searches.SonarSearch() if event.target:
            return Line(
                _("{ship} cannot hold {target} on her sonar."),
                _("rolled {roll}"),
                roll=event.roll,
                target=ship_name(event.target),
            )
        case searches.SonarSearch() if event.found:
            return Line(
                _("{ship} finds {found} by sonar!"),
                _("rolled {roll}"),
                roll=event.roll,
                found=ship_name(event.found),
            )
        case searches.SonarSearch(range=0):
            return Line(
                _("{ship} hears nothing on her sonar."), _("rolled {roll}"), roll=event.roll
            )
        case searches.SonarSearch():
            return Line(
                _("{ship} hears nothing at 50 ft or deeper within {range} hexes."),
                _("rolled {roll}"),
                roll=event.roll,
                range=event.range,
            )
        case searches.RadarSearch() if event.found:
            return Line(
                _("{ship} finds {found} by radar!"),
                _("rolled {roll}"),
                roll=event.roll,
                found=ship_name(event.found),
            )
        case searches.RadarSearch():
            return Line(
                _("{ship} sees nothing new on her radar."), _("rolled {roll}"), roll=event.roll
            )
        case searches.SonarSweep(range=0):
            return Line(
                _("{ship} hears nothing on her sonar."), _("rolled {roll}"), roll=event.roll
            )
        case searches.SonarSweep() if event.found:
            return Line(
                _("{ship} finds {found} by sonar!"),
                _("rolled {roll}"),
                roll=event.roll,
                found=ship_name(event.found),
            )
        case searches.SonarSweep():
            return Line(
                _("{ship} hears no echo within {range} hexes ahead."),
                _("rolled {roll}"),
                roll=event.roll,
                range=event.range,
            )
        case searches.SonarHoming() if event.found:
            return Line(
                _("{ship} holds {found} on her sonar."),
                _("needs {need} or less, rolled {roll}"),
                need=event.need,
                roll=roll_text(event.roll, event.steps),
                found=ship_name(event.found),
            )
        case searches.SonarHoming():
            return Line(
                _("{ship} cannot hold {target} on her sonar."),
                _("needs {need} or less, rolled {roll}"),
                need=event.need,
                roll=roll_text(event.roll, event.steps),
                target=ship_name(event.target),
            )
        case searches.RadarSweep(range=0):
            return Line(
                _("{ship} sees nothing new on her radar."), _("rolled {roll}"), roll=event.roll
            )
        case searches.RadarSweep() if event.found:
            return Line(
                _("{ship} finds {found} by radar!"),
                _("rolled {roll}"),
                roll=event.roll,
                found=ship_name(event.found),
            )
        case searches.RadarSweep():
            return Line(
                _("{ship} sees nothing new on her radar within {range} hexes."),
                _("rolled {roll}"),
                roll=event.roll,
                range=event.range,
            )
        case searches.Lookout():
            return Line(
                _(
                    "The lookouts of {ship} can see a boat at {range} hexes, a periscope"
                    " at {periscope}."
                ),
                _("rolled {roll}"),
                roll=event.roll,
                range=event.range,
                periscope=event.periscope,
            )
        case searches.TieBroken():
            return Line(_("Two boats were equally near; the draw gives away {ship}."))
        case searches.StarShellsOut():
            return None  # It only moves counters on the board, and another event tells the story.
    assert_never(event)
