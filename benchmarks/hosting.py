"""Measures an order's round trip with many games on one host, and the size of a turn's updates.

docs/reference/benchmarks.md has the method.

Run it from the checkout: python3 -m benchmarks.hosting
"""

import argparse
import asyncio
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, contextmanager
from random import Random
from typing import NamedTuple

import msgspec
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.fleets import wolfpack
from engine.core.game import Seat
from engine.core.session import Session
from engine.games.submarino.game import SUBMARINO
from engine.host.bots import Bots
from engine.host.live import held
from engine.host.live import messages as wire
from engine.host.live.api import LOOPBACK
from engine.host.live.certificate import seat_context
from engine.host.live.invitations import read_invitation
from engine.storage.folders import ROOT

SEED = 1
RATIO_GOAL, TURN_GOAL = 3, 20_000


class Step(NamedTuple):
    seat: Seat
    turn: int
    act: wire.Act


def script() -> list[Step]:
    """The captain's orders for both sides of scenario 11. Every game here repeats them."""
    session = Session.start(SUBMARINO, wolfpack(), SEED)
    session.attended = True
    bots, steps = Bots(session, dict.fromkeys(session.seats, "captain")), []
    while not session.result():
        seat = session.pending()[0]
        order, revision = bots.at(seat).brief()(), session.revision(seat)
        act = wire.Act(revision, msgspec.json.decode(wire.encode(order)))
        steps.append(Step(seat, session.match.progress().turn, act))
        session.submit(seat, order, revision)
    return steps[:-1]  # The last order brings the whole story of the game, and not an update.


@contextmanager
def hosting() -> Iterator[int]:
    """The port of a real `serve`, in a process and a folder of its own."""
    with tempfile.TemporaryDirectory() as folder:
        os.environ["SUBMARINO_HOME"] = folder
        command = [sys.executable, str(ROOT / "main.py"), "serve", "--port", "0", "--new", "11"]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as host:
            try:
                assert host.stdout
                yield read_invitation(
                    json.loads(host.stdout.readline())["invitations"]["escort"]
                ).port
            finally:
                host.kill()


class Players:
    """Both seats of one game, as bare sockets, so that only the host's work is measured."""

    def __init__(self, steps: list[Step]) -> None:
        self.steps = iter(steps)
        self.received: Counter[tuple[Seat, int]] = Counter()
        self.first = 0  # The size of a first update, which holds the whole view and the charts.
        self._sockets: dict[Seat, ClientConnection] = {}
        self._receipts: dict[Seat, asyncio.Queue[str]] = {}
        self._turn = 0

    async def sit_down(self, port: int, stack: AsyncExitStack) -> "Players":
        hosted = held.add_game(port, LOOPBACK, SUBMARINO, wolfpack(), {}, SEED)
        for seat, text in hosted.invitations.items():
            opening = connect(f"wss://{LOOPBACK}:{port}", ssl=seat_context(), proxy=None)
            socket = self._sockets[seat] = await stack.enter_async_context(opening)
            await socket.send(wire.encode(wire.Hello(wire.PROTOCOL, read_invitation(text).token)))
            self._receipts[seat] = asyncio.Queue()
            stack.callback(asyncio.create_task(self._listen(seat)).cancel)
            await self._receipts[seat].get()
        self.first = max(self.received.values())
        self.received.clear()
        return self

    async def give(self, step: Step) -> float:
        """The seconds from sending an order to reading its acknowledgement."""
        data, receipt, self._turn = wire.encode(step.act), step.act.receipt, step.turn
        start = time.perf_counter()
        await self._sockets[step.seat].send(data)
        async with asyncio.timeout(60):
            while await self._receipts[step.seat].get() != receipt:
                pass
        return time.perf_counter() - start

    async def _listen(self, seat: Seat) -> None:
        while True:
            data = await self._sockets[seat].recv(decode=False)
            self.received[seat, self._turn] += len(data)
            if isinstance(message := wire.from_host(data), wire.Update):
                self._receipts[seat].put_nowait(message.bearings.receipt)


async def paced(players: Players, pause: float, end: float, random: Random) -> AsyncIterator[float]:
    """The round trips of a game whose orders come at random, a mean `pause` apart."""
    for step in players.steps:
        if time.monotonic() + (wait := random.expovariate(1 / pause)) > end:
            return
        await asyncio.sleep(wait)
        yield await players.give(step)


async def measure(port: int, games: int, pause: float, seconds: float, orders: int | None) -> None:
    steps, random = script()[:orders], Random(SEED)

    async def play(players: Players, pause: float, end: float) -> list[float]:
        return [trip async for trip in paced(players, pause, end, random)]

    # One game at a time gives orders as often as all the games together will.
    alone: list[float] = []
    while len(alone) < games * seconds / pause / 2:
        async with AsyncExitStack() as stack:
            single = await Players(steps).sit_down(port, stack)
            alone += await play(single, pause / games, float("inf"))

    async with AsyncExitStack() as stack:
        crowd = [await Players(steps).sit_down(port, stack) for _ in range(games)]
        for players in crowd:  # The games are at different stages, as a club's would be.
            for _ in range(random.randrange(len(steps) - 1)):
                await players.give(next(players.steps))
        end = time.monotonic() + seconds
        trips = await asyncio.gather(*(play(players, pause, end) for players in crowd))
    together = [trip for each in trips for trip in each]

    for name, times in (("One game", alone), (f"{games} games", together)):
        figures = f"median {statistics.median(times):.4f} s, 95th percentile {_slow(times):.4f} s"
        print(f"{name}: {len(times)} orders, {figures}")
    print(f"Ratio: {_slow(together) / _slow(alone):.2f} (goal {RATIO_GOAL})")
    sizes = single.received.values()
    print(
        f"All that a seat is sent in a turn: median {statistics.median(sizes):.0f} bytes, "
        f"most {max(sizes)} (goal {TURN_GOAL}). On joining: {single.first}."
    )


def _slow(times: list[float]) -> float:
    return statistics.quantiles(times, n=20)[-1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--pause", type=float, default=5, help="mean seconds between orders")
    parser.add_argument("--seconds", type=float, default=60, help="how long the games go on")
    parser.add_argument("--orders", type=int, help="use only so many of the game's first orders")
    args = parser.parse_args()
    with hosting() as port:
        asyncio.run(measure(port, args.games, args.pause, args.seconds, args.orders))


if __name__ == "__main__":
    main()
