"""The dock says what has just happened, what came earlier, and whether the player is winning."""

import pytest
from msgspec.structs import replace

from engine.games.submarino.legality import default_order
from engine.games.submarino.model.events import attacks, damage, searches
from engine.games.submarino.model.orders import MoveEscort
from engine.games.submarino.model.views import ScoreItem
from tests.battles import battle, boat, escort, merchant, turn
from tests.ui.test_report import FIRE, report
from ui.games.submarino.board.scene import scene_of
from ui.games.submarino.table import vignette
from ui.games.submarino.words.outlook import outlook
from ui.games.submarino.words.report.report import report_on


def texts(items):
    return [item.text for item in items]


def sinking():
    target = merchant("N22-B", 1, strength=5, damage=3)
    ships = boat(), target, escort(), escort("K45-A", name="F")
    return turn(turn(battle(*ships), U=FIRE), dice=[1, 1])


def told(game, *events):
    found = report_on(game.view("escort"), events, events)
    return texts([found.headline, *found.brief()])


def test_the_last_turns_sinking_leads_over_an_escorts_own_move():
    game = sinking()
    while game.pending.kind != "move-escort":
        game.submit(default_order(game.view(game.pending.side)))
    game.submit(MoveEscort("E", "2"))
    found = report(game, "escort")
    assert found.headline.text == "M is sunk." and found.headline.stale
    assert found.lead.text.startswith("A torpedo from U strikes home.")
    assert not any("hits M" in text for text in texts([*found.items, *found.earlier]))


def test_shots_at_one_ship_share_a_line_and_a_miss_is_no_damage_of_zero():
    ships = boat("N45-B", depth=0, strength=40), escort("R45-B")
    game = turn(battle(*ships), E={"steps": ["0"], "gun": "U"}, dice=[1])
    (shot,) = (e for e in game.log("escort") if isinstance(e, attacks.Gunfire))
    shot = replace(shot, points=1)
    assert told(game, shot, replace(shot, ship="F")) == [
        "Shells hit U.",
        "E and F shell U: 2 damage.",
    ]
    missed = attacks.Shelled(ship="E", at=shot.at, points=0)
    assert told(game, missed) == ["Shells miss E.", "An unseen submarine shells E and misses."]


def test_a_sighting_names_the_nearest_ship():
    game = battle(boat(), escort("N33-B"), escort("K45-A", name="F"))
    at = game.view("escort").ships["U"].pose.bow
    seen = searches.Sighted(ship="U", at=at, path=(), surfaced=False)
    assert told(game, seen) == ["U is sighted near E."]


def test_the_first_report_says_how_things_stand():
    found = report(battle(boat(), escort("N36-B"), merchant("C45-A")), "submarine")
    assert found.lead.text == "You have 1 submarine. Enemy in sight: 1 escort and 1 merchant."


def test_a_ship_that_is_dead_in_the_water_is_pictured_burning():
    view = battle(boat(), merchant("C45-A")).view("escort")
    events = [damage.Stopped(ship="M", at=view.ships["M"].pose.bow)]
    still = vignette.chosen(report_on(view, events, events).headline, scene_of(view))
    assert (still.subject, still.ship.hull) == ("fire", "freighter")


@pytest.mark.parametrize(
    ("lead", "turns_done", "words"),
    [
        (0, 0, ("Either can win", "Either can win")),
        (30, 2, ("Likely to win", "Likely to lose")),
        (5, 8, ("Likely to lose", "Likely to win")),
        (50, 2, ("Winning", "Losing")),
    ],
)
def test_the_outlook_weighs_the_score_against_the_clock(lead, turns_done, words):
    goal = {"winner": "submarine", "needs": [{"test": "lead", "at_least": 50}]}
    game = battle(boat(), escort(), turns=10, victory={"otherwise": "escort", "goals": [goal]})
    for _turn in range(turns_done):
        turn(game, U="0", E="0")
    score = (ScoreItem("submarine", "handicap", lead),)
    sides = "submarine", "escort"
    assert tuple(outlook(replace(game.view(s), score=score), s).word for s in sides) == words
