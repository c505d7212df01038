"""The report leads with what matters most to its reader, and tells causes before effects."""

from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from engine.games.submarino.files.charts import built_in_charts
from engine.games.submarino.model.events import attacks, damage, moves, searches
from tests.battles import battle, boat, escort, merchant, turn
from tests.ui.test_report import DROP, FIRE, report, stopped
from ui.games.submarino.board.hulls import hull_of
from ui.games.submarino.table import bar
from ui.games.submarino.words import ending
from ui.games.submarino.words.events import plain_text
from ui.games.submarino.words.goals import standing
from ui.games.submarino.words.report.report import report_on


def read(game, side, *more):
    """The headline and lines on a game's last turn, with `more` events in it."""
    log, number = game.log(side), game.view(side).turns_done
    events = [e for e in log if e.turn == number] + [replace(e, turn=number) for e in more]
    found = report_on(game.view(side), events, log)
    return [item.text for item in (found.headline, *found.brief())]


def near_miss():
    return turn(turn(battle(boat(), stopped("P22-B"), escort()), U=FIRE))


def test_in_a_playback_a_later_attack_takes_the_headline_from_a_launch():
    game = turn(battle(boat("K30-B"), escort("N32-B")), U=FIRE, E=DROP)
    view, log = game.view("submarine"), game.log("submarine")
    burst = next(n for n, event in enumerate(log) if isinstance(event, attacks.WeaponsBurst))
    assert report_on(view, log[:burst], log, False).headline.text == "U fires a torpedo."
    assert report_on(view, log, log, False).headline.text == "E's depth charges miss U."


@pytest.mark.parametrize("side", ["submarine", "escort"])
def test_the_way_to_the_exit_leads_only_once_it_is_short(side):
    goal = {"winner": "submarine", "needs": [{"test": "exited", "ships": ["U"]}]}
    board = {"exits": [{"edge": "6", "side": "submarine"}]}
    far, near = (
        turn(battle(boat(bow), escort(), turns=10, victory={"goals": [goal]}, board=board), U="1")
        for bow in ("N8-B", "N7-B")
    )
    assert report(far, side).headline.text == "U draws away from E."
    assert report(near, side).headline.text == "U is 6 hexes from the exit."
    assert report(near, side).lead.text == "She has 9 turns left to reach it."


def test_a_dive_that_the_player_ordered_is_no_headline():
    game = turn(battle(boat(depth=0), escort()), U={"move": "1", "depth": 25})
    assert read(game, "submarine")[:2] == ["U draws away from E.", "U dives."]


def test_a_boat_that_is_forced_up_leads_and_the_blow_comes_before_what_it_did():
    game = battle(boat(depth=100, strength=40), escort("N32-B"), merchant("C45-A"))
    turn(game, U="0", E=["4", "charges N30-B 1 @100"], dice=[1])
    at = game.view("submarine").ships["M"].pose.bow
    headline, *lines = read(game, "submarine", damage.Sunk(ship="M", at=at, path=(), phase="asw"))
    assert headline == "U is forced up."
    assert lines[0].startswith("E's depth charge falls right on U")
    assert (lines[1][:15], lines[2]) == ("U is badly hurt", "M is sunk.")


def test_the_hit_that_sank_a_ship_is_the_first_line():
    game = battle(boat(), merchant("N22-B", 1, strength=5, damage=3), escort())
    turn(turn(game, U=FIRE), U={"move": "0", "torpedoes": ["B4"]}, dice=[1, 1])
    assert read(game, "submarine")[1].startswith("A torpedo hits M")


def test_danger_to_the_readers_boat_stands_above_her_misses():
    game = near_miss()
    at = game.view("submarine").ships["U"].pose.bow
    more = (
        searches.Sighted(ship="U", at=at, path=(), surfaced=True),
        damage.Stopped(ship="M", at=at),
    )
    assert read(game, "submarine", *more)[1:3] == [
        "U is sighted near M.",
        "A torpedo passes astern of M.",
    ]


def test_a_dive_is_told_before_the_contact_that_it_breaks():
    game = turn(battle(boat(depth=0), escort(), merchant("C45-A")), U={"move": "1", "depth": 25})
    at = game.view("escort").ships["M"].pose.bow
    more = searches.ContactLost(ship="U", at=at, path=()), damage.Stopped(ship="M", at=at)
    assert read(game, "escort", *more)[1:3] == ["U dives.", "Contact with U is lost."]


def test_two_torpedoes_that_miss_one_ship_share_the_headline():
    game = turn(battle(boat(), stopped("P22-B")), U={"move": "0", "torpedoes": ["B4", "B4"]})
    assert read(turn(game), "submarine")[0] == "U's torpedoes miss M."


def test_a_near_burst_leads_over_an_attack_that_fell_wide():
    game = battle(boat(depth=250), escort("N32-B"), escort("E32-B", name="F"))
    turn(game, U="0", E=DROP, F=["4", "charges E30-B 2 @75"])
    assert read(game, "submarine")[0] == "E's depth charges fail to harm U."


def test_a_ramming_and_its_damage_come_straight_under_the_sinking():
    game = near_miss()
    at = game.view("submarine").ships["U"].pose.bow
    more = (
        damage.Collision(ship="E", other="U", at=at),
        damage.Holed(ship="U", points=3),
        damage.Holed(ship="E", points=1),
        damage.Sunk(ship="U", at=at, path=(), phase="escorts"),
    )
    sunk, collision, harm = read(game, "submarine", *more)[:3]
    assert (sunk, collision, harm[:9]) == ("U is sunk.", "E collides with U.", "U takes 3")


def test_a_hit_leads_over_a_ship_that_leaves():
    game = turn(turn(battle(boat(), stopped("N22-B"), escort()), U=FIRE), dice=[1, 1])
    gone = moves.Exited(ship="E", at=game.view("escort").ships["E"].pose.bow)
    assert read(game, "escort", gone)[0] == "M is torpedoed."


def test_a_hit_on_one_boat_leads_and_the_miss_on_another_follows():
    boats = boat(strength=40, forced_up=40), boat("C30-B", name="V")
    game = battle(*boats, escort("N32-B"), escort("E32-B", name="F"))
    turn(game, U="0", V="0", E=DROP, F=["4", "charges E30-B 2 @75"], dice=[1])
    for side, verb in (("submarine", "damage"), ("escort", "fall on")):
        found = report(game, side)
        assert found.headline.text == f"E's depth charges {verb} U."
        assert (
            found.other_news()[side == "submarine"].text == "F's depth charges miss V by 2 hexes."
        )


def test_a_loss_that_is_declared_later_belongs_to_the_turn_of_the_attack():
    game = battle(boat(strength=1), escort("N32-B"))
    turn(game, U="0", E=DROP, dice=[1])
    turn(game, U={"declare_lost": True})
    log = game.log("referee")
    (sunk,) = (event for event in log if isinstance(event, damage.Sunk))
    assert (sunk.turn, ending.last_turn(game.view("referee"), log)) == (2, 1)
    assert plain_text(sunk) == "U was sunk earlier, and her loss is now confirmed."
    assert ending.how_it_ended(game.verdict, "escort").startswith("The sea is yours")


def test_trailing_on_points_is_bad_news():
    goal = {"winner": "submarine", "needs": [{"test": "lead", "at_least": 50}]}
    game = battle(boat(), escort(), victory={"otherwise": "escort", "goals": [goal]})
    lead, score = standing(turn(game, U=FIRE).view("submarine"), "submarine").meters
    assert (lead.text, lead.favours) == ("The enemy leads by 1", "escort")
    assert (score.text, score.favours) == ("You 0, the enemy 1", "escort")


def test_the_enemys_move_is_shown_under_the_enemys_flag():
    table = SimpleNamespace(
        panel=SimpleNamespace(in_motion=False, takes_orders=False),
        sitting=SimpleNamespace(humans=["submarine"], elsewhere=False, turn_to_send=False),
        seat=SimpleNamespace(viewer="submarine"),
    )
    assert (bar._whose_move(table), bar._mover(table)) == ("Enemy's move", "escort")


def test_a_type_xxi_that_is_slowed_keeps_her_shape():
    slowed = replace(built_in_charts().classes["XXI"], emergency_speed=3)
    assert hull_of(slowed) == "boat-streamlined"
