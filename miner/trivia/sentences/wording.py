"""Whether a sentence can be read out by itself, after cuts that change nothing it claims."""

import re
from itertools import islice

from miner.languages import Language
from miner.text.article import Article
from miner.trivia.sentences.grammar import NAME, grammar
from miner.trivia.sentences.subject import Subject, whole_words

SHORTEST, LONGEST = 40, 240
ASIDE = re.compile(r" \([^()]*\)")
CONVERSION = re.compile(
    r"(?<=\d|[a-z°CF²]) \((?:[−–\d.,/ ×-]|to|and|by)+[^\W\d]*[° ]?[a-zA-Z/ ]{0,9}[23²³]?\)"
)
WHOLE = re.compile(r"""["“«]?[^\W_].*[^\s,;:(](?:\.["”]?|\.\s»)""")
DEBRIS = re.compile(
    r"""[\[\]{}|<>=_*#\\^~…•]|\.\.|\(\W|[\s,;:]\)|\s[,.](?!\d)|[,;:][,;.]|\s\s|""|“”|''|https?:|[a-z]{3}\.[A-Z]"""
)
QUOTATION = re.compile(r'"[^"]*"|“[^”]*”|«[^»]*»')
PAIRS = "()", "“”", "«»"


class Editor:
    def __init__(self, article: Article, subject: Subject, language: Language) -> None:
        self._subject, self._language, self._pattern = subject, language, grammar(language).pattern
        self._text = article.text

    def standing_alone(self, sentence: str) -> str | None:
        """The sentence as it can be read out with no context, or None if it cannot."""
        text = self._trimmed(sentence)
        span = self._subject.find(text)
        if span is None or not SHORTEST <= len(text) <= LONGEST or not self._is_whole(text):
            return None
        return None if self._leans_on_context(text, span) else text

    def _trimmed(self, sentence: str) -> str:
        text = CONVERSION.sub("", self._pattern("cut").sub("", sentence))
        if len(text) > LONGEST:
            text = ASIDE.sub("", text)
        if len(text) > LONGEST and text.count("; ") == 1:
            text = text.partition("; ")[0] + "."
        return text[:1].upper() + text[1:] if text[1:2].islower() or text[1:2] == " " else text

    def _is_whole(self, text: str) -> bool:
        return bool(
            WHOLE.fullmatch(text)
            and not text[0].islower()
            and text.count('"') % 2 == 0
            and all(text.count(opening) == text.count(closing) for opening, closing in PAIRS)
            and not DEBRIS.search(text)
            and not self._pattern("hole").search(text)
        )

    def _leans_on_context(self, text: str, span: tuple[int, int]) -> bool:
        pattern, named_at = self._pattern, span[0]
        unquoted = QUOTATION.sub(lambda match: '"' + "x" * (len(match[0]) - 2) + '"', text)
        return bool(
            pattern("dangling").search(unquoted)
            or pattern("stale").search(unquoted)
            or self._has_lost_pronoun(unquoted, named_at)
            or (self._subject.is_person and pattern("lost_object").match(unquoted, span[1]))
            or self._has_stranger(unquoted, span)
            or self._has_vague_noun(unquoted, named_at)
            or self._has_bare_surname(unquoted)
        )

    def _has_lost_pronoun(self, text: str, named_at: int) -> bool:
        pattern = self._pattern
        # "Despite its size, the elephant..." points forward to the subject.
        points_forward = pattern("before_main_clause").fullmatch(text, 0, named_at)
        if match := pattern("personal_pronoun").search(text):
            if self._subject.is_person:
                if match.start() < named_at and not points_forward:
                    return True
            elif not pattern("someone").search(text, 0, match.start()):
                return True
        match = pattern("other_pronoun").search(text)
        if match is None or pattern("empty_pronoun").match(text, match.start()):
            return False
        if self._subject.is_person:
            return not pattern("something").search(text, 0, match.start())
        return match.start() < named_at and not points_forward

    def _has_stranger(self, text: str, span: tuple[int, int]) -> bool:
        """Whether a life story has a "her" who is neither its subject nor anyone else in the sentence."""
        match = self._subject.is_person and self._pattern(f"not_{self._subject.gender}").search(text)
        return bool(
            match and not self._pattern("someone").search(text[: span[0]] + text[span[1] : match.start()])
        )

    def _has_vague_noun(self, text: str, named_at: int) -> bool:
        if (opening := self._pattern("vague_opening").match(text)) and opening.end(1) <= named_at:
            return True
        for match in self._pattern("vague").finditer(text):
            before = text[: match.start()].lower()
            # "...Paris, the city" is clear; in a life story, "the film" seldom is.
            follows_name = named_at < match.start() and match[1] in self._subject.opening
            if match[1] not in before and (self._subject.is_person or not follows_name):
                return True
        return False

    def _has_bare_surname(self, text: str) -> bool:
        """Whether someone whom the article introduced elsewhere appears with half a name."""
        for match in NAME.finditer(text):
            name = re.sub("['’]s$", "", match[0])
            if " " in name or name in self._subject.name or name in text[: match.start()]:
                continue
            if name.lower() in self._language.stop_words or self._pattern("before_place").search(
                text, max(match.start() - 12, 0), match.start()
            ):
                continue
            for start, _ in islice(whole_words(name, self._text), 3):
                if self._pattern("first_name").search(self._text, max(start - 24, 0), max(start - 1, 0)):
                    return True
        return False
