"""How the quiz's screens put kinds, results and scores into words."""

from textual.content import Content

from tabouid.quiz.play import Result
from tabouid.quiz.prompts import Kind, Prompt
from tabouid.ui.i18n import _, later, plural
from tabouid.ui.quiz.detail import one_line

KIND_NAMES: dict[Kind, str] = {
    "contrast": later("Who would have thought?"),
    "clues": later("Guess the card"),
    "true": later("Which is true?"),
    "subject": later("Name the subject"),
}


def points(n: int) -> str:
    return plural(n, "{n} point", "{n} points")


def asked(prompt: Prompt) -> str:
    return prompt.text or " · ".join(prompt.clues)


def answer(prompt: Prompt) -> str:
    hint = prompt.card.hint if prompt.answer == prompt.card.title else None
    return f"{prompt.answer} ({hint})" if hint else prompt.answer


def mark(right: bool) -> Content:
    return Content.styled("✓", "bold $success") if right else Content.styled("✗", "bold $error")


def verdict(result: Result) -> Content:
    if result.right:
        return one_line(_("Right! +{points}", points=result.points), "bold $success")
    if result.timed_out:
        return one_line(_("Out of time"), "bold $error")
    return one_line(_("Wrong") if result.given else _("Passed"), "bold $error")
