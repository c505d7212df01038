"""The viewer's goal and its progress, beside the report."""

from collections.abc import Sequence

from pygame import Rect

from engine.games.submarino.model.views import View
from ui.games.submarino.table import score_track
from ui.games.submarino.words.aims import fleet_in
from ui.games.submarino.words.chances import open_goals, turns_left
from ui.games.submarino.words.goals import (
    Meter,
    Standing,
    caption,
    own_side,
    scored,
    standing,
    with_distance,
)
from ui.games.submarino.words.names import capitalised, term
from ui.games.submarino.words.outlook import Outlook, Tone, left_to_do, outlook
from ui.games.submarino.words.victory import score_line, victory_lines
from ui.kit import paperwork, plates, theme
from ui.kit.gui import Gui
from ui.kit.theme import Colour, Style
from ui.words.language import _, ngettext

# The styles of the aim with the pitch of their lines, from the largest down.
_AIMS = (
    (Style("display", 20), 22),
    (Style("display", 17), 19),
    (Style("display", 15), 17),
    (Style("bold", 13), 16),
    (Style("bold", 12), 14),
    (Style("bold", 11), 13),
)
_TONES: dict[Tone, Colour] = {
    "good": theme.GAUGE_GREEN,
    "even": theme.ENGRAVED,
    "poor": theme.GAUGE_AMBER,
    "bad": theme.GAUGE_RED,
}
_CAPTIONS = theme.READING, theme.LABEL, Style("bold", 10)
_HEAD, _FOOT = 18, 16
_LEAST_PICTURE, _MOST_PICTURE = 32, 44
_MOST_SCORE_LINES = 12
_LAST_TURNS = 3


def _terms(view: View) -> str:
    return "\n".join(victory_lines(view.terms.victory, own_side(view.viewer), fleet_in(view)))


def _details(view: View, stands: Standing) -> str:
    """Every figure that counts, and where the points came from."""
    shown = [with_distance(view, meter) for meter in stands.meters]
    texts = dict.fromkeys([*(m.text for m in shown), *(m.meaning for m in shown)])
    items = view.score[:_MOST_SCORE_LINES] if scored(view) else ()
    lines = (f"{capitalised(term(i.side))} +{i.points}: {score_line(i)}" for i in items)
    return "\n".join([*texts, *lines])


def _fitted(gui: Gui, stands: Standing, room: Rect) -> tuple[Sequence[str], Style, int]:
    """The aim's lines, style and pitch. It is cut to its gist before it takes a second line."""
    tries = [(text, each, 1) for text in (stands.aim, stands.nearest) for each in _AIMS[:3]]
    tries += [(stands.gist, each, 1) for each in _AIMS[:4]]
    tries += [(stands.gist, each, 3) for each in _AIMS[3:]]
    for text, (style, pitch), most in tries:
        lines = gui.wrap(text, room.width, style)
        if len(lines) * pitch <= room.height and len(lines) <= most:
            return lines, style, pitch
    return gui.wrap(_("Point here to read the goal"), room.width, theme.CAPTION), theme.CAPTION, 13


def _badge(gui: Gui, row: Rect, seems: Outlook) -> Rect:
    """Say at the right end of a row how the battle stands, and return the place taken."""
    word = seems.word.upper()
    place = Rect(0, row.top, gui.measure(word, theme.LABEL) + 12, row.height)
    place.right = row.right
    if seems.tone == "even":
        gui.box(place, theme.RAISED, 3)
    else:
        gui.plate(place, plates.enamel(_TONES[seems.tone]), 3)
    gui.text(word, place, theme.LABEL, theme.TEXT if seems.tone == "even" else theme.NAVY, "centre")
    gui.explain(place, seems.meaning)
    return place


def _title(view: View, stands: Standing, shown: str) -> str:
    """Any one of a side's own goals wins, but a side that has none must foil all the enemy's."""
    me = own_side(view.viewer)
    if stands.hopeless:
        return _("The outcome")
    if shown == stands.aim:
        return _("Your goal") if me else _("The goal")
    if me and all(goal.winner != me for goal in open_goals(view)):
        enough = stands.nearest == stands.aim
    else:
        enough = shown == stands.nearest
    if enough:
        return _("One way to win")
    return _("Part of your goal") if me else _("Part of the goal")


def _heading(gui: Gui, row: Rect, title: str, seems: Outlook) -> None:
    badge = _badge(gui, row, seems)
    gui.icon("flag", Rect(row.left - 1, row.centery - 7, 13, 13), theme.ENGRAVED)
    words = Rect(row.left + 16, row.top, badge.left - row.left - 18, row.height)
    if gui.measure(title.upper(), theme.SECTION) <= words.width:
        gui.text(title.upper(), words, theme.SECTION, theme.ENGRAVED)


def _foot(gui: Gui, row: Rect, view: View, text: str) -> None:
    """The figure in words, and the turns that are left if there is room."""
    left = turns_left(view)
    time = ngettext("{n} turn left", "{n} turns left", left).format(n=left)
    style = next((s for s in _CAPTIONS if gui.measure(text, s) <= row.width), _CAPTIONS[-1])
    gui.text(paperwork.cut(gui, text, row.width, style), row, style, theme.TEXT)
    if gui.measure(text, style) + gui.measure(time, theme.CAPTION) + 8 <= row.width:
        ink = theme.WARNING if left <= _LAST_TURNS else theme.MUTED
        gui.text(time, row, theme.CAPTION, ink, "right")


def _pictured(view: View, stands: Standing, seems: Outlook) -> Meter | None:
    """The meter of the viewer's own goal, unless the enemy's progress is what puts it in danger."""
    shown = [with_distance(view, meter) for meter in stands.meters]
    shown.sort(key=lambda meter: meter.test == "loaded")
    if seems.tone in ("poor", "bad") and (threat := stands.threat) and threat.share:
        # Harm that is done already is past preventing, so the way out is pictured instead.
        done = threat.share == 1 and threat.test in ("damage", "sunk")
        if stands.hopeless or not done:
            return with_distance(view, threat)
    return shown[0] if shown else None


def draw(gui: Gui, rect: Rect, view: View) -> None:
    """One goal, one picture of its progress, and a word on how the battle stands."""
    me = own_side(view.viewer)
    stands, seems = standing(view, me), outlook(view, me)
    meter = _pictured(view, stands, seems)
    if rest := left_to_do(view, me):
        stands = stands._replace(aim=rest, nearest=rest, gist=rest)
    gui.plate(rect, plates.WELL)
    gui.cover("goal", rect, _terms(view))
    head = Rect(rect.left + 10, rect.top + 5, rect.width - 20, _HEAD)
    foot = Rect(head.left, rect.bottom - _FOOT - 4, head.width, _FOOT)
    room = Rect(head.left, head.bottom + 1, head.width, foot.top - head.bottom - 3)
    words = Rect(room.topleft, (room.width, room.height - _LEAST_PICTURE * bool(meter) - 2))
    lines, style, pitch = _fitted(gui, stands, words)
    _heading(gui, head, _title(view, stands, " ".join(lines)), seems)
    spare = room.height - len(lines) * pitch
    height = min(_MOST_PICTURE, spare - 4) if meter else 0
    top = room.top + (spare - height) // 2 - 1
    for number, line in enumerate(lines):
        gui.text(line, Rect(room.left, top + number * pitch, room.width, pitch), style, theme.WHITE)
    _foot(gui, foot, view, caption(view, meter) if meter else "")
    if meter:
        picture = Rect(room.left, room.bottom - height, room.width, height)
        score_track.draw(gui, picture, view, meter)
        # Wording the score is slow, so it waits for the pointer.
        if gui.pixels(figures := picture.union(foot)).collidepoint(gui.controls.mouse):
            gui.explain(figures, _details(view, stands))


def draw_line(gui: Gui, rect: Rect, view: View) -> None:
    """In a small window the goal is its figure and how the battle stands, on one line."""
    me = own_side(view.viewer)
    stands, seems = standing(view, me), outlook(view, me)
    gui.cover("goal", rect, _terms(view))
    gui.icon("flag", Rect(rect.left + 2, rect.centery - 6, 12, 12), theme.ENGRAVED)
    badge = _badge(gui, rect.inflate(0, -2), seems)
    words = Rect(rect.left + 18, rect.top, badge.left - rect.left - 22, rect.height)
    meter = _pictured(view, stands, seems)
    figure = caption(view, meter) if meter and not stands.hopeless else stands.aim
    text = left_to_do(view, me) or figure
    gui.text(paperwork.cut(gui, text, words.width, theme.SMALL), words, theme.SMALL)
