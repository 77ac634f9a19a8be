"""Names and difficulty for each team. It also serves between turns, when people come and go."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import Input, Select, Static

from tabouid.rules.setup import DIFFICULTIES, Team, split_names, told_apart
from tabouid.ui.base import BaseScreen
from tabouid.ui.game.memory import default_name
from tabouid.ui.game.wording import TEAM_SIGNS, difficulty_name
from tabouid.ui.i18n import _, later
from tabouid.ui.keys import key
from tabouid.ui.text import clean, plain

LONGEST_NAME = 30
AS_THE_GAME = -1


class NameInput(Input):
    """Drops control codes as they are typed or pasted, since an input draws them as they are."""

    def __init__(self, value: str, placeholder: str, max_length: int, classes: str) -> None:
        super().__init__(clean(value), placeholder, max_length=max_length, classes=classes, compact=True)

    def replace(self, text: str, start: int, end: int) -> None:
        super().replace(clean(text), start, end)


class TeamRow(Horizontal):
    def __init__(self, index: int, team: Team, default: str) -> None:
        self._default = default
        self._name_input = NameInput(team.name, default, LONGEST_NAME, "name")
        self.players = NameInput(", ".join(team.players), _("Optional: Ana, Bo, …"), 400, "players")
        self.players.select_on_focus = False
        levels = [(difficulty_name(level), level) for level in DIFFICULTIES.values()]
        self._difficulty = Select(
            [(_("As the game"), AS_THE_GAME), *levels],
            value=team.difficulty if team.difficulty in DIFFICULTIES.values() else AS_THE_GAME,
            allow_blank=False,
            compact=True,
        )
        sign = Static(TEAM_SIGNS[index], classes=f"sign team-{index}")
        super().__init__(sign, self._name_input, self.players, self._difficulty)

    @property
    def team(self) -> Team:
        level = self._difficulty.value
        return Team(
            self._name_input.value.strip() or self._default,
            tuple(name[:LONGEST_NAME] for name in split_names(self.players.value)),
            level if isinstance(level, int) and level != AS_THE_GAME else None,
        )


class TeamsScreen(BaseScreen[tuple[Team, ...]]):
    CSS_PATH = "game.tcss"
    AUTO_FOCUS = "Input"
    heading = later("Teams and players")
    BINDINGS: ClassVar[list[BindingType]] = [
        # With priority, or the letters of a quick typist land in the field that they have left.
        key("tab", "app.focus_next", "Next field", priority=True),
        key("shift+tab", "app.focus_previous", priority=True),
        key("ctrl+r", "share_out", "Share out at random"),
        key("down", "move(1)"),
        key("up", "move(-1)"),
        key("escape", "back", "Done"),
    ]

    def __init__(self, teams: tuple[Team, ...]) -> None:
        super().__init__()
        self._rows = [TeamRow(n, team, default_name(n, len(teams))) for n, team in enumerate(teams)]

    def body(self) -> ComposeResult:
        advice = _("List the players, with commas, and they take turns to give clues.")
        yield Static(plain(advice), id="advice", classes="muted")
        with Horizontal(id="columns"):
            yield Static(plain(_("Team")), classes="name")
            yield Static(plain(_("Players")), classes="players")
            yield Static(plain(_("Difficulty")), classes="level")
        yield VerticalScroll(*self._rows, can_focus=False)

    def action_move(self, by: int) -> None:
        fields = list(self.query(Input))
        if self.focused in fields:
            fields[(fields.index(self.focused) + 2 * by) % len(fields)].focus()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "share_out" or len(self._rows) > 1

    def action_share_out(self) -> None:
        players = [player for row in self._rows for player in row.team.players]
        self.app.rng.shuffle(players)
        for n, row in enumerate(self._rows):
            row.players.value = ", ".join(players[n :: len(self._rows)])

    def on_input_submitted(self) -> None:
        self.action_back()

    def action_back(self) -> None:
        self.close(told_apart(row.team for row in self._rows))
