"""Prints each figure beside its goal: `python -m benchmarks [TOPIC ...]`."""

import argparse
import importlib
import pkgutil

import benchmarks
from benchmarks.sandbox import sandbox


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("topics", nargs="*", help="modules of benchmarks/ (default: all but the slow ones)")
    asked = parser.parse_args().topics
    found = [module.name for module in pkgutil.iter_modules(benchmarks.__path__) if module.name != "__main__"]
    if unknown := set(asked) - set(found):
        parser.error(f"no topic named {min(unknown)}")
    for topic in asked or found:
        with sandbox():
            module = importlib.import_module(f"benchmarks.{topic}")
            if hasattr(module, "measure") and (asked or not getattr(module, "SLOW", False)):
                print(topic)
                for figure in module.measure():
                    print(figure, flush=True)


if __name__ == "__main__":
    main()
