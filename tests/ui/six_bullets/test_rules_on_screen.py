"""The book's procedures, carried out by pressing things. The engine's tests check their arithmetic."""

from itertools import product

from game.six_bullets import actions as act
from game.six_bullets.pieces import REWARD_POSSE, SCENE_POSSE, VENGEANCE, Character, Seat, Setup, Side, Text
from game.six_bullets.rules.pools import pools
from game.six_bullets.story import Story
from game.table.match import Match
from game.table.rules import Rolled
from game.ui.kit.images import ART
from game.ui.scene import Scene
from game.ui.six_bullets import log
from game.ui.six_bullets.faces import picture_of
from game.ui.six_bullets.launch import start_story
from game.ui.six_bullets.table import TableScene
from tests.six_bullets import tables
from tests.ui.six_bullets.sitting import Sitting, sit


def armed(seats=2, chapter=5, **options):
    """Her rifle is attribute 0, and the chapter antagonist's temper is attribute 1."""
    story = tables.story(seats, chapter, **options)
    tables.attribute(story, 0, 3, "Rifle")
    tables.attribute(story, story.antagonist, 2, "Temper")
    return story


def test_a_plain_conflict_takes_six_clicks(drive):
    we = Sitting(drive(Scene(), TableScene(Match(armed(), seed=1))))
    we.press("Conflict", "Said aloud", "attribute 0", "attribute 1", "Roll", "Tell it and move on")
    assert we.story.conflict is None and we.story.last_conflict.pools == (3, 2)
    assert (we.story.revelation_dice(0), we.story.revelation_dice(1)) == (1, 1)


def test_she_borrows_his_temper_shares_the_dark_and_draws_blood(drive):
    story = armed()
    dark = tables.attribute(story, None, 3, "Dark")
    tables.revelation_dice(story, 0, 1)
    we = sit(drive, story)
    we.press("Conflict", "Said aloud", "Borrow", "Temper", f"attribute {dark}", "Both use it")
    we.press("Vengeance die", "revelation 0", "Spare die (1)")
    assert pools(we.story, we.story.conflict) == (2 + 1 + 1 + 1, 2 + 1)
    we.roll(4, 1)
    assert "Somebody must get hurt" in we.line
    we.write("He drops the keys.")
    we.write("The clerk is hit.")
    we.press("For The Fifth Man")
    we.write("Lame")
    we.press("For The Fifth Man", "Add to an old one", "Temper")
    assert [(each.name, we.story.loaded(each.id)) for each in we.story.attributes_of(5)] == [
        ("Temper", 3),
        ("Lame", 1),
    ]


def test_a_stretch_is_argued_or_dropped_and_a_conflict_can_be_called_off_or_fought_again(drive):
    we = sit(drive, armed())
    we.press("Conflict", "Said aloud", "Call it off")
    assert we.story.conflict is None
    we.press("Conflict", "Said aloud", "chamber 0")
    we.write("He says where the boy is")
    we.press("attribute 0", "attribute 0", "That’s a stretch", "Said aloud")
    we.press("attribute 1", "attribute 1", "That’s a stretch", "Drop it")
    assert pools(we.story, we.story.conflict) == (3, 0)
    we.roll(0)
    we.press("Aftermath first", "Revelation die", "Tell it and move on", "Rematch", "Roll for it again")
    assert we.story.conflict.sides[0].target == Text("He says where the boy is")


def test_three_sides_fight_and_the_winning_secondary_joins_the_second_part(drive):
    we = sit(drive, armed(4))
    we.press("Character", "Somebody new (3)")
    we.write("Deputy")
    assert we.story.spares(3) == 1
    we.press("Conflict", "Change sides", "Deputy", "The Fifth Man", "The Fifth Man", "Done", "Said aloud")
    assert [side.characters for side in we.story.conflict.sides] == [(0,), (5,), (7,)]
    we.press("Spare die (3)")
    we.roll(1)
    we.press("Tell it and move on", "Conflict", "Change sides", "Deputy")
    assert "has had one conflict" in we.driver.widget("Done").why_not
    we.press("Part of the last one", "Done", "Said aloud")
    assert [side.characters for side in we.story.conflict.sides] == [(0, 7), (5,)]


def test_a_revelation_is_backed_disputed_restored_and_linked(drive):
    story = armed(3)
    story.apply(act.Note(0, Text("Dry Fork")))
    for seat, count in enumerate((3, 3, 1)):
        tables.revelation_dice(story, seat, count)
    we = sit(drive, story)
    we.press("Reveal", "Ada", "Stake 2 dice")
    we.write("Her father lit it.")
    we.press("Rob backs it", "Ben disputes it")
    we.write("She lit it.")
    assert {"Her father lit it.", "She lit it."} <= set(we.driver.text().split("\n"))
    we.press("Insist", "Link it", "Dry Fork")
    assert we.story.revelations[1].name == "Her father lit it." and we.story.links == [(0, 1)]


def test_he_steals_her_rifle(drive):
    story = armed()
    tables.revelation_dice(story, 1, 1)
    tables.spares(story, 1, 3)
    we = sit(drive, story)
    we.press("attribute 0", "Steal", "The Fifth Man", "Said aloud")
    assert [each.name for each in we.story.attributes_of(5)] == ["Temper", "Rifle"]


def test_she_steals_from_an_absent_man_and_the_card_names_them_both(drive):
    story = tables.story(3, 5)
    tables.attribute(story, 6, 2, "Had a week’s warning")
    for seat in (0, 2):
        tables.revelation_dice(story, seat, 1)
    we = sit(drive, story)
    we.press("Reveal", "Ada", "Steal instead")
    assert we.line == "The Stranger had “Had a week’s warning” before The Last Man did. How?"
    for offer in we.table.dealer.offers:
        assert all(part in offer.text.words for part in ("Stranger", "Last Man", "“Had a week’s warning”"))
    we.press("card 1", "Let it stand")
    assert log.lines(we.story, we.story.record[-1])[0].seat == 0


def test_a_dispute_may_stake_more_than_it_must(drive):
    story = armed()
    tables.revelation_dice(story, 0, 2)
    tables.revelation_dice(story, 1, 2)
    story.apply(act.Reveal(0, Text("Her father lit it.")))
    we = sit(drive, story)
    we.press("Ben disputes it", "Stake 2 dice")
    we.write("She lit it.")
    assert [each.name for each in we.story.revelations] == ["She lit it."]


def test_a_fighter_is_armed_with_number_keys_and_a_die_she_cannot_have_does_not_glow(drive):
    story = tables.story(2, 5)
    dust = tables.attribute(story, None, 1, "Dust")
    we = sit(drive, story)
    we.press("Conflict", "Said aloud")
    assert "no dice, no aftermath" in we.driver.text()
    we.press(f"attribute {dust}", "Ben uses it")
    assert story.attributes[dust].place not in we.table.usable
    we.press("New attribute (0)")
    we.driver.press("3", "1")
    assert pools(we.story, we.story.conflict) == (3, 1)


def test_she_is_told_when_a_computer_raises_after_she_has_asked_to_roll(drive):
    story = Story(Setup((Seat("Ada"), Seat("Ben", computer=True))))
    tables.skip_cues(story)
    story.apply(act.Name(1, 6, Text("Pike")))
    for action in (tables.conflict([0], [6]), act.Pass(1), act.ChamberDice(0, "spare"), act.Pass(0)):
        story.apply(action)
    for action in (act.Deal(1, 1, 7), act.ChamberDice(1, "spare", 7), act.Pass(1)):
        story.apply(action)
    we = sit(drive, story)
    assert we.line.startswith("Ben has raised to 7 dice.")
    we.press("Spare die")
    assert "raised" not in we.line


def test_alone_she_is_asked_before_she_rolls_with_every_attribute_forgotten(drive):
    story = Story(Setup((Seat("Ada"), Seat("Ben", computer=True))))
    tables.skip_cues(story)
    tables.attribute(story, 0, 3, "Rifle")
    for action in (act.Name(1, 6, Text("Pike")), tables.conflict([0], [6]), act.Pass(1)):
        story.apply(action)
    we = sit(drive, story)
    we.press("Roll")
    assert we.find("Roll with none")
    we.press("Rifle")
    assert pools(we.story, we.story.conflict)[0] == 3


def test_the_last_curtain_offers_to_explain_what_is_still_owed(drive):
    story = tables.story(2, 1)
    story.apply(act.Pin(0, Text("The burnt hand")))
    tables.next_chapter(story)
    we = sit(drive, story)
    we.press("End chapter", "Explain", "The burnt hand", "Said aloud")
    assert not we.story.owed()


def test_each_new_story_takes_the_seed_after_the_last(drive):
    app, seeds = drive(Scene()).app, []
    for _ in range(2):
        start_story(app, tables.setup(), {})
        seeds.append(app.scene.dealer.match.seed)
    assert seeds[1] == seeds[0] + 1


def test_every_face_has_a_picture_and_bystanders_who_meet_look_different():
    for role, pronouns in product(("antagonist", "secondary"), ("she", "he", "they")):
        cast = [Character(number, role, 1, pronouns=pronouns) for number in range(13)]
        pictures = [picture_of(each) for each in cast]
        assert all((ART / each).exists() for each in pictures)
        assert len(set(pictures[7:10])) == 3


def test_scene_dice_are_dealt_taken_and_vetoed_and_good_play_is_rewarded(drive):
    we = sit(drive, tables.story(3, 6))
    we.press("scene 0", "Deal one to Ben", "scene 0", "Rob takes one", "scene 0", "Veto Rob")
    assert (we.story.spares(1), we.story.spares(2), we.story.count(SCENE_POSSE)) == (1, 0, 6)
    assert "empty" in we.driver.widget("Reward").why_not
    we.press("menu", "Move a die by hand", "Ada’s spares", "The reward posse")
    assert "moved by hand" in we.driver.text()
    we.press("Reward", "Rob", "Ada")
    assert (we.story.spares(2), we.story.count(REWARD_POSSE)) == (1, 0)


def test_between_chapters_cards_are_kept_dropped_or_marked_not_yet(drive):
    story = armed()
    kept, dropped = (tables.attribute(story, None, 1, name) for name in ("Mud", "Fire"))
    cook = tables.secondary(story, 1, "The cook")
    tables.spares(story, 1, 2)
    we = sit(drive, story)
    we.press("The fall", "Said aloud", "End chapter", "Said aloud")
    assert we.find("Load 2 spare dice (1)")
    we.press(f"attribute {kept}", f"character {cook}", "attribute 0", "Not yet", "Open")
    story = we.story
    assert (story.chapter, story.count(VENGEANCE)) == (4, 4)
    assert story.attributes[0].not_yet and story.attributes[dropped].gone and not story.attributes[kept].gone
    assert story.characters[cook].on_table


def test_the_cast_is_named_swapped_and_brought_back_for_a_new_scene(drive):
    we = sit(drive, tables.story(3, 5, cliffhanger=True))
    we.press("character 0", "Name")
    we.write("Inés")
    we.press("character 4", "Change player", "The Third Man", "Cliffhanger", "Said aloud")
    we.press("New scene", "Somebody else frames it", "Ben", "Later", "Pick a place", "The mine", "Said aloud")
    we.press("Character", "The Last Man")
    story = we.story
    assert (story.characters[0].name, story.characters[4].seat, story.place.words) == ("Inés", 2, "The mine")
    assert 6 in story.present and any(isinstance(beat.answer, act.Revisit) for beat in story.record)


def test_what_is_pinned_comes_back_at_the_next_framing_until_it_is_explained(drive):
    we = sit(drive, tables.story(2, 5))
    we.press("Pin")
    we.write("The burnt hand")
    we.press("End chapter", "Said aloud", "Open")
    assert "The burnt hand" in we.driver.text()
    we.press("Owed", "explain 0", "Said aloud")
    assert we.story.threads[0].explained_in == 4


def test_lines_change_in_play_and_one_key_cuts_away(drive):
    we = sit(drive, armed(), "keyboard")
    we.press("menu", "Lines and veils", "Add your own")
    we.driver.type("Snakes")
    we.driver.press("return", "escape", "escape")
    we.press("Conflict", "Said aloud", "Vengeance die")
    we.driver.press("f8")
    assert (we.story.lines, we.story.conflict, we.story.count(VENGEANCE)) == (("snakes",), None, 5)


def test_undo_takes_back_a_whole_press_and_never_a_roll(drive):
    we = sit(drive, armed())
    we.press("Conflict", "Said aloud", "Borrow", "Temper", "undo")
    assert (we.story.spares(0), we.story.conflict.uses, we.story.conflict.had_a_go) == (6, (), ())
    we.press("menu", "Redo")
    assert we.story.spares(0) == 5
    we.roll(1)
    assert "The dice have spoken" in we.driver.widget("undo").why_not


def test_dice_are_seen_to_travel_and_any_animation_can_be_skipped(drive):
    we = sit(drive, tables.story(2, 6), animation="1x")
    we.press("scene 0", "Deal one to Ben")
    motion, spares = we.table.dealer.motion, tables.Place("spare", 1)
    assert motion.flights and (we.story.spares(1), motion.shown(we.story, spares)) == (1, 0)
    we.driver.press("space")
    assert not motion.moving and motion.shown(we.story, spares) == 1


def test_a_tied_duel_lies_on_the_felt_before_it_is_rolled_again(drive, monkeypatch):
    rolls = iter([Rolled((6, 6)), Rolled((1, 6))])
    monkeypatch.setattr("game.table.match.seeded_outcome", lambda *_: next(rolls))
    match = Match(tables.story(blind=True), seed=1)
    we = Sitting(drive(Scene(), TableScene(match), animation="1x"))
    we.press("Conflict", "Said aloud", "Spare die (0)", "Spare die (1)", "Roll")
    we.driver.wait(1.5)
    assert "A tie" in we.driver.text() and we.driver.text().count("1 hit") == 2
    we.driver.wait(3.5)
    assert "Ben wins. Who is left standing?" in we.driver.text()


def test_a_rule_is_taught_once_and_can_be_asked_for_again(drive):
    first = sit(drive, Story(tables.setup()))
    first.press("Later", "Later")
    assert "The end comes first" in first.driver.text()
    first.driver.app.replace(TableScene(Match(Story(tables.setup()), seed=2)))
    first.driver.run()
    first.press("Later", "Later")
    assert "The end comes first" not in first.driver.text()
    first.press("hint")
    assert "The end comes first" in first.driver.text()


def test_the_odds_are_shown_only_when_asked_for(drive):
    story = armed()
    story.apply(act.CallConflict(0, (Side((0,), Text()), Side((5,), Text()))))
    we = sit(drive, story)
    we.press("attribute 0", "attribute 1")
    assert "%" not in we.driver.text()
    we.press("menu", "Show the odds", "Back to the table")
    assert "3 dice · wins ties · 81%" in we.driver.text()


def test_a_counter_may_stake_more_than_it_must(drive):
    story = armed()
    tables.revelation_dice(story, 0, 4)
    tables.revelation_dice(story, 1, 2)
    story.apply(act.Reveal(0, Text("Her father lit it.")))
    we = sit(drive, story)
    we.press("Ben disputes it")
    we.write("She lit it.")
    we.press("Stake 2 dice")
    assert we.story.revelation_dice(0) == 1
    assert [each.name for each in we.story.revelations] == ["Her father lit it."]
