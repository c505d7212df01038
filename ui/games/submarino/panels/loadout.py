"""Choosing a boat's torpedoes at the set-up (§4.4.11, §41, §62)."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial

from pygame import Rect

from engine.games.submarino.model.charts import TorpedoCard
from engine.games.submarino.model.scenario import ShipEntry
from engine.games.submarino.model.views import View
from engine.games.submarino.rules import placement
from engine.games.submarino.rules.advanced import loads
from ui.games.submarino.panels.notes import rule_note, uncited
from ui.games.submarino.words.hints import torpedo_powers
from ui.games.submarino.words.meanings import torpedo_tip
from ui.games.submarino.words.names import card_name, term
from ui.kit import meters, theme
from ui.kit.column import Column
from ui.kit.gui import Button
from ui.kit.meters import Meter
from ui.words.language import _, pgettext

Load = tuple[str, ...]


def loadout(
    column: Column, view: View, entry: ShipEntry, load: Load, choose: Callable[[Load], object]
) -> None:
    carried, cards = placement.torpedoes_carried(entry), view.charts.torpedoes
    load, fixed = placement.full_load(entry, load), placement.fixed_slots(entry)
    short = _("she carries {count} (§62)").format(count=carried)
    column.heading(_("Torpedoes"), *uncited(short if entry.carried is not None else ""))
    for kind in entry.torpedoes:
        card, most = cards[kind], loads.rationed(view, entry, (kind,) * carried)
        choice = Button(
            f"torpedo {kind}",
            card_name(kind),
            partial(choose, _load_of(view, entry, kind)),
            load == most and kind in most,
            tip=torpedo_tip(card),
        )
        _torpedo_row(column, choice, card, cards.values())
    if advice := usual_load_text(view, entry):
        column.note(advice)
    if fixed:
        rule_note(
            column,
            _("Her stern tubes take only the {type} (§41.2).").format(
                type=card_name(entry.stern_torpedo)
            ),
        )
    if not entry.mixed_load or len(entry.torpedoes) < 2:
        return
    if not column.fold("mix", _("Mix the load"), opened=len({*load}) > 1):
        return
    column.note(_("Click a tube or a reload to change its type."))
    if (limit := loads.most_guided(view, entry)) < carried and any(
        cards[k].rationed for k in entry.torpedoes
    ):
        count = sum(cards[kind].rationed for kind in load)
        text = _("Homing and pattern torpedoes: {count} of the {most} allowed (§41.6).")
        rule_note(
            column,
            text.format(count=count, most=limit),
            theme.WARNING if count >= limit else theme.MUTED,
        )
    bow, stern = placement.loaded_tubes(entry)
    tubes, slots = bow + stern, range(len(load))
    for title, end, group in (
        (_("{end} tubes"), "bow", slots[:bow]),
        (_("{end} tubes"), "stern", slots[bow:tubes]),
        (_("{end} reloads"), "bow", slots[tubes : tubes + entry.card.bow_reloads]),
        (_("{end} reloads"), "stern", slots[tubes + entry.card.bow_reloads :]),
    ):
        if group and group[0] not in fixed:
            column.heading(title.format(end=term(end)))
            buttons = (
                Button(
                    f"slot {n}", card_name(load[n]), partial(choose, _cycled(view, entry, load, n))
                )
                for n in group
            )
            column.buttons(*buttons, height=24, stretch=False)


def _outclassed(view: View, entry: ShipEntry) -> tuple[TorpedoCard, TorpedoCard] | None:
    """Her usual torpedo and another, if the other is its equal and hits harder."""
    cards = view.charts.torpedoes
    for usual in (cards[kind] for kind in placement.full_load(entry, ())[:1]):
        for other in (cards[kind] for kind in entry.torpedoes):
            alike = (other.drive, other.kind, other.speed) == (usual.drive, usual.kind, usual.speed)
            if alike and other.column > usual.column and other.dud <= usual.dud:
                return usual, other
    return None


def _load_of(view: View, entry: ShipEntry, kind: str) -> Load:
    """As many of one type as she may carry."""
    most = loads.rationed(view, entry, (kind,) * placement.torpedoes_carried(entry))
    return (kind,) if most == placement.full_load(entry, (kind,)) else most


def better_load(view: View, entry: ShipEntry) -> Load:
    """A load that beats her usual one, or else nothing."""
    pair = _outclassed(view, entry)
    return _load_of(view, entry, pair[1].name) if pair else ()


def usual_load_text(view: View, entry: ShipEntry) -> str:
    """Why her usual torpedo is offered at all, if another is better."""
    if not (pair := _outclassed(view, entry)):
        return ""
    text = _(
        "The {usual} is what boats carried at the time, and has no advantage."
        " The {other} hits harder."
    )
    return text.format(usual=card_name(pair[0].name), other=card_name(pair[1].name))


def _torpedo_row(
    column: Column, choice: Button, card: TorpedoCard, all_types: Collection[TorpedoCard]
) -> None:
    """Add a type of torpedo to choose, with its speed and its punch against the best of any."""
    gui, room = column.gui, column.width - 16
    title = " · ".join([choice.label, *torpedo_powers(card)])
    words = len(gui.wrap(title, room - 20, theme.READING)) * theme.READING.line
    place = column.take(words + meters.HEIGHT + 10, 3)
    face, ink = gui.button_face(place, replace(choice, selected=False))
    if choice.selected:
        gui.box(face, theme.SELECTED, theme.RADIUS, 2)
    mark = Rect(face.left + 8, face.top + 4, 15, 15)
    gui.icon(
        "tick" if choice.selected else "torpedo", mark, ink if choice.selected else theme.MUTED
    )
    gui.paragraph(title, Rect(mark.right + 5, face.top + 4, room - 20, 0), theme.READING, ink)
    half = Rect(mark.left, face.top + 3 + words, (room - 12) // 2, meters.HEIGHT)
    fastest, hardest = max(t.speed for t in all_types), max(t.column for t in all_types)
    meters.meter(
        gui, half, Meter(pgettext("gauge", "Speed"), card.speed, fastest, shown=str(card.speed))
    )
    punch = Meter(_("Warhead"), card.column, hardest, "", theme.GAUGE_RED, str(card.column))
    meters.meter(gui, half.move(half.width + 12, 0), punch)


def _cycled(view: View, entry: ShipEntry, load: Load, slot: int) -> Load:
    """The load with one slot changed to the next type of torpedo that the limits allow."""
    after = entry.torpedoes.index(load[slot]) + 1
    kinds = entry.torpedoes[after:] + entry.torpedoes[:after]
    others = ((*load[:slot], kind, *load[slot + 1 :]) for kind in kinds)
    return next((other for other in others if loads.rationed(view, entry, other) == other), load)
