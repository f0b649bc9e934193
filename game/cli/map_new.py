"""`shootouts map new`: a starter town or a generated one, ready to open in Tiled."""

import argparse
import os
import re
import shlex
import subprocess
from pathlib import Path

from game.cli.common import Commands


def add_to(subcommands: Commands) -> None:
    summary = "start a town of your own, ready to open in Tiled"
    parser = subcommands.add_parser("new", help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
    parser.add_argument("name", metavar="NAME", help='what the town is called, such as "Dry Gulch"')
    parser.add_argument("--generate", action="store_true", help="build a whole town, not a starter")
    parser.add_argument("--seed", type=int, metavar="N", help="which town to generate (default: any)")
    parser.add_argument("--size", type=_size, metavar="WxH", help="squares to generate (default: 36x26)")
    parser.add_argument("--to", metavar="DIR", help="where to put it (default: your maps folder)")
    parser.set_defaults(run=_new)


def _size(text: str) -> tuple[int, ...]:
    if not (match := re.fullmatch(r"(\d{1,6})[xX×](\d{1,6})", text)):
        raise argparse.ArgumentTypeError("give a width and a height, such as 48x30")
    return tuple(map(int, match.groups()))


def _quoted(word: str) -> str:
    return subprocess.list2cmdline([word]) if os.name == "nt" else shlex.quote(word)


def _new(arguments: argparse.Namespace) -> int:
    from game.table.dice import short_seed
    from game.towns.making.folder import PROJECT, town_title, write_town
    from game.towns.making.generator import generate
    from game.towns.making.starter import starter_town
    from game.towns.shelf import list_towns, user_maps

    if arguments.generate or arguments.seed is not None or arguments.size:
        seed = short_seed() if arguments.seed is None else arguments.seed
        plan, kind = generate(seed, *arguments.size or ()), f"the town for seed {seed}"
    else:
        plan, kind = starter_town(), "a starter town"
    plan.title, plan.author = town_title(arguments.name), ""
    folder = Path(os.path.expanduser(arguments.to)) if arguments.to else user_maps()  # noqa: PTH111
    path = write_town(plan, arguments.name, folder)

    listed = [town.name for town in list_towns() if town.path.resolve() == path.resolve()]
    town = _quoted(listed[0] if listed else str(path))
    print(
        f"Wrote {kind} to {path}",
        "",
        f"1. In Tiled (mapeditor.org), open {folder / PROJECT}, then {path.name}.",
        "2. Select the Walls layer, pick a wall under Terrain Sets and drag: it joins up by itself.",
        "   For doors, windows, floors and props, right-click one with the Stamp Brush and then click to",
        "   paint it, or choose from the frontier tileset. Each tile knows its own rules.",
        "   The Workshop, on the game's title screen, shows the town afresh each time you save it.",
        f"3. Check it:  shootouts map check {town}",
        f"4. Play it:   shootouts play --seats human,greenhorn --map {town}",
        sep="\n",
    )
    return 0
