"""The picture of progress on the goal card.

Every track reads alike: more fill is better for the viewer, who must end up past the flag.
A race for the exit is the exception: it shows the ship herself, whoever she belongs to.
"""

from typing import NamedTuple

from pygame import Rect

from engine.games.submarino.model.views import ShipView, View
from engine.games.submarino.model.vocabulary import other_side
from ui.games.submarino.board.hulls import hull_of
from ui.games.submarino.words.goals import MOST_HULLS, Meter, own_side
from ui.kit import plates, theme
from ui.kit.gui import Gui
from ui.kit.theme import Colour, Style
from ui.words.language import _, pgettext

_FIGURE = Style("display", 22)
_THICK = 8
_MOST_PIPS = 20
_LEAST_SPAN = 30
_LOW = 1 / 3  # A margin that has shrunk to this share is shown in red.
_SEA, _WATER = (44, 74, 104), (20, 44, 70)


class Gauge(NamedTuple):
    """A track. The `fill` and the place of the `flag` are shares of its length.

    The `unit` says what the `figure` counts, and the `label` what the flag marks. A lead grows
    either way from a `tie` in the middle.
    """

    figure: str
    unit: str
    fill: float
    flag: float
    label: str
    colour: Colour
    tie: bool = False


def _lead_unit(lead: int) -> str:
    if not lead:
        return pgettext("score", "tied")
    return pgettext("score", "ahead") if lead > 0 else pgettext("score", "behind")


def _lead_label(line: int, theirs: bool) -> str:
    if not line:
        return _lead_unit(line)
    text = _("Limit: {mark}") if theirs else _("Goal: {mark}")
    return text.format(mark=f"{abs(line)} {_lead_unit(line)}")


def gauge_of(view: View, meter: Meter) -> Gauge:
    """Of the enemy's goal it shows what the viewer still has in hand, which drains to the flag."""
    me = own_side(view.viewer)
    theirs = me == other_side(meter.side)
    good = theme.GAUGE_GREEN if me else theme.GAUGE_BLUE
    if meter.test == "lead":
        lead, line = (-meter.figure, -meter.mark) if theirs else (meter.figure, meter.mark)
        span = max(_LEAST_SPAN, abs(line) * 4 / 3)  # It is fixed, so that a place means one score.
        past = lead > line or (lead == line != 0 and not theirs)
        fill, flag = (min(1, max(0, 0.5 + points / span / 2)) for points in (lead, line))
        label, colour = _lead_label(line, theirs), good if past else theme.GAUGE_AMBER
        return Gauge(str(abs(lead)), _lead_unit(lead), fill, flag, label, colour, tie=True)
    if theirs:
        left = 1 - meter.share
        colour = good if left > _LOW else theme.GAUGE_RED
        figure, unit = str(max(0, meter.mark - meter.figure)), pgettext("score", "to spare")
        return Gauge(figure, unit, left, 0, pgettext("score", "Limit"), colour)
    figure, label = str(meter.figure).replace("-", "−"), _("Goal: {mark}").format(mark=meter.mark)
    return Gauge(figure, pgettext("score", "so far"), meter.share, 1, label, good)


def _rail(room: Rect) -> Rect:
    """The track lies low, so that a flag can stand on it."""
    return Rect(room.left, room.centery + 3, room.width, _THICK)


def _flag(gui: Gui, x: int, rail: Rect, label: str = "", leftward: bool = False) -> None:
    """Mark the winning line."""
    gui.box(Rect(x - 1, rail.top - 6, 2, rail.height + 9), theme.WHITE)
    gui.icon("flag", Rect(x - 3, rail.top - 17, 14, 14), theme.WHITE)
    room = x - rail.left + 6 if leftward else rail.right - x
    if gui.measure(label, theme.LABEL) > room:
        label = label.partition(":")[0]  # The goal above it gives the figure too.
    if label:
        words = Rect(x + 13, rail.top - 18, gui.measure(label, theme.LABEL), 14)
        gui.text(label, words.move_to(right=x - 4) if leftward else words, theme.LABEL, theme.WHITE)


def _fill(gui: Gui, rail: Rect, share: float, colour: Colour, steps: int = 0) -> None:
    """Fill a track, in pips if they are few enough to count."""
    outline = theme.blend(theme.NAVY, colour, 0.55)
    if not 0 < steps <= min(_MOST_PIPS, rail.width // 6):
        gui.box(rail, outline, 2, 1)
        done = Rect(rail.topleft, (round(rail.width * share), rail.height))
        gui.plate(done, plates.enamel(colour), 2)
        return
    for step in range(steps):
        left, right = (rail.left + (rail.width + 2) * n // steps for n in (step, step + 1))
        pip = Rect(left, rail.top, right - left - 2, rail.height)
        if step < round(share * steps):
            gui.plate(pip, plates.enamel(colour), 2)
        else:
            gui.box(pip, outline, 2, 1)


def _lead(gui: Gui, rail: Rect, gauge: Gauge) -> None:
    """Fill from the tie: to the right when ahead, and to the left, in red, when behind."""
    gui.box(rail, theme.blend(theme.NAVY, theme.TEXT, 0.4), 2, 1)
    left, right = sorted((rail.centerx, rail.left + round(rail.width * gauge.fill)))
    if gauge.fill != 0.5:
        colour = gauge.colour if gauge.fill > 0.5 else theme.GAUGE_RED
        gui.plate(Rect(left, rail.top, right - left, rail.height), plates.enamel(colour), 2)
    gui.box(Rect(rail.centerx - 1, rail.top - 2, 2, rail.height + 4), theme.TEXT)


def _track(gui: Gui, room: Rect, gauge: Gauge, steps: int) -> None:
    rail = _rail(Rect(room.left, room.top, room.width - 12, room.height))
    if gauge.tie:
        _lead(gui, rail, gauge)
    else:
        _fill(gui, rail, gauge.fill, gauge.colour, steps)
    x = rail.left - 1 + round((rail.width + 2) * gauge.flag)
    _flag(gui, x, rail, gauge.label, leftward=gauge.flag > 0.5)


def _figured(gui: Gui, room: Rect, gauge: Gauge, steps: int) -> None:
    wide = max(24, gui.measure(gauge.figure, _FIGURE), gui.measure(gauge.unit, theme.CAPTION))
    losing = gauge.unit == _lead_unit(-1) or gauge.figure.startswith("−")
    figure = Rect(room.left, room.centery - 19, wide, 24)
    gui.text(gauge.figure, figure, _FIGURE, theme.GAUGE_RED if losing else theme.WHITE, "centre")
    unit = Rect(room.left, figure.bottom - 2, wide, 13)
    gui.text(gauge.unit, unit, theme.CAPTION, theme.TEXT, "centre")
    _track(
        gui,
        Rect(room.left + wide + 10, room.top, room.width - wide - 10, room.height),
        gauge,
        steps,
    )


def _profile(gui: Gui, place: Rect, ship: ShipView) -> None:
    gui.picture(f"profiles/{hull_of(ship.card, ship.nation)}", place)


def _one_ship(gui: Gui, room: Rect, meter: Meter, gauge: Gauge) -> None:
    picture = Rect(room.left, room.top, min(4 * room.height, room.width * 9 // 20), room.height)
    gui.box(picture, _SEA, 3)
    _profile(gui, picture.inflate(-4, 0), meter.ships[0])
    rest = Rect(picture.right + 10, room.top, room.width - picture.width - 10, room.height)
    _track(gui, rest, gauge._replace(label=""), meter.steps)


def _run(gui: Gui, room: Rect, meter: Meter, colour: Colour) -> None:
    """A ship at sea, with the way that she has still to go dotted ahead of her.

    Nothing is filled in astern, because she did not start at the board's far edge.
    """
    gui.box(room, _SEA, 3)
    water = Rect(room.left, room.bottom - _THICK - 1, room.width, _THICK + 1)
    rail = Rect(room.left + 4, water.top, room.width - 20, _THICK - 3)
    length = min(4 * (room.height - 4), rail.width * 2 // 5)
    bow = rail.left + length + round((rail.width - length) * meter.share)
    hull = Rect(0, 0, length, length // 4)
    hull.bottomright = bow, water.top + hull.height // 5
    _profile(gui, hull, meter.ships[0])
    gui.box(water, (*_WATER, 225), 3)
    for x in range(rail.right - 9, bow, -9):
        gui.box(Rect(x, water.top + 3, 5, 3), colour, 1)
    label = pgettext("score", "Exit") if rail.right - bow > 40 else ""
    _flag(gui, rail.right + 1, rail, label, leftward=True)


def _unseen(gui: Gui, berth: Rect, meter: Meter) -> None:
    """A ship that is not in sight. If she is a submarine, her shadow lies under the query."""
    if (meter.side == "escort") == (meter.test == "sunk"):
        gui.picture("profiles/boat-german", berth.inflate(-4, 0))
        gui.box(berth, (*_SEA, 150), 3)
    gui.text("?", berth.inflate(-12, 0), theme.HEADING, theme.TEXT, "right")


def _hulls(gui: Gui, room: Rect, meter: Meter, colour: Colour) -> None:
    """A berth for each ship that is needed. Those that count are filled and marked."""
    step = min(room.width // meter.mark, 4 * room.height + 12)
    start = room.centerx - (step * meter.mark - 4) // 2
    mark = "sinking" if meter.test == "sunk" else "flag"
    for number in range(meter.mark):
        berth = Rect(start + number * step, room.top, step - 4, room.height)
        done = number < meter.figure
        gui.box(berth, theme.blend(theme.NAVY, colour, 0.6) if done else _SEA, 3)
        if number < len(meter.ships):
            _profile(gui, berth.inflate(-4, 0), meter.ships[number])
        else:
            _unseen(gui, berth, meter)
        if done:
            badge = Rect(berth.right - 17, berth.top + 1, 16, 16)
            gui.picture(f"moments/marks/{mark}", badge, (("#ff00ff", theme.WHITE),))


def draw(gui: Gui, room: Rect, view: View, meter: Meter) -> None:
    gauge = gauge_of(view, meter)
    theirs = own_side(view.viewer) == other_side(meter.side)
    if meter.test == "distance":
        _run(gui, room, meter, theme.GAUGE_RED if theirs else gauge.colour)
    elif meter.test == "damage" and len(meter.ships) == 1:
        _one_ship(gui, room, meter, gauge)
    elif meter.test in ("sunk", "exited", "afloat") and 0 < meter.mark <= MOST_HULLS:
        _hulls(gui, room, meter, theme.GAUGE_RED if theirs else gauge.colour)
    else:
        _figured(gui, room, gauge, meter.steps)
