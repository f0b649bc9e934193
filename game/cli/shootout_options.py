"""The options that `play` and `simulate` share."""

import argparse
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.shootout.setup import Options


def add_shootout_options(parser: argparse.ArgumentParser) -> None:
    # The choices are spelt out, since importing the engine's would hold up the title screen.
    add = parser.add_argument
    add("--map", metavar="NAME_OR_FILE", help="a town's name, or a Tiled file")
    add(
        "--variant",
        type=str.lower,
        choices=("last-standing", "never-ending"),
        default="last-standing",
        help="default: %(default)s",
    )
    add(
        "--house-rule",
        type=str.lower,
        choices=("ten-paces", "high-noon", "resupply", "posses"),
        action="append",
        default=[],
        help="may be given more than once; with posses, alternate seats ride together",
    )
    add("--cards", metavar="NAME_OR_FOLDER", help="a card set of your own")
    add(
        "--own-build",
        type=int,
        metavar="SEAT",
        action="append",
        default=[],
        help="the bot in this seat, counted from 1, chooses its own build; may be given more than once",
    )
    add("--seed", type=int, metavar="N", help="the same seed rolls the same dice")
    parser.set_defaults(refuse=parser.error)


def players(text: str, people: bool = False) -> tuple[str, ...]:
    from game.ai.shootout.registry import BUILT_IN
    from game.shootout.setup import HUMAN, SEATS

    known = [HUMAN] * people + list(BUILT_IN)
    names = tuple(name.strip() if ":" in name else name.strip().lower() for name in text.split(","))
    for name in names:
        if ":" not in name and name not in known:
            raise argparse.ArgumentTypeError(
                f"'{name}' cannot take a seat: use {', '.join(known)} or module:Class"
            )
    if len(names) not in SEATS:
        raise argparse.ArgumentTypeError("a shootout needs two to six seats, with commas between them")
    return names


def own_builds(arguments: argparse.Namespace) -> tuple[int, ...]:
    from game.shootout.setup import HUMAN

    for number in arguments.own_build:
        if not 1 <= number <= len(arguments.seats):
            arguments.refuse(f"--own-build {number}: the seats are 1 to {len(arguments.seats)}")
        if arguments.seats[number - 1] == HUMAN:
            arguments.refuse(
                f"--own-build {number}: a person has that seat, and only a bot can be told to choose"
            )
    return tuple(number - 1 for number in arguments.own_build)


def options_of(arguments: argparse.Namespace, never_ending_rounds: int | None = None) -> "Options":
    from game.shootout.setup import HouseRule, Options, Variant

    variant = Variant(arguments.variant)
    limit = never_ending_rounds if variant is Variant.NEVER_ENDING else None
    house_rules = tuple(rule for rule in HouseRule if rule in arguments.house_rule)
    return Options(variant, round_limit=limit, house_rules=house_rules)
