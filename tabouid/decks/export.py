"""A deck as JSON Lines, as CSV, or as a sheet of cards to print."""

import csv
from pathlib import Path
from typing import TextIO

from miner.decks.store import DeckStore
from miner.decks.types import Card
from tabouid.decks import formulas

FEWEST_BANNED_COLUMNS = 5
CARDS_A_PAGE = 12
PRINTED_BANNED = 10  # as many as fit on a card


def write_jsonl(deck: DeckStore, out: TextIO) -> None:
    out.writelines(f"{line}\n" for line in deck.lines())


def write_csv(deck: DeckStore, out: TextIO) -> None:
    rows = [(card.title, card.banned, _details(card)) for card in deck.cards()]
    width = max([FEWEST_BANNED_COLUMNS, *(len(banned) for _, banned, _ in rows)])
    details = list(_details(Card("", ())))
    out.write("\ufeff")  # without it, Excel on Windows garbles accents
    writer = csv.writer(out)
    writer.writerow(["title", *(f"banned {n}" for n in range(1, width + 1)), *details])
    for title, banned, more in rows:
        cells = [title, *banned, *[""] * (width - len(banned)), *more.values()]
        writer.writerow([cell and formulas.escape(cell) for cell in cells])


def _details(card: Card) -> dict[str, str]:
    return {
        "hint": card.hint or "",
        "topics": ", ".join(card.topics),
        "mature": str(card.mature).lower(),
        "playability": str(card.playability),
        "article": card.article or "",
        "url": card.url or "",
        "licence": card.licence or "",
    }


def write_html(deck: DeckStore, out: TextIO, name: str) -> None:
    from jinja2 import Environment, FileSystemLoader

    loader = FileSystemLoader(Path(__file__).parent)
    templates = Environment(loader=loader, autoescape=True, trim_blocks=True, lstrip_blocks=True)
    templates.filters["title_size"] = _title_size
    sheet = templates.get_template("sheet.html.jinja")
    out.writelines(
        sheet.generate(
            name=name, info=deck.info, cards=deck.cards(), a_page=CARDS_A_PAGE, most_banned=PRINTED_BANNED
        )
    )


def _title_size(title: str) -> int:
    """In points: small enough for the longest word to fit on a line, and the whole title on three."""
    longest = max(map(len, title.split()), default=1)
    return max(5, int(min(15, 150 / longest, 64 / (len(title) or 1) ** 0.5)))
