"""The ships' cards, the charts and their pictures."""

from engine.games.submarino.configuring import configured
from engine.games.submarino.files.charts import built_in_charts
from engine.games.submarino.model.vocabulary import NATIONS
from tests.battles import HIDDEN, battle, boat, escort, scenario
from tests.hosting import client_of
from tests.ui.driver import Driver
from ui.games.submarino.board.hulls import HULLS
from ui.games.submarino.screens.charts import ChartsBrowser
from ui.games.submarino.sheets import tables
from ui.games.submarino.sheets.cards import card_cell
from ui.games.submarino.sheets.diagrams import hexes_of
from ui.games.submarino.sheets.dialog import SheetsDialog
from ui.games.submarino.sheets.meanings import MEANINGS
from ui.games.submarino.sheets.pdf_charts import charts_to_print
from ui.games.submarino.words.names import CARD_LABELS
from ui.kit import art


def test_every_hull_has_a_profile_and_every_nation_a_flag():
    profiles = [art.picture(f"profiles/{hull}", (400, 400)) for hull in HULLS]
    assert {profile.get_size() for profile in profiles} == {(400, 100)}
    assert all(profile.get_at((200, 80)).a == 255 for profile in profiles)
    for nation in NATIONS:
        flag = art.picture(f"flags/{nation.lower().replace(' ', '-')}", (90, 90))
        assert flag.get_size() == (90, 60)


def test_a_value_says_what_it_means_and_where_it_comes_from():
    assert MEANINGS.keys() == CARD_LABELS.keys()
    classes = built_in_charts().classes
    stated, rebuilt = (card_cell(classes[name], "points") for name in ("C-2", "C-3"))
    assert stated.tip.split("\n") == [
        "Victory points",
        MEANINGS["points"],
        "Stated in the rulebook §64.6",
    ]
    assert (rebuilt.text, rebuilt.origin) == ("11", "reconstructed") and "Rebuilt" in rebuilt.tip


def test_every_chart_and_card_fits_the_smallest_window():
    driver, charts = Driver(scale=200, language="es"), built_in_charts()
    driver.app.open(ChartsBrowser(driver.app, charts))
    for section in ("tables", "classes", "torpedoes"):
        for name in getattr(charts, section):
            driver.dialog._show(section, name)
            driver.point((1, len(name)))
            assert driver.app.gui.clipped == [] and "†" not in driver.text, name


def test_a_table_that_is_too_wide_is_cut_into_parts_that_repeat_its_first_column():
    assert [*tables.parts([20, 40, 40, 40, 200], 100)] == [[0, 1, 2], [0, 3], [0, 4]]


def test_a_seat_is_dealt_no_card_of_a_boat_that_it_has_not_met():
    game = battle(boat(bow=None, kind="XXI"), escort(), rules=HIDDEN)
    app = Driver().app
    dealt = {
        side: {card.name for card, _ in SheetsDialog(app, [client_of(game, side)]).cards}
        for side in ("submarine", "escort")
    }
    assert "XXI" in dealt["submarine"] and dealt["escort"] == {"Battle"}


def test_the_diagram_of_the_tubes_has_the_bow_hexes_ahead_and_the_stern_hexes_astern():
    hexes = hexes_of(built_in_charts().tables["tubes"])
    assert [hexes[row] for row in "ABCY"] == [[(-1, -1)], [(0, -2)], [(1, -1)], [(0, 4)]]


def test_only_the_charts_in_play_are_printed():
    def printed(name, *rules):
        found = configured(scenario(name), rules)
        charts = charts_to_print(found)
        return {name for name, table in found.charts.tables.items() if table in charts}

    wanted = {"damage", "solo-convoy", "sonar", "weather"}
    assert printed("8") & wanted == {"damage"}
    assert "formations" in printed("8") - printed("9")
    assert printed("1") & wanted == {"damage", "solo-convoy"}
    assert printed("8", "sonar-search") & wanted == {"damage", "sonar"}
