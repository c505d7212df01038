"""A cut-in: a card that slides over the board with a picture, a headline, a sentence and dice.

Each throw of the dice comes first, with what hangs on it. Until the last has landed, nothing on
the card depends on the verdict, not even its size.
"""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect

from ui.kit import dice, lettering, roll, shapes, stage, theme
from ui.kit.canvas import Canvas
from ui.kit.roll import Roll
from ui.kit.slip import Slip, draw_slip
from ui.kit.stage import Stage, swell
from ui.kit.theme import Colour, Style

SLIDE_SECONDS = 0.22
_PICTURE = 540
_WIDEST = 3.7  # A steady card's picture is at most so many times as wide as it is tall.
_WIDEST_SLIP = 400
_BORDER = 5
_CAPTION = Style("chart", 17)
_SMALL_CAPTION = Style("chart", 14)
_INK = (10, 14, 22)
_GOLD = (255, 220, 130)
_FIRST_WAIT, _WAIT = 0.8, 0.4  # The seconds for reading what is needed, before a throw.
_REST = 0.3  # Those for reading the dice, once they have landed.
_TALL = 110  # A picture as tall as this has room for a prize.
_DIE = 24  # The size of dice that are thrown on the picture, where no chart fits beside it.

Paint = Callable[[Stage, float], object]  # It draws a picture as it is after some seconds.


class Throw(NamedTuple):
    """A roll, and what the card says and shows until it has landed."""

    headline: str
    sentence: str
    paint: Paint
    roll: Roll


class Prize(NamedTuple):
    """What the news is worth: a figure, and the words that follow it."""

    figure: int
    words: str


class CutIn(NamedTuple):
    """A verdict, and the `throws` that lead to it. The `aside` is a few words over the headline.

    A `steady` card is of one size whatever it holds, and as wide as its room if that looks well.
    It does not fade, since its owner slides it into place. Its dice, or else its `slip`, stand in
    for its sentence if they fit beside the picture.
    """

    headline: str
    sentence: str
    colour: Colour
    paint: Paint
    throws: Sequence[Throw] = ()
    aside: str = ""
    prize: Prize | None = None
    steady: bool = False
    slip: Slip | None = None

    @property
    def rolls(self) -> list[Roll]:
        return [each.roll for each in self.throws]


def throw_time(number: int) -> float:
    """When the dice of a card's first roll, or of a later one, are thrown."""
    return _FIRST_WAIT + number * (dice.TUMBLE_SECONDS + _REST + _WAIT)


def verdict_time(throws: int) -> float:
    """When a card gives its verdict, after so many throws."""
    return throw_time(throws - 1) + dice.TUMBLE_SECONDS + _REST if throws else 0.0


class _Act(NamedTuple):
    """What a card shows at one time, for how long it has, and the time since each roll's throw."""

    face: CutIn
    age: float
    rolls: list[tuple[Roll, float]]


def _act(card: CutIn, time: float) -> _Act:
    rolls = [(each.roll, time - throw_time(number)) for number, each in enumerate(card.throws)]
    for number, each in enumerate(card.throws):
        if time < verdict_time(number + 1):
            face = CutIn(each.headline, each.sentence, theme.MUTED, each.paint, steady=card.steady)
            return _Act(face, time - verdict_time(number), [rolls[number]])
    return _Act(card, time - verdict_time(len(rolls)), rolls)


def sentence_at(card: CutIn, time: float) -> str:
    """What a card says at some time in its showing."""
    return _act(card, time).face.sentence


class _Layout(NamedTuple):
    size: tuple[int, int]
    width: int  # That of the picture and the sentence.
    picture: int  # Its height.
    sentence: str
    style: Style
    rolls: int  # How many fit beside the picture.
    stamped: bool  # Whether a prize fits on the picture. If not, it ends the sentence.
    sidelong: bool  # Whether a slip or a roll stands in for the sentence.


def _layout(canvas: Canvas, act: _Act, room: Rect) -> _Layout:
    """Fit a card into less than half of the room's height, so that the rest stays in sight."""
    most, across = room.height * 12 // 25 - 2 * _BORDER, room.width - 2 * _BORDER
    steady = act.face.steady
    fits = across - roll.WIDTH >= _PICTURE * 0.6 and most >= roll.HEIGHT
    beside = fits and bool(act.face.slip or act.rolls)
    sidelong = beside and (steady or not act.rolls)
    width = across - roll.WIDTH * beside if steady else min(_PICTURE, across - roll.WIDTH * beside)
    style = _CAPTION if width >= _PICTURE else _SMALL_CAPTION
    height = min(most, min(width, _PICTURE) * stage.HEIGHT // stage.WIDTH + style.line + 14)
    width = min(width, max(_PICTURE, round(_WIDEST * height)))
    side = min(across - width, _WIDEST_SLIP if steady else roll.WIDTH) * beside
    sentence, stamped = act.face.sentence, sidelong or height - 2 * style.line - 14 >= _TALL
    if (prize := act.face.prize) and not stamped:
        sentence = f"{sentence} {prize.figure} {prize.words}."
    words = 0 if sidelong else len(canvas.wrap(sentence, width - 20, style)) * style.line + 14
    height = max(height, words + 40)
    rolls = min(len(act.rolls), max(1, height // roll.HEIGHT)) * beside
    size = width + side + 2 * _BORDER, height + 2 * _BORDER
    return _Layout(size, width, height - words, sentence, style, rolls, stamped, sidelong)


def berths(canvas: Canvas, card: CutIn, room: Rect, time: float = math.inf) -> tuple[Rect, Rect]:
    """The two places for a card at some time: at the top of the room, and at its foot."""
    place = Rect((0, 0), _layout(canvas, _act(card, time), room).size)
    return place.move_to(midtop=room.midtop), place.move_to(midbottom=room.midbottom)


def presence(time: float, seconds: float) -> float:
    """How far a card has faded in, at some `time` in a showing of so many `seconds`."""
    return swell(min(time, seconds - time), 0, SLIDE_SECONDS)


def draw_cut_in(
    canvas: Canvas, card: CutIn, room: Rect, place: Rect, time: float, seconds: float
) -> None:
    """Draw a card in one of its `berths`, at some `time` in a showing of so many `seconds`."""
    act = _act(card, time)
    layout = _layout(canvas, act, room)
    shown = 1.0 if card.steady else presence(time, seconds)
    place = place.move(round(48 * (1 - shown) * (-1 if time < seconds / 2 else 1)), 0)
    whole = canvas.pixels(place.inflate(40, 40)).clip(canvas.surface.get_clip())
    behind = canvas.surface.subsurface(whole).copy() if shown < 1 else None
    shadow = canvas.pixels(place.inflate(36, 36).move(0, 2))
    canvas.surface.blit(_shadow(shadow.size, canvas.px(18)), shadow)
    if act.face.prize:
        _sheet(canvas, place.inflate(8, 8), card.colour, 9)
    else:
        _sheet(canvas, place.inflate(2, 2), _INK, 6)
    _sheet(canvas, place, theme.PAPER, 5)
    inner = place.inflate(-2 * _BORDER, -2 * _BORDER)
    top = Rect(inner.topleft, (layout.width, layout.picture))
    tray = 3 * _DIE if act.rolls and not layout.rolls else 0
    _picture(canvas, act.face, top, act.age, tray)
    if act.face.prize and layout.stamped:
        _stamp(canvas, act.face.prize, top, act.age)
    side = place.right - top.right
    if not layout.sidelong:
        words = Rect(top.left + 10, top.bottom + 8, top.width - 20, 0)
        canvas.paragraph(layout.sentence, words, layout.style, theme.PRINT)
    elif card.slip and not act.rolls:
        draw_slip(canvas, Rect(top.topright, (side, top.height)), card.slip, card.colour)
    if tray:
        _dice_alone(canvas, top, tray, *act.rolls[-1])
    for number, (each, since) in enumerate(act.rolls[len(act.rolls) - layout.rolls :]):
        share = inner.height // layout.rolls
        slot = Rect(top.right, inner.top + number * share, side, share)
        if number:
            canvas.box(Rect(slot.left + 10, slot.top, slot.width - 20, 1), theme.RULING)
        roll.draw_roll(canvas, slot, each, since)
    if behind:
        behind.set_alpha(round(255 * (1 - shown)))
        canvas.surface.blit(behind, whole)


def _sheet(canvas: Canvas, rect: Rect, colour: Colour, radius: int) -> None:
    """A large box with smooth corners, which costs no more than a plain one."""
    for corner in ("topleft", "topright", "bottomleft", "bottomright"):
        piece = Rect(0, 0, 3 * radius, 3 * radius).move_to(**{corner: getattr(rect, corner)})
        canvas.box(piece, colour, radius)
    canvas.box(rect.inflate(-2 * radius, 0), colour)
    canvas.box(rect.inflate(0, -2 * radius), colour)


def _dice_alone(canvas: Canvas, picture: Rect, tray: int, thrown: Roll, since: float) -> None:
    if since >= 0:
        at = canvas.px(picture.right - tray // 2), canvas.px(picture.bottom - _DIE + 3)
        with canvas.clip(picture):
            dice.throw(canvas.surface, thrown.faces, at, canvas.px(_DIE), since, abreast=True)


def _stamp(canvas: Canvas, prize: Prize, picture: Rect, time: float) -> None:
    """A plate that drops into the picture's corner."""
    label, style = prize.words.upper(), Style("display", 11)
    plate = Rect(0, 0, max(84, canvas.measure(label, style) + 20), 68)
    plate.topright = picture.right - 10, picture.top + 10 - round(90 * (1 - swell(time, 0.7, 0.3)))
    with canvas.clip(picture):
        canvas.box(plate, (*_INK, 215), 4)
        canvas.box(plate, _GOLD, 4, 2)
        row = Rect(plate.left, plate.top + 8, plate.width, 40)
        canvas.text(str(prize.figure), row, Style("display", 38), _GOLD, "centre")
        canvas.text(label, Rect(row.bottomleft, (row.width, 14)), style, theme.PAPER, "centre")


@lru_cache(maxsize=2)
def _shadow(size: tuple[int, int], blur: int) -> pygame.Surface:
    small = pygame.Surface((size[0] // 4, size[1] // 4), pygame.SRCALPHA)
    small.fill((0, 0, 0, 170), small.get_rect().inflate(-blur // 2, -blur // 2))
    return pygame.transform.smoothscale(pygame.transform.gaussian_blur(small, blur // 5), size)


@lru_cache(maxsize=2)
def _shade(size: tuple[int, int]) -> pygame.Surface:
    """A darkness in the lower left corner, against which the headline stands out."""
    quarter = shapes.glow(48, _INK, 255).subsurface((48, 0, 48, 48))
    return pygame.transform.smoothscale(quarter, size)


def _picture(canvas: Canvas, card: CutIn, rect: Rect, time: float, tray: int) -> None:
    pixels = canvas.pixels(rect)
    picture = pygame.Surface(pixels.size)
    card.paint(Stage(picture), time)
    shade = _shade((pixels.width, canvas.px(130)))
    picture.blit(shade, (0, pixels.height - shade.get_height()))
    canvas.surface.blit(picture, pixels)
    room = rect.width - 36 - tray
    largest = min(56, rect.height * 2 // 7) if card.prize else min(32, rect.height // 6)
    sizes = range(max(20, largest), 11, -2)
    headline = card.headline.upper()
    size = next((s for s in sizes if canvas.measure(headline, Style("display", s)) <= room), 12)
    line = Rect(rect.left + 12, rect.bottom - size - 12, room, size)
    canvas.box(Rect(rect.left, rect.bottom - 5, rect.width, 5), card.colour)
    with canvas.clip(rect):
        line.x -= round(14 * (1 - swell(time, 0, 2 * SLIDE_SECONDS)))
        _lettered(canvas, headline, line, Style("display", size), theme.PAPER)
        if card.aside and rect.height > 80:
            aside = lettering.shortened(card.aside, "bold", canvas.px(12), canvas.px(room))
            above = Rect(rect.left + 12, line.top - 22, room + 2, 18)
            _lettered(canvas, aside, above, Style("bold", 12), theme.PAPER)


def _lettered(canvas: Canvas, text: str, rect: Rect, style: Style, colour: Colour) -> None:
    drop = max(1, style.size // 16)
    canvas.text(text, rect.move(drop, drop), style, _INK)
    canvas.text(text, rect, style, colour)
