"""`tabouid facts`."""

from typing import TYPE_CHECKING

import click

from tabouid.cli.build import wiki_options
from tabouid.printable import printable

if TYPE_CHECKING:
    from miner.decks.types import Card, Fact

RANDOM_FACTS = 5


@click.command("facts")
@click.argument("words", nargs=-1, metavar="[TITLE]")
@click.option("--deck", metavar="NAME", help="Look in this deck only, and never online.")
@click.option("--json", "as_json", is_flag=True, help="Print a JSON list of facts.")
@click.option(
    "--count",
    type=click.IntRange(1, 1_000_000),
    metavar="N",
    help=f"At most this many.  [default: all of an article's, or {RANDOM_FACTS} at random]",
)
@click.option(
    "--mature/--no-mature", default=None, help="Show mature facts.  [default: as in the game's settings]"
)
@click.option("--fresh", is_flag=True, help="Mine the live article even if a deck has it.")
@wiki_options
@click.pass_context
def facts(
    ctx: click.Context,
    words: tuple[str, ...],
    deck: str | None,
    as_json: bool,
    count: int | None,
    mature: bool | None,
    fresh: bool,
    lang: str | None,
    api_url: str | None,
    contact: str | None,
    pace: float | None,
) -> None:
    """Print facts about an article, or random ones. An article that no deck has is mined from Wikipedia."""
    from tabouid.building import lookup
    from tabouid.player.store import PlayerStore

    title, fresh, lang = " ".join(words).strip(), fresh or api_url is not None, lang and lang.strip().lower()
    if fresh and (deck is not None or not title):
        ctx.fail("--fresh and --api-url mine a live article: give its title, and no --deck.")
    with PlayerStore() as player:
        mature = player.mature if mature is None else mature
        preferred = player.language or "en"

    if title:
        card = None if fresh else lookup.find_card(title, deck, lang, preferred)
        if card is None and deck is not None:
            raise click.ClickException(
                f"The deck {deck!r} has no card {title!r}. Without --deck, it is mined online."
            )
        mined = card is None
        card = card or _mine(title, lang if api_url else lang or preferred, api_url, contact, pace)
        found = [(card, fact) for fact in card.facts if mature or not (card.mature or fact.mature)]
        _explain(card, len(found), mined)
    elif not (found := lookup.random_facts(count or RANDOM_FACTS, deck, lang, preferred, mature=mature)):
        click.echo("No facts to show: `tabouid build-deck` mines some.", err=True)
    (_print_json if as_json else _print_text)(found[:count])


def _mine(
    title: str, lang: str | None, api_url: str | None, contact: str | None, pace: float | None
) -> "Card":
    from tabouid.building.contact import with_contact
    from tabouid.building.request import Connection
    from tabouid.building.terminal import TerminalProgress

    connection = with_contact(Connection(lang, api_url, pace=pace), contact)
    with TerminalProgress() as progress:
        from tabouid.building.article import mine_article

        return mine_article(title, connection, progress)


def _explain(card: "Card", shown: int, mined: bool) -> None:
    if hidden := len(card.facts) - shown:
        click.echo(f"Mature facts left out: {hidden}. --mature shows them.", err=True)
    elif mined and not shown:
        click.echo(f"The article {card.article!r} has no fact good enough to tell.", err=True)
    elif not shown:
        click.echo(f"The card {card.title!r} has no facts. --fresh mines its live article.", err=True)


def _print_json(found: list[tuple["Card", "Fact"]]) -> None:
    import json

    from miner.decks.records import fact_record

    credited = [
        {"title": card.title, "article": card.article, "url": card.url, "licence": card.licence}
        | fact_record(fact)
        | {"mature": card.mature or fact.mature}
        for card, fact in found
    ]
    click.echo(json.dumps(credited, ensure_ascii=False, indent=2))


def _print_text(found: list[tuple["Card", "Fact"]]) -> None:
    import os
    import shutil
    import sys
    import textwrap
    from itertools import groupby

    width = min(shutil.get_terminal_size().columns, 100) if sys.stdout.isatty() else sys.maxsize
    styled = False if os.environ.get("NO_COLOR") else None
    for at, (card, group) in enumerate(groupby(found, key=lambda pair: pair[0])):
        told = [fact for _, fact in group]
        heading = card.title + (f" ({card.hint})" if card.hint else "")
        click.secho("\n" * bool(at) + printable(heading), bold=True, color=styled)
        for fact in told:
            text = printable(fact.text) + " *" * fact.retold
            click.echo(textwrap.fill(text, max(width, 20), initial_indent="  • ", subsequent_indent="    "))
        for line in _credit(card, any(fact.retold for fact in told)):
            click.secho(f"  {printable(line)}", dim=True, color=styled)


def _credit(card: "Card", has_retold: bool) -> list[str]:
    from miner.sources.pages import WIKIPEDIA_LICENCE, WIKIPEDIA_LICENCE_URL

    lines = ["* retold by a model"] * has_retold
    if card.article or card.url:
        lines.append(", ".join(filter(None, [f"Adapted from “{card.article or card.title}”", card.url])))
    if card.licence:
        lines.append(card.licence + f", {WIKIPEDIA_LICENCE_URL}" * (card.licence == WIKIPEDIA_LICENCE))
    return lines
