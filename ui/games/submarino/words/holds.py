"""How the enemy holds a boat that has been found, and how she can shake it off."""

from typing import NamedTuple

from engine.games.submarino.model.state import NEVER
from engine.games.submarino.model.views import View
from engine.games.submarino.rules.sighting import deepest_seen
from ui.games.submarino.words.names import depth_text
from ui.words.language import _, pgettext


class Hold(NamedTuple):
    word: str
    remedy: str


def hold_on(view: View, name: str) -> Hold:
    """Sonar is named first, since no depth escapes it (§21.4, §22.6, §23.4.2)."""
    contact = next((each for each in view.contacts if each.ship == name), None)
    if contact and contact.sonar_turn != NEVER:
        text = _("Sonar holds her until a turn passes in which no escort hears her.")
        return Hold(pgettext("boat", "On sonar"), text)
    word, text = pgettext("boat", "Seen"), _("To hide again, take her below {depth}.")
    if contact and contact.radar:
        word, text = pgettext("boat", "On radar"), _("To lose the radar, take her below {depth}.")
    return Hold(word, text.format(depth=depth_text(deepest_seen(view.terms))))
