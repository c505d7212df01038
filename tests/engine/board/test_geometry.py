import math
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.core.errors import Malformed
from engine.games.submarino.board.codes import hex_code, parse_hex
from engine.games.submarino.board.hexes import HEADINGS, Hex
from engine.games.submarino.board.plots import parse_plot, plot_of, shortened, steps_of
from engine.games.submarino.board.poses import Pose
from engine.games.submarino.board.sight import arc_of, blocks

hexes = st.builds(Hex.at, st.integers(-200, 300), st.integers(-200, 300))
near = st.builds(Pose, st.builds(Hex.at, st.integers(0, 6), st.integers(1, 7)), st.integers(1, 6))


def pose(code, heading):
    return Pose(parse_hex(code), heading)


@given(hexes)
def test_every_hex_has_a_code_that_reads_back(at):
    assert parse_hex(hex_code(at)) == at


@pytest.mark.parametrize("text", ["S28-A", "s28a", "S-28-A", "S28 A", " s 28 – a "])
def test_spellings_of_a_hex(text):
    assert parse_hex(text) == Hex(18, 57)


def test_codes_beyond_the_printed_panels_6_10():
    assert hex_code(parse_hex("A1-A").step(5)) == "Z1-AW1"
    assert hex_code(parse_hex("N1-B").step(6)) == "N50-BN1"
    assert hex_code(parse_hex("Z50-C").step(2).step(3)) == "A1-CE1S1"


@given(st.text(max_size=12) | st.text("ABCSNWEZ0159 -²٣", max_size=9))
def test_any_text_is_a_hex_or_malformed(text):
    try:
        at = parse_hex(text)
    except Malformed:
        return
    assert parse_hex(hex_code(at)) == at


@given(st.text(max_size=12) | st.text("LRlr0129 -.IzqDcha²٣", max_size=12))
def test_any_text_is_a_plot_or_malformed(text):
    try:
        plot = parse_plot(text)
    except Malformed:
        return
    assert steps_of(plot) == steps_of(text)


@pytest.mark.parametrize(
    ("text", "plot"),
    [("Dcha 1 Izq 1 Izq", "R1L1L"), ("Izq. 3 Dcha.", "L3R"), ("l-3", "L3"), ("0", "0")],
)
def test_spellings_of_a_plot_7_4(text, plot):
    """It is also the nearest test for §7.3."""
    assert parse_plot(text) == plot


@pytest.mark.parametrize("text", ["", "X", "3.5", "9" * 50, "99 0 99" * 40])
def test_malformed_plots(text):
    with pytest.raises(Malformed):
        steps_of(text)


def test_a_shortened_plot_keeps_its_turn():
    assert [shortened(plot, 1) for plot in ("2R", "L2", "2", "1")] == ["1R", "L1", "1", "1"]


@given(hexes, st.integers(0, 6))
def test_distance_counts_steps(at, radius):
    reached = {at}
    for _ in range(radius):
        reached |= {each for known in reached for each in known.neighbours()}
    assert reached == set(at.within(radius))
    assert max(at.distance(other) for other in reached) == radius


def test_neighbours_agree_with_hexalattice():
    from hexalattice.hexalattice import create_hex_grid

    centres, _ = create_hex_grid(nx=6, ny=8, align_to_origin=False)
    # Its first column is unshifted, like our column B.
    points = {Hex.at(n // 6 + 1, n % 6 + 1): tuple(point) for n, point in enumerate(centres)}
    for at, point in points.items():
        touching = {o for o, p in points.items() if math.isclose(math.dist(point, p), 1)}
        assert touching == set(at.neighbours()) & points.keys()


@given(hexes, st.sampled_from(HEADINGS), st.text("FLR", max_size=9))
def test_each_step_enters_one_hex_and_turns_pivot_on_the_bow_6_6(bow, heading, steps):
    track = Pose(bow, heading).track(steps_of(plot_of(steps)))
    for before, after, step in zip(track, track[1:], steps, strict=False):
        assert set(after.hexes) - set(before.hexes) == {after.entered(step)}
        assert (after.bow == before.bow) == (step != "F")


@pytest.mark.parametrize(
    ("target", "arc"),
    [
        (pose("N20-B", 6), "forward"),
        (pose("N40-B", 6), "aft"),
        (pose("T30-B", 6), "broadside"),
        (pose("O27-B", 6), "broadside"),  # §17.7: its stern lies on the edge of the forward field.
        (pose("O26-B", 6), "forward"),
    ],
)
def test_fields_of_fire_17_5(target, arc):
    """It is also the nearest test for §17.4."""
    assert arc_of(pose("N30-B", 6), target.hexes, 60, 60) == arc


def test_a_line_along_a_hexside_is_blocked_only_amidships_18_3():
    firer, target = pose("B10-A", 6), pose("J10-A", 6)
    assert blocks(firer, target, pose("F10-A", 6))
    assert not blocks(firer, target, pose("F11-A", 6))
    assert not blocks(firer, target, pose("F9-A", 6))


@given(near, near, near)
def test_line_of_sight_agrees_with_sampling_the_line_18_2(firer, target, ship):
    if firer.range_to(target) == 0:
        return

    def inside(x, y):
        def gap(at):
            return 3 * (x - at.c) ** 2 + (y - at.y) ** 2

        others = set(ship.bow.within(2)) - set(ship.hexes)
        return min(map(gap, ship.hexes)) < min(map(gap, others))

    (x0, y0), (x1, y1) = (
        (Fraction(p.bow.c + p.stern.c, 2), Fraction(p.bow.y + p.stern.y, 2))
        for p in (firer, target)
    )
    shares = (Fraction(n, 211) for n in range(1, 211))
    assert blocks(firer, target, ship) == any(
        inside(x0 + (x1 - x0) * s, y0 + (y1 - y0) * s) for s in shares
    )
    assert blocks(firer, target, ship) == blocks(target, firer, ship)
