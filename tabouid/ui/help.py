"""How to play, on one screen."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from tabouid.ui.base import BaseScreen
from tabouid.ui.i18n import _, later
from tabouid.ui.keys import key, key_hint

SECTIONS = {
    later("The aim"): later(
        "Get your team to say the word on the card, then the next, until the buzzer. Each is worth a point, "
        "and you can correct any result after the turn."
    ),
    later("Taboo!"): later(
        "Don't say the word, a banned word, a word with the same stem (sing, singer) or a translation of "
        "one. No miming, no spelling and no “sounds like”."
    ),
    later("Who sits where"): later(
        "The clue-giver faces the screen, on the right. An opponent sits on their left to referee. "
        "The guessers sit behind the screen. For them, run “tabouid scoreboard” in a second window "
        "or on a TV."
    ),
}
KEYS = {
    later("Clue-giver"): [(later("Enter"), later("Correct")), ("→", later("Skip")), ("←", later("Undo"))],
    later("Referee"): [("A", later("Taboo!"))],
    later("Anyone"): [(later("Space"), later("Pause")), ("B", later("Bad card")), ("M", later("Mute"))],
}


class HelpScreen(BaseScreen[None]):
    heading = later("How to play")
    BINDINGS: ClassVar[list[BindingType]] = [key("enter,question_mark,f1", "back")]

    def body(self) -> ComposeResult:
        sections = [
            Content.assemble((_(title), "bold $primary"), "\n", _(text)) for title, text in SECTIONS.items()
        ]
        keys = [
            Content(f"{_(who):<16}") + Content("    ").join(key_hint(*hint) for hint in hints)
            for who, hints in KEYS.items()
        ]
        sections.append(Content("\n").join([Content.styled(_("Keys"), "bold $primary"), *keys]))
        yield VerticalScroll(Static(Content("\n\n").join(sections), classes="page"), classes="centred")
