"""The card, its pins and the list tell one story, and say who did what to whom."""

from msgspec.structs import replace

from engine.games.submarino.model.events import battle as battles
from engine.games.submarino.model.events import damage, moves, torpedoes
from tests.battles import HIDDEN, battle, boat, escort, merchant, turn
from tests.ui.test_callouts import pinned
from tests.ui.test_camera import replaying
from tests.ui.test_dispatch import card
from tests.ui.test_report import DROP, FIRE, report, stopped
from tests.ui.test_turn_told import listed, texts
from ui.games.submarino.board import effects
from ui.games.submarino.board.scene import scene_of
from ui.games.submarino.moments.climax import to_the_climax
from ui.games.submarino.table import vignette
from ui.games.submarino.words.report.report import report_on
from ui.kit import theme


def test_in_a_playback_the_card_alone_tells_the_action_and_calls_the_rest_earlier():
    driver = replaying(turn(battle(boat(), escort("N38-B")), U=FIRE | {"move": "2"}, E="3"))
    panel, cards = driver.panel, []
    while panel.playing:
        if not panel.director.showing:
            assert panel.prompt() == "Just watch, or click to skip ahead."
            cards.append(driver.screen.news.report(panel).now)
        panel.tick(0.02)
    assert card(cards[0]) == ["E runs 3 hexes.", "She is closing on U."]
    assert card(cards[-1]) == [
        "U runs 2 hexes.",
        "She is drawing away from E.",
        "U fires a torpedo.",
    ]
    assert cards[-1].other_news()[0].stale
    driver.point((600, 4))
    assert "That was turn 1. Press “Back to your orders” to go on." in driver.text
    assert "The turn is over" in driver.text


def test_an_attack_that_the_headline_does_not_cover_has_a_line_of_its_own():
    ships = boat(strength=40, forced_up=40), escort("N32-B"), escort("E32-B", name="F")
    game = turn(battle(*ships), U="0", E=DROP, F=["4", "charges E30-B 2 @75"])
    assert card(report(game, "escort")) == [
        "E's depth charges fall on U.",
        "The aim is good, but only her own side knows if she is damaged.",
        "F's depth charges miss U by 9 hexes.",
    ]


def test_a_hedgehog_that_is_not_heard_to_strike_has_done_no_secret_damage():
    game = battle(boat(depth=250, strength=40), escort("N32-B", kind="A"))
    log = turn(game, U="0", E=["hedgehog N30-B", "1"], dice=[6]).log("escort")
    log = [event for event in log if event.kind != "hedgehog-hit"]
    headline = report_on(game.view("escort"), log, log).headline
    assert headline.text == "E's hedgehog bombs fail to harm U."


def test_a_miss_beside_a_new_salvo_is_called_earlier_and_is_not_pinned():
    game = turn(turn(battle(boat(), stopped("P22-B")), U=FIRE), U=FIRE)
    headline, _lead, other = card(report(game, "submarine"))
    assert (headline, other) == ("U fires a torpedo.", "An earlier torpedo misses M.")
    assert [pin.text for pin in pinned(game, "submarine")] == ["Torpedo fired"]


def test_an_earlier_torpedos_miss_is_explained_by_how_it_missed():
    game = turn(turn(battle(boat(), stopped("P22-B")), U=FIRE), U=FIRE)
    assert report(game, "submarine").other_news()[0].detail == "It passes astern of her."


def test_torpedoes_that_run_past_one_ship_share_a_line_of_the_list():
    game = turn(battle(boat(), stopped("N22-B")), U={"move": "0", "torpedoes": ["B4", "B4"]})
    rows = listed(turn(game, dice=[6, 6]), "submarine")
    assert [text for text in texts(rows) if "past" in text] == ["2 torpedoes from U run past M."]
    assert (6, 6) in [row.entry.faces for row in rows if row.entry]


def test_a_playback_ends_on_the_blow_that_wins_the_battle():
    pose = battle(boat(), escort()).view("escort").ships["U"].pose
    sunk = damage.Sunk(ship="U", at=pose.bow, path=(), phase="gunnery")
    sails = moves.Sailed(ship="E", path=(), phase="escorts")
    won = battles.GameOver(winner="escort", ending="no-boats")
    assert to_the_climax([sails, sunk, sails, won]) == [sails, sunk, won]
    assert to_the_climax([sails, won], [sunk]) == [won]
    for events in ([sunk, sails], [sails, won], [sunk, sails, replace(won, ending="stopped")]):
        assert to_the_climax(events) == events


def test_a_hunt_with_no_contact_says_when_the_boat_was_last_seen():
    game = battle(boat(depth=0), escort("C45-A"), rules=HIDDEN)
    for depth in (25, 75, 100):
        turn(game, U={"move": "1", "depth": depth}, E="1")
    (contact,) = game.view("escort").contacts
    assert report(game, "escort").lead.text.endswith(f"U was last seen on turn {contact.turn}.")


def test_the_picture_is_of_the_ship_that_the_headline_is_about():
    def still(game, side):
        chosen = vignette.chosen(report(game, side).headline, scene_of(game.view(side)))
        return chosen.name, chosen.subject

    wide = turn(battle(boat("K30-B"), escort("N32-B")), U="0", E=DROP)
    assert still(wide, "submarine") == ("E", "charges")
    assert still(turn(battle(boat(), merchant("N22-B")), U=FIRE), "escort") == ("U", "torpedo")


def test_the_sinking_of_an_enemy_boat_is_good_news_to_a_submarine():
    scene = scene_of(battle(boat(), boat("K30-B", name="V"), escort()).view("submarine"))
    scene.own_boats.remove("V")
    pose, effect = scene.pieces["V"].pose, effects.EFFECTS[damage.Sunk]
    sunk = (damage.Sunk(ship=name, at=pose.bow, path=(pose,)) for name in "UV")
    assert [effects._word(effect, each, scene)[1] for each in sunk] == [theme.DANGER, theme.GOOD]


def test_an_attack_leads_over_the_alarm_and_a_wake_is_called_the_enemys():
    game = turn(battle(boat("K30-B"), escort("N32-B")), U=FIRE, E=DROP)
    view, log = game.view("escort"), game.log("escort")
    log.append(moves.ConvoyReleased(turn=1, phase="asw"))
    assert report_on(view, log, log).headline.text == "U fires a torpedo."
    rest = [event for event in log if not isinstance(event, torpedoes.TorpedoEvent)]
    assert report_on(view, rest, log).headline.text == "E's depth charges miss U."
    fired = next(event for event in log if isinstance(event, torpedoes.Launched))
    wake = torpedoes.TorpedoSeen(
        torpedo=fired.torpedo, at=fired.at, path=fired.path, shallow=False, type=fired.type
    )
    assert report_on(view, [wake], [wake]).headline.text == "An enemy torpedo is sighted."


def test_an_escort_s_run_over_a_boat_is_told_as_an_attack():
    driver = replaying(turn(battle(boat(), escort("N32-B")), U="1", E=DROP))
    panel, said = driver.panel, set()
    while panel.playing:
        if not panel.director.showing:
            said |= {*card(driver.screen.news.report(panel).now)}
        panel.tick(0.02)
    assert "She is running in to attack." in said
