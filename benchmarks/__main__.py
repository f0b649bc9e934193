"""Prints each figure beside its goal: `python -m benchmarks [TOPIC ...]`."""

import argparse
import importlib
import os
import pkgutil

import benchmarks


def main() -> None:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("topics", nargs="*", help="modules of benchmarks/ (default: all but the slow ones)")
    asked = parser.parse_args().topics
    found = [module.name for module in pkgutil.iter_modules(benchmarks.__path__) if module.name != "__main__"]
    for topic in asked or found:
        module = importlib.import_module(f"benchmarks.{topic}")
        if hasattr(module, "measure") and (asked or not getattr(module, "SLOW", False)):
            print(topic)
            for figure in module.measure():
                print(figure, flush=True)


if __name__ == "__main__":
    main()
