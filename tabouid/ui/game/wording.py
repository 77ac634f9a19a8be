"""How the game's state is put into words. Every colour comes with a sign or a name."""

from textual.content import Content

from tabouid.player.status import Status
from tabouid.rules.events import Outcome
from tabouid.rules.setup import DIFFICULTIES, EVERY_CARD
from tabouid.ui.i18n import _, later, number, plural
from tabouid.ui.text import plain

TEAM_SIGNS = "●▲■◆★♥♣♠"

OUTCOMES = {  # sign, word, colour
    Outcome.CORRECT: ("✓", later("Correct"), "$success"),
    Outcome.SKIPPED: ("»", later("Skipped"), "$warning"),
    Outcome.TABOO: ("✗", later("Taboo"), "$error"),
    Outcome.UNPLAYED: ("○", later("Out of time"), "$muted"),
    Outcome.REPORTED: ("⚑", later("Reported"), "$secondary"),
}

_DIFFICULTY_NAMES = {
    "kids": later("Kids"),
    "easy": later("Easy"),
    "medium": later("Medium"),
    "hard": later("Hard"),
    "expert": later("Expert"),
}


def team_colour(team: int) -> str:
    return f"$team-{team}"


def team_label(team: int, name: str) -> Content:
    return plain(f"{TEAM_SIGNS[team]} {name}", f"bold {team_colour(team)}")


def difficulty_name(difficulty: int) -> str:
    names = (_(_DIFFICULTY_NAMES[name]) for name, level in DIFFICULTIES.items() if level == difficulty)
    return next(names, number(difficulty))


def difficulty_label(difficulty: int) -> str:
    if difficulty == EVERY_CARD:
        return f"{difficulty_name(difficulty)} · {_('every card')}"
    cards = plural(difficulty, "the easiest card", "the {n} easiest cards")
    return f"{difficulty_name(difficulty)} · {cards}" if difficulty in DIFFICULTIES.values() else cards


def stage(status: Status) -> str:
    if status.phase == "over":
        return _("Final score")
    if status.tie_break:
        return _("Tie-break")
    if status.target:
        return _("Round {round} · first to {target}", round=status.round, target=status.target)
    return _("Round {round} of {rounds}", round=status.round, rounds=status.rounds)


def verdict(names: list[str], winners: list[int]) -> str:
    if len(winners) > 1:
        return _("A draw between {teams}", teams=" & ".join(names[team] for team in winners))
    return _("The winner")


def worth_label(own: int, theirs: int) -> str:
    if theirs:
        return _("+1 to the others")
    return f"{own:+}".replace("-", "−") if own else ""
