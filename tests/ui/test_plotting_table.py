"""The pencil, the history and the docked papers, in the real window."""

import pygame
import pytest

from engine.games.catalogue import GAMES
from engine.games.submarino.board.codes import parse_hex
from engine.games.submarino.configuring import configured
from engine.games.submarino.switches import PRESETS
from engine.host.host import Host
from engine.storage import limits
from engine.storage.seating import Seating
from engine.storage.sketches import Mark
from tests.battles import HIDDEN, battle, boat, clone, escort, scenario, turn
from tests.ui.driver import Driver
from tests.ui.test_window_secrets import Witness, compare
from ui.games.submarino.board.sketch import captions
from ui.games.submarino.table.hunt import Hunt
from ui.shell.settings import load_settings

A, B, C = map(parse_hex, ("L31-B", "P31-B", "N33-B"))
CTRL = pygame.KMOD_CTRL


def hunt():
    """Turn 3 of a hunt for a boat that dived at N29-B in turn 1."""
    game = battle(boat(depth=25), escort("N36-B"), rules=HIDDEN)
    return turn(turn(game, U={"move": "1", "depth": 50}), U="1", E="1")


def as_escort(**settings):
    driver = Driver(**settings)
    driver.resume(hunt(), Seating(computers={"submarine": "random"}))
    driver.go_on()
    assert driver.screen.view.decision.kind == "move-escort"
    return driver


def shapes(driver):
    return [(mark.shape, mark.at, mark.to, mark.text) for mark in driver.screen.seat.sketch]


def test_marks_are_made_moved_rubbed_out_and_undone_by_mouse_and_give_no_order():
    driver = as_escort()
    order, revision = driver.panel.order(), driver.screen.seat.revision
    driver.click("pencil")
    driver.click_hex(A)
    driver.drag(driver.hex_pixel(A), driver.hex_pixel(B))
    assert shapes(driver) == [("marker", B, None, "")]
    driver.click("pencil ring")
    driver.drag(driver.hex_pixel(C), driver.hex_pixel(C.step(6, 2)))
    driver.click("pencil move")
    driver.click_hex(C)
    driver.click_hex(C.step(3))
    assert shapes(driver)[1] == ("ring", C.step(3), C.step(6), "")
    driver.click("pencil rub")
    driver.click_hex(C.step(3).step(2, 2))
    assert len(shapes(driver)) == 1
    driver.click("pencil clear")
    driver.key(pygame.K_z, CTRL)
    driver.click("pencil undo")
    assert len(shapes(driver)) == 2
    driver.enter()
    assert not driver.screen.plotting.pencil.in_hand
    assert (driver.panel.order(), driver.screen.seat.revision) == (order, revision)


def test_the_keyboard_alone_draws_and_a_note_survives_a_restart_as_text():
    driver = as_escort()
    order = driver.panel.order()
    driver.key(pygame.K_F9)
    driver.type("2")
    for _ in range(2):
        driver.key(pygame.K_UP)
        driver.key(pygame.K_SPACE, text=" ")
    ((_, start, end, _),) = shapes(driver)
    assert end == (start[0], start[1] - 2)
    driver.key(pygame.K_DELETE)
    driver.type("4")
    driver.key(pygame.K_SPACE, text=" ")
    driver.type("L3 {0} <b>")
    driver.enter()
    assert driver.screen.plotting.pencil.in_hand and driver.panel.order() == order
    driver.key(pygame.K_ESCAPE)
    path, driver = driver.host.path, Driver()
    driver.app.play(Host.open(path, GAMES))
    driver.go_on()
    assert shapes(driver) == [("note", end, None, "L3 {0} <b>")]
    with_note = driver.pixels()
    driver.app.settings.aids_off = frozenset({"pencil", "history"})
    driver.key(pygame.K_LSHIFT)
    assert driver.pixels() != with_note and not driver.control("pencil")


def test_a_full_board_says_so():
    driver = as_escort()
    driver.screen.seat.keep_sketch([Mark("marker", A, turn=n) for n in range(limits.MARKS)])
    driver.key(pygame.K_F9)
    driver.click_hex(B)
    assert "200 pencil marks" in driver.text and len(shapes(driver)) == limits.MARKS


def test_the_slider_shows_an_earlier_turn_in_which_no_order_can_be_given():
    driver = as_escort()
    table, lost = driver.screen, parse_hex("N29-B")
    order, revision, near = driver.panel.order(), table.seat.revision, lost.step(6, 2)
    assert "U can be here, at 50" in table.hint(near)
    assert "Turn 1: U was seen here" in table.hint(lost)
    driver.key(pygame.K_F10)
    driver.click_at(driver.control("turns").rect.move(2, 0).midleft)
    assert "End of turn 1" in driver.text and not table.hint(near)
    driver.click_hex(C)
    assert "Now, turn 3" in driver.text
    driver.key(pygame.K_LEFT, CTRL)
    assert "End of turn 2" in driver.text
    driver.enter()
    assert "Now, turn 3" in driver.text
    assert (driver.panel.order(), table.seat.revision) == (order, revision)
    driver.app.settings.aids_off = frozenset({"whereabouts", "history"})
    assert not table.hint(near)


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_papers_fit_beside_the_board_and_are_remembered(language):
    driver = as_escort(language=language)
    driver.key(pygame.K_d, CTRL)
    driver.key(pygame.K_F10)
    places = driver.screen.layout
    assert places.papers.right == places.board.left and places.board.width >= 600
    assert not driver.control("hunt").rect.colliderect(driver.control("board").rect)
    assert not driver.app.gui.clipped and "§16.3.4" not in driver.text
    driver.click("dock chart")
    assert not driver.app.gui.clipped and "§16.3.4" in driver.text
    driver.click("dock card")
    driver.click("card back")
    assert "U · " in driver.text and "§16.3.4" not in driver.text
    driver.resize((1280, 1000))
    assert "U · " in driver.text and "§16.3.4" in driver.text
    driver.click("dock card")
    assert load_settings().docked == {"log", "chart"}


def test_marks_in_one_hex_do_not_write_over_each_other():
    rim = A.step(6, 3)
    marks = [Mark("marker", A, turn=5), Mark("ring", A, rim), Mark("note", A, text="Dived")]
    assert captions(marks) == {A: ("Turn 5 · Dived", 0), rim: ("3", 0)}


def after_charges():
    """The escort's panel in the turn after a charge fell 1 hex from where a boat was last seen."""
    ships = boat("O30-B", depth=25), escort("N32-B"), escort("T33-B", name="F")
    game = battle(*ships, rules=[*HIDDEN, "sonar-search"])
    turn(game, U={"move": "0", "depth": 50}, E=["4", "charges N30-B 1 @300"], F="2")
    driver = Driver()
    driver.resume(game, Seating(computers={"submarine": "scripted"}))
    driver.go_on()
    while driver.screen.view.decision.kind != "move-escort":
        driver.click("commit")
        driver.go_on()
    return driver


def test_a_search_for_a_boat_that_charges_hide_gets_a_warning_and_no_odds_22_7():
    driver = after_charges()
    driver.panel.set(move="2")
    driver.click("sonar sweep")
    assert "hide U from sonar" in driver.text and "15 hexes" not in driver.text
    driver.click("sonar off")
    assert "from sonar" not in driver.text
    driver.click("ship F")
    driver.click("page search")
    sweep = driver.control("sonar sweep")
    assert driver.control("page attack") and sweep.rect == sweep.whole  # It needs no scrolling.


def test_one_seat_s_marks_change_no_pixel_of_the_other_s_or_of_the_shared_playback():
    def watched(marks):
        witness = Witness(clone(game), "escort")
        witness.host.client("submarine").keep_sketch(marks)
        witness.watch()
        for _ in range(2):
            witness.screen.commit(GAMES["submarino"].default_order(witness.screen.view))
            witness.watch()
        return witness.noted

    game = hunt()
    assert watched([Mark("ring", C, A), Mark("note", B, text="Here")]) == watched([])


def pry_at_the_plotting_table(witness, _random):
    if witness.looking:
        keys = (pygame.K_F10, 0), (pygame.K_LEFT, CTRL), (pygame.K_F10, 0)
        for (key, mod), paper in zip(keys, ("card", "log", "chart"), strict=True):
            witness.screen.plotting.papers.on_top = paper
            witness.app.settings.docked = frozenset({"log", "card", "chart"})
            witness.key(key, mod)
            witness.note()
        witness.app.settings.docked = frozenset()


def test_the_plotting_table_shows_nothing_of_a_secret_and_a_planted_leak_is_caught(monkeypatch):
    found = configured(scenario("9"), PRESETS["optional"])
    monkeypatch.setattr(Witness, "pry", pry_at_the_plotting_table)
    assert compare(found, "place", 6, decisions=3) == 3

    def extent(_hunt):
        return [Witness.latest.game.state.ships["Harder"].pose.bow.step(3, 30)]

    monkeypatch.setattr(Hunt, "extent", extent)
    with pytest.raises(AssertionError, match="place leaks"):
        compare(found, "place", 6, decisions=1)


def test_one_boat_of_several_can_be_followed_and_the_kept_drawing_follows_the_choice():
    game = battle(boat(depth=25), boat("D10-A", name="V"), escort("N36-B"), rules=HIDDEN)
    driver, near = Driver(), parse_hex("N29-B")
    driver.resume(
        turn(game, U={"move": "1", "depth": 50}), Seating(computers={"submarine": "random"})
    )
    driver.go_on()
    driver.key(pygame.K_F10)
    assert "V can be here" in driver.screen.hint(near)

    def water():
        x, y = driver.screen.board.camera.pixel(near)
        return pygame.image.tobytes(
            driver.app.gui.surface.subsurface(x - 20, y - 20, 40, 40), "RGB"
        )

    tinted = water()
    driver.click("boat more")
    assert "V can be here" not in driver.screen.hint(near)
    driver.click("boat more")
    assert water() != tinted and "U can be here" not in driver.screen.hint(near)
