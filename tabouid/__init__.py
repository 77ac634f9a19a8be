"""A word party game for the terminal."""
