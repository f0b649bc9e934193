import pytest

from game.ui.front.title import Title
from game.ui.shootout.game import GameScene


class Visitor:
    """Someone at the title screen who has only one kind of device."""

    def __init__(self, driver, device):
        self.driver, self.device = driver, device
        driver.device = "pad" if device == "pad" else "keyboard"

    @property
    def scene(self):
        return self.driver.scene

    def press(self, *keys):
        for key in keys:
            (self.driver.click if self.device == "mouse" else self.driver.choose)(key)

    def write(self, letters):
        """Replaces the draft, from the keys on screen unless there is a keyboard."""
        if self.device == "keyboard":
            self.driver.type(letters)
            self.driver.press("return")
            return
        if self.device == "mouse":
            self.press("Keys on screen")
        self.press(*(f"key {ord(letter) - ord('a')}" for letter in letters), "Done")

    @property
    def setup(self):
        assert isinstance(self.scene, GameScene)
        return self.scene.match.state.setup


@pytest.fixture
def visit(drive):
    """`visit("Rules")` launches the game and presses those things."""

    def launch(*keys, device="mouse", **options):
        visitor = Visitor(drive(Title(), **options), device)
        visitor.press(*keys)
        return visitor

    return launch


@pytest.fixture(params=["mouse", "keyboard", "pad"])
def device(request):
    return request.param


@pytest.fixture
def idle_bots(monkeypatch):
    """For tests that end where a game begins: no worker process is started."""
    monkeypatch.setattr("game.ui.shootout.play.PlayScene.think", lambda scene, player: None)
