"""An event's dice, and the line of the chart that they were read on."""

from bisect import bisect_left
from typing import NamedTuple

from engine.games.submarino.model.charts import Charts
from engine.games.submarino.model.events import Event, attacks, damage, moves, searches, torpedoes
from engine.games.submarino.model.events.base import Rolled
from engine.games.submarino.rules.search import sonar_range
from ui.games.submarino.sheets.cards import label_of
from ui.games.submarino.words.lines.line import roll_text
from ui.games.submarino.words.names import ship_name
from ui.games.submarino.words.readings import readings
from ui.kit.roll import Roll, Strip
from ui.words.language import N_, _, ngettext, pgettext

_SHOTS = torpedoes.OneDieTry | torpedoes.TwoDiceTry
_TRIES = _SHOTS | searches.SonarHoming
_SWEEPS = searches.SonarSweep | searches.RadarSweep
_POINTS = damage.Damaged | damage.Rammed | attacks.AswRoll | attacks.Gunfire
_HITS = torpedoes.TorpedoExploded | attacks.AswHits | attacks.Gunfire
_MODIFIED = torpedoes.TwoDiceTry | searches.SonarHoming | attacks.AswHits
_ANGLES = (
    N_("From dead ahead"),
    N_("Slanting in from ahead"),
    N_("Broadside on"),
    N_("Slanting in from behind"),
    N_("From dead astern"),
)
_LAST_ATTITUDES = (1, 5, 8, 12)  # §37.2: of each of those angles.
# What a chart's cells hold, by the name of the figure that is read from them.
_CELLS = {
    "points": N_("Damage"),
    "hits": N_("Damage"),
    "range": N_("Hexes"),
    "lost": N_("Battery"),
    "column": N_("Strength"),
}


class Echo(NamedTuple):
    """A search's `sonar`. The `boat` that it seeks and the `hexes` to her may be unknown."""

    sonar: str
    boat: str = ""
    hexes: int = 0


def faces_of(event: Event) -> tuple[int, ...]:
    """The dice of an event, if it has any. Two dice are read as tens and units (§28.5)."""
    if isinstance(event, attacks.Gunfire) and event.aim and not event.column:
        return divmod(event.aim, 10)
    if not isinstance(event, Rolled) or not event.roll:
        return ()
    return divmod(event.roll, 10) if event.roll > 10 else (event.roll,)


def damage_text(event: Event) -> str:
    """The damage that an event did, in its own game's units. It is empty for any other event."""
    if isinstance(event, _HITS | attacks.Shelled) and event.hits is not None:
        text = ngettext("{count} hit point", "{count} hit points", event.hits)
        return text.format(count=event.hits) if event.hits else _("No damage")
    if isinstance(event, _POINTS | attacks.Shelled) and event.points is not None:
        text = ngettext("{count} damage point", "{count} damage points", event.points)
        return text.format(count=event.points) if event.points else _("No damage")
    return ""


def _purpose(event: Event) -> str:
    if isinstance(event, _SHOTS):
        return _("Does it hit?")
    if isinstance(event, torpedoes.TorpedoFailed):
        return _("Does it explode?")
    if isinstance(event, searches.RadarSearch | searches.RadarSweep):
        return pgettext("roll", "Radar search")
    if isinstance(event, searches.Event):
        return pgettext("roll", "Sonar search")
    if isinstance(event, moves.EvasionRoll):
        return _("Can she evade?")
    if isinstance(event, damage.HullHeld | damage.Crushed):
        return _("Does the hull hold?")
    return _("How much damage?") if damage_text(event) else _("The roll")


def _terms(event: Event, charts: Charts, strip: Strip | None) -> str:
    """What sets the odds, in plain words."""
    if isinstance(event, torpedoes.TwoDiceTry):
        return _(_ANGLES[bisect_left(_LAST_ATTITUDES, event.attitude)])
    if isinstance(event, torpedoes.OneDieTry):
        angle = _(_ANGLES[min(event.attitude, len(_ANGLES)) - 1])
        less = _shallow_cost(event, charts)
        return _("{angle}, shallow (−{less})").format(angle=angle, less=less) if less else angle
    if isinstance(event, searches.SonarSearch):
        return _("Modifiers change what the die counts as")
    if isinstance(event, searches.RadarSearch):
        return _("A low roll finds a shallow boat")
    if isinstance(event, _SWEEPS):
        return _("Modifiers may change the reach")
    if strip and damage_text(event) and all(map(str.isdigit, strip.cells)):
        low = int(strip.cells[0]) >= int(strip.cells[-1])
        return _("A low roll does most harm") if low else _("A high roll does most harm")
    return ""


def _stake(event: Event) -> str:
    if isinstance(event, _TRIES):
        return _("Needs {need} or less").format(need=event.need)
    if isinstance(event, torpedoes.TorpedoFailed):
        return _("A dud on {need} or less").format(need=event.need)
    return ""


def _outcome(event: Event, faces: tuple[int, ...]) -> str:
    roll = "".join(map(str, faces))
    if isinstance(event, _MODIFIED):
        roll = roll_text(event.roll, event.steps)
    if stake := _stake(event):
        return _("{stake}: rolled {roll}").format(stake=stake, roll=roll)
    result = damage_text(event)
    if isinstance(event, searches.RadarSearch):
        result = _("An echo") if event.found else _("No echo")
    if isinstance(event, _SWEEPS | searches.SonarSearch) and event.range:
        result = _("Reaches {range} hexes").format(range=event.range)
    if not result:
        return _("Rolled {roll}").format(roll=roll)
    return _("Rolled {roll}: {result}").format(roll=roll, result=result[:1].lower() + result[1:])


def _shallow_cost(event: torpedoes.OneDieTry, charts: Charts) -> int:
    """What a try lost from the chart's number because the torpedo ran shallow (§13.12)."""
    printed = charts.tables["detonation"].number(event.defence, event.attitude)
    return charts.modifier("shallow torpedo") if event.need != min(6, printed) else 0


def _angles() -> list[str]:
    """The heads of the basic game's five attitudes (§13.3)."""
    return [
        pgettext("angle", "Ahead"),
        pgettext("angle", "Bow"),
        pgettext("angle", "Side"),
        pgettext("angle", "Aft"),
        pgettext("angle", "Astern"),
    ]


def _strip(event: Event, charts: Charts) -> Strip | None:
    """The column of a chart down which the dice pick, or else the row that is in use."""
    # A radar's event does not say the boat's depth, which picks its column.
    if not (used := readings(event, charts)) or isinstance(event, searches.RadarSearch):
        return None
    name, row, column, value = used[-1]
    table, needs = charts.tables[name], pgettext("chart", "Needs")
    if column not in table.columns:
        return None
    across, down = table.columns.index(column), [*table.rows].index(row)
    heads, cells = [*map(label_of, table.columns)], [*map(str, table.rows[row])]
    if isinstance(event, torpedoes.OneDieTry):
        cells = [str(max(0, int(cell) - _shallow_cost(event, charts))) for cell in cells]
        heads = _angles() if len(heads) == len(_ANGLES) else heads
    if isinstance(event, _SHOTS):
        return Strip((_("Angle"), needs), heads, cells, across, rolled=False)
    if isinstance(event, searches.SonarSearch):
        return Strip((_("Hexes"), needs), heads, cells, across)
    if isinstance(event, moves.EvasionRoll):
        return Strip((_("Evasion"), needs), heads, cells, across)
    dice = _("Die") if table.dice == 1 else pgettext("dice", "Up to")
    holds = _(_CELLS[value]) if value in _CELLS else ""
    if isinstance(event, attacks.Hunt):
        return Strip((dice, holds), heads, cells, across)
    heads, cells = [*map(label_of, table.rows)], [str(each[across]) for each in table.rows.values()]
    if isinstance(event, searches.SonarHoming):
        return Strip((_("Speed"), needs), heads, cells, down, rolled=False)
    return Strip((dice, holds), heads, cells, down) if table.dice else None


def _listening(event: searches.SonarSearch, charts: Charts, echo: Echo) -> Roll:
    """A sonar's roll, with the reach that each face gives once the modifiers are counted."""
    faces = range(1, 7)
    reach = [sonar_range(charts, echo.sonar, event.speed, not event.target, n) for n in faces]
    need = max((n for n in faces if reach[n - 1] >= max(1, echo.hexes)), default=0)
    terms = _("A low roll hears farthest")
    if echo.boat:
        away = ngettext("{ship} is {n} hex away", "{ship} is {n} hexes away", echo.hexes)
        terms = away.format(ship=ship_name(echo.boat), n=echo.hexes)
    stake = _("Needs {need} or less") if need else _("Out of reach")
    if need and not echo.boat:
        stake = _("Hears as far as {n} hexes on a 1").format(n=reach[0])
        stake = stake if need == len(faces) else _("Needs {need} or less to hear at all")
    cells = [str(hexes or "–") for hexes in reach]
    strip = Strip((_("Die"), _("Hexes")), [*map(str, faces)], cells, event.roll - 1)
    outcome = _outcome(event, (event.roll,))
    return Roll(_purpose(event), (event.roll,), outcome, strip, terms, stake.format(need=need))


def roll_of(event: Event, charts: Charts, echo: Echo | None = None) -> Roll | None:
    if not (faces := faces_of(event)):
        return None
    if echo and isinstance(event, searches.SonarSearch):
        return _listening(event, charts, echo)
    outcome, strip = _outcome(event, faces), _strip(event, charts)
    return Roll(_purpose(event), faces, outcome, strip, _terms(event, charts, strip), _stake(event))
