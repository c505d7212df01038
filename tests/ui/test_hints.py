"""Hints: when each is due, how it is shown, and that it gives no secret away."""

import re
from unittest.mock import Mock

import pygame
import pytest

from engine.games.catalogue import GAMES
from engine.games.submarino.board.codes import parse_hex
from engine.games.submarino.model.events.torpedoes import TorpedoDud
from engine.games.submarino.model.orders import MoveEscort, Shot
from engine.storage.seating import Seating
from tests.battles import battle, boat, clone, escort, merchant, turn
from tests.ui.driver import Driver
from tests.ui.test_layout import faults_of
from ui.games.submarino.hints.card import HintCard
from ui.games.submarino.hints.catalogue import HINTS, hint_due
from ui.games.submarino.hints.occasions import Occasion
from ui.games.submarino.words.rules import RULEBOOK
from ui.shell.preferences import Preferences
from ui.shell.settings import load_settings
from ui.words.language import set_language

NAMES = {hint.name for hint in HINTS}
ALONE = {"computers": {"escort": "cadet"}}
ATTACK = ["4", "charges N30-B 2 @100"]


def default_order(game):
    return GAMES["submarino"].default_order(game.view(game.pending.side))


def due(game, kind):
    """Every hint that the seat would come to be shown, at the next decision of a kind."""
    while game.pending.kind != kind:
        game.submit(default_order(game))
    side, seen = game.pending.side, set()
    while hint := hint_due(Occasion(game.view(side), game.log(side)), seen):
        seen.add(hint.name)
    return seen


def quiet(**terms):
    return battle(boat(depth=0), escort(), **terms)


def near(*ships, **terms):
    return battle(boat(depth=25), *ships, **terms)


def attacked(depth, dice=(1,) * 8, **values):
    game = battle(boat(depth=depth, **values), escort("N32-B"), boat("C5-A", name="V"), dice=dice)
    return turn(game, U="0", V="0", E=ATTACK)


def hunted_by_two(**values):
    """E has attacked the boat, and F has not."""
    ships = boat(depth=300), escort("N32-B"), escort("T32-B", name="F", **values)
    return turn(battle(*ships, dice=(1,) * 8), U="0", E=ATTACK, F=["0"])


def collided():
    game = battle(escort("N32-B"), escort("N29-B", name="F"), escort(name="G"))
    return turn(game, E=["3"], F=["0"], G=["0"])


def crossed():
    game = battle(escort("N32-B"), escort("N35-B", name="F"))
    return turn(game, E=ATTACK, F=["3"])


BOATS, CONVOY, ESCORTS = "plot-boats", "plot-convoy", "move-escort"
OCCASIONS = {
    "secret-sinking": (BOATS, lambda: attacked(100)),
    "forced-up": (BOATS, lambda: attacked(100, strength=30, forced_up=1)),
    "collision": (ESCORTS, collided),
    "void-attack": (ESCORTS, crossed),
    "secret-damage": (ESCORTS, lambda: attacked(300)),
    "resting": (ESCORTS, lambda: attacked(300)),
    "spared": (ESCORTS, hunted_by_two),
    "dead-in-water": (BOATS, collided),
    "hunted": (BOATS, lambda: near(escort("N34-B"))),
    "convoy-plots": (CONVOY, lambda: near(merchant("N20-B"))),
    "aimed-fire": (BOATS, lambda: near(merchant("N20-B"), rules=["aimed-fire"])),
    "dud": (BOATS, lambda: near(merchant("N20-B"))),
    "arming": (BOATS, lambda: near(merchant("N20-B"), rules=["arming"])),
    "hidden-movement": (BOATS, lambda: quiet(rules=["hidden-movement"])),
    "boats-move-last": (ESCORTS, lambda: near(escort("N34-B"))),
    "sonar-speed": (ESCORTS, lambda: quiet(rules=["sonar-search"])),
    "advanced-sonar": (ESCORTS, lambda: quiet(rules=["advanced-sonar"])),
    "safe-depth": (BOATS, lambda: battle(boat(depth=75, safe_depth=75))),
    "emergency-power": (BOATS, near),
    "shallow": (BOATS, lambda: near(escort("N20-B"))),
    "firing-depth": (BOATS, lambda: near(merchant("N20-B"))),
    "star-shells": (CONVOY, lambda: quiet(rules=["star-shells"], light="night")),
    "hit-points": (BOATS, lambda: near(merchant("N20-B", damage=1), rules=["hit-points"])),
    "hidden-torpedoes": (ESCORTS, lambda: quiet(rules=["hidden-torpedoes"])),
    "silent-running": (BOATS, lambda: near(rules=["silent-running"])),
    "speed-change": (ESCORTS, lambda: turn(quiet(), U="0", E=["5"])),
}


@pytest.mark.parametrize("name", sorted(NAMES))
def test_each_hint_is_due_when_its_rule_matters(name):
    kind, game = OCCASIONS[name]
    assert name in due(game(), kind)


def test_speed_is_not_explained_while_the_ships_still_to_move_may_take_any():
    game = battle(boat("X45-C", depth=0), escort("C5-A"), escort("H5-A", name="F"))
    assert "speed-change" not in due(game, ESCORTS)
    game.submit(MoveEscort("E", "5"))
    assert game.pending.ships == ("F",) and "speed-change" not in due(game, ESCORTS)


def test_aiming_ahead_is_not_explained_once_charges_are_laid():
    game = near(escort("N33-B"), escort("Q36-B", name="F"))
    assert "boats-move-last" in due(game, ESCORTS)
    game.submit(MoveEscort("E", "5", (Shot("charges", (parse_hex("N30-B"),), 5, 75),)))
    assert "boats-move-last" not in due(game, ESCORTS)


def test_the_hint_to_aim_ahead_is_put_away_when_the_escorts_have_moved():
    game = near(escort("N33-B"))
    others = due(game, ESCORTS) - {"boats-move-last"}
    seen = frozenset(f"player {name}" for name in others)
    driver = seated(game, Seating(computers={"submarine": "scripted"}), hints_seen=seen)
    assert shown(driver) == "boats-move-last"
    driver.click("band 75")
    driver.click("commit")
    driver.go_on()
    driver.point((1, 1))
    assert driver.game.pending.kind == "set-depths" and shown(driver) != "boats-move-last"


def test_no_hint_is_due_on_an_empty_sea():
    far = boat("X45-C", depth=0), escort("C5-A")
    assert not due(battle(*far), BOATS) and not due(battle(*far), ESCORTS)


@pytest.mark.parametrize(
    ("basic", "advanced"), [("dud", "arming"), ("sonar-speed", "advanced-sonar")]
)
def test_a_rule_that_is_replaced_is_not_explained(basic, advanced):
    for shown, hidden in ((basic, advanced), (advanced, basic)):
        kind, game = OCCASIONS[shown]
        assert hidden not in due(game(), kind)


@pytest.mark.parametrize("language", ["en", "es"])
def test_each_hint_is_two_sentences_with_a_topic(language):
    set_language(language)
    occasion = Occasion(quiet().view("escort"), ())
    for hint in HINTS:
        assert len(re.findall(r"\.(?: |$)", hint.text(occasion))) == 2, hint.name
        assert RULEBOOK.covering(hint.rule)


def test_a_hint_gives_the_figures_of_the_rules_in_play():
    hint = next(hint for hint in HINTS if hint.name == "speed-change")
    for most, rules in ((2, []), (3, ["speed-changes"])):  # §8.2, §31
        occasion = Occasion(quiet(rules=rules).view("escort"), ())
        assert f"at most {most} hexes" in hint.text(occasion)


def seated(game, seating=None, **settings):
    driver = Driver(**{"hints": True, **settings})
    driver.resume(clone(game), seating)
    driver.go_on()
    return driver


def shown(driver):
    return driver.screen.hint_card.hint.name if driver.control("hint") else None


def test_a_hint_is_shown_once_covers_nothing_and_opens_its_rule():
    game = near(merchant("N20-B"))
    driver = seated(game, Seating(**ALONE))
    assert shown(driver) == "dud" and not faults_of(driver)
    assert not driver.control("hint").rect.colliderect(driver.control("board").rect)
    driver.click("hint rule")
    assert driver.dialog.topic.title == "Duds"
    driver.key(pygame.K_ESCAPE)
    camera, bow = driver.screen.board.camera, game.state.ships["U"].pose.bow
    before = camera.pixel(bow)
    driver.click("hint close")
    assert shown(driver) is None and camera.pixel(bow) == pytest.approx(before, abs=1)

    driver = seated(game, Seating(**ALONE))
    assert shown(driver) == "emergency-power"
    driver.app.open(Preferences(driver.app))
    driver.wait(0)
    for key in ("hints", "close"):
        driver.click(key)
    assert shown(driver) is None and not load_settings().hints
    driver.app.open(Preferences(driver.app))
    driver.wait(0)
    driver.click("hints again")
    assert load_settings().hints
    assert shown(seated(game, Seating(**ALONE))) == "dud"


def test_there_is_no_hint_in_a_playback_or_a_lesson():
    driver = seated(near(merchant("N20-B")), Seating(lesson="boat", **ALONE))
    assert shown(driver) is None and not load_settings().hints_seen
    driver = seated(attacked(300), Seating(**ALONE), animation=100)
    assert shown(driver)
    driver.key(pygame.K_F5)
    assert not driver.panel.takes_orders and shown(driver) is None


def test_a_hint_is_shown_whole_and_leaves_the_news_its_room():
    driver = seated(attacked(300), Seating(**ALONE))
    table = driver.screen
    assert shown(driver) and not faults_of(driver)
    assert not driver.control("hint").rect.colliderect(driver.control("dock").rect)
    assert table.hint_card.hint.text(Occasion(table.view, table.seat.events())) in driver.text
    news = table.news.report(driver.panel)
    assert news.headline.text.rstrip(".").upper() in driver.text and news.lead.text in driver.text


def all_seen_but(name):
    return frozenset(f"player {other}" for other in NAMES - {name})


def test_a_hint_about_one_ship_is_not_shown_beside_another():
    seating = Seating(computers={"submarine": "scripted"})
    driver = seated(hunted_by_two(), seating, hints_seen=all_seen_but("resting"))
    for name, hint in (("E", "resting"), ("F", None), ("E", "resting")):
        driver.panel.select(name)
        driver.point((1, 1))
        assert shown(driver) == hint
    driver.click("commit")
    driver.go_on()
    assert driver.panel.name == "F" and shown(driver) is None


@pytest.mark.parametrize("thrower", ["none", "hedgehog", "squid"])
def test_a_hint_names_only_the_thrower_of_the_ship_in_hand(thrower):
    game = hunted_by_two(thrower=thrower)
    assert "spared" in due(game, ESCORTS)
    hint = next(hint for hint in HINTS if hint.name == "spared")
    resting, ready = (Occasion(game.view("escort"), game.log("escort"), name) for name in "EF")
    assert not hint.matters(resting)
    assert {*re.findall("hedgehog|squid", hint.text(ready))} == {thrower} - {"none"}


def test_the_escorts_are_not_told_how_to_aim_torpedoes():
    game = near(escort("N20-B"))
    assert "dud" not in due(game, ESCORTS)
    dud = Mock(TorpedoDud, turn=game.state.turn)
    assert not Occasion(game.view("escort"), [dud]).dud()


def test_a_hint_with_no_room_waits_unseen_and_is_never_a_bare_title(monkeypatch):
    draw = HintCard.draw
    with monkeypatch.context() as cramped:
        cramped.setattr(HintCard, "draw", lambda card, column, _spare: draw(card, column, 40))
        driver = seated(near(merchant("N20-B")), Seating(**ALONE))
        assert shown(driver) is None and not load_settings().hints_seen
    driver.point((1, 1))
    assert shown(driver) == "dud" and load_settings().hints_seen == {"player dud"}


def test_a_small_window_shows_the_title_and_a_button_for_the_rest():
    driver = seated(near(merchant("N20-B")), Seating(**ALONE), scale=200, language="es")
    assert not faults_of(driver)
    driver.click("hint read")
    assert "no estalla" in driver.text and "§13.8" in driver.text


def escort_sees(bow):
    """The hint of the submarine side, and then the table and Settings as the escort sees them."""
    game = battle(boat(bow), escort("C5-A"), rules=["hidden-movement"])
    driver = seated(game, hints_seen=frozenset())
    secret = shown(driver)
    driver.screen.commit(default_order(driver.game))
    driver.go_on()
    assert driver.screen.seat.viewer == "escort"
    table = driver.pixels()
    driver.app.open(Preferences(driver.app))
    driver.wait(0)
    return secret, (table, driver.pixels())


def compare_hints():
    """Only in one twin is the hidden boat near enough to the escort for a hint about duds."""
    (first, one), (second, other) = escort_sees("N30-B"), escort_sees("C15-A")
    assert (first, second) == ("hidden-movement", "dud")
    assert one == other, "a hint leaks"


def test_the_hints_that_one_side_has_seen_tell_the_other_nothing():
    compare_hints()


def test_one_list_of_hints_for_both_sides_is_caught_as_a_leak(monkeypatch):
    monkeypatch.setattr(HintCard, "_reader", "player")
    with pytest.raises(AssertionError, match="a hint leaks"):
        compare_hints()
