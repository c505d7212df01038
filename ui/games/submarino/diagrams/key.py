"""The key to the counters (§2.2), drawn with the board's own art."""

from engine.games.submarino.model.charts import Charts
from ui.games.submarino.board.art import Look, band_of
from ui.games.submarino.board.hulls import HULLS, Hull
from ui.games.submarino.diagrams.diagram import Diagram
from ui.games.submarino.words.ship_types import hull_name
from ui.words.language import _

_BUILDERS: dict[Hull, str] = {
    "boat-german": "Germany",
    "boat-american": "United States",
    "boat-japanese": "Japan",
    "boat-italian": "Italy",
    "boat-streamlined": "Germany",
}
_DEEP = 300  # In feet.


def counters_key(_charts: Charts) -> list[Diagram]:
    boat = Look("", "Germany", "boat-german")
    entries = [(Look("", _BUILDERS.get(hull, "Britain"), hull), hull_name(hull)) for hull in HULLS]
    entries += [
        (boat._replace(state="submerged"), _("Yours, shallow")),
        (boat._replace(state="submerged", band=band_of(_DEEP)), _("Yours, deep")),
        (boat._replace(state="contact"), _("Enemy, submerged")),
        (Look("", "Britain", "freighter", "sunk"), _("Wreck")),
    ]
    caption = _("Point at a ship on the board to read her type and class.")
    return [Diagram(caption, (), key=tuple(entries))]
