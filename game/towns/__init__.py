"""Tiled maps as towns: reading, checking, drawing and making them."""
