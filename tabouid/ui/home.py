from textual.app import ComposeResult
from textual.widgets import Static

from tabouid.ui.base import BaseScreen


class HomeScreen(BaseScreen[None]):
    def body(self) -> ComposeResult:
        yield Static("Tabouid")
