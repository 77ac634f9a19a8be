"""A turn: the card, the clock, and the keys. The referee's is on the left, the clue-giver's on the right."""

import gc
from collections.abc import Callable
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.events import Resize
from textual.widgets import Static

from tabouid.player.session import Session
from tabouid.rules.events import Face, Outcome
from tabouid.rules.game import Phase
from tabouid.rules.presses import KeyGuard, Press
from tabouid.ui.bigtext import BigNumber, BigText
from tabouid.ui.game.flow import SETTLE, GameScreen
from tabouid.ui.game.widgets import BannedWords, KeyButton, TimeBar
from tabouid.ui.game.wording import OUTCOMES, TEAM_SIGNS, stage, worth_label
from tabouid.ui.i18n import _
from tabouid.ui.keys import key
from tabouid.ui.text import plain

TICK = 0.05  # seconds between looks at the clock
HURRY = 10  # the last seconds, which tick aloud
BUZZER = 1.5  # seconds that "Time!" stays up, and longer if keys are still being hit
SOUNDS = {Outcome.CORRECT: "correct", Outcome.TABOO: "taboo"}
USUAL_GC = gc.get_threshold()


class TurnScreen(GameScreen):
    # A and Q are at the far left of both QWERTY and AZERTY keyboards.
    BINDINGS: ClassVar[list[BindingType]] = [
        key("enter", "score('correct')"),
        key("right", "score('skipped')"),
        key("a,q,tab", "score('taboo')"),
        key("left,backspace,u", "undo"),
        key("space,p", "pause", "Pause"),
        key("b", "score('reported')", "Bad card"),
    ]

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._title = BigText(id="title")
        self._banned = BannedWords()
        self._number = BigNumber(id="clock")
        self._bar = TimeBar()
        self._news = Static(id="news")
        self._tally = Static(id="tally")
        self._skip = KeyButton("right", "", "skip")
        self._pause_guard = KeyGuard(self.app.clock)
        self._retract: Callable[[], object] | None = None
        self._heard = (0, session.seconds_left)  # the lead-in and the second that last made a sound
        self._buzzed = False
        self._caption = ""

    def body(self) -> ComposeResult:
        yield self._title
        with Horizontal(id="lower"):
            yield self._banned
            with Vertical(id="timer"):
                yield self._number
                yield self._bar
        with Horizontal(id="status"):
            yield self._news
            yield self._tally
        with Horizontal(id="buttons"):
            yield KeyButton("a", f"✗ {_('Taboo!')}", "taboo")
            yield Static(classes="gap")
            yield KeyButton("left", _("Undo"), "undo")
            yield self._skip
            yield KeyButton("enter", f"✓ {_('Correct')}", "go")

    def on_mount(self) -> None:
        status = self.session.status()
        team = f"{TEAM_SIGNS[status.team]} {status.teams[status.team]}"
        self.set_heading(" · ".join(filter(None, (stage(status), team, status.giver))))
        self._banned.border_title = plain(_("Don't say"))
        self._show_tally()
        self._tick()
        self.set_interval(TICK, self._tick)
        # A full garbage collection holds a card up for several frames, so it waits for the buzzer.
        gc.set_threshold(*USUAL_GC[:2], 1_000_000)

    def on_unmount(self) -> None:
        gc.set_threshold(*USUAL_GC)

    def on_screen_suspend(self) -> None:
        self.session.pause()
        self._show_card()

    def on_resize(self, event: Resize) -> None:
        if self.too_small:
            self.session.pause()

    def _tick(self) -> None:
        self.session.tick()
        if self.session.supply.started_over:
            self.session.supply.started_over = False
            self.app.clear_notifications()  # a tiny deck runs out again and again
            self.notify(_("You have seen every card, so they are shuffled back in."))
        if self.game.phase is Phase.TURN:
            self._sound_the_clock()
        elif not self._buzzed:
            self._buzzed = True
            self.guard.shut(BUZZER)
            self.app.sounds.play("buzzer")
            self._news.update(plain(_("Hands off the keyboard!"), "bold"), layout=False)
        elif not self.guard.is_shut:
            self.go_to()
        self._show_card()

    def _sound_the_clock(self) -> None:
        now = lead_in, seconds = self.session.lead_in, self.session.seconds_left
        if now == self._heard or self.session.paused:
            return
        if lead_in:
            self.app.sounds.play("count")
        elif self._heard[0]:
            self.app.sounds.play("go")
        elif seconds <= HURRY:
            self.app.sounds.play("tick")
        self._heard = now

    def _show_card(self) -> None:
        session, face = self.session, self.session.live_face
        seconds = 0 if self._buzzed else session.seconds_left
        if face:
            text, caption = face.title, f"{face.title} ({face.hint})" if face.hint else face.title
        elif self.game.phase is not Phase.TURN:
            text = caption = _("Time!")
        elif session.paused:
            text, caption = _("Paused"), _("Paused with {n} s left: Space to play on", n=seconds)
        else:
            text, caption = str(session.lead_in), _("Get ready")
        if self._caption != caption:
            self._caption = caption
            self._title.border_title = plain(caption)
        self._title.update(text)
        self._banned.update(face.banned if face else ())
        self._number.update(seconds)
        self._bar.update(seconds / self.game.setup.rules.seconds)
        self._title.set_class(self._buzzed, "-buzzed")
        self._title.set_class(face is None, "-hidden-card")
        for widget in (self._number, self._bar):
            widget.set_class(seconds <= HURRY, "-hurry")

    def _show_tally(self) -> None:
        counted = (Outcome.CORRECT, Outcome.SKIPPED, Outcome.TABOO)
        counts = [
            (f"{OUTCOMES[o][0]} {self.game.turn.count(o)}  ", f"bold {OUTCOMES[o][2]}") for o in counted
        ]
        score = _("Score {score}", score=self.game.scores[self.game.team])
        self._tally.update(Content.assemble(*counts, (score, "bold")), layout=False)
        left = self.game.skips_left
        self._skip.relabel(f"» {_('Skip')}" + ("" if left is None else f" ({left})"))

    def _announce(self, news: Content) -> None:
        self._news.update(news, layout=False)
        self._show_tally()
        self._tick()

    def _counts(self, action: str) -> bool:
        """Whether to act on a key. One that turns out to be held has its first repeat taken back."""
        press = self.guard.press(action)
        retract, self._retract = self._retract, None
        if press is Press.RETRACTS and retract:
            retract()
            self._announce(Content())
        return press is Press.COUNTS

    def on_key(self) -> None:
        if self._buzzed and self.guard.is_shut:
            self.guard.shut(SETTLE)

    def action_score(self, name: str) -> None:
        outcome = Outcome(name)
        if not self._counts(name):
            return
        if self.session.paused and outcome is Outcome.CORRECT:
            self._resume()
        elif face := self.session.score(outcome):
            self._retract = self.session.undo
            self._announce(self._scored(face, outcome))
            self.call_after_refresh(self.app.sounds.play, SOUNDS.get(outcome, "skip"))
        elif self.session.live_face:
            self._announce(plain(_("No skips left"), "bold $warning"))

    def _scored(self, face: Face, outcome: Outcome) -> Content:
        sign, word, colour = OUTCOMES[outcome]
        worth = worth_label(*self.game.worth(outcome, self.game.turn))
        badge = (f" {sign} {_(word)} {worth}".rstrip() + " ", f"bold $background on {colour}")
        return Content.assemble(badge, " ", plain(face.title, "$muted"))

    def action_undo(self) -> None:
        if self._counts("undo") and (outcome := self.session.undo()):
            self._retract = lambda: self.session.score(outcome)
            self._announce(plain(_("Undone: the card is back"), "$muted"))

    def action_pause(self) -> None:
        press = self._pause_guard.press("pause")
        if press is not Press.IGNORED:  # to retract a toggle is to toggle again
            if self.session.paused:
                self._resume()
            else:
                self.session.pause()
                self._tick()

    def _resume(self) -> None:
        if not self.too_small:
            self.session.resume()
            self._tick()

    def action_leave(self) -> None:
        if not self._buzzed:
            super().action_leave()

    def action_help(self) -> None:
        if not self._buzzed:
            super().action_help()
