"""What the figures on the panels of orders mean, for their tooltips."""

from engine.games.submarino.model.charts import Card, TorpedoCard, origin_of
from ui.games.submarino.words.advanced.cards import source_of
from ui.games.submarino.words.hints import torpedo_powers
from ui.games.submarino.words.names import card_name
from ui.words.language import _


def rebuilt(tip: str) -> str:
    """A tooltip about rebuilt figures. It points to the charts, which say where they come from."""
    note = _("The figures are under Charts (F4).")
    return f"{tip}\n{note}"


def sourced(tip: str, card: Card | TorpedoCard, *keys: str) -> str:
    """A tooltip about some values of a card, which points to it if any of them is rebuilt."""
    origins = {origin_of(source_of(card, key) or "rulebook") for key in keys}
    return rebuilt(tip) if origins & {"reconstructed", "derived"} else tip


def torpedo_tip(card: TorpedoCard) -> str:
    text = _(
        "It runs {speed} hexes a turn, and its warhead is rated {column}."
        " The higher the rating, the more damage a hit does."
    )
    title = " · ".join([card_name(card.name), *torpedo_powers(card)])
    return f"{title}\n{text.format(speed=card.speed, column=card.column)}"
