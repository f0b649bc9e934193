"""The Six Bullets card table and the screens around it."""
