"""Campaign files, good and bad, and campaign saves."""

import json
from pathlib import Path

import msgspec
import pytest
import tomlkit
from hypothesis import given
from hypothesis import strategies as st

from engine.games.catalogue import GAMES
from engine.games.ons5.campaign import Campaign
from engine.games.ons5.files import built_in_campaigns, inspect_campaign, load_campaign
from engine.games.ons5.rules import default_order
from engine.games.submarino.files.charts import built_in_charts
from engine.games.submarino.model.vocabulary import SIDES
from engine.host.bots import Bots, make_player
from engine.host.set_ups import find_set_up
from engine.storage import folders
from engine.storage.faults import BadFile, errors_in
from engine.storage.fields import Fields
from engine.storage.pins import hash_pin
from engine.storage.seating import Seating
from engine.storage.toml_edits import with_value
from tests.campaigns import answer, campaign_data, fought, ons_5, sail, small
from tests.hosting import bot_of, play_out, read_played, session_of, write_save
from tests.stored import as_format_1, stored
from tests.test_docs import FORMAT, examples_in, section_of
from ui.cli.checking import check_file
from ui.cli.commands import main

ROOT = Path(__file__).parents[3]
KEPT = ROOT / "tests" / "data" / "saves" / "campaigns"
CAPTAINS = dict.fromkeys(SIDES, "captain")
RANDOM = dict.fromkeys(SIDES, "random")


def written(folder, data):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "mine.toml").write_text(tomlkit.dumps(data), encoding="utf-8")
    return folder / "mine.toml"


def test_the_built_in_campaign_is_clean_and_is_not_listed_as_a_scenario(capsys):
    assert check_file(find_set_up(GAMES, "ONS-5").path) == ("campaign", [])
    assert main(["scenarios", "--json"]) == 0
    assert "ons-5" not in capsys.readouterr().out
    assert main(["export", "ons-5", "x.pdf"]) == 1
    assert "this is a campaign" in capsys.readouterr().err


def test_the_manual_s_example_is_clean_and_the_manual_names_every_key(tmp_path, monkeypatch):
    (example,) = examples_in(FORMAT, "Campaigns")
    (tmp_path / "x.toml").write_text(example, encoding="utf-8")
    asked, get = set(), Fields.get
    built_in_charts()
    monkeypatch.setattr(Fields, "get", lambda f, key, read: asked.add(key) or get(f, key, read))
    assert check_file(tmp_path / "x.toml") == ("campaign", [])
    manual = section_of(FORMAT, "Campaigns") + section_of(FORMAT, "Scenarios")
    assert [key for key in asked if f"`{key}`" not in manual] == []


@pytest.mark.parametrize(
    ("place", "value", "says"),
    [
        (("battles",), None, "battles: a campaign needs at least one battle"),
        (("battles",), [{"date": "x", "light": "day"}] * 51, "battles: this should list 0 to 50"),
        (("battles", 1, "light"), "nite", "battles #2, light: 'nite' is not known. Did you mean"),
        (("boats",), 4, "flotillas: the battles need 12 boats to start with, and there are 10"),
        (("boats",), 0, "boats: '0' should be a whole number from 1 to 20"),
        (("flotillas", 0, "count"), 10**9, "flotillas #1 (U-1), count: '1000000000' should be"),
        (("flotillas", 0, "count"), 101, "(U-101), name: another ship is already called 'U-101'"),
        (("flotillas", 0, "class"), "Loch", "class: a flotilla is made of submarines"),
        (("flotillas", 0, "class"), "IXC", "class: another flotilla is already of this class"),
        (("flotillas", 0, "bow"), "N5-A", "bow: the campaign decides where and when she enters"),
        (("ships", 0, "class"), "VIIC", "ships #1 (E), class: submarines belong under"),
        (("ships", 2, "class"), "Loch", "ships: a campaign needs a merchant or a capital ship"),
        (("ships", 2, "damage"), 4, "damage: she would start every battle dead in the water"),
        (("convoy",), None, "convoy: merchants need a [convoy]"),
        (("air", "setting"), 60, "air, setting: depths go in steps of 25 ft"),
        (("air", "chrges"), 6, "air, chrges: this key is not known. Did you mean 'charges'?"),
        (("hunter_killer", "ships"), None, "ships: the hunter-killer group has no ships"),
        (("hunter_killer", "ships", 0, "name"), "e", "another ship is already called 'e'"),
        (("hunter_killer", "ships", 0, "class"), "C-2", "group is made of escorts"),
    ],
)
def test_a_fault_names_the_file_the_place_and_the_cause(tmp_path, place, value, says):
    path = written(tmp_path, with_value(campaign_data(), place, value))
    with pytest.raises(BadFile) as caught:
        check_file(path)
    assert str(caught.value).startswith(f"{path}: ") and says in str(caught.value)


def test_what_can_never_be_used_is_a_warning(tmp_path):
    warnings = check_file(written(tmp_path, campaign_data(lights=["night"])))[1]
    assert [fault.place for fault in warnings] == ["air", "hunter_killer"]


def places(data, path=()):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield (*path, key)
        if isinstance(value, dict | list):
            yield from places(value, (*path, key))


@given(
    st.sampled_from(list(places(campaign_data()))),
    st.none() | st.integers(-1, 30) | st.text(max_size=4) | st.just([]) | st.just({}) | st.floats(),
)
def test_any_value_anywhere_is_refused_or_plays(place, value):
    data = with_value(campaign_data(turns=1), place, value)
    plan, faults = inspect_campaign(data, "x", built_in_charts())
    if not errors_in(faults):
        assert play_out(Campaign.start(plan, 1), RANDOM).faults == []


def test_a_player_s_own_campaign_is_simulated_by_name(capsys):
    written(folders.own_campaigns(), campaign_data())
    options = ["--games", "1", "--escort", "cadet", "--rules", "optional", "--daylight", "--json"]
    assert main(["simulate", "mine", *options]) == 0
    found = json.loads(capsys.readouterr().out)
    assert (found["games"], sum(found["wins"].values()), found["faults"]) == (1, 1, 0)


@pytest.mark.parametrize("rules", [(), None])
def test_ons_5_plays_to_a_verdict(rules):
    campaign = Campaign.start(ons_5(rules), 1)
    assert play_out(campaign, RANDOM).faults == []
    assert campaign.verdict and len(campaign.standing.reports) == 8


def test_a_failing_plan_is_replaced():
    class Careless:
        def plan(self, view):
            return None

    campaign, faults = Campaign.start(ons_5(), 1), []
    order = bot_of(campaign, Careless(), "escort", faults).brief()()
    assert order == default_order(campaign.view("escort")) and len(faults) == 1


def test_the_captain_spends_its_cheap_boats_and_sends_the_dear_ones_by_night():
    campaign = Campaign.start(ons_5(), 2)
    while not campaign.verdict:
        while side := campaign.waiting_for:
            answer(
                campaign, make_player(GAMES["ons-5"], "captain", 2, side).plan(campaign.view(side))
            )
        classes = {s.card.name for s in sail(campaign).view("submarine").afloat("submarine")}
        assert campaign.battle.scenario.terms.light == "night" or classes == {"VIIC"}
        fought(campaign)
    assert campaign.view("submarine").pool == {"VIIC": 0, "IXC": 19}
    assert sum(campaign.standing.allotment) == 24


def test_the_captain_calls_the_group_and_commands_it():
    group = {"losses": 0, "ships": [{"name": "K", "class": "Captain"}]}
    campaign = Campaign.start(small(hunter_killer=group), 1)
    assert play_out(campaign, CAPTAINS).faults == []
    assert campaign.standing.hunters_due == 3


def test_saving_at_every_decision_ends_as_the_unbroken_campaign_does(tmp_path):
    plan, path = small(daylight=True), tmp_path / "campaign.json"
    play_out(unbroken := Campaign.start(plan, 4), CAPTAINS)
    campaign = Campaign.start(plan, 4)
    while not campaign.verdict:
        session = session_of(campaign)
        Bots(session, CAPTAINS).at(session.pending()[0]).move()
        write_save(path, campaign)
        campaign, _ = read_played(path)
    assert msgspec.json.encode(campaign.standing) == msgspec.json.encode(unbroken.standing)
    assert any(report.air_charges for report in campaign.standing.reports)


@pytest.mark.parametrize("path", sorted(KEPT.glob("*.json")), ids=lambda path: path.stem)
def test_every_kept_campaign_opens_whole_and_plays_on(path):
    campaign, seating = read_played(path)
    assert as_format_1(campaign, seating) == stored(path)
    assert check_file(path) == ("save", [])
    assert play_out(campaign, RANDOM).faults == []


def test_show_gives_each_side_its_own_view_behind_its_pin(tmp_path, capsys):
    campaign, path = fought(Campaign.start(ons_5(), 1), lose=["Isis"]), str(tmp_path / "c.json")
    sail(campaign)
    write_save(Path(path), campaign, Seating(pins={"escort": hash_pin("7")}))
    assert main(["show", path]) == main(["show", path, "--view", "escort"]) == 1
    assert capsys.readouterr().out == ""
    assert main(["show", path, "--view", "escort", "--pin", "7"]) == 0
    text = capsys.readouterr().out
    assert "29 April, day, 6 air charges allotted" in text and "Escorts lost: Isis" in text
    assert main(["show", path, "--view", "submarine", "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert found["calendar"][1] == {"date": "29 April", "light": "day"}
    assert (found["number"], found["pool"]) == (2, {"VIIC": 17, "IXC": 26})
    assert found["battle"]["ships"]


def test_a_flotilla_keeps_the_zeros_of_its_first_name(tmp_path):
    text = built_in_campaigns()["ons-5"].read_text(encoding="utf-8")
    path = tmp_path / "zeros.toml"
    path.write_text(text.replace("U-401", "U-009"), encoding="utf-8")
    assert load_campaign(path).flotillas[0].names[:2] == ("U-009", "U-010")
