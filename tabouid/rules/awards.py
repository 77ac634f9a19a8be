"""Who and what to cheer at the finish."""

from collections import defaultdict

from tabouid.rules.events import Outcome
from tabouid.rules.game import Game, Turn


def best_turn(game: Game) -> Turn | None:
    """The most cards guessed; between equals, the fewest lost."""
    turn = max(game.turns, key=lambda turn: (turn.count(Outcome.CORRECT), -len(turn.outcomes)), default=None)
    return turn if turn and turn.count(Outcome.CORRECT) else None


def best_givers(game: Game) -> tuple[list[str], float]:
    """By cards guessed a turn, since a small team's players give clues more often. Teams, if unnamed."""
    guessed = defaultdict(list)
    for turn in game.turns:
        guessed[turn.giver or game.setup.teams[turn.team].name].append(turn.count(Outcome.CORRECT))
    averages = {name: sum(counts) / len(counts) for name, counts in guessed.items()}
    best = max(averages.values(), default=0)
    return [name for name, average in averages.items() if best and average == best], best
