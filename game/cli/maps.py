"""`shootouts map`: list, check, render and start towns."""

import argparse
import json
from pathlib import Path

from game.cli import map_new
from game.cli.common import Commands
from game.table.errors import UserError

_FILE_HELP = "a Tiled map (.tmx or .tmj), or the name of a town"


def add_to(commands: Commands) -> None:
    parser = commands.add_parser(
        "map", help="list, check, render or start towns", description="Work with towns."
    )
    subcommands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    listing = subcommands.add_parser("list", help="name the built-in towns and your own")
    listing.add_argument("--json", action="store_true", help="print one JSON object")
    listing.set_defaults(run=_list)

    check = subcommands.add_parser(
        "check", help="show what the game makes of a map, and what is wrong with it"
    )
    check.add_argument("file", metavar="FILE", help=_FILE_HELP)
    check.add_argument("--json", action="store_true", help="print one JSON object")
    check.set_defaults(run=_check)

    render = subcommands.add_parser("render", help="save a picture of a map at full size")
    render.add_argument("file", metavar="FILE", help=_FILE_HELP)
    render.add_argument("out", metavar="OUT.png", type=Path, help="the picture to write")
    render.add_argument("--terrain", action="store_true", help="overlay each square's terrain")
    render.set_defaults(run=_render)

    map_new.add_to(subcommands)


def _list(arguments: argparse.Namespace) -> int:
    from game.towns.shelf import list_towns, user_maps

    towns = list_towns()
    if arguments.json:
        maps = [{"name": town.name, "path": str(town.path), "built_in": town.built_in} for town in towns]
        print(json.dumps({"maps": maps}))
        return 0
    width = min(max((len(town.name) for town in towns), default=0), 32)
    for town in towns:
        print(f"{town.name:<{width}}  {'built in' if town.built_in else town.path}")
    print(f"\nYour own maps go in {user_maps()}. 'shootouts map new NAME' starts one.")
    return 0


def _check(arguments: argparse.Namespace) -> int:
    from game.shootout.board import Terrain
    from game.towns.checker import check
    from game.towns.shelf import find_town
    from game.towns.town import load_town

    try:
        town = load_town(find_town(arguments.file))
    except UserError as error:
        if not arguments.json:
            raise
        print(json.dumps({"ok": False, "errors": [str(error)], "warnings": []}))
        return 1
    findings, board = check(town), town.board
    errors = [f"{arguments.file}: {finding.message}" for finding in findings if finding.error]
    warnings = [finding.message for finding in findings if not finding.error]
    if arguments.json:
        report = {"ok": not errors, "rows": board.rows, "errors": errors, "warnings": warnings}
        print(
            json.dumps(report | {"title": town.title, "starts": [board.xy(start) for start in town.starts]})
        )
        return 1 if errors else 0
    used = set().union(*board.rows)
    key = [f"{terrain} {terrain.word}" for terrain in Terrain if terrain in used]
    print(
        f"{town.title}: {board.width} by {board.height} squares",
        "",
        *board.rows,
        "",
        "   ".join(key),
        "",
        sep="\n",
    )
    for kind, messages in (("error", errors), ("warning", warnings)):
        for message in messages:
            print(f"{kind}: {message}")
    print("It cannot be played." if errors else "It can be played." if warnings else "No problems found.")
    return 1 if errors else 0


def _render(arguments: argparse.Namespace) -> int:
    from game.towns.render import render, save_picture
    from game.towns.shelf import find_town
    from game.towns.town import load_town

    out: Path = arguments.out
    if out.suffix.lower() != ".png":
        raise UserError(f"{out}: the picture is a PNG, so its name must end in .png.")
    town = load_town(find_town(arguments.file))
    if out.exists() and any(out.samefile(file) for file in town.files):
        raise UserError(f"{out}: the map itself uses this image. Choose another name.")
    picture = render(town, arguments.terrain)
    save_picture(picture, out)
    print(f"Wrote {out}, {picture.width} by {picture.height} pixels.")
    return 0
