"""A card's title, banned words, topics and audience."""
