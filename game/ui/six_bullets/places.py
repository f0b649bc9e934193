"""The picture on a scene's card, chosen by the words that name the place."""

import re
from functools import lru_cache
from itertools import takewhile

from pygame import Rect

from game.six_bullets import actions as act
from game.six_bullets.sheets import Sheets
from game.ui.kit import Canvas, images
from game.ui.kit.palette import INK, faded

# Each picture's name for those who do not type, and the words that call it up.
PLACES = {
    "street": (
        "Main Street",
        "street town square boardwalk gallows alley fair fairground plaza steps polling ring",
    ),
    "saloon": ("The saloon", "saloon bar barroom cantina tavern casino dance faro card opera theatre rink"),
    "church": ("The church", "church chapel mission belfry convent revival wedding picnic schoolhouse"),
    "jail": ("The jail", "jail jailhouse gaol cell cells prison stockade lockup guardhouse vault"),
    "room": (
        "A lamplit room",
        "room office parlour parlor kitchen hotel bank courthouse courtroom store shop cabin cellar shed "
        "table bathhouse forge smithy surgery hall attic laundry warehouse sickroom barber barbershop",
    ),
    "ranch": (
        "The ranch",
        "ranch farm homestead barn corral stable stables livery windmill house shack orchard stockyards "
        "wheat cornfield well valley",
    ),
    "mine": (
        "The mine",
        "mine shaft drift tunnel cave cliff quarry diggings claim kilns smelter works derrick",
    ),
    "railroad": (
        "The railroad",
        "railroad railway train depot station trestle track car siding snowshed signal",
    ),
    "river": (
        "The river",
        "river rio creek ford ferry bridge lake dam steamboat wreck landing pier springs sawmill",
    ),
    "camp": ("A camp at night", "camp campfire wagon wagons tent night"),
    "graveyard": ("The graveyard", "graveyard cemetery grave graves churchyard burying funeral"),
    "desert": ("Open country", "desert wash flats canyon mesa rim trail road prairie plain badlands"),
}
_BY_WORD = {word: picture for picture, (_, words) in PLACES.items() for word in words.split()}


@lru_cache(maxsize=64)
def picture_for(words: str) -> str:
    found = (_BY_WORD.get(word) for word in re.findall(r"\w+", words[:400].lower()))
    return next(filter(None, found), "desert")


def scene_picture(sheets: Sheets) -> str:
    """By the place's name or, with none, by what was said to set the scene."""
    beats = takewhile(lambda beat: beat.scene == sheets.scene, reversed(sheets.record))
    said = next((beat.answer.text.words for beat in beats if isinstance(beat.answer, act.Frame)), "")
    return picture_for(f"{sheets.place.words} {said}")


def draw_place(canvas: Canvas, box: Rect, picture: str) -> None:
    canvas.place(images.cropped(f"places/{picture}.jpg", canvas.pixels(box).size, canvas.px(4), 0.72), box)
    canvas.rounded(box, faded(INK, 220), 4, 1.5)
