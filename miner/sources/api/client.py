"""HTTP with Wikimedia's manners: an honest name, one paced request at a time, and a bounded patience."""

import copy
import json
import logging
from collections.abc import Iterator, Mapping
from time import monotonic, sleep
from typing import Any
from urllib.parse import urlencode, urlsplit

import requests
import urllib3
from requests.adapters import HTTPAdapter

from miner import __version__
from miner.errors import MinerError
from miner.progress import Progress
from miner.sources.api.address import Address, header_safe, is_wikimedia

Json = dict[str, Any]
Parameters = Mapping[str, str | int]

# Requests a minute.
PACE_WITH_CONTACT = 190
PACE_WITHOUT_CONTACT = 9.5
PACE_ELSEWHERE = 240
# Seconds.
SLOW_REPLY, PAUSE_AFTER_SLOW_REPLY = 1, 5
CONNECT_TIMEOUT, FIRST_READ_TIMEOUT, READ_TIMEOUT, WHOLE_REPLY_TIMEOUT = 3.05, 8, 60, 300
RATE_LIMIT_WAIT, LONGEST_WAIT = 60, 600
TRIES = 6
LARGEST_REPLY = 64 << 20  # bytes, unpacked; MediaWiki's own cap is far lower
LONGEST_QUERY = 6_000  # characters; a longer one goes by POST
MOST_CONTINUATIONS = 2_000
RESUME = "What was fetched is kept, and the same command resumes."

log = logging.getLogger(__name__)


class Unreachable(MinerError):
    """The wiki never answered at all."""


class ServiceError(MinerError):
    """The wiki refused, or kept failing."""

    def __init__(self, message: str, status: int | None = None) -> None:
        super().__init__(message)
        self.status = status


class _Setback(Exception):
    """A failure that waiting may cure."""

    def __init__(self, reason: str, wait: float | None = None, status: int | None = None) -> None:
        super().__init__(reason)
        self.wait = wait
        self.status = status


class _PoliteAdapter(HTTPAdapter):
    """Sees each hop of a redirect, so each is paced, and only those to Wikimedia carry the contact."""

    def __init__(self, contact: str, interval: float) -> None:
        super().__init__()
        self._contact = contact
        self._interval = interval
        self._next_turn = 0.0
        self.sent = 0

    def send(self, request: requests.PreparedRequest, *args: Any, **kwargs: Any) -> requests.Response:
        wikimedia = is_wikimedia(request.url or "")
        comment = f" ({header_safe(self._contact)})" if wikimedia and self._contact else ""
        request.headers["User-Agent"] = (
            f"Tabouid/{__version__}{comment} python-requests/{requests.__version__}"
        )
        if (early := self._next_turn - monotonic()) > 0:
            sleep(early)
        started = monotonic()
        self._next_turn = started + self._interval
        self.sent += 1
        response = super().send(request, *args, **kwargs)
        if wikimedia and monotonic() - started > SLOW_REPLY:
            self._next_turn = max(self._next_turn, monotonic() + PAUSE_AFTER_SLOW_REPLY)
        return response


class Client:
    def __init__(
        self, address: Address, progress: Progress, contact: str = "", pace: float | None = None
    ) -> None:
        self.address = address
        self.is_wikimedia = is_wikimedia(address.api)
        self.interval = 60 / pace if pace else self._usual_interval(contact)
        self._api = address.api
        self._progress = progress
        self._answered = False
        self._adapter = _PoliteAdapter(contact, self.interval)
        self._session = requests.Session()
        self._session.max_redirects = 5
        for scheme in ("http://", "https://"):
            self._session.mount(scheme, self._adapter)

    def _usual_interval(self, contact: str) -> float:
        if self.is_wikimedia:
            return 60 / (PACE_WITH_CONTACT if contact else PACE_WITHOUT_CONTACT)
        is_own_machine = urlsplit(self.address.api).hostname in ("localhost", "127.0.0.1", "::1")
        return 0 if is_own_machine else 60 / PACE_ELSEWHERE

    @property
    def requests(self) -> int:
        return self._adapter.sent

    def beside(self, address: Address) -> "Client":
        """A client of another wiki that shares this one's pace, since the limit is summed over them."""
        other = copy.copy(self)
        other.address, other._api = address, address.api
        return other

    def close(self) -> None:
        self._session.close()

    def query(self, parameters: Parameters) -> Iterator[Json]:
        """The `query` part of each reply, through every continuation."""
        continuation: Json = {}
        for _ in range(MOST_CONTINUATIONS):
            reply = self.ask({**parameters, **continuation})
            yield reply.get("query") or {}
            if "continue" not in reply:
                return
            if reply["continue"] == continuation:
                break
            continuation = reply["continue"]
        raise ServiceError(f"{self.address.host} sends a reply that never ends. {RESUME}")

    def ask(self, parameters: Parameters) -> Json:
        """One whole reply of the wiki's query API."""
        common: Parameters = {"action": "query", "format": "json", "formatversion": 2, "maxlag": 5}
        reply = self.get(self._api, {**common, **parameters})
        if "error" in reply:
            raise ServiceError(f"{self.address.host} refused a request: {_describe(reply['error'])}")
        if not _is_well_formed(reply):
            raise ServiceError(
                f"{self.address.host} sent a reply of an unknown form: is it MediaWiki 1.25 or later?"
            )
        if "warnings" in reply:
            log.info("%s warns: %s", self.address.host, reply["warnings"])
        return reply

    def get(self, url: str, parameters: Parameters | None = None) -> Json:
        host = Address(url).host
        tries = 0
        while True:
            try:
                return self._try(url, parameters or {})
            except _Setback as setback:
                tries += 1
                wait = 2**tries if setback.wait is None else setback.wait
                if tries == TRIES or wait > LONGEST_WAIT:
                    end = (
                        f"{TRIES} times in a row"
                        if tries == TRIES
                        else f"and asks for {wait / 60:.0f} minutes' rest"
                    )
                    raise ServiceError(f"{host} {setback}, {end}. {RESUME}", setback.status) from setback
                self._progress.note(f"{host} {setback}: trying again in {wait:.0f} s.")
            sleep(wait)

    def _try(self, url: str, parameters: Parameters) -> Json:
        host = Address(url).host
        by_post = len(urlencode(parameters)) > LONGEST_QUERY
        try:
            with self._session.request(
                "POST" if by_post else "GET",
                url,
                params=None if by_post else parameters,
                data=parameters if by_post else None,
                timeout=(CONNECT_TIMEOUT, READ_TIMEOUT if self._answered else FIRST_READ_TIMEOUT),
                stream=True,
            ) as response:
                _check_status(response, host)
                body = _read(response, host)
        except (requests.RequestException, urllib3.exceptions.HTTPError) as error:
            if self._answered:
                raise _Setback("stopped answering") from error
            raise Unreachable(f"Cannot reach {host}: {_cause(error)}.") from error
        reply = self._decode(body, host)
        self._answered = True
        if url == self._api and response.history:
            self._api = response.url.partition("?")[0]  # a redirect would strip a POST of its parameters
        refusal = reply.get("error")
        if isinstance(refusal, dict) and str(refusal.get("code")).startswith(
            ("maxlag", "ratelimited", "internal_")
        ):
            raise _Setback("is busy", _retry_after(response))
        return reply

    def _decode(self, body: bytes, host: str) -> Json:
        try:
            reply = json.loads(body)
        except (ValueError, RecursionError):
            reply = None
        if isinstance(reply, dict):
            return reply
        if self._answered:
            raise _Setback("sent a broken reply")
        raise ServiceError(f"{host} did not answer as a MediaWiki API does, whose address ends in /api.php.")


def _is_well_formed(reply: Json) -> bool:
    query = reply.get("query") or {}
    pages = query.get("pages", []) if isinstance(query, dict) else None
    is_list = isinstance(pages, list) and all(isinstance(page, dict) for page in pages)
    return is_list and isinstance(reply.get("continue", {}), dict)


def _check_status(response: requests.Response, host: str) -> None:
    status = response.status_code
    if status == 429:
        raise _Setback("is limiting requests", _retry_after(response) or RATE_LIMIT_WAIT, status)
    if status >= 500:
        raise _Setback(f"failed (HTTP {status})", _retry_after(response))
    if status != 200:
        advice = {
            403: " It may have blocked this network or this contact.",
            404: " A MediaWiki API's address ends in /api.php, often /w/api.php.",
        }
        raise ServiceError(f"{host} refused a request (HTTP {status}).{advice.get(status, '')}", status)


def _read(response: requests.Response, host: str) -> bytes:
    """The body, within limits that a reply which trickles or never ends cannot dodge."""
    deadline, body = monotonic() + WHOLE_REPLY_TIMEOUT, bytearray()
    while chunk := response.raw.read1(1 << 16, decode_content=True):
        body += chunk
        if len(body) > LARGEST_REPLY:
            raise ServiceError(f"{host} sent a reply of more than {LARGEST_REPLY >> 20} MB.")
        if monotonic() > deadline:
            raise requests.Timeout
    return bytes(body)


def _retry_after(response: requests.Response) -> float | None:
    try:
        return urllib3.Retry().parse_retry_after(response.headers.get("Retry-After", ""))
    except urllib3.exceptions.InvalidHeader:
        return None


def _cause(error: Exception) -> str:
    if isinstance(error, requests.exceptions.SSLError):
        return "no secure connection could be made"
    if isinstance(error, requests.TooManyRedirects):
        return "it redirects in a loop"
    return "it does not answer" if isinstance(error, requests.Timeout) else "no connection"


def _describe(error: object) -> str:
    text = f"{error.get('info')} ({error.get('code')})" if isinstance(error, dict) else str(error)
    return "".join(letter if letter.isprintable() else " " for letter in text[:300])
