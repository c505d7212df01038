"""The diagrams of each topic. Every hex in them is worked out by the rules and the charts."""

from collections.abc import Callable

from engine.games.submarino.board.hexes import HEADINGS, Hex, heading_toward
from engine.games.submarino.board.plots import steps_of
from engine.games.submarino.board.poses import Pose
from engine.games.submarino.board.sight import ARCS, Arc, arc_of, blocks
from engine.games.submarino.board.spots import BEARINGS, Spot, facing
from engine.games.submarino.files.charts import built_in_charts
from engine.games.submarino.model.charts import Charts
from engine.games.submarino.model.scenario import CONVOY_SPEEDS
from engine.games.submarino.model.vocabulary import Weapon
from engine.games.submarino.rules import asw, convoy, detonation, launches, sighting
from engine.games.submarino.rules.advanced import patterns, sonar
from ui.games.submarino.board.art import Look
from ui.games.submarino.diagrams.diagram import Counter, Diagram, Sight, Tint, Zone
from ui.games.submarino.diagrams.key import counters_key
from ui.games.submarino.sheets.diagrams import hexes_of
from ui.games.submarino.words.names import capitalised, term
from ui.games.submarino.words.plots import coded, launches_text, move_words, plot_text
from ui.words.language import _

SHIP = Pose(Hex.at(38, 26), 6)  # Where the ship that a diagram is about starts.
SLANTED = Pose(SHIP.bow, 1)  # For a long diagram, since the page has more width than height.
FREIGHTER_CLASS = "C-2"
_DESTROYER = Look("", "Britain", "destroyer")
_FRIGATE = Look("", "Britain", "frigate")
_FREIGHTER = Look("", "United States", "freighter")
_BOAT = Look("", "Germany", "boat-german")
_FIELD = 16  # In hexes: far enough to run off the edge of any diagram.


def _move(caption: str, look: Look, plot: str) -> Diagram:
    """A ship where she starts, and her outline where a plot ends, as on the board."""
    track = SHIP.track(steps_of(plot))
    ends = Counter(look, SHIP), Counter(look._replace(state="ghost"), track[-1])
    return Diagram(caption, ends, tuple(track))


def _headings(_charts: Charts) -> list[Diagram]:
    zones = tuple(Zone((SHIP.bow.step(way, 2),), letter=str(way)) for way in HEADINGS)
    caption = _("The six headings. This ship heads 6.")
    return [Diagram(caption, (Counter(_DESTROYER, SHIP),), zones=zones)]


def _turning(_charts: Charts) -> list[Diagram]:
    pivot = _move(_("Her stern swings out."), _DESTROYER, "R")
    return [
        pivot._replace(zones=(Zone((pivot.course[-1].stern,)),)),
        _move(_("A turn in mid-move."), _DESTROYER, "2R2"),
        _move(_("Her tightest turn."), _DESTROYER, "1R1R1R2"),
    ]


def _plots(_charts: Charts) -> list[Diagram]:
    return [_move(coded(move_words(plot), plot), _BOAT, plot) for plot in ("L3", "1R2", "3L")]


def _convoy_plots(_charts: Charts) -> list[Diagram]:
    plots = convoy.simple_plots(CONVOY_SPEEDS["fast"])
    return [_move(plot_text(plot), _FREIGHTER, plot) for plot in plots]


def _run(charts: Charts, plot: str, boat: Pose = SHIP) -> tuple[Spot, ...]:
    return tuple(launches.launch_track(charts, boat, launches.parse_launch(plot)))


def _launch_text(plot: str) -> str:
    return launches_text([launches.parse_launch(plot)])


def _launching(charts: Charts) -> list[Diagram]:
    boat, rows = (Counter(_BOAT, SHIP),), hexes_of(charts.tables["tubes"], SHIP)
    firsts = tuple(Zone(tuple(hexes), letter=letter) for letter, hexes in rows.items())
    run = _run(charts, "CL6", SLANTED)
    counted = (Zone((spot.at,), letter=str(n)) for n, spot in enumerate(run[1:-1], 1))
    caption = _("{plot} starts in C, turns left and runs six hexes.")
    return [
        Diagram(_("The hexes in which a torpedo may start."), boat, zones=firsts),
        Diagram(
            caption.format(plot=_launch_text("CL6")),
            (Counter(_BOAT, SLANTED),),
            zones=(*counted, Zone((run[-1].at,))),
            runs=(run,),
        ),
    ]


def _attitudes(charts: Charts) -> list[Diagram]:
    ship, rows = (Counter(_FREIGHTER, SHIP),), hexes_of(charts.tables["attitudes"], SHIP)
    card = charts.classes.get(FREIGHTER_CLASS) or built_in_charts().classes[FREIGHTER_CLASS]
    around = [at for hexes in rows.values() for at in hexes]
    numbers = {at: detonation.attitude(charts, SHIP, at) for at in around}
    needs = {at: detonation.hit_number(charts, card, n, False) for at, n in numbers.items()}
    best = max(needs.values(), default=0)
    ways = {at: heading_toward(at, min(SHIP.hexes, key=at.distance)) for at in around}
    runs = tuple((Spot(at.step(way, -1), way),) for at, way in ways.items())
    return [
        Diagram(
            _("The attitude, by the hex that it comes from."),
            ship,
            zones=tuple(Zone((at,), letter=str(n)) for at, n in numbers.items()),
            runs=runs,
        ),
        Diagram(
            _("A deep torpedo hits a {name} freighter on this roll or less.").format(
                name=card.name
            ),
            ship,
            zones=tuple(
                Zone((at,), "good" if need == best else "lit", str(need))
                for at, need in needs.items()
            ),
            runs=runs,
        ),
    ]


def _duds(charts: Charts) -> list[Diagram]:
    ships = Counter(_BOAT, SHIP), Counter(_FREIGHTER, Pose(_run(charts, "C5")[-1].at, 5))

    def shot(caption: str, plot: str, tint: Tint) -> Diagram:
        run = _run(charts, plot)
        zones = (Zone(tuple(spot.at for spot in run[1:]), tint),)
        return Diagram(caption.format(plot=_launch_text(plot)), ships, zones=zones, runs=(run,))

    return [
        shot(_("{plot} reaches her in the launch turn, so a hit is a dud."), "C5", "closed"),
        shot(_("{plot} stops short, and is armed when it runs on next turn."), "C3", "good"),
    ]


def _attack(caption: str, charts: Charts, weapon: Weapon, plot: str = "0") -> Diagram:
    """Every hex that a weapon reaches in the course of a move, with the escort at its end."""
    track = SHIP.track(steps_of(plot))
    reached = (at for n in range(len(track)) for at in asw.field_of_fire(charts, weapon, track, n))
    look = _DESTROYER if weapon == "charges" else _FRIGATE
    zone = Zone(tuple(dict.fromkeys(reached)), weapon=weapon)
    return Diagram(caption, (Counter(look, track[-1]),), tuple(track), (zone,))


def _charges(charts: Charts) -> list[Diagram]:
    return [
        _attack(_("A straight run of four hexes."), charts, "charges", "4"),
        _attack(
            _("In a turn, the hex that her stern swings out of gets no charge."),
            charts,
            "charges",
            "2R3",
        ),
    ]


def _kguns(charts: Charts) -> list[Diagram]:
    return [
        _attack(_("The hexes in reach from one place."), charts, "kgun"),
        _attack(_("The hexes in reach during a move of three."), charts, "kgun", "3"),
    ]


def _throwers(charts: Charts) -> list[Diagram]:
    return [
        _attack(_("A hedgehog lands in one of these hexes."), charts, "hedgehog"),
        _attack(_("A squid's counters land in any of these."), charts, "squid"),
    ]


def _keeping_clear(_charts: Charts) -> list[Diagram]:
    steps = steps_of("2R3")
    closed = asw.closed_hexes([asw.course_of("", SHIP, steps, attacked=True)], [])
    track = SHIP.track(steps)
    caption = _("Another escort that enters a red hex spoils this ship's attack.")
    zones = (Zone(tuple(closed), "closed"),)
    return [Diagram(caption, (Counter(_DESTROYER, track[-1]),), tuple(track), zones)]


def _arcs(charts: Charts) -> list[Diagram]:
    degrees, ship = charts.tables["gun-arcs"], SLANTED

    def arc(*hexes: Hex) -> Arc:
        return arc_of(ship, hexes, degrees.number("forward"), degrees.number("aft"))

    sea = [at for at in ship.bow.within(_FIELD) if at not in ship.hexes]
    tints: dict[Arc, Tint] = {"forward": "good", "broadside": "plain", "aft": "lit"}
    fields = tuple(Zone(tuple(at for at in sea if arc(at) == a), tints[a]) for a in ARCS)
    places = ship.walk("6666"), ship.walk("33333"), ship.walk("445"), ship.walk("222")
    return [
        Diagram(
            _("The fields of fire. A target that lies partly in two is on the broadside."),
            (Counter(_DESTROYER, ship),),
            fields=fields,
            tags=tuple((at, capitalised(term(arc(at)))) for at in places),
        )
    ]


def _lines_of_sight(_charts: Charts) -> list[Diagram]:
    target = Pose(SHIP.walk("11122"), 6)

    def past(between: Pose) -> Diagram:
        blocked = blocks(SHIP, target, between)
        caption = _("The freighter blocks the line.") if blocked else _("The line is clear.")
        ships = Counter(_DESTROYER, SHIP), Counter(_FREIGHTER, between), Counter(_BOAT, target)
        zones = (Zone(between.hexes, "closed" if blocked else "lit"),)
        return Diagram(caption, ships, zones=zones, sight=Sight(SHIP, target, blocked))

    return [past(Pose(SHIP.walk(walk), 6)) for walk in ("12", "223")]


def _star_shell(_charts: Charts) -> list[Diagram]:
    shell = SHIP.walk("1112")
    # A boat that points at the shell from a hex is lit exactly if that hex is.
    lit = (at for at in shell.within(3) if sighting.lit([shell], _pointing(at, shell)))
    boat = Counter(_BOAT, Pose(shell.step(2), 5))
    caption = _("A boat is seen if either of her hexes is lit.")
    ships = Counter(_DESTROYER, SHIP), boat
    return [Diagram(caption, ships, zones=(Zone(tuple(lit)),), star_shells=(shell,))]


def _pointing(at: Hex, toward: Hex) -> Pose:
    return Pose(at, heading_toward(at, toward))


def _twelve_directions(_charts: Charts) -> list[Diagram]:
    runs = tuple(tuple(facing(SHIP.bow, bearing).line(3)) for bearing in range(BEARINGS))
    ends = tuple(at for run in runs if run[-1].skew for at in run[-1].hexes)
    caption = _("A torpedo on an edge can strike a ship in either of the lit hexes.")
    return [Diagram(caption, (), zones=(Zone(ends),), runs=runs)]


def _sweep(charts: Charts) -> list[Diagram]:
    ship = SHIP
    swept = tuple(at for at in ship.bow.within(_FIELD) if sonar.in_quadrant(charts, ship, at))
    caption = _("A sweep covers the lit hexes, as far as its range.")
    tags = ((ship.walk("6666"), _("Sweep")),)
    return [Diagram(caption, (Counter(_FRIGATE, ship),), fields=(Zone(swept),), tags=tags)]


def _pattern(charts: Charts) -> list[Diagram]:
    plot = "B7/30L15"
    launch = launches.parse_launch(plot)
    first = launches.launch_track(charts, SLANTED, launch)[0]
    run = tuple(patterns.course(first, patterns.legs_of(launch), 76))
    caption = _("The run of {plot}.").format(plot=_launch_text(plot))
    return [Diagram(caption, (Counter(_BOAT, SLANTED),), runs=(run,))]


# By the first section of a topic.
DIAGRAMS: dict[str, Callable[[Charts], list[Diagram]]] = {
    "2.1": _headings,
    "2.2": counters_key,
    "6": _turning,
    "7": _plots,
    "7.6": _convoy_plots,
    "11": _launching,
    "13": _attitudes,
    "13.8": _duds,
    "15.4": _charges,
    "15.4.9": _keeping_clear,
    "15.5": _kguns,
    "15.6": _throwers,
    "17": _arcs,
    "18": _lines_of_sight,
    "25": _star_shell,
    "36": _twelve_directions,
    "44": _sweep,
    "51.3": _pattern,
}
