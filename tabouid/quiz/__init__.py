"""The rules of the quiz: plain Python, with the clock and the random generator passed in."""
