"""The search plays its short list without asking the rules, so every step on it has to be legal."""

from random import Random

from game.ai.shootout import plays
from game.shootout.actions import Drop, Place, ThrowDynamite
from game.shootout.cards import minus, plus
from game.shootout.options import listed
from game.table.dice import random_outcome
from game.table.rules import Decision, Finished
from tests.shootout.rig import CARDS, COLT, Table


def test_the_card_dropped_for_dynamite_is_not_then_thrown_with_it():
    table = Table("0.....1", f"{COLT} pistol_expertise manual_dexterity throw")
    table.give(0, "dynamite")
    assert next(plays.supply_plays(table.state, 0))[:2] == (Drop("throw"), Place("dynamite"))
    assert {play[-1].cards for play in plays.supply_plays(table.state, 0)} == {("manual_dexterity",)}


def test_every_play_on_the_short_list_is_legal_whatever_is_held():
    rng, throws = Random(1), 0
    for _ in range(60):
        table = Table("0.f.1. ..#... W.2...")
        state = table.state
        for character in state.characters:
            for number in rng.sample(sorted(CARDS.mystery), 6):
                for card in CARDS.found(number):
                    character.gain(card, CARDS.faces)
            for card in rng.sample([card for card in character.deck if not CARDS.faces[card].static], 4):
                character.deck, character.ready = minus(character.deck, card), plus(character.ready, card)
        table.arrange()
        while state.round < 3 and not isinstance(pending := state.pending, Finished):
            if not isinstance(pending, Decision):
                state.apply(random_outcome(rng, pending))
                continue
            for play in plays.card_plays(state, pending.seat) if pending.kind == "turn" else ():
                trial = state.clone()
                for action in play:
                    trial.apply(action)
                throws += isinstance(play[-1], ThrowDynamite)
            state.apply(rng.choice(listed(state.legal_actions())))
    assert throws > 100
