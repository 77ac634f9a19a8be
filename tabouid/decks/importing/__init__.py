"""A host's file to a deck. Each format is read into rows; `deck` makes cards of them."""
