"""`tabouid build-deck`."""

import time
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click
from click.core import ParameterSource

from tabouid.printable import printable

if TYPE_CHECKING:
    from tabouid.building.request import Outcome

FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
SOURCES = ("category", "titles", "dump", "sample")

Command = TypeVar("Command", bound=Callable[..., Any])


def wiki_options(command: Command) -> Command:
    options = [
        click.option("--lang", metavar="CODE", help="Which Wikipedia, such as fr or de.  [default: en]"),
        click.option("--api-url", metavar="URL", help="The api.php of any other MediaWiki."),
        click.option(
            "--contact",
            help="Your email address, URL or wiki user page, for 20 times the speed. "
            "Remembered, and sent to Wikimedia only; an empty one forgets it.",
        ),
        click.option(
            "--pace",
            type=click.FloatRange(1, 290),
            metavar="N",
            help="Requests a minute, in place of the usual limits.",
        ),
    ]
    for option in reversed(options):
        command = option(command)
    return command


@click.command("build-deck")
@click.argument("more_dumps", nargs=-1, type=click.Path(path_type=Path), metavar="")
@click.option("--name", help="The deck to make or replace.  [default: its language, or else its source]")
@click.option(
    "--cards",
    type=click.IntRange(1, 1_000_000),
    default=10_000,
    show_default=True,
    metavar="N",
    help="At most this many cards.",
)
@click.option("--category", metavar="NAME", help="Make a theme deck of this category's articles.")
@click.option(
    "--depth",
    type=click.IntRange(0, 20),
    default=2,
    show_default=True,
    metavar="N",
    help="Levels of subcategories to follow.",
)
@click.option("--titles", type=FILE, help="Make a theme deck of the articles named in this file.")
@wiki_options
@click.option("--dump", multiple=True, type=FILE, metavar="FILE...", help="Build offline from XML dumps.")
@click.option("--signals", type=FILE, help="A table of views, vital levels and the like for a dump's pages.")
@click.option("--sample", is_flag=True, help="Build offline, in seconds, from 106 real articles.")
@click.option(
    "--method",
    type=click.Choice(["best", "paper"]),
    default="best",
    show_default=True,
    help="Ours, or the papers' as published.",
)
@click.option("--vectors", type=FILE, help="Other word vectors, in word2vec format.")
@click.option(
    "--jobs", type=click.IntRange(1, 256), metavar="N", help="Processes that mine.  [default: one a core]"
)
@click.pass_context
def build_deck(
    ctx: click.Context,
    /,
    more_dumps: tuple[Path, ...],
    dump: tuple[Path, ...],
    lang: str | None,
    api_url: str | None,
    contact: str | None,
    pace: float | None,
    **options: Any,
) -> None:
    """Mine a deck of cards and facts from Wikipedia, another wiki or a dump.

    With no options, refreshes the English deck from Wikipedia's best-known pages. The old deck stays
    playable until the new one is whole, and after an interruption the same command resumes.
    """
    _check_combination(ctx)
    started = time.monotonic()
    from tabouid.building.contact import with_contact
    from tabouid.building.request import BuildRequest, Connection
    from tabouid.building.terminal import TerminalProgress

    dumps = (*dump, *(FILE.convert(path, None, ctx) for path in more_dumps))
    connection = Connection(lang and lang.strip().lower(), api_url, pace=pace)
    if not (dumps or options["sample"]):
        connection = with_contact(connection, contact)
    request = BuildRequest(connection, dumps=dumps, **options)
    try:
        with TerminalProgress() as progress:
            from tabouid.building.build import run_build

            outcome = run_build(request, progress)
    except KeyboardInterrupt:
        resume = "" if request.is_offline else " Fetched pages are kept, and the same command resumes."
        click.echo(f"Stopped. Your decks are as they were.{resume}", err=True)
        ctx.exit(130)
    _print_summary(outcome, time.monotonic() - started)


def _check_combination(ctx: click.Context) -> None:
    def flags(*names: str) -> list[str]:
        given = (name for name in names if ctx.get_parameter_source(name) is not ParameterSource.DEFAULT)
        return [f"--{name.replace('_', '-')}" for name in given]

    sources, offline = flags(*SOURCES), flags("dump", "sample")
    if (stray := ctx.params["more_dumps"]) and not flags("dump"):
        ctx.fail(f"Unexpected {str(stray[0])!r}. Files go after --dump, and a name with spaces in quotes.")
    if len(sources) > 1:
        ctx.fail(f"{' and '.join(sources)} are different sources: choose one.")
    if offline and (online := flags("api_url", "contact", "pace")):
        ctx.fail(f"{online[0]} is for a live wiki, and {offline[0]} is offline.")
    if flags("signals") and not offline:
        ctx.fail("--signals goes with --dump.")
    if flags("depth") and not flags("category"):
        ctx.fail("--depth goes with --category.")


def _print_summary(outcome: "Outcome", seconds: float) -> None:
    took = f"{seconds:.0f} s" if seconds < 120 else f"{seconds / 60:.0f} min"
    counts = {
        "cards": outcome.cards,
        "of them mature, so played only with that setting on": outcome.mature_cards or None,
        "category facts": outcome.category_facts,
        "sentence facts": outcome.sentence_facts,
        "retold facts, from the built-in deck": outcome.retold_facts or None,
        "quiz questions": outcome.questions,
    }
    lines = [f"{count:>8,} {what}" for what, count in counts.items() if count is not None]
    for line in (f"Built the deck {outcome.name!r} in {took}:", *lines, *outcome.details):
        click.echo(printable(line))
