"""What the report's card states is true of the view, and its headline is pinned on the chart."""

import re
from functools import cache

from msgspec.structs import replace

from engine.games.submarino.battle import Battle
from engine.games.submarino.board.plots import AHEAD
from engine.games.submarino.game import Submarino
from engine.games.submarino.model.events import attacks, damage, torpedoes
from engine.games.submarino.model.state import Marker
from engine.games.submarino.rules import convoy
from tests.battles import battle, boat, escort, scenario, turn
from tests.ui.test_report import DROP, FIRE, report, stopped
from ui.games.submarino.board.scene import scene_of
from ui.games.submarino.panels.convoy_threats import threatened
from ui.games.submarino.table.news import callouts_of
from ui.games.submarino.words.report.items import Turn, Weight
from ui.games.submarino.words.report.ranges import range_text
from ui.games.submarino.words.report.ranking import is_pressing
from ui.games.submarino.words.report.report import latest_report, report_on
from ui.words.language import set_language


@cache
def decisions():
    """The view, the report and the log at each decision in the first turns of a few battles."""
    found = []
    for number, seed in (("1", 4), ("7", 10), ("8", 11), ("11", 14)):
        game, player = Battle.start(scenario(number), seed), Submarino().players()["cadet"](seed)
        while game.pending and game.state.turn <= 3:
            view = game.view(game.pending.side)
            log = [*game.log(view.viewer)]
            found.append((view, latest_report(view, log), log))
            game.submit(player.decide(view))
    return found


def cards():
    return [(view, told) for view, told, _log in decisions()]


def stating(pattern):
    leads = [(v, r, re.search(pattern, r.lead.text)) for v, r in cards() if r.lead]
    found = [(view, told, *match.groups()) for view, told, match in leads if match]
    assert found
    return found


def salvo(view, told):
    numbers = {e.torpedo for e in told.headline.events if isinstance(e, torpedoes.TorpedoEvent)}
    return [each for each in view.torpedoes if each.number in numbers]


def nears(view, torpedo, ship):
    """Whether its line crosses her course: as plotted if the viewer knows it, or straight on."""
    track = ship.pose.track(AHEAD * 30)
    if view.viewer == "escort" and ship.in_convoy:
        plots = [plot for number, plot in view.convoy.plots.items() if number >= view.turn]
        track = convoy.tracks(view, plots).get(ship.name, [ship.pose])
    line = {at for spot in torpedo.spot.line(40) for at in spot.hexes}
    return any(at in line for pose in track for at in pose.hexes)


def test_a_range_between_two_ships_is_the_range_on_the_chart():
    for view, _told, ship, gap, other in stating(
        r"^(?!The )([^.]+) is (\d+) hex\w* (?:from|ahead of|astern of) ([^,.]+)\."
    ):
        assert view.ships[ship].pose.range_to(view.ships[other].pose) == int(gap)


def test_one_target_is_named_only_if_every_torpedo_runs_toward_her():
    for view, told, least, most, name in stating(r"(\d+)(?: to (\d+))? hex\w* from (.+), and run"):
        ship, fired = view.ships[name], salvo(view, told)
        gaps = [ship.pose.range_from(each.at) for each in fired]
        assert (min(gaps), max(gaps)) == (int(least), int(most or least))
        assert all(nears(view, each, ship) for each in fired)


def test_each_of_several_targets_has_a_torpedo_running_toward_her():
    for view, told, names in stating(r"(?:fan out|is running|are running) toward (\D.+)\."):
        for name in re.split(", | and ", names):
            assert any(nears(view, each, view.ships[name]) for each in salvo(view, told))


def test_a_convoys_turn_is_explained_by_its_new_course():
    courses = ["north-east", "south-east", "south", "south-west", "north-west", "north"]
    for view, told in cards():
        if told.headline.text.startswith("The convoy turns"):
            ship = next(s for s in view.ships.values() if s.in_convoy and s.in_play)
            assert re.match(f"It now steers {courses[ship.pose.heading - 1]}[,.]", told.lead.text)


def test_a_headline_counts_its_salvo_has_the_first_pin_and_is_not_repeated():
    for view, told in cards():
        headline, pins = told.headline, callouts_of(told, view, scene_of(view))
        if count := re.search(r"fires? (\d+) torpedoes", headline.text):
            assert int(count[1]) == sum(
                each.launch_turn == view.turns_done for each in view.torpedoes
            )
            assert pins[0].text.endswith("fired")
        assert headline.weight < Weight.MISS or pins[0].afar
        assert not (told.lead and headline.text.rstrip(".") in told.lead.text)


def test_two_boats_salvoes_are_told_by_both_targets_all_through_a_playback():
    far = stopped("C22-B") | {"name": "N"}
    game = battle(boat(), boat("C30-B", name="V"), stopped("N22-B"), far)
    start = game.view("submarine")
    log = turn(game, U=FIRE, V=FIRE).log("submarine")
    fired = max(n for n, event in enumerate(log) if isinstance(event, torpedoes.Launched))
    shown = (report_on(start, log[:n], log, False) for n in range(fired + 1, len(log)))
    leads = {each.lead.text for each in (*shown, report(game, "submarine"))}
    assert leads == {"The torpedoes are running toward M and N."}


def test_an_attack_that_has_yet_to_go_off_leads_over_the_next_escorts_move():
    game = turn(battle(boat(), escort("N32-B"), escort("E32-B", name="F")), U="0", E=DROP, F="2")
    log = game.log("escort")
    log = log[: next(n for n, e in enumerate(log) if isinstance(e, attacks.WeaponsBurst))]
    laid = next(event for event in log if isinstance(event, attacks.WeaponsLaid))
    markers = (Marker("charges", "E", laid.at, laid.depth),) * 2
    view = replace(game.view("escort"), turn=1, turns_done=0, markers=markers)
    waiting, setting = (latest_report(replace(view, phase=p), log) for p in ("escorts", "asw"))
    assert waiting.headline.text == "E's depth charges are in the water."
    assert setting.headline.text == "E's depth charges are over U."
    assert setting.lead.text == "They are about to go off."
    assert [item.text for item in setting.other_news()] == []


def test_spanish_joins_the_article_to_each_ship_that_is_missed():
    game = turn(turn(battle(boat(), stopped("P22-B")), U={"move": "0", "torpedoes": ["B4", "B4"]}))
    set_language("es")
    assert report(game, "submarine").headline.text == "Los torpedos del U no alcanzan al M."


def test_the_card_names_no_ship_of_the_convoy_that_its_warning_would_not():
    checked = 0
    for view, told in cards():
        if view.viewer == "escort" and view.phase == "plot" and view.torpedoes and view.convoy:
            plots = [plot for number, plot in view.convoy.plots.items() if number >= view.turn]
            lines = [item.text for item in (told.lead, *told.items) if item]
            said = " ".join(line for line in lines if re.search("orpedo.* toward", line))
            named = {s.name for s in view.ships.values() if s.in_convoy and s.name in said}
            assert named <= threatened(view, plots).keys()
            checked += len(named)
    assert checked


def test_a_torpedo_that_runs_beside_a_ship_is_given_only_its_direction():
    game = turn(battle(boat(), stopped("O22-B", 6)), U=FIRE)
    assert report(game, "submarine").lead.text == "The torpedo is running to the north."


def test_a_reloading_escort_is_not_said_to_be_ready_to_attack():
    view = battle(boat(), escort("N33-B")).view("submarine")
    ready = view.ships["E"]
    for ship, said in (ready, True), (replace(ready, attack_turn=view.turn - 1), False):
        assert ("depth charges" in range_text(Turn(view, ()), ship, view.ships["U"])) == said


def test_the_last_turns_sinkings_and_cripplings_stay_above_misses_until_the_orders_are_given():
    checked = 0
    for view, told, log in decisions():
        for event in log:
            if isinstance(event, damage.Sunk | damage.Stopped) and event.turn == view.turns_done:
                lines = [told.headline, *told.other_news()]
                place = next(n for n, item in enumerate(lines) if event.ship in item.text)
                assert all(map(is_pressing, lines[: place + 1]))
                checked += lines[place].stale
    assert checked
