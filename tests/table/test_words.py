from itertools import islice

from game.table.words import caseless, counted, fold, listed, numbered


def test_only_one_of_a_thing_is_singular():
    assert [counted(count, "round") for count in (0, 1, -1, 1200)] == [
        "0 rounds",
        "1 round",
        "-1 round",
        "1,200 rounds",
    ]
    assert counted(2, "story", "stories") == "2 stories"


def test_a_list_has_one_and():
    names = ["Ada", "Ben", "Cal"]
    assert [listed(names[:count]) for count in range(4)] == ["", "Ada", "Ada and Ben", "Ada, Ben and Cal"]


def test_the_first_name_to_try_has_no_number():
    assert list(islice(numbered("town", "-"), 3)) == ["town", "town-2", "town-3"]


def test_case_and_the_making_of_accents_do_not_tell_names_apart():
    assert caseless("ZOE\N{COMBINING DIAERESIS}") == caseless("Zoë")
    assert fold(" Snap - Shot ") == "snap_shot"
