"""The shootout on screen: the table, its animation, and what a person can do at it."""
