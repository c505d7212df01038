"""The running account of a turn: a line for each deed and its outcome, with a mark and a weight."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal, NamedTuple

from pygame import Rect

from engine.games.submarino.model.events import Event, attacks, damage, moves, searches, torpedoes
from engine.games.submarino.model.views import View
from engine.games.submarino.model.vocabulary import torpedo_side
from ui.games.submarino.moments.cards import COLOURS
from ui.games.submarino.moments.causes import Causes
from ui.games.submarino.moments.choosing import GUNS, RADAR, SONAR, Kind, kind_of
from ui.games.submarino.moments.rolls import faces_of
from ui.games.submarino.moments.telling import told
from ui.games.submarino.words.events import working_text
from ui.games.submarino.words.names import capitalised, listed, ship_name
from ui.games.submarino.words.readings import Reading, readings
from ui.games.submarino.words.report.attacks import releases
from ui.games.submarino.words.report.items import Turn
from ui.games.submarino.words.report.movements import contacts
from ui.games.submarino.words.report.torpedoes import launches
from ui.kit import art, dice, theme
from ui.kit.column import Column
from ui.kit.gui import Gui
from ui.kit.theme import Colour
from ui.words.language import _, ngettext

Weight = Literal["grave", "plain", "quiet"]
_MARKS: tuple[tuple[str, tuple[type, ...]], ...] = (
    ("sinking", (damage.Sunk, damage.LostSecretly, damage.Crushed, attacks.Wreckage)),
    ("miss", (torpedoes.TorpedoMissed, torpedoes.TorpedoPassed, torpedoes.TorpedoFoxed)),
    ("dud", (torpedoes.TorpedoDud, torpedoes.TorpedoUnarmed, torpedoes.TorpedoFailed)),
    ("dud", (torpedoes.DudFelt,)),
    ("hit", (torpedoes.TorpedoHit, torpedoes.TorpedoExploded, attacks.HedgehogHit)),
    ("hit", (damage.Collision, damage.Damaged, damage.Rammed, damage.Holed, damage.CargoBurns)),
    ("torpedo", (torpedoes.TorpedoEvent, torpedoes.TubeWork, torpedoes.FiredUnaimed)),
    ("gun", (attacks.Gunfire, attacks.Shelled)),
    ("charge", (attacks.WeaponsLaid, attacks.WeaponsBurst, attacks.BoatAttacked, attacks.Hunt)),
    ("charge", (attacks.AirAttacked, attacks.AttackVoid, attacks.ChargeReset)),
    ("contact", (searches.Sighted, torpedoes.AimedAt)),
    ("lost", (searches.ContactLost,)),
    ("search", (searches.SonarSearch, searches.TwoDiceSonar)),
    ("search", (searches.RadarSearch, searches.RadarSweep)),
    ("light", (searches.StarShell,)),
    ("up", (moves.Surfaced, damage.ForcedUp)),
    ("down", (moves.Submerged, damage.HullHeld)),
    ("flag", (moves.Exited,)),
    ("ship", (moves.EvasionRoll, damage.Stopped, damage.UnderWay)),
)
_GRAVE: tuple[Kind, ...] = ("sinking", "hit", "dud", "forced up", "goal")
# The board shows these well enough, and Events lists them with their codes.
_LEFT_TO_THE_LOG = (
    moves.Moved
    | moves.ConvoyMoves
    | moves.DepthChanged
    | moves.PowerSpent
    | torpedoes.TorpedoSpent
    | torpedoes.Reloaded
)
_INDENT = 28
_DIE = 16


class Entry(NamedTuple):
    """A line, with its first event. The `tip` gives the working behind the `used` cells."""

    event: Event
    text: str
    faces: tuple[int, ...]
    used: list[Reading]
    tip: str


def mark_of(event: Event) -> str:
    return next((mark for mark, types in _MARKS if isinstance(event, types)), "note")


def weight_of(event: Event) -> Weight:
    if (
        isinstance(event, SONAR | RADAR)
        and event.found
        and not (isinstance(event, SONAR) and event.target)
    ):
        return "grave"
    if kind_of(event, "public") in _GRAVE or isinstance(event, damage.Stopped | searches.Sighted):
        return "grave"
    failed = (isinstance(event, SONAR | RADAR) and not event.found) or (
        isinstance(event, GUNS | attacks.AswRoll | attacks.AswHits) and not event.harm
    )
    return "quiet" if failed or isinstance(event, moves.HeldOn) else "plain"


def _colour(event: Event, weight: Weight) -> Colour:
    if weight == "quiet":
        return theme.FAINT
    kind = "hit" if mark_of(event) == "hit" else kind_of(event, "public")
    return COLOURS[kind] if kind else theme.WARNING if weight == "grave" else theme.MUTED


def _topic(event: Event) -> object:
    """What an event shares with the others that one line tells of."""
    if isinstance(event, SONAR | RADAR) and not event.found:
        held = isinstance(event, SONAR) and event.target
        return id(event) if held else (event.turn, "search")
    if isinstance(event, attacks.WeaponsLaid):
        return event.turn, "attack", event.ship
    if isinstance(event, attacks.ChargeReset):
        return event.turn, "setting", event.ship
    if isinstance(event, searches.StarShell):
        return event.turn, "light"
    if isinstance(event, torpedoes.Launched):
        return event.turn, "salvo", event.ship
    if isinstance(event, torpedoes.TorpedoShown):
        return event.turn, "wakes", torpedo_side(event.torpedo)
    return id(event)


def lines_of(view: View, events: Sequence[Event], causes: Causes) -> list[tuple[list[Event], str]]:
    """Each line, after the events that it tells of. An attack, a salvo and the searches get one."""
    topics: dict[object, list[Event]] = {}
    found = {event.found for event in events if isinstance(event, SONAR | RADAR)}
    for event in events:
        retold = isinstance(event, searches.Sighted) and event.ship in found
        if not (retold or isinstance(event, _LEFT_TO_THE_LOG)):
            topics.setdefault(_topic(event), []).append(event)
    lines = []
    for alike in topics.values():
        turn = Turn(view, alike)
        changed = isinstance(alike[0], searches.ContactLost)
        change = contacts(turn) if changed else ()
        if summary := [*releases(turn), *launches(turn), *change]:
            lines.append((alike, summary[0].text))
        elif len(resets := turn.of(attacks.ChargeReset)) > 1:
            depths = listed([*map(str, sorted({reset.depth for reset in resets}))])
            text = _("{ship} sets {count} charges to {depths} ft.")
            ship = ship_name(resets[0].ship)
            lines.append((alike, text.format(ship=ship, count=len(resets), depths=depths)))
        elif shells := len(turn.of(searches.StarShell)):
            text = ngettext("A star shell goes up.", "{n} star shells go up.", shells)
            lines.append((alike, text.format(n=shells)))
        elif turn.of(attacks.WeaponsBurst) and view.viewer == "submarine":
            lines.append((alike, _("The attacks go off.")))
        elif len(alike) > 1:
            lines.append((alike, _("{count} searches find nothing.").format(count=len(alike))))
        elif text := told(alike[0], causes):
            lines.append((alike, text))
    return lines


def entries_of(view: View, events: Sequence[Event], causes: Causes) -> list[Entry]:
    entries = []
    for (event, *more), text in lines_of(view, events, causes):
        faces, used = ((), []) if more else (faces_of(event), readings(event, view.charts))
        tip = _("Show the chart and the cell that was used"), capitalised(working_text(event))
        entries.append(Entry(event, text, faces, used, "\n".join(tip)))
    return entries


def draw_entries(
    column: Column, entries: Sequence[Entry], open_chart: Callable[[list[Reading]], object]
) -> None:
    """A line's tooltip gives its working, and a click opens the chart that decided it."""
    gui = column.gui
    for event, text, faces, used, tip in entries:
        key = f"event {event.turn} {event.phase} {column.rect.height}"
        row = _line(column, event, text, faces, gui.hovering(key))
        if used and gui.visible(row):
            gui.control(key, row, partial(open_chart, used), tip=tip)


def _line(column: Column, event: Event, text: str, faces: tuple[int, ...], lit: bool) -> Rect:
    gui, weight = column.gui, weight_of(event)
    grave, colour = weight == "grave", _colour(event, weight)
    style, pad = (theme.BUTTON, 6) if grave else (theme.SMALL, 3)
    width = column.width - _INDENT - 6 - (len(faces) + (not event.public)) * (_DIE + 2)
    row = column.take(len(gui.wrap(text, width, style)) * style.line + 2 * pad, 2)
    if grave or lit:
        gui.box(row, (*colour[:3], 64 if lit else 34), 4)
    size, middle = 20 if grave else 16, row.top + pad + style.line // 2
    place = gui.pixels(Rect(0, 0, size, size).move_to(center=(row.left + 14, middle)))
    mark = art.picture(f"moments/marks/{mark_of(event)}", place.size, (("#ff00ff", colour),))
    gui.surface.blit(mark, place)
    ink = theme.MUTED if weight == "quiet" else theme.TEXT
    gui.paragraph(text, Rect(row.left + _INDENT, row.top + pad, width, 0), style, ink)
    _signs(gui, Rect(row.right - 5 - _DIE, middle - _DIE // 2, _DIE, _DIE), event, faces)
    return row


def _signs(gui: Gui, last: Rect, event: Event, faces: tuple[int, ...]) -> None:
    """Draw a line's dice so that they end in `last`, after a crossed eye if it is a secret."""
    for number, (face, dye) in enumerate(zip(faces, dice.dyes(len(faces)), strict=False), 1):
        place = gui.pixels(last.move((number - len(faces)) * (_DIE + 2), 0))
        gui.surface.blit(dice.flat(face, gui.px(_DIE), dye), place)
    if not event.public:
        gui.icon("hidden", last.move(-len(faces) * (_DIE + 2), 0), theme.MUTED)
