"""Writes docs/commands.md from the commands' own help.

python docs/commands.py
"""

from collections.abc import Iterator
from pathlib import Path

import click

from tabouid.cli import cli

PAGE = Path(__file__).with_suffix(".md")
OPENING = """\
# Commands

In a clone, `python3 run.py` stands for `tabouid`. A command that fails says why in one line on standard
error, and exits with 1, or with 2 for a mistake in its arguments.

| variable | effect |
|---|---|
| `TABOUID_HOME` | keeps all data and caches under this folder |
| `TABOUID_WIKIPEDIA_MIRROR` | sends what is meant for Wikipedia to [a mirror](building.md) |
| `NO_COLOR` | turns colour off |

| shell | completion |
|---|---|
| bash | `eval "$(_TABOUID_COMPLETE=bash_source tabouid)"` |
| zsh | `eval "$(_TABOUID_COMPLETE=zsh_source tabouid)"` |
| fish | `_TABOUID_COMPLETE=fish_source tabouid \\| source` |
"""


def sections(command: click.Command, parent: click.Context | None = None) -> Iterator[str]:
    settings = command.context_settings | {"terminal_width": 100}
    context = click.Context(command, parent, command.name, **settings)
    yield f"## `{context.command_path}`\n\n```\n{command.get_help(context)}\n```\n"
    for child in getattr(command, "commands", {}).values():
        yield from sections(child, context)


def reference() -> str:
    return "\n".join([OPENING, *sections(cli)])


if __name__ == "__main__":
    PAGE.write_text(reference(), encoding="utf-8")
