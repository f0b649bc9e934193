"""Errands with characters, scenes and chapters."""

from random import randrange

from game.ai.six_bullets.prompts import Ask, suggest
from game.six_bullets import actions as act
from game.six_bullets.pieces import (
    ALOUD,
    ANTAGONISTS,
    PROLOGUE,
    SCENE_POSSE,
    Character,
    Pronouns,
    chapter_title,
)
from game.ui.six_bullets.errands import dice, secrets
from game.ui.six_bullets.errands.asking import Errand, Hands, Option, Prompt, choose, menu, words

_ORACLE_CARDS = 1000  # More than any deck holds: the draw wraps round.
_ROLES = {
    "protagonist": "the one who wants revenge",
    "antagonist": "this antagonist",
    "duellist": "their gunfighter",
    "secondary": "this character",
}
_PRONOUNS: dict[Pronouns, str] = {"she": "She, her", "he": "He, him", "they": "They, them"}


def name(hands: Hands, character: Character, *extras: Option[Errand]) -> Errand:
    seat = character.seat if character.seat is not None and character.seat in hands.people else hands.scribe
    ask = Ask("name", seat, character.id)
    line = (
        f"Who is {character.name}?"
        if character.label.words
        else f"{hands.name(seat)} names {_ROLES[character.role]}."
    )
    lessons = ("revenge",) * (character.role == "protagonist")
    offer = yield from words(line, ask, *lessons, extras=extras, draft=character.label.words)
    hands.nameless.add(character.id)
    if offer.text.words:
        hands.play(act.Name(seat, character.id, offer.text, next(iter(offer.extra), None), offer.pronouns))


def first_naming(hands: Hands) -> Errand | None:
    """Asked once, as a scene is first set for the protagonist or the chapter antagonist."""
    story = hands.story

    def later(character: int) -> Errand:
        hands.nameless.add(character)
        yield from ()

    for each in sorted(
        (each for seat in hands.people for each in story.cast_of(seat)), key=lambda each: each.id
    ):
        central = each.role != "antagonist" or each.id == story.antagonist
        if central and not each.label.words and each.id not in hands.nameless:
            return name(hands, each, Option("Later", later(each.id), "Press their card at any time.", "skip"))
    return None


def _describe(hands: Hands, character: Character) -> Errand:
    ask = Ask("concept", hands.scribe, character.id)
    offer = yield from words(f"{character.name}, in a line", ask, draft=character.concept.words)
    if offer.text.words:
        hands.play(act.Name(hands.scribe, character.id, concept=offer.text))


def _pronouns(hands: Hands, character: Character) -> Errand:
    chosen = yield from choose(character.name, [Option(label, value) for value, label in _PRONOUNS.items()])
    hands.play(act.Name(hands.scribe, character.id, pronouns=chosen))


def character_menu(hands: Hands, character: Character) -> Errand:
    seat = hands.scribe
    options = [
        Option("Name", name(hands, character), icon="quill"),
        Option("Describe", _describe(hands, character), icon="book"),
        Option("Pronouns", _pronouns(hands, character), _PRONOUNS[character.pronouns], "person"),
    ]
    if character.seat in hands.people and character.role != "secondary":
        seats = [character.seat or 0]
        refusal = hands.refusal(each for each in dice.loads(hands, seats) if each.owner == character.id)
        errand = dice.new_attribute(hands, seats, character.id)
        options.append(Option("New attribute", errand, die="loaded", why_not=refusal))
    if hands.can(entrance := act.BringIn(seat, character.id)):
        options.append(hands.deed("Bring into the scene", entrance, icon="boot"))
    if hands.can(act.Remove(seat, character.id)):
        options.append(Option("Falls", remove(hands, character.id), "gone for good", "skull"))
    if character.role == "antagonist":
        swaps = [swap for other in ANTAGONISTS if hands.can(swap := act.Swap(seat, character.id, other))]
        options += [Option("Change player", _swap(hands, swaps), icon="rotate")] * bool(swaps)
    yield from menu(character.name, options, character.seat)


def _swap(hands: Hands, swaps: list[act.Swap]) -> Errand:
    others = [(swap, hands.story.characters[swap.second]) for swap in swaps]
    options = [
        Option(other.name, swap, chapter_title(other.id), seat=other.seat, face=other)
        for swap, other in others
    ]
    hands.play((yield from choose("Swap players with which antagonist?", options)))


def bring_someone(hands: Hands) -> Errand:
    story = hands.story
    players = [seat for seat in story.priority() if hands.can(act.Introduce(hands.scribe, player=seat))]
    options = [
        Option("Somebody new", introduce(hands, seat), f"played by {hands.name(seat)}", seat=seat)
        for seat in players
    ]
    for character in story.characters:
        if hands.can(entrance := act.BringIn(hands.scribe, character.id)):
            note = "with all of their dice" if character.role == "antagonist" else "seen before"
            options.append(hands.deed(character.name, entrance, note, seat=character.seat, face=character))
    yield from (yield from choose("Who walks into the scene?", options, None, "secondaries"))


def introduce(hands: Hands, player: int) -> Errand:
    offer = yield from words(f"Who is {hands.name(player)} playing?", Ask("secondary", player), "secondaries")
    seat = player if player in hands.people else hands.scribe
    hands.play(
        act.Introduce(seat, offer.text, next(iter(offer.extra), ALOUD), offer.pronouns or "they", player)
    )
    idle = player != hands.story.antagonist_seat and not hands.story.spares(player)
    if idle and player in hands.people and hands.story.count(SCENE_POSSE):
        hands.play(act.Deal(player, player))


def remove(hands: Hands, character: int, *extras: Option[Errand]) -> Errand:
    line = f"What is the end of {hands.story.characters[character].name}?"
    offer = yield from words(line, Ask("removal", hands.scribe, character), "removal", extras=extras)
    hands.play(act.Remove(hands.scribe, character, offer.text))


def new_scene(hands: Hands) -> Errand:
    lead = hands.story.lead
    others = [Option("Somebody else frames it", _delegate(hands))] if lead in hands.people else []
    line = f"What is the next scene about? {hands.name(lead)} will set it."
    offer = yield from words(line, Ask("pitch", hands.scribe), extras=others)
    hands.play(act.NewScene(hands.scribe, offer.text))


def _delegate(hands: Hands) -> Errand:
    framer = yield from choose("Who sets the next scene?", hands.seat_options(hands.story.seats))
    hands.play(act.NewScene(hands.story.lead, framer=framer))


def end_chapter(hands: Hands, *others: Option[Errand]) -> Errand:
    story = hands.story
    line, extras = "The last image, before the curtain falls.", [*others]
    man = story.antagonist
    if story.chapter == ANTAGONISTS[0]:
        line = "The last image, just before the epilogue begins."
    elif man and story.chapter in ANTAGONISTS and hands.can(act.Remove(hands.scribe, man)):
        line = f"The last image. {story.characters[man].name} is still standing, and will fall off screen."
        extras.append(Option("Show the fall", remove(hands, man), icon="skull"))
    elif story.chapter == PROLOGUE and (owed := story.owed()):
        line = f"The last image. This is the last chance to explain what is owed ({len(owed)})."
        threads = [Option(each.name, secrets.explain(hands, each.id), icon="pin") for each in owed]
        extras.append(Option("Explain", menu("Which of them began here?", threads), icon="pin"))
    offer = yield from words(line, Ask("closing", hands.scribe), "ending", extras=extras)
    hands.play(act.EndChapter(story.lead, offer.text))


def oracle(hands: Hands, seat: int) -> Errand:
    line = "Think of a question with a yes or a no. The oracle never settles a conflict."
    yield Prompt(line, seat, [Option("Ask", None, icon="question", primary=True)])
    for answer in suggest(hands.story, Ask("oracle", seat), hands.match.seed, randrange(_ORACLE_CARDS)):
        yield Prompt(
            f"The oracle: {answer.text.words}", seat, [Option("So be it", None, icon="check", primary=True)]
        )


def revisit(hands: Hands) -> Errand:
    offer = yield from words("Back to the cliffhanger, for one more moment.", Ask("revisit", hands.scribe))
    hands.play(act.Revisit(hands.scribe, offer.text))
