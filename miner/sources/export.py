"""Streams the pages of one MediaWiki XML export, plain or compressed."""

import bz2
import gzip
import lzma
import re
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any, NamedTuple
from xml.parsers import expat

from miner.errors import MinerError
from miner.sources.pages import WIKIPEDIA_LICENCE, WIKIPEDIA_LICENCE_URL, Site

CHUNK = 1 << 18
LONGEST_FIELD = 3 * 1024 * 1024  # past the largest page, so the rest is dropped rather than held
LONGEST_TAG = 1 << 20
DEEPEST_XML = 32
# A part of a dump is named like "x.xml-p1p9.bz2", so its first bytes decide.
DECOMPRESSORS: dict[bytes, Callable[[IO[bytes]], Any]] = {
    b"BZh": bz2.open,
    b"\x1f\x8b": gzip.open,
    b"\xfd7zXZ": lzma.open,
}


class RawPage(NamedTuple):
    title: str
    page_id: int
    modified: str | None
    wikitext: str


class Export:
    """One pass over one file."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.bytes_read = 0  # of the file as it is on disk
        self._site: Site | None = None
        self._language = ""
        self._namespaces: dict[str, int] = {}
        self._namespace_key = ""
        self._open: list[str] = []
        self._fields: dict[str, str] = {}
        self._text: list[str] = []
        self._text_length = 0
        self._ready: list[RawPage] = []

    def site(self) -> Site:
        for _ in self._chunks():
            if self._site:
                break
        return self._site or self._read_site()

    def articles(self) -> Iterator[RawPage]:
        """The latest revision of every page in the main namespace, less redirects."""
        for _ in self._chunks():
            yield from self._ready
            self._ready.clear()

    def _chunks(self) -> Iterator[None]:
        parser = expat.ParserCreate(namespace_separator=" ")
        parser.buffer_text, parser.buffer_size = True, CHUNK
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler = self._characters
        parser.StartDoctypeDeclHandler = self._refuse_doctype
        with self._plain_errors(), self.path.open("rb") as file:
            start = file.peek(8)
            stream = next(
                (open_(file) for magic, open_ in DECOMPRESSORS.items() if start.startswith(magic)), file
            )
            fed = 0
            while chunk := stream.read(CHUNK):
                parser.Parse(chunk)
                fed += len(chunk)
                if fed - parser.CurrentByteIndex > LONGEST_TAG + CHUNK:
                    raise MinerError(f"{self.path} is not a MediaWiki dump: it has a tag of over 1 MiB.")
                self.bytes_read = file.tell()
                yield
            if self._open:
                raise EOFError
            parser.Parse(b"", True)

    @contextmanager
    def _plain_errors(self) -> Iterator[None]:
        try:
            yield
        except EOFError as error:
            raise MinerError(f"{self.path} is cut off: download it again.") from error
        except expat.ExpatError as error:
            problem = "has broken XML" if self._open else "is not a MediaWiki XML dump"
            raise MinerError(f"{self.path} {problem} ({error}).") from error
        except (OSError, lzma.LZMAError, zlib.error, LookupError, ValueError) as error:
            raise MinerError(
                f"Cannot read {self.path}: {getattr(error, 'strerror', None) or error}"
            ) from error

    def _refuse_doctype(self, *_: object) -> None:
        raise MinerError(
            f"{self.path} is not a MediaWiki dump: it has a DOCTYPE, which could declare entities."
        )

    def _start(self, qualified_name: str, attributes: dict[str, str]) -> None:
        name = qualified_name.rpartition(" ")[2]
        if not self._open:
            if name != "mediawiki":
                raise MinerError(f"{self.path} is not a MediaWiki dump: it starts with <{name}>.")
            self._language = attributes.get("http://www.w3.org/XML/1998/namespace lang", "en").lower()
        elif len(self._open) > DEEPEST_XML:
            raise MinerError(f"{self.path} is not a MediaWiki dump: it nests over {DEEPEST_XML} deep.")
        elif name == "page":
            self._site = self._site or self._read_site()
            self._fields = {}
        elif name == "namespace":
            self._namespace_key = attributes.get("key", "")
        self._open.append(name)
        self._text, self._text_length = [], 0

    def _characters(self, text: str) -> None:
        self._text_length += len(text)
        if self._text_length <= LONGEST_FIELD:
            self._text.append(text)

    def _end(self, _: str) -> None:
        name, fields = self._open.pop(), self._fields
        if name == "page":
            title = " ".join(fields.get("title", "").split())
            if title and self._is_article(title):
                page_id = int(fields["id"]) if fields.get("id", "").isdecimal() else 0
                self._ready.append(RawPage(title, page_id, fields.get("timestamp"), fields.get("text", "")))
        elif name == "namespace":
            if self._text:
                self._namespaces["".join(self._text).lower()] = int(self._namespace_key)
        elif self._open and (
            self._open[-1] in ("page", "siteinfo") or (self._open[-1] == "revision" and name != "id")
        ):
            fields[name] = "".join(self._text)

    def _is_article(self, title: str) -> bool:
        if "redirect" in self._fields:
            return False
        if "ns" in self._fields:
            return self._fields["ns"].strip() == "0"
        return ":" not in title or title.partition(":")[0].lower() not in self._namespaces

    def _read_site(self) -> Site:
        base = self._fields.get("base", "").strip()  # the address of the main page
        folder = re.match(r"https?://.*?\?title=|https?://.*/", base)
        is_wikipedia = re.match(r"https?://[\w-]+\.wikipedia\.org/", base)
        return Site(
            name="Wikipedia" if is_wikipedia else self._fields.get("sitename", "").strip() or self.path.name,
            language=self._language,
            article_url=folder and folder[0] + "$1",
            licence=WIKIPEDIA_LICENCE if is_wikipedia else None,  # a dump does not state its licence
            licence_url=WIKIPEDIA_LICENCE_URL if is_wikipedia else None,
            namespaces=self._namespaces,
        )
