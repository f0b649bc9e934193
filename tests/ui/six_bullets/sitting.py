"""People at the card table, who only press what is on the screen."""

from dataclasses import replace

from game.six_bullets import actions as act
from game.six_bullets.pieces import Place, Text
from game.six_bullets.story import Story
from game.table.match import Match
from game.ui.scene import Scene
from game.ui.six_bullets.table import TableScene
from tests.six_bullets import tables


class Sitting:
    """`device` is "mouse", "keyboard" or "pad"."""

    def __init__(self, driver, device="mouse"):
        self.driver, self.device = driver, device
        self.presses = 0
        if device != "mouse":
            driver.device = device

    @property
    def table(self):
        return next(scene for scene in reversed(self.driver.app.scenes) if isinstance(scene, TableScene))

    @property
    def story(self):
        return self.table.story

    @property
    def line(self):
        return self.table.dealer.prompt.line

    def find(self, start):
        keys = self.driver.keys()
        return start if start in keys else next((key for key in keys if key.startswith(start)), None)

    def press(self, *starts):
        """Each names a control by the start of its key."""
        for start in starts:
            key = self.find(start)
            assert key, f"no {start!r} among {self.driver.keys()}"
            (self.driver.click if self.device == "mouse" else self.driver.choose)(key)
            self.presses += 1
            self.driver.run(2)

    def press_any(self, *starts):
        """The first of these that can be pressed."""
        self.press(next(filter(self.find, starts), starts[0]))

    def write(self, words):
        self.press("Type my own")
        self.driver.type(words)
        self.driver.press("return")

    def roll(self, *hits):
        """With real dice, so that the test says who wins."""
        self.press("Roll", *map(str, hits))


def sit(drive, story, device="mouse", **options):
    match = Match(story, seed=1)
    match.preferences["real_dice"] = True
    return Sitting(drive(Scene(), TableScene(match), **options), device)


def crowded():
    """Chapter one at a full table: long names, 26 loaded dice on her sheet, and 40 revelations."""
    setup = tables.setup(4)
    story = Story(
        replace(setup, seats=tuple(replace(each, name=f"{each.name} Featherstone") for each in setup.seats))
    )
    while story.chapter > 1:
        tables.skip_cues(story)
        tables.attribute(story, story.antagonist, 3, "Every deputy owes him")
        story.apply(act.Name(0, story.antagonist, Text("Colonel Thaddeus Whitlock")))
        story.apply(act.Pin(0, Text(f"The burn on her left hand, seen in part {story.chapter}")))
        tables.next_chapter(story)
    story.apply(act.Name(0, 0, Text("Doña Inés de la Vega")))
    for count in (4, 3, 3, 3, 3, 2, 2, 2, 2, 2):
        tables.attribute(story, 0, count, "Her husband’s rifle")
    for owner in (1, 1, 1, None, None):
        tables.attribute(story, owner, 2, "Smoke in the rafters")
    tables.secondary(story, 2, "The ferryman")
    for number in range(40):
        tables.revelation_dice(story, number % 4, 1)
        words = Text(
            "The Judge had signed the deed two days before the fire, and had paid for the ink himself."
        )
        story.apply(act.Reveal(number % 4, words, links=(number * 2 // 3,) * bool(number)))
    tables.hold(story, Place("reward"), 25)
    tables.revelation_dice(story, 0, 3)
    return story
