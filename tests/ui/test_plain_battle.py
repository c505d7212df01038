"""The battle screen names its ships, warns of torpedoes, and hides or cuts short nothing."""

import pytest

from engine.games.submarino.aids.threats import torpedo_tracks
from engine.games.submarino.board.codes import parse_hex
from engine.games.submarino.model.events.attacks import ChargeReset
from engine.games.submarino.model.events.searches import SonarSearch
from engine.games.submarino.model.events.torpedoes import OneDieTry
from engine.storage.seating import Seating
from tests.battles import battle, boat, escort, merchant, scenario, turn
from tests.ui.driver import Driver
from tests.ui.test_attack import to_the_escorts
from ui.games.submarino.board import margin
from ui.games.submarino.hints.occasions import Occasion
from ui.games.submarino.moments.causes import Causes
from ui.games.submarino.moments.lines import lines_of
from ui.games.submarino.moments.rolls import roll_of
from ui.shell.menu import MainMenu

WINDOW = (1240, 620)  # What the game opens on a screen of 1280x720.


def fired(launch, target):
    return turn(battle(boat(), target), U={"move": "0", "torpedoes": [launch]})


def test_a_patterns_new_depth_is_told_once():
    view = battle(boat(), escort()).view("escort")
    resets = [ChargeReset(ship="E", at=view.ships["E"].pose.bow, depth=200) for _ in range(5)]
    lines = lines_of(view, resets, Causes(view, resets))
    assert [text for _events, text in lines] == ["E sets 5 charges to 200 ft."]


def test_the_prompt_names_a_ship_that_is_dead_in_the_water():
    game = battle(boat(), escort("N33-B", strength=6, damage=3))
    driver = to_the_escorts(Driver().start(game.scenario))
    driver.panel.adopt(driver.panel.order())
    assert driver.panel.prompt().startswith("E is dead in the water")


def test_a_move_that_ends_in_a_torpedos_track_is_warned_of():
    driver = Driver()
    driver.resume(fired("B4 shallow", escort("P22-B", 5)))
    to_the_escorts(driver)
    warning = "E ends this move in the track of a torpedo"
    assert warning not in driver.text
    driver.panel.set(move="0")
    assert warning not in driver.text
    driver.click("ahead")
    driver.click("ahead")
    assert warning in driver.text


def test_routine_news_is_kept_for_the_whole_report_which_labels_it():
    driver = Driver()
    driver.resume(turn(battle(boat(depth=50), escort()), U="2"))
    driver.go_on()
    assert "drains her battery" not in driver.text
    driver.click("report")
    assert "ROUTINE" in driver.text and "drains her battery" in driver.text


def test_a_deep_torpedo_is_no_threat_to_an_escort_13_11():
    view = fired("B4", escort("P22-B", 5)).view("escort")
    assert view.torpedoes and not torpedo_tracks(view, view.ships["E"])


@pytest.mark.parametrize("launch", ["B4", "B4 shallow"])
def test_the_marked_cell_is_the_roll_that_hits(launch):
    game = turn(fired(launch, merchant("N22-B", 1, strength=40, damage=20)), dice=[6])
    tried = next(event for event in game.log("submarine") if isinstance(event, OneDieTry))
    roll = roll_of(tried, game.view("submarine").charts)
    assert roll.strip.cells[roll.strip.chosen] == str(tried.need)
    assert ("shallow" in roll.terms) == ("shallow" in launch)


def test_a_sonar_roll_says_what_it_needed():
    """§22.4.3."""
    charts = battle(boat()).view("escort").charts
    search = SonarSearch(
        ship="E", at=parse_hex("N30-B"), target="U", speed=3, roll=2, range=15, found="U"
    )
    roll = roll_of(search, charts)
    assert (roll.strip.names[1], roll.strip.cells[roll.strip.chosen]) == ("Needs", "3")
    assert (roll.terms[:9], roll.outcome) == ("Modifiers", "Rolled 2: reaches 15 hexes")


def test_a_hint_is_not_cut_short():
    driver = Driver(WINDOW, hints=True)
    driver.resume(fired("B4 shallow", escort("P22-B", 5)))
    to_the_escorts(driver)
    table = driver.screen
    assert table.hint_card.hint.text(Occasion(table.view, table.seat.events())) in driver.text
    assert not [text for text in driver.app.gui.written if text.endswith("…")]


def test_the_escorts_open_with_the_boat_in_frame_and_the_panels_named_within_the_margin():
    seating = Seating(computers={"submarine": "cadet"})
    driver = to_the_escorts(Driver(WINDOW).start(scenario("10"), seating=seating))
    board = driver.screen.board
    (known,) = driver.panel.view.enemy_contacts()
    assert board.camera.shows(known.pose.hexes)
    names = margin.panel_names(board.camera, 1, board.scene.chart.palette)
    assert len(names) > 1
    assert not any(board.camera.room().colliderect(at, image.size) for image, at in names)


def test_the_main_menu_fits_with_a_saved_game():
    driver = Driver(WINDOW).start(battle(boat(), escort()).scenario)
    driver.app.main_menu()
    driver.wait(0)
    assert isinstance(driver.screen, MainMenu) and driver.control("continue")
    buttons = {entry.button.key for entry in driver.screen._entries()}
    assert all(c.rect == c.whole for c in driver.app.gui.controls.all if c.key in buttons)
