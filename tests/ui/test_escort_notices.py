"""What the escort side is told before it gives an order."""

from msgspec.structs import replace
from pygame import Rect

from engine.games.submarino.aids.fairway import usual_move
from engine.games.submarino.board.codes import parse_hex
from engine.games.submarino.model.state import Torpedo
from engine.games.submarino.rules import convoy
from tests.battles import battle, boat, escort, merchant
from tests.ui.driver import Driver
from tests.ui.test_attack import to_the_escorts
from ui.games.submarino.panels.convoy_threats import threatened, warning
from ui.games.submarino.panels.enemies import known_damage
from ui.games.submarino.panels.purpose import purpose_of
from ui.games.submarino.panels.slips import STEADY, Line, steady_slip


def test_an_attack_on_a_surfaced_boat_is_explained_and_is_not_the_next_step():
    game = battle(boat(depth=0, speed=0), escort("N35-B", speed=2))
    driver = to_the_escorts(Driver().start(game.scenario))
    assert "An attack harms her only if she dives." in driver.text
    assert "can attack" not in driver.panel.prompt() and not driver.panel.first_step()
    view = driver.panel.view
    for hits, sure, words in (0, True, ""), (30, True, "Damage 3"), (30, False, "Damage 3+"):
        ships = {**view.ships, "U": replace(view.ships["U"], hits=hits, damage_known=sure)}
        assert known_damage(replace(view, ships=ships), view.enemy_contacts()[0]) == words


def test_a_quiet_turn_keeps_station_in_one_press():
    game = battle(escort(), escort("T45-A", name="F"), merchant("H45-A"))
    driver = to_the_escorts(Driver().start(game.scenario))
    assert "to keep station" in driver.panel.prompt() and driver.panel.page != "orders"
    driver.click("all on station")
    assert [driver.game.state.ships[name].moved_turn for name in "EF"] == [1, 1]


def test_the_offered_course_says_what_it_dodges():
    def purpose(view):
        return purpose_of(view, view.ships["E"], usual_move(view, "E").move)

    view = battle(escort(speed=2)).view("escort")
    assert not purpose(view)
    torpedo = Torpedo(1, "G7A", parse_hex("N39-A"), 3, 0, shallow=True)
    assert "torpedo" in purpose(replace(view, torpedoes=(torpedo,)))
    assert "collision" in purpose(battle(escort(speed=2), escort("N42-A", name="F")).view("escort"))


def test_the_convoy_is_told_which_ship_meets_a_torpedo_and_when():
    view = battle(merchant("N45-A"), merchant("T45-A", name="Clear")).view("escort")
    plots, speed = ["2", "2"], view.charts.torpedoes["G7A"].speed
    end = convoy.tracks(view, plots)["M"][-1].bow
    torpedo = Torpedo(1, "G7A", end.step(6, 2 * speed - 1), 3, 0)
    assert not threatened(view, plots)
    assert threatened(replace(view, torpedoes=(torpedo,)), plots) == {"M": view.turn + 1}


def test_the_warning_says_when_it_is_too_late_to_turn():
    assert warning({"M": 4, "N": 5}, 5) == (
        "A torpedo may hit M on turn 4. It is too late to turn."
        " On this course, a torpedo may hit N on turn 5."
    )


def test_two_rows_of_a_helm_order_keep_clear_of_the_slips_edges(monkeypatch):
    gui, rows, place = Driver().app.gui, [], Rect(0, 0, 296, STEADY)
    monkeypatch.setattr(gui, "text", lambda _words, row, *_style: rows.append(row))
    steady_slip(gui, place, Line("Ahead 1, port, ahead 1, port, ahead 1, starboard, ahead 1"))
    assert len(rows) == 2 and place.inflate(0, -8).contains(rows[0].union(rows[1]))
