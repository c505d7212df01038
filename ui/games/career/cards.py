"""The choices between patrols, as a row of cards: each assignment, and going home."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from engine.games.career import dockyard, rules
from engine.games.career.model import Assignment, CareerOrder, CareerView, Refit, Sail
from engine.games.career.regulations import regulations, season_of
from engine.games.submarino.model.scenario import Scenario, ShipEntry, Terms
from engine.games.submarino.model.vocabulary import Side, other_side
from ui.games.career import words
from ui.games.submarino.board.hulls import hull_of
from ui.games.submarino.screens.battle_card import silhouette
from ui.games.submarino.screens.illustration import illustration
from ui.kit import art, paperwork, stationery, theme
from ui.kit.column import Column, measured
from ui.kit.gui import Gui
from ui.kit.stationery import FADED, STAMP_RED, fitted
from ui.kit.theme import Colour
from ui.words.language import _, from_data

_NARROWEST = 205
_BETWEEN = 10
_BORDER = 5
_SILHOUETTE = 48
_DANGERS = (paperwork.GREEN, (170, 104, 24), paperwork.RED)


def picture_of(gui: Gui, place: Rect, view: CareerView, assignment: Assignment) -> None:
    commission, side = view.commission, view.commission.side
    forces: tuple[tuple[Side, Sequence[str]], ...] = (
        (side, [ship.kind for ship in view.record.ships]),
        (other_side(side), assignment.enemy),
        ("escort", assignment.convoy),
    )
    ships = tuple(ShipEntry(k, each, "", view.card(k)) for each, kinds in forces for k in kinds)
    title = f"{assignment.action} {assignment.place} {len(assignment.enemy)}"  # It picks the scene.
    terms = Terms(title, season_of(view.record.month), assignment.light, 1)
    scene, pixels = Scenario("career", terms, ships, commission.charts), gui.pixels(place)
    gui.surface.blit(illustration(scene, pixels.size), pixels)


def _port(gui: Gui, place: Rect, view: CareerView) -> None:
    pixels, ship = gui.pixels(place), view.record.ships[0]
    gui.surface.blit(art.backdrop("career/dockyard", pixels.size), pixels)
    berth = Rect(0, 0, place.width * 4 // 5, place.width // 5)
    berth.midbottom = place.centerx, place.top + place.height * 86 // 100
    gui.picture(f"profiles/{hull_of(view.card(ship.kind))}", berth)


def _tab(gui: Gui, picture: Rect, text: str, colour: Colour) -> None:
    width = gui.measure(text.upper(), theme.LABEL) + 12
    paperwork.stamp(gui, Rect(picture.left, picture.top + 6, width, 18), text.upper(), colour)


def _title(column: Column, title: str, detail: str) -> None:
    gui, width = column.gui, column.width
    gui.text(title, column.take(22, 0), fitted(gui, title, width, "display", 18, 11), theme.PRINT)
    column.text(detail, fitted(gui, detail, width, "chart", 13, 11), FADED, gap=3)


def _forces(column: Column, view: CareerView, assignment: Assignment) -> None:
    gui, row = column.gui, column.take(18, 5)
    left = row.left
    for kinds, ink in ((assignment.enemy, STAMP_RED), (assignment.convoy, theme.PRINT)):
        count = str(len(kinds))
        width = gui.measure(count, theme.READING)
        gui.text(count, Rect(left, row.top + 2, width, row.height), theme.READING, ink)
        if gui.visible(row):
            image = silhouette(hull_of(view.card(kinds[0])), gui.px(_SILHOUETTE), ink)
            at = gui.px(left + width + 2), gui.px(row.bottom - 3) - image.height
            gui.surface.blit(image, at)
        left += width + _SILHOUETTE + 16


def _caption(column: Column, view: CareerView, order: CareerOrder) -> None:
    if isinstance(order, Sail):
        assignment = view.record.offers[order.offer]
        _title(column, words.assignment_title(assignment), words.where_text(assignment))
        _forces(column, view, assignment)
        column.note(words.goal_text(assignment, view.commission.side), theme.PEN)
        return
    _title(column, _("Go home to refit"), _("The dockyard"))
    if not rules.may_refit(view):
        column.note(_(words.REFUSALS["just-refitted"]), theme.PEN)
        return
    offer = [_("A new ship is on offer.")] if dockyard.exchange(view) else []
    column.note(" ".join([*words.refit_lines(view, order.new_ship), *offer]), theme.PEN)


def _card(gui: Gui, place: Rect, view: CareerView, order: CareerOrder, taller: int) -> None:
    stationery.sheet(gui, place)
    picture = Rect(place.left + _BORDER, place.top + _BORDER, place.width - 2 * _BORDER, 0)
    picture.height = picture.width // 2 + taller
    if isinstance(order, Sail):
        duty = regulations().duties[order.offer]
        picture_of(gui, picture, view, view.record.offers[order.offer])
        label = (
            f"{from_data(duty.title)} · +{words.renown_text(rules.goal_renown(view, order.offer))}"
        )
        _tab(gui, picture, label, _DANGERS[min(order.offer, len(_DANGERS) - 1)])
    else:
        _port(gui, picture, view)
        months = dockyard.refit_months(view, order.new_ship)
        _tab(gui, picture, words.months_text(months), theme.RAISED)
    _caption(
        Column(gui, Rect(place.left + 10, picture.bottom + 5, place.width - 20, 0)), view, order
    )


def cards(
    column: Column,
    view: CareerView,
    chosen: CareerOrder,
    choose: Callable[[CareerOrder], object],
    spare: int,
) -> int:
    """Add a card for each choice. Those that the rules refuse are dimmed.

    Their pictures take some of the `spare` height, and the answer is how much.
    """
    gui, refit = column.gui, chosen if isinstance(chosen, Refit) else Refit()
    orders: list[CareerOrder] = [*map(Sail, range(len(view.record.offers))), refit]
    across = next((n for n in (len(orders), 2) if column.width >= n * _NARROWEST), 1)
    pitch = (column.width + _BETWEEN) // across
    width = pitch - _BETWEEN
    caption = max(measured(gui, width - 20, partial(_caption, view=view, order=o)) for o in orders)
    taller = min(spare, width // 4) if across == len(orders) else 0
    for first in range(0, len(orders), across):
        row = column.take(width // 2 + taller + caption + 10, 12)
        for number, order in enumerate(orders[first : first + across]):
            place = Rect(row.left + number * pitch, row.top, width, row.height)
            sails = isinstance(order, Sail)
            key = f"offer {first + number}" if sails else "refit"
            allowed = not rules.why_not_sail(view) if sails else rules.may_refit(view)
            if gui.visible(place):
                _card(gui, place, view, order, taller)
            if not allowed:
                gui.box(place, (*theme.NAVY, 150))
                continue
            gui.control(key, place, partial(choose, order))
            if order == chosen:
                gui.box(place.inflate(8, 8), theme.LINK, 4, 3)
                tick = Rect(place.right - 32, place.top + width // 2 + taller - 28, 22, 22)
                gui.box(tick, theme.LINK, 11)
                gui.icon("tick", tick.inflate(-6, -6), theme.NAVY)
            elif gui.hovering(key):
                gui.box(place.inflate(6, 6), theme.MUTED, 4, 2)
    return taller
