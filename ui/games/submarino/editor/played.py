"""The editor's notes on what will be played, where that is not what the scenario says."""

from engine.games.submarino.as_played import Fit, fits
from engine.games.submarino.model.charts import CARD_VALUES
from engine.games.submarino.model.scenario import ShipEntry
from engine.games.submarino.rules.asw import KGUN_SIDES
from ui.games.submarino.editor.desk import Desk
from ui.games.submarino.words.names import CARD_LABELS, card_name, card_value, term
from ui.kit import theme
from ui.kit.column import Column
from ui.words.language import _


def played_entry(editor: Desk, entry: ShipEntry) -> ShipEntry:
    return next((ship for ship in editor.played.ships if ship.name == entry.name), entry)


def note_if_changed(column: Column, written: object, played: object) -> None:
    """Add a note under a control whose value the battle's rules change."""
    if written != played:
        text = _("Under this battle's rules it is played as {value}.").format(value=played)
        column.remark("lamp", text, theme.WARNING)


def _fit_text(fit: Fit | None) -> str:
    if fit is None:
        return _("Not used in this battle")
    if fit.rolled:
        return _("Rolled: {model} at best").format(model=term(fit.model))
    return term(fit.model) or _("None")


def ship_as_played(editor: Desk, column: Column, entry: ShipEntry) -> None:
    """Add the values and the equipment that a ship starts the game with."""
    played, card = played_entry(editor, entry), editor.scenario.charts.classes[entry.card.name]
    column.heading(_("As she will be played"))
    for key in CARD_VALUES[card.role]:
        value, printed = card_value(played.card, key), card_value(card, key)
        if value != printed:
            value = _("{value} (her class: {printed})").format(value=value, printed=printed)
        ink = theme.TEXT if getattr(played.card, key) == getattr(card, key) else theme.WARNING
        column.pair(_(CARD_LABELS[key]), value, ink, theme.SMALL)
        if key == "kguns" and played.card.kguns:  # The order panel counts both sides (§15.5.3).
            both = played.card.kguns * len(KGUN_SIDES)
            column.pair(_("K-gun charges a turn"), f"×{both}", ink, theme.SMALL)
    lines = {
        _("Type of charge"): played.charge,
        _("Torpedoes"): ", ".join(map(card_name, played.torpedoes)),
    }
    labels = {"sonar": _("Sonar"), "radar": _("Radar")}
    lines |= {labels[key]: _fit_text(fit) for key, fit in fits(editor.scenario, entry).items()}
    for label, value in lines.items():
        if value:
            column.pair(label, value, style=theme.SMALL)
    rules = editor.scenario.terms.rules
    if "cargo" in rules and card.role == "merchant":
        column.note(_("Her cargo is rolled, and may change her strength and her points (§60)."))
    if "torpedo-availability" in rules and card.role == "submarine":
        column.note(_("A roll may leave her with fewer torpedoes (§62)."))
