"""The order of the story: setting up, framing scenes, ending chapters and the bookkeeping between them."""

from dataclasses import replace

from game.six_bullets.actions import (
    EndChapter,
    Frame,
    KeepAttribute,
    KeepSecondary,
    Narrate,
    NewScene,
    Revisit,
    SetLimits,
)
from game.six_bullets.events import ChapterOpened
from game.six_bullets.pieces import (
    ALOUD,
    ANTAGONISTS,
    BANK,
    EPILOGUE,
    FINALE,
    PROLOGUE,
    PROTAGONIST,
    REWARD_POSSE,
    SCENE_POSSE,
    VENGEANCE,
    Character,
    Cue,
    Place,
)
from game.six_bullets.rules.cast import OPENING_DICE, SCENE_DICE, share_out, strike_off
from game.six_bullets.sheets import Rule, Sheets, pick, require
from game.table.errors import UserError

SEATS = range(2, 5)
FRAMING = ("frame", "detail", "entrance")


def set_up(sheets: Sheets) -> None:
    setup = sheets.setup
    if len(setup.seats) not in SEATS:
        raise UserError(f"Six Bullets seats {SEATS[0]} to {SEATS[-1]} players, not {len(setup.seats)}.")
    starters = setup.duellists or (setup.protagonist,)
    if len(set(starters) & set(sheets.seats)) != len(starters):
        raise UserError("The protagonist, or each of two duellists, must have a seat of their own.")
    sheets.lines, sheets.veils = setup.lines, setup.veils
    sheets.characters = [Character(PROTAGONIST, "protagonist", None, pronouns="she")]
    sheets.characters += [Character(number, "antagonist", None) for number in sorted(ANTAGONISTS)]
    for seat in starters:
        sheets.move(BANK, Place("spare", seat), OPENING_DICE, "the opening posse")
    sheets.move(BANK, VENGEANCE, ANTAGONISTS[0], "six bullets")
    if setup.duellists:
        for seat in setup.duellists:
            sheets.characters.append(Character(len(sheets.characters), "duellist", seat, pronouns="they"))
    else:
        share_out(sheets, setup.protagonist, setup.protagonist + 1)
        sheets.move(BANK, SCENE_POSSE, SCENE_DICE, "the scene posse")
    _open_scene(sheets, sheets.lead)


def frame(sheets: Sheets, action: Frame) -> Rule:
    sheets.require_lull()
    require(sheets.asking == "frame", "The scene is already set. Propose a new one.")
    require(action.seat == sheets.cues[0].seat, f"{sheets.seat_name(sheets.cues[0].seat)} sets this scene.")
    yield
    sheets.place = action.place
    next_cue(sheets)


def narrate(sheets: Sheets, action: Narrate) -> Rule:
    if sheets.asking == "verdict":
        sheets.require_no_claim()
    else:
        sheets.require_lull()
    if sheets.cues:
        speaker = sheets.cues[0].seat
        require(action.seat == speaker, f"Let {sheets.seat_name(speaker)} finish first.")
        require(sheets.asking != "frame", "Set the scene first.")
    yield
    if sheets.asking == "entrance" and not sheets.blind:
        sheets.show(PROTAGONIST)
    if sheets.cues:
        next_cue(sheets)
    elif action.seat == sheets.floor:
        pass_the_floor(sheets)


def pass_the_floor(sheets: Sheets) -> None:
    order = sheets.priority()
    sheets.floor = order[(order.index(sheets.floor) + 1) % len(order)]


def next_cue(sheets: Sheets, seat: int | None = None) -> None:
    """Be done with the first cue, or with `seat`'s. After the last, move on to what they led up to."""
    done = next(cue for cue in sheets.cues if seat in (None, cue.seat))
    sheets.cues = tuple(cue for cue in sheets.cues if cue is not done)
    if not sheets.cues and done.kind == "break":
        _keep_the_books(sheets)
        _open_chapter(sheets, sheets.chapter - 1)
    elif not sheets.cues and done.kind == "verdict":
        sheets.over = True


def new_scene(sheets: Sheets, action: NewScene) -> Rule:
    sheets.require_lull()
    require(not sheets.blind, "Finish the duel first.")
    if action.framer is not None:
        pick(sheets.setup.seats, action.framer, "seat")
        require(action.seat == sheets.lead, f"{sheets.seat_name(sheets.lead)} says who frames a scene.")
    yield
    sheets.scene += 1
    _open_scene(sheets, sheets.lead if action.framer is None else action.framer)


def revisit(sheets: Sheets, action: Revisit) -> Rule:
    require(sheets.setup.options.cliffhanger, "This story's epilogue did not end on a cliffhanger.")
    require(sheets.chapter < EPILOGUE, "This is the epilogue.")
    require(sheets.conflict is None and sheets.claim is None, "Finish what is on the table first.")
    yield


def set_limits(sheets: Sheets, action: SetLimits) -> Rule:
    yield
    sheets.lines, sheets.veils = action.lines, action.veils


def end_chapter(sheets: Sheets, action: EndChapter) -> Rule:
    sheets.require_lull()
    require(not sheets.blind, "Fight the final duel first: it shows whose story this is.")
    require(action.seat == sheets.lead, f"{sheets.seat_name(sheets.lead)} says when this chapter ends.")
    yield
    cliffhanger = sheets.setup.options.cliffhanger
    antagonist = sheets.antagonist
    has_longer = sheets.chapter == EPILOGUE or (cliffhanger and sheets.chapter == ANTAGONISTS[0])
    if antagonist and not has_longer and sheets.characters[antagonist].removed_in is None:
        if sheets.chapter == ANTAGONISTS[0]:
            # This chapter stops where the epilogue starts, and that has shown him standing.
            sheets.amend(antagonist, removed_in=EPILOGUE)
        else:
            strike_off(sheets, antagonist, off_screen=True)
    sheets.last_conflict = None
    if sheets.chapter == PROLOGUE and cliffhanger:
        sheets.attributes = [replace(each, not_yet=False) for each in sheets.attributes]
        _open_chapter(sheets, FINALE)
    elif sheets.chapter in (PROLOGUE, FINALE):
        sheets.cues = tuple(Cue(seat, "verdict") for seat in sheets.seats_from(sheets.lead + 1))
    else:
        sheets.cues = tuple(Cue(seat, "break") for seat in sheets.priority())
        # Chapter six runs straight into the epilogue, so by default that scene is kept whole.
        whole = sheets.chapter == EPILOGUE
        sheets.kept_attributes = tuple(each.id for each in sheets.attributes_of(None) if whole)
        sheets.kept_secondaries = tuple(each.id for each in secondaries(sheets) if whole)


def secondaries(sheets: Sheets) -> list[Character]:
    return [each for each in sheets.characters if each.role == "secondary" and each.on_table]


def keep_attribute(sheets: Sheets, action: KeepAttribute) -> Rule:
    require(sheets.asking == "break", "That is settled between chapters.")
    sheets.require_no_claim()
    attribute = sheets.attribute(action.attribute)
    yield
    if attribute.owner is None:
        sheets.kept_attributes = _marked(sheets.kept_attributes, attribute.id, action.keep)
    else:
        sheets.attributes[attribute.id] = replace(attribute, not_yet=not action.keep)


def keep_secondary(sheets: Sheets, action: KeepSecondary) -> Rule:
    require(sheets.asking == "break", "That is settled between chapters.")
    require(sheets.character(action.character) in secondaries(sheets), "That is no secondary on the table.")
    yield
    sheets.kept_secondaries = _marked(sheets.kept_secondaries, action.character, action.keep)


def expiring_spares(sheets: Sheets, seat: int) -> int:
    """How many spares a seat loses when this chapter's books are closed."""
    return 0 if sheets.chapter == EPILOGUE or seat == sheets.protagonist_seat else sheets.spares(seat)


def _marked(kept: tuple[int, ...], thing: int, keep: bool) -> tuple[int, ...]:
    return tuple(each for each in kept if each != thing) + (thing,) * keep


def _keep_the_books(sheets: Sheets) -> None:
    for attribute in sheets.attributes_of(None):
        if attribute.id not in sheets.kept_attributes:
            sheets.move(attribute.place, REWARD_POSSE, sheets.loaded(attribute.id), "left behind")
            sheets.attributes[attribute.id] = replace(attribute, gone=True)
    for secondary in secondaries(sheets):
        sheets.amend(secondary.id, on_table=secondary.id in sheets.kept_secondaries)
    sheets.kept_attributes = sheets.kept_secondaries = ()
    if sheets.chapter == EPILOGUE:
        return
    for seat in sheets.seats:
        sheets.move(Place("spare", seat), REWARD_POSSE, expiring_spares(sheets, seat), "the chapter ended")
    sheets.move(SCENE_POSSE, REWARD_POSSE, sheets.count(SCENE_POSSE), "the chapter ended")
    sheets.helped_themselves = ()
    if sheets.setup.options.empty_reward_posse:
        sheets.move(REWARD_POSSE, BANK, sheets.count(REWARD_POSSE), "the chapter ended")
    chapter = sheets.chapter - 1
    short = chapter - sheets.count(VENGEANCE)
    sheets.move(BANK, VENGEANCE, max(0, short), "vengeance for the new chapter")
    sheets.move(VENGEANCE, BANK, max(0, -short), "less to avenge, this early")
    if chapter != PROLOGUE:
        sheets.move(BANK, SCENE_POSSE, SCENE_DICE, "a new scene posse")


def _open_chapter(sheets: Sheets, chapter: int) -> None:
    sheets.chapter = chapter
    sheets.scene += 1
    sheets.events.append(ChapterOpened(chapter))
    _open_scene(sheets, sheets.lead)


def _open_scene(sheets: Sheets, framer: int) -> None:
    sheets.place, sheets.last_conflict = ALOUD, None
    cues = [Cue(framer, "frame")]
    if sheets.blind and sheets.setup.duellists:
        first, second = sheets.setup.duellists
        cues += [Cue(second, "detail"), Cue(first, "entrance"), Cue(second, "entrance")]
        present = [each.id for each in sheets.characters if each.role == "duellist"]
    else:
        her = sheets.protagonist_seat
        assert her is not None
        cues += [Cue(seat, "detail") for seat in sheets.seats_from(framer)[1:] if seat != her]
        cues += [Cue(her, "entrance")] * (framer != her)
        present = [PROTAGONIST] * (framer == her) + [sheets.antagonist or PROTAGONIST]
    sheets.cues = tuple(cues)
    sheets.present = tuple(each for each in dict.fromkeys(present) if sheets.alive(each))
    sheets.floor = sheets.lead
