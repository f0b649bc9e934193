"""Saved games, for both rules engines. docs/saves.md describes the format."""
