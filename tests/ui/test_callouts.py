"""The report is tied to the chart: its news is pinned there, and a click on it looks there."""

import pygame
import pytest

from engine.storage.seating import Seating
from tests.battles import battle, boat, clone, escort, merchant, turn
from tests.ui.driver import Driver
from tests.ui.test_report import DROP, FIRE, report, stopped
from ui.games.submarino.board import labels
from ui.games.submarino.board.scene import scene_of
from ui.games.submarino.table.news import callouts_of
from ui.kit import lettering, paperwork, theme


def pinned(game, side):
    view = game.view(side)
    return callouts_of(report(game, side), view, scene_of(view))


def seated(game, **settings):
    driver = Driver(**settings)
    driver.resume(clone(game), Seating(computers={"escort": "lieutenant"}))
    driver.go_on()
    driver.point((600, 4))
    return driver


def sinking():
    target = merchant("N22-B", 1, strength=5, damage=3)
    ships = boat(), target, escort(), merchant("C45-A", name="Far")
    return turn(turn(battle(*ships), U=FIRE), dice=[1, 1])


def test_a_sinking_is_pinned_once_in_the_colour_of_whom_it_favours():
    game = sinking()
    for side, colour in (("submarine", paperwork.GREEN), ("escort", paperwork.RED)):
        (callout,) = pinned(game, side)
        assert (callout.text, callout.colour) == ("M sunk", colour)
        assert callout.at in game.view(side).ships["M"].pose.hexes


def test_a_miss_is_pinned_with_its_reason():
    game = turn(turn(battle(boat(), stopped("P22-B")), U=FIRE))
    assert [each.text for each in pinned(game, "submarine")] == ["Missed astern"]
    game = turn(battle(boat("K30-B"), escort("N32-B")), U="0", E=DROP)
    assert [(each.text, each.colour) for each in pinned(game, "escort")] == [
        ("Missed by 3 hexes", theme.PRINT)
    ]


def test_only_the_boat_is_told_on_the_chart_what_the_charges_did():
    hurt, unhurt = (
        turn(
            battle(boat(depth=depth, strength=40, forced_up=40), escort("N32-B")),
            U="0",
            E=DROP,
            dice=[1],
        )
        for depth in (75, 250)
    )
    assert pinned(hurt, "escort") == pinned(unhurt, "escort") != []
    assert pinned(hurt, "submarine")[0].text.startswith("Hit: ")
    assert pinned(unhurt, "submarine")[0].text == "Unharmed"


def test_a_callout_hides_nothing_and_goes_quiet_once_an_order_is_begun(monkeypatch):
    drawn = []
    monkeypatch.setattr(labels.Layout, "draw", lambda layout, *_on: drawn.append(layout.placed))
    driver = seated(sinking())
    board = driver.screen.board
    driver.click("news")
    (flag,) = (each.rect for each in drawn[-1] if each.label.rank == labels.Rank.NEWS)
    flag = flag.move(board.camera.origin)
    assert board.camera.frame.contains(flag)
    hexes = [*board.scene.hexes(), *board._clickable]
    assert board._clickable and flag.collidelist(board.camera.places(hexes, board.camera.half)) < 0
    driver.key(pygame.K_F8)
    driver.think()
    driver.point((600, 4))
    assert driver.panel.begun and not board.callouts


@pytest.mark.parametrize("key", ["news", "news 0", "pointer news"])
def test_a_click_on_the_news_looks_at_its_place(key):
    driver = seated(sinking())
    board = driver.screen.board
    wreck = board.scene.pieces["M"].pose.bow
    board.camera.centre, board.camera.half = (10, 90), 26
    driver.point((600, 5))
    assert not board.camera.shows([wreck])
    driver.click(key)
    assert board.camera.shows([wreck])


def test_a_ship_that_the_news_points_at_has_no_second_pointer():
    driver = seated(turn(turn(battle(boat(), stopped("N22-B")), U=FIRE), dice=[1, 1]))
    driver.screen.board.camera.centre, driver.screen.board.camera.half = (10, 90), 26
    driver.point((600, 5))
    assert driver.control("pointer news") and not driver.control("pointer M")


def test_the_minimap_folds_away_over_a_ship_until_it_is_asked_for():
    driver = seated(sinking())
    board = driver.screen.board
    camera, place = board.camera, driver.control("minimap").rect
    x, y = camera.pixel(board.scene.pieces["Far"].pose.bow)
    camera.pan(x - place.centerx, y - place.centery)
    driver.point((600, 5))
    assert not driver.control("minimap")
    driver.click("whole")
    assert driver.control("minimap")
    assert driver.control("zoom in").rect.right <= camera.room().left + 2


@pytest.mark.parametrize(
    ("language", "words"), [("en", "Ruler Ranges Pencil"), ("es", "Medir Alcances Lápiz")]
)
def test_the_tools_have_words(language, words):
    assert words in seated(sinking(), language=language).text


def laid_out(counters):
    return labels.Layout(30, 1, [pygame.Rect(x - 15, y - 15, 30, 30) for x, y in counters], [])


def test_a_callout_does_not_point_across_another_ship():
    layout, image = (
        laid_out([(300, 300), (300, 268), (328, 284), (272, 284)]),
        pygame.Surface((60, 20)),
    )
    label = labels.Label(image, (300, 300), 1, None, labels.Rank.NEWS)
    layout.add_news(labels.News(label, 30, 1, layout._clear, layout._clear))
    assert layout.placed[0].rect.bottom > 300


def test_a_covered_callout_moves_aside_and_comes_back():
    label = labels.Label(pygame.Surface((60, 20)), (300, 300), 1, None, labels.Rank.NEWS)
    news = labels.News(label, 30, 1, [], [])

    def place(*covered):
        layout = labels.Layout(30, 1, [], list(covered))
        layout.add_news(news)
        return layout.placed[0].rect

    best = place()
    assert not place(best).colliderect(best)
    assert place() == best


@pytest.mark.parametrize("neighbours", [[], [(330, 296), (270, 296)]])
def test_a_name_among_several_ships_is_joined_to_its_own(neighbours):
    layout = laid_out([(300, 300), (300, 266), *neighbours])
    layout.add([labels.Label(pygame.Surface((50, 14)), (300, 300), 20, None, labels.Rank.WARSHIP)])
    assert bool(layout.placed[0].leader) == bool(neighbours)


def test_a_figure_in_a_headline_stands_clear_of_the_next_word():
    def gap(first, second):
        parts = sum(lettering.width(part, "display", 20) for part in (first, second))
        return lettering.width(f"{first} {second}", "display", 20) - parts

    pygame.font.init()
    assert gap("1", "IS") > 1.5 * gap("M", "IS")
