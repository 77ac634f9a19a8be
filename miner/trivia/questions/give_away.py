"""Whether a question's own words point at its answer."""

from miner.languages import Language
from miner.text.words import content_words, stems

SHARED_START = 4


def gives_away(text: str, answer: str, language: Language) -> bool:
    """True if they share a word, a stem or a root: France and French, Chile and Chilean, sun and sunlight."""
    if stems(text, language) & stems(answer, language):
        return True
    said = [word.casefold() for word in content_words(text, language)]
    for word in content_words(answer.casefold(), language):
        for other in said:
            if word[:SHARED_START] == other[:SHARED_START]:
                return True
            if min(len(word), len(other)) >= 3 and (_at_an_end(word, other) or _at_an_end(other, word)):
                return True
    return False


def _at_an_end(part: str, whole: str) -> bool:
    return whole.startswith(part) or whole.endswith(part)
