"""The cards and the plain words on the panels, and the goal card's captions."""

import pygame
from msgspec.structs import replace
from pygame import Rect

from engine.games.submarino.battle import Battle
from engine.games.submarino.files.charts import built_in_charts
from engine.games.submarino.model.scenario import Goal, Need, Victory
from engine.games.submarino.model.state import Tube
from tests.battles import battle, boat, escort, merchant, scenario
from tests.ui.driver import Driver
from tests.ui.test_attack import to_the_escorts
from ui.games.submarino.panels import condition
from ui.games.submarino.panels.deploy import DeployPanel
from ui.games.submarino.panels.enemies import ship_in_brief
from ui.games.submarino.panels.loadout import usual_load_text
from ui.games.submarino.panels.notes import uncited
from ui.games.submarino.panels.portrait import livery
from ui.games.submarino.panels.tubes import tube_rack
from ui.games.submarino.words.goals import Meter, caption
from ui.kit import art
from ui.kit.column import Column
from ui.kit.gui import Gui


def test_a_hunted_boat_has_a_card_in_the_spare_height():
    driver = to_the_escorts(Driver().start(battle(boat("C10-A"), escort()).scenario))
    assert driver.control("enemy U").rect.height > 70
    assert {"Damage", "Depth"} <= {*driver.app.gui.written} and "More below" not in driver.text


def test_the_set_up_shows_the_enemy():
    driver = Driver()
    driver.resume(Battle.start(scenario("3"), 1))
    driver.go_on()
    assert isinstance(driver.panel, DeployPanel) and driver.control("enemy U-128")


def test_an_enemys_gauges_say_only_what_is_known():
    view = battle(boat(), escort()).view("escort")
    seen = view.ships["U"]

    def damage(ship):
        gauge = condition.damage_gauge(view, seen.card, ship)
        return gauge.shown or gauge.value

    assert damage(replace(seen, hits=20, damage_known=True)) == 2
    assert damage(replace(seen, hits=20, damage_known=False)) == f"2+/{seen.card.strength}"
    assert damage(replace(seen, damage_known=False)) == damage(None) == "unknown"
    depths = [condition.depth_gauge(seen.card, each).shown for each in ((), (50,), (50, 125))]
    assert depths == ["unknown", "50 ft", "50–125 ft"]


def test_a_battle_that_is_won_by_damage_quotes_no_points():
    goal = Goal("submarine", (Need(test="damage", at_least=30, ships=("Tanker 2",)),))
    view = battle(boat(), merchant("N22-B", name="Tanker 2"), escort()).view("submarine")
    terms = replace(view.terms, victory=Victory((goal,), otherwise="escort"))
    view = replace(view, fixed=replace(view.fixed, terms=terms))
    tanker = view.ships["Tanker 2"]
    assert ship_in_brief(view, tanker) == f"{tanker.card.strength} damage sinks her"
    assert "Points" not in [g.label for g in condition.card_gauges(view, view.ships["E"].card)]


def test_the_caption_under_a_large_figure_gives_what_is_left():
    view = battle(boat(), escort()).view("submarine")
    meter = Meter("-2 of 27 points", 0, "submarine", "", test="net-points", figure=-2, mark=27)
    assert caption(view, meter) == "You need 29 more points"


def test_a_section_number_moves_to_the_tooltip():
    assert uncited("She must rest (§15.7).") == ("She must rest.", "Rule §15.7")
    assert uncited("She is ready.") == ("She is ready.", "")


def test_tubes_say_what_is_loading_and_how_many_reloads_are_left():
    view, gui = battle(boat(), escort()).view("submarine"), Gui(pygame.Surface((320, 200)), 1)
    loading = replace(view.ships["U"].boat.tubes[0], wait=2)
    hers = replace(view.ships["U"].boat, tubes=[loading, Tube("stern")])
    hers = replace(hers, reloads={"bow": ["G7A"] * 3, "stern": []})
    tube_rack(Column(gui, Rect(0, 0, 296, 0)), view, hers, id, firing=(), aimed=None, named=False)
    assert {"2 turns", "empty", "Bow · 3 reloads", "Stern · no reloads"} <= {*gui.written}


def test_the_chooser_says_that_the_magnetic_torpedo_has_no_advantage():
    view = battle(boat(), escort()).view("submarine")
    triton = next(ship for ship in scenario("6").ships if ship.name == "Triton")
    assert usual_load_text(view, triton).endswith("no advantage. The Mk 14 hits harder.")
    assert not usual_load_text(view, replace(triton, torpedoes=("Mk 14",)))


def test_sister_freighters_are_painted_apart():
    card = next(ship.card for ship in scenario("1").ships if ship.name == "Freighter 1")
    paints = {art.inked("profiles/freighter", livery(f"Freighter {n}", card)) for n in range(1, 6)}
    assert len(paints) == 5


def test_the_escorts_of_three_navies_differ_in_their_paint():
    classes = built_in_charts().classes.values()
    cards = {card.nation: card for card in classes if card.type == "DE"}
    navies = ("Britain", "Japan", "United States")
    paints = {art.inked("profiles/destroyer-escort", livery("E", cards[navy])) for navy in navies}
    assert len(paints) == 3
