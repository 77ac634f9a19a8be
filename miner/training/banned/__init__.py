"""Trains what banned words are chosen with: a lexicon for each language, and one ranker."""
