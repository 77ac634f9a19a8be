"""Past games: the result of a finished one, or the rest of an unfinished one."""

from datetime import datetime
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.content import Content
from textual.widgets import OptionList, Static

from miner.errors import MinerError
from tabouid.player.archive import Archive, SavedGame
from tabouid.player.session import replay
from tabouid.ui.base import BaseScreen
from tabouid.ui.game.finish import Results
from tabouid.ui.game.flow import resume_game
from tabouid.ui.i18n import _, later
from tabouid.ui.keys import key
from tabouid.ui.labels import score_line
from tabouid.ui.text import plain

PAGE = 100  # games listed at a time; more come as the cursor nears the end


class HistoryScreen(BaseScreen[None]):
    CSS_PATH = "game.tcss"
    heading = later("Past games")
    BINDINGS: ClassVar[list[BindingType]] = [key("enter", "open", "Open", priority=True)]

    def __init__(self) -> None:
        super().__init__()
        self._archive = Archive(self.app.player.db)
        self._games: list[SavedGame] = []
        self._list = OptionList()

    def body(self) -> ComposeResult:
        self._list_more()
        self._list.action_first()
        yield self._list if self._games else Static(plain(_("No game has been played yet.")), classes="empty")

    def _list_more(self) -> None:
        more = self._archive.past(PAGE, offset=len(self._games))
        self._games += more
        self._list.add_options(map(_line, more))

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        if event.option_index > len(self._games) - 10:
            self._list_more()

    def action_open(self) -> None:
        self._list.action_select()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        saved = self._games[event.option_index]
        if saved.state != "over":
            resume_game(self, saved.id, self.app.switch_screen)
        elif self.is_active:
            try:
                game, _events = replay(self._archive, saved.id)
            except MinerError as error:
                self.notify(str(error), severity="error")
            else:
                self.app.push_screen(PastGameScreen(_date(saved), Results(game, saved, self._archive)))


class PastGameScreen(BaseScreen[None]):
    CSS_PATH = "game.tcss"

    def __init__(self, date: str, results: Results) -> None:
        super().__init__()
        self.heading = date
        self._results = results

    def body(self) -> ComposeResult:
        yield self._results


def _date(saved: SavedGame) -> str:
    return f"{datetime.fromtimestamp(saved.started):%Y-%m-%d %H:%M}"


def _line(saved: SavedGame) -> Content:
    status = saved.status
    result = " & ".join(status.teams[team] for team in status.leaders)
    result = f"★ {result}" if saved.state == "over" else f"… {_('unfinished')}"
    return Content.assemble(
        f" {_date(saved)}  ",
        plain(result, "bold").truncate(18, ellipsis=True, pad=True),
        plain(f"  {score_line(status)}"),
    )
