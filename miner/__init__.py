"""Turns a wiki's pages into word-game cards and trivia."""

__version__ = "0.1.0"
