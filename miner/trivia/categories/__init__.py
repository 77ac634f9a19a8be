"""Facts from the categories in which an article is an unlikely member."""

from miner.trivia.categories.scoring import Member, member
from miner.trivia.categories.trivia import CategoryTrivia, category_trivia

__all__ = ["CategoryTrivia", "Member", "category_trivia", "member"]
