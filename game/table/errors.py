"""Errors that are shown to the player as a sentence, never as a traceback."""


class UserError(Exception):
    """A file or request that cannot be used. The message names the place and the remedy."""


class IllegalAnswerError(ValueError):
    """The rules refuse an action or a chance result. The game is unchanged."""
