"""Parts of the board's drawing that are laid out once, and only shifted while the player pans."""

from dataclasses import dataclass, field

import pygame
from pygame import Rect

from ui.games.submarino.board import labels
from ui.games.submarino.board.camera import Camera, Spot
from ui.kit.shapes import Point, Stamp
from ui.words.language import current_language

SPARE = 120  # Pixels that the board can pan before it is laid out again.
PAN_SPARE = 600  # The same, once a pan is under way.


@dataclass
class Marks:
    """What a painter has drawn, and has still to draw last.

    The `images` are placed on the surface, and all else from the board's origin.
    """

    images: list[Stamp] = field(default_factory=list)
    unplaced: list[labels.Label] = field(default_factory=list)
    clear: list[Rect] = field(default_factory=list)
    crossed: list[Spot] = field(default_factory=list)  # The hexes of illegal courses.
    struck: set[Spot] = field(default_factory=set)  # Those of illegal ghosts, which have a cross.
    ships: dict[Spot, Stamp] = field(default_factory=dict)  # The counters by hex.
    counters: list[Stamp] = field(default_factory=list)  # Also those that lie under others.
    lies: dict[str, tuple[Point, int, int]] = field(default_factory=dict)  # Middle, size, angle.


@dataclass
class Recording:
    """Marks as they lie when the board's origin is at some pixel, and any labels already placed."""

    origin: tuple[int, int]
    marks: Marks
    placed: list[labels.Placed] = field(default_factory=list)
    # The images where they lie now, and their boxes by themselves, once the board has been panned.
    _moved: list[tuple[pygame.Surface, Rect]] = field(default_factory=list)
    _boxes: list[Rect] = field(default_factory=list)

    def draw(self, surface: pygame.Surface) -> None:
        """Draw the images. Most are out of sight in a long pan, and all in a reused backdrop."""
        if not (clip := surface.get_clip()):
            return
        if self._moved:
            surface.fblits(map(self._moved.__getitem__, clip.collidelistall(self._boxes)))
        else:
            surface.fblits(self.marks.images)

    def follow(self, origin: tuple[int, int]) -> None:
        """Move the images with the board. Boxes move in place, since there may be thousands."""
        if origin == self.origin:
            return
        if not self._moved:
            self._moved = [(image, Rect(at, image.size)) for image, at in self.marks.images]
            self._boxes = [box for _image, box in self._moved]
        right, down = origin[0] - self.origin[0], origin[1] - self.origin[1]
        for rect in self._boxes:
            rect.move_ip(right, down)
        self.origin = origin


class Recordings(dict[str, Recording]):
    """The recordings that were made from about one place of the camera, by name.

    A zoom is seldom of one step, so those made `after` a change of zoom have no room to spare.
    A pan that has used up its room is likely to go on, so it is given more.
    """

    def __init__(self, camera: Camera, after: "Recordings | None") -> None:
        super().__init__()
        self._half: int = camera.half
        self._origin = camera.origin
        self._spare: int = SPARE
        self.news: list[labels.News] = []
        self.news_amid: list[Rect] | None = None  # The counters and tags that it was fitted round.
        if after and after._half != camera.half:
            self._spare = 0
        elif after and after._spare and not after.suit(camera):
            self._spare = PAN_SPARE

    def suit(self, camera: Camera) -> bool:
        (x, y), (x0, y0) = camera.origin, self._origin
        return camera.half == self._half and max(abs(x - x0), abs(y - y0)) <= self._spare

    def frame(self, camera: Camera) -> Rect:
        """All that the camera can show for as long as they suit it, in its pixels as they are."""
        (x, y), (x0, y0) = camera.origin, self._origin
        return camera.frame.move(x - x0, y - y0).inflate(2 * self._spare, 2 * self._spare)


class Lasting:
    """Keeps recordings through any frame, for as long as what they show stays the same."""

    def __init__(self) -> None:
        self._showing: object = None
        self._recordings: Recordings | None = None

    def of(self, showing: object, camera: Camera, scale: float) -> Recordings:
        kept, showing = self._recordings, (showing, tuple(camera.frame), scale, current_language())
        if kept is None or showing != self._showing or not kept.suit(camera):
            kept = self._recordings = Recordings(camera, kept)
            self._showing = showing
        return kept
