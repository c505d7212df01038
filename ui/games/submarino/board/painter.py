"""Drawing on the sea, by hexes."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, lru_cache
from itertools import groupby

import pygame
from pygame import Rect

from engine.games.submarino.board.hexes import HEADINGS, Hex
from engine.games.submarino.board.poses import Pose
from ui.games.submarino.board import counters, labels
from ui.games.submarino.board.art import FORBIDDEN, PENCIL, Look
from ui.games.submarino.board.camera import Camera, Spot, hex_corners, pitch
from ui.games.submarino.board.cells import Cell, Cells, Sides
from ui.games.submarino.board.labels import Rank
from ui.games.submarino.board.recordings import Lasting, Marks, Recording, Recordings
from ui.kit import pencil, shapes, theme
from ui.kit.shapes import Point, Stamp
from ui.kit.theme import Colour

LIT = (140, 224, 255, 74)
AIMED = (255, 222, 150, 120)
PROMISING = (140, 250, 180, 140)
_TAG = (12, 22, 36, 205)
_TRUE_SIZE_FROM = 12  # Below this step of zoom a counter shrinks more slowly than its hexes.
_MOST_OVERSIZE = 1.4
_WAYS = [Hex(0, 0).step(heading) for heading in HEADINGS]
_DOTS_FROM = 9  # Half a hex, in points.


@lru_cache(maxsize=16)
def _rim(inside: frozenset[Hex]) -> Sides:
    """The outer sides of a set of hexes."""
    hexes = sorted(inside)
    return {way: Cells(at for at in hexes if at.step(way) not in inside) for way in HEADINGS}


@lru_cache(maxsize=512)
def _side(way: int, half: int, colour: Colour, width: float) -> list[Stamp]:
    """The strokes of the side of a hex that faces some way, placed from its middle."""
    across = pitch(half)
    corners, cell = hex_corners(half, across), Rect(-across, -2 * half, 2 * across, 4 * half)
    ends = corners[(way + 4) % 6], corners[(way + 5) % 6]
    return pencil.stamps(ends, colour, width, "solid", cell)


@lru_cache(maxsize=32)
def _wash(half: int, colour: Colour) -> Stamp:
    """A hex that meets its neighbours without a gap or an overlap, placed from its middle."""
    across = pitch(half)
    tile = pygame.Surface((2 * across, 2 * half), pygame.SRCALPHA)
    for row in range(2 * half):
        # The slanting sides of two columns fit together, since their reaches add up to `across`.
        slant = round(across * (1 + (row % half + 0.5) / half) / 3)
        reach = slant if row < half else across - slant
        tile.fill(colour, (across - reach, row, 2 * reach, 1))
    ink = tile.get_bounding_rect()
    return tile.subsurface(ink).copy(), (ink.left - across, -half)


@lru_cache(maxsize=128)
def _chevron(angle: int, spread: int, arm: float, colour: Colour, width: float) -> list[Stamp]:
    """The strokes of a chevron, placed from its tip."""
    left, right = (shapes.toward((0, 0), angle + side, -arm) for side in (-spread, spread))
    within = Rect().inflate(4 * arm, 4 * arm)
    return pencil.stamps([left, (0, 0), right], colour, width, "solid", within)


def _corners_round(centre: Hex, radius: int) -> list[Spot]:
    reach = radius + 0.5
    return [(centre.c + dc * reach, centre.y + dy * reach) for dc, dy in _WAYS]


def _corner(image: pygame.Surface, centre: Point) -> tuple[int, int]:
    """A picture's top left corner. Half a pixel always goes one way, or a pan would jog it."""
    x, y = centre[0] - image.width / 2, centre[1] - image.height / 2
    return math.floor(x + 0.501), math.floor(y + 0.501)


class Painter:
    """Given the last frame's `recordings`, it reuses what was drawn by `keeping`."""

    def __init__(
        self,
        surface: pygame.Surface,
        camera: Camera,
        scale: float,
        recordings: Recordings | None = None,
    ) -> None:
        self.surface = surface
        self.camera = camera
        self.scale = scale
        if recordings is None or not recordings.suit(camera):
            recordings = Recordings(camera, recordings)
        self.recordings = recordings
        self.half, self._across, self._origin = camera.half, camera.across, camera.origin
        self.counter_half = round(
            min(_MOST_OVERSIZE * self.half, (self.half + self.at_least(_TRUE_SIZE_FROM)) / 2)
        )
        self._cell = Rect(0, 0, pitch(self.counter_half), 2 * self.counter_half - 2)
        self._tag_size = round(11 * scale)
        self._seen = self._round(camera.frame)
        self._marks = Marks()
        self._recording = False
        self._placed: list[labels.Placed] = []
        self._news: list[labels.News] = []
        self._covered: list[Rect] = []
        self.aiming = False  # Set under the counters, so that later marks give way to a launch.

    def _round(self, frame: Rect) -> Rect:
        """Where the middle of a thing may lie, for some of it to show in a frame."""
        return frame.inflate(6 * self.half + 40, 6 * self.half + 40)

    def zoomed_to(self, half: int) -> bool:
        """Whether hexes look at least as large as at that step of zoom, on any screen."""
        return self.half >= round(half * self.camera.density)

    @property
    def far_out(self) -> bool:
        """Whether hexes are so small beside the pencil that a dotted line would fall to pieces."""
        return self.half < _DOTS_FROM * self.scale

    def at_least(self, half: int) -> int:
        """The `half` at which to draw something that must not shrink below that step of zoom."""
        return max(self.half, round(half * self.camera.density))

    def pixel(self, spot: Spot) -> Point:
        return self._origin[0] + spot[0] * self._across, self._origin[1] + spot[1] * self.half

    def on_board(self, spot: Spot) -> Point:
        """A spot in pixels from the board's origin, as labels are placed."""
        return spot[0] * self._across, spot[1] * self.half

    def _boxed_on_board(self, box: Rect) -> Rect:
        return box.move(-self._origin[0], -self._origin[1])

    def stamp(self, image: pygame.Surface, spot: Spot) -> None:
        self.put(image, self.pixel(spot))

    def put(self, image: pygame.Surface, centre: Point) -> None:
        self._lay([(image, _corner(image, centre))])

    def _lay(self, stamps: list[Stamp]) -> None:
        if self._recording:
            self._marks.images += stamps
        else:
            self.surface.fblits(stamps)

    def line(
        self, points: Sequence[Point], colour: Colour, stroke: float, touch: pencil.Touch = "solid"
    ) -> None:
        """Draw in grease pencil, through points that are given in pixels."""
        self._lay(pencil.stamps(points, colour, stroke * self.scale, touch, self._seen))

    def sees(self, spot: Spot) -> bool:
        return self._seen.collidepoint(self.pixel(spot))

    def _repeat(self, stamp: Stamp, hexes: Iterable[Cell]) -> None:
        """Lay a picture, which is placed from a hex's middle, on some hexes."""
        half, across, (left, top) = self.half, self._across, self._origin
        image, x, y = stamp[0], left + stamp[1][0], top + stamp[1][1]
        self._lay([(image, (x + c * across, y + row * half)) for c, row in hexes])

    @cached_property
    def _hexes_seen(self) -> Rect:
        """The columns and doubled rows that it `sees`, to sift many hexes by."""
        seen = self._boxed_on_board(self._seen)
        west, east = -(-seen.left // self._across), (seen.right - 1) // self._across
        north, south = -(-seen.top // self.half), (seen.bottom - 1) // self.half
        return Rect(west, north, east - west + 1, south - north + 1)

    def _tile(self, colour: Colour, stroke: int) -> Stamp:
        tile = counters.hex_tile(self.half, colour, round(stroke * self.scale))
        return tile, (-(tile.width // 2), -(tile.height // 2))

    def light(self, hexes: Iterable[Cell], colour: Colour = LIT, stroke: int = 0) -> None:
        if hexes:
            self._repeat(self._tile(colour, stroke), filter(self._hexes_seen.collidepoint, hexes))

    def wash(self, cells: Cells, colour: Colour) -> None:
        """Tint many hexes evenly, with no seams between them."""
        self._repeat(_wash(self.half, colour), cells.within(self._hexes_seen))

    def area(self, hexes: Iterable[Hex], colour: Colour = LIT) -> None:
        """Light some hexes, and draw a pencil line round them all."""
        inside = set(hexes)
        self.light(sorted(inside), colour)
        self.border(inside, (*colour[:3], 200))

    def select(self, pose: Pose) -> None:
        """Mark the ship in hand. Call it before the counters are drawn."""
        angle = 60 * pose.heading % 360
        self.put(counters.selection(self.counter_half, angle), self.middle(pose.bow, angle))

    def hatch(self, hexes: Iterable[Spot], colour: Colour) -> None:
        """Draw a cross in each hex, so that colour is not the only sign that it is closed."""
        reach = self.half * 0.3
        for x, y in map(self.pixel, hexes):
            for lean in (-reach, reach):
                self.line([(x - reach, y - lean), (x + reach, y + lean)], colour, 1.6)

    def border(self, hexes: Iterable[Hex], colour: Colour) -> None:
        """Draw the outline of a set of hexes."""
        self.sides(_rim(frozenset(hexes)), colour)

    def sides(self, some: Sides, colour: Colour) -> None:
        for way, cells in some.items():
            if seen := list(cells.within(self._hexes_seen)):
                for stamp in _side(way, self.half, colour, 1.6 * self.scale):
                    self._repeat(stamp, seen)

    def ring(self, centre: Hex, radius: int, colour: Colour, label: str = "") -> None:
        """Draw a line round the hexes within a range."""
        self._limit(self.ring_points(centre, radius), colour)
        if label:
            image = labels.label_image(label, self._tag_size, colour, _TAG, None)
            corners = tuple(reversed(_corners_round(centre, radius)))
            self._marks.unplaced.append(labels.Label(image, (0, 0), 0, None, spots=corners))

    def ring_points(self, centre: Hex, radius: int) -> list[Point]:
        corners = _corners_round(centre, radius)
        return [self.pixel(corner) for corner in (*corners, corners[0])]

    def wedge(self, apex: Pose, degrees: int, radius: int, colour: Colour, label: str = "") -> None:
        """Outline the part of a ring that lies within an angle ahead of a bow."""
        self._limit(self.wedge_points(apex, degrees, radius), colour)
        if label:
            self.tag(apex.bow.step(apex.heading, radius), label, colour)

    def wedge_points(self, apex: Pose, degrees: int, radius: int) -> list[Point]:
        start, flat = self.pixel(apex.bow), (radius + 0.5) * self.half * math.sqrt(3)
        angles = sorted(
            {-degrees // 2, degrees // 2, *range(-(degrees // 120) * 60, degrees // 2, 60)}
        )
        rim = [
            shapes.toward(start, 60 * apex.heading + a, flat / math.cos(math.radians(a % 60 - 30)))
            for a in angles
        ]
        return [start, *rim, start]

    def _limit(self, points: list[Point], colour: Colour) -> None:
        """Draw the limit of a range: a thin line on a broad, faint band."""
        self.line(points, (*colour[:3], 34), 6)
        self.line(points, (*colour[:3], 200), 1.4)

    def path(
        self,
        spots: Sequence[Spot],
        colour: Colour,
        stroke: float = 2,
        *,
        dashed: bool = False,
        dotted: bool = False,
    ) -> None:
        touch: pencil.Touch = "dotted" if dotted else "dashed" if dashed else "solid"
        self.line([*map(self.pixel, spots)], colour, max(1.4, stroke), touch)

    def course(
        self, spots: Sequence[Spot], *, illegal: bool = False, tentative: bool = False
    ) -> None:
        """Draw a plotted move. An illegal one is broken, and crossed out."""
        ink, points = FORBIDDEN if illegal else PENCIL, [self.pixel(spot) for spot in spots]
        points = [point for point, _same in groupby(points)]  # A ship turns without moving.
        if len(points) > 1 and spots[0] in self._marks.ships:
            (x0, y0), (x1, y1) = points[:2]
            points[0] = (x0 + x1) / 2, (y0 + y1) / 2  # It starts at the counter's edge.
        if tentative:
            self.line(points, ink, 2.5, "dotted")
            return
        self.line(points, (6, 14, 26, 80), 5)
        self.line(points, ink, 2.6, "dashed" if illegal else "solid")
        if illegal:
            self._marks.crossed += spots[1:]
        else:
            for spot in (each for each in spots if each != spots[0]):
                self.dot(spot, PENCIL, min(3.4, 0.35 * self.half / self.scale))

    def chevron(
        self, tip: Spot, angle: int, spread: int, arm: float, colour: Colour, stroke: float
    ) -> None:
        """Draw an open arrowhead. Its arms are `arm` points long, `spread` degrees to each side."""
        if self._seen.collidepoint(at := self.pixel(tip)):
            x, y = math.floor(at[0]), math.floor(at[1])
            strokes = _chevron(angle, spread, arm * self.scale, colour, stroke * self.scale)
            self._lay([(image, (x + right, y + down)) for image, (right, down) in strokes])

    def dot(self, spot: Spot, colour: Colour, radius: float = 3) -> None:
        self.stamp(shapes.disc(max(1, round(radius * self.scale)), colour), spot)

    def arrow(self, spot: Spot, heading: int, colour: Colour, size: float = 0.55) -> None:
        reach = max(5 * self.scale, self.half * size)
        shapes.polygon(
            self.surface, colour, shapes.arrowhead(self.pixel(spot), 60 * heading, reach)
        )

    def middle(self, bow: Spot, angle: float) -> Point:
        return shapes.toward(self.pixel(bow), angle, -self.half)

    def counter(
        self, look: Look, pose: Pose, *, ghost: bool = False, illegal: bool = False
    ) -> None:
        """Draw a counter. A ghost is an outline, which hides no ship."""
        if not self.sees(pose.bow):
            return
        if illegal:
            look = look._replace(state="illegal")
            self._marks.struck.update(pose.hexes)
        elif ghost:
            look = look._replace(state="ghost")
        look, angle = look._replace(name=""), 60 * pose.heading % 360
        middle = self.middle(pose.bow, angle)
        beneath = [self._marks.ships[at] for at in pose.hexes if at in self._marks.ships]
        outline = look.state in ("ghost", "illegal", "lost")
        on_top = bool(beneath) and (illegal or len(beneath) == len(pose.hexes))
        image = counters.ship_counter(look, self.counter_half, angle, on_top and outline)
        if not outline:
            self.lay_counter(image, middle, pose)
        elif on_top or not beneath:
            self.put(image, middle)
        else:
            (left, top), (ship, (x, y)) = self._anchor(_corner(image, middle)), beneath[0]
            self.put(counters.slid_under(image, ship, (x - left, y - top)), middle)

    def _anchor(self, corner: tuple[int, int]) -> tuple[int, int]:
        """Where a pixel lies from the board's origin."""
        return corner[0] - self._origin[0], corner[1] - self._origin[1]

    def lay_counter(self, image: pygame.Surface, middle: Point, pose: Pose) -> None:
        """Draw a ship's counter, which labels and ghosts will then leave in sight."""
        self._lay([(image, corner := _corner(image, middle))])
        self.keep_clear(hexes := pose.hexes)
        marks, laid = self._marks, (image, self._anchor(corner))
        marks.ships[hexes[0]] = marks.ships[hexes[1]] = laid
        marks.counters.append(laid)

    def note_lie(self, ship: str, middle: Point, half: int, angle: int) -> None:
        """Remember how a ship's counter was drawn, which may be small or off her hexes."""
        self._marks.lies[ship] = (
            (middle[0] - self._origin[0], middle[1] - self._origin[1]),
            half,
            angle,
        )

    def outline(self, ship: str, pose: Pose, colour: Colour, *, boat: bool) -> None:
        """Draw a glowing line close round a ship's counter, or round her wreck at a `pose`."""
        if lie := self._marks.lies.get(ship):
            (x, y), half, angle = lie
            middle = x + self._origin[0], y + self._origin[1]
        else:
            half, angle = self.counter_half, 60 * pose.heading % 360
            middle = self.middle(pose.bow, angle)
        self.put(counters.glow(boat, half, angle, colour), middle)

    def has_counter(self, at: Spot) -> bool:
        return at in self._marks.ships

    def counters_within(self, centre: Point, reach: float) -> list[Stamp]:
        """The counters drawn so far near a pixel, each with its top left corner on the surface."""
        (left, top), near = self._origin, Rect(0, 0, 2 * reach, 2 * reach)
        near.center = round(centre[0] - left), round(centre[1] - top)
        return [
            (image, (left + x, top + y))
            for image, (x, y) in self._marks.counters
            if near.colliderect(x, y, *image.size)
        ]

    def put_under(self, image: pygame.Surface, centre: Point) -> None:
        """Draw a picture as if it had been laid before the counters."""
        left, top = _corner(image, centre)
        for ship, (x, y) in self.counters_within(centre, max(image.size) / 2 + 1):
            image = counters.slid_under(image, ship, (x - left, y - top))
        self.put(image, centre)

    def cover(self, rects: Iterable[Rect]) -> None:
        """Keep labels out of these boxes of pixels, which controls or panels will hide."""
        self._covered += map(self._boxed_on_board, rects)

    def keep_clear(self, hexes: Iterable[Spot]) -> None:
        """Keep labels off these hexes, if there is room elsewhere."""
        for at in hexes:
            self._marks.clear.append(self._cell.move_to(center=self.on_board(at)))

    def keep_lane_clear(self, spots: Iterable[Spot]) -> None:
        """Keep labels off a track through these spots, if there is room elsewhere."""
        half, across = self.half, self._across
        for c, y in spots:
            self._marks.clear.append(
                labels.Lane(c * across - half // 2, y * half - half // 2, half, half)
            )

    def fan(self, ends: Sequence[Spot], others: Sequence[Spot]) -> labels.Fan:
        """What a tag must know to stand clear of the `others` in its ship's knot."""
        cell = self._cell.inflate(-self._cell.width // 5, -self._cell.height // 4)
        boxes = [cell.move_to(center=self.on_board(at)) for at in others if at not in ends]
        heart = boxes[0].unionall(boxes).center if boxes else self.on_board(ends[0])
        return labels.Fan((*map(self.on_board, ends),), boxes, heart, [])

    def keep_box_clear(self, box: Rect) -> None:
        """Keep labels off a box of pixels, if there is room elsewhere."""
        self._marks.clear.append(self._boxed_on_board(box))

    def tag(
        self,
        spot: Spot,
        text: str,
        ink: Colour = theme.TEXT,
        face: Colour = _TAG,
        *,
        below: float = 0,
        pointer: bool = False,
        rank: Rank = Rank.NEEDED,
        stripe: Colour | None = None,
        fan: labels.Fan | None = None,
    ) -> None:
        """Add a small label, to be drawn last and over everything. `below` is in half hexes."""
        if self.sees(spot):
            image = labels.label_image(text, self._tag_size, ink, face, stripe)
            at, leader = self.on_board(spot), face if pointer else None
            drop = below * self.counter_half
            if pointer and below and not self.has_counter(spot):  # No name may hide that hex.
                self._covered.append(self._cell.move_to(center=at))
            self._marks.unplaced.append(labels.Label(image, at, drop, leader, rank, fan=fan))

    def keeping(
        self, name: str, draw: Callable[["Painter"], object], *, place_labels: bool = False
    ) -> None:
        """Draw something, or reuse it if the player only pointed at the board or panned.

        It must not depend on the pointer or on what is in view, nor draw straight on the surface,
        nor keep parts of its own.
        With `place_labels` its labels choose their places first, and keep them in a pan.
        """
        if name not in self.recordings:
            other = Painter(self.surface, self.camera, self.scale)
            other._recording, other._seen = True, self._round(self.recordings.frame(self.camera))
            marks = other._marks
            marks.ships |= self._marks.ships
            marks.counters += self._marks.counters
            draw(other)
            del marks.counters[: len(self._marks.counters)]
            self.recordings[name] = made = Recording(self._origin, marks)
            if place_labels:
                clear = [*self._marks.clear, *marks.clear]
                layout = labels.Layout(self._across, self.scale, clear, [])
                layout.add(marks.unplaced)
                made.placed, marks.unplaced = layout.placed, []
        self._replay(self.recordings[name])

    def keeping_while(
        self, showing: object, kept: Lasting, draw: Callable[["Painter"], object]
    ) -> None:
        """As `keeping`, but reuse it in every frame until `showing` changes."""
        usual, self.recordings = self.recordings, kept.of(showing, self.camera, self.scale)
        self.keeping("lasting", draw)
        self.recordings = usual

    def fit_in(self, make: Callable[[], list[labels.Label]], clear: Iterable[Spot]) -> None:
        """Add news in the room that all else has left. It is reused as `keeping` would reuse it."""
        kept, named = self.recordings, [*self._marks.clear, *(each.rect for each in self._placed)]
        if named != kept.news_amid:
            avoided = [*named, *map(self._boxed_on_board, self.camera.places(clear, 2 * self.half))]
            kept.news = [labels.News(n, self._across, self.scale, avoided, named) for n in make()]
            kept.news_amid = named
        self._news = kept.news

    def _replay(self, recording: Recording) -> None:
        recording.follow(self._origin)
        own, kept = self._marks, recording.marks
        recording.draw(self.surface)
        if kept.unplaced:
            seen = self._boxed_on_board(self._seen)
            own.unplaced += [t for t in kept.unplaced if t.spots or seen.collidepoint(t.at)]
        own.clear += kept.clear
        own.crossed += kept.crossed
        own.struck |= kept.struck
        own.ships |= kept.ships
        own.lies |= kept.lies
        own.counters += kept.counters
        self._placed += recording.placed

    def _pinned(self, label: labels.Label) -> labels.Label | None:
        """A label that has a choice of spots goes to the first that is in view, or is dropped."""
        if not label.spots:
            return label
        spot = self.camera.first_shown(label.spots, 30)
        return label._replace(at=self.on_board(spot)) if spot else None

    def finish(self) -> None:
        """Draw what lies over everything: the crosses on illegal courses, and the labels."""
        marks = self._marks
        self.hatch([spot for spot in marks.crossed if spot not in marks.struck], FORBIDDEN)
        frame = self._boxed_on_board(self.camera.frame)
        layout = labels.Layout(self._across, self.scale, marks.clear, self._covered, frame)
        displaced = layout.keep(self._placed)
        for news in self._news:
            layout.add_news(news)
        layout.add([*filter(None, map(self._pinned, marks.unplaced)), *displaced])
        layout.draw(self.surface, self._origin)
        marks.unplaced, self._placed, self._news = [], [], []
