"""The bar over the table: whose move it is, how far the game has got, and what to do next."""

from typing import NamedTuple

from pygame import Rect

from ui.games.cards import seats
from ui.kit import meters, plates, stationery, theme, toolbar, woodwork
from ui.kit.gui import Button, Gui

HEIGHT = 58


class Stage(NamedTuple):
    """How far a game has got: a title, a track of `done` out of `whole`, and the goal under it."""

    title: str
    done: int
    whole: int
    goal: str
    tip: str = ""


class Heading(NamedTuple):
    """`seat` is whose token is shown. The `prompt` is brass while the viewer is `acting`."""

    seat: str
    who: str
    detail: str
    stage: Stage
    prompt: str
    acting: bool


def draw(gui: Gui, rect: Rect, heading: Heading, tools: list[Button]) -> None:
    woodwork.plank(gui, rect, "bottom")
    gui.cover("bar", rect)
    if heading.seat:
        seats.token(gui, Rect(10, 6, 44, 44), heading.seat)
    else:
        gui.picture("table/emblem-onlooker", Rect(8, 4, 48, 48))
    who = heading.who.upper()
    style = stationery.fitted(gui, who, 186, "display", 20, 12)
    gui.text(who, Rect(64, 7, 186, 24), style, theme.WHITE)
    gui.text(heading.detail, Rect(64, 32, 186, 16), theme.SMALL, theme.MUTED)
    gui.box(Rect(256, 8, 1, 40), plates.STEEL.edge)
    gui.box(Rect(257, 8, 1, 40), theme.LINE)
    _track(gui, Rect(270, 6, 190, 46), heading.stage)
    right = toolbar.tools(gui, Rect(0, 6, rect.width - 8, 44), tools, captioned=True)
    toolbar.next_step(gui, Rect(474, 6, right - 482, 44), heading.prompt, heading.acting)


def _track(gui: Gui, rect: Rect, stage: Stage) -> None:
    title = stage.title.upper()
    style = stationery.fitted(gui, title, rect.width, "display", 15, 10)
    gui.text(title, Rect(rect.topleft, (rect.width, 18)), style)
    meters.bar(gui, Rect(rect.left, rect.top + 19, rect.width, 10), stage.done, stage.whole)
    style = stationery.fitted(gui, stage.goal, rect.width, "text", 11, 8)
    gui.text(stage.goal, Rect(rect.left, rect.top + 31, rect.width, 14), style, theme.MUTED)
    gui.explain(rect, stage.tip)
