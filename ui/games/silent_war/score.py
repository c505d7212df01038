"""The tonnage against its goal: the gauges, the graph, the calendar and the best boats."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import pairwise

from pygame import Rect

from engine.games.silent_war.aids import logs
from engine.games.silent_war.model.calendar import WEEKS_A_MONTH, Week, date_of, year_of
from engine.games.silent_war.model.events import Event, WeekEnded
from engine.games.silent_war.model.war import View
from ui.games.silent_war.board import counter
from ui.games.silent_war.pad import Log
from ui.games.silent_war.words import names
from ui.games.theatre import calendar, graph
from ui.games.theatre.roster import Entry, roster
from ui.kit import paperwork, theme
from ui.kit.column import Column
from ui.kit.gui import Gui
from ui.kit.meters import Meter, meters
from ui.shell.front import Opener
from ui.shell.looking_up import rules_from
from ui.shell.places import Rules
from ui.shell.screen import Dialog, Shell
from ui.words.language import _, pgettext

_AHEAD = 12  # The weeks by which a near graph grows.
_BY_MONTH = 60  # A longer game's calendar is headed by years.


def totals(events: Sequence[Event]) -> list[int]:
    """The tons sunk at the start, and at the end of each week."""
    return [0, *(event.tons for event in events if isinstance(event, WeekEnded))]


def _length(view: View) -> int:
    return view.scenario.last - view.scenario.first + 1


def _by_week(view: View, monthly: Sequence[int]) -> list[int]:
    """Running totals by month, spread over the scenario's weeks."""
    first, last = view.scenario.first, view.scenario.last + 1
    values, month = [0], first - first % WEEKS_A_MONTH
    for number, total in enumerate(monthly, 1):
        start, weeks = (
            values[-1],
            min(last, month + number * WEEKS_A_MONTH) - first - len(values) + 1,
        )
        values += [start + (total - start) * n // weeks for n in range(1, weeks + 1)]
    return values


def victory_line(view: View) -> list[int]:
    return _by_week(view, [month.line for month in logs.graph(view)])


def goal(column: Column, view: View, tons: int, lost: int, week: Week) -> None:
    victory = view.scenario.victory
    row = column.take(32, 2)
    column.gui.text(names.figure(tons), row, theme.TITLE, theme.PAPER)
    target = _("of {tons}").format(tons=names.tons(victory.tons))
    if victory.tons <= tons < victory.triumph:
        target = _("a triumph at {tons}").format(tons=names.figure(victory.triumph))
    if (
        column.gui.measure(names.figure(tons), theme.TITLE)
        + column.gui.measure(target, theme.SMALL)
        < row.width
    ):
        column.gui.text(target, row.move(0, 4), theme.SMALL, theme.MUTED, "right")
    else:
        column.note(target)
    tip = _("Sink {goal} to win, or {triumph} for a triumph.").format(
        goal=names.tons(victory.tons), triumph=names.figure(victory.triumph)
    )
    colour = theme.GAUGE_GREEN if tons >= victory.tons else theme.GAUGE_BLUE
    share = names.percent(tons / max(1, victory.tons))
    gauges = [Meter(_("Tonnage"), tons, victory.tons, tip, colour, share)]
    if view.scenario.length != "patrol":
        tip = _("You cannot win with more than {most} lost. At {ruin} you are relieved.")
        tip = tip.format(most=victory.losses, ruin=victory.ruin)
        gauges.append(Meter(_("Boats lost"), lost, victory.losses, tip, theme.GAUGE_RED))
    meters(column, *gauges)
    if view.scenario.length != "patrol" and (due := victory_line(view)[week - view.scenario.first]):
        ahead = tons >= due
        text = (
            _("{tons} ahead of the victory line") if ahead else _("{tons} behind the victory line")
        )
        ink = theme.GOOD if ahead else theme.WARNING
        column.remark(
            "flag", text.format(tons=names.tons(max(100, round(abs(tons - due), -2)))), ink
        )


def _brief(tons: float) -> str:
    if tons >= 1e6:
        return f"{tons / 1e6:g}M".replace(".", pgettext("decimal point", "."))
    return f"{tons / 1e3:g}k".replace(".", pgettext("decimal point", ".")) if tons else "0"


def tonnage(gui: Gui, rect: Rect, view: View, own: Sequence[int], *, near: bool = False) -> None:
    """Draw the graph. A `near` one ends soon after the present, so that a small one can be read."""
    scenario, length = view.scenario, _length(view)
    if near:
        length = min(length, (len(own) // _AHEAD + 2) * _AHEAD)
    series = [graph.Series(_("You"), own, filled=True)]
    levels = []
    if scenario.length == "patrol":
        levels.append(graph.Level(_("To win"), scenario.victory.tons))
        if scenario.real_tons:
            levels.append(graph.Level(_("The real patrol"), scenario.real_tons, paperwork.FADED))
    else:
        series.append(graph.Series(_("To win"), victory_line(view), paperwork.RED))
        if real := [month.history for month in logs.graph(view) if month.history is not None]:
            series.append(graph.Series(_("The real war"), _by_week(view, real), paperwork.FADED))

    series = [each._replace(values=each.values[: length + 1]) for each in series]

    def tip(number: int) -> str:
        known = (each for each in series if number < len(each.values))
        lines = [f"{each.name}: {names.tons(each.values[number])}" for each in known]
        lines += [f"{each.name}: {names.tons(each.value)}" for each in levels]
        return "\n".join([names.date(scenario.first + max(0, number - 1)), *lines])

    starts = [(n, *date_of(scenario.first + n)) for n in range(length)]
    dates = [
        (n, str(year) if month == 1 else names.month_name(scenario.first + n)[:3])
        for n, year, month, week in starts
        if week == 1 and (month == 1 or length <= _BY_MONTH)
    ]
    graph.graph(gui, rect, length, series, levels, figure=_brief, dates=dates, tip=tip)


def _heading(view: View, week: Week) -> str:
    return str(year_of(week)) if _length(view) > _BY_MONTH else names.month_name(week)


def weeks(view: View, own: Sequence[int]) -> list[calendar.Week]:
    sunk = [after - before for before, after in pairwise(own)]
    best, found = max([1, *sunk]), []
    for number in range(_length(view)):
        week, tons = view.scenario.first + number, sunk[number] if number < len(sunk) else 0
        tip = names.date(week) + (f"\n{names.tons(tons)}" if number < len(sunk) else "")
        found.append(calendar.Week(_heading(view, week), tip, share=tons / best))
    return found


def best_boats(column: Column, view: View, most: int, choose: Callable[[str], object]) -> None:
    entries = [
        Entry(
            f"ace {boat.name}",
            counter(view, boat.name),
            f"{rank}. {boat.name}" + f" ({boat.skipper})" * bool(boat.skipper),
            names.score(boat.ships, boat.tons),
            action=partial(choose, boat.name),
            ink=theme.DANGER if boat.status == "lost" else theme.MUTED,
            tip=names.doing(view, boat),
        )
        for rank, boat in enumerate(logs.ranking(view)[:most], 1)
    ]
    roster(column, entries)


def commands(column: Column, view: View) -> None:
    if view.fixed.two_commands:
        for command in view.war.standing:
            tons = view.war.tons_by_command.get(command, 0)
            column.pair(_(names.SEATS[command]), names.tons(tons), style=theme.SMALL)


class Score(Dialog):
    width = 860

    def __init__(self, app: Shell, view: View, events: Sequence[Event]) -> None:
        super().__init__(app)
        self.title, self._view, self._events = _("Tonnage"), view, events
        self._own = totals(events)

    def places(self) -> Mapping[type, Opener]:
        """It can be opened over a staged battle, whose own rules are Submarino's."""
        return {Rules: rules_from("silent-war")}

    def contents(self, column: Column) -> None:
        view, war = self._view, self._view.war
        goal(column, view, war.tons, war.lost, war.week)
        commands(column, view)
        tonnage(column.gui, column.take(300), view, self._own)
        column.heading(_("Each boat's score"), _("Click one for her log"))
        best_boats(column, view, len(war.boats), self._open_log)

    def _open_log(self, boat: str) -> None:
        self.app.open(Log(self.app, self._view, self._events, boat))
