"""A second window for everyone who must not see the card. It reads the game's status and nothing else."""

import time
from math import ceil
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Center, Horizontal
from textual.content import Content
from textual.widgets import Static

from miner.decks.records import from_record
from tabouid.player.archive import Archive, SavedGame
from tabouid.player.status import Status
from tabouid.ui.app import TabouidApp
from tabouid.ui.base import BaseScreen
from tabouid.ui.bigtext import BigNumber, BigText
from tabouid.ui.game.turn import HURRY
from tabouid.ui.game.widgets import FEW_TEAMS, FactCard, ScoreChart, TimeBar
from tabouid.ui.game.wording import stage, team_label, verdict
from tabouid.ui.i18n import _, later, plural
from tabouid.ui.keys import key
from tabouid.ui.text import plain

POLL = 0.1  # seconds
SILENCE = 2.5  # a running game writes every second, so this long without a word means that it has stopped
LOYALTY = 120  # seconds that the board stays with a quiet game while another is being played


class ScoreboardApp(TabouidApp):
    def open_first_screens(self) -> None:
        self.push_screen(ScoreboardScreen())


class ScoreboardScreen(BaseScreen[None]):
    CSS_PATH = "game.tcss"
    heading = later("Scoreboard")
    BINDINGS: ClassVar[list[BindingType]] = [key("q,escape", "app.quit", "Quit")]

    def __init__(self) -> None:
        super().__init__()
        self._archive = Archive(self.app.player.db)
        self._following: str | None = None
        self._shown: Status | None = None

    def body(self) -> ComposeResult:
        yield Static(id="call")
        yield BigText(id="banner")
        yield BigNumber(id="clock")
        yield TimeBar()
        yield Center(FactCard(), id="fact")
        yield Horizontal(id="tiles")
        yield ScoreChart()

    async def on_mount(self) -> None:
        self._show_stage(plain(_("Waiting for a game: start one in another window.")), banner="Tabouid")
        await self._poll()
        self.set_interval(POLL, self._poll)

    def _game_to_follow(self) -> SavedGame | None:
        current = self._archive.find(self._following) if self._following else None
        if current and current.state == "open" and time.time() - current.touched < LOYALTY:
            return current
        return self._archive.latest()

    async def _poll(self) -> None:
        saved = self._game_to_follow()
        if saved is None:
            return
        self._following, status = saved.id, saved.status
        if time.time() - saved.touched > SILENCE:
            status = status._replace(running=False)
        if status != self._shown:
            self._shown = status
            self.set_heading(stage(status))
            self._show(status)
            await self._show_scores(status)

    def _show(self, status: Status) -> None:
        name = status.teams[status.team]
        fact = from_record(status.fact) if status.fact else None
        team = Content.assemble(
            team_label(status.team, name), plain(f" · {status.giver}" if status.giver else "")
        )
        guessed = plural(status.guessed, "{n} card guessed", "{n} cards guessed")
        if status.phase == "turn":
            news = _("Paused") if not status.running else _("Get ready") if status.lead_in else guessed
            self._show_stage(team + plain(f" · {news}"), clock=status.lead_in or ceil(status.left))
            self.query_one(TimeBar).update(ceil(status.left) / status.seconds)
            self.set_class(status.left <= HURRY, "-hurry")
        elif status.phase == "review":
            self._show_stage(team + plain(f" · {guessed}"), banner=_("Time!"))
        elif status.phase == "ready":
            banner = fact.title if fact else status.giver or name
            self._show_stage(plain(f"{_('Up next')}  ") + team, banner=banner)
        else:
            winners = " & ".join(status.teams[team] for team in status.leaders)
            call = stage(status) if len(status.teams) == 1 else verdict(status.teams, status.leaders)
            self._show_stage(plain(f"★ {call} ★"), banner=winners)
        self.query_one(FactCard).show(fact)
        self.query_one("#fact").display = fact is not None

    def _show_stage(self, call: Content, *, banner: str = "", clock: int | None = None) -> None:
        self.query_one("#call", Static).update(call)
        self.query_one(BigText).update(banner)
        self.query_one(BigText).display = bool(banner)
        self.query_one("#clock", BigNumber).update(clock)
        self.query_one("#clock").display = self.query_one(TimeBar).display = clock is not None
        self.query_one("#fact").display = False

    async def _show_scores(self, status: Status) -> None:
        playing = None if status.phase == "over" else status.team
        self.set_class(len(status.teams) > FEW_TEAMS, "-crowded")  # narrow tiles would cut the names
        self.query_one(ScoreChart).show(status.teams, status.scores, playing=playing)
        tiles = self.query_one("#tiles")
        if len(tiles.children) != len(status.teams):
            await tiles.remove_children()
            await tiles.mount_all(BigNumber(classes=f"team-{team}") for team in range(len(status.teams)))
        for team, tile in enumerate(tiles.query(BigNumber)):
            tile.update(status.scores[team])
            tile.border_title = team_label(team, status.teams[team])
            tile.border_subtitle = str(status.scores[team])
            tile.set_class(team == playing, "-playing")
