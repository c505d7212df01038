"""A commander's standing: his rank and ribbons, and how far off the next of each is."""

from pygame import Rect

from engine.games.career.model import CareerView, Commission
from engine.games.career.regulations import Decoration, Navy, regulations
from ui.games.career.words import TONNAGES, figure, rank_title
from ui.kit import paperwork, theme
from ui.kit.column import Column
from ui.kit.gui import Gui
from ui.kit.meters import Meter, meters
from ui.kit.stationery import FADED, fitted
from ui.words.language import _, from_data

_SILKS = {
    "black": (28, 28, 30),
    "white": (240, 236, 224),
    "red": (178, 40, 44),
    "blue": (44, 92, 176),
    "navy": (30, 44, 104),
    "sky": (132, 184, 226),
    "green": (70, 140, 96),
    "bronze": (168, 112, 62),
    "silver": (196, 202, 210),
    "gold": (226, 186, 84),
}
RIBBON = (42, 13)


def flag(gui: Gui, place: Rect, navy: Navy) -> None:
    gui.picture(f"flags/{navy.nation.lower().replace(' ', '-')}", place)


def ribbon(gui: Gui, place: Rect, decoration: Decoration) -> None:
    half = decoration.ribbon.split()
    stripes = [*half, *reversed(half[:-1])]
    for number, silk in enumerate(stripes):
        left, right = (round(place.width * n / len(stripes)) for n in (number, number + 1))
        gui.box(Rect(place.left + left, place.top, right - left, place.height), _SILKS[silk])
    gui.box(Rect(place.topleft, (place.width, place.height // 3)), (255, 255, 255, 40))
    gui.box(place.inflate(2, 2), theme.FAINT, 1, 1)
    gui.explain(place, from_data(decoration.title))


def decorations(column: Column, commission: Commission) -> None:
    """Add, on paper, each ribbon that there is to win, and the tonnage that wins it."""
    gui, navy, indent = column.gui, commission.navy, RIBBON[0] + 12
    paperwork.heading(column, _("Decorations"))
    gui.text(
        _(TONNAGES[navy.side]),
        Rect(column.rect.left, column.rect.bottom - 23, column.width, 18),
        theme.SMALL,
        FADED,
        "right",
    )
    for each, tons in zip(navy.decorations, commission.service.decorations, strict=True):
        row = column.take(0, 0)
        ribbon(gui, Rect((row.left + 1, row.top + 2), RIBBON), each)
        words = Column(gui, Rect(row.left + indent, row.top, row.width - indent, 0))
        words.pair(from_data(each.title), figure(tons), theme.PRINT, theme.SMALL)
        column.gap(words.rect.height + 3)


def standing(column: Column, view: CareerView) -> None:
    """Add the flag, the rank and the name, the ribbons, and gauges of renown and tonnage."""
    gui, rules, navy, record = column.gui, regulations(), view.commission.navy, view.record
    row, name = column.take(44, 6), view.commission.name
    flag(gui, Rect(row.left, row.top + 2, 60, 40), navy)
    words = Rect(row.left + 70, row.top, row.width - 70, 18)
    gui.text(rank_title(navy, record.rank), words, theme.Style("chart", 15), theme.ENGRAVED)
    words = Rect(words.left, words.bottom, words.width, 26)
    gui.text(name, words, fitted(gui, name, words.width, "display", 22, 10), theme.PAPER)
    if earned := rules.decorations(navy, record.tons):
        row = column.take(RIBBON[1] + 2, 6)
        for number, each in enumerate(earned):
            ribbon(gui, Rect((row.left + 1 + number * (RIBBON[0] + 4), row.top + 1), RIBBON), each)
    ranks = [(at, rank_title(navy, rank)) for rank, at in enumerate(rules.ranks)]
    titles = (from_data(each.title) for each in navy.decorations)
    medals = [*zip(view.commission.service.decorations, titles, strict=True)]
    for label, value, steps, colour in (
        (_("Renown"), record.renown, ranks, theme.GAUGE_BLUE),
        (_(TONNAGES[navy.side]), record.tons, medals, theme.GAUGE_GREEN),
    ):
        at, title = next((step for step in steps if step[0] > value), (value, ""))
        meters(column, Meter(label, value / max(1, at), 1, "", colour, figure(value)))
        if title and not record.ending:
            column.note(_("At {figure}: {honour}").format(figure=figure(at), honour=title))
        column.gap(5)
