"""The story on paper: its order, and players' words staying words."""

from html.parser import HTMLParser
from itertools import combinations
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from game.six_bullets import actions as act
from game.six_bullets.export.files import write_story
from game.six_bullets.export.html import to_html
from game.six_bullets.export.markdown import to_markdown
from game.six_bullets.export.tale import tell
from game.six_bullets.map_layout import CARD, PITCH, lay_out
from game.six_bullets.pieces import ALOUD, Revelation, Seat, Setup, Text
from game.six_bullets.story import Story
from game.table.errors import UserError
from tests.six_bullets.tables import next_chapter, revelation_dice, skip_cues, story


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.words = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, *(name for name, _ in attrs)))

    def handle_data(self, data):
        self.words += data


def written_everywhere(words):
    game, text = Story(Setup((Seat(words), Seat("Ben")))), Text(words)
    game.apply(act.Frame(0, text, text))
    skip_cues(game)
    revelation_dice(game, 0, 1)
    for action in (
        act.Name(0, 0, text, text),
        act.Load(0, 0, 1, text),
        act.Pin(0, text),
        act.Reveal(0, text),
        act.Introduce(1, text),
    ):
        game.apply(action)
    return game


def rendered(game):
    return Page(MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(to_markdown(game)))


MARKUP = [*"\\`*_[]()<>&|~#!-+=.:;\"'1 aé", "<script>", "</p>", "&amp;", "](x)", "---", "    ", "1. ", "<!--"]


@given(st.lists(st.sampled_from(MARKUP), min_size=1, max_size=8).map("".join).filter(str.strip))
def test_whatever_is_typed_stays_text_in_both_forms(words):
    plain, marked = written_everywhere("plain"), written_everywhere(words)
    assert Page(to_html(marked)).tags == Page(to_html(plain)).tags
    assert words in Page(to_html(marked)).words
    assert rendered(marked).tags == rendered(plain).tags
    assert " ".join(words.split()) in rendered(marked).words


def test_the_web_page_needs_nothing_else_and_draws_the_map():
    game = written_everywhere("Αθηνά и Вера")
    game.apply(act.Note(0, Text("The mill")))
    game.apply(act.Link(0, 0, 1))
    page = Page(to_html(game))
    assert [tag[0] for tag in page.tags].count("line") == 1
    assert not {part for tag in page.tags for part in tag} & {"script", "src", "href", "link"}
    assert "Αθηνά и Вера" in page.words and "The mill" in page.words


@pytest.mark.parametrize("export", [to_markdown, to_html])
def test_a_story_reads_in_either_order_with_the_cliffhanger_where_it_belongs(export):
    game = story(cliffhanger=True)
    while not game.over:
        game.apply(act.Narrate(0, Text(f"told{game.chapter}")))
        if game.chapter == 3:
            game.apply(act.Revisit(0, Text("told9")))
        next_chapter(game)

    def order(words):
        return [int(part[0]) for part in words.split("told")[1:] if part[0].isdigit()]

    assert order(export(game, "story")) == [0, 1, 2, 3, 4, 5, 6, 7, 9, 8]
    assert order(export(game, "play")) == [7, 6, 5, 4, 3, 9, 2, 1, 0, 8]


def test_a_file_is_named_safely_and_never_overwritten(tmp_path):
    game = written_everywhere("../..\\ Zoë: CON?")
    paths = [write_story(game, tmp_path / "new folder", "md") for _ in range(2)]
    assert [path.name for path in paths] == ["Six Bullets for Zoë CON.md", "Six Bullets for Zoë CON 2.md"]
    assert "Zoë" in paths[0].read_text(encoding="utf-8")
    with pytest.raises(UserError, match="could not be written"):
        write_story(game, paths[0], "html")


def tangle(count, seed, dragged=0):
    rng = Random(seed)
    pins = {at: (at * PITCH[0] + 77, rng.randrange(500)) for at in range(dragged)}
    entries = [Revelation(at, ALOUD, 0, 7, pinned_at=pins.get(at)) for at in range(count)]
    return entries, [(rng.randrange(at), at) for at in range(1, count)]


@given(st.integers(0, 45), st.integers(0, 99), st.integers(0, 4))
def test_no_entry_of_the_map_hides_another_and_dragged_ones_stay_put(count, seed, dragged):
    entries, links = tangle(count, seed, dragged)
    points = lay_out(entries, links)
    assert all(entry.pinned_at in (None, point) for entry, point in zip(entries, points, strict=True))
    for (x1, y1), (x2, y2) in combinations(points, 2):
        assert abs(x1 - x2) >= CARD[0] or abs(y1 - y2) >= CARD[1]


def test_linked_entries_are_laid_out_close_together():
    entries, links = tangle(40, 1)

    def string(points):
        return sum(abs(complex(*points[first]) - complex(*points[second])) for first, second in links)

    assert string(lay_out(entries, links)) < string(lay_out(entries, [])) / 2


def test_the_last_man_is_not_written_out_before_the_epilogue_that_shows_him():
    game = story(2, 4)
    told = [passage.words for section in tell(game) for passage in section.passages]
    assert [words for words in told if "not seen again" in words] == ["The Fifth Man is not seen again."]
