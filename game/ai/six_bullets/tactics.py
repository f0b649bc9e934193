"""How a computer seat handles dice: loading them, chambering by the odds, and aftermaths."""

from game.ai.six_bullets.moves import Move, Moves, Player
from game.ai.six_bullets.reading import Reading
from game.six_bullets import actions as act
from game.six_bullets.odds import chances
from game.six_bullets.pieces import (
    PROTAGONIST,
    SCENE_POSSE,
    VENGEANCE,
    Attribute,
    Conflict,
    LooseKind,
    dice_phrase,
)
from game.six_bullets.rules.pools import pools, side_of, tie_winners

FULL = 3  # A bigger attribute is a gift to whoever borrows it.
HER_ATTRIBUTES = 4
# How much a conflict matters, by the deck that its stakes came from.
_WORTH = {"secondaries": 0.7, "crossings": 0.8, "dilemmas": 1.2, "starters": 1.0, "duels": 2.0}
_RED_DIE_QUALM = 0.02


def _usable(player: Player, owner: int | None) -> list[Attribute]:
    attributes = [each for each in player.story.attributes_of(owner) if not each.not_yet]
    return sorted(attributes, key=lambda each: -player.story.loaded(each.id))


def load(player: Player, character: int) -> Moves:
    """Loaded dice come back, so a seat loads all that it is not keeping for a fee."""
    story, seat = player.story, player.seat
    own = _usable(player, character)
    if story.characters[character].role == "antagonist":
        if len(own) < 2:
            label = player.words("attribute", character)
            for from_scene in (True, False):
                yield Move(
                    act.Load(seat, character, 2, label, from_scene), "Loaded dice come back after a roll."
                )
        if not story.attributes_of(None) and not player.now.done["scenery"]:
            label = player.words("scene_attribute")
            yield Move(act.Load(seat, None, 1, label, True), "One die in the scene, where I have first call.")
    elif story.spares(seat) > 1 and len(own) < HER_ATTRIBUTES:
        label = player.words("attribute", character)
        yield Move(act.Load(seat, character, 2, label), "Loaded dice come back after a roll.")


def stow(player: Player) -> Moves:
    """An antagonist's spares are lost with the chapter, unless they go on a man who can come back."""
    story, seat = player.story, player.seat
    if player.is_protagonist or not story.spares(seat) or not 1 < story.chapter <= 6:
        return
    for character in story.cast_of(seat):
        for attribute in _usable(player, character.id):
            if (room := min(FULL - story.loaded(attribute.id), story.spares(seat))) > 0:
                yield Move(act.TopUp(seat, attribute.id, room), "Spare dice would be lost with the chapter.")


def suits(reading: Reading, conflict: Conflict, attribute: Attribute) -> bool:
    """Only cards can be judged. What a player wrote, attribute or stakes, is taken on trust."""
    entries = (reading.box.entry(conflict.stakes), reading.box.entry(attribute.label))
    asked, given = (set(getattr(entry.about, "approach", ())) if entry else set() for entry in entries)
    return not asked or not given or bool(asked & given)


def stretches(reading: Reading, conflict: Conflict, side: int) -> list[int]:
    attributes = (reading.story.attributes[use.attribute] for use in conflict.uses if use.side == side)
    return [each.id for each in attributes if not suits(reading, conflict, each)]


def chamber(player: Player, conflict: Conflict) -> Moves:
    story, seat, reading = player.story, player.seat, player.reading
    side = side_of(story, conflict, seat)
    assert side is not None
    rivals = [at for at in range(len(conflict.sides)) if at != side]
    for rival in rivals:
        for attribute in stretches(reading, conflict, rival)[1:]:
            yield Move(act.CallStretch(seat, rival, attribute), "One stretch I will allow, but not two.")
    mine = [each for each in conflict.sides[side].characters if story.characters[each].seat == seat]
    for character in mine:
        if story.characters[character].role != "secondary":
            yield from load(player, character)
    stretched = bool(stretches(reading, conflict, side))
    for owner in (*mine, None):
        for each in _usable(player, owner):
            if suits(reading, conflict, each):
                yield Move(act.ChamberAttribute(seat, each.id), "It fits, and it costs nothing.")
            elif not stretched:
                yield Move(act.ChamberAttribute(seat, each.id), "A stretch, and my only one.")
    theirs = [
        each for at in rivals for owner in conflict.sides[at].characters for each in _usable(player, owner)
    ]
    if not any(use.borrowed and use.side == side for use in conflict.uses):
        for each in theirs:
            fair = suits(reading, conflict, each) or not stretched
            if fair and story.loaded(each.id) >= player.temperament.borrows:
                gain = dice_phrase(story.loaded(each.id))
                yield Move(
                    act.ChamberAttribute(seat, each.id), f"One spare buys {gain} that were lying idle."
                )
    yield from _spend(player, conflict, side)


def _spend(player: Player, conflict: Conflict, side: int) -> Moves:
    story, seat = player.story, player.seat
    entry = player.reading.box.entry(conflict.stakes)
    thrift = player.temperament.thrift / _WORTH.get(entry.deck if entry else "", 1)
    dice, ties = pools(story, conflict), tie_winners(story, conflict)

    def chance(more: int) -> float:
        return chances(tuple(count + more * (at == side) for at, count in enumerate(dice)), ties)[side]

    def worth(held: int, cost: float) -> tuple[int, str]:
        """The number of dice that gains most over what they would be worth later."""
        count = max(range(min(held, 8) + 1), key=lambda more: chance(more) - more * cost)
        return count, f"That takes my chance from {chance(0):.0%} to {chance(count):.0%}."

    # Until the others have had a go, their empty hands say nothing about the odds.
    if not conflict.had_a_go:
        return
    if seat == story.antagonist_seat or (not player.is_protagonist and not story.spares(seat)):
        count, _ = worth(story.count(SCENE_POSSE) * (seat == story.antagonist_seat), thrift / 2)
        yield Move(act.Deal(seat, seat, count), "The scene posse is there to be used.")
    count, reason = worth(story.spares(seat), thrift if player.is_protagonist else thrift / 2)
    for use in conflict.uses:
        attribute = story.attributes[use.attribute]
        if use.seat == seat and not use.borrowed and attribute.owner is not None:
            yield Move(
                act.TopUp(seat, attribute.id, min(count, FULL - story.loaded(attribute.id))),
                "Better loaded than spent.",
            )
    yield Move(act.ChamberDice(seat, "spare", count), reason)
    kind: LooseKind = "vengeance"
    if player.is_protagonist or story.blind:
        qualm = 0 if conflict.violent else _RED_DIE_QUALM / player.temperament.ruthless
        count, reason = worth(min(story.count(VENGEANCE), FULL), thrift + qualm)
        yield Move(act.ChamberDice(seat, kind, count), f"Somebody will bleed. {reason}")


def aftermath(player: Player, conflict: Conflict) -> Moves:
    story, seat = player.story, player.seat
    side = conflict.aftermaths[0]
    if story.revelation_dice(seat) > (seat == story.antagonist_seat):
        if side == conflict.winner and conflict.violent:
            for loser in (
                each for at, other in enumerate(conflict.sides) if at != side for each in other.characters
            ):
                if loser in (PROTAGONIST, story.antagonist):
                    yield Move(
                        act.TakeRewardDie(seat, loser, player.words("wound", loser)),
                        "That will leave a mark.",
                    )
        for owner in conflict.sides[side].characters:
            for each in reversed(_usable(player, owner)):
                if story.loaded(each.id) < FULL:
                    yield Move(act.TakeRewardDie(seat, attribute=each.id), "I have secrets enough in hand.")
    yield Move(act.TakeRevelationDie(seat), "It buys a secret, and then comes back as a spare.")
