"""An event's dice, and the chart that they were read on."""

from engine.games.submarino.model.charts import Charts
from engine.games.submarino.model.events import Event, attacks, damage, searches, torpedoes
from engine.games.submarino.model.events.base import Rolled
from engine.games.submarino.rules.advanced.two_dice import shifted
from ui.games.submarino.sheets.cards import label_of
from ui.games.submarino.words.readings import readings
from ui.kit.roll import Chart, Roll
from ui.words.language import _, from_data, ngettext

_TRIES = torpedoes.OneDieTry | torpedoes.TwoDiceTry | searches.SonarHoming
_SWEEPS = searches.SonarSweep | searches.RadarSweep
_POINTS = damage.Damaged | damage.Rammed | attacks.AswRoll | attacks.Gunfire
_HITS = torpedoes.TorpedoExploded | attacks.AswHits | attacks.Gunfire
_MODIFIED = torpedoes.TwoDiceTry | searches.SonarHoming | attacks.AswHits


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
    if isinstance(event, torpedoes.OneDieTry | torpedoes.TwoDiceTry):
        return _("Roll to hit")
    if isinstance(event, searches.Event):
        return _("Roll to search")
    return _("Roll for damage") if damage_text(event) else _("The roll")


def _outcome(event: Event, charts: Charts) -> str:
    parts = []
    if isinstance(event, _MODIFIED) and event.steps:
        parts.append(_("Counts as {roll}").format(roll=shifted(event.roll, event.steps)))
    if isinstance(event, _TRIES):
        parts.append(_("Needs {need} or less").format(need=event.need))
    elif isinstance(event, torpedoes.TorpedoFailed):
        parts.append(_("A dud on {need} or less").format(need=event.need))
    elif isinstance(event, searches.SonarSearch):
        for name, row, column, _value in readings(event, charts):
            need = charts.tables[name].number(row, column)
            parts.append(_("Needs {need} or less after modifiers").format(need=need))
    elif isinstance(event, _SWEEPS) and event.range:
        parts.append(_("Reaches {range} hexes").format(range=event.range))
    return " · ".join(filter(None, (*parts, damage_text(event))))


def _shallow_cost(event: torpedoes.OneDieTry, charts: Charts) -> int:
    """What a try lost from the chart's number because the torpedo ran shallow (§13.12)."""
    printed = charts.tables["detonation"].number(event.defence, event.attitude)
    return charts.modifier("shallow torpedo") if event.need != min(6, printed) else 0


def roll_of(event: Event, charts: Charts) -> Roll | None:
    if not (faces := faces_of(event)):
        return None
    title = _purpose(event)
    chart = None
    # A radar's event does not say the boat's depth, which picks its column.
    if (used := readings(event, charts)) and not isinstance(event, searches.RadarSearch):
        name, row, column, _value = used[-1]
        table = charts.tables[name]
        by_column = isinstance(event, searches.SonarSearch | attacks.Hunt)
        if column in table.columns:
            cells = [[*map(str, each)] for each in table.rows.values()]
            if isinstance(event, torpedoes.OneDieTry) and (less := _shallow_cost(event, charts)):
                title = _("To hit, shallow (−{less})").format(less=less)
                cells = [[str(max(0, int(cell) - less)) for cell in each] for each in cells]
            chart = Chart(
                [*map(label_of, table.rows)],
                [*map(label_of, table.columns)],
                cells,
                [*table.rows].index(row),
                table.columns.index(column),
                from_data(table.row_title),
                from_data(table.column_title),
                "" if isinstance(event, _TRIES) else "column" if by_column else "row",
            )
    return Roll(title, faces, _outcome(event, charts), chart)
