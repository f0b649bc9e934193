"""What a person is offered, and how the computer seats answer what a person does."""

from random import Random

import pytest

from game.ai.six_bullets.memory import recall
from game.ai.six_bullets.piles import PILES
from game.ai.six_bullets.prompts import Ask, suggest
from game.ai.six_bullets.seats import computer_move, due, interjection
from game.six_bullets import actions as act
from game.six_bullets.export.markdown import to_markdown
from game.six_bullets.pieces import Side, Text
from tests.six_bullets.tables import attribute, revelation_dice
from tests.solo.tables import asked, play_until, table

SECRET = "They burned my piano"


def words(offers):
    return [each.text.words for each in offers]


def kinds(offers):
    return [each.text.source.card.split("/")[2] for each in offers]


def reveal(match, text, seat=0):
    revelation_dice(match.state, seat, 1)
    match.play(act.Reveal(seat, text))


@pytest.mark.parametrize("chapter", [7, 6, 3, 1])
def test_every_question_in_a_conflict_gets_three_different_cards(chapter):
    story = play_until(table(person=0), asked(chapter, "outcome"))
    for kind in PILES.keys() - {"oracle", "echo", "thread", "explanation"}:
        ask = Ask(kind, 0, story.antagonist, 0, story.conflict.sides)
        assert len(set(words(suggest(story, ask, 0)))) == 3, kind


def test_cards_stay_put_until_redrawn_and_dealing_them_changes_nothing():
    story = table(person=0).state
    before, ask = vars(story.clone()), Ask("frame", 0)
    hand = suggest(story, ask, 5)
    assert hand == suggest(story, ask, 5)
    assert not set(words(hand)) & set(words(suggest(story, ask, 5, redraws=1)))
    assert len(suggest(story, Ask("oracle", 0), 5)) == 1
    assert vars(story) == before


def test_a_dilemma_leaves_the_choice_to_the_person_and_its_outcome_follows_that_choice():
    def at_dilemma(story):
        return asked(5, "target", 0)(story) and story.conflict.stakes.source.card.startswith("dilemmas")

    match = table(person=0)
    offers = suggest(play_until(match, at_dilemma), Ask("target", 0), 0)
    assert set(kinds(offers[:2])) == {"want", "ruthless"}
    match.play(act.PickTarget(0, offers[kinds(offers).index("ruthless")].text))
    match.play(act.ChamberAttribute(0, attribute(match.state, 0, 40)))
    story = play_until(match, asked(5, "outcome", 0))
    assert kinds(suggest(story, Ask("outcome", 0), 0))[0] == "price"


@pytest.mark.parametrize(("style", "verdict"), [("penitent", "hero"), ("brute", "monster")])
def test_her_choices_decide_the_verdict(style, verdict):
    story = play_until(table(2, styles=[style]), asked(0, "verdict"))
    assert kinds(suggest(story, Ask("verdict", 1), 0)) == [verdict] * 3


def test_a_persons_own_revelation_is_quoted_and_linked_and_no_other_wrong_is_imposed():
    match = table(person=0)
    play_until(match, asked(7, "play"))
    reveal(match, Text(SECRET))
    story = play_until(match, lambda story: story.over)
    (sequel,) = (each for each in story.revelations if each.name.startswith(f"“{SECRET}.” "))
    assert (0, sequel.id) in story.links
    assert recall(story).wrong.about.open


def test_the_revelation_card_that_a_person_picks_decides_the_wrong():
    wrongs = set()
    for redraws in range(2):
        match = table(person=0)
        story = play_until(match, asked(7, "play"))
        hint = suggest(story, Ask("revelation", 0), 0, redraws)[0].text
        reveal(match, hint)
        wrong = recall(story).box.entry(hint)
        assert wrong.about.title in to_markdown(play_until(match, lambda story: story.over))
        wrongs.add(wrong)
    assert len(wrongs) == 2


def test_undo_takes_a_fact_back():
    match = table(person=0)
    story = play_until(match, asked(7, "play"))
    reveal(match, suggest(story, Ask("revelation", 0), 0)[0].text)
    assert recall(match.state).wrong
    match.undo([0])
    assert recall(match.state).wrong is None


@pytest.mark.parametrize(("style", "answer"), [("brute", act.Dispute), ("zealot", act.Pass)])
def test_a_seat_disputes_only_the_charge_that_it_cannot_bear(style, answer):
    match = table(person=0, styles=["boss", style])
    story = play_until(match, asked(7, "play"))
    offers = (each for redraws in range(30) for each in suggest(story, Ask("revelation", 0), 0, redraws))
    revelation_dice(story, 1, 1)
    reveal(match, next(each.text for each in offers if "clearing" in each.text.words))
    assert type(computer_move(story, 0).action) is answer


def test_a_revelation_earns_a_person_one_reward():
    match = table(person=0)
    story = play_until(match, lambda story: asked(5, "play", 0)(story) and story.last_conflict)
    reveal(match, Text(SECRET))
    play_until(match, lambda story: not story.claim)
    rewards = []
    while move := interjection(story, 0):
        rewards.append(move.action)
        match.play(move.action)
    assert [(type(each), each.to) for each in rewards] == [(act.Reward, 0)]


def test_a_seat_spends_dice_by_the_odds_and_says_what_they_buy():
    match = table(person=0)
    story = play_until(match, asked(7, "play"))
    mine, his = attribute(story, 0, 3), [attribute(story, 6, 3) for _ in range(2)]
    match.play(act.CallConflict(0, (Side((0,), Text()), Side((6,), Text()))))
    for action in (act.ChamberAttribute(0, mine), act.ChamberDice(0, "spare", 4), act.Pass(0)):
        match.play(action)
    moves = []
    while story.pending.seat == 1:
        moves.append(computer_move(story, 0))
        match.play(moves[-1].action)
    assert {use.attribute for use in story.conflict.uses} >= set(his)
    # His six dice and the scene's one against her seven, with ties going to her.
    assert any(move.reason.startswith("That takes my chance from 40% to ") for move in moves)


def test_a_person_who_only_does_what_is_due_gets_the_kills_and_reaches_the_end():
    match, kills = table(4, person=0), 0
    while not (story := match.state).over:
        assert len(match.log) < 1500
        action = computer_move(story, 4).action
        if story.pending.seat == 0 and story.pending.kind == "play":
            action = {
                "revelation": act.Reveal(0),
                "removal": act.Remove(0, story.antagonist),
                "closing": act.EndChapter(0),
                None: act.Narrate(0),
            }[due(story, 0, 4)]
            kills += isinstance(action, act.Remove)
        match.play(action)
        match.settle()
    assert kills == 6


@pytest.mark.parametrize("seed", range(8))
def test_computers_play_on_legally_whatever_a_person_does(seed):
    rng, person = Random(seed), seed % 4
    match = table(seed, person, duellists=(0, 1) if seed % 3 == 0 else None)
    while not (story := match.state).over:
        assert len(match.log) < 4000
        if story.pending.seat != person:
            action = computer_move(story, seed).action
        elif move := interjection(story, seed):
            action = move.action
        elif rng.random() < 0.03:
            action = act.CutAway()
        else:
            actions = story.legal_actions()
            kind = rng.choice(list(dict.fromkeys(map(type, actions))))
            action = rng.choice([each for each in actions if type(each) is kind])
            sides = story.conflict.sides if story.conflict else ()
            suggest(
                story,
                Ask(
                    rng.choice(sorted(PILES.keys() - {"why", "theft", "explanation"})),
                    person,
                    None,
                    None,
                    sides,
                ),
                seed,
            )
        match.play(action)
        match.settle()


def test_a_seat_stands_by_an_attribute_that_fits_when_it_is_called_a_stretch():
    match = table(person=0, styles=["boss", "penitent"])
    story = play_until(match, lambda story: story.conflict and story.conflict.uses)
    use = story.conflict.uses[0]
    match.play(act.CallStretch(0, use.side, use.attribute))
    assert isinstance(computer_move(story, 0).action, act.Justify)
