"""Paukenschlag in the window: its orders by mouse and key, its reports, and its secrets."""

import re
from copy import deepcopy
from typing import get_args

import pygame
import pytest
from msgspec.structs import replace

from engine.core.dice import Dice
from engine.games.paukenschlag import aids
from engine.games.paukenschlag.campaign import Campaign
from engine.games.paukenschlag.files import current_charts
from engine.games.paukenschlag.model import events
from engine.games.paukenschlag.model.orders import ChooseWays, Pursue
from engine.games.paukenschlag.model.units import BoatOrders, ShipOrders
from engine.games.paukenschlag.model.vocabulary import COASTAL, HOME, SECRET_PLOTTING
from engine.storage.folders import ASSETS
from engine.storage.seating import Seating
from tests.ui.driver import Driver
from tests.ui.drumbeat import asks, open_water, plan, played_until, settle, sit
from tests.ui.test_layout import faults_of
from ui.games.paukenschlag import news
from ui.games.paukenschlag.ending import Ending
from ui.games.paukenschlag.labels import Labels
from ui.games.paukenschlag.places import OwnTables, SetUp
from ui.games.paukenschlag.report import Report
from ui.games.paukenschlag.words import tables, units
from ui.games.paukenschlag.words.events import line
from ui.games.paukenschlag.words.refusals import REFUSALS
from ui.shell.curtain import Curtain
from ui.words.language import set_language
from ui.words.refusals import SESSION_REFUSALS
from ui.words.rulebook import Rulebook

ENGINE = "".join(
    path.read_text("utf-8") for path in (ASSETS.parent / "engine/games/paukenschlag").rglob("*.py")
)
REFUSED = re.findall(r'IllegalOrder\(\s*"([a-z-]+)",\s*"([0-9.]*)"', ENGINE)


def test_every_refusal_is_worded_and_its_rule_can_be_looked_up():
    assert len(REFUSED) > 30
    assert {kind for kind, _rule in REFUSED} - {*REFUSALS, *SESSION_REFUSALS} == set()
    book = Rulebook("paukenschlag")
    assert [rule for _kind, rule in REFUSED if rule and not book.covering(rule)] == []


def test_every_table_and_label_is_worded():
    found = plan().charts.tables
    labels = {label for table in found.values() for label in (*table.rows, *table.columns)}
    assert set(found) == set(tables.TITLES)
    assert {label for label in labels if label.islower()} <= set(tables.LABELS)


@pytest.mark.parametrize("language", ["en", "es"])
def test_a_campaign_is_told_in_full_and_its_reports_add_up(language):
    set_language(language)
    campaign = played_until(lambda _view: False, plan(variant="valkyrie", way="book"))
    view, record = campaign.view("referee"), campaign.record
    told = [line(event, view).text for event in record]
    assert len({type(event) for event in record}) > len(get_args(events.Event)) * 2 // 3
    assert [text for text in told if "{" in text] == []
    fights = news.fights(record, 0)
    assert sum(fight.tons for fight in fights) == view.tally.tons
    assert sum(fight.boats_lost for fight in fights) == view.tally.boats_lost


def test_the_guided_game_is_played_to_its_end_and_replayed():
    driver = Driver()
    driver.app.go(SetUp())
    driver.wait(0)
    driver.enter()
    settle(driver)
    assert "Your boats are grey" in driver.text
    boat = driver.screen.panel.selected[0]
    driver.click_at(open_water(driver, "DD"))
    assert "§16" in driver.app.gui.controls.notice.text
    driver.click_at(open_water(driver, "BB"))
    driver.enter()
    settle(driver)
    assert driver.screen.view.boats[boat].zone == "BB"
    while not isinstance(driver.screen, Ending):
        driver.key(pygame.K_F8)
        driver.enter()
        settle(driver)
    assert re.search("YOU (WON|LOST)", driver.text)
    assert "paukenschlag" in driver.app.settings.lessons_done
    driver.click("replay")
    driver.click("week 4")
    assert "WEEK 5 OF 8" in driver.text


def test_the_guide_teaches_the_side_that_is_chosen():
    driver = Driver()
    driver.app.go(SetUp())
    driver.wait(0)
    driver.click("side escort")
    driver.click("guide")
    for advice in ("give these bombers an airfield", "Aircraft patrol the zones", "Send DD-1"):
        settle(driver)
        assert advice in driver.text
        driver.enter()


def test_a_destroyer_that_may_not_escort_yet_is_sent_to_where_the_convoy_will_be():
    driver = Driver()
    table = sit(driver, played_until(asks("escort", "sail")))
    ends = {convoy: aids.convoy_choices(table.view, convoy)[0] for convoy in table.view.convoys}
    convoy = next(c for c, zone in ends.items() if table.view.charts.map.distances["CA"][zone] == 1)
    assert convoy in re.search(r"No warship near: [^.]*", driver.text)[0]
    driver.click("unit DD-1")
    assert "until May" in driver.text
    driver.click(f"stack {convoy}")
    assert table.panel.order().warships == {"DD-1": ShipOrders(ends[convoy])}
    assert not re.search(rf"No warship near: [^.]*{convoy}", driver.text)


def test_a_destroyer_that_an_event_has_sent_to_the_coast_is_not_called_held():
    view = played_until(asks("escort", "sail")).view("escort")
    ship = replace(view.warships["DD-6"], duty=COASTAL, zone="CA", free=17)
    assert units.ship_errand(view, ship, ShipOrders()) == "On patrol in CA"


def test_the_goal_counts_a_sinking_on_the_grid_at_once():
    driver = Driver()
    table = sit(driver, played_until(asks("submarine", "fire"), plan(way="book")))
    while not driver.campaign.state.sinkings:
        driver.enter()
        settle(driver)
    state = driver.campaign.state
    tons = state.tally.tons + sum(each.tons for each in state.sinkings)
    assert driver.screen.view.grid and f"{tons:,} / {table.view.plan.goal.tons:,}" in driver.text


def test_a_name_moves_aside_for_a_counter_or_is_left_out():
    labels = Labels(pygame.Rect(0, 0, 200, 200), [pygame.Rect(60, 90, 30, 20)])
    assert labels.side_for((100, 100), (50, 10), "left") == "right"
    assert labels.side_for((100, 100), (80, 20), "left") is None
    assert labels.side_for((100, 195), (50, 10), "below") == "left"


def test_an_owner_types_in_a_table_and_a_new_game_has_it():
    driver = Driver()
    driver.app.go(OwnTables())
    driver.wait(0)
    driver.fill("cell tables radar needs 1", "7")
    driver.enter()
    assert "0 to 6" in driver.app.gui.controls.notice.text
    driver.fill("cell tables radar needs 1", "6")
    driver.enter()
    assert current_charts().tables["radar"].cell("needs", 1) == 6
    driver.click("reset all")
    driver.click("yes")
    assert current_charts() == plan().charts


def test_a_boat_is_warned_about_fuel_and_keeps_going():
    driver, campaign = Driver(), played_until(asks("submarine", "sail"))
    boat = next(each for each in campaign.state.boats.values() if each.zone == "CF")
    campaign.state.boats[boat.id] = replace(boat, fuel=2)
    table = sit(driver, campaign)
    driver.click(f"unit {boat.id}")
    driver.type("dk")
    assert f"Fuel will run out on the way: {boat.id}" in driver.text
    driver.click("send home")
    assert table.panel.order().boats[boat.id].destination == HOME
    other = next(b.id for b in table.view.boats.values() if b.zone == "CF" and b.id != boat.id)
    driver.click(f"unit {other}")
    driver.click("fast False")
    driver.click_at(open_water(driver, "CC"))
    while table.view.turn < 4:
        driver.enter()
        settle(driver)
    assert table.view.boats[other].zone == "CC"


@pytest.mark.parametrize(("side", "inputs"), [("submarine", 1), ("escort", 2)])
def test_a_week_with_no_contact_takes_few_inputs(side, inputs):
    driver, campaign = Driver(), played_until(lambda view: view.turn == 1 and view.viewer == side)
    state = campaign.state
    state.boats = {key: replace(b, zone="DU", fuel=0) for key, b in state.boats.items()}
    table = sit(driver, campaign)
    while table.view.turn == 1:
        driver.enter()
        settle(driver)
    assert driver.inputs == inputs


def test_the_american_moves_aircraft_and_is_told_why_not():
    driver = Driver()
    table = sit(driver, played_until(asks("escort", "fly")))
    plane = next(p.id for p in table.view.aircraft.values() if p.kind == "B-17")
    driver.click(f"unit {plane}")
    driver.click_at(open_water(driver, "DU"))
    assert re.search(r"beyond its range \(§", driver.app.gui.controls.notice.text)
    driver.click("base miami")
    driver.enter()
    settle(driver)
    assert (
        table.view.air_orders[plane].base == "miami" or table.view.aircraft[plane].base == "miami"
    )


def test_a_salvo_is_fired_by_hand_with_its_odds_and_then_reported():
    driver = Driver()
    table = sit(driver, played_until(asks("submarine", "fire"), plan(way="book")))
    attack, *_others = table.panel.order().attacks
    odds = aids.attack_odds(table.view, [attack])
    driver.click(f"torpedoes {attack.target} less")
    assert f"{round(100 * odds.hit)}%" in driver.text
    before = len(table.events)
    driver.enter()
    fired = [e for e in table.events[before:] if isinstance(e, events.TorpedoFired)]
    assert sum(each.boat == attack.unit for each in fired) == attack.torpedoes - 1
    while not isinstance(driver.dialog, Report):
        driver.until(lambda: driver.dialog or driver.control("delegate"))
        if not driver.dialog:
            driver.click("delegate")
    driver.click("rolls 0")
    assert "Torpedoes fired" in driver.text and "Initiative" in driver.text


def test_two_people_play_the_grid_with_no_curtain():
    campaign = played_until(asks("submarine", "pursue"))
    zones = dict.fromkeys((contact.zone for contact in campaign.state.contacts), "book")
    campaign.carry_out("submarine", Pursue(zones), False)
    campaign.carry_out("escort", ChooseWays(), False)
    driver = Driver()
    sit(driver, campaign, seating=Seating())
    driver.go_on()
    steps = 0
    while driver.campaign.state.grid:
        assert not isinstance(driver.screen, Curtain)
        driver.enter()
        steps += 1
    assert steps > 2


def test_a_contact_goes_to_the_submarino_board_and_comes_back():
    driver = Driver()
    table = sit(driver, played_until(asks("submarine", "battle"), plan(way="battle")))
    before = table.view.tally.tons
    driver.enter()
    driver.go_on()
    assert driver.screen.seat.game_id == "submarino"
    for key in ("menu", "concede"):
        driver.click(key)
    assert "the campaign goes on" in driver.text
    driver.click("yes")
    driver.go_on()
    outcome = news.last_battle(driver.campaign.record)
    assert f"CARRIED BACK TO THE CAMPAIGN {outcome.tons:,} tons" in driver.text
    driver.click("onward")
    settle(driver)
    assert driver.screen.view.tally.tons >= before + outcome.tons


def test_the_campaign_s_dialog_leads_to_its_own_rules_during_a_battle():
    driver = Driver()
    sit(driver, played_until(asks("submarine", "battle"), plan(way="battle")))
    driver.enter()
    driver.go_on()
    own = Rulebook("paukenschlag").topics
    for key in ("menu", "campaign"):
        driver.click(key)
    for topic in (own[3], own[1]):  # The second link is one within the rules.
        driver.app.gui.on_rule(topic.sections[0])
        assert driver.dialog.topic == topic
    while driver.dialog:
        driver.dialog.close()
    driver.key(pygame.K_F1)
    assert driver.dialog.topic.title == Rulebook("submarino").topics[0].title


def test_two_people_both_agree_to_a_battle_and_the_curtain_then_falls():
    driver = Driver()
    sit(driver, played_until(asks("submarine", "battle"), plan(way="battle")), seating=Seating())
    driver.go_on()
    driver.enter()
    assert "THE US NAVY" in driver.text
    driver.enter()
    assert isinstance(driver.screen, Curtain) and driver.campaign.stage


def _rerouted(state):
    state.voyages = {k: replace(v, port="tampico", zone="DK") for k, v in state.voyages.items()}
    state.ship_orders["DD-1"] = ShipOrders("EC")


def _ships_moved(state):
    _rerouted(state)
    state.warships["DD-1"] = replace(state.warships["DD-1"], zone="EF")


def _boats_moved(state):
    state.boats = {key: replace(boat, zone="DE", fuel=3) for key, boat in state.boats.items()}
    state.boat_orders = dict.fromkeys(state.boat_orders, BoatOrders("DA"))


@pytest.mark.parametrize(
    ("side", "rules", "change"),
    [
        ("submarine", (), _rerouted),
        ("submarine", (SECRET_PLOTTING,), _ships_moved),
        ("escort", (SECRET_PLOTTING,), _boats_moved),
    ],
)
def test_twin_campaigns_look_the_same(side, rules, change):
    first = played_until(asks(side, "sail"), plan(rules=rules))
    twin = Campaign(first.set_up, deepcopy(first.state), [*first.record])
    twin.state.dice = Dice(99)
    change(twin.state)
    pictures = []
    for campaign in (first, twin):
        driver = Driver((960, 600))
        sit(driver, campaign, side, told=False)
        driver.key(pygame.K_F8)
        driver.point(driver.control("stack C1").rect.center)
        driver.wait(0.5)
        seen = [driver.pixels()]
        driver.key(pygame.K_F3)
        pictures.append([*seen, driver.pixels()])
    assert pictures[0] == pictures[1]


def _tour(driver):
    driver.app.go(SetUp())
    yield "set-up"
    driver.app.go(OwnTables())
    yield "own tables"
    driver.key(pygame.K_ESCAPE)
    by_the_book = plan(variant="amerika", way="book")
    for side, question in (
        *(("submarine", each) for each in ("deploy", "raid", "pursue", "search", "move", "fire")),
        *(("escort", each) for each in ("fly", "sail", "ways")),
        ("submarine", "sail"),
    ):
        table = sit(driver, played_until(asks(side, question), by_the_book))
        rows = (c.key for c in driver.app.gui.controls.all if c.action and c.key.startswith("unit"))
        if not table.panel.selected and (row := next(rows, None)):
            driver.click(row)
        yield f"{side} {question}"
    for key in (pygame.K_F2, pygame.K_F3, pygame.K_F4):
        driver.key(key)
        yield pygame.key.name(key)
        driver.key(pygame.K_ESCAPE)
    sit(driver, played_until(lambda _view: False), "submarine", told=False)
    yield "report"
    driver.enter()
    yield "ending"
    driver.click("replay")
    yield "replay"


@pytest.mark.parametrize("scale", [0, 200])
def test_every_screen_fits_in_spanish(scale):
    """Counters may lie over one another, as they do on cardboard."""
    driver, faults = Driver((1280, 720), scale=scale, language="es"), {}
    for name in _tour(driver):
        driver.point((2, 2))
        found = faults_of(driver)
        faults[name] = [f for f in found if not re.match("overlap: (stack|piece) ", f)]
    assert {name: found for name, found in faults.items() if found} == {}
