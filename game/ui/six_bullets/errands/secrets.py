"""Errands with revelations, thefts, disputes and loose threads."""

from typing import Literal

from game.ai.six_bullets.prompts import Ask
from game.six_bullets import actions as act
from game.six_bullets.events import Added
from game.six_bullets.pieces import ALOUD, EPILOGUE, PROLOGUE, Claim, dice_phrase
from game.six_bullets.rules.revelations import dice_needed
from game.ui.six_bullets.errands.asking import Errand, Hands, Option, choose, menu, words

_LINKS_OFFERED = 24  # The newest. The map reaches the rest.


def _fitting_size(chapter: int) -> str:
    if chapter == PROLOGUE:
        return "Hold nothing back now."
    if chapter >= EPILOGUE - 2:
        return "This early, a hint is plenty."
    return "A good time to tie the six together." if chapter > 2 else "It is time for the deed itself."


def reveal(hands: Hands, seats: list[int], *others: Option[Errand], count: int = 1) -> Errand:
    able = hands.seat_options(seat for seat in seats if hands.can(act.Reveal(seat)))
    seat = yield from choose("Who spends a revelation die?", able, None, "revelations")
    thefts = [each for each in hands.story.actions_for(seat) if isinstance(each, act.Steal)]
    extras = [Option("Steal instead", steal(hands, thefts), icon="loot")] if thefts else []
    if hands.can(act.Reveal(seat, count=count + 1)):
        note = "It takes as many to dispute it, and all come back as spares."
        extras.append(Option(f"Stake {count + 1} dice", reveal(hands, [seat], count=count + 1), note, "plus"))
    staked = f", with {dice_phrase(count)}" * (count > 1)
    line = f"{hands.name(seat)} reveals something{staked}. {_fitting_size(hands.story.chapter)}"
    offer = yield from words(line, Ask("revelation", seat), "revelations", extras=[*extras, *others])
    hands.play(act.Reveal(seat, offer.text, count, offer.links))


def linking(hands: Hands) -> list[Option[Errand]]:
    """An offer to tie a revelation to older ones, for as long as it is the last thing that happened."""
    story = hands.story
    newest = len(story.revelations) - 1
    last = story.record[-1] if story.record else None
    if not last or not (Added("revelation", newest) in last.events or isinstance(last.answer, act.Link)):
        return []
    links = [act.Link(hands.scribe, other, newest) for other in range(newest)[: -_LINKS_OFFERED - 1 : -1]]
    options = [hands.deed(story.revelations[each.first].name, each) for each in links if hands.can(each)]
    errand = menu(f"What does it connect to? {story.revelations[newest].name}", options)
    return [Option("Link it", errand, "Join it to an older revelation on the map.", "link")] * bool(options)


def steal(hands: Hands, thefts: list[act.Steal]) -> Errand:
    story = hands.story
    loots = [
        Option(
            each.name,
            each,
            f"{story.characters[each.owner].name}’s, {dice_phrase(story.loaded(each.id))}",
            seat=story.characters[each.owner].seat,
        )
        for each in story.attributes
        if each.owner is not None and any(theft.attribute == each.id for theft in thefts)
    ]
    loot = yield from choose("Steal what? You load as many dice as it holds.", loots, None, "stealing")
    takers = [(each, story.characters[each.thief]) for each in thefts if each.attribute == loot.id]
    options = [Option(thief.name, each, seat=each.seat, face=thief) for each, thief in takers]
    theft = yield from choose(f"Who had “{loot.name}” first?", options, None, "stealing")
    thief, victim = story.characters[theft.thief], story.characters[loot.owner or 0]
    line = f"{thief.name} had “{loot.name}” before {victim.name} did. How?"
    offer = yield from words(line, Ask("theft", theft.seat, theft.thief, theft.attribute), "stealing")
    hands.play(act.Steal(theft.seat, theft.attribute, theft.thief, offer.text))


def _bid(hands: Hands, claim: Claim, seat: int) -> tuple[int, tuple[int, ...]]:
    """A seat's own dice first, then as many of the other people's as it takes."""
    story, needed = hands.story, dice_needed(claim)
    own = min(needed, story.revelation_dice(seat))
    friends = [each for each in hands.people if each not in (seat, claim.author, claim.challenger)]
    return own, tuple(each for each in friends for _ in range(story.revelation_dice(each)))[: needed - own]


def _cost(hands: Hands, count: int, helpers: tuple[int, ...]) -> str:
    chipping_in = " and ".join(map(hands.name, dict.fromkeys(helpers)))
    return dice_phrase(count + len(helpers)) + (f", if {chipping_in} will help" if helpers else "")


def weigh_claim(hands: Hands, claim: Claim) -> Errand:
    waiting = [seat for seat in claim.waiting if seat in hands.people]
    options = [Option("Let it stand", hands.doing(*map(act.Pass, waiting)), icon="check", primary=True)]
    for seat in hands.people:
        count, helpers = _bid(hands, claim, seat)
        if hands.can(act.Back(seat)):
            options.append(
                hands.deed(
                    f"{hands.name(seat)} backs it", act.Back(seat), "the die becomes a spare", seat=seat
                )
            )
        if hands.can(act.Dispute(seat, ALOUD, count, helpers)):
            errand = _dispute(hands, seat, count, helpers)
            options.append(
                Option(f"{hands.name(seat)} disputes it", errand, _cost(hands, count, helpers), seat=seat)
            )
    yield from menu(
        "Does it stand? Talk it over before anybody spends a die.", options, waiting[0], "disputes"
    )


def _dispute(hands: Hands, seat: int, count: int, helpers: tuple[int, ...]) -> Errand:
    extras = []
    if hands.can(act.Dispute(seat, ALOUD, count + 1, helpers)):
        more = _dispute(hands, seat, count + 1, helpers)
        extras.append(Option(f"Stake {count + 1} dice", more, "It takes more to overturn yours.", "plus"))
    line = f"{hands.name(seat)} disputes it, with {_cost(hands, count, helpers)}. What is true instead?"
    offer = yield from words(line, Ask("alternative", seat), extras=extras)
    hands.play(act.Dispute(seat, offer.text, count, helpers))


def answer_dispute(hands: Hands, claim: Claim, seat: int) -> Errand:
    count, helpers = _bid(hands, claim, seat)
    options = [
        hands.deed("Give way", act.Pass(seat), "the other version stands", icon="check", primary=True),
        hands.deed(
            "Insist", act.Counter(seat, count, helpers), _cost(hands, count, helpers), die="revelation"
        ),
    ]
    raises = (act.Counter(seat, more, helpers) for more in range(count + 1, count + 3))
    options += [
        hands.deed(f"Stake {each.count} dice", each, "It takes more to overturn.", die="revelation")
        for each in raises
        if hands.can(each)
    ]
    yield from menu(f"{hands.name(seat)}’s version is losing.", options, seat, "disputes")


def pin(hands: Hands) -> Errand:
    line = "Pin a scar, an object, a remark or a question that an earlier chapter must explain."
    offer = yield from words(line, Ask("thread", hands.scribe), "owed")
    hands.play(act.Pin(hands.scribe, offer.text))


def explain(hands: Hands, thread: int) -> Errand:
    name = hands.story.threads[thread].name
    extras = [Option("Reword", reword(hands, "thread", thread, name), icon="quill")]
    ask = Ask("explanation", hands.scribe, thing=thread)
    offer = yield from words(f"Show where this came from: {name}", ask, extras=extras)
    hands.play(act.Explain(hands.scribe, thread, offer.text))


def reword(hands: Hands, thing: Literal["attribute", "thread"], index: int, name: str) -> Errand:
    ask = Ask("thread", hands.scribe)
    if thing == "attribute":
        owner = hands.story.attributes[index].owner
        ask = Ask("scene_attribute" if owner is None else "attribute", hands.scribe, owner)
    offer = yield from words(f"Other words for “{name}”", ask, draft=name)
    if offer.text.words:
        hands.play(act.Reword(hands.scribe, thing, index, offer.text))
