"""The fact browser: search as you type, filter, shuffle and keep."""

import gc
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Container, Horizontal, VerticalScroll
from textual.content import Content
from textual.widgets import Input, Select

from tabouid.quiz.browsing import DeckFacts, Filter, Found, kept_facts
from tabouid.ui.i18n import _, later, number, plural
from tabouid.ui.keys import key
from tabouid.ui.quiz.detail import FactDetail, one_line
from tabouid.ui.quiz.facts import FactScreen
from tabouid.ui.quiz.listing import FactList
from tabouid.ui.quiz.shelf import QuizShelf

LONGEST_QUERY = 200
MOST_COUNTED = 5000  # of a search's matches: counting 200,000 takes longer than drawing the screen


class BrowserScreen(FactScreen[None]):
    heading = later("Facts")
    AUTO_FOCUS = "Input"
    BINDINGS: ClassVar[list[BindingType]] = [
        key("up", "move(-1)"),
        key("down", "move(1)"),
        key("pageup", "page(-1)"),
        key("pagedown", "page(1)"),
        key("shift+up", "scroll_detail(-1)"),
        key("shift+down", "scroll_detail(1)"),
        key("enter", "keep", "Keep", priority=True),
        key("ctrl+f", "switch_list", "Kept", shown_as="^F", priority=True),
        key("ctrl+r", "shuffle", "Shuffle", shown_as="^R"),
        key("ctrl+o", "open_source", "Source", shown_as="^O"),
        key("tab", "app.focus_next", "Filters"),
        key("escape", "back", "Back"),
    ]

    def __init__(self, shelf: QuizShelf, *, kept_only: bool = False) -> None:
        super().__init__()
        self._shelf = shelf
        self._kept_only = kept_only
        self._mature = self.app.player.mature
        self._search = Input(
            placeholder=_("Type to search"), max_length=LONGEST_QUERY, select_on_focus=False, compact=True
        )
        self._topic = Select(self._topics(), allow_blank=False, compact=True)
        decks = [(one_line(_("Deck: {name}", name=name)), name) for name in shelf.names or [""]]
        self._deck = Select(decks, allow_blank=False, value=shelf.name, compact=True, id="deck")
        self._list = FactList(self.app.player.is_kept)
        self._detail = FactDetail(self._mature)

    def body(self) -> ComposeResult:
        yield Horizontal(self._search, self._topic, self._deck, id="filters")
        with Container(id="panes"):
            yield self._list
            yield VerticalScroll(self._detail, id="detail", can_focus=False)

    def _topics(self) -> list[tuple[Content, str]]:
        return [(one_line(label), topic) for topic, label in self._shelf.topics.items()]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "keep" and self.focused is not self._search:
            return False  # Enter belongs to the open filter
        return super().check_action(action, parameters)

    def on_mount(self) -> None:
        self._shelf.opened.subscribe(self, self._deck_opened)
        self._deck_opened(None)

    def _deck_opened(self, _nothing: None) -> None:
        gc.freeze()  # or a full collection walks the whole deck's entries, between a key and its results
        self._topic.set_options(self._topics())
        self._find()

    def on_unmount(self) -> None:
        gc.unfreeze()

    @property
    def in_view(self) -> Found | None:
        return self._list.current

    def _find(self, *, shuffled: bool = False) -> None:
        topic = self._topic.selection or None
        wanted = Filter(self._search.value, topic, self._mature, shuffled)
        facts, filtered = self._shelf.facts, bool(wanted.query or wanted.topic)
        if self._kept_only:
            kept = kept_facts(self.app.player.kept(), wanted, self.app.rng)
            title = plural(len(kept), "{n} kept fact", "{n} kept facts")
            empty = _("Nothing is kept yet. Keep a fact here, in a quiz or after a turn.")
            self._list.show(kept, _("No fact matches.") if filtered else empty)
        elif self._shelf.opening:
            title = ""
            self._list.show((), _("Opening the deck…"))
        else:
            title = _counted(facts, wanted)
            empty = _("No fact matches.") if filtered else _("This deck has no facts.")
            self._list.show(facts.find(wanted) if facts else (), empty)
        self._list.border_title = Content(title)
        self._deck.disabled = self._kept_only
        self._show_current()

    def _show_current(self) -> None:
        if self.in_view != self._detail.found:
            self._detail.show(self.in_view)
            self.query_one("#detail").scroll_home(animate=False, immediate=True)
            self.refresh_bindings()

    def on_fact_list_moved(self) -> None:
        self._show_current()

    def on_input_changed(self) -> None:
        self._find()

    def on_select_changed(self) -> None:
        if (name := self._deck.selection) and name != self._shelf.name:
            self._shelf.choose(name)
        self._find()
        self._search.focus()

    def kept_changed(self) -> None:
        self._list.refresh()  # a dropped fact stays in view, so that a slip can be undone

    def action_move(self, rows: int) -> None:
        self._list.move(rows)

    def action_page(self, pages: int) -> None:
        self._list.move(pages * self._list.size.height)

    def action_scroll_detail(self, rows: int) -> None:
        self.query_one("#detail").scroll_relative(y=3 * rows, animate=False)

    def action_shuffle(self) -> None:
        self._find(shuffled=True)

    def action_switch_list(self) -> None:
        self._kept_only = not self._kept_only
        self._find()


def _counted(facts: DeckFacts | None, wanted: Filter) -> str:
    if facts and wanted.query and facts.exceed(MOST_COUNTED, wanted):
        return _("Over {n} facts", n=number(MOST_COUNTED))
    return plural(facts.total(wanted) if facts else 0, "{n} fact", "{n} facts")
