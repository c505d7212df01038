"""No tip, prompt or figure misleads about the order in hand, or about how the battle stands."""

from msgspec.structs import replace

from engine.games.submarino.model.views import ScoreItem
from engine.games.submarino.model.vocabulary import HITS_PER_POINT
from engine.storage.seating import Seating
from tests.battles import battle, boat, clone, escort, merchant
from tests.ui.test_hints import seated
from ui.games.submarino.hints.occasions import Occasion
from ui.games.submarino.panels import attack, condition
from ui.games.submarino.panels.fire_or_dive import barred_depths
from ui.games.submarino.words.goals import caption, score_meter
from ui.games.submarino.words.outlook import outlook


def test_firing_and_diving_are_offered_as_a_choice_and_never_plotted_together():
    game = battle(boat(depth=25), merchant("N20-B", name="M"))
    driver = seated(game, Seating(computers={"escort": "cadet"}), hints=False)
    panel = driver.panel
    panel.fire.shoot("M")
    assert {0, 50} <= {*barred_depths(panel)} and "holds her depth" in panel.prompt()
    driver.click("depth 50")
    assert driver.dialog and panel.legal and panel.plot.launches
    driver.click("hold fire")
    assert (panel.plot.depth, panel.plot.launches) == (50, ())
    driver.click("tube 1")
    driver.click("hold depth")
    assert (panel.plot.depth, panel.fire.tube) == (25, 0)


def test_a_crippled_boat_is_likely_to_lose_and_is_not_told_to_change_depth():
    needs = [{"test": "damage", "at_least": 30}, {"test": "afloat", "ships": ["U"]}]
    victory = {"otherwise": "escort", "goals": [{"winner": "submarine", "needs": needs}]}
    merchants = (merchant(f"{c}10-B", name=f"M{c}") for c in "BDFHJLNPR")
    game = battle(boat(depth=75), escort("N34-B"), *merchants, turns=20, victory=victory)
    for damage, word in ((1, "Either can win"), (4, "Likely to lose")):
        game.state.ships["U"].hits = damage * HITS_PER_POINT
        view = clone(game).view("submarine")
        assert outlook(view, "submarine").word == word
        assert Occasion(view, ()).hunted() == (damage == 1)


def test_the_score_says_what_torpedoes_gave_away_and_speeds_are_labelled():
    view = battle(boat(), escort()).view("submarine")
    view = replace(view, score=(ScoreItem("escort", "torpedoes", 10, amount=10),))
    text = caption(view, score_meter(view, "submarine"))
    assert text == "You 0, enemy 10 (10 for your torpedoes)"
    top = condition.card_gauges(view, view.ships["U"].card)[0]
    assert (top.label, top.shown) == ("Top speed", "3")
    assert condition.speed_gauge(view, view.ships["E"], 2).shown.startswith("2 (top ")


def test_a_long_shot_is_not_urged(monkeypatch):
    monkeypatch.setattr(attack, "LONG_SHOT", 2)
    game = battle(boat(depth=100), escort("N33-B", kind="V", speed=4))
    panel = seated(game, Seating(computers={"submarine": "scripted"}), hints=False).panel
    assert "long shot" in panel.prompt() and not panel.attack.invited
    panel.attack.begin()
    assert panel.prompt().startswith("A long shot, and E cannot attack next turn.")
