"""Five short lessons, played on the real engine with scripted dice."""
