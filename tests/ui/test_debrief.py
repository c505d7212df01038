"""The debrief tells a battle as it really went, whatever each side believed at the time."""

import pygame
import pytest
from msgspec.structs import replace

from engine.games.submarino.aids.consequences import Consequence, Deed
from engine.games.submarino.battle import Battle
from engine.games.submarino.board.codes import hex_code
from engine.games.submarino.players.random_player import RandomPlayer
from engine.games.submarino.players.reasons import Reason, Why
from engine.games.submarino.players.review import Gist, TurningPoint
from engine.host.host import Host
from engine.storage.seating import Seating
from tests.battles import battle, boat, escort, events, merchant, place, scenario, turn
from tests.hosting import session_of
from tests.ui.driver import Driver
from ui.games.submarino.screens.aftermath import victors_of, vignette, wrecks_of
from ui.games.submarino.screens.depth_profile import depths_of
from ui.games.submarino.screens.hindsight import as_it_happened, losses_in
from ui.games.submarino.screens.timeline import Timeline
from ui.games.submarino.words.review import outcome_text


def sunk_in_secret(declared=False):
    """A boat is sunk by a charge in N29-B in turn 1, and bluffs on until turn 3."""
    game = battle(
        boat(strength=1, forced_up=1), escort("N31-B", speed=4), turns=4 if declared else 3
    )
    turn(game, U="1", E=["4", "charges N29-B 1 @75"], dice=[1])
    turn(game, U={"move": "1", "depth": 125}, E="3")
    turn(game, U={"declare_lost": True} if declared else "1", E="3")
    assert [e.turn for kind in ("lost-secretly", "sunk") for e in events(game, kind)] == [1, 3]
    assert game.verdict and place(game, "U")[0] != "N29-B"
    return game


def debrief_of(game):
    driver = Driver()
    driver.resume(game)
    driver.go_on()
    driver.click("debrief")
    return driver


@pytest.mark.parametrize("declared", [False, True])
def test_a_secret_sinking_has_its_own_turn_and_place_and_ends_her_story(declared):
    log = sunk_in_secret(declared).log("referee")
    (loss,) = losses_in(log)
    assert (loss.ship, loss.turn, hex_code(loss.pose.bow), loss.known) == ("U", 1, "N29-B", 3)
    story = as_it_happened(log)
    assert [event.kind for event in story if event.ship == "U"][-1] == "sunk"
    assert depths_of(story, "U") == {0: 75, 1: 75}


def test_every_part_of_the_debrief_gives_the_true_turn():
    driver = debrief_of(sunk_in_secret())
    screen = driver.screen

    def wreck():
        piece = screen.board.scene.pieces["U"]
        return piece.status, hex_code(piece.pose.bow)

    assert "Turn 1 · " in driver.text and wreck() == ("sunk", "N29-B")
    assert "Turn 1: U is sunk" in [control.tip for control in driver.app.gui.controls.all]
    driver.click("profile")
    assert "U, sunk in turn 1" in driver.text
    driver.click("close")
    driver.click("loss U")
    driver.click("replay")
    assert (screen.turn, wreck()) == (2, ("sunk", "N29-B")) and "U is sunk." in driver.text
    driver.click("viewer escort")
    assert wreck()[0] == "under way"  # As the escort then believed.
    screen.go(4)
    for viewer in ("escort", "submarine", "referee"):
        driver.click(f"viewer {viewer}")
        assert "U sank in turn 1" in driver.text and "U is sunk." not in driver.text
        assert wreck() == ("sunk", "N29-B")


def test_the_ending_is_painted_with_the_ships_that_sank():
    game = sunk_in_secret()
    assert wrecks_of(game.view("referee")) == ("boat-german",)
    assert wrecks_of(game.view_at(1, "referee")) == ()


def test_a_winner_that_sank_nothing_is_painted_steaming_on():
    view = sunk_in_secret().view("referee")
    view = replace(view, verdict=replace(view.verdict, winner="submarine"))
    assert wrecks_of(view) == ()
    view = replace(view, verdict=replace(view.verdict, winner="escort"))
    assert victors_of(view) and "boat-german" not in victors_of(view)


def test_like_ships_are_pictured_sinking_each_in_her_own_way_and_in_the_battles_light():
    def painted(light):
        ships = [merchant(f"N{row}-B", name=str(row)) for row in (10, 14, 18)]
        view = battle(boat(), *ships, light=light).view("referee")
        sunk = {name: replace(ship, status="sunk") for name, ship in view.ships.items()}
        view = replace(view, ships=sunk)
        return {pygame.image.tobytes(vignette(view, s, (40, 20)), "RGB") for s in sunk.values()}

    assert len(painted("day") | painted("night")) == 8


def test_each_boats_line_in_the_timeline_is_named_and_has_its_own_colour(monkeypatch):
    game, gui, inks = turn(battle(boat(), boat("C30-B", name="V"))), Driver().app.gui, {}
    monkeypatch.setattr(gui, "text", lambda text, _at, _style, ink, *_how: inks.update({text: ink}))
    lines = []
    monkeypatch.setattr(gui, "line", lambda ink, *_points, **_how: lines.append(ink))
    timeline = Timeline(game.view("referee"), game.log("referee"), [], range(1, 3))
    timeline.draw(gui, pygame.Rect(70, 0, 600, 120), 1)
    assert lines == [inks["U"], inks["V"]] and inks["U"] != inks["V"]


def test_the_debrief_points_to_a_decision_and_plays_its_turn_as_that_side_saw_it():
    def fresh():
        return battle(boat(strength=1, forced_up=1), escort("N31-B", speed=4), turns=2, dice=[1])

    game, session = fresh(), session_of(fresh())
    submit = game.submit

    def in_both(order, **options):
        seat = game.pending.side
        session.submit(seat, order, session.revision(seat))
        submit(order, **options)

    game.submit = in_both
    turn(game, U="1", E=["4", "charges N29-B 1 @75"])
    turn(game, U="1", E="3")
    driver = Driver()
    driver.app.play(Host(session, Seating(computers={"submarine": "captain"})))
    driver.go_on()
    driver.click("debrief")
    driver.click("decisions")
    driver.until(lambda: driver.control("watch 0"))
    for words in ("Turn 1 · E", "N29-B, set to 75 ft", "U was sunk.", "THE CAPTAIN"):
        assert words in driver.text
    driver.app.settings.animation = 400
    driver.click("watch 0")
    screen = driver.screen
    assert (screen.turn, screen.seat.viewer) == (1, "escort") and screen.playback
    while screen.playback:
        driver.wait(0.1)
    assert screen.turn == 2


@pytest.mark.parametrize("target", ["M", "N"])
def test_a_decision_says_when_the_torpedo_hit_another_ship_than_its_target(target):
    view, sank = battle(boat(), escort("N34-B")).view("submarine"), Consequence("sank", 9, "M")
    reason = Reason(Why.FIRING, "U", target)
    point = TurningPoint(Deed(1, "plot-boats", "U"), view, Gist(), [sank], Gist(), reason)
    stray = "The shot was meant for N, but hit M instead. " * (target == "N")
    assert outcome_text(point) == f"{stray}M was sunk."


def test_the_result_shows_the_hull_that_is_left_of_a_boat_that_had_to_survive():
    wahoo = scenario("8")
    game = Battle.start(replace(wahoo, terms=replace(wahoo.terms, turns=1)), 1)
    driver, player = Driver(), RandomPlayer(1)
    while game.pending:
        game.submit(player.decide(game.view(game.pending.side)))
    driver.resume(game, Seating(computers={"escort": "cadet"}))
    driver.go_on()
    assert "Wahoo: hull 7 of 7" in driver.text
