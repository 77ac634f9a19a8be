"""Asks for one grade after another. Only titles are shown, so that no score sways the answer."""

import sys
from collections.abc import Sequence

import click

from miner.languages import Language
from miner.playability.active import Learner, Strategy
from miner.playability.labels import MEANINGS
from miner.sources.pages import PageHead
from tabouid import ratings
from tabouid.printable import printable

GRADE_KEYS = {str(grade): grade for grade in range(len(MEANINGS))}
SKIP, BACK, QUIT = "s", "b", "q"


def run(heads: Sequence[PageHead], language: Language, strategy: Strategy, batch: int) -> None:
    grades = ratings.load(language.code)
    learner = Learner(heads, language, strategy)
    click.echo("Could an ordinary party describe and guess this?")
    for key, grade in GRADE_KEYS.items():
        click.echo(f"  {key}  {MEANINGS[grade]}")
    click.echo(f"  {SKIP}  skip    {BACK}  back    {QUIT}  quit. Each grade is saved at once.\n")
    titles: list[str] = []
    at = 0
    while True:
        if at == len(titles):
            titles += learner.next_batch(grades, batch, passed=set(titles))
        if at == len(titles):
            click.echo("No page is left to grade.")
            break
        key = _ask(titles[at])
        if key == QUIT:
            break
        if key in GRADE_KEYS:
            grades[titles[at]] = GRADE_KEYS[key]
            ratings.save(language.code, titles[at], GRADE_KEYS[key])
        at = max(at - 1, 0) if key == BACK else at + 1
    click.echo(f"\nPages you have graded in {language.code}: {len(grades):,}. Your next build uses them.")


def export(language: Language) -> None:
    """In the form of the labels that ship, so that the rows can join them."""
    click.echo("title\tgrade\tpicked")
    for title, grade in sorted(ratings.load(language.code).items()):
        click.echo(f"{printable(title)}\t{grade}\trate")


def _ask(title: str) -> str:
    click.echo(f"{click.style(printable(title), bold=True)}  ", nl=False)
    while (key := _read_key()) not in (*GRADE_KEYS, SKIP, BACK, QUIT):
        pass
    click.echo(key)
    return key


def _read_key() -> str:
    try:
        key = click.getchar() if sys.stdin.isatty() else sys.stdin.read(1)
    except (KeyboardInterrupt, EOFError):
        return QUIT
    return key.lower() or QUIT
