"""Scripts that draw the art and synthesise the sound."""
