"""The headline's place on the chart."""

from collections import defaultdict
from collections.abc import Sequence

from engine.games.submarino.board.hexes import Hex
from engine.games.submarino.model.events import attacks, damage, moves, searches, torpedoes
from engine.games.submarino.model.views import View
from ui.games.submarino.words.names import ship_name
from ui.games.submarino.words.report.items import Item, Pin, Weight
from ui.words.language import _, ngettext, pgettext


def _launches(salvo: Sequence[torpedoes.TorpedoShown], view: View) -> list[Pin]:
    """A pin on each boat's torpedoes."""
    running = {each.number: each.at for each in view.torpedoes}
    fired: defaultdict[str, list[Hex]] = defaultdict(list)
    for each in salvo:
        fired[each.ship].append(running.get(each.torpedo, each.at))
    return [
        Pin(ngettext("Torpedo fired", "{n} torpedoes fired", len(at)).format(n=len(at)), at[0])
        for at in fired.values()
    ]


def headline_pins(headline: Item, view: View) -> Sequence[Pin]:
    """Some news is pinned only when it is the headline. Mere movement never is."""
    if headline.pins or headline.weight < Weight.MISS:
        return headline.pins
    if salvo := [e for e in headline.events if isinstance(e, torpedoes.TorpedoShown)]:
        return _launches(salvo, view)
    words = headline.text.rstrip(".")
    match last := headline.events[-1] if headline.events else None:
        case None:
            return [Pin(words, None, headline.ship)] if headline.ship else []
        case attacks.WeaponsLaid():
            return [Pin(_("Attack by {ship}").format(ship=ship_name(last.ship)), last.at)]
        case attacks.Gunfire():
            return [Pin(pgettext("callout", "Shells miss"), None, last.target)]
        case attacks.Shelled():
            words = pgettext("callout", "Shells miss")
        case searches.ContactLost():
            words = pgettext("callout", "Contact lost")
        case damage.Stopped():
            words = pgettext("callout", "Dead in the water")
        case moves.Surfaced():
            words = pgettext("callout", "Surfaced")
        case moves.Submerged():
            words = pgettext("callout", "Dived")
        case moves.Exited():
            words = pgettext("callout", "Left the board")
    return [Pin(words, last.at, last.ship)]
