"""`tabouid rate`: label pages for playability."""

from pathlib import Path
from typing import Literal

import click

from tabouid.cli.build import FILE


@click.command("rate")
@click.argument("dumps", nargs=-1, type=FILE, metavar="[DUMP]...")
@click.option("--deck", metavar="NAME", help="Rate the pages of this deck.  [default: en]")
@click.option("--signals", type=FILE, help="A pages.tsv with the dumps' views and language counts.")
@click.option(
    "--strategy",
    type=click.Choice(["balanced", "uncertainty"]),
    default="balanced",
    show_default=True,
    help="Keep easy and hard labels in balance, or ask where the model is least sure.",
)
@click.option(
    "--batch", type=click.IntRange(1), default=10, show_default=True, help="Pages between trainings."
)
@click.option("--export", is_flag=True, help="Print your grades in that language as TSV, and rate nothing.")
def rate(
    dumps: tuple[Path, ...],
    deck: str | None,
    signals: Path | None,
    strategy: Literal["balanced", "uncertainty"],
    batch: int,
    export: bool,
) -> None:
    """Say how playable pages are, from a deck or from XML dumps. Your grades correct your later builds."""
    if dumps and deck:
        raise click.UsageError("Give either dumps or --deck, not both.")
    if signals and not dumps:
        raise click.UsageError("--signals goes with dumps.")
    from tabouid.rating import pages, session

    pool = pages.DumpPages(dumps, signals) if dumps else pages.DeckPages(deck or "en")
    if export:
        session.export(pool.language)
    else:
        session.run(pool.heads(), pool.language, strategy, batch)
