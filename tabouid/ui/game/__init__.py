"""The screens of the game, from set-up to the finish."""
