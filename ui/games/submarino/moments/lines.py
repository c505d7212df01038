"""The running account of a turn: a line for each deed and its outcome, with a mark and a weight."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal, NamedTuple

from pygame import Rect

from engine.games.submarino.model.events import (
    Event,
    attacks,
    battle,
    damage,
    moves,
    searches,
    torpedoes,
)
from engine.games.submarino.model.views import View
from engine.games.submarino.model.vocabulary import torpedo_side
from ui.games.submarino.moments.cards import COLOURS, favoured_by, news_colour
from ui.games.submarino.moments.causes import Causes
from ui.games.submarino.moments.choosing import GUNS, RADAR, SONAR, Kind, kind_of
from ui.games.submarino.moments.gaps import Survey
from ui.games.submarino.moments.rolls import faces_of
from ui.games.submarino.moments.steps import steps_of
from ui.games.submarino.moments.telling import told
from ui.games.submarino.words.events import plain_text, routine, working_text
from ui.games.submarino.words.names import capitalised, listed, ship_name
from ui.games.submarino.words.readings import Reading, readings
from ui.games.submarino.words.report.attacks import releases
from ui.games.submarino.words.report.items import Turn
from ui.games.submarino.words.report.movements import contacts
from ui.games.submarino.words.report.torpedoes import launches
from ui.kit import dice, theme
from ui.kit.gui import Gui
from ui.kit.theme import Colour, Style
from ui.words.language import _, ngettext

Weight = Literal["grave", "plain", "quiet"]
OpenChart = Callable[[list[Reading]], object]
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
# `steps_of` sums these up, or else the board shows them well enough.
_LEFT_TO_THE_LOG = (
    attacks.WeaponsBurst
    | moves.Moved
    | moves.ConvoyMoves
    | moves.DepthChanged
    | moves.PowerSpent
    | torpedoes.TorpedoSpent
    | torpedoes.Reloaded
)
_RUNS_PAST = torpedoes.TorpedoMissed | torpedoes.TorpedoPassed
_MOST_DICE = 2  # Beside a line that tells of several rolls.
_INDENT = 28
_DIE = 16


class Entry(NamedTuple):
    """A line, ready to draw. The `tip` gives the log's line, and the `used` cells decided it."""

    text: str
    mark: str = "note"
    weight: Weight = "quiet"
    colour: Colour = theme.FAINT
    secret: bool = False
    faces: tuple[int, ...] = ()
    used: Sequence[Reading] = ()
    tip: str = ""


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


def _topic(event: Event, causes: Causes) -> object:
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
    if isinstance(event, _RUNS_PAST):
        return event.turn, "past", event.ship, causes.agent(event)
    if isinstance(event, torpedoes.Launched):
        return event.turn, "salvo", event.ship
    if isinstance(event, torpedoes.TorpedoShown):
        return event.turn, "wakes", torpedo_side(event.torpedo)
    return id(event)


def _run_past(count: int, firer: str, ship: str) -> str:
    text = _("{count} torpedoes run past {ship}.")
    if firer:
        text = _("{count} torpedoes from {boat} run past {ship}.")
    return text.format(count=count, boat=ship_name(firer), ship=ship_name(ship))


def lines_of(view: View, events: Sequence[Event], causes: Causes) -> list[tuple[list[Event], str]]:
    """Each line, after the events that it tells of. An attack, a salvo and the searches get one."""
    topics: dict[object, list[Event]] = {}
    found = {event.found for event in events if isinstance(event, SONAR | RADAR)}
    for event in events:
        retold = isinstance(event, searches.Sighted) and event.ship in found
        if not (retold or isinstance(event, _LEFT_TO_THE_LOG)):
            topics.setdefault(_topic(event, causes), []).append(event)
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
        elif len(alike) > 1 and isinstance(alike[0], _RUNS_PAST):
            lines.append((alike, _run_past(len(alike), causes.agent(alike[0]), alike[0].ship)))
        elif len(alike) > 1:
            lines.append((alike, _("{count} searches find nothing.").format(count=len(alike))))
        elif text := told(alike[0], causes):
            lines.append((alike, text))
    return lines


def _entry(view: View, told_of: Sequence[Event], text: str, causes: Causes) -> Entry:
    event, weight = told_of[0], weight_of(told_of[0])
    favoured = favoured_by(event, causes) if weight != "quiet" else None
    colour = news_colour(favoured, view.viewer, _colour(event, weight))
    entry = Entry(text, mark_of(event), weight, colour, not event.public)
    if len(told_of) > 1 and not isinstance(event, _RUNS_PAST):
        return entry
    used = [reading for each in told_of for reading in readings(each, view.charts)]
    click = _("Show the chart and the cell that was used") if used else ""
    logged = ((plain_text(each), capitalised(working_text(each))) for each in told_of)
    tip = [*(line for lines in logged for line in lines if line != text), click]
    faces = tuple(face for each in told_of for face in faces_of(each))
    faces = faces if len(told_of) == 1 or len(faces) <= _MOST_DICE else ()
    return entry._replace(faces=faces, used=used, tip="\n".join(filter(None, tip)))


def _step(event: Event, text: str) -> Entry:
    mark = "ship" if isinstance(event, moves.Event) else mark_of(event)
    return Entry(text, mark, "plain", theme.MUTED, not event.public)


def entries_of(view: View, events: Sequence[Event], causes: Causes, survey: Survey) -> list[Entry]:
    """The lines of one phase, in order. The torpedoes that only run on come last."""
    order = {id(event): number for number, event in enumerate(events)}
    order |= {id(e): len(events) for e in events if isinstance(e, torpedoes.TorpedoTrack)}
    news = [e for e in events if not (routine(e) or isinstance(e, battle.TurnBegan))]
    lines = lines_of(view, news, causes)
    entries = [(alike[0], _entry(view, alike, text, causes)) for alike, text in lines]
    entries += [(event, _step(event, text)) for event, text in steps_of(view, events, survey)]
    return [entry for _event, entry in sorted(entries, key=lambda each: order[id(each[0])])]


def _setting(entry: Entry, width: int) -> tuple[Style, int, int]:
    """A line's type, the space over and under it, and the width of its words."""
    style, pad = (theme.BUTTON, 6) if entry.weight == "grave" else (theme.SMALL, 3)
    return style, pad, width - _INDENT - 6 - (len(entry.faces) + entry.secret) * (_DIE + 4)


def height_of(gui: Gui, entry: Entry, width: int) -> int:
    style, pad, room = _setting(entry, width)
    return len(gui.wrap(entry.text, room, style)) * style.line + 2 * pad


def draw_entry(gui: Gui, row: Rect, key: str, entry: Entry, open_chart: OpenChart) -> None:
    """A line's tooltip gives its working, and a click opens the chart that decided it."""
    (style, pad, width), grave = _setting(entry, row.width), entry.weight == "grave"
    if (lit := gui.hovering(key)) or grave:
        gui.box(row, (*entry.colour[:3], 64 if lit else 34), 4)
    size, middle = 20 if grave else 16, row.top + pad + style.line // 2
    place = Rect(0, 0, size, size).move_to(center=(row.left + 14, middle))
    gui.picture(f"moments/marks/{entry.mark}", place, (("#ff00ff", entry.colour),))
    ink = theme.MUTED if entry.weight == "quiet" else theme.TEXT
    gui.paragraph(entry.text, Rect(row.left + _INDENT, row.top + pad, width, 0), style, ink)
    _signs(gui, Rect(row.right - 5 - _DIE, middle - _DIE // 2, _DIE, _DIE), entry)
    if entry.used:
        gui.control(key, row, partial(open_chart, [*entry.used]), tip=entry.tip)
    else:
        gui.explain(row, entry.tip)


def _signs(gui: Gui, last: Rect, entry: Entry) -> None:
    """Draw a line's dice so that they end in `last`, after a crossed eye if it is a secret."""
    faces = entry.faces
    for number, (face, dye) in enumerate(zip(faces, dice.dyes(len(faces)), strict=False), 1):
        place = gui.pixels(last.move((number - len(faces)) * (_DIE + 2), 0))
        gui.surface.blit(dice.flat(face, gui.px(_DIE), dye), place)
    if entry.secret:
        gui.icon("hidden", last.move(-len(faces) * (_DIE + 2), 0), theme.MUTED)
