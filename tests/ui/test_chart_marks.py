"""The chart marks only what bears on the order in hand, and its key names each mark."""

import pygame
import pytest

from engine.games.submarino.board.poses import Pose
from engine.games.submarino.model.orders import MoveEscort, Shot
from engine.storage.seating import Seating
from tests.battles import battle, boat, escort, merchant, scenario, turn
from tests.engine.test_attack_run import escorts_view
from tests.ui.driver import Driver
from tests.ui.test_plotting_table import as_escort
from tests.ui.test_reading_the_board import (
    BOAT,
    HERE,
    SEA,
    blank,
    changed,
    night_with,
    with_counters,
)
from ui.games.submarino.board import counters, engraving, pieces
from ui.games.submarino.board.cells import Cells
from ui.games.submarino.board.painter import Painter
from ui.games.submarino.board.patterns import draw_markers
from ui.games.submarino.board.runs import PLANNED
from ui.games.submarino.board.scene import Runner
from ui.games.submarino.board.sea import NIGHT
from ui.games.submarino.panels.convoy import ConvoyPanel
from ui.games.submarino.panels.hunt_marks import HuntMarks
from ui.games.submarino.table import torpedo_tracks


def seated(game):
    escorts_view(game)
    driver = Driver()
    driver.resume(game, Seating(computers={"submarine": "scripted"}))
    driver.go_on()
    return driver


def test_only_the_nearest_boats_water_is_tinted_until_the_pattern_lies_over_another():
    game = battle(boat("N30-B", depth=75), boat("C20-B", name="W", depth=75), escort("N36-B"))
    view = escorts_view(game)
    marks = HuntMarks(view, [])
    assert marks.quarries(MoveEscort("E", "4")) == ["U"]
    over = Shot("charges", (view.ships["W"].pose.after("F").bow,), 1)
    assert marks.quarries(MoveEscort("E", "4", shots=(over,))) == ["W"]


def test_a_likelier_hex_has_a_deeper_tint():
    pygame.font.init()
    view = escorts_view(battle(boat("N30-B", depth=75), escort("N45-A")))
    marks, painter = HuntMarks(view, []), blank()
    painter.camera.centre = view.ships["U"].pose.bow
    painter = Painter(painter.surface, painter.camera, 1)
    marks.draw(painter, MoveEscort("E", "4"), lit=())
    least, *_others, most = sorted(marks.cover, key=marks.cover.get)
    faint, deep = (painter.surface.get_at(painter.pixel(at)).r - SEA[0] for at in (least, most))
    assert 0 < 2 * faint < deep


def test_a_hidden_boats_area_looks_ahead_only_while_an_attack_is_aimed():
    driver = as_escort()
    assert "Where U can be" in driver.text
    driver.click("band 75")
    assert "Where U can go" in driver.text and "Where U can be" not in driver.text


def test_an_area_that_takes_in_most_of_the_sea_waits_until_the_history_is_opened():
    driver = Driver().start(scenario("11"), 1, Seating(computers={"submarine": "scripted"}))
    driver.enter()
    driver.go_on()
    assert isinstance(driver.panel, ConvoyPanel) and "can be" not in driver.text
    driver.key(pygame.K_F10)
    assert "Where a hidden boat can be" in driver.text


def test_the_key_leaves_out_a_mark_that_is_not_in_sight():
    driver = as_escort()
    driver.screen.board.frame_by_hand()
    driver.screen.board.camera.centre = (2, 10)
    driver.point((600, 4))
    assert "Where U can be" not in driver.text


def test_a_pointer_leads_to_a_hidden_boats_area_that_is_off_screen():
    driver = as_escort()
    assert not driver.control("pointer haunt U")
    driver.screen.board.frame_by_hand()
    driver.screen.board.camera.centre = (2, 10)
    driver.point((600, 4))
    driver.click("pointer haunt U")
    assert "Where U can be" in driver.text and not driver.control("pointer haunt U")


@pytest.mark.parametrize("half", [4, 7, 10, 19])
def test_an_area_is_tinted_evenly_with_no_seams(half):
    painter = blank(half)
    painter.wash(Cells(HERE.within(4)), (255, 0, 0, 60))
    near = range(200 - 3 * half, 200 + 3 * half)
    assert len({tuple(painter.surface.get_at((x, y))) for x in near for y in near}) == 1


def test_a_dived_boat_is_much_paler_than_the_night_sea_on_a_small_counter():
    look = BOAT.look(False)._replace(state="contact", band=1)
    image = counters.ship_counter(look, 9, 90)
    assert pygame.transform.average_color(image, consider_alpha=True)[1] > 3 * NIGHT.water[1]


def test_a_torpedo_shrinks_no_further_than_a_size_that_can_be_seen():
    def covered(half):
        painter = blank(half)
        before = painter.surface.copy()
        pieces.draw_counters(painter, scene)
        return changed(before, painter.surface).count()

    scene = night_with()
    scene.runners[0] = Runner(Pose(HERE, 1), False, "G7e")
    assert covered(5) == covered(13)


@pytest.mark.parametrize("shallow", [False, True])
def test_an_escort_is_shown_which_torpedoes_would_run_under_her(shallow):
    game = battle(boat("N30-B", depth=25), escort("H30-B"), merchant("H45-A"))
    driver = seated(turn(game, U={"move": "1", "torpedoes": "B3 shallow" if shallow else "B3"}))
    assert driver.screen.view.torpedoes
    assert ("Torpedo's track" in driver.text) == shallow
    assert ("Runs under escorts" in driver.text) != shallow


def test_the_ships_tags_keep_off_the_course_in_hand():
    driver = seated(battle(boat("C10-B", depth=75), escort("N36-B"), merchant("N32-B")))
    driver.fill("move", "4")
    board = driver.screen.board
    course = [pose.bow for pose in Pose.track(driver.panel.ship.pose, "FFFF")[1:]]
    tags = [each.rect.move(board.camera.origin) for each in board._recordings["counters"].placed]
    assert len(tags) >= 2
    assert not any(tag.collidepoint(board.camera.pixel(at)) for tag in tags for at in course)


def test_a_convoy_shows_its_leaders_courses_and_every_ships_when_one_is_pointed_at(monkeypatch):
    driver = Driver().start(scenario("11"), 1, Seating(computers={"submarine": "scripted"}))
    while not isinstance(driver.panel, ConvoyPanel):
        driver.enter()
        driver.go_on()
    ships = [ship for ship in driver.screen.view.ships.values() if ship.in_convoy]
    tips = set()
    monkeypatch.setattr(Painter, "chevron", lambda _painter, tip, *_rest: tips.add(tip))
    driver.point((600, 4))
    driver.send(pygame.Event(pygame.WINDOWEXPOSED))
    assert len(tips) == 3 and max(at.y for at in tips) < min(s.pose.bow.y for s in ships)
    driver.point(driver.hex_pixel(ships[0].pose.bow))
    assert len(tips) == len(ships) == 16


def test_a_change_in_the_key_redraws_only_the_board():
    driver = as_escort()
    driver.screen.board.frame_by_hand()
    driver.screen.board.camera.centre = (2, 10)
    driver.point((600, 4))
    assert driver.app.step([], 0) and driver.app.gui.board_only


def test_planned_torpedoes_stand_out_from_running_ones_and_no_tag_hides_them(monkeypatch):
    game = battle(boat("N30-B", depth=25), merchant("N24-B"), escort())
    driver = Driver()
    turn(game, U={"move": "1", "torpedoes": "A3"})
    driver.resume(game, Seating(computers={"escort": "cadet"}))
    driver.go_on()
    faded, codes = [], []
    monkeypatch.setattr(counters, "faded", lambda mark: faded.append(mark) or mark)
    monkeypatch.setattr(engraving, "draw_codes_near", lambda *args: codes.append(args))

    ages = []
    monkeypatch.setattr(torpedo_tracks, "draw_future_track", lambda *a, **k: ages.append(k["age"]))

    def planned():
        return pygame.mask.from_threshold(driver.app.gui.surface, PLANNED, (4, 4, 4, 255)).count()

    driver.point(driver.hex_pixel(driver.panel.ship.pose.stern))
    assert codes and not faded and not planned()
    driver.click_at(driver.hex_pixel(driver.screen.view.ships["M"].pose.bow))
    codes.clear()
    driver.point(driver.hex_pixel(driver.panel.ship.pose.stern))
    assert faded and planned() and not codes and "Planned torpedo" in driver.text
    assert ages[0] == "fresh" and ages[-1] == "spent"
    painter, fire = blank(), driver.panel.fire
    fire.under(painter)
    assert len(painter._marks.clear) == len(fire.first_shot().launches)


def test_the_badge_for_charges_under_a_counter_shows_their_weapon():
    def badge(weapon):
        painter = with_counters(BOAT)
        draw_markers(painter, [(weapon, BOAT.pose.bow)] * 3, laid=True)
        return pygame.image.tobytes(painter.surface, "RGB")

    pygame.font.init()
    assert badge("charges") != badge("kgun")
