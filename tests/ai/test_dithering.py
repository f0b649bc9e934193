"""Positions that tempt the Marshal to waste its turn."""

from game.shootout.actions import Attack, MoveTo, Place
from game.shootout.cards import minus, plus
from game.shootout.character import Character
from game.shootout.data_files import standard_box
from game.shootout.setup import Seat, Setup
from game.towns.shelf import find_town
from game.towns.town import load_town
from tests.ai.playing import HAMLET, kinds, turn
from tests.shootout.rig import COLT, Table

ARMED = f"{COLT} pistol_expertise manual_dexterity aimed_shot"
SITTER = "snap_shot braced_weapon"
BACK_STREET = """
    ----#.........#FF_
    ____W.##W##...D___
    __f_#.#f_f#...#FF_
    ____#.W__f#...#f__
    __ff#.#f__#...##WD
    ##W##.##D##...f...
    ...............FF.
    --................
"""


def seated(rows, *seats):
    """Each seat is a square, and its cards beside the usual ones. The first acts last in the round."""
    table = Table(
        rows, *(f"{ARMED} {cards}" for _, cards in seats), at=dict(enumerate(xy for xy, _ in seats))
    )
    table.arrange(undrawn=())
    return table


def visits_no_square_twice(table):
    start = table[0].square
    path = [start, *(action.square for action in turn(table, "marshal") if isinstance(action, MoveTo))]
    return len(path) == len(set(path))


def test_it_does_not_mosey_and_then_stay_put():
    table = seated(" ".join(HAMLET.rows), ((5, 6), SITTER), ((3, 2), "retreat"), ((13, 5), SITTER))
    assert visits_no_square_twice(table)


def test_it_does_not_step_out_only_to_step_back():
    table = seated(BACK_STREET, ((13, 1), "snap_shot"), ((14, 5), SITTER))
    table.arrange(tokens=(table.square(12, 7),))
    assert visits_no_square_twice(table)


def test_in_a_crowd_it_takes_a_point_blank_shot():
    table = seated(" ".join(HAMLET.rows), ((0, 7), "snap_shot"), ((8, 1), "snap_shot"), ((1, 7), "snap_shot"))
    assert Attack in kinds(turn(table, "marshal"))


def test_it_does_not_take_a_stance_only_to_walk_out_of_it():
    board, box = load_town(find_town("saloon-brawl")).board, standard_box()
    seats = (Seat(box.gunslingers["widow"]), Seat(box.gunslingers["preacher"]))
    table = seated(" ".join(board.rows), ((2, 8), ""), ((2, 0), ""))
    widow, preacher = (box.cards.starting_pools(seat.gunslinger) for seat in seats)
    characters = [
        Character(plus(deck, stance), minus(pools, stance), square=table[seat].square)
        for seat, ((deck, pools), stance) in enumerate(
            ((widow, "braced_weapon+"), (preacher, "braced_weapon"))
        )
    ]
    table.arrange(setup=Setup(board, box.cards, seats), characters=characters, undrawn=(1,), round=3)
    table.arrange(tokens=(table.square(4, 10),), used_numbers=(7,))
    table.give(1, "sharps_carbine:1 rifle_rounds:3")
    actions = turn(table, "marshal")
    assert actions and (table[0].stance(box.cards.faces) or Place("in_cover") not in actions)
