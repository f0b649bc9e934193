"""What the replays of both games share."""
