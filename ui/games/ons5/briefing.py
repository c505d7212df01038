"""The desk before a campaign: the typed orders, a picture, the chart and the calendar."""

from functools import partial

from pygame import Rect

from engine.games.ons5.model import CampaignView, Plan
from engine.games.submarino.model.scenario import Scenario, Terms
from engine.games.submarino.model.vocabulary import Side
from ui.games.ons5.calendar import calendar
from ui.games.ons5.crossing import crossing
from ui.games.ons5.words import forces_lines, goal_line, length_line
from ui.games.staging.papers import briefing
from ui.games.submarino.screens.illustration import illustration
from ui.games.submarino.screens.orders import type_force
from ui.kit import stationery, theme
from ui.kit.column import Column, measured
from ui.kit.gui import Gui
from ui.kit.theme import Style
from ui.kit.typist import Typist
from ui.words.language import _, from_data


def draw_briefing(gui: Gui, room: Rect, view: CampaignView, side: Side | None) -> None:
    orders = partial(_type_orders, plan=view.plan, side=side)
    briefing(gui, room, orders, partial(_filling, view=view, height=room.height - 12))


def _filling(column: Column, view: CampaignView, height: int) -> None:
    """Add the pictures, as tall as the sheet of orders beside them if they can be."""
    least = measured(column.gui, column.width, partial(_pictures, view=view))
    _pictures(column, view, max(0, height - least))


def _pictures(column: Column, view: CampaignView, spare: int = 0) -> None:
    taller = min(spare // 2, column.width // 4)
    gui, plan, photo = column.gui, view.plan, column.take(column.width // 2 + 8 + taller, 12)
    if gui.visible(photo):
        terms = Terms(title=plan.title, season=plan.season, light=plan.days[0].light, turns=1)
        ships = (plan.flotillas[0].boat, *plan.ships)
        opening = Scenario(id=plan.id, terms=terms, charts=plan.charts, ships=ships)
        stationery.sheet(gui, photo)
        inside = gui.pixels(photo.inflate(-14, -14))
        gui.surface.blit(illustration(opening, inside.size), inside)
    crossing(column, view)
    calendar(column, view, scored=False, spare=spare - taller)


def _type_orders(column: Column, plan: Plan, side: Side | None) -> None:
    typist, title = Typist(column), from_data(plan.title) or _("Untitled")
    typist.letterhead(_("Operation orders"), _("Most secret"), title, length_line(plan))
    typist.section(_("Your goal") if side else _("Victory"))
    typist.type(goal_line(side), theme.PEN)
    if story := [*filter(None, from_data(plan.briefing).split("\n\n"))]:
        typist.section(_("Situation"))
        for paragraph in story:
            typist.type(paragraph)
    for heading, ship, text in forces_lines(plan):
        typist.section(heading)
        type_force(column.gui, typist, ship, text)
    if side:
        column.text(_("Good hunting."), Style("chart", 22), theme.PEN, "right", gap=0)
