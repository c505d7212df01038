import pytest
from msgspec.structs import replace

from engine.core.errors import IllegalOrder
from engine.games.submarino.battle import Battle
from engine.games.submarino.board.codes import hex_code, parse_hex
from engine.games.submarino.board.poses import Pose
from engine.games.submarino.configuring import configured
from engine.games.submarino.files.charts import built_in_charts
from engine.games.submarino.legality import default_order
from engine.games.submarino.model.orders import Deploy, Placement, PlotBoats, Reinforce
from engine.games.submarino.rules.placement import Berth, compass_hex, formation_slots
from tests.battles import battle, boat, escort, events, merchant, on_board, scenario, turn

SIX = "T23-A B23-B J23-B R23-B Z23-B H23-C"
FIVE = "X23-A F23-B N23-B V23-B D23-C"
FOUR = "B23-B J23-B R23-B Z23-B"


def pose(code, heading=6):
    return Pose(parse_hex(code), heading)


def rule_against(game, **changes):
    """The rule that refuses the usual set-up with some placements changed, or None."""
    usual = default_order(game.view(game.pending.side)).placements
    try:
        game.submit(Deploy(tuple(replace(p, **changes.get(p.ship, {})) for p in usual)))
    except IllegalOrder as error:
        return error.refusal.rule
    return None


def set_up(game):
    while game.pending.kind == "deploy":
        game.submit(default_order(game.view(game.pending.side)))
    return game


@pytest.mark.parametrize(
    ("number", "ships", "leaders"),
    [(1, 18, SIX), (2, 15, FIVE), (3, 12, SIX), (4, 12, FOUR), (5, 10, FIVE), (6, 8, FOUR)],
)
def test_the_six_formations_20_2(number, ships, leaders):
    slots, columns = formation_slots(built_in_charts(), number), len(leaders.split())
    assert (len(slots), {slot.heading for slot in slots}) == (ships, {6})
    assert " ".join(hex_code(slot.bow) for slot in slots[:columns]) == leaders
    assert slots[0].stern.distance(slots[columns].bow) - 1 == 5  # §20.2.3


def test_sixteen_merchants_leave_the_rear_corners_empty():
    full, short = (formation_slots(built_in_charts(), 1, n) for n in (18, 16))
    assert {hex_code(slot.bow) for slot in set(full) - set(short)} == {"T37-A", "H37-C"}


def convoyed():
    ships = merchant(None), merchant(None, name="N"), escort(None)
    return battle(*ships, convoy={"speed": "fast", "formation": 6})


def test_merchants_take_the_places_in_any_order_20_2_6():
    assert rule_against(convoyed(), M={"pose": pose("R23-B")}, N={"pose": pose("J23-B")}) is None
    assert rule_against(convoyed(), M={"pose": pose("K23-B")}) == "20.2.6"
    assert rule_against(convoyed(), M={"pose": pose("R23-B")}) == "10.7"


def test_escorts_start_outside_the_convoy_s_rectangle_20_3_2():
    assert rule_against(convoyed(), E={"pose": pose("N24-B")}) == "20.3.2"
    assert rule_against(convoyed(), E={"pose": pose("N25-B")}) is None


def test_submarines_are_placed_last_20_4_1():
    game, sides = Battle.start(scenario("11"), 1), []
    while game.pending.kind == "deploy":
        sides.append(game.pending.side)
        game.submit(default_order(game.view(game.pending.side)))
    assert sides == ["escort", "submarine"]


@pytest.mark.parametrize(
    ("place", "rule"),
    [
        (pose("N1-B", 3), None),
        (pose("N26-B"), "20.4.2"),
        (pose("N13-B", 3), "20.4.2"),
        (pose("N12-B", 3), None),
        (pose("N12-B", 6), "20.4.2"),
    ],
)
def test_a_boat_starts_within_12_of_its_compass_and_over_7_from_the_enemy_20_4_2(place, rule):
    game = battle(boat(None), escort("N20-B"), dice=[2])
    assert rule_against(game, U={"pose": place}) == rule


def test_a_boat_that_cannot_keep_7_hexes_off_keeps_as_far_as_it_can_20_4_2():
    centre = compass_hex(built_in_charts(), 5)
    ring = [centre, *(centre.step(h, 11) for h in range(1, 7))]
    game = battle(boat(None), *(escort(hex_code(at), name=str(at)) for at in ring), dice=[5])
    view = game.view("submarine")

    def clearance(place):
        return min(place.range_to(ship.pose) for ship in view.afloat("escort"))

    berth = Berth(view, "U")
    best = max(clearance(Pose(at, h)) for at in berth.bows() for h in range(1, 7))
    assert {clearance(p) for at in berth.bows() for p in berth.poses_at(at)} == {best}
    assert best <= 7


@pytest.mark.parametrize(("rules", "told"), [([], 1), (["hidden-movement"], 0)])
def test_the_compass_roll_is_secret_under_hidden_movement_20_4_2(rules, told):
    assert len(events(battle(boat(None), rules=rules), "compass", "escort")) == told


def test_scenario_3_takes_two_escorts_in_each_zone():
    north = {"pose": pose("N13-B")}, {"pose": pose("J13-B")}, {"pose": pose("R13-B")}
    names = "Lark", "Easton", "Whitehall"
    assert (
        rule_against(Battle.start(scenario("3")), **dict(zip(names, north, strict=True))) == "3.6"
    )


def test_only_the_season_s_torpedoes_and_one_type_a_boat_4_4_11_14_5():
    assert (
        rule_against(Battle.start(scenario("1")), **{"U-128": {"torpedoes": ("T3",)}}) == "4.4.11"
    )
    mixed = {"U-128": {"torpedoes": ("G7A", "G7E") * 7}}
    assert rule_against(Battle.start(scenario("1")), **mixed) == "14.5"


def test_u_2511_mixes_her_load_and_chooses_what_to_reload():
    game = Battle.start(scenario("10"), 1)
    assert rule_against(game, **{"U-2511": {"torpedoes": ("T3", "G7A") * 11 + ("G7E",)}}) is None
    turn(game, **{"U-2511": {"torpedoes": ["A1", "A1"]}})
    assert [t.type for t in game.state.torpedoes] == ["T3", "G7A"]
    turn(game, **{"U-2511": {"reload_with": "G7E"}})
    assert game.state.ships["U-2511"].boat.tubes[0].torpedo == "G7E"


def test_triton_has_one_torpedo_forward_and_four_aft():
    triton = set_up(Battle.start(scenario("6"))).state.ships["Triton"].boat
    assert [tube.end for tube in triton.tubes if tube.ready] == ["bow"] + ["stern"] * 4
    assert triton.reloads == {"bow": [], "stern": []}


def test_shokaku_is_plotted_until_a_torpedo_is_fired():
    game = turn(set_up(Battle.start(scenario("6"))), convoy=["3", "3", "3", "3"], Hibiki="4")
    assert game.view("public").ships["Shokaku"].in_convoy
    turn(game, Triton={"torpedoes": ["B1"]}, Hibiki="4")
    for _ in range(3):  # §7.1: she sails the plots already written.
        turn(game, Hibiki="4")
    turn(game, Shokaku="1L1")
    assert game.state.ships["Shokaku"].pose.heading == 5


@pytest.mark.parametrize(
    ("bow", "rules", "free"),
    [("N30-A", [], True), ("N29-A", [], False), ("N30-A", ["hidden-movement"], False)],
)
def test_a_boat_seen_within_ten_hexes_releases_the_carrier(bow, rules, free):
    convoy = {"speed": 3, "ships": ["C"], "released_within": 10}
    game = battle(
        boat(bow, 3), escort("N40-A", name="C", kind="Shokaku"), convoy=convoy, rules=rules
    )
    assert game.view("public").convoy.released == free


def test_scenario_9_gives_sonar_to_the_enoki_alone():
    kit = Battle.start(scenario("9")).state.equipment
    assert {name: each.sonar for name, each in kit.items() if each.sonar} == {
        "Enoki": "standard sonar"
    }


def pq_17(seed):
    return set_up(
        Battle.start(configured(scenario("12"), ("variable-entry", "hidden-movement")), seed)
    )


def test_markers_are_drawn_every_third_turn_until_one_is_held_26_3_26_6():
    """It is also the nearest test for §26.1 and §26.2."""
    drawn = set()
    for seed in range(25):
        game = pq_17(seed)
        while game.state.turn < 8:
            turn(game)
        draws = [(e.turn, e.number("marker")) for e in events(game, "entry-marker")]
        assert [when for when, _ in draws] == ([3] if draws[0][1] else [3, 6])
        assert events(game, "entry-marker", "escort") == []
        drawn |= {marker for _, marker in draws}
    assert drawn == {0, 1, 2, 3, 4, 5, 6}  # §26.4


def test_a_reinforcement_enters_by_its_compass_and_costs_18_points_26_4_26_5():
    game = pq_17(1)
    with pytest.raises(IllegalOrder, match=r"26\.4"):
        game.submit(Reinforce(Placement("U-696", pose("N13-A"), 100)))
    while (
        not game.state.entry_marker
        or game.state.turn % 3
        or game.state.drawn_turn == game.state.turn
    ):
        turn(game)
    marker = game.state.entry_marker
    berth = Berth(game.view("submarine"), "U-696")
    place = next(p for at in berth.bows() for p in berth.poses_at(at))
    assert place.bow.distance(compass_hex(built_in_charts(), marker)) <= 12
    game.submit(Reinforce(Placement("U-696", place, 100)))
    assert events(game, "reinforced", "escort")[0].values == {"marker": marker}
    assert game.state.drawn_turn == game.state.turn  # §26.6: a delayed entry allows a new draw.
    assert "U-696" in game.pending.ships and not on_board(game, "U-696")
    game.submit(PlotBoats())
    assert game.view("escort").points("escort") == 18


@pytest.mark.parametrize("roll", range(1, 7))
def test_a_compass_beyond_a_cut_down_board_moves_to_its_edge_20_4_2(roll):
    board = {"corners": ["A1-B", "M20-B"]}
    game = battle(boat(None), escort("F10-B"), board=board, dice=[roll])
    game.submit(default_order(game.view("submarine")))
    assert game.scenario.terms.board.area.holds(game.state.ships["U"].pose.bow)
