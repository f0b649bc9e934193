from dataclasses import replace

import pytest

from game.shootout.data_files import standard_box
from game.shootout.setup import HouseRule, Variant
from game.ui.front.ladder import PROGRESS, Progress, showdowns
from game.ui.front.plan import LAST_PLAN, Chair, Plan
from game.ui.front.roster import Roster
from tests.ui.driver import SIZES

LONG_NAME = "Wilhelmina Montgomery-Wu"
LONG_STYLE = "Rode in from Wyoming with a grudge, a mule and somebody else's boots."

# What to press from the title. The screen is checked after each.
TOUR = [
    *("Quick Draw", "Back", "Credits", "Close", "Settings", "Hint key", "Cancel", "Back"),
    *("New shootout", "House rules", "Done", "Seat 1 gunslinger", "Change", "Upgrades", "Starting pools"),
    *("Back", "Back", "Back", "Showdowns", "The Widow's Wake", "Back"),
    *("Rules", "Moving", "Cards", "Mystery table"),
]


@pytest.mark.parametrize(
    ("size", "text_scale"), list(zip(SIZES, (1.3, 1, 1.3, 1.3, 1.15), strict=True)), ids=str
)
def test_nothing_is_clipped_overlapping_or_out_of_reach(visit, size, text_scale):
    box = standard_box()
    key = Roster(box).keep(replace(box.gunslingers["kid"], name=LONG_NAME, style=LONG_STYLE))
    chairs = [Chair(key, ("human", "greenhorn", "marshal")[seat % 3], seat % 3) for seat in range(6)]
    chairs[-1].own_build = True
    LAST_PLAN.write(Plan(chairs, variant=Variant.NEVER_ENDING, house_rules=frozenset(HouseRule)))
    PROGRESS.write(Progress(key, dict.fromkeys(showdowns(), 100)))
    visitor = visit(size=size, text_scale=text_scale, reduced_motion=True)
    faults = {"title": visitor.driver.layout_faults() + visitor.driver.unreachable()}
    for step, pressed in enumerate(TOUR):
        visitor.press(pressed)
        if pressed not in ("Back", "Close", "Cancel", "Done"):
            faults[f"{step} {pressed}"] = visitor.driver.layout_faults() + visitor.driver.unreachable()
    assert {screen: found for screen, found in faults.items() if found} == {}
