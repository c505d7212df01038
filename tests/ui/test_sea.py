"""The printed chart, and the camera that looks at it."""

from itertools import product

import pygame
import pytest
from pygame import Rect

from engine.games.submarino.board.codes import PANEL_COLUMNS
from engine.games.submarino.board.hexes import Hex
from engine.games.submarino.board.sea import EDGES, PRINTED_BOARD, Area
from engine.games.submarino.model.scenario import Board, Exit
from tests.battles import scenario
from tests.ui.driver import Driver
from ui.games.submarino.board import chart_sheet, exits, paper, seabed
from ui.games.submarino.board.board_view import HELD_SECONDS
from ui.games.submarino.board.camera import Camera
from ui.games.submarino.board.chart_sheet import ChartSheet
from ui.games.submarino.board.framing import Framing, Take
from ui.games.submarino.board.sea import Chart, Patch

OPEN_SEA = Chart(PRINTED_BOARD, Board(), (), False)


def camera_at(centre, half, size=(480, 360)):
    camera = Camera()
    camera.frame, camera.centre, camera.half = Rect((0, 0), size), centre, half
    return camera


def printed(camera, chart, sheet=None, hurried=False):
    pygame.font.init()
    surface = pygame.Surface(camera.frame.size)
    (sheet or ChartSheet()).draw(surface, camera, chart, False, hurried)
    return surface


@pytest.mark.parametrize("edge", EDGES)
def test_a_hex_is_coloured_as_land_exactly_when_it_is_beyond_a_wall(edge):
    area = Area(10, 10, 19, 17)
    camera = camera_at(area.middle, 14)
    surface = printed(camera, Chart(area, Board(area, (edge,)), (), False))
    for at in Area(8, 8, 21, 19).hexes():
        colour = surface.get_at(camera.pixel(at))
        assert (colour.r > colour.b) == area.beyond(edge, at), at


def test_the_sheet_is_creased_between_two_panels():
    camera = camera_at((PANEL_COLUMNS - 0.5, 51), 12)
    flat = pygame.Surface(camera.frame.size)
    flat.fill((100, 100, 100))
    (x, y), fold = camera.origin, camera.frame.centerx
    paper.paint_folds(flat, Patch(OPEN_SEA, camera.frame.move(-x, -y), camera.half, 1))
    shaded, lit, far = (flat.get_at((fold + aside, 100)).g for aside in (-4, 4, 60))
    assert shaded < far == 100 < lit


def test_no_sounding_could_be_taken_for_a_depth_in_the_game():
    assert all(fathoms > 12 and fathoms % 5 for _band, fathoms in seabed._soundings()[1])


def test_a_hurried_chart_ends_as_the_same_picture():
    camera, sheet = camera_at((39, 51), 12), ChartSheet()
    printed(camera, OPEN_SEA, sheet, hurried=True)
    camera.zoom(2)
    printed(camera, OPEN_SEA, sheet, hurried=True)
    assert sheet.rough
    for _ in range(6):
        surface = printed(camera, OPEN_SEA, sheet, hurried=True)
    assert not sheet.rough
    assert surface.get_buffer().raw == printed(camera, OPEN_SEA).get_buffer().raw


def test_a_framing_at_the_edge_of_the_chart_leans_toward_the_charted_water():
    spots = list(Hex.at(2, 20).within(2))
    centred, leaning = (camera_at((39, 51), 10, (956, 666)) for _ in range(2))
    leaning.sea = (0, 0), (77, 100)
    for camera in (centred, leaning):
        Framing(spots, [], [], close=True).aim(camera, 1)
    assert leaning.shows(spots) and leaning.centre[0] > centred.centre[0] + 4
    assert leaning.centre[1] == centred.centre[1]


def test_a_hunt_fills_the_screen():
    camera, hunt = camera_at((39, 51), 10, (956, 666)), list(Hex.at(30, 20).within(4))
    Framing(hunt, [], [], close=True).aim(camera, 1)
    assert camera.half == 26 and camera.shows(hunt)


def test_what_is_needed_is_kept_from_under_a_card():
    camera, reach = camera_at((39, 51), 10, (956, 666)), list(Hex.at(30, 20).within(4))
    camera.obstacles = [card := Rect(560, 0, 396, 400)]
    Framing(reach, [], [], close=True).aim(camera, 1)
    assert all(camera.frame.collidepoint(camera.pixel(at)) for at in reach)
    assert not any(card.collidepoint(camera.pixel(at)) for at in reach)


@pytest.mark.parametrize(("row", "shown"), [(12, True), (45, False)])
def test_the_goal_is_framed_unless_that_would_shrink_the_fight(row, shown):
    camera, reach = camera_at((39, 51), 10, (956, 666)), list(Hex.at(30, row).within(3))
    goals = exits.goals(Board(exits=(Exit("6", "escort"),)), reach)
    Framing(reach, [], goals, close=True).aim(camera, 1)
    assert camera.shows(reach) and camera.shows(goals) == shown


def test_the_camera_glides_and_then_the_window_rests():
    driver = Driver().start(scenario("example"))
    board, far = driver.screen.board, Hex.at(70, 45)
    driver.app.settings.animation = 100
    board.frame([far])
    driver.point((600, 4))
    assert not board.camera.shows([far])
    driver.wait(2)
    assert board.camera.shows([far]) and not driver.app.step([], 0.1)


def test_playback_leaves_the_camera_to_a_player_who_has_just_panned():
    driver = Driver().start(scenario("example"))
    board, far = driver.screen.board, Hex.at(70, 45)
    driver.drag((400, 300), (420, 320))
    for waited, followed in ((0, False), (HELD_SECONDS, True)):
        driver.app.gui.tick(waited)
        driver.point((600, 4))
        board.film(Take([far]))
        driver.point((600, 5))
        assert board.camera.shows([far]) == followed


def test_pointers_lead_to_a_ship_and_a_goal_that_are_off_screen():
    driver = Driver().start(scenario("9"))
    board = driver.screen.board
    board.camera.centre, board.camera.half = (10, 90), 26
    driver.point((600, 4))
    driver.click("pointer exit 6 submarine")
    assert board.camera.hex_at(board.camera.frame.center).row <= 2
    ship = next(c.key for c in driver.app.gui.controls.all if c.key.startswith("pointer"))
    driver.click(ship)
    assert board.camera.shows([board.scene.pieces[ship.removeprefix("pointer ")].pose.bow])


def test_the_setting_prints_a_code_in_every_hex():
    driver = Driver().start(scenario("example"))
    driver.screen.board.camera.half = 22
    driver.point((600, 4))
    plain = driver.pixels()
    driver.app.settings.hex_codes = True
    driver.point((600, 4))
    assert driver.pixels() != plain


def test_the_chart_is_finished_after_a_zoom_without_more_input():
    driver = Driver().start(scenario("example"))
    driver.app.settings.animation = 100
    driver.wheel((400, 300), 1)
    assert driver.app.gui.unfinished and driver.app.patience == 0
    driver.wait(1.5)
    assert not driver.app.gui.unfinished


@pytest.mark.parametrize("half", [8, 22])
def test_a_small_patch_of_the_seabed_has_the_tint_that_it_has_on_a_large_one(half):
    inks, place = seabed.water_tints(OPEN_SEA.palette), Rect(0, 0, 1600, 1200)
    whole, small, compared = pygame.Surface(place.size), pygame.Surface((9, 9)), set()
    seabed.paint_bands(whole, Patch(OPEN_SEA, place, half, 1), inks)
    for x, y in product(range(20, 1580, 53), range(20, 1180, 47)):
        round_it = {whole.get_at(at)[:3] for at in product((x, x + 4, x + 8), (y, y + 4, y + 8))}
        if len(round_it) == 1:  # No contour passes here.
            seabed.paint_bands(small, Patch(OPEN_SEA, Rect(x, y, 9, 9), half, 1), inks)
            assert {small.get_at((4, 4))[:3]} == round_it, (x, y)
            compared |= round_it
    assert len(compared) >= 5


def test_a_zooming_glide_draws_only_the_board_and_shows_no_blurred_stand_in(monkeypatch):
    driver = Driver().start(scenario("example"))
    board, zooms = driver.screen.board, set()
    board.camera.half = 5
    driver.point((600, 4))
    driver.app.settings.animation = 100
    board.close_in([Hex.at(30, 20)])
    driver.point((600, 5))
    stretched, stand_in = [], chart_sheet._Picture.stand_in

    def watched(picture, surface, place, half):
        stretched.append(picture.half != half)
        stand_in(picture, surface, place, half)

    monkeypatch.setattr(chart_sheet._Picture, "stand_in", watched)
    while board.gliding:
        driver.wait(0.1)
        zooms.add(board.camera.half)
        assert driver.app.gui.board_only
    while driver.app.gui.unfinished:  # The printing is spread over several frames.
        driver.wait(0)
    assert len(zooms) > 3 and stretched and not any(stretched)


def test_a_view_printed_in_passing_is_the_chart_that_is_printed_at_rest():
    camera = camera_at((39, 51), 17)
    still, passing = printed(camera, OPEN_SEA), pygame.Surface(camera.frame.size)
    ChartSheet().draw_in_passing(passing, camera, OPEN_SEA, False)
    alike = pygame.transform.threshold(None, passing, None, (10, 10, 10), None, 0, still)
    assert alike > 0.98 * passing.width * passing.height


def test_a_far_concern_does_not_shrink_the_ship_in_hand_unless_it_is_her_nearest():
    def zoom(*wanted):
        camera = camera_at((39, 51), 10, (956, 666))
        Framing(list(Hex.at(30, 20).within(2)), list(wanted), [], close=True).aim(camera, 1)
        return camera.half

    near, far = (Hex.at(33, 20), Hex.at(33, 21)), Hex.at(52, 20)
    assert zoom(*near, far) == zoom(*near) > zoom(far)


def test_a_framing_keeps_the_edge_from_cutting_a_counter():
    reach = list(Hex.at(30, 20).within(2))
    plain, sparing = (camera_at((39, 51), 10, (956, 666)) for _ in range(2))
    Framing(reach, [], [], close=True).aim(plain, 1)
    bow = plain.hex_at((300, 10))
    counter = bow, bow.step(6)
    assert plain.shows([bow]) != plain.shows([counter[1]])
    Framing(reach, [], [], close=True, counters=[counter]).aim(sparing, 1)
    assert sparing.shows(reach) and sparing.shows([bow]) == sparing.shows([counter[1]])


def test_the_nearest_concern_is_not_left_at_the_very_edge():
    camera, concern = camera_at((39, 51), 10, (880, 540)), [Hex.at(26, 28), Hex.at(26, 29)]
    Framing(list(Hex.at(30, 20).within(2)), concern, [], close=True).aim(camera, 1)
    assert camera.shows(concern, 54)


def test_a_framing_steps_out_where_no_pan_would_show_every_counter_whole():
    plain, sparing = (camera_at((39, 51), 10, (880, 540)) for _ in range(2))
    reach = [Hex.at(30, 16), Hex.at(30, 25)]
    Framing(reach, [], [], close=True).aim(plain, 1)
    ends = [Hex.at(30, 15), Hex.at(30, 26)]
    counters = list(zip(ends, reach, strict=True))
    Framing(reach, [], [], close=True, counters=counters).aim(sparing, 1)
    assert sparing.half < plain.half and sparing.shows(ends, 20)
