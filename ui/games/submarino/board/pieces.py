"""Draws a scene's counters and markers."""

from collections import defaultdict
from collections.abc import Sequence

import pygame

from engine.games.submarino.board.poses import Pose
from engine.games.submarino.model.vocabulary import IN_PLAY
from ui.games.submarino.board import art, counters
from ui.games.submarino.board.berths import Berth, berths, slides
from ui.games.submarino.board.camera import Spot
from ui.games.submarino.board.counters import marker
from ui.games.submarino.board.knots import Knot, knots
from ui.games.submarino.board.labels import Rank
from ui.games.submarino.board.painter import Painter
from ui.games.submarino.board.patterns import draw_earlier, draw_markers
from ui.games.submarino.board.scene import Piece, Runner, Scene
from ui.games.submarino.words.names import depth_text, initialled, ship_name, term
from ui.games.submarino.words.plotting import depths_text
from ui.kit import shapes, theme
from ui.kit.shapes import Point
from ui.words.language import _, ngettext

FOAM = (214, 234, 246)
FIRE = (255, 150, 50)
STARLIGHT = (255, 246, 206)
_TURN_STEP = 6  # Degrees: a pivoting counter is drawn at so many angles only.
_LISTS_FROM = 0.5  # The share of her strength that a ship has lost when she begins to list.
_NAMED_FROM = {Rank.ASIDE: 12, Rank.WARSHIP: 6, Rank.BOAT: 0}  # Half a hex, in points.
_FEW = 8  # Among so few ships, a warship has room for her name at any zoom.
_NUMBERED_FROM = 6  # Between this and her name's size, a merchant's counter bears her number.
_TAG_GAP = 1.25  # In half hexes, from the middle of a ship's hex to her tag.
_SMALL = 0.85  # The size of a counter that makes way for another.
_HEMMED_IN = 0.62  # Her size with no room on either side, where she would hide a whole ship.
_BYSTANDER = 0.87  # That of a bystander in a knot, so that water shows between the counters.
_ASIDE = 1.45  # In half hexes: how far it is slid, if a ship lies over her whole length.
_ABREAST = 0.48  # In half hexes: the gap between torpedoes that share a hex.
_MOST_ABREAST = 3
_ALONGSIDE = 1.15  # In half hexes: how far a torpedo is slid from under a ship in its hex.
_KNOT_GAP = 2  # In hexes. From far out it is one more.
_TANGLE = 3  # In a knot of so many ships, the bystanders are smaller, and none has a wake.
_HUNTING = 3  # Within so many hexes of a boat, a warship is named at any zoom.
_LEAST_TORPEDO = 13  # Half a hex, in points. On smaller hexes a torpedo stays this large.
_QUIET_TAG = (8, 18, 32, 150)
_ENEMY_TAG = (255, 172, 156)


def draw_water(painter: Painter, scene: Scene) -> None:
    """What lies under everything else: star shells, oil and wrecks."""
    half = painter.half
    for at in filter(painter.sees, dict.fromkeys(scene.star_shells)):
        painter.stamp(marker(("star-shell",), painter.at_least(8)), at)
    for piece in [p for p in scene.pieces.values() if p.ablaze or p.damage or p.status == "sunk"]:
        if not painter.sees(piece.pose.bow):
            continue
        middle, angle = _lie(painter, piece)
        if piece.status == "sunk":
            painter.put(marker(("oil",), half, angle), middle)
            wreck = piece.look(False)._replace(state="sunk")
            painter.put(counters.ship_counter(wreck, painter.counter_half, angle), middle)
        elif piece.status in IN_PLAY:
            painter.put(marker(("oil",), half, angle), shapes.toward(middle, angle, -0.7 * half))


def _lie(painter: Painter, piece: Piece) -> tuple[Point, int]:
    """The middle of a ship's counter, and the angle at which it is drawn."""
    bow, angle = piece.glide or (piece.pose.bow, 60 * piece.pose.heading)
    return painter.middle(bow, angle), round(angle / _TURN_STEP) * _TURN_STEP % 360


def draw_counters(painter: Painter, scene: Scene, aiming: bool = False) -> None:
    """While the player is `aiming` new torpedoes, those that are running are faded."""
    for piece, _turn in scene.last_seen.values():
        painter.counter(piece.look(False)._replace(state="lost"), piece.pose)
        painter.keep_clear(piece.pose.hexes)
        depths = scene.depths.get(piece.name, "")
        where = _("surfaced") if depths == depths_text([0]) else depths
        text = " ".join((_("{ship}?").format(ship=ship_name(piece.name)), where)).strip()
        painter.tag(piece.pose.stern, text, art.ECHO, below=_astern(piece.pose), rank=Rank.BOAT)
    shown = [
        piece
        for piece in scene.pieces.values()
        if piece.status in IN_PLAY
        and painter.sees(piece.glide[0] if piece.glide else piece.pose.bow)
    ]
    above = [piece for piece in shown if piece.surfaced]
    knotted = knots(shown, _KNOT_GAP + painter.far_out)
    if not painter.far_out:
        for piece in shown:
            if piece.glide or len(knotted.get(piece.name, ())) < _TANGLE:
                _draw_wake(painter, piece, scene.wakes.get(piece.name, ()))
    hemmed_in = _draw_torpedoes(painter, scene, shown, aiming)
    _draw_ships(painter, scene, shown, knotted)
    for image, middle in hemmed_in:
        painter.put(image, middle)
    for piece in above:
        if _smoking(piece) and not piece.fading:
            _draw_smoke(painter, piece)
    if scene.drafted is None:
        draw_markers(
            painter, [("heavy" if m.heavy else m.weapon, m.at) for m in scene.markers], laid=True
        )
    else:
        draw_earlier(painter, [marker.at for marker in scene.markers])
        painter.keep_clear(scene.drafted)


def _draw_ships(
    painter: Painter, scene: Scene, shown: list[Piece], knotted: dict[str, Knot]
) -> None:
    """A counter that has made way lies on top. Next come those that matter most."""
    making_way = berths(shown, scene.boat_in_hand)
    sides = slides(shown, making_way)
    boats = [piece.pose for piece in shown if piece.card.role == "submarine"]

    def layer(piece: Piece) -> tuple[bool, ...]:
        name, capital = piece.name, piece.card.role == "capital"
        return name in making_way, piece.surfaced, name in scene.foremost, capital

    for piece in sorted(shown, key=layer):
        berth, side = making_way.get(piece.name), sides.get(piece.name, 0)
        _draw_piece(painter, scene, piece, berth, side, knotted.get(piece.name, []), boats)


def _draw_wake(painter: Painter, piece: Piece, hexes: Sequence[Spot]) -> None:
    """Draw foam astern of a ship that has moved, or the way that a submerged boat came."""
    if piece.status != "under way" or not (hexes or piece.glide):
        return
    if piece.surfaced:
        middle, angle = _lie(painter, piece)
        astern = shapes.toward(middle, angle, -3.8 * painter.half)
        painter.put(marker(("wake",), painter.half, angle), astern)
    else:
        painter.path(hexes, (*FOAM, 110), 2, dotted=True)


def _look(piece: Piece, hunted: bool) -> art.Look:
    look = piece.look(False)
    if look.state == "submerged":
        state: art.State = "contact" if hunted else "submerged"
        return look._replace(state=state, band=art.band_of(piece.depth))
    return look._replace(listing=True) if piece.damage >= _LISTS_FROM else look


def _draw_piece(
    painter: Painter,
    scene: Scene,
    piece: Piece,
    berth: Berth | None,
    side: int,
    knot: Knot,
    boats: list[Pose],
) -> None:
    hunted = not piece.surfaced and piece.name not in scene.own_boats
    (middle, angle), half = _lie(painter, piece), painter.counter_half
    aside = shapes.toward((0, 0), angle + 90, side * _ASIDE * half)
    if berth:
        x, y = painter.pixel(berth.at) if berth.alone else middle
        size = _HEMMED_IN if berth.aside and not side else _SMALL
        middle, half = (x + aside[0], y + aside[1]), round(size * half)
    look, rank = _look(piece, hunted), _rank(piece, piece.name in scene.foremost)
    if len(knot) >= _TANGLE and _is_bystander(piece, rank) and not berth:
        half = round(_BYSTANDER * half)
    few = rank is Rank.WARSHIP and len(scene.pieces) <= _FEW
    named = few or painter.half >= _NAMED_FROM[rank] * painter.scale
    if not named and rank is Rank.WARSHIP:
        named = any(piece.pose.range_to(boat) <= _HUNTING for boat in boats)
    numbered = not named and painter.half >= _NUMBERED_FROM * painter.scale
    image = (counters.hostile if scene.is_enemy(piece) else counters.ship_counter)(
        look, half, angle
    )
    if numbered and (number := initialled(piece.name)):
        image = counters.numbered(image, half, angle, number, round(10 * painter.scale))
    if piece.fading:
        image = pygame.transform.rotozoom(image, 14 * piece.fading, 1 - 0.3 * piece.fading)
        image.set_alpha(round(255 * (1 - piece.fading)))
    if side:
        painter.keep_box_clear(image.get_bounding_rect(250).move_to(center=middle))
    if hunted and not knot and piece.name not in scene.foremost:
        painter.put(marker(("echo",), half, angle), middle)
    if piece.foxer:
        foxer = marker(("foxer",), painter.at_least(8) * 0.7)
        painter.put(foxer, shapes.toward(middle, angle, -2.7 * half))
    painter.lay_counter(image, middle, piece.pose)
    painter.note_lie(piece.name, middle, half, angle)
    if named and not (piece.fading or (piece.glide and rank is Rank.ASIDE)):
        _name(painter, scene, piece, rank, berth, aside, knot)


def _is_bystander(piece: Piece, rank: Rank) -> bool:
    """Whether she is an escort that is not in action, and whose tag would give only her name."""
    plain = piece.status == "under way" and not piece.foxer
    return plain and rank is Rank.WARSHIP and piece.card.role == "escort"


def _rank(piece: Piece, foremost: bool) -> Rank:
    """Merchants lose their tags first as the board shrinks. Boats and ships in action keep them."""
    if foremost or piece.card.role == "submarine":
        return Rank.BOAT
    plain = piece.card.role == "merchant" and piece.status != "dead in water"
    return Rank.ASIDE if plain else Rank.WARSHIP


def _name(
    painter: Painter,
    scene: Scene,
    piece: Piece,
    rank: Rank,
    berth: Berth | None,
    aside: Point,
    knot: Knot,
) -> None:
    """Tag a ship, whose counter has been slid some pixels `aside`."""
    stopped, role = piece.status == "dead in water", piece.card.role
    words = [ship_name(piece.name)]
    # A long tag finds no room in a wolfpack, and the other boats' depths are not being chosen.
    if piece.depth and scene.boat_in_hand in ("", piece.name):
        words.append(depth_text(piece.depth))
    elif depths := scene.depths.get(piece.name):
        words.append(depths)
    if stopped:
        words.append(_("stopped"))
    if piece.foxer:
        words.append(term("foxer"))
    at: Spot
    text, at, below = " · ".join(words), piece.pose.stern, _astern(piece.pose)
    if piece.glide:
        at, below = piece.glide[0], -2 * _TAG_GAP
    elif berth and berth.at != at:
        at, below = berth.at, -below
    elif piece.surfaced and _smoking(piece):
        at, below = max(piece.pose.hexes, key=lambda each: each.y), _TAG_GAP  # Clear of her smoke.
    at = at[0] + aside[0] / painter.camera.across, at[1] + aside[1] / painter.half
    fan = None
    if knot and not piece.glide:
        others = [each for other in knot if other is not piece for each in other.pose.hexes]
        fan = painter.fan([at] if berth else piece.pose.hexes, others)
    if role == "merchant":
        ink, face = (theme.WARNING, theme.NAVY) if stopped else (theme.TEXT, _QUIET_TAG)
        # Among a few ships her tag looks as far for room as a warship's, and is not dropped.
        rank = max(rank, Rank.FIGHTER) if len(scene.pieces) <= _FEW else rank
        painter.tag(at, text, ink, face, below=below, rank=rank, fan=fan)
    else:
        stripe, rank = art.NATIONS[piece.nation][0], max(rank, Rank.FIGHTER)
        face = _ENEMY_TAG if scene.is_enemy(piece) else theme.PAPER
        painter.tag(at, text, theme.PRINT, face, below=below, rank=rank, stripe=stripe, fan=fan)


def _smoking(piece: Piece) -> bool:
    return piece.ablaze or piece.damage > 0 or piece.status == "dead in water"


def _draw_smoke(painter: Painter, piece: Piece) -> None:
    """Draw smoke, which grows with the damage and always drifts the same way."""
    middle, angle = _lie(painter, piece)
    bad = piece.damage >= _LISTS_FROM or piece.status == "dead in water"
    seat = shapes.toward(middle, angle, -0.5 * painter.half)
    painter.put(marker(("smoke",), painter.half * (1 if bad else 0.7)), seat)
    if piece.ablaze:
        painter.put(marker(("fire",), painter.half * (0.95 if bad else 0.7)), seat)


def _alongside(painter: Painter, runner: Runner, ships: dict[Spot, Piece]) -> tuple[Point, bool]:
    """Where a torpedo shows from under any ship in its hex, and whether another would hide it."""
    middle = painter.pixel(runner.place)
    if runner.glide or not (ship := ships.get(runner.place)):
        return middle, False
    beam, bearing = 60 * ship.pose.heading + 90, 30 * runner.spot.bearing
    # It comes out on the side that it is running to, or on either if it runs along her.
    sides = [side for side in (beam, beam + 180) if (side - bearing + 90) % 360 <= 180]
    for side in sides:
        beside = (shapes.toward(middle, side + by, 2 * painter.half) for by in (-30, 30))
        if not any(painter.camera.hex_at(each) in ships for each in beside):
            return shapes.toward(middle, side, _ALONGSIDE * painter.counter_half), False
    return shapes.toward(middle, sides[0], _ALONGSIDE * painter.counter_half), True


def _draw_torpedoes(
    painter: Painter, scene: Scene, shown: list[Piece], faint: bool
) -> list[tuple[pygame.Surface, Point]]:
    """Draw the torpedoes, which run under the ships. Return those that must lie on top to be seen.

    Those that share a hex lie side by side, and are counted if they do not all fit.
    """
    if not scene.runners:
        return []
    ships: dict[Spot, Piece] = {at: p for p in shown if not p.glide for at in p.pose.hexes}
    hemmed_in = []
    half = max(painter.half, round(_LEAST_TORPEDO * painter.scale))
    salvoes: defaultdict[Spot, list[Runner]] = defaultdict(list)
    for runner in scene.runners.values():
        salvoes[runner.place].append(runner)
        if runner.glide and not painter.far_out:
            painter.path([*runner.wake, runner.place], (*FOAM, 90), 2, dotted=True)
    for at in filter(painter.sees, salvoes):
        salvo = salvoes[at]
        abreast = min(len(salvo), _MOST_ABREAST)
        place, hidden = _alongside(painter, salvo[0], ships)
        for number, runner in enumerate(salvo):
            aside = (number % abreast - (abreast - 1) / 2) * _ABREAST * half
            middle = shapes.toward(place, 30 * salvo[0].spot.bearing + 90, aside)
            bearing, homes = runner.spot.bearing, runner.type in scene.acoustic
            astern = shapes.toward(middle, 30 * bearing, -1.4 * half)
            image = counters.torpedo_counter(half, bearing, runner.shallow, homes, runner.hidden)
            if faint:
                image = counters.faded(image)
            else:
                painter.put(marker(("bubbles",), half, 30 * bearing), astern)
            if hidden:
                hemmed_in.append((image, middle))
            else:
                painter.put(image, middle)
        painter.keep_clear([painter.camera.spot(place)])
        if (count := len(salvo)) > abreast and not salvo[0].glide:
            text = ngettext("{count} torpedo", "{count} torpedoes", count).format(count=count)
            painter.tag(at, text, below=_TAG_GAP, rank=Rank.WARSHIP)
    return hemmed_in


def _astern(pose: Pose) -> float:
    return -_TAG_GAP if pose.heading in (2, 3, 4) else _TAG_GAP


def label_astern(painter: Painter, pose: Pose, text: str) -> None:
    """Put a label astern of a ship, where it hides least of the water ahead of her."""
    painter.tag(pose.stern, text, below=_astern(pose))
