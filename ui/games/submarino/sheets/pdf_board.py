"""The printed board: a key, and then the sheets that are glued together."""

from collections.abc import Callable, Sequence
from functools import partial

from engine.games.submarino.board.codes import PANEL_COLUMNS, PANEL_ROWS, hex_code, panel_of
from engine.games.submarino.board.hexes import HEADINGS, Hex
from engine.games.submarino.board.sea import Area
from engine.games.submarino.model.scenario import Scenario, Zone, zoned_hexes
from engine.games.submarino.previews import fixed_ships
from engine.games.submarino.rules.placement import COMPASSES, compass_hex
from ui.games.submarino.board import art
from ui.games.submarino.board.art import look_of
from ui.games.submarino.sheets.lattice import lattice
from ui.games.submarino.sheets.pages import Pages
from ui.games.submarino.sheets.pdf_counters import COUNTER_LENGTH, draw_counter
from ui.games.submarino.sheets.pdf_press import POINT, Booklet
from ui.games.submarino.sheets.pdf_shapes import centred, picture, stroke
from ui.games.submarino.sheets.print_job import PrintJob
from ui.games.submarino.sheets.tiling import OVERLAP, PITCH, RADIUS, Tile, Tiling
from ui.games.submarino.words.names import term
from ui.kit.art import layers, spelled, view_box
from ui.kit.press import INK, RUBRIC, SMALL_PRINT
from ui.kit.shapes import Point, toward
from ui.kit.theme import PRINT, Colour, Style
from ui.words.language import N_, _, from_data

_WATER, _ZONE, _GRID = (226, 239, 242), (252, 244, 208), (84, 126, 150)
_CODE, _ROSE_INK = (48, 84, 108), (180, 205, 216)  # A code can be read over a compass.
_LAND, _EXIT = (204, 182, 132), (176, 216, 176)
_ROSE, _MEDALLIONS = 5.5, 0.42  # The rose's width in hexes, and the share of it out to its numbers.
_EXIT_NAMED_EVERY = 8  # In hexes, so that every sheet along an exit names it.
_RULER = 100  # In millimetres.
_CUTS = {  # By whether a sheet has a neighbour on its left, and one above it.
    (False, False): N_("Do not cut this sheet."),
    (True, False): N_("Cut off the left margin, between its black marks."),
    (False, True): N_("Cut off the top margin, between its black marks."),
    (True, True): N_("Cut off the left and top margins, between their black marks."),
}


class _Chart:
    """A battle's board, which can be drawn in part and at any scale. Places are in hexes."""

    def __init__(self, scenario: Scenario, area: Area, bare: bool) -> None:
        self._board, self._charts = scenario.terms.board, scenario.charts
        self._ships = [] if bare else fixed_ships(scenario)
        zones = () if bare else scenario.terms.zones
        self._zones = {zone: {*zoned_hexes([zone], self._board.area)} for zone in zones}
        self._places, panel = {}, lattice()
        for at in area.hexes():
            across, down = panel_of(at)
            x, y = panel[Hex(at.c - across * PANEL_COLUMNS, at.y - 2 * down * PANEL_ROWS)]
            self._places[at] = (
                x + (across * PANEL_COLUMNS - area.west) * PITCH + RADIUS,
                y + down * PANEL_ROWS - area.north + 1.5,
            )

    def _ashore(self, at: Hex) -> bool:
        return any(self._board.area.beyond(edge, at) for edge in self._board.walls)

    def _ground(self, at: Hex) -> tuple[int, int, int]:
        if self._ashore(at):
            return _LAND
        if any(self._board.area.beyond(way.edge, at) for way in self._board.exits):
            return _EXIT
        return _ZONE if any(at in hexes for hexes in self._zones.values()) else _WATER

    def draw(self, pdf: Pages, origin: Point, size: float, tile: Tile | None = None) -> None:
        """Draw one tile's part in full, or else the whole as a sketch. `size` is a hex's."""

        def shows(at: Hex, reach: float) -> bool:
            if at not in self._places or not tile:
                return at in self._places
            x, y = (each * size for each in self._places[at])
            return (
                -reach * size < x - tile.left < tile.width + reach * size
                and -reach * size < y - tile.top < tile.height + reach * size
            )

        def place(at: Hex) -> Point:
            x, y = self._places[at]
            return origin[0] + x * size, origin[1] + y * size

        hexes = {at: place(at) for at in self._places if shows(at, RADIUS)}
        outlines = {
            at: [toward(middle, 30 + 60 * side, RADIUS * size) for side in HEADINGS]
            for at, middle in hexes.items()
        }

        def fill(*grounds: Colour) -> None:
            for at, corners in outlines.items():
                if (ground := self._ground(at)) in grounds:
                    pdf.set_fill_color(*ground)
                    pdf.polygon(corners, style="F")

        fill(_ZONE, *[_WATER] * bool(tile))
        figures: list[tuple[str, Point]] = []
        for name, roll in zip(COMPASSES, HEADINGS, strict=True):
            if shows(centre := compass_hex(self._charts, roll), _ROSE / 2):
                figures += _rose(pdf, name, place(centre), size)
        fill(_LAND, _EXIT)
        if tile:  # The grid lies over the compasses, so that every hex can be made out.
            pdf.set_draw_color(*_GRID)
            pdf.set_line_width(0.15)
            for corners in outlines.values():
                pdf.polygon(corners, style="D")
        _borders(pdf, hexes, size, _GRID, self._ends_a_panel)
        for zoned in self._zones.values():
            inside = {at: middle for at, middle in hexes.items() if at in zoned}
            _borders(pdf, inside, size, RUBRIC, partial(_leaves, zoned))
        if tile:
            self._letter(pdf, hexes, figures, size)
            self._name_exits(pdf, hexes, size)
            for zone, zoned in self._zones.items():
                _name_zone(pdf, zone, [at for at in hexes if at in zoned and shows(at, -1)], place)
        for ship in self._ships:
            if shows(ship.pose.bow, 2):
                angle = 60 * ship.pose.heading
                middle = toward(place(ship.pose.bow), angle, -size / 2)
                with pdf.rotation(90 - angle, *middle):
                    draw_counter(pdf, look_of(ship.name, ship.nation, ship.card), middle, size)
                    if tile:
                        _fade(pdf, middle, size)

    def _ends_a_panel(self, at: Hex, other: Hex) -> bool:
        return other not in self._places or panel_of(at) < panel_of(other)

    def _letter(
        self, pdf: Pages, hexes: dict[Hex, Point], figures: list[tuple[str, Point]], size: float
    ) -> None:
        """Print the compasses' figures, and each hex's code: at its foot, if one is in the way."""
        for figure, spot in figures:
            centred(pdf, figure, spot, "bold", size * 0.36, art.INK)
        taken = {at for ship in self._ships for at in ship.pose.hexes}
        for at, (x, y) in hexes.items():
            if self._ground(at) in (_WATER, _ZONE) and at not in taken:
                head, foot = (x, y - size * 0.35), (x, y + size * 0.35)
                covered = any(
                    abs(across - x) < size * 0.4 and abs(down - head[1]) < size * 0.26
                    for _figure, (across, down) in figures
                )
                place = foot if covered else head
                centred(pdf, hex_code(at), place, "text", size / 6, _CODE, size * 0.64)

    def _name_exits(self, pdf: Pages, hexes: dict[Hex, Point], size: float) -> None:
        for way in self._board.exits:
            upright, name = way.edge in ("1-2", "4-5"), _("Exit for the {side} side")
            for at, (x, y) in hexes.items():
                named = (at.row if upright else at.c) % _EXIT_NAMED_EVERY == 4
                if named and self._board.area.beyond(way.edge, at) and not self._ashore(at):
                    # A row of hexes zigzags, and only a strip along its middle is all exit.
                    strip = y if upright else y + size * (Hex.at(at.c + 1, at.row).y - at.y) / 4
                    with pdf.rotation(90 * upright, x, strip):
                        _tag(pdf, name.format(side=term(way.side)), (x, strip))


def _fade(pdf: Pages, middle: Point, size: float) -> None:
    """Wash out a printed ship, so that she is not taken for a counter once hers has sailed."""
    length = COUNTER_LENGTH * size
    width = length * art.WIDTH / art.LENGTH
    with pdf.local_context(fill_opacity=0.6):
        pdf.set_fill_color(*_WATER)
        pdf.rect(middle[0] - length / 2, middle[1] - width / 2, length, width, "F")


def _leaves(zoned: set[Hex], _at: Hex, other: Hex) -> bool:
    return other not in zoned


def _borders(
    pdf: Pages,
    hexes: dict[Hex, Point],
    size: float,
    colour: Colour,
    divides: Callable[[Hex, Hex], bool],
) -> None:
    """Draw a heavy line along each side that divides one of some hexes from its neighbour."""
    for at, middle in hexes.items():
        for heading in HEADINGS:
            if divides(at, at.step(heading)):
                ends = (toward(middle, 60 * heading + by, RADIUS * size) for by in (-30, 30))
                stroke(pdf, colour, max(0.2, size / 26), *ends)


def _tag(pdf: Pages, text: str, at: Point) -> None:
    width = min(48.0, pdf.width_of(text, "bold", 3 * pdf.k))
    pdf.set_fill_color(*RUBRIC)
    pdf.rect(at[0] - width / 2 - 1.2, at[1] - 2.3, width + 2.4, 4.6, "F")
    centred(pdf, text, at, "bold", 3, art.CARD, width)


def _name_zone(pdf: Pages, zone: Zone, hexes: Sequence[Hex], place: Callable[[Hex], Point]) -> None:
    """Name a zone near the top of what one sheet shows of it."""
    if hexes:
        block = Area.around([*hexes])
        top = block._replace(south=block.north).middle
        _tag(
            pdf,
            from_data(zone.name),
            place(min(hexes, key=top.distance)),
        )


def _rose(pdf: Pages, name: str, centre: Point, size: float) -> list[tuple[str, Point]]:
    """Draw a compass, and return its name and its headings with their places."""
    rose = layers("chart/rose")[""]
    inked = rose.replace("#ff00ff", spelled(_ROSE_INK)).replace("#00ffff", spelled(_WATER))
    picture(pdf, inked, centre, _ROSE * size * 200 / view_box("chart/rose")[2])
    reach = _ROSE * size * _MEDALLIONS
    return [(name, centre), *((str(way), toward(centre, 60 * way, reach)) for way in HEADINGS)]


def draw_board(booklet: Booklet, scenario: Scenario, job: PrintJob) -> None:
    tiling = Tiling(scenario.terms.board, job)
    chart, pdf = _Chart(scenario, tiling.area, job.bare_board), booklet.pdf
    _draw_key(booklet, chart, tiling, job)
    for tile in tiling.tiles:
        part = _("Board: sheet {number} of {sheets}")
        foot = _("Row {row}, column {column}.") + " " + _(_CUTS[tile.across > 0, tile.down > 0])
        booklet.begin(
            part.format(number=tile.number, sheets=len(tiling.tiles)),
            foot.format(row=tile.down + 1, column=tile.across + 1),
            listed=False,
        )
        left, top = (pdf.w - tile.width) / 2, (pdf.h - tile.height) / 2 + 0.5
        with pdf.rect_clip(left, top, tile.width, tile.height):
            chart.draw(pdf, (left - tile.left, top - tile.top), job.hex_size, tile)
        _trim_marks(pdf, tiling, tile, left, top)


def _trim_marks(pdf: Pages, tiling: Tiling, tile: Tile, left: float, top: float) -> None:
    """Mark in black where a sheet is cut, and in red where the next one's edge will lie."""
    right, foot = left + tile.width, top + tile.height
    upright = [(left, art.INK)] * (tile.across > 0)
    upright += [(right - OVERLAP, RUBRIC)] * (tile.across < tiling.columns - 1)
    level = [(top, art.INK)] * (tile.down > 0)
    level += [(foot - OVERLAP, RUBRIC)] * (tile.down < tiling.rows - 1)
    for x, colour in upright:
        for y, way in ((top, -1), (foot, 1)):
            stroke(pdf, colour, 0.25, (x, y + way * 0.6), (x, y + way * 4.5))
    for y, colour in level:
        for x, way in ((left, -1), (right, 1)):
            stroke(pdf, colour, 0.25, (x + way * 0.6, y), (x + way * 4.5, y))


def _draw_key(booklet: Booklet, chart: _Chart, tiling: Tiling, job: PrintJob) -> None:
    pdf = booklet.pdf
    booklet.begin(_("Board"))
    booklet.title(_("Putting the board together"))
    steps = (
        _("1. Print on one side only, at actual size (100%). Check it with the line below."),
        _("2. Cut off a sheet's left and top margins only where its foot says so."),
        _(
            "3. Lay the sheets out in order, as in this key. Glue each over its neighbours'"
            " {overlap} mm of overlap, up to their marks, so that the hexes meet."
        ).format(overlap=round(OVERLAP)),
        _("The board measures {width} by {height} cm, and a hex {size} mm.").format(
            width=round(tiling.width / 10), height=round(tiling.height / 10), size=job.hex_size
        ),
    )
    for step in steps:
        booklet.paragraph(step, Style("book", 16), PRINT, 6)
    row = booklet.take(48, 16)
    left, y = row.centerx * POINT - _RULER / 2, row.centery * POINT
    stroke(pdf, INK, 0.3, (left, y), (left + _RULER, y))
    for mark in range(0, _RULER + 1, 10):
        stroke(pdf, INK, 0.3, (left + mark, y), (left + mark, y - (1.5 if mark % 50 else 3)))
    centred(pdf, f"{_RULER} mm", (left + _RULER / 2, y + 3), "bold", 3, INK)
    room = booklet.width * POINT, (booklet.room - 80) * POINT
    scale = min(room[0] / tiling.width, room[1] / tiling.height)
    row = booklet.take(round(tiling.height * scale / POINT), 14)
    left, top = row.centerx * POINT - tiling.width * scale / 2, row.top * POINT
    pdf.set_fill_color(*_WATER)
    pdf.rect(left, top, tiling.width * scale, tiling.height * scale, "F")
    with pdf.rect_clip(left, top, tiling.width * scale, tiling.height * scale):
        chart.draw(pdf, (left, top), job.hex_size * scale)
    for tile in tiling.tiles:
        x, y = left + tile.left * scale, top + tile.top * scale
        width = tile.width - OVERLAP * (tile.across < tiling.columns - 1)
        height = tile.height - OVERLAP * (tile.down < tiling.rows - 1)
        pdf.set_draw_color(*INK)
        pdf.set_fill_color(*INK)
        pdf.set_line_width(0.3)
        pdf.rect(x, y, width * scale, height * scale)
        pdf.rect(x, y, 7, 5.5, "F")
        centred(pdf, str(tile.number), (x + 3.5, y + 2.75), "bold", 4, art.CARD, 6)
    if not job.bare_board:
        note = _(
            "The board shows the set-up zones, and the ships whose places are fixed and known to"
            " both sides. The rest is on each side's own set-up sheet."
        )
        booklet.paragraph(note, SMALL_PRINT, PRINT)
