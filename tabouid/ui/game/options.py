"""The rows of the set-up screen that change a rule or a number."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from tabouid.rules.setup import DIFFICULTIES, MAX_TEAMS, PRESETS, Cost, Setup
from tabouid.ui.form import Row, stepper
from tabouid.ui.game.memory import resized
from tabouid.ui.game.wording import difficulty_label
from tabouid.ui.i18n import _, later, plural

PRESET_NAMES = {
    "box": later("Boxed game"),
    "paper": later("Tabouid paper"),
    "kids": later("Kids"),
    None: later("House rules"),
}
COSTS = {
    Cost.FREE: later("nothing"),
    Cost.MINUS_ONE: later("one point"),
    Cost.POINT_TO_OTHERS: later("a point to the others"),
}
SECONDS = (15, 30, 45, 60, 90, 120, 180)
ROUNDS = (1, 2, 3, 4, 5, 6, 8, 10)
TARGETS = (10, 15, 20, 25, 30, 40, 50)
SKIP_LIMITS = (0, 1, 2, 3, 5, None)

AskNumber = Callable[[str, int, range, Callable[[int], object]], object]


class Options:
    """Each row hands a changed set-up to `change`. Enter on a number has it typed, through `ask`."""

    def __init__(self, setup: Setup, change: Callable[[Setup], object], ask: AskNumber) -> None:
        self._setup, self._rules, self._change, self._ask = setup, setup.rules, change, ask

    def _set(self, **fields: Any) -> None:
        self._change(replace(self._setup, **fields))

    def _set_rule(self, **fields: Any) -> None:
        self._set(rules=replace(self._rules, **fields))

    def _number(
        self,
        label: str,
        value: int,
        shown: str,
        usual: tuple[int, ...],
        allowed: range,
        choose: Callable[[int], object],
        advice: str = "",
    ) -> Row:
        choices = sorted({*usual, value}, key=lambda n: n or allowed.stop)  # 0 stands for "no end"
        advice = f"{advice} {_('Press Enter to type any number.')}".strip()
        return Row(
            label,
            shown,
            advice,
            stepper(choices, value, choose),
            lambda: self._ask(label, value or allowed[-1], allowed, choose),
        )

    def teams(self) -> Row:
        teams = self._setup.teams

        def choose(count: int) -> None:
            self._set(teams=resized(teams, count), target=self._setup.target if count > 1 else None)

        shown = _("everyone together") if self._setup.together else _("{n} teams", n=len(teams))
        advice = _("Two to eight teams, or everyone together against their best score.")
        return Row(_("Teams"), shown, advice, stepper(range(1, MAX_TEAMS + 1), len(teams), choose))

    def goal(self) -> list[Row]:
        setup = self._setup
        if setup.target:
            shown = plural(setup.target, "{n} point", "{n} points")
            length = self._number(
                _("Target"), setup.target, shown, TARGETS, range(1, 1000), lambda n: self._set(target=n)
            )
        else:
            shown = plural(setup.rounds, "{n} round", "{n} rounds")
            length = self._number(
                _("Length"), setup.rounds, shown, ROUNDS, range(1, 100), lambda n: self._set(rounds=n)
            )
        kind = Row(
            _("Play to"),
            _("a target score") if setup.target else _("a number of rounds"),
            _("Either way, every team gets as many turns, and a tie goes to a tie-break."),
            lambda _by: self._set(target=None if setup.target else 20),
        )
        return [length] if setup.together else [kind, length]

    def difficulty(self) -> Row:
        level = self._setup.difficulty
        return self._number(
            _("Difficulty"),
            level,
            difficulty_label(level),
            tuple(DIFFICULTIES.values()),
            range(1, 1_000_001),
            lambda n: self._set(difficulty=n),
            _("A team can have its own, under Names."),
        )

    def rules(self) -> list[Row]:
        rules, preset = self._rules, self._setup.preset
        return [
            Row(
                _("Rules"),
                _(PRESET_NAMES[preset]),
                _("A preset sets the five rules below. Change any of them for house rules."),
                stepper(list(PRESETS), preset, lambda name: self._change(self._setup.with_preset(name))),
            ),
            self._number(
                f"  {_('Turn length')}",
                rules.seconds,
                _("{n} seconds", n=rules.seconds),
                SECONDS,
                range(5, 601),
                lambda n: self._set_rule(seconds=n),
            ),
            Row(
                f"  {_('Banned words')}",
                str(rules.banned),
                _("The more there are, the harder it is to give clues."),
                stepper(range(11), rules.banned, lambda n: self._set_rule(banned=n)),
            ),
            self._cost(_("A taboo costs"), rules.taboo_cost, lambda cost: self._set_rule(taboo_cost=cost)),
            self._cost(_("A skip costs"), rules.skip_cost, lambda cost: self._set_rule(skip_cost=cost)),
            Row(
                f"  {_('Skips a turn')}",
                _("no limit") if rules.skip_limit is None else str(rules.skip_limit),
                _("Reporting a bad card is always free, and is not a skip."),
                stepper(SKIP_LIMITS, rules.skip_limit, lambda n: self._set_rule(skip_limit=n)),
            ),
        ]

    def _cost(self, label: str, cost: Cost, choose: Callable[[Cost], object]) -> Row:
        costs = list(Cost)
        if self._setup.together:  # with no others to give it to, the point is simply lost
            costs.remove(Cost.POINT_TO_OTHERS)
            cost = cost if cost in costs else Cost.MINUS_ONE
        return Row(
            f"  {label}",
            _(COSTS[cost]),
            _("A card guessed is worth one point."),
            stepper(costs, cost, choose),
        )
