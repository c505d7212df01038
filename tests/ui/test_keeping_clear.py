"""Friends are kept from colliding and from spoiling attacks, and the player is told in time."""

from msgspec.structs import replace

from engine.games.submarino.aids import outlook
from engine.games.submarino.aids.fairway import usual_move
from engine.games.submarino.board.codes import parse_hex
from engine.games.submarino.board.poses import Pose
from engine.games.submarino.legality import default_order
from engine.games.submarino.model.orders import BoatPlot, MoveEscort, Shot
from engine.games.submarino.model.state import Marker
from engine.games.submarino.rules import hazards
from tests.battles import battle, boat, escort, merchant
from tests.ui.driver import Driver
from tests.ui.test_attack import to_the_escorts
from ui.games.submarino.panels.clearance import safe_move, traps
from ui.games.submarino.panels.crossings import boats_meeting, kept_apart, stragglers_met


def escorts_turn(game, **speeds):
    while game.pending.kind != "move-escort":
        game.submit(default_order(game.view(game.pending.side)))
    for name, speed in speeds.items():
        game.state.ships[name].speed = speed
    return game


def seated(game):
    driver = Driver()
    driver.resume(game)
    return driver


def test_stopping_in_the_convoys_way_is_marked_told_and_confirmed():
    driver = to_the_escorts(seated(escorts_turn(battle(escort("N40-A"), merchant("N45-A")))))
    panel = driver.panel
    assert not panel.foul()
    panel.adopt(MoveEscort("E", "0"))
    driver.point((1270, 2))
    assert panel.ship.pose.stern in panel.fairway.hexes and "Do not stop here" in driver.text
    assert "M would ram E" in panel.prompt() and "Move anyway" in driver.text
    driver.click("commit")
    assert driver.dialog and driver.game.state.ships["E"].moved_turn != 1
    driver.wait(0.6)
    driver.click("confirm")
    assert not driver.dialog and driver.game.state.ships["E"].moved_turn == 1


def test_the_offered_course_takes_any_lesser_risk_before_being_run_down():
    view = escorts_turn(battle(escort("N40-A"), merchant("N45-A"))).view("escort")
    ship = view.ships["E"]
    ring = {*ship.pose.bow.within(1)} - {*ship.pose.hexes}
    view = replace(view, markers=tuple(Marker("charges", "F", at) for at in ring))
    usual, safe = (hazards.escort_hazards(view, f(view, "E")) for f in (usual_move, safe_move))
    assert ([w.kind for w in usual], [w.kind for w in safe]) == (
        ["will-be-run-down"],
        ["will-void"],
    )


def test_an_order_that_leaves_a_friend_no_clear_course_is_told_beforehand():
    game = escorts_turn(battle(escort("L45-B", 1), escort("N45-B", name="F")), F=6)
    game.state.ships["F"].turned = True
    view, ahead = game.view("escort"), parse_hex("N44-B")
    attack = MoveEscort("E", "5", (Shot("charges", (ahead,), 4, 100),))
    assert [each.kind for each in traps(view, attack)] == ["will-be-spoilt"]
    assert [each.kind for each in traps(view, MoveEscort("E", "2"))] == ["will-trap"]
    assert not traps(view, safe_move(view, "E"))


def test_the_planned_attack_leaves_a_friend_her_way_out():
    ships = boat("O42-B", depth=100), escort("L45-B", 1), escort("N45-B", name="F")
    game = escorts_turn(battle(*ships), F=4)
    game.state.ships["F"].turned = True
    panel = to_the_escorts(seated(game)).panel
    panel.select("E")
    view, attack = panel.view, panel.attack
    quarry = outlook.seen(view, (), view.ships["U"])
    assert traps(view, attack.runs.draft(quarry, panel.arsenal.depth))
    attack.begin()
    assert panel.order().shots and not panel.foul()


def test_boats_on_the_surface_are_judged_by_each_others_plots():
    view = battle(boat("N30-B", 6, depth=0), boat("N33-B", 6, "V", depth=0)).view("submarine")
    follower = BoatPlot("V", "2")
    assert not boats_meeting(view, [follower, BoatPlot("U", "2")])
    (warning,) = boats_meeting(view, [follower, BoatPlot("U", "0")])
    assert (warning.ship, warning.values["other"]) == ("V", "U")
    offered = kept_apart(view, {"U": BoatPlot("U", "0"), "V": follower})
    assert offered["U"].move == "0" and not boats_meeting(view, offered.values())


def test_a_plot_that_rams_a_friendly_boat_asks_first():
    driver = seated(battle(boat("N30-B", 6, depth=0), boat("N33-B", 6, "V", depth=0)))
    driver.go_on()
    panel = driver.panel
    panel.change({"U": BoatPlot("U", "0", depth=0), "V": BoatPlot("V", "2", depth=0)})
    driver.point((1270, 2))
    assert "V would run into U" in panel.prompt()
    driver.click("commit")
    assert driver.dialog and driver.panel is panel


def test_the_convoy_is_told_of_a_straggler_in_its_way():
    view = battle(merchant("N42-A"), merchant("N45-A", name="Next")).view("escort")
    assert not stragglers_met(view, [], ["2", "2", "2"])
    view = replace(view, ships={**view.ships, "M": replace(view.ships["M"], slowed=True)})
    assert stragglers_met(view, ["2"], ["2", "2"])[0].ship == "Next"


def test_the_convoys_first_course_avoids_an_escort_that_lies_ahead():
    game = battle(escort("N38-A"), merchant("N45-A"))
    game.state.ships["E"].pose = Pose(parse_hex("N42-A"), 6)
    driver = seated(game)
    while not hasattr(driver.panel, "due"):
        driver.enter()
        driver.go_on()
    panel = driver.panel
    assert hazards.obstacles(panel.view, panel.view.ships["M"]) and not panel.collision()


def test_six_escorts_keep_their_names_on_their_tabs():
    names = "Javelin", "Amazon", "Chesterfield", "Berkeley", "Whitehall", "Viceroy"
    ships = (
        escort(f"{column}45-A", name=name) for column, name in zip("CFILOR", names, strict=True)
    )
    driver = to_the_escorts(seated(escorts_turn(battle(*ships))))
    assert all(name in driver.text for name in names)
