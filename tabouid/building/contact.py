"""The user's contact for Wikimedia, on the command line: asked for once, and remembered."""

import sys
from dataclasses import replace

import click

from miner.errors import MinerError
from miner.sources.api.address import checked_contact, is_wikimedia
from tabouid.building.request import Connection
from tabouid.player.store import PlayerStore

EXPLANATION = """\
Wikimedia asks programs for a way to reach their user: an email address, a URL or a wiki user page.
With one it allows 200 requests a minute, and without one 10. Yours goes with each request to
Wikimedia's sites and nowhere else, and is remembered on this machine; --contact changes it."""


def with_contact(connection: Connection, given: str | None) -> Connection:
    """`given` is the option's value: nothing if it was left out, and empty to forget the contact."""
    with PlayerStore() as player:
        if given is not None:
            player.contact = checked_contact(given)
        elif player.contact is None and is_wikimedia(connection.address.api) and _can_ask():
            click.echo(EXPLANATION, err=True)
            player.contact = click.prompt(
                "Your contact (Enter for none)", "", show_default=False, value_proc=_checked, err=True
            )
        return replace(connection, contact=player.contact or "")


def _can_ask() -> bool:
    return all(stream is not None and stream.isatty() for stream in (sys.stdin, sys.stderr))


def _checked(typed: str) -> str:
    try:
        return checked_contact(typed)
    except MinerError as error:
        raise click.BadParameter(str(error)) from error
