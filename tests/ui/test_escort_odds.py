"""What the escort's panel says of a boat's next move, of her depth, and of an attack's cost."""

from engine.storage.seating import Seating
from tests.battles import battle, boat, escort, turn
from tests.engine.test_attack_run import escorts_view
from tests.ui.driver import Driver


def test_the_panel_gives_an_estimate_and_says_what_an_attack_risks():
    game = battle(boat("N30-B", depth=75, safe_depth=250), escort("N36-B"))
    escorts_view(turn(game, U="1", E="3"))
    driver = Driver()
    driver.resume(game, Seating(computers={"submarine": "scripted"}))
    driver.go_on()
    ahead = driver.panel.view.ships["U"].pose.after("F").bow
    assert "U ends here if she holds course and speed" in driver.panel.hint(ahead)
    assert "Where U is likely to go" in driver.text and "attack again" not in driver.text
    marked = ["safe only to 250 ft" in driver.control(f"band {n}").tip for n in (75, 200, 325, 450)]
    assert marked == [False, False, True, True]  # §9.7
    driver.click("band 75")
    assert "Caught (estimate)" in driver.text and driver.text.count("attack again next turn") == 1
    assert "§" not in driver.text and "Rule §15.7" in [c.tip for c in driver.app.gui.controls.all]
