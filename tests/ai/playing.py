"""Lets a bot play at a table laid out by hand."""

from game.ai.shootout.bot import Luck
from game.ai.shootout.registry import make_bot
from game.shootout.actions import Defend, Discard, EndTurn, Pass
from game.shootout.board import Board
from game.table.rules import Decision, Roll

LEVELS = ("greenhorn", "gunhand", "marshal")
THINKERS = ("gunhand", "marshal")
HAMLET = Board(
    (
        "..............",
        ".#W#D#....f...",
        ".#__f#........",
        ".W___#..FFGF..",
        ".#####..F..F..",
        "........FFFF..",
        "..f...........",
        "......--....#.",
        "............#.",
    )
)


def choice(table, player):
    return make_bot(player).decide(table.state, Luck(1))


def turn(table, player, face=3):
    """The bot's actions, played up to its EndTurn. Every die shows `face`, and nobody resists."""
    state, seat, actions = table.state, table.state.turn.seat, []
    while isinstance(state.pending, Roll | Decision):
        if isinstance(state.pending, Roll):
            table.roll(*[face] * state.pending.count)
        elif state.pending.seat != seat:
            table.play((table.offered(Defend | Discard | Pass))[0])
        elif (action := choice(table, player).action) == EndTurn():
            break
        else:
            actions.append(action)
            table.play(action)
    return actions


def kinds(actions):
    return [type(action) for action in actions]
