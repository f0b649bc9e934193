"""The screens around a game: title, set-up, gunslingers, rules and settings."""
