"""Every folder that Tabouid reads or writes. TABOUID_HOME moves the writable ones."""

import os
from pathlib import Path

import platformdirs

BUILTIN_DECKS = Path(__file__).resolve().parent.parent / "decks"


def data() -> Path:
    """What cannot be made again: the players' data, and decks that were built or imported."""
    return _under_home("data") or platformdirs.user_data_path("tabouid", appauthor=False)


def cache() -> Path:
    """What is safe to delete: the built-in decks' stores, and fetched pages."""
    return _under_home("cache") or platformdirs.user_cache_path("tabouid", appauthor=False)


def _under_home(name: str) -> Path | None:
    home = os.environ.get("TABOUID_HOME")
    return Path(home, name) if home else None
