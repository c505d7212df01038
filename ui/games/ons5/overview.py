"""How a campaign stands, from one viewer's view: the chart, the calendar and the forces."""

from functools import partial

from pygame import Rect

from engine.games.ons5.model import CampaignView
from engine.games.submarino.model.vocabulary import Side
from ui.games.ons5 import forces
from ui.games.ons5.calendar import calendar
from ui.games.ons5.crossing import crossing
from ui.games.ons5.words import goal_line, lead_line
from ui.games.staging.papers import two_sheets
from ui.games.submarino.words.briefing import SIDE_NAMES
from ui.games.submarino.words.goals import own_side
from ui.kit import plates, theme
from ui.kit.canvas import Align
from ui.kit.column import Column, measured
from ui.kit.meters import Meter, meters
from ui.shell.screen import Dialog, Shell
from ui.words.language import _, from_data

_ENDS: dict[Side, Align] = {"submarine": "left", "escort": "right"}
_SHARES = {"submarine": (150, 204, 226), "escort": (240, 150, 134)}


def overview(column: Column, view: CampaignView, charted: bool = True, room: int = 0) -> None:
    """The chart shrinks, within reason, so that everything fits in a height of `room`."""
    frame = column.take(0, 0).inflate(-6, 0)  # Room for the ring round the battle in hand.
    inner, papers = Column(column.gui, frame), partial(_papers, view=view)
    if charted:
        crossing(inner, view, room and room - measured(column.gui, inner.width, papers))
    papers(inner)
    column.gap(inner.rect.height)


def _papers(column: Column, view: CampaignView) -> None:
    calendar(column, view)
    two_sheets(column, partial(forces.boats, view=view), partial(forces.escorts, view=view))


def score(column: Column, view: CampaignView, me: Side | None) -> None:
    """Draw the two sides' totals over a bar of their shares, and the battles fought so far."""
    gui, names, figures = column.gui, column.take(16, 0), column.take(34, 0)
    for side, align in _ENDS.items():
        gui.text(_(SIDE_NAMES[side]), names, theme.READING, _SHARES[side], align)
        gui.text(str(view.points[side]), figures, theme.TITLE, theme.PAPER, align)
    bar, total = column.take(9, 8), sum(view.points.values())
    split = round(bar.width * (view.points["submarine"] / total if total else 0.5))
    gui.plate(bar, plates.enamel(_SHARES["escort"]), 3)
    gui.plate(Rect(bar.topleft, (split, bar.height)), plates.enamel(_SHARES["submarine"]), 3)
    gui.box(Rect(bar.centerx - 1, bar.top - 3, 2, bar.height + 6), theme.WHITE)
    gui.explain(names.union(bar), _("Victory points, won by sinking and damaging ships."))
    if not view.verdict:
        column.note(f"{lead_line(view, me)} {goal_line(me)}", theme.TEXT)
    meters(column, Meter(_("Battles fought"), len(view.reports), len(view.plan.days)))


class OverviewDialog(Dialog):
    """The campaign, looked up in the middle of a battle."""

    width = 960

    def __init__(self, app: Shell, view: CampaignView) -> None:
        super().__init__(app)
        self.title, self._view = from_data(view.plan.title), view

    def contents(self, column: Column) -> None:
        score(column, self._view, own_side(self._view.viewer))
        column.gap()
        overview(column, self._view)
