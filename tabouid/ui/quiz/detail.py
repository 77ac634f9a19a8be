"""One fact in full: its evidence, its source and why it is surprising."""

from textual.content import Content
from textual.widget import Widget

from miner.decks.types import CategoryScore
from tabouid.quiz.browsing import Found, charted
from tabouid.ui.credit import credit
from tabouid.ui.i18n import _
from tabouid.ui.text import plain

CHART_ROWS = 8
FEWEST_CHART_ROWS = 3
NEWLINE = Content("\n")


def one_line(text: str, style: str = "") -> Content:
    return plain(" ".join(text.split()), style)


class FactDetail(Widget):
    """Drawn for the room that it has, so the chart gives up rows before the pane has to scroll."""

    def __init__(self, mature: bool) -> None:
        super().__init__()
        self.mature = mature
        self.found: Found | None = None

    def show(self, found: Found | None) -> None:
        self.found = found
        self.refresh(layout=True)

    def render(self) -> Content:
        return self._draw(self.size.width)

    def get_content_height(self, container: object, viewport: object, width: int) -> int:
        return self._draw(width).get_height({}, max(width, 1))

    def _draw(self, width: int) -> Content:
        if self.found is None:
            return Content()
        card, fact = self.found
        roomy = self.screen.has_class("-tall")
        parts = [plain(fact.text, "bold")]
        if fact.evidence:
            parts.append(plain(_("The article says: “{sentence}”", sentence=fact.evidence), "italic"))
        parts.append(credit(card, fact))
        if categories := charted(card, fact, self.mature, CHART_ROWS if roomy else FEWEST_CHART_ROWS):
            parts.append(Content("" if roomy else "\n") + _chart(categories, fact.category, width))
            own = next((category for category in categories if category.name == fact.category), None)
            if roomy or own:
                parts += _explanation(own or categories[0], roomy)
        return Content("\n\n" if roomy else "\n").join(parts)


def _chart(categories: list[CategoryScore], own: str | None, width: int) -> Content:
    bar = 18 if width > 80 else 13
    label = max(10, min(56, width - 2 * bar - 2))
    most_surprise = max(category.surprise for category in categories)
    most_cohesive = max(category.cohesiveness for category in categories)
    title = _("Why is it surprising?") if own else _("This article's categories")
    rows = [
        Content.assemble(
            plain(title, "bold $primary").truncate(label, ellipsis=True, pad=True),
            " ",
            plain(_("Surprise"), "$accent").truncate(bar, pad=True),
            " ",
            plain(_("Cohesiveness"), "$secondary"),
        )
    ]
    for category in categories:
        is_own = category.name == own
        name = one_line(category.name, "bold" if is_own else "$muted")
        rows.append(
            Content.assemble(
                (Content("▸ " if is_own else "  ") + name).truncate(label, ellipsis=True, pad=True),
                " ",
                (_bar(category.surprise, most_surprise, bar), "$accent"),
                " ",
                (_bar(category.cohesiveness, most_cohesive, bar), "$secondary"),
            )
        )
    return NEWLINE.join(rows)


def _bar(value: float, most: float, width: int) -> str:
    share = value / most if 0 < value <= most < float("inf") else 0
    return ("▄" * max(1, round(share * width))).ljust(width)


def _explanation(category: CategoryScore, roomy: bool) -> list[Content]:
    parts = []
    if category.outsiders:
        label = (
            _("Least likely members of “{category}”:", category=category.name)
            if roomy
            else _("Least likely members:")
        )
        parts.append(Content.assemble(plain(label, "$primary"), " ", plain(", ".join(category.outsiders))))
    if roomy:
        legend = _(
            "Surprise: how little the article resembles the category's other members. "
            "Cohesiveness: how much they resemble each other. A good fact has both."
        )
        parts.append(plain(legend, "$muted"))
    return parts
