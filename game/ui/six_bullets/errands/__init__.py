"""The short exchanges that turn presses into actions.

An errand is a generator: it yields a `Prompt` for the tray, is sent the answer, and plays what comes of it.
It is dropped if the players think better of it, so it plays nothing until it has every answer it needs.
"""
