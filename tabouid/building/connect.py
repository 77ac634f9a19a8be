"""Opens a live wiki for one build, and keeps builds out of each other's way."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager

from filelock import FileLock, Timeout

from miner.errors import MinerError
from miner.progress import Progress
from miner.sources.api.client import Client, Unreachable
from miner.sources.api.wiki import Wiki
from tabouid import folders
from tabouid.building.request import Connection
from tabouid.decks.names import name_key, to_stem

OFFLINE_ADVICE = "Offline, `tabouid build-deck` works with --dump FILE or --sample."
SLOW_ADVICE = (
    "With no contact, Wikimedia allows only 10 requests a minute. Giving yours makes this far quicker."
)


@contextmanager
def _exclusive(lock: str, refusal: str) -> Iterator[None]:
    """The system frees the lock with its process, so a killed build leaves none behind."""
    folder = folders.cache() / "locks"
    with ExitStack() as held:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            held.enter_context(FileLock(folder / f"{lock}.lock", blocking=False))
        except Timeout as error:
            raise MinerError(f"{refusal}: try again when it has finished.") from error
        except OSError as error:
            raise MinerError(f"Cannot write in {folder}: {error.strerror or error}") from error
        yield


@contextmanager
def building(name: str) -> Iterator[None]:
    with _exclusive(f"deck-{to_stem(name_key(name))}", f"Another build of the deck {name!r} is running"):
        yield


@contextmanager
def open_wiki(connection: Connection, progress: Progress) -> Iterator[Wiki]:
    with (
        _exclusive("fetching", "Another build is fetching pages, and wikis ask for one request at a time"),
        closing(Client(connection.address, progress, connection.contact, connection.pace)) as client,
    ):
        # A Wikipedia's own code is the one to trust: Simple English is "simple" by name, but speaks "en".
        language = connection.language if connection.api_url else None
        try:
            wiki = Wiki(client, folders.cache() / "pages", progress, language)
        except Unreachable as error:
            raise Unreachable(f"{error} {OFFLINE_ADVICE}") from error
        if client.is_wikimedia and not connection.contact and not connection.pace:
            progress.note(SLOW_ADVICE)
        with closing(wiki.cache):
            yield wiki
