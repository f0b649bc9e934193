"""Rebuild the baked art and sound: `python -m assets.bake [group ...]`."""

import argparse
import importlib

GROUPS = (
    "textures",
    "icons",
    "tokens",
    "figures",
    "portraits",
    "cards",
    "titles",
    "places",
    "effects",
    "sounds",
    "music",
    "town",
    "lessons",
)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m assets.bake", description="Rebuild the art and sound.")
    parser.add_argument(
        "groups", nargs="*", metavar="group", help=f"any of {', '.join(GROUPS)} (default: all)"
    )
    groups = parser.parse_args().groups or GROUPS
    if unknown := [group for group in groups if group not in GROUPS]:
        parser.error(f"no group named {unknown[0]}; choose from {', '.join(GROUPS)}")
    for group in groups:
        print(f"Baking {group}", flush=True)
        importlib.import_module(f"assets.bake.{group}").bake()


if __name__ == "__main__":
    main()
