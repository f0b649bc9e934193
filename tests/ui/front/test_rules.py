import re

from game.folders import RULES
from game.shootout.data_files import standard_box
from game.ui.commands import Command
from game.ui.front.markdown import Heading, Paragraph, Run, Table, chapters
from game.ui.front.prose import Passage
from game.ui.front.rules import rule_book
from game.ui.kit import Label


def test_markdown_becomes_chapters_of_blocks():
    source = "# One\nA **bold**\n[link](x).\n\n## Two\n### Small\n- a\n  - *b*\n\n| H |\n|---|\n| `c` |\n"
    one, two = chapters(source)
    assert (one.title, two.title) == ("One", "Two")
    assert one.blocks == (Paragraph((Run("A "), Run("bold", "bold"), Run(" "), Run("link"), Run("."))),)
    assert two.blocks == (
        Heading("Small"),
        Paragraph((Run("a"),), 1),
        Paragraph((Run("b", "italic"),), 2),
        Table((((Run("H"),),), ((Run("c"),),))),
    )


def test_the_reader_shows_every_word_of_the_rules_in_order(visit):
    visitor, shown = visit("Rules"), []
    for number, chapter in enumerate(rule_book()):
        shown.append(chapter.title)
        for widget in visitor.driver.widget(f"chapter {number}").children:
            if isinstance(widget, Passage | Label):
                shown.append(
                    widget.text if isinstance(widget, Label) else "".join(r.words for r in widget.runs)
                )
        visitor.press("Next")
    source = re.sub(r"\]\(.*?\)", "", RULES.read_text(encoding="utf-8"))
    assert re.findall(r"\w+", " ".join(shown)) == re.findall(r"\w+", source)
    assert "This is the last chapter." in visitor.driver.text()


def test_a_long_chapter_can_be_read_to_its_end(visit, device):
    visitor = visit("Rules", "Attacking", device=device)
    assert "Fumbles" not in visitor.driver.text()
    if device == "mouse":
        visitor.driver.wheel(-40, over=(700, 400))
    else:
        visitor.driver.command(*[Command.PAN_DOWN] * 12)
    assert "Fumbles" in visitor.driver.text()


def test_the_browser_has_every_card_and_explains_the_one_pointed_at(visit, device):
    driver = visit("Rules", "Cards", device=device).driver
    assert {f"card {card}" for card in standard_box().cards.rules} <= set(driver.keys())
    (driver.hover if device == "mouse" else driver.reach)("card winchester")
    driver.run()
    assert "Holds 13" in driver.text()


def test_the_mystery_table_gives_each_numbers_chance_and_spare_rounds(visit):
    driver = visit("Rules", "Mystery table").driver
    driver.hover("number 7")
    driver.run()
    shown = driver.text().split("\n")
    assert [shown[shown.index(number) + 1] for number in ("3", "7", "13")] == ["<1%", "7%", "10%"]
    assert "Found with: Rifle Bullets ×3" in shown
