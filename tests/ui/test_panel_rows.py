"""The panels say what a press will do, and their rows of ships can be clicked."""

import pygame
from msgspec.structs import replace

from engine.core.game import Suggestion
from engine.games.submarino.model.orders import BoatPlot, PlotBoats
from engine.games.submarino.players.reasons import Reason, Why
from tests.battles import HIDDEN, battle, boat, escort, merchant
from tests.ui.driver import Driver
from tests.ui.test_attack import hunting
from ui.games.submarino.panels.enemies import ship_in_brief
from ui.games.submarino.panels.muster import losses_text
from ui.games.submarino.words.plots import course_words


def test_a_convoys_move_is_told_by_its_gist():
    assert [course_words(plot) for plot in ("0", "1", "L2", "2R", "1R3", "R1L2")] == [
        "Lie stopped",
        "1 hex straight on",
        "Turn to port, then 2 hexes",
        "2 hexes, then turn to starboard",
        "4 hexes, bearing to starboard",
        "3 hexes, zigzagging",
    ]


def test_a_row_does_not_repeat_a_type_that_the_name_gives_and_losses_are_counted():
    view = battle(boat(), merchant("N22-B", name="Tanker 2"), escort()).view("escort")
    sound = view.ships["Tanker 2"]
    stopped, sunk = (replace(sound, status=each) for each in ("dead in water", "sunk"))
    assert ship_in_brief(view, stopped) == "Dead in the water"
    assert ship_in_brief(view, replace(stopped, name="Ohio")).endswith(", dead in the water")
    assert losses_text([sound]) == "No damage"
    assert losses_text([sound, stopped, sunk, sunk]) == "1 damaged, 2 sunk"


def test_a_row_opens_the_shots_and_a_suggested_shot_shows_where_it_meets_her(monkeypatch):
    ships = boat("N30-B"), boat("X45-B", name="V"), merchant("N22-B"), escort()
    driver, asked = Driver().start(battle(*ships).scenario), []
    panel = driver.panel
    assert panel.prompt().startswith("Click a lit hex") and "press “Next boat”" in panel.prompt()
    assert driver.control("right").rect.width > driver.control("left").rect.width + 4
    driver.click("enemy M")
    assert panel.fire.target == "M" and driver.control("fire")
    shot = BoatPlot("U", "1", launches=panel.fire.first_shot().launches)
    monkeypatch.setattr(driver.app.usher, "suggest", lambda _seat, adopt: asked.append(adopt))
    driver.key(pygame.K_F8)
    asked[0](Suggestion(PlotBoats((shot,)), (Reason(Why.FIRING, "U", "M"),)))
    driver.point((1270, 2))
    assert panel.fire.meeting() and "Chance to hit M" in driver.text
    assert "SUGGESTED FOR U" in driver.text
    driver.click("ship V")
    assert "SUGGESTED FOR U" not in driver.text


def test_a_row_plans_the_attack_on_a_boat_in_reach_and_looks_at_any_other():
    driver = hunting(boat("C10-A", name="V", speed=0))
    driver.click("enemy V")
    driver.wait(1)
    camera, far = driver.screen.board.camera, driver.panel.view.ships["V"].pose.bow
    assert not driver.panel.order().shots and camera.frame.collidepoint(camera.pixel(far))
    driver.click("enemy U")
    assert driver.panel.attack.outlook().quarry.name == "U"


def test_charges_over_no_known_boat_are_headed_by_the_ship_that_dropped_them():
    driver = hunting(rules=HIDDEN, light="night")
    driver.put("move", "2, charges N33-B 1 @75")
    driver.go_on()
    assert "dropped by E" in driver.text and "on target" not in driver.text
    assert "set to 75 ft. Press “Set them off”, or first" in driver.panel.prompt()


def test_the_convoys_course_says_which_turns_are_fixed():
    driver = Driver().start(battle(boat("C10-A"), merchant("N22-B"), escort()).scenario)
    while "already ordered" not in driver.app.gui.written:
        assert driver.panel.view.turn < 3
        driver.enter()
        driver.go_on()
    assert "NEW ORDER" in driver.text and "for 3 turns from now" in driver.text
    assert driver.panel.prompt().startswith("Plan ahead: set the course for turn 5,")
