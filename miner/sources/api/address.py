"""Where a wiki is, and who may be told the user's contact. Light enough for the game to import."""

import os
import re
from dataclasses import dataclass
from typing import Self
from urllib.parse import quote, urlsplit

from miner.errors import MinerError
from miner.languages import CODE

MIRROR_VARIABLE = "TABOUID_WIKIPEDIA_MIRROR"
WIKIMEDIA_URL = re.compile(
    r"https://([a-z0-9-]+\.)*(mediawiki|wiktionary|wiki(pedia|media|books|data|news|quote|source|versity|voyage))"
    r"\.org(:443)?(/|\Z)",
    re.IGNORECASE,
)
# What Wikimedia accepts: an email address, a full URL or a wiki user page.
CONTACT = re.compile(r"[^\s@]+@[^\s@]+\.[^\s@]+|https?://\S+\.\S+|.*\bUser:\S.*", re.IGNORECASE)
LONGEST_CONTACT = 200


def is_wikimedia(url: str) -> bool:
    return WIKIMEDIA_URL.match(url) is not None


@dataclass(frozen=True, slots=True)
class Address:
    api: str
    # Only a Wikipedia has these.
    code: str | None = None
    top_lists: str | None = None

    @classmethod
    def of_wikipedia(cls, language: str) -> Self:
        if not CODE.fullmatch(language):
            raise MinerError(f"{language!r} is not a Wikipedia's language code, such as en, fr or de.")
        mirror = os.environ.get(MIRROR_VARIABLE, "").rstrip("/").replace("{lang}", language)
        wiki, metrics = mirror or f"https://{language}.wikipedia.org", mirror or "https://wikimedia.org"
        top = f"{metrics}/api/rest_v1/metrics/pageviews/top/{language}.wikipedia/all-access"
        return cls(f"{wiki}/w/api.php", language, top)

    @classmethod
    def of_url(cls, url: str) -> Self:
        """The wiki whose api.php is at `url`."""
        try:
            parts = urlsplit(url.strip() if "://" in url else f"https://{url.strip()}")
            usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        except ValueError:
            usable = False
        if not usable:
            raise MinerError(f"{url!r} is not a web address such as https://wiki.example/w/api.php.")
        if wikipedia := re.fullmatch(r"([a-z-]+)(\.m)?\.wikipedia\.org", parts.hostname or ""):
            return cls.of_wikipedia(wikipedia[1])
        plain = parts._replace(query="", fragment="")
        secure = plain._replace(scheme="https").geturl()
        return cls(secure if is_wikimedia(secure) else plain.geturl())

    @property
    def host(self) -> str:
        """What to call the wiki in a message: never the password that its URL may hold."""
        return urlsplit(self.api).netloc.rpartition("@")[2]


def checked_contact(typed: str) -> str:
    """The contact as it will be remembered. An empty one means that the user gives none."""
    contact = typed.strip()
    if contact and not (
        len(contact) <= LONGEST_CONTACT and contact.isprintable() and CONTACT.fullmatch(contact)
    ):
        raise MinerError("A contact is an email address, a full URL or a wiki user page (User:Name).")
    return contact


def header_safe(contact: str) -> str:
    """Plain ASCII that cannot end the User-Agent's comment, or the header."""
    return quote(contact, safe=" @:/?#&=+%~;,!$*'")
