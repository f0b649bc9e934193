"""Calling a conflict: who is on which side, and what they want."""

from dataclasses import replace

from game.ai.six_bullets.prompts import Ask
from game.six_bullets import actions as act
from game.six_bullets.export.tale import side_name
from game.six_bullets.pieces import ALOUD, EPILOGUE, PROTAGONIST, Side
from game.ui.six_bullets.errands.asking import Errand, Hands, Option, Prompt, words

_SIDES = ("First side", "Second side", "Third side", "Fourth side")


def likeliest(hands: Hands) -> act.CallConflict:
    """Her against the newest face in the scene, or failing that a quarrel between two players."""
    story = hands.story
    if story.blind:
        return act.CallConflict(hands.scribe, tuple(Side((each,)) for each in story.present), final=True)
    rivals = [each for each in reversed(story.present) if story.characters[each].role == "secondary"]
    rivals += [each for each in (story.antagonist, *story.present) if each]
    calls = [act.CallConflict(hands.scribe, (Side((PROTAGONIST,)), Side((rival,)))) for rival in rivals]
    quarrel = act.CallConflict(hands.scribe, tuple(Side(voices=(seat,)) for seat in story.priority()[:2]))
    return next(filter(hands.can, calls), quarrel)


def _fixed(hands: Hands, call: act.CallConflict) -> tuple[str, str] | None:
    """What no roll can change, so that nobody stakes it."""
    story = hands.story
    if story.chapter >= EPILOGUE:
        return None
    cast = [story.characters[each] for side in call.sides for each in side.characters]
    facts = [
        f"{each.name} {'is doomed' if each.id == story.antagonist else 'lives through this'}."
        for each in cast
        if each.role != "secondary"
    ]
    return ("Whatever the dice say", " ".join((*facts, "Stake how, or at what cost."))) if facts else None


def call_conflict(hands: Hands, call: act.CallConflict) -> Errand:
    story = hands.story
    if story.blind:
        other = replace(call, final=not call.final)
        extras = [Option("Just a skirmish" if call.final else "The final duel", call_conflict(hands, other))]
    else:
        extras = [Option("Change sides", _pick_sides(hands, call.sides, call.linked), icon="person")]
    who = " against ".join(side_name(story, side) for side in call.sides)
    line = f"{'The final duel: ' * call.final}{who}. What is at stake?"
    lessons = ("duel", "targets") if story.blind else ("targets",)
    ask = Ask("stakes", call.seat, sides=call.sides)
    offer = yield from words(line, ask, *lessons, extras=extras, reminder=_fixed(hands, call))
    sides = []
    for at, side in enumerate(call.sides):
        # A computer that the card gives no target is asked for its own.
        unsaid = ALOUD if set(story.seats_of(side)) & set(hands.people) else None
        sides.append(replace(side, target=offer.extra[at] if at < len(offer.extra) else unsaid))
    hands.play(replace(call, sides=tuple(sides), stakes=offer.text))


def _pick_sides(hands: Hands, sides: tuple[Side, ...], linked: bool) -> Errand:
    story = hands.story
    living = [each for each in story.characters if story.alive(each.id) and each.on_table]
    entrants = [(each.name, each.seat, Side((each.id,))) for each in living]
    entrants += [(f"{hands.name(seat)}, as a player", seat, Side(voices=(seat,))) for seat in story.seats]
    teams = {
        entrant: at
        for _, _, entrant in entrants
        for at, side in enumerate(sides)
        if {*entrant.characters} & {*side.characters} or {*entrant.voices} & {*side.voices}
    }
    while True:
        groups = [[each for each in teams if teams[each] == at] for at in sorted(set(teams.values()))]
        sides = tuple(
            Side(
                sum((each.characters for each in group), ()), voices=sum((each.voices for each in group), ())
            )
            for group in groups
        )
        call = act.CallConflict(hands.scribe, sides, linked=linked)
        extras = [Option("Done", call_conflict(hands, call), why_not=story.why_not(call), primary=True)]
        if story.last_conflict:
            label = "A fresh conflict" if linked else "Part of the last one"
            extras.append(Option(label, _pick_sides(hands, sides, not linked), icon="link"))
        options = [
            Option(
                name,
                entrant,
                _SIDES[teams[entrant]] if entrant in teams else "stays out",
                seat=seat,
                primary=entrant in teams,
                face=story.characters[entrant.characters[0]] if entrant.characters else None,
            )
            for name, seat, entrant in entrants
        ]
        pressed = yield Prompt(
            "Press a name to move it to the next side.", None, options, extras=extras, lessons=("sides",)
        )
        teams[pressed] = teams.get(pressed, -1) + 1
        if teams[pressed] == len(story.seats):
            del teams[pressed]


def pick_target(hands: Hands, seat: int, draft: str = "") -> Errand:
    extras = [hands.deed("Call it off", act.CallOff(seat))]
    line = f"{hands.name(seat)}: what do you want out of this, and how will you get it?"
    offer = yield from words(line, Ask("target", seat), "targets", extras=extras, draft=draft)
    hands.play(act.PickTarget(seat, offer.text))
