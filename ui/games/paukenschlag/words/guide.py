"""The guided first game. Its note is chosen from how things stand, so that none can stick."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.games.paukenschlag.model.state import View
from engine.games.paukenschlag.model.vocabulary import Side
from ui.games.paukenschlag.words.names import goal_line
from ui.words.language import N_, _

LESSON = "paukenschlag"


class Note(NamedTuple):
    title: str  # Not yet translated, since it also names the note in a save.
    text: str


def note(view: View, side: Side, selected: Sequence[str], fuel_is_low: bool) -> Note | None:
    if view.question == "battle":
        text = _(
            "Submarino is a whole game of its own, so its first lesson is worth a few minutes. In"
            " the battle, Suggest will plot for you, and Stop and score, in the menu, lets the"
            " computer finish it."
        )
        return Note(N_("To the periscope"), text)
    if side == "escort":
        return _guarding_the_grid(view.question or "") if view.grid else _for_the_american(view)
    if view.grid:
        return _on_the_grid(view.question or "", view.grid.level == "tactical")
    return _for_the_german(view, selected, fuel_is_low)


def _for_the_american(view: View) -> Note | None:
    match view.question:
        case "deploy" if not view.turn:
            text = _(
                "Your warships are blue, your aircraft green, and the convoys buff. First give"
                " these bombers an airfield: Savannah lies on the busiest route."
            )
            return Note(N_("January 1942"), f"{goal_line(view.plan)} {text}")
        case "fly" if view.turn == 1:
            text = _(
                "Aircraft patrol the zones shaded in red by themselves. They seldom find a"
                " submerged boat, so fly where boats must run on the surface to catch a convoy."
                " Click a green stack, and then a lit zone."
            )
            return Note(N_("Air cover"), text)
        case "fly" if view.turn <= 3:
            text = _(
                "Fighters fly only over their own airfield's zone, and no limit applies to them."
                " Click a row in the list and choose another airfield: the move takes a week."
            )
            return Note(N_("Move the squadrons"), text)
        case "sail" if view.turn == 1:
            text = _(
                "Convoys sail by themselves, and the boats move after them. Click a convoy to see"
                " whether it has another course. Send DD-1 to the zone where most ships are going:"
                " she joins any fight there."
            )
            return Note(N_("Guard the convoys"), text)
        case "sail" if view.turn <= 4:
            text = _(
                "A boat has fuel for six weeks at most, and burns it twice as fast on the surface."
                " Steer convoys two zones clear of the packs, and make them run. Suggest shows what"
                " a captain would do."
            )
            return Note(N_("Make them burn fuel"), text)
        case "ways" if view.turn <= 3:
            text = _(
                "The German chooses which contacts to fight. You may still choose how: try one"
                " that has a warship of yours on the grids, or on the Submarino board."
            )
            return Note(N_("Contact!"), text)
    return None


def _guarding_the_grid(question: str) -> Note:
    if question == "search":
        text = _(
            "You can see every boat, but your ships may hunt only one that they have found. A ship"
            " that stops to listen hears better. A sound choice is already drafted."
        )
        return Note(N_("Find them first"), text)
    if question == "fire":
        text = _(
            "Ships that attack one boat together add their strength. Depth charges may sink her or"
            " force her up, and guns can hit her only on the surface."
        )
        return Note(N_("Fire"), text)
    text = _(
        "A boat has been found, so your ships may manoeuvre. Veer the convoy away from her, and"
        " end a warship's move in her square."
    )
    return Note(N_("Turn away, and hunt"), text)


def _for_the_german(view: View, selected: Sequence[str], fuel_is_low: bool) -> Note | None:
    match view.question:
        case "deploy" if not view.turn:
            text = _(
                "Your boats are grey, and the convoys are buff. Click a lit zone for each boat:"
                " CA is off New York, and BB is off Halifax."
            )
            return Note(N_("January 1942"), f"{goal_line(view.plan)} {text}")
        case "deploy":
            text = _(
                "New boats have come. Put them where convoys will pass and no aircraft fly: the"
                " dotted lines are the trade routes, and the zones shaded in red have"
                " air cover."
            )
            return Note(N_("Reinforcements"), text)
        case "sail" if fuel_is_low and not selected:
            text = _(
                "A boat has 6 points of fuel. A week submerged costs 1, and a run on the surface"
                " costs 2. A boat that stays until she is dry sinks more now, but creeps home and"
                " is away much longer. Late in the game, let her stay."
            )
            return Note(N_("Mind the fuel"), text)
        case "sail" if selected:
            text = _(
                "Point at a zone to see how long the passage takes, and click to send her. Or"
                " click a convoy, and she will follow it from week to week."
            )
            return Note(N_("Give her a destination"), text)
        case "sail" if view.turn <= 2:
            text = _(
                "The convoys have already moved. A boat that ends her move in a convoy's zone may"
                " attack it. Click a grey stack, or a boat in the list, to give orders. Then press"
                " the brass button."
            )
            return Note(N_("Find the convoys"), text)
        case "sail" if view.turn <= 4:
            text = _(
                "Orders stand until you change them, so a quiet week is one press of Enter. Several"
                " boats in one zone find a convoy more often. Suggest shows what a captain"
                " would do."
            )
            return Note(N_("Hunt in packs"), text)
        case "pursue" if not view.tally.ships:
            text = _(
                "The boats must still catch the convoy, and a fast one often gets away. Let these"
                " contacts go quickly, and read the report."
            )
            return Note(N_("Contact!"), text)
        case "pursue" if view.turn <= 4:
            text = _(
                "Now fight one yourself, on the grids or on the Submarino board. Choose a contact"
                " in which the boats are likely to reach the convoy."
            )
            return Note(N_("Take command"), text)
    return None


def _on_the_grid(question: str, tactical: bool) -> Note:
    if question == "search":
        text = _(
            "You can see every piece, but a boat may close only on what she has found. Active sonar"
            " reaches far, and gives her away if it works. A sound choice is already drafted."
        )
        return Note(N_("Find them first"), text)
    if question == "fire":
        text = _(
            "A submerged boat fires up to four torpedoes in a round. Each needs its own roll to"
            " hit, and one in ten is a dud. She cannot reload until she is home."
        )
        return Note(N_("Fire"), text)
    if tactical:
        text = _(
            "End a move in the convoy's square to attack. On the surface she is faster, but she"
            " must dive to fire torpedoes. Keep clear of any escort that has found her."
        )
        return Note(N_("Close in"), text)
    text = _(
        "Reach the convoy's square before it leaves the grid. Boats that arrive in the same round"
        " go into action together. Click a boat and then a lit square."
    )
    return Note(N_("Cut them off"), text)
