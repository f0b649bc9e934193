"""What a table can draw a line or a veil over, and the words that give each theme away."""

import re
import unicodedata
from functools import cache

# A card has a theme if it says so, or uses one of these words. A star stands for any ending.
_THEMES = {
    "harm to children": (
        "Children hurt, threatened, orphaned or made to watch.",
        "child* boy boys girl girls baby babies infant* orphan* cradle* schoolhouse",
    ),
    "harm to animals": (
        "Horses, dogs or cattle hurt or killed.",
        "lamed gutshot slaughter* carcass* skinner* wolfskin",
    ),
    "torture": ("Pain dealt slowly and on purpose.", "tortur* flog* whipped horsewhip*"),
    "hanging": (
        "Ropes, gallows and lynch mobs.",
        "hang hanged hangman* hanging noose* gallows lynch* scaffold",
    ),
    "burning": ("People or homes set alight.", "burn* ablaze arson* scorch* charred"),
    "drowning": ("Death by water.", "drown*"),
    "suicide": ("Anybody choosing their own death.", "suicid*"),
    "gore": ("Maiming, and wounds told closely.", "stump severed amputat* maim*"),
    "sickness": ("Epidemics, poison and long illness.", "cholera fever* smallpox typhoid poison* diphtheria"),
    "drink and drugs": (
        "Drunkenness, laudanum and opium.",
        "whiskey drunk* laudanum opium morphine mescal brandy liquor sober pint saloon* ether",
    ),
    "religion": (
        "Preachers, prayer and faith abused.",
        "preach* pray* priest* church* chapel* bible* god god’s hymn* psalm* scripture* baptis* sermon* "
        "deacon* bishop* friar* amen heaven hell saints reverend nun nuns",
    ),
    "confinement": ("Being buried, caged or shut in the dark.", "caged entombed"),
}
THEMES = {theme: about for theme, (about, _) in _THEMES.items()}


def plain(words: str) -> str:
    return " ".join(unicodedata.normalize("NFC", words).casefold().replace("'", "’").split())


@cache
def pattern(limits: tuple[str, ...]) -> re.Pattern[str]:
    """Finds any of these themes in plain words. A limit that is no theme is a word of the table's own."""
    stems = []
    for limit in filter(None, map(plain, limits)):
        if limit in _THEMES:
            stems += [word.replace("*", r"\w*") for word in _THEMES[limit][1].split()]
        else:
            stems.append(re.escape(limit.removesuffix("s") or limit) + "(?:s|es|d|ed|ing)?")
    return re.compile(rf"(?<!\w)(?:{'|'.join(stems) or '(?!)'})(?!\w)")
