"""Which of an article's sentences may be shown at all, and which only to a mature table."""

from miner import safety
from miner.languages import Language
from miner.text.article import Article
from miner.trivia.sentences.grammar import NAME, grammar
from miner.trivia.sentences.subject import is_ordinary_word

# Nobody who was old enough to be written about before this year is alive.
LIVING_MEMORY = 1925
OPENING = 160  # characters, within which a life's dates are given


class Screen:
    def __init__(self, article: Article, language: Language) -> None:
        self._article, self._language = article, language
        self._can_screen = safety.can_screen(language)

    def is_mature(self, sentence: str) -> bool:
        return not self._can_screen or safety.is_mature_text(sentence, self._language)

    def allows(self, sentence: str) -> bool:
        """False for a sentence with a hole, or one that may make a private claim about someone alive."""
        if sentence in self._article.incomplete:
            return False
        if self._can_screen and not safety.is_private_claim(sentence, self._language):
            return True
        if self._subject_may_be_living():
            return False
        return self._is_long_ago(sentence) or not self._may_mention_someone(sentence)

    def _subject_may_be_living(self) -> bool:
        if self._can_screen:
            return safety.may_be_living(self._article, self._language)
        return any(year > LIVING_MEMORY - 15 for year in self._dates())

    def _dates(self) -> list[int]:
        return _years(next(self._article.sentences(), "")[:OPENING])

    def _is_long_ago(self, sentence: str) -> bool:
        years = _years(sentence)
        if not years and safety.is_person(self._article, self._language):
            years = self._dates()
        if years:
            return max(years) < LIVING_MEMORY
        return bool(grammar(self._language).pattern("long_ago").search(sentence))

    def _may_mention_someone(self, sentence: str) -> bool:
        """Errs towards yes: any name but the subject's counts, unless it is worded as a place."""
        pattern = grammar(self._language).pattern
        if pattern("personal_pronoun").search(sentence) and not safety.is_person(
            self._article, self._language
        ):
            return True
        for match in NAME.finditer(sentence):
            name = match[0].removesuffix("'s")
            if name.removesuffix("s") in self._article.title:
                continue
            if " " in name:
                return True
            is_ordinary = match.start() == 0 and is_ordinary_word(name, self._article.text, self._language)
            if not is_ordinary and not pattern("before_place").search(sentence[: match.start()]):
                return True
        return False


def _years(text: str) -> list[int]:
    return list(map(int, safety.YEAR.findall(text)))
