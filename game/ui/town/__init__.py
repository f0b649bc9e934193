"""The town on screen, and choosing one."""
