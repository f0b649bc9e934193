"""What both games share: dice, the match, data files and saves."""
