"""Who takes part in the action in hand: their pictures on the panel, and their marks at sea."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import pygame
from pygame import Rect

from ui.games.submarino.board.camera import Spot
from ui.games.submarino.board.hulls import Hull, hull_of
from ui.games.submarino.board.painter import Painter
from ui.games.submarino.board.scene import Scene
from ui.games.submarino.moments import pictures
from ui.games.submarino.moments.deeds import Party, Role
from ui.games.submarino.words.goals import own_side
from ui.games.submarino.words.names import ship_name
from ui.games.submarino.words.victory import SIDE_NAMES
from ui.kit import paperwork, plates, shapes, theme
from ui.kit.gui import Gui
from ui.kit.stage import Stage
from ui.kit.theme import Colour, Style
from ui.words.language import N_, _

HEIGHT = 132
_BAND, _WORDS, _BETWEEN = 20, 40, 6
OWN, ENEMY = (134, 196, 255), (255, 138, 122)
_ROLES: dict[Role, str] = {
    "plans": N_("Giving orders"),
    "stands": N_("No contact"),
    "moves": N_("On the move"),
    "attacks": N_("Attacker"),
    "searches": N_("Searching"),
    "target": N_("Target"),
    "found": N_("Sighted"),
    "hunted": N_("Hunted"),
    "lost": N_("Hidden again"),
    "concerned": N_("Report"),
}
# What a party is, if she is the viewer's and if she is the enemy's.
_WHOSE = {
    "submarine": (N_("Your submarine"), N_("Enemy submarine")),
    "escort": (N_("Your escort"), N_("Enemy escort")),
    "merchant": (N_("Your merchant"), N_("Enemy merchant")),
    "convoy": (N_("Your ships"), N_("Enemy ships")),
    "torpedo": (N_("Fired by your side"), N_("Fired by the enemy")),
    "unseen submarine": (N_("Your submarines"), N_("Enemy submarines")),
    "unseen escort": (N_("Your escorts"), N_("Enemy escorts")),
}


class _Look(NamedTuple):
    kind: str
    hull: Hull
    night: bool
    submerged: bool = False


def colour_of(party: Party, scene: Scene) -> Colour:
    """The viewer's side is blue and the enemy red. An onlooker sees the submarines in red."""
    return OWN if party.side == (own_side(scene.viewer) or "escort") else ENEMY


@lru_cache(maxsize=16)
def _picture(size: tuple[int, int], look: _Look) -> pygame.Surface:
    stage, ship = Stage(pygame.Surface(size)), pictures.Sitter(look.hull, look.night)
    if look.kind == "torpedo":
        pictures.running(stage, ship)
    elif look.kind == "unseen":
        pictures.searching(stage, 0, ship, sonar=False)
    else:
        pictures.sitting(stage, ship, submerged=look.submerged, convoy=look.kind == "convoy")
    return stage.surface


def _fitted(gui: Gui, text: str, rect: Rect, style: Style, colour: Colour) -> None:
    """A ship's name may be of any length, so a line shrinks a little and is then cut short."""
    styles = [style._replace(size=style.size - less) for less in range(4)]
    style = next((s for s in styles if gui.measure(text, s) <= rect.width - 2), styles[-1])
    gui.text(paperwork.cut(gui, text, rect.width, style), rect, style, colour)


def _draw_party(gui: Gui, rect: Rect, party: Party, scene: Scene) -> None:
    nation, card = scene.known.get(party.ship, ("", None))
    piece, role = scene.pieces.get(party.ship), card.role if card else ""
    submerged = role == "submarine" and not (piece and piece.surfaced)
    hull = hull_of(card, nation) if card else "freighter"
    convoy = [p for p in scene.pieces.values() if p.card.role in ("merchant", "capital")]
    kind = party.kind
    if kind == "convoy" and convoy:
        hull, kind = hull_of(convoy[0].card), kind if len(convoy) > 1 else "ship"
    gui.plate(rect, plates.CARD)
    band = Rect(rect.left + 1, rect.top + 1, rect.width - 2, _BAND)
    gui.box(band, colour_of(party, scene), 2)
    label = party.note or _(_ROLES[party.role])
    _fitted(gui, label.upper(), band.inflate(-14, 0), theme.SECTION, theme.NAVY)
    picture = gui.pixels(Rect(band.bottomleft, (band.width, rect.height - _BAND - _WORDS - 2)))
    look = _Look(kind, hull, scene.chart.night, submerged)
    gui.surface.blit(_picture(picture.size, look), picture)
    unnamed = {"convoy": _("The convoy"), "torpedo": _("Torpedo"), "unseen": _("Out of sight")}
    line = Rect(rect.left + 8, rect.bottom - _WORDS + 2, rect.width - 14, 19)
    _fitted(gui, unnamed.get(party.kind) or ship_name(party.ship), line, theme.COMMAND, theme.WHITE)
    me = own_side(scene.viewer)
    what = {"ship": role, "unseen": f"unseen {party.side}"}.get(party.kind, party.kind)
    either = _WHOSE.get(what, (N_("Your ship"), N_("Enemy ship")))
    whose = either[party.side != me] if me else SIDE_NAMES[party.side]
    _fitted(gui, _(whose), line.move(0, 17), theme.SMALL, colour_of(party, scene))


def draw_cast(gui: Gui, rect: Rect, parties: Sequence[Party], scene: Scene) -> None:
    """Draw one party across a place, or two side by side with an arrow from the first."""
    width = (rect.width + _BETWEEN) // len(parties) - _BETWEEN
    for number, party in enumerate(parties):
        left = rect.right - width if number else rect.left
        _draw_party(gui, Rect(left, rect.top, width, rect.height), party, scene)
    if len(parties) > 1 and parties[0].role != "stands":
        arrow = Rect(0, 0, 24, 24).move_to(center=(rect.centerx, rect.centery - 10))
        gui.box(arrow, theme.NAVY, 12)
        gui.icon("next", arrow.inflate(-6, -6), theme.WHITE)


def _bracket(painter: Painter, span: Sequence[Spot], colour: Colour) -> None:
    """Mark the four corners of a stretch of water."""
    (left, top), (right, bottom) = map(painter.pixel, span)
    arm = 16 * painter.scale
    for (x, across), (y, down) in product(
        ((left, arm), (right, -arm)), ((top, arm), (bottom, -arm))
    ):
        corner = [(x + across, y), (x, y), (x, y + down)]
        shapes.line(painter.surface, theme.NAVY, corner, 4.5 * painter.scale)
        shapes.line(painter.surface, colour, corner, 2.5 * painter.scale)


def mark_cast(painter: Painter, parties: Sequence[Party], scene: Scene) -> None:
    """Mark each party that is on the board, and any running torpedo, in the pictures' colours."""
    for party in parties:
        if party.span:
            _bracket(painter, party.span, colour_of(party, scene))
        elif (piece := scene.pieces.get(party.ship)) and piece.status != "exited":
            boat = piece.card.role == "submarine"
            painter.outline(piece.name, piece.pose, colour_of(party, scene), boat=boat)
    for runner in scene.runners.values():
        if runner.glide and parties:
            radius = round(max(painter.half, 12 * painter.scale))
            halo = shapes.disc(radius, (*colour_of(parties[0], scene), 70))
            painter.stamp(halo, runner.glide)
