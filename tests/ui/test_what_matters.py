"""The card puts the viewer's harm and danger first, and tells nothing before it is seen."""

import re
from pathlib import Path

import pytest
from msgspec.structs import replace

from engine.games.submarino.aids.blows import blows_in
from engine.games.submarino.battle import Battle
from engine.games.submarino.game import Submarino
from engine.games.submarino.model.events import damage
from engine.games.submarino.players.reasons import Reason, Why
from engine.storage.seating import Seating
from tests.battles import battle, boat, escort, merchant, scenario, turn
from tests.ui.test_camera import replaying
from tests.ui.test_hints import seated
from tests.ui.test_moments import cards, cards_of
from tests.ui.test_report import DROP, FIRE, report
from ui.games.submarino.board.scene import scene_of
from ui.games.submarino.table import vignette
from ui.games.submarino.table.advice import Advice
from ui.games.submarino.words.report.report import latest_report, report_on


def lines(told):
    return [item.text for item in (told.headline, *told.other_news())]


def harm_told(number, seed, turns):
    """Each ship that was damaged since her side's last order, with the card that it then sees."""
    game, player = Battle.start(scenario(number), seed), Submarino().players()["cadet"](seed)
    heard = {"submarine": 0, "escort": 0}
    while game.pending and game.state.turn <= turns:
        side = game.pending.side
        view, log = game.view(side), game.log(side)
        for blow in blows_in(log[heard[side] :]):
            if game.state.ships[blow.ship].side == side:
                yield blow.ship, latest_report(view, log)
        heard[side] = len(log)
        game.submit(player.decide(view))


def test_any_damage_to_the_viewers_ships_is_on_the_card():
    found = [each for game in (("6", 1), ("8", 1), ("11", 1)) for each in harm_told(*game, 7)]
    assert len(found) > 5
    for ship, told in found:
        counted = "ships are sunk" in told.headline.text and told.lead.text
        assert ship in " ".join([*lines(told), counted or ""])


def test_a_scratch_is_not_crowded_out_by_the_enemys_losses():
    game = battle(boat(), boat("C30-B", name="V"), merchant("C10-A"), escort())
    view, when = game.view("submarine"), {"turn": 1, "phase": "escorts"}
    at = view.ships["M"].pose.bow
    log = [
        *(damage.Rammed(ship=name, roll=1, column=1, points=1, **when) for name in "UV"),
        damage.Sunk(ship="M", at=at, path=(), **when),
        damage.Stopped(ship="E", at=at, **when),
    ]
    assert lines(told := report_on(view, log, log))[:2] == ["M is sunk.", "U and V are damaged."]
    assert not vignette.chosen(told.other_news()[0], scene_of(view)).under


def test_an_escort_overhead_leads_over_mere_movement():
    game = turn(battle(boat(), escort("N33-B")), U="0", E="3")
    assert report(game, "submarine").headline.text == "E is right over U."


def test_a_void_attack_stays_on_the_card_while_other_escorts_move():
    ships = boat("K30-B"), escort("N32-B"), escort("N35-B", name="F"), escort("E32-B", name="G")
    game = turn(battle(*ships), U="0", E=DROP, F="3", G="3")
    assert any("by E is spoilt" in line for line in lines(report(game, "escort")))


def test_a_torpedo_with_nothing_in_its_way_is_no_news():
    game = turn(turn(battle(boat("N45-B"), merchant("C10-A"), escort()), U=FIRE))
    assert not report(game, "submarine").other_news()


def test_a_collisions_card_takes_the_damage_off_the_hull():
    game = turn(battle(boat("C10-A"), escort(strength=8), merchant("N30-B")))
    at, when = game.view("escort").ships["E"].pose.bow, {"turn": 1, "phase": "escorts"}
    crash = [
        damage.Collision(ship="E", at=at, other="M", **when),
        damage.Holed(ship="E", points=4, **when),
    ]
    facts = dict(cards_of(game, "escort", 1, crash)[0].slip.facts)
    assert (facts["Takes"], facts["Hull left"]) == ("4 damage points", "4 of 8")
    assert report_on(game.view("escort"), crash, crash).lead.text.startswith("E takes 4 damage")


@pytest.mark.parametrize(("depth", "headline"), [(100, "Near miss"), (200, "Set too shallow")])
def test_a_miss_is_near_only_at_about_the_right_depth(depth, headline):
    game = turn(battle(boat("L30-B", depth=depth), escort("N32-B")), U="0", E=DROP)
    assert [card.headline for card in cards(game, "submarine")] == [headline]


def test_a_miss_is_told_once_the_charges_burst_and_no_headline_repeats_the_bar():
    driver = replaying(turn(battle(boat("K30-B"), escort("N32-B")), U="0", E=DROP))
    panel, leads = driver.panel, []
    panel.director.showings.clear()
    while panel.playing:
        now = driver.screen.news.report(panel).now
        assert now.headline.text != panel.live.heading
        leads.append(now.lead and now.lead.text)
        panel.tick(0.1)
    last = [*dict.fromkeys(leads)][-2:]
    assert last == ["E's depth charges are in the water.", "E's depth charges miss U by 3 hexes."]


def test_a_suggestion_explains_the_deck_gun_too():
    game = battle(boat(depth=0), merchant("N26-B"))
    panel = seated(game, Seating(computers={"escort": "cadet"}), hints=False).panel
    draft = {"U": replace(panel.draft["U"], gun="M")}
    (line,) = Advice(panel, draft, (Reason(Why.FIRING, "U", "M"),)).lines(panel)
    assert "deck gun fires at M" in line


def test_no_name_runs_into_a_number_in_either_language():
    (catalogue,) = (Path(__file__).parents[2] / "assets/translations/es").rglob("*.po")
    text = catalogue.read_text(encoding="utf-8").replace('"\n"', "")
    name, number = "ships?|boats?|other|targets?|escort", "n|count|distance|gap|harm|depth|points"
    assert not re.findall(rf"^msg.*\{{(?:{name})\}},? (?:\d|\{{(?:{number})\}}).*", text, re.M)


def test_a_boat_that_was_shelled_as_she_dived_is_said_to_have_dived():
    game = battle(boat(depth=0, strength=9, forced_up=8), escort("N33-B"), dice=(1,) * 6)
    turn(game, U={"move": "1", "depth": 25}, E={"gun": "U", "steps": ["L4"]})
    assert "She has dived since" in report(game, "submarine").lead.text
