"""Errands with dice: loading, dealing, rewarding, and overruling the rules."""

from dataclasses import replace

from game.ai.six_bullets.prompts import Ask
from game.six_bullets import actions as act
from game.six_bullets.pieces import BANK, REWARD_POSSE, SCENE_POSSE, VENGEANCE, Attribute, Place, dice_phrase
from game.ui.six_bullets.errands.asking import Errand, Hands, Option, Prompt, choose, menu, words
from game.ui.six_bullets.log import place_name
from game.ui.six_bullets.paint import kind_at

_MOST_AT_ONCE = 8


def loads(hands: Hands, seats: list[int]) -> list[act.Load]:
    """A one-die attribute for everything that these seats might give one to."""
    return [
        act.Load(seat, owner, 1, from_scene=from_scene)
        for seat in seats
        for owner in (*(each.id for each in hands.story.cast_of(seat)), None)
        for from_scene in (False, True)
    ]


def new_attribute(hands: Hands, seats: list[int], only_for: int | None = None) -> Errand:
    story = hands.story
    fighting = [each for side in story.conflict.sides for each in side.characters] if story.conflict else None
    owners: dict[tuple[int, int | None], Option[act.Load]] = {}
    for load in filter(hands.can, loads(hands, seats)):
        wanted = load.owner is None or fighting is None or load.owner in fighting
        if load.owner == only_for or (only_for is None and wanted):
            owner = None if load.owner is None else story.characters[load.owner]
            note = f"with {hands.name(load.seat)}’s dice"
            option = Option(owner.name if owner else "The scene", load, note, seat=load.seat, face=owner)
            owners.setdefault((load.seat, load.owner), option)
    options = sorted(owners.values(), key=lambda each: each.face is None)
    if fighting and len(options) == 2 and options[0].face and not options[1].face:
        # In the thick of it, an attribute is nearly always the fighter's own.
        yield from _load(hands, options[0].value, Option("For the scene", _load(hands, options[1].value)))
    else:
        yield from _load(
            hands, (yield from choose("A new attribute: whose is it?", options, None, "attributes"))
        )


def _load(hands: Hands, load: act.Load, *extras: Option[Errand]) -> Errand:
    story = hands.story
    owner = "the scene" if load.owner is None else story.characters[load.owner].name
    amounts = [
        Option(dice_phrase(count), each, "scene posse" if from_scene else "spare", die="loaded", count=count)
        for from_scene in (False, True)
        for count in range(1, _MOST_AT_ONCE + 1)
        if hands.can(each := replace(load, count=count, from_scene=from_scene))
    ]
    line = f"A new attribute for {owner}. How many dice does {hands.name(load.seat)} load?"
    lessons = ("attributes", *["scene posse"] * any(each.value.from_scene for each in amounts))
    if len(amounts) > 1 or extras:
        load = yield Prompt(line, load.seat, amounts, extras=extras, lessons=lessons)
    if load.owner is None:
        line, ask = "What is it about this place?", Ask("scene_attribute", load.seat)
    else:
        line = f"What has {owner} got, and where did it come from?"
        ask = Ask("attribute", load.seat, load.owner)
    offer = yield from words(line, ask, "scene attributes" if load.owner is None else "attributes")
    hands.play(replace(load, label=offer.text))
    if hands.can(chamber := act.ChamberAttribute(load.seat, hands.story.attributes[-1].id)):
        hands.play(chamber)


def top_ups(hands: Hands, attribute: Attribute) -> list[Option[Errand]]:
    return [
        hands.deed(
            "Add a die",
            action,
            "from the scene posse" if from_scene else f"one of {hands.name(seat)}’s spares",
            seat=seat,
        )
        for from_scene in (False, True)
        for seat in ([hands.story.priority()[0]] if from_scene and attribute.owner is None else hands.people)
        if seat in hands.people and hands.can(action := act.TopUp(seat, attribute.id, from_scene=from_scene))
    ]


def rewards(hands: Hands) -> list[act.Reward]:
    pairs = [(seat, to) for to in hands.story.seats for seat in hands.people if seat != to]
    return [act.Reward(seat, to) for seat, to in pairs]


def reward(hands: Hands) -> Errand:
    legal = [each for each in rewards(hands) if hands.can(each)]
    earners = hands.seat_options(dict.fromkeys(each.to for each in legal))
    to = yield from choose("Who has earned a reward die?", earners, None, "rewards")
    givers = hands.seat_options(each.seat for each in legal if each.to == to)
    hands.play(act.Reward((yield from choose(f"Who thinks {hands.name(to)} earned it?", givers)), to))


def scene_posse(hands: Hands) -> Errand:
    story, dealer = hands.story, hands.story.antagonist_seat
    options = []
    for seat in (each for each in story.priority() if each != story.protagonist_seat):
        if dealer is not None and dealer in hands.people:
            options.append(hands.deed(f"Deal one to {hands.name(seat)}", act.Deal(dealer, seat), seat=seat))
            if hands.can(veto := act.Veto(dealer, seat)):
                options.append(hands.deed(f"Veto {hands.name(seat)}’s die", veto, "it goes back", seat=seat))
        if seat in hands.people and seat != dealer:
            options.append(hands.deed(f"{hands.name(seat)} takes one", act.Deal(seat, seat), seat=seat))
    seats = [seat for seat in hands.people if seat != story.protagonist_seat]
    refusal = hands.refusal(loads(hands, seats), "Scene dice are for the antagonists’ players.")
    options.append(Option("Load an attribute", new_attribute(hands, seats), die="loaded", why_not=refusal))
    yield from menu("The scene posse", [*options, by_hand(hands, SCENE_POSSE)], dealer, "scene posse")


def by_hand(hands: Hands, source: Place) -> Option[Errand]:
    refusal = hands.refusal([act.MoveDie(hands.scribe, source, BANK)])
    return Option(
        "Move a die by hand", move_die(hands, source), "overrules the rules", "rotate", why_not=refusal
    )


def move_die(hands: Hands, source: Place | None = None) -> Errand:
    story = hands.story
    places = [Place(kind, seat) for seat in story.seats for kind in ("spare", "revelation")]
    places += [VENGEANCE, SCENE_POSSE, REWARD_POSSE, BANK]
    places += [each.place for each in story.attributes if not each.gone]

    def moves(start: Place) -> list[act.MoveDie]:
        return [move for end in places if hands.can(move := act.MoveDie(hands.scribe, start, end))]

    def option(place: Place) -> Option[Place]:
        name = place_name(story, place)
        return Option(name[0].upper() + name[1:], place, die=kind_at(place))

    if source is None:
        sources = [
            each for each in places if each == BANK or hands.can(act.MoveDie(hands.scribe, each, BANK))
        ]
        source = yield from choose("Move a die by hand: from where?", list(map(option, sources)))
    line = f"Move a die from {place_name(story, source)} to where? The log will say so."
    target = yield from choose(line, [option(move.target) for move in moves(source)])
    hands.play(act.MoveDie(hands.scribe, source, target))
