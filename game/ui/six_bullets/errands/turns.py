"""The errand for whatever the story is waiting on, when it waits on a person."""

from game.ai.six_bullets import seats
from game.ai.six_bullets.prompts import Ask, Offer
from game.six_bullets import actions as act
from game.six_bullets.pieces import (
    ALOUD,
    EPILOGUE,
    FINALE,
    PROLOGUE,
    PROTAGONIST,
    Text,
    chapter_title,
    dice_phrase,
)
from game.six_bullets.rules.chapters import FRAMING, expiring_spares, secondaries
from game.table.rules import Decision
from game.table.words import listed
from game.ui.six_bullets.errands import cast, conflict, dice, secrets, stakes
from game.ui.six_bullets.errands.asking import Errand, Hands, Option, Prompt, menu, words
from game.ui.six_bullets.places import PLACES


def due(hands: Hands, pending: Decision) -> Errand:
    story, seat = hands.story, pending.seat
    if story.claim and pending.kind == "dispute":
        return secrets.answer_dispute(hands, story.claim, seat)
    if story.claim:
        return secrets.weigh_claim(hands, story.claim)
    if story.conflict and story.conflict.stretch:
        return conflict.answer_stretch(hands, seat, story.conflict.stretch.attribute)
    if fight := story.conflict:
        return {
            "target": stakes.pick_target(hands, seat),
            "chamber": conflict.chamber(hands, fight),
            "survivor": conflict.name_survivor(hands, fight, seat),
            "outcome": conflict.outcome(hands, fight, seat),
            "aftermath": conflict.aftermath(hands, fight),
        }[pending.kind]
    if pending.kind in FRAMING and (naming := cast.first_naming(hands)):
        return naming
    if pending.kind in ("detail", "entrance", "verdict"):
        return _cue(hands, seat, pending.kind)
    return {"frame": _frame, "play": _play, "rematch": _rematch, "break": _between}[pending.kind](hands, seat)


def _skip(hands: Hands, seat: int, label: str = "Skip") -> Option[Errand]:
    return hands.deed(label, act.Pass(seat), icon="skip")


def _pick_place(hands: Hands, seat: int) -> Errand:
    options = [Option(name, Offer(Text(name)), picture=picture) for picture, (name, _) in PLACES.items()]
    offer = yield Prompt("Where does this scene happen?", seat, options, typed=True)
    yield from _frame(hands, seat, offer.text)


def _frame(hands: Hands, seat: int, place: Text | None = None) -> Errand:
    story = hands.story
    lessons = {
        EPILOGUE: ("epilogue",),
        FINALE: (),
        PROLOGUE: ("prologue",),
        EPILOGUE - 1: ("backwards", "framing"),
        EPILOGUE - 2: ("scene posse", "owed"),
    }.get(story.chapter, ("returning",))
    line = f"{hands.name(seat)} sets the scene: where are we, and who is here?"
    where = Option("Pick a place", _pick_place(hands, seat), "For a scene that you tell yourself.", "map")
    extras = [where, _skip(hands, seat)]
    if place:
        line, extras = f"{place.words}. {hands.name(seat)}: what do we see, and who is here?", []
    ask = Ask("detail" if place else "frame", seat)
    offer = yield from words(line, ask, *lessons, extras=extras)
    hands.play(act.Frame(seat, offer.text, place or next(iter(offer.extra), ALOUD)))


def _cue(hands: Hands, seat: int, kind: str) -> Errand:
    story, name = hands.story, hands.name(seat)
    hero = "their gunfighter" if story.blind else story.characters[PROTAGONIST].name
    line = {
        "detail": f"{name} adds one detail to the scene.",
        "entrance": f"{name} says where {hero} is in all this.",
        "verdict": f"{name}: knowing how it began, was it worth it?",
    }[kind]
    extras = []
    if kind == "detail" and hands.can(act.Introduce(seat)):
        extras.append(
            Option(
                "Play somebody", cast.introduce(hands, seat), "A secondary character, and a die.", "person"
            )
        )
    extras.append(_skip(hands, seat, "Not here yet" if kind == "entrance" else "Skip"))
    lessons = ["framing", *["backwards"] * (story.chapter < EPILOGUE), *["owed"] * bool(story.owed())]
    offer = yield from words(line, Ask(kind, seat), *lessons * (kind != "verdict"), extras=extras)
    hands.play(act.Narrate(seat, offer.text))


def _play(hands: Hands, seat: int) -> Errand:
    """Computer players cannot say what they are waiting for, so the table asks for it."""
    later = Option("Just talk", _narrate(hands, seat), "Leave that for later.", "skip")
    match seats.due(hands.story, seat, hands.match.seed):
        case "revelation":
            return secrets.reveal(hands, [seat], later)
        case "removal":
            return cast.remove(hands, hands.story.antagonist or 0, later)
        case "closing":
            return cast.end_chapter(hands, later)
    return later.value


def _narrate(hands: Hands, seat: int) -> Errand:
    story = hands.story
    extras = secrets.linking(hands)
    if hands.can(again := act.Rematch(seat)):
        extras.append(
            hands.deed("Rematch", again, "The same stakes again, if everybody agrees.", icon="dice")
        )
    if len(hands.people) < len(story.seats):
        extras.append(Option("Oracle", cast.oracle(hands, seat), "Ask it yes or no.", "question"))
    if hands.can(act.Revisit(seat)):
        extras.append(
            Option("Cliffhanger", cast.revisit(hands), "Return to the epilogue for a moment.", "hourglass")
        )
    here = [
        each.name
        for each in story.characters
        if each.seat == seat and each.id in story.present and story.alive(each.id)
    ]
    question = f"What does {here[0]} do?" if here else "What happens?"
    if story.chapter == PROLOGUE:
        question = "How did it begin? Each of the six has a part to show."
    elif len(hands.people) > 1:
        question += " If anybody objects, call a conflict."
    line = f"{hands.name(seat)} has the floor. {question}"
    matters = {
        "playing": True,
        "attributes": not hands.refusal(dice.loads(hands, [seat])),
        "revelations": any(map(story.revelation_dice, hands.people)),
        "rewards": not hands.refusal(dice.rewards(hands)),
        "removal": story.last_conflict is not None and story.chapter != PROLOGUE,
        "ending": story.last_conflict is not None and seat == story.lead,
    }
    lessons = [lesson for lesson, now in matters.items() if now]
    offer = yield from words(
        line, Ask("narrate", seat), *lessons, extras=[*extras, _skip(hands, seat, "Pass")]
    )
    hands.play(act.Narrate(seat, offer.text))


def _rematch(hands: Hands, seat: int) -> Errand:
    waiting = [cue.seat for cue in hands.story.cues if cue.seat in hands.people]
    options = [
        Option("Roll for it again", hands.doing(*map(act.Rematch, waiting)), "everybody agrees", "dice"),
        hands.deed("It is settled", act.Pass(seat), "one objection is enough", icon="check"),
    ]
    yield from menu(
        f"{listed(list(map(hands.name, waiting)))}: is that still undecided?", options, seat, "rematch"
    )


def _between(hands: Hands, seat: int) -> Errand:
    story = hands.story
    waiting = [cue.seat for cue in story.cues if cue.seat in hands.people]
    title = chapter_title(story.chapter - 1)
    options = [
        Option(
            f"Open {'the ' * (story.chapter == 1)}{title}",
            hands.doing(*map(act.Pass, waiting)),
            "earlier in the story",
            "cylinder",
            primary=True,
        )
    ]
    for each in hands.people:
        if (losing := expiring_spares(story, each)) and not hands.refusal(dice.loads(hands, [each])):
            label, note = f"Load {dice_phrase(losing, 'spare')}", f"{hands.name(each)} loses any not loaded"
            options.append(Option(label, dice.new_attribute(hands, [each]), note, die="spare", seat=each))
    line = "Take a break. The next chapter happens earlier."
    if secondaries(story) or story.attributes_of(None):
        line += " Press a card on the felt to keep or drop it."
    elif any(not each.gone for each in story.attributes):
        line += " Press any attribute that would not exist yet."
    yield from menu(line, options, None, "between")
