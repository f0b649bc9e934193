import pytest

from game.towns.checker import check
from game.towns.town import load_town
from tests.towns.mapmaker import FORMS, layer, objects, thing, town_of

YARD = ["......", "......", ".....f"]


def found(town):
    return [
        (finding.message, [town.board.xy(square) for square in finding.squares]) for finding in check(town)
    ]


def test_a_sound_town_has_no_findings():
    assert check(load_town(FORMS / "csv.tmx")) == []


def test_every_finding_comes_at_once_with_its_squares(tmp_path):
    rows = ["####...", "#__#...", "####...", "..#D#..", "..###.."]
    marks = objects(
        thing("<point/>", type="start", x=40, y=40),
        thing(type="Windows", x=160, y=0, width=32, height=32),
        thing(id=9, type="fence", x=193, y=1, width=8, height=8),
    )
    town = town_of(tmp_path, [*rows, "......."], marks, layer(["f"], name="Rules", visible=0, x=6, y=5))
    expected = [
        ("Did you mean 'window'?", [(5, 0)]),
        ("Squares (1, 1), (2, 1): sealed off", [(1, 1), (2, 1)]),
        ("Square (3, 3): sealed off", [(3, 3)]),
        ("door leads nowhere", [(3, 3)]),
        ("start cannot be reached", [(1, 1)]),
        ("object 9 on layer 'Props' covers no square's centre", [(6, 0)]),
        ("'Rules' is hidden", []),
    ]
    for (message, squares), (words, places) in zip(found(town), expected, strict=True):
        assert words in message
        assert squares == places
    assert not any(finding.error for finding in check(town))


@pytest.mark.parametrize(
    ("rows", "nowhere"),
    [
        (["#DDD##", *YARD], [(1, 0), (2, 0), (3, 0)]),
        (["FFGFFF", *YARD], [(2, 0)]),
        (["______", "#DDD##", *YARD], []),
        (["______", "##D###", "##D###", *YARD], []),
        (["......", "FFGGFF", *YARD], []),
        (["####..", "#_D#..", *YARD], []),
        (["~~~~~~", "##D###", *YARD], [(2, 1)]),
    ],
)
def test_a_door_must_join_two_places(tmp_path, rows, nowhere):
    assert [
        squares[0] for message, squares in found(town_of(tmp_path, rows)) if "nowhere" in message
    ] == nowhere


@pytest.mark.parametrize(
    ("kind", "guess"),
    [
        ("wal", "'wall'"),
        ("Fense", "'fence'"),
        ("counter_ew", "'counter-ew'"),
        ("counter", "'counter-ew' or 'counter-ns'"),
        ("impassible", "'impassable'"),
        ("cactus", None),
        ("well", None),
        ("table", None),
    ],
)
def test_only_a_near_miss_gets_a_guess(tmp_path, kind, guess):
    town = town_of(tmp_path, YARD, objects(thing(type=kind, x=0, y=0, width=32, height=32)))
    assert [message.split("Did you mean ")[1] for message, _ in found(town)] == (
        [f"{guess}?"] if guess else []
    )


def test_a_map_with_no_classes_is_open_ground_and_is_told_how_to_add_them(tmp_path):
    town = town_of(tmp_path, ["...."] * 4)
    (finding,) = check(town)
    assert not finding.error
    assert "open ground" in finding.message
    assert "set their Class" in finding.message


def test_little_room_is_a_warning_and_too_little_an_error(tmp_path):
    (tight,) = check(town_of(tmp_path, ["___", "___"]))
    (hopeless,) = check(town_of(tmp_path, ["___", "###"]))
    assert (tight.error, hopeless.error) == (False, True)
    assert "only 3 seats" in tight.message
