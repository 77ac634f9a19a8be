"""Where a fact comes from."""

from urllib.parse import unquote

from textual.content import Content
from textual.style import Style

from miner.decks.types import Card, Fact
from tabouid.ui.i18n import _
from tabouid.ui.text import clean, plain


def credit(card: Card, fact: Fact) -> Content:
    """The article and licence on one line, and the link on the next."""
    article = card.article or card.title
    source = (
        _("Retold by a model from “{article}”", article=article)
        if fact.retold
        else _("From “{article}”", article=article)
    )
    lines = [plain(" · ".join(filter(None, (source, card.licence))))]
    if card.url and card.url.startswith(("https://", "http://")):
        lines.append(plain(unquote(card.url)).stylize(Style(link=clean(card.url).replace("\n", ""))))
    return Content("\n").join(lines).stylize_before("$muted")
