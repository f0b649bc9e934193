"""The rules of Wild West Shootouts."""
