"""Where the game's own files and the user's files are."""

from pathlib import Path

from platformdirs import PlatformDirs

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries these folders inside the package; a checkout has them beside it.
_ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent

ASSETS = _ROOT / "assets"
DATA = _ROOT / "data"
MAPS = _ROOT / "maps"
RULES = _ROOT / "docs" / "rules.md"

_USER = PlatformDirs("wild-west-shootouts", appauthor=False)


def user_folder(name: str) -> Path:
    """One of the user's folders, such as "saves", "maps" or "data". It may not exist yet."""
    return _USER.user_data_path / name


def settings_folder() -> Path:
    return _USER.user_config_path


def log_folder() -> Path:
    return _USER.user_log_path
