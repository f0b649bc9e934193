"""Which picture stands for a character. Neighbours in the cast get different ones."""

from game.six_bullets.pieces import PROTAGONIST, Character, Pronouns

_SHADOWS = ("townsfolk/shadow_1", "townsfolk/shadow_2", "townsfolk/shadow_3")
_WOMEN = ("townsfolk/outlaw", "townsfolk/matriarch", "townsfolk/homesteader", "townsfolk/madam")
_MEN = ("banker", "bandit", "kid", "miner", "marshal", "preacher")
_PROTAGONISTS: dict[Pronouns, tuple[str, ...]] = {
    "she": ("portraits/widow", "townsfolk/rider"),
    "he": ("portraits/gambler",),
    "they": ("portraits/stranger",),
}
_ANTAGONISTS: dict[Pronouns, tuple[str, ...]] = {
    "she": (*_WOMEN, "portraits/vaquera"),
    "he": tuple(f"portraits/{man}" for man in _MEN),
    "they": ("portraits/stranger", *_SHADOWS),
}
_OTHERS: dict[Pronouns, tuple[str, ...]] = {
    "she": _WOMEN[1:],
    "he": ("townsfolk/barkeep", "townsfolk/clerk", "townsfolk/hand"),
    "they": _SHADOWS,
}


def picture_of(character: Character) -> str:
    """A file of assets/art."""
    if character.role == "duellist":
        return "portraits/stranger.png"  # Masked, until the duel shows who is who.
    if character.pronouns == "she" and character.name.startswith(("Sister ", "Mother ")):
        return "townsfolk/sister.png"
    if character.id == PROTAGONIST:
        faces, turn = _PROTAGONISTS[character.pronouns], len(character.label.words)
    else:
        cast = _OTHERS if character.role == "secondary" else _ANTAGONISTS
        faces, turn = cast[character.pronouns], character.id
    return f"{faces[turn % len(faces)]}.png"
