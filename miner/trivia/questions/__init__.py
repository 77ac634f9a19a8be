"""Quiz questions, mined from the facts and categories of a deck's cards."""

from miner.trivia.questions.deck import add_questions

__all__ = ["add_questions"]
