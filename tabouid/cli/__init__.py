"""The command line. Each command imports what it needs when it runs, so that `--help` is instant."""

import io
import sys
from typing import Any

import click

from miner import __version__
from miner.errors import MinerError
from tabouid.cli import build, decks, facts, play, quiz, rate


class PlainErrors(click.Group):
    """Turns the failures that users can act on into one line and a non-zero exit."""

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except MinerError as error:
            raise click.ClickException(str(error)) from error


@click.group(
    "tabouid",
    cls=PlainErrors,
    invoke_without_command=True,
    commands=[play.play, quiz.quiz, facts.facts, build.build_deck, decks.decks, play.scoreboard, rate.rate],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(__version__, prog_name="tabouid")
@click.pass_context
def cli(ctx: click.Context) -> None:
    """A word party game, with cards and trivia mined from Wikipedia. With no command, opens the game."""
    if ctx.invoked_subcommand is None:
        play.open_home()


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")  # whatever the locale says
    cli(prog_name="tabouid")
