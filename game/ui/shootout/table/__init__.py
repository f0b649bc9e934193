"""The shootout as anyone may watch it: the town, the roster, the tray and their animation."""
