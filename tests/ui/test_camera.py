"""The camera keeps what acts, and what is acted on, in the uncovered part of the board."""

import pygame
import pytest

from engine.games.submarino.board.plots import steps_of
from engine.games.submarino.model.events import attacks, damage, moves, searches, torpedoes
from engine.storage.seating import Seating
from tests.battles import battle, boat, escort, merchant, scenario, turn
from tests.engine.test_attack_run import escorts_view
from tests.ui.driver import Driver
from ui.games.submarino.board import pointers
from ui.games.submarino.board.labels import Layout, Rank
from ui.games.submarino.board.threats import threats
from ui.games.submarino.moments import sequence
from ui.games.submarino.moments.causes import Causes
from ui.games.submarino.moments.lines import lines_of
from ui.games.submarino.panels.watch import WatchPanel

DEEDS = (
    attacks.WeaponsLaid,
    attacks.BoatAttacked,
    attacks.Gunfire,
    damage.Sunk,
    searches.Sighted,
    torpedoes.Launched,
    torpedoes.OneDieTry,
)


def hidden(driver, hexes):
    """The hexes that are off the board, under its margin, or under anything but a pointer."""
    camera, controls = driver.screen.board.camera, driver.app.gui.controls

    def is_open(at):
        pixel = tuple(map(round, camera.pixel(at)))
        if not camera.room(camera.half).collidepoint(pixel):
            return False
        return controls.under(pixel).key.startswith(("board", pointers.KEY))

    return [at for at in hexes if not is_open(at)]


def on_stage(panel):
    """The hexes of the actors and targets of the beat that is being played, if one is.

    A ship that sails far from every boat in sight is no actor.
    """
    playback, scene, hexes = panel.playback, panel.playback.scene, []
    if not playback.current:
        return []
    number = playback.beat_of(playback.current)
    beat = playback.beats[number]
    if not 0 <= playback.clock - playback.start_of(number) < beat.seconds:
        return []
    for event in beat.events:
        if isinstance(event, moves.Sailed):
            boats = [p for p in scene.pieces.values() if p.card.role == "submarine"]
            if not boats or any(p.pose.bow.distance(event.path[-1].bow) <= 6 for p in boats):
                hexes += [pose.bow for pose in event.path]
        elif isinstance(event, attacks.WeaponsBurst):
            hexes += [marker.at for marker in scene.bursting()]
        elif isinstance(event, DEEDS):
            hexes += [event.at] if event.at else []
            hexes += scene.pieces[event.ship].pose.hexes if event.ship in scene.pieces else []
    return hexes


def at_stake(panel):
    """The ship in hand, all that she can reach, and the nearest enemy if one is close.

    Of an escort's reach in a close fight, only the end of her course is at stake.
    """
    if not (ship := panel.ship_in_hand()) or not hasattr(panel, "helm"):
        return []
    enemies = sorted((s.pose.range_to(ship.pose), s.pose) for s in panel.view.enemies_of(ship))
    reach = panel.helm.reach()
    if ship.card.role == "escort" and enemies and enemies[0][0] <= 5:
        reach = [*ship.pose.hexes, ship.pose.track(steps_of(panel.order().move))[-1].bow]
    return [*reach, *(pose.bow for hexes, pose in enemies[:1] if hexes <= 8)]


def played(name, side, turns, size=(1280, 720), **settings):
    """Follow Suggest for some turns, and yield the driver with what ought to be in sight."""
    other = "escort" if side == "submarine" else "submarine"
    driver = Driver(size, hints=True, **settings)
    driver.start(scenario(name), seating=Seating(computers={other: "cadet"}))
    driver.app.settings.animation = 400
    while driver.panel and driver.screen.view.turn <= turns:
        if isinstance(panel := driver.panel, WatchPanel):
            yield driver, on_stage(panel)
            driver.wait(0.1)
        elif panel.takes_orders:
            driver.wait(0.3)
            yield driver, at_stake(panel)
            driver.key(pygame.K_F8)
            driver.think()
            driver.wait(0.3)
            shots = getattr(panel.order(), "shots", ())
            yield driver, [at for shot in shots for at in shot.hexes]
            driver.screen.commit(panel.order())
        else:
            driver.think()


@pytest.mark.parametrize(("name", "side", "turns"), [("10", "escort", 2), ("11", "submarine", 3)])
def test_actors_and_targets_are_in_open_water_in_playbacks_and_decisions(name, side, turns):
    checked = {True: 0, False: 0}
    carded = set()
    for driver, hexes in played(name, side, turns):
        if driver.panel.in_motion:
            showing, board = driver.panel.director.showing, driver.screen.board
            assert not showing or board.gliding or board.camera.half >= 12
            if showing and driver.control("moment") and not board.gliding:
                assert_well_inside(driver, told_of(showing.moment, board.scene))
                carded.add(showing.moment.kind)
        assert not hidden(driver, hexes), (driver.panel.heading(), driver.text)
        checked[driver.panel.in_motion] += bool(hexes)
    assert checked[True] > 10 and checked[False] >= turns
    assert carded & {"wakes", "sinking"}


def told_of(moment, scene):
    if moment.kind == "wakes":
        return [runner.place for runner in scene.runners.values()]
    names = (name for name in (moment.ship, *moment.targets[:1]) if name in scene.pieces)
    return [at for name in names for at in scene.pieces[name].pose.hexes]


def assert_well_inside(driver, spots):
    """The spots are a hex and more from each edge and from the cut-in, and no pointer is near."""
    camera, controls = driver.screen.board.camera, driver.app.gui.controls
    over = [c.rect for c in controls.all if c.key.startswith(("moment", pointers.KEY))]
    for place in camera.places(spots, 5 * camera.half):
        assert camera.room().contains(place) and place.collidelist(over) < 0, driver.text


@pytest.mark.parametrize("moments", [True, False])
def test_each_of_several_ships_sinks_well_inside_the_chart(moments):
    columns = {"A": "C{}-A", "B": "S{}-A", "C": "H{}-B"}
    boats = [boat(at.format(30), name=f"U{name}") for name, at in columns.items()]
    ships = [merchant(at.format(22), 1, name, strength=2, damage=1) for name, at in columns.items()]
    game = battle(*boats, *ships, merchant("D10-C", name="Far"))
    turn(game, **{f"U{name}": {"move": "0", "torpedoes": ["B5"]} for name in columns})
    turn(game, UA="0", UB="0", UC="0", dice=[1] * 6)
    driver, sunk = replaying(game, moments=moments), set()
    while not driver.panel.finished:
        panel = driver.panel
        if isinstance(event := panel.playback.current, damage.Sunk) and on_stage(panel):
            assert_well_inside(driver, event.path[-1].hexes)
            assert not moments or panel.director.showing.moment.ship == event.ship
            sunk.add(event.ship)
        driver.send(seconds=0.25)
    assert sunk == {*columns}


def under_fire():
    """An escort's player, with two torpedoes running at her from the south."""
    game = battle(boat("N40-B"), escort("N24-B", 6))
    turn(game, U={"move": "0", "torpedoes": ["B3", "B3"]}, E="0")
    return at_the_helm(game)


def at_the_helm(game, side="escort"):
    """A driver at the first decision about a ship of one side."""
    driver, other = Driver(), "escort" if side == "submarine" else "submarine"
    driver.resume(game, Seating(computers={other: "scripted"}))
    while not hasattr(driver.panel, "helm"):
        driver.think()
        driver.go_on()
        if not hasattr(driver.panel, "helm"):
            driver.screen.commit(driver.panel.order())
    driver.point((600, 4))
    return driver


def pointers_shown(driver):
    found = (c for c in driver.app.gui.controls.all if c.key.startswith(pointers.KEY))
    return {control.key.split()[1]: control.rect for control in found}


def look_from(driver, centre):
    board = driver.screen.board
    board.frame_by_hand()
    board.camera.centre, board.camera.half = centre, 22
    for x in (600, 601):  # Labels avoid the pointers of the frame before.
        driver.point((x, 4))


def test_torpedoes_that_run_at_the_ship_in_hand_are_framed_or_else_pointed_at():
    driver = under_fire()
    board = driver.screen.board
    place = next(iter(board.scene.runners.values())).place
    look_from(driver, board.home)
    assert "torpedoes" in pointers_shown(driver)
    board.frame(driver.panel.helm.reach(), close=True)
    driver.point((600, 4))
    assert not hidden(driver, [place]) and "torpedoes" not in pointers_shown(driver)
    for runner in board.scene.runners.values():
        runner.pose = runner.pose._replace(heading=3)
    assert not threats(board.scene)


def test_at_the_edge_a_ship_has_a_tag_or_a_pointer_and_no_pointer_covers_a_torpedo(monkeypatch):
    driver, tags = under_fire(), []
    board, camera = driver.screen.board, driver.screen.board.camera
    monkeypatch.setattr(Layout, "draw", lambda layout, *_: tags.append(layout.placed))
    stern, torpedo = board.scene.pieces["E"].pose.stern, threats(board.scene)[0]
    del board.scene.pieces["U"]
    for rows in range(9, 14):
        look_from(driver, (stern.c + 9, stern.y + rows))
        tagged = any(each.label.rank in (Rank.FIGHTER, Rank.BOAT) for each in tags[-1])
        assert tagged != ("E" in pointers_shown(driver)), rows
    look_from(driver, (torpedo[0], torpedo[1] + 10))
    (counter,) = camera.places([torpedo], camera.half)
    assert not counter.colliderect(pointers_shown(driver)["E"])


def test_a_wolfpacks_manoeuvres_are_watched_from_one_place_with_every_boat_in_sight():
    places = set()
    for driver, _hexes in played("11", "submarine", 1, moments=False):
        panel, board = driver.panel, driver.screen.board
        if panel.in_motion and panel.heading()[1] in ("escorts", "submarines"):
            places.add((board.camera.centre, board.camera.half))
            boats = [board.scene.pieces[name].pose.bow for name in ("U-47", "U-99", "U-100")]
            assert not hidden(driver, boats)
    assert len(places) == 1


def test_a_playback_lists_the_phases_and_files_each_line_under_its_own():
    game = turn(hunted(), Safe="0", U="0", E=["4", "charges N30-B 2 @300"])
    driver = replaying(game)
    assert "ESCORTS MOVE TORPEDOES RUN SUBMARINES MOVE ATTACKS RESOLVE" in driver.text
    while not driver.panel.finished:
        driver.wait(0.1)
    assert "ESCORTS MOVE E drops 2 depth charges. TORPEDOES RUN" in driver.text


def test_a_boat_in_a_crowd_is_framed_closely_though_her_targets_are_far_off():
    def zoom(bow):
        ships = boat("N30-B", depth=100), escort(bow), merchant("N18-B")
        driver = Driver()
        driver.resume(battle(*ships), Seating(computers={"escort": "cadet"}))
        driver.go_on()
        driver.panel.frame()  # A battle opens on the targets, however crowded she is.
        driver.point((600, 4))  # The window is drawn again only after some input.
        return driver.screen.board.camera.half

    assert zoom("O30-B") >= 19 > zoom("V30-B")


def test_charges_burst_in_a_close_up_of_the_boat_though_the_chart_was_zoomed_out():
    game = turn(hunted(), Safe="1", U="0", E=["4", "charges N30-B 2 @300"])
    driver = Driver(moments=False)
    driver.resume(game, Seating(computers={"escort": "cadet"}))
    driver.go_on()
    driver.key(pygame.K_HOME)
    zooms = [driver.screen.board.camera.half]
    driver.app.settings.animation = 400
    driver.key(pygame.K_F5)
    while not isinstance(driver.panel.playback.current, attacks.WeaponsBurst):
        driver.wait(0.1)
        zooms.append(driver.screen.board.camera.half)
    assert min(zooms) < 12 and zooms[-1] >= 14
    assert not hidden(driver, game.state.ships["U"].pose.hexes)


def test_of_two_attacks_the_card_names_the_one_that_the_camera_shows():
    game = battle(boat("N30-B", depth=100), escort("C32-A", name="Far"), escort("N32-B"))
    turn(game, U="0", Far=["4", "charges C30-A 1 @300"], E=["4", "charges N30-B 1 @300"])
    driver = Driver()
    driver.resume(game, Seating(computers={"submarine": "cadet"}))
    driver.go_on()
    driver.think()
    driver.go_on()
    driver.app.settings.animation = 400
    driver.key(pygame.K_F5)
    while not ((showing := driver.panel.director.showing) and showing.setting):
        driver.wait(0.1)
    assert showing.setting.attacker == "E"
    assert not hidden(driver, game.state.ships["U"].pose.hexes)


def test_a_lone_players_playback_says_whose_side_moves_and_gives_a_key_to_the_charges():
    game = turn(hunted(), Safe="1", U="0", E=["4", "charges N30-B 2 @300"])
    driver = replaying(game)
    texts = {}
    for _ in range(300):
        texts.setdefault(driver.panel.heading()[1], driver.text)
        if "submarines" in texts:
            break
        driver.wait(0.02)
    assert "ENEMY ESCORTS MOVE" in texts["escorts"] and "Charges" not in texts["escorts"]
    assert "YOUR SUBS MOVE" in texts["submarines"] and "Charges" in texts["submarines"]


def replaying(game, **settings):
    """The submarine player, who has begun to watch the last turn again."""
    driver = Driver(**settings)
    driver.resume(game, Seating(computers={"escort": "cadet"}))
    driver.go_on()
    driver.app.settings.animation = 400
    driver.key(pygame.K_F5)
    return driver


def hunted():
    return battle(boat("C5-A", name="Safe"), boat(depth=100), escort("N32-B"))


def test_a_turn_opens_on_the_boat_in_danger_with_no_button_or_hint_on_the_board():
    driver = Driver(hints=True)
    driver.resume(hunted(), Seating(computers={"escort": "cadet"}))
    driver.go_on()
    assert driver.panel.ship_in_hand().name == "U"
    board = driver.control("board").rect
    for key in ("hint", "suggest", "replay", "ruler", "ranges", "pencil", "history"):
        assert not driver.control(key).rect.colliderect(board), key
    driver.click("hint close")
    assert driver.control("board").rect == board


def test_the_gauge_shows_the_boat_that_is_attacked():
    game = turn(hunted(), Safe="0", U="0", E=["4", "charges N30-B 2 @300"])
    driver = Driver()
    driver.resume(game, Seating(computers={"escort": "cadet"}))
    driver.go_on()
    driver.panel.select("Safe")
    driver.app.settings.animation = 400
    driver.key(pygame.K_F5)
    while not any(isinstance(e, attacks.WeaponsBurst) for e in driver.panel.playback.told):
        driver.wait(0.1)
    assert "U 100 ft" in driver.text and "Safe 75 ft" not in driver.text


def test_the_account_gives_one_line_to_an_attack_or_a_salvo_and_none_to_a_move():
    game = battle(boat(depth=25), escort("N32-B"), merchant("D10-A"))
    salvo = {"move": "0", "torpedoes": ["B5", "B6"]}
    turn(game, U=salvo, E=["5", "charges N30-B 2 @300", "charges N29-B 1 @300"])
    kinds = moves.Moved | attacks.WeaponsLaid | torpedoes.Launched
    events = [event for event in game.log("submarine") if isinstance(event, kinds)]
    view = game.view("submarine")
    assert [text for _events, text in lines_of(view, events, Causes(view, events))] == [
        "E drops 3 depth charges.",
        "U fires 2 torpedoes.",
    ]


@pytest.mark.parametrize("scale", [100, 200])
def test_the_list_of_a_playback_scrolls_to_its_latest_line(scale):
    game = turn(hunted(), Safe="0", U="0", E=["4", "charges N30-B 2 @300"])
    driver = Driver((7 * scale, 360 * scale // 100), scale=scale)
    driver.resume(game, Seating(computers={"escort": "cadet"}))
    driver.go_on()
    driver.key(pygame.K_F5)
    scrolls = driver.app.gui.scrolls
    assert driver.panel.finished and scrolls["account"].y > 0 and not scrolls["orders"].y


def test_a_replay_ticks_no_phase_that_is_still_to_be_played(monkeypatch):
    game, states = turn(battle(boat(), escort(), merchant("C45-A"))), {}
    escorts_view(game)
    driver = Driver()
    driver.resume(game, Seating(computers={"submarine": "scripted"}))
    driver.go_on()
    monkeypatch.setattr(sequence, "_phase", lambda _gui, _row, name, to: states.update({name: to}))
    driver.key(pygame.K_F5)
    assert driver.panel.finished
    assert [states[name] for name in ("convoy", "escorts", "asw")] == ["done", "now", "to come"]
