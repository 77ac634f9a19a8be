"""A real MediaWiki on loopback, from Debian's packages mediawiki, php-cli and php-sqlite3."""

import os
import shutil
import socket
import subprocess
import time
from pathlib import Path
from xml.sax.saxutils import escape

PROGRAM = Path("/usr/share/mediawiki")
SETTINGS = """
$wgCacheDirectory = '{folder}/cache';
$wgRightsText = 'Test Licence 1.0';
$wgRightsUrl = 'https://licence.invalid/1.0';
$wgAPIMaxResultSize = {largest_reply};
$wgPingback = false;
$wgUseInstantCommons = false;
$wgJobRunRate = 0;
"""


def is_installed():
    return PROGRAM.is_dir() and shutil.which("php") is not None


def export_xml(pages):
    """Wikitext by title, as a dump that both MediaWiki and the miner read."""
    stamp = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
    revision = f"<revision><timestamp>{stamp}</timestamp><contributor><username>T</username></contributor>"
    body = "".join(
        f"<page><title>{escape(title)}</title>{revision}<text>{escape(text)}</text></revision></page>\n"
        for title, text in pages.items()
    )
    root = '<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11" xml:lang="en">'
    return f"{root}\n{body}</mediawiki>"


class MediaWiki:
    def __init__(self, folder, largest_reply=8 << 20):
        self.folder = folder
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.api = f"{self.url}/api.php"
        self._environment = dict(os.environ)
        database = ["--dbtype", "sqlite", "--dbpath", folder / "db", "--dbname", "wiki"]
        site = ["--confpath", folder, "--server", self.url, "--scriptpath", "", "--lang", "en"]
        self._run("install.php", *database, *site, "--pass", "local-test-password", "Petpedia", "Admin")
        self._environment["MW_CONFIG_FILE"] = str(folder / "LocalSettings.php")
        with (folder / "LocalSettings.php").open("a") as settings:
            settings.write(SETTINGS.format(folder=folder, largest_reply=largest_reply))

    def _run(self, script, *arguments, text=None):
        command = ["php", PROGRAM / "maintenance" / script, *arguments]
        subprocess.run(
            command, env=self._environment, input=text, encoding="utf-8", capture_output=True, check=True
        )

    def load(self, pages, *options):
        self._run("importDump.php", *options, text=export_xml(pages))
        self._run("runJobs.php", "--quiet")  # categories that templates add are only known after this

    def edit(self, title, text):
        self._run("edit.php", title, text=text)

    def __enter__(self):
        command = ["php", "-d", "opcache.enable_cli=1", "-S", f"127.0.0.1:{self.port}", "-t", PROGRAM]
        self._server = subprocess.Popen(
            command, env=self._environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
        while self._server.poll() is None:
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", self.port)) == 0:
                    return self
            time.sleep(0.02)
        raise RuntimeError("PHP's server did not start")

    def __exit__(self, *_):
        self._server.terminate()
        self._server.wait()
