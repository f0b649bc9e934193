"""Sight and cover."""

from itertools import product
from random import Random

import pytest

from game.shootout.board import Board
from game.shootout.ground import Ground
from tests.shootout.rig import COLT, Table, board_of


def has_cover(rows, riding=False, at=None):
    table = Table(rows, COLT, "horse" if riding else "", at=at)
    table.play(table.shot())
    assert table.situation.get("Cover", 1) == 1
    return "Cover" in table.situation


@pytest.mark.parametrize("letter", "._DG~WFf-|")
def test_only_walls_block_sight_and_what_gives_cover(letter):
    assert has_cover(f"0.{letter}.1 .....") == (letter in "WFf-|")


@pytest.mark.parametrize("letter", "._DGWFf-|")
def test_standing_in_cover_is_cover(letter):
    assert has_cover(f"0..{letter}", at={1: (3, 0)}) == (letter in "WFf-|")


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ("0.FfW1", True),
        ("0.2.1.", True),
        ("02..1.", False),
        ("0F..1", False),
        ("0W..1", False),
        ("0F1.", True),
        ("0..1F", False),
        ("0... ..#. ..1.", True),
        ("0#.. .... .... ...1", False),
        ("0..1 .##.", False),
    ],
)
def test_cover_along_the_line_of_fire(rows, expected):
    assert has_cover(rows) == expected


@pytest.mark.parametrize(
    ("rows", "expected"),
    [("0.F1", False), ("0.f1", False), ("0.-1", False), ("0.W1", True), ("0.21..", True)],
)
def test_a_rider_sits_above_low_cover(rows, expected):
    assert has_cover(rows, riding=True) == expected


@pytest.mark.parametrize("rows", ["0.#.1 .....", "0#.. #1.. ....", "0..# ..#. .#.. #..1"])
def test_a_wall_hides_the_target(rows):
    table = Table(rows, COLT)
    assert table.refusal(table.shot()) == "A wall hides Seat 1 from you."


@pytest.mark.parametrize("length", [8, 24, 26, 60])
def test_a_line_of_any_length_meets_what_stands_half_way(length):
    def line(letter):
        gap = "." * (length // 2)
        ground = Ground(Board((f"{gap}.{gap}", gap + letter + gap, f"{gap}.{gap}")))
        return ground.line(0, ground.board.square(length, 2))

    assert line("#") is None
    assert [(line(letter).tall_cover, line(letter).low_cover) for letter in ".WF"] == [
        (False, False),
        (True, False),
        (False, True),
    ]


def random_grounds():
    rng = Random(1)
    for density in (0.08, 0.15, 0.3, 0.45):
        yield Ground(Board(tuple("".join(rng.choices("#.", (density, 1 - density), k=11)) for _ in range(8))))


def meet(a, b, c, d):
    """Whether the segments ab and cd cross or touch, unless they are parallel."""

    def turn(p, q, r):
        return (q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0])

    sides = turn(a, b, c), turn(a, b, d)
    return sides[0] != sides[1] and sides[0] * sides[1] <= 0 and turn(c, d, a) * turn(c, d, b) <= 0


def test_sight_is_symmetric():
    for ground in random_grounds():
        for a, b in product(range(88), repeat=2):
            assert bool(ground.line(a, b)) == bool(ground.line(b, a))
        for a in range(88):
            assert sorted(ground.in_sight(a)) == [b for b in range(88) if ground.line(b, a)]


def test_sight_never_passes_between_walls_that_touch():
    for ground in random_grounds():
        xy = ground.board.xy
        walls = [square for square in range(88) if ground.board.terrain(square) == "#"]
        links = [(xy(a), xy(b)) for a in walls for b in walls if a < b and ground.distance(a, b) == 1]
        clear = [(a, b) for a in range(88) for b in range(a) if ground.line(a, b)]
        assert clear and links
        assert not [(a, b, link) for a, b in clear for link in links if meet(xy(a), xy(b), *link)]


def test_open_ground_hides_nothing():
    ground = Ground(board_of(" ".join(["." * 9] * 7)))
    lines = [ground.line(a, b) for a, b in product(range(63), repeat=2)]
    assert all(line and not line.tall_cover and not line.low_cover for line in lines)
