"""A scenario's terms, in words."""

from collections import Counter
from collections.abc import Sequence

from engine.games.submarino.grading import Grade
from engine.games.submarino.model.scenario import Convoy, Scenario, ShipEntry, Terms
from engine.games.submarino.model.views import View
from engine.games.submarino.model.vocabulary import Side
from engine.games.submarino.switches import PRESETS
from ui.games.submarino.board.hulls import Hull, hull_of
from ui.games.submarino.words.advanced.switches import PRESET_WORDINGS
from ui.games.submarino.words.aims import fleet_in
from ui.games.submarino.words.goals import own_side
from ui.games.submarino.words.names import (
    SWITCH_TITLES,
    capitalised,
    card_name,
    listed,
    season_name,
    ship_name,
    term,
)
from ui.games.submarino.words.standards import GRADES
from ui.games.submarino.words.victory import victory_lines
from ui.shell.results import Best
from ui.words.language import N_, _, from_data, ngettext
from ui.words.players import LEVEL_TITLES

SIDE_NAMES: dict[str, str] = {"submarine": N_("Submarines"), "escort": N_("Escorts")}
WINNING_GRADES: tuple[Grade, ...] = ("marginal", "clear", "decisive")  # By their merit, from 1.
_OUTCOMES = {"won": N_("Victory"), "drawn": N_("A draw"), "lost": N_("Defeat")}


def length_text(terms: Terms) -> str:
    turns = terms.turns - terms.first_turn + 1
    return ngettext("{n} turn", "{n} turns", turns).format(n=turns)


def dateline(terms: Terms) -> str:
    """When a battle is fought, and where if its file says."""
    when = from_data(terms.date) or capitalised(season_name(terms.season))
    return " · ".join(filter(None, (when, from_data(terms.place))))


def byline(terms: Terms) -> str:
    """Who made a scenario and when, as far as its file says."""
    author, written = terms.credits.author, terms.credits.written
    if author:
        return ", ".join(filter(None, (_("Designed by {author}").format(author=author), written)))
    return _("Designed: {date}").format(date=written) if written else ""


def setting_line(terms: Terms) -> str:
    return f"{dateline(terms)} · {term(terms.light)} · {length_text(terms)}"


def best_word(best: Best) -> str:
    return _(_OUTCOMES[best.outcome])


def best_line(best: Best) -> str:
    facts = [_(GRADES[WINNING_GRADES[best.merit - 1]]) if best.merit else best_word(best)]
    if best.against in LEVEL_TITLES and best.seat in SIDE_NAMES:
        against = _("{side} against the computer's {level}")
        facts.append(
            against.format(
                side=_(SIDE_NAMES[best.seat]), level=_(LEVEL_TITLES[best.against]).lower()
            )
        )
    return _("Your best result: {result}").format(result=" · ".join(facts))


def class_lines(scenario: Scenario, side: Side) -> list[tuple[ShipEntry, str]]:
    """A ship and a line for each class of a side's warships, and for its merchants together."""
    ships = [ship for ship in scenario.ships if ship.side == side]
    merchants = [ship for ship in ships if ship.card.role == "merchant"]
    classes: dict[tuple[str, bool], list[ShipEntry]] = {}
    for ship in ships:
        if ship.card.role != "merchant":
            classes.setdefault((ship.card.name, ship.reinforcement), []).append(ship)
    lines = []
    for (name, later), members in classes.items():
        notes = [
            _("{name} class").format(name=card_name(name)),
            *([_("reinforcement")] if later else []),
        ]
        lines.append(
            (members[0], f"{', '.join(ship_name(s.name) for s in members)} ({', '.join(notes)})")
        )
    return lines + ([(merchants[0], ships_line(merchants, scenario.convoy))] if merchants else [])


def briefing_text(view: View) -> str:
    terms = view.terms
    whole = (name for name in ("advanced", "long") if {*terms.rules} == {*PRESETS[name]})
    preset = next(whole, "")
    rules = ", ".join(_(SWITCH_TITLES[name]) for name in terms.rules if not preset)
    parts = (
        setting_line(terms),
        from_data(terms.briefing),
        from_data(terms.variant),
        from_data(view.side_briefing),
        " ".join(victory_lines(terms.victory, own_side(view.viewer), fleet_in(view))),
        _("Optional rules: {rules}.").format(rules=rules) if rules else "",
        _(PRESET_WORDINGS[preset].tip) if preset else "",
    )
    return "\n\n".join(filter(None, parts))


def forces_line(scenario: Scenario, side: Side) -> str:
    return ships_line([entry for entry in scenario.ships if entry.side == side], scenario.convoy)


def _merchants(hull: Hull, count: int) -> str:
    texts = {
        "tanker": ngettext("{n} tanker", "{n} tankers", count),
        "liner": ngettext("{n} liner", "{n} liners", count),
    }
    return texts.get(hull, ngettext("{n} freighter", "{n} freighters", count)).format(n=count)


def ships_line(ships: Sequence[ShipEntry], convoy: Convoy | None) -> str:
    of_class = _("{name} class")
    named = [
        f"{ship_name(e.name)} ({of_class.format(name=card_name(e.card.name))}"
        f"{', ' + _('reinforcement') if e.reinforcement else ''})"
        for e in ships
        if e.card.role != "merchant"
    ]
    merchants = Counter(hull_of(e.card) for e in ships if e.card.role == "merchant")
    if merchants and convoy:
        kinds = listed([_merchants(hull, count) for hull, count in merchants.items()])
        named.append(_("a {speed} convoy of {ships}").format(speed=term(convoy.speed), ships=kinds))
    return capitalised(", ".join(named)) if merchants.total() == len(ships) else ", ".join(named)
