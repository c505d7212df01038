"""Lists of ships for a sentence. Spanish joins the article of each to the word before it."""

from collections.abc import Iterable

from ui.games.submarino.words.names import listed, ship_name, the_ships
from ui.words.language import pgettext


def the_list(names: Iterable[str]) -> str:
    return listed(the_ships(names))


def as_targets(names: Iterable[str]) -> str:
    """The ships that something hits or misses."""
    return listed([pgettext("as a target", "{ship}").format(ship=ship_name(n)) for n in names])


def as_sources(names: Iterable[str]) -> str:
    """The ships that something comes from. The list brings its own "from"."""
    first, *others = map(ship_name, names)
    more = (pgettext("as a further source", "{ship}").format(ship=name) for name in others)
    return listed([pgettext("as a source", "from {ship}").format(ship=first), *more])
