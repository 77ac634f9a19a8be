"""Deck names, and file names for them that are safe on every system."""

import re
import unicodedata
from urllib.parse import quote, unquote

from miner.errors import MinerError
from tabouid.decks.words import tidy

LONGEST_NAME = 100
LONGEST_STEM = 200  # file systems stop at 255 bytes
WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)
PUNYCODE_MARK = "="


def name_key(name: str) -> str:
    """Names that differ only by case or spacing are one name, as on the file systems that ignore case."""
    return tidy(name).casefold()


def check_name(name: str) -> None:
    if not tidy(name).strip(". "):
        raise MinerError("A deck's name cannot be empty or only dots: choose another with --name.")
    if any(unicodedata.category(char) in ("Cc", "Cs") for char in name):
        raise MinerError(f"The deck name {name!r} is not printable text: choose another with --name.")
    if len(name) > LONGEST_NAME or len(to_stem(name)) > LONGEST_STEM:
        raise MinerError(f"The deck name {name[:30]!r}… is too long: choose a shorter one with --name.")


def to_stem(name: str) -> str:
    """Plain ASCII with no slash or dot. Punycode keeps other scripts short, where %XX would not."""
    name = tidy(name)
    if not name.isascii() or WINDOWS_DEVICE.fullmatch(name):
        name, mark = name.encode("punycode").decode(), PUNYCODE_MARK
    else:
        mark = ""
    return quote(name, safe=" ").replace(".", "%2E") + mark


def from_stem(stem: str) -> str:
    name = unquote(stem.removesuffix(PUNYCODE_MARK))
    return name.encode().decode("punycode", "replace") if stem.endswith(PUNYCODE_MARK) else name
