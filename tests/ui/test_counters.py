"""The counters, ghosts and labels on the board."""

from itertools import combinations, product, starmap

import pygame
import pytest
from msgspec.structs import replace
from pygame import Rect

from engine.games.submarino.board.hexes import Hex
from engine.games.submarino.board.poses import AHEAD, Pose
from engine.games.submarino.board.sea import PRINTED_BOARD
from engine.games.submarino.files.charts import built_in_charts
from engine.games.submarino.model.charts import Card
from engine.games.submarino.model.scenario import Board
from ui.games.submarino.board import art
from ui.games.submarino.board.art import Look
from ui.games.submarino.board.berths import Berth, berths
from ui.games.submarino.board.camera import Camera
from ui.games.submarino.board.counters import ship_counter
from ui.games.submarino.board.hulls import CAPITAL_SHIPS, HULLS, hull_of
from ui.games.submarino.board.labels import Label, Layout, Rank
from ui.games.submarino.board.painter import Painter
from ui.games.submarino.board.pieces import draw_counters, draw_water
from ui.games.submarino.board.scene import Piece, Runner, Scene
from ui.games.submarino.board.sea import Chart
from ui.games.submarino.diagrams.key import counters_key
from ui.games.submarino.words.names import initialled
from ui.games.submarino.words.ship_types import type_name
from ui.kit import pencil, shapes, theme

BOAT = Look("", "Germany", "boat-german")
HERE = Pose(Hex.at(9, 9), 6)
FRAME = Rect(0, 0, 400, 300)


def pixels(image):
    return pygame.image.tobytes(image, "RGBA")


def brightness(colour):
    return sum(colour[:3]) / 3


@pytest.mark.parametrize(
    ("role", "kind", "hull"),
    [
        ("merchant", "VC-2", "freighter"),
        ("merchant", "T-3", "tanker"),
        ("merchant", "Troopship", "liner"),
        ("escort", "C", "corvette"),
        ("escort", "CL", "cruiser"),
        ("escort", "S", "frigate"),
        ("escort", "de", "destroyer-escort"),
        ("escort", "", "destroyer"),
        ("capital", "CVE", "carrier"),
        ("capital", "monitor", "battleship"),
        ("submarine", "anything", "boat-german"),
    ],
)
def test_any_class_has_a_hull(role, kind, hull):
    assert hull_of(Card("Own", role, kind)) == hull


def test_a_boat_keeps_the_hull_of_her_builder_under_another_flag():
    own = Card("Own", "submarine", "SS")
    assert hull_of(own, "Japan") == "boat-japanese"
    assert hull_of(replace(own, nation="Britain"), "Japan") == "boat-british"


def test_only_the_boats_built_for_speed_under_water_are_streamlined():
    classes = built_in_charts().classes
    sleek = {name for name, card in classes.items() if hull_of(card) == "boat-streamlined"}
    assert sleek == {"XXI", "XXIII", "HA-201"}


NAVIES = {
    "boat-german": "Germany",
    "boat-streamlined": "Germany",
    "boat-american": "United States",
    "boat-japanese": "Japan",
    "boat-italian": "Italy",
}


@pytest.mark.parametrize("angle", [0, 60, 120])
@pytest.mark.parametrize("half", [8, 10, 12])
def test_every_two_small_counters_differ_boldly_even_without_colour(half, angle):
    """Scenario 11 opens with counters of these sizes, in a small window and in a large one."""
    images = {hull: pygame.Surface((60, 60)) for hull in HULLS}
    for hull, image in images.items():
        counter = ship_counter(Look("", NAVIES.get(hull, "Britain"), hull), half, angle)
        shapes.centred(image, counter, (30, 30))
    card = pygame.mask.from_surface(counter, 250).count()

    def unlike(first, second, by):
        alike = pygame.mask.from_threshold(first, (0, 0, 0), (by, by, by, 255), second).count()
        return (60 * 60 - alike) / card

    for (one, first), (other, second) in combinations(images.items(), 2):
        assert unlike(first, second, 40) > 1 / 4, (one, other)
        assert unlike(*map(pygame.transform.grayscale, (first, second)), 40) > 1 / 7, (one, other)


@pytest.mark.parametrize(
    ("role", "kind", "letters"),
    [
        ("escort", " de", "DE"),
        ("capital", "CVE", "CVE"),
        ("capital", "monitor", ""),
        ("merchant", "T-2", "T2"),
        ("submarine", "SS", ""),
    ],
)
def test_a_surface_ship_bears_the_letters_of_her_type_only_beside_her_name(role, kind, letters):
    """§2.2.3."""
    named, plain = (art.look_of(name, "Britain", Card("Own", role, kind)) for name in ("Ash", ""))
    assert (named.letters, plain.letters) == (letters, "")


@pytest.mark.parametrize(
    ("role", "kind", "words"),
    [
        ("escort", "C", "Corvette"),
        ("escort", "S", "Sloop"),
        ("escort", "E", "Escort ship"),
        ("escort", "pf-2", "Frigate"),
        ("escort", "DE", "Destroyer escort"),
        ("capital", "monitor", "Battleship"),
        ("merchant", "T-3", "Tanker"),
        ("submarine", "SS", "Submarine"),
    ],
)
def test_any_class_has_a_type_in_plain_words(role, kind, words):
    assert type_name(Card("Own", role, kind)) == words


def test_the_key_shows_and_names_every_hull():
    (diagram,) = counters_key(built_in_charts())
    afloat = [look.hull for look, _words in diagram.key if look.state == "afloat"]
    assert afloat == list(HULLS)
    assert len({words for _look, words in diagram.key}) == len(diagram.key)


def drawn(half, *things, **more):
    """Some pieces and torpedoes on a clear surface, without their tags."""
    pygame.font.init()
    surface, camera = pygame.Surface(FRAME.size, pygame.SRCALPHA), Camera()
    camera.frame, camera.half, camera.centre = FRAME, half, HERE.bow
    ships = {each.name: each for each in things if isinstance(each, Piece)}
    runners = dict(enumerate(each for each in things if isinstance(each, Runner)))
    scene = Scene(Chart(PRINTED_BOARD, Board(), (), night=False), ships, runners, **more)
    painter = Painter(surface, camera, 1)
    draw_water(painter, scene)
    draw_counters(painter, scene)
    return surface, painter


def freighter(name, **more):
    return Piece(name, "Britain", Card("Own", "merchant", "C-2"), HERE, **more)


def test_a_merchant_bears_her_number_when_there_is_no_room_for_her_name():
    def differ(half):
        return len({pixels(drawn(half, freighter(f"Freighter {n}"))[0]) for n in (4, 7)}) == 2

    assert [*map(differ, (4, 7, 14))] == [False, True, False]


@pytest.mark.parametrize(("foremost", "named"), [((), False), (("Ash",), True)])
def test_a_merchant_in_action_is_named_at_any_zoom(foremost, named):
    surface, painter = drawn(4, freighter("Ash"), foremost=foremost)
    before = pixels(surface)
    painter.finish()
    assert (pixels(surface) != before) == named


@pytest.mark.parametrize(("count", "named"), [(3, True), (12, False)])
def test_a_few_escorts_are_named_even_from_far_out(count, named):
    card = Card("Own", "escort", "DD")
    poses = (Pose(HERE.bow.step(1, 5 * n), 6) for n in range(count))
    surface, painter = drawn(4, *(Piece(f"E{p.bow.c}", "Britain", card, p) for p in poses))
    before = pixels(surface)
    painter.finish()
    assert (pixels(surface) != before) == named


@pytest.mark.parametrize(
    ("viewer", "tinted"), [("submarine", ["E"]), ("escort", ["U-1"]), ("public", [])]
)
def test_only_an_enemy_s_tag_is_tinted(viewer, tinted, monkeypatch):
    faces = {}
    monkeypatch.setattr(Painter, "tag", lambda *tag, **_: faces.update({tag[2]: tag[4]}))
    boat = Piece("U-1", "Germany", Card("Own", "submarine", "SS"), HERE)
    ship = Piece("E", "Britain", Card("Own", "escort", "DD"), HERE)
    drawn(14, boat, ship, viewer=viewer, own_boats={"U-1"} if viewer == "submarine" else set())
    assert [name for name, face in faces.items() if face != theme.PAPER] == tinted


def test_a_tag_lies_where_its_line_crosses_no_other_counter():
    own, below, above = (Rect(0, 0, 30, 34).move(85, top) for top in (83, 119, 47))
    beside = [own.move(x, 0) for x in (-32, 32)]
    layout = Layout(30, 1, [own, below, *beside, above.move(0, -22)], [])
    layout.add([Label(pygame.Surface((60, 14)), own.center, 22, None, Rank.BOAT)])
    assert layout.placed[0].rect.bottom <= own.top


def test_the_tag_of_a_boat_slid_from_under_a_ship_goes_with_her(monkeypatch):
    tagged = {}
    monkeypatch.setattr(Painter, "tag", lambda _, at, text, *__, **___: tagged.update({text: at}))
    boat = Piece("U-1", "Germany", Card("Own", "submarine", "SS"), HERE, surfaced=False)
    drawn(14, freighter("Ash"), boat)
    assert tagged["Ash"] == HERE.stern
    assert tagged["U-1"][0] > HERE.stern.c + 0.5


@pytest.mark.parametrize("turn", [1, 2, 3, 4, 5])
def test_a_boat_that_shares_a_hex_with_a_ship_stays_large_and_leaves_the_ship_in_sight(turn):
    def solid(*pieces):
        return pygame.mask.from_surface(drawn(22, *pieces, own_boats={"U-1"})[0], 250)

    crossing = Pose(HERE.bow, (HERE.heading + turn - 1) % 6 + 1)
    boat = Piece("U-1", "Germany", Card("Own", "submarine", "SS"), crossing, surfaced=False)
    ship, both = solid(freighter("Ash")), solid(freighter("Ash"), boat)
    assert both.count() - ship.count() > 0.8 * 0.85**2 * solid(boat).count()
    alone, beside = drawn(22, freighter("Ash"))[0], drawn(22, freighter("Ash"), boat)[0]
    at = drawn(22)[1].pixel(HERE.bow)
    assert alone.get_at(at) == beside.get_at(at)


def test_a_boat_under_two_ships_is_not_slid_from_her_hexes():
    boat = Piece("U-1", "Germany", Card("Own", "submarine", "SS"), HERE, surfaced=False)
    ships = [Piece(f"M{at.y}", "Britain", boat.card, Pose(at, 2)) for at in HERE.hexes]
    assert berths([boat, *ships]) == {"U-1": Berth(HERE.stern, alone=False, aside=False)}


def test_the_boat_in_hand_keeps_her_size_and_the_ship_above_her_makes_way():
    boat = Piece(
        "U-1", "Germany", Card("Own", "submarine", "SS"), Pose(HERE.bow, 2), surfaced=False
    )
    assert berths([boat, freighter("Ash")], "U-1") == {"Ash": Berth(HERE.stern, True, False)}


def test_a_tanker_and_a_freighter_of_one_number_bear_different_marks():
    assert [*map(initialled, ("Tanker 2", "Freighter 2", "U-2"))] == ["T2", "F2", ""]


def test_two_torpedoes_in_a_hex_lie_abreast_and_within_it():
    one, two = (
        drawn(22, *[Runner(HERE, False, "G7e")] * count)[0].get_bounding_rect(230)
        for count in (1, 2)
    )
    assert two.height == one.height < 0.8 * 44
    assert 1.6 * one.width < two.width < 44


def test_a_wreck_is_far_fainter_than_a_ship():
    wreck, ship = (
        pygame.mask.from_surface(drawn(14, freighter("Ash", status=status))[0], 150).count()
        for status in ("sunk", "under way")
    )
    assert wreck < ship / 5


def test_a_name_takes_the_side_of_her_ship_that_no_other_lies_near():
    own = [Rect(190, 120, 20, 20), Rect(190, 140, 20, 20)]
    layout = Layout(20, 1, [*own, Rect(200, 185, 20, 20)], [], FRAME)
    layout.add([label((200, 150), Rank.WARSHIP)])
    assert layout.placed[0].rect.centery == 150


def test_counters_in_neighbouring_hexes_hardly_overlap():
    def card(pose):
        surface, camera = pygame.Surface(FRAME.size, pygame.SRCALPHA), Camera()
        camera.frame, camera.half, camera.centre = FRAME, 22, Hex.at(9, 9)
        Painter(surface, camera, 1).counter(Look("", "Britain", "destroyer"), pose)
        return pygame.mask.from_surface(surface, 250)

    here = Pose(Hex.at(9, 9), 6)
    own = card(here)
    for pose in starmap(Pose, product(here.bow.within(2), range(1, 7))):
        if set(pose.hexes).isdisjoint(here.hexes):
            assert own.overlap_area(card(pose), (0, 0)) < own.count() / 50, pose


def test_every_nation_has_its_own_marking():
    marks = {
        pixels(ship_counter(BOAT._replace(nation=nation, state="submerged"), 22, 90))
        for nation in art.NATIONS
    }
    assert len(marks) == len(art.NATIONS)


@pytest.mark.parametrize("angle", range(0, 360, 60))
def test_the_shadow_falls_to_the_bottom_right_at_every_heading(angle):
    image = ship_counter(BOAT, 22, angle)
    x, y = pygame.mask.from_surface(image, 20).centroid()
    card_x, card_y = pygame.mask.from_surface(image, 250).centroid()
    assert (x + y > card_x + card_y, x >= card_x, y >= card_y) == (True, True, True)


def test_a_boat_darkens_with_depth_but_keeps_a_bright_rim():
    looks = [
        BOAT._replace(state="submerged", band=art.band_of(d)) for d in (25, 100, 150, 250, 400)
    ]
    images = [ship_counter(look, 14, 90) for look in looks]
    tones = [brightness(pygame.transform.average_color(i, consider_alpha=True)) for i in images]
    assert tones == sorted(set(tones), reverse=True)
    deepest = images[-1]
    across = [deepest.get_at((deepest.width // 2, y)) for y in range(deepest.height)]
    assert max(brightness(colour) for colour in across if colour.a > 200) > 190


@pytest.mark.parametrize("angle", [90, 270])
@pytest.mark.parametrize("hull", [hull for hull in HULLS if hull.startswith("boat")])
def test_a_dived_boat_is_seen_from_above_whichever_way_she_heads(hull, angle):
    image = ship_counter(Look("", "Japan", hull, "submerged"), 22, angle)
    sea = pygame.Surface(image.size)
    sea.fill("white")
    sea.blit(image)
    shadow = pygame.mask.from_threshold(sea, (0, 0, 0), (70, 70, 70, 255))
    rows = [sum(shadow.get_at((x, y)) for x in range(image.width)) for y in range(image.height)]
    lopsided = sum(abs(port - starboard) for port, starboard in zip(rows, rows[::-1], strict=True))
    assert lopsided < shadow.count() / 5


def test_a_surface_ship_can_be_drawn_under_water():
    assert ship_counter(Look("", "Britain", "tanker", "submerged"), 12, 90).get_bounding_rect()


@pytest.mark.parametrize("hull", CAPITAL_SHIPS)
def test_a_capital_ship_is_far_brighter_than_the_sea_from_far_out(hull):
    image = ship_counter(Look("", "Britain", hull), 8, 90)
    assert brightness(pygame.transform.average_color(image, consider_alpha=True)) > 125


def test_a_ghost_one_hex_ahead_leaves_her_own_counter_untouched():
    camera = Camera()
    camera.frame, camera.half, camera.centre = FRAME, 22, Hex.at(9, 9)
    surface, pose = pygame.Surface(FRAME.size), Pose(Hex.at(9, 9), 6)
    painter = Painter(surface, camera, 1)
    painter.counter(BOAT, pose)
    before, bow = surface.copy(), Rect(0, 0, 24, 30).move_to(midtop=FRAME.move(0, -8).center)
    track = pose.track(AHEAD)
    painter.counter(BOAT, track[-1], ghost=True)
    painter.course([each.bow for each in track])
    ((counter, (left, top)),) = painter.counters_within(FRAME.center, 9)
    solid = pygame.mask.from_surface(counter, 254)
    hers = [
        (x, y)
        for x, y in product(range(bow.left, bow.right), range(bow.top, bow.bottom))
        if solid.get_at((x - left, y - top))
    ]
    assert len(hers) > 400
    assert [*map(surface.get_at, hers)] == [*map(before.get_at, hers)]
    assert pixels(surface) != pixels(before)


def test_an_illegal_ghost_differs_in_shape_and_not_only_in_colour():
    legal, illegal = (
        pygame.mask.from_surface(ship_counter(BOAT._replace(state=state), 14, 60), 180)
        for state in ("ghost", "illegal")
    )
    assert illegal.count() - legal.overlap_area(illegal, (0, 0)) > legal.count() / 3


@pytest.mark.parametrize("state", ["ghost", "lost", "illegal"])
def test_an_outline_covers_little_of_its_hexes_at_any_size(state):
    for half, angle in product((12, 14, 19, 22, 26, 52), range(0, 360, 30)):
        outline, card = (
            pygame.mask.from_surface(ship_counter(look, half, angle), 200).count()
            for look in (BOAT._replace(state=state), BOAT)
        )
        assert 0 < outline < card / 3, (half, angle)


def label(at, rank, below=12):
    return Label(pygame.Surface((60, 16)), at, below, None, rank)


def test_crowded_labels_keep_off_each_other_the_controls_and_the_edge():
    control = Rect(40, 60, 100, 40)
    layout = Layout(20, 1, [], [control], FRAME)
    layout.add([label((20 + n % 9 * 9, 10 + n // 9 * 9), Rank(n % 4)) for n in range(60)])
    rects = [each.rect for each in layout.placed]
    assert len(rects) > 5
    assert all(FRAME.contains(rect) for rect in rects)
    assert not any(a.colliderect(b) for a, b in combinations([control, *rects], 2))


def test_a_needed_label_takes_the_place_of_a_name_where_there_is_room_for_one():
    layout = Layout(20, 1, [], [], Rect(0, 0, 64, 20))
    for rank in (Rank.WARSHIP, Rank.NEEDED, Rank.BOAT):
        layout.add([label((32, 10), rank, 0)])
    assert [each.label.rank for each in layout.placed] == [Rank.NEEDED]


def test_a_line_far_longer_than_the_screen_costs_only_what_shows():
    stamps = pencil.stamps([(-1e5, 150), (1e5, 150)], art.PENCIL, 2, "solid", FRAME)
    surface = pygame.Surface(FRAME.size)
    surface.fblits(stamps)
    assert len(stamps) < 14
    assert all(brightness(surface.get_at((x, 150))) > 100 for x in range(FRAME.width))


@pytest.mark.parametrize("width", [2, 3.25])
def test_a_short_pencil_stroke_leaves_the_corners_of_its_picture_clear(width):
    for length in range(6, 80):
        points = [(100, 100), (100 + length / 2, 100)]
        for image, _corner in pencil.stamps(points, art.PENCIL, width, "solid", FRAME):
            assert image.get_at((0, 0)).a == 0, length / 2


@pytest.mark.parametrize("middle", [100, 100.5])
@pytest.mark.parametrize("lean", [-9, 9])
def test_a_pencil_stroke_is_centred_on_its_line_whichever_way_it_leans(middle, lean):
    points = [(middle - lean, 90), (middle + lean, 110)]
    ((image, (left, _top)),) = pencil.stamps(points, art.PENCIL, 1.6, "solid", FRAME)
    ink = [sum(image.get_at((x, y)).a for y in range(image.height)) for x in range(image.width)]
    centre = left + 0.5 + sum(x * each for x, each in enumerate(ink)) / sum(ink)
    assert centre == pytest.approx(middle, abs=0.15)
    assert image.get_at((image.width // 2 + lean // 2, image.height // 2 + 5)).a


def test_a_counter_is_drawn_once_however_it_is_asked_for():
    assert ship_counter(BOAT, 19, 60) is ship_counter(BOAT, 19, 60, bare=False)
