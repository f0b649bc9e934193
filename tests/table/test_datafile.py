import re
from dataclasses import dataclass

import pytest

from game.table.datafile import MAX_BYTES, MAX_MISTAKES, MAX_VALUES, DataFile
from game.table.errors import UserError


@dataclass(frozen=True)
class Shoe:
    nails: int


@dataclass(frozen=True)
class Mule:
    name: str
    pack_size: int = 0
    stubborn: bool = False
    shoes: tuple[Shoe, ...] = ()


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "my mules.yaml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return DataFile(path).read(dict[str, Mule])

    return read


def mistakes(read, content):
    with pytest.raises(UserError, match=r"my mules\.yaml") as error:
        read(content)
    return str(error.value)


@pytest.mark.parametrize(
    "content",
    [
        "a:\n  name: José\n  pack_size: 3\n  stubborn: true\n  shoes: [{nails: 7}]\n",
        "\ufeffa:\r\n  name: José\r\n  pack_size: 3\r\n  stubborn: true\r\n  shoes:\r\n  - nails: 7",
        "---\na: {NAME: 'José', Pack Size: '3', Stubborn: Yes, shoes: [{Nails: 7}]}  # a note",
    ],
)
def test_a_file_reads_the_same_however_it_was_saved_or_typed(read, content):
    assert read(content) == {"a": Mule("José", 3, True, (Shoe(7),))}


@pytest.mark.parametrize("name", ["No", "1873", "null", "1:30", "2010-11-01", "007"])
def test_text_stays_text(read, name):
    assert read(f"a:\n  name: {name}")["a"].name == name


def test_a_list_left_blank_is_empty(read):
    assert read("a:\n  name: Sal\n  shoes:\n")["a"].shoes == ()


def test_a_tag_builds_nothing(read):
    assert read("a:\n  name: !!python/name:os.getcwd text")["a"].name == "text"


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (
            "nmae: x",
            "line 3: a > nmae: no such key. Did you mean 'name'? The keys are: name, pack_size,",
        ),
        (
            "shoes: [{nails: 1}, {size: 2}]",
            "line 3: a > shoes > item 2 > size: no such key. The keys are: nails",
        ),
        ("Pack_Size: many", "line 3: a > pack_size: this should be a whole number, not 'many'"),
        ("stubborn: very", "line 3: a > stubborn: this should be true or false, not 'very'"),
        ("shoes: four", "line 3: a > shoes: this should be a list"),
        ("shoes: [four]", "line 3: a > shoes > item 1: this should be 'key: value' lines"),
        ("pack_size: 1\nb:\n  pack_size: 2", "line 4: b > name: this key is missing"),
        ("Name: Hal", "line 3: 'Name' appears twice"),
        ("pack_size: one: two", "line 3: this is not valid YAML"),
        ("\tpack_size: 1", "Indent with spaces"),
        ("pack_size: \0", "not valid YAML"),
        ("[x]: 1", "line 3: a key must be a plain word"),
        ("shoes: [&shoe {nails: 1}, *shoe]", "line 3: aliases"),
    ],
)
def test_a_mistake_names_its_line_and_entry(read, lines, expected):
    assert expected in mistakes(read, f"a:\n  name: Sal\n  {lines}")


def test_mistakes_are_reported_together_up_to_a_screenful(read):
    lines = mistakes(
        read, "".join(f"m{number}: {{name: x, colour: y}}\n" for number in range(50))
    ).splitlines()
    assert (len(lines), lines[-1]) == (MAX_MISTAKES + 1, "And 30 more.")


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("# nothing yet\n", "empty"),
        ("- a\n- b", "the file: this should be 'key: value' lines"),
        ("a: {name: José}".encode("utf-16"), "Save it as UTF-8"),
        ("a: {name: José}".encode("cp1252"), "Save it as UTF-8"),
        ("[" * 21 + "]" * 21, "20 levels"),
        ("[" * 100_000, "20 levels|nesting depth"),
        ("[" + "1," * MAX_VALUES + "]", "200,000 values"),
        ("#" * (MAX_BYTES + 1), "2,000,000 bytes"),
    ],
    ids=["empty", "list", "utf-16", "cp1252", "deep", "deeper", "long", "large"],
)
def test_a_file_that_cannot_be_read_says_why(read, content, expected):
    assert re.search(expected, mistakes(read, content))


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(UserError, match=r"gone\.yaml"):
        DataFile(tmp_path / "gone.yaml")
