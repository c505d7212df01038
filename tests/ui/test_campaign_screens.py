"""A campaign played in the window, by mouse and keys."""

import pygame
import tomlkit

from engine.games.ons5.campaign import Campaign
from engine.games.ons5.model import Allot
from engine.storage import folders
from engine.storage.seating import Seating
from tests.campaigns import answer, campaign_data, fought, ons_5, sail, small
from tests.ui.driver import Driver
from tests.ui.gallery import at
from ui.games.ons5.picker import CampaignPicker
from ui.games.ons5.result import BattleResult
from ui.games.ons5.screen import CampaignScreen
from ui.games.submarino.panels.air import AirPanel
from ui.shell.curtain import Curtain


def own_campaign(**changes):
    folders.own_campaigns().mkdir(parents=True)
    text = tomlkit.dumps(campaign_data(**changes))
    (folders.own_campaigns() / "mine.toml").write_text(text, encoding="utf-8")


def press(driver, *keys):
    for key in keys:
        driver.click(key)


def play_to_the_end(driver, watch=lambda: None):
    campaign = driver.campaign
    for _ in range(300):
        driver.go_on()
        watch()
        if campaign.verdict and not campaign.stage:
            return campaign
        driver.wait(0.5)
        driver.enter()
    raise AssertionError(f"stuck on {driver.screen}")


def test_two_players_take_their_own_campaign_to_a_verdict():
    own_campaign(lights=["day", "night"], turns=2)
    driver = Driver()
    press(driver, "campaign", "own mine.toml", "daylight", "player escort ", "all rules")
    press(driver, "rule sonar-search", "close", "start")
    assert isinstance(driver.screen, Curtain) and driver.screen.viewer == "escort"
    driver.go_on()
    press(driver, "air 1 less", "air 1 less", "commit")
    assert isinstance(driver.screen, Curtain) and driver.screen.viewer == "submarine"
    driver.go_on(mouse=True)
    press(driver, "boats IXC more", "commit")
    campaign = driver.campaign
    assert campaign.view("submarine").pool == {"VIIC": 4, "IXC": 4}
    assert campaign.plan.daylight and "sonar-search" not in campaign.plan.rules
    while not isinstance(driver.panel, AirPanel):
        driver.go_on()
        if not isinstance(driver.panel, AirPanel):
            driver.wait(0.5)
            driver.enter()
    boat = driver.screen.view.afloat("submarine")[0]
    driver.click_hex(boat.pose.bow.step(boat.pose.heading, 9))
    assert "§20.10" in driver.text and not driver.panel.draft
    driver.click_hex(boat.pose.stern)
    press(driver, f"air {boat.name} more", "commit")
    play_to_the_end(driver)
    assert campaign.standing.allotment == (10, 0) and "2/10" in driver.text
    assert "The campaign is over".upper() in driver.text
    driver.click("leave")
    assert driver.control("campaign") and not driver.control("continue")


def test_against_the_computer_there_is_no_curtain_and_no_other_view():
    for side, other in (("escort", "submarine"), ("submarine", "escort")):
        driver, viewers = Driver(), set()
        plan = small(lights=["day", "night"], turns=1)
        driver.begin(plan, Seating(computers={other: "cadet"}), 1)

        def watch(driver=driver, viewers=viewers):
            if isinstance(driver.screen, CampaignScreen):
                viewers.add((driver.screen.view.viewer, driver.screen.view.number))

        assert isinstance(driver.screen, CampaignScreen)
        play_to_the_end(driver, watch)
        assert viewers == {(side, 1), (side, 2)}
        points = driver.screen.view.points
        assert ("YOU WON" in driver.text) == (points[side] > points[other])
        assert ("YOU LOST" in driver.text) == (points[side] < points[other])
        driver.enter()
        assert isinstance(driver.screen, CampaignPicker)


def test_a_campaign_is_against_the_computer_unless_a_friend_is_chosen():
    driver = Driver()
    press(driver, "campaign", "start")
    driver.go_on()
    assert [*driver.screen.sitting.humans] == ["submarine"]
    assert "Greenland" in driver.text and "†" not in driver.text


def test_a_long_campaign_of_one_s_own_crosses_an_open_sea_and_fits():
    flotillas = [{"name": "U-1", "class": "VIIC", "count": 200}]
    driver = Driver()
    plan = small(lights=["day", "night"] * 14, flotillas=flotillas)
    driver.begin(plan, Seating(computers={"submarine": "cadet"}), 1)
    driver.go_on()
    assert "28" in driver.app.gui.written and not driver.app.gui.clipped
    assert "Greenland" not in driver.text


def test_a_pin_guards_the_campaign_screen_and_continue_returns_to_it():
    driver = Driver().start(ons_5())
    driver.click("pin")
    for _ in range(2):
        driver.type("42")
        driver.enter()
    press(driver, "ok", "air 2 less")
    driver.key(pygame.K_F12)
    assert isinstance(driver.screen, Curtain) and "Air cover" not in driver.text
    driver.wait(0.7)
    driver.click("leave")
    assert "Convoy ONS-5 · Battle 1 of 8" in driver.text
    driver.click("continue")
    driver.wait(0.7)
    for pin, lifted in (("41", False), ("42", True)):
        driver.type(pin)
        driver.enter()
        assert isinstance(driver.screen, CampaignScreen) == lifted


def test_a_named_save_resumes_in_mid_battle_and_on_a_battle_s_result():
    campaign, driver = fought(Campaign.start(ons_5(), 1)), Driver()
    sail(campaign)
    driver.resume(campaign)
    driver.go_on()
    press(driver, "menu", "save", "ok", "ok", "menu", "leave", "saves")
    assert "Battle 2 of 8 · Turn 1 of 20" in driver.text
    driver.click("open")
    assert isinstance(driver.screen, Curtain)
    driver.go_on()
    assert driver.game.state == campaign.battle.state
    press(driver, "menu", "stop", "yes")
    driver.go_on()
    driver.click("agree")
    press(driver, "debrief", "back", "leave", "continue")
    assert isinstance(driver.screen, BattleResult)
    driver.click("onward")
    assert (driver.screen.view.viewer, driver.screen.view.number) == ("public", 3)


def test_twin_allotments_look_the_same_to_the_submarine_player():
    frames = []
    for charges in ((0, 24, 0, 0, 0, 0, 0, 0), (0, 0, 0, 0, 1, 2, 0, 3)):
        campaign, driver = Campaign.start(ons_5(), 1), Driver()
        answer(campaign, Allot(charges))
        fought(fought(campaign))
        driver.resume(campaign)
        driver.go_on()
        frames.append((driver.pixels(), [c.tip for c in driver.app.gui.controls.all]))
    assert frames[0] == frames[1]


def test_a_player_whose_aircraft_are_empty_is_not_asked():
    campaign, driver = Campaign.start(small(), 1), Driver()
    answer(campaign, Allot((0, 0, 12)))
    game = sail(campaign, lambda game: at("move-escort")(game) and len(game.pending.ships) == 1)
    driver.resume(campaign)
    driver.go_on()
    driver.enter()
    assert game.state.turn == 2 and any(event.kind == "air-target" for event in game.record)


def test_a_bad_campaign_shows_its_faults_and_cannot_be_started():
    own_campaign(boats=9)
    driver = Driver()
    press(driver, "campaign", "own mine.toml")
    assert "need 27 boats" in driver.text and not driver.control("start").action


def test_a_conceded_campaign_does_not_offer_to_go_on():
    driver = Driver()
    press(driver, "campaign", "start")
    driver.go_on()
    driver.enter()
    driver.go_on()
    press(driver, "menu", "concede", "yes")
    driver.go_on()
    assert "The final score" in driver.text and "The end of the campaign" in driver.text


def test_the_campaign_fits_a_small_laptop_s_window_without_scrolling():
    driver = Driver((1240, 620))
    press(driver, "campaign", "start")
    driver.go_on()
    assert isinstance(driver.screen, CampaignScreen)
    assert not driver.control("campaign bar") and not driver.control("campaign orders bar")


def test_the_pickers_pictures_reach_the_foot_of_the_desk():
    driver = Driver((1280, 720))
    driver.click("campaign")
    assert 685 < driver.control("day 8").rect.bottom <= 720
    assert not driver.control("pictures bar")
