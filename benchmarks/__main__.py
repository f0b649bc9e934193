"""Prints each figure beside its goal: `python -m benchmarks [TOPIC ...]`."""

import argparse
import importlib
import subprocess
import sys
from collections.abc import Sequence

from benchmarks.sandbox import sandbox
from benchmarks.topics import topics

_EXTRA = ("catanatron", "chess", "psutil")


def _run(topic: str) -> bool:
    """False if it had to be skipped."""
    print(topic, flush=True)
    with sandbox():
        try:
            module = importlib.import_module(f"benchmarks.{topic}")
        except ModuleNotFoundError as error:
            if error.name not in _EXTRA:
                raise
            print(f"  skipped: it needs {error.name}, from pip install -e '.[benchmarks]'")
            return False
        for figure in module.measure():
            print(figure, flush=True)
    return True


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("topics", nargs="*", metavar="TOPIC", help="default: all but the slow ones")
    parser.add_argument("--list", action="store_true", help="say what each topic measures")
    arguments, known = parser.parse_args(argv), topics()
    if unknown := set(arguments.topics) - set(known):
        parser.error(f"no topic named {min(unknown)}: use {', '.join(known)}")
    if arguments.list:
        for name, topic in known.items():
            print(f"{name:<17}{'slow' if topic.slow else '':<6}{topic.about}")
        return 0
    if len(arguments.topics) == 1:
        return 0 if _run(arguments.topics[0]) else 1
    # A process for each, so that none is timed on a heap that another has filled.
    chosen = arguments.topics or [name for name in known if not known[name].slow]
    ran = [subprocess.call([sys.executable, "-m", "benchmarks", name]) == 0 for name in chosen]
    return 1 if arguments.topics and not all(ran) else 0


if __name__ == "__main__":
    sys.exit(main())
