"""Whether a sentence can be read out by itself, after cuts that change nothing it claims."""

import re
from itertools import islice

from miner.languages import Language
from miner.text.article import Article
from miner.trivia.sentences.grammar import NAME, grammar
from miner.trivia.sentences.subject import Subject, is_ordinary_word, whole_words

SHORTEST, LONGEST = 40, 240
MOST_QUOTED = 0.8  # beyond this share, a sentence has no room to say who spoke, or of what
ASIDE = re.compile(r" \([^()]*\)")
WHOLE = re.compile(r"""["“«]?[^\W_].*[^\s,;:(](?:\.["”]?|\.\s»)""")
DEBRIS = re.compile(
    r"""[\[\]{}|<>=_*#\\^~…•] | https?:  # markup and omissions
    | \.\. | \([^\w"“«'‘$£€] | [\s,;:]\) | \s[,.](?!\d) | [,;:][,;.] | \s\s | "" | “” | '' | \s['"]\s  # gaps
    | [a-z]{3}\.[A-Z\d]  # two sentences run together, or a footnote's number
    """,
    re.VERBOSE,
)
QUOTATION = re.compile(r'"[^"]*"|“[^”]*”|«[^»]*»')
POSSESSIVE = re.compile("['’]s$")
PAIRS = ("(", ")"), ("“", "”"), ("«", "»")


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
        # A quotation may say "this" and "he" as it likes.
        unquoted = QUOTATION.sub(lambda match: '"' + "x" * (len(match[0]) - 2) + '"', text)
        unfit = (
            sum(map(len, QUOTATION.findall(text))) > MOST_QUOTED * len(text)
            or any(self._pattern(name).search(unquoted) for name in ("dangling", "stale", "routine"))
            or self._has_lost_pronoun(unquoted, span)
            or self._has_vague_noun(unquoted, span)
            or self._has_half_a_name(unquoted)
            or self._is_adrift_in_time(text, span)
        )
        return None if unfit else text

    def _trimmed(self, sentence: str) -> str:
        text = self._pattern("cut").sub("", sentence)
        if len(text) > LONGEST:
            text = ASIDE.sub("", text)
        if len(text) > LONGEST and text.count("; ") == 1:
            text = text.partition("; ")[0] + "."
        return text if text[1:2].isupper() else text[:1].upper() + text[1:]  # an iPhone stays one

    def _is_whole(self, text: str) -> bool:
        return bool(
            WHOLE.fullmatch(text)
            and text.count('"') % 2 == 0
            and all(text.count(opening) == text.count(closing) for opening, closing in PAIRS)
            and not DEBRIS.search(text)
            and not self._pattern("hole").search(text)
            and not self._pattern("unreadable").search(text)
        )

    def _has_lost_pronoun(self, text: str, span: tuple[int, int]) -> bool:
        pattern, (start, end) = self._pattern, span
        personal, other = pattern("personal_pronoun").search(text), pattern("other_pronoun").search(text)
        if other and pattern("empty_pronoun").match(text, other.start()):
            other = None
        # In "Despite its size, the elephant..." the pronoun points forward to the subject.
        clear_from = 0 if pattern("before_main_clause").fullmatch(text, 0, start) else start
        if not self._subject.is_person:
            has_nobody = personal and not pattern("someone").search(text, 0, personal.start())
            return bool(has_nobody or (other and other.start() < clear_from))
        stranger = pattern(f"not_{self._subject.gender}").search(text)
        return bool(
            (personal and personal.start() < clear_from)
            or (other and not pattern("something").search(text, 0, other.start()))
            or (stranger and not pattern("someone").search(text[:start] + text[end : stranger.start()]))
            or pattern("lost_object").match(text, end)
        )

    def _has_vague_noun(self, text: str, span: tuple[int, int]) -> bool:
        if (opening := self._pattern("vague_opening").match(text)) and opening.end(1) <= span[0]:
            return True
        for match in self._pattern("vague").finditer(text):
            # "...Paris, the city" is clear; in a life story, "the film" seldom is.
            is_subject = span[0] < match.end() and match[1] in self._subject.opening.lower()
            if match[1] not in text[: match.start()].lower() and (self._subject.is_person or not is_subject):
                return True
        return False

    def _has_half_a_name(self, text: str) -> bool:
        """Whether someone whom the article introduced elsewhere appears by one name alone."""
        for match in NAME.finditer(text):
            name, before = POSSESSIVE.sub("", match[0]), text[: match.start()]
            if " " in name or name in self._subject.name or name in before:
                continue
            if not before and is_ordinary_word(name, self._text, self._language):
                continue
            if self._pattern("before_place").search(before[-12:]):
                continue
            if self._pattern("acting_surname").match(text, match.start()) or self._had_a_first_name(name):
                return True
        return False

    def _had_a_first_name(self, name: str) -> bool:
        starts = (start for start, _ in islice(whole_words(name, self._text), 3) if start)
        return any(self._pattern("first_name").search(self._text, max(at - 24, 0), at - 1) for at in starts)

    def _is_adrift_in_time(self, text: str, span: tuple[int, int]) -> bool:
        """A line from a story about things, which says neither when nor where nor who."""
        if self._subject.is_proper or not self._pattern("narrative").match(text):
            return False
        return not self._pattern("anchor").search(text[: span[0]] + "x" + text[span[1] :])
