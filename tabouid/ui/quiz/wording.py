"""How the quiz's screens put kinds, results and scores into words."""

from textual.content import Content

from miner.decks.types import Fact
from tabouid.quiz.play import Result
from tabouid.quiz.prompts import GAP, Kind, Prompt
from tabouid.ui.credit import credit
from tabouid.ui.i18n import _, later, plural
from tabouid.ui.quiz.detail import one_line

KIND_NAMES: dict[Kind, str] = {
    "contrast": later("Who would have thought?"),
    "clues": later("Guess the card"),
    "true": later("Which is true?"),
    "subject": later("Name the subject"),
}
KIND_HELP: dict[str, str] = {
    "": later("The four kinds take turns."),
    "contrast": later("Which US president won a Grammy?"),
    "clues": later("Type the card, as its banned words appear one by one."),
    "true": later("Several statements about a card, and only one is true."),
    "subject": later("A fact with a blank to fill."),
}


def points(n: int) -> str:
    return plural(n, "{n} point", "{n} points")


def asked(prompt: Prompt) -> str:
    return prompt.text or " · ".join(prompt.clues)


def question(prompt: Prompt) -> Content:
    return one_line(prompt.text, "bold").highlight_regex(GAP, style="$accent")


def told(prompt: Prompt) -> Content:
    """What follows an answer: its source, after a fact that the question has not already told."""
    source = credit(prompt.card, prompt.fact or Fact("category", prompt.text, 0))
    if not prompt.fact or prompt.completed:
        return source
    return Content.assemble((_("Did you know?"), "$accent"), " ", one_line(prompt.fact.text), "\n", source)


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
