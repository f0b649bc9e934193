"""Prompt cards and computer seats for Six Bullets. All of it follows from the story and a seed."""
