"""A boat that has been found is told how, and what will hide her again."""

from tests.battles import HIDDEN, battle, boat, escort
from ui.games.submarino.panels import dangers
from ui.games.submarino.words.holds import hold_on


def held(**contact):
    game = battle(boat(depth=25), escort("C10-A"), rules=HIDDEN)
    for name, value in contact.items():
        setattr(game.state.contacts["U"], name, value)
    return hold_on(game.view("submarine"), "U")


def test_a_boat_escapes_lookouts_and_radar_below_periscope_depth_21_4_and_23_4_2():
    assert held() == ("Seen", "To hide again, take her below 25 ft.")
    assert held(radar=True) == ("On radar", "To lose the radar, take her below 25 ft.")


def test_no_depth_is_offered_as_an_escape_from_sonar_22_6():
    hold = held(radar=True, sonar_turn=1)
    assert hold.word == "On sonar" and "below" not in hold.remedy


def test_a_hidden_boat_beside_an_escort_comes_before_a_found_one_that_is_far_from_any():
    ships = boat("C10-A", depth=25), boat(name="V", depth=100), escort("N32-B")
    view = battle(*ships, rules=HIDDEN).view("submarine")
    assert view.ships["U"].boat.on_board and not view.ships["V"].boat.on_board
    assert dangers.safety(view, "V", False) < dangers.safety(view, "U", False)
    assert [badge.text for badge in dangers.badges(view, "V")] == ["Escort near"]
