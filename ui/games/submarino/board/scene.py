"""What lies on the board. A scene is made from one view, and moved on by that viewer's events."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from pygame import Rect

from engine.games.submarino.board import spots
from engine.games.submarino.board.hexes import Hex
from engine.games.submarino.board.poses import Pose
from engine.games.submarino.model.charts import Card
from engine.games.submarino.model.events import (
    Event,
    attacks,
    battle,
    damage,
    moves,
    searches,
    torpedoes,
)
from engine.games.submarino.model.state import Marker
from engine.games.submarino.model.views import View
from engine.games.submarino.model.vocabulary import DEPTH_CHARGES, IN_PLAY, SIDES, Status
from engine.games.submarino.rules.advanced import arming, hidden_torpedoes
from ui.games.submarino.board.art import Look, State, look_of
from ui.games.submarino.board.camera import Spot
from ui.games.submarino.board.runs import place_of
from ui.games.submarino.board.sea import Chart, chart_of
from ui.games.submarino.words.goals import scored

_FATES: dict[type[Event], Status] = {
    damage.Stopped: "dead in water",
    damage.Sunk: "sunk",
    moves.Exited: "exited",
}
_FIRST_DAMAGE = 0.3  # How a hit shows on a counter, until the next view gives the true share.
_USED_UP = (
    torpedoes.TorpedoHit,
    torpedoes.TorpedoDud,
    torpedoes.TorpedoSpent,
    torpedoes.TorpedoExploded,
    torpedoes.TorpedoFailed,
    torpedoes.TorpedoUnarmed,
    torpedoes.TorpedoFoxed,
)


@dataclass
class Piece:
    """A ship's counter. `glide` is its bow and angle while it is between two poses."""

    name: str
    nation: str
    card: Card
    pose: Pose
    status: Status = "under way"
    surfaced: bool = True
    depth: int | None = None
    ablaze: bool = False
    foxer: bool = False
    damage: float = 0.0  # What the viewer knows that she has lost, as a share of her strength.
    glide: tuple[Spot, float] | None = None
    fading: float = 0.0

    def look(self, named: bool = True) -> Look:
        state: State = "afloat" if self.surfaced else "submerged"
        return look_of(
            self.name if named else "",
            self.nation,
            self.card,
            "stopped" if self.status == "dead in water" else state,
        )


@dataclass
class Runner:
    """A torpedo's counter."""

    pose: Pose
    shallow: bool
    type: str
    wake: list[Spot] = field(default_factory=list)
    glide: Spot | None = None
    skew: int = spots.ROW
    hidden: bool = False
    launch_turn: int | None = None  # This and the hex that it left are None if they are not known.
    origin: Hex | None = None

    @property
    def spot(self) -> spots.Spot:
        return spots.Spot(*self.pose, self.skew)

    @property
    def place(self) -> Spot:
        return self.glide or place_of(self.spot)

    def run(self, path: list[spots.Spot]) -> None:
        last = path[-1]
        self.pose, self.skew, self.glide = Pose(last.at, last.heading), last.skew, None
        self.wake = [*map(place_of, path)]


@dataclass
class Scene:
    chart: Chart
    pieces: dict[str, Piece] = field(default_factory=dict)
    runners: dict[int, Runner] = field(default_factory=dict)
    markers: list[Marker] = field(default_factory=list)
    star_shells: list[Hex] = field(default_factory=list)
    last_seen: dict[str, tuple[Piece, int]] = field(default_factory=dict)
    wakes: dict[str, list[Hex]] = field(default_factory=dict)
    known: dict[str, tuple[str, Card]] = field(default_factory=dict)
    viewer: str = "public"
    own_boats: set[str] = field(default_factory=set)  # The viewer sees them even when hidden.
    leavers: dict[str, list[str]] = field(default_factory=dict)  # By side, if not all may exit.
    quarry: list[str] = field(default_factory=list)  # What the boats are after, on the first turn.
    hides_torpedoes: bool = False
    acoustic: frozenset[str] = frozenset()  # The types of torpedo that home.
    early: set[str] = field(default_factory=set)  # §42.2: the ships whose throws go off next.
    arms_by_run: bool = False  # Whether a torpedo arms by §39, and not by §13.8.
    scored: bool = True  # Whether victory points matter in this battle.
    drafted: frozenset[Hex] | None = None  # While an escort plans, the hexes that she will attack.
    foremost: tuple[str, ...] = ()  # The ship in hand and her target, which nothing may hide.
    depths: dict[str, str] = field(default_factory=dict)  # How deep each enemy boat can be.
    haunts: dict[str, Rect] = field(default_factory=dict)  # The hexes round a hidden boat's area.

    def unarmed(self, event: torpedoes.OneDieTry | torpedoes.TwoDiceTry) -> bool:
        """Whether the viewer can tell, before any roll, that a torpedo's hit would be a dud."""
        runner = self.runners.get(event.torpedo)
        if not runner or runner.launch_turn is None:
            return False
        turns = event.turn - runner.launch_turn
        if not self.arms_by_run:
            return not turns
        return bool(runner.origin and not arming.has_armed(turns, runner.origin.distance(event.at)))

    @property
    def boat_in_hand(self) -> str:
        return next((name for name in self.foremost[:1] if name in self.own_boats), "")

    def is_enemy(self, piece: Piece) -> bool:
        """Whether a ship is against the viewer. An onlooker has no enemy."""
        if piece.card.role == "submarine":
            return self.viewer in SIDES and piece.name not in self.own_boats
        return self.viewer == "submarine"

    def bursting(self) -> list[Marker]:
        """The counters that the next burst sets off."""
        thrown = [m for m in self.markers if m.ship in self.early and m.weapon not in DEPTH_CHARGES]
        return thrown if self.early else self.markers

    def boats(self) -> list[Piece]:
        afloat = (piece for piece in self.pieces.values() if piece.status in IN_PLAY)
        return [piece for piece in afloat if piece.card.role == "submarine"]

    def meet(self, view: View) -> None:
        """Learn the looks of the ships in a view, so that events can bring them on."""
        self.known |= {contact.ship: (contact.nation, contact.card) for contact in view.contacts}
        self.known |= {ship.name: (ship.nation, ship.card) for ship in view.ships.values()}
        self.viewer = view.viewer
        self.own_boats |= {ship.name for ship in view.ships.values() if ship.boat}

    def hexes(self) -> list[Hex]:
        """The hexes that the camera should frame: those of the ships in play or last seen."""
        afloat = [p for p in self.pieces.values() if p.status in IN_PLAY]
        shown = afloat + [piece for piece, _ in self.last_seen.values()] or self.pieces.values()
        return [at for piece in shown for at in piece.pose.hexes]

    def trace(self, events: Iterable[Event]) -> None:
        """Show the wakes of each ship's latest move among some events."""
        turns: dict[str, int] = {}
        for event in events:
            if (
                isinstance(event, (moves.Sailed, moves.Moved))
                and turns.setdefault(event.ship, event.turn) != event.turn
            ):
                turns[event.ship] = event.turn
                self.wakes.pop(event.ship, None)
            if isinstance(event, moves.Sailed):
                self._extend_wake(event)

    def _extend_wake(self, event: Event) -> None:
        wake = self.wakes.get(event.ship, [])
        joined = wake if wake[-1:] == [event.path[0].bow] else []
        self.wakes[event.ship] = joined + [pose.bow for pose in event.path]

    def apply(self, event: Event) -> None:
        if isinstance(event, torpedoes.TorpedoEvent):
            self._apply_to_torpedo(event)
        elif (
            isinstance(event, (battle.Placed, searches.Sighted, damage.Sunk))
            and event.ship not in self.pieces
        ):
            self._bring_on(event)
        self._apply_to_water(event)
        if piece := self.pieces.get(event.ship):
            self._apply_to_ship(event, piece)

    def _bring_on(self, event: battle.Placed | searches.Sighted | damage.Sunk) -> None:
        if event.ship in self.known:
            surfaced = not isinstance(event, damage.Sunk) and event.surfaced
            self.pieces[event.ship] = Piece(
                event.ship, *self.known[event.ship], event.path[-1], surfaced=surfaced
            )
            self.last_seen.pop(event.ship, None)

    def _apply_to_ship(self, event: Event, piece: Piece) -> None:
        piece.status = _FATES.get(type(event), piece.status)
        if isinstance(event, moves.Sailed):
            piece.pose, piece.glide = event.path[-1], None
            self._extend_wake(event)
        elif isinstance(event, (moves.Surfaced, moves.Submerged)):
            piece.surfaced = isinstance(event, moves.Surfaced)
        elif isinstance(event, moves.DepthChanged):
            piece.depth = event.depth
        elif isinstance(event, damage.Damaged) or (
            isinstance(event, torpedoes.TorpedoExploded) and piece.card.role != "submarine"
        ):
            piece.ablaze, piece.damage = True, max(piece.damage, _FIRST_DAMAGE)
        elif isinstance(event, damage.UnderWay):
            piece.pose, piece.status = event.path[-1], "under way"
        elif isinstance(event, (torpedoes.FoxerOut, torpedoes.FoxerIn)):
            piece.foxer = isinstance(event, torpedoes.FoxerOut)
        elif isinstance(event, searches.ContactLost) and event.ship not in self.own_boats:
            self.last_seen[event.ship] = self.pieces.pop(event.ship), event.turn

    def _apply_to_torpedo(self, event: torpedoes.TorpedoEvent) -> None:
        number = event.torpedo
        if isinstance(event, torpedoes.TorpedoShown):
            launched = isinstance(event, torpedoes.Launched)
            self.runners[number] = Runner(
                event.path[-1],
                event.shallow,
                event.type,
                skew=event.spots[-1].skew,
                hidden=self.hides_torpedoes and launched,
                launch_turn=event.turn if launched else None,
                origin=event.at if launched else None,
            )
        elif isinstance(event, torpedoes.TorpedoTrack) and (runner := self.runners.get(number)):
            runner.run(event.spots)
        elif type(event) in _USED_UP:
            self.runners.pop(number, None)

    def _apply_to_water(self, event: Event) -> None:
        if isinstance(event, attacks.WeaponsLaid):
            heavy = isinstance(event, attacks.FiredHeavy)
            marker = Marker(event.weapon, event.ship, event.at, event.depth, heavy)
            self.markers += [marker] * event.count
        elif isinstance(event, attacks.AttackVoid):
            self.markers = [marker for marker in self.markers if marker.ship != event.ship]
        elif isinstance(event, attacks.ThrownEarly):
            self.early.add(event.ship)
        elif isinstance(event, attacks.WeaponsBurst):
            gone = self.bursting()
            self.markers, self.early = [m for m in self.markers if m not in gone], set()
        elif isinstance(event, searches.StarShell):
            self.star_shells.append(event.at)
        elif isinstance(event, searches.StarShellsOut):
            self.star_shells = []
        elif isinstance(event, moves.Exited):
            self.last_seen.pop(event.ship, None)


def _quarry(view: View) -> list[str]:
    """The merchants and capital ships in sight, or else any enemy, while the boats first plot."""
    plotting = view.decision is not None and view.decision.kind == "plot-boats"
    if not (plotting and view.turn == view.terms.first_turn):
        return []
    enemies = [ship for ship in view.ships.values() if ship.side != view.viewer]
    prizes = [ship for ship in enemies if ship.card.role in ("merchant", "capital")]
    return [ship.name for ship in prizes or enemies]


def scene_of(view: View) -> Scene:
    terms = view.terms
    scene = Scene(chart_of(view.sea, terms.board, view.charts, terms.light == "night"))
    scene.hides_torpedoes = hidden_torpedoes.in_play(view)
    scene.arms_by_run, scene.scored = arming.in_play(view), scored(view)
    scene.acoustic = frozenset(name for name, card in view.charts.torpedoes.items() if card.homes)
    for way in terms.board.exits:
        ships = [ship for ship in view.ships.values() if ship.side == way.side]
        if not all(ship.may_leave for ship in ships):
            scene.leavers[way.side] = [ship.name for ship in ships if ship.may_leave]
    scene.meet(view)
    scene.quarry = _quarry(view)
    for ship in view.ships.values():
        depth = ship.boat.depth if ship.boat else None
        scene.pieces[ship.name] = Piece(
            ship.name,
            ship.nation,
            ship.card,
            ship.pose,
            ship.status,
            ship.surfaced,
            depth,
            ship.ablaze,
            bool(ship.foxer),
            min(1, ship.hits / (10 * ship.card.strength)),
        )
    for contact in view.enemy_contacts():
        if not contact.on_board:
            piece = Piece(contact.ship, contact.nation, contact.card, contact.pose, surfaced=False)
            scene.last_seen[contact.ship] = piece, contact.turn
    for torpedo in view.torpedoes:
        guidance = view.guidance.get(torpedo.number)
        scene.runners[torpedo.number] = Runner(
            Pose(torpedo.at, torpedo.heading),
            torpedo.shallow,
            torpedo.type,
            skew=torpedo.skew,
            hidden=bool(guidance and guidance.hidden),
            launch_turn=torpedo.launch_turn,
            origin=guidance.origin if guidance else None,
        )
    scene.markers, scene.star_shells = list(view.markers), list(view.star_shells)
    return scene
