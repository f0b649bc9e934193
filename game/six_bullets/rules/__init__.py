"""One function for each action, a module for each procedure in the book."""
