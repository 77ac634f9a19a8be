"""What a host types on a card, wherever they type it."""

import re
import unicodedata

LONGEST_TEXT = 255  # as a Wikipedia title
MOST_BANNED = 100

# Colour codes, controls, lone surrogates, direction overrides and zero-width spaces. Joiners stay.
_INVISIBLE = re.compile(
    r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\ud800-\udfff\u200b\u202a-\u202e\u2066-\u2069\ufeff]"
)
# Strongest first, so that "Washington, D.C.; capital" is two words. "1,000" is one.
_SEPARATORS = [
    re.compile(one) for one in (r"[\r\n]", r"[;；|\t]", r"(?<!\d),|,(?!\d{3}\b)|[，、]", r" [/•·] ")
]
_QUOTED = re.compile(r"""(["'])(.*)\1|[“«](.*)[”»]""")
BULLET = re.compile(r"\s*(?:[-*–—+]\s+|[•·]\s*|\d{1,4}[.)]\s+)")


def visible(text: str) -> str:
    return _INVISIBLE.sub("", text)


def tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", visible(text)).split())


def fold(text: str) -> str:
    """For comparing without regard to case or accents."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text.casefold().replace("œ", "oe").replace("’", "'"))
    return "".join(char for char in letters if not unicodedata.combining(char))


def unbullet(line: str) -> str:
    bullet = BULLET.match(line)
    return line[bullet.end() :] if bullet else line


def split_words(text: str) -> list[str]:
    """The words of a list that was written as one piece of text."""
    text = visible(text).strip()
    if "\n" in text and any(line.count(",") > 1 for line in text.split("\n")):  # a long list, wrapped
        text = text.replace("\n", ", ")
    if text.startswith("[") and text.endswith("]") and "," in text:  # a program's list, printed
        text = text[1:-1]
    if text.count("/") > 1 and "//" not in text:  # but "AC/DC" is one word
        text = text if any(one.search(text) for one in _SEPARATORS) else text.replace("/", ";")
    separator = next((one for one in _SEPARATORS if one.search(text)), None)
    words = (_unquote(unbullet(word).strip(" ,;")) for word in separator.split(text)) if separator else [text]
    return [word for word in map(tidy, words) if word]


def _unquote(word: str) -> str:
    quoted = _QUOTED.fullmatch(word)
    return (quoted[2] or quoted[3] or "") if quoted else word
