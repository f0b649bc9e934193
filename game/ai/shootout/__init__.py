"""The computer gunslingers, and the arena where they meet."""
