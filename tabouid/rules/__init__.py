"""The rules of the game: plain Python, with the clock and the random generator passed in."""
