"""What to fetch. Nothing touches the network until the user presses Enter."""

from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, Vertical
from textual.widgets import Input, Label, OptionList, Static
from textual.widgets.option_list import Option

from miner.languages import CODE
from tabouid import library
from tabouid.building.request import FRESH_CARDS, USUAL_CARDS, USUAL_DEPTH
from tabouid.ui import i18n
from tabouid.ui.base import BaseScreen
from tabouid.ui.building.contact import ContactDialog
from tabouid.ui.building.running import RunningScreen
from tabouid.ui.i18n import _, later, number
from tabouid.ui.keys import key
from tabouid.ui.text import plain

THEME_CARDS = 300
DEEPEST = 5


class Unfinished(Exception):
    """What is wrong with the form, already translated."""


class BuildForm(BaseScreen[None]):
    CSS_PATH = "building.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        key("enter", "start", "Start", priority=True),
        key("f2", "contact", "Contact for Wikimedia"),
    ]

    def fields(self) -> ComposeResult:
        raise NotImplementedError

    def job(self) -> dict[str, Any]:
        """What the worker is asked to do."""
        raise NotImplementedError

    def body(self) -> ComposeResult:
        with Vertical(id="panel"):
            yield from self.fields()
            yield Static(id="problem")

    def action_contact(self) -> None:
        self.app.push_screen(ContactDialog())

    def action_start(self, go_on: bool | None = True) -> None:
        if not go_on:
            return
        problem = self.query_one("#problem", Static)
        try:
            job = self.job()
        except Unfinished as unfinished:
            problem.update(plain(str(unfinished)))
            return
        problem.update()
        if (contact := self.app.player.contact) is None:
            self.app.push_screen(ContactDialog(), self.action_start)
        else:
            job["connection"]["contact"] = contact
            self.app.push_screen(RunningScreen(self.heading, job), self._after_build)

    def _after_build(self, succeeded: bool | None) -> None:
        if succeeded:
            self.call_later(self.close)


class FreshFactsScreen(BuildForm):
    heading = later("Get fresh facts")

    def fields(self) -> ComposeResult:
        yield Static(
            _(
                "Fetches today's Wikipedia articles for the {n} easiest cards of a built-in deck, and finds "
                "surprising facts in them. It takes about 25 requests and a few minutes. "
                "The deck keeps its cards and the facts that it came with.",
                n=number(FRESH_CARDS),
            ),
            classes="about",
        )
        self._decks = sorted(library.builtin_names(), key=lambda name: name != i18n.language())
        yield OptionList(*(Option(plain(i18n.LANGUAGES.get(name, name))) for name in self._decks))

    def job(self) -> dict[str, Any]:
        if not self._decks:
            raise Unfinished(_("There is no built-in deck."))
        return {"connection": {}, "fresh_facts": self._decks[self.query_one(OptionList).highlighted or 0]}


class NewThemeDeckScreen(BuildForm):
    BINDINGS: ClassVar[list[BindingType]] = [
        key("down", "app.focus_next", "Next field", shown_as="↑↓"),
        key("up", "app.focus_previous"),
    ]

    heading = later("New theme deck")

    def fields(self) -> ComposeResult:
        about = _("Makes cards and facts from the articles in a Wikipedia category and its subcategories.")
        yield Static(about, classes="about")
        fields = {
            _("Category"): Input(placeholder=_("Dinosaurs"), id="category", compact=True),
            _("Wikipedia's language"): Input(i18n.language(), id="language", compact=True),
            _("Levels of subcategories"): Input(str(USUAL_DEPTH), id="depth", compact=True),
            _("Most cards"): Input(str(THEME_CARDS), id="cards", compact=True),
        }
        for label, field in fields.items():
            yield Horizontal(Label(label), field, classes="field")

    def job(self) -> dict[str, Any]:
        category, language = self._typed("category"), self._typed("language").lower()
        if not category:
            raise self._unfinished("category", _("Type the name of a Wikipedia category."))
        if not CODE.fullmatch(language):
            raise self._unfinished("language", _("Type a language code, such as en, fr or de."))
        sizes = {"depth": self._number("depth", 0, DEEPEST), "cards": self._number("cards", 1, USUAL_CARDS)}
        return {"connection": {"language": language}, "category": category, **sizes}

    def _typed(self, field: str) -> str:
        return self.query_one(f"#{field}", Input).value.strip()

    def _number(self, field: str, least: int, most: int) -> int:
        typed = self._typed(field)
        if typed.isdecimal() and len(typed) < 10 and least <= int(typed) <= most:
            return int(typed)
        raise self._unfinished(
            field, _("Type a number from {least} to {most}.", least=least, most=number(most))
        )

    def _unfinished(self, field: str, problem: str) -> Unfinished:
        self.query_one(f"#{field}").focus()
        return Unfinished(problem)
