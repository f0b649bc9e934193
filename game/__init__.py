"""Wild West Shootouts and Six Bullets for Vengeance."""
