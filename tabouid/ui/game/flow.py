"""How one screen of a game leads to the next."""

from collections.abc import Callable
from typing import Any, ClassVar

from textual.binding import BindingType
from textual.screen import Screen

from miner.errors import MinerError
from tabouid.player.session import Session
from tabouid.rules.game import Phase
from tabouid.rules.presses import KeyGuard, Press
from tabouid.ui.base import BaseScreen, Confirm
from tabouid.ui.bigtext import FONTS, load_font
from tabouid.ui.i18n import _
from tabouid.ui.keys import key

SETTLE = 0.75  # seconds that a new screen ignores Enter: longer than a held key waits to repeat


def screen_for(session: Session) -> "GameScreen":
    from tabouid.ui.game.finish import FinishScreen
    from tabouid.ui.game.ready import ReadyScreen
    from tabouid.ui.game.review import ReviewScreen
    from tabouid.ui.game.turn import TurnScreen

    screens: dict[Phase, type[GameScreen]] = {
        Phase.READY: ReadyScreen,
        Phase.TURN: TurnScreen,
        Phase.REVIEW: ReviewScreen,
        Phase.OVER: FinishScreen,
    }
    return screens[session.game.phase](session)


def open_game(
    screen: BaseScreen[Any], make: Callable[[], Session], show: Callable[[Session], object]
) -> None:
    """Shuffle in a thread, then `show` the game, unless the players have left `screen` meanwhile."""
    app = screen.app
    if any(worker.group == "open-game" and not worker.is_finished for worker in app.workers):
        return

    def arrive(session: Session) -> None:
        if screen in app.screen_stack[-1:]:
            show(session)
        else:
            session.close()

    def shuffle() -> None:
        try:
            session = make()
        except MinerError as error:
            app.notify(str(error), severity="error")
            return
        for font in FONTS:  # so that no card waits for one
            load_font(font)
        app.call_later(arrive, session)

    app.run_worker(shuffle, group="open-game", thread=True)


def resume_game(screen: BaseScreen[Any], game_id: str, show: Callable[[Screen[Any]], object]) -> None:
    app = screen.app
    open_game(
        screen, lambda: Session(game_id, app.player, app.clock, app.rng), lambda game: show(screen_for(game))
    )


class GameScreen(BaseScreen[None]):
    """The screen that is showing owns the session: it hands it on, or closes it."""

    CSS_PATH = "game.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        key("question_mark,f1", "help", "Help"),
        key("m", "app.mute(True)", "Mute"),
        key("m", "app.mute(False)", "Unmute"),
        key("escape", "leave", "Leave"),
    ]

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.game = session.game
        self.guard = KeyGuard(self.app.clock)
        self._handed_on = False

    def on_mount(self) -> None:
        if self.game.turns:
            self.guard.shut(SETTLE)

    def meant(self, action: str) -> bool:
        """Whether a key was pressed for this screen, and not held over from the last."""
        return self.is_active and self.guard.press(action) is Press.COUNTS

    def go_to(self, screen: Screen[Any] | None = None) -> None:
        if self.is_active and not self._handed_on:
            self._handed_on = True
            self.app.switch_screen(screen or screen_for(self.session))

    def on_unmount(self) -> None:
        if not self._handed_on:
            self.session.close()
            self.session.supply.shelf.close()

    def action_help(self) -> None:
        from tabouid.ui.help import HelpScreen

        self.app.push_screen(HelpScreen())

    def action_leave(self) -> None:
        if self.game.turns and self.game.phase is not Phase.OVER:
            question = _("Leave the game? It is saved, and the home screen will offer to resume it.")
            self.app.push_screen(Confirm(question), self._leave)
        else:
            self.close()

    def _leave(self, yes: bool | None) -> None:
        if yes:
            self.call_later(self.close)
