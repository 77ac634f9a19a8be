"""From a page's wikitext to an article."""

import re
from collections.abc import Iterator
from functools import cache

from miner.languages import language
from miner.sources.pages import Page, Site
from miner.text import blocks, prose
from miner.text.article import Article, Link, Paragraph, Section
from miner.text.templates import HOLE, template_reader

LARGEST_PAGE = 2 * 1024 * 1024  # MediaWiki's own limit
TOO_LARGE = "over 2 MiB"
FILE, CATEGORY = 6, 14
ENGLISH_NAMESPACES = {"file": FILE, "image": FILE, "category": CATEGORY}  # these work on every wiki

HEADING = re.compile(r"\n(={2,6}+|=)([^\n]*[^=\n])=++[ \t\ufffc]*+(?=\n)")
NOT_PROSE = re.compile(r"\n[ \t\ufffc]*+(?:[*#:;|!]|\{\||----)[^\n]*")
LINK = re.compile(r"\[\[([^\[\]|\n]*+)(?:\|([^\[\]]*+))?\]\]")
OTHER_LANGUAGE = re.compile(r"(?:[a-z]{2,3}(?:-[a-z-]+)?|simple):")


class PageRefused(Exception):
    """The page is past a limit. The message says which, in a few words."""


class Markup:
    """The patterns that depend on a wiki's language and its names for namespaces."""

    def __init__(self, language_code: str, namespaces: tuple[tuple[str, int], ...]) -> None:
        def names(*wanted: int) -> str:
            return "|".join(re.escape(name) for name, number in namespaces if number in wanted)

        settings = language(language_code).setting
        self.skip_headings = frozenset(settings("skip_headings"))
        self.category = re.compile(rf"\[\[ *(?i:{names(CATEGORY)}) *:([^\[\]|{{}}<>\n]++)[|\]]")
        self.embedded = re.compile(
            rf"\[\[ *(?i:{names(FILE, CATEGORY)}) *:(?:[^\[\]]++|\[\[[^\[\]]*+\]\]|\[[^\[\]]*+\])*+\]\]"
        )
        self.disambiguation = re.compile(rf"\{{\{{ *(?i:{settings('disambiguation_templates')}) *[|}}]")
        self.description = re.compile(rf"\{{\{{ *(?i:{settings('description_template')}) *\|([^{{}}|\n]*+)")

    def categories(self, wikitext: str) -> tuple[str, ...]:
        names = (_canonical(prose.one_line(name)) for name in self.category.findall(wikitext))
        return tuple(dict.fromkeys(filter(None, names)))


_markup = cache(Markup)


def markup_of(site: Site) -> Markup:
    return _markup(site.language, tuple((ENGLISH_NAMESPACES | dict(site.namespaces)).items()))


def parse_page(page: Page, site: Site) -> Article:
    if max(len(page.wikitext), page.head.size) > LARGEST_PAGE:
        raise PageRefused(TOO_LARGE)
    markup = markup_of(site)
    text = blocks.cut_tags(page.wikitext)
    categories = page.head.categories or markup.categories(text)
    try:
        text = blocks.cut_tables(blocks.expand_templates(text, template_reader(language(site.language))))
    except blocks.TooDeep:
        raise PageRefused(f"nested over {blocks.MOST_NESTING} deep") from None
    text = NOT_PROSE.sub("\n", "\n" + markup.embedded.sub("", text) + "\n")

    links: list[Link] = []
    incomplete: set[str] = set()

    def read(body: str, in_summary: bool = False) -> tuple[Paragraph, ...]:
        return prose.paragraphs(_resolve_links(body, links, in_summary), site.language, incomplete)

    lead, *parts = HEADING.split(text)
    summary = read(lead, in_summary=True)
    flat = [(level, heading, read(body)) for level, heading, body in _wanted_sections(parts, markup)]
    return Article(
        title=page.head.title,
        summary=summary,
        sections=_nest(flat[::-1], 0),
        links=tuple(links),
        categories=categories,
        description=page.head.signals.description,
        incomplete=frozenset(incomplete),
    )


def _wanted_sections(parts: list[str], markup: Markup) -> Iterator[tuple[int, str, str]]:
    skipped_level = None
    for marks, raw_heading, body in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        if skipped_level is not None and len(marks) > skipped_level:
            continue
        heading = prose.one_line(prose.plain(_resolve_links(raw_heading, [], False)).replace(HOLE, ""))
        skipped_level = len(marks) if heading.lower() in markup.skip_headings else None
        if skipped_level is None:
            yield len(marks), heading, body


def _nest(remaining: list[tuple[int, str, tuple[Paragraph, ...]]], parent_level: int) -> tuple[Section, ...]:
    """Takes the sections below `parent_level` off the end of `remaining`, leaving out empty ones."""
    sections = []
    while remaining and remaining[-1][0] > parent_level:
        level, heading, paragraphs = remaining.pop()
        children = _nest(remaining, level)
        if paragraphs or children:
            sections.append(Section(heading, paragraphs, children))
    return tuple(sections)


def _resolve_links(text: str, links: list[Link], in_summary: bool) -> str:
    def shown(link: re.Match[str]) -> str:
        target: str
        target, label = link.groups()
        if ":" in target and ": " not in target:  # another namespace, wiki or language
            return label or ("" if OTHER_LANGUAGE.match(target) else target.rpartition(":")[2])
        text = label or target
        if page := _canonical(target.partition("#")[0]):
            links.append(Link(_words(page), _words(text), in_summary))
        return text

    return LINK.sub(shown, text) if "[[" in text else text


HAS_MARKUP = re.compile(r"[<&\n\ufffc]|''").search


def _words(text: str) -> str:
    return prose.one_line(prose.plain(text).replace(HOLE, "")) if HAS_MARKUP(text) else text


def _canonical(title: str) -> str:
    title = title.replace("_", " ").strip()
    return title[:1].upper() + title[1:]
