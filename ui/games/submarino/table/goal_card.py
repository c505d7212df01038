"""The viewer's goal and its progress, beside the report."""

from collections.abc import Sequence

from pygame import Rect

from engine.games.submarino.model.views import View
from ui.games.submarino.board.hulls import hull_of
from ui.games.submarino.words.aims import fleet_in
from ui.games.submarino.words.goals import (
    Meter,
    Standing,
    own_side,
    scored,
    standing,
    with_distance,
)
from ui.games.submarino.words.names import capitalised, term
from ui.games.submarino.words.victory import score_line, victory_lines
from ui.kit import meters, paperwork, plates, theme
from ui.kit.gui import Gui
from ui.kit.theme import Colour, Style
from ui.words.language import _, ngettext

# The styles of the aim with the pitch of their lines, from the largest down.
_AIMS = (
    (Style("display", 20), 22),
    (Style("display", 17), 19),
    (Style("bold", 13), 16),
    (Style("bold", 12), 14),
)
_SMALLEST = Style("bold", 10), 12
_FIGURES = Style("bold", 14), theme.READING, theme.LABEL, Style("bold", 10), Style("text", 10)
_MOST_METERS = 2
_LEAST_PICTURE = 26
_METER, _TALL_METER = 21, 30
_MOST_SCORE_LINES = 12
_LAST_TURNS = 3


def _terms(view: View) -> str:
    return "\n".join(victory_lines(view.terms.victory, own_side(view.viewer), fleet_in(view)))


def _meaning(view: View, meter: Meter) -> str:
    items = (
        view.score[:_MOST_SCORE_LINES] if scored(view) and not (meter.steps or meter.leaver) else ()
    )
    lines = (f"{capitalised(term(i.side))} +{i.points}: {score_line(i)}" for i in items)
    return "\n".join([meter.text, meter.meaning, *lines])


def _colour(view: View, meter: Meter) -> Colour:
    me = own_side(view.viewer)
    return theme.GAUGE_GREEN if meter.favours == me else theme.GAUGE_RED if me else theme.GAUGE_BLUE


def _gauge(gui: Gui, rect: Rect, view: View, meter: Meter) -> None:
    """Draw a meter as a plate with its figure on it, and a bar along its foot."""
    colour = _colour(view, meter)
    gui.box(rect, theme.blend(theme.NAVY, colour, 0.18), 3)
    thick = rect.height // 6
    track = Rect(rect.left, rect.bottom - thick, rect.width, thick)
    gui.box(track, theme.blend(theme.NAVY, colour, 0.36))
    gui.box(Rect(track.topleft, (max(4, round(rect.width * meter.share)), thick)), colour)
    words = Rect(rect.left + 5, rect.top - 1, rect.width - 8, rect.height - thick + 1)
    styles = [style for style in _FIGURES if style.line <= rect.height - 2]
    short = meter.short or meter.text
    tries = [(text, style) for text in (meter.text, short) for style in styles]
    fits = ((text, style) for text, style in tries if gui.measure(text, style) <= words.width)
    text, style = next(fits, (short, _FIGURES[-1]))
    gui.text(paperwork.cut(gui, text, words.width, style), words, style, theme.WHITE)
    gui.explain(rect, _meaning(view, meter))


def _fitted(gui: Gui, stands: Standing, room: Rect) -> tuple[Sequence[str], Style, int, int]:
    """The aim's lines, style and pitch, and how many meters go under it. Nothing is cut short.

    The print shrinks first, then a meter goes, and then all but the nearest part of the aim.
    """
    part = _("{aim} (point here for the rest)").format(aim=stands.nearest)
    texts = (stands.aim, part) if stands.nearest != stands.aim else (stands.aim,)
    most = min(_MOST_METERS, len(stands.meters))
    tries = [(t, n, s) for t in texts for n in (most, min(1, most)) for s in _AIMS]
    tries += [(texts[-1], n, _SMALLEST) for n in (min(1, most), 0)]
    for text, count, (style, pitch) in tries:
        lines = gui.wrap(text, room.width, style)
        if len(lines) * pitch + count * _METER <= room.height:
            return lines, style, pitch, count
    return (
        gui.wrap(_("Point here to read the goal"), room.width, theme.SMALL),
        theme.SMALL,
        16,
        most,
    )


def draw(gui: Gui, rect: Rect, view: View) -> None:
    me = own_side(view.viewer)
    stands = standing(view, me)
    gui.plate(rect, plates.WELL)
    gui.cover("goal", rect, _terms(view))
    row = Rect(rect.left + 10, rect.top + 6, rect.width - 20, 16)
    left = max(0, view.terms.turns - max(view.turns_done, view.terms.first_turn - 1))
    time = ngettext("{n} turn left", "{n} turns left", left).format(n=left)
    gui.icon("flag", Rect(row.left - 1, row.top + 1, 13, 13), theme.ENGRAVED)
    title = (_("Your goal") if me else _("The goal")).upper()
    if gui.measure(title, theme.SECTION) + gui.measure(time, theme.CAPTION) + 16 <= row.width:
        gui.text(title, row.move(16, 0), theme.SECTION, theme.ENGRAVED)
    gui.text(
        time, row, theme.CAPTION, theme.WARNING if left <= _LAST_TURNS else theme.MUTED, "right"
    )
    row.top += 19
    room = Rect(row.topleft, (row.width, rect.bottom - 3 - row.top))
    lines, style, pitch, count = _fitted(gui, stands, room)
    spare = room.height - len(lines) * pitch
    step = max(_METER, min(_TALL_METER, spare - 4)) if count == 1 else _METER
    gap = Rect(room.topleft, (room.width, spare - count * step))
    if (ship := stands.ship) and gap.height >= _LEAST_PICTURE:
        gui.picture(f"profiles/{hull_of(ship.card, ship.nation)}", gap.move(0, len(lines) * pitch))
    else:
        row.top += gap.height // 2
    for line in lines:
        gui.text(line, Rect(row.topleft, (row.width, pitch)), style, theme.WHITE)
        row.top += pitch
    for number, meter in enumerate(stands.meters[:count]):
        place = Rect(
            row.left - 3, room.bottom - (count - number) * step + 2, row.width + 6, step - 3
        )
        _gauge(gui, place, view, with_distance(view, meter))


def draw_line(gui: Gui, rect: Rect, view: View) -> None:
    """In a small window the goal is its first meter, on one line."""
    stands = standing(view, own_side(view.viewer))
    gui.cover("goal", rect, _terms(view))
    gui.icon("flag", Rect(rect.left + 2, rect.centery - 6, 12, 12), theme.ENGRAVED)
    words = Rect(rect.left + 18, rect.top, rect.width - 90, rect.height)
    text = (stands.meters[0].short or stands.meters[0].text) if stands.meters else stands.aim
    gui.text(paperwork.cut(gui, text, words.width, theme.SMALL), words, theme.SMALL)
    for meter in stands.meters[:1]:
        place, most = Rect(rect.right - 68, rect.centery - 4, 68, 8), meter.steps or 1
        meters.bar(gui, place, round(meter.share * most, 3), most, _colour(view, meter))
