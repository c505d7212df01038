"""A boat's tubes, as they lie in her: the stern's at the left and the bow's at the right."""

from collections.abc import Callable, Collection
from functools import lru_cache, partial

import pygame
from pygame import Rect

from engine.games.submarino.model.state import Tube
from engine.games.submarino.model.views import BoatView, View
from engine.games.submarino.model.vocabulary import End
from ui.games.submarino.words.goals import scored
from ui.games.submarino.words.meanings import torpedo_tip
from ui.games.submarino.words.names import capitalised, card_name, term
from ui.kit import art, plates, theme
from ui.kit.column import Column
from ui.kit.gui import Button, Gui
from ui.kit.theme import Style
from ui.words.language import _, ngettext, pgettext

_HEIGHT = 22
_NUMBER = 20
_BETWEEN = 4
_NARROWEST = 62
_STENCIL = Style("bold", 9)
_BORE = plates.Finish((3, 8, 16), (26, 42, 62), (3, 8, 16), (3, 8, 16), sunk=True)
_FLOODED = plates.Finish((16, 70, 92), (52, 138, 160), (3, 8, 16), (10, 44, 60), sunk=True)


@lru_cache(maxsize=16)
def _torpedo(size: tuple[int, int], aft: bool) -> pygame.Surface:
    return pygame.transform.flip(art.picture("fittings/torpedo", size), aft, False)


def _loading(gui: Gui, bore: Rect, turns: int) -> None:
    """Say how long a tube takes to load: in words if they fit, or else by a clock."""
    text = ngettext("{turns} turn", "{turns} turns", turns).format(turns=turns)
    if gui.measure(text, theme.LABEL) <= bore.width:
        gui.text(text, bore, theme.LABEL, theme.WARNING, "centre")
        return
    gui.icon("clock", Rect(bore.centerx - 13, bore.centery - 6, 12, 12), theme.WARNING)
    gui.text(
        str(turns), Rect(bore.centerx + 2, bore.top, 20, bore.height), theme.LABEL, theme.WARNING
    )


def _draw(gui: Gui, place: Rect, tube: Tube, button: Button, firing: bool, named: bool) -> None:
    """Draw a tube cut open, after its number. The torpedo is on its way if it is firing."""
    aft = tube.end == "stern"
    outward = -1 if aft else 1
    face, ink = gui.button_face(place, button)
    bore = Rect(face.left + _NUMBER, face.top + 3, face.width - _NUMBER - 3, 16)
    gui.text(button.label, Rect(face.topleft, (_NUMBER, face.height)), theme.READING, ink, "centre")
    gui.plate(bore, _FLOODED if button.selected else _BORE, 7)
    if tube.wait:
        _loading(gui, bore, tube.wait)
        return
    room = bore.inflate(-4, -2)
    if tube.torpedo and gui.visible(room):
        pixels = gui.pixels(room.move(outward * 8 * firing, 0).inflate(-16 * firing, 0))
        image = _torpedo(pixels.size, aft)
        with gui.clip(room):
            gui.surface.blit(image, image.get_rect(center=pixels.center))
    if firing:
        for along, up, size in ((3, 1, 2), (7, -3, 3), (10, 2, 3), (14, -1, 2)):
            x = room.right - along - size if aft else room.left + along
            gui.box(Rect(x, room.centery + up - 1, size, size), (225, 245, 250), 1)
    elif not tube.torpedo:
        if gui.measure(empty := pgettext("tube", "empty"), theme.CAPTION) <= bore.width:
            gui.text(empty, bore, theme.CAPTION, theme.FAINT, "centre")
    elif named and gui.measure(kind := card_name(tube.torpedo), _STENCIL) < room.width * 0.7:
        gui.text(kind, room, _STENCIL, theme.NAVY, "centre")


def _tip(view: View, tube: Tube, firing: bool) -> str:
    if firing:
        return _("It fires this turn. Click to hold it back.")
    if tube.ready:
        return torpedo_tip(view.charts.torpedoes[tube.torpedo]) + "\n" + _("Click to aim it.")
    if tube.torpedo:
        text = ngettext(
            "Reloading: ready in {turns} turn", "Reloading: ready in {turns} turns", tube.wait
        )
        return text.format(turns=tube.wait)
    return _("Empty")


def tube_heading(column: Column, view: View, boat: BoatView) -> None:
    kinds = dict.fromkeys(tube.torpedo for tube in boat.tubes if tube.torpedo)
    cards = [view.charts.torpedoes[kind] for kind in kinds]
    aside = ", ".join(card_name(card.name) for card in cards)
    tip = torpedo_tip(cards[0]) if len(cards) == 1 else ""
    if scored(view):
        aside = _("a shot costs 1 point")
        why = _("This battle counts victory points, so fire only when a hit is likely (§20.1).")
        tip = f"{_('Each torpedo that you fire costs you a point.')}\n{why}"
    column.heading(_("Torpedo tubes"), aside, tip)


def tube_rack(
    column: Column,
    view: View,
    boat: BoatView,
    choose: Callable[[int], object],
    *,
    firing: Collection[int],
    aimed: int | None,
    named: bool,
) -> None:
    """Add the tubes. If `named`, each torpedo bears its type."""
    gui = column.gui
    ends: tuple[End, End] = ("stern", "bow")
    banks = {end: [n for n, tube in enumerate(boat.tubes) if tube.end == end] for end in ends}
    abreast = {
        end: min(len(bank), 2 if end == "bow" or len(bank) > 3 else 1)
        for end, bank in banks.items()
    }
    if not banks["stern"] and len(banks["bow"]) > 4:
        abreast["bow"] = 3
    while sum(abreast.values()) * _NARROWEST > column.width and max(abreast.values()) > 1:
        abreast[max(ends, key=abreast.__getitem__)] -= 1
    gap = 8 if all(banks.values()) else 0
    width = min(150, (column.width - gap + _BETWEEN) // sum(abreast.values()))
    rows = max(-(-len(bank) // abreast[end]) for end, bank in banks.items() if bank)
    place = column.take(16 + rows * (_HEIGHT + _BETWEEN), 2)
    for end in reversed(ends):
        if not (bank := banks[end]):
            continue
        span = abreast[end] * width - _BETWEEN
        left = place.right - span if end == "bow" and gap else place.left
        label, spare = Rect(left, place.top, span, 14), len(boat.reloads[end])
        name = capitalised(term(end))
        text = ngettext("{end} · {count} reload", "{end} · {count} reloads", spare)
        text = (text if spare else _("{end} · no reloads")).format(end=name, count=spare)
        text = text if gui.measure(text, theme.CAPTION) <= span else f"{name} +{spare}"
        gui.text(text, label, theme.CAPTION, theme.MUTED)
        tip = _("Spare torpedoes at this end, to reload its tubes: {count}").format(count=spare)
        gui.cover(f"reloads {end}", label, tip)
        for index, number in enumerate(bank):
            row, across = divmod(index, abreast[end])
            tube, going = boat.tubes[number], number in firing
            button = Button(
                f"tube {number + 1}",
                str(number + 1),
                partial(choose, number),
                going or number == aimed,
                tube.ready,
                tip=_tip(view, tube, going),
            )
            top = place.top + 16 + row * (_HEIGHT + _BETWEEN)
            _draw(
                gui,
                Rect(left + across * width, top, width - _BETWEEN, _HEIGHT),
                tube,
                button,
                going,
                named,
            )
