import os
import subprocess
import sys

import pytest

from docs import commands
from miner import __version__

TABOUID = [sys.executable, "-m", "tabouid"]


def run(*arguments, **variables):
    return subprocess.run([*TABOUID, *arguments], capture_output=True, env=os.environ | variables)


def test_the_command_reference_matches_the_help():
    assert commands.PAGE.read_text(encoding="utf-8") == commands.reference(), "run python docs/commands.py"


def test_version():
    assert __version__.encode() in run("--version").stdout


def test_the_shell_completes_commands():
    done = run(_TABOUID_COMPLETE="bash_complete", COMP_WORDS="tabouid decks ex", COMP_CWORD="2")
    assert done.stdout.split() == [b"plain,export"]


@pytest.mark.parametrize("arguments", [["decks", "list"], ["facts"]])
def test_piped_output_is_plain(arguments):
    done = run(*arguments)
    assert done.stdout
    assert b"\x1b" not in done.stdout


def test_an_ascii_locale_keeps_accents():
    done = run("decks", "export", "fr", LC_ALL="C", PYTHONUTF8="0", PYTHONCOERCECLOCALE="0")
    assert "é" in done.stdout.decode()


def test_a_closed_pipe_ends_quietly():
    with subprocess.Popen(
        [*TABOUID, "decks", "export", "en"], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as export:
        assert export.stdout.readline().startswith(b'{"title"')
        export.stdout.close()
        assert export.stderr.read() == b""
