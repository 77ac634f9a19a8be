"""`tabouid decks`: list, import, export and remove."""

import io
import sys
from pathlib import Path

import click

from miner.errors import MinerError

YES = click.option("--yes", "-y", is_flag=True, help="Do not ask first.")


@click.group("decks")
def decks() -> None:
    """List, import, export and remove decks."""


@decks.command("list")
def list_decks() -> None:
    """List the decks on this machine."""
    from tabouid import library
    from tabouid.decks.reports import deck_table

    click.echo(deck_table(library.summaries()))


@decks.command("import")
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@click.option("--name", metavar="NAME", help="The deck's name.  [default: the file's]")
@click.option("--lang", metavar="CODE", help="The cards' language, such as en or fr.")
@click.option(
    "--format",
    "layout",
    type=click.Choice(["csv", "json", "jsonl", "lines", "blocks"]),
    help="How to read the file, if the guess is wrong.",
)
@click.option("--encoding", metavar="NAME", help="For text in neither Unicode nor Windows-1252.")
@YES
def import_deck(
    file: Path, name: str | None, lang: str | None, layout: str | None, encoding: str | None, yes: bool
) -> None:
    """Make a deck of your own cards.

    FILE is CSV, TSV, xlsx, JSON, JSON Lines or plain text. A bare list of words gets its banned words
    from the built-in decks. Every row that is left out is named, with its line.
    """
    from miner.languages import CODE
    from tabouid import library
    from tabouid.decks import reports
    from tabouid.decks.importing.deck import import_file

    if lang is not None and not CODE.fullmatch(lang := lang.lower()):
        raise MinerError(f"{lang!r} is not a language code, such as en or fr.")
    imported = import_file(file, language=lang, layout=layout, encoding=encoding)
    name = file.stem if name is None else name
    library.check_writable(name)
    for line in reports.left_out(imported, name):
        click.echo(line, err=True)
    if not imported.deck.cards:
        raise MinerError(f"No card was found in {imported.deck.source}, so nothing was imported.")
    if library.existing(name) and not yes:
        _confirm(reports.replace_question(library.summary(name), imported.deck))
    library.save(name, imported.deck)
    click.echo(reports.import_summary(imported, library.summary(name)))


@decks.command("export")
@click.argument("name")
@click.option(
    "--format",
    "layout",
    type=click.Choice(["jsonl", "csv", "html"], case_sensitive=False),
    default="jsonl",
    show_default=True,
    help="jsonl has everything, csv suits a spreadsheet, html is a sheet of cards to print.",
)
def export_deck(name: str, layout: str) -> None:
    """Write a deck to standard output, easiest card first."""
    from tabouid import library
    from tabouid.decks import export

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(newline="")  # the same bytes on Windows
    with library.open_deck(name) as deck:
        try:
            if layout == "html":
                export.write_html(deck, sys.stdout, library.resolve(name))
            else:
                (export.write_csv if layout == "csv" else export.write_jsonl)(deck, sys.stdout)
            sys.stdout.flush()
        except BrokenPipeError:
            raise  # click ends quietly
        except OSError as error:
            sys.stdout = io.StringIO()  # or Python tries again on exit, and complains again
            raise MinerError(f"Cannot write the export: {error.strerror}") from error


@decks.command("remove")
@click.argument("name")
@YES
def remove_deck(name: str, yes: bool) -> None:
    """Delete a deck that you built or imported. A built-in deck of that name comes back."""
    from tabouid import library
    from tabouid.decks import reports

    deck = library.summary(name)
    if deck.own and not yes and sys.stdin.isatty():
        _confirm(reports.remove_question(deck))
    click.echo(reports.removal_summary(deck, library.remove(name)))


def _confirm(question: str) -> None:
    try:
        if click.confirm(question, err=True):
            return
    except click.Abort:
        click.echo(err=True)
    raise MinerError("Nothing was changed. To go ahead without being asked, add --yes.")
