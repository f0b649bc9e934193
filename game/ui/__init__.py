"""The window, its scenes and its widgets."""
