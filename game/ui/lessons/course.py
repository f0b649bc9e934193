"""The lessons."""

from dataclasses import replace

from game.shootout.actions import (
    Action,
    Attack,
    Defend,
    Discard,
    DoNothing,
    EndTurn,
    Loot,
    Manner,
    Move,
    MoveTo,
    RotateBack,
    ThrowDynamite,
)
from game.ui.lessons.steps import Lesson, Point, Step, any_of, mosey, place, run

COLT = "colt_peacemaker"


def _end(text: str, *rival: Step, dice: tuple[int, ...] = (4,)) -> Step:
    return Step(text, any_of(EndTurn), ("End turn",), dice=dice, rival=rival)


def _attack(text: str, at: Point, dice: int, against: int = 2, cards: int = 0) -> Step:
    def wanted(action: Action) -> bool:
        return isinstance(action, Attack) and len(action.cards) >= cards

    return Step(text, wanted, square=at, dice=(dice,), against=(against,))


_RIVAL_SHOOTS = Step("", lambda action: isinstance(action, Attack) and len(action.cards) == 1)

LESSONS = (
    Lesson(
        "Flow and pools",
        "cards/speed.png",
        you=(3, 6),
        your_pools=(),
        rival=(19, 6),
        steps=(
            mosey(
                "Each turn brings 2 Flow: the gold pips under your portrait. A move costs one.\n"
                "Pick the ringed square, then Mosey there. A Mosey is a sure three squares.",
                (6, 6),
            ),
            place(
                "A card does nothing until it is in a pool, and putting it there costs a Flow.\n"
                "Open your deck and place Speed.",
                "speed",
            ),
            _end("Both Flow are spent. End your turn."),
            run(
                "To go farther, roll. Speed adds a die.\n"
                "Pick the ring: colours show your chance of reaching each square. Roll, and go there.",
                (13, 6),
                (4, 5),
                cards=1,
            ),
            _end(
                "Speed went back to your deck, as most cards do once used. "
                "Flow does not keep, so end your turn."
            ),
            Step(
                "You have no gun in hand. Choose Do Nothing: "
                "you give up acting, but get 3 Flow to place cards.",
                any_of(DoNothing),
                ("Do Nothing",),
            ),
            place("Place your Colt. It goes in the Dynamic pool, which holds four cards.", COLT),
            place(
                "Place Pistol Expertise. Each card that helps a shot adds a die to it.", "pistol_expertise"
            ),
            place(
                "Place Braced Weapon. Stances go in the Static pool, and take no Dynamic slot.",
                "braced_weapon",
            ),
        ),
        moral="Flow buys moves and cards. Using the cards is free, so a full pool is a loaded threat.",
    ),
    Lesson(
        "Shooting, range and cover",
        "cards/aimed_shot.png",
        you=(8, 7),
        your_pools=(COLT, "pistol_expertise", "manual_dexterity"),
        rival=(14, 8),
        steps=(
            _attack(
                "Pick the Miner. The sheet shows your dice, and the dice that he gets for range and the "
                "fence.\n"
                "The odds are good. Fire.",
                (14, 8),
                dice=3,
                against=6,
            ),
            run("Bad luck. Get closer, past the end of that fence. Pick the ring and Roll.", (14, 5), (6,)),
            Step(
                "Firing turned your Colt on its side. Press it, and spend your last Flow to rotate it back.",
                lambda action: isinstance(action, RotateBack) and action.card.startswith(COLT),
                (f"pool {COLT}", "Rotate back: 1 Flow"),
            ),
            _attack("No range and no cover now. With no cards, he resists with 1. Fire.", (14, 8), dice=6),
            _end("The difference is damage. A Life card pays for up to 4, so 7 cost him two. End your turn."),
            place("Rotated cards turn back by themselves each turn. Place an Aimed Shot.", "aimed_shot"),
            _attack(
                "Whoever cannot pay for a wound dies. Pick the Miner, and fire with all your cards.",
                (14, 8),
                dice=6,
                cards=2,
            ),
        ),
        moral="Range and cover are dice for the other side. Close in, find the angle, and bring cards.",
    ),
    Lesson(
        "Defence and interrupts",
        "cards/snap_shot.png",
        you=(7, 6),
        your_pools=(COLT, "speed", "snap_shot", "hit_the_dirt"),
        rival=(17, 6),
        rival_pools=(COLT, "pistol_expertise"),
        steps=(
            _end(
                "Your Snap Shot works on other people's turns. End yours, and let him come.",
                Step("", any_of(Move)),
                Step("", any_of(MoveTo), square=(11, 6)),
                _RIVAL_SHOOTS,
                dice=(6,),
            ),
            _attack("He has finished a move in your sight, so his turn waits. Fire.", (11, 6), dice=2),
            Step(
                "Now he shoots. Cards in your pools can resist: "
                "Speed and Hit the Dirt are picked for you. Resist.",
                any_of(Defend),
                dice=(3,),
                against=(3,),
            ),
            Step(
                "Not quite enough. Choose a Life card to discard. Once it is gone you cannot play it.",
                any_of(Discard),
            ),
            _end("Your Colt is upright again. Keep it that way, and end your turn.", _RIVAL_SHOOTS),
            Step(
                "A ready gun can resist too. It spends a bullet and harms nobody, but spoils his aim. "
                "Shoot back.",
                lambda action: isinstance(action, Defend) and action.weapon is not None,
                dice=(3,),
                against=(6,),
            ),
        ),
        moral="What you leave in your pools is your defence. Empty them to attack, and you resist with 1.",
    ),
    Lesson(
        "Mystery weapons and dynamite",
        "cards/dynamite.png",
        you=(4, 6),
        your_pools=("throw", "brawn"),
        rival=(14, 8),
        token=(7, 6),
        steps=(
            mosey("End a move on a mystery token, and 3d6 says what it is. Mosey to it.", (7, 6), (3, 4, 4)),
            place("What you find goes into your deck. Place the Dynamite.", "dynamite"),
            Step(
                "Pick the Miner to aim the Dynamite at his square, and throw it. A miss scatters, perhaps "
                "toward you: blue shows where.",
                any_of(ThrowDynamite),
                square=(14, 8),
                dice=(5,),
            ),
            replace(
                _end(
                    "It goes off when your turn ends, and hits everyone near it. You are clear. "
                    "End your turn."
                ),
                dice=(6, 5, 6, 5),
            ),
        ),
        moral="Tokens hold rifles, shotguns, horses and drink. The ? at the top shows what is left to find.",
    ),
    Lesson(
        "Horses and looting",
        "cards/horse.png",
        you=(3, 6),
        your_pools=("dirty_fighting",),
        rival=(16, 6),
        body=(4, 6),
        steps=(
            Step(
                "She has no more use for her things. Pick the body to loot it, for 1 Flow.",
                any_of(Loot),
                (),
                (4, 6),
            ),
            place("A Winchester and a Horse. To mount, place the Horse.", "horse"),
            _end("A rider is fast, but gets no cover from fences and takes no Stance. End your turn."),
            place("Place Ride Horse, for one more die on your next ride.", "ride_horse"),
            run(
                "The Horse adds its dice to every ride. Pick the ring and Roll.", (15, 6), (5, 4, 5), cards=1
            ),
            Step(
                "Straight after a ride you may trample someone next to you. Pick the Miner.",
                lambda action: isinstance(action, Attack) and action.manner is Manner.TRAMPLE,
                square=(16, 6),
                dice=(6,),
            ),
        ),
        moral="Bullets run out, and the dead have plenty. You are ready for a real shootout.",
    ),
)
