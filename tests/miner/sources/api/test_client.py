import gzip
import threading

import pytest
from hypothesis import given
from hypothesis import strategies as st

from miner.errors import MinerError
from miner.sources.api import client as module
from miner.sources.api.address import Address, checked_contact, header_safe, is_wikimedia
from miner.sources.api.client import Client, ServiceError, Unreachable
from tests.wikis.fake import HANG_UP, FakeWikipedia, Reply

SITE = {"meta": "siteinfo"}
CONTACT = "host@example.org"


@pytest.fixture
def client(wikipedia, progress):
    """One that the wiki has answered once."""
    client = Client(Address(wikipedia.api), progress)
    client.ask(SITE)
    wikipedia.requests.clear()
    return client


@pytest.fixture
def wikimedia(wikipedia, monkeypatch):
    monkeypatch.setattr(module, "is_wikimedia", lambda url: url.startswith(f"{wikipedia.url}/"))
    return wikipedia


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("https://fr.wikipedia.org/w/api.php", True),
        ("https://wikimedia.org/api/rest_v1/", True),
        ("https://en.wikivoyage.org/w/api.php", True),
        ("http://fr.wikipedia.org/w/api.php", False),
        ("https://wikipedia.org.example.com/api.php", False),
        ("https://notwikipedia.org/api.php", False),
        ("https://en.wikipedia.org@example.com/api.php", False),
        ("https://example.com/en.wikipedia.org/", False),
    ],
)
def test_which_addresses_are_wikimedias(url, expected):
    assert is_wikimedia(url) is expected


@pytest.mark.parametrize(
    "url", ["ftp://wiki.invalid/api.php", "http://", "http://wiki.invalid:port/", "http://["]
)
def test_an_unusable_address_is_refused(url):
    with pytest.raises(MinerError, match="not a web address"):
        Address.of_url(url)


def test_a_language_code_cannot_name_another_host():
    with pytest.raises(MinerError, match="language code"):
        Address.of_wikipedia("example.com/")


@pytest.mark.parametrize("typed", ["yes", "a@b.org\r\nX: y", "a" * 200 + "@example.org"])
def test_a_contact_must_be_one(typed):
    with pytest.raises(MinerError, match="email address"):
        checked_contact(typed)


@given(st.text())
def test_any_contact_fits_in_a_header(contact):
    safe = header_safe(contact)
    assert safe.isascii() and safe.isprintable() and not set(safe) & set("()\\")


def test_the_contact_goes_to_wikimedia_and_not_on_through_a_redirect(wikimedia, progress):
    with FakeWikipedia() as elsewhere:
        wikimedia.script = [Reply(status=302, headers={"Location": f"{elsewhere.api}?meta=siteinfo"})]
        Client(Address(wikimedia.api), progress, CONTACT).ask(SITE)
    first = wikimedia.requests[0]
    assert (
        first.headers["User-Agent"].startswith("Tabouid/") and f"({CONTACT})" in first.headers["User-Agent"]
    )
    assert first.parameters["maxlag"] == "5" and "gzip" in first.headers["Accept-Encoding"]
    assert elsewhere.requests[0].headers["User-Agent"].startswith("Tabouid/")
    assert CONTACT not in str(elsewhere.requests)


@pytest.mark.parametrize(("contact", "limit"), [(CONTACT, 200), ("", 10)])
def test_keeps_just_under_wikimedias_limit(wikimedia, progress, clock, contact, limit):
    client = Client(Address(wikimedia.api), progress, contact)
    for _ in range(4):
        client.ask(SITE)
    assert len(clock.sleeps) == 3
    assert all(60 / limit < pause < 66 / limit for pause in clock.sleeps)


def test_pauses_after_a_slow_reply(wikimedia, progress, clock):
    client = Client(Address(wikimedia.api), progress, CONTACT)
    wikimedia.interfere = lambda request: setattr(clock, "now", clock.now + 1.5)
    client.ask(SITE)
    client.ask(SITE)
    assert clock.sleeps == [5]


@pytest.mark.parametrize(
    ("setback", "wait"),
    [
        (Reply(b"Too many requests", 429, {"Retry-After": "17"}), 17),
        (Reply(b"<html>", 429), 60),
        (Reply(b"upstream", 503, {"Retry-After": "9"}), 9),
        (Reply(b"upstream", 502, {"Retry-After": "soon"}), 2),
        (Reply({"error": {"code": "maxlag", "lag": 7}}, headers={"Retry-After": "5"}), 5),
        (Reply(b'{"query": {"pa'), 2),
        (Reply(b"{}", headers={"Content-Length": "500"}), 2),
        (Reply(b"not gzip", headers={"Content-Encoding": "gzip"}), 2),
        (HANG_UP, 2),
    ],
)
def test_waits_out_a_setback(client, wikipedia, clock, progress, setback, wait):
    wikipedia.script = [setback]
    assert "general" in client.ask(SITE)["query"]
    assert clock.sleeps == [wait]
    assert f"trying again in {wait} s" in progress.notes[0]


def test_gives_up_after_a_few_tries(client, wikipedia, clock):
    wikipedia.interfere = lambda request: Reply(status=500)
    with pytest.raises(ServiceError, match=r"HTTP 500.*same command resumes"):
        client.ask(SITE)
    assert clock.sleeps == [2, 4, 8, 16, 32]


@pytest.mark.parametrize(
    ("refusal", "message"),
    [
        (Reply(b"Blocked", 403), "HTTP 403"),
        (
            Reply({"error": {"code": "badcontinue", "info": "Invalid\x1b[2J\ncontinue"}}),
            r"Invalid.\[2J continue",
        ),
        (Reply(status=429, headers={"Retry-After": "3600"}), "60 minutes"),
    ],
)
def test_does_not_insist_when_refused(client, wikipedia, refusal, message):
    wikipedia.script = [refusal]
    with pytest.raises(ServiceError, match=message) as raised:
        client.ask(SITE)
    assert len(wikipedia.requests) == 1 and str(raised.value).isprintable()


def test_a_silent_wiki_times_out(client, wikipedia, monkeypatch):
    monkeypatch.setattr(module, "READ_TIMEOUT", 0.01)
    released = threading.Event()
    wikipedia.interfere = lambda request: released.wait() and HANG_UP
    with pytest.raises(ServiceError, match="stopped answering"):
        client.ask(SITE)
    released.set()


def test_a_reply_that_trickles_times_out(client, monkeypatch):
    monkeypatch.setattr(module, "WHOLE_REPLY_TIMEOUT", -1)
    with pytest.raises(ServiceError, match="stopped answering"):
        client.ask(SITE)


def test_a_reply_is_measured_unpacked(client, wikipedia, monkeypatch):
    monkeypatch.setattr(module, "LARGEST_REPLY", 1 << 20)
    wikipedia.script = [Reply(gzip.compress(bytes(2 << 20)), headers={"Content-Encoding": "gzip"})]
    with pytest.raises(ServiceError, match="more than 1 MB"):
        client.ask(SITE)


def test_a_continuation_that_never_ends_is_cut(client, wikipedia):
    wikipedia.interfere = lambda request: Reply({"continue": {"continue": "||"}})
    with pytest.raises(ServiceError, match="never ends"):
        list(client.query(SITE))


def test_a_long_query_goes_by_post(client, wikipedia):
    titles = "|".join(f"{'字' * 40}{n}" for n in range(50))
    assert len(client.ask({"titles": titles, "prop": "info"})["query"]["pages"]) == 50
    assert wikipedia.requests[0].method == "POST"


def test_offline_fails_at_once_and_hides_a_password(progress, clock):
    with pytest.raises(Unreachable, match=r"^Cannot reach 127.0.0.1:9: no connection.$"):
        Client(Address.of_url("http://me:secret@127.0.0.1:9"), progress).ask(SITE)
    assert clock.sleeps == []


def test_a_web_page_is_not_an_api(wikipedia, progress):
    wikipedia.script = [Reply(b"<!DOCTYPE html>")]
    with pytest.raises(ServiceError, match=r"ends in /api\.php"):
        Client(Address(wikipedia.api), progress).ask(SITE)
