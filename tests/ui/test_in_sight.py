"""What a decision is about is well inside the chart, and the marks and pointers tell the truth."""

import pytest

from engine.games.submarino.model.events.searches import ContactLost, Sighted
from tests.battles import battle, boat, escort, merchant
from tests.ui.test_camera import assert_well_inside, at_the_helm, hidden, look_from, pointers_shown
from ui.games.submarino.board import playback
from ui.games.submarino.board.labels import Layout


def deciding(*ships, side="escort"):
    return at_the_helm(battle(*ships), side)


def framed_from(driver, centre, frame):
    look_from(driver, centre)
    frame()
    for x in (600, 601):
        driver.point((x, 4))


@pytest.mark.parametrize("at", ["N15-B", "T17-B", "H28-B"])
def test_the_boat_that_can_be_attacked_is_well_inside_and_no_pointer_covers_a_ship(at, monkeypatch):
    ships = boat(at, depth=0), escort("N24-B", 6), merchant("M25-B"), merchant("D10-C", name="Far")
    driver, tags = deciding(*ships), []
    monkeypatch.setattr(Layout, "draw", lambda layout, *_: tags.append(layout.placed))
    board = driver.screen.board
    assert driver.panel.attack.prospect.boat == "U"
    hexes = [at for name in "UE" for at in board.scene.pieces[name].pose.hexes]
    for down in (-8, 8):
        framed_from(driver, (board.home.c, board.home.y + down), driver.panel.frame)
        assert_well_inside(driver, hexes)
        shown = [*pointers_shown(driver).values()]
        assert shown and all(rect.collidelist(shown) < 0 for rect in tag_boxes(board, tags[-1]))


def tag_boxes(board, placed):
    return [each.rect.move(board.camera.origin) for each in placed]


def test_a_pointer_that_must_go_far_along_the_edge_still_covers_no_ship():
    row = [merchant(f"{column}20-B", name=column) for column in "DFHJLNPRTV"]
    driver = deciding(boat("D45-C"), escort("N26-B", 6), merchant("N5-B", name="Far"), *row)
    board, camera = driver.screen.board, driver.screen.board.camera
    c, y = board.scene.pieces["N"].pose.bow
    look_from(driver, (c, y + 10))
    counters = camera.places(board.scene.hexes(), 2 * camera.half)
    assert pointers_shown(driver)["Far"].collidelist(counters) < 0


def test_ships_far_apart_beyond_one_edge_have_a_pointer_each():
    south = merchant("B42-B", name="West"), merchant("Z42-B", name="East")
    driver = deciding(boat("D2-A"), escort("N32-B", 6), *south)
    look_from(driver, driver.screen.board.home)
    shown = pointers_shown(driver)
    assert shown["West"].right < driver.screen.board.camera.frame.centerx < shown["East"].left


def test_an_escort_with_no_enemy_near_is_framed_with_her_convoy():
    convoy = [merchant(f"{column}28-B", name=column) for column in "HPX"]
    driver = deciding(boat("Z48-C", depth=100), escort("B24-B", 6), *convoy)
    board = driver.screen.board
    framed_from(driver, board.home, driver.panel.frame)
    assert not hidden(driver, [board.scene.pieces[name].pose.bow for name in "EHPX"])


def test_a_boat_is_framed_with_the_nearest_escort_as_well_as_her_target():
    driver = deciding(boat("N24-B"), escort("D24-B"), merchant("Z24-B"), side="submarine")
    board = driver.screen.board
    spots = [*driver.panel.helm.reach(), *board.scene.pieces["M"].pose.hexes]
    framed_from(driver, board.home, lambda: board.frame(spots))
    assert not hidden(driver, board.scene.pieces["E"].pose.hexes)


@pytest.mark.parametrize(("lost_in", "marked"), [("submarines", False), ("attacks", True)])
def test_a_boat_found_and_lost_in_one_step_gets_no_mark_of_contact(lost_in, marked, monkeypatch):
    scene = deciding(boat("N20-B", depth=0), escort("N24-B")).screen.board.scene
    pose, drawn = scene.pieces["U"].pose, []
    facts = {"ship": "U", "at": pose.bow, "path": (pose,), "turn": 1}
    found = Sighted(**facts, surfaced=False, phase="submarines")
    playing = playback.Playback(scene, [found, ContactLost(**facts, phase=lost_in)], id)
    monkeypatch.setattr(playback, "draw_effects", lambda _p, _s, ages: drawn.extend(ages))
    playing.advance(0.1)
    playing.draw(None)
    assert bool(drawn) == marked
