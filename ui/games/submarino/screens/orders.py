"""The desk before a battle: the typed orders, a picture, the chart of the set-up, and a panel."""

from collections.abc import Collection, Sequence

from pygame import Rect

from engine.games.submarino.model.scenario import Scenario, ShipEntry, Terms
from engine.games.submarino.model.vocabulary import Side, other_side
from ui.games.submarino.board.hulls import hull_of
from ui.games.submarino.screens.battle_card import silhouette
from ui.games.submarino.screens.illustration import illustration
from ui.games.submarino.screens.preview import Preview
from ui.games.submarino.words.aims import fleet_of
from ui.games.submarino.words.briefing import byline, class_lines, dateline, length_text
from ui.games.submarino.words.names import capitalised, term
from ui.games.submarino.words.novelties import novelties
from ui.games.submarino.words.victory import victory_lines
from ui.kit import stationery, theme
from ui.kit.column import Column
from ui.kit.gui import Gui
from ui.kit.theme import Style
from ui.kit.typist import Typist, typed_sheet
from ui.words.language import _, from_data

_GUTTER = 20
_THREE_COLUMNS = 1080
_WIDEST = 1340  # The papers spread no further, and lie in the middle of a larger desk.
_MOUNT = 8  # The white border of a print.
_HULL = 62
_SIGNATURE = 64  # The room that the closing wish and the sheet's margins take.


def draw_papers(
    gui: Gui,
    room: Rect,
    scenario: Scenario,
    preview: Preview,
    side: Side | None,
    private: bool,
    lessons_done: Collection[str],
) -> None:
    """Draw the orders to `side`, or to both if it is None. Only `private` ones hold its secrets."""
    new = novelties(scenario, preview.view.figures, side, lessons_done) if side else []
    room = Rect(room.topleft, (room.width, room.height - 12))
    room = room.inflate(min(-2 * _GUTTER, _WIDEST - room.width), 0)
    wide = gui.area.width >= _THREE_COLUMNS
    sheet = Rect(room.topleft, (room.width * 14 // 25 if wide else room.width, room.height))
    with typed_sheet(gui, sheet, 28 if wide else 14) as column:
        _type_orders(column, scenario, preview.view.terms, side, private, new)  # §57 adds turns.
        if side and column.rect.height + _SIGNATURE <= sheet.height:
            column.gap(6)
            column.text(_("Good hunting."), Style("chart", 22), theme.PEN, "right", gap=0)
        if not wide:
            column.gap()
            preview.draw(gui, column.take(column.width * 3 // 4))
    if wide:
        width = room.right - sheet.right - _GUTTER
        photo = Rect(sheet.right + _GUTTER, room.top, width, width // 2 + _MOUNT)
        stationery.sheet(gui, photo)
        inside = gui.pixels(photo.inflate(-2 * _MOUNT, -2 * _MOUNT))
        gui.surface.blit(illustration(scenario, inside.size), inside)
        top = photo.bottom + theme.MARGIN
        _draw_chart(gui, Rect(photo.left, top, width, room.bottom - top), preview)


def _draw_chart(gui: Gui, place: Rect, preview: Preview) -> None:
    stationery.sheet(gui, place)
    inside, style = place.inflate(-2 * _MOUNT, -2 * _MOUNT), Style("chart", 13)
    inside.height -= len(gui.wrap(preview.caption(), inside.width, style)) * style.line + 2
    preview.draw(gui, inside)
    gui.box(inside, theme.PRINT, 0, 1)
    gui.paragraph(
        preview.caption(), inside.move(0, inside.height + 5), style, theme.PRINT, "centre"
    )


def _type_orders(
    column: Column,
    scenario: Scenario,
    terms: Terms,
    side: Side | None,
    private: bool,
    new: Sequence[str],
) -> None:
    typist, title = Typist(column), from_data(terms.title) or _("Untitled")
    facts = dateline(terms), f"{capitalised(term(terms.light))} · {length_text(terms)}"
    typist.letterhead(
        _("Operation orders"),
        _("Most secret"),
        title,
        "\n".join(filter(None, (*facts, byline(terms)))),
    )
    typist.section(_("Your goal") if side else _("Victory"))
    if side and private and (own := scenario.side_briefings.get(side)):
        typist.type(from_data(own))
    typist.type(" ".join(victory_lines(terms.victory, side, fleet_of(scenario.ships))), theme.PEN)
    if story := [*filter(None, from_data(terms.briefing).split("\n\n"))]:
        typist.section(_("Situation"))
        for paragraph in story:
            typist.type(paragraph)
    if new:
        typist.section(_("What is new here"))
        typist.type(" ".join(new), theme.PEN)
    first = side or "submarine"
    for each in (first, other_side(first)):
        yours = _("Your forces") if each == side else _("The enemy")
        typist.section(yours if side else capitalised(term(each)))
        for ship, line in class_lines(scenario, each):
            type_force(column.gui, typist, ship, line)
    made = terms.credits
    for heading, text in ((_("Designer's notes"), made.notes), (_("Sources"), made.sources)):
        if text:
            typist.section(heading)
            for paragraph in filter(str.strip, text.split("\n")):
                typist.type(paragraph)


def type_force(gui: Gui, typist: Typist, ship: ShipEntry | None, text: str) -> None:
    """Type a line of an order of battle beside a ship's silhouette, or else an aircraft's."""
    place = typist.beside(text, _HULL * typist.style.size // 12)
    if ship is None:
        gui.icon("plane", place.inflate(0, 6), theme.PRINT)
    elif gui.visible(place):
        image = silhouette(hull_of(ship.card, ship.nation), gui.px(place.width), theme.PRINT)
        gui.surface.blit(image, image.get_rect(bottomleft=gui.pixels(place).bottomleft))
