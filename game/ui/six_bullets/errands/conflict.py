"""Playing a conflict out: chambering, real dice, the outcome and the aftermaths."""

from collections.abc import Iterator

from game.ai.six_bullets.prompts import Ask
from game.six_bullets import actions as act
from game.six_bullets.export.tale import side_name
from game.six_bullets.pieces import ALOUD, Attribute, Conflict, dice_phrase
from game.six_bullets.rules.aftermaths import aftermath_owners
from game.six_bullets.rules.chambering import dice_due
from game.six_bullets.rules.pools import entrants, pools, share_of, side_of
from game.table.rules import Rolled
from game.ui.six_bullets.errands import dice
from game.ui.six_bullets.errands.asking import Errand, Hands, Option, choose, menu, words


def fighters(hands: Hands, conflict: Conflict) -> list[int]:
    return [seat for seat in entrants(hands.story, conflict) if seat in hands.people]


def chamber(hands: Hands, conflict: Conflict) -> Errand:
    story, seats = hands.story, fighters(hands, conflict)
    ready = [act.Pass(seat) for seat in seats if seat not in conflict.ready]
    left_to_right = sorted(seats, key=lambda seat: side_of(story, conflict, seat) or 0)
    options = [option for seat in left_to_right for option in _dice_for(hands, seat)]
    waiting = len(seats) < len(entrants(story, conflict))
    note = "the computer may raise" if waiting else "when all are ready"
    if not any(pools(story, conflict)):
        note = "no dice, no aftermath"
    roll = hands.doing(*ready)
    if waiting:
        roll = _second_thoughts(hands, conflict, seats[0], roll)
    options.append(Option("Roll", roll, note, "dice", primary=True))
    loans = [
        Option(
            each.name,
            loan,
            f"{dice_phrase(story.loaded(each.id))}, for one of {hands.name(seat)}’s",
            seat=seat,
        )
        for each in story.attributes
        for seat in seats
        if (loan := _borrowing(hands, conflict, seat, each))
    ]
    extras = [hands.deed("Call it off", off)] if hands.can(off := act.CallOff(seats[0])) else []
    if loans:
        extras.append(
            Option("Borrow", menu("Turn which attribute against its owner?", loans, None, "borrowing"))
        )
    lessons = (
        "chambering",
        *["vengeance"] * conflict.violent,
        *["stretch"] * bool(conflict.uses),
        *["borrowing"] * bool(loans),
    )
    line = "Add any dice that you want to spend. Then roll."
    glowing = [each for each in story.attributes if not each.gone and takers(hands, conflict, each)]
    if glowing:
        line = "Press each glowing card that helps, and say how. Add dice if you like, then roll."
    if (bare := _unarmed(hands, conflict, seats)) and all(each.owner is None for each in glowing):
        line = f"{bare} has no attribute yet. Dice loaded into a new one come back after every roll."
        lessons = (*lessons, "attributes")
    if (rival := _raiser(hands, conflict, seats)) is not None:
        pool = pools(story, conflict)[side_of(story, conflict, rival) or 0]
        line = f"{hands.name(rival)} has raised to {dice_phrase(pool)}. Add more if you like, then roll."
    yield from menu(line, options, seats[0] if len(seats) == 1 else None, *lessons, extras=extras)


def _second_thoughts(hands: Hands, conflict: Conflict, seat: int, roll: Errand) -> Errand:
    """A person across the table would speak up if somebody forgot every attribute. A computer will not."""
    story = hands.story
    forgotten = [
        hands.deed(each.name, use, "chamber it", die="loaded", count=story.loaded(each.id))
        for character in story.cast_of(seat)
        for each in story.attributes_of(character.id)
        if hands.can(use := act.ChamberAttribute(seat, each.id))
    ]
    if not forgotten or pools(story, conflict)[side_of(story, conflict, seat) or 0]:
        return roll
    line = f"{hands.name(seat)} has chambered no dice. Does one of these help?"
    return menu(line, forgotten, seat, extras=[Option("Roll with none", roll, icon="dice")])


def _raiser(hands: Hands, conflict: Conflict, seats: list[int]) -> int | None:
    """The computer player whose answer has just put off a roll that a person asked for."""
    rival = None
    for beat in reversed(hands.story.record):
        seat = getattr(beat.answer, "seat", None)
        if beat.asked != "chamber" or seat in seats:
            return rival if beat.asked == "chamber" and isinstance(beat.answer, act.Pass) else None
        if not isinstance(beat.answer, act.Pass) and side_of(hands.story, conflict, seat) is not None:
            rival = seat
    return None


def _unarmed(hands: Hands, conflict: Conflict, seats: list[int]) -> str | None:
    """Somebody in the conflict who could load a first attribute, and has chambered no dice instead."""
    story = hands.story
    fighting = {each for side in conflict.sides for each in side.characters}
    idle = [seat for seat in seats if all(each.seat != seat for each in conflict.loose)]
    owners = (each.owner for each in dice.loads(hands, idle) if each.owner in fighting and hands.can(each))
    return next(
        (story.character(each).name for each in owners if each is not None and not story.attributes_of(each)),
        None,
    )


def _dice_for(hands: Hands, seat: int) -> Iterator[Option[Errand]]:
    """These stay put when they run out, so that one press too many cannot land on something else."""
    story, spare = hands.story, act.ChamberDice(seat, "spare")
    if not story.spares(seat) and hands.can(take := act.Deal(seat, seat)):
        yield Option("Spare die", hands.doing(take, spare), "from the scene posse", die="spare", seat=seat)
    else:
        yield hands.deed("Spare die", spare, "one use", die="spare", seat=seat)
    if story.blind or seat == story.protagonist_seat:
        yield hands.deed(
            "Vengeance die", act.ChamberDice(seat, "vengeance"), "somebody bleeds", die="vengeance", seat=seat
        )
    refusal = hands.refusal(dice.loads(hands, [seat]))
    yield Option(
        "New attribute",
        dice.new_attribute(hands, [seat]),
        "comes back",
        die="loaded",
        seat=seat,
        why_not=refusal,
    )


def _borrowing(hands: Hands, conflict: Conflict, seat: int, attribute: Attribute) -> Errand | None:
    """People round one screen speak up at once, so an owner who is a person has had first call."""
    story = hands.story
    owner = None if attribute.owner is None or attribute.gone else story.characters[attribute.owner].seat
    if owner is None or side_of(story, conflict, owner) in (None, side_of(story, conflict, seat)):
        return None
    steps: list[act.Action] = [act.Pass(owner)] * (owner in hands.people and owner not in conflict.had_a_go)
    steps += [act.Deal(seat, seat)] * (not story.spares(seat))
    steps.append(act.ChamberAttribute(seat, attribute.id))
    trial = story.clone()
    for step in steps:
        if trial.why_not(step):
            return None
        trial.push(step)
    return hands.doing(*steps)


def takers(hands: Hands, conflict: Conflict, attribute: Attribute) -> list[act.ChamberAttribute]:
    """Who a press on an attribute would chamber it for. Its owner, if a person, comes before borrowers."""
    able = [
        each
        for seat in fighters(hands, conflict)
        if hands.can(each := act.ChamberAttribute(seat, attribute.id))
    ]
    owner = None if attribute.owner is None else hands.story.characters[attribute.owner].seat
    if owner is None:
        return [each for each in able if _gains_dice(hands, conflict, each)]
    return [each for each in able if each.seat == owner] or able


def _gains_dice(hands: Hands, conflict: Conflict, use: act.ChamberAttribute) -> bool:
    """A scene attribute's last die may already belong to a side with a better claim."""
    side = side_of(hands.story, conflict, use.seat) or 0
    return share_of(hands.story, conflict, side, use.attribute) > 0


def press_attribute(hands: Hands, conflict: Conflict, attribute: Attribute) -> Errand | None:
    able = takers(hands, conflict, attribute)
    options = [hands.deed(f"{hands.name(each.seat)} uses it", each, seat=each.seat) for each in able]
    if len(able) == 1:
        return options[0].value
    if len(able) == 2 and attribute.owner is None:
        options.append(Option("Both use it", hands.doing(*able), "they split its dice", "dice"))
    for use in (each for each in conflict.uses if each.attribute == attribute.id):
        calls = (act.CallStretch(seat, use.side, use.attribute) for seat in hands.people)
        if call := next(filter(hands.can, calls), None):
            options.append(
                hands.deed("That’s a stretch", call, f"for {hands.name(use.seat)}", icon="question")
            )
    lesson = "scene attributes" if attribute.owner is None else "stretch"
    return (
        menu(attribute.name, [*options, *dice.top_ups(hands, attribute)], None, lesson) if options else None
    )


def answer_stretch(hands: Hands, seat: int, attribute: int) -> Errand:
    line = f"“{hands.story.attributes[attribute].name}” is a stretch. {hands.name(seat)}: a better reason?"
    extras = [hands.deed("Drop it", act.Pass(seat), primary=True)]
    offer = yield from words(line, Ask("why", seat, thing=attribute), "stretch", extras=extras)
    hands.play(act.Justify(seat, offer.text))


def real_dice(hands: Hands, conflict: Conflict) -> Errand:
    faces: list[int] = []
    for side, count in dice_due(conflict).items():
        who = side_name(hands.story, conflict.sides[side])
        line = f"Roll {dice_phrase(count)} for {who}. How many show 4, 5 or 6?"
        hits = yield from choose(
            line, [Option(str(each), each) for each in range(count + 1)], conflict.leads[side]
        )
        faces += [6] * hits + [1] * (count - hits)
    hands.play(Rolled(tuple(faces)))


def name_survivor(hands: Hands, conflict: Conflict, seat: int) -> Errand:
    options = [
        Option(
            side_name(hands.story, side),
            lead,
            f"{hands.name(lead)} is the protagonist",
            seat=lead,
            face=hands.story.character(side.characters[0]),
            primary=lead == seat,
        )
        for side, lead in zip(conflict.sides, conflict.leads, strict=True)
    ]
    survivor = yield from choose(f"{hands.name(seat)} wins. Who is left standing?", options, seat, "duel")
    hands.play(act.NameSurvivor(seat, survivor))


def _revelation_dice(hands: Hands) -> Errand:
    while (conflict := hands.story.conflict) and conflict.aftermaths:
        if conflict.leads[conflict.aftermaths[0]] not in hands.people:
            break
        hands.play(act.TakeRevelationDie(conflict.leads[conflict.aftermaths[0]]))
    yield from ()


def outcome(hands: Hands, conflict: Conflict, seat: int) -> Errand:
    def briskly() -> Errand:
        hands.play(act.PickUpPieces(seat, harm=ALOUD if conflict.violent else None))
        yield from _revelation_dice(hands)

    extras = []
    if conflict.aftermaths and conflict.leads[conflict.aftermaths[0]] in hands.people:
        extras = [
            Option("Aftermath first", aftermath(hands, conflict), "Choose the reward, then work it in."),
            Option(
                "Tell it and move on",
                briskly(),
                "Tell it aloud, and each side takes a revelation die.",
                "skip",
            ),
        ]
    line = f"{hands.name(seat)} wins, and tells how it goes.{' Somebody must get hurt.' * conflict.violent}"
    offer = yield from words(line, Ask("outcome", seat), "outcome", extras=extras)
    harm = ALOUD if conflict.violent else None
    if conflict.violent and offer.text.words:
        harm = (
            yield from words("Vengeance dice were rolled. Who gets hurt?", Ask("harm", seat), "vengeance")
        ).text
    hands.play(act.PickUpPieces(seat, offer.text, harm))


def aftermath(hands: Hands, conflict: Conflict) -> Errand:
    story, side = hands.story, conflict.aftermaths[0]
    seat = conflict.leads[side]
    options = []
    for to in story.seats_of(conflict.sides[side]):
        label = "Revelation die" if to == seat else f"Revelation die for {hands.name(to)}"
        options.append(
            hands.deed(
                label, act.TakeRevelationDie(seat, to), "buys a secret", die="revelation", primary=to == seat
            )
        )
    for owner in aftermath_owners(story, conflict):
        name = "the scene" if owner is None else story.characters[owner].name
        refusal = story.why_not(act.TakeRewardDie(seat, owner))
        options.append(
            Option(
                f"For {name}",
                _mark(hands, seat, owner),
                "a new one-die attribute",
                die="loaded",
                why_not=refusal,
                face=None if owner is None else story.characters[owner],
            )
        )
    if story.setup.options.spare_aftermath:
        options.append(hands.deed("Spare die", act.TakeSpareDie(seat), "from the reward posse", die="spare"))
    extras = []
    if sum(conflict.leads[each] in hands.people for each in conflict.aftermaths) > 1:
        extras.append(Option("A revelation die each", _revelation_dice(hands)))
    yield from menu(
        f"{hands.name(seat)} chooses an aftermath: win or lose, each side gains something.",
        options,
        seat,
        "aftermath",
        extras=extras,
    )


def _mark(hands: Hands, seat: int, owner: int | None) -> Errand:
    top_ups = [
        hands.deed(each.name, action, die="loaded")
        for each in hands.story.attributes_of(owner)
        if hands.can(action := act.TakeRewardDie(seat, attribute=each.id))
    ]
    extras = [Option("Add to an old one", menu("Which attribute grows?", top_ups, seat))] * bool(top_ups)
    ask = Ask("scene_attribute", seat) if owner is None else Ask("wound", seat, owner)
    name = "the scene" if owner is None else hands.story.characters[owner].name
    offer = yield from words(f"What mark does this leave on {name}?", ask, extras=extras)
    hands.play(act.TakeRewardDie(seat, owner, offer.text))
