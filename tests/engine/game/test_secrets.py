"""Twin games: a side is given nothing that depends on the other side's secrets."""

import msgspec
import pytest
from msgspec.structs import replace

from engine.core import dice
from engine.core.errors import IllegalOrder
from engine.games.submarino import ruleset, views
from engine.games.submarino.battle import Battle
from engine.games.submarino.configuring import configured
from engine.games.submarino.model.events.searches import StarShellsOut
from engine.games.submarino.model.orders import Decision
from engine.games.submarino.model.vocabulary import SIDES
from engine.games.submarino.players.random_player import RandomPlayer
from engine.games.submarino.rules import scoring, sea
from engine.games.submarino.rules.referee import Referee
from engine.games.submarino.switches import PRESETS, SWITCHES
from tests.battles import SCENARIO_IDS, battle, boat, duel, escort, melee, scenario, turn
from tests.twins import ADVANCED_SECRETS, EVERY_SECRET, SECRETS, Quiet, compare_twins

EVERYTHING = PRESETS["optional"]


def applicable(found):
    """Against the tables, the only secret is where a hidden hunted boat is."""
    if found.terms.solo == "submarine":
        return ["place", "tubes", "power"]
    return [secret for secret in SECRETS if secret != "convoy" or not found.terms.solo]


@pytest.mark.parametrize("rules", [(), EVERYTHING], ids=["basic", "optional"])
@pytest.mark.parametrize("name", SCENARIO_IDS)
def test_every_scenario(name, rules):
    found = configured(scenario(name), rules)
    pairs = [(secret, seed) for secret in applicable(found) for seed in (1, 2)]
    assert sum(compare_twins(found, secret, seed, most=10) for secret, seed in pairs) >= 20


@pytest.mark.parametrize("rule", EVERYTHING)
def test_each_optional_rule_on_its_own(rule):
    found = configured(scenario("12"), (rule,))
    assert sum(compare_twins(found, secret, 2, most=12) for secret in SECRETS) >= 30


class Eager(Quiet):
    """Of many random moves for an escort, takes the one that lays most counters near a boat."""

    def decide(self, view):
        if view.decision.kind != "move-escort":
            return super().decide(view)
        near = {at for contact in view.contacts for at in contact.pose.bow.within(1)}
        moves = [super(Eager, self).decide(view) for _ in range(12)]
        return max(
            moves, key=lambda move: sum(at in near for shot in move.shots for at in shot.hexes)
        )


def close_quarters(secret, seeds=8):
    compared = 0
    for seed in range(seeds):
        for rules, light in (((), "day"), (EVERYTHING, "day"), (EVERYTHING, "night")):
            compared += compare_twins(melee(seed, rules, light).scenario, secret, seed, Eager)
    return compared


@pytest.mark.parametrize("secret", SECRETS)
def test_every_secret_at_close_quarters(secret):
    """It is also the nearest test for §16.2."""
    assert close_quarters(secret) >= 40


@pytest.mark.parametrize("rule", [rule for rule in SWITCHES if rule not in EVERYTHING])
def test_each_advanced_rule_on_its_own(rule):
    found = melee(1, [rule], "night").scenario
    assert sum(compare_twins(found, s, n, Eager, most=8) for n, s in enumerate(SECRETS)) >= 16


def under_every_rule(secret, seeds=2):
    battles = [melee(1, PRESETS["long"], light).scenario for light in ("day", "night")]
    battles.append(configured(scenario("12"), PRESETS["long"]))
    return sum(
        compare_twins(found, secret, seed, Eager, 15) for found in battles for seed in range(seeds)
    )


@pytest.mark.parametrize("secret", SECRETS | ADVANCED_SECRETS)
def test_every_secret_in_the_advanced_game(secret):
    assert under_every_rule(secret) >= 20


def between_boats(secret, seeds=range(1)):
    """§54. The advanced secrets exist only under the long game's rules."""
    advanced = any(name in secret for name in ADVANCED_SECRETS)
    settings = [(PRESETS["long"], "night", True), (PRESETS["long"], "day", False)]
    plain = [((), "day", True), (EVERYTHING, "night", False)]
    settings += [(PRESETS["long"], "day", True)] if advanced else plain
    return sum(
        compare_twins(duel(1, *each).scenario, secret, seed, RandomPlayer if n % 2 else Quiet, 12)
        for n, each in enumerate(settings)
        for seed in seeds
    )


@pytest.mark.parametrize("secret", EVERY_SECRET)
def test_every_secret_with_boats_on_both_sides(secret):
    assert between_boats(secret, range(2)) >= 8


@pytest.mark.parametrize("secret", ["escort's depth", "escort's torpedoes"])
def test_a_planted_leak_from_the_escort_s_boats_is_caught(secret, monkeypatch):
    monkeypatch.setattr(
        views, "knows", lambda viewer, side: viewer in ("submarine", "referee", side)
    )
    with pytest.raises(AssertionError, match="leaks"):
        between_boats(secret)


@pytest.mark.parametrize(
    ("secret", "leak"),
    [
        ("operations", lambda state: sorted(state.crews.items())),
        ("torpedoes", lambda state: state.torpedoes_fired),
        ("cargo", lambda state: state.cargoes),
        ("stores", lambda state: state.stores),
    ],
)
def test_a_planted_leak_of_an_advanced_secret_is_caught(secret, leak, monkeypatch):
    honest = Referee.view

    def leaking(ref, viewer):
        view = honest(ref, viewer)
        return replace(view, fixed=replace(view.fixed, side_briefing=str(leak(ref.state))))

    monkeypatch.setattr(Referee, "view", leaking)
    with pytest.raises(AssertionError, match=f"{secret} leaks"):
        under_every_rule(secret, 1)


def test_two_games_that_differ_only_in_the_boat_s_depth_give_the_escort_the_same_view():
    games = [battle(boat(depth=depth), escort("N32-B")) for depth in (75, 200)]
    for game in games:
        turn(turn(game, E=["4", "charges N30-B 5 @75"]), E="4")
    assert games[0].state.ships["U"].boat.lost and not games[1].state.ships["U"].hits
    first, second = (
        msgspec.json.encode((game.view("escort"), game.log("escort"))) for game in games
    )
    assert first == second


def test_no_view_holds_the_seed():
    game = Battle.start(scenario("11"), 987654321987)
    assert b"987654321987" not in msgspec.json.encode(game.view("referee"))


def leak_depth_in_the_view(patch):
    honest = views._enemy_boat
    patch.setattr(
        views,
        "_enemy_boat",
        lambda ref, entry, ship: replace(honest(ref, entry, ship), speed=ship.boat.depth),
    )


def leak_an_event(patch):
    honest = Referee.tell
    patch.setattr(
        Referee,
        "tell",
        lambda ref, to, event, rule="": honest(
            ref, "all" if event.kind == "plotted" else to, event, rule
        ),
    )


def leak_a_blank_line(patch):
    honest = Referee.tell

    def tell(ref, to, event, rule=""):
        honest(ref, to, event, rule)
        if to == "submarine":
            honest(ref, "onlookers", StarShellsOut())

    patch.setattr(Referee, "tell", tell)


def leak_the_score(patch):
    honest = scoring.score
    patch.setattr(scoring, "score", lambda ref, known: honest(ref, SIDES))


def leak_by_asking(patch):
    def ask(ref):
        if any(boat.depth > 50 for _, boat in ref.boats()):
            ref.ask(Decision("set-depths", "escort"))

    patch.setitem(ruleset.STEPS, "set-depths", ask)


def leak_through_the_panels(patch):
    honest = ruleset.STEPS["submarines"]

    def move(ref):
        honest(ref)
        for ship, _ in ref.boats():
            ref.state.sea = sea.with_room(
                ref.state.sea, replace(ref.terms.board, walls=()), "submarine", ship.pose.bow
            )

    patch.setitem(ruleset.STEPS, "submarines", move)


def leak_through_the_dice(patch):
    honest = dice.draw

    def draw(rolls, turn, purpose, ship, faces):
        rolls.seed += 1  # One stream for every roll, secret or not.
        return honest(rolls, turn, purpose, ship, faces)

    patch.setattr(dice, "draw", draw)


def leak_by_refusing(patch):
    honest = Battle.submit

    def submit(game, order, **options):
        quarry = game.state.ships.get(getattr(order, "homing", ""))
        if quarry and quarry.name not in game.view("escort").ships:
            raise IllegalOrder("no-sonar-contact", "22.4.6", range=quarry.pose.bow.c)
        honest(game, order, **options)

    patch.setattr(Battle, "submit", submit)


def leak_the_convoy_s_plots(patch):
    honest = views._convoy
    patch.setattr(views, "_convoy", lambda ref, viewer: honest(ref, "escort"))


@pytest.mark.parametrize(
    ("plant", "secret"),
    [
        (leak_depth_in_the_view, "depth"),
        (leak_an_event, "plots"),
        (leak_a_blank_line, "plots"),
        (leak_the_score, "sinking"),
        (leak_by_asking, "depth"),
        (leak_through_the_panels, "place"),
        (leak_through_the_dice, "depth"),
        (leak_by_refusing, "place"),
        (leak_the_convoy_s_plots, "convoy"),
    ],
)
def test_a_planted_leak_is_caught(plant, secret, monkeypatch):
    plant(monkeypatch)
    with pytest.raises(AssertionError, match="leaks"):
        close_quarters(secret, 30)
