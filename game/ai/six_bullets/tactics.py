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
    dice_phrase,
)
from game.six_bullets.rules.pools import pools, side_of, tie_winners

FULL = 3  # A bigger attribute is a gift to whoever borrows it.
HER_ATTRIBUTES = 4
MOST_AT_ONCE = 8
BEHIND = 0.5  # Nobody stretches an attribute to win what they are already winning.
# How much a conflict matters, by the deck that its stakes came from.
_WORTH = {"secondaries": 0.7, "crossings": 0.8, "dilemmas": 1.2, "starters": 1.0, "duels": 2.0}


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


def _chance(player: Player, conflict: Conflict, side: int, more: int = 0) -> float:
    dice = tuple(count + more * (at == side) for at, count in enumerate(pools(player.story, conflict)))
    return chances(dice, tie_winners(player.story, conflict))[side]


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
    may_stretch = not stretches(reading, conflict, side) and _chance(player, conflict, side) < BEHIND
    own = [each for owner in (*mine, None) for each in _usable(player, owner)]
    for each in own:
        if suits(reading, conflict, each):
            yield Move(act.ChamberAttribute(seat, each.id), "It fits.")
    for each in own if may_stretch else ():
        yield Move(act.ChamberAttribute(seat, each.id), "A stretch, and my only one.")
    # To somebody with no attributes, any loan that beats its fee is a bargain.
    least = player.temperament.borrows if any(each.owner is not None for each in own) else 2
    for owner in (owner for rival in rivals for owner in conflict.sides[rival].characters):
        for each in _usable(player, owner):
            if story.loaded(each.id) >= least and (may_stretch or suits(reading, conflict, each)):
                gain = dice_phrase(story.loaded(each.id))
                yield Move(
                    act.ChamberAttribute(seat, each.id), f"One spare buys {gain} that were lying idle."
                )
    # Until somebody has had a go, empty hands say nothing about the odds.
    if conflict.had_a_go:
        yield from _spend(player, conflict, side)


def answer_stretch(player: Player, conflict: Conflict) -> Moves:
    """It stands by what fits. A real stretch it gives up when called on it, unless it is stubborn."""
    assert conflict.stretch
    attribute = player.story.attributes[conflict.stretch.attribute]
    if player.temperament.stubborn or suits(player.reading, conflict, attribute):
        yield Move(act.Justify(player.seat, player.words("why", thing=attribute.id)), "It counts.")


def _spend(player: Player, conflict: Conflict, side: int) -> Moves:
    story, seat, box = player.story, player.seat, player.reading.box
    entry = box.entry(conflict.stakes)
    thrift = player.temperament.thrift / _WORTH.get(entry.deck if entry else "", 1)

    def worth(held: int, cost: float) -> tuple[int, str]:
        """The number of dice that gains most over what they would be worth later."""
        odds = [_chance(player, conflict, side, more) for more in range(min(held, MOST_AT_ONCE) + 1)]
        count = max(range(len(odds)), key=lambda more: odds[more] - more * cost)
        return count, f"That takes my chance from {odds[0]:.0%} to {odds[count]:.0%}."

    if player.is_protagonist or story.blind:
        # Red dice do not keep, so all that holds them back is who would get hurt.
        target = box.card(conflict.sides[side].target)
        sparing = target and target.kind == "want" and target.entry.deck in ("dilemmas", "secondaries")
        qualm = 0 if conflict.violent else (1 - player.temperament.ruthless) * (0.2 if sparing else 0.05)
        count, reason = worth(min(story.count(VENGEANCE), max(0, FULL - _red(conflict))), thrift + qualm)
        yield Move(act.ChamberDice(seat, "vengeance", count), f"Somebody will bleed. {reason}")
    # Her spares last the whole story. Anybody else's are lost with the chapter.
    thrift *= 1.5 if player.is_protagonist else 0.5 if seat == story.antagonist_seat else 0.1
    if seat == story.antagonist_seat:
        count, _ = worth(story.count(SCENE_POSSE), thrift)
        yield Move(act.Deal(seat, seat, count), "The scene posse is there to be used.")
    count, reason = worth(story.spares(seat), thrift)
    for use in conflict.uses:
        if use.seat == seat and not use.borrowed and story.attributes[use.attribute].owner is not None:
            room = FULL - story.loaded(use.attribute)
            yield Move(act.TopUp(seat, use.attribute, min(count, room)), "Better loaded than spent.")
    yield Move(act.ChamberDice(seat, "spare", count), reason)
    count, reason = worth(max(0, story.revelation_dice(seat) - 1), 2 * thrift)
    yield Move(act.ChamberDice(seat, "revelation", count), f"I have secrets to spare. {reason}")


def _red(conflict: Conflict) -> int:
    return sum(dice.count for dice in conflict.loose if dice.kind == "vengeance")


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
