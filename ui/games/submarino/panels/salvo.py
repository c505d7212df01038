"""The rows that list a boat's launches: those that she could make, and those that are plotted."""

from collections.abc import Sequence

from pygame import Rect

from engine.games.submarino.aids.aiming import Solution
from engine.games.submarino.aids.spreads import MOST, WORTH_A_TORPEDO, Odds
from engine.games.submarino.model.views import View
from ui.games.submarino.words.meanings import rebuilt
from ui.games.submarino.words.names import ship_name
from ui.games.submarino.words.odds import meeting_text, percent, solution_text
from ui.games.submarino.words.plots import coded
from ui.kit import meters, plates, theme
from ui.kit.column import Column
from ui.kit.controls import Action
from ui.kit.gui import Button
from ui.kit.meters import Meter
from ui.words.language import _, ngettext

_PAD = 8
_LEAST_WORDS = 90  # The least width for a launch's words beside its buttons.


def odds_gauge(label: str, chance: float, tip: str = "") -> Meter:
    """A chance as a bar, which is green if it is likely and red if it is slim."""
    poor = theme.GAUGE_AMBER if chance >= 0.2 else theme.GAUGE_RED
    colour = theme.GAUGE_GREEN if chance >= 0.5 else poor
    return Meter(label, chance, 1, tip, colour, percent(chance))


def solution_row(
    column: Column, view: View, key: str, title: str, solution: Solution, fire: Action, free: bool
) -> None:
    """Add a launch that one click plots, with its chances of a hit as bars.

    A target that is `free` to steer gets no bar for holding her course.
    """
    gui, room = column.gui, column.width - 2 * _PAD
    titles, when = gui.wrap(title, room, theme.READING), meeting_text(solution, view)
    when = "" if free else when
    words = len(titles) * theme.READING.line
    code = _("The code gives the first hex, the torpedo's own turn there, and its run (§11.4).")
    tip = rebuilt(f"{coded(title, solution.launch.plot)}\n{solution_text(solution, view)}\n{code}")
    if free:
        tip += "\n" + _("She steers freely, so the odds allow for any course and speed.")
    face, ink = gui.button_face(
        column.take(words + meters.HEIGHT + 9, 3), Button(key, title, fire, tip=tip)
    )
    line = Rect(face.left + _PAD, face.top + 3, room, theme.READING.line)
    gui.paragraph(title, line, theme.READING, ink)
    if gui.measure(title, theme.READING) + gui.measure(when, theme.CAPTION) + 4 < room:
        gui.text(when, line, theme.CAPTION, theme.ENGRAVED, "right")
    half = Rect(line.left, line.top + words, (room - 12) // 2, meters.HEIGHT)
    if free:
        half.width = room
    else:
        meters.meter(gui, half, odds_gauge(_("Holding course"), solution.steady.hit))
        half.right = line.right
    meters.meter(gui, half, odds_gauge(_("On any course"), solution.evading.hit))


def salvo_text(odds: Odds) -> str:
    return _(
        "The salvo covers {covered} of her possible courses, with a {hit} chance of at least one"
        " hit."
    ).format(covered=percent(odds.covered), hit=percent(odds.hit))


def spread_row(column: Column, torpedoes: int, odds: Odds, lay: Action) -> None:
    """Add the button that lays a spread, with the odds that the whole salvo would then have."""
    gui, title = column.gui, _("Lay a spread")
    how = _(
        "A spread fires up to {most} torpedoes, and keeps back any that would add less than"
        " {least} to the chance. Shift-click a ship to lay one at once."
    ).format(most=MOST, least=percent(WORTH_A_TORPEDO))
    button = Button("spread", title, lay, tip=rebuilt(f"{salvo_text(odds)}\n{how}"))
    face, ink = gui.button_face(column.take(theme.READING.line + meters.HEIGHT + 9, 3), button)
    line = Rect(face.left + _PAD, face.top + 3, column.width - 2 * _PAD, theme.READING.line)
    gui.icon("spread", Rect(line.topleft, (line.height,) * 2), ink)
    gui.text(title, line.move(line.height + 4, 0), theme.READING, ink)
    count = ngettext("{count} torpedo", "{count} torpedoes", torpedoes).format(count=torpedoes)
    gui.text(count, line, theme.CAPTION, theme.ENGRAVED, "right")
    bar = Rect(line.bottomleft, (line.width, meters.HEIGHT))
    meters.meter(gui, bar, odds_gauge(_("At least one hit"), odds.hit))


def salvo_odds(column: Column, target: str, odds: Odds) -> None:
    """Add what the plotted launches achieve together against one ship."""
    how = _(
        "It takes each of her courses as equally likely, and supposes that no other ship is in"
        " the way."
    )
    label = _("Chance to hit {ship}").format(ship=ship_name(target))
    gauge = odds_gauge(label, odds.hit, rebuilt(f"{salvo_text(odds)}\n{how}"))
    meters.meter(column.gui, column.take(meters.HEIGHT, 4), gauge)


def launch_row(
    column: Column,
    words: str,
    detail: str,
    buttons: Sequence[Button],
    tip: str,
    pager: Button | None,
    *,
    illegal: bool,
) -> None:
    """Add a plotted launch. Its buttons go at the right, or beside its second line for room."""
    gui, buttons = column.gui, [*filter(None, [pager]), *buttons]
    widths = [gui.button_width(each) - 8 for each in buttons]
    span = sum(widths) + 2 * len(widths)
    room = column.width - span - _PAD - 4
    whole = column.width - 2 * _PAD
    titles = gui.wrap(words, room, theme.READING)
    beside = len(titles) <= 2 and all(gui.measure(each, theme.READING) <= room for each in titles)
    beside = beside and room >= _LEAST_WORDS
    if not beside:
        room, titles = whole, gui.wrap(words, whole, theme.READING)
    if len(titles) > 1 or gui.measure(detail, theme.CAPTION) > room:
        tip, detail = f"{tip}\n{detail}", ""
    tall = len(titles) * theme.READING.line + bool(detail) * theme.CAPTION.line
    place = column.take(35 if beside else tall + 32, 3)
    gui.plate(place, plates.ALARM if illegal else plates.PAPER, 2)
    gui.explain(place, tip)
    line = Rect(place.left + _PAD, place.top + ((35 - tall) // 2 if beside else 2), room, 0)
    line.top += gui.paragraph(words, line, theme.READING, theme.WHITE if illegal else theme.PEN)
    if detail:
        gui.paragraph(
            detail, line.move(0, -1), theme.CAPTION, theme.WHITE if illegal else theme.PRINT
        )
    left = place.right - span - 2
    for button, width in zip(buttons, widths, strict=True):
        gui.button(Rect(left, place.bottom - 30, width, 25), button, theme.READING)
        left += width + 2
