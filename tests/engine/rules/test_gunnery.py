import pytest

from tests.battles import (
    battle,
    boat,
    damage,
    depth,
    escort,
    events,
    merchant,
    refused,
    status,
    turn,
)

AT_U = {"gun": "U"}


def duel(bow="N35-B", heading=6, *others, **terms):
    return battle(boat(depth=0, strength=30, forced_up=30), escort(bow, heading), *others, **terms)


@pytest.mark.parametrize(
    ("heading", "arc", "strength"), [(6, "forward", 4), (1, "broadside", 4), (3, "aft", 1)]
)
def test_the_field_of_fire_gives_the_strength_17_6(heading, arc, strength):
    shot = events(turn(duel(heading=heading), E=AT_U), "gunfire")[0]
    assert (shot.text("arc"), shot.number("strength")) == (arc, strength)


def test_range_is_counted_to_the_target_s_nearer_hex_17_9_2():
    assert events(turn(duel(), E=AT_U), "gunfire")[0].number("range") == 4


def test_out_of_range_17_9_3():
    assert refused(duel("C45-A"), E=AT_U) == "17.9.3"


def test_fire_is_simultaneous_and_the_boat_rolls_first_17_2_17_9_1():
    """It is also the nearest test for §17.8, §17.9.4 and §17.9.5."""
    game = battle(boat(depth=0, strength=1), escort("N27-B", 3, strength=1))
    turn(game, E=AT_U, U={"gun": "E"}, dice=[1, 2])
    assert [(e.ship, e.number("roll")) for e in events(game, "gunfire")] == [("U", 1), ("E", 2)]
    assert (status(game, "U"), status(game, "E")) == ("sunk", "sunk")


def test_a_boat_sunk_by_gunfire_launches_nothing_5_2():
    game = battle(boat(depth=0, strength=1), escort("N35-B"))
    assert events(turn(game, E=AT_U, U={"torpedoes": ["B1"]}, dice=[1]), "launched") == []


def test_merchants_have_no_guns_unless_the_scenario_gives_them_17_3():
    assert refused(battle(boat(depth=0), merchant("K30-B")), M=AT_U) == "17.3"
    armed = battle(boat(depth=0), merchant("K30-B", guns=[0, 1, 0]))
    assert damage(turn(armed, M=AT_U, dice=[1]), "U") > 0


def test_several_ships_fire_separately_at_one_target_17_10():
    game = turn(duel("N35-B", 6, escort("R30-B", name="F")), E=AT_U, F=AT_U, dice=[1, 1])
    first, second = (event.number("points") for event in events(game, "gunfire"))
    assert first and second and damage(game, "U") == first + second


def test_a_diving_boat_cannot_fire_but_can_be_fired_on_17_11():
    game = duel("N27-B")
    assert refused(game, U={"gun": "E", "depth": 25}) == "17.11"
    assert damage(turn(game, U={"depth": 25}, E=AT_U, dice=[1]), "U") > 0


def test_a_boat_hurt_by_gunfire_cannot_carry_out_its_dive_19_2():
    game = battle(boat(depth=0, strength=30, forced_up=1), escort("N35-B"))
    assert depth(turn(game, U={"depth": 50}, E=AT_U, dice=[1])) == 0


def test_guns_need_both_ships_on_the_surface_17_1_17_12():
    game = battle(boat(depth=25), escort("N27-B"))
    assert (refused(game, E=AT_U), refused(game, U={"gun": "E"})) == ("17.12", "17.1")


def test_a_ship_blocks_the_line_of_sight_and_a_submarine_does_not_18_1():
    assert refused(duel("N38-B", 6, merchant("N34-B")), E=AT_U) == "18.1"
    assert events(turn(duel("N38-B", 6, boat("N34-B", name="V", depth=0)), E=AT_U), "gunfire")


def test_a_star_shell_helps_the_guns_at_night_25_2():
    game = duel("N35-B", 6, escort("C45-A", name="F"), light="night", rules=["star-shells"])
    turn(turn(turn(game, E=AT_U, F={"star_shells": ["O30-B"]}), E=AT_U), E=AT_U)
    dark, lit, dark_again = (e.number("column") for e in events(game, "gunfire"))
    assert dark == dark_again < lit  # §25.4: it burns from one gunnery phase's end to the next's.


def test_an_escort_fires_two_star_shells_at_most_and_a_merchant_none_25_1():
    game = duel("N35-B", 6, merchant("C40-A"), light="night")
    assert refused(game, E={"star_shells": ["A1-A", "A2-A", "A3-A"]}) == "25.1"
    assert refused(game, M={"star_shells": ["A1-A"]}) == "25.1"
    assert len(turn(game, E={"star_shells": ["A1-A", "Z50-C"]}).state.star_shells) == 2  # §25.3


def test_star_shells_silence_a_ship_s_guns_this_turn_and_next_25_5():
    game, shell = duel(light="night"), {"star_shells": ["N30-B"]}
    assert refused(game, E={**shell, **AT_U}) == "25.5"
    assert refused(turn(turn(game, E=shell), E=shell), E=AT_U) == "25.5"
    assert events(turn(turn(game), E=AT_U), "gunfire")


def test_no_fire_where_no_gun_bears_17_6():
    assert refused(duel(), U={"gun": "E"}) == "17.6"


def test_a_star_shell_does_not_help_a_boat_s_gun_25_2():
    game = duel("N27-B", light="night", rules=["star-shells"])
    turn(turn(game, U={"gun": "E"}, E={"star_shells": ["N27-B"]}), U={"gun": "E"})
    assert len({e.number("column") for e in events(game, "gunfire")}) == 1


def test_a_star_shell_stays_on_the_board_25_3():
    assert refused(duel(light="night"), E={"star_shells": ["A1-AW3"]}) == "25.3"
