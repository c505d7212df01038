"""The printed log sheets leave the set-up's rolls to the players."""

import pytest

from engine.games.submarino.configuring import configured
from engine.games.submarino.files import scenario_files
from engine.games.submarino.previews import openings
from engine.games.submarino.switches import PRESETS
from tests.battles import scenario
from ui.games.submarino.sheets.blocks import Facts, Grid, Note
from ui.games.submarino.sheets.printed import BLANK, printed_sheets, with_reinforcements
from ui.games.submarino.sheets.set_up_sheet import set_up_grids


def printed(name, rules, seed=0):
    sides = openings(configured(scenario(name), rules), seed)
    return [sheet for opening in sides.values() for sheet in printed_sheets(opening)]


def entries(sheets, label):
    found = set()
    for block in (block for sheet in sheets for block in sheet.blocks):
        if isinstance(block, Facts):
            found |= {cell.text for name, cell in block.items if name == label}
        elif isinstance(block, Grid) and label in block.header:
            found |= {row[block.header.index(label)].text for row in block.rows}
    return found


@pytest.mark.parametrize("name", scenario_files.built_in())
def test_no_seed_s_rolls_are_printed(name):
    first, *others = (printed(name, PRESETS["long"], seed) for seed in range(3))
    assert others == [first, first]


@pytest.mark.parametrize("label", ["Crew", "Weather", "Cargo", "Charges available"])
def test_what_is_rolled_has_a_blank(label):
    assert entries(printed("example", PRESETS["long"]), label) == {BLANK}


def test_what_is_not_rolled_is_filled_in():
    sheets = printed("example", ("sonar-search", "mixed-loads", "aimed-fire"))
    for label in ("Sonar", "Bow 1", "Visibility: 0, 25 ft"):
        assert any(entries(sheets, label)) and BLANK not in entries(sheets, label)


def test_a_reinforcement_has_a_log_sheet():
    battle = configured(scenario("12"), ("variable-entry",))
    boats = [entry for entry in battle.ships if entry.side == "submarine"]
    sheets = printed_sheets(with_reinforcements(openings(battle)["submarine"]))
    assert any(entry.reinforcement for entry in boats)
    assert [sheet.title for sheet in sheets] == [entry.name for entry in boats]


def test_a_reinforcement_is_not_set_up_without_her_rule():
    (grid,) = set_up_grids(openings(scenario("12"))["submarine"])
    assert [row[0].text for row in grid.rows] == ["U-91", "U-128"]


def test_hit_points_have_room_to_be_written():
    assert f"{BLANK * 2}/50" in entries(printed("11", PRESETS["advanced"]), "Hit points")


def test_a_boat_with_a_choice_of_torpedoes_is_given_the_figures_of_each():
    battle = scenario("11")
    (sheet, *_others) = printed("11", ())
    (note,) = (block.text for block in sheet.blocks if isinstance(block, Note))
    cards = [battle.charts.torpedoes[kind] for kind in battle.ships[0].torpedoes]
    assert len(cards) > 1 and all(f"{c.name}: {c.speed}/{c.column}" in note for c in cards)


def test_the_set_up_sheet_gives_the_convoy_s_plots_on_the_scale_in_play():
    opening = openings(configured(scenario("example"), ("advanced-scale",)))["escort"]
    (row,) = set_up_grids(opening)[-1].rows
    assert [cell.text for cell in row[1:]] == [*opening.view.convoy.plots.values()]
    assert (*opening.view.convoy.plots.values(),) != scenario("example").convoy.plots


def test_the_set_up_sheet_says_where_a_zone_lies():
    (row,) = set_up_grids(openings(scenario("9"))["submarine"])[-1].rows
    assert row[0].text == "Row 44" and row[1].text.startswith("From A44-A to ")


def test_the_set_up_sheet_says_which_charges_each_escort_carries():
    for name, charge in (("11", "300 lb"), ("10", "600 lb")):  # In 1941, and in 1945.
        grid = set_up_grids(openings(scenario(name))["escort"])[0]
        assert grid.rows[0][grid.header.index("Type of charge")].text == charge
