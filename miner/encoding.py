"""The bytes of a user's file as text."""

from typing import NamedTuple

from charset_normalizer import from_bytes

from miner.errors import MinerError

# What Excel and Notepad write in western Europe and the Americas. A few words are too few to tell
# one country's code page from another's, so any other has to be named.
ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
ANY_CHAOS, GARBLED = 100, 1  # short lists of words look chaotic beside prose


class NotText(MinerError):
    """Its message is a cause, to follow "Cannot read FILE: "."""


class Decoded(NamedTuple):
    text: str  # with \n for every line end
    is_guess: bool  # not Unicode, so taken to be Windows-1252


def decode(data: bytes, encoding: str | None = None) -> Decoded:
    fits = from_bytes(data, cp_isolation=[encoding] if encoding else ENCODINGS, threshold=ANY_CHAOS)
    # The library's own ranking can put a code page above valid UTF-8.
    found = min(fits, key=lambda fit: not fit.encoding.startswith("utf"), default=None)
    is_guess = found is not None and not encoding and found.encoding == "cp1252" and not data.isascii()
    if found is None or str(found).count("\0") * 10 > len(data) or (is_guess and found.chaos >= GARBLED):
        raise NotText(f"it is not text in {encoding or 'a known encoding'}: save it as UTF-8")
    return Decoded(str(found).replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", ""), is_guess)
