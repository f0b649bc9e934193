"""Remake the pictures in docs/images from the running game: `python -m assets.screenshots [topic ...]`."""

import argparse
import importlib
from pathlib import Path

from benchmarks.sandbox import sandbox

HERE = Path(__file__).resolve().parent


def main() -> None:
    known = sorted(path.stem for path in HERE.glob("[a-z]*.py"))
    parser = argparse.ArgumentParser(prog="python -m assets.screenshots", description="Remake docs/images.")
    parser.add_argument(
        "topics", nargs="*", metavar="topic", help=f"any of {', '.join(known)} (default: all)"
    )
    topics = parser.parse_args().topics or known
    if unknown := set(topics) - set(known):
        parser.error(f"no topic named {min(unknown)}")
    for topic in topics:
        with sandbox():
            importlib.import_module(f"assets.screenshots.{topic}").take(HERE.parents[1] / "docs" / "images")


if __name__ == "__main__":
    main()
