"""Any frame of a playback says whose action it is, what is happening and who takes part."""

import pytest
from msgspec.structs import replace

from engine.games.submarino.model.events.damage import Sunk
from engine.games.submarino.model.events.moves import Sailed
from engine.games.submarino.model.events.searches import ContactLost, Sighted
from tests.battles import HIDDEN, battle, boat, escort, merchant, turn
from tests.ui.test_camera import hunted, replaying
from tests.ui.test_moments import cards, cards_of, torpedoed
from ui.games.submarino.board.scene import scene_of
from ui.games.submarino.moments import pictures, sequence
from ui.games.submarino.moments.causes import Causes
from ui.games.submarino.moments.choosing import moments_of
from ui.games.submarino.moments.deeds import Narrator
from ui.games.submarino.moments.telling import told


def watched(driver):
    """Each different thing that the screen says of the action, with all the text beside it."""
    seen = {}
    while not driver.panel.finished:
        live = driver.panel.live
        parties = tuple((party.role, party.ship) for party in live.parties)
        seen.setdefault((live.heading, live.caption, parties), driver.text)
        driver.wait(0.1)
    return seen


def test_a_torpedo_attack_names_both_parties_and_keeps_its_verdict_for_the_dice():
    seen = watched(replaying(torpedoed([4, 2], strength=6)))
    attack = [key for key in seen if key[2] == (("attacks", "U"), ("target", "M"))]
    assert {heading for heading, _caption, _parties in attack} == {"Your torpedoes run"}
    assert [caption for _heading, caption, _parties in attack][-3:] == [
        "A torpedo from U closes on M. It hits on 5 or less.",
        "The torpedo reaches M. She will sink if this does 3 damage points or more.",
        "A torpedo from U sends M to the bottom.",
    ]
    assert not any("hits M" in caption for _heading, caption, _parties in seen)
    text = seen[attack[-1]]
    assert "ATTACKER U Your submarine TARGET M Enemy merchant" in text
    assert "YOUR TORPEDOES RUN" in text and "click to skip" in text


@pytest.mark.parametrize(
    ("viewer", "heading"),
    [
        ("escort", "Your side attacks"),
        ("submarine", "The enemy attacks"),
        ("public", "The escorts attack"),
    ],
)
def test_each_seat_is_told_whose_attack_it_is(viewer, heading):
    game = turn(hunted(), Safe="0", U="0", E=["4", "charges N30-B 2 @300"])
    view, events = game.view_at(1, viewer), game.log(viewer)
    laid = next(event for event in events if event.kind == "fired")
    deed = Narrator(view, scene_of(view), events, Causes(view, events)).deed([laid])
    assert deed.heading(viewer) == heading
    assert [(party.role, party.ship) for party in deed.parties] == [
        ("attacks", "E"),
        ("target", "U"),
    ]


def test_a_torpedo_is_given_to_its_boat_only_by_one_who_saw_her_fire():
    events = (game := torpedoed([1, 6])).log("escort")
    hit, view = next(e for e in events if e.kind == "torpedo-hit"), game.view("escort")
    assert told(hit, Causes(view, [hit], events)) == "A torpedo from U hits M."
    unseen = [event for event in events if event.kind != "launched"]
    assert told(hit, Causes(view, [hit], unseen)) == "A torpedo hits M."


@pytest.mark.parametrize(
    ("light", "text"), [("night", "The lookouts of E sight U."), ("day", "U is sighted.")]
)
def test_a_sighting_names_the_lookouts_who_had_come_near_by_then(light, text):
    """§21.4.2. She is far off again by the end of her move."""
    ships = boat(depth=25), escort("N45-B"), merchant("N38-B")
    view = battle(*ships, rules=HIDDEN, light=light).view("submarine")
    far, pose = view.ships["E"].pose, view.ships["U"].pose
    near = far._replace(bow=pose.stern)
    seen = Sighted(ship="U", at=pose.bow, path=(pose,), surfaced=False)
    events = [Sailed(ship="E", path=(far, near)), seen, Sailed(ship="E", path=(near, far))]
    assert told(seen, Causes(view, events)) == text


def test_a_boat_that_is_lost_and_found_again_is_pictured_as_found():
    pose = battle(boat(), escort()).state.ships["U"].pose
    lost = ContactLost(ship="U", at=pose.bow, path=(pose,), phase="torpedoes")
    found = Sighted(ship="U", at=pose.bow, path=(pose,), surfaced=True, phase="submarines")
    assert [moment.deed for moment in moments_of([lost, found], "escort")] == [found]


def test_a_loss_that_is_only_declared_shows_no_fresh_explosion():
    game = turn(battle(boat(depth=100), escort()))
    pose = game.state.ships["U"].pose
    sunk = Sunk(ship="U", at=pose.bow, path=(pose,), turn=1, phase="plot")
    (declared,) = cards_of(game, "escort", 1, [sunk])
    (fresh,) = cards_of(game, "escort", 1, [replace(sunk, phase="asw")])
    assert (declared.headline, fresh.headline) == ("Sunk, and confirmed", "Sunk")
    assert declared.paint.func is pictures.wreck


def test_a_move_that_is_out_of_shot_takes_no_time():
    game = battle(boat(depth=100), escort("N34-B"), escort("C48-A", name="Far"))
    beats = replaying(turn(game, U="0", E="2", Far="3")).panel.playback.beats
    seconds = {b.events[0].ship: b.seconds for b in beats if isinstance(b.events[0], Sailed)}
    assert seconds["E"] > 0 == seconds["Far"]


def test_a_cut_in_keeps_its_size_and_hides_the_small_chart_and_the_tools_whole():
    driver, places = replaying(torpedoed([4, 2], strength=6)), set()
    controls = driver.app.gui.controls
    while not driver.panel.finished:
        if card := driver.control("moment"):
            places.add(tuple(card.rect))
            for key in ("zoom in", "whole", "ruler"):
                tool = driver.control(key).rect
                assert controls.under(tool.topleft).key.startswith(("moment", "shelf"))
        driver.wait(0.05)
    assert len(places) == 1


def test_the_account_is_not_worded_again_while_nothing_happens(monkeypatch):
    driver = replaying(torpedoed([1, 6]))
    driver.panel.skip()
    driver.point((600, 4))
    monkeypatch.setattr(sequence, "entries_of", None)
    driver.point((601, 4))
    assert "A torpedo from U hits M." in driver.text


def test_a_hedgehog_s_hit_has_no_second_card_for_one_who_felt_it():
    game = battle(boat(strength=40), escort("N32-B", kind="A"))
    turn(game, U="0", E=["hedgehog N30-B", "1"], dice=[1])
    assert [card.headline for card in cards(game, "escort")] == ["Hedgehog hit"]
    assert cards(game, "submarine")[0].headline == "Hedgehog attack"
    assert "Hedgehog hit" not in [card.headline for card in cards(game, "submarine")]


def test_a_move_is_not_announced_while_the_camera_is_on_its_way_to_it():
    far = boat("N45-A", name="V"), escort("N40-A", name="F")
    game = turn(battle(boat(), escort("N32-B"), *far), E=["4", "charges N30-B 2 @75"], F="2")
    driver = replaying(game)
    while not driver.panel.finished:
        director, playback = driver.panel.director, driver.panel.playback
        assert director.beat <= max(playback.number, director.cuts[0].beat)
        driver.wait(0.05)


def test_a_turn_that_has_been_replayed_is_not_among_the_turns_left():
    driver = replaying(turn(battle(boat(), escort())))
    while not driver.panel.finished:
        driver.wait(1)
    assert f"{driver.panel.view.terms.turns - 1} turns left" in driver.text


def test_the_caption_counts_a_salvo_as_it_is_fired_and_not_before():
    salvo = {"move": "0", "torpedoes": ["A4", "B4", "C4"]}
    seen = watched(replaying(turn(battle(boat(), escort("C45-A")), U=salvo, E="3")))
    fired = [caption for _heading, caption, _parties in seen if "fires" in caption]
    assert fired[0] != fired[-1] == "U fires 3 torpedoes."
