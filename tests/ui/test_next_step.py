"""The prompt and the brass button tell one next step, and a panel makes use of its height."""

from string import ascii_uppercase

import pygame

from engine.games.submarino.aids.fairway import fouls
from engine.games.submarino.aids.station import keep_station
from engine.games.submarino.board.codes import parse_hex
from engine.games.submarino.model.orders import MoveEscort
from engine.games.submarino.rules import hazards
from tests.battles import battle, boat, escort, events, merchant
from tests.engine.test_fairway import crowded
from tests.ui.driver import Driver
from tests.ui.test_attack import hunting, to_the_escorts
from tests.ui.test_last_turns import at_the_escorts
from ui.games.submarino.panels.all_clear import quiet_order


def step(driver):
    """The prompt, the primary button's label, and whether that button is brass."""
    button = driver.panel.actions()[-1]
    return driver.panel.prompt(), button.label, not (button.quiet or button.grave)


def test_the_prompt_follows_an_escorts_draft_and_names_the_brass_button():
    driver = hunting()
    prompt, label, brass = step(driver)
    assert prompt.startswith("E can attack U.") and (label, brass) == ("Move, no attack", False)
    assert "U is in reach" in driver.text
    driver.click("band 75")
    prompt, label, brass = step(driver)
    assert "Press “Make the attack”" in prompt and (label, brass) == ("Make the attack", True)
    driver.click("no attack")
    assert step(driver) == ("E has her course. Press “Move E”.", "Move E", True)
    driver.type("9")
    assert driver.panel.prompt().startswith("The order for E is not allowed")


def test_enter_plans_the_attack_that_the_prompt_asks_for_and_then_makes_it():
    driver = hunting()
    driver.wait(0.5)
    driver.enter()
    assert driver.panel.order().shots and not events(driver.game, "fired")
    driver.enter()
    assert events(driver.game, "fired")


def test_weapons_that_reach_no_boat_are_folded_but_work_and_say_why(monkeypatch):
    driver, quiet = to_the_escorts(Driver().start(battle(boat("C10-A"), escort()).scenario)), set()
    gui = driver.app.gui
    face = gui.button_face
    monkeypatch.setattr(gui, "button_face", lambda r, b: quiet.add((b.key, b.quiet)) or face(r, b))
    assert not driver.control("charges")
    driver.click("attack anyway")
    driver.point((1270, 2))
    assert {("charges", False), ("band 75", False), ("commit", False)} <= quiet
    assert "No safe run reaches a known boat" in driver.text
    assert "unlikely to harm any boat" in driver.text
    driver.click("charges")
    assert driver.panel.arsenal.weapon == "charges"


def test_enter_asks_before_a_collision_and_a_hasty_second_press_does_not_answer():
    game = battle(boat("C10-A"), escort("N45-B"), escort("N42-B", name="F"))
    driver = to_the_escorts(at_the_escorts(game))
    driver.panel.adopt(MoveEscort("E", "2"))
    driver.point((1270, 2))
    driver.enter()
    driver.enter()
    assert driver.dialog and "runs into F" in driver.text and not events(driver.game, "collision")
    driver.wait(0.6)
    driver.enter()
    assert events(driver.game, "collision")


def test_running_to_the_end_steers_round_what_keeping_station_would_hit(monkeypatch):
    # With the convoy's path all about them, keeping station takes a collision for a lesser risk.
    lane = {parse_hex(f"{c}{row}-B"): "M" for c in ascii_uppercase for row in range(20, 45)}
    monkeypatch.setattr(hazards, "convoy_lane", lambda _view, _turn: lane)

    def mended(view):
        order = quiet_order(view)
        return fouls(view, keep_station(view, view.ships[order.ship])) and not fouls(view, order)

    assert any(mended(view) for seed in range(4) for view in crowded(seed))


def test_a_tall_window_lists_the_force_and_no_draft_moves_a_control():
    ships = boat("N30-B", speed=0), escort("N33-B", kind="V", speed=4), escort("C45-A", name="F")
    game = battle(*ships, merchant("H45-A"), merchant("L45-A", name="Tanker 2"))
    driver = Driver((1000, 860), scale=100).start(game.scenario)
    while "IN THE CONVOY" not in driver.text:
        assert driver.panel.view.phase != "escorts"
        driver.enter()
        driver.go_on()
    assert "×2" in driver.text and "No damage" in driver.text
    to_the_escorts(driver).click("ship E")
    assert all(words in driver.text for words in ("Yet to move", "Destroyer · V class", "Defence"))
    places = {key: driver.control(key).rect for key in ("ship F", "ahead", "band 75", "commit")}
    driver.click("band 75")
    assert places == {key: driver.control(key).rect for key in places}
    assert not driver.control("orders lip")


def test_a_tooltip_keeps_off_the_name_of_the_ship_that_it_is_about():
    driver = Driver().start(battle(boat(), merchant("N22-B"), escort()).scenario)
    gui, (x, y) = driver.app.gui, driver.point(driver.hex_pixel("N22-B"))
    assert not gui.tip_place((260, 60), None).colliderect(pygame.Rect(x - 50, y - 30, 100, 60))
