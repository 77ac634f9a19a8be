"""The category facts of a deck, by either method."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date

from miner import safety
from miner.cards.titles import card_title
from miner.decks.types import CategoryScore, Fact, Method
from miner.languages import Language
from miner.text.article import Article
from miner.text.toolkit import Toolkit
from miner.trivia.categories.claims import claim_of, has_templates
from miner.trivia.categories.facts import MOST_FACTS, best_facts
from miner.trivia.categories.scoring import FEWEST_MEMBERS, Member, score_categories

PAPER_THRESHOLD = 1.2
FEWEST_TO_RANK = 3
CHART_SIZE = 6


@dataclass(frozen=True, slots=True)
class CategoryTrivia:
    facts: tuple[Fact, ...] = ()  # best first
    scores: tuple[CategoryScore, ...] = ()


def category_trivia(
    articles: Sequence[Article],
    members: Iterable[Member],
    sizes: Mapping[str, int],
    toolkit: Toolkit,
    method: Method,
) -> list[CategoryTrivia]:
    """The category facts of each article. `members` holds the articles' own, and any others."""
    language = toolkit.language
    templated = method == "best" and has_templates(language)
    by_title = {one.title: one for one in members}
    counts = Counter(name for one in by_title.values() for name in one.categories)
    titles = [article.title for article in articles]
    fewest = FEWEST_TO_RANK if templated else FEWEST_MEMBERS
    scores = score_categories(titles, by_title.values(), toolkit.background, fewest)
    found = []
    for article in articles:
        own = scores[article.title]
        if article.title not in by_title:
            facts: tuple[Fact, ...] = ()
        elif templated:
            facts = best_facts(article, by_title[article.title], own, counts, sizes, toolkit)
        else:
            facts = _plain_facts(article, own, language, method)
        found.append(CategoryTrivia(facts, _chart(article, facts, own, language) if facts else ()))
    return found


def _plain_facts(
    article: Article, scores: Sequence[CategoryScore], language: Language, method: Method
) -> tuple[Fact, ...]:
    """The paper's facts, in the paper's words."""
    passing = [score for score in scores if score.trivia > PAPER_THRESHOLD]
    screened = safety.can_screen(language)
    if not screened and _is_recent(article):
        return ()
    wording = language.table("categories").get("in_the_group", "{subject}: {category}")
    subject, _ = card_title(article.title, language)
    facts = [
        Fact(
            "category",
            wording.format(subject=subject, category=score.name),
            score.trivia,
            mature=not screened or safety.is_mature_text(score.name, language),
            category=score.name,
        )
        for score in passing
        if not (safety.may_be_living(article, language) and safety.is_private_claim(score.name, language))
    ]
    return tuple(facts[:MOST_FACTS])


def _is_recent(article: Article) -> bool:
    """With no word lists, anything dated within a lifetime could be a living person."""
    years = safety.YEAR.findall(" ".join([next(article.sentences(), ""), *article.categories]))
    return bool(years) and min(map(int, years)) > date.today().year - safety.LONGEST_LIFE


def _chart(
    article: Article, facts: Sequence[Fact], scores: Sequence[CategoryScore], language: Language
) -> tuple[CategoryScore, ...]:
    """The facts' categories, among others that range down to the least surprising.

    It is shown to everyone and names other people, so it holds only categories that are known to be harmless.
    """
    if not safety.can_screen(language):
        return ()
    person = safety.is_person(article, language)
    told = {fact.category for fact in facts}
    shown, others = [], []
    for score in scores:
        claim = claim_of(score.name, person, language)
        if safety.is_mature_text(score.name, language):
            continue
        if score.name in told:
            shown.append(score if claim and not claim.private else replace(score, outsiders=()))
        elif (claim and not claim.private) or not (person or safety.is_private_claim(score.name, language)):
            others.append(replace(score, outsiders=()))
    step = max(1, len(others) // (CHART_SIZE - MOST_FACTS + 1))
    shown += others[::-step][: CHART_SIZE - len(shown)]
    return tuple(_tidied(score, language) for score in sorted(shown, key=lambda score: -score.trivia))


def _tidied(score: CategoryScore, language: Language) -> CategoryScore:
    outsiders = (title for title in score.outsiders if not safety.is_mature_text(title, language))
    return CategoryScore(
        score.name,
        round(score.surprise, 3),
        round(score.cohesiveness, 3),
        tuple(card_title(title, language)[0] for title in outsiders),
    )
