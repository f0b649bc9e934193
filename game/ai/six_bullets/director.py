"""How a computer seat tells its share of a chapter, one beat at a time."""

from math import ceil

from game.ai.six_bullets import secrets, tactics
from game.ai.six_bullets.moves import Move, Moves, Player
from game.ai.six_bullets.piles import PILES, Ask
from game.ai.six_bullets.reading import LAST_MAN
from game.ai.six_bullets.stages import confrontations, shape, stage
from game.six_bullets import actions as act
from game.six_bullets.pieces import ALOUD, EPILOGUE, PROLOGUE, PROTAGONIST, SCENE_POSSE, Side

EPILOGUE_THREADS = 3
REWARDS = 2
_PLANTING = (5, 3)
_RETURNS = (3, 2, 1)
_ALL_SIX = "Every one of the six had a hand in it."


def christen(player: Player) -> Moves:
    """Name the computers' leads, and the man before, so that word of him can have got about."""
    story = player.story
    man = story.antagonist
    due = range(1, LAST_MAN + 1) if man is None else (man, max(1, man - (story.chapter < EPILOGUE)))
    for character in (story.characters[each] for each in (PROTAGONIST, *due)):
        unnamed = (
            not character.label.words and character.seat is not None and not player.is_person(character.seat)
        )
        if unnamed and (offer := player.draw("name", character.id)):
            concept = None if character.concept.words else offer.extra[0]
            action = act.Name(player.seat, character.id, offer.text, concept, offer.pronouns)
            yield Move(action)


def frame(player: Player) -> Moves:
    if offer := player.draw("frame"):
        yield Move(act.Frame(player.seat, offer.text, *offer.extra), offer.extra[0].words)


def speak(player: Player, kind: str, reason: str = "") -> Moves:
    if offer := player.draw(kind):
        yield Move(act.Narrate(player.seat, offer.text), reason)


def detail(player: Player) -> Moves:
    story = player.story
    yield from _bring_somebody(player)
    piles = PILES["detail"](player.reading, Ask("detail", player.seat))
    if not story.blind and story.chapter != PROLOGUE and player.reading.place:
        # The last pile suits any place, and so none as well as a card's own frame does.
        piles = piles[:-1]
    if offer := player.draw("detail", piles=piles):
        yield Move(
            act.Narrate(player.seat, offer.text), _ALL_SIX if story.chapter == PROLOGUE else "One detail."
        )


def _bring_somebody(player: Player) -> Moves:
    story, seat, done = player.story, player.seat, player.now.done
    if not shape(player.reading)[0] or done[act.Introduce] or done[act.BringIn] or player.now.calls:
        return
    if story.chapter in _RETURNS and player.reading.luck("return").random() < 0.6:
        for man in story.cast_of(seat):
            if man.id > story.chapter and story.attributes_of(man.id) and not player.reading.is_meek(man.id):
                yield Move(act.BringIn(seat, man.id), f"{man.name} is still alive, this early.")
    if offer := player.draw("secondary"):
        action = act.Introduce(seat, offer.text, offer.extra[0], offer.pronouns or "they")
        yield Move(action, "Somebody should be in the way.")


def _call(player: Player, foe: int, reason: str) -> Moves:
    """People pick their own targets, so theirs are left open."""
    sides = (Side((PROTAGONIST,)), Side((foe,)))
    if offer := player.draw("stakes", sides=sides):
        theirs = None if player.is_person(player.story.characters[foe].seat) else offer.extra[1]
        yield Move(act.CallConflict(player.seat, (sides[0], Side((foe,), theirs)), offer.text), reason)
    yield Move(act.CallConflict(player.seat, sides), reason)


def _obstacle(player: Player) -> Moves:
    story, seat = player.story, player.seat
    if player.now.calls or not shape(player.reading)[0]:
        return
    if not player.is_protagonist:
        yield from _bring_somebody(player)
    for foe in (
        story.characters[each] for each in story.present if each not in (PROTAGONIST, story.antagonist)
    ):
        if foe.role == "secondary" and foe.seat is not None and not player.now.done[act.Deal]:
            count = min(2, story.count(SCENE_POSSE))
            yield Move(act.Deal(seat, foe.seat, count), f"Dice for {foe.name}.")
        yield from _call(player, foe.id, f"{foe.name} is in the way.")


def plant(player: Player) -> Moves:
    """The epilogue's questions come last, where they break up no action."""
    story, over = player.story, stage(player.reading) == "over"
    due = EPILOGUE_THREADS * over if story.chapter == EPILOGUE else story.chapter in _PLANTING and not over
    if player.now.done[act.Pin] < due and not story.blind and (offer := player.draw("thread")):
        yield Move(act.Pin(player.seat, offer.text), "An earlier chapter will have to explain that.")


def _echo(player: Player) -> Moves:
    """It must leave a thread that this chapter can still explain."""
    story = player.story
    spare = story.chapter == LAST_MAN or sum(each.chapter > story.chapter for each in story.owed()) > 1
    if spare and not player.now.echoed and not player.now.done[act.Pin]:
        yield from speak(player, "echo", "That is already so, and still unexplained.")


def _explain(player: Player) -> Moves:
    story, reading = player.story, player.reading
    if not PROLOGUE < story.chapter < LAST_MAN:
        return
    owed = [each for each in story.owed() if each.chapter > story.chapter]
    explained = player.now.done[act.Explain]
    if explained >= ceil((len(owed) + explained) / story.chapter):
        return
    for thread in owed:
        entry = reading.box.entry(thread.label)
        # What a person pinned is theirs to explain, until time runs out.
        mine = entry not in player.now.echoed if entry else story.chapter == 1
        if mine and (offer := player.draw("explanation", thing=thread.id)):
            yield Move(act.Explain(player.seat, thread.id, offer.text), "This is where that came from.")


def reveal(player: Player) -> Moves:
    """Spread through the chapter: gossip as she arrives, his part once he is at bay, her own secret after."""
    story, seat, reading, done = player.story, player.seat, player.reading, player.now.done
    at, faced = stage(reading), confrontations(reading)
    if not story.revelation_dice(seat) or (story.chapter >= EPILOGUE and at != "over"):
        return
    wishes = []
    if not done["sequel"] and not player.is_protagonist:
        wishes.append((secrets.sequels(reading), "That follows from what you revealed."))
    if player.is_protagonist and at == "over" and not player.now.since((act.Reveal, seat), act.CallConflict):
        wishes.append((secrets.her_own(reading, seat), "It is time that this was known."))
    elif seat == story.antagonist_seat and faced and story.chapter < EPILOGUE:
        man = story.characters[story.chapter]
        wishes.append((secrets.part(reading, seat, man.id), f"This was {man.name}’s part."))
        if not done["told"] and not done["secret"]:
            wishes.append((secrets.about_him(reading, "secret"), "A hint is enough for now."))
    elif at == "approach" and not done[act.Reveal] and player.is_protagonist:
        if reading.luck("charge").random() < 0.5:
            wishes.append((secrets.about_him(reading, "charge"), "Let it be said."))
    elif at == "approach" and not done[act.Reveal]:
        wishes.append((secrets.ties(reading), "The six were tied closer than that."))
    for pile, reason in wishes:
        if offer := player.draw("revelation", piles=[pile]):
            yield Move(act.Reveal(seat, offer.text, links=offer.links), reason)


def _steal(player: Player) -> Moves:
    """Before she has been seen with it here, so that this is where she gets it."""
    story, seat, man = player.story, player.seat, player.story.antagonist
    tempted = player.temperament.steals and player.reading.luck("theft").random() < 0.25
    able = story.chapter in _RETURNS and story.revelation_dice(seat) and not player.now.calls
    if not (man and tempted and able) or player.memory.thefts:
        return
    for loot in story.attributes_of(PROTAGONIST):
        card, short = player.reading.box.card(loot.label), story.loaded(loot.id) - story.spares(seat)
        if card and card.kind == "keepsake" and loot.chapter > story.chapter and not loot.not_yet:
            yield Move(
                act.Steal(seat, loot.id, man, player.words("theft", man, loot.id)), "It was mine first."
            )
            if not player.now.done[act.Deal]:
                yield Move(act.Deal(seat, seat, short), "I have my eye on something.")


def reward(player: Player) -> Moves:
    """For things that it can see: a thread paid off, a revelation, a mercy that cost something."""
    story, now = player.story, player.now
    if now.done[act.Reward] >= REWARDS:
        return
    for seat in story.seats:
        praise = {
            (act.Explain, seat): "For paying off a thread.",
            ("won", seat): "For doing it the hard way.",
        }
        if not any(
            each.chapter == story.chapter and not each.ruthless for each in player.memory.choices[-1:]
        ):
            del praise["won", seat]
        if player.is_person(seat):
            praise[act.Reveal, seat] = "For that revelation."
        for deed, reason in praise.items():
            if now.since(deed, act.Reward):
                yield Move(act.Reward(player.seat, seat), reason)


def _duel(player: Player) -> Moves:
    story = player.story
    sides = tuple(Side((each.id,)) for each in story.characters if each.role == "duellist")
    if player.seat in (story.setup.duellists or ()) and player.now.done[act.CallConflict, player.seat] < 3:
        offer = player.draw("stakes", sides=sides)
        stakes = offer.text if offer else ALOUD
        yield Move(act.CallConflict(player.seat, sides, stakes, final=True), "Only one walks away.")


def _prologue(player: Player) -> Moves:
    story, over = player.story, stage(player.reading) == "over"
    # The deed itself is hers to tell.
    if not over and (len(player.memory.shown) < LAST_MAN or player.is_protagonist):
        yield from speak(player, "narrate", _ALL_SIX)
    if over or player.now.done["floor", player.seat] > LAST_MAN + len(story.seats):
        yield Move(act.EndChapter(player.seat, player.words("closing")), "That is how it began.")


def _meet(player: Player) -> Moves:
    """On the way to him: the dice, whoever is in between, and then his first words."""
    his, man = player.seat == player.story.antagonist_seat, player.story.chapter
    if his:
        yield from _steal(player)
        yield from tactics.load(player, man)
    yield from _obstacle(player)
    if his:
        yield from speak(player, "narrate", "Face to face.")


def _answer_him(player: Player) -> Moves:
    """The wrong's own lines are kept for every other chapter, so that they last the story."""
    reading, done = player.reading, player.now.done
    if done["retort"] or done["retorts"]:
        return
    if player.story.chapter % 2:
        pile = reading.own(player.memory.wrong, "retorts")
    else:
        pile = reading.lines("retort") * (reading.luck("retort").random() < 0.6)
    if offer := player.draw("narrate", piles=[pile]):
        yield Move(act.Narrate(player.seat, offer.text))


def _leave_token(player: Player) -> Moves:
    pile = [draw for draw in player.reading.lines("afterwards") if "token" in draw.card.slots]
    quiet = player.now.since(act.Remove, act.Reveal) and not player.now.done["afterwards"]
    if quiet and player.story.chapter < LAST_MAN and (offer := player.draw("narrate", piles=[pile])):
        yield Move(act.Narrate(player.seat, offer.text))


def play(player: Player) -> Moves:
    """A seat with the floor. The chapter's lead moves things on, and waits for her between beats."""
    story, seat, now, reading = player.story, player.seat, player.now, player.reading
    man, her = story.antagonist, story.protagonist_seat
    if her is None or man is None:
        yield from _duel(player) if story.blind else _prologue(player)
        return
    at, leading, his = stage(reading), seat == story.lead, seat == story.antagonist_seat
    faced = confrontations(reading)
    heard = player.is_protagonist or now.since(("floor", her), act.CallConflict) or not faced
    yield from plant(player)
    yield from reward(player)
    yield from reveal(player)
    if at == "approach":
        yield from _meet(player)
    elif at == "facing":
        if not faced and not his and story.chapter < EPILOGUE:
            yield from _answer_him(player) if player.is_protagonist else _echo(player)
        # Against a person, she forces the issue only once they have had the chance to.
        if heard and (his or (player.is_protagonist and (leading or now.done["floor", seat] > 1))):
            yield from _call(player, man, "Not whether, but at what price.")
    elif at == "cornered":
        # The end is hers to tell, once he has had his say. If a person lets it go by, he tells it.
        spoken = now.since(("floor", story.antagonist_seat), act.CallConflict) or story.chapter >= EPILOGUE
        if spoken if player.is_protagonist else his and heard and player.is_person(her):
            yield Move(act.Remove(seat, man, player.words("removal", man)), "It was always going to end so.")
    else:
        if player.is_protagonist:
            yield from _leave_token(player)
        if leading or player.is_person(story.lead):
            yield from _explain(player)
        if leading and (heard or now.done[act.Remove]):
            yield Move(act.EndChapter(seat, player.words("closing")), "The curtain.")


def entrance(player: Player) -> Moves:
    story = player.story
    if story.chapter in (4, 2) and not player.now.done[act.Revisit]:
        yield Move(
            act.Revisit(player.seat, player.words("revisit")), "Back to the cliffhanger, for a moment."
        )
    yield from reveal(player)
    yield from speak(player, "entrance")


def between_chapters(player: Player) -> Moves:
    """A wound that was dealt in this chapter has not been dealt in the ones before it."""
    story = player.story
    yield from tactics.stow(player)
    for each in story.attributes:
        card = player.reading.box.card(each.label)
        if (
            card
            and card.kind == "wound"
            and each.owner is not None
            and each.id not in player.memory.sorted_out
        ):
            yield Move(act.KeepAttribute(player.seat, each.id, keep=False), "That has not happened yet.")
