"""Live play in the window, between real windows and a real host on loopback."""

import socket
from contextlib import ExitStack, closing

import pygame
import pytest
from msgspec.structs import replace

from engine.games.catalogue import GAMES
from engine.games.submarino.configuring import configured
from engine.games.submarino.model.orders import BoatPlot, PlotBoats
from engine.host.live import server
from engine.host.live.api import EVERYWHERE, LOOPBACK
from engine.host.live.connection import join
from engine.host.live.held import hosted_games
from engine.host.live.invitations import read_invitation
from tests.battles import scenario
from tests.campaigns import ons_5
from tests.careers import commission
from tests.live import fix_the_dice
from tests.toy.game import ODD_ONE_OUT
from tests.toy.program import WITH_TOY
from tests.ui.friends import Friends
from tests.ui.test_layout import faults_of
from ui.games.submarino.panels.boats import BoatPanel
from ui.games.submarino.panels.watch import StandByPanel, WatchPanel
from ui.games.submarino.screens.debrief import Debrief
from ui.games.submarino.screens.result import Result
from ui.shell.live.listening import NetworkQuestion
from ui.shell.live.waiting_room import sit_down

SMALL = (640, 400)  # A small window is drawn faster.


@pytest.fixture
def friends(monkeypatch):
    monkeypatch.setattr(server, "USUAL_PORT", 0)  # Another program may have the usual one.
    fix_the_dice(monkeypatch)
    everyone = Friends()
    yield everyone
    everyone.close()


@pytest.fixture
def pair(friends):
    """The host has the boat, and is plotting her first move in scenario 9."""
    return first_plot(friends, scenario("9"))


def first_plot(friends, set_up):
    host, guest = friends.open(SMALL), friends.open(SMALL)
    friends.host(host, GAMES["submarino"], set_up, "submarine")
    friends.sit(host, guest, "escort")
    while not isinstance(host.panel, BoatPanel):
        friends.until(lambda: host.asked or guest.asked)
        if not isinstance(host.panel, BoatPanel):
            friends.give_order(host, guest)
    # Either window may hear of the last order after the other.
    friends.until(lambda: host.asked and guest.screen.view.phase == host.screen.view.phase)
    return host, guest


def over(window):
    return isinstance(window.screen, Result)


def test_two_windows_finish_a_short_scenario_9_and_each_audits_it(friends):
    host, guest = friends.open(SMALL), friends.open(SMALL)
    whole = scenario("9")
    short = replace(whole, terms=replace(whole.terms, turns=2))
    friends.host(host, GAMES["submarino"], short, "submarine")
    assert not host.control("copy submarine")
    friends.sit(host, guest, "escort")
    while not (over(host) and over(guest)):
        friends.until(lambda: host.asked or guest.asked or (over(host) and over(guest)))
        assert not host.control("lift") and not guest.control("lift")
        if host.asked or guest.asked:
            friends.give_order(host, guest)
    friends.until(lambda: host.control("audit") and guest.control("audit"))
    assert host.screen.view.verdict == guest.screen.view.verdict
    for window in (host, guest):
        window.click("audit")
        assert "The audit passed" in window.text
        window.press("ok", "debrief")
        assert isinstance(window.screen, Debrief) and window.screen.seat.viewer == "referee"


def test_a_turn_rings_and_flashes_only_for_the_player_who_was_waiting(friends, pair):
    host, guest = pair
    assert isinstance(guest.panel, StandByPanel) and "Waiting for: Submarine player." in guest.text
    for window in pair:
        window.heard, window.app.wants_attention = [], False
    friends.give_order(host)
    friends.until(lambda: guest.asked)
    assert guest.heard.count("bell") == 1 and guest.app.wants_attention
    assert "bell" not in host.heard and not host.app.wants_attention


def test_a_waiting_window_is_idle(friends, pair):
    guest = pair[1]
    friends.until(lambda: guest.app.patience)
    assert not guest.app.step([], 1) and guest.app.patience >= 1


def test_chat_stays_text(friends, pair):
    host, guest = pair
    line = "<b>{player}</b> %s see §7.3"
    guest.key(pygame.K_l, pygame.KMOD_CTRL)
    guest.paste(line)
    guest.enter()
    friends.until(lambda: "morse" in host.heard)
    host.click("chat")
    assert line in host.app.gui.written
    assert not any(control.key.startswith("§") for control in host.app.gui.controls.all)
    assert guest.control("line").entry.text == ""


def test_an_order_is_taken_back_only_by_consent(friends, pair):
    host, guest = pair
    friends.give_order(host)
    friends.until(lambda: guest.asked and isinstance(host.panel, StandByPanel))
    host.press("take back", "yes")
    friends.until(lambda: guest.control("agree"))
    guest.enter()
    assert guest.control("agree"), "A stray Enter must not agree."
    guest.click("refuse")
    friends.until(lambda: "turned down" in host.notice)
    assert guest.asked and not host.asked
    host.press("take back", "yes")
    friends.until(lambda: guest.control("agree"))
    guest.click("agree")
    friends.until(lambda: host.asked and isinstance(guest.panel, StandByPanel))
    assert isinstance(host.panel, BoatPanel) and host.screen.view.turn == 1


def test_a_withdrawn_request_closes_its_box_and_an_agreed_stop_ends_the_game(friends, pair):
    host, guest = pair
    guest.press("menu", "stop", "yes")
    friends.until(lambda: host.control("agree") and guest.control("withdraw"))
    guest.click("withdraw")
    friends.until(lambda: not host.dialog and not guest.link.request)
    guest.press("menu", "stop", "yes")
    friends.until(lambda: host.control("agree"))
    host.click("agree")
    friends.until(lambda: over(host) and over(guest))


def test_a_half_made_plot_outlasts_a_restart_and_an_order_outlasts_a_dropped_link(friends, pair):
    host, guest = pair
    host.type("1L1")
    host.wait(0)
    plotted = host.panel.order()
    friends.close(host)
    friends.until(lambda: "Reconnecting" in guest.text)
    host = reopened(friends)
    assert host.panel.order() == plotted and plotted.plots[0].move == "1L1"
    friends.give_order(host)
    friends.until(lambda: guest.asked)
    revision = guest.link.seat.revision
    friends.close(host)
    friends.until(lambda: "Reconnecting" in guest.text)
    guest.click("commit")
    assert "Your order is kept" in guest.text
    reopened(friends)
    friends.until(lambda: guest.link.seat.revision > revision and not guest.link.sending)


def go_back(window):
    """Open the boat's seat from the list of games. The windows share a folder, so it has both."""
    window.click("elsewhere")
    hers = ["Submarine player" in game.detail for game in window.screen._games]
    window.click(f"game {hers.index(True)}")


def reopened(friends):
    """A new window, which has gone back to a seat from the list of games."""
    window = friends.open(SMALL)
    go_back(window)
    friends.until(lambda: window.seated and window.panel)
    return window


def test_what_was_missed_is_played_back_once(friends, pair):
    host, guest = pair
    friends.give_order(host)
    friends.until(lambda: guest.asked and isinstance(host.panel, StandByPanel))
    seen = len(host.link.seat.events())
    host.press("menu", "leave")
    while "submarine" not in guest.link.awaited:
        friends.until(lambda: guest.asked or "submarine" in guest.link.awaited)
        if guest.asked:
            friends.give_order(guest)
    friends.until(lambda: "(not connected)" in guest.app.usher.waiting_text())
    host.app.settings.animation = 100
    for missed in (True, False):
        go_back(host)
        friends.until(lambda: host.seated)
        assert isinstance(host.panel, WatchPanel) == missed
        if missed:
            assert host.panel.events == host.link.seat.events(seen) != []
            host.click("skip")
        host.press("menu", "leave")


def test_an_escort_undoes_a_move_without_asking_and_the_enemy_sees_it_undone(friends):
    host, guest = first_plot(friends, configured(scenario("9"), ()))  # The boat is not hidden.
    friends.give_order(host)
    friends.until(lambda: guest.asked and host.screen.view.phase == "escorts")
    before = host.screen.view
    guest.panel.set(move="3", sweep=False, radar=False)  # With no search, no die is rolled.
    friends.give_order(guest)
    friends.until(lambda: guest.asked and host.screen.view != before)
    assert guest.link.seat.may_undo()
    guest.click("undo")
    friends.until(lambda: guest.asked and host.screen.view == before)
    assert not host.dialog and len(guest.screen.view.decision.ships) == 3


def escort_s_window(friends, depth):
    """All that the escort sees and hears, once the hidden boat has plotted to end at a depth."""
    game, window = GAMES["submarino"], friends.open(SMALL)
    with ExitStack() as stack:
        host = server.start_host(GAMES, LOOPBACK, 0)
        stack.callback(host.stop)
        hosted = host.new_game(game, scenario("9"), {}, seed=5)
        boat = stack.enter_context(closing(join(hosted.invitations["submarine"], GAMES)))
        sit_down(window.app, hosted.invitations["escort"])
        friends.until(lambda: boat.poll() is not None and boat.seat and window.seated)
        boat.seat.submit(game.default_order(boat.seat.view()), boat.seat.revision)
        assert boat.settle(60)
        friends.until(lambda: window.screen.view.phase != "set-up" and window.app.patience)
        boat.seat.submit(PlotBoats((BoatPlot("Harder", "1", depth),)), boat.seat.revision)
        friends.until(lambda: window.asked and window.app.patience)
        seen = window.pixels(), window.text, window.heard, window.app.wants_attention
        friends.close(window)
    return seen


def test_twin_games_look_and_sound_the_same_to_the_escort(friends):
    assert escort_s_window(friends, 50) == escort_s_window(friends, 75)


def test_a_host_that_cannot_start_says_why_and_a_damaged_game_is_listed(friends, home):
    host = friends.open(SMALL)
    friends.host(host, GAMES["submarino"], scenario("9"), "submarine")
    friends.close(host)
    host = friends.open(SMALL)
    with socket.create_server((LOOPBACK, hosted_games()[0].port)):
        host.press("elsewhere", "game 0")
        friends.until(lambda: host.dialog)
    assert "Games cannot be hosted at 127.0.0.1" in host.text
    next(home.rglob("*.game")).write_text("{", "utf-8")
    host.press("cancel", "back", "elsewhere", "game 1")
    unwrapped = host.text.replace(" ", "")  # A long path may be broken at any letter.
    assert host.dialog.title == "Cannot be read" and ".game:" in unwrapped


def test_a_spectator_has_the_public_view_and_no_say(friends, pair):
    host, guest = pair
    watcher = friends.open(SMALL)
    host.click("invitations")
    watcher.join(host.copy("public"))
    host.click("close")
    friends.until(lambda: watcher.seated and host.link.spectators == 1)
    while not any(window.screen.view.turn == 2 for window in pair):
        friends.give_order(host, guest)
        friends.until(lambda: host.asked or guest.asked)
    friends.until(lambda: watcher.screen.view.turn == 2)
    assert watcher.screen.view.viewer == "public"
    assert not any(ship.boat for ship in watcher.screen.view.ships.values())
    assert not any(map(watcher.control, ("commit", "chat", "take back", "invitations")))


def test_the_window_listens_on_the_network_only_after_a_yes(friends, monkeypatch):
    asked, start_host = [], server.start_host

    def on_loopback(games, listen, port):
        asked.append(listen)
        host = start_host(games, LOOPBACK, port)
        new_game = host.new_game
        host.new_game = lambda *some: new_game(*some[:4], some[4] or "den.invalid")
        return host

    monkeypatch.setattr(server, "start_host", on_loopback)
    host = friends.open(SMALL)
    host.press("elsewhere", "host", "new", "scenario 9", "start", "invite")
    host.enter()
    host.click_at(host.control("listen").rect.center, pause=0)
    assert isinstance(host.dialog, NetworkQuestion) and "router" in host.text
    host.click("cancel")
    assert asked == [] and hosted_games() == []
    host.press("invite", "listen")
    friends.until(lambda: host.control("outside"))
    assert asked == [EVERYWHERE]
    host.click("outside")
    host.fill("address", "far.invalid")
    assert read_invitation(host.copy("escort")).address == "far.invalid"
    host.fill("address", "no such/place")
    assert "is not a computer's name" in host.text and not host.control("copy escort").action
    friends.close(host)
    host = friends.open(SMALL)
    host.press("elsewhere", "game 0")
    assert isinstance(host.dialog, NetworkQuestion) and asked == [EVERYWHERE]
    host.click("alone")
    friends.until(lambda: host.control("copy escort"))
    assert asked == [EVERYWHERE, LOOPBACK]


def test_each_failure_to_join_is_explained(friends):
    host, guest = friends.open(SMALL), friends.open(SMALL)
    friends.host(host, GAMES["submarino"], scenario("9"), "submarine")
    invitation = host.copy("escort")
    guest.press("elsewhere", "join")
    for text, why in (("hello", "not an invitation"), (invitation[:-9], "cut short")):
        pygame.scrap.put_text(text)
        guest.click("paste")
        assert why in guest.text and not guest.control("join").action
    host.press("back", "remove 0", "yes")
    friends.until(lambda: host.control("host"))
    assert hosted_games() == [] and not host.control("game 0")
    pygame.scrap.put_text(f"Dear Ana,\n{invitation}\nGood hunting!")
    guest.press("paste", "join")
    friends.until(lambda: "has no game for this invitation" in guest.text)
    friends.close(host)
    guest.press("back", "join", "paste", "join")
    friends.until(lambda: "No host answers" in guest.text and "keeps trying" in guest.text)


@pytest.mark.parametrize("game", ["ons-5", "career"])
def test_a_staged_battle_is_fought_and_each_player_goes_on_from_it_alone(friends, game):
    host, guest = friends.open(SMALL), friends.open(SMALL)
    set_up = ons_5() if game == "ons-5" else commission()
    friends.host(host, GAMES[game], set_up, "submarine")
    friends.sit(host, guest, "escort")
    while not host.panel:
        friends.give_order(host, guest)
        friends.until(lambda: host.asked or guest.asked)
    friends.until(lambda: guest.panel and host.panel)
    host.press("menu", "stop", "yes")
    friends.until(lambda: guest.control("agree"))
    guest.click("agree")
    friends.until(lambda: over(host) and over(guest))
    assert not host.control("debrief").action
    host.click("onward")
    assert host.screen.seat.game_id == game and over(guest)
    guest.click("onward")
    friends.until(lambda: host.asked or guest.asked)


def test_a_game_with_no_picker_and_three_seats_is_played_with_a_computer(friends):
    host, guest = (friends.open(SMALL, WITH_TOY) for _ in range(2))
    first, second, third = ODD_ONE_OUT.seats(ODD_ONE_OUT.usual_set_up())
    host.press("elsewhere", "host", "odd one out")
    host.press(f"seat {third} captain", "invite", "alone")
    friends.until(lambda: host.control(f"copy {second}"))
    guest.join(host.copy(second))
    friends.until(lambda: host.seated and guest.seated)

    def able():
        return [w for w in (host, guest) if w.control("pick 1") and not w.link.sending]

    while not host.control("audit"):
        friends.until(lambda: able() or host.control("audit"))
        for window in able():
            window.click("pick 1")
    assert host.link.viewer == first and host.link.audit.passed


def tour(friends, host, guest):
    """Yields each screen of live play by name, with the window that shows it."""
    host.click("elsewhere")
    for key in ("host", "new", "scenario 9", "start", "invite", "alone"):
        yield f"before {key}", host
        host.click(key)
    friends.until(lambda: host.control("copy escort"))
    yield "waiting room", host
    invitation = host.copy("escort")
    guest.press("elsewhere", "join")
    guest.paste(invitation)
    yield "join", guest
    guest.enter()
    friends.until(lambda: host.seated and guest.seated)
    friends.give_order(host, guest)
    friends.until(lambda: host.asked or guest.asked)
    guest.click("chat")
    guest.paste("Good hunting, but not too good. " * 5)
    guest.enter()
    friends.until(lambda: host.link.chat and guest.link.chat)
    yield "chat", guest
    guest.click("close")
    yield "host's table", host
    yield "guest's table", guest
    host.click("invitations")
    yield "invitations", host
    host.press("close", "menu")
    yield "game menu", host
    host.press("stop", "yes")
    friends.until(lambda: guest.control("agree"))
    yield "request", guest
    guest.click("agree")
    friends.until(lambda: over(host) and host.control("audit"))
    yield "result", host
    host.press("leave", "elsewhere")
    yield "games under way", host


@pytest.mark.parametrize("size", [(1280, 640), (640, 360)], ids=str)
def test_every_live_screen_fits_in_spanish(friends, size):
    host, guest = (friends.open(size, language="es") for _ in range(2))
    shown = tour(friends, host, guest)
    assert {name: faults for name, window in shown if (faults := faults_of(window))} == {}
