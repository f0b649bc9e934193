import pytest

from game.folders import user_folder
from game.six_bullets import actions as act
from game.six_bullets.events import Fired
from game.six_bullets.pieces import ANTAGONISTS, FINALE, PROLOGUE
from game.six_bullets.story import texts_in
from game.ui.dialog import Dialog
from game.ui.scene import Scene
from game.ui.six_bullets import setup
from game.ui.six_bullets.reader import Reader
from tests.ui.six_bullets.sitting import Sitting


@pytest.fixture
def arrive(drive, monkeypatch):
    """At the set-up screen, with its luck fixed."""
    monkeypatch.setattr("game.ui.six_bullets.launch.randbits", lambda bits: 11)
    monkeypatch.setattr(setup, "sample", lambda among, count: list(among)[:count])
    return lambda device="mouse": Sitting(drive(Scene(), setup.SetupScene()), device)


def tell(we, say):
    """Every part has an attribute, a conflict and a revelation. `say` answers each call for words."""

    def talk():
        while (asked := we.story.pending.kind) != "play":
            say() if we.find("Said aloud") else we.press_any("Let it stand", "Revelation die", "Gunfighter")
            if we.story.over or (asked, we.story.asking) == ("break", "break"):
                return

    while not we.story.over:
        talk()
        if we.find("Attribute"):
            we.press("Attribute")
            while not we.find("Said aloud"):
                we.press(we.table.dealer.prompt.options[0].label)
            say()
        we.press("Conflict")
        say()
        for thing in sorted(we.table.usable, key=str)[:2]:
            if thing.kind != "attribute" or we.story.attributes[thing.index].owner is not None:
                we.press(f"{thing.kind} {thing.index}")
        we.press("Roll")
        talk()
        we.press("Reveal")
        if not we.find("Said aloud"):
            we.press(we.table.dealer.prompt.options[0].label)
        say()
        talk()
        we.press("End chapter")
        say()
        we.press("Open") if we.story.asking == "break" else talk()


def rolls(story):
    return [
        e.conflict
        for beat in story.record
        for e in beat.events
        if isinstance(e, Fired) and e.conflict.winner is not None
    ]


def test_three_people_type_a_whole_story_and_export_it(arrive):
    we, typed = arrive(), []

    def say():
        typed.append(f"Passage {len(typed)}: Ζωή & Надя <b>at the café</b>.")
        we.write(typed[-1])

    we.press("Add a player", "name 0")
    we.driver.type("Zoë")
    we.press("Done", "Begin at the end")
    tell(we, say)

    story = we.story
    assert story.seat_name(0) == "Zoë"
    assert [text.words for beat in story.record for text in texts_in(beat.answer) if text.words] == typed
    assert (len(rolls(story)), len(story.revelations)) == (8, 8)
    assert isinstance(we.driver.scene, Reader) and we.driver.scene.playing
    assert we.driver.scene.sections[0].chapter == PROLOGUE
    we.press("Export", "Web page")
    (page,) = user_folder("stories").glob("*.html")
    assert "Passage 0: Ζωή &amp; Надя &lt;b&gt;at the café&lt;/b&gt;." in page.read_text(encoding="utf-8")


def test_a_gamepad_tells_a_quick_draw_cliffhanger_without_typing(arrive):
    we = arrive("pad")
    we.press("Quick-draw", "Cliffhanger", "Begin at the end")
    tell(we, lambda: we.press("card 1" if we.presses % 3 else "Said aloud"))

    story = we.story
    assert story.chapter == FINALE and len(rolls(story)) == 9
    assert all(story.characters[each].removed_in for each in ANTAGONISTS)
    written = [text for beat in story.record for text in texts_in(beat.answer) if text.words]
    assert len(written) > 20 and all(text.source for text in written)


def test_one_person_plays_a_story_against_three_computers(arrive):
    we = arrive()
    we.press("Play alone", "Begin at the end")
    for _ in range(1500):
        if isinstance(we.driver.scene, Reader):
            break
        if we.table.dealer.prompt:
            we.press_any(
                "card 1", "Roll", "Revelation die", "Let it stand", "Give way", "Open", "It is settled"
            )
        else:
            we.driver.press("space")
    assert we.story.over
    framers = {beat.answer.seat for beat in we.story.record if isinstance(beat.answer, act.Frame)}
    assert framers == {0, 1, 2, 3}
    assert {"backwards", "owed", "chambering", "aftermath", "between", "prologue"} <= we.table.teacher.seen
    assert len(rolls(we.story)) >= 6 and we.story.revelations


def test_pressing_whatever_the_guide_points_at_finishes_its_chapter(arrive):
    we = arrive()
    we.press("Learn with one chapter", "Play chapter five")
    notes = []
    while not isinstance(we.driver.scene, Dialog):
        assert we.presses < 40
        notes.append(we.table.guide.step(we.story).note)
        we.press(we.table.pointed_at().key if we.driver.scene is we.table else "explain 1")
    assert len(set(notes)) == 12
    assert we.story.chapter == 4 and we.story.revelations and len(we.story.owed()) == 1
