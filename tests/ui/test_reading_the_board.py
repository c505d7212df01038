"""Nothing on the board hides what the player must see, and a battle opens on what matters."""

from dataclasses import replace

import pygame
import pytest
from pygame import Rect

from engine.games.submarino.board import spots
from engine.games.submarino.board.hexes import Hex
from engine.games.submarino.board.poses import Pose
from engine.games.submarino.board.sea import PRINTED_BOARD
from engine.games.submarino.model.charts import Card
from engine.games.submarino.model.scenario import Board
from engine.games.submarino.previews import set_up
from tests.battles import scenario
from tests.ui.driver import Driver
from ui.games.submarino.board import lights, pieces, runs
from ui.games.submarino.board.camera import Camera
from ui.games.submarino.board.painter import Painter
from ui.games.submarino.board.patterns import draw_earlier, draw_markers
from ui.games.submarino.board.scene import Piece, Scene
from ui.games.submarino.board.sea import Chart
from ui.games.submarino.panels.boats import BoatPanel
from ui.games.submarino.words.hints import hex_hint

HERE, SEA = Hex.at(9, 9), (24, 46, 72)
ESCORT = Piece("Isis", "Britain", Card("I", "escort", "DD"), Pose(HERE, 6))
BOAT = Piece("U-47", "Germany", Card("VII", "submarine", "SS"), Pose(HERE, 6), surfaced=False)


@pytest.fixture(autouse=True)
def _fonts():
    pygame.font.init()


def blank(half=22, scale=1):
    camera, surface = Camera(), pygame.Surface((400, 400))
    camera.frame, camera.half, camera.centre = surface.get_rect(), half, HERE
    surface.fill(SEA)
    return Painter(surface, camera, scale)


def night_with(*ships):
    chart = Chart(PRINTED_BOARD, Board(), (), True)
    return Scene(chart, {ship.name: ship for ship in ships}, own_boats={BOAT.name})


def with_counters(*ships):
    painter = blank()
    pieces.draw_counters(painter, night_with(*ships))
    return painter


def changed(before, after):
    mask = pygame.mask.from_threshold(before, (0, 0, 0), (6, 6, 6, 255), after)
    mask.invert()
    return mask


@pytest.mark.parametrize("foremost", [ESCORT.name, BOAT.name])
@pytest.mark.parametrize("pose", [BOAT.pose, Pose(BOAT.pose.stern, 3)])
def test_a_boat_and_a_ship_in_line_above_her_lie_side_by_side(foremost, pose):
    painter, scene = blank(), night_with(ESCORT, replace(BOAT, pose=pose))
    scene.foremost = (foremost,)
    pieces.draw_counters(painter, scene)
    (lower, (x0, y0)), (upper, (x1, y1)) = painter.counters_within((200, 200), 60)
    under, over = (pygame.mask.from_surface(each, 200) for each in (lower, upper))
    assert under.overlap_area(over, (x1 - x0, y1 - y0)) < over.count() / 4


@pytest.mark.parametrize("weapon", ["charges", "kgun", "hedgehog", "squid", "heavy"])
def test_a_pattern_leaves_the_counter_in_it_in_sight(weapon):
    painter = with_counters(ESCORT)
    before = painter.surface.copy()
    draw_markers(painter, [(weapon, at) for at in HERE.within(1)] * 3)
    marks, ((counter, corner),) = (
        changed(before, painter.surface),
        painter.counters_within((200, 200), 9),
    )
    hull = pygame.mask.from_surface(counter, 254)
    assert marks.count() > 5000
    assert marks.overlap_area(hull, corner) < hull.count() / 20


def test_a_hex_has_a_mark_for_each_charge():
    painter = blank()
    draw_markers(painter, [("charges", HERE)] * 5, laid=True)
    white = pygame.mask.from_threshold(painter.surface, (251, 247, 236), (50, 50, 50, 255))
    assert len(white.connected_components(4)) == 5


def test_an_attacked_hex_has_one_colour_which_fades_while_another_attack_is_planned():
    planned, laid, earlier = blank(), blank(), blank()
    draw_markers(planned, [("charges", HERE)] * 4)
    draw_markers(laid, [("charges", HERE)] * 4, laid=True)
    draw_earlier(earlier, [HERE])
    reds = [each.surface.get_at(each.pixel(HERE)).r for each in (planned, laid, earlier)]
    assert reds[0] == reds[1] > reds[2] > SEA[0]
    draw_markers(earlier, [], earlier=[("charges", HERE)] * 4)
    faded, fresh = (max(pygame.image.tobytes(each.surface, "RGB")) for each in (earlier, planned))
    assert faded < 0.8 * fresh


def test_many_star_shells_are_no_brighter_than_one():
    def brightest(shells):
        painter, scene = blank(), night_with()
        scene.star_shells = shells
        lights.draw(painter, scene)
        return max(pygame.image.tobytes(painter.surface, "RGB"))

    assert max(SEA) + 40 < brightest([*HERE.within(1)]) == brightest([HERE]) < 180


def test_a_torpedo_track_is_one_unbroken_line_when_zoomed_out():
    painter = blank(half=5, scale=1.25)
    runs.draw_future_track(painter, spots.Spot(HERE, 6, spots.ROW), None, 5, 1)
    track = changed(blank().surface, painter.surface)
    assert [box.height >= 150 for box in map(Rect, track.get_bounding_rects())] == [True]


@pytest.mark.parametrize("name", ["7", "11"])
def test_the_boats_open_with_their_targets_in_sight(name):
    driver = Driver().start(scenario(name))
    while not isinstance(driver.panel, BoatPanel):
        driver.wait(0.5)
        driver.click("commit")
        driver.go_on()
    ships = [ship for ship in driver.screen.view.ships.values() if ship.card.role != "escort"]
    assert driver.screen.board.camera.shows([ship.pose.bow for ship in ships])


@pytest.mark.parametrize(("name", "quoted"), [("11", True), ("8", False)])
def test_a_ship_s_tooltip_gives_her_victory_points_only_where_points_count(name, quoted):
    view = set_up(scenario(name)).view("escort")
    ship = next(ship for ship in view.ships.values() if ship.card.role == "merchant")
    assert ("victory point" in hex_hint(view, ship.pose.bow)) == quoted


def test_a_tip_about_a_hex_at_the_board_s_edge_keeps_off_the_panel():
    driver = Driver().start(scenario("1"))
    gui, board = driver.app.gui, driver.screen.layout.board
    driver.point((board.right - 20, board.centery))
    assert board.contains(gui.tip_place((240, 50), None))
