"""The screens for decks and a host's own cards."""

from tabouid.ui.decks.shelf import DecksScreen

__all__ = ["DecksScreen"]
