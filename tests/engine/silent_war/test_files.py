"""The data files, the owner's corrections, and the commands."""

import json
import re
import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

from engine.core.errors import Malformed
from engine.core.registry import Listing, Registry
from engine.core.session import Session
from engine.games.silent_war import files
from engine.games.silent_war.game import SILENT_WAR, SILENT_WAR_PATROL
from engine.games.silent_war.model.components import SetUp
from engine.games.silent_war.model.events import WeekEnded
from engine.host.bots import Outcome, play_out
from engine.host.trials import Trial
from engine.host.vetting import vet
from engine.storage.faults import BadFile
from engine.storage.saves import decode_save, encode_save
from tests.contract.silent_war import short
from tests.engine.silent_war.helpers import PARTS
from tests.test_docs import REFERENCE, examples_in, text_of
from ui.cli import reports, simulate


def own(text, name="mine.toml"):
    path = files.own_folder() / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text if "game =" in text else f'game = "silent-war"\n{text}', encoding="utf-8")
    return path


def test_every_part_has_a_source():
    parts = ("areas", "zones", "bases", "tenders", "classes", "boats", "skippers", "ships", "mix")
    assert {*parts, "enemy_boats", "charts", "history", "scenarios"} <= PARTS.sources.keys()
    assert all(re.match("rulebook|derived|reconstructed", each) for each in PARTS.sources.values())
    assert PARTS.source_of("classes.Sargo.attack") == "rulebook §14.14"
    assert PARTS.source_of("classes.Sargo.speed").startswith("reconstructed")


def test_the_manual_s_correction_is_used_marked_and_kept_in_a_save():
    (text,) = examples_in(REFERENCE / "companions.md", "Silent War")
    path = own(text)
    set_up = SILENT_WAR_PATROL.usual_set_up()
    parts = set_up.parts
    assert parts.classes["Gato"] == replace(PARTS.classes["Gato"], attack=8)
    assert [parts.source_of(f"classes.Gato.{key}")[:5] for key in ("attack", "speed")] == [
        "owner",
        "recon",
    ]
    vet(SILENT_WAR_PATROL, set_up)
    saved = encode_save(Session.start(SILENT_WAR_PATROL, set_up, 1)).decode()
    path.unlink()
    games = Registry([Listing(SILENT_WAR_PATROL.id, "", (), lambda: SILENT_WAR_PATROL)])
    assert decode_save(saved, Path("save"), games)[0].match.set_up.parts == parts != PARTS


@pytest.mark.parametrize(
    ("text", "place", "cause"),
    [
        ("classes.Gato.attack = 99", "classes.Gato, attack", "from 1 to 12"),
        ("classes.Gato.atack = 5", "classes.Gato, atack", "Did you mean 'attack'"),
        ('boats.Wahoo.class = "Gatto"', "boats.Wahoo, class", "Did you mean 'Gato'"),
        ('boats.Wahoo.entry = "1942-13"', "boats.Wahoo, entry", "a year and a month"),
        ('boats.Wahoo.refits = ["1944-01/1943-01"]', "boats.Wahoo, refits", "two months in order"),
        ('boats.Nemo.entry = "1942-01"', "boats.Nemo, class", "missing"),
        ('areas.bonins.activity = ["r", "r", "r", "r"]', "areas.bonins, activity", "each die"),
        ("areas.bonins.centre = [95, 10]", "areas.bonins, centre", "from -90 to 90"),
        ("ships.tramp.asw = 0.7", "ships.tramp, asw", "0, 0.5, 1"),
        ('charts.counterattack.again = "?........."', "charts.counterattack, again", "each die"),
        ("charts.results.4000 = [9, 1]", "charts.results, 4000", "rising order"),
        ("charts.results.big = [1, 2]", "charts.results, big", "whole number"),
        ("charts.tdc = [1, 0, 0, 0, 0, 0, 0]", "charts, tdc", "at least 8"),
        ("mix.tanker = [[1, 2]]", "mix, tanker", "list of 5"),
        ("charts = 3", "charts", "a table"),
        ("sources = 3", "sources", "a table"),
        ('scenarios.tang.last = "1941-01"', "scenarios.tang, last", "after the first"),
        ('scenarios.tang.boats.Tang = "guam"', "scenarios.tang, boats", "not one of"),
        ('scenarios.retreat.bases.guam = ""', "scenarios.retreat, bases", "needs a tender"),
        ("classes = [", "line 2", "not valid TOML"),
    ],
)
def test_a_bad_file_is_refused_with_its_name_the_place_and_the_cause(text, place, cause):
    path = own(text)
    with pytest.raises(BadFile) as refused:
        SILENT_WAR.check_data(path)
    lines = str(refused.value).splitlines()
    assert any(line.startswith(f"{path}: {place}") and cause in line for line in lines), lines


def test_a_later_file_may_build_on_an_earlier_and_is_blamed_for_its_own_faults():
    own('boats.Nemo = { class = "Gato", entry = "1942-01" }', "a.toml")
    SILENT_WAR.check_data(own('boats.Nemo.base = "manila"', "b.toml"))
    bad = own('boats.Nemo.base = "atlantis"', "c.toml")
    with pytest.raises(BadFile, match=re.escape(str(bad))):
        SILENT_WAR.usual_set_up()


def test_a_fault_in_a_built_in_file_names_that_file(tmp_path, monkeypatch):
    folder = shutil.copytree(files.BUILT_IN, tmp_path / "copy")
    roster = folder / "boats.toml"
    roster.write_text(text_of(roster).replace('"Dolphin"', '"Dauphin"'), encoding="utf-8")
    monkeypatch.setattr(files, "BUILT_IN", folder)
    with pytest.raises(BadFile, match=re.escape(f"{roster}: boats.Dolphin, class: 'Dauphin'")):
        files._built_in.__wrapped__()


def test_components_from_another_computer_must_be_what_files_could_give():
    vet(SILENT_WAR, short("retreat", 2))
    lost = replace(PARTS.areas["bonins"], neighbours=("atlantis",))
    for changes in ({"areas": PARTS.areas | {"bonins": lost}}, {"classes": {}}):
        with pytest.raises(Malformed, match="do not fit"):
            vet(SILENT_WAR, SetUp(replace(PARTS, **changes), "retreat"))
    for part in (SetUp(PARTS, "tang"), WeekEnded(1, 0, 0, 0, "", b"junk")):
        with pytest.raises(Malformed):
            vet(SILENT_WAR, part)
    for changes in ({"scenario_id": "Tang"}, {"rules": ("magic",)}, {"two_commands": True}):
        with pytest.raises(Malformed):
            vet(SILENT_WAR_PATROL, replace(SetUp(PARTS, "tang"), **changes))


def test_the_options_choose_a_scenario_the_rule_and_the_second_command():
    usual = SILENT_WAR.usual_set_up()
    chosen = SILENT_WAR.configured(usual, variant="East Wind", rules=("range",), players=2)
    assert (chosen.scenario_id, chosen.rules) == ("east-wind", ("range",))
    assert SILENT_WAR.seats(chosen) == ("submarine", "southwest")
    for game, options in (
        (SILENT_WAR, {"variant": "tang"}),
        (SILENT_WAR, {"rules": ("sonar",)}),
        (SILENT_WAR, {"players": 3}),
        (SILENT_WAR_PATROL, {"players": 2}),
    ):
        with pytest.raises(Malformed):
            game.configured(usual, **options)


def test_the_commands_report_a_game():
    session = Session.start(SILENT_WAR_PATROL, short("tang", 8), 1)
    outcome = play_out(session, {"submarine": "captain"})
    report = json.loads(reports.of(session, "submarine", True))
    assert (report["over"], report["winner"]) == (True, *outcome.winners)
    assert report["figures"] == outcome.figures and report["log"][-1]["type"] == "ended"
    assert f"Tons: {outcome.figures['tons_sunk']:,}" in reports.of(session, "submarine", False)


def test_a_simulation_s_table_has_room_for_millions_of_tons():
    trial = Trial(("submarine",), [Outcome(("submarine",), {"submarine": 5_318_000}, 1, [])])
    assert simulate._as_text(trial).splitlines()[-1].split() == ["submarine", *["5318000.0"] * 6]
