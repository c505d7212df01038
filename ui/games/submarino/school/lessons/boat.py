"""A boat plots her move, dives and leads her target (§7, §9, §11)."""

from engine.games.submarino.aids.forecast import HORIZON, likely_speed
from engine.games.submarino.board.plots import hexes_in
from engine.games.submarino.model.events.torpedoes import Launched
from engine.games.submarino.model.views import ShipView
from engine.games.submarino.model.vocabulary import PERISCOPE_DEPTH
from engine.games.submarino.rules import movement
from ui.games.submarino.panels.boats import BoatPanel
from ui.games.submarino.panels.panel import Panel
from ui.games.submarino.school.script import Log, Prompt, Script, happened
from ui.games.submarino.words.names import ship_name
from ui.games.submarino.words.plots import move_words
from ui.words.language import N_, _

_GOOD_CHANCE = 0.3


def _advise(panel: Panel) -> Prompt | None:
    if not isinstance(panel, BoatPanel) or not panel.name:
        return None
    if panel.helm.facing:
        ahead = panel.helm.end(panel.plot.move)
        text = _(
            "Each turn of the helm swings a boat 60 degrees. The arrows show which ways she can"
            " face at the end of her move. Click one."
        )
        return Prompt(text, ahead.bow.step(ahead.heading))
    if panel.plot.launches:
        return _after_aiming(panel)
    if panel.view.torpedoes and any(_will_hit(panel, ship) for ship in panel.view.afloat("escort")):
        return Prompt(
            _(
                "Your shot is on its way, and is armed now. The arrowheads show where a torpedo"
                " ends each turn. Commit, and watch."
            ),
            "commit",
        )
    if panel.view.turn == 1:
        return _first_turn(panel)
    if panel.view.turn == 2 and not panel.ship.surfaced and not panel.fire.target:
        return _second_turn(panel)
    return _aiming(panel)


def _first_turn(panel: BoatPanel) -> Prompt:
    pose = panel.ship.pose
    if panel.name not in panel.touched:
        text = _(
            "You command the submarine {ship}. Each turn you write her move in secret, and then"
            " everything moves. The pale hexes are within her reach. Click the marked one, toward"
            " the convoy's path."
        ).format(ship=ship_name(panel.name))
        nearest = min((ship.pose for ship in panel.view.afloat("escort")), key=pose.range_to)
        about = (*panel.helm.reach(), *nearest.hexes)
        return Prompt(text, pose.bow.step(pose.heading, 2), about, close=True)
    if not panel.plot.depth:
        text = _(
            "The ghost shows where she will be, and the panel shows the plot: {plot}. On the"
            " surface she is fast, but guns can hit her. Click 25 on the gauge to dive to"
            " periscope depth."
        )
        return Prompt(
            text.format(plot=move_words(panel.plot.move)),
            f"depth {PERISCOPE_DEPTH}",
        )
    return Prompt(_("Good. Commit the plot, and the turn plays out."), "commit")


def _second_turn(panel: BoatPanel) -> Prompt:
    pose, card = panel.ship.pose, panel.ship.card
    if hexes_in(panel.plot.move) <= card.submerged_speed:
        text = _(
            "Under water she makes 1 hex a turn for nothing. Each hex more spends"
            " battery, which never comes back. Spend a little to close in: click the marked hex."
        )
        return Prompt(text, pose.bow.step(pose.heading, 2))
    return Prompt(
        _(
            "The Battery gauge shows what that costs. If it ever runs out she must surface for"
            " good. Commit."
        ),
        "commit",
    )


def _will_hit(panel: BoatPanel, ship: ShipView) -> bool:
    """Whether a running torpedo's line still crosses a ship's course ahead of them both."""
    for torpedo in panel.view.torpedoes:
        speed = panel.view.charts.torpedoes[torpedo.type].speed
        for turns in range(1, HORIZON):
            pose = ship.pose.track("F" * likely_speed(panel.view, ship) * turns)[-1]
            run = (
                torpedo.at.step(torpedo.heading, n)
                for n in range(speed * (turns - 1), speed * turns + 1)
            )
            if any(at in pose.hexes for at in run):
                return True
    return False


def _after_aiming(panel: BoatPanel) -> Prompt:
    view, fired = panel.view, panel.plot.launches
    hitting = [
        option.launch
        for tube in {tube for tube in panel.boat.tubes if tube.ready}
        for ship in view.afloat("escort")
        for option in panel.fire.solutions.against(tube, ship.name)
        if option.steady.hit
    ]
    if {each.plot for each in fired} & {each.plot for each in hitting}:
        text = _(
            "A torpedo is harmless in the turn it is fired, so it is aimed at where the ship will"
            " be later. Commit."
        )
        return Prompt(text, "commit")
    if panel.fire.solutions.end_of(fired[0]) in map(panel.fire.solutions.end_of, hitting):
        return Prompt(
            _("Another line ends in that hex, and it is the one that hits. Click to change to it."),
            "way 0",
        )
    return Prompt(_("That torpedo would meet no ship. Click Undo, and aim again."), "undo")


def _aiming(panel: BoatPanel) -> Prompt:
    fire, view = panel.fire, panel.view
    if panel.boat.depth > view.figures.launch_depth:
        return Prompt(
            _("She is too deep to fire. Bring her up with the marked arrow, and commit."),
            "depth less" if panel.plot.depth == panel.boat.depth else "commit",
        )
    if panel.plot.depth != panel.boat.depth:
        return Prompt(
            _("She cannot fire in a turn in which she changes depth. Commit, and fire next turn."),
            "commit",
        )
    chances = {
        ship.name: best[0] for ship in view.afloat("escort") if (best := fire.best(ship.name))
    }
    good = {name: each for name, each in chances.items() if each.steady.hit >= _GOOD_CHANCE}
    if not good:
        return _closing_in(panel)
    name = max(good, key=lambda each: (view.ships[each].card.points, good[each].steady.hit))
    if fire.target in good:
        text = _(
            "Each shot leads her, as a bet on where she will be. The ghost shows where she and the"
            " torpedo meet. Click Fire to take the best shot."
        )
        return Prompt(text, "fire")
    if panel.aid("aiming") and fire.tube is None:
        ship = view.ships[name]
        at = next(
            (at for at in ship.pose.hexes if not panel.helm.plot_to(at, panel.plot.move)), None
        )
        if at:
            return Prompt(_("Time to fire. Click the marked ship to see your shots at her."), at)
    launch = good[name].launch
    if (
        fire.tube is None
        or panel.boat.tubes[fire.tube].end != panel.boat.tubes[launch.tube or 0].end
    ):
        return Prompt(_("Time to fire. Click the marked tube."), f"tube {(launch.tube or 0) + 1}")
    end = fire.solutions.end_of(launch)
    return Prompt(
        _(
            "Click where the torpedo is to end this turn. From the marked hex it runs on to meet"
            " her."
        ),
        end,
    )


def _closing_in(panel: BoatPanel) -> Prompt:
    """The prompt for a boat with no good launch: steer to a place that will give her one."""
    view, ship = panel.view, panel.ship
    tube = next((t for t in panel.boat.tubes if t.ready), None)
    if not tube:
        return Prompt(_("The tubes are reloading, which takes three turns. Commit."), "commit")
    if panel.name in panel.touched:
        return Prompt(_("Commit, and look for a shot next turn."), "commit")
    target = min(view.afloat("escort"), key=lambda each: each.pose.range_to(ship.pose))
    lead = target.pose.bow.step(target.pose.heading, 6)
    spare = movement.power_left(ship.card, panel.boat.power_spent) - 1
    routes = {
        p: plot
        for p, plot in panel.helm.routes().items()
        if movement.power_cost(ship.card, not ship.surfaced, hexes_in(plot)) <= max(0, spare)
    } or panel.helm.routes()
    best = min(
        routes, key=lambda pose: (pose.bow.step(pose.heading, 5).distance(lead), len(routes[pose]))
    )
    return Prompt(
        _(
            "No torpedo can reach a ship from here. Steer to point ahead of the convoy: click the"
            " marked hex."
        ),
        best.bow,
    )


def _why_lost(log: Log) -> str:
    if happened(log, Launched):
        return _(
            "No torpedo sank a ship. Aim at where she will be on a later turn, not where she is."
        )
    return _("You never fired. Point the boat ahead of a ship, click her, and choose a launch.")


SCRIPT = Script(
    _advise,
    N_(
        "Everything moves after you plot, and a torpedo is harmless in the turn it is fired. So"
        " always aim at where a ship will be."
    ),
    _why_lost,
)
