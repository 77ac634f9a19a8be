"""A quiz in progress: whose question it is, the clock, the points and the streaks."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tabouid.quiz.answers import Judge, Verdict
from tabouid.quiz.prompts import Prompt
from tabouid.rules.clock import Clock, Countdown

CHOSEN_POINTS = 100
TYPED_POINTS = 200
CLUE_POINTS = 25  # for each clue that was not needed
STREAK_POINTS = 20  # for each right answer in a row before this one
LONGEST_PAID_STREAK = 5


@dataclass(frozen=True, slots=True)
class Result:
    prompt: Prompt
    team: int
    given: str  # empty if the team passed or ran out of time
    right: bool
    worth: int  # with the streak's bonus
    typed: bool = False
    timed_out: bool = False

    @property
    def points(self) -> int:
        return self.worth if self.right else 0


@dataclass(frozen=True, slots=True)
class Standing:
    team: int
    points: int
    right: int
    asked: int
    streak: int
    best_streak: int


class Quiz:
    """Teams take the questions in turn. Once a question has its `result`, only `advance` moves on."""

    def __init__(
        self,
        prompts: Sequence[Prompt],
        teams: Sequence[str],
        judge: Judge,
        clock: Clock,
        *,
        seconds: int = 0,
        typing: bool = False,
    ) -> None:
        self.prompts = prompts
        self.teams = teams
        self.seconds = seconds  # for each question, or 0 for no timer
        self.results: list[Result] = []
        self.index = 0
        self._judge = judge
        self._clock = clock
        self._typing = typing
        self._open()

    def _open(self) -> None:
        prompt = self.prompt
        typed = prompt.can_be_typed and (self._typing or bool(prompt.clues) or not prompt.options)
        self.options_shown = not typed
        self.clues_shown = min(1, len(prompt.clues))
        self.guesses: list[str] = []
        self.seconds_left = float(self.seconds)
        self._countdown = Countdown(self.seconds, self._clock)
        self._countdown.start()

    @property
    def prompt(self) -> Prompt:
        return self.prompts[self.index]

    @property
    def team(self) -> int:
        return self.index % len(self.teams)

    @property
    def result(self) -> Result | None:
        return self.results[self.index] if self.index < len(self.results) else None

    @property
    def over(self) -> bool:
        return len(self.results) == len(self.prompts)

    @property
    def paused(self) -> bool:
        return bool(self.seconds) and self.result is None and not self._countdown.running

    @property
    def worth(self) -> int:
        """What a right answer would score now."""
        if self.prompt.clues:
            unused = len(self.prompt.clues) - self.clues_shown
            points = CHOSEN_POINTS // 2 if self.options_shown else CHOSEN_POINTS + CLUE_POINTS * unused
        else:
            points = CHOSEN_POINTS if self.options_shown else TYPED_POINTS
        return points + STREAK_POINTS * min(self.standing(self.team).streak, LONGEST_PAID_STREAK)

    def standing(self, team: int) -> Standing:
        own = [result for result in self.results if result.team == team]
        streak = best = 0
        for result in own:
            streak = streak + 1 if result.right else 0
            best = max(best, streak)
        return Standing(team, sum(r.points for r in own), sum(r.right for r in own), len(own), streak, best)

    def standings(self) -> list[Standing]:
        """Best first."""
        return sorted(map(self.standing, range(len(self.teams))), key=lambda standing: -standing.points)

    def tick(self) -> bool:
        """Count the time that has passed, and say whether the question can still be answered."""
        if self.seconds and self.result is None:
            self.seconds_left = self._countdown.left()
            clues = len(self.prompt.clues)
            # The last clue is out with time left to type.
            due = 1 + int((1 - self.seconds_left / self.seconds) * (clues + 2))
            self.clues_shown = min(clues, max(self.clues_shown, due))
            if self.seconds_left == 0:
                self._settle("", right=False, timed_out=True)
        return self.result is None and not self.paused

    def pause(self) -> None:
        self._countdown.pause()

    def resume(self) -> None:
        self._countdown.start()

    def choose(self, option: int) -> None:
        if self.tick() and self.options_shown and 0 <= option < len(self.prompt.options):
            given = self.prompt.options[option]
            self._settle(given, right=given == self.prompt.answer)

    def guess(self, typed: str) -> Verdict | None:
        """Mark a typed answer. While clues remain, a wrong one only costs the next clue."""
        typed = typed.strip()
        if not self.tick() or self.options_shown or not typed:
            return None
        verdict = self._judge.mark(typed, self.prompt.card, plural=self.prompt.wants_plural)
        if verdict is Verdict.WRONG and self.clues_shown < len(self.prompt.clues):
            self.guesses.append(typed)
            self.clues_shown += 1
        elif verdict is not Verdict.VAGUE:
            self._settle(typed, right=verdict is Verdict.RIGHT, typed=True)
        return verdict

    def next_clue(self) -> None:
        if self.tick():
            self.clues_shown = min(len(self.prompt.clues), self.clues_shown + 1)

    def show_options(self) -> None:
        if self.tick() and self.prompt.options:
            self.options_shown = True
            self.clues_shown = len(self.prompt.clues)

    def give_up(self) -> None:
        if self.tick():
            self._settle("", right=False)

    def overrule(self) -> None:
        """The table has the last word on a typed answer: "USA" is the United States."""
        if self.result and self.result.typed:
            self.results[-1] = replace(self.result, right=not self.result.right)

    def advance(self) -> None:
        if self.result and not self.over:
            self.index += 1
            self._open()

    def _settle(self, given: str, *, right: bool, typed: bool = False, timed_out: bool = False) -> None:
        self.results.append(Result(self.prompt, self.team, given, right, self.worth, typed, timed_out))
