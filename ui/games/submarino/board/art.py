"""The design of a ship's counter (§2.2), as SVG that screen and paper both draw.

It is put together from the layers in `assets/art/counters`, about the counter's middle and with
the bow to the right. Each layer is turned by itself, so that the light stays at the top left.
A merchant's card is buff, an escort's ivory and a capital ship's cream in a gilt frame, each with
her nation's colour on its stern band. A boat's has clipped corners, and is of her nation's colour.
"""

from bisect import bisect_left
from functools import lru_cache
from typing import Literal, NamedTuple

from engine.games.submarino.model import vocabulary
from engine.games.submarino.model.charts import Card
from engine.games.submarino.model.vocabulary import navy_of
from ui.games.submarino.board.hulls import CAPITAL_SHIPS, MERCHANTS, Hull, hull_of
from ui.games.submarino.words.names import ship_name
from ui.kit.art import layers, spelled
from ui.kit.theme import Colour, blend

LENGTH, WIDTH = 200, 84  # In the units of the files.
BOAT_WIDTH = 76
CARD = (250, 244, 226)
INK = (30, 32, 36)
PENCIL = (255, 236, 170)
FORBIDDEN = (255, 104, 88)
ECHO = (255, 176, 112)
# §2.2.3 gives each nation's colour. The second is what is printed on it.
_COLOURS: dict[str, tuple[Colour, Colour]] = {
    "United States": ((52, 84, 142), CARD),
    "Britain": ((146, 58, 52), CARD),
    "Germany": ((36, 37, 42), CARD),
    "Japan": ((216, 174, 66), INK),
    "Italy": ((66, 118, 78), CARD),
    "Neutral": ((140, 184, 210), INK),
    "Soviet Union": ((112, 115, 120), CARD),
    "France": ((44, 122, 124), CARD),
}
NATIONS = {nation: _COLOURS[navy_of(nation)] for nation in vocabulary.NATIONS}
BAND_AT = -84  # The middle of the stern band.
NAME_AT = (12, 22)  # Where a name is printed, on a counter that bears one.
FINE = 2.9  # Detail is printed when a pixel is smaller than this.
_OVER_A_NAME = "translate(0 -11) scale(.9 .7)"  # Where her hull then lies.
_OVER_A_STRIPE = "translate(0 -8)"
_MOST_LETTERS = 3
_BUFF, _IVORY, _CREAM = (220, 198, 152), (232, 230, 218), (255, 246, 214)
_CORE, _SHADE = (124, 108, 84), (4, 12, 24)
_BRASS, _GILT = (242, 200, 102), (228, 174, 58)
_SHALLOWS, _DEEPS, _SURF = (150, 204, 220), (84, 140, 178), (214, 240, 248)
_WRECK = (170, 190, 204)
_BANDS = (50, 100, 175, 275)  # In feet. A boat is drawn darker below each.

# A "contact" is an enemy's boat under water, and "lost" is where one was last found.
State = Literal["afloat", "stopped", "submerged", "contact", "lost", "ghost", "illegal", "sunk"]
SOLID: tuple[State, ...] = ("afloat", "stopped", "submerged", "contact")
_UNDER_WATER: tuple[State, ...] = ("submerged", "contact")


class Look(NamedTuple):
    name: str
    nation: str
    hull: Hull
    state: State = "afloat"
    band: int = 0  # How deep she lies, by `band_of`.
    listing: bool = False
    letters: str = ""  # A surface ship's type (§2.2.3), which is printed only beside her name.

    @property
    def is_boat(self) -> bool:
        return self.hull.startswith("boat")


def look_of(name: str, nation: str, card: Card, state: State = "afloat") -> Look:
    kind = card.type.strip().upper().replace("-", "")
    lettered = bool(name) and card.role != "submarine" and len(kind) <= _MOST_LETTERS
    return Look(ship_name(name), nation, hull_of(card, nation), state, letters=kind * lettered)


def band_of(depth: int | None) -> int:
    return 1 if depth is None else bisect_left(_BANDS, depth)


def printed_colours(look: Look) -> tuple[Colour, Colour]:
    """The colours of a counter's stock and of its print."""
    deep = look.band / len(_BANDS)
    if look.state == "submerged":
        return blend(_SHALLOWS, _DEEPS, deep), INK
    if look.state == "contact":
        return blend(_SHALLOWS, _DEEPS, deep), ECHO
    if look.is_boat:
        return NATIONS[look.nation]
    if look.hull in CAPITAL_SHIPS:
        return _CREAM, INK
    return _BUFF if look.hull in MERCHANTS else _IVORY, INK


def _cut(look: Look, part: str = "outline") -> str:
    """The unpainted shape of her card, or of its stern band."""
    return layers("counters/card")[f"boat-{part}" if look.is_boat else part]


def flag_of(look: Look) -> str:
    """The name of the picture that is printed on her stern band."""
    return f"flags/{look.nation.lower().replace(' ', '-')}"


class _Press:
    """Prints layers at one angle. `pixel` is the size of one pixel, or of the finest line."""

    def __init__(self, angle: float, pixel: float) -> None:
        self.card, self.turn = layers("counters/card"), angle - 90
        self.pixel, self.fine = pixel, pixel < FINE

    def put(self, content: str, paint: str = "", drop: float = 0) -> str:
        """A layer, turned, and moved by `drop` away from the light."""
        moved = f"translate({drop * 0.6:.2f} {drop:.2f}) " if drop else ""
        return f'<g transform="{moved}rotate({self.turn})" {paint}>{content}</g>'

    def line(self, colour: Colour, pixels: float, opacity: float = 1) -> str:
        """The paint of an outline, which thickens a little as the counter grows."""
        width = pixels * max(self.pixel * 0.8, 1.6)
        return (
            f'fill="none" stroke="{spelled(colour)}" stroke-width="{width:.2f}"'
            f' stroke-opacity="{opacity}"'
        )


@lru_cache(maxsize=256)
def _fill(colour: Colour, opacity: float = 1) -> str:
    return f'fill="{spelled(colour)}" fill-opacity="{opacity:.2f}"'


def _ship(look: Look, fine: bool) -> str:
    """The drawing of the ship herself, over her name or the stripe of her type."""
    parts = layers(f"counters/{look.hull}")
    hull, ship = parts["outline"], parts["body"] + parts["detail"] * fine
    if look.state in _UNDER_WATER:
        shadow = blend((10, 34, 54), (0, 2, 8), look.band / len(_BANDS))
        shape = parts.get("dived", hull)  # A surface ship goes under only as she sinks.
        ship = f'<g transform="scale(.94)" {_fill(shadow)}>{shape}</g>'
    elif look.listing or look.state == "stopped":
        # She heels, and shows the red of her bottom.
        bottom = f'<g transform="translate(0 4)" fill="#7a2e24">{hull}</g>'
        heeled = f'<g transform="translate(0 -2) scale(1 .8)">{ship}</g>'
        ship = f'<g transform="rotate({-2 if look.name else -6})">{bottom}{heeled}</g>'
    else:
        ship = f'<g transform="translate(-1 4)" {_fill(_SHADE, 0.28)}>{hull}</g>{ship}'
    if look.name:
        return f'<g transform="{_OVER_A_NAME}">{ship}</g>'
    if "stripe" in parts and look.state not in _UNDER_WATER:
        return f'{parts["stripe"]}<g transform="{_OVER_A_STRIPE}">{ship}</g>'
    return ship


@lru_cache(maxsize=128)
def _face(look: Look, fine: bool) -> str:
    """What is printed on a counter. The back of one that is stopped has a slash (§10.1)."""
    card, stock = layers("counters/card"), printed_colours(look)[0]
    parts = [(_cut(look), _fill(stock))]
    if look.state == "stopped":
        parts.append((card["stopped"], _fill((196, 92, 48), 0.6)))
    parts.append((_cut(look, "band"), _fill(NATIONS[look.nation][0])))
    if look.hull in CAPITAL_SHIPS:
        parts.append((card["frame"], _fill(_GILT)))
    return "".join(f"<g {paint}>{shape}</g>" for shape, paint in parts) + _ship(look, fine)


def _card(press: _Press, look: Look) -> str:
    """A counter on the board: its shadow, the cut edge of the card, a lit edge and its face."""
    blank, stock = _cut(look), printed_colours(look)[0]
    thick = max(4, 1.4 * press.pixel)
    steps = (7, 4.5, 2) if press.fine else (7, 3.5)
    parts = [press.put(blank, _fill(_SHADE, 0.55 / len(steps)), thick + by) for by in steps]
    parts.append(press.put(blank, _fill(blend(stock, _CORE, 0.8)), thick))
    if look.is_boat:  # She may be as dark as the sea, so her edge is lit all round.
        parts.append(press.put(blank, press.line(CARD, 1.9)))
    elif look.hull in CAPITAL_SHIPS:  # A bright rim lets her stand out from far away.
        parts.append(press.put(blank, press.line(PENCIL, 2.4)))
    else:
        lit = blend(stock, (255, 255, 255), 0.7)
        parts.append(press.put(blank, _fill(lit), -0.7 * press.pixel))
    return "".join(parts) + press.put(_face(look, press.fine))


def _shadow(press: _Press, look: Look) -> str:
    """A boat under water: a dark shape in a pool of paler sea, with a rim to find her by."""
    rim = press.line(ECHO, 1.9) if look.state == "contact" else press.line(_SURF, 1.6)
    return press.put(_face(look, press.fine)) + press.put(_cut(look), rim)


def _outline(press: _Press, look: Look, bare: bool) -> str:
    """A counter in pencil. A `bare` one lies over another, so no hull is drawn inside it."""
    card, ink = press.card, {"lost": ECHO, "illegal": FORBIDDEN}.get(look.state, PENCIL)
    parts = [
        press.put(_cut(look) if look.state == "ghost" else card["dashes"], press.line(ink, 1.3)),
        press.put(card["bow"], _fill(ink)),
    ]
    if not bare:
        parts.append(press.put(layers(f"counters/{look.hull}")["outline"], _fill(ink, 0.3)))
    if look.state == "illegal":
        parts.append(press.put(card["cross"], press.line(_SHADE, 4.6, 0.6)))
        parts.append(press.put(card["cross"], press.line(ink, 2.8)))
    return "".join(parts)


def _wreck(press: _Press, look: Look) -> str:
    """A faint, small hull with her back broken, as a chart marks a wreck."""
    hull = layers(f"counters/{look.hull}")["outline"]
    marks = (
        f"<g {_fill(_WRECK, 0.14)}>{hull}</g>"
        f"<g {press.line(_WRECK, 1.4, 0.55)}>{hull}</g>"
        f"<g {press.line(ECHO, 2.2)}>{press.card['break']}</g>"
    )
    return press.put(f'<g transform="scale(.8) translate(-14 0)">{marks}</g>')


def on_screen(look: Look, angle: float, pixel: float, bare: bool = False) -> str:
    """A counter's SVG elements, with her bow `angle` degrees clockwise from straight up."""
    press = _Press(angle, pixel)
    if look.state in SOLID:
        whole = _shadow if look.state in _UNDER_WATER else _card
        return whole(press, look)
    return _wreck(press, look) if look.state == "sunk" else _outline(press, look, bare)


def selection(angle: float, pixel: float) -> str:
    """The SVG elements of the brass line round the counter of the ship in hand."""
    press = _Press(angle, pixel)
    return press.put(press.card["selection"], press.line(_BRASS, 2.6), 1.5)


def on_paper(look: Look) -> str:
    """A counter's SVG elements, with a line to cut along."""
    press = _Press(90, 1)
    edge = press.put(_cut(look), press.line(INK, 0.5))
    return press.put(_face(look, press.fine)) + edge


def paper_flag(look: Look) -> str:
    """The SVG elements of her flag, about the origin and at the size for a stern band."""
    edge = f'<path d="M-4 -4H94V64H-4Z" {_fill(NATIONS[look.nation][1])}/>'
    return f'<g transform="scale(.24) translate(-45 -30)">{edge}{layers(flag_of(look))[""]}</g>'
