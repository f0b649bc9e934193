"""Reads whatever Tiled saves. A normalising pass rewrites the file into the one form pytmx reads rightly."""
