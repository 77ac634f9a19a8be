"""Asks for the contact that Wikimedia wants."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.widgets import Input, Static

from miner.errors import MinerError
from miner.sources.api.address import checked_contact
from tabouid.ui.base import Dialog
from tabouid.ui.i18n import _, later
from tabouid.ui.keys import key
from tabouid.ui.text import plain


class ContactDialog(Dialog[bool]):
    """Gives True once an answer, which may be to give no contact, is remembered."""

    CSS_PATH = "building.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [key("enter", "save", "Continue", priority=True)]

    heading = later("Your contact for Wikimedia")

    def body(self) -> ComposeResult:
        yield Static(
            _(
                "Wikimedia asks for a way to reach you: an email address, a URL or a wiki user page. "
                "It goes to Wikimedia only, and is remembered on this machine. "
                "Leave it empty to give none: fetching is then up to 20 times slower."
            )
        )
        yield Input(self.app.player.contact or "", placeholder=_("you@example.org"))
        yield Static(id="problem")

    def action_save(self) -> None:
        try:
            self.app.player.contact = checked_contact(self.query_one(Input).value)
        except MinerError:
            problem = _("That is not an email address, a full URL or a user page (User:Name).")
            self.query_one("#problem", Static).update(plain(problem))
        else:
            self.close(True)
