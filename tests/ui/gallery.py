"""Every screen of the program, each reached by a short script."""

import pygame

from engine.core.session import Session
from engine.games.career.game import CAREER
from engine.games.ons5.campaign import Campaign
from engine.games.submarino.battle import Battle
from engine.games.submarino.configuring import configured
from engine.games.submarino.players.random_player import RandomPlayer
from engine.games.submarino.switches import PRESETS
from engine.host.bots import Bots
from engine.host.host import Host
from engine.storage.seating import Seating
from tests.battles import HIDDEN, battle, boat, escort, melee, merchant, rival, scenario
from tests.campaigns import fight, fought, ons_5, sail
from tests.careers import commission
from ui.games.submarino.panels.depths import DepthsPanel
from ui.games.submarino.panels.prolong import ProlongPanel
from ui.games.submarino.panels.watch import WatchPanel
from ui.games.submarino.places import LessonStart, QuickBattles
from ui.shell import crash


def resumed(driver, found, seed, until):
    game, player = Battle.start(found, seed), RandomPlayer(seed)
    while game.pending and not until(game):
        game.submit(player.decide(game.view(game.pending.side)))
    driver.resume(game)
    driver.go_on()


def at(kind, turn=1):
    return lambda game: game.pending.kind == kind and game.state.turn >= turn


def clicks(driver, *keys):
    for key in keys:
        under = driver.dialog
        driver.click(key)
        yield key
        for _ in range(2):  # The first may only leave a text field.
            if driver.dialog is not under:
                driver.key(pygame.K_ESCAPE)


def menus(driver):
    yield "menu"
    yield from clicks(driver, "rules", "charts", "keys", "settings", "saves")
    driver.click("new")
    yield "picker"
    for name in ("1", "7", "8", "venturer"):
        driver.click(f"scenario {name}")
        yield f"briefing {name}"
        driver.click("back")
    for key in ("scenario 12", "player escort ", "start"):
        driver.click(key)
    yield "curtain"
    driver.app.main_menu()
    driver.wait(0)
    yield "menu with a save"
    yield from clicks(driver, "saves")


def quick_battles(driver):
    driver.app.go(QuickBattles(7))
    driver.wait(0)
    yield "quick battle"
    for key in ("year 1942", "theatre mediterranean", "size large", "side escort"):
        driver.click(key)
    yield "large quick battle"
    driver.click("start")
    driver.go_on()
    yield "deploy a quick battle"


def with_and_without_codes(driver, name):
    yield name
    driver.click("codes")
    yield f"{name} in code"
    driver.click("codes")


def set_up(driver):
    for name in ("10", "11"):
        driver.start(scenario(name))
        yield f"deploy {name}"
    driver.enter()
    driver.go_on()
    yield from with_and_without_codes(driver, "deploy boats")
    driver.enter()
    driver.go_on()
    yield from with_and_without_codes(driver, "wolfpack boats")
    driver.click("commit")
    driver.go_on()
    yield from with_and_without_codes(driver, "wolfpack convoy")
    driver.enter()
    driver.go_on()
    yield from with_and_without_codes(driver, "wolfpack escorts")
    resumed(
        driver,
        configured(scenario("12"), PRESETS["optional"]),
        1,
        lambda game: game.state.entry_marker,
    )
    driver.click("reinforce")
    yield "reinforcement"
    resumed(driver, scenario("7"), 1, at("plot-convoy"))
    yield "capital ships"


def orders(driver):
    driver.start(scenario("example"))
    driver.type("L3")
    driver.click_hex("A35-B")
    yield "aiming"
    driver.click("spread")
    driver.click("tube 4")
    yield "tube"
    driver.type("9")
    yield "refusal"
    for key, name in ((pygame.K_F2, "boat sheet"), (pygame.K_F3, "events")):
        driver.key(key)
        yield name
        driver.key(pygame.K_ESCAPE)
    driver.click("menu")
    yield "game menu"
    yield from clicks(driver, "briefing", "save", "pin", "hand over", "concede", "stop")
    resumed(driver, melee(4, PRESETS["optional"], "night").scenario, 4, at("plot-convoy", 2))
    yield "guns"
    driver.start(
        battle(boat("N30-B", speed=0), escort("N34-B"), escort("R38-B", name="F")).scenario
    )
    driver.enter()
    driver.go_on()
    driver.type("6")
    driver.click("charges")
    driver.click_hex("N30-B")
    driver.key(pygame.K_F7)
    yield "attack"
    driver.key(pygame.K_F2)
    yield "escort sheet"
    driver.key(pygame.K_ESCAPE)
    driver.enter()
    driver.go_on()
    driver.click("commit")
    yield "gate"
    driver.go_on()
    assert isinstance(driver.panel, DepthsPanel) and driver.panel.on_target
    yield "depths"
    driver.enter()
    driver.wait(0)
    assert isinstance(driver.panel, WatchPanel) and driver.panel.finished
    yield "watched"


def endings(driver):
    resumed(driver, melee(5, (), "day").scenario, 5, lambda game: False)
    yield "result"
    driver.click("debrief")
    yield "debrief"
    yield from clicks(driver, "sheets", "profile", "rolls")
    driver.click("decisions")
    driver.until(lambda: not driver.screen.turning_points.awaited)
    yield "decisions"
    driver.expect_crash = True
    crash.recover(driver.app, driver.app.usher, ValueError("test"))
    driver.wait(0)
    yield "crash"


def computers(driver):
    for key in ("new", "scenario 8", "side "):
        driver.click(key)
    yield "briefing of two computers"
    driver.start(scenario("example"), seating=Seating(computers={"escort": "cadet"}))
    driver.click("suggest")
    driver.go_on()
    yield "suggestion"
    for key in ("menu", "hand over", "level cadet"):
        driver.click(key)
    driver.think()
    yield "watching computers"
    driver.click("menu")
    yield "take command"
    driver.app.main_menu()
    driver.wait(0)
    for key in ("editor", "copy 3", "balance"):
        driver.click(key)
    driver.until(lambda: len(driver.dialog.trial.outcomes) >= 3)
    yield "balance"
    driver.click("ok")


def lessons(driver):
    driver.app.main_menu()
    driver.wait(0)
    driver.click("school")
    yield "school"
    for name in ("boat", "escort"):
        driver.app.go(LessonStart(name))
        driver.go_on()
        yield f"lesson {name}"
    driver.app.go(LessonStart("pattern"))
    for _turn in range(2):
        driver.go_on()
        driver.click("commit")
    driver.go_on()
    yield "a lost lesson"


def editing(driver):
    driver.click("own charts")
    yield "own charts"
    for key in ("tables availability", "classes VIIC", "design"):
        driver.click(key)
        yield f"own {key}"
    driver.app.main_menu()
    driver.wait(0)
    driver.click("editor")
    yield "editor start"
    driver.click("blank")
    driver.click("class Flower")
    yield "editor blank"
    driver.click("own convoy")
    yield "editor convoy maker"
    for name, tabs in (("9", ("ships", "board")), ("7", ("battle", "convoy", "victory"))):
        driver.app.main_menu()
        driver.wait(0)
        for key in ("editor", f"copy {name}", "ship 0"):
            driver.click(key)
        for tab in tabs:
            driver.click(f"tab {tab}")
            yield f"editor {tab}"
    for name, keys in (
        ("test play", ("test",)),
        ("shared file", ("cancel", "share")),
        ("own scenarios", ("ok", "save", "ok", "leave", "editor")),
        ("exchange", ("close", "own charts", "exchange")),
    ):
        for key in keys:
            driver.click(key)
        yield name


def late_war(*ships, rules=PRESETS["long"], **terms):
    """Every advanced weapon is in service. The boat lies at periscope depth, close to a convoy."""
    hunter = boat("N30-B", kind="XXI", depth=25, speed=1)
    del hunter["torpedo"]
    ships = ships or (
        escort("T34-B", sonar="3 cm sonar", radar="3 cm radar"),
        escort("H36-B", name="F", kind="Flower", radar="none"),
        merchant("K20-B", 2),
        merchant("K17-B", 2, name="N"),
    )
    return battle(hunter, *ships, rules=list(rules), **{"light": "night", **terms}).scenario


def last_turn():
    """Six escorts, and a periscope in sight as time runs out."""
    ships = [escort(f"{c}36-B", name=f"E{c}") for c in "DHLPTX"]
    ships += [boat("N28-B", 2, depth=25, speed=0, kind="XXIII"), merchant("N45-B")]
    return battle(*ships, rules=list(PRESETS["advanced"]), turns=1, light="day").scenario


def commit_until(driver, done):
    while not done():
        driver.click("commit")
        driver.go_on()


def advanced(driver):
    driver.start(late_war())
    for key in ("torpedo FAT", "slot 1"):
        driver.click(key)
    yield "mixed load"
    commit_until(driver, lambda: driver.control("take aim"))
    for key in ("running snorkel", "take aim", "target M"):
        driver.click(key)
    yield "taking aim"
    for key in ("no aim", "running silent", "tube 1"):
        driver.click(key)
    yield "unaimed tube"
    driver.click_hex("N25-B")
    yield "pattern"
    for key in ("unfire 0", "take aim", "target M", "commit"):
        driver.click(key)
    driver.go_on()
    yield "advanced convoy"
    commit_until(driver, lambda: driver.control("page search"))
    driver.type("3")
    for key in ("foxer", "heavy"):
        driver.click(key)
    driver.click_hex("T34-B")
    driver.key(pygame.K_F7)
    yield "one-ton charge"
    driver.click("commit")
    driver.go_on()
    yield "lookouts"
    commit_until(driver, lambda: isinstance(driver.panel, DepthsPanel))
    yield "advanced depths"
    commit_until(driver, lambda: driver.control("take aim"))
    driver.click_hex(driver.panel.view.ships["M"].pose.bow)
    yield "aimed"
    driver.click("spread")
    yield "aimed spread"
    commit_until(driver, lambda: driver.control("take aim") and driver.panel.view.turn == 3)
    yield "hidden torpedoes"
    driver.start(last_turn())
    commit_until(driver, lambda: isinstance(driver.panel, ProlongPanel))
    driver.click("hunt ED U")
    yield "prolonged attack"
    driver.start(battle(boat(depth=0), rival("R20-B", depth=25), rules=HIDDEN).scenario)
    commit_until(driver, lambda: driver.panel.view.viewer == "escort")
    driver.click_hex("N30-B")
    yield "boat against boat"


def campaigning(driver):
    driver.click("campaign")
    yield "campaign picker"
    driver.click("player escort ")
    driver.click("start")
    yield "campaign curtain"
    driver.go_on()
    yield "air cover"
    driver.enter()
    driver.go_on()
    yield "muster"
    campaign = fought(Campaign.start(ons_5(daylight=True), 1), lose=["Isis", "Niagara"])
    sail(campaign, until=at("air-attack"))
    driver.resume(campaign)
    driver.go_on()
    driver.click(f"air {campaign.battle.pending.ships[0]} more")
    yield "air attack"
    driver.click("menu")
    yield from clicks(driver, "campaign", "concede")
    fight(campaign, lose=["Spragge"])
    driver.resume(campaign)
    driver.wait(0)
    yield "battle result"
    driver.click("onward")
    yield "between battles"
    driver.click("onward")
    driver.go_on()
    yield "call"
    driver.enter()
    driver.app.main_menu()
    driver.wait(0)
    yield "menu with a campaign"
    while not campaign.verdict:
        fought(campaign)
    driver.resume(campaign)
    driver.wait(0)
    yield "campaign verdict"


def careers(driver):
    driver.click("career")
    yield "a new career"
    session = Session.start(CAREER, commission("british-escorts", 1942, patrols=2), 1)
    for name in ("between patrols", "the end of a career"):
        bots = Bots(session, dict.fromkeys(session.seats, "scripted"))
        bots.at("escort").move()
        while session.in_hand is not session:
            bots.at(session.pending()[0]).move()
        session.put_away_stage()
        driver.app.play(Host(session, Seating(computers={"submarine": "cadet"}), kept=False))
        driver.wait(0)
        yield name


TOURS = [
    menus,
    quick_battles,
    set_up,
    orders,
    advanced,
    endings,
    computers,
    lessons,
    editing,
    campaigning,
    careers,
]
