"""Building decks from inside the app. The work itself is done by another process."""

from tabouid.ui.building.forms import FreshFactsScreen, NewThemeDeckScreen

__all__ = ["FreshFactsScreen", "NewThemeDeckScreen"]
