"""Small dumps of invented pages."""

from xml.sax.saxutils import escape

from miner.sources.pages import Page, PageHead, Site
from miner.text.wikitext import parse_page


def page_xml(title, text, ns=0, extra=""):
    return (
        f"<page><title>{escape(title)}</title><ns>{ns}</ns><id>7</id>{extra}<revision><id>99</id>"
        f"<timestamp>2024-01-01T00:00:00Z</timestamp><contributor><id>5</id></contributor>"
        f"<text>{escape(text)}</text></revision></page>"
    )


def dump_xml(pages, language="en", extra=""):
    return (
        f'<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" xml:lang="{language}"><siteinfo>'
        f"<sitename>Wikipedia</sitename><base>https://{language}.wikipedia.org/wiki/Main_Page</base>"
        '<namespaces><namespace key="0"/><namespace key="14">Catégorie</namespace></namespaces></siteinfo>'
        + "".join(page_xml(title, text) for title, text in pages.items())
        + f"{extra}</mediawiki>"
    ).encode()


def article(wikitext, title="Kettle", language="en"):
    site = Site("Wiki", language, None, None, None, {"fichier": 6, "catégorie": 14})
    return parse_page(Page(PageHead(title, len(wikitext)), wikitext), site)
