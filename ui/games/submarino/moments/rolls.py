"""An event's dice, and the line of the chart that they were read on."""

from bisect import bisect_left

from engine.games.submarino.model.charts import Charts
from engine.games.submarino.model.events import Event, attacks, damage, moves, searches, torpedoes
from engine.games.submarino.model.events.base import Rolled
from ui.games.submarino.sheets.cards import label_of
from ui.games.submarino.words.lines.line import roll_text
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
        return _("Roll to hit")
    if isinstance(event, searches.Event):
        return _("Roll to search")
    return _("Roll for damage") if damage_text(event) else _("The roll")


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


def roll_of(event: Event, charts: Charts) -> Roll | None:
    if not (faces := faces_of(event)):
        return None
    outcome, strip = _outcome(event, faces), _strip(event, charts)
    return Roll(_purpose(event), faces, outcome, strip, _terms(event, charts, strip), _stake(event))
