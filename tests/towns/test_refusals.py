"""A map that cannot be played is refused with its file, the place and the remedy."""

import base64
import json
import re
import struct
import tracemalloc
import zlib

import pytest
import zstandard
from hypothesis import given, settings
from hypothesis import strategies as st

from game.table.errors import UserError
from game.towns.checker import check
from game.towns.render import thumbnail
from game.towns.town import load_town
from tests.towns.mapmaker import FORMS, layer, objects, thing, write_map

ONE = layer(["....", "....", "...."])


def refusal(path):
    with pytest.raises(UserError) as caught:
        load_town(path)
    assert path.name in str(caught.value)
    return str(caught.value)


def packed(data, compression):
    return (
        f'<layer name="Bomb" width="4" height="3"><data encoding="base64" compression="{compression}">'
        f"{base64.b64encode(data).decode()}</data></layer>"
    )


def chunks(*places, size=1):
    parts = "".join(f'<chunk x="{x}" y="{y}" width="{size}" height="{size}">1</chunk>' for x, y in places)
    return f'<layer name="Far"><data encoding="csv">{parts}</data></layer>'


def sheet(source, size=32):
    return f'<tileset firstgid="1" name="art" tilewidth="{size}" tileheight="{size}"><image source="{source}"/></tileset>'  # noqa: E501


@pytest.mark.parametrize(
    ("parts", "values", "words"),
    [
        ([], {"size": (257, 3)}, "257 by 3.*256 by 256"),
        ([], {"size": (0, 3)}, "no width"),
        ([], {"tilewidth": "wide"}, "tilewidth.*'wide'"),
        ([], {"orientation": "hexagonal"}, "hexagonal.*Orthogonal"),
        ([ONE] * 65, {}, "64 layers"),
        (["<group>" * 2000 + "</group>" * 2000], {}, "32 groups"),
        ([chunks((0, 0), (900, 4))], {"infinite": 1}, r"'Far'.*256 by 256.*\(900, 4\)"),
        ([chunks((0, 0), size=60_000)], {"infinite": 1}, "'Far'.*256 by 256"),
        ([], {"infinite": 1}, "no tiles"),
        ([layer([".."], width=4, height=3)], {}, "'Town'.*fewer than the 12 tiles"),
        ([layer([[1, -1, 1, 1]])], {}, "'Town' is damaged"),
        ([packed(b"nonsense", "zlib")], {}, "'Bomb' is damaged"),
        ([packed(b"nonsense", "lzma")], {}, "no compression called lzma"),
        ([layer([[1, 1, 1, 1], [1, 1, 13, 1]])], {}, r"'Town', square \(2, 1\): tile 12 of tileset 'town'"),
        ([objects(thing(id=7, gid=99))], {}, "'Props', object 7"),
        ([objects(thing(id=7, x="nan"))], {}, "x of the object '7'"),
        ([objects(thing(template="gone.tx"))], {}, "template 'gone.tx' is missing"),
        ([objects(thing(template="town.tmx"))], {}, "not a Tiled template"),
        ([ONE], {"tilesets": '<tileset firstgid="1" source="town.tmx"/>'}, "not a Tiled tileset"),
        ([ONE], {"tilesets": sheet("gone.png")}, "image 'gone.png' is missing"),
        ([ONE], {"tilesets": sheet("tiles/town.tsx")}, "image 'tiles/town.tsx' cannot be read"),
        ([ONE], {"tilesets": sheet("tiles/sheet.png", 0)}, "'art' has no tile size"),
        ([layer(["...."], tintcolor="brown")], {}, "tintcolor of the layer 'Town'"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_refusal_names_the_cause(tmp_path, parts, values, words):
    assert re.search(words, refusal(write_map(tmp_path, *parts, **values)))


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "is empty"),
        (b"Dear diary", "not a Tiled map"),
        (b"<html></html>", "not a Tiled map"),
        (b'{"name": "package"}', "not a Tiled map"),
        ((FORMS / "tiles/sheet.png").read_bytes(), "not a Tiled map"),
        ((FORMS / "tiles/town.tsx").read_bytes(), "a Tiled tileset, not a Tiled map"),
        ((FORMS / "json.tmj").read_bytes()[:300], "cut short"),
        (b'{"layers": 3, "width": 1, "height": 1, "tilewidth": 1, "tileheight": 1}', "not laid out"),
        (b'{"layers":' + b"[" * 100_000, "not laid out"),
        (b'<!DOCTYPE map [<!ENTITY a "aaaa">]><map>&a;</map>', "entities"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_map_is_called_that(tmp_path, content, words):
    (tmp_path / "odd.tmx").write_bytes(content)
    assert words in refusal(tmp_path / "odd.tmx")


def test_a_folder_a_missing_file_and_a_huge_file_are_refused(tmp_path):
    assert "not a file" in refusal(tmp_path)
    assert "cannot be read" in refusal(tmp_path / "gone.tmx")
    with (tmp_path / "huge.tmx").open("wb") as huge:
        huge.truncate(33 << 20)
    assert "32 MB" in refusal(tmp_path / "huge.tmx")


def test_a_json_layer_of_no_known_type_is_refused_rather_than_skipped(tmp_path):
    town = {"width": 1, "height": 1, "tilewidth": 8, "tileheight": 8}
    (tmp_path / "town.tmj").write_text(json.dumps(town | {"layers": [{"name": "Walls", "type": "Tiles"}]}))
    assert "'Walls' has the type 'Tiles'" in refusal(tmp_path / "town.tmj")


def test_a_template_may_not_refer_to_itself(tmp_path):
    (tmp_path / "loop.tx").write_text('<template><object template="loop.tx"/></template>')
    assert "loop.tx refers to" in refusal(write_map(tmp_path, objects(thing(template="loop.tx"))))


@pytest.mark.parametrize(("name", "compress"), [("zlib", zlib.compress), ("zstd", zstandard.compress)])
def test_data_that_inflates_past_its_stated_size_is_never_unpacked(tmp_path, name, compress):
    path = write_map(tmp_path, packed(compress(bytes(40_000_000)), name))
    tracemalloc.start()
    message = refusal(path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert "more than the 12 tiles" in message
    assert peak < 2_000_000


def test_a_vast_image_is_refused_on_its_header(tmp_path):
    png = (FORMS / "tiles/sheet.png").read_bytes()
    (tmp_path / "vast.png").write_bytes(png[:16] + struct.pack(">II", 30_000, 30_000) + png[24:])
    assert "100 million pixels" in refusal(write_map(tmp_path, ONE, tilesets=sheet("vast.png")))


ODD_VALUES = ["", "0", "-1", "1.5", "1e9", "9999999", "inf", "x", "4294967295", "../tiles", "x" * 300]


@settings(max_examples=150)
@given(
    st.sampled_from(
        ["infinite.tmx", "templates.tmx", "image-collection.tmx", "embedded-tileset.tmx", "json.tmj"]
    ),
    st.data(),
)
def test_any_value_anywhere_loads_or_is_refused_in_words(tmp_path, name, data):
    text = (FORMS / name).read_text()
    values = [*re.finditer(r'(?<==")[^"]*|(?<=":)[\w.]+|(?<=":")[^"]*', text)][:70]
    spot = data.draw(st.sampled_from(values))
    path = write_map(tmp_path, name=name)
    path.write_text(text[: spot.start()] + data.draw(st.sampled_from(ODD_VALUES)) + text[spot.end() :])
    try:
        town = load_town(path)
    except UserError as error:
        assert name in str(error)
    else:
        assert all(finding.message for finding in check(town))
        assert max(thumbnail(town.picture, (64, 64)).size) == 64
