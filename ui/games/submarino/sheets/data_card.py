"""The printed card of a class of ship or a type of torpedo."""

import math
from typing import NamedTuple

from pygame import Rect

from engine.games.submarino.model.charts import Card, TorpedoCard
from engine.games.submarino.model.vocabulary import navy_of
from engine.games.submarino.rules.advanced.scale import advanced_card
from ui.games.submarino.board.hulls import hull_of
from ui.games.submarino.sheets.blocks import Cell
from ui.games.submarino.sheets.cards import advanced_keys, basic_keys, card_cell
from ui.games.submarino.sheets.meanings import TYPES
from ui.games.submarino.words.names import CARD_LABELS, capitalised, card_name, term
from ui.kit import theme
from ui.kit.press import (
    FAINT_PRINT,
    INK,
    STOCK,
    TINT,
    Flow,
    Press,
    fitted,
    flag,
    lines_in,
    rubric,
)
from ui.kit.shapes import toward
from ui.kit.theme import Colour, Style
from ui.words.language import _

# The colours of §2.2, in inks dark enough to print cream letters on.
_BANDS: dict[str, Colour] = {
    "Britain": (150, 44, 40),
    "United States": (36, 68, 134),
    "Germany": (46, 49, 56),
    "Japan": (150, 108, 22),
    "Italy": (42, 104, 64),
    "France": (24, 108, 112),
    "Soviet Union": (92, 96, 104),
}
_UNFLAGGED = (58, 100, 126)
_DIALS = ("max_speed", "submerged_speed", "speed", "column", "defence", "strength", "points")
# The value that fills each gauge. It is the same on every card, so that cards can be compared.
_FULL = {
    "max_speed": 7,
    "submerged_speed": 7,
    "emergency_speed": 7,
    "speed": 10,
    "column": 12,
    "plain_column": 12,
    "defence": 6,
    "strength": 12,
    "points": 60,
    "guns": 8,
    "charges": 10,
    "kguns": 4,
    "emergency_power": 24,
    "dive_rate": 100,
    "rise_rate": 100,
    "safe_depth": 900,
    "aiming_depth": 300,
    "forced_up": 12,
    "bow_tubes": 8,
    "stern_tubes": 8,
    "bow_reloads": 18,
    "stern_reloads": 18,
    "advanced_speed": 16,
    "advanced_submerged": 16,
    "advanced_emergency": 16,
    "snorkel_speed": 16,
}
_MOST_NOTCHES = 24
_EDGE = 12
_ROW = 36
SCENE = 116 / 520  # The height of the picture, as a share of its width.
_WIDE = 560
WIDEST = 752


class Gauge(NamedTuple):
    """One value. It has a bar for each of its `readings`, and none if it is a word."""

    label: str
    cell: Cell
    readings: tuple[int, ...]
    full: int


def _gauge(card: Card | TorpedoCard, key: str) -> Gauge:
    cell, full = card_cell(card, key), _FULL.get(key, 0)
    parts = cell.text.rstrip("*").split("/") if full else []
    return Gauge(
        _(CARD_LABELS[key]), cell, tuple(int(p) if p.isdigit() else 0 for p in parts), full
    )


def title_of(card: Card | TorpedoCard) -> str:
    """A card's name, with the word that makes `J` or `C-2` read as one."""
    name = card_name(card.name)
    if isinstance(card, TorpedoCard):
        return name
    if card.role == "merchant" or (card.role, card.nation) == ("submarine", "Germany"):
        return _("Type {name}").format(name=name) if name.isupper() else name
    return capitalised(_("{name} class")).format(name=name)


def draw_scene(press: Press, hull: str, scene: Rect) -> None:
    """A ship at sea. The rectangle has the proportions of the seascape."""
    unit = scene.width / 520
    place = Rect(scene.left + 60 * unit, scene.top + 8 * unit, 400 * unit, 100 * unit)
    press.picture("sheets/seascape", scene)
    press.picture(f"profiles/{hull}", place)
    press.picture("sheets/swell", scene)


class DataCard:
    """A card laid out at one width. `nation` is the flag of a class that has none of its own."""

    def __init__(
        self, card: Card | TorpedoCard, width: int, nation: str = "", advanced: bool = True
    ) -> None:
        self._card, self._nation, self.width = card, card.nation or nation, width
        self._colour = _BANDS.get(navy_of(self._nation), _UNFLAGGED)
        keys = basic_keys(card)
        self._dials = [_gauge(card, key) for key in _DIALS if key in keys]
        self._bars = [_gauge(card, key) for key in keys if key not in (*_DIALS, "since")]
        self.advanced = [_gauge(card, key) for key in advanced_keys(card)] if advanced else []
        if advanced and isinstance(card, Card) and card.role == "submarine":
            self.advanced.append(_gauge(advanced_card(card), "emergency_power")._replace(full=240))
        self._across = max(1, width // 175)
        self._band, self._dial = (58, 68) if width >= _WIDE else (48, 52)
        self._scene = round((width - 2 * _EDGE) * SCENE)

    def _rows(self, gauges: list[Gauge]) -> int:
        return math.ceil(len(gauges) / self._across)

    @property
    def height(self) -> int:
        bars = (self._rows(self._bars) + self._rows(self.advanced)) * _ROW
        dials = self._dial + 44
        return 2 * _EDGE + self._band + self._scene + dials + bars + 24 * bool(self.advanced)

    def draw(self, press: Press, left: int, top: int) -> None:
        whole = Rect(left, top, self.width, self.height)
        if not press.visible(whole):
            return
        press.box(whole, theme.blend(self._colour, theme.NAVY, 0.35), 10)
        press.box(whole.inflate(-2, -2), self._colour, 9)
        flow = Flow(press, Rect(left + _EDGE, top + 4, self.width - 2 * _EDGE, 0))
        self._heading(press, flow.take(self._band))
        scene = flow.take(self._scene)
        press.box(Rect(scene.topleft, (scene.width, whole.bottom - _EDGE - scene.top)), STOCK)
        self._picture(press, scene)
        flow = Flow(press, Rect(scene.left + 8, scene.bottom + 10, scene.width - 16, 0))
        row = flow.take(self._dial + 30, 4)
        step = row.width // len(self._dials)
        for number, gauge in enumerate(self._dials):
            self._draw_dial(press, Rect(row.left + number * step, row.top, step, row.height), gauge)
        self._draw_bars(flow, self._bars)
        if self.advanced:
            rubric(press, _("Advanced game"), flow.take(22, 2).inflate(-12, 0))
            self._draw_bars(flow, self.advanced)

    def _heading(self, press: Press, row: Rect) -> None:
        card, left = self._card, row.left
        if self._nation:
            place = Rect(left, row.top + 9, (row.height - 20) * 3 // 2, row.height - 20)
            press.box(place.inflate(2, 2), STOCK)
            flag(press, self._nation, place)
            left = place.right + 12
        kind = _("torpedo")
        if isinstance(card, Card):
            kind = _(TYPES[card.type]) if card.type in TYPES else term(card.role)
        year = Rect(row.right - 92, row.top + 2, 92, row.height * 3 // 5)
        name = Rect(left, year.top, year.left - left, year.height)
        size = row.height // 2
        fitted(press, title_of(card), name, Style("display", size), STOCK)
        about = " · ".join(filter(None, (capitalised(kind), term(self._nation))))
        below = Rect(left, name.bottom - 3, name.width, 18)
        fitted(press, about, below, Style("chart", size // 2 + 1), TINT)
        if card.since:
            press.text(card.since[-4:], year, Style("display", size - 5), STOCK, "right")
            below = Rect(year.left, below.top, year.width, 18)
            fitted(press, _("in service"), below, Style("chart", size // 2), TINT, "right")
            since = card_cell(card, "since")
            press.explain(year.union(below), since.tip.replace("\n", f" {since.text}\n", 1))

    def _picture(self, press: Press, scene: Rect) -> None:
        if isinstance(self._card, Card):
            draw_scene(press, hull_of(self._card, self._nation), scene)
        else:
            press.picture("sheets/torpedo", scene)
        press.box(scene, STOCK, stroke=2)

    def _draw_dial(self, press: Press, rect: Rect, gauge: Gauge) -> None:
        radius = self._dial // 2
        face = Rect(rect.centerx - radius, rect.top, 2 * radius, 2 * radius)
        press.box(face, INK, radius)
        press.box(face.inflate(-4, -4), (255, 253, 244), radius - 2)
        lit = math.ceil(_MOST_NOTCHES * min(1, gauge.readings[0] / gauge.full))
        for notch in range(_MOST_NOTCHES):
            angle = -135 + 270 * notch / (_MOST_NOTCHES - 1)
            ends = (toward(face.center, angle, radius * share) for share in (0.62, 0.84))
            press.line(self._colour if notch < lit else TINT, *ends, stroke=radius / 13)
        figure = face.inflate(-radius, -radius)
        fitted(press, gauge.cell.text, figure, Style("display", radius * 3 // 4), INK, "centre")
        if gauge.cell.origin == "rulebook":
            press.picture("sheets/stated", Rect(face.centerx - 4, face.bottom - 14, 8, 8))
        margin = 8 if self.width >= _WIDE else 1
        label = Rect(rect.left + margin, face.bottom + 1, rect.width - 2 * margin, 28)
        style = Style("bold", max(8, min(12, rect.width // 8)))
        lines_in(press, gauge.label, label, style, theme.PRINT, "centre")
        press.explain(rect, gauge.cell.tip)

    def _draw_bars(self, flow: Flow, gauges: list[Gauge]) -> None:
        step = flow.width // self._across
        for start in range(0, len(gauges), self._across):
            row, some = flow.take(_ROW), gauges[start : start + self._across]
            left = row.centerx - step * min(len(gauges), self._across) // 2
            for number, gauge in enumerate(some):
                place = Rect(left + number * step + 6, row.top, step - 12, _ROW - 4)
                self._draw_bar(flow.press, place, gauge)

    def _draw_bar(self, press: Press, rect: Rect, gauge: Gauge) -> None:
        cell = gauge.cell
        style = Style("bold", 14 if len(cell.text) < 7 else 12)
        words = Rect(rect.topleft, (rect.width, 20))
        used = min(press.measure(cell.text, style), rect.width * 2 // 3)
        fitted(press, cell.text, Rect(rect.right - used, rect.top, used, 20), style, INK, "right")
        if cell.origin == "rulebook":
            used += 10
            press.picture("sheets/stated", Rect(rect.right - used, words.centery - 3, 7, 7))
        words.width -= used + 3
        if press.measure(gauge.label, Style("text", 11)) <= words.width:
            fitted(press, gauge.label, words, Style("text", 12), FAINT_PRINT)
        else:
            lines_in(press, gauge.label, words.move(0, -2), Style("text", 9), FAINT_PRINT)
        if not gauge.readings:
            press.box(Rect(rect.left, words.bottom + 6, rect.width, 1), theme.RULING)
        for number, reading in enumerate(gauge.readings):
            step = (rect.width + 6) // len(gauge.readings)
            bar = Rect(rect.left + number * step, words.bottom + 1, step - 6, 7)
            press.box(bar, TINT)
            filled = round(bar.width * min(1, reading / gauge.full))
            press.box(Rect(bar.topleft, (filled, bar.height)), self._colour)
            notches = gauge.full if gauge.full <= _MOST_NOTCHES else 12
            for notch in range(1, notches):
                left = bar.left + round(bar.width * notch / notches)
                press.box(Rect(left, bar.top, 1, bar.height), STOCK)
        press.explain(rect, cell.tip)
