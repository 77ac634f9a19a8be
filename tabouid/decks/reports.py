"""What the `decks` commands say."""

import os
import shlex
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from miner.decks.files import replacing, writing_in
from miner.decks.types import Deck
from tabouid import folders
from tabouid.decks.names import to_stem
from tabouid.decks.words import tidy
from tabouid.library import Summary

if TYPE_CHECKING:
    from tabouid.decks.importing.deck import Imported

NUMBER_COLUMNS = (2, 3)


def count(n: int, noun: str) -> str:
    return f"{n:,} {noun}{'' if n == 1 else 's'}"


def deck_table(decks: list[Summary]) -> str:
    """Laid out here, because importing rich would take longer than all the rest of the command."""
    rows = [("NAME", "LANG", "CARDS", "FACTS", "FROM"), *map(_deck_row, decks)]
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    lines = []
    for row in rows:
        gaps = [" " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True)]
        cells = (gaps[at] + cell if at in NUMBER_COLUMNS else cell + gaps[at] for at, cell in enumerate(row))
        lines.append("  ".join(cells).rstrip())
    return "\n".join(lines)


def _deck_row(deck: Summary) -> tuple[str, ...]:
    if deck.info is None:
        return tidy(deck.name), "-", "-", "-", tidy(deck.problem)
    origin = [deck.info.source, deck.info.built] if deck.own else ["built in"]
    if deck.own and deck.builtin:
        origin.append("in place of the built-in deck")
    origin += [f"plus {count(deck.edits, 'edit')}" if deck.edits else "", deck.problem]
    sizes = f"{deck.info.cards:,}", f"{deck.info.facts:,}"
    return tidy(deck.name), deck.info.language, *sizes, tidy(", ".join(filter(None, origin)))


def _width(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in text)


def left_out(imported: "Imported", name: str) -> Iterator[str]:
    yield from (f"Note: {note}." for note in imported.notes)
    yield from (f"Left out: {problem}." for problem in imported.problems)
    for place, word in imported.to_mine:
        yield f'Left out: {place}: "{word}" has no banned words, and no built-in deck has it.'
    if imported.to_mine:
        titles = _save_titles(name, [word for _, word in imported.to_mine])
        options = ["--titles", str(titles), "--lang", imported.deck.language, "--name", f"{name[:90]}-mined"]
        yield "To mine banned words for them from Wikipedia:"
        yield f"  tabouid build-deck {_command(options)}"


def _save_titles(name: str, titles: list[str]) -> Path:
    path = folders.data() / "to-mine" / f"{to_stem(name)}.txt"
    with writing_in(path.parent), replacing(path) as draft:
        draft.write_text("".join(f"{title}\n" for title in titles), encoding="utf-8")
    return path


def _command(words: list[str]) -> str:
    from subprocess import list2cmdline

    return list2cmdline(words) if os.name == "nt" else shlex.join(words)


def replace_question(old: Summary, new: Deck) -> str:
    size = f" ({count(old.info.cards, 'card')})" if old.info else ""
    until = "" if old.own else " The built-in one comes back when you remove yours."
    cards = count(len(new.cards), "card")
    return f"There is already a deck named {old.name!r}{size}.{until} Replace it with {cards}?"


def import_summary(imported: "Imported", deck: Summary) -> str:
    cards = imported.deck.cards
    lines = [f"Imported {count(len(cards), 'card')} as {deck.name!r}."]
    if rows := len(imported.problems) + len(imported.to_mine):
        lines[0] += f" Left out {count(rows, 'row')}, named above."
    if imported.borrowed:
        lines.append(f"The built-in decks gave the banned words of {count(imported.borrowed, 'card')}.")
    if deck.edits:
        lines.append(
            f"{count(deck.edits, 'edit')} made in the app will still show in place of the file's text."
        )
    return "\n".join([*lines, f"The first is {cards[0].title}: {', '.join(cards[0].banned)}"])


def remove_question(deck: Summary) -> str:
    size = f" and its {count(deck.info.cards, 'card')}" if deck.info else ""
    edits = f", with {count(deck.edits, 'edit')}" if deck.edits and not deck.builtin else ""
    return f"Delete the deck {deck.name!r}{size}{edits}?"


def removal_summary(deck: Summary, kept_as: Path | None) -> str:
    kept = f" It was damaged, so its file is kept as {kept_as}." if kept_as else ""
    back = " The built-in deck is back." if deck.builtin else ""
    return f"Removed {deck.name!r}.{kept}{back}"
