"""Cuts the parts of wikitext that nest or span lines: comments, references, templates and tables.

Each is one linear scan, and what is dropped is never looked into. Most of a page's bytes go here.
"""

import html
import re
from collections.abc import Callable

from miner.text.templates import HOLE, TemplateReader, parse_arguments

MOST_NESTING = 40  # MediaWiki's own limit for expanding templates

ASIDES = "ref|references|gallery|imagemap|timeline|table|includeonly|templatedata|graph|mapframe|inputbox"
LOST_WORDS = "math|chem|ce|hiero|score|syntaxhighlight|source|pre|poem|blockquote"
OPENING_TAG = re.compile(rf"<(?:!--|(?:({ASIDES})|({LOST_WORDS})|(nowiki))(?:\s[^<>]*|/)?>)", re.IGNORECASE)
CLOSING_TAGS = {
    name: re.compile(rf"</{name}\s*>", re.IGNORECASE) for name in f"{ASIDES}|{LOST_WORDS}|nowiki".split("|")
} | {"": re.compile(r"-->|\Z")}
TEMPLATE_EDGE = re.compile(r"\{\{|\}\}")
TEMPLATE_NAME = re.compile(r"(?i:\s*formatnum)(?=:)|[^|]*")
TABLE_EDGE = re.compile(r"\n[ \t:\ufffc]*+(?:\{\||\|\})")
MARKUP_CHARACTER = re.compile(r"[\[\]{}|'=*#<>]")


class TooDeep(Exception):
    """Templates or tables nest past MOST_NESTING."""


def cut_tags(text: str) -> str:
    kept, position = [], 0
    never_closed: set[str] = set()
    while tag := OPENING_TAG.search(text, position):
        kept.append(text[position : tag.start()])
        position = tag.end()
        name = (tag[tag.lastindex] if tag.lastindex else "").lower()
        if tag[0].endswith("/>") or name in never_closed or name not in CLOSING_TAGS:
            continue
        closing = CLOSING_TAGS[name].search(text, position)
        if closing is None:
            never_closed.add(name)
            continue
        if tag[2]:
            kept.append(HOLE)
        elif tag[3]:
            literal = html.unescape(text[position : closing.start()])
            kept.append(MARKUP_CHARACTER.sub(lambda found: f"&#{ord(found[0])};", literal))
        position = closing.end()
    return "".join(kept) + text[position:]


def expand_templates(text: str, reader: TemplateReader) -> str:
    def read(template: str) -> str:
        body = template[2:-2]
        name = (TEMPLATE_NAME.match(body) or [""])[0]
        reading = reader.reading(name.strip()[:80])
        if isinstance(reading, str):
            return reading
        rest = "|" + body[len(name) + 1 :]
        return reading(parse_arguments(name.strip(), expand_templates(rest, reader))) or HOLE

    return _replace_outermost(text, TEMPLATE_EDGE, read) if "{{" in text else text


def cut_tables(text: str) -> str:
    return _replace_outermost("\n" + text, TABLE_EDGE, lambda _: "\n\n") if "{|" in text else text


def _replace_outermost(text: str, edges: re.Pattern[str], replace: Callable[[str], str]) -> str:
    """Replace each outermost balanced span. An edge with no partner stays, as it does on the wiki."""
    open_at: list[int] = []
    spans: list[tuple[int, int]] = []
    for edge in edges.finditer(text):
        if edge[0][-1] != "}":
            open_at.append(edge.start())
            if len(open_at) > MOST_NESTING:
                raise TooDeep
        elif open_at:
            start = open_at.pop()
            while spans and spans[-1][0] > start:
                spans.pop()
            spans.append((start, edge.end()))
    parts: list[str] = []
    position = 0
    for start, end in spans:
        parts += text[position:start], replace(text[start:end])
        position = end
    return "".join(parts) + text[position:]
