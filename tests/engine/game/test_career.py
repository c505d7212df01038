"""The career's own rules, which docs/rulings.md states."""

import json

import pytest
from msgspec.structs import replace

from engine.core.errors import IllegalOrder
from engine.core.session import Session
from engine.games.career import dockyard, roll, rules, staging
from engine.games.career.career import Career
from engine.games.career.game import CAREER
from engine.games.career.model import CareerView, Loss, Patrol, Refit, Sail
from engine.games.career.regulations import month_of, regulations, season_of
from engine.games.submarino.generator.lore import lore
from engine.games.submarino.model.orders import Concede
from engine.games.submarino.model.vocabulary import HITS_PER_POINT
from engine.games.submarino.rules.advanced.radar import in_play, radar_range
from engine.games.submarino.switches import PRESETS
from engine.host.bots import play_out
from engine.host.host import Host
from engine.storage.faults import BadFile
from engine.storage.saves import write_save
from tests.careers import commission
from tests.contract.recipes import give
from ui.cli.commands import main
from ui.games.career import words

RULES = regulations()
BOAT, GROUP = "german-boats", "british-escorts"


def start(*choices, seed=1, **more):
    return Session.start(CAREER, commission(*choices, **more), seed)


def record(session):
    return session.match.state.record


def amend(session, **values):
    session.match._go_on(replace(record(session), **values))


def amend_leader(session, **values):
    leader, *others = record(session).ships
    amend(session, ships=(replace(leader, **values), *others))


def order(session, given):
    give(session, session.match.set_up.side, given)


def plain_order(session):
    seat, match = session.pending()[0], session.in_hand
    give(session, seat, match.game.default_order(match.view(seat)))


def sail(session, offer=0):
    """Returns the battle, with every ship placed."""
    order(session, Sail(offer))
    while session.match.stage.state.phase == "set-up":
        plain_order(session)
    return session.match.stage


def finish(session):
    while session.in_hand is not session:
        plain_order(session)
    return record(session).patrols[-1]


def wreck(battle, name, status="sunk"):
    ship = battle.state.ships[name]
    ship.status, ship.speed, battle._views = status, 0, {}


def with_role(battle, role):
    return [entry for entry in battle.scenario.ships if entry.card.role == role]


def logged(session, **values):
    """Adds a patrol to the log, without fighting it."""
    now = record(session)
    patrol = Patrol(now.month, now.offers[0], **{"outcome": "success", **values})
    amend(session, log=(*now.log, patrol))


def refusal(session, given):
    with pytest.raises(IllegalOrder) as refused:
        order(session, given)
    return refused.value.refusal.kind


@pytest.mark.parametrize("navy", RULES.navies)
def test_every_season_of_every_navy_s_war_has_a_battle_for_each_duty(navy):
    service = RULES.navies[navy]
    career = Career.start(commission(navy, service.years[0]), 1)
    first = career.state.record
    for number, month in enumerate([*range(first.month, service.peace, 3), service.peace - 1]):
        career._go_on(replace(first, month=month))
        view, offer = career.view("public"), number % len(RULES.duties)
        assert len({each.action for each in view.record.offers}) == len(RULES.duties)
        scenario, _ = staging.battle(view, 1, offer)
        assert scenario.terms.season == season_of(month)
        assert scenario.terms.victory.goals[0].needs[0].at_least == view.record.offers[offer].figure
        own = [s for s in scenario.ships if s.side == service.side and s.card.role == service.side]
        assert [(s.name, s.nation) for s in own] == [(s.name, service.nation) for s in first.ships]


def test_damage_and_spent_torpedoes_carry_over_until_a_refit():
    session = start()
    name, battle = record(session).ships[0].name, sail(session)
    boat = battle.state.ships[name]
    boat.hits, boat.boat.reloads["bow"] = 2 * HITS_PER_POINT, []
    finish(session)
    ship = sail(session).view("submarine").ships[name]
    assert ship.hits == 2 * HITS_PER_POINT
    # §62.3: a VIIC has 14 torpedoes. The 8 bow reloads are gone.
    assert len(ship.boat.tubes) + sum(map(len, ship.boat.reloads.values())) == 6
    finish(session)
    order(session, Refit())
    assert (record(session).ships[0].damage, record(session).ships[0].torpedoes) == (0, 14)
    assert record(session).month == month_of(1941) + 2 + 2 + (2 + 2)


def test_a_boat_is_credited_with_what_she_sinks_and_with_merchants_left_dead_in_the_water():
    session = start()
    battle = sail(session)
    first, second, *_ = with_role(battle, "merchant")
    wreck(battle, first.name)
    wreck(battle, second.name, "dead in water")
    wreck(battle, with_role(battle, "escort")[0].name, "dead in water")
    patrol = finish(session)
    assert {loss.name for loss in patrol.sunk} == {first.name, second.name}
    assert patrol.tons == RULES.tons[first.card.name] + RULES.tons[second.card.name]
    assert patrol.renown == patrol.tons // 5000 + 3 * (patrol.outcome == "success")
    assert not {first.name, second.name} & {*sail(session, 2).state.ships}


def test_a_group_is_credited_with_the_ships_brought_through_and_the_boats_sunk():
    session = start(GROUP)
    battle = sail(session, 1)
    lost, *safe = with_role(battle, "merchant") + with_role(battle, "capital")
    wreck(battle, lost.name)
    wreck(battle, with_role(battle, "submarine")[0].name)
    patrol = finish(session)
    assert patrol.tons == sum(RULES.tons[ship.card.name] for ship in safe)
    assert patrol.renown == 5 + 6 * (patrol.outcome == "success")


def test_a_patrol_that_is_broken_off_earns_nothing_and_conceding_ends_the_career():
    session = start(turns=3)
    wreck(battle := sail(session), with_role(battle, "merchant")[0].name)
    for seat in session.seats:
        session.stage.agree_to_stop(seat, session.revision(seat))
    patrol = record(session).patrols[-1]
    assert (patrol.outcome, patrol.tons, patrol.renown) == ("broken off", 0, 0)
    assert not session.result() and record(session).ships[0].experience == 0
    sail(session)
    order(session, Concede("submarine"))
    assert record(session).ending == "resigned" and session.result().winners == ("escort",)


@pytest.mark.parametrize(
    ("navy", "losses", "ending"), [(BOAT, 1, "lost"), (GROUP, 1, None), (GROUP, 2, "lost")]
)
def test_losing_the_boat_or_all_but_one_of_the_group_ends_the_career(navy, losses, ending):
    session = start(navy)
    battle = sail(session)
    for ship in record(session).ships[:losses]:
        wreck(battle, ship.name)
    finish(session)
    assert record(session).ending == ending and bool(session.result()) == bool(ending)


def test_a_crippled_escort_stays_behind_and_a_refit_replaces_a_lost_one():
    session = start(GROUP)
    logged(session)
    amend_leader(session, damage=2)  # §19.1: half the strength of a Flower, a V or a W.
    crippled, *fit = record(session).ships
    assert [s.name for s in with_role(sail(session), "escort")] == [s.name for s in fit]
    finish(session)
    amend(session, ships=(crippled, fit[0]))
    assert refusal(session, Sail(0)) == "unfit-for-sea"
    order(session, Refit())
    assert [(s.damage, s.crew) for s in record(session).ships][2:] == [(0, "novice")]


def test_the_war_s_end_is_a_win_and_barren_patrols_cost_the_command():
    session = start()
    amend(session, month=month_of(1945, 3))
    sail(session)
    finish(session)
    assert record(session).ending == "peace" and session.result().winners == ("submarine",)
    session = start()
    logged(session, outcome="failure", sunk=(Loss("Exford", "C-2", 6200),))
    for _ in range(4):
        assert not session.result()
        logged(session, outcome="failure")
    assert record(session).ending == "relieved"


def test_the_orders_that_are_refused():
    session = start()
    assert refusal(session, Refit()) == "just-refitted"
    assert refusal(session, Sail(-1)) == "no-such-assignment"
    logged(session)
    assert refusal(session, Refit(new_ship=True)) == "no-ship-on-offer"
    amend_leader(session, torpedoes=0)
    assert refusal(session, Sail(0)) == "no-torpedoes-left"
    amend_leader(session, torpedoes=1, damage=3)
    assert refusal(session, Sail(0)) == "unfit-for-sea"
    amend_leader(session, damage=2)
    logged(session)
    assert not rules.why_not_sail(session.view("public"))
    logged(session)
    assert refusal(session, Sail(0)) == "out-of-fuel"


@pytest.mark.parametrize(("patrols", "renown"), [(0, [3, 3, 3]), (5, [5, 7, 3])])
def test_in_a_short_career_a_refit_gives_up_the_renown_for_staying_out(patrols, renown):
    session, offered = start(GROUP, patrols=patrols), []
    for _ in range(2):
        sail(session)
        earned = finish(session).renown
        offered.append(rules.goal_renown(session.view("public"), 0))
    order(session, Refit())
    assert [*offered, rules.goal_renown(session.view("public"), 0)] == renown
    assert earned == offered[0]


def test_no_assignment_is_of_the_same_kind_as_the_last_or_as_another():
    session = start()
    for _ in range(8):
        last = record(session).offers[0].action
        logged(session)
        assert len({last, *(offer.action for offer in record(session).offers)}) == 4


def test_a_command_that_stays_out_stays_in_its_theatre():
    for seed in range(4):
        session = start(year=1942, seed=seed)
        logged(session)
        theatre = record(session).patrols[0].assignment.theatre
        assert {offer.theatre for offer in record(session).offers} == {theatre}


@pytest.mark.parametrize(
    ("experience", "crew", "power", "depth"),
    [(3, "novice", 12, 400), (4, "experienced", 15, 425), (10, "professional", 18, 450)],
)
def test_a_boat_s_crew_acts_in_her_battles(experience, crew, power, depth):
    session = start()
    amend_leader(session, experience=experience)
    ship = sail(session).view("submarine").ships[record(session).ships[0].name]
    assert (ship.crew, ship.card.emergency_power, ship.card.safe_depth) == (crew, power, depth)
    success = finish(session).outcome == "success"
    assert record(session).ships[0].experience == experience + 1 + success


def test_an_escort_s_crew_drops_more_charges_and_searches_farther_by_radar():
    """§49.3: a crew's quality changes the reach of its radar."""
    sessions = (start(GROUP, 1943, seed=seed) for seed in range(30))
    session = next(each for each in sessions if record(each).offers[0].light == "night")
    amend_leader(session, experience=10)
    leader, view = record(session).ships[0], sail(session).view("escort")
    ship = view.ships[leader.name]
    assert ship.card.charges == view.charts.classes[leader.kind].charges + 2
    reach = [
        radar_range(view.charts, ship.equipment.radar, c, "", 66) for c in ("novice", ship.crew)
    ]
    assert in_play(view) and reach[0] < reach[1]


def test_equipment_arrives_in_its_year_but_only_with_a_refit():
    session = start(GROUP, 1942)
    logged(session)
    amend(session, month=month_of(1943))

    def gear():
        entry = with_role(sail(session), "escort")[0]
        finish(session)
        return entry.radar, entry.card.thrower, entry.charge

    assert gear() == ("early radar", "", "300 lb")
    order(session, Refit())
    assert record(session).log[-1].equipment == ("10 cm radar", "600 lb", "hedgehog")
    assert gear() == ("10 cm radar", "hedgehog", "600 lb")


def test_rank_brings_a_new_boat_which_keeps_a_chosen_name_and_most_of_the_crew_s_skill():
    session = start(ship="Seewolf")
    logged(session, renown=19)
    assert not dockyard.exchange(session.view("public"))
    logged(session, renown=1, tons=25_000)
    assert words.honours(RULES.navies[BOAT], record(session), record(session).patrols[-1]) == [
        "Promoted to Kapitänleutnant.",
        "Decorated: Iron Cross, second class.",
    ]
    amend_leader(session, experience=5, damage=2)
    order(session, Refit(new_ship=True))
    (boat,) = record(session).ships
    assert (boat.name, boat.kind, boat.experience, boat.torpedoes) == ("Seewolf", "IXC", 3, 22)
    assert record(session).log[-1].months == 3


@pytest.mark.parametrize(
    "name", ["{ship} %s <b>", "  a\tb\x00 ", "潜水艦", "7", "Empire-Tide", "violet"]
)
def test_any_name_for_a_ship_reaches_her_battle(name):
    session = start(ship=name, commander="\u200b")
    chosen = session.match.set_up.ship
    assert chosen and session.match.set_up.name == "Jan Albers"
    for offer in range(3):
        scenario, _ = staging.battle(session.view("public"), 1, offer)
        assert [s.carried for s in scenario.ships if s.name == chosen] == [14]


def test_a_ship_that_is_met_gives_up_the_player_s_name():
    met = [s.name for s in staging.battle(start().view("public"), 1, 0)[0].ships[1:]]
    for name in (met[0], met[-1].upper()):
        scenario, _ = staging.battle(start(ship=name).view("public"), 1, 0)
        assert len({s.name.casefold() for s in scenario.ships}) == len(met) + 1


@pytest.mark.parametrize("navy", [BOAT, GROUP])
def test_a_career_can_be_played_with_all_the_rules(navy):
    session = start(navy, 1944, rules=PRESETS["long"], patrols=2)
    outcome = play_out(session, dict.fromkeys(session.seats, "random"))
    assert outcome.faults == [] and record(session).ending


def test_play_career_seats_the_computer_as_the_enemy():
    assert Host.start(CAREER, commission(GROUP), kept=False).humans == ["escort"]


def test_show_and_check_read_a_career(tmp_path, capsys):
    session, path = start(commander="Ada"), tmp_path / "career.save.json"
    logged(session, tons=26_000, sunk=(Loss("Exford", "C-2", 6200),))
    sail(session)
    write_save(path, session)
    assert main(["check", str(path)]) == main(["show", str(path), "--view", "escort"]) == 0
    text = capsys.readouterr().out
    assert "Oberleutnant zur See Ada" in text and "Sank Exford. Decorated" in text
    assert main(["show", str(path), "--view", "submarine", "--json"]) == 0
    shown = json.loads(capsys.readouterr().out)
    assert (shown["month"], shown["tons"], shown["over"]) == ("1941-01", 26_000, False)
    assert "battle" in shown


def entry(renown):
    session = start()
    logged(session, renown=renown)
    view = CareerView(session.match.set_up, replace(record(session), ending="tour"))
    return roll.entry_of(view, "cadet")


def test_the_roll_holds_each_career_once_with_the_best_first():
    for renown in (5, 30, 5):
        assert roll.add(entry(renown)) is None
    assert [each.renown for each in roll.read()] == [30, 5]
    assert json.loads(roll.path().read_text())["format"] == 1


@pytest.mark.parametrize("data", [b"{", b"[]", b"\xff\xfe", b'{"format": 1, "careers": [{}]}'])
def test_a_damaged_roll_is_reported_and_kept(data):
    roll.add(entry(1))
    roll.path().write_bytes(data)
    with pytest.raises(BadFile, match="damaged"):
        roll.read()
    assert roll.add(entry(2)).read_bytes() == data
    assert roll.read() == [entry(2)]


def test_a_newer_version_s_roll_is_left_alone():
    roll.add(entry(1))
    roll.path().write_text('{"format": 2}')
    with pytest.raises(BadFile, match="newer version"):
        roll.add(entry(2))
    assert roll.path().read_text() == '{"format": 2}'


@pytest.mark.parametrize("action", lore().actions)
def test_every_action_has_a_title_and_a_goal_in_words(action):
    offer = replace(record(start()).offers[0], action=action, test=lore().actions[action].test)
    assert words.assignment_title(offer)
    assert words.goal_text(offer, "submarine").startswith("You must ")
    assert f" {offer.figure} points" in words.goal_text(offer, "escort")
