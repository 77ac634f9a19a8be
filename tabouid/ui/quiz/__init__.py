"""The screens of quiz mode: its home, the fact browser, a question and the recap."""

from tabouid.ui.quiz.home import QuizHome

__all__ = ["QuizHome"]
