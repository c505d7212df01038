"""The picture of progress on the goal card: a tug of war, a track, a run to the exit or hulls."""

from pygame import Rect

from engine.games.submarino.model.views import ShipView, View
from engine.games.submarino.model.vocabulary import other_side
from ui.games.submarino.board.hulls import hull_of
from ui.games.submarino.words.goals import Meter, own_side
from ui.games.submarino.words.victory import SIDE_NAMES
from ui.kit import plates, theme
from ui.kit.gui import Gui
from ui.kit.theme import Colour, Style
from ui.words.language import _, pgettext

_FIGURE = Style("display", 24)
_NAME = Style("bold", 10)
_THICK = 8
_MOST_PIPS, _MOST_HULLS = 20, 5
_SEA = (44, 74, 104)


def colour_of(view: View, meter: Meter) -> Colour:
    me = own_side(view.viewer)
    return theme.GAUGE_GREEN if meter.side == me else theme.GAUGE_RED if me else theme.GAUGE_BLUE


def _rail(room: Rect) -> Rect:
    """The track lies low, so that a flag can stand on it."""
    return Rect(room.left, room.centery + 3, room.width, _THICK)


def _flag(gui: Gui, x: int, rail: Rect, label: str = "", leftward: bool = False) -> None:
    """Mark the winning line."""
    gui.box(Rect(x - 1, rail.top - 6, 2, rail.height + 9), theme.WHITE)
    gui.icon("flag", Rect(x - 3, rail.top - 17, 14, 14), theme.WHITE)
    if label:
        words = Rect(x + 13, rail.top - 18, gui.measure(label, theme.LABEL), 14)
        gui.text(label, words.move_to(right=x - 4) if leftward else words, theme.LABEL, theme.WHITE)


def _score(gui: Gui, place: Rect, name: str, points: int, colour: Colour) -> None:
    figure = Rect(place.left, place.centery - 19, place.width, 24)
    gui.text(str(points), figure, _FIGURE, colour, "centre")
    under = Rect(place.left, figure.bottom, place.width, 12)
    gui.text(name, under, _NAME, theme.MUTED, "centre")


def _tug(gui: Gui, room: Rect, view: View, meter: Meter) -> None:
    """Each side's points pull a marker its way. It wins if the marker ends on its own colour."""
    me = own_side(view.viewer)
    left = me or "submarine"
    sides = left, other_side(left)
    names = [_(SIDE_NAMES[side]).upper() for side in sides]
    colours = theme.GAUGE_BLUE, theme.GAUGE_AMBER
    if me:
        names = [pgettext("report", "You").upper(), _("Enemy").upper()]
        colours = theme.GAUGE_GREEN, theme.GAUGE_RED
    points = [view.points(side) for side in sides]
    wide = [
        max(gui.measure(name, _NAME), gui.measure(str(figure), _FIGURE), 30)
        for name, figure in zip(names, points, strict=True)
    ]
    for x, index in ((room.left, 0), (room.right - wide[1], 1)):
        place = Rect(x, room.top, wide[index], room.height)
        _score(gui, place, names[index], points[index], colours[index])
    rail = _rail(Rect(room.left + wide[0] + 8, room.top, room.width - sum(wide) - 16, room.height))
    pull, line = points[1] - points[0], meter.mark * (-1 if meter.side == left else 1)
    reach = max(1.6 * abs(line), 1.15 * abs(pull), 20)
    at, mark = (rail.centerx + round(rail.width / 2 * n / reach) for n in (pull, line))
    for start, end, colour in ((rail.left, mark, colours[0]), (mark, rail.right, colours[1])):
        zone = Rect(start, rail.top, end - start, rail.height)
        gui.plate(zone, plates.enamel(theme.blend(theme.NAVY, colour, 0.8)), 2)
    _flag(gui, mark, rail, f"+{meter.mark}" if meter.mark else "", leftward=line > 0)
    gui.stud((at, rail.centery), 7, plates.enamel(theme.SELECTED))


def _fill(gui: Gui, rail: Rect, meter: Meter, colour: Colour) -> None:
    """Fill a track, in pips if they are few enough to count."""
    empty = theme.blend(theme.NAVY, colour, 0.28)
    if not 0 < meter.steps <= min(_MOST_PIPS, rail.width // 6):
        gui.box(rail, empty, 2)
        done = Rect(rail.topleft, (round(rail.width * meter.share), rail.height))
        gui.plate(done, plates.enamel(colour), 2)
        return
    for step in range(meter.steps):
        left, right = (rail.left + (rail.width + 2) * n // meter.steps for n in (step, step + 1))
        pip = Rect(left, rail.top, right - left - 2, rail.height)
        if step < round(meter.share * meter.steps):
            gui.plate(pip, plates.enamel(colour), 2)
        else:
            gui.box(pip, empty, 2)


def _track(gui: Gui, room: Rect, meter: Meter, colour: Colour) -> None:
    figure = str(meter.figure)
    wide = max(24, gui.measure(figure, _FIGURE))
    gui.text(figure, Rect(room.left, room.top + 4, wide, room.height), _FIGURE, colour, "centre")
    rail = _rail(Rect(room.left + wide + 6, room.top, room.width - wide - 18, room.height))
    _fill(gui, rail, meter, colour)
    _flag(gui, rail.right + 1, rail, str(meter.mark), leftward=True)


def _profile(gui: Gui, place: Rect, ship: ShipView) -> None:
    gui.picture(f"profiles/{hull_of(ship.card, ship.nation)}", place)


def _damage(gui: Gui, room: Rect, meter: Meter, colour: Colour) -> None:
    """One ship, beside a pip for each point of the damage that counts."""
    picture = Rect(room.left, room.top, min(4 * room.height, room.width * 9 // 20), room.height)
    gui.box(picture, _SEA, 3)
    _profile(gui, picture.inflate(-4, 0), meter.ships[0])
    rail = _rail(Rect(picture.right + 8, room.top, room.width - picture.width - 20, room.height))
    _fill(gui, rail, meter, colour)
    _flag(gui, rail.right + 1, rail)


def _run(gui: Gui, room: Rect, meter: Meter, colour: Colour) -> None:
    """A ship sails along the track to the exit."""
    rail = Rect(room.left, room.bottom - _THICK - 2, room.width - 12, _THICK - 2)
    length = min(4 * (room.height - 6), rail.width * 2 // 5)
    bow = length + round((rail.width - length) * meter.share)
    _fill(gui, rail, meter._replace(share=bow / rail.width), colour)
    hull = Rect(0, 0, length, length // 4)
    hull.bottomright = rail.left + bow, rail.top + hull.height // 8
    _profile(gui, hull, meter.ships[0])
    _flag(gui, rail.right + 1, rail)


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
    colour = colour_of(view, meter)
    if meter.test == "lead":
        _tug(gui, room, view, meter)
    elif meter.test == "distance":
        _run(gui, room, meter, colour)
    elif meter.test == "damage" and len(meter.ships) == 1:
        _damage(gui, room, meter, colour)
    elif meter.test in ("sunk", "exited", "afloat") and 0 < meter.mark <= _MOST_HULLS:
        _hulls(gui, room, meter, colour)
    else:
        _track(gui, room, meter, colour)
