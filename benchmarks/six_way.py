"""The busiest table there can be, for timing the window and for trying it with random input."""

from dataclasses import replace
from random import Random

from game.ai.shootout.greenhorn import Greenhorn
from game.shootout.cards import plus
from game.shootout.data_files import standard_box
from game.shootout.setup import Options, Seat, Setup, Variant
from game.towns.shelf import DEFAULT_TOWN, find_town
from game.towns.town import load_town
from game.ui.shootout.game import GameScene
from game.ui.shootout.launch import new_match


def six_way(player: str, seed: int = 1, rounds: int | None = None, ready: bool = False) -> GameScene:
    """A Never Ending game, with three sticks of dynamite each. If `ready`, the set-up has been played."""
    town, box = load_town(find_town(DEFAULT_TOWN)), standard_box()
    seats = tuple(Seat(gunslinger, player) for gunslinger in box.gunslingers.values())
    options = Options(Variant.NEVER_ENDING, round_limit=rounds)
    match = new_match(Setup(town.board, box.cards, seats, options, DEFAULT_TOWN), seed)
    for seat, character in enumerate(match.state.characters):
        match.state.characters[seat] = replace(character, deck=plus(character.deck, *["dynamite"] * 3))
    match.state.run()
    while ready and not match.state.round:
        match.play(Greenhorn().decide(match.state, Random(seed)).action)
        match.settle()
    return GameScene(match)
