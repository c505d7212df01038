"""Pointers at the board's edge to the ships, boats, torpedoes, goal and news off screen."""

import math
from collections.abc import Callable, Sequence
from copy import copy
from functools import lru_cache, partial
from itertools import pairwise
from typing import NamedTuple

import pygame
from pygame import Rect

from engine.games.submarino.model.vocabulary import IN_PLAY
from ui.games.submarino.board import engraving, exits, haunts
from ui.games.submarino.board.art import CARD
from ui.games.submarino.board.callouts import Callout
from ui.games.submarino.board.camera import Camera, Spot
from ui.games.submarino.board.runs import HOSTILE
from ui.games.submarino.board.scene import Piece, Scene
from ui.games.submarino.board.shores import spot_beyond
from ui.games.submarino.board.threats import threats
from ui.games.submarino.words.names import ship_name
from ui.kit import lettering, shapes, theme
from ui.kit.gui import Gui
from ui.kit.theme import Colour
from ui.words.language import _, ngettext

KEY = "pointer"
_HEIGHT = 24
_APART = 3  # The pixels that a pointer keeps from all else.
_SECTORS = 4  # Ships that lie beyond one edge share a pointer.
_GAP = math.tau / 8  # They do not, if so wide an angle of empty sea lies between them.
_NAMED_IN_TIP = 6
_MIDDLE = 0.68, 0.8  # The shares of the view's width and height that no pointer comes near.
# An arrow's corners, each as a turn from its way and a share of the button's height.
_ARROW = ((0, 0.38), (90, 0.3), (90, 0.1), (164, 0.36), (196, 0.36), (270, 0.1), (270, 0.3))
_NAMED = 3  # The half hexes of an exit that must show for its name to fit there.
_ALARM = theme.blend(theme.NAVY, HOSTILE, 0.4)
_CROWD = 16  # With more ships than this near the edge, a long search for open water is in vain.


class Pointer(NamedTuple):
    key: str
    spot: Spot
    text: str
    tip: str
    colour: Colour
    face: Colour = theme.blend(theme.NAVY, theme.HOVERED, 0.7)


class Bearing(NamedTuple):
    """Where a ship lies from the middle of the view. The angle is from square to her edge."""

    distance: float
    name: str
    angle: float
    piece: Piece


class Afloat(NamedTuple):
    """The ships in play, with each one's bow as a box of one column by one doubled row."""

    pieces: list[Piece]
    bows: list[Rect]
    hexes: Sequence[tuple[Spot, Spot]]
    wrecks: list[Rect]  # A box for each hex of a counter that is out of play.
    torpedoes: list[Rect]
    threats: list[Spot]


def afloat_in(scene: Scene) -> Afloat:
    pieces = [piece for piece in scene.pieces.values() if piece.status in IN_PLAY]
    poses = [piece.pose for piece in pieces]
    gone = (piece.pose for piece in scene.pieces.values() if piece.status not in IN_PLAY)
    wrecks = [Rect(at, (1, 1)) for pose in gone for at in pose.hexes]
    bows, hexes = [Rect(p.bow, (1, 1)) for p in poses], [p.hexes for p in poses]
    torpedoes = [Rect(runner.place, (1, 1)) for runner in scene.runners.values()]
    return Afloat(pieces, bows, hexes, wrecks, torpedoes, threats(scene))


def _counted(ships: list[Piece]) -> str:
    texts = {
        "submarine": _("{count} boats"),
        "escort": _("{count} escorts"),
        "merchant": _("{count} merchants"),
    }
    role, *others = {ship.card.role for ship in ships}
    text = texts[role] if role in texts and not others else _("{count} ships")
    return text.format(count=len(ships))


def _to_news(camera: Camera, callouts: list[Callout]) -> list[Pointer]:
    """A pointer to the headline's place, unless some of it is in sight."""
    leading, room = [each for each in callouts if each.afar], camera.room()
    if any(room.collidepoint(camera.pixel(each.at)) for each in leading):
        return []
    return [Pointer("news", c.at, c.afar, c.afar, CARD, c.colour) for c in leading[:1]]


def _in_view(camera: Camera, wide: float, tall: float) -> Rect:
    """The columns and doubled rows in the middle of the view, given as shares of its size."""
    room = camera.room()
    (c, y), wide = camera.spot(room.center), wide * room.width / camera.across / 2
    tall *= room.height / camera.half / 2
    west, north = math.ceil(c - wide), math.ceil(y - tall)
    return Rect(west, north, c + wide - west + 1, y + tall - north + 1)


def _between(inner: Rect, outer: Rect, bows: list[Rect]) -> list[int]:
    """The numbers of the bows that lie in one box but outside another."""
    return [n for part in shapes.around(inner, outer) for n in part.collidelistall(bows)]


def just_outside(camera: Camera, afloat: Afloat) -> list[Rect]:
    """A box round each ship that has a pointer, but is so near that her tag could show as well."""
    seen = _in_view(camera, 1, 1)
    near = (afloat.hexes[n][1] for n in _between(seen, seen.inflate(6, 12), afloat.bows))
    return camera.places([at for at in near if not seen.collidepoint(at)], 4 * camera.half)


def _sector(right: float, down: float) -> int:
    return round(math.atan2(down, right) / math.tau * _SECTORS) % _SECTORS


def _to_threats(camera: Camera, afloat: Afloat, seen: Rect) -> list[Pointer]:
    """A pointer to the torpedoes beyond each edge that run toward the viewer's ships."""
    room = camera.room()
    groups: dict[int, list[tuple[float, Spot]]] = {}
    for spot in afloat.threats:
        if not seen.collidepoint(spot):
            x, y = camera.pixel(spot)
            way = (x - room.centerx) / room.width, (y - room.centery) / room.height
            groups.setdefault(_sector(*way), []).append((math.hypot(*way), spot))
    found = []
    for sector, group in sorted(groups.items()):
        text = ngettext("{count} torpedo", "{count} torpedoes", len(group)).format(count=len(group))
        found.append(Pointer(f"torpedoes {sector}", min(group)[1], text, text, HOSTILE, _ALARM))
    return found


def _parted(group: list[Bearing]) -> list[list[Bearing]]:
    """The ships beyond one edge, parted where they lie in clearly different directions."""
    group.sort(key=lambda each: each.angle)
    parts = [group[:1]]
    for before, each in pairwise(group):
        if each.angle - before.angle > _GAP:
            parts.append([])
        parts[-1].append(each)
    return parts


def _to_ships(camera: Camera, afloat: Afloat, seen: Rect, news: list[Pointer]) -> list[Pointer]:
    """The pointers to the ships outside the columns and doubled rows that are `seen`.

    A ship at which the `news` points needs no other, nor does one whose tag is in sight.
    """
    room, across, half = camera.room(), camera.across, camera.half
    middle_c, middle_y = camera.spot(room.center)
    groups: dict[tuple[bool, int, str], list[Bearing]] = {}
    for number in _between(seen, seen.unionall(afloat.bows), afloat.bows):
        piece = afloat.pieces[number]
        c, y = piece.pose.bow
        tagged = piece.glide[0] if piece.glide else afloat.hexes[number][1]
        if (news and news[0].spot == (c, y)) or seen.collidepoint(tagged):
            continue
        right, down = (c - middle_c) * across / room.width, (y - middle_y) * half / room.height
        boat = piece.card.role == "submarine"
        sector = _sector(right, down)
        angle = math.remainder(math.atan2(down, right) - sector * math.tau / _SECTORS, math.tau)
        bearing = Bearing(math.hypot(right, down), piece.name, angle, piece)
        groups.setdefault((not boat, sector, piece.nation if boat else ""), []).append(bearing)
    found = []
    for group in (part for key in sorted(groups) for part in _parted(groups[key])):
        group.sort(key=lambda each: each[:2])
        nearest, count = group[0].piece, len(group)
        names = ", ".join(ship_name(each.name) for each in group[:_NAMED_IN_TIP])
        text = names if count == 1 else _counted([each.piece for each in group])
        tip = names + "…" * (count > _NAMED_IN_TIP)
        found.append(Pointer(nearest.name, nearest.pose.bow, text, tip, CARD))
    return found


def _to_haunts(scene: Scene, seen: Rect) -> list[Pointer]:
    """A pointer to each small area in which a hidden boat can be, unless some of it is in sight."""
    found = []
    for name, box in scene.haunts.items():
        if not box.colliderect(seen):
            ship = ship_name(name)
            text, tip = _("{ship}?"), _("Where {ship} can be")
            words = text.format(ship=ship), tip.format(ship=ship)
            found.append(Pointer(f"haunt {name}", box.center, *words, haunts.EDGE))
    return found


def _to_exits(camera: Camera, scene: Scene) -> list[Pointer]:
    board, found = scene.chart.board, []
    for way in board.exits:
        spot = spot_beyond(board.area, way.edge, exits.abreast(board, camera.centre), _NAMED)
        (x, y), room = camera.pixel(spot), camera.room()
        past = {
            "6": y < room.top,
            "3": y > room.bottom,
            "4-5": x < room.left,
            "1-2": x > room.right,
        }
        if past[way.edge]:
            key, name = f"exit {way.edge} {way.side}", exits.name_of(way, scene)
            found.append(
                Pointer(key, spot, exits.short_name(way, scene), name, scene.chart.palette.goal)
            )
    return found


@lru_cache(maxsize=256)
def _chip(
    text: str, colour: Colour, face: Colour, angle: int, scale: float, lit: bool
) -> pygame.Surface:
    """A button with a bold arrow, at the end that is nearer to what it points at.

    It is dressed as a control and berthed against the board's edge, so as not to pass for a tag.
    """
    height, corner = round(_HEIGHT * scale), round(3 * scale)
    words = lettering.rendered(text, "display", round(12 * scale), theme.TEXT)
    size = (words.width + height + height // 2, height)
    chip = shapes.rounded(size, corner, theme.blend(face[:3], theme.WHITE, 0.15 * lit)).copy()
    chip.blit(shapes.rounded(size, corner, (*CARD, 110), 1))
    eastward = 0 < angle < 180
    centre = (size[0] - height * 0.55 if eastward else height * 0.55, height / 2)

    def arrow(large: pygame.Surface) -> None:
        middle = large.get_rect().center
        corners = [shapes.toward(middle, angle + turn, out * large.width) for turn, out in _ARROW]
        pygame.draw.polygon(large, colour, corners)

    shapes.centred(chip, shapes.smooth((height, height), arrow, colour), centre)
    left = height * 2 // 5 if eastward else height + height // 8
    chip.blit(words, words.get_rect(left=left, centery=height // 2))
    return chip


def _berth(place: Rect, room: Rect, taken: list[Rect], tries: int) -> Rect | None:
    """The nearest free place along the edge of the room."""
    level = place.top <= room.top or place.bottom >= room.bottom
    step = place.height // 2
    for steps in range(tries):
        for way in (steps * step, -steps * step):
            moved = (place.move(way, 0) if level else place.move(0, way)).clamp(room)
            if moved.inflate(2 * _APART, 2 * _APART).collidelist(taken) < 0:
                return moved
    return None


def _far_berth(place: Rect, room: Rect, taken: list[Rect]) -> Rect | None:
    """A free place anywhere near, or else above the buttons, which may fill the lower edge."""
    for rows in (0, 2, 4):
        above = Rect(room.topleft, (room.width, max(place.h, room.height - rows * place.h)))
        if found := _berth(place.clamp(above), above, taken, 40):
            return found
    return None


def _above_any_shelf(camera: Camera) -> Camera:
    """The camera, with its room ending at anything that covers the whole foot of the board."""
    frame = camera.frame
    for rect in camera.obstacles:
        if (rect.width, rect.bottom) == (frame.width, frame.bottom):
            camera = copy(camera)
            camera.footroom = rect.height + _APART
    return camera


def draw(
    gui: Gui,
    camera: Camera,
    scene: Scene,
    afloat: Afloat,
    needed: list[Spot],
    callouts: list[Callout],
    follow: Callable[[list[Spot]], object],
) -> None:
    """Draw the pointers. None covers a ship, or a `needed` hex that the player may click."""
    camera = _above_any_shelf(camera)
    room, taken = camera.room(), list(camera.obstacles)
    if min(room.size) < 4 * gui.px(_HEIGHT):
        return
    news, seen = _to_news(camera, callouts), _in_view(camera, 1, 1)
    boats, ships = _to_haunts(scene, seen), _to_ships(camera, afloat, seen, news)
    running = _to_threats(camera, afloat, seen)
    if not (found := (*running, *news, *_to_exits(camera, scene), *boats, *ships)):
        return
    taken += camera.places(needed, camera.half + 1)
    wrecks = seen.collideobjectsall(afloat.wrecks)
    reach = seen.inflate(4, 8)  # A stern can show while her bow is well outside.
    near = _between(_in_view(camera, *_MIDDLE).inflate(-2, -4), reach, afloat.bows)
    if torpedoes := reach.collideobjectsall(afloat.torpedoes):
        taken += camera.places((each.topleft for each in torpedoes), 2 * camera.half)
    taken += camera.places([at for number in near for at in afloat.hexes[number]], 3 * camera.half)
    rim = camera.places((wreck.topleft for wreck in wrecks), 2 * camera.half)
    rim += camera.places(scene.chart.compasses, engraving.ROSE * camera.half)
    tries = 8 if len(near) > _CROWD else 24
    for pointer in found:
        x, y = camera.pixel(pointer.spot)
        right, down, key = x - room.centerx, y - room.centery, f"{KEY} {pointer.key}"
        angle = round(math.degrees(math.atan2(right, -down)) / 15) * 15 % 360
        chip = _chip(
            pointer.text, pointer.colour, pointer.face, angle, gui.scale, gui.hovering(key)
        )
        share = 1 / max(1, abs(2 * right / room.width), abs(2 * down / room.height))
        at = (room.centerx + right * share, room.centery + down * share)
        wanted = chip.get_rect(center=at).clamp(room)
        if place := _berth(wanted, room, taken + rim, tries) or _far_berth(wanted, room, taken):
            gui.surface.blit(chip, place)
            taken.append(place)
            gui.control(
                key,
                Rect([round(n / gui.scale) for n in place]),
                click=partial(_clicked, follow, pointer.spot),
                tip=_("Off screen: {what}. Click to look.").format(what=pointer.tip),
                focusable=False,
            )


def _clicked(follow: Callable[[list[Spot]], object], spot: Spot, *_click: object) -> None:
    follow([spot])
