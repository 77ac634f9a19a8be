"""The parts of the question screen. Each draws what the quiz says, and keeps no state of its own."""

import math
from typing import ClassVar

from textual.binding import BindingType
from textual.content import Content
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Static

from tabouid.quiz.play import Quiz
from tabouid.ui.i18n import _, number
from tabouid.ui.keys import key
from tabouid.ui.quiz import wording
from tabouid.ui.quiz.detail import one_line
from tabouid.ui.text import in_lines

HURRY = 5  # seconds


class QuizPart(Widget):
    def __init__(self, quiz: Quiz) -> None:
        super().__init__()
        self.quiz = quiz


class Scores(QuizPart):
    def render(self) -> Content:
        quiz = self.quiz
        room = self.size.width // len(quiz.teams) - 2
        chips = []
        for team, name in enumerate(quiz.teams):
            standing = quiz.standing(team)
            streak = " " + _("{n} in a row", n=standing.streak) if room > 30 else f" ×{standing.streak}"
            tail = f" {number(standing.points)}{' ·' * (room > 30) + streak if standing.streak > 1 else ''} "
            chip = one_line(name).truncate(max(3, room - len(tail)), ellipsis=True).pad_left(1) + tail
            colour = f"$team-{team}"
            chips.append(chip.stylize(f"bold $background on {colour}" if team == quiz.team else colour))
        return Content(" ").join(chips)


class Timer(QuizPart):
    def render(self) -> Content:
        left = self.quiz.seconds_left
        width = max(0, self.size.width - 3)
        filled = math.ceil(width * left / self.quiz.seconds)
        colour = "$muted" if self.quiz.result else "$error" if left <= HURRY else "$accent"
        return Content.assemble(
            (f"{math.ceil(left):>2} " + "━" * filled, f"bold {colour}"), ("━" * (width - filled), "$panel")
        )


class Asked(QuizPart):
    """The question, or the banned words that are out so far."""

    def render(self) -> Content:
        quiz, prompt = self.quiz, self.quiz.prompt
        if quiz.paused:
            return one_line(_("Paused"), "bold $accent")
        if not prompt.clues:
            completed = quiz.result and prompt.completed
            return one_line(completed, "bold") if completed else wording.question(prompt)
        shown = len(prompt.clues) if quiz.result else quiz.clues_shown
        words = [
            one_line(clue, "bold $accent" if at == shown - 1 and not quiz.result else "bold")
            if at < shown
            else Content.styled("·····", "$muted")
            for at, clue in enumerate(prompt.clues)
        ]
        lead = one_line(_("Which card bans these words?"), "$muted")
        if self.screen.has_class("-tall"):
            return lead + "\n\n" + Content("\n").join(words)
        return (
            lead
            + ("\n" if quiz.result or quiz.options_shown else "\n\n")
            + in_lines(words, self.size.width or self.app.size.width)
        )


class Choice(Static, can_focus=True):
    """One option, picked by its number, by the arrows and Enter, or by a click."""

    BINDINGS: ClassVar[list[BindingType]] = [key("enter,space", "pick")]

    class Picked(Message):
        def __init__(self, index: int) -> None:
            super().__init__()
            self.index = index

    def __init__(self, index: int) -> None:
        super().__init__()
        self.index = index

    def show(self, quiz: Quiz) -> None:
        options, result = quiz.prompt.options, quiz.result
        self.display = quiz.options_shown and not quiz.paused and self.index < len(options)
        self.can_focus = self.display and result is None
        if not self.display:
            return
        text = options[self.index]
        right = result is not None and text == quiz.prompt.answer
        wrong = result is not None and text == result.given and not right
        self.set_class(right, "-right").set_class(wrong, "-wrong")
        self.set_class(result is not None and not right and not wrong, "-spent")
        label = wording.mark(right) if right or wrong else Content.styled(str(self.index + 1), "bold $accent")
        self.update(Content.assemble(label, "  ", one_line(text)))

    def on_click(self) -> None:
        self.action_pick()

    def action_pick(self) -> None:
        self.post_message(self.Picked(self.index))
