from random import Random

import pytest

from game.ui.front.plan import LAST_PLAN
from game.ui.front.roster import BUILDS
from game.ui.front.title import Title
from game.ui.settings import load_settings
from game.ui.shootout.game import GameScene

CONTROLS = [
    *("up", "down", "left", "right", "return", "tab", "shift+tab", "escape", "i", "pagedown", "backspace"),
    *("pad a", "pad b", "pad x", "pad y", "pad rb", "pad stick down", "pad right stick down"),
]


def wander(visitor, door, seed, steps):
    driver, rng = visitor.driver, Random(seed)
    for _ in range(steps):
        if isinstance(driver.scene, Title | GameScene):
            driver.app.home()
            driver.run()
            driver.click(door)
        match rng.choices(["widget", "control", "anywhere", "wheel", "type"], [10, 8, 2, 1, 1])[0]:
            case "widget":
                shown = [w for w in driver.scene.stage.widgets if w.focusable and w.visible_rect()]
                driver.click(rng.choice(shown).visible_rect().center)
            case "control":
                driver.press(rng.choice(CONTROLS), pad=rng.randrange(2))
            case "anywhere":
                driver.click((rng.randrange(1280), rng.randrange(720)), button=rng.choice((1, 3)))
            case "wheel":
                driver.wheel(rng.choice((-3, 3)))
            case "type":
                driver.type(rng.choice(["Zoë ", "<b>", "名前", "W" * 40]))


@pytest.mark.parametrize("door", ["New shootout", "Gunslingers", "Rules", "Settings"])
def test_random_input_breaks_nothing_and_leaves_readable_files(visit, idle_bots, door):
    visitor = visit(reduced_motion=True)
    wander(visitor, door, seed=1, steps=60)
    assert visitor.driver.text()
    app = visitor.driver.app
    app.keep_settings()
    app.home()
    assert load_settings() == app.settings
    assert len(LAST_PLAN.read().chairs) >= 2
    assert all(build.name for build in BUILDS.read().builds.values())
