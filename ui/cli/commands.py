"""The command line. Exit status: 0 success, 1 a bad file or an illegal order, 2 bad usage.

Ctrl+C gives 130. A failed connection, or output that could not be written, gives 1.
"""

import argparse
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from engine.core.errors import Malformed, SubmarinoError, excerpt
from engine.core.game import PUBLIC, REFEREE
from engine.core.registry import Registry
from engine.games.submarino.model.vocabulary import SIDES
from engine.host.set_ups import find_set_up
from engine.storage import folders, limits
from engine.storage.cautions import Caution, cautions_to, gathered_cautions
from engine.storage.faults import BadFile, reason
from engine.storage.fields import whole
from engine.storage.legibility import check_fonts_with
from ui.cli import export_arguments, generate, live_arguments, streams
from ui.cli.choices import as_chosen
from ui.cli.titles import print_titles
from ui.kit.typefaces import lacking
from ui.launch import INTERRUPTED
from ui.startup import PROGRAM, Program
from ui.version import VERSION
from ui.words.language import _

Handler = Callable[[argparse.Namespace], None]


def main(argv: Sequence[str] | None = None, program: Program = PROGRAM) -> int:
    with streams.guarded() as output:
        status = _carry_out(argv, program)
        if loss := output.loss():
            print(f"The output could not be written: {reason(loss)}", file=sys.stderr)
            return status or 1
        return status


def _carry_out(argv: Sequence[str] | None, program: Program) -> int:
    try:
        args = build_parser(program.games).parse_args(argv, argparse.Namespace(program=program))
        check_fonts_with(lacking)
        with cautions_to(_warn):
            args.command(args)
    except SystemExit as stop:  # This is also how --help and --version end.
        if stop.code:
            raise
    except SubmarinoError as error:
        print(error.text(_) if isinstance(error, BadFile) else error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0


def _warn(caution: Caution) -> None:
    """Print a file's warning, unless the file is built in and so not the user's to mend."""
    if not folders.is_built_in(Path(caution.file)):
        print(caution.text(_), file=sys.stderr)


def build_parser(games: Registry) -> argparse.ArgumentParser:
    seats = dict.fromkeys(seat for game in games.listings.values() for seat in game.seats)
    viewers = (REFEREE, *seats, PUBLIC)
    parser = argparse.ArgumentParser(
        prog="submarino",
        description="Submarines against convoys and escorts. With no command, opens the window.",
    )
    parser.add_argument("--version", action="version", version=f"Submarino {VERSION}")
    parser.set_defaults(command=_play, scenario=None, seed=None)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    def add(name: str, command: Handler, summary: str, *shared: str) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=summary, description=summary)
        sub.set_defaults(command=command, usage=sub.error)
        if "scenario" in shared:
            sub.add_argument("scenario", metavar="SCENARIO", help="a game, an id or a file")
            sub.add_argument("--variant", metavar="NAME", help="one of its variants, such as even")
        if "seed" in shared:
            sub.add_argument("--seed", type=_seed, metavar="N", help="fixes the dice")
        if "view" in shared:
            sub.add_argument("--view", type=str.lower, choices=viewers, default=REFEREE)
        if "json" in shared:
            sub.add_argument("--json", action="store_true", help="print JSON")
        return sub

    add("play", _play, "Open the window on a game, scenario or campaign.", "scenario", "seed")
    add("games", _games, "List the games.", "json")
    add("scenarios", _file_command("scenarios"), "List the built-in scenarios.", "json")
    check = add(
        "check",
        _file_command("check"),
        "List every fault of a scenario, campaign, save, orders file, chart or deck.",
    )
    check.add_argument("file", type=Path, metavar="FILE")
    run = add(
        "run",
        _file_command("run"),
        "Play written orders and print the result.",
        "scenario",
        "seed",
        "view",
        "json",
    )
    run.add_argument("orders", type=Path, metavar="ORDERS", help="an orders file")
    run.add_argument("--save", type=Path, metavar="FILE", help="save the game here")
    show = add("show", _file_command("show"), "Print a saved game.", "view", "json")
    show.add_argument("save", type=Path, metavar="SAVE")
    show.add_argument("--pin", help="the side's PIN; asked for if it is needed and not given")
    summary = "Play whole games between computer players."
    simulate = add("simulate", _simulate, summary, "scenario", "seed", "json")
    simulate.add_argument("--games", type=_count, required=True, metavar="N")
    for side in SIDES:
        players = "captain (the default), lieutenant, cadet, scripted, random, or a .py file"
        simulate.add_argument(f"--{side}", metavar="BOT", help=players)
    seated = "one player for each seat, in seat order"
    simulate.add_argument("--players", metavar="BOT,...", help=seated)
    rules = (
        "in place of the scenario's own: basic, optional, advanced, long, or single rules such as"
        " sonar-search (docs/reference/commands.md lists each game's)"
    )
    simulate.add_argument("--rules", type=_rules, metavar="NAME,...", help=rules)
    simulate.add_argument("--daylight", action="store_true", help="a campaign's daylight option")
    export = add(
        "export",
        _file_command("export"),
        "Write a battle as a PDF, to print and play.",
        "scenario",
    )
    export_arguments.add_arguments(export)
    summary = "Write a quick battle as a scenario file."
    generate.add_arguments(add("generate", generate.run, summary), _seed)
    summary = "Host games for players elsewhere, with no window."
    live_arguments.for_serve(add("serve", _live_command("serve"), summary, "seed"))
    summary = "Take the seat that an invitation is for."
    live_arguments.for_join(add("join", _live_command("join"), summary, "json"))
    return parser


def _live_command(name: str) -> Handler:
    """One of `live_commands`, which load the network's libraries."""

    def carry_out(args: argparse.Namespace) -> None:
        from ui.cli import live_commands

        getattr(live_commands, name)(args)

    return carry_out


def _file_command(name: str) -> Handler:
    """One of `file_commands`, which load the rules. The main menu must not wait for those."""

    def carry_out(args: argparse.Namespace) -> None:
        from ui.cli import file_commands

        getattr(file_commands, name)(args)

    return carry_out


def _seed(text: str) -> int:
    """Read a seed. Any whole number will do, and 63 bits of it are kept."""
    try:
        return int(text) % 2**63
    except ValueError:
        raise argparse.ArgumentTypeError(f"'{excerpt(text)}' is not a whole number") from None


def _count(text: str) -> int:
    try:
        return whole(1, limits.GAMES)(text)
    except Malformed as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _rules(text: str) -> tuple[str, ...]:
    return tuple(name.strip() for name in text.split(",") if name.strip())


def _simulate(args: argparse.Namespace) -> None:
    from ui.cli import simulate

    simulate.run(args)


def _play(args: argparse.Namespace) -> None:
    with gathered_cautions() as cautions:
        found = None if args.scenario is None else find_set_up(args.program.games, args.scenario)
    for caution in cautions:
        _warn(caution)
    found = found and as_chosen(args, found)
    from ui.shell.window import open_window

    open_window(args.program.games, args.program.fronts, found, args.seed, cautions)


def _games(args: argparse.Namespace) -> None:
    print_titles({each.id: each.title for each in args.program.games.listings.values()}, args.json)
