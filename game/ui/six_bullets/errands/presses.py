"""What can be done at any time: the bar along the table's edge, and pressing things on the table."""

from game.six_bullets import actions as act
from game.six_bullets.pieces import FINALE, PROLOGUE, Attribute, Place
from game.six_bullets.rules.chambering import posse
from game.ui.six_bullets.errands import cast, conflict, dice, secrets, stakes
from game.ui.six_bullets.errands.asking import Errand, Hands, Option, menu
from game.ui.six_bullets.log import place_name
from game.ui.six_bullets.view import Piece


def at_hand(hands: Hands) -> list[Option[Errand]]:
    story, people, scribe = hands.story, hands.people, hands.scribe
    call, man = stakes.likeliest(hands), story.antagonist
    entries: list[tuple[str, str, Errand, str, list[act.Action]]] = [
        ("Conflict", "dice", stakes.call_conflict(hands, call), "Two of you want different things.", [call]),
        (
            "Attribute",
            "load",
            dice.new_attribute(hands, people),
            "Load dice into something, to use them again and again.",
            [*dice.loads(hands, people)],
        ),
        (
            "Reveal",
            "eye",
            secrets.reveal(hands, people),
            "Spend a revelation die on a secret or a theft.",
            [act.Reveal(seat) for seat in people],
        ),
        ("Reward", "star", dice.reward(hands), "Give somebody a die for good play.", [*dice.rewards(hands)]),
        (
            "Character",
            "person",
            cast.bring_someone(hands),
            "Bring in a secondary character, or a living antagonist.",
            [act.Introduce(scribe, player=seat) for seat in story.priority()],
        ),
        (
            "Pin",
            "pin",
            secrets.pin(hands),
            "Note something that an earlier chapter must explain.",
            [act.Pin(scribe)],
        ),
        (
            "New scene",
            "sun",
            cast.new_scene(hands),
            "Another time or place in this chapter.",
            [act.NewScene(scribe)],
        ),
        (
            "The fall",
            "skull",
            cast.remove(hands, man or 0),
            "The chapter antagonist meets the end.",
            [act.Remove(scribe, man or 0)],
        ),
        (
            "End chapter",
            "flag",
            cast.end_chapter(hands),
            "Draw the curtain on the story."
            if story.chapter in (PROLOGUE, FINALE)
            else "Draw the curtain, and step back in time.",
            [act.EndChapter(story.lead)],
        ),
    ]
    return [
        Option(label, errand, note, icon, why_not=hands.refusal(actions))
        for label, icon, errand, note, actions in entries
    ]


def _one_use(hands: Hands) -> dict[Place, list[act.ChamberDice]]:
    found: dict[Place, list[act.ChamberDice]] = {}
    for seat in hands.people:
        for action in (
            act.ChamberDice(seat, "spare"),
            act.ChamberDice(seat, "revelation"),
            act.ChamberDice(seat, "vengeance"),
        ):
            if hands.can(action):
                found.setdefault(posse(seat, action.kind), []).append(action)
    return found


def usable(hands: Hands) -> frozenset[Place | Piece]:
    """What a press would chamber just now."""
    fight = hands.story.conflict
    if not (fight and fight.chambering):
        return frozenset()
    attributes = [
        each.place for each in hands.story.attributes if not each.gone and conflict.takers(hands, fight, each)
    ]
    return frozenset((*attributes, *_one_use(hands)))


def press(hands: Hands, thing: Place | Piece) -> Errand | None:
    story = hands.story
    if isinstance(thing, Place):
        return (
            _attribute(hands, story.attributes[thing.index])
            if thing.kind == "attribute"
            else _posse(hands, thing)
        )
    if thing.kind == "thread":
        return secrets.explain(hands, thing.index)
    keep = act.KeepSecondary(hands.scribe, thing.index, thing.index not in story.kept_secondaries)
    return hands.doing(keep) if hands.can(keep) else cast.character_menu(hands, story.characters[thing.index])


def _attribute(hands: Hands, attribute: Attribute) -> Errand:
    story, scribe = hands.story, hands.scribe
    if story.conflict and (errand := conflict.press_attribute(hands, story.conflict, attribute)):
        return errand
    aside = attribute.not_yet or (attribute.owner is None and attribute.id not in story.kept_attributes)
    keep = act.KeepAttribute(scribe, attribute.id, aside)
    if hands.can(keep) and attribute.owner is None:
        return hands.doing(keep)
    options = []
    if hands.can(keep):
        label, note = (
            ("Keep", "it is there this early") if aside else ("Not yet", "it comes later in the story")
        )
        options.append(hands.deed(label, keep, note, icon="hourglass", primary=True))
    options.append(
        Option("Reword", secrets.reword(hands, "attribute", attribute.id, attribute.name), icon="quill")
    )
    thefts = [
        act.Steal(seat, attribute.id, thief.id)
        for seat in hands.people
        for thief in story.cast_of(seat)
        if attribute.owner is not None and story.characters[attribute.owner].seat != seat
    ]
    if thefts:
        errand = secrets.steal(hands, list(filter(hands.can, thefts)))
        options.append(
            Option("Steal", errand, "it was somebody else’s", "loot", why_not=hands.refusal(thefts))
        )
    return menu(
        attribute.name, [*options, *dice.top_ups(hands, attribute), dice.by_hand(hands, attribute.place)]
    )


def _posse(hands: Hands, place: Place) -> Errand | None:
    story, seats = hands.story, [seat for seat in hands.people if seat == place.index]
    if able := _one_use(hands).get(place):
        options = [hands.deed(hands.name(each.seat), each, seat=each.seat) for each in able]
        return options[0].value if len(able) == 1 else menu("Who chambers it?", options)
    if place.kind == "scene":
        return dice.scene_posse(hands)
    if place.kind == "chamber":
        assert story.conflict
        side = story.conflict.sides[place.index]
        able_seats = [
            seat for seat in story.seats_of(side) if seat in hands.people and hands.can(act.PickTarget(seat))
        ]
        return (
            stakes.pick_target(hands, able_seats[0], side.target.words if side.target else "")
            if able_seats
            else None
        )
    uses = {
        "spare": [
            Option(
                "Load an attribute",
                dice.new_attribute(hands, seats),
                die="loaded",
                why_not=hands.refusal(dice.loads(hands, seats)),
            )
        ],
        "revelation": [
            Option(
                "Reveal",
                secrets.reveal(hands, seats),
                icon="eye",
                why_not=hands.refusal(map(act.Reveal, seats)),
            )
        ],
        "reward": [
            Option(
                "Reward somebody", dice.reward(hands), icon="star", why_not=hands.refusal(dice.rewards(hands))
            )
        ],
    }
    name = place_name(story, place)
    return menu(name[0].upper() + name[1:], [*uses.get(place.kind, []), dice.by_hand(hands, place)])
