"""What a person can do at each question. A mode offers only what the engine has listed."""
