"""The commands that open the game's screens."""

import sys
from typing import TYPE_CHECKING

import click

from miner.errors import MinerError

if TYPE_CHECKING:
    from tabouid.ui.app import TabouidApp


@click.command()
@click.option(
    "--deck", "decks", multiple=True, metavar="NAME", help="Play this deck. Repeat it to mix decks."
)
def play(decks: tuple[str, ...]) -> None:
    """Go straight to a game."""
    from tabouid import library
    from tabouid.ui.app import TabouidApp
    from tabouid.ui.game.setup import SetupScreen

    names = tuple(map(library.resolve, decks))
    run_app(TabouidApp(lambda: SetupScreen(names, offer_to_resume=True)))


@click.command()
def scoreboard() -> None:
    """Show the game in progress, without its cards, in a second window or on a TV."""
    from tabouid.ui.game.scoreboard import ScoreboardApp

    run_app(ScoreboardApp())


def open_home() -> None:
    from tabouid.ui.app import TabouidApp

    run_app(TabouidApp())


def run_app(app: "TabouidApp") -> None:
    if not sys.stdin.isatty():
        raise MinerError(
            "The game needs a terminal to read keys from. Try `tabouid --help` for the other commands."
        )
    app.run()
    sys.exit(app.return_code)
