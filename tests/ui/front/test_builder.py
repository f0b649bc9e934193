from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from game.folders import ASSETS
from game.shootout.card_set import Gunslinger
from game.shootout.data_files import standard_box
from game.ui.front import drafting
from game.ui.front.builder import Builder
from game.ui.front.roster import BUILDS, Builds, Roster

BOX = standard_box()
PLAIN = Gunslinger(
    name="Plain Jane",
    portrait="stranger",
    mind="memory",
    expertise="rifle_expertise",
    opportunity="snap_shot",
    stances=("braced_weapon", "in_cover"),
    colt="colt_frontier",
    upgrades=("braced_weapon", "snap_shot", "rifle_expertise"),
    pools=("colt_frontier", "manual_dexterity", "snap_shot", "braced_weapon"),
)


def test_every_choice_is_kept(visit, device):
    key = Roster(BOX).keep(PLAIN)
    visitor = visit("Gunslingers", f"poster {key}", "Change", "Name", device=device)
    visitor.write("jo")
    cards = ("rhythm", "shotgun_expertise", "retreat", "hit_the_dirt", "colt_peacemaker")
    visitor.press("Portrait", *(f"card {card}" for card in cards))
    visitor.press("Next step", "card retreat", "card throw")
    visitor.press("Next step", "card manual_dexterity", "card speed", "card in_cover", "Keep this build")
    expected = Gunslinger(
        name="jo",
        portrait="vaquera",
        mind="rhythm",
        expertise="shotgun_expertise",
        opportunity="retreat",
        stances=("in_cover", "hit_the_dirt"),
        colt="colt_peacemaker",
        upgrades=("hit_the_dirt", "shotgun_expertise", "throw"),
        pools=("colt_peacemaker", "retreat", "speed", "in_cover"),
    )
    assert BUILDS.read().builds == {key: expected}


def test_a_kept_build_can_take_a_seat(visit, idle_bots):
    key = Roster(BOX).keep(PLAIN)
    visitor = visit("New shootout", "Seat 1 gunslinger", f"poster {key}", "Choose", "Start")
    assert visitor.setup.seats[0].gunslinger == PLAIN


def test_a_build_that_the_rules_refuse_cannot_be_kept(visit):
    visitor = visit("Gunslingers", "Build your own", "Upgrades")
    visitor.press(f"card {visitor.scene.draft.upgrades[0]}", "Keep this build")
    assert "Choose three blue cards to upgrade." in visitor.driver.text()
    assert BUILDS.read() == Builds()


def test_both_aimed_shots_can_be_upgraded(visit):
    visitor = visit("Gunslingers", f"poster {Roster(BOX).keep(PLAIN)}", "Change", "Upgrades")
    visitor.press(*(w.key for w in visitor.scene.stage.widgets if w.key.startswith("card aimed_shot")))
    assert visitor.scene.draft.upgrades == ("rifle_expertise", "aimed_shot", "aimed_shot")


def test_a_fifth_dynamic_card_is_refused(visit):
    visitor = visit("Gunslingers", "Build your own", "Starting pools", "card brawn")
    assert "The Dynamic pool holds 4 cards." in visitor.driver.text()
    assert "brawn" not in visitor.scene.draft.pools


def test_leaving_with_changes_asks_first(visit):
    visitor = visit("Gunslingers", "Build your own", "Portrait", "Back", "Keep building")
    assert isinstance(visitor.scene, Builder)
    visitor.press("Back", "Throw away")
    assert BUILDS.read() == Builds()


def test_a_copy_can_be_changed_and_deleted_but_the_original_cannot(visit):
    visitor = visit("Gunslingers", "poster kid")
    assert visitor.driver.widget("Delete").why_not
    visitor.press("Change", "Keep this build", "Change", "card linguistics", "Keep this build")
    assert [build.mind for build in BUILDS.read().builds.values()] == ["linguistics"]
    visitor.press("Delete", "Delete")
    assert BUILDS.read() == Builds()


def test_a_build_edited_by_hand_may_name_cards_as_they_are_printed():
    BUILDS.write(Builds({"mine": replace(PLAIN, portrait="Stranger", colt=" Colt Frontier")}))
    assert BUILDS.read().builds == {"mine": PLAIN}


def test_two_windows_do_not_lose_each_others_builds():
    one, other = Roster(BOX), Roster(BOX)
    keys = one.keep(PLAIN), other.keep(PLAIN)
    assert tuple(BUILDS.read().builds) == keys


def test_a_build_that_cannot_be_written_stays_in_the_builder(visit):
    visitor = visit("Gunslingers", "Build your own")
    BUILDS.path.mkdir(parents=True)
    visitor.press("Keep this build")
    assert "builds.json" in visitor.driver.text()
    visitor.press("OK")
    assert isinstance(visitor.scene, Builder)


def test_a_build_from_another_card_set_is_shown_but_not_seated(visit):
    key = Roster(BOX).keep(replace(PLAIN, mind="second_sight"))
    visitor = visit("New shootout", "Seat 1 gunslinger", f"poster {key}")
    assert "second_sight" in visitor.driver.widget("Choose").why_not
    assert visitor.driver.layout_faults() == []


def test_every_portrait_has_its_figures():
    poses = {path.stem.rpartition("_")[2] for path in (ASSETS / "art" / "figures").glob("*.png")}
    for portrait in (ASSETS / "art" / "portraits").glob("*.png"):
        assert all((ASSETS / "art" / "figures" / f"{portrait.stem}_{pose}.png").exists() for pose in poses)


PICKS = [(deal, card) for deal in drafting.CHOICES for card in BOX.cards.choices(deal)]


@settings(max_examples=60)
@given(st.sampled_from(list(BOX.gunslingers.values())), st.lists(st.sampled_from(PICKS), max_size=8))
def test_changing_cards_always_leaves_a_legal_build(build, picks):
    for deal, card in picks:
        build = drafting.choose(build, deal, card)
        assert card in drafting.chosen(build, deal)
        assert BOX.cards.fault(build) is None
