"""Goals read as orders, and their figures keep step with a playback."""

import pygame
import pytest
from pygame import Rect

from engine.games.submarino.battle import Battle
from engine.games.submarino.model.events.damage import Damaged, Sunk
from engine.games.submarino.model.events.moves import Sailed
from engine.storage.seating import Seating
from tests.battles import battle, boat, escort, merchant, scenario, turn
from tests.ui.driver import Driver
from ui.games.submarino.table import goal_card
from ui.games.submarino.table.progress import part_way
from ui.games.submarino.words.aims import fleet_of
from ui.games.submarino.words.goals import standing, with_distance
from ui.games.submarino.words.victory import victory_lines
from ui.kit.cut_in import verdict_time
from ui.kit.gui import Button
from ui.words.language import LANGUAGES, set_language

FIRE = {"move": "0", "torpedoes": ["B4"]}
SINK_ONE = {
    "otherwise": "escort",
    "goals": [{"winner": "submarine", "needs": [{"test": "sunk", "at_least": 1}]}],
}


@pytest.mark.parametrize(
    ("name", "side", "language", "order"),
    [
        ("10", "escort", "en", "Stop U-2511 from escaping."),
        ("9", "submarine", "en", "Get Harder to the exit with 4 tubes loaded, or sink Enoki."),
        ("9", "escort", "en", "Stop Harder from escaping with 4 of her tubes loaded."),
        ("8", "escort", "en", "Take less than 30 damage or sink Wahoo."),
        ("shinano", "escort", "es", "Mantener a flote el Shinano."),
        (
            "7",
            "submarine",
            "en",
            "Sink a capital ship, or keep U-81 afloat and do 12 damage to Ark Royal,"
            " 12 to Illustrious or 18 to Barham.",
        ),
    ],
)
def test_a_goal_is_an_order(name, side, language, order):
    set_language(language)
    found = scenario(name)
    assert victory_lines(found.terms.victory, side, fleet_of(found.ships))[0] == order


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_shipped_goal_is_cut_short_on_its_card(language):
    gui = Driver(language=language).app.gui
    for name in (*map(str, range(1, 13)), "shinano", "venturer"):
        game = Battle.start(scenario(name), 1)
        for viewer in ("submarine", "escort", "public"):
            gui.begin()
            goal_card.draw(gui, Rect(6, 600, 280, 112), game.view(viewer))
            assert not gui.clipped and "…" not in "".join(gui.written), (name, viewer)
            assert not any(text.startswith(("Point here", "Señala")) for text in gui.written)


def test_a_ship_that_must_escape_shows_her_distance_only_to_those_who_see_her():
    def told(bow, viewer):
        victory = {
            "goals": [{"winner": "submarine", "needs": [{"test": "exited", "ships": ["U"]}]}]
        }
        board = {"exits": [{"edge": "6", "side": "submarine"}]}
        ships = boat(bow, depth=200), escort("C45-A")
        view = battle(*ships, victory=victory, board=board, rules=["hidden-movement"]).view(viewer)
        return with_distance(view, standing(view, viewer).meters[0]).text

    assert told("N30-B", "submarine") == "U: 30 hexes to the exit"
    assert told("N1-B", "submarine") == "U: 1 hex to the exit"
    assert told("N30-B", "escort") == told("N1-B", "escort") == "U has not escaped"


def test_the_goal_and_the_score_move_as_each_event_is_shown():
    target = merchant("N22-B", 1, strength=5, damage=3)
    game = turn(battle(boat(), target, escort(), victory=SINK_ONE), U=FIRE)
    before, told = game.view("submarine"), len(game.log("submarine"))
    events = turn(game, dice=[1, 1]).log("submarine")[told:]
    after, kinds = game.view("submarine"), [*map(type, events)]

    def shown(count):
        view = part_way(before, after, events[:count], events[count:])
        return standing(view, "submarine").meters[0].text, view.points("submarine")

    hit, sinking = kinds.index(Damaged), kinds.index(Sunk)
    assert shown(hit) == ("Ships sunk: 0 of 1", 0)
    assert shown(hit + 1) == ("Ships sunk: 0 of 1", events[hit].points)
    assert shown(sinking + 1) == ("Ships sunk: 1 of 1", after.ships["M"].card.points)


@pytest.mark.parametrize("salvo", [[], ["B4"]])
def test_the_way_to_the_exit_shortens_only_as_her_move_is_shown(salvo):
    victory = {"goals": [{"winner": "submarine", "needs": [{"test": "exited", "ships": ["U"]}]}]}
    board = {"exits": [{"edge": "6", "side": "submarine"}]}
    game = battle(boat(), escort(), victory=victory, board=board)
    before, told = game.view("submarine"), len(game.log("submarine"))
    events = turn(game, U={"move": "2", "torpedoes": salvo}).log("submarine")[told:]
    move = next(n for n, e in enumerate(events) if isinstance(e, Sailed) and e.ship == "U")

    def shown(count):
        view = part_way(before, game.view("submarine"), events[:count], events[count:])
        return standing(view, "submarine").meters[0].to_go

    assert (shown(move), shown(move + 1)) == (30, 28)


def test_the_headline_and_the_goal_wait_for_the_dice_and_then_move_together():
    target = merchant("N22-B", 1, strength=5, damage=3)
    game = battle(boat(), target, merchant("K45-A", name="N"), victory=SINK_ONE)
    before, told = turn(game, U=FIRE).view("submarine"), len(game.log("submarine"))
    events = turn(game, dice=[1, 1]).log("submarine")[told:]
    driver = Driver(animation=100)
    driver.resume(game, Seating(computers={"escort": "random"}))
    table = driver.screen
    table.play(before, events, table.ask, onward=str)
    panel, seen = table.panel, set()
    while not panel.finished:
        if showing := panel.director.showing:
            since = panel.playback.clock - showing.start
            verdict = since >= verdict_time(len(showing.moment.rolled))
            sunk = table.news.position(panel, table.view).ships["M"].status == "sunk"
            seen.add((verdict, sunk, table.news.report(panel).headline.text == "M is sunk."))
        panel.tick(0.07)
    assert seen == {(False, False, False), (True, True, True)}


@pytest.mark.parametrize("enabled", [True, False])
def test_the_tip_of_a_button_at_the_foot_leaves_what_is_above_it_in_sight(enabled):
    gui, place = Driver().app.gui, Rect(1100, 675, 160, 38)
    gui.begin()
    gui.button(place, Button("commit", "Commit", pygame.display.flip, enabled=enabled))
    gui.controls.mouse = place.center
    tip = gui.tip_place((50, 30), gui.controls.find("commit"))
    assert tip.top >= place.top and not tip.colliderect(place)
