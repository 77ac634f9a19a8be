"""The loop in which a user grades pages for playability."""
