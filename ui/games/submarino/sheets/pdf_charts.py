"""The charts that a battle needs, printed two abreast where they are narrow enough."""

from pygame import Rect

from engine.games.submarino.as_played import as_played
from engine.games.submarino.model.charts import Table
from engine.games.submarino.model.scenario import Scenario
from engine.games.submarino.switches import SWITCHES
from ui.games.submarino.sheets.aid_card import AidCard
from ui.games.submarino.sheets.pdf_press import Booklet, DryPress
from ui.games.submarino.words.advanced.switches import group_of
from ui.kit.press import Flow

_GUTTER = 16


def charts_to_print(scenario: Scenario) -> list[Table]:
    """The basic game's charts, and those of each group of rules of which one is in play."""
    terms = scenario.terms
    groups = {group_of("1"), *(group_of(SWITCHES[name].rule) for name in terms.rules)}
    wanted = (
        table
        for name, table in as_played(scenario).charts.tables.items()
        if group_of(table.rule) in groups
        and (terms.solo or not name.startswith("solo-"))
        and (scenario.convoy or name != "formations")
    )
    return sorted(wanted, key=lambda table: [*map(int, table.rule.split("."))])


def draw_charts(booklet: Booklet, scenario: Scenario) -> None:
    """Put each narrow chart in the shorter column, and each wide one under both."""
    dry, half = DryPress(booklet.pdf), (booklet.width - _GUTTER) // 2
    lead = 0  # How much longer the left column is than the right.
    for table in charts_to_print(scenario):
        chart = AidCard(table, compact=True)
        narrow = chart.least_width(dry) <= half
        trial = Flow(dry, Rect(0, 0, half if narrow else booklet.width, 0))
        chart.draw(trial)
        height = trial.rect.height
        if not narrow:
            booklet.make_room(height)
            chart.draw(booklet)
            lead = 0
            continue
        if booklet.make_room(height - abs(lead)):
            lead = 0
        left = booklet.rect.right - half if lead > 0 else booklet.rect.left
        chart.draw(Flow(booklet.press, Rect(left, booklet.rect.bottom - abs(lead), half, 0)))
        booklet.gap(max(0, height - abs(lead)))
        lead += -height if lead > 0 else height
