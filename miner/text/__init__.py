"""From wikitext to articles, words and similarity."""
