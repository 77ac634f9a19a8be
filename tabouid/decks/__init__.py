"""A host's own cards: names of decks, edits, import and export."""
