"""Names reduced to what matters when they are compared, and what counts as a slip of the finger."""

import re
import unicodedata
from functools import cache
from itertools import chain, groupby

Words = tuple[str, ...]

ARTICLES = frozenset({"the", "a", "an", "le", "la", "les", "l", "un", "une", "des", "du"})
SHORTEST_TYPO = 5  # one letter changes too much of a shorter word: Iran, Iraq
RAREST_REAL_WORD = 2.4  # on the Zipf scale. Manet is above, and Ghandi below.

_TOKEN = re.compile(r"[^\W_]+[+#]*")  # C++ is not C
_LETTERS = str.maketrans(
    {"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ı": "i", "&": " and "}
)
_ACCENT = re.compile("[\u0300-\u036f]")  # other scripts' marks spell other words
_ORDINAL = re.compile(r"(?<=\d)(st|nd|rd|th|er|re|ere|e|eme)$")
_ROMAN = re.compile("m*(c[md]|d?c*)(x[cl]|l?x*)(i[xv]|v?i*)")
_COUNTS = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen",
    "first second third fourth fifth sixth seventh eighth ninth tenth",
    "un deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize",
    "premier deuxieme troisieme",
    "premiere seconde",
    "ier",
    "i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx xxi xxii xxiii",
)
_SAME = {word: str(number) for count in _COUNTS for number, word in enumerate(count.split(), 1)} | {
    "et": "and",
    "st": "saint",
    "mt": "mount",
    "dr": "doctor",
}


def fold(text: str) -> Words:
    """The words of `text`, without case, accents or punctuation."""
    bare = _ACCENT.sub("", unicodedata.normalize("NFKD", text).casefold())
    return tuple(_TOKEN.findall(unicodedata.normalize("NFC", bare).translate(_LETTERS)))


def essence(text: str) -> Words:
    """`fold`, with no articles and one way to write a number: "Henry the Eighth" is "Henry VIII"."""
    words = fold(text)
    if len(words) > 1 and words[0] in ARTICLES:
        words = words[1:]
    # Further in, "a" is a letter (Vitamin A), and only "the" can go.
    inner = [word for word in words[:-1] if word != "the"]
    return tuple(_SAME.get(word) or _ORDINAL.sub("", word) for word in (*inner, *words[-1:]))


def is_plural(one: str, other: str) -> bool:
    short, long = sorted((one, other), key=len)
    endings = ("s", "es") if short.endswith(("s", "x", "z", "ch", "sh", "o")) else ("s",)
    plurals = {short + ending for ending in endings} | {
        re.sub("y$", "ies", re.sub("(?<=[ae]u)$", "x", short))
    }
    return len(short) > 2 and short.isalpha() and long != short and long in plurals


def is_typo(typed: str, word: str, language: str) -> bool:
    """One slip away from a word that is long enough to tell, and no word in its own right."""
    if len(word) < SHORTEST_TYPO or not (typed + word).isalpha() or _ROMAN.fullmatch(word):
        return False
    near = _undoubled(typed) == _undoubled(word) or _one_edit_apart(typed, word)
    return near and typed not in _real_words(language)


def _undoubled(word: str) -> list[str]:
    return [letter for letter, _ in groupby(word)]


def _one_edit_apart(one: str, other: str) -> bool:
    """A letter added, dropped, changed or swapped with the next. The first one may only be swapped."""
    at = next((n for n, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), None)
    if at is None:
        return abs(len(one) - len(other)) == 1
    one, other = one[at:], other[at:]
    swapped = one[1::-1] + one[2:] == other
    return swapped or (at > 0 and (one[1:] in (other, other[1:]) or one == other[1:]))


@cache
def _real_words(language: str) -> frozenset[str]:
    import wordfreq  # a fifth of a second, which only a near miss pays

    lists = wordfreq.available_languages()
    # The n-th band holds the words whose frequency is 9 - n / 100 on the Zipf scale.
    bands = wordfreq.read_cBpack(lists.get(language, lists["en"]))[: round((9 - RAREST_REAL_WORD) * 100)]
    return frozenset(word if word.isascii() else "".join(fold(word)) for word in chain.from_iterable(bands))
