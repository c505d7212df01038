"""The game for two to six players (§3 to §14). Each step ends by asking, or takes the next step."""

from collections.abc import Mapping, Sequence

from engine.core.game import Seat
from engine.games.atlantic_storm import events, fighting
from engine.games.atlantic_storm.cards import SPECIAL, SUITS
from engine.games.atlantic_storm.model import Ask, Battle
from engine.games.atlantic_storm.orders import (
    Cancel,
    ChooseConvoy,
    Declare,
    Delay,
    Discard,
    Order,
    Play,
    Refuel,
    Share,
    Skip,
)
from engine.games.atlantic_storm.referee import Referee
from engine.games.cards import piles


class GroupMatch(Referee):
    def begin(self, leader: Seat = "") -> None:
        """Cut for the lead, unless the last game has decided it, and deal (§3)."""
        state, seats = self.state, self.set_up.seats
        self.next_round()
        cuts = {}
        if not leader:
            cuts = dict(zip(seats, self.shuffled("cut", self.deck.convoys), strict=False))
            leader = min(cuts, key=lambda seat: self.deck.convoys[cuts[seat]].number)
        state.game, state.number = state.game + 1, 0
        state.convoys = self.shuffled("convoys", self.deck.convoys)
        state.stocks, state.discards = {"": self.shuffled("forces", self.deck.forces)}, {"": []}
        state.hands, state.won = {seat: [] for seat in seats}, {seat: [] for seat in seats}
        state.shown = []
        self.tell(events.Begun(state.game, leader, cuts))
        self._open_battle(leader)

    def carry_out(self, seat: Seat, order: Order, undoable: bool) -> None:
        ask, battle = self.state.ask, self.battle
        assert ask
        match order:
            case ChooseConvoy(convoy):
                self._sail(convoy)
            case Declare(suits):
                battle.declared = tuple(suit for suit in SUITS if suit in suits)
                self.tell(events.Declared(seat, battle.declared))
                self._next_turn()
            case Delay(card):
                self._give_up(seat, [card])
                battle.delayed = {**battle.delayed, seat: card}
                battle.waiting = (*battle.waiting[1:], seat)
                self.tell(events.Delayed(seat, card))
                self._next_turn()
            case Share(shares):
                self._share(shares)
            case _ if ask.question == "turn":
                self._take_turn(seat, order)
            case _ if ask.question == "storm":
                self._strike(seat, order)
            case _:
                self._refuel(ask, order)

    def may_undo(self, seat: Seat) -> bool:
        """A leader may change the suit until a card is laid."""
        return self.state.ask == Ask(seat, "turn") and self.record[-1] == events.Declared(
            seat, self.battle.declared
        )

    def undo(self) -> None:
        self.record.pop()
        self.battle.declared = ()
        self.state.ask = Ask(self.battle.leader, "suit")

    def _fill_hands(self, first: Seat) -> None:
        """Fill every hand from the stock, in the order of play from `first` (§5)."""
        for seat in piles.round_from(self.set_up.seats, first):
            holding = self.holding(seat)
            if cards := self.draw("", holding.limit - holding.cards):
                self.state.hands[seat] += cards
                self.tell(events.Drew(seat, len(cards)))
                self.tell(events.Dealt(seat, tuple(cards)))

    def _give_up(self, seat: Seat, cards: Sequence[str]) -> None:
        state = self.state
        state.hands[seat] = [card for card in state.hands[seat] if card not in cards]
        state.shown = [card for card in state.shown if card not in cards]

    def _open_round(self, battle: Battle) -> None:
        self.next_round()
        self._fill_hands(battle.leader)
        battle.waiting = piles.round_from(self.set_up.seats, battle.leader)
        battle.another_lap = self.set_up.players == 2
        self.state.battle, self.state.ask = battle, Ask(battle.leader, "suit")

    def _open_battle(self, leader: Seat) -> None:
        state = self.state
        state.number += 1
        self._open_round(Battle(leader))
        if "convoy-choice" in self.set_up.rules:
            state.offered = piles.take(state.convoys, 2)
            self.tell(events.Offered(leader, tuple(state.offered)))
            state.ask = Ask(leader, "convoy")
        else:
            self._sail(state.convoys.pop())

    def _sail(self, convoy: str) -> None:
        state, battle = self.state, self.battle
        battle.convoy, state.offered = convoy, []
        self.tell(events.Sailed(state.number, convoy, battle.leader))
        state.ask = Ask(battle.leader, "suit")

    def _next_turn(self) -> None:
        battle = self.battle
        if not battle.waiting and battle.another_lap:  # §13
            self._fill_hands(battle.leader)
            battle.waiting = piles.round_from(self.set_up.seats, battle.leader)
            battle.another_lap = False
        if not battle.waiting:
            self._resolve()
            return
        seat = battle.waiting[0]
        if seat in battle.skipped:
            battle.skipped = tuple(each for each in battle.skipped if each != seat)
            self.tell(events.Missed(seat, "storm"))
        elif not self.state.hands[seat]:
            self.tell(events.Missed(seat, "no-cards"))
        else:
            self.state.ask = Ask(seat, "turn")
            return
        self._end_turn(seat)

    def _take_turn(self, seat: Seat, order: Order) -> None:
        if isinstance(order, Play):
            self._play(seat, order)
        elif isinstance(order, Discard):
            self._give_up(seat, order.cards)
            self.discard(order.cards)
            self.tell(events.Discarded(seat, order.cards))
        else:
            self.tell(events.Waived(seat, self.battle.delayed[seat]))
        self._end_turn(seat)

    def _play(self, seat: Seat, play: Play) -> None:
        battle, deck = self.battle, self.deck
        self._give_up(seat, play.cards)
        force = fighting.force_of(deck, seat, play)
        storm = next((card for card in play.cards if deck.forces[card].role == "storm"), "")
        self.tell(events.Played(seat, force, storm))
        if storm:
            battle.storm, battle.storm_holder = storm, seat
        if force:
            for card, victim in fighting.victims(deck, force, battle.forces):
                self.destroy(seat, card, victim)
            battle.forces = (*(each for each in battle.forces if each.cards), force)

    def _end_turn(self, seat: Seat) -> None:
        battle = self.battle
        battle.waiting = battle.waiting[1:]
        if seat in battle.delayed:
            self.clear([battle.delayed[seat]])
            battle.delayed = {each: card for each, card in battle.delayed.items() if each != seat}
        if battle.storm_holder == seat:
            self._roll_storm(seat)
        else:
            self._next_turn()

    def _roll_storm(self, seat: Seat) -> None:
        """The holder of a storm strikes with it, or passes it to the next player (§9)."""
        battle, roll = self.battle, self.roll("storm")
        if roll <= fighting.STORM_STRIKES:
            self.tell(events.StormRolled(seat, battle.storm, roll, True))
            self.state.ask = Ask(seat, "storm", battle.storm)
            if not battle.forces and {*fighting.turns_to_come(self.set_up, battle)} <= {seat}:
                self._strike(seat, None)
            return
        opponent = piles.left_of(self.set_up.seats, seat) if battle.another_lap else ""
        battle.storm_holder = battle.waiting[0] if battle.waiting else opponent
        self.tell(events.StormRolled(seat, battle.storm, roll, False, battle.storm_holder))
        if not battle.storm_holder:
            self._end_storm()
        self._next_turn()

    def _strike(self, seat: Seat, order: Order | None) -> None:
        battle = self.battle
        if isinstance(order, Cancel):
            force = battle.forces[order.force]
            battle.forces = tuple(each for each in battle.forces if each is not force)
            self.discard(force.cards)
            self.tell(events.Cancelled(seat, battle.storm, force.seat, force.cards))
        elif isinstance(order, Skip):
            battle.skipped += (order.seat,)
            self.tell(events.Skipped(seat, battle.storm, order.seat))
        else:
            self.tell(events.Waived(seat, battle.storm))
        self._end_storm()
        self._next_turn()

    def _end_storm(self) -> None:
        self.clear([self.battle.storm])
        self.battle.storm = self.battle.storm_holder = ""

    def _resolve(self) -> None:
        battle = self.battle
        values = [self.value_of(force.seat, force.cards) for force in battle.forces]
        verdict = fighting.judge(battle.forces, values)
        self.tell(events.Resolved(battle.convoy, battle.forces, verdict))
        if verdict.outcome == "no-combat":
            self._close_battle()
        elif verdict.outcome == "tie":
            laid = fighting.cards_of(battle.forces)
            self.clear([card for card in laid if self.deck.forces[card].role in SPECIAL])
            engaged = tuple(each for each in (*battle.engaged, *battle.forces) if each.cards)
            leader = piles.left_of(self.set_up.seats, battle.leader)
            self._open_round(Battle(leader, battle.convoy, engaged=engaged))
        else:
            battle.verdict = verdict
            self._settle()

    def _settle(self) -> None:
        """The winners' supply cards act in the order of their play (§10). Then come the spoils."""
        battle, side = self.battle, fighting.winning_side(self.battle)
        for force in (*battle.engaged, *battle.forces):
            for card in force.cards if force.side == side else ():
                is_supply = self.deck.forces[card].role == "supply"
                if is_supply and fighting.refuellable(self.set_up, battle, card):
                    self.state.ask = Ask(force.seat, "refuel", card)
                    return
        cards, seats = fighting.spoils(self.set_up, battle)
        if len(seats) > 1:
            self.state.ask = Ask(seats[0], "spoils")
        else:
            self._share(dict.fromkeys(cards, seats[0]))

    def _refuel(self, ask: Ask, order: Order) -> None:
        if isinstance(order, Refuel):
            self.lift([order.card])
            self.state.hands[ask.seat].append(order.card)
            self.state.shown.append(order.card)
            self.tell(events.Refuelled(ask.seat, ask.card, order.card))
        else:
            self.tell(events.Waived(ask.seat, ask.card))
        self.clear([ask.card])
        self._settle()

    def _share(self, shares: Mapping[str, Seat]) -> None:
        cards, seats = fighting.spoils(self.set_up, self.battle)
        for seat in seats:
            if share := [card for card in cards if shares[card] == seat]:
                self.award(seat, share)
        self._close_battle()

    def _close_battle(self) -> None:
        battle = self.battle
        self.clear(fighting.cards_of((*battle.engaged, *battle.forces)))
        if self.state.number < self.set_up.battles:
            self._open_battle(piles.left_of(self.set_up.seats, battle.leader))
        elif not (ended := self.end_game()).last:
            self.state.carried = {**ended.totals}
            self.begin(*ended.winners)
