import unicodedata

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pygame import Rect

from game.ui.dialog import Dialog
from game.ui.kit import Button
from game.ui.kit.buffer import Buffer
from game.ui.kit.editor import TextField
from game.ui.scene import Scene
from game.ui.writing import Writing

LIMIT = 30
words = st.text("ab qé’.\n\r\t\0ωЖ\u0301\u0323\u200d", max_size=12)
step = st.sampled_from((-1, 1))
edits = st.lists(
    st.tuples(st.just("insert"), words)
    | st.tuples(st.just("erase"), step, st.booleans())
    | st.tuples(st.just("move"), step, st.booleans(), st.booleans())
    | st.tuples(st.just("move_to"), st.integers(-2, LIMIT + 2), st.booleans())
    | st.tuples(st.sampled_from(("undo", "redo", "select_all", "select_word"))),
    max_size=25,
)


@settings(max_examples=200)
@given(words, st.booleans(), edits)
def test_any_editing_keeps_the_text_sound_and_can_be_undone_and_redone(start, multiline, script):
    buffer = Buffer(start, multiline, LIMIT)
    first = buffer.text
    for name, *arguments in script:
        getattr(buffer, name)(*arguments)
        text = buffer.text
        assert len(text) <= LIMIT
        assert unicodedata.is_normalized("NFC", text)
        assert not set(text) & set("\r\t\0" + "\n" * (not multiline))
        for end in buffer.selection:
            assert 0 <= end <= len(text)
            if 0 < end < len(text) and text[end - 1] != "\n":
                assert not unicodedata.combining(text[end])
    for _ in script:
        buffer.redo()
    last = buffer.text
    for _ in script:
        buffer.undo()
    assert buffer.text == first
    for _ in script:
        buffer.redo()
    assert buffer.text == last


@given(st.text("abωЖ ", max_size=12), st.integers(0, 12), st.integers(0, 12), st.text("xyé", min_size=1))
def test_typing_replaces_exactly_the_selection(text, anchor, caret, typed):
    buffer = Buffer(text)
    buffer.move_to(anchor)
    buffer.move_to(caret, select=True)
    buffer.insert(typed)
    assert buffer.text == text[: min(anchor, caret)] + typed + text[max(anchor, caret) :]


def test_an_accent_goes_with_its_letter_even_at_the_limit():
    buffer = Buffer("Ма\u0301ша")
    buffer.move_to(3)
    buffer.erase(-1)
    assert buffer.text == "Мша"
    assert not (short := Buffer(limit=2)).insert("Ма\u0301")
    assert short.text == "М"


def test_undo_takes_back_a_word_at_a_time():
    buffer = Buffer()
    for letter in "six red dice":
        buffer.insert(letter)
    buffer.undo()
    assert buffer.text == "six red"


class Form(Scene):
    def __init__(self, text=""):
        self.buffer = Buffer(text, multiline=True)

    def build(self, area):
        yield TextField(Rect(100, 100, 300, 200), self.buffer, key="field")
        yield Button(Rect(100, 320, 300, 40), "Below", self.close)


def test_a_word_is_cut_and_pasted_and_a_windows_paste_is_cleaned(drive):
    player = drive(form := Form("Καλημέρα señor"))
    player.press("ctrl+shift+left", "ctrl+x", "home", "ctrl+v")
    assert form.buffer.text == "señorΚαλημέρα "
    pygame.scrap.put_text("\ufeffодин\r\nдва")
    player.press("ctrl+a", "ctrl+v")
    assert form.buffer.text == "один\nдва"
    player.press("ctrl+z")
    assert form.buffer.text == "señorΚαλημέρα "


def test_the_mouse_selects_across_wrapped_lines_and_twice_picks_a_word(drive):
    player = drive(form := Form("The windmill had stopped by the time that she came down from the ridge."))
    player.drag((111, 115), (111, 140))
    assert form.buffer.selected.startswith("The windmill") and form.buffer.selected.endswith(" ")
    assert "ridge" not in form.buffer.selected
    player.click((180, 115))
    player.click((180, 115))
    assert form.buffer.selected == "windmill"


def test_an_input_method_keeps_the_keys_until_it_commits(drive):
    player = drive(form := Form("caf"))
    player.post(pygame.TEXTEDITING, text="´", start=1, length=0)
    player.press("backspace", "escape")
    assert (player.scene, form.buffer.text) == (form, "caf")
    player.type("é")
    player.press("left", "backspace")
    assert form.buffer.text == "caé"


@pytest.mark.parametrize("control", ["tab", "down", "pad down"])
def test_the_focus_can_leave_the_field(drive, control):
    player = drive(Form("one line"))
    player.press(control)
    assert player.focused == "Below"


def test_a_gamepad_writes_with_the_keys_on_screen(drive):
    written = []
    player = drive(Scene())
    player.press("pad up")
    player.app.push(Writing("A name", "", written.append, limit=20))
    player.press("pad a", "pad right", "pad right", "pad right", "pad a", "pad a", "pad x", "pad y")
    assert not player.layout_faults()
    player.press("pad start")
    assert written == ["Ad"]


def test_blank_words_are_not_taken_and_long_ones_are_not_lost_by_a_slip(drive):
    written = []
    player = drive(Scene(), Writing("A passage", "", written.append))
    player.type("  ")
    player.press("return")
    player.type("She had the shoe in her saddlebag.")
    player.press("escape")
    assert isinstance(player.scene, Dialog)
    player.press("return", "return")
    assert written == ["She had the shoe in her saddlebag."]
