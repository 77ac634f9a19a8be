"""Replacing a file so that a crash, a full disk or a second copy of the program never leaves half of it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from miner.errors import MinerError

LOCK_SECONDS = 120


class CannotWrite(MinerError):
    """The folder is read-only, or the disk is full."""


@contextmanager
def writing_in(folder: Path) -> Iterator[None]:
    """Be the only writer in `folder`, and turn its failures into one line."""
    from filelock import FileLock

    try:
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / ".lock", timeout=LOCK_SECONDS):
            yield
    except (OSError, sqlite3.OperationalError) as error:
        raise CannotWrite(f"Cannot write in {folder}: {getattr(error, 'strerror', None) or error}") from error


@contextmanager
def replacing(path: Path, *, sync: bool = True) -> Iterator[Path]:
    """Yields a draft, which takes the place of `path` once it is whole. Use it inside `writing_in`."""
    draft = path.with_name(".draft")  # one name, so the next writer clears what a killed one left
    draft.unlink(missing_ok=True)
    try:
        yield draft
        if sync:
            with draft.open("r+b") as file:
                os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def set_aside(path: Path) -> Path:
    """Rename a damaged file, which may still be worth something to its owner."""
    return path.rename(path.with_name(f"{path.name}.{os.urandom(3).hex()}.damaged"))
