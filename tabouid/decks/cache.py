"""Stores made from other files: the built-in decks, and decks with their edits. All can be made again."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from miner import __version__
from miner.decks import schema
from miner.decks.files import CannotWrite, replacing, writing_in
from miner.decks.store import DeckStore
from miner.errors import MinerError


def stamp(*sources: Path) -> str:
    """Changes whenever one of the files does. Take it before reading them."""
    states = [(state.st_ino, state.st_size, state.st_mtime_ns) for state in map(Path.stat, sources)]
    return f"{__version__} {schema.FORMAT_VERSION} {states}"


def open_cached(path: Path, about: dict[str, str], lines: Callable[[], Iterable[str]]) -> DeckStore:
    """The store at `path`, made again if it is missing, damaged, or not stamped as `about` is."""
    if store := _open_fresh(path, about["stamp"]):
        return store
    with suppress(CannotWrite), writing_in(path.parent):
        if store := _open_fresh(path, about["stamp"]):  # another copy made it while we waited
            return store
        with replacing(path, sync=False) as draft:  # the checksum catches a power cut
            schema.write_file(draft, about, lines())
        return DeckStore(path)
    return DeckStore.in_memory(about, lines())


def _open_fresh(path: Path, wanted: str) -> DeckStore | None:
    with suppress(MinerError, OSError):
        store = DeckStore(path)
        if store.info.stamp == wanted and schema.is_intact(path):
            return store
        store.close()
    return None
