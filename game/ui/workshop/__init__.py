"""The workshop, where a map maker sees a town as the rules do."""
