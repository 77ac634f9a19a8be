"""The quiz itself: one question at a time, then its answer."""

import math
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.events import Resize
from textual.widgets import Input, Static

from miner.decks.types import Card
from tabouid.quiz.answers import Verdict
from tabouid.quiz.browsing import Found
from tabouid.quiz.play import Quiz, Result
from tabouid.quiz.prompts import MOST_OPTIONS
from tabouid.rules.presses import KeyGuard, Press
from tabouid.ui.base import Confirm
from tabouid.ui.bigtext import BigText
from tabouid.ui.i18n import _
from tabouid.ui.keys import key
from tabouid.ui.quiz import wording
from tabouid.ui.quiz.board import HURRY, Asked, Choice, Scores, Timer
from tabouid.ui.quiz.detail import one_line
from tabouid.ui.quiz.facts import KEPT, FactScreen
from tabouid.ui.text import plain

TICK = 0.1
AFTER_BUZZER = 0.8  # seconds in which a late Enter must not sweep the answer away
LONGEST_ANSWER = 300


class QuestionScreen(FactScreen[None]):
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        *(
            key(str(n + 1), f"choose({n})", "" if n else "Answer", shown_as="1-4")
            for n in range(MOST_OPTIONS)
        ),
        key("down", "move(1)"),
        key("up", "move(-1)"),
        key("enter", "submit", "Answer", priority=True),
        key("enter,space", "advance", "Next"),
        key("enter,space,ctrl+p", "resume", "Resume"),
        key("down", "next_clue", "Next clue", priority=True),
        key("tab", "show_options", "Show choices", priority=True),
        key("ctrl+n", "give_up", "Pass"),
        key("ctrl+p", "pause", "Pause"),
        key("c", "overrule", "Change the verdict"),
        key("k", "keep", "Keep"),
        key("o", "open_source", "Source"),
        key("escape", "back", "Stop"),
    ]

    def __init__(self, quiz: Quiz) -> None:
        super().__init__()
        self.quiz = quiz
        self._vague = False
        self._drawn: tuple[object, ...] = ()

    def body(self) -> ComposeResult:
        yield Scores(self.quiz)
        if self.quiz.seconds:
            yield Timer(self.quiz)
        with VerticalScroll(id="stage", can_focus=False), Vertical(id="column"):
            yield BigText()
            yield Asked(self.quiz)
            yield from map(Choice, range(MOST_OPTIONS))
            yield Input(placeholder=_("Type your answer"), max_length=LONGEST_ANSWER, select_on_focus=False)
            yield Static(id="guesses")
            yield Static(id="reveal")

    def on_mount(self) -> None:
        self._guard = KeyGuard(self.app.clock)
        self._redraw()
        if self.quiz.seconds:
            self.set_interval(TICK, self._tick)

    def on_screen_suspend(self) -> None:
        self.quiz.pause()

    def on_resize(self, event: Resize) -> None:
        if self.too_small:
            self.quiz.pause()

    @property
    def in_view(self) -> Found | None:
        prompt = self.quiz.prompt
        return (prompt.card, prompt.fact) if self.quiz.result and prompt.fact else None

    @property
    def source(self) -> Card | None:
        return self.quiz.prompt.card if self.quiz.result else None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        quiz, result = self.quiz, self.quiz.result
        is_open = result is None and not quiz.paused
        typing = is_open and not quiz.options_shown
        allowed = {
            "choose": is_open and quiz.options_shown,
            "move": is_open and quiz.options_shown,
            "submit": typing,
            "next_clue": typing and quiz.clues_shown < len(quiz.prompt.clues),
            "show_options": typing and bool(quiz.prompt.options),
            "give_up": is_open,
            "pause": is_open and bool(quiz.seconds),
            "resume": quiz.paused,
            "advance": result is not None,
            "overrule": result is not None and result.typed,
        }
        return allowed.get(action, super().check_action(action, parameters))

    def _tick(self) -> None:
        quiz = self.quiz
        before = math.ceil(quiz.seconds_left)
        if quiz.tick():
            self.query_one(Timer).refresh()
            if math.ceil(quiz.seconds_left) < before <= HURRY + 1:
                self.app.sounds.play("tick")
        if self._state() != self._drawn:
            self._redraw()

    def _state(self) -> tuple[object, ...]:
        return self.quiz.result, self.quiz.clues_shown, self.quiz.paused

    def _redraw(self) -> None:
        quiz, result = self.quiz, self.quiz.result
        if result and self._drawn and result is not self._drawn[0]:
            self._announce(result)
        self._drawn = self._state()
        self.set_heading(_("Question {n} of {total}", n=quiz.index + 1, total=len(quiz.prompts)))
        self.set_class(result is not None, "-answered")
        asked = self.query_one(Asked)
        team = f"{quiz.teams[quiz.team]} · " if len(quiz.teams) > 1 else ""
        asked.border_title = one_line(team + _(wording.KIND_NAMES[quiz.prompt.kind]))
        asked.border_subtitle = Content("" if result else wording.points(quiz.worth))
        for part in self.query("Scores, Timer, Asked"):
            part.refresh(layout=True)
        self._show_big_word()
        for choice in self.query(Choice):
            choice.show(quiz)
        self._show_typing(result is None and not quiz.paused and not quiz.options_shown)
        if result:
            self.set_focus(None)
            self._reveal(result)
        self.refresh_bindings()

    def _show_big_word(self) -> None:
        """The newest clue, and then the card, for those who sit far from the screen."""
        quiz, prompt, big = self.quiz, self.quiz.prompt, self.query_one(BigText)
        big.display = bool(prompt.clues) and not quiz.options_shown and not quiz.paused
        if big.display:
            big.update(prompt.answer if quiz.result else prompt.clues[quiz.clues_shown - 1])

    def _announce(self, result: Result) -> None:
        if result.timed_out:
            self._guard.shut(AFTER_BUZZER)
        self.app.sounds.play("buzzer" if result.timed_out else "correct" if result.right else "skip")

    def _show_typing(self, typing: bool) -> None:
        box, guesses = self.query_one(Input), self.query_one("#guesses", Static)
        box.display = guesses.display = typing
        if typing:
            self.set_focus(box)
        elif self.focused is box:
            self.set_focus(None)
        if self._vague:
            guesses.update(plain(_("Be more precise: give the full name."), "$accent"))
        else:
            wrong = (Content.assemble(wording.mark(False), " ", one_line(g)) for g in self.quiz.guesses)
            guesses.update(Content("   ").join(wrong))

    def _reveal(self, result: Result) -> None:
        parts = []
        if not self.quiz.options_shown:
            line = Content.assemble(wording.mark(True), " ", one_line(wording.answer(result.prompt), "bold"))
            said = one_line(_("You typed “{answer}”", answer=result.given), "$muted")
            parts.append(Content.assemble(line, "   ", said) if result.typed else line)
        parts.append(wording.told(result.prompt))
        reveal = self.query_one("#reveal", Static)
        reveal.update(Content("\n\n" if self.has_class("-tall") else "\n").join(parts))
        reveal.set_class(result.right, "-right")
        reveal.border_title = wording.verdict(result)
        kept = self.in_view and self.app.player.is_kept(*self.in_view)
        reveal.border_subtitle = Content(f"{KEPT} {_('Kept')}" if kept else "")
        self.query_one("#stage").scroll_end(animate=False)

    def kept_changed(self) -> None:
        self._redraw()

    def _is_deliberate(self) -> bool:
        """Enter both answers and moves on, so a held or doubled one must not do both."""
        return self._guard.press("enter") is Press.COUNTS

    def on_choice_picked(self, picked: Choice.Picked) -> None:
        self._is_deliberate()
        self.action_choose(picked.index)

    def action_choose(self, option: int) -> None:
        self.quiz.choose(option)
        self._redraw()

    def action_move(self, step: int) -> None:
        (self.focus_next if step > 0 else self.focus_previous)(Choice)

    def action_submit(self) -> None:
        box = self.query_one(Input)
        deliberate = self._is_deliberate()
        if box.value.strip():
            self._vague = self.quiz.guess(box.value) is Verdict.VAGUE
            if not self._vague:
                box.clear()
        elif deliberate:
            self.quiz.next_clue()
        self._redraw()

    def action_next_clue(self) -> None:
        self.quiz.next_clue()
        self._redraw()

    def action_show_options(self) -> None:
        self.quiz.show_options()
        self._redraw()

    def action_give_up(self) -> None:
        self.quiz.give_up()
        self._redraw()

    def action_overrule(self) -> None:
        self.quiz.overrule()
        self._redraw()

    def action_pause(self) -> None:
        self.quiz.pause()
        self._redraw()

    def action_resume(self) -> None:
        if not self.too_small:
            self.quiz.resume()
            self._redraw()

    def action_advance(self) -> None:
        if not self._is_deliberate():
            return
        if self.quiz.over:
            self.close()
            return
        self.quiz.advance()
        self._vague = False
        self.query_one(Input).clear()
        self.query_one("#stage").scroll_home(animate=False)
        self._redraw()

    def action_back(self) -> None:
        if self.quiz.over or not self.quiz.results:
            self.close()
        else:
            self.app.push_screen(Confirm(_("Stop the quiz here?")), self._stop_or_go_on)

    def _stop_or_go_on(self, stop: bool | None) -> None:
        self.call_later(self.close if stop else self.action_resume)
