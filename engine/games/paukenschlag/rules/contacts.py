"""Finding the week's contacts, agreeing on their ways, and settling them (§5.5, §7, §14)."""

from msgspec.structs import replace

from engine.core.dice import Dice
from engine.core.errors import IllegalOrder, excerpt
from engine.games.paukenschlag.grid import rounds
from engine.games.paukenschlag.model.contact import Combatant, Contact, MakeUp, Merchants, Outcome
from engine.games.paukenschlag.model.events import (
    ActionBegan,
    ActionEnded,
    ContactBegan,
    ContactEnded,
    Noticed,
)
from engine.games.paukenschlag.model.grid import Grid, Piece
from engine.games.paukenschlag.model.orders import ChooseWays, Pursue
from engine.games.paukenschlag.model.plan import Plan
from engine.games.paukenschlag.model.state import Board, State
from engine.games.paukenschlag.model.units import Warship
from engine.games.paukenschlag.model.vocabulary import (
    AT_10,
    HOME,
    HUNTERS,
    SIDES,
    TASK_FORCE,
    WAYS,
    Side,
    Way,
    month_of,
)
from engine.games.paukenschlag.referee import Referee
from engine.games.paukenschlag.rules import convoys, losses, warships

NOTICES = 2  # The highest D10 on which boats learn of AT-10 or the task force (§14).


def _stack(ship: Warship) -> str:
    return TASK_FORCE if ship.duty == TASK_FORCE else ship.convoy


def find(referee: Referee) -> None:
    """Declare the zones where both sides are, and ask the German which he will pursue.

    There are no zones of control, so units meet only where they stop (§3.2).
    """
    state = referee.state
    afloat = [boat for boat in state.boats.values() if boat.status == "at sea"]
    for zone in sorted({boat.zone for boat in afloat}):
        boats = [boat for boat in afloat if boat.zone == zone]
        ships = [s for s in state.warships.values() if s.zone == zone and s.status == "at sea"]
        groups = [convoy.id for convoy in state.convoys.values() if convoy.zone == zone]
        if not ships and not groups:
            continue
        state.declared += (zone,)
        state.seen += [unit.id for unit in boats] + [unit.id for unit in ships]
        boats = [b for b in boats if b.sighted or (b.torpedoes and not b.refuelling)]
        for special in (AT_10, TASK_FORCE):
            present = special in groups or any(_stack(ship) == special for ship in ships)
            if boats and present and not _noticed(referee, special, zone):
                groups = [group for group in groups if group != special]
                ships = [ship for ship in ships if _stack(ship) != special]
        if boats and (ships or groups):
            hunted = any(warships.role_of(referee.plan, ship) in HUNTERS for ship in ships)
            forced = hunted and any(boat.sighted for boat in boats)
            units = tuple(b.id for b in boats), tuple(groups), tuple(s.id for s in ships)
            state.contacts.append(Contact(zone, *units, referee.plan.way, forced))
    if state.contacts:
        referee.ask("pursue", "submarine")


def _noticed(referee: Referee, group: str, zone: str) -> bool:
    if group in referee.state.convoys and referee.state.convoys[group].spotted:
        return True
    roll = referee.roll(10, "notice", group)
    referee.tell(Noticed(group, zone, roll, roll <= NOTICES))
    return roll <= NOTICES


def check_ways(board: Board, ways: dict[str, Way]) -> None:
    zones = [contact.zone for contact in board.contacts if not contact.agreed]
    for zone, way in ways.items():
        if zone not in zones or way not in WAYS:
            raise IllegalOrder("no-contact", "7", place=excerpt(zone))


def pursue(referee: Referee, order: Pursue) -> None:
    """In a forced contact that he does not pursue, only the boats that were sighted are caught."""
    state, kept = referee.state, []
    for contact in state.contacts:
        if contact.zone in order.zones:
            kept.append(replace(contact, way=order.zones[contact.zone]))
        elif contact.forced:
            sighted = tuple(boat for boat in contact.boats if state.boats[boat].sighted)
            kept.append(replace(contact, boats=sighted))
    state.contacts = kept
    if kept:
        referee.ask("ways", "escort")


def choose_ways(referee: Referee, side: Side, order: ChooseWays) -> None:
    state, usual = referee.state, referee.plan.way
    for n, contact in enumerate(state.contacts):
        way = order.ways.get(contact.zone, contact.way)
        if way == contact.way:
            state.contacts[n] = replace(contact, agreed=True)
        elif way == usual or side == "submarine":
            state.contacts[n] = replace(contact, way=usual, agreed=True)
        else:
            state.contacts[n] = replace(contact, way=way)
    if not all(contact.agreed for contact in state.contacts):
        referee.ask("ways", "submarine")


def begin(referee: Referee) -> None:
    """Set the first contact out on the operational grid. The boats begin on the surface."""
    state, contact = referee.state, referee.state.contacts[0]
    referee.tell(ContactBegan(contact))
    state.before, state.fought = state.tally, 0
    state.delegated = () if contact.way == "book" else SIDES
    groups = [state.convoys[unit] for unit in contact.convoys]
    spotted = tuple(convoy.id for convoy in groups if convoy.spotted)
    boats = tuple(
        Combatant(b.id, b.kind, b.crippled, b.sighted, b.torpedoes, True, spotted)
        for b in map(state.boats.__getitem__, contact.boats)
    )
    ships = tuple(
        Combatant(ship.id, ship.kind, ship.crippled, stack=_stack(ship))
        for ship in map(state.warships.__getitem__, contact.warships)
    )
    unweighed = [
        Merchants(c.id, (0,) * c.ships, c.speed, c.formation, convoys.heading(referee, c.id))
        for c in groups
    ]
    whole = MakeUp(contact.zone, month_of(state.turn), False, boats, ships, None, _cover(referee))
    state.grid = rounds.set_out(referee, "operational", whole, unweighed)


def _cover(referee: Referee) -> tuple[str, ...]:
    """The classes of the aircraft that search or wait to attack over the contact in hand."""
    state = referee.state
    over = (unit for unit in state.aircraft.values() if unit.zone == state.contacts[0].zone)
    cards = referee.charts.forces.aircraft
    # One that carries HF/DF takes bearings only while it searches (§9.4.3).
    return tuple(
        unit.kind
        for unit in over
        if unit.sortie in ("search", "both")
        or (unit.sortie == "attack" and not cards[unit.kind].hfdf)
    )


def play_grid(referee: Referee) -> None:
    """Play the grid until a seat is asked. When it is over, take up what came of it."""
    state, grid = referee.state, referee.state.grid
    assert grid
    rounds.play(referee, grid)
    if grid.question and grid.asked:
        referee.ask(grid.question, grid.asked)
        return
    state.grid = None
    if grid.level == "operational":
        state.actions = [_make_up(referee, grid, met) for met in grid.meetings]
    else:
        enter(referee, rounds.outcome(referee, state.actions[0], grid))


def _make_up(referee: Referee, grid: Grid, met: tuple[str, ...]) -> MakeUp:
    """Those who met, with what they had found on the operational grid (§7.2)."""
    pieces = [grid.pieces[unit] for unit in met]

    def combatant(p: Piece) -> Combatant:
        found = tuple(each for each in p.found if each in met)
        return Combatant(
            p.id, p.kind, p.crippled, p.detected, p.torpedoes, p.surfaced, found, p.stack
        )

    return MakeUp(
        zone=grid.zone,
        month=month_of(referee.state.turn),
        night=referee.roll(6, "night", grid.zone) <= referee.charts.figure("night"),
        boats=tuple(combatant(p) for p in pieces if p.side == "submarine"),
        warships=tuple(combatant(p) for p in pieces if p.side == "escort" and not p.ships),
        convoy=next((convoys.merchants(referee, p.id) for p in pieces if p.ships), None),
        aircraft=_cover(referee),
    )


def begin_action(referee: Referee) -> None:
    """Set the next action out on the tactical grid, or call both seats to its battle."""
    state = referee.state
    action, way = state.actions[0], state.contacts[0].way
    units = (tuple(unit.id for unit in each) for each in (action.boats, action.warships))
    convoy = action.convoy.id if action.convoy else ""
    referee.tell(ActionBegan(action.zone, way, action.night, next(units), next(units), convoy))
    if way == "battle":
        referee.ask("battle", *SIDES)
    else:
        state.grid = _tactical(referee, action)


def _tactical(referee: Referee, action: MakeUp) -> Grid:
    return rounds.set_out(referee, "tactical", action, [action.convoy] if action.convoy else [])


def by_the_book(plan: Plan, action: MakeUp, seed: int) -> Outcome:
    """What the computer makes of an action on the tactical grid, apart from any campaign."""
    referee = Referee(plan, State(Dice(seed), actions=[action], delegated=SIDES), [])
    grid = _tactical(referee, action)
    rounds.play(referee, grid)
    return rounds.outcome(referee, action, grid)


def enter(referee: Referee, outcome: Outcome) -> None:
    """Enter the outcome of the action in hand, however it was fought."""
    state = referee.state
    action = state.actions.pop(0)
    state.fought += 1
    scores = [(each.by, each.tons) for each in outcome.merchants]
    if action.convoy and outcome.merchants:
        losses.sink_merchants(referee, action.convoy.id, len(outcome.merchants), outcome.tons)
    for unit in outcome.crippled:
        if unit in state.boats:
            state.boats[unit] = replace(state.boats[unit], crippled=True)
        else:
            state.warships[unit] = replace(state.warships[unit], crippled=True)
    for unit in outcome.sunk:
        if unit in state.boats:
            losses.sink_boat(referee, unit)
        else:
            scores.append((outcome.credit.get(unit, ""), losses.sink_warship(referee, unit)))
    for unit in (each.id for each in action.boats):
        boat, own = state.boats[unit], [tons for by, tons in scores if by == unit]
        state.boats[unit] = replace(
            boat,
            torpedoes=boat.torpedoes - outcome.torpedoes.get(unit, 0),
            ships_sunk=boat.ships_sunk + len(own),
            tons_sunk=boat.tons_sunk + sum(own),
        )
        if boat.torpedoes and not state.boats[unit].torpedoes:  # §9.1
            state.boat_orders[unit] = replace(state.boat_orders[unit], destination=HOME)
    referee.tell(ActionEnded(action.zone, outcome))


def end(referee: Referee) -> None:
    state = referee.state
    now, before = state.tally, state.before
    totals = now.ships - before.ships, now.tons - before.tons, now.boats_lost - before.boats_lost
    referee.tell(ContactEnded(state.contacts.pop(0).zone, state.fought, *totals))
