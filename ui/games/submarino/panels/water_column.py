"""The depths that charges can harm: as bands to choose from, and as a section through the sea."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from engine.games.submarino.aids.outlook import CHARGE_REACH, band_of, band_settings
from engine.games.submarino.model.charts import Card
from engine.games.submarino.model.vocabulary import DEPTH_STEP
from ui.games.submarino.panels.sounding import Sounding
from ui.games.submarino.words.names import depth_text
from ui.games.submarino.words.plotting import depths_text
from ui.kit import plates, theme
from ui.kit.column import TIGHT, Column
from ui.kit.gui import Button, Gui
from ui.words.language import _, pgettext

BAND_KEY = 42  # The height of a band's key.
_LOWEST, _HIGHEST = 90, 320  # The height of the section.
_SCALE = 400  # Feet: the section grows by this much to hold a deeper charge.
_WIDEST_LANE = 44
_WATER = plates.Finish((58, 124, 150), (8, 20, 42), plates.BLACK, (170, 214, 226), sunk=True)
_BLAST = (255, 176, 96, 46)
_HER, _HER_WATER = (222, 190, 255), (190, 140, 255, 84)
_TINTS = ((132, 204, 226), (74, 148, 196), (44, 96, 164), (30, 54, 122))


def bands(settings: range) -> dict[int, str]:
    """The name of each band of depth that some settings can reach, by the setting at its middle."""
    names = (
        pgettext("depth band", "Shallow"),
        pgettext("depth band", "Medium"),
        pgettext("depth band", "Deep"),
        pgettext("depth band", "Very deep"),
    )
    return dict(zip(band_settings(settings), names, strict=False))


def _legends(gui: Gui, named: dict[int, str], room: int) -> list[tuple[str, str]]:
    """The two lines on each band's key, in the fullest form that fits them all."""
    ends = [(name, band_of(each)[0], band_of(each)[-1]) for each, name in named.items()]
    for feet in (depth_text, str):
        legends = [(name, f"{least}–{feet(most)}") for name, least, most in ends]
        widths = ((gui.measure(a, theme.LABEL), gui.measure(b, theme.CAPTION)) for a, b in legends)
        if max(map(max, widths)) <= room:
            return legends
    return [(f"{least}–", str(most)) for _name, least, most in ends]


def band_keys(
    column: Column,
    settings: range,
    chosen: int | None,
    choose: Callable[[int], object],
    boats: Sequence[Card],
    sounding: Sounding,
    *,
    quiet: bool = False,
) -> None:
    """Add a key for each band of depth. It chooses the best setting in that band.

    A band that lies below the safe depth of all the `boats` is marked (§9.7), and one in which they
    cannot be is dull. Either can be chosen.
    """
    safe = max((card.safe_depth for card in boats), default=None)
    gui, row, named = column.gui, column.take(BAND_KEY, TIGHT), bands(settings)
    width = (row.width + 3) / len(named)
    legends = _legends(gui, named, round(width) - 7)
    for index, (setting, name) in enumerate(named.items()):
        band, best = band_of(setting), sounding.best(setting, settings)
        empty = sounding.escapes([best])
        dull, reach = quiet or empty, band_of(best)
        tip = _("Charges set to {setting} ft can harm a boat from {least} to {most} ft (§16.3.8).")
        tip = name + "\n" + tip.format(setting=best, least=reach[0], most=reach[-1])
        unsafe = safe is not None and band[0] > safe
        if empty:
            tip += "\n" + _("She cannot be at these depths.")
        elif unsafe:
            risk = _("The boat is safe only to {depth} ft, and risks being crushed here (§9.7).")
            tip += "\n" + risk.format(depth=safe)
        button = Button(
            f"band {setting}", name, partial(choose, best), chosen in band, tip=tip, quiet=dull
        )
        place = Rect(row.left + round(index * width), row.top, round(width) - 3, row.height)
        face, ink = gui.button_face(place, button)
        line = Rect(face.left, face.top + 4, face.width, 15)
        if unsafe and not dull and chosen not in band:
            ink = theme.MUTED
        gui.text(legends[index][0], line, theme.LABEL, ink, "centre")
        gui.text(legends[index][1], line.move(0, 14), theme.CAPTION, ink, "centre")
        strip = Rect(face.left + 5, face.bottom - 7, face.width - 10, 3)
        if unsafe and not dull:
            for left in range(strip.left, strip.right - 3, 7):
                gui.box(Rect(left, strip.top, 4, strip.height), theme.GAUGE_RED)
        elif not dull:
            gui.box(strip, _TINTS[index], 1)


def lead_to(column: Column, top: int) -> None:
    """Outline in brass the keys that were added below `top`, as the next step."""
    if column.gui.asked_for is not None:  # A lesson rings the one control that it asks for.
        return
    keys = Rect(column.rect.left, top, column.width, column.rect.bottom - top - TIGHT)
    column.gui.box(keys.inflate(0, 2), theme.BRASS_LIT, theme.RADIUS, 2)


def water_column(
    column: Column, depths: Sequence[int], sounding: Sounding, caption: str, spare: int
) -> bool:
    """Add each charge at its depth, in a band that is brighter where several of them reach.

    The boat's possible depths lie behind them, under a `caption`. The section fills a `spare`
    height. If that is too low, it is left out and the result is False.
    """
    if (height := min(_HIGHEST, spare - 10)) < _LOWEST:
        return False
    column.gap(2)
    gui, place = column.gui, column.take(height)
    gui.plate(place, _WATER)
    floor = _SCALE * (1 + (max([*depths, *sounding.depths[:1]]) + CHARGE_REACH) // _SCALE)

    def level(feet: int) -> int:
        return place.top + 2 + (place.height - 4) * min(floor, max(0, feet)) // floor

    scale = gui.measure(depth_text(floor), theme.CAPTION) + 8
    water = Rect(place.left + scale + 4, place.top, place.width - scale - 6, place.height)
    step = 100 * (1 + floor * 16 // (100 * height))
    for feet in range(step, floor - step // 4, step):
        label = Rect(place.left, level(feet) - 7, scale, 14)
        gui.text(depth_text(feet), label, theme.CAPTION, theme.TEXT, "right")
        gui.box(Rect(water.left, level(feet), water.width, 1), (255, 255, 255, 36))
    for feet in sorted({*depths}):
        top, bottom = level(feet - CHARGE_REACH), level(feet + CHARGE_REACH)
        gui.box(Rect(water.left, top, water.width, bottom - top), _BLAST, 3)
    lanes, half = water.copy(), DEPTH_STEP // 2
    if sounding.depths:
        for feet in sounding.depths:
            top, bottom = level(feet - half), level(feet - half + DEPTH_STEP)
            gui.box(Rect(water.left, top, water.width, bottom - top), _HER_WATER)
        middle = (level(sounding.depths[0]) + level(sounding.depths[-1])) // 2
        lanes.width -= _name_her_depths(gui, water, middle, caption, sounding)
    lane = min(_WIDEST_LANE, lanes.width // len(depths))
    for number, feet in enumerate(depths):
        x = lanes.centerx + lane * (2 * number + 1 - len(depths)) // 2
        for y in range(place.top + 5, level(feet) - 12, 7):
            gui.box(Rect(x - 1 + y % 2, y, 2, 2), (225, 245, 250, 130))
        gui.icon("charge", Rect(x - 9, level(feet) - 9, 18, 18), theme.PAPER)
    foot = Rect(water.left, level(max(depths) + CHARGE_REACH) + 2, water.width - 4, 14)
    band = _("harms a boat in this band")
    fits = foot.bottom < place.bottom and gui.measure(band, theme.CAPTION) <= foot.width
    if fits and not sounding.depths:
        gui.text(band, foot, theme.CAPTION, theme.PAPER, "right")
    gui.explain(place, _("A boat in the charge's hex is harmed only if she lies in its band."))
    return True


def _name_her_depths(gui: Gui, water: Rect, middle: int, caption: str, sounding: Sounding) -> int:
    """Label the boat's depths at the right of the section, and return the width that it takes."""
    lines = (
        caption,
        depths_text([*range(sounding.depths[0], sounding.depths[-1] + 1, DEPTH_STEP)]),
    )
    label = Rect(0, 0, max(gui.measure(line, theme.CAPTION) for line in lines) + 10, 30)
    label = label.move_to(midright=(water.right, middle)).clamp(water.inflate(0, -4))
    gui.box(label, (*theme.NAVY, 215), 3)
    for number, line in enumerate(lines):
        row = Rect(label.left, label.top + 1 + 14 * number, label.width, 14)
        gui.text(line, row, theme.CAPTION, _HER, "centre")
    return label.width
