"""A close fight is framed closely, and its counters are told apart and left in open water."""

from dataclasses import replace

import pygame
import pytest
from pygame import Rect

from engine.games.submarino.board.poses import Pose
from engine.games.submarino.model.charts import Card
from engine.games.submarino.model.events.attacks import WeaponsBurst
from engine.games.submarino.model.scenario import Exit
from engine.games.submarino.model.state import Marker
from tests.battles import battle, boat, escort, merchant, turn
from tests.ui.test_camera import at_the_helm, hidden
from tests.ui.test_reading_the_board import BOAT, ESCORT, HERE, blank, changed, night_with
from ui.games.submarino.board import callouts, counters, exits, labels, pieces, runs
from ui.games.submarino.board.berths import berths, slides
from ui.games.submarino.board.camera import Camera
from ui.games.submarino.board.framing import Framing, Hunt, Take, fights
from ui.games.submarino.board.knots import knots
from ui.games.submarino.board.patterns import Foam, draw_markers
from ui.games.submarino.board.scene import Runner
from ui.games.submarino.board.threats import threats
from ui.games.submarino.moments import cast
from ui.games.submarino.moments.deeds import Party
from ui.games.submarino.panels.convoy import ConvoyPanel
from ui.games.submarino.table import torpedo_tracks
from ui.kit import art

FREIGHTER = Card("C2", "merchant", "AK")


@pytest.fixture(autouse=True)
def _fonts():
    pygame.font.init()


@pytest.fixture
def placed(monkeypatch):
    found = []
    monkeypatch.setattr(labels.Layout, "draw", lambda layout, *_: found.extend(layout.placed))
    return found


def abeam(columns, name, **changes):
    at = HERE._replace(c=HERE.c + columns, y=HERE.y + columns % 2)
    return replace(ESCORT, name=name, pose=Pose(at, 6), **changes)


def drawn(scene):
    painter = blank()
    pieces.draw_counters(painter, scene)
    return painter


def test_a_knot_takes_in_a_chain_of_warships_but_no_column_of_merchants():
    merchants = [abeam(n, f"M{n}", card=FREIGHTER) for n in (-2, -4)]
    found = knots([BOAT, abeam(2, "A"), abeam(4, "B"), abeam(8, "Far"), *merchants], 2)
    assert {*found} == {BOAT.name, "A", "B", "M-2"}


@pytest.mark.parametrize("foremost", [(), ("A",)])
def test_every_warship_in_a_knot_is_named_from_outside(foremost, placed):
    scene = night_with(BOAT, abeam(1, "A"), abeam(-1, "B"), abeam(2, "C"))
    scene.foremost = foremost
    painter = drawn(scene)
    painter.finish()
    assert len(placed) == 4
    for tag in placed:
        others = (
            p
            for p in scene.pieces.values()
            if tag.label.at not in map(painter.on_board, p.pose.hexes)
        )
        hexes = [
            Rect(0, 0, 30, 30).move_to(center=painter.on_board(at))
            for p in others
            for at in p.pose.hexes
        ]
        assert len(hexes) == 6 and tag.leader
        assert tag.rect.inflate(2 * labels.MOAT, 2 * labels.MOAT).collidelist(hexes) < 0


def test_a_capital_ship_lies_over_her_escorts_and_is_larger():
    capital = abeam(0, "Barham", card=Card("Q", "capital", "BB"))
    *escorts, top = drawn(night_with(capital, abeam(1, "A"), abeam(-1, "B"))).counters_within(
        (200, 200), 99
    )
    assert all(top[0].height > 1.1 * image.height for image, _corner in escorts)


@pytest.mark.parametrize("viewer", ["submarine", "escort", "public"])
def test_only_an_enemy_has_a_red_edge(viewer):
    scene = night_with(ESCORT)
    scene.viewer = viewer
    red = pygame.mask.from_threshold(drawn(scene).surface, counters.HOSTILE_EDGE, (9, 9, 9, 255))
    assert (red.count() > 200) == (viewer == "submarine")


@pytest.mark.parametrize("heading", range(1, 7))
def test_a_torpedo_in_a_ships_hex_shows_beside_her_and_hides_none_of_her(heading):
    scene = night_with(ESCORT)
    before = drawn(scene)
    scene.runners[0] = Runner(Pose(HERE, heading), False, "G7e")
    torpedo = changed(before.surface, drawn(scene).surface)
    ((counter, corner),) = before.counters_within((200, 200), 9)
    assert torpedo.count() > 100
    assert not torpedo.overlap(pygame.mask.from_surface(counter, 254), corner)


def test_charges_under_a_counter_are_one_small_figure_beside_her():
    painter = drawn(night_with(BOAT))
    draw_markers(painter, [("charges", HERE)] * 5, laid=True)
    amber = pygame.mask.from_threshold(painter.surface, (255, 168, 24), (9, 9, 9, 255))
    ((counter, corner),) = painter.counters_within((200, 200), 9)
    assert amber.connected_component().count() > 120
    assert amber.overlap_area(pygame.mask.from_surface(counter, 254), corner) < 15


def test_one_callout_stands_by_a_fight_and_keeps_off_a_torpedos_track(placed):
    painter = blank()
    start = Runner(Pose(HERE, 2), False, "G7e").spot
    runs.draw_future_track(painter, start, None, 8, None, whole=False)
    at = HERE.step(5).step(4).step(3, 2)
    news = [callouts.Callout(each, "Missed", "miss", (0, 0, 0)) for each in (at, HERE.step(6, 3))]
    callouts.draw(painter, news, [])
    painter.finish()
    (flag,) = placed
    assert not flag.rect.clipline(painter.on_board(HERE), painter.on_board(HERE.step(2, 8)))


def test_a_track_is_bold_when_fresh_and_faint_once_it_has_passed_every_ship():
    game = turn(
        battle(boat("N40-B", depth=25), merchant("C45-A")), U={"move": "1", "torpedoes": "B3"}
    )

    def ink():
        view, painter = game.view("submarine"), blank()
        painter.camera.centre = view.torpedoes[0].at
        painter = type(painter)(painter.surface, painter.camera, 1)
        torpedo_tracks.draw(painter, view, None, None)
        return max(pygame.image.tobytes(painter.surface, "RGB"))

    fresh = ink()
    turn(game, U="1")
    assert ink() < 0.7 * fresh


def test_a_torpedo_threatens_only_the_ships_that_are_not_the_enemys():
    scene = night_with(ESCORT)
    scene.runners[1] = Runner(Pose(HERE.step(3, 5), 6), False, "G7e")
    scene.viewer = "escort"
    assert threats(scene)
    scene.is_enemy = lambda _piece: True
    assert not threats(scene)


def test_a_fast_escort_in_a_fight_is_framed_closer_than_her_whole_reach_allows():
    driver = at_the_helm(battle(boat("K30-B", depth=0), escort("N30-B", 1, max_speed=7)), "escort")
    board = driver.screen.board
    assert board.camera.half >= 22 > board.camera.closest(driver.panel.helm.reach(), 0)
    assert not hidden(driver, board.scene.hexes())


def test_the_convoy_is_plotted_with_a_close_fight_in_view_and_a_far_straggler_left_out():
    ships = boat("N28-B", depth=0), escort("N31-B"), escort("C5-A", name="Far"), merchant("R32-B")
    driver = at_the_helm(battle(*ships), "escort")
    board = driver.screen.board
    ConvoyPanel(driver.screen).frame()
    board.camera.half = 6
    driver.point((600, 4))
    assert board.camera.half >= 14
    assert not hidden(driver, [board.scene.pieces[name].pose.bow for name in "UEM"])


def test_the_thickest_fight_comes_first():
    lone = replace(BOAT, name="Lone", pose=abeam(30, "").pose)
    idle = replace(BOAT, name="Idle", pose=abeam(60, "").pose)
    scene = night_with(lone, idle, BOAT, abeam(2, "A"), abeam(-2, "B"), abeam(32, "C"))
    assert [hexes[0] for hexes in fights(scene)] == [HERE, lone.pose.bow]


@pytest.mark.parametrize(
    ("framing", "least"),
    [(Take([HERE], close=True), 22), (Framing([HERE], [], [], close=True, anew=True), 37)],
)
def test_an_attack_is_seen_from_close_by(framing, least):
    camera = Camera()
    camera.half = 14
    framing.aim(camera, 1)
    assert camera.half >= least


def test_a_burst_is_seen_closer_than_an_attack_run():
    camera = Camera()
    camera.half = 19
    Take([HERE], close=True, carded=False, burst=True).aim(camera, 1)
    assert camera.half == 31


@pytest.mark.parametrize(("columns", "side"), [((), 1), ((1,), -1), ((-1,), 1), ((1, -1), None)])
def test_a_boat_never_makes_way_onto_a_third_ship(columns, side):
    dived = replace(BOAT, pose=Pose(HERE, 6), surfaced=False)
    ships = [dived, *(abeam(n, f"E{n}") for n in (0, *columns))]
    assert slides(ships, berths(ships)).get(BOAT.name) == side


def test_the_mark_of_a_ship_in_the_action_keeps_off_her_neighbours_hull():
    scene = night_with(abeam(0, "A"), abeam(1, "B"))
    before, after = drawn(scene), drawn(scene)
    cast.mark_cast(after, [Party("attacks", "escort", ship="A")], scene)
    (mark,) = changed(before.surface, after.surface).get_bounding_rects()
    assert mark.width < 3 * after.half < mark.height


def test_charges_that_have_gone_off_leave_foam_until_the_scene_changes():
    scene, foam = night_with(BOAT), Foam()
    scene.markers += [Marker("charges", "E", HERE, 50)]
    foam.draw(blank(), scene)
    assert not foam.hexes
    scene.apply(WeaponsBurst(turn=1, phase="attacks"))
    foam.draw(painter := blank(), scene)
    assert foam.hexes == [HERE] and changed(blank().surface, painter.surface).count()
    foam.draw(blank(), night_with(BOAT))
    assert not foam.hexes


def test_a_steady_zoom_is_kept_unless_what_is_needed_will_not_fit():
    def zoom(*needed):
        camera = Camera()
        Framing([*needed], [], [], close=True, steady=19).aim(camera, 1)
        assert camera.shows(needed)
        return camera.half

    assert zoom(HERE) == zoom(HERE.step(2, 30)) == 19 > zoom(HERE, HERE.step(3, 18))


def test_the_zoom_is_chosen_afresh_once_an_escort_is_in_hand_in_a_new_place():
    hunt, first, second, moved = Hunt(), abeam(0, "A"), abeam(2, "B"), abeam(4, "A")
    for ship, kept in ((first, 19), (second, 19), (first, 19), (moved, 0)):
        scene, hunt.half = night_with(ship), 19
        scene.viewer = "escort"
        assert hunt.takes(scene, ship.pose.bow) and hunt.half == kept


def test_the_reach_of_an_attack_stays_outlined_while_a_click_would_aim():
    driver = at_the_helm(battle(boat("N27-B", depth=25), escort("N31-B")), "escort")

    def amber():
        driver.point((600, 4))
        board = driver.app.gui.surface.subsurface(driver.screen.board.camera.frame)
        return pygame.mask.from_threshold(board, (255, 184, 64), (24, 24, 24, 255)).count()

    driver.panel.attack.begin()
    driver.panel.attack.point(driver.panel.ship.pose.bow.step(6))
    assert driver.panel.order().shots
    aiming = amber()
    driver.panel.attack.stop()
    assert aiming > amber() + 100


def test_an_open_target_brings_the_predicted_hit_into_view():
    driver = at_the_helm(battle(boat("J30-B", depth=25), merchant("N22-B")), "submarine")
    driver.screen.board.camera.half, driver.panel.fire.target = 52, "M"
    driver.point((600, 5))
    driver.wait(0.1)
    driver.panel.fire.shoot("M")
    assert not hidden(driver, driver.panel.fire.meeting().hexes)


def test_the_pointer_to_an_exit_says_whose_it_is():
    scene = night_with(BOAT)
    scene.viewer = "escort"
    names = [exits.short_name(Exit(edge="6", side=side), scene) for side in ("escort", "submarine")]
    assert names == ["Your exit", "Enemy's exit"]


def test_foam_is_clear_outside_its_ring_at_every_size():
    for half in range(6, 105):
        foam = counters.marker(("foam",), half)
        ink, ring = pygame.mask.from_surface(foam, 12), pygame.Surface(foam.size, pygame.SRCALPHA)
        pygame.draw.circle(ring, "white", ring.get_rect().center, 0.82 * half + 2)
        assert ink.overlap_area(pygame.mask.from_surface(ring), (0, 0)) == ink.count()


def test_no_picture_leaves_its_dashes_to_sdl_which_blots_them_at_random():
    assert not [p.name for p in art.ART.rglob("*.svg") if b"stroke-dasharray=" in p.read_bytes()]


def test_the_camera_stays_still_for_the_next_escort_if_all_that_she_needs_shows():
    camera = Camera()
    camera.half, camera.centre = 22, HERE
    Framing([HERE.step(2)], [HERE.step(2, 11)], [], close=True, steady=19).aim(camera, 1)
    assert (camera.half, camera.centre) == (22, HERE)


def test_a_target_in_sight_is_opened_without_moving_the_chart_and_keeps_her_name():
    driver = at_the_helm(battle(boat("J30-B", depth=25), merchant("N26-B")), "submarine")
    board = driver.screen.board
    board.frame_by_hand()
    board.camera.centre = board.camera.centre[0], board.camera.centre[1] + 40
    assert board.camera.uncover(board.scene.hexes(), 2)
    before, driver.panel.fire.target = (board.camera.centre, board.camera.half), "M"
    driver.point((600, 5))
    driver.wait(0.1)
    assert (board.camera.centre, board.camera.half) == before
    driver.panel.fire.shoot("M")
    driver.point((600, 4))
    assert "M" in board.scene.foremost


def test_a_merchant_among_few_ships_keeps_her_name_amid_tracks(placed):
    painter = drawn(night_with(abeam(0, "M", card=FREIGHTER)))
    painter.keep_lane_clear(HERE.within(5))
    painter.keep_clear(HERE.within(2))
    painter.finish()
    assert placed


def test_no_name_lies_on_the_hex_that_a_label_points_at(placed):
    painter, at = blank(), ESCORT.pose.stern.step(3)
    painter.keeping(
        "ships", lambda p: pieces.draw_counters(p, night_with(ESCORT)), place_labels=True
    )
    painter.tag(at, "Click here", below=2, pointer=True)
    painter.finish()
    target = Rect(0, 0, 30, 40).move_to(center=painter.on_board(at))
    assert len(placed) == 2 and target.collidelist([each.rect for each in placed]) < 0
