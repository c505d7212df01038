"""When a rule matters, judged from one seat's view and events."""

from collections.abc import Sequence

from engine.games.submarino.model.events import Event, attacks, damage, searches, torpedoes
from engine.games.submarino.model.orders import DecisionKind
from engine.games.submarino.model.views import BoatView, ShipView, View
from engine.games.submarino.rules import asw, depth, gunnery, movement
from engine.games.submarino.rules.advanced import (
    aimed_fire,
    arming,
    hidden_torpedoes,
    hit_points,
    silent_running,
    sonar,
)

_TURNS_OF_RUN = 3  # A ship is worth a shot if a torpedo could reach her in so many turns.


class Occasion:
    """A seat that is asked for an order. `events` are those of this turn and the last.

    With a ship `in_hand`, a rule about giving orders matters only if it bears on her.
    """

    def __init__(self, view: View, events: Sequence[Event], in_hand: str = "") -> None:
        self.view = view
        self._events = [event for event in events if event.turn >= view.turn - 1]
        self._own = [s for s in view.ships.values() if s.side == view.viewer and s.in_play]
        self._ordered = [ship for ship in self._own if in_hand in ("", ship.name)]

    def _asked(self, kind: DecisionKind) -> bool:
        return self.view.decision is not None and self.view.decision.kind == kind

    def _saw(self, *kinds: type[Event]) -> bool:
        return any(isinstance(event, kinds) for event in self._events)

    def _boats(self) -> list[tuple[ShipView, BoatView]]:
        """The boats that are being plotted, but for any that is sunk in secret."""
        boats = [(ship, ship.boat) for ship in self._ordered if ship.boat and not ship.boat.lost]
        return boats if self._asked("plot-boats") else []

    def _boats_saw(self, kind: type[Event]) -> bool:
        return bool(self._boats()) and self._saw(kind)

    def _escorts(self) -> list[ShipView]:
        """The escorts, if it is their phase."""
        escorts = [ship for ship in self._ordered if ship.card.role == "escort"]
        return escorts if self._asked("move-escort") else []

    def _unmoved(self) -> list[ShipView]:
        """The escorts that have still to move, if it is their phase."""
        waiting = self.view.decision.ships if self.view.decision else ()
        return [ship for ship in self._escorts() if ship.name in waiting]

    def _targets(self) -> list[ShipView]:
        """The surface ships that a loaded tube could soon reach."""
        cards = self.view.charts.torpedoes
        return [
            enemy
            for ship, boat in self._boats()
            for speed in {cards[tube.torpedo].speed for tube in boat.tubes if tube.ready}
            for enemy in self.view.enemies_of(ship)
            if not enemy.is_boat and ship.pose.range_to(enemy.pose) <= _TURNS_OF_RUN * speed
        ]

    def throwers(self) -> set[str]:
        """The throwers of the escorts in hand, or else of those that hunt the boats in hand."""
        hunters = [enemy for ship, _boat in self._boats() for enemy in self.view.enemies_of(ship)]
        return {ship.card.thrower for ship in self._escorts() or hunters}

    def secret_sinking(self) -> bool:
        return any(ship.boat and ship.boat.lost for ship in self._own)

    def forced_up(self) -> bool:
        return self._saw(damage.ForcedUp)

    def collision(self) -> bool:
        return self._saw(damage.Collision)

    def dead_in_water(self) -> bool:
        return any(s.status == "dead in water" for s in self.view.ships.values())

    def void_attack(self) -> bool:
        closed = any(course.attacked for course in self.view.courses)
        return bool(self._escorts()) and (closed or self._saw(attacks.AttackVoid))

    def secret_damage(self) -> bool:
        bursts = (event for event in self._events if isinstance(event, attacks.WeaponsBurst))
        return self.view.viewer == "escort" and any(burst.secret for burst in bursts)

    def resting(self) -> bool:
        return any(asw.resting(self.view, ship) for ship in self._escorts())

    def spared(self) -> bool:
        attacked = [boat.attacked_turn for _ship, boat in self._boats()]
        if any(not asw.resting(self.view, ship) for ship in self._escorts()):
            attacked += [contact.attacked_turn for contact in self.view.enemy_contacts()]
        return self.view.turn - 1 in attacked

    def hunted(self) -> bool:
        """A boat that is forced up cannot take the advice to change her depth."""
        return any(
            ship.pose.range_to(enemy.pose) <= enemy.card.max_speed
            for ship, boat in self._boats()
            if not depth.forced_depth(self.view, ship, boat)
            for enemy in self.view.enemies_of(ship)
            if enemy.card.role == "escort" and enemy.status == "under way" and not ship.surfaced
        )

    def hit_points(self) -> bool:
        return hit_points.in_play(self.view) and any(s.hits for s in self.view.ships.values())

    def convoy_plots(self) -> bool:
        return self._asked("plot-convoy") and bool(self.view.decision and self.view.decision.turns)

    def hidden_movement(self) -> bool:
        return self.view.figures.hidden_boats and not self._asked("deploy")

    def aimed_fire(self) -> bool:
        return aimed_fire.in_play(self.view) and bool(self._targets())

    def dud(self) -> bool:
        matters = bool(self._targets()) or self._boats_saw(torpedoes.TorpedoDud)
        return matters and not arming.in_play(self.view)

    def arming(self) -> bool:
        matters = bool(self._targets()) or self._boats_saw(torpedoes.TorpedoUnarmed)
        return matters and arming.in_play(self.view)

    def shallow(self) -> bool:
        return any(target.card.role == "escort" for target in self._targets())

    def firing_depth(self) -> bool:
        return not self.view.figures.launch_diving and bool(self._targets())

    def boats_move_last(self) -> bool:
        """It comes as a ship closes, and not once an attack has been laid in this turn."""
        return not self.view.markers and any(
            enemy.is_boat and ship.pose.range_to(enemy.pose) <= 2 * movement.top_speed(ship)
            for ship in self._unmoved()
            for enemy in self.view.enemies_of(ship)
            if not enemy.surfaced
            and asw.weapons_of(self.view, ship)
            and not asw.resting(self.view, ship)
        )

    def _listening(self) -> bool:
        return self.view.figures.sonar and any(ship.equipment.sonar for ship in self._escorts())

    def sonar_speed(self) -> bool:
        return self._listening() and not sonar.in_play(self.view)

    def advanced_sonar(self) -> bool:
        return self._listening() and sonar.in_play(self.view)

    def star_shells(self) -> bool:
        able = any(gunnery.has_star_shells(self.view, ship) for ship in self._own)
        return (able and self._asked("plot-convoy")) or self._saw(searches.StarShell)

    def hidden_torpedoes(self) -> bool:
        return hidden_torpedoes.in_play(self.view) and bool(self._escorts() or self.view.torpedoes)

    def safe_depth(self) -> bool:
        return any(b.depth + s.card.dive_rate > s.card.safe_depth for s, b in self._boats())

    def emergency_power(self) -> bool:
        submerged = (ship for ship, _boat in self._boats() if not ship.surfaced)
        return any(movement.top_speed(ship) > ship.card.submerged_speed for ship in submerged)

    def silent_running(self) -> bool:
        submerged = any(not ship.surfaced for ship, _boat in self._boats())
        return submerged and silent_running.in_play(self.view)

    def speed_change(self) -> bool:
        ships = [*self._unmoved(), *(ship for ship, _boat in self._boats())]
        free = (ship for ship in ships if not ship.pace)
        return any(len(movement.speeds(self.view, s)) <= movement.top_speed(s) for s in free)
