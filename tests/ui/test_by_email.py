"""Two windows, each with its own folder, play each other by turn files."""

import os

import pygame
import pytest

from engine.games.catalogue import GAMES
from tests.battles import scenario
from tests.campaigns import small
from tests.mailing import Club, fix_the_shares
from tests.ui.driver import Driver
from ui.games.submarino.panels.watch import WatchPanel
from ui.games.submarino.screens.result import Result
from ui.kit.controls import NOTICE_SECONDS
from ui.shell import ready_file
from ui.shell.app import App
from ui.shell.mail.ending import Ending
from ui.shell.places import FriendsElsewhere


class Player(Driver):
    """It draws on a surface of its own, since only the newest driver has a window."""

    def __init__(self, home, size=(640, 360), **settings):
        self.home = home
        os.environ["SUBMARINO_HOME"] = str(home)  # The `home` fixture restores it.
        super().__init__(size, **settings)
        self.app.resize(pygame.Surface(size))

    def send(self, *events, **timing):
        os.environ["SUBMARINO_HOME"] = str(self.home)
        super().send(*events, **timing)

    @property
    def mail(self):
        return self.app.usher.game

    @property
    def last_file(self):
        return max(self.home.rglob("*.subturn"))

    def drop(self, path):
        self.send(pygame.Event(pygame.DROPFILE, file=str(path)))
        self.wait(0)

    def list_games(self):
        self.wait(0)
        self.app.go(FriendsElsewhere())
        self.wait(0)

    def play_turn(self):
        """Give each order as it is offered, and send. It needs no frame to have been drawn."""
        while self.mail.step == "play":
            revision = self.mail.client().revision
            self.send(seconds=0.5)
            next(button for button in self.panel.actions() if button.primary).action()
            assert self.mail.client().revision != revision
        self.wait(0)
        buttons = self.dialog.actions() if self.dialog else self.app.usher._buttons()
        next(button for button in buttons if button.primary).action()
        self.wait(0)
        return self.last_file


@pytest.fixture(autouse=True)
def shares(monkeypatch):
    fix_the_shares(monkeypatch)


@pytest.fixture
def duel(tmp_path):
    return Club(tmp_path, GAMES["submarino"], scenario("9")).begin()


def seated(club, seat, **settings):
    player = Player(club.folder / seat, (1280, 720), **settings)
    player.list_games()
    return player


def test_two_windows_finish_scenario_9(tmp_path, monkeypatch):
    ana, ben = Player(tmp_path / "ana"), Player(tmp_path / "ben")
    ana.list_games()
    for key in ("mail start", "new", "scenario 9"):
        ana.click(key)
    assert "Escorts" in ana.text and "Only watch" not in ana.text
    ana.click("start")
    assert "could read the game's secrets" in ana.text
    ana.click("send")
    ben.drop(ana.last_file)
    assert "Bungo Pete" in ben.text
    assert "Variant: Sado has sonar" in ben.text and "Rules: " in ben.text
    assert "could read the game's secrets" in ben.text
    ben.click("send")
    mover, other = ana, ben
    with monkeypatch.context() as patch:
        patch.setattr(App, "_draw", lambda app, board_only=False: None)  # It is most of the cost.
        mover.drop(ben.last_file)
        while mover.mail.step != "over":
            other.drop(mover.play_turn())
            mover, other = other, mover
    other.wait(0)
    other.click("ok")
    other.click("audit")
    for player in (ana, ben):
        assert isinstance(player.screen, Result)
        assert isinstance(player.dialog, Ending)
        player.until(lambda player=player: not player.dialog.busy)
        assert "The audit passed: the dice" in player.text
    assert ana.mail.client().result() == ben.mail.client().result()
    assert ana.mail.files == 2 + 2 * ana.mail.progress.turn
    ana.list_games()
    assert "finished games" in ana.text.lower()


def test_a_fleeting_notice_goes_by_itself(tmp_path):
    player = Player(tmp_path)
    for fleeting in (False, True):
        player.app.gui.notify("News", fleeting=fleeting)
        player.send(seconds=NOTICE_SECONDS + 1)
        assert (player.app.gui.controls.notice is None) == fleeting


def test_a_chosen_file_plays_back_what_was_missed(duel, monkeypatch):
    boat = seated(duel, "submarine")
    assert "Your turn" in boat.text
    boat.click("game 0")
    path = boat.play_turn()
    assert path.name.replace(" ", "") in boat.text.replace(" ", "")
    shown = []
    monkeypatch.setattr(ready_file.webbrowser, "open", shown.append)
    boat.click("folder")
    assert shown == [path.parent.as_uri()]
    path.unlink()
    boat.click("write again")
    boat.click("ok")
    boat.key(pygame.K_ESCAPE)
    assert boat.control("leave")
    assert not boat.control("concede")
    boat.click("leave")
    boat.list_games()
    assert "Their turn" in boat.text
    duel.at("escort")
    duel.open(path)
    duel.give_orders()
    answer = duel.send()
    boat.app.settings.animation, boat.app.settings.turn_folder = 100, str(answer.parent)
    boat.click("mail open")
    boat.click(f"file {duel.files[1].name}")
    assert "already opened" in boat.text
    boat.click("cancel")
    boat.click(f"file {answer.name}")
    assert isinstance(boat.panel, WatchPanel)
    assert {"Enoki", "Harder"} <= {event.ship for event in boat.panel.events}
    boat.click("skip")
    assert boat.panel.takes_orders


def test_an_offer_to_stop_is_answered_in_the_window(duel):
    duel.mail.agree_to_stop()
    duel.give_orders()
    path = duel.send()
    escort = seated(duel, "escort")
    escort.drop(path)
    escort.enter()
    assert not escort.mail.over
    escort.click("agree")
    escort.click("send last")
    duel.at("submarine")
    assert duel.open(escort.last_file).audit().result().passed


def test_a_campaign_shows_the_end_of_a_battle_that_the_other_side_refereed(tmp_path):
    club = Club(tmp_path, GAMES["ons-5"], small(turns=1)).begin()
    club.give_orders()
    while not club.mail.ended_battle():
        club.pass_on()
        club.give_orders()
    path = club.send()
    boat = seated(club, "submarine")
    boat.drop(path)
    assert isinstance(boat.screen, Result)
    boat.click("onward")
    boat.click("commit")
    assert not boat.mail.client().stage().result()
