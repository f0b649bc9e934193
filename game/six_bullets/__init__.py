"""The rules of Six Bullets for Vengeance."""
