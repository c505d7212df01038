"""The `generate` command, and the quick battle's screen."""

import pytest

from engine.games.submarino.files import scenario_files
from engine.games.submarino.files.scenarios import load_scenario
from engine.games.submarino.generator.lore import lore
from engine.storage import folders
from tests.ui.driver import Driver
from ui.cli.commands import main
from ui.games.submarino.editor.editor import Editor
from ui.games.submarino.places import QuickBattles
from ui.shell.screen import Message


def generate(path, *options, seed=1):
    return main(["generate", "--seed", str(seed), *options, str(path)])


def own_charts(text):
    folders.own_charts().mkdir(parents=True)
    (folders.own_charts() / "mine.toml").write_text(text)


def test_the_command_writes_what_was_asked_for_and_check_passes_it(tmp_path, capsys):
    path = tmp_path / "battle.toml"
    assert generate(path, "--year", "1944", "--size", "Large", "--theatre", "Pacific") == 0
    found = load_scenario(path)
    assert found.terms.season.endswith("1944")
    assert [s.nation for s in found.ships if s.side == "submarine"] == ["United States"] * 3
    capsys.readouterr()
    assert main(["check", str(path)]) == 0
    assert capsys.readouterr() == (f"{path}: no faults (scenario)\n", "")


@pytest.mark.parametrize("charts", ["not toml [", "[classes.C-2]\npoints = 900"])
def test_the_players_own_charts_do_not_change_the_file(tmp_path, charts):
    generate(tmp_path / "a.toml")
    own_charts(charts)
    generate(tmp_path / "b.toml")
    assert (tmp_path / "a.toml").read_bytes() == (tmp_path / "b.toml").read_bytes()


def test_the_command_in_the_files_heading_writes_the_same_file(tmp_path):
    generate(tmp_path / "a.toml", seed=-5)
    text = (tmp_path / "a.toml").read_text(encoding="utf-8")
    assert main([*text.splitlines()[1].split("submarino")[1].split(), str(tmp_path / "b")]) == 0
    assert (tmp_path / "b").read_text(encoding="utf-8") == text


@pytest.mark.parametrize(
    ("options", "allowed"),
    [
        ("--year 1938", "from 1939 to 1945"),
        ("--year 0", "from 1939 to 1945"),
        ("--theatre baltic", "atlantic, arctic, mediterranean, pacific"),
        ("--size huge", "small, medium, large"),
        ("--year 1940 --theatre pacific", "1942 to 1945, or for 1940 one of atlantic, mediter"),
    ],
)
def test_bad_usage_says_what_is_allowed(tmp_path, capsys, options, allowed):
    with pytest.raises(SystemExit) as stop:
        generate(tmp_path / "battle.toml", *options.split())
    assert stop.value.code == 2 and allowed in capsys.readouterr().err
    assert not (tmp_path / "battle.toml").exists()


def test_the_help_names_every_choice(capsys):
    main(["generate", "--help"])
    said, years = capsys.readouterr().out, lore().years
    assert all(str(each) in said for each in (*lore().theatres, *lore().sizes, years[0], years[-1]))


def test_only_an_unedited_quick_battle_is_replaced(tmp_path, capsys):
    path = tmp_path / "battle.toml"
    assert generate(path) == generate(path, seed=2) == 0
    drawn = path.read_bytes()
    assert b"--seed 2 " in drawn
    for held, why in (
        (drawn.replace(b"turns = 1", b"turns = 2"), "not an unedited quick battle"),
        (scenario_files.built_in()["9"].read_bytes(), "not an unedited quick battle"),
        (b"%PDF-\xff\x00", "another kind"),
    ):
        path.write_bytes(held)
        assert generate(path) == 1
        assert why in capsys.readouterr().err and path.read_bytes() == held


def opened(seed=1, **settings):
    driver = Driver(**settings)
    driver.app.go(QuickBattles(seed))
    driver.wait(0)
    return driver


def test_two_clicks_start_a_battle_against_the_cadet():
    driver = Driver()
    driver.click("quick")
    shown = driver.screen.battle
    driver.click("start")
    assert driver.game.scenario == shown
    assert driver.seating.computers == {"escort": "cadet"}


def test_the_choices_shape_the_battle():
    driver = opened()
    for key in ("year 1943", "theatre arctic", "size large", "side escort", "level cadet"):
        driver.click(key)
    first = driver.screen.plan
    for _ in range(2):
        driver.click("another")
    assert driver.screen.plan != first
    assert driver.screen.plan[1:4] == first[1:4] == (1943, "arctic", "large")
    briefings = driver.screen.battle.side_briefings
    assert (
        briefings["escort"][:20] in driver.text and briefings["submarine"][:20] not in driver.text
    )
    driver.click("start")
    assert driver.seating.computers == {"submarine": "cadet"}


def test_a_year_and_a_theatre_that_do_not_go_together_cannot_be_chosen():
    driver = opened()
    driver.click("year 1940")
    assert not driver.control("theatre pacific").action
    for key in ("year any", "theatre pacific"):
        driver.click(key)
    assert not driver.control("year 1940").action and driver.control("year 1942").action


def test_a_kept_battle_is_in_the_players_language_and_opens_in_the_editor():
    driver = opened(language="es")
    shown, plan = driver.screen.battle, driver.screen.plan
    assert plan.place not in shown.terms.title and plan.route.story not in shown.terms.briefing
    driver.click("keep")
    driver.click("edit")
    (path,) = scenario_files.own()
    assert load_scenario(path).terms == shown.terms
    assert isinstance(driver.screen, Editor) and not driver.dialog


def test_keeping_a_battle_replaces_no_other():
    for _ in range(2):
        opened().click("keep")
    assert len(scenario_files.own()) == 2


def test_a_battle_that_cannot_be_kept_stays_on_the_screen():
    driver = opened()
    folders.home().mkdir(exist_ok=True)
    folders.own_scenarios().write_text("in the way")
    driver.click("edit")
    assert isinstance(driver.dialog, Message) and not isinstance(driver.screen, Editor)


def test_broken_charts_are_reported():
    own_charts("not toml [")
    driver = opened()
    assert "mine.toml" in driver.text.replace(" ", "") and not driver.control("start").action


def test_a_friend_s_number_gives_the_same_battle():
    theirs = opened(4242).screen.battle
    driver = opened(1)
    driver.put("seed", "4242")
    assert driver.screen.battle == theirs
    driver.put("seed", "four")
    assert driver.screen.battle == theirs and "in figures" in driver.text
