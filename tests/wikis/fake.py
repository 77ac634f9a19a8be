"""A stand-in for Wikipedia on loopback, for what a local MediaWiki lacks: top lists and failures."""

import json
import threading
from collections import Counter
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl

LARGEST_REPLY = 12 << 20
SITE = {
    "general": {
        "sitename": "Wikipedia",
        "server": "//wiki.invalid.wikipedia.org",
        "articlepath": "/wiki/$1",
        "mainpage": "Main Page",
    },
    "namespaces": {
        str(n): {"id": n, "name": name}
        for n, name in {0: "", -1: "Special", 4: "Wikipedia", 14: "Category"}.items()
    },
}


@dataclass
class FakePage:
    text: str
    categories: tuple = ()
    revision: int = 1
    size: int = 30_000  # what the page claims, and what counts towards a reply's cap
    extras: dict = field(default_factory=dict)


@dataclass
class Reply:
    body: object = b""
    status: int = 200
    headers: dict = field(default_factory=dict)


@dataclass
class Request:
    method: str
    path: str
    parameters: dict
    headers: dict

    @property
    def wants_text(self):
        return "content" in self.parameters.get("rvprop", "")


HANG_UP = Reply(status=0)


class FakeWikipedia:
    """`interfere(request)` may give a Reply in place of the real one. `script`'s Replies come first."""

    def __init__(self, language="en"):
        self.language = language
        self.pages, self.redirects, self.top = {}, {}, lambda month: None
        self.requests, self.script, self.interfere = [], [], lambda request: None
        self._sizes = Counter()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _handler(self))
        self._server.handle_error = lambda *_: None  # clients hang up on purpose
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        self.api = f"{self.url}/w/api.php"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    def add(self, title, text, categories=(), **fields):
        self.pages[title] = FakePage(text, tuple(categories), **fields)
        self._sizes.update(categories)

    def list_as_vital(self, levels):
        for name in [*"ABCDEFGHIJKLMNOPQRSTUVWXYZ", "others"]:
            listed = {title: level for title, level in levels.items() if title[0] == name} or {
                f"{name} filler": 5
            }
            text = json.dumps(
                {title: {"level": level, "topic": "Everyday life"} for title, level in listed.items()}
            )
            self.add(f"Wikipedia:Vital articles/data/{name}.json", text, size=len(text))

    def texts_fetched(self):
        asked = (
            request
            for request in self.requests
            if request.wants_text and "continue" not in request.parameters
        )
        return [title for request in asked for title in request.parameters["titles"].split("|")]

    def answer(self, request):
        self.requests.append(request)
        if reply := (self.script.pop(0) if self.script else self.interfere(request)):
            return reply
        if "/api/rest_v1/" in request.path:
            views = self.top("/".join(request.path.split("/")[-3:-1]))
            articles = [
                {"article": title.replace(" ", "_"), "views": n} for title, n in (views or {}).items()
            ]
            return Reply({"items": [{"articles": articles}]}, 200 if views else 404)
        if request.parameters.get("meta") == "siteinfo":
            language = (
                request.path.removesuffix("/w/api.php").strip("/") or self.language
            )  # as in /de/w/api.php
            return Reply({"query": SITE | {"general": SITE["general"] | {"lang": language}}})
        titles = request.parameters["titles"].split("|")
        if len(titles) > 50:
            return Reply({"error": {"code": "toomanyvalues", "info": "Too many values."}})
        return Reply(self._about(titles, request))

    def _about(self, titles, request):
        asked = request.parameters
        props = set(asked["prop"].split("|")) - set(asked.get("continue", "").split("|"))
        hops = [{"from": title, "to": self.redirects[title]} for title in titles if title in self.redirects]
        entries = {
            title: self._entry(title, props) for title in sorted({self.redirects.get(t, t) for t in titles})
        }
        existing = [(entry, self.pages[title]) for title, entry in entries.items() if title in self.pages]
        more = {}
        if "revisions" in props:
            room = LARGEST_REPLY
            for at, (entry, page) in list(enumerate(existing))[int(asked.get("rvcontinue", 0)) :]:
                room -= page.size * request.wants_text
                if room < 0:
                    more["rvcontinue"] = at
                    break
                text = {"slots": {"main": {"content": page.text}}} if request.wants_text else {}
                entry["revisions"] = [{"revid": page.revision, "timestamp": "2026-01-01T00:00:00Z", **text}]
        if "categories" in props:
            links, start = (
                [(entry, name) for entry, page in existing for name in page.categories],
                int(asked.get("clcontinue", 0)),
            )
            for entry, name in links[start : start + 500]:
                entry.setdefault("categories", []).append({"title": f"Category:{name}"})
            if len(links) > start + 500:
                more["clcontinue"] = start + 500
        finished = [
            prop
            for prop, key in (("revisions", "rvcontinue"), ("categories", "clcontinue"))
            if key not in more
        ]
        reply = {"query": {"redirects": hops, "pages": list(entries.values())}}
        return reply | ({"continue": more | {"continue": "||" + "|".join(finished)}} if more else {})

    def _entry(self, title, props):
        entry = {"title": title, "ns": 4 if title.startswith("Wikipedia:") else 0}
        if "categoryinfo" in props:
            return entry | {"ns": 14, "categoryinfo": {"pages": self._sizes[title.removeprefix("Category:")]}}
        if (page := self.pages.get(title)) is None:
            return entry | {"missing": True}
        info = (
            {"length": page.size, "lastrevid": page.revision, **page.extras}
            if props & {"info", "langlinks"}
            else {}
        )
        return entry | {"pageid": sum(title.encode())} | info


def _handler(wiki):
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            path, _, query = self.path.partition("?")
            query = query or self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
            reply = wiki.answer(Request(self.command, path, dict(parse_qsl(query)), dict(self.headers)))
            if reply is HANG_UP:
                return
            body = reply.body if isinstance(reply.body, bytes) else json.dumps(reply.body).encode()
            self.send_response(reply.status)
            for name, value in ({"Content-Length": len(body)} | reply.headers).items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body)

        do_POST = do_GET

        def log_message(self, *_):
            pass

    return Handler
