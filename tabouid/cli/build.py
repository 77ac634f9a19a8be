from pathlib import Path

import click

FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.command("build-deck")
@click.argument("more_dumps", nargs=-1, type=FILE, metavar="")
@click.option("--name")
@click.option("--cards", type=click.IntRange(min=1), default=10_000)
@click.option("--dump", "dumps", multiple=True, type=FILE)
@click.option("--signals", type=FILE)
@click.option("--sample", is_flag=True)
@click.option("--method", type=click.Choice(["best", "paper"]), default="best")
@click.option("--vectors", type=FILE)
@click.option("--jobs", type=click.IntRange(min=1))
def build_deck(more_dumps, name, cards, dumps, signals, sample, method, vectors, jobs) -> None:
    """Mine a deck of cards and facts."""
    from miner.pipeline.build import build_deck
    from miner.pipeline.options import BuildOptions
    from miner.sources.dump import DumpSource, sample_dump
    from tabouid import library
    from tabouid.building.terminal import TerminalProgress

    paths = [sample_dump()] if sample else [*dumps, *more_dumps]
    name = name or ("sample" if sample else paths[0].name.split(".")[0])
    library.check_writable(name)
    options = BuildOptions(cards, method, vectors, jobs, use_encoder=not sample)
    with TerminalProgress() as progress:
        result = build_deck(DumpSource(paths, signals), options, progress)
    library.save(name, result.deck)
    click.echo(f"Built {name}: {len(result.deck.cards)} cards from {result.surveyed} pages. {dict(result.skipped)}")
