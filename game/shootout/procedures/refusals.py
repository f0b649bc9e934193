"""Reasons that several procedures share for refusing the cards or square that an action names."""

from game.shootout.board import Square, Terrain
from game.shootout.cards import Cards, Faces, Occasion
from game.shootout.state import Shootout

UNSORTED = "List the cards in alphabetical order."


def why_not_ready(state: Shootout, seat: int, cards: Cards) -> str | None:
    """Why these cards cannot all be played from the pools."""
    character, faces = state.characters[seat], state.setup.faces
    for card in cards:
        if cards.count(card) <= character.ready.count(card):
            continue
        if card in character.rotated:
            return f"Your {faces[card].name} is rotated. Turning it back costs 1 Flow, on your turn."
        if card in character.deck:
            return f"Your {faces[card].name} is in your deck. Placing it costs 1 Flow, on your turn."
        if card in character.ready:
            return f"You do not have that many {faces[card].name} cards."
        if card in character.discard:
            return f"Your {faces[card].name} was lost to a wound."
        return f"You have no card '{card}'."
    return None


def why_no_help(
    faces: Faces, cards: Cards, occasion: Occasion, required: str | None, what: str
) -> str | None:
    """Why ready cards cannot be added to an action. `required` is the Opportunity card that allows it."""
    for card in cards:
        if card == required and cards.count(card) > 1:
            return f"One {faces[card].name} is all that you can play at a time."
        if card != required and not faces.helps(card, occasion):
            return f"{faces[card].name} does not help {what}."
    return None if cards == tuple(sorted(cards)) else UNSORTED


def why_not_stand(state: Shootout, square: Square) -> str | None:
    """Why no figure can be put on a square."""
    board = state.setup.board
    if not board.contains(*board.xy(square)):
        return "That is outside the town."
    if board.terrain(square) in (Terrain.WALL, Terrain.IMPASSABLE):
        return "Nobody can stand there."
    return None if state.seat_at(square) is None else "Somebody is standing there."


def why_not_free(state: Shootout, square: Square) -> str | None:
    """Why a start or a token cannot go on a square, however far it is from everyone."""
    if square in state.free_squares():
        return None
    if square in state.tokens and state.seat_at(square) is None:
        return "A mystery token is lying there."
    return why_not_stand(state, square) or "That square is cut off from the rest of the town."
