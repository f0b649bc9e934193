"""Computer seats for both games."""
