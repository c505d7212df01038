"""How the campaign stands: the goals, the calendar, the tonnage graph and the best boats."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from pygame import Rect

from engine.games.paukenschlag import aids
from engine.games.paukenschlag.model.state import Tally, View
from engine.games.paukenschlag.model.vocabulary import WEEKS_A_MONTH, Side, day_of
from ui.games.paukenschlag import faces
from ui.games.paukenschlag.words import names, units
from ui.games.paukenschlag.words.events import score
from ui.games.theatre import graph
from ui.games.theatre.calendar import Week
from ui.games.theatre.roster import Entry, roster
from ui.kit import paperwork, theme
from ui.kit.column import Column
from ui.kit.gui import Gui
from ui.kit.meters import Meter, meters
from ui.shell.front import Opener
from ui.shell.looking_up import rules_from
from ui.shell.places import Rules
from ui.shell.screen import Dialog, Shell
from ui.words.language import _

_BEST_BOATS = 4


def goals(view: View, tally: Tally, side: Side | None) -> list[Meter]:
    goal, tip = view.plan.goal, names.goal_line(view.plan)
    aims = [(_("Tons"), tally.tons, goal.tons), (_("Ships"), tally.ships, goal.ships)]
    if view.plan.variant:
        aims.append((_("Bombing"), tally.bombing, goal.bombing))
    reached = theme.GAUGE_RED if side == "escort" else theme.GAUGE_GREEN
    return [
        Meter(
            label,
            value / most if most else 1,
            1,
            tip,
            reached if value >= most else theme.GAUGE_AMBER,
            f"{names.figure(value)} / {names.figure(most)}",
        )
        for label, value, most in aims
    ]


def pace(view: View, tallies: Sequence[Tally]) -> str:
    """Where the tonnage will end, at the rate of the weeks that are over."""
    if not aids.goals_missed(view):
        return _("The German goals are met")
    if len(tallies) < 3:
        return ""
    ending = tallies[-1].tons * view.plan.goal.weeks / (len(tallies) - 1)
    return _("At this rate: {tons}").format(tons=names.tons(round(round(ending, -4))))


def weeks(view: View, tallies: Sequence[Tally]) -> list[Week]:
    """The calendar. A past week's bar is its tonnage, and a dot marks reinforcements."""
    gains = [
        (b.ships - a.ships, b.tons - a.tons, b.boats_lost - a.boats_lost)
        for a, b in pairwise(tallies)
    ]
    most, found = max([1, *(tons for _ships, tons, _boats in gains)]), []
    for turn in range(1, view.plan.goal.weeks + 1):
        told = [f"{names.week_line(view.plan, turn)} · {names.date(turn)}"]
        due: dict[str, int] = {}
        for each in view.charts.forces.arrivals:
            if each.turn == turn > view.turn and each.variant in ("", view.plan.variant):
                name = _("U-boat") if each.unit == "boat" else each.unit
                due[name] = due.get(name, 0) + each.count
        if due:
            coming = ", ".join(f"{count} × {name}" for name, count in due.items())
            told.append(_("Reinforcements: {units}.").format(units=coming))
        gain = gains[turn - 1] if turn <= len(gains) else None
        told += [score(*gain)] if gain else []
        mark = theme.GAUGE_AMBER if due else None
        label = names.tons(gain[1]) if gain else f"{day_of(turn)} {names.month_name(turn)[:3]}"
        share = gain[1] / most if gain else 0
        found.append(Week(names.month_name(turn), "\n".join(told), mark, share, label))
    return found


def tonnage(gui: Gui, rect: Rect, view: View, tallies: Sequence[Tally]) -> None:
    goal = view.plan.goal
    even = [goal.tons * week / goal.weeks for week in range(goal.weeks + 1)]

    def tip(week: int) -> str:
        return (
            f"{names.week_line(view.plan, week)}: {names.tons(tallies[week].tons)}"
            if week < len(tallies)
            else ""
        )

    graph.graph(
        gui,
        rect,
        goal.weeks,
        [
            graph.Series(_("Tons sunk"), [tally.tons for tally in tallies], filled=True),
            graph.Series(_("Even pace"), even, paperwork.FADED),
        ],
        [graph.Level(_("German goal"), goal.tons)],
        figure=names.figure,
        dates=[
            (week, names.month_name(week + 1)[:3]) for week in range(0, goal.weeks, WEEKS_A_MONTH)
        ],
        tip=tip,
    )


def best_boats(column: Column, view: View) -> None:
    boats = sorted(
        (boat for boat in view.boats.values() if boat.tons_sunk), key=lambda b: -b.tons_sunk
    )
    if boats:
        column.heading(_("The best boats"))
    rows = [
        Entry(
            f"best {boat.id}",
            faces.of_unit(view, boat.id),
            f"{boat.id} · {names.tons(boat.tons_sunk)}",
            names.ships(boat.ships_sunk) + f" · {_('lost at sea')}" * (boat.status == "sunk"),
            tip=units.class_line(view, boat.kind),
        )
        for boat in boats[:_BEST_BOATS]
    ]
    roster(column, rows)


class Score(Dialog):
    width = 700

    def __init__(self, app: Shell, view: View, tallies: Sequence[Tally]) -> None:
        super().__init__(app)
        self.title, self._view, self._tallies = _("The tonnage war"), view, tallies

    def places(self) -> Mapping[type, Opener]:
        """It can be opened over a staged battle, whose own rules are Submarino's."""
        return {Rules: rules_from("paukenschlag")}

    def contents(self, column: Column) -> None:
        view = self._view
        column.text(names.goal_line(view.plan))
        meters(column, *goals(view, view.tally, names.side_of(view.viewer)))
        column.gap(4)
        tonnage(column.gui, column.take(230), view, self._tallies)
        column.pair(_("U-boats lost"), str(view.tally.boats_lost))
        best_boats(column, view)
