"""The editor's test of balance: the captain plays both sides, and then meets each simple trick."""

from collections import Counter
from threading import Thread, main_thread

from pygame import Rect

from engine.games.submarino.game import SUBMARINO
from engine.games.submarino.model.scenario import Scenario
from engine.games.submarino.model.vocabulary import SIDES, other_side
from engine.games.submarino.players.captain.skill import DEFAULT_LEVEL
from engine.games.submarino.players.simple.strategies import STRATEGIES, Strategy
from engine.host.league import MARGIN, in_doubt, pairing, share
from engine.host.trials import Trial, contest, cores, run_trial
from engine.host.workers import DIED, WorkerDied
from ui.games.submarino.words.names import capitalised, term
from ui.games.submarino.words.odds import percent
from ui.games.submarino.words.tricks import TRICKS
from ui.kit import theme
from ui.kit.column import Column
from ui.kit.gui import Button
from ui.shell.screen import Dialog, Shell
from ui.words.language import _

GAMES = 100
TRICK_GAMES = 40  # At most. A trick that is plainly no better than the captain stops sooner.
_BARS = 16
_OF_A_CONVOY = {"veer-and-hold", "dog-leg", "zigzag", "turn-away"}
_OF_AN_EXIT = {"run-for-exit", "guard-exit"}


def tricks_for(scenario: Scenario) -> list[Strategy]:
    """The tricks of each side that has a player, without those for a convoy or exit it lacks."""
    has_exit = any(way.side == "submarine" for way in scenario.terms.board.exits)
    idle = (set() if scenario.convoy else _OF_A_CONVOY) | (set() if has_exit else _OF_AN_EXIT)
    seats = SUBMARINO.seats(scenario)
    return [each for each in STRATEGIES.values() if each.side in seats and each.name not in idle]


class Balance(Dialog):
    """A dialog that has other processes play the draft, and shows the results as they come."""

    width = 600

    def __init__(self, app: Shell, scenario: Scenario) -> None:
        super().__init__(app)
        self.title = _("Test balance")
        self.trial = Trial(SIDES)
        self.tried: list[tuple[Strategy, Trial]] = []
        self._scenario, self._wanted = scenario, True
        self._tricks = tricks_for(scenario)
        self._drawn = 0, 0
        self._play = contest(SUBMARINO, scenario, dict.fromkeys(SIDES, DEFAULT_LEVEL))
        self._playing = Thread(target=self._run)
        self._failure: Exception | None = None
        self._failure_drawn = False

    def _run(self) -> None:
        try:
            run_trial(self._play, GAMES, 0, cores(), self._going, wanted=self._is_wanted)
            for trick in self._tricks:
                if self._is_wanted():
                    self._try(trick)
        except Exception as error:  # The window's own thread reports it.
            self._wanted, self._failure = False, error

    def _bar(self, trick: Strategy) -> float:
        """The share of the games that a trick must pass to have done better than the captain."""
        return share(self.trial, trick.side) + MARGIN

    def _try(self, trick: Strategy) -> None:
        side, bar, trial = trick.side, self._bar(trick), Trial(SIDES)

        def going(trial: Trial) -> bool:
            return self._is_wanted() and in_doubt(trial, side, bar)

        if bar < 100:
            play = pairing(
                SUBMARINO, self._scenario, {side: trick, other_side(side): DEFAULT_LEVEL}
            )
            trial = run_trial(play, TRICK_GAMES, 0, cores(), going, wanted=self._is_wanted)
        if self._is_wanted():  # A few games of one that was cut short would prove nothing.
            self.tried = [*self.tried, (trick, trial)]

    @property
    def _progress(self) -> tuple[int, int]:
        return len(self.trial.outcomes), len(self.tried)

    def _going(self, trial: Trial) -> bool:
        self.trial = Trial(SIDES, [*trial.outcomes])
        return self._is_wanted()

    def _is_wanted(self) -> bool:
        is_open = main_thread().is_alive() and self.app.running and self in self.app.dialogs
        return self._wanted and is_open

    @property
    def busy(self) -> bool:
        if self._playing.is_alive():
            return True
        if self._failure and not isinstance(self._failure, WorkerDied):
            raise self._failure
        return self._drawn != self._progress or self._failure_drawn != bool(self._failure)

    def _stop(self) -> None:
        self._wanted = False

    def actions(self) -> list[Button]:
        going = self._wanted and len(self.tried) < len(self._tricks)
        return [
            Button("stop", _("Stop here"), self._stop, enabled=going),
            Button("ok", _("Close"), self.close, primary=True),
        ]

    def contents(self, column: Column) -> None:
        if self._playing.ident is None:  # The games are not wanted until the dialog is open.
            self._playing.start()
        self._drawn, trial = self._progress, self.trial
        played = len(trial.outcomes)
        text = _("The captain plays both sides. Games played: {played} of {games}.")
        column.text(text.format(played=played, games=GAMES))
        if isinstance(self._failure, WorkerDied):
            self._failure_drawn = True
            column.text(_(DIED))
        column.heading(_("Wins"), _("The line is the 95% interval"))
        for winner in trial.wins:
            won, (low, high) = trial.wins[winner] / max(1, played), trial.interval(winner)
            figures = f"{percent(won)} ({percent(low)}–{percent(high)})" if played else "…"
            column.pair(capitalised(_("a draw") if winner == "draw" else term(winner)), figures)
            row = column.take(12, 8)
            column.gui.box(row, theme.NAVY, 3)
            column.gui.box(Rect(row.topleft, (round(row.width * won), 12)), theme.HOVERED, 3)
            if played:
                ends = ((row.left + row.width * end, row.centery) for end in (low, high))
                column.gui.line(theme.TEXT, *ends, stroke=2)
        column.heading(_("The submarine side's lead in points"))
        self._leads(column, [o.score[SIDES[0]] - o.score[SIDES[1]] for o in trial.outcomes])
        self._verdict(column)

    def _verdict(self, column: Column) -> None:
        tried = self.tried
        count = _("{tried} of {all} tried").format(tried=len(tried), all=len(self._tricks))
        column.heading(_("Simple tricks against the captain"), count)
        winners = [(s, t) for s, t in tried if t.outcomes and share(t, s.side) > self._bar(s)]
        for trick, trial in winners:
            text = _("{trick}: this wins {won} of {games} games, and the captain only {usual}.")
            column.alert(
                text.format(
                    trick=_(TRICKS[trick.name]),
                    won=trial.wins[trick.side],
                    games=len(trial.outcomes),
                    usual=percent(share(self.trial, trick.side) / 100),
                ),
                grave=False,
            )
        if not tried and not self._wanted:
            column.note(_("The test was stopped before any was tried."))
        elif not tried:
            column.note(_("They are tried once the captain's own games are over."))
        elif not winners:
            text = _("None of those tried wins clearly more often than the captain does.")
            column.remark("tick", text, theme.GOOD)

    def _leads(self, column: Column, leads: list[int]) -> None:
        gui, plot, foot = column.gui, column.take(90, 2), column.take(16)
        gui.box(plot, theme.NAVY, 3)
        if not leads:
            return
        least, step = min(leads), (max(leads) - min(leads)) // _BARS + 1
        counts, wide = Counter((lead - least) // step for lead in leads), plot.width // _BARS
        for bar, count in counts.items():
            tall = max(2, (plot.height - 8) * count // max(counts.values()))
            gui.box(
                Rect(plot.left + bar * wide + 2, plot.bottom - tall, wide - 3, tall), theme.LINK
            )
        gui.text(str(least), foot, theme.SMALL_FIGURES, theme.MUTED)
        gui.text(str(least + step * _BARS // 2), foot, theme.SMALL_FIGURES, theme.MUTED, "centre")
        gui.text(str(least + step * _BARS), foot, theme.SMALL_FIGURES, theme.MUTED, "right")
