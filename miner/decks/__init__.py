"""What a deck holds, and how it is stored. Light enough for the game to import."""
