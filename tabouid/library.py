"""The decks on this machine, by name. A built or imported deck hides the built-in one of its name."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from miner.decks import builtin
from miner.decks.files import set_aside, writing_in
from miner.decks.store import DamagedDeck, DeckInfo, DeckStore, write_deck
from miner.decks.types import Deck
from miner.errors import MinerError
from tabouid import folders
from tabouid.decks import cache, edits
from tabouid.decks.names import check_name, from_stem, name_key, to_stem


@dataclass(frozen=True, slots=True)
class Summary:
    """What a list of decks shows. Counts are those of the deck before its edits."""

    name: str
    info: DeckInfo | None  # nothing if the deck cannot be read
    own: bool  # built or imported, so it can be removed
    builtin: bool  # a built-in deck has this name
    edits: int = 0
    problem: str = ""


def names() -> list[str]:
    by_key = {name_key(name): name for name in [*map(_name_of, _own_files().values()), *builtin_names()]}
    return [by_key[key] for key in sorted(by_key)]


def builtin_names() -> list[str]:
    return sorted(path.stem for path in folders.BUILTIN_DECKS.glob("*.jsonl"))


def existing(name: str) -> str | None:
    """The name of the deck that `name` means, whatever its letter case."""
    return next((known for known in names() if name_key(known) == name_key(name)), None)


def resolve(name: str) -> str:
    if found := existing(name):
        return found
    raise MinerError(f"There is no deck named {name!r}. The decks are: {', '.join(names()) or 'none'}.")


def own_path(name: str) -> Path:
    return _own_files().get(name_key(name)) or folders.data() / "decks" / f"{to_stem(name)}.sqlite"


def edits_path(name: str) -> Path:
    return folders.data() / "edits" / f"{to_stem(name_key(name))}.json"


def _cache_path(name: str, kind: str) -> Path:
    return folders.cache() / "decks" / f"{to_stem(name_key(name))}.{kind}.sqlite"


def _own_files() -> dict[str, Path]:
    return {name_key(_name_of(path)): path for path in sorted((folders.data() / "decks").glob("*.sqlite"))}


def _name_of(path: Path) -> str:
    return from_stem(path.stem)


def summary(name: str) -> Summary:
    """Quick, even on the first run: it fills no cache."""
    return _summary(resolve(name), _own_files().get(name_key(name)))


def summaries() -> list[Summary]:
    own = _own_files()
    return [_summary(name, own.get(name_key(name))) for name in names()]


def _summary(name: str, own: Path | None) -> Summary:
    found = Summary(name, None, own=own is not None, builtin=name in builtin_names())
    try:
        if own:
            with DeckStore(own) as deck:
                found = replace(found, info=deck.info)
        else:
            with _reading_builtin(name):
                about: dict[str, Any] = builtin.read_about(folders.BUILTIN_DECKS, name)
                about |= builtin.count_builtin(folders.BUILTIN_DECKS, name)
                found = replace(found, info=DeckInfo(**about, built=""))
        return replace(found, edits=len(edits.read(edits_path(name))))
    except MinerError as error:
        return replace(found, problem=str(error))


def check_writable(name: str) -> None:
    """Fail now, rather than after a long build, if `save` is bound to fail."""
    check_name(name)
    path = own_path(name)
    with writing_in(path.parent):
        probe = path.with_name(".draft")
        try:
            probe.write_bytes(bytes(1 << 16))
        finally:
            probe.unlink(missing_ok=True)
        _is_damaged(path)  # refuses a deck from a newer version


def save(name: str, deck: Deck) -> None:
    check_writable(name)
    path = own_path(name)
    with writing_in(path.parent):
        if _is_damaged(path):
            set_aside(path)
    write_deck(path, deck)


def remove(name: str) -> Path | None:
    """Delete a built or imported deck. A damaged one is only set aside, and its new path returned.

    Edits go with their deck, unless a built-in deck comes back to carry them.
    """
    name = resolve(name)
    path, aside = own_path(name), None
    if not path.exists():
        raise MinerError(f"The deck {name!r} is built in, so it cannot be removed.")
    with writing_in(path.parent):
        if _is_damaged(path):
            aside = set_aside(path)
        else:
            path.unlink(missing_ok=True)
            if name not in builtin_names():
                edits_path(name).unlink(missing_ok=True)
    with suppress(OSError):
        _cache_path(name, "edited").unlink()
    return aside


def _is_damaged(path: Path) -> bool:
    try:
        _open_verified(path).close()
    except DamagedDeck:
        return path.exists()
    return False


def open_deck(name: str) -> DeckStore:
    """The deck as it is played: with the cards that the host added or changed."""
    name = resolve(name)
    path = edits_path(name)
    own = _own_files().get(name_key(name))
    try:
        stamp = cache.stamp(*([own] if own else _builtin_files(name)), path)
        changes = edits.read(path)
    except (OSError, edits.DamagedEdits):  # `summary` reports damaged edits; the deck still plays
        changes = []
    deck = open_unedited(name)
    if not changes:
        return deck
    with deck:
        info = deck.info
        about = {"language": info.language, "source": info.source, "notice": info.notice, "built": info.built}
        return cache.open_cached(
            _cache_path(name, "edited"), about | {"stamp": stamp}, lambda: edits.edited_lines(deck, changes)
        )


def open_unedited(name: str) -> DeckStore:
    name = resolve(name)
    own = _own_files().get(name_key(name))
    try:
        return _open_verified(own) if own else open_builtin(name)
    except DamagedDeck as error:
        advice = " Build or import it again, or set it aside with `tabouid decks remove`." if own else ""
        raise DamagedDeck(f"{error}{advice}") from error


def _open_verified(path: Path) -> DeckStore:
    deck = DeckStore(path)
    try:
        deck.verify()
    except DamagedDeck:
        deck.close()
        raise
    return deck


def open_builtin(name: str) -> DeckStore:
    """The deck as it ships, even if a refreshed one hides it."""
    with _reading_builtin(name):
        stamp = cache.stamp(*_builtin_files(name))
        about = builtin.read_about(folders.BUILTIN_DECKS, name) | {"built": "", "stamp": stamp}
        return cache.open_cached(
            _cache_path(name, "builtin"), about, lambda: builtin.read_lines(folders.BUILTIN_DECKS, name)
        )


def _builtin_files(name: str) -> list[Path]:
    return [folders.BUILTIN_DECKS / f"{name}{suffix}" for suffix in (".json", ".jsonl")]


@contextmanager
def _reading_builtin(name: str) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError, sqlite3.Error) as error:
        raise DamagedDeck(f"The built-in deck {name!r} is damaged ({error}): reinstall Tabouid.") from error
