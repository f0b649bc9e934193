import pytest

from game import folders
from tests.towns.mapmaker import layer, write_map
from tests.ui.conftest import drive  # noqa: F401


@pytest.fixture
def small_shelf(tmp_path, monkeypatch):
    """Two tiny towns stand in for the built-in ones, which take far longer to picture."""
    shelf = tmp_path / "built-in"
    shelf.mkdir()
    for name in ("main-street.tmx", "ranch.tmx"):
        write_map(shelf, layer(["#.....", "......", "......"]), size=(6, 3), name=name)
    monkeypatch.setattr(folders, "MAPS", shelf)
    return shelf
