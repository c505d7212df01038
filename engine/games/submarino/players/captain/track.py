"""The chances of one boat's place and depth."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from engine.core.adding import add_up
from engine.games.submarino.board.hexes import Hex, heading_toward, sides_between, turned
from engine.games.submarino.board.poses import Pose
from engine.games.submarino.board.sea import EXIT_HEADINGS
from engine.games.submarino.model.charts import Card
from engine.games.submarino.model.views import View
from engine.games.submarino.model.vocabulary import PERISCOPE_DEPTH
from engine.games.submarino.players.captain.chances import likeliest, normal, thinned
from engine.games.submarino.players.captain.habits import Habits, Situation, after, move_between
from engine.games.submarino.players.captain.sounding import Sounding
from engine.games.submarino.players.captain.stakes import Stakes, to_edge
from engine.games.submarino.rules import movement, sea, solo

KEPT = 90  # The most places that a map holds.
_SHARP = 12  # The most places from which her moves are worked out one by one.

Places = dict[Pose, float]


def centre_of(places: Places) -> Hex:
    """The middle of a map."""
    total = add_up(places.values())
    c = add_up(pose.bow.c * p for pose, p in places.items()) / total
    y = add_up(pose.bow.y * p for pose, p in places.items()) / total
    return Hex.at(round(c), round((y - (round(c) + 1) % 2) / 2))


@dataclass
class Track:
    """What is believed of one boat. It has no name if the boat is only suspected."""

    name: str
    places: Places
    sounding: Sounding
    news: int
    seen: bool = False
    pinged: int = -1
    launched: int = -1
    attacked: int = -1
    masked: int = -1  # The last turn in which charges probably hid her from sonar (§22.7).
    credit: float = 1.0  # How well the map has stood up to the searches since the last news.
    dashing: bool = False  # Whether it stands for a boat that runs for her exit on the surface.
    on_radar: bool = False
    pressed: bool = False  # Whether she began the turn in danger of an attack.
    speed: int | None = None
    pace: int = 0  # The speed at which she was last seen, which is remembered once she is lost.
    hidden_turns: int = 0
    datum: Hex | None = None  # Where she was when she was lost.
    start: Pose | None = None  # Where she began a move that has not been seen to end.
    power_spent: int = 0
    bound: Hex | None = None  # Where it is thought to be making for.
    habits: Habits = field(init=False)

    def __post_init__(self) -> None:
        self.habits = Habits(self.sounding.diver.leaving)

    @property
    def card(self) -> Card:
        return self.sounding.diver.card

    @property
    def depths(self) -> dict[int, float]:
        return self.sounding.depths

    @property
    def surfaced(self) -> bool:
        """Whether she is known to be on the surface."""
        return self.seen and [*self.depths] == [0]

    @property
    def shallow(self) -> float:
        return add_up(p for depth, p in self.depths.items() if depth <= PERISCOPE_DEPTH)

    @property
    def centre(self) -> Hex:
        return centre_of(self.places)

    @property
    def spread(self) -> float:
        centre = self.centre
        return add_up(pose.bow.distance(centre) * p for pose, p in self.places.items())

    def narrow_depth(self, least: int, most: int) -> None:
        """Keep only the guesses at her depth that lie between two limits, in feet."""
        self.sounding = self.sounding.between(least, most)

    def _situation(self, view: View, pose: Pose) -> Situation:
        card = self.card
        spare = max(0, movement.power_left(card, self.power_spent) - 1)
        cruising, top = (
            card.submerged_speed,
            min(card.emergency_speed, card.submerged_speed + spare),
        )
        if self.depths.get(0, 0.0) > 0.5:
            cruising = top = card.max_speed
        speeds = movement.speed_range(view.figures, self.speed, top)
        hurried = False
        if self.sounding.diver.leaving and (edge := Stakes(view, "submarine").way_out()):
            dash = to_edge(view, edge, pose.bow) / max(1, top) * (top - cruising)
            hurried = dash <= spare + 2
        hurried |= self.sounding.diver.leaving and self.pace > card.submerged_speed
        return Situation(pose, speeds, cruising, self.pressed, hurried, self.bound)

    def saw_move(self, view: View, start: Pose, end: Pose, speed: int) -> None:
        """Learn from a move that was seen from end to end."""
        self.habits.learn(self._situation(view, start), move_between(start, end), speed)
        self.speed, self.pace, self.start = speed, speed, None
        self.power_spent += movement.power_cost(self.card, not self.surfaced, speed)

    def _moves(self, view: View) -> Places:
        boat = view.ships.get(self.name)
        if boat and view.terms.solo == "submarine":
            odds = solo.hunted_boat_odds(view, boat)
            return {move_between(boat.pose, end): p for end, p in odds.items()}
        start = max(self.places, key=self.places.__getitem__)
        return self.habits.next_moves(self._situation(view, start))

    def outlook(self, view: View) -> tuple[Places, Places]:
        """Where she may be after her next move, and after the one beyond it.

        What is missing from a map is the chance that she has left the board.
        """
        moves = self._moves(view)
        few = normal(likeliest(moves, _SHARP))
        first = _moved(view, thinned(self.places, _SHARP), moves if self.seen else few)
        return first, _moved(view, thinned(first, _SHARP), few)

    def mass_near(self, at: Hex, reach: int) -> float:
        return add_up(p for pose, p in self.places.items() if pose.bow.distance(at) <= reach)

    def weigh(self, if_shallow: Callable[[Pose], float], if_deep: Callable[[Pose], float]) -> None:
        """Bayes' rule, given how likely the news is from each place, shallow or deep."""
        shallow = self.shallow
        odds = {pose: (p * if_shallow(pose), p * if_deep(pose)) for pose, p in self.places.items()}
        up, down = (add_up(each) for each in zip(*odds.values(), strict=True))
        places = {pose: shallow * a + (1 - shallow) * b for pose, (a, b) in odds.items()}
        self.credit *= add_up(places.values())
        self.places = normal(places) or self.places
        self.sounding = self.sounding.weighed(lambda d: up if d <= PERISCOPE_DEPTH else down)

    def drift(self, view: View) -> None:
        """Move the map of a boat that is hidden. Since the game goes on, she has not left."""
        if len(self.places) <= _SHARP and not self.dashing:
            self.pressed &= len(self.places) == 1
            start = max(self.places, key=self.places.__getitem__)
            places = _moved(view, self.places, self.habits.next_moves(self._situation(view, start)))
        else:
            places = self._drifted(view)
        self.hidden_turns += 1
        self.credit *= add_up(places.values()) if self.sounding.diver.leaving else 1.0
        self.places, self.speed = normal(thinned(normal(places), KEPT)) or self.places, None

    def _paces(self) -> dict[int, float]:
        """A boat that was last seen hurrying will probably go on so, while her power lasts."""
        card, surfaced = self.card, self.depths.get(0, 0.0)
        spent = self.power_spent + self.hidden_turns * movement.power_cost(card, True, self.pace)
        keen = 0.92 if self.sounding.diver.leaving else 0.4
        if self.pace <= card.submerged_speed or movement.power_left(card, spent) <= 1:
            keen = 0.0
        paces: dict[int, float] = defaultdict(float)
        paces[card.max_speed] += surfaced
        paces[card.submerged_speed] += (1 - surfaced) * (1 - keen)
        paces[self.pace] += (1 - surfaced) * keen
        return normal(paces)

    def lose(self, view: View) -> None:
        """She has gone from the board. If she did so on the move, the rest of it was unseen."""
        self.datum = next(iter(self.places)).bow
        if self.surfaced:
            self.pace = max(self.pace, self.card.max_speed - (not self.sounding.diver.leaving))
        if self.on_radar:  # §23.4.2: radar loses a boat that goes deep.
            self.weigh(lambda _: 0.1, lambda _: 1.0)
        if self.start:
            self.places, surfaced = {self.start: 1.0}, self.surfaced
            self.drift(view)
            self.sounding = self.sounding.next if surfaced else self.sounding
        self.seen = self.on_radar = False
        self.start, self.hidden_turns = None, 0

    def find_again(self, at: Hex) -> None:
        """The way that she has made since she was lost tells her pace, and the power it took."""
        if self.datum and self.hidden_turns:
            card, made = self.card, self.datum.distance(at)
            self.pace = min(card.max_speed, round(made / self.hidden_turns))
            if self.depths.get(0, 0.0) < 0.5:
                dash = min(self.pace, card.emergency_speed)
                self.power_spent += self.hidden_turns * movement.power_cost(card, True, dash)
        self.datum = None

    def _drifted(self, view: View) -> Places:
        paces = self._paces()
        edge = Stakes(view, "submarine").way_out()
        intent = 0.95 if self.dashing else 0.88 if edge else 0.4
        places: Places = defaultdict(float)
        for (bow, heading), p in self.places.items():
            wanted = heading_toward(bow, self.bound) if self.bound else heading
            if edge:
                wanted = min(EXIT_HEADINGS[edge], key=partial(sides_between, heading))
            courses = (
                (wanted, intent),
                (heading, (1 - intent) / 2),
                (turned(heading, 1), (1 - intent) / 4),
                (turned(heading, -1), (1 - intent) / 4),
            )
            for course, chance in courses:
                for pace, share in paces.items():
                    places[Pose(bow.step(course, pace), course)] += p * chance * share
        return _on_the_board(view, places)


def _moved(view: View, places: Places, moves: Places) -> Places:
    ends: Places = defaultdict(float)
    for pose, p in places.items():
        for move, share in moves.items():
            ends[after(pose, move)] += p * share
    return _on_the_board(view, ends)


def _on_the_board(view: View, places: Places) -> Places:
    """A move into a wall is not made, so its chance goes to the others. One by an exit is lost."""
    board = view.terms.board
    if not board.walls and not board.exits:
        return dict(places)
    gone = add_up(p for pose, p in places.items() if sea.exits(board, "submarine", pose.bow))
    kept = {pose: p for pose, p in places.items() if not sea.off_limits(board, pose.bow)}
    staying = max(0.0, add_up(places.values()) - gone)
    return {pose: p * staying for pose, p in normal(kept).items() if staying}
