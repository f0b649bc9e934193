"""The picture of a save in the browser: where it is played, and by whom."""
