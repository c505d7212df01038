"""Printing a battle: the paper, the parts, the tiled board, and who is told what."""

import re
from collections import defaultdict
from itertools import combinations, pairwise

import pytest
from msgspec.structs import replace
from pygame import Rect

from engine.games.submarino.as_played import data_cards
from engine.games.submarino.board.codes import hex_code, parse_hex
from engine.games.submarino.configuring import configured
from engine.games.submarino.model.scenario import Board
from engine.games.submarino.previews import fixed_ships, set_up
from engine.games.submarino.switches import PRESETS
from tests.battles import scenario
from tests.ui.driver import Driver
from ui.cli.commands import main
from ui.games.submarino.screens.printing import print_scenario
from ui.games.submarino.sheets.aid_card import AidCard
from ui.games.submarino.sheets.pages import Pages
from ui.games.submarino.sheets.pdf import pages_of
from ui.games.submarino.sheets.pdf_charts import charts_to_print
from ui.games.submarino.sheets.pdf_counters import MARKERS
from ui.games.submarino.sheets.pdf_press import POINT, DryPress
from ui.games.submarino.sheets.print_job import HEX_SIZES, PAPERS, PARTS, PrintJob
from ui.games.submarino.sheets.tiling import OVERLAP, Tiling
from ui.words.language import set_language


@pytest.fixture
def printed(monkeypatch):
    """Prints some parts of a battle, and gives each page's words with their places."""
    pages = defaultdict(list)
    monkeypatch.setattr(
        Pages, "put", lambda pdf, text, x, y, *_: pages[pdf.page].append((text, x, y))
    )

    def run(battle, *parts, **choices):
        pages.clear()
        pages_of(battle, PrintJob(parts=frozenset(parts or PARTS), **choices))
        return [*pages.values()]

    return run


def words(*pages):
    return {text for page in pages for text, _x, _y in page}


@pytest.mark.parametrize(
    ("flags", "size"), [([], (595.28, 841.89)), (["--paper", "Letter"], (612, 792))]
)
def test_every_page_is_of_the_chosen_paper(flags, size, tmp_path):
    out = tmp_path / "a b.pdf"
    assert main(["export", "venturer", str(out), *flags]) == 0
    boxes = re.findall(rb"/MediaBox \[0 0 (\S+) (\S+)\]", out.read_bytes())
    assert {(float(width), float(height)) for width, height in boxes} == {size}


@pytest.mark.parametrize(
    "flags", [["--parts", "board,bord"], ["--parts", ""], ["--paper", "a3"], ["--hex-size", "2"]]
)
def test_a_bad_choice_is_refused_with_the_good_ones(flags, tmp_path, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["export", "9", str(tmp_path / "a.pdf"), *flags])
    assert "choose from" in capsys.readouterr().err


def test_the_flags_and_the_dialog_make_the_same_choices(monkeypatch, tmp_path):
    jobs = []
    monkeypatch.setattr(
        "ui.games.submarino.sheets.pdf.pdf_bytes", lambda _battle, job: jobs.append(job) or b"%PDF-"
    )
    flags = "--paper letter --parts board,logs --hex-size 16 --bare-board --side escort"
    assert main(["export", "9", str(tmp_path / "a.pdf"), *flags.split()]) == 0
    driver = Driver()
    print_scenario(driver.app, scenario("9"))
    driver.send()
    unwanted = (f"part {part}" for part in PARTS if part not in ("board", "logs"))
    for key in ("paper letter", "board set-up", "hex 16", "whose escort", *unwanted, "ok"):
        driver.click(key)
    assert jobs == [PrintJob("letter", frozenset({"board", "logs"}), 16, True, "escort")] * 2
    print_scenario(driver.app, scenario("9"))
    assert driver.dialog.job == PrintJob("letter")


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize(("size", "sheets"), [*zip(HEX_SIZES, (15, 24), strict=True)])
def test_the_tiles_overlap_and_cover_the_board(paper, size, sheets):
    tiling = Tiling(Board(), PrintJob(paper, hex_size=size))
    last = tiling.tiles[-1]
    assert len(tiling.tiles) == sheets
    assert (last.left + last.width, last.top + last.height) == pytest.approx(
        (tiling.width, tiling.height)
    )
    for one, other in pairwise(tiling.tiles[: tiling.columns]):
        assert one.left + one.width - other.left == pytest.approx(OVERLAP)


def test_the_board_has_every_hex_and_the_set_up_only_if_asked(printed):
    battle = scenario("9")
    laid, bare = (words(*printed(battle, "board", bare_board=each)) for each in (False, True))
    assert bare >= {*map(hex_code, battle.terms.board.area.hexes())}
    assert laid >= {"Enoki", "Kume", "Sado", "Row 44"} and "Harder" not in laid
    assert bare.isdisjoint({"Enoki", "Kume", "Sado", "Row 44"})


def test_a_ship_that_her_player_places_is_not_on_the_board():
    assert [ship.name for ship in fixed_ships(scenario("3"))] == ["U-128"]


def with_boat(battle, **changes):
    ships = (replace(s, **changes) if s.side == "submarine" else s for s in battle.ships)
    return replace(battle, ships=tuple(ships))


def test_a_secret_changes_its_own_side_s_set_up_sheet_and_no_other_page(printed):
    battle = configured(scenario("example"), ("hidden-movement",))
    parts = [part for part in PARTS if part != "charts"]  # They are slow, and know of no ship.
    boat = with_boat(battle, bow=parse_hex("K12-A"), heading=4, depth=150)
    twins = {
        "SUBMARINE PLAYER": replace(boat, side_briefings={"submarine": "Lie low."}),
        "ESCORT PLAYER": replace(battle, convoy=replace(battle.convoy, plots=("R2", "2", "2L"))),
    }
    pages = printed(battle, *parts)
    for owner, twin in twins.items():
        (changed,) = (b for a, b in zip(pages, printed(twin, *parts), strict=True) if a != b)
        assert words(changed) >= {owner, "SET-UP"}


def test_a_whole_set_has_a_cover_that_says_where_each_part_begins(printed):
    *pages, cover = printed(scenario("venturer"))  # The cover is filled in last.
    rows = [[text for text, _x, y in cover if abs(y - at) < 1] for _text, _x, at in cover]
    contents = {row[0]: int(row[1]) for row in rows if len(row) == 2}
    assert {"Board", "Charts", "Escort player"} < contents.keys()
    for part, number in contents.items():
        assert part.upper() in words(pages[number - 2]) - words(*pages[: number - 2])


def test_one_side_s_sheets_can_be_printed_alone(printed):
    said = words(*printed(scenario("example"), "set-up", "logs", side="escort"))
    assert "ESCORT PLAYER" in said and said.isdisjoint({"SUBMARINE PLAYER", "S28-A"})


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("paper", PAPERS)
def test_the_player_aid_is_one_page(printed, paper, language):
    set_language(language)
    (page,) = printed(scenario("1"), "aid", paper=paper)
    assert max(y for _text, _x, y in page) < PAPERS[paper][1] - 7


def test_the_player_aid_says_nothing_that_only_the_program_does(printed):
    (page,) = printed(scenario("1"), "aid")
    assert not re.search("debrief|by itself|menu|click", " ".join(text for text, _x, _y in page))


@pytest.mark.parametrize("language", ["en", "es"])
def test_a_log_sheet_does_not_spill_a_few_turns_on_to_another_page(printed, language):
    set_language(language)
    boat, escort = printed(scenario("9"), "logs", paper="letter")
    assert "28" in words(boat) & words(escort)


def test_a_table_s_heading_is_on_the_page_of_its_first_row(printed):
    set_language("es")
    battle = configured(scenario("12"), PRESETS["long"])
    *_, last = printed(battle, "logs", paper="letter", side="escort")
    assert words(last) >= {"PLANES Y VELOCIDADES (* ATACÓ)", "1", "40"}


def test_the_cards_and_charts_are_those_that_will_be_played():
    battle = configured(scenario("12"), PRESETS["advanced"])
    flowers = [card for card, _nation in data_cards(battle) if card.name == "Flower"]
    assert {(card.kguns, card.max_speed) for card in flowers} == {(2, 3)}  # §53.2
    in_play = set_up(battle).view("public").charts.tables.values()
    assert all(table in in_play for table in charts_to_print(battle))


@pytest.mark.parametrize("paper", PAPERS)
def test_the_charts_are_in_the_rulebook_s_order_and_none_lies_on_another(paper, monkeypatch):
    places, draw = [], AidCard.draw

    def noting(chart, flow):
        top = flow.rect.bottom
        draw(chart, flow)
        if not isinstance(flow.press, DryPress):
            rect = Rect(flow.rect.left, top, flow.width, flow.rect.bottom - top)
            places.append((chart.table.rule, flow.press.pdf.page, rect))

    monkeypatch.setattr(AidCard, "draw", noting)
    pages_of(scenario("9"), PrintJob(paper, frozenset({"charts"})))
    assert [rule for rule, *_ in places if rule[:2] == "13"] == ["13.3", "13.4", "13.5", "13.12"]
    assert max(rect.bottom for *_, rect in places) * POINT < PAPERS[paper][1] - 14
    for (_, page, rect), (_, other_page, other) in combinations(places, 2):
        assert page != other_page or not rect.colliderect(other)


def test_a_sheet_of_the_board_is_cut_only_where_it_meets_another(printed):
    _key, first, second, *_ = printed(scenario("9"), "board")
    assert "Row 1, column 1. Do not cut this sheet." in words(first)
    assert "Row 1, column 2. Cut off the left margin, between its black marks." in words(second)


def test_markers_differ_without_their_colours():
    assert len({m.picture for m in MARKERS}) == len({m.label for m in MARKERS}) == len(MARKERS)


def test_a_large_battle_s_counters_and_markers_share_one_sheet_of_card(printed):
    (page,) = printed(configured(scenario("11"), PRESETS["advanced"]), "counters", "markers")
    assert words(page) >= {"U-47", "Freighter 10", "Torpedo", "Foxer"}


def test_a_solo_hunt_gets_the_numbers_that_move_the_boat(printed):
    assert words(*printed(scenario("3"), "markers")) >= {"To draw", "0"}
    assert "To draw" not in words(*printed(scenario("1"), "markers"))
